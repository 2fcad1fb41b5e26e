/** The fixed values of `attr.type`. Other PMUs are given a type when they register. */
export const PERF_TYPE = {
  HARDWARE: 0,
  SOFTWARE: 1,
  TRACEPOINT: 2,
  HW_CACHE: 3,
  RAW: 4,
  BREAKPOINT: 5,
} as const;

/** The generic hardware events. An event's position here is its `config`. */
export const GENERIC_EVENTS = [
  "cpu-cycles",
  "instructions",
  "cache-references",
  "cache-misses",
  "branch-instructions",
  "branch-misses",
  "bus-cycles",
  "stalled-cycles-frontend",
  "stalled-cycles-backend",
  "ref-cycles",
] as const;
export type GenericEvent = (typeof GENERIC_EVENTS)[number];

/** The software events. An event's position here is its `config`. */
export const SOFTWARE_EVENTS = [
  "cpu-clock",
  "task-clock",
  "page-faults",
  "context-switches",
  "cpu-migrations",
  "minor-faults",
  "major-faults",
  "alignment-faults",
  "emulation-faults",
  "dummy",
  "bpf-output",
  "cgroup-switches",
] as const;

/** A cache event's `config` is `cache | operation << 8 | miss << 16`, with positions from these two lists. */
export const CACHES = ["L1-dcache", "L1-icache", "LLC", "dTLB", "iTLB", "branch", "node"] as const;
export const CACHE_OPERATIONS = ["load", "store", "prefetch"] as const;

/** The bits of `attr.sample_type` that are modelled. */
export const PERF_SAMPLE = {
  IP: 1 << 0,
  TID: 1 << 1,
  TIME: 1 << 2,
  ADDR: 1 << 3,
  READ: 1 << 4,
  CALLCHAIN: 1 << 5,
  ID: 1 << 6,
  CPU: 1 << 7,
  PERIOD: 1 << 8,
  BRANCH_STACK: 1 << 11,
  WEIGHT: 1 << 14,
  IDENTIFIER: 1 << 16,
  WEIGHT_STRUCT: 1 << 24,
} as const;

/** The bits of `attr.branch_sample_type`. */
export const PERF_SAMPLE_BRANCH = {
  USER: 1 << 0,
  KERNEL: 1 << 1,
  HV: 1 << 2,
  ANY: 1 << 3,
  ANY_CALL: 1 << 4,
  ANY_RETURN: 1 << 5,
  IND_CALL: 1 << 6,
  ABORT_TX: 1 << 7,
  IN_TX: 1 << 8,
  NO_TX: 1 << 9,
  COND: 1 << 10,
  CALL_STACK: 1 << 11,
  IND_JUMP: 1 << 12,
  CALL: 1 << 13,
  NO_FLAGS: 1 << 14,
  NO_CYCLES: 1 << 15,
  TYPE_SAVE: 1 << 16,
  HW_INDEX: 1 << 17,
  PRIV_SAVE: 1 << 18,
  COUNTERS: 1 << 19,
  /** The three privilege bits together. */
  PLM_ALL: 0b111,
} as const;

/** `struct perf_event_attr` with every field filled in, as drivers see it. */
export interface Attr {
  readonly type: number;
  readonly config: bigint;
  readonly config1: bigint;
  readonly config2: bigint;
  /** Events between samples; 0 for an event that only counts, or that has a `sample_freq`. */
  readonly sample_period: number;
  /** Samples a second. Anything but 0 selects frequency mode. */
  readonly sample_freq: number;
  readonly sample_type: number;
  readonly branch_sample_type: number;
  readonly precise_ip: number;
  /** Samples between wake-ups; 0 wakes the reader when its buffer is half full. */
  readonly wakeup_events: number;
  readonly disabled: boolean;
  readonly inherit: boolean;
  readonly pinned: boolean;
  readonly exclusive: boolean;
  readonly exclude_user: boolean;
  readonly exclude_kernel: boolean;
  readonly exclude_hv: boolean;
  readonly exclude_host: boolean;
  readonly exclude_guest: boolean;
  readonly enable_on_exec: boolean;
  readonly remove_on_exec: boolean;
}

/** What a caller passes to open an event. Fields left out are 0, as in C. */
export type EventAttr = Pick<Attr, "type" | "config"> & Partial<Attr>;

/** Gives every field its value, and a branch filter with no privilege level the event's own levels. */
export function completeAttr(given: EventAttr): Attr {
  let branches = given.branch_sample_type ?? 0;
  if (branches !== 0 && (branches & PERF_SAMPLE_BRANCH.PLM_ALL) === 0) {
    if (!given.exclude_user) branches |= PERF_SAMPLE_BRANCH.USER;
    if (!given.exclude_kernel) branches |= PERF_SAMPLE_BRANCH.KERNEL;
    if (!given.exclude_hv) branches |= PERF_SAMPLE_BRANCH.HV;
  }
  return {
    type: given.type,
    config: given.config,
    config1: given.config1 ?? 0n,
    config2: given.config2 ?? 0n,
    sample_period: given.sample_freq ? 0 : (given.sample_period ?? 0),
    sample_freq: given.sample_freq ?? 0,
    sample_type: given.sample_type ?? 0,
    branch_sample_type: branches,
    precise_ip: given.precise_ip ?? 0,
    wakeup_events: given.wakeup_events ?? 0,
    disabled: given.disabled ?? false,
    inherit: given.inherit ?? false,
    pinned: given.pinned ?? false,
    exclusive: given.exclusive ?? false,
    exclude_user: given.exclude_user ?? false,
    exclude_kernel: given.exclude_kernel ?? false,
    exclude_hv: given.exclude_hv ?? false,
    exclude_host: given.exclude_host ?? false,
    exclude_guest: given.exclude_guest ?? false,
    enable_on_exec: given.enable_on_exec ?? false,
    remove_on_exec: given.remove_on_exec ?? false,
  };
}

/** Whether the event takes samples, by period or by frequency. */
export const isSampling = (attr: Attr): boolean => attr.sample_period > 0 || attr.sample_freq > 0;

/** Whether the event asks for a branch stack with each sample. */
export const hasBranchStack = (attr: Attr): boolean => (attr.sample_type & PERF_SAMPLE.BRANCH_STACK) !== 0;
