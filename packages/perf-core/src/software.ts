import { type Attr, hasBranchStack, isSampling, PERF_SAMPLE, PERF_TYPE, SOFTWARE_EVENTS } from "./attr.ts";
import type { Task } from "./context.ts";
import type { PerfEvent } from "./event.ts";
import type { Accuracy, Pmu } from "./pmu.ts";
import { type Refusal, refuse } from "./reasons.ts";

type SoftwareName = (typeof SOFTWARE_EVENTS)[number];

interface SoftwareHw {
  readonly name: SoftwareName;
  readonly isClock: boolean;
  /** A clock's period in nanoseconds; 0 if it does not sample. */
  interval: number;
  count: number;
  /** When a clock was started, on its context's clock; -1 while the event is stopped. */
  since: number;
  /** The count at which the next sample is due. */
  due: number;
}
type SoftwareEvent = PerfEvent<SoftwareHw>;

/** Linux's timer never fires more often than this, in nanoseconds. */
const SHORTEST_INTERVAL = 10_000;
/** Kernel code is never executed here, so a sample taken in it has the address at which the kernel's text starts. */
const KERNEL_TEXT = 0xffff_ffff_8100_0000n;
/** Those that are counted as they happen, and those that never happen without BPF or on x86. */
const EXACT: readonly SoftwareName[] = [
  "context-switches",
  "cpu-migrations",
  "dummy",
  "bpf-output",
  "alignment-faults",
  "emulation-faults",
];
const FAULTS: readonly SoftwareName[] = ["page-faults", "minor-faults"];
const SYSFS = { format: {}, events: {}, caps: {} };

const total = ({ hw, context }: SoftwareEvent): number =>
  hw.count + (hw.isClock && hw.since >= 0 ? context.time - hw.since : 0);

const sees = (attr: Attr, ip: bigint): boolean =>
  !(ip >= 1n << 63n ? attr.exclude_kernel : attr.exclude_user);

/** The events that the kernel counts by itself. No page ever comes from a disk, so major faults are absent. */
export class SoftwarePmu implements Pmu<SoftwareHw> {
  readonly name = "software";
  readonly type = PERF_TYPE.SOFTWARE;
  readonly kind = "software";
  readonly counters = [];
  readonly sysfs = SYSFS;
  /** By CPU: the started events that a context switch or a timer concerns. */
  private readonly watchers: Set<SoftwareEvent>[] = [];

  eventInit(event: SoftwareEvent): Refusal | undefined {
    const { attr } = event;
    const name = SOFTWARE_EVENTS[Number(attr.config)];
    if (hasBranchStack(attr)) {
      const reason = "a software event cannot sample branches";
      return refuse("EOPNOTSUPP", "software-branches", reason, "Use a hardware event such as cycles");
    }
    if (!name) return refuse("ENOENT", "unknown-event", "there is no such software event", "Use another");
    const isClock = name === "cpu-clock" || name === "task-clock";
    event.hw = { name, isClock, interval: 0, count: 0, since: -1, due: 0 };
    this.restartPeriod(event);
    return undefined;
  }

  restartPeriod({ attr, hw, period }: SoftwareEvent): void {
    const asked = attr.sample_freq > 0 ? Math.floor(1e9 / attr.sample_freq) : attr.sample_period;
    hw.interval = hw.isClock && isSampling(attr) ? Math.max(SHORTEST_INTERVAL, asked) : 0;
    hw.due = hw.count + (hw.interval || period);
  }

  add(): undefined {}

  del(event: SoftwareEvent): void {
    this.stop(event);
  }

  start(event: SoftwareEvent): void {
    const { hw } = event;
    if (hw.since >= 0) return;
    hw.since = event.context.time;
    if (hw.isClock && hw.interval === 0) return;
    const watchers = this.watchers[event.oncpu] ?? new Set();
    this.watchers[event.oncpu] = watchers.add(event);
  }

  stop(event: SoftwareEvent): void {
    event.hw.count = total(event);
    event.hw.since = -1;
    this.watchers[event.oncpu]?.delete(event);
  }

  read(event: SoftwareEvent): bigint {
    return BigInt(Math.floor(total(event)));
  }

  schedTask(cpu: number, task: Task, direction: "in" | "out"): void {
    const migrated = task.lastCpu >= 0 && task.lastCpu !== cpu;
    if (direction === "in" && !migrated) return;
    this.occur(cpu, direction === "out" ? "context-switches" : "cpu-migrations", KERNEL_TEXT);
  }

  /** One event has happened on a CPU, at that instruction and about that data address. */
  occur(cpu: number, name: SoftwareName, ip: bigint, addr?: bigint): void {
    for (const event of this.watchers[cpu] ?? []) {
      const { hw, attr } = event;
      if (hw.name !== name || !sees(attr, ip)) continue;
      hw.count++;
      if (!isSampling(attr)) continue;
      // Linux samples every event, whatever the period, when samples are to state a fixed one.
      const period = attr.sample_type & PERF_SAMPLE.PERIOD && attr.sample_freq === 0 ? 1 : event.period;
      if (period > 1 && hw.count < hw.due) continue;
      event.overflow({ ip, period, addr });
      hw.due = hw.count + event.period;
    }
  }

  /** A page has been touched for the first time. */
  fault(cpu: number, ip: bigint, addr: bigint): void {
    for (const name of FAULTS) this.occur(cpu, name, ip, addr);
  }

  periodLeft(event: SoftwareEvent): number {
    return event.hw.due - total(event);
  }

  counterOf(): string {
    return "software";
  }

  accuracy({ hw }: SoftwareEvent): Accuracy {
    if (hw.isClock || FAULTS.includes(hw.name)) return "estimated";
    return EXACT.includes(hw.name) ? "exact" : "absent";
  }

  /** Nanoseconds until a clock on this CPU takes its next sample. */
  untilTimer(cpu: number): number {
    let soonest = Number.POSITIVE_INFINITY;
    for (const event of this.watchers[cpu] ?? [])
      if (event.hw.interval > 0) soonest = Math.min(soonest, event.hw.due - total(event));
    return soonest;
  }

  /** Takes the samples that are due, at the instruction that the CPU has reached. */
  fireTimers(cpu: number, ip: bigint): void {
    for (const event of this.watchers[cpu] ?? []) {
      const { hw, attr } = event;
      if (hw.interval === 0 || total(event) < hw.due) continue;
      hw.due += hw.interval * (1 + Math.floor((total(event) - hw.due) / hw.interval));
      if (sees(attr, ip)) event.overflow({ ip, period: hw.interval });
    }
  }
}
