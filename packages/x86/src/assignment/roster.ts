import type { Obstacle, PerfEvent } from "@pmukit/perf-core";
import type { HwEvent } from "../driver/hw-event.ts";
import { ALL_GENERAL, type CounterSet, describeCounters, firstGeneral, sizeOf } from "../spec/counter-set.ts";
import type { CoreSpec } from "../spec/spec.ts";
import { keepCounters, placeAfresh } from "./placement.ts";
import { releaseRegisters, SharedRegisters } from "./shared-registers.ts";
import type { SmtErratum } from "./smt-erratum.ts";

const MOST_METRICS = 8;

/** The rules of one PMU that need no CPU: the head count, the trial at open, and the words for a failure. */
export class Capacity {
  readonly general: CounterSet;
  /** Every counter, pseudo counters included. */
  readonly all: CounterSet;
  private readonly heads: number;
  private readonly words = new Map<CounterSet, string>();

  constructor(readonly spec: CoreSpec) {
    this.general = firstGeneral(spec.layout.general);
    this.all = this.general | spec.layout.fixed | (spec.pseudo ?? 0);
    this.heads = sizeOf(this.general | spec.layout.fixed);
  }

  /** Whether the events, the last of which is new, are too many even to be tried. */
  headCount(events: readonly HwEvent[]): Obstacle | undefined {
    if (events.length <= Math.min(this.heads, MOST_METRICS)) return undefined;
    let metrics = 0;
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      if (hw.isMetric) metrics++;
    }
    if (metrics <= MOST_METRICS && events.length - metrics <= this.heads) return undefined;
    const { event, isMetric } = events[events.length - 1] as HwEvent;
    const holders = events
      .filter((hw) => hw.event !== event && hw.isMetric === isMetric)
      .map((hw) => hw.event);
    const resource = isMetric ? "the metric counters" : `all ${this.heads} counters`;
    return {
      rule: "counters",
      resource,
      reason: "there are more events than counters",
      event,
      holders,
      tooMany: true,
    };
  }

  /** Tries the events on an empty PMU, changing nothing that lasts. */
  trial(events: readonly HwEvent[]): Obstacle | undefined {
    let obstacle = this.headCount(events);
    let registers: SharedRegisters | undefined;
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      hw.set = hw.allowed;
      if (!hw.extra && !hw.branches) continue;
      registers ??= new SharedRegisters(this.spec.extraRegisters ?? []);
      obstacle ??= registers.claim(hw, false);
    }
    const failed = obstacle ? undefined : placeAfresh(events, this.spec.layout.general);
    return failed ? this.noCounter(failed, events) : obstacle;
  }

  /** The obstacle for an event whose counters were all taken in the placement just made. */
  noCounter({ event, allowed, constraint, pair }: HwEvent, events: readonly HwEvent[]): Obstacle {
    const wanted = pair ? allowed | (allowed << 1) : allowed;
    const holders: PerfEvent[] = [];
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      if (hw.trial >= 0 && wanted & (1 << hw.trial)) holders.push(hw.event);
    }
    const resource = this.words.get(allowed) ?? describeCounters(allowed);
    this.words.set(allowed, resource);
    if (!constraint || (allowed & this.general) === this.general)
      return { rule: "counters", resource, reason: "every counter that it may use is taken", event, holders };
    const reason = `${constraint.name} may use only ${resource}${pair ? ", and takes the next counter too" : ""}`;
    return { rule: "constraint", resource, reason, event, holders };
  }
}

/** The events on one CPU's PMU, in the order that they got on, and the counter that each is to have. */
export class Roster {
  readonly events: HwEvent[] = [];
  erratum: SmtErratum | undefined = undefined;
  /** How many of the events have their counters; the rest are candidates. */
  private settled = 0;

  constructor(
    private readonly capacity: Capacity,
    readonly registers: SharedRegisters,
  ) {}

  /** Makes the event a candidate for the next {@link attempt}. */
  propose(hw: HwEvent): Obstacle | undefined {
    this.events.push(hw);
    const obstacle = this.capacity.headCount(this.events);
    if (obstacle) this.events.pop();
    return obstacle;
  }

  /** Finds counters for the roster with its candidates. If that fails, the caller removes the candidates. */
  attempt(): Obstacle | undefined {
    const { events, erratum, settled } = this;
    let refused: Obstacle | undefined;
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      const obstacle = i < settled ? undefined : this.registers.claim(hw, true);
      hw.set = obstacle ? 0 : hw.allowed;
      refused ??= obstacle;
    }
    const least = erratum?.narrow();
    const obstacle = refused ?? (keepCounters(events) ? undefined : this.place(least));
    if (obstacle) {
      for (let i = settled; i < events.length; i++) this.release(events[i] as HwEvent);
      return obstacle;
    }
    for (let i = 0; i < events.length; i++) {
      const hw = events[i] as HwEvent;
      hw.assigned = hw.trial;
    }
    this.settled = events.length;
    erratum?.mark();
    return undefined;
  }

  remove(hw: HwEvent): void {
    const position = this.events.lastIndexOf(hw);
    if (position === this.events.length - 1) this.events.pop();
    else this.events.splice(position, 1);
    if (position >= this.settled) return;
    this.settled--;
    // An event that was only tried out never came to remember a counter, so its mark would stay.
    if (hw.counter < 0) this.erratum?.unmark(hw.assigned);
    this.release(hw);
  }

  private release(hw: HwEvent): void {
    releaseRegisters(hw);
    this.erratum?.release(hw);
  }

  private place(least: number | undefined): Obstacle | undefined {
    const { events, erratum } = this;
    const { general } = this.capacity.spec.layout;
    const failed = placeAfresh(events, erratum?.halves ? general / 2 : general);
    if (!erratum) return failed && this.capacity.noCounter(failed, events);
    if (!failed) {
      // Linux starts its search at the smallest weight that it wrote, and gives up if no event has it now.
      const hidden = !events.some(({ weight }) => weight === least);
      return hidden ? erratum.siblingObstacle(events[events.length - 1] as HwEvent) : undefined;
    }
    const placed = events.filter(({ trial }) => trial >= 0 && (1 << trial) & ALL_GENERAL);
    const used = placed.reduce((set, { trial }) => set | (1 << trial), 0);
    if (failed.set & ALL_GENERAL & ~used) return erratum.halfObstacle(failed, placed);
    return failed.set === failed.allowed
      ? this.capacity.noCounter(failed, events)
      : erratum.siblingObstacle(failed);
  }
}
