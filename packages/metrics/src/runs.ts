import { printEvent, type StatCount, type StatFigure, type StatTable } from "@pmukit/perf-tool";
import { scaledUp } from "./scaling.ts";

/** One row of perf's output, through all the intervals of a run. */
export interface Column {
  /** As it can be looked up. */
  readonly event: string;
  /** As the user knows it, which differs where `name=` gave it a name. */
  readonly name: string;
  readonly unit: string;
  /** NaN, or a gap, where it was not counted. */
  readonly values: number[];
  /** `counted` if it ever was. */
  status: StatCount["status"];
  /** Sums over the intervals. */
  running: number;
  runtime: number;
  estimated: boolean;
}

/** One of the values that perf worked out itself, through all the intervals of a run. */
export interface PerfsOwn {
  /** As it was first printed. */
  readonly figure: StatFigure;
  /** How many of the same name stand before it, as those of another type of core do. */
  readonly nth: number;
  readonly values: number[];
}

/** What one run printed for one CPU, core or thread, or for all of them together. */
export interface Series {
  readonly run: Run;
  readonly columns: Column[];
  readonly figures: Map<string, PerfsOwn>;
  /** The run's intervals in which it has rows, by their index. */
  readonly intervals: number[];
}

export interface Run {
  /** From 0, through all the outputs. */
  readonly number: number;
  /** The end of each interval. Empty without `-I`, where the whole run is the one interval. */
  readonly times: number[];
  /** Each interval's length in seconds, or NaN. */
  readonly durations: number[];
  readonly target: string | undefined;
  readonly program: string | undefined;
  /** Whether pmukit printed it, so that its times are estimates. */
  traced: boolean;
  readonly scopes: Map<string, Series>;
}

/** Finds the column of each row. An event can have several, and perf leaves out some rows of some intervals. */
class Columns {
  private readonly byEvent = new Map<string, Column[]>();
  private lastRows: readonly StatCount[] = [];
  private last: Column[] = [];

  constructor(readonly series: Series) {}

  of(rows: readonly StatCount[]): readonly Column[] {
    const { lastRows } = this;
    const same = (row: StatCount, at: number): boolean =>
      row.event === lastRows[at]?.event && row.pmu === lastRows[at].pmu;
    if (rows.length === lastRows.length && rows.every(same)) return this.last;
    // The copies of an uncore event, one for each of its PMUs, add up in one column.
    const seen = new Map<string, number>();
    this.lastRows = rows;
    this.last = rows.map(({ event: text, unprinted: modifiers = "", written, pmu, unit, status }) => {
      const name = printEvent({ text, modifiers });
      const event = written ?? name;
      const key = `${pmu} ${event}`;
      const nth = seen.get(key) ?? 0;
      seen.set(key, nth + 1);
      const own = this.byEvent.get(event) ?? [];
      this.byEvent.set(event, own);
      const column = own[nth] ?? {
        event,
        name,
        unit,
        values: [],
        status,
        running: 0,
        runtime: 0,
        estimated: false,
      };
      if (!own[nth]) {
        own.push(column);
        this.series.columns.push(column);
      }
      return column;
    });
    return this.last;
  }
}

/** Gathers what perf printed into runs, at eight bytes for each count. */
export function gatherRuns(outputs: Iterable<Iterable<StatTable>>): Run[] {
  const runs: Run[] = [];
  for (const output of outputs) {
    const first = runs.length;
    let current: { number: number; run: Run; finders: Map<string, Columns> } | undefined;
    const finish = (): void => {
      const [intervals, totals] = runs.length - first > 1 ? runs.slice(-2) : [];
      if (intervals && totals && isSummary(totals, intervals)) runs.pop();
    };
    for (const table of output) {
      if (current?.number !== table.run) {
        finish();
        const { target, program, traced = false } = table;
        const run = {
          number: runs.length,
          times: [],
          durations: [],
          target,
          program,
          traced,
          scopes: new Map(),
        };
        current = { number: table.run, run, finders: new Map() };
        runs.push(run);
      }
      const { run, finders } = current;
      const finder =
        finders.get(table.scope) ?? new Columns({ run, columns: [], figures: new Map(), intervals: [] });
      finders.set(table.scope, finder);
      run.scopes.set(table.scope, finder.series);
      add(table, finder);
    }
    finish();
  }
  return runs;
}

/** Scaling each interval and scaling the whole give slightly different totals. */
const SUMMARY_TOLERANCE = 0.05;

/** Whether a run is only what `--summary` printed after the intervals of another. */
function isSummary(totals: Run, intervals: Run): boolean {
  if (totals.times.length > 0 || intervals.times.length === 0) return false;
  return [...totals.scopes].every(([scope, { columns }]) => {
    const timed = intervals.scopes.get(scope)?.columns;
    const addsUp = ({ event, values: [total = 0] }: Column, at: number): boolean => {
      const sum = timed?.[at]?.values.reduce((all, value) => all + (value || 0), 0) ?? 0;
      return timed?.[at]?.event === event && Math.abs(sum - (total || 0)) <= SUMMARY_TOLERANCE * sum;
    };
    return columns.length > 0 && columns.every(addsUp);
  });
}

function add({ time, elapsed, rows: printed, figures }: StatTable, finder: Columns): void {
  const rows = scaledUp(printed);
  const { run, intervals } = finder.series;
  const { times, durations } = run;
  if (time === undefined) durations[0] ??= elapsed ?? Number.NaN;
  else if (time !== times.at(-1)) {
    // An excerpt from the middle of a recording does not say when its first interval began.
    durations.push(time - (times.at(-1) ?? Number.NaN));
    times.push(time);
    const [first = 0, second = 0] = times.length === 2 ? times : [];
    if (Number.isNaN(durations[0]) && first < 1.5 * (second - first)) durations[0] = first;
  }
  const at = intervals.push(durations.length - 1) - 1;
  const columns = finder.of(rows);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] as StatCount;
    const column = columns[i] as Column;
    const earlier = column.values[at];
    column.values[at] = (earlier ?? 0) + row.value;
    run.traced ||= row.estimated || row.status === "not modelled";
    column.estimated ||= row.estimated;
    if (row.status !== "counted" || earlier !== undefined) continue;
    column.status = "counted";
    column.running += row.running;
    column.runtime += row.runtime ?? 0;
    if (row.event.startsWith("duration_time") && row.value > 0)
      durations[durations.length - 1] = row.value / 1e9;
  }
  if (figures.length === 0) return;
  const seen = new Map<string, number>();
  for (const figure of figures) {
    const name = `${figure.name} ${figure.pmu}`;
    const nth = seen.get(name) ?? 0;
    seen.set(name, nth + 1);
    const key = `${name} ${nth}`;
    const own = finder.series.figures.get(key) ?? { figure, nth, values: [] };
    finder.series.figures.set(key, own);
    own.values[at] = figure.value;
  }
}
