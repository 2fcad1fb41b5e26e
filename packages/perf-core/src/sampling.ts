import { PERF_SAMPLE } from "./attr.ts";
import type { PerfEvent, Reading } from "./event.ts";

/** One taken branch; `struct perf_branch_entry`. With no prediction data, both flags are false. */
export interface BranchEntry {
  readonly from: bigint;
  readonly to: bigint;
  readonly mispred: boolean;
  readonly predicted: boolean;
  /** Cycles since the entry before it, or 0 where the hardware does not say. */
  readonly cycles: number;
  /** `PERF_BR_*`, or 0 where it was not asked for. */
  readonly type: number;
  /** `PERF_BR_SPEC_*`, or 0 where the hardware does not say. */
  readonly spec: number;
}

/** The branches that come with a sample, newest first. */
export interface BranchStack {
  readonly entries: readonly BranchEntry[];
  /** The hardware's index of the newest entry. */
  readonly hwIndex: number;
}

/** What precise hardware can add about the sampled instruction, beside its data address. */
export interface SampleDetail {
  /** The cycles that its load took; `PERF_SAMPLE_WEIGHT`, and the first part of the structure. */
  readonly weight?: number | undefined;
  /** The cycles that the whole instruction took; the second part of `PERF_SAMPLE_WEIGHT_STRUCT`. */
  readonly instructionLatency?: number | undefined;
  /** `union perf_mem_data_src`: the kind of access, and the level that served it. */
  readonly dataSource?: bigint | undefined;
  /** The hardware's own record, for `PERF_SAMPLE_RAW`. */
  readonly raw?: Uint8Array | undefined;
}

/** What a driver knows when a period ends. */
export interface Overflow extends SampleDetail {
  readonly ip: bigint;
  /** How many events the sample stands for. */
  readonly period: number;
  /** `ip` is the very instruction that was sampled. */
  readonly exact?: boolean | undefined;
  /** The reader is to be woken at once, whatever `attr.wakeup_events` says. */
  readonly wake?: boolean | undefined;
  readonly addr?: bigint | undefined;
  readonly branches?: BranchStack | undefined;
}

/** A sample. It always says what perf.data needs in a record's header; the rest follows `attr.sample_type`. */
export interface Sample extends SampleDetail {
  /** The event that the user opened, also when a child task's copy took the sample. */
  readonly event: PerfEvent;
  readonly kernel: boolean;
  readonly exact: boolean;
  readonly ip: bigint | undefined;
  readonly pid: number | undefined;
  readonly tid: number | undefined;
  readonly time: number | undefined;
  readonly addr: bigint | undefined;
  readonly cpu: number | undefined;
  readonly period: number | undefined;
  /** With `PERF_SAMPLE.READ`: each member of the group, the leader first. */
  readonly values: readonly (Reading & { readonly event: PerfEvent })[] | undefined;
  readonly branches: BranchStack | undefined;
  /** The sampled address, and then the return address of each call that is in progress, the innermost first. */
  readonly callchain?: readonly bigint[] | undefined;
  /** By their numbers in `enum perf_event_x86_regs`. Silicon has no registers, so only a tracer can add them. */
  readonly registers?: readonly bigint[] | undefined;
  /** The memory from the stack pointer up. It too comes from a tracer. */
  readonly stack?: Uint8Array | undefined;
}

export interface BufferOptions {
  /** How many samples it holds; 4,096 unless given. */
  readonly capacity?: number;
  /** Called each `attr.wakeup_events` samples, or when the buffer is half full. It may drain the buffer. */
  readonly onWakeup?: (buffer: SampleBuffer) => void;
  /** Takes each sample at once, in place of the buffer. `taker` is the event itself, or a child task's copy. */
  readonly onSample?: (sample: Sample, taker: PerfEvent, wake: boolean) => void;
  /** The running task's return addresses at a sample's address, the innermost first. Without it a call chain has only the sampled address. */
  readonly callers?: (ip: bigint) => readonly bigint[];
}

