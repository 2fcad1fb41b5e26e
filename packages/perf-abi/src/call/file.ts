import {
  type Machine,
  type PerfEvent,
  type Refusal,
  refuse,
  type Sample,
  type Task,
} from "@pmukit/perf-core";
import { type AbiAttr, PERF_FORMAT } from "../attr.ts";
import { Bytes } from "../records/bytes.ts";
import { readFormatBytes, type Value, writeValues } from "../records/read-format.ts";
import { writeSample } from "../records/sample.ts";
import { type Moment, type Sideband, writeSideband } from "../records/sideband.ts";
import { clockOf, PAGE_BYTES } from "./attr-checks.ts";
import { RELEASES } from "./releases.ts";
import { Ring, type SharedMemory } from "./ring.ts";

/** What the holder of an event's descriptor is told. */
export interface FileListener {
  /** There is something to read in the ring: `poll` is to give POLLIN once. */
  wake?(): void;
  /** A descriptor with O_ASYNC is to send its signal, as when a period ends. After the `last`, the event is off. */
  signal?(last: boolean): void;
}

/** The arguments of `mmap` that Linux looks at. */
export interface MapRequest {
  readonly length: number;
  readonly offset: number;
  readonly shared: boolean;
  readonly writable: boolean;
}

/** `kernel.perf_event_mlock_kb`: what a user may map for each CPU, beside RLIMIT_MEMLOCK. */
export const MLOCK_KB = 516;
const USUAL_MEMLOCK_BYTES = 8 << 20;
/** Linux cannot allocate the list of a ring's pages from this size on. */
const TOO_MANY_PAGES = 1 << 19;

const invalid = (reason: string, fix: string): Refusal => refuse("EINVAL", "ring", reason, fix);

/** The open file behind an event's descriptors. */
export class PerfFile {
  listener: FileListener = {};
  /** Its group, the leader first. The members share the list, which outlasts their task. */
  group: PerfFile[];
  /** Where its records go: its own ring, or another event's. */
  ring: Ring | undefined = undefined;
  /** How many times the program has mapped it. */
  mappings = 0;
  /** @internal How many more overflows the refresh ioctl allows; 0 for any number. */
  limit = 0;
  /** @internal The copies that living child tasks have of it. */
  readonly copies = new Set<PerfEvent>();
  private lost = 0;
  private readonly out = new Bytes();

  /** @internal */
  constructor(
    private readonly machine: Machine,
    /** All the files of that machine, this one among them. */
    private readonly files: ReadonlyMap<PerfEvent, PerfFile>,
    readonly event: PerfEvent,
    /** Only a breakpoint's are ever replaced. */
    public attr: AbiAttr,
    /** The thread that opened it, whose prctl reaches it. */
    readonly owner: Task,
    /** What its clock showed when the machine's was 0. */
    private readonly epoch: number,
  ) {
    this.group = [this];
  }

  /** Whether `poll` gives POLLHUP: it has no ring, or nothing is left that could write to one. */
  get hungUp(): boolean {
    return !this.ring || (this.event.state === "closed" && this.copies.size === 0);
  }

  /** The events whose counts a read gives. */
  get readGroup(): readonly PerfFile[] {
    return this.attr.read_format & PERF_FORMAT.GROUP ? this.group : [this];
  }

  /** `read`, into a buffer of that size. An event in error gives no bytes. They are valid until the next call. */
  read(size: number): Uint8Array | Refusal {
    const { out, attr } = this;
    out.length = 0;
    if (this.event.state === "error") return out.contents;
    const needed = readFormatBytes(attr.read_format, this.group.length);
    if (size < needed)
      return refuse("ENOSPC", "read-size", `its read_format needs ${needed} bytes`, "Use a larger buffer");
    writeValues(out, attr.read_format, this.values());
    return out.contents;
  }

  /** `mmap`. A second mapping gets the ring of the first. */
  map(
    { length, offset, shared, writable }: MapRequest,
    allocate: (bytes: number) => SharedMemory,
  ): Ring | Refusal {
    const { attr, machine } = this;
    const pages = Math.ceil(length / PAGE_BYTES) - 1;
    const dataBytes = pages * PAGE_BYTES;
    if (attr.inherit && this.event.cpu === -1)
      return invalid("an inherited event that follows its task has no ring", "Open it once for each CPU");
    if (!shared) return invalid("a ring cannot be private", "Use MAP_SHARED");
    if (offset !== 0) return invalid(`${this.event.pmu.name} has no AUX area`, "Map it at offset 0");
    if (pages < 0 || (pages > 0 && 2 ** Math.round(Math.log2(pages)) !== pages))
      return invalid(`a ring cannot have ${pages} pages`, "Map one page more than a power of two");
    if (this.ring && this.ring.options.dataBytes !== dataBytes)
      return invalid("it already has a ring of another size", "Unmap that first");
    if (this.ring && this.mappings === 0 && !RELEASES[machine.kernel.version].mapsOthersRings)
      return refuse("EBUSY", "ring", "its output is set to another event's ring", "Map that event");
    if (
      !this.ring &&
      machine.paranoid >= 0 &&
      length > 1024 * MLOCK_KB * machine.cpus.length + USUAL_MEMLOCK_BYTES
    )
      return refuse("EPERM", "mlock", "the ring is more than a user may lock in memory", "Map a smaller one");
    if (pages >= TOO_MANY_PAGES)
      return refuse("ENOMEM", "ring", "the ring is too large", "Map a smaller one");
    this.ring ??= new Ring(allocate(PAGE_BYTES + dataBytes), {
      dataBytes,
      overwrite: !writable,
      backward: attr.write_backward,
      watermark: attr.watermark ? attr.wakeup_events : 0,
    });
    this.mappings++;
    this.updatePage();
    return this.ring;
  }

