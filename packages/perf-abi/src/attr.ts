import type { Attr, EventAttr } from "@pmukit/perf-core";

/** The one-bit fields of `struct perf_event_attr`, with their positions. `freq` follows from `sample_freq`. */
const FLAGS = {
  disabled: 0,
  inherit: 1,
  pinned: 2,
  exclusive: 3,
  exclude_user: 4,
  exclude_kernel: 5,
  exclude_hv: 6,
  exclude_idle: 7,
  mmap: 8,
  comm: 9,
  inherit_stat: 11,
  enable_on_exec: 12,
  task: 13,
  watermark: 14,
  mmap_data: 17,
  sample_id_all: 18,
  exclude_host: 19,
  exclude_guest: 20,
  exclude_callchain_kernel: 21,
  exclude_callchain_user: 22,
  mmap2: 23,
  comm_exec: 24,
  use_clockid: 25,
  context_switch: 26,
  write_backward: 27,
  namespaces: 28,
  ksymbol: 29,
  bpf_event: 30,
  aux_output: 31,
  cgroup: 32,
  text_poke: 33,
  build_id: 34,
  inherit_thread: 35,
  remove_on_exec: 36,
  sigtrap: 37,
} as const;
const FREQ = 10n;
const PRECISE_IP = 15n;

/** The fields that a number holds, with their offsets and sizes. */
const NUMBERS = {
  type: [0, 4],
  sample_type: [24, 8],
  read_format: [32, 8],
  wakeup_events: [48, 4],
  bp_type: [52, 4],
  branch_sample_type: [72, 8],
  sample_stack_user: [88, 4],
  clockid: [92, 4],
  sample_max_stack: [108, 2],
  aux_sample_size: [112, 4],
  aux_action: [116, 4],
} as const;

/** The fields that need all 64 bits, with their offsets. */
const WORDS = {
  config: 8,
  config1: 56,
  config2: 64,
  sample_regs_user: 80,
  sample_regs_intr: 96,
  sig_data: 120,
} as const;

/** The offsets of the fields that need more than a copy. */
export const ATTR_OFFSET = { size: 4, period: 16, flags: 40, reserved: 110 } as const;

/** The size that ends with `sig_data`, the last field that means anything to a model. */
export const ATTR_BYTES = 128;

/** The bits of `attr.read_format`. */
export const PERF_FORMAT = {
  TOTAL_TIME_ENABLED: 1 << 0,
  TOTAL_TIME_RUNNING: 1 << 1,
  ID: 1 << 2,
  GROUP: 1 << 3,
  LOST: 1 << 4,
} as const;

/** `struct perf_event_attr` whole: what drivers see, and the fields that only shape reads, records and signals. */
export type AbiAttr = Attr &
  Readonly<
    Record<keyof typeof FLAGS, boolean> &
      Record<keyof typeof NUMBERS, number> &
      Record<keyof typeof WORDS, bigint>
  >;

const entries = <K extends string, V>(table: Record<K, V>): [K, V][] => Object.entries(table) as [K, V][];

/** Reads the structure, from {@link ATTR_BYTES} bytes or more. It checks nothing. */
export function decodeAttr(bytes: Uint8Array): AbiAttr {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (offset: number): bigint => view.getBigUint64(offset, true);
  const flags = word(ATTR_OFFSET.flags);
  const period = word(ATTR_OFFSET.period);
  const fields: Record<string, number | bigint | boolean> = {
    precise_ip: Number((flags >> PRECISE_IP) & 3n),
    [(flags >> FREQ) & 1n ? "sample_freq" : "sample_period"]: periodOf(period),
  };
  for (const [name, bit] of entries(FLAGS)) fields[name] = ((flags >> BigInt(bit)) & 1n) === 1n;
  for (const [name, [offset, size]] of entries(NUMBERS))
    fields[name] = Number(BigInt.asUintN(8 * size, word(offset)));
  for (const [name, offset] of entries(WORDS)) fields[name] = word(offset);
  return { sample_period: 0, sample_freq: 0, ...fields } as AbiAttr;
}

/** A period as a number. Rounding must not carry the longest one that Linux allows over its limit. */
export const periodOf = (value: bigint): number => Number(value >> 53n ? value & ~0x7ffn : value);

const ZEROS = decodeAttr(new Uint8Array(ATTR_BYTES));

/** Gives every field that is left out its value of 0. */
export const completeAbiAttr = (given: EventAttr & Partial<AbiAttr>): AbiAttr => ({ ...ZEROS, ...given });

/** The structure, in {@link ATTR_BYTES} bytes. */
export function encodeAttr(attr: AbiAttr): Uint8Array {
  const view = new DataView(new ArrayBuffer(ATTR_BYTES));
  let flags = (BigInt(attr.precise_ip) << PRECISE_IP) | (BigInt(attr.sample_freq > 0) << FREQ);
  for (const [name, bit] of entries(FLAGS)) flags |= BigInt(attr[name]) << BigInt(bit);
  view.setUint32(ATTR_OFFSET.size, ATTR_BYTES, true);
  view.setBigUint64(ATTR_OFFSET.period, BigInt(attr.sample_freq || attr.sample_period), true);
  view.setBigUint64(ATTR_OFFSET.flags, flags, true);
  for (const [name, [offset, size]] of entries(NUMBERS)) {
    if (size === 2) view.setUint16(offset, attr[name], true);
    else view.setUint32(offset, attr[name], true);
  }
  for (const [name, offset] of entries(WORDS)) view.setBigUint64(offset, attr[name], true);
  return new Uint8Array(view.buffer);
}
