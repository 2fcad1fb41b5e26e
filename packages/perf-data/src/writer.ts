import { InputError, PERF_SAMPLE, PERF_SAMPLE_BRANCH, type Sample } from "@pmukit/perf-core";
import { Bytes } from "./bytes.ts";
import { type Description, type FileEvent, featureSections, fileEnd, fileStart, MISC } from "./header.ts";

/** Where the file's bytes go. Only the header is ever written twice. The bytes are reused after the call. */
export interface Sink {
  write(bytes: Uint8Array, position: number): void;
}

/** Which thread something happened in, and when, in nanoseconds. */
export interface Moment {
  readonly pid: number;
  readonly tid: number;
  readonly time: number;
}

/** Executable memory. Give each mapping as it was made: tools work out file offsets from it. */
export interface Mapping {
  readonly start: bigint;
  readonly length: bigint;
  readonly offset?: bigint;
  /** As `stat` gives them. */
  readonly device?: bigint;
  readonly inode?: bigint;
  /** The `PROT_*` bits; readable and executable unless given. */
  readonly protection?: number;
  /** Nothing for anonymous memory. */
  readonly path?: string | undefined;
}

const RECORD = { COMM: 3, EXIT: 4, FORK: 7, SAMPLE: 9, MMAP2: 10, FINISHED_ROUND: 68 } as const;
const CONTEXT_KERNEL = -128n;
const CONTEXT_USER = -512n;
const PROT_READ_EXEC = 5;
const MAP_PRIVATE = 2;
const FLUSH_BYTES = 1 << 18;

/** Streams a perf.data file. Add records in the order of their times, then {@link finish}. */
export class PerfDataWriter {
  /** How many samples it has been given. */
  samples = 0;
  /** How many bytes the sink has been given, the header's once. */
  size: number;
  private readonly out = new Bytes();
  private readonly dataStart: number;
  private readonly tracking: FileEvent;

  constructor(
    private readonly sink: Sink,
    private readonly events: readonly FileEvent[],
  ) {
    if (!events[0]) throw new InputError("A perf.data file needs at least one event.");
    if (events.length > 1 && events.some(({ attr }) => !(attr.sample_type & PERF_SAMPLE.IDENTIFIER)))
      throw new InputError(
        "With several events, each needs PERF_SAMPLE.IDENTIFIER, to tell the samples apart.",
      );
    this.tracking = events[0];
    const start = fileStart(events, 0, []);
    sink.write(start, 0);
    this.size = this.dataStart = start.length;
  }

  /** A thread has a new name, because it called exec or chose one. */
  comm(at: Moment, name: string, exec = false): void {
    const start = this.out.open(RECORD.COMM, exec ? MISC.COMM_EXEC : 0);
    this.out.u32(at.pid).u32(at.tid).text(name, 8);
    this.closeWithId(start, at);
  }

  mmap(at: Moment, mapping: Mapping): void {
    const { start: address, length, path, device = 0n, inode = 0n, protection = PROT_READ_EXEC } = mapping;
    const start = this.out.open(RECORD.MMAP2, MISC.USER);
    // The kernel gives anonymous memory its own address as its offset.
    const { offset = 0n } = path ? mapping : { offset: address };
    this.out.u32(at.pid).u32(at.tid).u64(address).u64(length).u64(offset);
    this.out
      .u32(Number((device >> 8n) & 0xfffn))
      .u32(Number((device & 0xffn) | ((device >> 12n) & 0xfff00n)));
    this.out.u64(inode).u64(0).u32(protection).u32(MAP_PRIVATE);
    this.out.text(path ?? "//anon", 8);
    this.closeWithId(start, at);
  }

  /** A new thread or process, which inherits its parent's name and mappings. */
  fork(child: Moment, parent: Omit<Moment, "time">): void {
    this.task(RECORD.FORK, child, parent, { ...parent, time: child.time });
  }

  /** A thread ends. `parent` is its process's parent. */
  exit(at: Moment, parent: number): void {
    this.task(RECORD.EXIT, at, { pid: parent, tid: parent }, at);
  }

