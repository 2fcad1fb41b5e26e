import { type Feed, hasGaps, hasValue, totalsOf, valueAt } from "./feed.ts";
import { DURATION, type Formula } from "./formulas.ts";
import type { Lack, MetricValue } from "./results.ts";
import { runningOf, type Source } from "./row-groups.ts";
import type { PerfsOwn, Series } from "./runs.ts";
import type { Sources } from "./sources.ts";

/** A metric's value from one place, before it is set in its tree. NaN stands for none. */
export interface Value
  extends Pick<
    MetricValue,
    "unit" | "from" | "estimated" | "lacks" | "running" | "together" | "runs" | "intervals"
  > {
  readonly value: number;
}

const NO_INTERVALS = new Float64Array(0);
const blank = (intervals: number): Float64Array =>
  intervals > 0 ? new Float64Array(intervals).fill(Number.NaN) : NO_INTERVALS;

/** Works a formula out. `fallback` gives the run's length where it has no rows, and `count` is the number of intervals. */
export function fromCounts(formula: Formula, sources: Sources, fallback: Series, count: number): Value {
  const { calculation, inputs, inputKeys } = formula;
  const { rows, together, ambiguous } = sources.choose(formula.keys);
  const used = [...rows.values()];
  const home = used[0]?.series ?? fallback;
  const feeds = inputs.map(({ name, constant }, at): Feed => {
    if (constant !== undefined) return { constant };
    if (name === DURATION)
      return {
        series: home,
        values: home.intervals.map((i) => home.run.durations[i] ?? Number.NaN),
        scale: 1,
      };
    const row = rows.get(inputKeys[at] ?? "");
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
    if (ambiguous && inputKeys[at]) return [{ input: name, why: "ambiguous" }];
    if (!blamed(feeds[at] as Feed, at)) return [];
    return [{ input: name, why: constant === undefined ? whyNot(rows.get(inputKeys[at] ?? "")) : "unknown" }];
  });

  const { factor, unit } = formula.scale;
  const runs = [...new Set(used.map(({ series }) => series.run.number))].sort((a, b) => a - b);
  const intervals = blank(count);
  // The same interval of two runs is not the same moment of the program.
  if (count > 0 && lacks.length === 0 && runs.length <= 1) {
    const values = new Float64Array(feeds.length);
    for (let place = 0; place < home.intervals.length; place++) {
      let sum = 0;
      for (let at = 0; at < feeds.length; at++) sum += values[at] = valueAt(feeds[at] as Feed, place);
      if (!Number.isNaN(sum))
        intervals[home.intervals[place] as number] = calculation.evaluate(values) * factor;
    }
  }
  const known = lacks.length === 0;
  const timed = home.run.traced && inputs.some(({ name }) => name === DURATION);
  return {
    value: known ? calculation.evaluate(totals) * factor : Number.NaN,
    unit,
    from: "counts",
    estimated: known && (timed || used.some(({ column }) => column.estimated)),
    lacks,
    running: known && used.length > 0 ? Math.min(...used.map(runningOf)) : undefined,
    together,
    runs,
    intervals,
  };
}

/** Carries a value of perf's through. Those of several intervals cannot be added up without their counts. */
export function fromPerf({ figure, values }: PerfsOwn, series: Series, count: number): Value {
  const { name, unit, estimated, running } = figure;
  const intervals = blank(count);
  if (count > 0)
    for (const [place, at] of series.intervals.entries()) intervals[at] = values[place] ?? Number.NaN;
  return {
    value: series.intervals.length === 1 ? figure.value : Number.NaN,
    unit,
    from: "perf",
    estimated,
    lacks: values.some(Number.isFinite) ? [] : [{ input: name, why: "not counted" }],
    running,
    together: true,
    runs: [series.run.number],
    intervals,
  };
}

/** Formulas are over raw counts. A count in a unit can be turned back into one only if its scale is known. */
const isPlain = ({ column, selector }: Source): boolean => column.unit === selector.unit;

function whyNot(row: Source | undefined): Lack["why"] {
  if (!row) return "missing";
  if (row.column.status !== "counted") return row.column.status;
  return isPlain(row) ? "not counted" : "not a plain count";
}
