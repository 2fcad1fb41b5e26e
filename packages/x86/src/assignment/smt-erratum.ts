import type { Obstacle } from "@pmukit/perf-core";
import type { HwEvent } from "../driver/hw-event.ts";
import { type CounterSet, describeCounters, sizeOf } from "../spec/counter-set.ts";

/**
 * Where Linux keeps an event's narrowed set. Records are numbered by roster position, and an event keeps its
 * record when a gap closes, so a newcomer can come to share one. Its holders are then placed alike.
 */
export interface SetRecord {
  set: CounterSet;
  corrupting: boolean;
}

/** A running event whose set once came out empty is never looked at again, and fails every attempt. */
const STUCK: SetRecord = { set: 0, corrupting: false };

/** One thread's side of the workaround for Sandy Bridge's, Ivy Bridge's and Haswell's counter corruption. */
export class SmtErratum {
  sibling: SmtErratum | undefined = undefined;
  private shared: CounterSet = 0;
  private exclusive: CounterSet = 0;
  private corrupting = 0;
  private readonly records: SetRecord[] = [];

  constructor(private readonly roster: readonly HwEvent[]) {}

  /** Whether a fresh placement may use only half of the general counters. */
  get halves(): boolean {
    return this.corrupting > 0 || (this.sibling?.corrupting ?? 0) > 0;
  }

  /**
   * Takes from each event's set what the sibling's marks bar. Returns the smallest weight written, which
   * sharing a record may have hidden again.
   */
  narrow(): number {
    let least = Number.POSITIVE_INFINITY;
    for (const [position, hw] of this.roster.entries()) {
      const record = hw.record ?? this.take(position, hw);
      if (record.corrupting && !hw.halves) {
        hw.halves = true;
        this.corrupting++;
      }
      if (record !== STUCK) record.set = hw.set & ~this.barred(record.corrupting);
      hw.record = record.set === 0 ? STUCK : record;
      least = Math.min(least, sizeOf(record.set));
    }
    for (const hw of this.roster) hw.set = (hw.record as SetRecord).set;
    return least;
  }

  /** After an attempt that succeeded. An event that moved leaves its old mark behind. */
  mark(): void {
    for (const { assigned, record } of this.roster) {
      this.unmark(assigned);
      if (record?.corrupting) this.exclusive |= 1 << assigned;
      else this.shared |= 1 << assigned;
    }
  }

  /** The event comes off, or its attempt has failed. */
  release(hw: HwEvent): void {
    if (hw.halves) this.corrupting--;
    hw.halves = false;
    hw.record = undefined;
    if (hw.counter >= 0) this.unmark(hw.counter);
  }

  /** The obstacle for an event that the sibling thread has left too few counters. */
  siblingObstacle(hw: HwEvent): Obstacle {
    const lost = hw.allowed & ~hw.set;
    const others = this.sibling?.roster.filter(({ assigned }) => lost & (1 << assigned)) ?? [];
    const reason = hw.constraint?.corrupting
      ? "it would corrupt whatever the sibling thread counts on the counter of the same number (the SMT erratum)"
      : "the workaround for the SMT erratum bars it from counters that it could otherwise use";
    const holders = others.map(({ event }) => event);
    return {
      rule: "sibling-thread",
      resource: describeCounters(lost || hw.allowed),
      reason,
      event: hw.event,
      holders,
    };
  }

  /** The obstacle for an event that would exceed the half limit. `placed` are on general counters already. */
  halfObstacle({ event }: HwEvent, placed: readonly HwEvent[]): Obstacle {
    const corrupting = [...this.roster, ...(this.sibling?.roster ?? [])].filter(({ halves }) => halves);
    const reason =
      "while either thread counts an event from 0xD0 to 0xD3 (retired loads and stores), each may use only half of the general counters (the SMT erratum)";
    const holders = [...new Set([...corrupting, ...placed])]
      .map((hw) => hw.event)
      .filter((other) => other !== event);
    return { rule: "half-counters", resource: "half of the general counters", reason, event, holders };
  }

  fingerprint(): string {
    const records = this.roster.map(({ record }) => this.records.indexOf(record as SetRecord));
    return `${this.shared},${this.exclusive},${records},${this.records.map((record) => Number(record.corrupting))}`;
  }

  private take(position: number, hw: HwEvent): SetRecord {
    const record = this.records[position] ?? { set: 0, corrupting: false };
    this.records[position] = record;
    record.corrupting = hw.set !== 0 && hw.constraint?.corrupting === true;
    return record;
  }

  private barred(corrupting: boolean): CounterSet {
    return this.sibling ? this.sibling.exclusive | (corrupting ? this.sibling.shared : 0) : 0;
  }

  unmark(counter: number): void {
    this.shared &= ~(1 << counter);
    this.exclusive &= ~(1 << counter);
  }
}
