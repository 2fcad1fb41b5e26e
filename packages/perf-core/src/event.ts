import type { Attr } from "./attr.ts";
import type { Context, PmuContext, Task } from "./context.ts";
import { competes, type Pmu } from "./pmu.ts";
import type { Obstacle } from "./reasons.ts";
import { type Overflow, type SampleBuffer, takeSample } from "./sampling.ts";
import type { CgroupClock } from "./scheduling/cgroups.ts";
import type { Link } from "./scheduling/queue.ts";

/** `inactive` is enabled but not on the PMU. `error` is where a pinned group goes when it cannot get on. */
export type EventState = "off" | "error" | "inactive" | "running" | "closed";

/** What `read()` gives, summed over the event and the copies that child tasks inherited. Times are in ns. */
export interface Reading {
  readonly count: bigint;
  readonly enabled: number;
  readonly running: number;
}

/** perf's estimate of the count over all enabled time; nothing for an event that never ran. */
export function scaledCount({ count, enabled, running }: Reading): bigint | undefined {
  if (running === 0) return undefined;
  return (count * BigInt(Math.round(enabled))) / BigInt(Math.max(1, Math.round(running)));
}

/** The sum of two readings, as perf takes it over CPUs before it scales. */
export const addReadings = (a: Reading, b: Reading): Reading => ({
  count: a.count + b.count,
  enabled: a.enabled + b.enabled,
  running: a.running + b.running,
});

const NOTHING: Reading = { count: 0n, enabled: 0, running: 0 };

/** One open event. Callers change it only through its `Machine`; its driver owns {@link hw}. */
export class PerfEvent<Hw = unknown> {
  /** The driver's own state, which `eventInit` sets. */
  hw = undefined as Hw;
  state: EventState;
  /** The CPU that it is running on, or -1. */
  oncpu = -1;
  /** The group's leader; a leader's is itself. */
  leader: PerfEvent;
  /** A leader's other members, in opening order. */
  siblings: PerfEvent[] = [];
  /** The period that the next sample is to have. Frequency mode keeps adjusting it. */
  period: number;
  /** A driver sets this for an event that is useless alone: it goes into error when its leader closes. */
  needsLeader = false;
  /** It has `enable_on_exec`, and its task has not called exec yet. */
  awaitsExec: boolean;
  /** For a copy that a child task inherited: the event that the user opened. */
  parent: PerfEvent | undefined = undefined;

  /** Whether it must win a counter from others, as a software event need not. */
  readonly competes: boolean;
  /**
   * @internal A leader's group has never had a member that competes, so nothing keeps it off. Such a group stands among
   * hardware groups while its first hardware member opens, and in a child that inherits it after the last has closed.
   */
  softwareOnly: boolean;
  /** @internal */ home: PmuContext | undefined = undefined;
  /** @internal A leader's place among its queue's groups. */ queued: Link | undefined = undefined;
  /** @internal Its place among those that are enabled. */ ready: Link | undefined = undefined;
  /** @internal */ obstacle: Obstacle | undefined = undefined;
  /** @internal */ children: Set<PerfEvent> | undefined = undefined;
  /** @internal */ buffer: SampleBuffer | undefined = undefined;
  /** @internal What exited children have left. */
  carried: Reading = NOTHING;
  /** @internal What its driver had counted at the last reset. */
  discarded = 0n;
  /** @internal */ runningAtSample = 0;
  private enabled = 0;
  private running = 0;
  private readonly clock: { readonly time: number };
  private stamp: number;

  /** @internal */
  constructor(
    /** Unique on its machine. */
    readonly id: number,
    /** Only the period ioctl replaces them. */
    public attr: Attr,
    readonly pmu: Pmu,
    readonly context: Context,
    /** The one CPU that it may run on, or -1 to follow its task. */
    readonly cpu: number,
    /** The opener's name for it, for use in explanations. */
    readonly label: string,
    /** The `perf_event_paranoid` level that binds its opener; -1 for root. */
    readonly paranoid: number,
    leader: PerfEvent | undefined,
    /** The cgroup that it counts for, on its CPU. It runs, and its times grow, only while that cgroup does. */
    readonly cgroup: CgroupClock | undefined,
  ) {
    this.leader = leader ?? this;
    this.competes = competes(pmu);
    this.softwareOnly = !this.competes;
    this.state = attr.disabled ? "off" : "inactive";
    this.period = attr.sample_freq > 0 ? 1 : attr.sample_period;
    this.awaitsExec = attr.enable_on_exec;
    this.clock = cgroup ?? context;
    this.stamp = this.clock.time;
  }

  /** The task that it follows; nothing for a CPU-wide event. */
  get task(): Task | undefined {
    return this.context.task;
  }

  /** Whether it is inactive or running. */
  get isEnabled(): boolean {
    return this.state === "inactive" || this.state === "running";
  }

  /** The counter that it is running on, such as `gp2`, `fixed1` or `software`. */
  get counter(): string | undefined {
    return this.state === "running" ? this.pmu.counterOf(this) : undefined;
  }

  /** The nanoseconds that it has been running, without its children's. */
  get timeRunning(): number {
    this.settle();
    return this.running;
  }

  /** For drivers: a period has ended, so write a sample. */
  overflow(data: Overflow): void {
    takeSample(this, data);
  }

  /** @internal Without what child tasks have counted. */
  ownReading(): Reading {
    this.settle();
    return { count: this.pmu.read(this) - this.discarded, enabled: this.enabled, running: this.running };
  }

  /** @internal */
  read(): Reading {
    let total = addReadings(this.carried, this.ownReading());
    for (const child of this.children ?? []) total = addReadings(total, child.ownReading());
    return total;
  }

  /** @internal */
  setState(state: EventState): void {
    this.settle();
    const toggles = this.isEnabled !== (state === "inactive" || state === "running");
    // Siblings gain time only while their leader is enabled.
    if (toggles) for (const sibling of this.siblings) sibling.settle();
    this.state = state;
    if (toggles) this.home?.toggled(this);
  }

  /** @internal Books the time since the last change of state. */
  settle(): void {
    const elapsed = this.clock.time - this.stamp;
    if (elapsed === 0) return;
    this.stamp = this.clock.time;
    if (!this.isEnabled || !this.leader.isEnabled) return;
    this.enabled += elapsed;
    if (this.state === "running") this.running += elapsed;
  }
}
