import { csvLines, ESTIMATE, jsonLines, noiseText, textLines } from "./lines.ts";
import type { MetricColumn } from "./metric-column.ts";
import { builtInRatios } from "./ratios.ts";
import { type Measurement, rowsOf, statistics } from "./rows.ts";

export interface PrintOptions {
  /** `-x`: CSV, with this between the fields. */
  readonly separator?: string | undefined;
  /** `-j`: one JSON object a line. */
  readonly json?: boolean;
  /** Commas in the text layout's counts, which perf has outside the C locale. */
  readonly thousands?: boolean;
  /** False for `--no-scale`. */
  readonly scale?: boolean;
  /** `--table`: each repeated run's time. */
  readonly table?: boolean;
  /** False for `--no-csv-summary`. */
  readonly csvSummary?: boolean;
  /** False for a perf that has no ratios of its own, and gets them all from metrics. */
  readonly ratios?: boolean;
  /** What `metricColumn` made for `-M`. */
  readonly metrics?: MetricColumn;
}

const INTERVALS_PER_HEADING = 25;
const seconds = (nanoseconds: number, decimals = 9): string => (nanoseconds / 1e9).toFixed(decimals);

/** Lays counts out as `perf stat` 6.12 does. Each method gives whole lines. */
export class StatPrinter {
  /** Whether the layout is the one for people, after which there is room for notes. */
  readonly isText: boolean;
  private intervals = 0;

  constructor(private readonly options: PrintOptions = {}) {
    this.isText = options.separator === undefined && !options.json;
  }

  /** One interval of `-I`, which ended at `end` nanoseconds. */
  interval(measurement: Measurement, end: number): string[] {
    const due = this.intervals++ % INTERVALS_PER_HEADING === 0 && this.isText;
    const heading = due ? ["#           time             counts unit events"] : [];
    return heading.concat(this.lines([measurement], seconds(end)));
  }

  /** The totals of one run, or the means of several. */
  totals(runs: readonly Measurement[], command: string): string[] {
    const { json, csvSummary = true } = this.options;
    const labelled = this.intervals > 0 && !this.isText && !json && csvSummary;
    const lines = this.lines(runs, labelled ? "summary" : "");
    if (!this.isText) return lines;
    const title = ` Performance counter stats for '${command}'${runs.length > 1 ? ` (${runs.length} runs)` : ""}:`;
    return [
      ...(this.intervals > 0 ? [] : ["", title, ""]),
      ...lines,
      ...(lines.length > 0 ? [""] : []),
      ...this.times(
        runs.map(({ elapsed }) => elapsed),
        runs[0]?.simulated ? `  # ${ESTIMATE}` : "",
      ),
      "",
    ];
  }

  private lines(runs: readonly Measurement[], time: string): string[] {
    const { separator = "", json, thousands = false, scale = true, metrics } = this.options;
    const rows = rowsOf(runs, scale);
    const ratios =
      this.options.ratios === false
        ? []
        : builtInRatios(rows, {
            value: statistics(runs.map(({ elapsed }) => elapsed)).mean,
            estimated: runs[0]?.simulated ?? false,
          });
    const named = metrics?.(rows) ?? [];
    const unitWidth = rows.reduce(
      (width, { selector }) => Math.max(width, selector.unit.length),
      "unit".length,
    );
    const style = { time, repeated: runs.length > 1, separator, thousands, unitWidth };
    const format = this.isText ? textLines : json ? jsonLines : csvLines;
    return rows.flatMap((row, i) => {
      if (!row.hidden) return format(row, [ratios[i] ?? [], named[i] ?? []].flat(), style);
      // Its metrics follow the line that it would have had.
      return named[i] ? format(row, [undefined, ...named[i]], style).slice(1) : [];
    });
  }

  private times(elapsed: readonly number[], mark: string): string[] {
    const { mean, error } = statistics(elapsed);
    // perf shows two digits more than the error's first.
    const decimals = error > 0 ? Math.min(9, Math.max(0, Math.ceil(-Math.log10(error / 1e9))) + 2) : 9;
    const column = (time: number): string => seconds(time, decimals).padStart(18);
    if (elapsed.length === 1) return [`${column(mean)} seconds time elapsed${mark}`];
    const noise = noiseText((100 * error) / mean);
    const result = `${column(mean)} +- ${seconds(error, decimals)} seconds time elapsed${noise}${mark}`;
    if (!this.options.table) return [result];
    const indent = " ".repeat(column(mean).search(/\S/));
    const table = elapsed.map((time) => {
      const bar = "#".repeat(1 + Math.trunc(Math.abs((20 * (time - mean)) / time)));
      return `${column(time)} (${time < mean ? "" : "+"}${seconds(time - mean, decimals)}) ${bar}`;
    });
    return [`${indent}# Table of individual measurements:`, ...table, "", `${indent}# Final result:`, result];
  }
}
