// What is said of a value wherever it is shown, so that the CLI and the playground say the same.
import { brief, type EventTable } from "@pmukit/perf-tool";
import type { Measurement, MetricValue } from "./results.ts";

/** A value with as many digits as are of use, and without its unit. */
export function figureText(value: number | undefined, unit: string): string {
  if (value === undefined || !Number.isFinite(value)) return "-";
  const size = Math.abs(value);
  if (unit[0] === "%") return value.toFixed(1);
  return size > 0 && size < 0.1 ? value.toPrecision(2) : value.toFixed(size < 1000 ? 2 : 0);
}

/** `run 2`, or `runs 1 to 3`. Users count from 1. */
function runsText(runs: readonly number[]): string {
  const [first = 0, last = 0] = [runs[0], runs.at(-1)];
  if (runs.length === 1) return `run ${first + 1}`;
  const unbroken = runs.length > 2 && last - first === runs.length - 1;
  return `runs ${unbroken ? `${first + 1} to ${last + 1}` : runs.map((run) => run + 1).join(", ")}`;
}

function othersText({ others, unit }: MetricValue): string {
  if (others.length <= 2)
    return others.map(({ run, value }) => `${figureText(value, unit)} in run ${run + 1}`).join(", ");
  const sorted = others.map(({ value }) => value).sort((a, b) => a - b);
  return `${figureText(sorted[0], unit)} to ${figureText(sorted.at(-1), unit)} in ${others.length} other runs`;
}

/** The metric's name, with its PMU where there are several: `tma_retiring [cpu_atom]`. */
export const metricLabel = ({ metric: { name, pmu } }: MetricValue, { corePmus }: EventTable): string =>
  corePmus.length > 1 && pmu !== "cpu" ? `${name} [${pmu}]` : name;

/** What a value is of, and where it is from, such as `user only` and `perf's own`. */
export function marksOf(one: MetricValue, { runs }: Measurement): string[] {
  const { together, only, from, estimated } = one;
  return [
    from === "perf" && "perf's own",
    estimated && "estimate",
    only && `${only} only`,
    !together && "not counted together",
    runs.length > 1 && runsText(one.runs),
    one.others.length > 0 && `(${othersText(one)})`,
  ].flatMap((mark) => mark || []);
}

/** What tells each measurement from the others, such as `run 2 of ./app, CPU3`. Empty for one that is of everything. */
export function titlesOf(measurements: readonly Measurement[]): string[] {
  const repeated = measurements.some(({ repeat }) => repeat > 0);
  return measurements.map(({ runs, program, scope }) => {
    const run = repeated && runsText(runs) + (program ? ` of ${brief(program)}` : "");
    return [run, scope].filter(Boolean).join(", ");
  });
}

/** What a value is over, where perf printed intervals. */
export const WHOLE_RUN = "Whole run";
