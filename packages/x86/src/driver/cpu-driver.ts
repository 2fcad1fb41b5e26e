import type { Overflow } from "@pmukit/perf-core";
import type { Bus } from "@pmukit/silicon";
import type { CounterAssigner } from "../assignment/counter-assigner.ts";
import { FIRST_FIXED } from "../spec/counter-set.ts";
import type { CoreSpec } from "../spec/spec.ts";
import type { BranchDriver } from "./branch-recorder.ts";
import { CounterBank } from "./counter-bank.ts";
import type { HwEvent } from "./hw-event.ts";

/** A vendor's part of one CPU's driver, for hardware beyond the counters. */
export interface Facility {
  /** The event's counter has just been programmed. */
  started(hw: HwEvent): void;
  /** The event's counter is about to be stopped. */
  stopping(hw: HwEvent): void;
  /** The interrupt has come, with this global status. */
  interrupt(status: bigint): void;
  registers?(): Readonly<Record<string, bigint>> | undefined;
}

/** What a {@link Facility} may use of its CPU's driver. */
export interface FacilityHost {
  readonly bus: Bus;
  readonly branches: BranchDriver | undefined;
  /** The event's counter has overflowed: reloads it, and writes a sample if its period is over. */
  sample(hw: HwEvent, ip: bigint, exact?: boolean, access?: SampledAccess): void;
  /** Counts an event that has no counter register. */
  credit(hw: HwEvent, count: number): void;
}

/** What a precise sample says of a load or a store. */
type SampledAccess = Pick<Overflow, "addr" | "weight" | "dataSource">;

/** One CPU's part of a core PMU's driver: it keeps that CPU's registers in step with the counters assigned. */
export class CpuDriver implements FacilityHost {
  readonly bank: CounterBank;
  readonly facilities: Facility[] = [];
  inTransaction = false;
  private enabled = true;

  constructor(
    readonly bus: Bus,
    spec: CoreSpec,
    readonly assigner: CounterAssigner,
    readonly branches: BranchDriver | undefined,
    private readonly schedulesOnly: boolean,
  ) {
    this.bank = new CounterBank(bus, spec);
    bus.onInterrupt((ip) => this.interrupt(ip));
  }

  disable(): void {
    if (!this.enabled) return;
    this.enabled = false;
    this.bank.disable();
    this.branches?.disable();
  }

  enable(): void {
    if (this.schedulesOnly) this.keepAssignments();
    else this.program();
    this.enabled = true;
  }

  /** Which counter an event had last sways where it goes next. */
  private keepAssignments(): void {
    const { events } = this.assigner;
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      hw.counter = hw.assigned;
    }
  }

  private program(): void {
    const { events, registers } = this.assigner;
    // Every event that moves leaves its counter before any takes a new one.
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      if (hw.assigned !== hw.counter) this.halt(hw);
    }
    let branchCounter = -1;
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      hw.counter = hw.assigned;
      if (hw.branches && branchCounter < 0 && hw.counter < FIRST_FIXED) branchCounter = hw.counter;
      if (!hw.started || hw.live) continue;
      hw.live = true;
      this.bank.program(hw);
      for (let k = 0; k < this.facilities.length; k++) {
        const facility = this.facilities[k] as Facility;
        facility.started(hw);
      }
    }
    this.branches?.enable(registers.filter.value, branchCounter);
    this.bank.enable();
  }

  /** After a change that was made outside any operation: brings the registers up to date at once. */
  refresh(): void {
    if (!this.enabled || this.inTransaction) return;
    this.disable();
    this.enable();
  }

  /** Takes the event off its counter's registers, keeping its count. */
  halt(hw: HwEvent): void {
    if (!hw.live) return;
    hw.live = false;
    for (let k = 0; k < this.facilities.length; k++) {
      const facility = this.facilities[k] as Facility;
      facility.stopping(hw);
    }
    this.bank.unprogram(hw);
    if (hw.branches) hw.branches.hasRun = true;
  }

  sample(hw: HwEvent, ip: bigint, exact = false, access?: SampledAccess): void {
    const { period } = hw;
    this.bank.update(hw);
    if (this.bank.load(hw))
      hw.event.overflow({ ...access, ip, period, exact, branches: hw.branches && this.branches?.read() });
  }

  credit(hw: HwEvent, count: number): void {
    hw.count += count;
  }

  private interrupt(ip: bigint): void {
    this.disable();
    const { overflowed, status } = this.bank.acknowledge(this.assigner.events);
    for (const facility of this.facilities) facility.interrupt(status);
    // A reader that is woken may close events.
    for (const hw of overflowed) if (hw.live) this.sample(hw, ip);
    this.enable();
  }
}
