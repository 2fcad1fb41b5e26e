import { PERF_TYPE } from "./attr.ts";
import type { PerfEvent } from "./event.ts";
import type { Host } from "./host/host.ts";
import type { KernelVersion } from "./host/kernels/nearest.ts";
import type { Machine } from "./machine.ts";
import { isRefusal } from "./reasons.ts";

/** An event of the vendor's list, such as `br_inst_retired.near_taken`. */
export interface NamedEvent {
  /** In lower case. */
  readonly name: string;
  /** The name of its PMU, such as `cpu`, `cpu_atom` or `uncore_cha`. */
  readonly pmu: string;
  /** In that PMU's sysfs formats, such as `event=0xc4,period=400009,umask=0x20`. Empty if it is not modelled. */
  readonly terms: string;
}

/** A vendor's list, to look names up in. */
export interface EventIndex {
  readonly isEmpty: boolean;
  /** The events of this lower-case name, in the list's order: one for each PMU that has it. */
  named(name: string): readonly NamedEvent[];
  all(): readonly NamedEvent[];
}

/** Loads the vendor's event names, as that release of perf has them. */
export interface EventLoader {
  (perf?: KernelVersion): Promise<readonly NamedEvent[]>;
  /** The same list, read only as far as it is asked. A list has thousands of names, and a command only a few. */
  readonly index?: (perf?: KernelVersion) => Promise<EventIndex>;
}

/** A formula over counts, such as `tma_retiring`. */
export interface Metric {
  readonly name: string;
  /** The name of its PMU, or `cpu` if it has none of its own. A hybrid model can have a name once for each. */
  readonly pmu: string;
  /** In the expression language of perf's metrics. */
  readonly formula: string;
  /** The metric groups that it is in, such as `TopdownL1`. */
  readonly groups: readonly string[];
  /** A formula that is true when the value deserves attention. */
  readonly threshold?: string;
  /** The factor and unit to show it in, such as `100%`. */
  readonly scaleUnit?: string;
  /** When perf leaves its events ungrouped: `NO_GROUP_EVENTS`, or that with `_NMI` or `_SMT` after it. */
  readonly constraint?: string;
  /** When perf is asked for one of these metric groups, it leaves this metric's events ungrouped. */
  readonly noGroupIn?: readonly string[];
  /** For a member of the group `Default`, which a bare `perf stat` measures: the heading that it is printed under. */
  readonly defaultGroup?: string;
}

/** A vendor's metrics, to look names up in. Each is the same object whenever it is given, and they come in the list's order. */
export interface MetricIndex {
  /** Those of this lower-case name: one for each PMU that has it. */
  named(name: string): readonly Metric[];
  /** At least those that have this lower-case word as their name or among their groups. */
  mentioning(word: string): readonly Metric[];
  all(): readonly Metric[];
}

/** Loads the vendor's metrics, as that release of perf has them. */
export interface MetricLoader {
  (perf?: KernelVersion): Promise<readonly Metric[]>;
  /** The same list, read only as far as it is asked. A plain `perf stat` wants a dozen of its hundreds. */
  readonly index?: (perf?: KernelVersion) => Promise<MetricIndex>;
}

/** A design that was proposed for Linux, which a model can follow instead of Linux's own. */
export interface Variant {
  readonly name: string;
  readonly summary: string;
}

export interface BootOptions extends Host {
  /** Names from {@link Model.variants}. */
  readonly variants?: readonly string[] | undefined;
  /** The machine is to execute nothing. It schedules as any other does, and sooner, since no counter need be programmed. */
  readonly schedulesOnly?: boolean | undefined;
}

/** All that a package says about a CPU. A driver module exports a list of these as `models`. */
export interface Model {
  /** In lower case, as perf's event lists name it. */
  readonly name: string;
  /** Such as "Intel Skylake server". */
  readonly title: string;
  /** Other names that people use, such as `SKX`. */
  readonly aliases: readonly string[];
  /** As `uname -m` prints it, such as `x86_64` or `aarch64`. */
  readonly architecture: string;
  /**
   * Matches perf's name for the CPU. On x86 that is the vendor, decimal family, hex model and stepping, as
   * `GenuineIntel-6-55-4`. On Arm it is the MIDR, as `0x00000000410fd0c0`.
   */
  readonly cpuid: RegExp;
  /** Matches its marketing names and cloud instance types, in lower case with single spaces. */
  readonly products?: RegExp | undefined;
  /** How many types of core it has; 1 unless given. */
  readonly coreTypes?: number | undefined;
  /** Whether Linux runs the NMI watchdog on its PMU, on bare metal, unless told not to. */
  readonly watchdog: boolean;
  /** Whether its drivers are checked against recordings of Linux. */
  readonly verified: boolean;
  /** The releases whose recordings those are. */
  readonly verifiedOn: readonly KernelVersion[];
  readonly variants: readonly Variant[];
  /** Makes a fresh machine with no tasks and no events. Its PMUs carry the sysfs formats and aliases. */
  boot(options?: BootOptions): Machine;
  readonly events: EventLoader;
  readonly metrics: MetricLoader;
  /** Loads the vendor's topic for each event's name, such as `cache`, for searches. */
  topics?(perf?: KernelVersion): Promise<ReadonlyMap<string, string>>;
}

/** The label of the events that {@link startWatchdog} opens. */
export const WATCHDOG = "NMI watchdog";

/** Ten seconds of cycles. */
const WATCHDOG_PERIOD = 30_000_000_000;

/** Starts the NMI watchdog: a pinned `cycles` event on every CPU that has a core PMU. */
export function startWatchdog(machine: Machine): PerfEvent[] {
  const attr = { type: PERF_TYPE.HARDWARE, config: 0n, pinned: true, sample_period: WATCHDOG_PERIOD };
  return machine.cpus
    .map(({ index }) => machine.tryOpen(attr, { cpu: index, label: WATCHDOG, privileged: true }))
    .filter((result): result is PerfEvent => !isRefusal(result));
}
