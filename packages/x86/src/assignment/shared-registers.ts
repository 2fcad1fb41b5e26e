import type { Obstacle, PerfEvent } from "@pmukit/perf-core";
import type { HwEvent } from "../driver/hw-event.ts";
import { BTS } from "../spec/counter-set.ts";
import { EVTSEL } from "../spec/encoding.ts";
import type { ExtraRegister } from "../spec/spec.ts";

/** A register that any number of events can hold, so long as they want the same value in it. */
export class SharedRegister {
  /** The last value that was claimed. It outlives its holders. */
  value = 0n;
  claimed = false;
  readonly holders: PerfEvent[] = [];

  constructor(
    readonly name: string,
    readonly address = 0,
  ) {}

  claim(event: PerfEvent, value: bigint, alone = false): boolean {
    if (this.holders.length > 0 && (alone || this.value !== value)) return false;
    this.value = value;
    this.claimed = true;
    this.holders.push(event);
    return true;
  }

  release(event: PerfEvent): void {
    this.holders.splice(this.holders.indexOf(event), 1);
  }
}

/** The extra registers and the branch filter of one thread, or of one core where its threads share them. */
export class SharedRegisters {
  readonly filter = new SharedRegister("the LBR filter register");
  private readonly extra: SharedRegister[] = [];

  constructor(private readonly table: readonly ExtraRegister[]) {}

  /** Claims all that the event needs, or nothing. Only a `lasting` claim moves an event to a twin for good. */
  claim(hw: HwEvent, lasting: boolean): Obstacle | undefined {
    if (hw.sharing !== "skips") {
      const obstacle = this.claimBoth(hw, lasting);
      return hw.sharing === "needs" ? obstacle : undefined;
    }
    // The filter stays as its last holder had it. What came before the first cannot be known, so its own stands in.
    if (!this.filter.claimed) this.filter.value = hw.branches?.request.claim ?? this.filter.value;
    return undefined;
  }

  private claimBoth(hw: HwEvent, lasting: boolean): Obstacle | undefined {
    const request = hw.branches?.request;
    // An event on the Branch Trace Store is placed before its filter is looked at.
    if ((!hw.extra && request?.claim === undefined) || hw.allowed === BTS) return undefined;
    const { event } = hw;
    const obstacle = hw.extra && this.claimExtra(hw, hw.extra, lasting);
    if (obstacle || request?.claim === undefined) return obstacle;
    if (this.filter.claim(event, request.claim, request.alone)) {
      if (lasting) hw.heldFilter = this.filter;
      return undefined;
    }
    if (lasting) releaseRegisters(hw);
    const [resource, reason] = request.alone
      ? ["the branch recorder", "it needs the branch recorder, which serves one event at a time"]
      : [this.filter.name, "it needs another branch filter than the one in use"];
    return { rule: "shared-register", resource, reason, event, holders: [...this.filter.holders] };
  }

  private claimExtra(hw: HwEvent, wanted: ExtraRegister, lasting: boolean): Obstacle | undefined {
    const { event, extraValue } = hw;
    let holders: PerfEvent[] = [];
    let tried = 0;
    let extra: ExtraRegister | undefined = wanted;
    do {
      const register = this.registerFor(extra);
      if (register.claim(event, extraValue)) {
        if (lasting) take(hw, extra, register);
        return undefined;
      }
      holders = holders.concat(register.holders);
      tried++;
      extra = this.twinOf(extra, extraValue);
    } while (extra && extra.address !== wanted.address);
    const many = tried === 2 ? "two" : tried;
    const resource =
      tried === 1
        ? `the ${wanted.name} register`
        : `${tried === 2 ? "both" : `all ${tried}`} ${wanted.name} registers`;
    const reason = `it needs its own value in ${tried === 1 ? resource : `one of the ${many} ${wanted.name} registers`}`;
    return { rule: "shared-register", resource, reason, event, holders };
  }

  private twinOf({ twin }: ExtraRegister, value: bigint): ExtraRegister | undefined {
    return this.table.find(({ code, valid }) => code === twin && (value & ~valid) === 0n);
  }

  private registerFor({ address, name }: ExtraRegister): SharedRegister {
    let register = this.extra.find((other) => other.address === address);
    if (!register) {
      register = new SharedRegister(name, address);
      this.extra.push(register);
    }
    return register;
  }
}

/** The event holds this register. If that is a twin of its own, it has the twin's encoding from now on. */
function take(hw: HwEvent, extra: ExtraRegister, register: SharedRegister): void {
  hw.heldExtra = register;
  if (extra === hw.extra) return;
  hw.encoding += extra.code - (hw.encoding & EVTSEL.CODE);
  hw.extra = extra;
  hw.allowed = extra.counters ?? hw.allowed;
  hw.select = 0n;
}

export function releaseRegisters(hw: HwEvent): void {
  hw.heldExtra?.release(hw.event);
  hw.heldFilter?.release(hw.event);
  hw.heldExtra = hw.heldFilter = undefined;
}
