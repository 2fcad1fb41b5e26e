import type { MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";

/** The lists put the children of a top-down node in a group that is named after it. */
const parentOf = (metric: Metric, catalog: MetricTable): Metric | undefined =>
  metric.groups
    .map((group) =>
      group.endsWith("_group") ? catalog.find(group.slice(0, -"_group".length), metric.pmu) : undefined,
    )
    .find((parent) => parent && parent !== metric);

const isRoot = ({ groups }: Metric): boolean =>
  groups.some((group) => /^(?:Topdown|Pipeline)L1$/.test(group));

/**
 * Puts top-down metrics in the order of their tree, and the others after them, one PMU at a time. A node's `level`
 * starts at 1; a metric outside the tree has none.
 */
export function inTreeOrder(
  metrics: readonly Metric[],
  catalog: MetricTable,
): { metric: Metric; level: number | undefined }[] {
  return metrics
    .map((metric) => {
      const path = [metric];
      for (let up = parentOf(metric, catalog); up && !path.includes(up); up = parentOf(up, catalog))
        path.unshift(up);
      const level = isRoot(path[0] ?? metric) ? path.length : undefined;
      const key = [metric.pmu, level ? "0" : "1", ...(level ? path : [metric]).map(({ name }) => name)].join(
        " ",
      );
      return { metric, level, key };
    })
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ metric, level }) => ({ metric, level }));
}
