import type { ChosenMachine } from "@pmukit/explain";
import {
  figureText,
  type Lack,
  type Measurement,
  type MetricValue,
  marksOf,
  metricLabel,
  titlesOf,
  WHOLE_RUN,
} from "@pmukit/metrics";
import type { EventTable } from "@pmukit/perf-tool";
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

function remark(one: MetricValue, measurement: Measurement): string {
  const { value, lacks, over, from } = one;
  if (from === "perf" && value === undefined)
    return lacks.length > 0 ? "perf printed no value" : "perf's own, which it gives only for each interval";
  if (lacks.length > 0) {
    const whys = [...new Set(lacks.map(({ why }) => why))];
    const inputs = (why: string): string[] =>
      lacks.filter((lack) => lack.why === why).map(({ input }) => input);
    return whys.map((why) => `${WHY[why]}: ${inputs(why).join(", ")}`).join("; ");
  }
  if (value === undefined) return "its formula divides by zero";
  return [...(over ? [OVER] : []), ...marksOf(one, measurement)].join("  ");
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
  const nameOf = (value: MetricValue): string => metricLabel(value, table);
  const titles = titlesOf(measurements);
  for (const [at, measurement] of measurements.entries()) {
    const { times, values } = measurement;
    const title = titles[at];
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
    ({ value, unit, estimated }) => (estimated && value !== undefined ? "~" : "") + figureText(value, unit),
  );
  const width = Math.max(...figures.map(({ length }) => length), 5);
  const [heading = "", ...lines] = columns([
    [times.length > 0 ? WHOLE_RUN : "Metric", "value".padStart(width), "counted"],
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
        figureText(intervals[start + at], unit).padStart(names[column]?.length ?? 0),
      );
      return `${time.toFixed(3).padStart(10)}  ${cells.join("  ")}`;
    });
}
