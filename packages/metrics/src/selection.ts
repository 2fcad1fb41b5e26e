import type { MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";
import { type EventTable, metricWords, withOtherPerfs } from "@pmukit/perf-tool";

type MetricContext = Parameters<EventTable["metricTable"]>[0];

/**
 * The formulas to plan and evaluate by. Without SMT a thread is its whole core; perf does not see that, and counts
 * two events to find it out.
 */
export const formulasOf = (table: EventTable, context: MetricContext): Promise<MetricTable> =>
  table.metricTable({ cpuWide: context.coreWide, ...context, coreWide: context.coreWide || !table.smt });

/** The words of some lists of `-M`, as perf needs them. A name that only another perf knows is turned down as that. */
export const perfMetricWords = (table: EventTable, lists: readonly string[]): Promise<string[]> =>
  withOtherPerfs(table, async (one) => metricWords(await formulasOf(one, { coreWide: false }), lists, one));

/** The metrics that such words name, without repeats. */
export const selectMetrics = (catalog: MetricTable, words: readonly string[]): Metric[] => [
  ...new Set(words.flatMap((word) => catalog.select(word.split(":")[0] ?? ""))),
];

/** The other metrics that decide whether this one is over its threshold. */
export const thresholdMetrics = (catalog: MetricTable, metric: Metric): Metric[] =>
  (catalog.threshold(metric)?.inputs ?? []).flatMap((name) => catalog.find(name, metric.pmu) ?? []);
