import type { Metric } from "@pmukit/perf-core";
import { type Formula, type Formulas, isComplete, missingFrom } from "./formulas.ts";
import type { PerfsOwn } from "./runs.ts";
import { thresholdMetrics } from "./selection.ts";
import type { Present } from "./sources.ts";
import { isRoot, pathTo } from "./tree.ts";

/** One line of the answer. */
export interface Entry {
  readonly formula: Formula;
  readonly level: number | undefined;
  readonly parent: Formula | undefined;
  readonly asked: boolean;
}

/** What is shown for some rows and figures, whatever their values. */
export interface Outline {
  /** A node's parent comes before it. */
  readonly entries: readonly Entry[];
  /** For each metric that perf printed a value of, that value's key among a series' figures. */
  readonly printed: ReadonlyMap<Metric, string>;
  /** The keys of the rows that the entries use. */
  readonly used: ReadonlySet<string>;
}

/** With nothing asked for and nothing complete, this many of the nearest misses say what they lack. */
const NEAREST_MISSES = 5;

/** `wanted` is what `-M` names, if it was given. */
export function outlineOf(
  formulas: Formulas,
  present: Present,
  figures: ReadonlyMap<string, PerfsOwn>,
  wanted: readonly Metric[] | undefined,
): Outline {
  const { catalog } = formulas;
  const complete = formulas.complete(present);
  const printed = printedMetrics(figures, formulas, complete);
  const nearest = (metric: Metric): Formula =>
    formulas
      .choices(metric, present)
      .reduce((a, b) => (missingFrom(b, present) < missingFrom(a, present) ? b : a));
  const whole = (metric: Metric): Formula[] =>
    formulas.choices(metric, present).filter((one) => isComplete(one, present));
  const shown = (metric: Metric): Formula[] => (whole(metric).length > 0 ? whole(metric) : [nearest(metric)]);

  const found = wanted
    ? [
        ...wanted.flatMap(shown),
        ...wanted.flatMap((metric) => thresholdMetrics(catalog, metric)).flatMap(whole),
      ]
    : [...complete, ...[...printed.keys()].flatMap(shown)];
  const asked = new Set(
    found.length > 0
      ? found
      : catalog.metrics
          .map(nearest)
          .filter((formula) => missingFrom(formula, present) < formula.keys.length)
          .sort((a, b) => missingFrom(a, present) - missingFrom(b, present))
          .slice(0, NEAREST_MISSES),
  );

  // A node never stands without its parents. Level 1 adds up to the whole, so unasked it is shown whole or not at all.
  const all = new Set(asked);
  const roots = wanted || found.length === 0 ? [] : catalog.metrics.filter(isRoot);
  for (const { metric, only } of asked) {
    const path = pathTo(metric, catalog);
    const siblings = path.length > 0 ? roots.filter(({ pmu }) => pmu === metric.pmu) : [];
    for (const relative of [...path, ...siblings]) all.add(formulas.of(relative, only));
  }
  const entries = [...all].map((formula) => {
    const { metric, only } = formula;
    const path = pathTo(metric, catalog);
    const parent = path.at(-2);
    const names = (path.length > 0 ? path : [metric]).map(({ name }) => name);
    return {
      entry: {
        formula,
        level: path.length || undefined,
        parent: parent && formulas.of(parent, only),
        asked: asked.has(formula),
      },
      order: (path.length > 0 ? [metric.pmu, 0, only, ...names] : [metric.pmu, 1, ...names, only]).join(" "),
    };
  });
  entries.sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
  return {
    entries: entries.map(({ entry }) => entry),
    printed,
    used: new Set([...all].flatMap(({ keys }) => keys)),
  };
}

/** The metric of each value that perf printed. One that the model lacks, or has for several PMUs, is made up bare. */
function printedMetrics(
  figures: ReadonlyMap<string, PerfsOwn>,
  { metrics }: Formulas,
  complete: readonly Formula[],
): Map<Metric, string> {
  const printed = new Map<Metric, string>();
  for (const [key, { figure, nth }] of figures) {
    // perf 6.1's --topdown calls tma_bad_speculation "bad speculation".
    const name = figure.name.toLowerCase().replaceAll(" ", "_");
    const named = metrics.filter(
      (metric) =>
        [name, `tma_${name}`].includes(metric.name.toLowerCase()) &&
        (!figure.pmu || metric.pmu === figure.pmu),
    );
    const [metric, another] = named;
    if (metric && !another && nth === 0) printed.set(metric, key);
    else if (!complete.some((formula) => named.includes(formula.metric)))
      printed.set({ name: figure.name, pmu: figure.pmu || "cpu", formula: "", groups: [] }, key);
  }
  return printed;
}
