import { isSampling, type PerfEvent } from "@pmukit/perf-core";
import type { Bus } from "@pmukit/silicon";
import { CHAIN } from "./cores.ts";
import {
  CYCLE_COUNTER,
  counterRegister,
  type MaskRegisters,
  PMCNTEN,
  PMCR,
  PMCR_ENABLE,
  PMINTEN,
  PMOVS,
  TYPE,
  typeRegister,
} from "./registers.ts";

/** What the driver keeps for each event. */
export interface ArmHw {
  /** The event's number. */
  readonly number: number;
  /** What its type register is to hold. */
  readonly type: bigint;
  /** On general counters it takes two, an even one and the next, to have 64 bits. */
  readonly chains: boolean;
  /** It can use nothing but the cycle counter. */
  readonly cycleCounterOnly: boolean;
  /** Its counter, or the lower of its two; -1 while it has none. */
  counter: number;
  started: boolean;
  count: bigint;
  /** What its counter held when it was last loaded or read. */
  previous: bigint;
  /** Events until its period ends, and the length of that period. */
  left: number;
  period: number;
}
export type ArmEvent = PerfEvent<ArmHw>;

/** The counters that an event holds, lowest first. */
export const countersOf = ({ counter, chains }: ArmHw): number[] =>
  chains && counter !== CYCLE_COUNTER ? [counter, counter + 1] : [counter];

/** One CPU's part of the driver: who has each counter, and that CPU's registers. */
export class CpuDriver {
  /** By counter. */
  readonly owners = new Map<number, ArmEvent>();
  private enabled = 0;
  private interrupting = 0;

  constructor(
    readonly bus: Bus,
    /** Of a general counter. */
    private readonly width: number,
  ) {
    bus.onInterrupt((ip) => this.interrupt(ip));
  }

  /** `counts` is false for an event that is to hold its counter without counting. */
  start(event: ArmEvent, counts: boolean): void {
    const { hw } = event;
    if (hw.started) return;
    hw.started = true;
    const [low = 0, high] = countersOf(hw);
    this.load(event);
    this.bus.write(typeRegister(low), hw.type);
    if (high !== undefined) this.bus.write(typeRegister(high), BigInt(CHAIN) | TYPE.WITH_EL2);
    if (counts) this.enabled |= (1 << low) | (1 << (high ?? low));
    this.interrupting |= 1 << (high ?? low);
    this.writeMasks();
  }

  stop({ hw }: ArmEvent): void {
    if (!hw.started) return;
    this.update(hw);
    hw.started = false;
    const own = countersOf(hw).reduce((bits, n) => bits | (1 << n), 0);
    this.enabled &= ~own;
    this.interrupting &= ~own;
    this.writeMasks();
    this.bus.write(PMOVS.clear, BigInt(own >>> 0));
  }

  /** Adds what the counter has gained since it was last looked at. */
  update(hw: ArmHw): void {
    if (!hw.started) return;
    const now = countersOf(hw).reduceRight(
      (value, n) => (value << 32n) | this.bus.read(counterRegister(n)),
      0n,
    );
    const gained = BigInt.asUintN(this.widthOf(hw), now - hw.previous);
    hw.previous = now;
    hw.count += gained;
    hw.left -= Number(gained);
  }

  setRunning(running: boolean): void {
    this.bus.write(PMCR, running ? PMCR_ENABLE : 0n);
  }

  private widthOf({ counter, chains }: ArmHw): number {
    return chains || counter === CYCLE_COUNTER ? 64 : this.width;
  }

  /** Loads the counter with what is left of the period, starting the next if none is. Says whether it did start one. */
  private load({ hw, attr, period }: ArmEvent): boolean {
    const ended = isSampling(attr) && hw.left <= 0;
    if (ended) {
      hw.period = period;
      hw.left = hw.left <= -period ? period : hw.left + period;
    }
    // Half the range leaves room to count on while the interrupt is on its way.
    const width = this.widthOf(hw);
    const most = 2 ** (Math.min(width, 53) - 1);
    hw.previous = BigInt.asUintN(width, BigInt(-Math.min(most, isSampling(attr) ? hw.left : most)));
    const [low = 0, high] = countersOf(hw);
    this.bus.write(counterRegister(low), high === undefined ? hw.previous : BigInt.asUintN(32, hw.previous));
    if (high !== undefined) this.bus.write(counterRegister(high), hw.previous >> 32n);
    return ended;
  }

  private writeMasks(): void {
    const write = ({ set, clear }: MaskRegisters, bits: number): void => {
      this.bus.write(clear, BigInt(~bits >>> 0));
      this.bus.write(set, BigInt(bits >>> 0));
    };
    write(PMCNTEN, this.enabled);
    write(PMINTEN, this.interrupting);
  }

  private interrupt(ip: bigint): void {
    const flags = this.bus.read(PMOVS.clear);
    this.bus.write(PMOVS.clear, flags);
    // A reader that is woken may close events.
    for (const [counter, event] of [...this.owners]) {
      if (!(Number(flags) & this.interrupting & (1 << counter))) continue;
      const { period } = event.hw;
      this.update(event.hw);
      if (this.load(event)) event.overflow({ ip, period });
    }
  }
}
