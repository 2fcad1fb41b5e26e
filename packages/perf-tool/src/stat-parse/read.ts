import { InputError } from "@pmukit/perf-core";
import { findSeparator, isBrokenCsvRow, parseCsvRow } from "./csv.ts";
import { JsonRows } from "./json.ts";
import { type Fields, fault, parseDecimal, rowOf, type StatCount } from "./row.ts";
import { isHeading, parseTextRow, trailingShare } from "./text.ts";

/** The counts of one run of `perf stat`, or of one of its intervals, for one CPU, core, thread or cgroup. */
export interface StatTable {
  /** Which run of perf printed it, from 0. What `--summary` adds to intervals is a run of its own. */
  readonly run: number;
  /** With `-I`, the end of the interval in seconds. */
  readonly time: number | undefined;
  /** Such as `CPU3` or `S0-D0-C1`. Empty when perf added everything up. */
  readonly scope: string;
  /** What the text form's heading says was measured, such as `./app` or `system wide`. */
  readonly target: string | undefined;
  /** The text form's "seconds time elapsed". */
  readonly elapsed: number | undefined;
  /** In perf's order. */
  readonly rows: readonly StatCount[];
}

/** The longest line that is taken for a row of text or CSV. */
const LONGEST_STAT_LINE = 2000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: perf colours its metrics on a terminal.
const COLOUR = /\u001b\[[\d;]*m/g;

class Reader {
  /** Tables that are complete, for the caller to take. */
  readonly ready: StatTable[] = [];
  found = false;
  private scopes = new Map<string, StatCount[]>();
  /** The rows that a share on a line of its own belongs at the end of. */
  private last: StatCount[] | undefined;
  private run = 0;
  private runHasRows = false;
  private time: number | undefined;
  private target: string | undefined;
  private form = "";
  private line = 0;
  private text = "";
  private readonly json = new JsonRows((fields) => this.add(fields, "json"));
  /** A fault in a line that may yet prove to be the measured program's own output. */
  private doubt: unknown;

  read(raw: string): void {
    const wrapped = this.text.endsWith("#");
    let text = (raw.includes("\u001b") ? raw.replace(COLOUR, "") : raw).trim();
    if (text[0] === ">") text = text.replace(/^[>\s]+/, "");
    this.line++;
    if (!text) return;
    this.text = text;
    if (/^(?:[[,]?\s*\{|\}|"[\w-]+"\s*:)/.test(text)) this.json.read(text, this.line);
    else if (text.startsWith("# started on")) this.endRun();
    else if (text.startsWith("Performance counter stats for")) this.heading(text);
    else if (text.length > LONGEST_STAT_LINE)
      this.unread(`it is longer than ${LONGEST_STAT_LINE} characters`);
    else if (text.includes("seconds") && /\sseconds\s+(?:time\s+elapsed|user|sys)/.test(text))
      this.footer(text);
    else if (text[0] === "#" || wrapped || !this.row(text)) this.other(text);
  }

  end(): void {
    this.json.close(this.text, this.line);
    this.endRun();
  }

  private heading(text: string): void {
    // What looked like rows above the heading was printed by the program.
    if (this.form === "text" && this.target === undefined && this.time === undefined) {
      this.scopes.clear();
      this.runHasRows = false;
    }
    this.doubt = undefined;
    this.endRun();
    this.target = /'(.*)'/.exec(text.slice(0, LONGEST_STAT_LINE))?.[1] ?? "";
  }

  private footer(text: string): void {
    const elapsed = parseDecimal(text.split(/\s/, 1)[0] ?? "");
    if (text.includes("elapsed")) this.endRun(elapsed > 0 ? elapsed : undefined);
  }

  private get separator(): string | undefined {
    return this.form.length === 1 ? this.form : undefined;
  }

  private row(text: string): boolean {
    let form = this.separator;
    let fields = form ? parseCsvRow(text, form) : undefined;
    if (!fields) [form, fields] = ["text", parseTextRow(text)];
    if (!fields) {
      form = findSeparator(text);
      fields = form ? parseCsvRow(text, form) : undefined;
    }
    if (!form || !fields) return false;
    // Among CSV, JSON or intervals, a line such as "3 files" is the program's.
    const stray = form === "text" && fields.time === undefined && this.runHasRows;
    if (stray && this.form !== "text") return true;
    try {
      this.add(fields, form);
    } catch (error) {
      if (form !== "text" || this.target !== undefined || fields.time !== undefined) throw error;
      this.doubt ??= error;
    }
    return true;
  }

  private other(text: string): void {
    const share = trailingShare(text);
    const row = this.last?.at(-1);
    if (isHeading(text)) this.last = undefined;
    else if (share !== undefined && row?.running === 100)
      this.last?.splice(-1, 1, { ...row, running: share });
    else if (text[0] !== "#" && isBrokenCsvRow(text, this.separator))
      throw fault(
        this.line,
        "this row's fields are not as perf prints them, so it may be changed or cut short",
        text,
      );
    else if (share === undefined && /^[\d.,'’\s]+$/.test(text)) this.unread("a count has no event after it");
    else if (/^(?:\d\S*|<not \w+>)\s{2,}[a-z]/i.test(text) && !/^\d+\.\d{9}\s/.test(text))
      this.unread("this is not a row as perf prints one");
  }

  /** Under perf's heading every line is perf's, so one that cannot be read is a count lost. */
  private unread(problem: string): void {
    if (this.target !== undefined) throw fault(this.line, problem, this.text);
  }

  private add(fields: Fields, form: string): void {
    const row = rowOf(fields, this.line, this.text);
    const { time, scope } = fields;
    if (this.runHasRows && (form !== this.form || time !== this.time)) {
      if (form === this.form && time !== undefined && time > (this.time ?? time)) this.flush();
      else this.endRun();
    }
    this.form = form;
    this.time = time;
    this.runHasRows = true;
    this.last = this.scopes.get(scope);
    if (this.last) this.last.push(row);
    else {
      this.last = [row];
      this.scopes.set(scope, this.last);
    }
  }

  private flush(elapsed?: number): void {
    const { run, time, target } = this;
    for (const [scope, rows] of this.scopes) this.ready.push({ run, time, scope, target, elapsed, rows });
    this.found ||= this.scopes.size > 0;
    this.scopes = new Map();
    this.last = undefined;
  }

  private endRun(elapsed?: number): void {
    if (this.doubt) throw this.doubt;
    this.flush(elapsed);
    if (this.runHasRows) this.run++;
    this.runHasRows = false;
    this.target = undefined;
    this.time = undefined;
  }
}

/**
 * Reads what `perf stat` printed as text, with `-x` or with `-j`, in any locale: one run or several, with or without
 * intervals. Tables come one at a time, so a long recording is never held twice. Lines that are not perf's are
 * passed over; a count that cannot be read throws an `InputError` that names its line.
 */
export function* readStat(text: string): Generator<StatTable, void, undefined> {
  const reader = new Reader();
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(lineEnd, start);
    const end = found < 0 ? text.length : found;
    reader.read(text.slice(start, end));
    if (reader.ready.length > 0) yield* reader.ready.splice(0);
    start = end + 1;
  }
  reader.end();
  yield* reader.ready;
  if (!reader.found)
    throw new InputError(
      "found no counts of perf stat. It prints them on standard error, so save them with -o FILE or 2> FILE, and without --metric-only.",
    );
}
