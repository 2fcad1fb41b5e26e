import type { Overflow } from "@pmukit/perf-core";
import { fromRegister, toRegister } from "@pmukit/silicon";
import { type Facility, type FacilityHost, fromGlobalBits, type HwEvent, toGlobalBits } from "@pmukit/x86";
import { accessKind, toDataSource } from "./data-source.ts";
import { DebugBuffer } from "./debug-store.ts";
import type { PebsConstraint } from "./generation.ts";
import { BUFFER_FULL, PEBS_ENABLE, recordLayout } from "./pebs-unit.ts";

/** How far Linux will decode forward from a branch target. */
const WIND_BACK_LIMIT = 4096;

function enableBits({ counter, constraint }: HwEvent): bigint {
  const own = toGlobalBits(1 << counter);
  const mode = (constraint as PebsConstraint | undefined)?.mode;
  return own | (mode === "load-latency" ? own << 32n : 0n) | (mode === "precise-store" ? 1n << 63n : 0n);
}

/** The PEBS driver of one CPU. */
export class PebsFacility implements Facility {
  private readonly users: HwEvent[] = [];

  constructor(
    private readonly host: FacilityHost,
    private readonly format: number,
  ) {}

  started(hw: HwEvent): void {
    if (hw.event.attr.precise_ip === 0) return;
    const { bus } = this.host;
    if (this.users.push(hw) === 1) new DebugBuffer(bus, recordLayout(this.format)).allocate();
    bus.write(PEBS_ENABLE, bus.read(PEBS_ENABLE) | enableBits(hw));
  }

  stopping(hw: HwEvent): void {
    if (hw.event.attr.precise_ip === 0) return;
    const { bus } = this.host;
    this.users.splice(this.users.indexOf(hw), 1);
    bus.write(PEBS_ENABLE, bus.read(PEBS_ENABLE) & ~enableBits(hw));
  }

  interrupt(status: bigint): void {
    if (!(status & BUFFER_FULL)) return;
    const { host } = this;
    const { memory } = host.bus;
    const layout = recordLayout(this.format);
    for (const at of new DebugBuffer(host.bus, layout).drain()) {
      const counters = fromGlobalBits(memory.getBigUint64(at + layout.counters, true));
      const hw = this.users.find(({ counter }) => counters & (1 << counter));
      if (!hw) continue;
      const next = memory.getBigUint64(at + layout.next, true);
      let exact: bigint | undefined;
      if (hw.event.attr.precise_ip >= 2)
        exact = layout.eventing ? memory.getBigUint64(at + layout.eventing, true) : this.windBack(next);
      host.sample(hw, exact ?? next, exact !== undefined, this.accessAt(hw, at));
    }
  }

  registers(): Record<string, bigint> | undefined {
    return this.users.length > 0 ? { PEBS_ENABLE: this.host.bus.read(PEBS_ENABLE) } : undefined;
  }

  /** What a record says of the load or the store that it sampled, if its event is about one. */
  private accessAt(
    { encoding }: HwEvent,
    record: number,
  ): Pick<Overflow, "addr" | "weight" | "dataSource"> | undefined {
    const kind = accessKind(encoding);
    const { access } = recordLayout(this.format);
    if (!kind || !access) return undefined;
    const field = (n: number): bigint => this.host.bus.memory.getBigUint64(record + access + 8 * n, true);
    return { addr: field(0), dataSource: toDataSource(kind, Number(field(1))), weight: Number(field(2)) };
  }

  /** Finds the instruction that was executed before `next`, starting from the newest branch in the LBR. */
  private windBack(next: bigint): bigint | undefined {
    const newest = this.host.branches?.read().entries[0];
    if (!newest || newest.to === 0n) return undefined;
    if (newest.to === next) return newest.from;
    const [target, address] = [fromRegister(newest.to), fromRegister(next)];
    const found =
      address - target > WIND_BACK_LIMIT ? undefined : this.host.bus.code?.instructionBefore(target, address);
    return found === undefined ? undefined : toRegister(found);
  }
}
