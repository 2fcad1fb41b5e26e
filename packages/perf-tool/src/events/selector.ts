import type { EventAttr, Metric } from "@pmukit/perf-core";
import type { PerfOption } from "../command/command.ts";

/** The terms of an event that only `perf record` acts on. */
export interface SamplingTerms {
  period?: number;
  /** The period in the vendor's list, which `-c` overrides. */
  listedPeriod?: number;
  freq?: number;
  branch_type?: string;
  "call-graph"?: string;
  inherit?: boolean;
  /** The first term that `perf stat` would turn down. */
  recordOnly?: string;
}

/** One event that perf means to open, and one row of its output; perf's `evsel`. */
export interface Selector {
  /** As perf prints it. */
  readonly name: string;
  /** How to write exactly this event, on this PMU, with its own modifiers. */
  readonly text: string;
  /** The modifiers of the group that it was written in. */
  readonly groupModifiers: string;
  /** Without what `openCommand` adds: `disabled`, `enable_on_exec` and `inherit`. */
  readonly attr: EventAttr;
  readonly pmu: string;
  /**
   * perf measures a `tool` event by itself. An `unmodelled` one belongs to a PMU that the machine lacks, such as
   * an uncore PMU; those that Linux lets join any group, such as tracepoints, keep their place in it as a dummy.
   */
  readonly kind: "kernel" | "tool" | "unmodelled";
  /** Nothing for a leader or a lone event. */
  readonly leader: Selector | undefined;
  /** `:W`: perf breaks its group up if it does not open. */
  readonly weak: boolean;
  /** `:P`: as precise as will open. */
  readonly preciseMax: boolean;
  /** `:S`: each sample reads the whole group. */
  readonly sampleRead: boolean;
  /** `:R`: perf takes its value from samples or from the vendor's list, and opens nothing for it. */
  readonly latency: boolean;
  /** Its PMU counts for a whole core or socket, so it cannot follow a task. */
  readonly needsCpu: boolean;
  /** Its name matched several PMUs, and perf stat adds its count to that of the first. */
  readonly mergedInto: Selector | undefined;
  /** `-G`: it counts only while a task of this cgroup runs. */
  readonly cgroup: string | undefined;
  /** It is slots or a top-down metric, which perf keeps in one group whatever happens. */
  readonly topdown: boolean;
  /** perf prints no row for it, only the metrics that it feeds. */
  readonly hidden: boolean;
  /** It feeds a default metric, so perf goes on without it whatever the error. */
  readonly optional: boolean;
  /** The metrics whose values perf works out from this very row. */
  readonly metrics: readonly Metric[];
  /** Those of them that it prints beside this row. */
  readonly printed: readonly Metric[];
  /** What perf multiplies its count by, and the unit of the result. */
  readonly scale: number;
  readonly unit: string;
  readonly sampling: Readonly<SamplingTerms>;
  /** Sentences on where it would surprise the user. */
  readonly warning: string | undefined;
  /** Where it was written: positions in what `parseEvents` makes of the option's value. */
  readonly source: { readonly option?: PerfOption; readonly group: number; readonly member: number };
}

export type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** A selector that this package is still building. */
export interface Draft extends Mutable<Omit<Selector, "attr" | "leader">> {
  attr: Mutable<EventAttr>;
  leader: Draft | undefined;
  sampling: SamplingTerms;
  /** Its name is a `name=` term's, and is printed as it stands. */
  renamed: boolean;
  /** It can join a group of any PMU. */
  software: boolean;
  /** Its PMU was written in part, and matched. */
  wildcard: boolean;
  /** `:X`: perf leaves it where it was written. */
  keepsPlace: boolean;
  /** `:G` or `:H` was written. */
  hostOrGuest: boolean;
}

const NOWHERE = { group: 0, member: 0 };

/** A lone event with nothing set. `name` and `text` have no modifiers yet. */
export const draft = (text: string, pmu: string, type: number, config: bigint): Draft => ({
  name: text,
  text,
  groupModifiers: "",
  attr: {
    type,
    config,
    config1: 0n,
    config2: 0n,
    precise_ip: 0,
    pinned: false,
    exclusive: false,
    exclude_user: false,
    exclude_kernel: false,
    exclude_hv: false,
    exclude_host: false,
    exclude_guest: true,
  },
  pmu,
  kind: "kernel",
  leader: undefined,
  weak: false,
  preciseMax: false,
  sampleRead: false,
  latency: false,
  needsCpu: false,
  mergedInto: undefined,
  cgroup: undefined,
  topdown: false,
  hidden: false,
  optional: false,
  metrics: [],
  printed: [],
  scale: 1,
  unit: "",
  sampling: {},
  warning: undefined,
  source: NOWHERE,
  renamed: false,
  software: false,
  wildcard: false,
  keepsPlace: false,
  hostOrGuest: false,
});
