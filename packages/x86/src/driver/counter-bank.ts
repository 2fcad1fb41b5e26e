import { isSampling, type Programming, type UserCounter } from "@pmukit/perf-core";
import type { Bus } from "@pmukit/silicon";
import { counterAddress, FIXED_CONTROL } from "../hardware/counter-unit.ts";
import {
  BTS_INDEX,
  type CounterSet,
  FIRST_FIXED,
  fromGlobalBits,
  toGlobalBits,
} from "../spec/counter-set.ts";
import { EVTSEL, matches } from "../spec/encoding.ts";
import { COUNTER_RANGE, type CoreSpec, type CounterLayout, MSR, type PeriodFloor } from "../spec/spec.ts";
import type { HwEvent } from "./hw-event.ts";

/** The event select of the second counter of a pair: AMD's Merge event, enabled. */
const MERGE = 0xf_0040_00ffn;

/** The bit of `rdpmc`'s operand that selects the fixed counters. */
const RDPMC_FIXED = 1 << 30;

const NIBBLES = Array.from({ length: 16 }, (_, n) => BigInt(n));

export const floorFor = (spec: CoreSpec, encoding: number, precise: number): PeriodFloor | undefined =>
  spec.periodFloors?.find((row) => (row.precise ?? precise) === precise && matches(row, encoding));

/** The driver's side of one CPU's counter registers. */
export class CounterBank {
  private readonly layout: CounterLayout;
  private readonly maxPeriod: number;
  /** What every event that only counts is loaded with. */
  private readonly longestLoad: bigint;
  private counting: CounterSet = 0;
  private fixedControl = 0;
  // What was last written, so that an operation that changes neither register makes no new bigint.
  private writtenFixed = 0;
  private writtenSet: CounterSet = 0;
  private writtenBits = 0n;

  constructor(
    private readonly bus: Bus,
    private readonly spec: CoreSpec,
  ) {
    this.layout = spec.layout;
    this.maxPeriod = spec.maxPeriod ?? COUNTER_RANGE / 2 - 1;
    this.longestLoad = BigInt(COUNTER_RANGE - this.maxPeriod);
  }

  /** Loads the event's counter and selects its event. */
  program(hw: HwEvent): void {
    const { counter, control } = hw;
    if (counter >= BTS_INDEX) return;
    this.load(hw);
    if (!hw.guestOnly) this.counting |= 1 << counter;
    if (hw.extra) this.bus.write(hw.extra.address, hw.extraValue);
    if (counter < FIRST_FIXED) {
      hw.select ||= BigInt(hw.encoding + control + EVTSEL.EN);
      if (hw.pair) this.bus.write(this.selectAddress(counter + 1), MERGE);
      this.bus.write(this.selectAddress(counter), hw.select);
      return;
    }
    const { OS, USR, ANY, PMI } = FIXED_CONTROL;
    const bits =
      hw.fixedControl |
      (control & EVTSEL.OS && OS) |
      (control & EVTSEL.USR && USR) |
      (hw.encoding & EVTSEL.ANY && ANY) |
      (control & EVTSEL.INT && PMI);
    this.fixedControl |= bits << (4 * (counter - FIRST_FIXED));
  }

  /** Stops the event's counter and takes its count. */
  unprogram(hw: HwEvent): void {
    const { counter } = hw;
    if (counter >= BTS_INDEX) return;
    this.counting &= ~(1 << counter);
    if (counter >= FIRST_FIXED) this.fixedControl &= ~(15 << (4 * (counter - FIRST_FIXED)));
    else this.bus.write(this.selectAddress(counter), 0n);
    if (hw.pair) this.bus.write(this.selectAddress(counter + 1), 0n);
    this.update(hw);
  }

  /** Adds what the counter has gained since it was last looked at. */
  update(hw: HwEvent): void {
    if (hw.counter >= BTS_INDEX) return;
    const now = this.bus.read(counterAddress(this.layout, hw.counter));
    if (now === hw.previous) return;
    const gained = Number(BigInt.asUintN(48, now - hw.previous));
    hw.previous = now;
    hw.count += gained;
    hw.left -= gained;
  }

