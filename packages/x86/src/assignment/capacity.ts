import type { Obstacle, PerfEvent } from "@pmukit/perf-core";
import type { HwEvent } from "../driver/hw-event.ts";
import { type CounterSet, describeCounters, firstGeneral, sizeOf } from "../spec/counter-set.ts";
import type { CoreSpec } from "../spec/spec.ts";
import { placeAfresh } from "./placement.ts";
import { SharedRegisters } from "./shared-registers.ts";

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
    const { length } = events;
    if (length <= this.heads && length <= MOST_METRICS) return undefined;
    let metrics = 0;
    for (let i = 0; i < length; i++) {
      const hw = events[i] as HwEvent;
      if (hw.isMetric) metrics++;
    }
    if (metrics <= MOST_METRICS && length - metrics <= this.heads) return undefined;
    const { event, isMetric } = events[length - 1] as HwEvent;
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
      if (hw.candidate >= 0 && wanted & (1 << hw.candidate)) holders.push(hw.event);
    }
    const resource = this.words.get(allowed) ?? describeCounters(allowed);
    this.words.set(allowed, resource);
    if (!constraint || (allowed & this.general) === this.general)
      return { rule: "counters", resource, reason: "every counter that it may use is taken", event, holders };
    const reason = `${constraint.name} may use only ${resource}${pair ? ", and takes the next counter too" : ""}`;
    return { rule: "constraint", resource, reason, event, holders };
  }
}
