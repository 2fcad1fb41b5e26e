import type { Obstacle } from "@pmukit/perf-core";
import {
  ALL_GENERAL,
  type CounterSet,
  describeCounters,
  type HwEvent,
  type PlacementHook,
  sizeOf,
} from "@pmukit/x86";
import type { IntelConstraint } from "./generation.ts";

/**
 * Where Linux keeps an event's narrowed set. Records are numbered by position among the running events, and an event
 * keeps its record when a gap closes, so a newcomer can come to share one. Its holders are then placed alike.
 */
interface SetRecord {
  set: CounterSet;
  corrupting: boolean;
}

/** A running event whose set once came out empty is never looked at again, and fails every attempt. */
const STUCK: SetRecord = { set: 0, corrupting: false };

const corrupts = ({ constraint }: HwEvent): boolean =>
  (constraint as IntelConstraint | undefined)?.corrupting === true;

/** One thread's side of the workaround for Sandy Bridge's, Ivy Bridge's and Haswell's counter corruption. */
export class SmtErratum implements PlacementHook {
  sibling: SmtErratum | undefined = undefined;
  private shared: CounterSet = 0;
  private exclusive: CounterSet = 0;
  private readonly records: SetRecord[] = [];
  private readonly recordOf = new Map<HwEvent, SetRecord>();
  /** The events that hold both threads to half of the counters. */
  private readonly halving = new Set<HwEvent>();
  /** The smallest weight written in this attempt, which sharing a record may have hidden again. */
  private least = 0;

  constructor(
    /** The thread's running events. */
    private readonly events: readonly HwEvent[],
    private readonly generalCounters: number,
  ) {}

  get mostGeneral(): number | undefined {
    return this.halving.size > 0 || this.sibling?.halving.size ? this.generalCounters >> 1 : undefined;
  }

  /** Takes from each event's set what the sibling's marks bar. */
  narrow(): void {
    const { events, recordOf } = this;
    this.least = Number.POSITIVE_INFINITY;
    for (const [position, hw] of events.entries()) {
      const record = recordOf.get(hw) ?? this.take(position, hw);
      if (record.corrupting) this.halving.add(hw);
      if (record !== STUCK) record.set = hw.set & ~this.barred(record.corrupting);
      recordOf.set(hw, record.set === 0 ? STUCK : record);
      this.least = Math.min(this.least, sizeOf(record.set));
    }
    for (const hw of events) hw.set = (recordOf.get(hw) as SetRecord).set;
  }

  review(failed: HwEvent | undefined): Obstacle | undefined {
    const { events } = this;
    if (!failed) {
      // Linux starts its search at the smallest weight that it wrote, and gives up if no event has it now.
      const hidden = !events.some(({ set }) => sizeOf(set) === this.least);
      return hidden ? this.siblingObstacle(events[events.length - 1] as HwEvent) : undefined;
    }
    const placed = events.filter(({ candidate }) => candidate >= 0 && (1 << candidate) & ALL_GENERAL);
    const used = placed.reduce((set, { candidate }) => set | (1 << candidate), 0);
    if (failed.set & ALL_GENERAL & ~used) return this.halfObstacle(failed, placed);
    return failed.set === failed.allowed ? undefined : this.siblingObstacle(failed);
  }

  /** An event that moved leaves its old mark behind. */
  placed(): void {
    for (const hw of this.events) {
      this.unmark(hw.assigned);
      if (this.recordOf.get(hw)?.corrupting) this.exclusive |= 1 << hw.assigned;
      else this.shared |= 1 << hw.assigned;
    }
  }

  released(hw: HwEvent, wasPlaced: boolean): void {
    this.halving.delete(hw);
    this.recordOf.delete(hw);
    if (hw.counter >= 0) this.unmark(hw.counter);
    // An event that was only tried out never came to remember a counter, so its mark would stay.
    else if (wasPlaced) this.unmark(hw.assigned);
  }

  fingerprint(): string {
    const records = this.events.map((hw) => this.records.indexOf(this.recordOf.get(hw) as SetRecord));
    return `${this.shared},${this.exclusive},${records},${this.records.map((record) => Number(record.corrupting))}`;
  }

  /** The obstacle for an event that the sibling thread has left too few counters. */
  private siblingObstacle(hw: HwEvent): Obstacle {
    const lost = hw.allowed & ~hw.set;
    const others = this.sibling?.events.filter(({ assigned }) => lost & (1 << assigned)) ?? [];
    const reason = corrupts(hw)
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
  private halfObstacle({ event }: HwEvent, placed: readonly HwEvent[]): Obstacle {
    const reason =
      "while either thread counts an event from 0xD0 to 0xD3 (retired loads and stores), each may use only half of the general counters (the SMT erratum)";
    const holders = [...new Set([...this.halving, ...(this.sibling?.halving ?? []), ...placed])]
      .map((hw) => hw.event)
      .filter((other) => other !== event);
    return { rule: "half-counters", resource: "half of the general counters", reason, event, holders };
  }

  private take(position: number, hw: HwEvent): SetRecord {
    const record = this.records[position] ?? { set: 0, corrupting: false };
    this.records[position] = record;
    record.corrupting = hw.set !== 0 && corrupts(hw);
    return record;
  }

  private barred(corrupting: boolean): CounterSet {
    return this.sibling ? this.sibling.exclusive | (corrupting ? this.sibling.shared : 0) : 0;
  }

  private unmark(counter: number): void {
    this.shared &= ~(1 << counter);
    this.exclusive &= ~(1 << counter);
  }
}
