import type { Errno, Host, KernelVersion } from "@pmukit/perf-core";

/** `not modelled` is an event of a PMU that the model lacks, such as an uncore PMU or a tracepoint. */
export type Status = "counted" | "not counted" | "not supported" | "not modelled";

/** One event of the command. */
export interface Row {
  /** Unique among `rows` and `hidden` together. */
  readonly id: number;
  /** As perf prints it. */
  readonly event: string;
  readonly status: Status;
  /** The percentage of the time that it is on a counter, in the long run. */
  readonly running: number;
  /** For an event of a type of core that the program is not on, but may be: its share of the time spent there. */
  readonly elsewhere?: number;
  readonly pmu: string;
  /** With `-G` or `--for-each-cgroup`. The share is then of that cgroup's time. */
  readonly cgroup?: string;
  /** The id of its group's leader, if it is in a group as perf opens it. */
  readonly group: number | undefined;
  /** Every counter that it gets at some time, such as `gp2` and `fixed1`. */
  readonly counters: readonly string[];
  /** The metrics that perf works out from it. */
  readonly metrics: readonly string[];
}

/** An event that has something which another needs. */
export interface Holder {
  readonly event: string;
  readonly owner: "watchdog" | "alongside" | "same group" | "command";
  /** Its id, if it is one of the command's. */
  readonly row: number | undefined;
  readonly pinned: boolean;
  /** Where it was, if it was on the PMU. */
  readonly counter: string | undefined;
  readonly cpu: number | undefined;
}

/** Why some events get less than all of the time. */
export interface Reason {
  /** They are refused at open, never run (or stop for good), take turns, or run but cannot be read. */
  readonly effect: "refused" | "never" | "shares" | "unread";
  /** The name of the rule, from the core or the driver. */
  readonly rule: string;
  /** Whole sentences. */
  readonly text: string;
  /** The ids of the events that it applies to. */
  readonly rows: readonly number[];
  readonly errno?: Errno;
  /** What is short. */
  readonly resource?: string;
  /** Who has it, at the first moment at which the rule was seen. */
  readonly holders: readonly Holder[];
}

/** Something worth knowing that is no reason for a share. */
export interface Remark {
  readonly rule: string;
  /** Whole sentences. */
  readonly text: string;
  readonly rows: readonly number[];
  /** The events that make it so. */
  readonly others: readonly Holder[];
}

/** Why perf would exit with an error. */
export interface Failure {
  readonly rule: string;
  /** Whole sentences. */
  readonly text: string;
  /** Where the kernel refuses: the event and the errno. */
  readonly event?: string;
  readonly errno?: Errno;
  /** Where perf itself does: an excerpt of the command, and a line of carets. */
  readonly place?: string;
}

/** A change that the model has run and seen work. */
export interface Fix {
  /** What changes, as a clause. */
  readonly summary: string;
  /** What the model saw, as a clause. */
  readonly result: string;
  /** The shell lines to paste, in order: only those that are new. */
  readonly steps: readonly string[];
  /** The perf command afterwards, changed or not; several if the events are spread over runs. */
  readonly commands: readonly string[];
  /** What to change in the options of `explain`. */
  readonly settings: Pick<Host, "watchdog" | "smt" | "paranoid" | "guest" | "hasPmu"> & {
    readonly alongside?: readonly [];
  };
  /** The lowest and the mean share of the events afterwards, as percentages. */
  readonly lowest: number;
  readonly mean: number;
}

/** One counter against time. */
export interface CounterTimeline {
  readonly cpu: number;
  readonly pmu: string;
  readonly counter: string;
  /** The ticks after which this CPU's rotation repeats. Types of core may differ in that. */
  readonly cycle: number;
  /** The ids of the rows that may have this counter. */
  readonly usableBy: readonly number[];
  /** For each tick: a row's id, the name of an event that is not the command's, or null while it is free. */
  readonly ticks: readonly (number | string | null)[];
}

