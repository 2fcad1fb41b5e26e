import type { CACHES, GenericEvent, Sysfs } from "@pmukit/perf-core";
import { type CounterSet, fixed } from "./counter-set.ts";
import type { Counts } from "./counts.ts";
import type { Constraint, Match } from "./encoding.ts";

/** Where a PMU's counters are on the register bus. The driver and the silicon are both built from it. */
export interface CounterLayout {
  /** How many general counters there are; at most 12. */
  readonly general: number;
  /** General counter n has its event select at `select + n * stride`, and its value at `counter + n * stride`. */
  readonly select: number;
  readonly counter: number;
  readonly stride: number;
  readonly fixed: CounterSet;
  /** Without these, a counter obeys only its enable bit, and its top bit tells of an overflow. */
  readonly global?: { readonly control: number; readonly status: number; readonly clear: number } | undefined;
}

/** The architectural registers that more than one package uses. */
export const MSR = {
  DEBUGCTL: 0x1d9,
  FIXED_CTR0: 0x309,
  FIXED_CTR_CTRL: 0x38d,
  GLOBAL_STATUS: 0x38e,
  GLOBAL_CTRL: 0x38f,
  GLOBAL_OVF_CTRL: 0x390,
} as const;

/** The bit of global status that says that the LBRs are frozen. */
export const LBR_FROZEN = 1n << 58n;

/** Every counter is 48 bits wide. */
export const COUNTER_RANGE = 2 ** 48;

/** Intel's architectural layout, with that many general counters and these fixed ones. */
export const architecturalCounters = (general: number, fixedCounters: readonly number[]): CounterLayout => ({
  general,
  select: 0x186,
  counter: 0xc1,
  stride: 1,
  fixed: fixed(...fixedCounters),
  global: { control: MSR.GLOBAL_CTRL, status: MSR.GLOBAL_STATUS, clear: MSR.GLOBAL_OVF_CTRL },
});

/**
 * For each cache: loads, load misses, stores, store misses, prefetches and prefetch misses. What is 0 or left
 * out does not exist on this CPU (ENOENT); -1 makes no sense for that cache (EINVAL).
 */
export type CacheTable<Value = number> = Readonly<Partial<Record<(typeof CACHES)[number], readonly Value[]>>>;

/** A register that an event needs loaded with its `config1`. Events that want the same value share it. */
export interface ExtraRegister {
  readonly name: string;
  readonly address: number;
  /** The event code and unit mask that use it. */
  readonly code: number;
  /** The bits that `config1` may have. */
  readonly valid: bigint;
  /** The {@link code} of a twin register, to which the event may move when this one is taken. Twins form a ring. */
  readonly twin?: number;
  /** The counters of an event that has moved here, where they differ from twin to twin. */
  readonly counters?: CounterSet;
}

/** A shortest period. The first row that matches an event applies. */
export interface PeriodFloor extends Match {
  readonly least: number;
  /** Periods are rounded down to a multiple of this. */
  readonly multiple?: number;
  /** The row is only for events of this `precise_ip`. */
  readonly precise?: number;
}

/** A core PMU as data. For a simple vendor this is the whole driver. */
export interface CoreSpec {
  readonly layout: CounterLayout;
  /** As CPUID gives it; 2 if the layout has global control and otherwise 0, unless given. */
  readonly version?: number | undefined;
  /** The encodings of the generic events that it has. */
  readonly generic: Readonly<Partial<Record<GenericEvent, number>>>;
  readonly cache: CacheTable;
  /** The `config1` of cache events that use an extra register. */
  readonly cacheValues?: CacheTable<number | bigint> | undefined;
  /** An event that matches no row may use any general counter. */
  readonly constraints: readonly Constraint[];
  /** What the silicon counts for each encoding. Any other is not modelled. */
  readonly counts: readonly Counts[];
  /** Beside the formats that all vendors have and the aliases of the generic events. */
  readonly sysfs?: Partial<Sysfs> | undefined;
  /** The bits of a raw `config` that are kept beside the usual ones; all below bit 53. */
  readonly rawBits?: bigint | undefined;
  /** The vendor's control bits of an event select, from bit 32 up, that do not change what is counted. */
  readonly inertBits?: bigint | undefined;
  /** Counters with no register of their own. */
  readonly pseudo?: CounterSet | undefined;
  readonly extraRegisters?: readonly ExtraRegister[] | undefined;
  readonly periodFloors?: readonly PeriodFloor[] | undefined;
  /** The most that a counter can be loaded with; 2^47 - 1 unless given. */
  readonly maxPeriod?: number | undefined;
  /** The field of the host that says whether its branch recorder is there; `lbr` unless given. */
  readonly branchFacility?: "lbr" | "brs" | undefined;
  /** The two threads of a core have one set of extra registers and one branch filter between them. */
  readonly threadsShareRegisters?: boolean | undefined;
}
