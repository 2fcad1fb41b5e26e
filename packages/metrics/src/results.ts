import type { Metric } from "@pmukit/perf-core";
import type { StatCount } from "@pmukit/perf-tool";

/** An input without which a metric has no value. */
export interface Lack {
  readonly input: string;
  /**
   * `missing`: perf printed no row for it. `unknown`: it is one of the constants, and was not given. `ambiguous`: rows
   * of its name contradict each other.
   */
  readonly why:
    | Exclude<StatCount["status"], "counted">
    | "missing"
    | "not a plain count"
    | "unknown"
    | "ambiguous";
}

/** What a metric came to. */
export interface MetricValue {
  /** One that perf printed and the model does not have has no formula. */
  readonly metric: Metric;
  /** Its depth in the top-down tree, from 1, if it is in the tree. */
  readonly level: number | undefined;
  /** False for a node that is there only to complete the tree around others. */
  readonly asked: boolean;
  /** In {@link unit}, over the whole run. Nothing if an input {@link lacks}, or if the formula divides by zero. */
  readonly value: number | undefined;
  readonly unit: string;
  /** `perf` if the value is the one that perf printed, carried through because the counts to work it out are not there. */
  readonly from: "counts" | "perf";
  /** Whether any of its inputs is one of pmukit's estimates. */
  readonly estimated: boolean;
  /** Whether it is over its threshold. Nothing if it has none, or if that depends on a metric with no value. */
  readonly over: boolean | undefined;
  readonly lacks: readonly Lack[];
  /** The percentage of the time for which its least counted input ran. */
  readonly running: number | undefined;
  /** Whether its events were counted over the same time. */
  readonly together: boolean;
  /** `user`, `kernel`, `hypervisor` or `guest` if its counts are of only that. */
  readonly only: string | undefined;
  /** Those of {@link Measurement.runs} that its inputs are from. */
  readonly runs: readonly number[];
  /** What it came to in each other run of the measurement that has all its inputs. */
  readonly others: readonly { readonly run: number; readonly value: number }[];
  /** Its value in each of {@link Measurement.times}, or NaN. */
  readonly intervals: Float64Array;
}

/** The metrics of one CPU, core or thread, or of everything, in one run or in runs that complete each other. */
export interface Measurement {
  /** From 0. It goes up with each run that does not complete those before it. */
  readonly repeat: number;
  /** Its runs, numbered from 0 through all the outputs. */
  readonly runs: readonly number[];
  /** What was measured, if the output says. */
  readonly program: string | undefined;
  readonly scope: string;
  readonly coreWide: boolean;
  /** The end of each interval in seconds. Empty without `-I`. */
  readonly times: readonly number[];
  /** Top-down metrics first, in the order of their tree. */
  readonly values: readonly MetricValue[];
  /** The events that perf printed and that none of the values uses. */
  readonly unused: readonly string[];
}
