import { literalsFor, MetricTable } from "@pmukit/catalog";
import { GENERIC_EVENTS, isInputError, type Metric, PERF_TYPE } from "@pmukit/perf-core";
import { brief, didYouMean, type EventTable, nearest, Rejection, type Selector } from "@pmukit/perf-tool";
import { isLatency } from "./planned-order.ts";

/** A model's metrics as perf would work them out there. `literals` overrides what follows from the machine. */
export async function metricTable(
  table: EventTable,
  coreWide: boolean,
  literals: Readonly<Record<string, number>> = {},
): Promise<MetricTable> {
  return new MetricTable(await table.metrics(), {
    // Without SMT a thread is its whole core. perf does not see that, and counts two events to find it out.
    literals: { ...literalsFor({ smt: table.smt, coreWide: coreWide || !table.smt }), ...literals },
    hasEvent: (event) => table.has(event),
  });
}

/**
 * The words of `-M` as perf would take them. Intel's own short names, such as `IPC` and `Frontend_Bound`, become
 * those of the metrics. A word keeps its modifiers.
 */
export function metricWords(catalog: MetricTable, lists: readonly string[], model: string): string[] {
  const words = lists.flatMap((list) => list.split(/[,\s]+/)).filter(Boolean);
  return words.flatMap((word) => {
    const [name = ""] = word.split(":");
    if (catalog.select(name).length > 0) return [word];
    const short = catalog.metrics.filter(
      (metric) => /^tma_(?:info_[a-z]+_)?(.*)/.exec(metric.name)?.[1] === name.toLowerCase(),
    );
    if (short.length > 0) return [...new Set(short.map((metric) => metric.name + word.slice(name.length)))];
    if (catalog.metrics.length === 0)
      throw new Rejection("unknown-metric", `perf 6.12 has no metrics for ${model}.`);
    const meant = nearest(
      name,
      catalog.metrics.flatMap((metric) => [metric.name, ...metric.groups]),
    );
    throw new Rejection(
      "unknown-metric",
      `${model} has no metric or metric group named "${brief(name)}".${didYouMean(meant)}`,
    );
  });
}

/** The metrics that the words of `-M` name, without repeats. */
export const selectMetrics = (catalog: MetricTable, lists: readonly string[], model: string): Metric[] => [
  ...new Set(metricWords(catalog, lists, model).flatMap((word) => catalog.select(word.split(":")[0] ?? ""))),
];

/** The other metrics that decide whether this one is over its threshold. */
export const thresholdMetrics = (catalog: MetricTable, metric: Metric): Metric[] =>
  (catalog.threshold(metric)?.inputs ?? []).flatMap((name) => catalog.find(name, metric.pmu) ?? []);

/** Looks events up by their text, once each, and tells which of them count the same thing. */
export class EventFinder {
  private readonly found = new Map<string, readonly Selector[]>();
  private readonly foreign = new Map<string, Selector | undefined>();

  constructor(readonly table: EventTable) {}

  /** One for each PMU that has it. A name that nobody knows is taken for an event that is not modelled. */
  all(text: string): readonly Selector[] {
    const selectors = this.found.get(text) ?? this.resolve(text, true);
    this.found.set(text, selectors);
    return selectors;
  }

  /**
   * An event of a metric's formula, unless perf would turn it down. On a hybrid machine, a bare name means the event
   * on the metric's own PMU.
   */
  ofMetric(text: string, metric: Metric): Selector | undefined {
    const selectors = this.all(text);
    const selector = selectors.find(({ pmu }) => pmu === metric.pmu) ?? selectors.at(-1);
    if (selector?.kind !== "unmodelled") return selector;
    if (!this.foreign.has(text)) this.foreign.set(text, this.resolve(text, false)[0]);
    return this.foreign.get(text);
  }

  private resolve(text: string, lenient: boolean): readonly Selector[] {
    try {
      return this.table.resolve(text, { lenient });
    } catch (error) {
      if (!isInputError(error)) throw error;
      return [];
    }
  }

  /** Equal for all the spellings of one event, such as `instructions`, `INST_RETIRED.ANY` and `r00c0`. */
  identity(selector: Selector): string {
    const { kind, pmu, text } = selector;
    // `msr/tsc/` is also written `TSC`.
    if (kind !== "kernel") return text.toLowerCase().replace(/^\w+\/([\w.-]+)\/$/, "$1");
    const { type, config, config1 = 0n, config2 = 0n } = this.encoded(selector).attr;
    return `${pmu} ${type} ${config} ${config1} ${config2} ${isLatency(selector)}`;
  }

  /** sysfs says what each generic event stands for. */
  private encoded(selector: Selector): Selector {
    const { attr, pmu } = selector;
    const name =
      attr.type === PERF_TYPE.HARDWARE ? GENERIC_EVENTS[Number(BigInt.asUintN(32, attr.config))] : undefined;
    const terms = name && this.table.termsOf(name, pmu);
    return (terms && this.all(`${pmu}/${terms}/`)[0]) || selector;
  }
}

/** Where an event counts: `user`, `kernel`, or empty for both. */
export const privilegeOf = ({ attr }: Selector): string =>
  attr.exclude_kernel ? "user" : attr.exclude_user ? "kernel" : "";
