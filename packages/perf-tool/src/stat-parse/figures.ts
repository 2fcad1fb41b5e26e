import { isCpuScope, type Place, parseDecimal, type StatFigure, TIME } from "./row.ts";

/** The figures of one line. */
export interface PlacedFigures extends Place {
  readonly figures: readonly StatFigure[];
}

/** `[unit] name`, which is how perf labels a metric of the vendor's lists. */
const LABEL = /^(?:(\S+)\s+)?([a-z][\w.-]*)$/i;

/** Whether the label is of a listed metric, and not of a ratio that perf puts beside a row, as `insn per cycle` is. */
export const isMetricLabel = (label: string): boolean => /_|^%/.test(label) && LABEL.test(label);

export function figureOf(label: string, printed: string, estimated: boolean): StatFigure {
  const [, unit = "", name = label] = (isMetricLabel(label) && LABEL.exec(label)) || [];
  const percent = printed.endsWith("%");
  const value = parseDecimal((percent ? printed.slice(0, -1) : printed) || "nan");
  return { name, pmu: "", value, unit: percent ? "%" : unit, running: undefined, estimated };
}

const COMMENT = /#\s*(~?)(-?\d+(?:[.,]\d+)?|-?nan)\s+([^#([]+)[^#]*$/;

/** A listed metric's unit and name, with a remark after them. */
const REMARKED = /^((?:[^\s_]+\s+)?[a-z][\w.-]*_[\w.-]*)\s/i;

/** The figure in a text line's comment. */
export function textFigure(line: string): StatFigure | undefined {
  const [, mark, value = "", label = ""] = (line.includes("#") && COMMENT.exec(line)) || [];
  const estimated = mark === "~" || line.includes("(est.)");
  const own = isMetricLabel(label.trimEnd()) ? label.trimEnd() : REMARKED.exec(label)?.[1];
  return own ? figureOf(own, value, estimated) : undefined;
}

/** The figure in the last two fields of a CSV line. */
export function csvFigure(line: string, separator: string): StatFigure | undefined {
  const last = line.slice(line.lastIndexOf(separator) + 1);
  const label = last.replace(/ ?\((?:estimated|from estimates)\)$/, "");
  if (!isMetricLabel(label.trim())) return undefined;
  const value = line.split(separator).at(-2) ?? "";
  return figureOf(label.trim(), value.trim(), label !== last);
}

/** The time and CPU among the words or fields that begin a line. */
export function leadingPlace(words: readonly string[]): Place {
  const [first = "", second = ""] = words;
  const time = TIME.test(first) ? parseDecimal(first) : undefined;
  const scope = time === undefined ? first : second;
  return { time, scope: isCpuScope(scope) ? scope : "" };
}

/** A bare `perf stat` prints its metrics under a heading such as `TopdownL1 (cpu_core)`, with no rows of counts. */
export const GROUP_HEADING = /\b(?:Topdown|Pipeline)L\d\b(?: \((\w+)\))?/;
