import type { MetricTable } from "@pmukit/catalog";
import { brief, didYouMean, nearest, Rejection } from "../errors.ts";
import type { EventTable } from "./table.ts";

/** The metric groups in which the vendors each put the same analysis. */
const COUNTERPARTS = [
  ["TopdownL1", "PipelineL1", "Topdown_L1"],
  ["TopdownL2", "PipelineL2"],
];

/** The metrics that one of Intel's own short names stands for, such as `IPC` or `Frontend_Bound`. */
function aliased(name: string, { metrics }: MetricTable): string[] {
  const short = name.toLowerCase();
  const found = metrics.filter((metric) => /^tma_(?:info_[a-z]+_)?(.*)/.exec(metric.name)?.[1] === short);
  return [...new Set(found.map((metric) => metric.name))];
}

/** Why a word of `-M` selects nothing, and what to write in its place. */
export function missingMetric(
  name: string,
  catalog: MetricTable,
  { model }: EventTable,
): { reason: string; meant: string[] } {
  if (catalog.metrics.length === 0)
    return { reason: `perf 6.12 has no metrics for ${model.name}.`, meant: [] };
  const sought = name.trim();
  const counterparts = COUNTERPARTS.find((row) =>
    row.some((group) => group.toLowerCase() === sought.toLowerCase()),
  );
  const same = [
    ...aliased(sought, catalog),
    ...(counterparts ?? []).filter((group) => catalog.select(group).length > 0),
  ];
  const meant =
    same.length > 0
      ? same
      : nearest(
          sought,
          catalog.metrics.flatMap((metric) => [metric.name, ...metric.groups]),
        );
  const reason = `${model.name} has no metric or metric group named "${brief(name)}".${didYouMean(meant)}`;
  return { reason, meant };
}

/**
 * The words of some lists of metrics, as perf's `-M` would take them: Intel's short names become those of the
 * metrics. A word keeps its modifiers. Throws a {@link Rejection} for one that names nothing.
 */
export function metricWords(catalog: MetricTable, lists: readonly string[], table: EventTable): string[] {
  const words = lists.flatMap((list) => list.split(/[,\s]+/)).filter(Boolean);
  return words.flatMap((word) => {
    const [name = ""] = word.split(":");
    if (catalog.select(name).length > 0) return [word];
    const names = aliased(name, catalog);
    if (names.length === 0) throw new Rejection("unknown-metric", missingMetric(name, catalog, table).reason);
    return names.map((full) => full + word.slice(name.length));
  });
}
