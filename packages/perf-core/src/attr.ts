import { InputError } from "./reasons.ts";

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

/** The bits of `attr.sample_type`. */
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
  STREAM_ID: 1 << 9,
  RAW: 1 << 10,
  BRANCH_STACK: 1 << 11,
  REGS_USER: 1 << 12,
  STACK_USER: 1 << 13,
  WEIGHT: 1 << 14,
  DATA_SRC: 1 << 15,
  IDENTIFIER: 1 << 16,
  TRANSACTION: 1 << 17,
  REGS_INTR: 1 << 18,
  PHYS_ADDR: 1 << 19,
  AUX: 1 << 20,
  CGROUP: 1 << 21,
  DATA_PAGE_SIZE: 1 << 22,
  CODE_PAGE_SIZE: 1 << 23,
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
  /** With `inherit`: only threads of the same process get a copy. */
  readonly inherit_thread: boolean;
  readonly pinned: boolean;
  readonly exclusive: boolean;
  readonly exclude_user: boolean;
  readonly exclude_kernel: boolean;
  readonly exclude_hv: boolean;
  readonly exclude_host: boolean;
  readonly exclude_guest: boolean;
  readonly exclude_callchain_kernel: boolean;
  readonly enable_on_exec: boolean;
  readonly remove_on_exec: boolean;
}

/** What a caller passes to open an event. Fields left out are 0, as in C. */
export type EventAttr = Pick<Attr, "type" | "config"> & Partial<Attr>;

const ZERO: Attr = {
  type: 0,
  config: 0n,
  config1: 0n,
  config2: 0n,
  sample_period: 0,
  sample_freq: 0,
  sample_type: 0,
  branch_sample_type: 0,
  precise_ip: 0,
  wakeup_events: 0,
  disabled: false,
  inherit: false,
  inherit_thread: false,
  pinned: false,
  exclusive: false,
  exclude_user: false,
  exclude_kernel: false,
  exclude_hv: false,
  exclude_host: false,
  exclude_guest: false,
  exclude_callchain_kernel: false,
  enable_on_exec: false,
  remove_on_exec: false,
};
/** The rest of `struct perf_event_attr`. They sway nothing here, so they are let through. */
const UNMODELLED = new Set(
  `size read_format freq watermark wakeup_watermark exclude_idle mmap mmap2 mmap_data comm comm_exec task inherit_stat
  sample_id_all exclude_callchain_user use_clockid clockid context_switch write_backward
  namespaces ksymbol bpf_event aux_output cgroup text_poke build_id sigtrap sig_data bp_type bp_addr bp_len config3
  sample_regs_user sample_regs_intr sample_stack_user sample_max_stack aux_watermark aux_sample_size`.split(
    /\s+/,
  ),
);
const KINDS = new Map(Object.entries(ZERO).map(([field, zero]) => [field, typeof zero]));

/** A value in its field's own type. Callers without types write `config: 1` or `pinned: 1`, as they would in C. */
function convert(field: string, value: unknown): bigint | number | boolean {
  const kind = KINDS.get(field);
  if (!kind)
    throw new InputError(`An event has no attribute "${field}". It has: ${[...KINDS.keys()].join(", ")}.`);
  if (kind === "boolean" && (value === 0 || value === 1)) return value === 1;
  if (kind === "bigint" && Number.isSafeInteger(value)) return BigInt(value as number);
  if (kind === "number" && typeof value === "bigint") return Number(value);
  const wanted =
    { boolean: "true or false", bigint: "a bigint, such as 0xc0n" }[kind as string] ?? "a number";
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new InputError(`The attribute ${field} must be ${wanted}, not ${shown}.`);
}

/**
 * Gives every field its value, and a branch filter with no privilege level the event's own levels. Throws an
 * {@link InputError} for a field that does not exist, or a value that it cannot have.
 */
export function completeAttr(given: EventAttr): Attr {
  if (given.type === undefined) throw new InputError("An event needs the attribute type.");
  const attr: { -readonly [Field in keyof Attr]: Attr[Field] } = { ...ZERO };
  for (const field in given) {
    const value: unknown = given[field as keyof Attr];
    // Most fields come as they are by default.
    if (value === undefined || value === attr[field as keyof Attr] || UNMODELLED.has(field)) continue;
    const fits = typeof value === KINDS.get(field) && !Number.isNaN(value);
    (attr as Record<string, unknown>)[field] = fits ? value : convert(field, value);
  }
  if (attr.sample_freq) attr.sample_period = 0;
  if (attr.branch_sample_type !== 0 && (attr.branch_sample_type & PERF_SAMPLE_BRANCH.PLM_ALL) === 0) {
    if (!attr.exclude_user) attr.branch_sample_type |= PERF_SAMPLE_BRANCH.USER;
    if (!attr.exclude_kernel) attr.branch_sample_type |= PERF_SAMPLE_BRANCH.KERNEL;
    if (!attr.exclude_hv) attr.branch_sample_type |= PERF_SAMPLE_BRANCH.HV;
  }
  return attr;
}

/** Whether the event takes samples, by period or by frequency. */
export const isSampling = (attr: Attr): boolean => attr.sample_period > 0 || attr.sample_freq > 0;

/** Whether the event asks for a branch stack with each sample. */
export const hasBranchStack = (attr: Attr): boolean => (attr.sample_type & PERF_SAMPLE.BRANCH_STACK) !== 0;
