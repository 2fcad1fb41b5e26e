import {
  addReadings,
  type EventAttr,
  type Machine,
  type PerfEvent,
  type Reading,
  type Refusal,
} from "@pmukit/perf-core";
import type { Mutable, Selector } from "../events/selector.ts";

/** Something less than what was asked for, which perf settled for after a refusal. */
export interface Fallback {
  /** It counts in user mode alone, or it samples a timer in place of cycles. */
  readonly kind: "user-only" | "software-clock";
  readonly refusal: Refusal;
}

/** A selector, as it has fared in being opened. */
export interface Counter {
  readonly selector: Selector;
  /** The selector's name, as any fallback left it. */
  readonly name: string;
  /** As last tried, after any fallback. */
  readonly attr: EventAttr;
  /** One for each CPU and PMU that it is open on, or one for the task. None if it needs none, or was refused. */
  readonly events: readonly PerfEvent[];
  /** Nothing for a leader or a lone event. It differs from the selector's where perf broke the group up. */
  readonly leader: Counter | undefined;
  /** perf prints no row for it: it only feeds a metric, or it is a default that this machine does not support. */
  readonly hidden: boolean;
  /** Why it is `<not supported>`, or why perf record goes on without it. */
  readonly refusal: Refusal | undefined;
  /** On a leader: a member that its group lost, which keeps perf from reading the others. */
  readonly lost: Selector | undefined;
  /** Why perf broke up its weak group. */
  readonly dissolved: Refusal | undefined;
  /** Why `:P` did not get the next higher precision. */
  readonly steppedDown: Refusal | undefined;
  /** In the order in which perf took them. */
  readonly fallbacks: readonly Fallback[];
}

/** A counter that is still being opened. */
export interface Slot extends Mutable<Omit<Counter, "events" | "leader">> {
  events: PerfEvent[];
  leader: Slot | undefined;
  siblings: Slot[];
  /** -1 alone for a task's event. */
  readonly cpus: readonly number[];
}

/** What perf stat would print for a counter now. */
export interface CounterReading {
  readonly status: "counted" | "not counted" | "not supported";
  /** Summed over its CPUs. */
  readonly reading: Reading;
}

/** Reads a counter by perf's rules. An event that perf does not open, such as `duration_time`, is counted. */
export function readCounter(machine: Machine, counter: Counter): CounterReading {
  let reading: Reading = { count: 0n, enabled: 0, running: 0 };
  if (counter.refusal) return { status: "not supported", reading };
  let unread = (counter.leader ?? counter).lost !== undefined;
  for (const event of counter.events) {
    const own = event.leader.state === "error" ? undefined : machine.read(event);
    if (own) reading = addReadings(reading, own);
    else unread = true;
  }
  return {
    status: unread || (counter.events.length > 0 && reading.running === 0) ? "not counted" : "counted",
    reading,
  };
}