  /** Writes the fields that its event's `sample_type` names. A call chain holds the sampled address alone. */
  sample(sample: Sample): void {
    const { out } = this;
    const { attr, id } = sample.event;
    const type = attr.sample_type;
    const misc = (sample.kernel ? MISC.KERNEL : MISC.USER) | (sample.exact ? MISC.EXACT_IP : 0);
    const start = out.open(RECORD.SAMPLE, misc);
    if (type & PERF_SAMPLE.IDENTIFIER) out.u64(id);
    if (type & PERF_SAMPLE.IP) out.u64(sample.ip ?? 0);
    if (type & PERF_SAMPLE.TID) out.u32(sample.pid ?? 0).u32(sample.tid ?? 0);
    if (type & PERF_SAMPLE.TIME) out.u64(sample.time ?? 0);
    if (type & PERF_SAMPLE.ADDR) out.u64(sample.addr ?? 0);
    if (type & PERF_SAMPLE.ID) out.u64(id);
    if (type & PERF_SAMPLE.CPU) out.u64(sample.cpu ?? 0);
    if (type & PERF_SAMPLE.PERIOD) out.u64(sample.period ?? 0);
    if (type & PERF_SAMPLE.READ) {
      out.u64(sample.values?.length ?? 0);
      for (const { count, event } of sample.values ?? []) out.u64(count).u64(event.id);
    }
    if (type & PERF_SAMPLE.CALLCHAIN)
      out
        .u64(2)
        .u64(sample.kernel ? CONTEXT_KERNEL : CONTEXT_USER)
        .u64(sample.ip ?? 0);
    if (type & PERF_SAMPLE.BRANCH_STACK) {
      const { entries = [], hwIndex = 0 } = sample.branches ?? {};
      out.u64(entries.length);
      if (attr.branch_sample_type & PERF_SAMPLE_BRANCH.HW_INDEX) out.u64(BigInt(hwIndex));
      for (const { from, to, mispred, predicted, cycles, type: kind, spec } of entries) {
        const flags = Number(mispred) | (Number(predicted) << 1) | (Math.min(cycles, 0xffff) << 4);
        out.u64(from).u64(to);
        out.u32(flags | (kind << 20) | (spec << 24)).u32(0);
      }
    }
    this.samples++;
    this.close(start);
  }

  /** Writes what is pending, the description and the final header. */
  finish(description: Description = {}): void {
    this.flush();
    const sections = featureSections(this.events, description);
    const dataBytes = this.size - this.dataStart;
    this.append(fileEnd([...sections.values()], this.size));
    this.sink.write(fileStart(this.events, dataBytes, sections.keys()), 0);
  }

  private task(type: number, at: Moment, parent: Omit<Moment, "time">, reporter: Moment): void {
    const start = this.out.open(type, 0);
    this.out.u32(at.pid).u32(parent.pid).u32(at.tid).u32(parent.tid).u64(at.time);
    this.closeWithId(start, reporter);
  }

  /** Adds the trailer that `sample_id_all` asks for. */
  private closeWithId(start: number, { pid, tid, time }: Moment): void {
    const { out } = this;
    const { attr, id } = this.tracking;
    if (attr.sample_type & PERF_SAMPLE.TID) out.u32(pid).u32(tid);
    if (attr.sample_type & PERF_SAMPLE.TIME) out.u64(time);
    if (attr.sample_type & PERF_SAMPLE.ID) out.u64(id);
    if (attr.sample_type & PERF_SAMPLE.CPU) out.u64(0);
    if (attr.sample_type & PERF_SAMPLE.IDENTIFIER) out.u64(id);
    this.close(start);
  }

  private close(start: number): void {
    this.out.close(start);
    if (this.out.length >= FLUSH_BYTES) this.flush();
  }

  /** The end of a round lets perf pass on what it has sorted, so that its memory stays small too. */
  private flush(): void {
    this.out.close(this.out.open(RECORD.FINISHED_ROUND, 0));
    this.append(this.out.contents);
    this.out.length = 0;
  }

  private append(bytes: Uint8Array): void {
    this.sink.write(bytes, this.size);
    this.size += bytes.length;
  }
}
