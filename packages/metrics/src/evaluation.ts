import { type EventFinder, keyOf } from "./event-finder.ts";
import { DURATION, type Formula, type Formulas, isComplete } from "./formulas.ts";
import type { Outline } from "./outline.ts";
import type { MetricValue } from "./results.ts";
import { rowGroupsOf } from "./row-groups.ts";
import type { PerfsOwn, Series } from "./runs.ts";
import { Sources } from "./sources.ts";
import { fromCounts, fromPerf, type Value } from "./value.ts";

/** What the runs of one measurement printed for one CPU, core or thread. */
export class Scope {
  readonly runs: readonly { readonly series: Series; readonly sources: Sources }[];
  /** The rows of all the runs. */
  readonly sources: Sources;
  readonly figures: ReadonlyMap<string, PerfsOwn>;
  /** That of the run with the most intervals. */
  readonly longest: Series;

  constructor(
    all: readonly Series[],
    private readonly finder: EventFinder,
  ) {
    const groups = all.map((series) => rowGroupsOf(series, finder).groups);
    this.runs = all.map((series, at) => ({ series, sources: new Sources(groups[at] ?? []) }));
    this.sources = (all.length === 1 && this.runs[0]?.sources) || new Sources(groups.flat());
    this.figures = new Map(all.flatMap(({ figures }) => [...figures]));
    this.longest = all.reduce((a, b) => (b.run.times.length > a.run.times.length ? b : a));
  }

  /** The names of the rows that an outline has no use for. */
  unused({ used }: Outline): string[] {
    const isUsed = (name: string): boolean => {
      const event = this.finder.ofRow(name);
      if (!event || name.startsWith(DURATION)) return event !== undefined;
      // The user's and the kernel's counts may have been added up.
      return (
        used.has(event.key) || (this.addsUp(event.identity) && used.has(keyOf({ ...event, privilege: "" })))
      );
    };
    const columns = this.runs.flatMap(({ series }) => series.columns);
    return [...new Set(columns.filter(({ event }) => !isUsed(event)).map(({ name }) => name))];
  }

  private addsUp(identity: string): boolean {
    return ["user", "kernel"].every((privilege) =>
      this.sources.present.keys.has(keyOf({ identity, privilege })),
    );
  }
}

type Chosen = Pick<MetricValue, "others"> & { readonly best: Value };

/** The values of an outline's metrics in one scope. */
export function evaluate(scope: Scope, formulas: Formulas, { entries, printed }: Outline): MetricValue[] {
  const { catalog } = formulas;
  const count = scope.longest.run.times.length;
  // The run that has most of the tree goes first, so that as much of it as can be is of one run.
  const nodesIn = ({ present }: Sources): number =>
    entries.filter(({ level, formula }) => level && isComplete(formula, present)).length;
  const runs =
    scope.runs.length > 1
      ? scope.runs.toSorted((a, b) => nodesIn(b.sources) - nodesIn(a.sources))
      : scope.runs;

  const choose = (formula: Formula, preferred: number | undefined): Chosen => {
    const whole = runs
      .filter(({ sources }) => isComplete(formula, sources.present))
      .map(({ series, sources }) => fromCounts(formula, sources, series, count));
    const known = whole.filter(({ lacks }) => lacks.length === 0);
    const key = printed.get(formula.metric);
    if (known.length === 0 && key)
      for (const { series } of runs) {
        const own = series.figures.get(key);
        if (own) known.push(fromPerf(own, series, count));
      }
    // That perf has no value says less than which input it lacked.
    const usable = known.filter(({ lacks }) => lacks.length === 0);
    const best =
      usable.find((value) => value.runs[0] === preferred) ??
      usable[0] ??
      whole[0] ??
      known[0] ??
      fromCounts(formula, scope.sources, scope.longest, count);
    const others = usable
      .filter((other) => other !== best && Number.isFinite(other.value))
      .map(({ runs: [run = 0], value }) => ({ run, value }));
    return { best, others };
  };
  const chosen = new Map<Formula, Chosen>();
  const chosenFor = (formula: Formula, parent?: Formula): Chosen => {
    const value = chosen.get(formula) ?? choose(formula, parent && chosen.get(parent)?.best.runs[0]);
    chosen.set(formula, value);
    return value;
  };
  for (const { formula, parent } of entries) chosenFor(formula, parent);

  return entries.map(({ formula, level, asked }): MetricValue => {
    const { metric, only } = formula;
    const { best, others } = chosenFor(formula);
    const { value, unit, from, estimated, lacks, running, together, intervals } = best;
    const known = Number.isFinite(value);
    const threshold = known ? formulas.threshold(metric) : undefined;
    const over = threshold?.evaluate(
      threshold.inputs.map((name) => {
        const found = catalog.find(name, metric.pmu);
        const other = found && formulas.of(found, only);
        return other ? chosenFor(other).best.value / other.scale.factor : Number.NaN;
      }),
    );
    return {
      metric,
      level,
      asked,
      value: known ? value : undefined,
      unit,
      from,
      estimated,
      lacks,
      running,
      together,
      runs: best.runs,
      others,
      intervals,
      over: over === undefined || Number.isNaN(over) ? undefined : over !== 0,
      only: only || undefined,
    };
  });
}
