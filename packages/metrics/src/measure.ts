import type { EventTable, StatTable } from "@pmukit/perf-tool";
import { evaluate, Scope } from "./evaluation.ts";
import { EventFinder } from "./event-finder.ts";
import { Formulas } from "./formulas.ts";
import { append } from "./groups.ts";
import { intoMeasurements } from "./joining.ts";
import { type Outline, outlineOf } from "./outline.ts";
import type { Measurement } from "./results.ts";
import { gatherRuns, type Series } from "./runs.ts";
import { formulasOf, perfMetricWords, selectMetrics } from "./selection.ts";

export interface MeasureOptions {
  /** Metrics and metric groups, as after `-M`. Unless given, all whose events perf printed. */
  readonly metrics?: readonly string[] | undefined;
  /** Whether perf counted on whole cores, as with `-a`, which some formulas depend on. Found out unless given. */
  readonly coreWide?: boolean | undefined;
  /** Facts that perf's output lacks, by name: `num_cores`, `source_count(UNC_CHA_CLOCKTICKS)`. */
  readonly constants?: Readonly<Record<string, number>> | undefined;
}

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
    new Formulas(await formulasOf(table, { coreWide, literals: constants }), finder, coreWide, constants);
  const [narrow, wide] = [await formulas(false), await formulas(true)];
  const words = options.metrics && (await perfMetricWords(table, options.metrics));
  const wanted = words && selectMetrics(narrow.catalog, words);

  const formulasFor = (
    name: string,
    { sources: { present } }: Scope,
    target: string | undefined,
  ): Formulas => {
    // One thread's counts are not its core's, even if perf counted everywhere.
    const unclear = /^CPU\d+$/.test(name) || !target || target.startsWith("CPU(s)");
    const stated = options.coreWide ?? (unclear ? undefined : target === "system wide");
    return (stated ?? (table.smt && wide.complete(present).length > narrow.complete(present).length))
      ? wide
      : narrow;
  };
  const outlines = new Map<string, Outline>();
  const outlineFor = (chosen: Formulas, { sources: { present }, figures }: Scope): Outline => {
    const key = `${chosen.coreWide} ${present.signature} ${[...figures.keys()]}`;
    const outline = outlines.get(key) ?? outlineOf(chosen, present, figures, wanted);
    outlines.set(key, outline);
    return outline;
  };

  const measurements = intoMeasurements(gatherRuns(outputs), { finder, formulas: [narrow, wide], wanted });
  return measurements.flatMap((runs, repeat) => {
    const scopes = new Map<string, Series[]>();
    for (const run of runs) for (const [name, series] of run.scopes) append(scopes, name, series);
    const numbers = runs.map(({ number }) => number);
    return [...scopes].map(([name, all]): Measurement => {
      const scope = new Scope(all, finder);
      const chosen = formulasFor(name, scope, runs[0]?.target);
      const outline = outlineFor(chosen, scope);
      return {
        repeat,
        runs: numbers,
        program: runs[0]?.program,
        scope: name,
        coreWide: chosen.coreWide,
        times: scope.longest.run.times,
        values: evaluate(scope, chosen, outline),
        unused: scope.unused(outline),
      };
    });
  });
}
