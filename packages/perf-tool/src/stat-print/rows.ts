import { type Reading, scaledCount } from "@pmukit/perf-core";
import type { Selector } from "../events/selector.ts";

/** What one event came to, in one run or one interval. */
export interface Count {
  readonly selector: Pick<Selector, "attr" | "pmu" | "scale" | "unit">;
  readonly name: string;
  readonly status: "counted" | "not counted" | "not supported" | "not modelled";
  readonly reading: Reading;
  /** It comes from a model rather than from the executed instructions. */
  readonly estimated: boolean;
  /** It has no row, and only feeds metrics. */
  readonly hidden?: boolean;
}

/** One run or one interval. Repeated runs have the same events in the same order. */
export interface Measurement {
  readonly counts: readonly Count[];
  /** In nanoseconds. */
  readonly elapsed: number;
  /** That time is a model's, and so an estimate. */
  readonly simulated?: boolean;
}

/** A figure that perf works out from counts and prints after the `#`. */
export interface Derived {
  readonly value: number;
  readonly decimals: number;
  /** What takes the last of the number's eight columns, if anything does. */
  readonly suffix: "" | " " | "%";
  readonly unit: string;
  /** Something that it is worked out from is an estimate. */
  readonly estimated: boolean;
}

/** One line of output: a count, averaged over the runs. */
export interface Row extends Count {
  /** Before the event's own scale, so in nanoseconds for a clock; NaN unless it was counted. */
  readonly value: number;
  /** The standard error of that mean, as a percentage of it. */
  readonly noise: number;
}

/** The mean, and its standard error. */
export function statistics(values: readonly number[]): { mean: number; error: number } {
  const { length } = values;
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: length > 1 ? Math.sqrt(squares / (length - 1) / length) : 0 };
}

/** With `scale`, a count that ran for part of the time is scaled up to all of it. */
export function rowsOf(runs: readonly Measurement[], scale: boolean): Row[] {
  return (runs.at(-1)?.counts ?? []).map((last, index) => {
    const counted = runs.flatMap(({ counts }) => (counts[index]?.status === "counted" ? counts[index] : []));
    const { mean, error } = statistics(
      counted.map(({ reading }) => Number((scale ? scaledCount(reading) : undefined) ?? reading.count)),
    );
    const count = counted.at(-1) ?? last;
    const { enabled, running } = count.reading;
    const reading = { ...count.reading, enabled: Math.round(enabled), running: Math.round(running) };
    const estimated = counted.some((one) => one.estimated || one.reading.running < one.reading.enabled);
    return { ...count, reading, estimated, value: mean, noise: mean ? (100 * error) / mean : 0 };
  });
}
