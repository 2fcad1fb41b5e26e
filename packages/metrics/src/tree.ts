import type { MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";

/** The lists put the children of a top-down node in a group that is named after it. */
const parentOf = (metric: Metric, catalog: MetricTable): Metric | undefined =>
  metric.groups
    .map((group) =>
      group.endsWith("_group") ? catalog.find(group.slice(0, -"_group".length), metric.pmu) : undefined,
    )
    .find((parent) => parent && parent !== metric);

export const isRoot = ({ groups }: Metric): boolean =>
  groups.some((group) => /^(?:Topdown_?|Pipeline)L1$/.test(group));

/** The nodes from the top of the top-down tree down to a metric. None if it is not in the tree. */
export function pathTo(metric: Metric, catalog: MetricTable): Metric[] {
  const path = [metric];
  for (let up = parentOf(metric, catalog); up && !path.includes(up); up = parentOf(up, catalog))
    path.unshift(up);
  return isRoot(path[0] ?? metric) ? path : [];
}
