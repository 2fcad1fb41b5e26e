import type { PerfEvent } from "@pmukit/perf-core";

/** A budget that is never spent. */
const UNLIMITED = 2 ** 52;
/** How far an estimated event may run unseen, since its rate can change at once. */
const LONGEST_GUESS = 100_000;
/** Until it has been seen at work, an estimated event is taken to count this much in each instruction. */
const FIRST_GUESS = 4;
/** An exact event that has stood still through so many budgets is no longer waited for instruction by instruction. */
const PATIENCE = 256;

interface Pace {
  /** What was left of its period when the last budget was given. */
  left: number;
  /** Events for each instruction, at most. */
  rate: number;
  still: number;
}

/**
 * Works out how many instructions a process may run before some event can overflow, so that the process stops in the
 * block where one does. The budget shrinks as the overflow nears.
 */
export class Meter {
  private readonly paces = new WeakMap<PerfEvent, Pace>();
  private given = UNLIMITED;

  /** `unspent` is what the process had left of the last budget. */
  budget(events: readonly PerfEvent[], unspent: number): number {
    const spent = this.given - unspent;
    this.given = UNLIMITED;
    for (const event of events)
      if (event.isEnabled && event.leader.isEnabled)
        this.given = Math.min(this.given, this.reach(event, spent));
    return this.given;
  }

  private reach(event: PerfEvent, spent: number): number {
    const left = event.pmu.periodLeft?.(event);
    if (left === undefined) return LONGEST_GUESS;
    const exact = event.pmu.accuracy(event) === "exact";
    const pace = this.paces.get(event) ?? { left, rate: exact ? 1 : FIRST_GUESS, still: 0 };
    if (spent > 0 && left <= pace.left) {
      pace.still = left === pace.left ? pace.still + 1 : 0;
      pace.rate = Math.max((pace.left - left) / spent, pace.rate / 2, 1 / LONGEST_GUESS);
    }
    pace.left = left;
    this.paces.set(event, pace);
    // Few exact events count an instruction more than once, and those that do soon show it.
    if (exact && pace.still < PATIENCE)
      return Math.max(1, Math.ceil(pace.rate > 1 ? left / (2 * pace.rate) : left));
    return Math.max(1, Math.min(LONGEST_GUESS, Math.ceil(left / (2 * pace.rate))));
  }
}
