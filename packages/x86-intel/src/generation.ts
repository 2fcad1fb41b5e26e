import type { Constraint, CoreSpec, CounterSet } from "@pmukit/x86";

export interface IntelConstraint extends Constraint {
  /** It corrupts the sibling thread's counter of the same number. */
  readonly corrupting?: boolean;
}

/** A row of a PEBS constraint table. */
export interface PebsConstraint extends IntelConstraint {
  /** The event also needs its counter's load-latency bit, or the precise-store bit, in PEBS_ENABLE. */
  readonly mode?: "load-latency" | "precise-store";
}

/**
 * A row for `:ppp` events. It replaces their counters, even if they found a shared register taken, or with `narrows`
 * only takes some away.
 */
export interface PdistConstraint extends Constraint {
  readonly narrows?: boolean;
  /** Linux applies it before it comes to shared registers, so the event holds none. */
  readonly early?: boolean;
}

/** A generation's precise event-based sampling. */
export interface Pebs {
  /** The record format. From 2 a record has the eventing address; from 4 PEBS is adaptive. */
  readonly format: number;
  /** Linux sets it up through each counter's own registers. It samples as adaptive PEBS does. */
  readonly architectural?: boolean;
  /** The highest `precise_ip`. */
  readonly levels: 2 | 3;
  /** Before format 4 a precise event must match a row; from then on it may fall back on the ordinary table. */
  readonly constraints: readonly PebsConstraint[];
  readonly pdist?: readonly PdistConstraint[];
  /** The counters of a precise event whose samples have a weight. Such an event cannot be `:ppp`. */
  readonly weighted?: Constraint;
  /** What precise `cycles` is rewritten to, at `:p` and `:pp` and then at `:ppp`. */
  readonly cycles?: readonly number[];
  /** Where samples have no shadow: on these counters, and if `code` is given only for that event. */
  readonly pdir?: { readonly counters: CounterSet; readonly code?: number };
  /** PDIR's samples are right only while no other counter counts. */
  readonly pdirNeedsQuiet?: boolean;
}

/** One generation of Intel's core PMU, as data. */
export interface IntelGeneration extends Omit<CoreSpec, "layout" | "pseudo" | "rawBits" | "inertBits"> {
  /** As `caps/pmu_name` shows it. */
  readonly name: string;
  /** Which core's tables these are, such as `gracemont`. It decides how other releases of Linux revise them. */
  readonly core?: string | undefined;
  /** This release of Linux has no tables for the CPU, and knows only what CPUID tells it. */
  readonly unknown?: boolean | undefined;
  /** The version of architectural performance monitoring. */
  readonly version: number;
  readonly general: number;
  /** Where a thread gets its sibling's counters when SMT is off. */
  readonly generalWithoutSmt?: number | undefined;
  readonly fixed: readonly number[];
  /** How many top-down metrics fixed counter 3 yields. */
  readonly metrics?: number | undefined;
  /** Before those, sysfs has five top-down events. This is the encoding of its recovery bubbles. */
  readonly recoveryBubbles?: string | undefined;
  /** The aliases that it has while TSX is on. Without these it never has TSX. */
  readonly tsxEvents?: Readonly<Record<string, string>> | undefined;
  /** TSX is on, on bare metal, unless the host says otherwise. */
  readonly tsx?: boolean | undefined;
  /** TSX uses general counter 3, so a host may be set to leave it alone. */
  readonly tsxForceAbort?: boolean | undefined;
  /** With SMT on, `corrupting` events must be kept apart from the sibling thread's. */
  readonly smtErratum?: boolean | undefined;
  /** A load's data source can be sampled only beside the event `mem-loads-aux`. */
  readonly loadsNeedAux?: boolean | undefined;
  /** Bits of a raw `config` that it keeps beside AnyThread and TSX's. */
  readonly moreBits?: bigint | undefined;
  readonly pebs?: Pebs | undefined;
  /** False if it has no Branch Trace Store. */
  readonly bts?: boolean | undefined;
}

/** Every built-in generation has PEBS, which the next one builds on. */
export type WithPebs = IntelGeneration & { readonly pebs: Pebs };
