import { InputError } from "@pmukit/perf-core";

/** One count that `perf stat` printed. */
export interface StatCount {
  /** As printed, without the `[pmu]` that `-A` adds. */
  readonly event: string;
  /** The `u` or `k` that a command above the output gives it, and that perf leaves out of its name. */
  readonly unprinted?: string;
  /** The event that such a command gives this name with `name=`, with all its modifiers. */
  readonly written?: string;
  /** Such a command has `--no-scale`. */
  readonly unscaled?: boolean;
  /** The PMU in that `[pmu]`, or empty. */
  readonly pmu: string;
  /** `not modelled` is pmukit's own. */
  readonly status: "counted" | "not counted" | "not supported" | "not modelled";
  /** As printed, so scaled up for the time that it was not running, unless {@link unscaled}. NaN unless it was counted. */
  readonly value: number;
  /** Such as `msec`. Empty for a plain count. */
  readonly unit: string;
  /** The percentage of its time that it was on a counter; 0 unless it was counted. */
  readonly running: number;
  /** That time in nanoseconds, which the text form leaves out. */
  readonly runtime: number | undefined;
  /** Whether pmukit printed it, and marked it as an estimate. */
  readonly estimated: boolean;
  /** Where it stands in the input, from 1. */
  readonly line: number;
}

/** The value of a metric, as perf itself worked it out and printed it. */
export interface StatFigure {
  /** Such as `tma_retiring`, or with `--metric-only` also `insn per cycle`. */
  readonly name: string;
  /** The PMU that its heading names on a hybrid CPU, or empty. */
  readonly pmu: string;
  /** In {@link unit}. NaN where perf printed `nan`. */
  readonly value: number;
  readonly unit: string;
  /** The percentage of the time that its events were counted, where perf prints that and no rows for them. */
  readonly running: number | undefined;
  /** Whether pmukit printed it, and marked it as made from an estimate. */
  readonly estimated: boolean;
}

/** Which table something is printed for. */
export interface Place {
  /** With `-I`, the end of the interval in seconds. */
  time: number | undefined;
  scope: string;
}

/** What one of the three forms makes of a line, before it is checked. */
export interface Fields extends Place {
  /** A number as {@link parseCount} reads it, or one of perf's words in angle brackets. */
  value: number | string;
  unit: string;
  event: string;
  running: number;
  runtime: number | undefined;
  estimated: boolean;
}

export function fault(line: number, problem: string, text: string): InputError {
  const excerpt = text.length > 100 ? `${text.slice(0, 100)}…` : text;
  return new InputError(`line ${line}: ${problem}: ${JSON.stringify(excerpt)}`);
}

/** A CPU's column is followed by the count. Those of cores, caches, sockets and nodes have a number of CPUs first. */
export const AGGREGATE = /^[SN]\d+(?:-[A-Z]+\d+)*$/;

export const isCpuScope = (word: string): boolean => /^CPU\d+$/.test(word) || AGGREGATE.test(word);

/** An interval's end. */
export const TIME = /^\d+[.,]\d{9}$/;

/** A number with a decimal point or comma and no grouping. */
export const parseDecimal = (text: string): number =>
  Number(text.includes(",") ? text.replace(",", ".") : text);

const GROUPED = /^([1-9]\d{0,2}([,.'’\s])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d\d|\d{6}))?$/;
const PLAIN = /^\d+(?:[.,](?:\d\d?|\d{6}))?$/;

/**
 * A count in any locale's notation, or NaN. perf prints no decimals, two or (long ago) six, and every locale's last
 * group has three digits, so `1.234` is over a thousand and `1,23` is under two.
 */
export function parseCount(text: string): number {
  if (PLAIN.test(text)) return parseDecimal(text);
  const [, whole, , decimals = ""] = GROUPED.exec(text) ?? [];
  return whole ? Number(`${whole.replace(/\D/g, "")}.${decimals}`) : Number.NaN;
}

const ABSENT = ["not counted", "not supported", "not modelled"] as const;

export function rowOf(fields: Fields, line: number, text: string): StatCount {
  const { value, unit, running, runtime, estimated } = fields;
  const bracket = fields.event.endsWith("]") ? fields.event.lastIndexOf(" [") : -1;
  const event = bracket < 0 ? fields.event : fields.event.slice(0, bracket);
  const pmu = bracket < 0 ? "" : fields.event.slice(bracket + 2, -1);
  const word = typeof value === "string" ? value.toLowerCase().replace(/\s+/g, " ") : "";
  const status = word[0] === "<" ? ABSENT.find((absent) => word === `<${absent}>`) : undefined;
  // CSV says 100.00 for an event that was never enabled.
  if (status) return { event, pmu, status, value: Number.NaN, unit, running: 0, runtime, estimated, line };
  const count = typeof value === "string" ? parseCount(value) : value;
  if (!Number.isFinite(count)) {
    const rounded = /\de[-+]?\d+$/.test(word)
      ? "; a spreadsheet has rounded it, so use the file that perf wrote"
      : "";
    throw fault(
      line,
      `${JSON.stringify(word.slice(0, 40))} is not a count as perf prints one${rounded}`,
      text,
    );
  }
  return { event, pmu, status: "counted", value: count, unit, running, runtime, estimated, line };
}
