import { findSeparator, isBrokenCsvRow, parseCsvRow, splitFields } from "./csv.ts";
import { csvFigure, GROUP_HEADING, leadingPlace, type PlacedFigures, textFigure } from "./figures.ts";
import { JsonReader } from "./json.ts";
import { MetricOnlyTable } from "./metric-only.ts";
import { withoutRemark } from "./remarks.ts";
import { type Fields, fault, type Place, parseDecimal, rowOf, type StatFigure } from "./row.ts";
import { readShownCommand } from "./shown-command.ts";
import { type Footer, Tables } from "./tables.ts";
import { parseTextRow, trailingShare } from "./text.ts";

/** The longest line that is taken for a row of text or CSV. */
const LONGEST_STAT_LINE = 2000;
/** The most of a command over several lines that is gathered. */
const LONGEST_COMMAND = 100_000;
const HEADING = "Performance counter stats for";
const FOOTER = /^(\S+)(?:\s+\+-\s+\S+)?\s+seconds\s+(time\s+elapsed|user|sys)/;
const COMMAND = /(?:^|[\s$#/])perf(?:_[\d.]+)? stat (?!\.\.\.|\[<)/;
const PROMPT = /^(?:\S*\$|\S+#) [\w./~]/;
/** A word in angle brackets, a share, a time or a comment with a figure. */
const PERFS_MARKS = /<not |%\)$|\d msec |\s#\s+~?\d/;
const EVENT_LIKE =
  /cycles|instructions|branch|cache|clock|faults|switches|migrations|slots|topdown|TLB|LLC|[._/:]\w|^r[\da-f]+$/i;
/** perf's lines, after something that the program printed without ending its own line. */
const GLUED = /\s\d+[.,]\d{9}[\s,;|]|\{"(?:interval|counter-value|cpu)" : |(?<=^\D*[.…!?])[\d<]/;

/** The metrics under one heading of a bare `perf stat`. */
interface MetricGroup {
  readonly pmu: string;
  readonly running: number;
  figures: number;
}

/** Takes the output a line at a time, and tells perf's lines from the others. */
export class Reader {
  readonly tables = new Tables();
  private line = 0;
  private text = "";
  /** The line before, with its indent, if it was nothing that is known. */
  private unknown: string | undefined;
  /** A command so far, if its last line ended in a backslash. */
  private unfinished: string | undefined;
  private footer: Footer | undefined;
  private group: MetricGroup | undefined;
  private metricOnly: MetricOnlyTable | undefined;
  /** Whether any text row of the run in hand is plainly perf's, and not a program's table. */
  private laidOut = false;
  /** A fault in a line that may yet prove to be the measured program's own output. */
  private doubt: unknown;
  private readonly json = new JsonReader({
    row: (fields) => this.add(fields, "json"),
    group: (running) => {
      this.group = { pmu: GROUP_HEADING.exec(this.text)?.[1] ?? "", running, figures: 0 };
    },
    figures: (found) => this.addFigures(found, "json"),
  });

  /** With `wary`, text such as `3 files` is never taken for a run. */
  constructor(private readonly wary: boolean) {}

  read(printed: string): void {
    // A web page's copy has no-break spaces.
    const raw = printed.includes("\u00a0") ? printed.replaceAll("\u00a0", " ") : printed;
    const wrapped = this.text.endsWith("#");
    const text = raw.trim();
    this.line++;
    const { unfinished } = this;
    this.unfinished = undefined;
    if (!text) return;
    this.text = text;
    if (unfinished && this.command(`${unfinished}\n${raw}`)) return;
    if (this.times(text)) return;
    if (this.known(raw, text, wrapped)) this.unknown = undefined;
    else {
      this.unknown = text.length > LONGEST_STAT_LINE ? undefined : raw;
      this.check(text);
    }
  }

  end(): void {
    this.json.close(this.text, this.line);
    this.endRun();
  }

  private known(raw: string, text: string, wrapped: boolean): boolean {
    if (/^(?:[[,]?\s*\{|\}|"[^"]+"\s*:\s)/.test(text)) this.json.read(text, this.line);
    else if (text.length > LONGEST_STAT_LINE) return false;
    else if (text.startsWith("# started on")) this.endRun();
    else if (text.includes(HEADING)) this.heading(text.slice(text.indexOf(HEADING)));
    else {
      const own = withoutRemark(text);
      if (wrapped) return this.figures(`# ${own}`) || this.share(own);
      return (
        this.metricsOnly(own === text ? raw : withoutRemark(raw.trimEnd())) ||
        this.row(own) ||
        this.figures(own) ||
        this.share(own) ||
        this.command(text) ||
        this.glued(text)
      );
    }
    return true;
  }

  private heading(text: string): void {
    // What looked like rows above the heading may have been printed by the program.
    if (this.couldBeProgram() && !this.laidOut) this.tables.discard();
    this.doubt = undefined;
    this.endRun();
    this.tables.target = /'(.*)'/.exec(text)?.[1] ?? "";
  }

  /** Takes a line of the footer. The first other line after it ends the run. */
  private times(text: string): boolean {
    const [, figure = "", kind] = (text.includes("seconds") && FOOTER.exec(text)) || [];
    const seconds = parseDecimal(figure);
    const { footer } = this;
    if (kind === "user" || kind === "sys")
      this.footer &&= { ...footer, cpuSeconds: (footer?.cpuSeconds ?? 0) + seconds };
    else if (kind)
      this.footer = { elapsed: seconds > 0 ? seconds : undefined, traced: text.includes("(est.)") };
    else if (footer) {
      this.footer = { ...footer, traced: footer.traced || text.startsWith("# Traced") };
      this.endRun();
    }
    return kind !== undefined;
  }

  /** A command begins another run, and says which program it is of. */
  private command(text: string): boolean {
    const isPerf = COMMAND.test(text);
    if (!isPerf && !PROMPT.test(text)) return false;
    this.endRun();
    if (isPerf && text.length < LONGEST_COMMAND && /\\\s*$/.test(text)) this.unfinished = text;
    this.tables.command = isPerf && !this.unfinished ? readShownCommand(text) : undefined;
    return true;
  }

  private couldBeProgram(): boolean {
    const { form, target, time } = this.tables;
    return form === "text" && target === undefined && time === undefined;
  }

  private endRun(): void {
    const { doubt } = this;
    if (this.wary && this.couldBeProgram() && !this.laidOut) this.tables.discard();
    this.tables.endRun(this.footer);
    this.footer = this.group = this.metricOnly = this.doubt = undefined;
    this.laidOut = false;
    if (doubt && !this.wary) throw doubt;
  }

  private get separator(): string | undefined {
    return this.tables.form.length === 1 ? this.tables.form : undefined;
  }

  private row(text: string): boolean {
    if (text[0] === "#") return false;
    const { tables } = this;
    let form = this.separator;
    let fields = form ? parseCsvRow(text, form) : undefined;
    if (!fields) [form, fields] = ["text", parseTextRow(text)];
    if (!fields) {
      form = findSeparator(text);
      fields = form ? parseCsvRow(text, form) : undefined;
    }
    if (!form || !fields || GROUP_HEADING.test(fields.event)) return false;
    const plain = form === "text" && fields.time === undefined;
    const laidOut =
      plain && (PERFS_MARKS.test(text) || (/\d\s{2,}\S/.test(text) && EVENT_LIKE.test(fields.event)));
    // Among CSV, JSON or intervals, a line such as "3 files" is the program's.
    if (plain && !laidOut && tables.begun && (tables.form !== "text" || tables.time !== undefined))
      return false;
    try {
      this.add(fields, form);
    } catch (error) {
      if (!plain || tables.target !== undefined) throw error;
      this.doubt ??= error;
      return true;
    }
    this.laidOut ||= laidOut;
    const figure = form === "text" ? textFigure(text) : csvFigure(text, form);
    if (figure) this.addFigure(fields, form, figure);
    return true;
  }

  /** A line with no count: a further metric of the row above, or one of a group's. */
  private figures(text: string): boolean {
    const separator = this.separator ?? /([,;|\t])\1\1/.exec(text)?.[1];
    const form = separator && text.includes(separator.repeat(2)) ? separator : "text";
    const figure = form === "text" ? textFigure(text) : csvFigure(text, form);
    const heading = GROUP_HEADING.exec(text);
    if (!figure && !(heading && form !== "text")) return false;
    const words = form === "text" ? text.split(/\s+/) : splitFields(text, form);
    // A damaged row is no figure.
    if (form === "text" && !heading && /[a-z]{3}.*\s#/.test(text) && !/-\d+\s+#/.test(text)) return false;
    if (heading) {
      const share = form === "text" ? undefined : words.find((word) => /^\d+\.\d\d$/.test(word));
      this.group = { pmu: heading[1] ?? "", running: Number(share ?? 100), figures: 0 };
    }
    this.laidOut = true;
    this.addFigures({ ...leadingPlace(words), figures: figure ? [figure] : [] }, form);
    this.share(text);
    return true;
  }

  private share(text: string): boolean {
    const share = trailingShare(text);
    if (share !== undefined) this.tables.setShare(share, this.group?.figures ?? 0);
    return share !== undefined && !/^(?:\d\S*|<not \w+>)\s{2,}[a-z]/i.test(text);
  }

  private metricsOnly(raw: string): boolean {
    const { tables, unknown } = this;
    const fresh = unknown && MetricOnlyTable.under(unknown, tables.target !== undefined && !tables.begun);
    const first = fresh ? fresh.read(raw, this.line) : undefined;
    const found = first ?? this.metricOnly?.read(raw, this.line);
    if (!found) return false;
    // With -I, perf repeats the header now and then.
    if (first && found.time === undefined && tables.begun) this.endRun();
    if (first && fresh) this.metricOnly = fresh;
    for (const figure of found.figures) tables.addFigure(found, "metric-only", figure);
    return true;
  }

  private glued(text: string): boolean {
    const at = text.search(GLUED);
    if (at <= 0) return false;
    const rest = text.slice(at).trim();
    if (rest[0] === "{") {
      this.json.read(rest, this.line);
      return true;
    }
    // Only an interval's time or CSV's fields show where perf's part begins. A damaged row has a time before that.
    const isClear = /^\d+[.,]\d{9}/.test(rest) || findSeparator(rest) !== undefined;
    return isClear && !/\b\d+[.,]\d{9}\s/.test(text.slice(0, at + 1)) && this.row(rest);
  }

  /** Throws if a line that could not be read is perf's, since a count would be lost. */
  private check(text: string): void {
    const { target, time } = this.tables;
    const fail = (problem: string): never => {
      throw fault(this.line, problem, text);
    };
    if (text[0] === "#") return;
    if (text.length > LONGEST_STAT_LINE) {
      if (target !== undefined) fail(`it is longer than ${LONGEST_STAT_LINE} characters`);
    } else if (isBrokenCsvRow(text, this.separator))
      fail("this row's fields are not as perf prints them, so it may be changed or cut short");
    else if (target !== undefined && /^[\d.,'’\s]+$/.test(text)) fail("a count has no event after it");
    else {
      const rest = text.replace(/^\d+[.,]\d{9}\s+/, "");
      const isPerfs = target !== undefined || (time !== undefined && rest !== text);
      if (isPerfs && /^(?:[^#]*\s)?(?:\d\S*|<not \w+>)\s{2,}[a-z]/i.test(rest))
        fail("this is not a row as perf prints one");
    }
  }

  private add(fields: Fields, form: string): void {
    this.tables.addRow(fields, form, rowOf(fields, this.line, this.text), this.unknown !== undefined);
    this.group = this.metricOnly = undefined;
  }

  /** A line that goes on from the one above may leave out the time and the CPU. */
  private addFigures({ time, scope, figures }: PlacedFigures, form: string): void {
    const place = { time: time ?? this.tables.time, scope: scope || this.tables.scope };
    for (const figure of figures) this.addFigure(place, form, figure);
  }

  private addFigure(place: Place, form: string, figure: StatFigure): void {
    const { group } = this;
    if (group) group.figures++;
    this.tables.addFigure(
      place,
      form,
      group ? { ...figure, pmu: group.pmu, running: group.running } : figure,
    );
  }
}