/** An event of `perf record`, as it was opened. */
export interface RecordAttr {
  readonly event: string;
  readonly type: number;
  /** In hexadecimal. */
  readonly config: string;
  readonly config1?: string;
  readonly sample_period?: number;
  readonly sample_freq?: number;
  readonly precise_ip: number;
  /** The names of its bits, such as `USER|ANY_CALL`. */
  readonly branch_sample_type?: string;
  readonly exclude_user: boolean;
  readonly exclude_kernel: boolean;
  readonly pinned: boolean;
  readonly exclusive: boolean;
}

/** A fact comes from an option, from a text, from what perf's output implies, or from a default. */
export type Source = "given" | "read" | "inferred" | "assumed";

/** Where each fact came from. One that is left out is assumed. */
export type Sources = { readonly [Key in keyof Host | "alongside"]?: Source };

/** The machine that the answer is for. */
export interface MachineSummary {
  readonly model: string;
  readonly title: string;
  /** Whether the model's drivers are checked against recordings of Linux. */
  readonly verified: boolean;
  /** The modelled releases of Linux and perf that are nearest to the machine's. */
  readonly kernel: KernelVersion;
  readonly perf: KernelVersion;
  readonly guest: boolean;
  readonly root: boolean;
  readonly paranoid: number;
  readonly smt: boolean;
  readonly watchdog: boolean;
  /** Which of those last two nobody gave. */
  readonly assumed: readonly ("smt" | "watchdog")[];
  /** The facts that were given, read or inferred, as options for `explain`. */
  readonly host: Host;
  readonly sources: Sources;
  readonly variants: readonly string[];
  readonly alongside: readonly string[];
  /** The core PMUs. */
  readonly pmus: readonly { readonly name: string; readonly counters: readonly string[] }[];
}

/** A line of perf's own output. */
export interface PrintedRow {
  readonly event: string;
  readonly status: Status;
  readonly running: number;
  /** One that the command names. */
  readonly cgroup?: string;
  /** Its count, if it has one. */
  readonly value?: number;
  /** The id of the model's row for the same event, if it has one. */
  readonly row?: number;
}

/** How the model stands to the output of perf that was pasted. */
export interface Evidence {
  /** Whether the model gives what perf printed, on the machine that the answer is for. */
  readonly agrees: boolean;
  /** The settings that had to be other than assumed for that, such as `nmi-watchdog off`. */
  readonly inferred: readonly string[];
  /** Whole sentences. */
  readonly text: string;
  /** Shell lines that confirm what was inferred, or gather what is missing. */
  readonly confirm: readonly string[];
  readonly printed: readonly PrintedRow[];
  /** The error at which perf gave up. */
  readonly error?: string;
}

/** The answer in one line. */
export interface Verdict {
  /** Everything counts all of the time; events take turns; or something fails or never counts. */
  readonly tone: "good" | "fair" | "bad";
  /** A sentence with no full stop. */
  readonly text: string;
}

/** What a perf command will do, why, and how to fix it. It is plain data, fit for `JSON.stringify`. */
export interface Explanation {
  /** Whether perf would exit with status 0. */
  readonly ok: boolean;
  /** Whether it would, and every event would go on being counted at least part of the time. */
  readonly allCount: boolean;
  readonly verdict: Verdict;
  /** The command as it was understood; empty if its options were not. */
  readonly command: string;
  readonly machine: MachineSummary;
  /** How the machine was picked, where that could surprise. */
  readonly notice: string | undefined;
  /** If the text holds perf's output. The rows are the model's own, whatever this says. */
  readonly evidence: Evidence | undefined;
  readonly failure: Failure | undefined;
  /** One for each line that `perf stat` would print, in its order; for `perf record`, one for each event. */
  readonly rows: readonly Row[];
  /** The events that take counters but have no line, since perf prints only their metrics. */
  readonly hidden: readonly Row[];
  /** For `perf record`: one for each row. */
  readonly attrs: readonly RecordAttr[] | undefined;
  readonly reasons: readonly Reason[];
  readonly notes: readonly Remark[];
  /** Alternatives, the smallest first. */
  readonly fixes: readonly Fix[];
  /** The ticks after which the rotation repeats. If it was not seen to, the shares are those of that many ticks. */
  readonly cycle: { readonly ticks: number; readonly exact: boolean };
  /** The start of the cycle, if it was asked for. */
  readonly timeline: readonly CounterTimeline[] | undefined;
}
