import type { KernelVersion } from "@pmukit/perf-core";

/** What one release of perf does where releases differ. Code asks for a behaviour, and never for the version. */
export interface PerfProfile {
  readonly version: KernelVersion;

  // What it can parse.
  /** Its options beyond those that every release has, in the notation of command/options.ts. */
  readonly options: Readonly<Record<"stat" | "record" | "top", string>>;
  /** Whether `-x` with `-j` is an error. */
  readonly oneOutputFormat: boolean;
  readonly modifiers: string;
  /** The terms that every PMU takes, beyond those that every release has. */
  readonly terms: readonly string[];
  /** A group's name must be one plain word: with no dash or leading digit, and with no meaning of its own in an event. */
  readonly plainGroupNames: boolean;
  /** What it measures by itself, without opening an event. */
  readonly toolEvents: readonly string[];
  /** It opens a dummy event for each of those, which Linux may refuse like any other. */
  readonly opensToolEvents: boolean;
  /** It crashes on such an event inside a group. */
  readonly crashesOnGroupedTool: boolean;
  /**
   * Generic, cache and software names are entries of a list, as the vendor's are. So they work in any case, keep
   * their modifiers in a row's name, and may stand inside their PMU's slashes. Where sysfs has the same name, its
   * encoding is used.
   */
  readonly builtinsAreListed: boolean;
  /** A generic or cache name may stand inside `cpu/…/`, even with no PMU. If not, only inside a hybrid's PMUs. */
  readonly builtinsOnCore: boolean;
  /** An event leaves guests out unless its modifiers say otherwise. */
  readonly excludesGuests: boolean;
  /** A group's modifiers replace its members' `P`, `S` and `W`, and `W` may follow a lone event. */
  readonly groupModifiersReplace: boolean;
  /**
   * On a hybrid machine the biggest core's PMU comes first, a raw event goes to every core PMU, a cache event only to
   * those that have it, and the rows of `-d` name their PMU.
   */
  readonly earlyHybrid: boolean;
  /**
   * How the groups of one `-e` are put right.
   * - `slots-lead`: slots moves to the front of its group, and nothing else changes.
   * - `by-name`: groups are split by PMU, and events whose names speak of top-down are brought together.
   * - `by-encoding`: the same for those whose encodings do, across groups too, and a missing slots is added.
   */
  readonly regrouping: "slots-lead" | "by-name" | "by-encoding";

  // What it chooses.
  /** Where the events of a bare `perf stat` and of `-d` come from: a fixed list, or the `Default` metric groups. */
  readonly defaults: "events" | "metrics";
  /** The same for the top-down part of the defaults, and for `--topdown`, `-T` and `--smi-cost`. */
  readonly analyses: "events" | "metrics";
  /** A `-M` that it cannot make sense of only gets a message, and it counts whatever else it has, or the defaults. */
  readonly ignoresBadMetrics: boolean;
  /** With `-x`, or with both `-j` and `--metric-only`, it leaves out the events that only thresholds need. */
  readonly skipsUnseenThresholds: boolean;
  /** What `perf record` samples unless told: `cycles` with this name, or with none its core PMU's own. */
  readonly recordsAs: "cycles" | "cycles:P" | undefined;

  // What it does when Linux says no.
  /** It goes on without an event, whatever the error, and gives up only if none is left. */
  readonly skipsRefused: boolean;
  /** After EOPNOTSUPP it tries again for the host alone, and adds `H` to the name. */
  readonly retriesOnHost: boolean;
  /** Without a PMU, a task's cycles fall back to `task-clock`. If not, to `cpu-clock`. */
  readonly fallsBackToTaskClock: boolean;
  /** A member whose CPUs differ from its leader's breaks up the whole group, and not only leaves it. */
  readonly cpuMismatchBreaksGroup: boolean;

  // What it prints.
  /** It works out ratios such as "insn per cycle" from whatever events it has. If not, only metrics are printed. */
  readonly builtInRatios: boolean;
  /** It names a hybrid event as it could be typed, `cpu_core/cycles/u`. If not, `cpu_core/cycles:u/`. */
  readonly printsTypableNames: boolean;
  /** A metric is printed beside the event of its that the fewest other metrics read. If not, beside its first. */
  readonly printsBesideRarest: boolean;
}
