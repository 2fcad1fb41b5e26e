import { type PrintedRow, runStarts } from "./repeats.ts";
import type { Place, StatCount, StatFigure } from "./row.ts";
import type { ShownCommand } from "./shown-command.ts";

/** The times under the text form's rows, in seconds. */
export interface Footer {
  readonly elapsed?: number | undefined;
  /** The program's user and system time together. */
  readonly cpuSeconds?: number | undefined;
  /** A mark or a note says that pmukit printed the run, so its times are estimates. */
  readonly traced?: boolean | undefined;
}

/** What one run of `perf stat`, or one of its intervals, printed for one CPU, core, thread or cgroup. */
export interface StatTable extends Footer {
  /** Which run of perf printed it, from 0. What `--summary` adds to intervals is a run of its own. */
  readonly run: number;
  /** With `-I`, the end of the interval in seconds. */
  readonly time: number | undefined;
  /** Such as `CPU3` or `S0-D0-C1`. Empty when perf added everything up. */
  readonly scope: string;
  /** What the text form's heading says was measured, such as `./app` or `system wide`. */
  readonly target: string | undefined;
  /** The program and its arguments, where the heading or a command above the output names them. */
  readonly program: string | undefined;
  /** In perf's order. */
  readonly rows: readonly StatCount[];
  /** The metrics that perf worked out itself. */
  readonly figures: readonly StatFigure[];
}

interface PrintedFigure {
  readonly scope: string;
  figure: StatFigure;
  /** How many rows stand above it. */
  readonly after: number;
}

/** Gathers rows and figures into tables, and tells where a run ends that nothing marks the end of. */
export class Tables {
  /** Those that are complete, for the caller to take. */
  readonly ready: StatTable[] = [];
  /** The heading's target, while its run lasts. */
  target: string | undefined;
  /** The last command that was shown. */
  command: ShownCommand | undefined;
  /** `text`, `json` or the separator of the CSV. */
  form = "";
  time: number | undefined;
  /** Whether the run in hand has anything yet. */
  begun = false;
  private run = 0;
  private rows: PrintedRow[] = [];
  private figures: PrintedFigure[] = [];

  /** The scope of the last row or figure. */
  get scope(): string {
    const figure = this.figures.at(-1);
    return (figure?.after === this.rows.length ? figure : this.rows.at(-1))?.scope ?? "";
  }

  addRow(place: Place, form: string, row: StatCount, titled: boolean): void {
    this.enter(place, form);
    this.rows.push({ scope: place.scope, row, titled });
  }

  addFigure(place: Place, form: string, figure: StatFigure): void {
    this.enter(place, form);
    this.figures.push({ scope: place.scope, figure, after: this.rows.length });
  }

  /** Gives a share that stood on a line of its own to the last row, or else to that many of the last figures. */
  setShare(running: number, figures: number): void {
    const last = this.rows.at(-1);
    if (figures > 0) for (const one of this.figures.slice(-figures)) one.figure = { ...one.figure, running };
    else if (last?.row.running === 100) this.rows.splice(-1, 1, { ...last, row: { ...last.row, running } });
  }

  /** Forgets the run in hand, which has proved to be the program's own output. */
  discard(): void {
    this.rows = [];
    this.figures = [];
    this.begun = false;
  }

  endRun(footer: Footer = {}): void {
    this.flush(footer);
    if (this.begun) this.run++;
    this.begun = false;
    this.target = undefined;
    this.time = undefined;
  }

  private enter({ time }: Place, form: string): void {
    if (this.begun && (form !== this.form || time !== this.time)) {
      if (form === this.form && time !== undefined && time > (this.time ?? time)) this.flush();
      else this.endRun();
    }
    this.form = form;
    this.time = time;
    this.begun = true;
  }

  private flush(footer: Footer = {}): void {
    const { rows, figures, time, target } = this;
    const program = target && !/^(?:system wide$|CPU\(s\))/.test(target) ? target : this.command?.program;
    const starts =
      target === undefined && time === undefined && !this.command?.repeatsNames ? runStarts(rows) : [];
    let [row, figure] = [0, 0];
    for (const end of [...starts, rows.length]) {
      const last = end === rows.length;
      const byScope = new Map<string, { rows: StatCount[]; figures: StatFigure[] }>();
      const tableOf = (scope: string): { rows: StatCount[]; figures: StatFigure[] } => {
        const known = byScope.get(scope);
        if (known) return known;
        const table = {
          run: this.run,
          time,
          scope,
          target,
          program,
          ...(last && footer),
          rows: [],
          figures: [],
        };
        byScope.set(scope, table);
        this.ready.push(table);
        return table;
      };
      for (; row < end; row++)
        tableOf((rows[row] as PrintedRow).scope).rows.push((rows[row] as PrintedRow).row);
      for (let one = figures[figure]; one && one.after <= end; one = figures[++figure])
        tableOf(one.scope).figures.push(one.figure);
      if (this.command) for (const table of byScope.values()) this.command.complete(table.rows);
      if (!last) this.run++;
    }
    this.rows = [];
    this.figures = [];
  }
}
