import type { Selector } from "@pmukit/perf-tool";

/** perf puts slots first in a group, the other top-down events next, and latencies last. */
function rank(event: Selector): number {
  if (event.topdown) return /slots/i.test(event.name) ? 0 : 1;
  return event.latency ? 3 : 2;
}

/**
 * The order of the events in a planned group. perf leaves it alone, and `slots` comes before the longer names that
 * contain it. A plan lists its groups by their first events, from last to first, so each group begins where the order
 * breaks. That is how the groups are found again in perf's output, which does not show them.
 */
export function compareEvents(a: Selector, b: Selector): number {
  return (
    Number(a.pmu === "software") - Number(b.pmu === "software") ||
    rank(a) - rank(b) ||
    (rank(a) === 0 ? a.name.length - b.name.length : 0) ||
    Number(a.name > b.name) - Number(a.name < b.name)
  );
}
