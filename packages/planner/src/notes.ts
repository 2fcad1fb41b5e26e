import type { Selector } from "@pmukit/perf-tool";
import type { Need } from "./needs.ts";

const FEW = 3;

/** The first few events, and how many more there are. */
export function someOf(events: readonly Selector[]): string {
  const names = [...new Set(events.map(({ text }) => text))];
  return names.slice(0, FEW).join(", ") + (names.length > FEW ? ` and ${names.length - FEW} more` : "");
}

/** What it costs to leave out what cannot be counted, and how to get it back. */
export function costs(needs: readonly Need[]): string[] {
  const asked = needs.filter((need) => need.asked);
  const lost = asked.filter(({ problem }) => problem);
  const unjudged = needs.filter(({ asked, problem }) => !asked && problem).length;
  const fixes = new Map<string, number>();
  for (const { problem } of lost)
    if (problem?.cause.fix) fixes.set(problem.cause.fix, (fixes.get(problem.cause.fix) ?? 0) + 1);
  const what = asked.every(({ metric }) => metric) ? "metrics" : "things";
  const ways = [...fixes].sort(([, a], [, b]) => b - a).slice(0, FEW);
  return [
    ...(lost.length > 0 && asked.length > 1
      ? [
          `What cannot count here is left out, which costs ${lost.length} of the ${asked.length} ${what} asked for.`,
        ]
      : []),
    ...ways.map(([fix, count]) => (count === lost.length ? `${fix}.` : `${fix}, for ${count} of them.`)),
    ...(unjudged > 0 && lost.length < asked.length
      ? [
          `Some thresholds cannot be judged, as ${unjudged} of the metrics that they refer to cannot be measured.`,
        ]
      : []),
  ];
}
