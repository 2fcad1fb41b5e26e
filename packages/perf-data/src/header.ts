import { type Attr, hasBranchStack, PERF_SAMPLE, PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";
import { Bytes } from "./bytes.ts";

/** An event whose samples or counts are in the file. A `PerfEvent` is one, and its label is its name. */
export interface FileEvent {
  readonly id: number;
  readonly label: string;
  readonly attr: Attr;
}

/** What the file says about the recording as a whole. */
export interface Description {
  /** By path. With them, tools can tell whether a file is still the one that ran. */
  readonly buildIds?: ReadonlyMap<string, Uint8Array>;
  readonly commandLine?: readonly string[];
  /** The CPU's name. */
  readonly cpu?: string;
  readonly cpus?: number;
  /** The core PMU's `caps` folder in sysfs. */
  readonly capabilities?: Readonly<Record<string, string>>;
}

export const MISC = {
  KERNEL: 1,
  USER: 2,
  COMM_EXEC: 1 << 13,
  EXACT_IP: 1 << 14,
  BUILD_ID_SIZE: 1 << 15,
} as const;

const HEADER_BYTES = 104;
const ATTR_BYTES = 128;
const SECTION_BYTES = 16;
const FORMAT_ID_AND_GROUP = 0b1100;
const HEADER_BUILD_ID = 67;
const BUILD_ID_BYTES = 20;

/** The positions of the feature bits. Their sections follow the data in this order. */
const FEATURE = {
  BUILD_ID: 2,
  ARCH: 6,
  NRCPUS: 7,
  CPUDESC: 8,
  CMDLINE: 11,
  EVENT_DESC: 12,
  BRANCH_STACK: 15,
  CPU_PMU_CAPS: 28,
} as const;

/** `struct perf_event_attr`. The event that is `tracking` is the one that mappings, names and forks came with. */
function attrBytes(attr: Attr, tracking: boolean): Uint8Array {
  const flags: [bit: number, value: boolean | number][] = [
    [0, attr.disabled],
    [1, attr.inherit],
    [2, attr.pinned],
    [3, attr.exclusive],
    [4, attr.exclude_user],
    [5, attr.exclude_kernel],
    [6, attr.exclude_hv],
    [8, tracking], // mmap
    [9, tracking], // comm
    [10, attr.sample_freq > 0],
    [12, attr.enable_on_exec],
    [13, tracking], // task
    [15, attr.precise_ip],
    [18, true], // sample_id_all
    [19, attr.exclude_host],
    [20, attr.exclude_guest],
    [23, tracking], // mmap2
    [24, tracking], // comm_exec
  ];
  const { contents } = new Bytes()
    .u32(attr.type)
    .u32(ATTR_BYTES)
    .u64(attr.config)
    .u64(attr.sample_freq || attr.sample_period)
    .u64(attr.sample_type)
    .u64(attr.sample_type & PERF_SAMPLE.READ ? FORMAT_ID_AND_GROUP : 0)
    .u64(flags.reduce((all, [bit, value]) => all | (Number(value) << bit), 0))
    .u64(0)
    .u64(attr.config1)
    .u64(attr.config2)
    .u64(attr.branch_sample_type);
  return new Bytes().bytes(contents, ATTR_BYTES).contents;
}

/** All that comes before the data. Its length depends on the events alone. */
export function fileStart(
  events: readonly FileEvent[],
  dataBytes: number,
  features: Iterable<number>,
): Uint8Array {
  const entry = ATTR_BYTES + SECTION_BYTES;
  const attrs = HEADER_BYTES + 8 * events.length;
  const out = new Bytes().bytes(new TextEncoder().encode("PERFILE2")).u64(HEADER_BYTES).u64(entry);
  out.u64(attrs).u64(entry * events.length);
  out.u64(attrs + entry * events.length).u64(dataBytes);
  out.u64(0).u64(0);
  out.bytes(new Bytes().u32([...features].reduce((all, bit) => all | (1 << bit), 0)).contents, 32);
  for (const { id } of events) out.u64(id);
  for (const [index, { attr }] of events.entries())
    out
      .bytes(attrBytes(attr, index === 0))
      .u64(HEADER_BYTES + 8 * index)
      .u64(8);
  return out.contents;
}

/** The feature sections, by their bits in rising order. */
export function featureSections(events: readonly FileEvent[], description: Description): Map<number, Bytes> {
  const { buildIds, commandLine, cpu, cpus, capabilities } = description;
  const sections = new Map<number, Bytes>();
  const section = (bit: number): Bytes =>
    sections.get(bit) ?? (sections.set(bit, new Bytes()).get(bit) as Bytes);

  for (const [path, whole] of buildIds ?? []) {
    const id = whole.subarray(0, BUILD_ID_BYTES);
    const out = section(FEATURE.BUILD_ID);
    const start = out.open(HEADER_BUILD_ID, MISC.USER | MISC.BUILD_ID_SIZE);
    out.u32(-1).bytes(id, BUILD_ID_BYTES).u32(id.length).text(path, 64).close(start);
  }
  section(FEATURE.ARCH).string("x86_64");
  if (cpus) section(FEATURE.NRCPUS).u32(cpus).u32(cpus);
  if (cpu) section(FEATURE.CPUDESC).string(cpu);
  if (commandLine) section(FEATURE.CMDLINE).u32(commandLine.length);
  for (const word of commandLine ?? []) section(FEATURE.CMDLINE).string(word);
  const names = section(FEATURE.EVENT_DESC).u32(events.length).u32(ATTR_BYTES);
  for (const [index, { attr, label, id }] of events.entries())
    names
      .bytes(attrBytes(attr, index === 0))
      .u32(1)
      .string(label)
      .u64(id);
  // This bit turns perf report to its view of branches, which does not suit a call stack.
  if (
    events.some(
      ({ attr }) => hasBranchStack(attr) && !(attr.branch_sample_type & PERF_SAMPLE_BRANCH.CALL_STACK),
    )
  )
    section(FEATURE.BRANCH_STACK);
  const caps = Object.entries(capabilities ?? {});
  if (caps.length > 0) section(FEATURE.CPU_PMU_CAPS).u32(caps.length);
  for (const [name, value] of caps) section(FEATURE.CPU_PMU_CAPS).string(name).string(value);
  return sections;
}

/** All that comes after the data, which ends at `offset`. */
export function fileEnd(sections: readonly Bytes[], offset: number): Uint8Array {
  const out = new Bytes();
  let next = offset + SECTION_BYTES * sections.length;
  for (const { length } of sections) {
    out.u64(next).u64(length);
    next += length;
  }
  for (const { contents } of sections) out.bytes(contents);
  return out.contents;
}
