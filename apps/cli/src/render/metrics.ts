import type { Lack, Measurement, MetricValue } from "@pmukit/metrics";
import type { EventTable } from "@pmukit/perf-tool";
import type { ChosenMachine } from "../machine.ts";
import { columns, safe, style, wrap } from "../terminal.ts";
import { setting } from "./plan.ts";

const OVER = "<==";
/** The lines of a long table are written this many at a time, so that they are never all held. */
const BATCH = 2000;

const WHY: Readonly<Record<Lack["why"], string>> = {
  missing: "missing",
  "not counted": "not counted",
  "not supported": "not supported",
  "not modelled": "not modelled",
  "not a plain count": "printed in a unit, not as a count",
  unknown: "give with --constant",
};

function figure(value: number | undefined, unit: string): string {
  if (value === undefined || !Number.isFinite(value)) return "-";
  const size = Math.abs(value);
  if (unit[0] === "%") return value.toFixed(1);
  return size > 0 && size < 0.1 ? value.toPrecision(2) : value.toFixed(size < 1000 ? 2 : 0);
}

function remark({ value, lacks, over, together, only }: MetricValue): string {
  if (lacks.length > 0) {
    const whys = [...new Set(lacks.map(({ why }) => why))];
    const inputs = (why: string): string[] =>
      lacks.filter((lack) => lack.why === why).map(({ input }) => input);
    return whys.map((why) => `${WHY[why]}: ${inputs(why).join(", ")}`).join("; ");
  }
  if (value === undefined) return "its formula divides by zero";
  return [over && OVER, only && `${only} only`, !together && "not counted together"]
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
  const { model, smt, notice } = machine;
  const wide = table.smt && measurements.some(({ coreWide }) => coreWide) ? ["whole cores"] : [];
  yield [
    [style.bold(safe(model.name)), setting("SMT", table.smt, smt !== undefined || !table.smt), ...wide].join(
      " · ",
    ),
    ...(notice ? wrap(notice) : []),
  ];
  const nameOf = ({ metric: { name, pmu } }: MetricValue): string =>
    table.corePmus.length > 1 && pmu !== "cpu" ? `${name} [${pmu}]` : name;
  const repeated = measurements.some(({ repeat }) => repeat > 0);
  for (const { repeat, scope, times, values } of measurements) {
    const title = [repeated && `run ${repeat + 1}`, scope].filter(Boolean).join(", ");
    if (title) yield ["", style.bold(safe(title))];
    if (values.length === 0) yield ["", `No metric of ${safe(model.name)} uses any of these events.`];
    if (intervals && times.length > 0)
      yield* intervalTable(
        times,
        values.filter(({ lacks }) => lacks.length === 0),
        nameOf,
      );
    if (values.length > 0) yield ["", ...tree(values, nameOf, times.length > 0)];
  }
  if (measurements.some(({ values }) => values.some(({ over }) => over)))
    yield ["", `${OVER} is over its threshold.`];
}

function tree(
  values: readonly MetricValue[],
  nameOf: (value: MetricValue) => string,
  timed: boolean,
): string[] {
  const width = Math.max(...values.map(({ value, unit }) => figure(value, unit).length), 5);
  const top = Math.min(...values.map(({ level }) => level ?? Number.POSITIVE_INFINITY));
  const [heading = "", ...lines] = columns([
    [timed ? "Whole run" : "Metric", "value".padStart(width), "counted"],
    ...values.map((one) => [
      "  ".repeat(one.level ? one.level - top : 0) + nameOf(one),
      `${figure(one.value, one.unit).padStart(width)} ${one.value === undefined ? "" : one.unit}`,
      one.running === undefined ? "" : `${one.running.toFixed(one.running < 99.95 ? 1 : 0)}%`.padStart(7),
      remark(one),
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
  if (values.length === 0) return;
  const names = values.map((value) => safe(nameOf(value)).padStart(8));
  yield ["", style.bold(["time".padStart(10), ...names].join("  "))];
  for (let start = 0; start < times.length; start += BATCH)
    yield times.slice(start, start + BATCH).map((time, at) => {
      const cells = values.map(({ intervals, unit }, column) =>
        figure(intervals[start + at], unit).padStart(names[column]?.length ?? 0),
      );
      return `${time.toFixed(3).padStart(10)}  ${cells.join("  ")}`;
    });
}