/** Where an event's samples wait for their reader. Like Linux's, it drops new samples when it is full. */
export class SampleBuffer {
  /** How many samples it has had to drop. */
  lost = 0;
  private samples: Sample[] = [];
  private sinceWakeup = 0;

  /** @internal */
  constructor(
    /** @internal */
    readonly options: BufferOptions,
    private readonly wakeupEvents: number,
  ) {}

  /** Removes and returns the samples, oldest first. */
  drain(): Sample[] {
    const samples = this.samples;
    this.samples = [];
    return samples;
  }

  /** @internal */
  push(sample: Sample, wake: boolean): void {
    const capacity = this.options.capacity ?? 4096;
    if (this.samples.length >= capacity) {
      this.lost++;
      return;
    }
    this.samples.push(sample);
    if (++this.sinceWakeup < (this.wakeupEvents || capacity / 2) && !wake) return;
    this.sinceWakeup = 0;
    this.options.onWakeup?.(this);
  }
}

/** Moves the period an eighth of the way to the one that would have given the frequency, as Linux does. */
function adjustPeriod(event: PerfEvent, lastPeriod: number): void {
  const now = event.timeRunning;
  const elapsed = Math.max(1, now - event.runningAtSample);
  event.runningAtSample = now;
  const ideal = (lastPeriod * 1e9) / (elapsed * event.attr.sample_freq);
  const step = (ideal - event.period) / 8;
  event.period = Math.max(1, event.period + (step > 0 ? Math.ceil(step) : Math.floor(step)));
}

export function takeSample(event: PerfEvent, data: Overflow): void {
  if (event.attr.sample_freq > 0) adjustPeriod(event, data.period);
  const opened = event.parent ?? event;
  const cpu = event.context.cpu;
  if (!opened.buffer || !cpu) return;
  const { options } = opened.buffer;
  const wanted = <T>(bit: number, value: T): T | undefined =>
    event.attr.sample_type & bit ? value : undefined;
  const members = wanted(PERF_SAMPLE.READ, event.leader);
  const sample: Sample = {
    event: opened,
    kernel: data.ip >= 1n << 63n,
    exact: data.exact ?? false,
    ip: wanted(PERF_SAMPLE.IP, data.ip),
    pid: wanted(PERF_SAMPLE.TID, cpu.task?.pid ?? 0),
    tid: wanted(PERF_SAMPLE.TID, cpu.task?.tid ?? 0),
    time: wanted(PERF_SAMPLE.TIME, cpu.now),
    addr: wanted(PERF_SAMPLE.ADDR, data.addr ?? 0n),
    cpu: wanted(PERF_SAMPLE.CPU, cpu.index),
    period: wanted(PERF_SAMPLE.PERIOD, data.period),
    values:
      members &&
      [members, ...members.siblings].map((member) => ({
        ...member.ownReading(),
        event: member.parent ?? member,
      })),
    branches: wanted(PERF_SAMPLE.BRANCH_STACK, data.branches ?? { entries: [], hwIndex: 0 }),
    callchain:
      event.attr.sample_type & PERF_SAMPLE.CALLCHAIN
        ? [data.ip, ...(options.callers?.(data.ip) ?? [])]
        : undefined,
    weight: wanted(PERF_SAMPLE.WEIGHT | PERF_SAMPLE.WEIGHT_STRUCT, data.weight),
    instructionLatency: wanted(PERF_SAMPLE.WEIGHT_STRUCT, data.instructionLatency),
    dataSource: wanted(PERF_SAMPLE.DATA_SRC, data.dataSource),
    raw: wanted(PERF_SAMPLE.RAW, data.raw),
  };
  if (options.onSample) options.onSample(sample, event, data.wake ?? false);
  else opened.buffer.push(sample, data.wake ?? false);
}
