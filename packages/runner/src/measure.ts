import type { Reading } from "@pmukit/perf-core";
import { type Count, type Measurement, readCounter } from "@pmukit/perf-tool";
import { accuracyOf, type Opened } from "./events.ts";

const NOTHING: Reading = { count: 0n, enabled: 0, running: 0 };

/** What has been counted up to `now`. */
export function measure(opened: Opened, now: number): Measurement {
  const counts = opened.session.counters.map((counter): Count => {
    const { selector, name, hidden } = counter;
    const accuracy = accuracyOf(counter);
    const read = readCounter(opened.machine, counter);
    const reading =
      selector.kind === "tool"
        ? { count: BigInt(Math.round(now)), enabled: now, running: now }
        : read.reading;
    const status = read.status === "counted" && accuracy === "absent" ? "not modelled" : read.status;
    return { selector, name, hidden, status, reading, estimated: accuracy === "estimated" };
  });
  return { counts, elapsed: now, simulated: true };
}

/** What was counted between two measurements. An event that had no turn in that time was not counted. */
export function since(before: Measurement | undefined, after: Measurement): Measurement {
  const counts = after.counts.map((count, index): Count => {
    const { count: value, enabled, running } = before?.counts[index]?.reading ?? NOTHING;
    const reading = {
      count: count.reading.count - value,
      enabled: count.reading.enabled - enabled,
      running: count.reading.running - running,
    };
    const status = count.status === "counted" && reading.running === 0 ? "not counted" : count.status;
    return { ...count, reading, status };
  });
  return { ...after, counts, elapsed: after.elapsed - (before?.elapsed ?? 0) };
}