  /** Loads the counter with what is left of the period, starting the next if none is. Says whether it did start one. */
  load(hw: HwEvent): boolean {
    const { attr } = hw.event;
    let ended = false;
    let events = this.maxPeriod;
    if (isSampling(attr)) {
      ended = hw.left <= 0;
      if (ended) {
        hw.period = hw.event.period;
        // What the last period overshot comes off this one, unless that would leave nothing of it.
        hw.left = hw.left <= -hw.period ? hw.period : hw.left + hw.period;
      }
      events = Math.min(events, Math.max(2, hw.left));
      const floor = floorFor(this.spec, hw.encoding, attr.precise_ip);
      if (floor) events = Math.max(floor.least, events - (events % (floor.multiple ?? 1)));
      const lead = hw.branches?.request.lead ?? 0;
      if (events > lead) events -= lead;
    } else {
      // Its period is the longest. PAPI counts on this, since it keeps the user page's offset within 47 bits.
      if (hw.left <= 0) hw.left += this.maxPeriod;
      events = Math.max(2, hw.left);
    }
    if (events !== hw.loadFor) {
      hw.loadFor = events;
      hw.load = events === this.maxPeriod ? this.longestLoad : BigInt(COUNTER_RANGE - events);
    }
    hw.previous = hw.load;
    this.bus.write(counterAddress(this.layout, hw.counter), hw.load);
    return ended;
  }

  enable(): void {
    if (this.fixedControl !== this.writtenFixed) {
      this.writtenFixed = this.fixedControl;
      this.bus.write(MSR.FIXED_CTR_CTRL, BigInt(this.fixedControl >>> 0));
    }
    if (!this.layout.global || (this.counting | this.writtenSet) === 0) return;
    if (this.counting !== this.writtenSet) {
      this.writtenSet = this.counting;
      this.writtenBits = toGlobalBits(this.counting);
    }
    this.bus.write(this.layout.global.control, this.writtenBits);
  }

  /** Nothing executes while the PMU is disabled, so counters with no global control can be left as they are. */
  disable(): void {
    if (this.layout.global && this.writtenSet !== 0) this.bus.write(this.layout.global.control, 0n);
  }

  /** Reads and clears global status. Without that register, a counter whose top bit is clear has overflowed. */
  acknowledge(events: readonly HwEvent[]): { overflowed: HwEvent[]; status: bigint } {
    const { global } = this.layout;
    const status = global ? this.bus.read(global.status) : 0n;
    if (global) this.bus.write(global.clear, status);
    const set = fromGlobalBits(status);
    const overflowed = events.filter(
      ({ live, counter }) =>
        live &&
        (global ? set & (1 << counter) : this.bus.read(counterAddress(this.layout, counter)) >> 47n === 0n),
    );
    return { overflowed, status };
  }

  programming({ counter, extra }: HwEvent): Programming {
    let control: bigint | undefined;
    if (counter < FIRST_FIXED) control = this.bus.read(this.selectAddress(counter));
    else if (counter < BTS_INDEX)
      control = NIBBLES[(Number(this.bus.read(MSR.FIXED_CTR_CTRL)) >>> (4 * (counter - FIRST_FIXED))) & 15];
    return { control, extra: extra && { address: extra.address, value: this.bus.read(extra.address) } };
  }

  userCounter({ counter }: HwEvent): UserCounter | undefined {
    if (counter >= BTS_INDEX) return undefined;
    const index = counter < FIRST_FIXED ? counter : RDPMC_FIXED + counter - FIRST_FIXED;
    return { index, width: 48, value: this.bus.read(counterAddress(this.layout, counter)) };
  }

  private selectAddress(counter: number): number {
    return this.layout.select + counter * this.layout.stride;
  }
}
