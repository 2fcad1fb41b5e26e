import type { ChosenMachine } from "@pmukit/explain";
import type { Lack, Measurement, MetricValue } from "@pmukit/metrics";
import { brief, type EventTable } from "@pmukit/perf-tool";
import { columns, safe, style, wrap } from "../terminal.ts";

const OVER = "<==";
/** The lines of a long table are written this many at a time, so that they are never all held. */
const BATCH = 2000;

const WHY: Readonly<Record<Lack["why"], string>> = {
  missing: "missing",
  "not counted": "not counted",
  "not supported": "not supported",
  "not modelled": "not modelled",
  "not a plain count": "printed in a unit, not as a count",
  ambiguous: "printed twice with different counts (put :u or :k on each event, not on its group)",
  unknown: "give with --constant",
};

function figure(value: number | undefined, unit: string): string {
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
    return others.map(({ run, value }) => `${figure(value, unit)} in run ${run + 1}`).join(", ");
  const sorted = others.map(({ value }) => value).sort((a, b) => a - b);
  return `${figure(sorted[0], unit)} to ${figure(sorted.at(-1), unit)} in ${others.length} other runs`;
}

function remark(one: MetricValue, { runs }: Measurement): string {
  const { value, lacks, over, together, only, from, estimated } = one;
  if (from === "perf" && value === undefined)
    return lacks.length > 0 ? "perf printed no value" : "perf's own, which it gives only for each interval";
  if (lacks.length > 0) {
    const whys = [...new Set(lacks.map(({ why }) => why))];
    const inputs = (why: string): string[] =>
      lacks.filter((lack) => lack.why === why).map(({ input }) => input);
    return whys.map((why) => `${WHY[why]}: ${inputs(why).join(", ")}`).join("; ");
  }
  if (value === undefined) return "its formula divides by zero";
  return [
    over && OVER,
    from === "perf" && "perf's own",
    estimated && "estimate",
    only && `${only} only`,
    !together && "not counted together",
    runs.length > 1 && runsText(one.runs),
    one.others.length > 0 && `(${othersText(one)})`,
  ]
    .filter(Boolean)
    .join("  ");
}

/** The lines of the answer, a batch at a time. */
export function* renderMetrics(
  measurements: readonly Measurement[],
  machine: ChosenMachine,
  table: EventTable,
  intervals: boolean,
): Generator<string[]> {
  const { setup, sources, notice } = machine;
  const { model, perf = setup.kernel } = setup;
  const { version } = table.perf;
  const isNearest = perf && !`${perf}.`.startsWith(`${version}.`);
  let lines = [
    [
      style.bold(safe(model.name)),
      `SMT ${table.smt ? "on" : "off"}${table.smt && (sources.smt ?? "assumed") === "assumed" ? " (assumed)" : ""}`,
      ...(table.smt && measurements.some(({ coreWide }) => coreWide) ? ["whole cores"] : []),
      ...(perf ? [`formulas of perf ${version}${isNearest ? `, the nearest to ${safe(perf)}` : ""}`] : []),
    ].join(" · "),
    ...(notice ? wrap(notice) : []),
  ];
  const nameOf = ({ metric: { name, pmu } }: MetricValue): string =>
    table.corePmus.length > 1 && pmu !== "cpu" ? `${name} [${pmu}]` : name;
  const repeated = measurements.some(({ repeat }) => repeat > 0);
  for (const measurement of measurements) {
    const { runs, program, scope, times, values } = measurement;
    const run = repeated && runsText(runs) + (program ? ` of ${brief(program)}` : "");
    const title = [run, scope].filter(Boolean).join(", ");
    if (title) lines.push("", style.bold(safe(title)));
    if (values.length === 0) lines.push("", `No metric of ${safe(model.name)} uses any of these events.`);
    const timed = values.filter(({ lacks }) => lacks.length === 0);
    if (intervals && times.length > 0 && timed.length > 0) {
      if (lines.length > 0) yield lines;
      yield* intervalTable(times, timed, nameOf);
      lines = [];
    }
    if (values.length > 0) lines.push("", ...tree(measurement, nameOf));
    if (lines.length >= BATCH) yield lines.splice(0);
  }
  const notes = footnotes(measurements).flatMap((note) => wrap(note));
  lines.push(...(notes.length > 0 ? ["", ...notes] : []));
  if (lines.length > 0) yield lines;
}

/** More names than this would bury the answer. `--json` has them all. */
const MOST_UNUSED = 20;

function footnotes(measurements: readonly Measurement[]): string[] {
  const any = (test: (value: MetricValue) => unknown): boolean =>
    measurements.some(({ values }) => values.some(test));
  const unused = [...new Set(measurements.flatMap((measurement) => measurement.unused))];
  const more = unused.length > MOST_UNUSED ? ` and ${unused.length - MOST_UNUSED} more` : "";
  return [
    any(({ over }) => over) && `${OVER} is over its threshold.`,
    any(({ from }) => from === "perf") &&
      "perf's own: as perf printed it, since the counts to work it out from are not there.",
    any(({ estimated }) => estimated) &&
      "~ marks a value that rests on one of pmukit's estimates, not on a measurement.",
    measurements.some(({ runs, program }) => runs.length > 1 && !program) &&
      "The runs do not name their program. They are combined as the parts of a plan, or for a metric that -M names.",
    measurements.some(({ repeat, program }) => repeat > 0 && !program) &&
      any(({ lacks }) => lacks.length > 0) &&
      "The runs do not name their program, so they are kept apart. If it is the same, name with -M the metrics that need several.",
    unused.length > 0 && `Not used by any metric shown: ${unused.slice(0, MOST_UNUSED).join(", ")}${more}.`,
  ].filter((note) => typeof note === "string");
}

function tree(measurement: Measurement, nameOf: (value: MetricValue) => string): string[] {
  const { values, times } = measurement;
  const figures = values.map(
    ({ value, unit, estimated }) => (estimated && value !== undefined ? "~" : "") + figure(value, unit),
  );
  const width = Math.max(...figures.map(({ length }) => length), 5);
  const [heading = "", ...lines] = columns([
    [times.length > 0 ? "Whole run" : "Metric", "value".padStart(width), "counted"],
    ...values.map((one, at) => [
      "  ".repeat((one.level ?? 1) - 1) + nameOf(one),
      `${figures[at]?.padStart(width)} ${one.value === undefined ? "" : one.unit}`,
      one.running === undefined ? "" : `${one.running.toFixed(one.running < 99.95 ? 1 : 0)}%`.padStart(7),
      remark(one, measurement),
    ]),
  ]);
  return [
    style.bold(heading),
    ...lines.flatMap((line, at) => [
      ...(values[at - 1]?.level && !values[at]?.level ? [""] : []),
      values[at]?.over ? style.bold(line) : line,
    ]),
  ];
}

function* intervalTable(
  times: readonly number[],
  values: readonly MetricValue[],
  nameOf: (value: MetricValue) => string,
): Generator<string[]> {
  const names = values.map((value) => safe((value.estimated ? "~" : "") + nameOf(value)).padStart(8));
  yield ["", style.bold(["time".padStart(10), ...names].join("  "))];
  for (let start = 0; start < times.length; start += BATCH)
    yield times.slice(start, start + BATCH).map((time, at) => {
      const cells = values.map(({ intervals, unit }, column) =>
        figure(intervals[start + at], unit).padStart(names[column]?.length ?? 0),
      );
      return `${time.toFixed(3).padStart(10)}  ${cells.join("  ")}`;
    });
}
