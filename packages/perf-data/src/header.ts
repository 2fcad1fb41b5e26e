import {
  ATTR_BYTES,
  Bytes,
  completeAbiAttr,
  encodeAttr,
  MISC,
  PERF_FORMAT,
  type Source,
} from "@pmukit/perf-abi";
import { type Attr, hasBranchStack, PERF_SAMPLE, PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";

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

const HEADER_BYTES = 104;
const SECTION_BYTES = 16;
const MISC_BUILD_ID_SIZE = 1 << 15;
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

/** The event as the file declares it. The one that is `tracking` is the one that mappings, names and forks come with. */
export function declare({ id, attr }: FileEvent, tracking: boolean): Source {
  const read_format = attr.sample_type & PERF_SAMPLE.READ ? PERF_FORMAT.ID | PERF_FORMAT.GROUP : 0;
  const records = { mmap: tracking, mmap2: tracking, comm: tracking, comm_exec: tracking, task: tracking };
  // As with perf record -d: data addresses mean nothing without the mappings that they lie in.
  const mmap_data = tracking && (attr.sample_type & PERF_SAMPLE.ADDR) !== 0;
  return {
    id,
    attr: completeAbiAttr({
      ...attr,
      ...records,
      mmap_data,
      read_format,
      wakeup_events: 0,
      sample_id_all: true,
    }),
  };
}

const attrBytes = (event: FileEvent, index: number): Uint8Array =>
  encodeAttr(declare(event, index === 0).attr);

/** Adds a string as the feature sections hold it, after its size. */
function addString(out: Bytes, text: string): Bytes {
  const { contents } = new Bytes().text(text, 64);
  return out.u32(contents.length).bytes(contents);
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
  for (const [index, event] of events.entries())
    out
      .bytes(attrBytes(event, index))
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
    const start = out.open(HEADER_BUILD_ID, MISC.USER | MISC_BUILD_ID_SIZE);
    out.u32(-1).bytes(id, BUILD_ID_BYTES).u32(id.length).text(path, 64).close(start);
  }
  addString(section(FEATURE.ARCH), "x86_64");
  if (cpus) section(FEATURE.NRCPUS).u32(cpus).u32(cpus);
  if (cpu) addString(section(FEATURE.CPUDESC), cpu);
  if (commandLine) section(FEATURE.CMDLINE).u32(commandLine.length);
  for (const word of commandLine ?? []) addString(section(FEATURE.CMDLINE), word);
  const names = section(FEATURE.EVENT_DESC).u32(events.length).u32(ATTR_BYTES);
  for (const [index, event] of events.entries())
    addString(names.bytes(attrBytes(event, index)).u32(1), event.label).u64(event.id);
  // This bit turns perf report to its view of branches, which does not suit a call stack.
  if (
    events.some(
      ({ attr }) => hasBranchStack(attr) && !(attr.branch_sample_type & PERF_SAMPLE_BRANCH.CALL_STACK),
    )
  )
    section(FEATURE.BRANCH_STACK);
  const caps = Object.entries(capabilities ?? {});
  if (caps.length > 0) section(FEATURE.CPU_PMU_CAPS).u32(caps.length);
  for (const [name, value] of caps) addString(addString(section(FEATURE.CPU_PMU_CAPS), name), value);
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
