import type { MetricTable } from "@pmukit/catalog";
import type { PerfCommand } from "../command/command.ts";
import { brief, didYouMean, nearest, Rejection, tryEach } from "../errors.ts";
import type { EventTable } from "./table.ts";

/** The metric groups in which the vendors each put the same analysis. */
const COUNTERPARTS = [
  ["TopdownL1", "PipelineL1", "Topdown_L1"],
  ["TopdownL2", "PipelineL2"],
];

const shortName = (name: string): string => name.toLowerCase().replace(/^tma_(info_([a-z]+_)?)?/, "");

/**
 * The metrics that one of Intel's own short names stands for, such as `IPC` or `Frontend_Bound`. An older perf has
 * only the short names, so it works the other way round too.
 */
function aliased(name: string, { metrics }: MetricTable): string[] {
  const sought = name.toLowerCase();
  const found = metrics.filter(
    (metric) => shortName(metric.name) === sought || metric.name.toLowerCase() === shortName(name),
  );
  return [...new Set(found.map((metric) => metric.name))];
}

/** Why a word of `-M` selects nothing, and what to write in its place. */
export function missingMetric(
  name: string,
  catalog: MetricTable,
  { model, perf }: EventTable,
): { reason: string; meant: string[] } {
  if (catalog.metrics.length === 0)
    return { reason: `perf ${perf.version} has no metrics for ${model.name}.`, meant: [] };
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
  return tryEach(words, (word) => {
    const full = inFull(word, catalog);
    if (full) return full;
    throw new Rejection("unknown-metric", missingMetric(word.split(":")[0] ?? "", catalog, table).reason);
  }).flat();
}

function inFull(word: string, catalog: MetricTable): string[] | undefined {
  const [name = ""] = word.split(":");
  if (catalog.select(name).length > 0) return [word];
  const names = aliased(name, catalog);
  return names.length > 0 ? names.map((full) => full + word.slice(name.length)) : undefined;
}

/** The command with each short name of its `-M` replaced by perf's. Words that name nothing stay as they are. */
export async function withMetricNames(command: PerfCommand, table: EventTable): Promise<PerfCommand> {
  if (!command.options.some(({ name }) => name === "metrics")) return command;
  const catalog = await table.metricTable({ coreWide: false });
  const spelt = (list = ""): string =>
    list
      .split(",")
      .flatMap((word) => inFull(word, catalog) ?? word)
      .join(",");
  const options = command.options.map((option) =>
    option.name === "metrics" ? { ...option, value: spelt(option.value) } : option,
  );
  return { ...command, options };
}
