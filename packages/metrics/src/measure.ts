import { type Calculation, type MetricTable, scaleOf } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";
import type { EventTable, StatTable } from "@pmukit/perf-tool";
import { EventFinder, privilegeOf } from "./event-finder.ts";
import { type Feed, hasGaps, hasValue, totalsOf, valueAt } from "./feed.ts";
import { gatherRuns, intoMeasurements, type Series } from "./runs.ts";
import { formulasOf, selectMetrics, thresholdMetrics } from "./selection.ts";
import { keyOf, runningOf, type Source, Sources } from "./sources.ts";
import { inTreeOrder } from "./tree.ts";

export interface MeasureOptions {
  /** Metrics and metric groups, as after `-M`. Unless given, all whose events perf printed. */
  readonly metrics?: readonly string[] | undefined;
  /** Whether perf counted on whole cores, as with `-a`, which some formulas depend on. Found out unless given. */
  readonly coreWide?: boolean | undefined;
  /** Facts that perf's output lacks, by name: `num_cores`, `source_count(UNC_CHA_CLOCKTICKS)`. */
  readonly constants?: Readonly<Record<string, number>> | undefined;
}

/** An input without which a metric has no value. */
export interface Lack {
  readonly input: string;
  /** `missing`: perf printed no row for it. `unknown`: it is one of {@link MeasureOptions.constants}. */
  readonly why:
    | "missing"
    | "not counted"
    | "not supported"
    | "not modelled"
    | "not a plain count"
    | "unknown";
}

/** What a metric came to. */
export interface MetricValue {
  readonly metric: Metric;
  /** Its depth in the top-down tree, from 1, if it is in the tree. */
  readonly level: number | undefined;
  /** In {@link unit}, over the whole run. Nothing if an input {@link lacks}, or if the formula divides by zero. */
  readonly value: number | undefined;
  readonly unit: string;
  /** Whether it is over its threshold. Nothing if it has none, or if that depends on a metric with no value. */
  readonly over: boolean | undefined;
  readonly lacks: readonly Lack[];
  /** The percentage of the time for which its least counted input ran. */
  readonly running: number | undefined;
  /** Whether its events were counted over the same time. */
  readonly together: boolean;
  /** `user` or `kernel` if its counts are of only that. */
  readonly only: string | undefined;
  /** Its value in each of {@link Measurement.times}, or NaN. */
  readonly intervals: Float64Array;
}

/** The metrics of one CPU, core or thread, or of everything, in one measurement. */
export interface Measurement {
  /** From 0. It goes up each time that the same command was run again. */
  readonly repeat: number;
  readonly scope: string;
  readonly coreWide: boolean;
  /** The end of each interval in seconds. Empty without `-I`. */
  readonly times: readonly number[];
  /** Top-down metrics first, in the order of their tree. */
  readonly values: readonly MetricValue[];
}

/** With nothing asked for and nothing complete, this many of the nearest misses say what they lack. */
const NEAREST_MISSES = 5;

/**
 * Evaluates a model's metrics on what `perf stat` printed: each output is what `readStat` makes of one file. A metric
 * takes its inputs from the groups that have them all, wherever there are any.
 */
