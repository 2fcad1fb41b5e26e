import { PERF_SAMPLE } from "@pmukit/perf-core";
import type { Bytes } from "./bytes.ts";
import { MISC, RECORD, type Source } from "./header.ts";
import { type Value, writeValues } from "./read-format.ts";

/** A thread and its process. */
export interface ThreadId {
  readonly pid: number;
  readonly tid: number;
}

/** Which thread something happened in, and when, in nanoseconds. */
export interface Moment extends ThreadId {
  readonly time: number;
  readonly cpu?: number;
}

/** Memory. Give each mapping as it was made: tools work out file offsets from it. */
export interface Mapping {
  readonly start: bigint;
  readonly length: bigint;
  readonly offset?: bigint;
  /** As `stat` gives them. */
  readonly device?: bigint;
  readonly inode?: bigint;
  /** The `PROT_*` bits; readable and executable unless given. */
  readonly protection?: number;
  readonly shared?: boolean;
  /** Nothing for anonymous memory. */
  readonly path?: string | undefined;
  /** For events that ask for it in place of the device and inode. */
  readonly buildId?: Uint8Array | undefined;
}

/** One of a thread's namespaces, as `stat` gives its file in /proc. */
export interface Namespace {
  readonly dev: bigint;
  readonly ino: bigint;
}

/** A record that is not a sample: something that a reader must know to make sense of the samples. */
export type Sideband =
  /** A thread has a new name, because it called exec or chose one. */
  | { readonly type: "comm"; readonly name: string; readonly exec: boolean }
  | { readonly type: "mmap"; readonly mapping: Mapping }
  /** The thread has made `child`. */
  | { readonly type: "fork"; readonly child: ThreadId }
  /** The thread ends. `parent` is its process's parent. */
  | { readonly type: "exit"; readonly parent: number }
  /** The thread leaves its CPU to `other`, or takes it over. Only a CPU-wide event is told who the other is. */
  | {
      readonly type: "switch";
      readonly way: "in" | "out" | "preempted";
      readonly other?: ThreadId | undefined;
    }
  /** `thread` is new, or has new ones. They are of the network, UTS, IPC, pids, users, mounts and cgroups, in that order. */
  | { readonly type: "namespaces"; readonly thread: ThreadId; readonly namespaces: readonly Namespace[] }
  | { readonly type: "read"; readonly values: readonly Value[] }
  | { readonly type: "lost"; readonly records: number };

const PROT_READ = 1;
const PROT_EXEC = 4;
const MAP_SHARED = 1;
const MAP_PRIVATE = 2;
const BUILD_ID_BYTES = 20;
const SWITCH_MISC = { in: 0, out: MISC.SWITCH_OUT, preempted: MISC.SWITCH_OUT | MISC.SWITCH_OUT_PREEMPT };

export const isExecutable = ({ protection = PROT_EXEC }: Mapping): boolean => (protection & PROT_EXEC) !== 0;

/** Writes the record, with the trailer that `sample_id_all` asks for. */
export function writeSideband(out: Bytes, source: Source, at: Moment, record: Sideband): void {
  const start = out.length;
  writeBody(out, source, at, record);
  const { id, streamId = id, attr } = source;
  const type = attr.sample_id_all ? attr.sample_type : 0;
  if (type & PERF_SAMPLE.TID) out.u32(at.pid).u32(at.tid);
  if (type & PERF_SAMPLE.TIME) out.u64(at.time);
  if (type & PERF_SAMPLE.ID) out.u64(id);
  if (type & PERF_SAMPLE.STREAM_ID) out.u64(streamId);
  if (type & PERF_SAMPLE.CPU) out.u64(at.cpu ?? 0);
  if (type & PERF_SAMPLE.IDENTIFIER) out.u64(id);
  out.close(start);
}

function writeBody(out: Bytes, source: Source, { pid, tid, time }: Moment, record: Sideband): void {
  switch (record.type) {
    case "comm":
      out.open(RECORD.COMM, record.exec ? MISC.COMM_EXEC : 0);
      out.u32(pid).u32(tid).text(record.name, 8);
      return;
    case "mmap":
      writeMapping(out, source, { pid, tid }, record.mapping);
      return;
    case "fork":
      out.open(RECORD.FORK, 0);
      out.u32(record.child.pid).u32(pid).u32(record.child.tid).u32(tid).u64(time);
      return;
    case "exit":
      out.open(RECORD.EXIT, 0);
      out.u32(pid).u32(record.parent).u32(tid).u32(record.parent).u64(time);
      return;
    case "switch":
      out.open(record.other ? RECORD.SWITCH_CPU_WIDE : RECORD.SWITCH, SWITCH_MISC[record.way]);
      if (record.other) out.u32(record.other.pid).u32(record.other.tid);
      return;
    case "namespaces":
      out.open(RECORD.NAMESPACES, 0);
      out.u32(record.thread.pid).u32(record.thread.tid).u64(record.namespaces.length);
      for (const { dev, ino } of record.namespaces) out.u64(dev).u64(ino);
      return;
    case "read":
      out.open(RECORD.READ, 0);
      writeValues(out.u32(pid).u32(tid), source.attr.read_format, record.values);
      return;
    case "lost":
      out.open(RECORD.LOST, 0);
      out.u64(source.id).u64(record.records);
  }
}

function writeMapping(out: Bytes, { attr }: Source, { pid, tid }: ThreadId, mapping: Mapping): void {
  const path = mapping.path ?? (mapping.shared ? "/dev/zero (deleted)" : undefined);
  const { start, length, device = 0n, inode = 0n, protection = PROT_READ | PROT_EXEC } = mapping;
  const buildId = attr.mmap2 && attr.build_id ? mapping.buildId?.subarray(0, BUILD_ID_BYTES) : undefined;
  const misc = MISC.USER | (isExecutable(mapping) ? 0 : MISC.MMAP_DATA) | (buildId ? MISC.MMAP_BUILD_ID : 0);
  out.open(attr.mmap2 ? RECORD.MMAP2 : RECORD.MMAP, misc);
  // The kernel gives private anonymous memory its own address as its offset.
  const { offset = 0n } = path ? mapping : { offset: start };
  out.u32(pid).u32(tid).u64(start).u64(length).u64(offset);
  if (buildId) out.u32(buildId.length).bytes(buildId, BUILD_ID_BYTES);
  else if (attr.mmap2) {
    const [major, minor] = [(device >> 8n) & 0xfffn, (device & 0xffn) | ((device >> 12n) & 0xfff00n)];
    out.u32(Number(major)).u32(Number(minor)).u64(inode).u64(0);
  }
  if (attr.mmap2) out.u32(protection).u32(mapping.shared ? MAP_SHARED : MAP_PRIVATE);
  out.text(path ?? "//anon", 8);
}
