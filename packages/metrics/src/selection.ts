import type { MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";
import { type EventTable, metricWords } from "@pmukit/perf-tool";

type MetricContext = Parameters<EventTable["metricTable"]>[0];

/**
 * The formulas to plan and evaluate by. Without SMT a thread is its whole core; perf does not see that, and counts
 * two events to find it out.
 */
export const formulasOf = (table: EventTable, context: MetricContext): Promise<MetricTable> =>
  table.metricTable({ cpuWide: context.coreWide, ...context, coreWide: context.coreWide || !table.smt });

/** The metrics that the words of `-M` name, without repeats. */
export const selectMetrics = (
  catalog: MetricTable,
  lists: readonly string[],
  table: EventTable,
): Metric[] => [
  ...new Set(metricWords(catalog, lists, table).flatMap((word) => catalog.select(word.split(":")[0] ?? ""))),
];

/** The other metrics that decide whether this one is over its threshold. */
export const thresholdMetrics = (catalog: MetricTable, metric: Metric): Metric[] =>
  (catalog.threshold(metric)?.inputs ?? []).flatMap((name) => catalog.find(name, metric.pmu) ?? []);
