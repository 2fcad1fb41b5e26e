import { hasBranchStack, isSampling, PERF_TYPE, SOFTWARE_EVENTS } from "./attr.ts";
import type { Task } from "./context.ts";
import type { PerfEvent } from "./event.ts";
import type { Accuracy, Pmu } from "./pmu.ts";
import { type Refusal, refuse } from "./reasons.ts";

interface SoftwareHw {
  readonly name: (typeof SOFTWARE_EVENTS)[number];
  readonly isClock: boolean;
  /** A clock's period in nanoseconds; 0 if it does not sample. */
  readonly interval: number;
  count: number;
  /** When a clock was started, on its context's clock; -1 while the event is stopped. */
  since: number;
  /** The count at which the next sample is due. */
  due: number;
}
type SoftwareEvent = PerfEvent<SoftwareHw>;

/** Linux's timer never fires more often than this, in nanoseconds. */
const SHORTEST_INTERVAL = 10_000;
const SYSFS = { format: {}, events: {}, caps: {} };

const total = ({ hw, context }: SoftwareEvent): number =>
  hw.count + (hw.isClock && hw.since >= 0 ? context.time - hw.since : 0);

/** The events that the kernel counts by itself. Memory is not modelled, so faults are absent. */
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
    if (!name) return refuse("ENOENT", "unknown-event", "there is no such software event", "Use another");
    if (hasBranchStack(attr)) {
      const reason = "a software event cannot sample branches";
      return refuse("EOPNOTSUPP", "software-branches", reason, "Use a hardware event such as cycles");
    }
    const isClock = name === "cpu-clock" || name === "task-clock";
    const asked = attr.sample_freq > 0 ? Math.floor(1e9 / attr.sample_freq) : attr.sample_period;
    const interval = isClock && isSampling(attr) ? Math.max(SHORTEST_INTERVAL, asked) : 0;
    event.hw = { name, isClock, interval, count: 0, since: -1, due: interval };
    return undefined;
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
    const name = direction === "out" ? "context-switches" : "cpu-migrations";
    // Both happen in the kernel, so a user-only event sees neither.
    for (const { hw, attr } of this.watchers[cpu] ?? [])
      if (hw.name === name && !attr.exclude_kernel) hw.count++;
  }

  counterOf(): string {
    return "software";
  }

  accuracy({ hw }: SoftwareEvent): Accuracy {
    if (hw.isClock) return "estimated";
    return ["context-switches", "cpu-migrations", "dummy"].includes(hw.name) ? "exact" : "absent";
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
      if (!(ip >= 1n << 63n ? attr.exclude_kernel : attr.exclude_user))
        event.overflow({ ip, period: hw.interval });
    }
  }
}
