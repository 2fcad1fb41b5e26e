import type { StatCount, StatTable } from "@pmukit/perf-tool";

/** One row of perf's output, through all the intervals of a run. */
export interface Column {
  readonly event: string;
  readonly unit: string;
  /** NaN, or a gap, where it was not counted. */
  readonly values: number[];
  /** `counted` if it ever was. */
  status: StatCount["status"];
  /** Sums over the intervals. */
  running: number;
  runtime: number;
}

/** What one run printed for one CPU, core or thread, or for all of them together. */
export interface Series {
  readonly run: Run;
  readonly columns: Column[];
  /** The run's intervals in which it has rows, by their index. */
  readonly intervals: number[];
}

export interface Run {
  /** The end of each interval. Empty without `-I`, where the whole run is the one interval. */
  readonly times: number[];
  /** Each interval's length in seconds, or NaN. */
  readonly durations: number[];
  readonly target: string | undefined;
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
    this.last = rows.map(({ event, pmu, unit, status }) => {
      const key = `${pmu} ${event}`;
      const nth = seen.get(key) ?? 0;
      seen.set(key, nth + 1);
      const own = this.byEvent.get(event) ?? [];
      this.byEvent.set(event, own);
      const column = own[nth] ?? { event, unit, values: [], status, running: 0, runtime: 0 };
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
    let current: { number: number; run: Run; finders: Map<string, Columns> } | undefined;
    for (const table of output) {
      if (current?.number !== table.run) {
        const run = { times: [], durations: [], target: table.target, scopes: new Map() };
        current = { number: table.run, run, finders: new Map() };
        runs.push(run);
      }
      const { run, finders } = current;
      const finder = finders.get(table.scope) ?? new Columns({ run, columns: [], intervals: [] });
      finders.set(table.scope, finder);
      run.scopes.set(table.scope, finder.series);
      add(table, finder);
    }
  }
  return runs;
}

function add({ time, elapsed, rows }: StatTable, finder: Columns): void {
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
    if (row.status !== "counted" || earlier !== undefined) continue;
    column.status = "counted";
    column.running += row.running;
    column.runtime += row.runtime ?? 0;
    if (row.event.startsWith("duration_time") && row.value > 0)
      durations[durations.length - 1] = row.value / 1e9;
  }
}

/**
 * Runs of different commands complete each other, as those of a plan in several runs do. A command that has been seen
 * before begins a new measurement, unless it is only the summary of the intervals above it.
 */
export function intoMeasurements(runs: readonly Run[]): Run[][] {
  const measurements: Run[][] = [];
  let seen = new Set<string>();
  let previous = { planned: "", timed: false };
  for (const run of runs) {
    const [first] = run.scopes.values();
    const planned = first?.columns.map(({ event }) => event).join("\n") ?? "";
    const timed = run.times.length > 0;
    const summary = previous.timed && !timed && previous.planned === planned;
    previous = { planned, timed };
    if (summary) continue;
    if (seen.has(planned) || measurements.length === 0) {
      measurements.push([]);
      seen = new Set();
    }
    seen.add(planned);
    measurements.at(-1)?.push(run);
  }
  return measurements;
}