  /** Undoes one {@link map}. With the last mapping of a ring, all the events that write to it lose it. */
  unmap(): void {
    const { ring } = this;
    if (--this.mappings > 0) return;
    this.ring = undefined;
    const others = [...this.files.values()].filter((file) => file.ring === ring);
    if (others.some((file) => file.mappings > 0)) return;
    for (const file of others) file.ring = undefined;
    ring?.memory.release?.();
  }

  /** Sends its records to another event's ring, or nowhere. */
  setOutput(target: PerfFile | undefined): Refusal | undefined {
    const refusal =
      this.mappings > 0
        ? invalid("it has a ring of its own", "Unmap that first")
        : target?.checkWriter(this.event, this.attr);
    if (!refusal) this.ring = target?.ring;
    return refusal;
  }

  /**
   * Shows the count and the times on the user page, for the process `reader` if that is known. Another process
   * than the event's own is not sent to `rdpmc`, since the two never run on one CPU at once.
   */
  updatePage(reader?: number): void {
    const { ring, event } = this;
    if (!ring || this.mappings === 0) return;
    if (event.task && reader !== undefined && event.task.pid !== reader) {
      ring.show(this.value(), undefined, event.pmu.userCounter !== undefined);
      return;
    }
    // A task reads its page only while it runs, and the model may not have caught up with that yet.
    if (ring.showsCounter && event.isEnabled && event.leader.isEnabled && event.task?.cpu === -1) return;
    const counter = event.state === "running" ? event.pmu.userCounter?.(event) : undefined;
    ring.show(this.value(), counter, event.pmu.userCounter !== undefined);
  }

  /** @internal Whether another event may write to its ring. */
  checkWriter(event: PerfEvent, attr: AbiAttr): Refusal | undefined {
    if (event === this.event || !this.ring) return invalid("the other event has no ring", "Map it first");
    if (event.cpu !== this.event.cpu || (event.cpu === -1 && event.task !== this.event.task))
      return invalid("a ring serves one CPU, or one task", "Use a ring for each");
    if (clockOf(attr) !== clockOf(this.attr) || attr.write_backward !== this.attr.write_backward)
      return invalid("the events differ in their clock or in write_backward", "Give both the same");
    return undefined;
  }

  /** @internal */
  leaveGroup(): void {
    const { group } = this;
    if (group[0] === this) for (const member of group) member.group = [member];
    else group.splice(group.indexOf(this), 1);
    this.group = [this];
  }

  /** @internal `taker` is its event, or a copy of that. */
  writeSample(taker: PerfEvent, sample: Sample, wake: boolean): void {
    const { attr } = this;
    const time = this.epoch + (sample.time ?? 0);
    const at = { pid: sample.pid ?? 0, tid: sample.tid ?? 0, cpu: sample.cpu ?? 0, time };
    const source = { id: this.event.id, streamId: taker.id, attr };
    const every = wake ? 1 : attr.watermark ? 0 : attr.wakeup_events;
    this.output(at, every, (out) => writeSample(out, source, { ...sample, time }));
  }

  /** @internal */
  writeSideband(taker: PerfEvent, moment: Moment, record: Sideband): void {
    const at = { ...moment, time: this.epoch + moment.time };
    const source = { id: this.event.id, streamId: taker.id, attr: this.attr };
    const woke = this.output(at, 0, (out) => writeSideband(out, source, at, record));
    if (woke && RELEASES[this.machine.kernel.version].signalsWakeups) this.listener.signal?.(false);
  }

  /** @internal What its `read_format` covers, with all that child tasks have counted. */
  values(): Value[] {
    return this.readGroup.map((file) => file.value());
  }

  /** @internal The same, of one task's copies alone. */
  valuesOf(copy: PerfEvent): Value[] {
    const members =
      this.attr.read_format & PERF_FORMAT.GROUP ? [copy.leader, ...copy.leader.siblings] : [copy];
    return members.map(
      (member) => this.files.get(member.parent ?? member)?.value(member) ?? this.value(member),
    );
  }

  private value(of = this.event): Value {
    const { count = 0n, enabled = 0, running = 0 } = this.machine.read(of) ?? {};
    return { count, enabled, running, event: this.event, lost: this.lost };
  }

  /** Writes a record, after one that tells of any that were lost before it. Says whether it woke the reader. */
  private output(at: Moment, wakeEvery: number, write: (out: Bytes) => void): boolean {
    const { ring, out } = this;
    if (!ring || ring.options.dataBytes === 0) return false;
    out.length = 0;
    const source = { id: this.event.id, attr: this.attr };
    if (ring.lost > 0) writeSideband(out, source, at, { type: "lost", records: ring.lost });
    write(out);
    if (!ring.write(out.contents)) {
      ring.lost++;
      this.lost++;
      return false;
    }
    ring.lost = 0;
    if (!ring.wakes(wakeEvery)) return false;
    for (const file of this.files.values()) if (file.ring === ring) file.listener.wake?.();
    return true;
  }
}