export async function measure(
  outputs: Iterable<Iterable<StatTable>>,
  table: EventTable,
  options: MeasureOptions = {},
): Promise<Measurement[]> {
  const finder = new EventFinder(table);
  const constants = Object.fromEntries(
    Object.entries(options.constants ?? {}).map(([name, value]) => [
      name.replace(/^#/, "").toLowerCase(),
      value,
    ]),
  );
  const formulas = async (coreWide: boolean): Promise<Formulas> =>
    new Formulas(await formulasOf(table, coreWide, constants), finder, coreWide, constants);
  const [narrow, wide] = [await formulas(false), await formulas(true)];
  if (options.metrics) selectMetrics(narrow.catalog, options.metrics, table);

  return intoMeasurements(gatherRuns(outputs)).flatMap((runs, repeat) => {
    const scopes = new Map<string, Series[]>();
    for (const run of runs)
      for (const [scope, series] of run.scopes) scopes.set(scope, [...(scopes.get(scope) ?? []), series]);
    return [...scopes].map(([scope, all]): Measurement => {
      const sources = new Sources(all, finder);
      const target = runs[0]?.target;
      // One thread's counts are not its core's, even if perf counted everywhere.
      const stated =
        options.coreWide ??
        (/^CPU\d+$/.test(scope) || !target || target.startsWith("CPU(s)")
          ? undefined
          : target === "system wide");
      const chosen =
        (stated ?? (table.smt && wide.complete(sources).length > narrow.complete(sources).length))
          ? wide
          : narrow;
      const longest = all.reduce((a, b) => (b.intervals.length > a.intervals.length ? b : a));
      const times = longest.intervals.flatMap((at) => longest.run.times[at] ?? []);
      const values = chosen.evaluate(sources, longest, times.length, options.metrics);
      return { repeat, scope, coreWide: chosen.coreWide, times, values };
    });
  });
}

/** One input of a formula: an event, the run's length, or a constant. */
interface Input {
  readonly name: string;
  readonly event?: { readonly identity: string; readonly privilege: string };
  readonly constant?: number | undefined;
}

const DURATION = "duration_time";

/** A model's formulas, made ready once for all the scopes. */
class Formulas {
  private readonly prepared = new Map<Metric, { calculation: Calculation; inputs: Input[] }>();

  constructor(
    readonly catalog: MetricTable,
    private readonly finder: EventFinder,
    readonly coreWide: boolean,
    private readonly constants: Readonly<Record<string, number>>,
  ) {}

  /** The metrics that have a row for each of their events. */
  complete(sources: Sources): Metric[] {
    return this.catalog.metrics.filter((metric) => {
      const { found, missing } = this.match(metric, sources);
      return found > 0 && missing === 0;
    });
  }

  evaluate(
    sources: Sources,
    longest: Series,
    intervals: number,
    words: readonly string[] | undefined,
  ): MetricValue[] {
    const { catalog } = this;
    const results = new Map<Metric, Result>();
    const resultOf = (metric: Metric): Result => {
      const result = results.get(metric) ?? this.result(metric, sources, longest, intervals);
      results.set(metric, result);
      return result;
    };
    return inTreeOrder(this.shown(sources, words), catalog).map(({ metric, level }) => {
      const { raw, ...result } = resultOf(metric);
      const { factor, unit } = scaleOf(metric);
      const threshold = catalog.threshold(metric);
      const others = threshold?.inputs.map((name) => catalog.find(name, metric.pmu));
      const over = threshold?.evaluate(
        others?.map((other) => (other ? resultOf(other).raw : Number.NaN)) ?? [],
      );
      const known = Number.isFinite(raw);
      return {
        ...result,
        metric,
        level,
        value: known ? raw * factor : undefined,
        unit,
        over: known && over !== undefined && !Number.isNaN(over) ? over !== 0 : undefined,
      };
    });
  }

  private shown(sources: Sources, words: readonly string[] | undefined): Metric[] {
    const complete = this.complete(sources);
    if (words) {
      const asked = selectMetrics(this.catalog, words, this.finder.table);
      const supporting = asked.flatMap((metric) => thresholdMetrics(this.catalog, metric));
      return [...new Set([...asked, ...supporting.filter((metric) => complete.includes(metric))])];
    }
    if (complete.length > 0) return complete;
    return this.catalog.metrics
      .map((metric) => ({ metric, ...this.match(metric, sources) }))
      .filter(({ found }) => found > 0)
      .sort((a, b) => a.missing - b.missing)
      .slice(0, NEAREST_MISSES)
      .map(({ metric }) => metric);
  }

  private inputOf(name: string, metric: Metric): Input {
    if (name === DURATION) return { name };
    if (/^#|^source_count\(/.test(name))
      return { name, constant: this.constants[name.toLowerCase()] ?? Number.NaN };
    const selector = this.finder.ofMetric(name, metric);
    const identity = selector ? this.finder.identity(selector) : name;
    return { name, event: { identity, privilege: selector ? privilegeOf(selector) : "" } };
  }

  private prepare(metric: Metric): { calculation: Calculation; inputs: Input[] } {
    let entry = this.prepared.get(metric);
    if (!entry) {
      const calculation = this.catalog.calculation(metric);
      entry = { calculation, inputs: calculation.inputs.map((name) => this.inputOf(name, metric)) };
      this.prepared.set(metric, entry);
    }
    return entry;
  }

  /** Counts of user code alone will do, as perf gives a user who is not root, but only if all of them are such. */
  private match(metric: Metric, sources: Sources): Match {
    const { inputs } = this.prepare(metric);
    return sources.privileges
      .map((only): Match => {
        const keys = inputs.map(({ event }) => event && keyOf(event.identity, event.privilege || only));
        const found = keys.filter((key) => key && sources.has(key)).length;
        return { only, keys, found, missing: keys.filter(Boolean).length - found };
      })
      .reduce((a, b) => (b.missing < a.missing ? b : a));
  }

  private result(metric: Metric, sources: Sources, longest: Series, count: number): Result {
    const { calculation, inputs } = this.prepare(metric);
    const { only, keys } = this.match(metric, sources);
    const { rows, together } = sources.choose([...new Set(keys.filter((key) => key !== undefined))]);
    const used = [...rows.values()];
    const home = used[0]?.series ?? longest;
    const feeds = inputs.map(({ name, constant }, at): Feed => {
      if (constant !== undefined) return { constant };
      if (name === DURATION)
        return {
          series: home,
          values: home.intervals.map((i) => home.run.durations[i] ?? Number.NaN),
          scale: 1,
        };
      const row = rows.get(keys[at] ?? "");
      return row && isPlain(row)
        ? { series: row.series, values: row.column.values, scale: row.selector.scale }
        : { constant: Number.NaN };
    });
    const totals = totalsOf(feeds);
    // Where each input was counted at some time but never all in one interval, those with gaps are to blame.
    const blamed = feeds.every(hasValue)
      ? (feed: Feed, at: number): boolean => Number.isNaN(totals[at]) && hasGaps(feed)
      : (feed: Feed): boolean => !hasValue(feed);
    const lacks = inputs.flatMap(({ name, constant }, at): Lack[] => {
      if (!blamed(feeds[at] as Feed, at)) return [];
      return [{ input: name, why: constant === undefined ? whyNot(rows.get(keys[at] ?? "")) : "unknown" }];
    });

    const { factor } = scaleOf(metric);
    const intervals = new Float64Array(count).fill(Number.NaN);
    const values = new Float64Array(feeds.length);
    for (let interval = 0; interval < count && lacks.length === 0; interval++) {
      let sum = 0;
      for (let at = 0; at < feeds.length; at++) sum += values[at] = valueAt(feeds[at] as Feed, interval);
      if (!Number.isNaN(sum)) intervals[interval] = calculation.evaluate(values) * factor;
    }
    return {
      raw: lacks.length > 0 ? Number.NaN : calculation.evaluate(totals),
      lacks,
      running: lacks.length === 0 && used.length > 0 ? Math.min(...used.map(runningOf)) : undefined,
      together,
      only: only || undefined,
      intervals,
    };
  }
}

interface Match {
  readonly only: string;
  /** One for each input that is an event. */
  readonly keys: readonly (string | undefined)[];
  readonly found: number;
  readonly missing: number;
}

type Result = Pick<MetricValue, "lacks" | "running" | "together" | "only" | "intervals"> & {
  readonly raw: number;
};

/** Formulas are over raw counts. A count in a unit can be turned back into one only if its scale is known. */
const isPlain = ({ column, selector }: Source): boolean => column.unit === selector.unit;

function whyNot(row: Source | undefined): Lack["why"] {
  if (!row) return "missing";
  if (row.column.status !== "counted") return row.column.status;
  return isPlain(row) ? "not counted" : "not a plain count";
}
