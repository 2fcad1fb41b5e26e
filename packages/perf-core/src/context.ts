import type { PerfEvent } from "./event.ts";
import { competes, type Pmu } from "./pmu.ts";
import { ROOT_CGROUP } from "./scheduling/cgroups.ts";
import type { Cpu } from "./scheduling/cpu.ts";
import { Queue } from "./scheduling/queue.ts";

/** @internal One context's groups on one PMU; Linux's `perf_event_pmu_context`. */
export class PmuContext {
  readonly pinned = new Queue();
  readonly flexible = new Queue();
  /** A flexible group failed to get on, so the next tick rotates. */
  waiting = false;
  /** Some enabled event may be waiting for a reschedule, as when its leader was closed. */
  leftBehind = false;
  events = 0;
  /** How many of its events count for a cgroup, and how many of those are enabled. */
  cgroupEvents = 0;
  cgroupEventsEnabled = 0;
  readonly competes: boolean;

  constructor(
    readonly pmu: Pmu,
    /** The PMU's position on its machine. */
    readonly index: number,
    /** Other PMUs' groups stand in these queues too. */
    readonly shared: boolean,
  ) {
    this.competes = competes(pmu);
  }

  queueOf(leader: PerfEvent): Queue {
    return leader.attr.pinned ? this.pinned : this.flexible;
  }

  enter(event: PerfEvent): void {
    event.home = this;
    this.count(event, 1);
    if (event.leader === event) this.queueOf(event).append(event);
    else if (event.competes) this.queueOf(event.leader).hardened(event.leader);
  }

  leave(event: PerfEvent): void {
    const queue = this.queueOf(event);
    if (event.leader === event) queue.remove(event);
    if (queue.failed === event) queue.failed = undefined;
    this.count(event, -1);
    if (this.events === 0) this.waiting = false;
    event.home = undefined;
  }

  /** The event has just become enabled, or has ceased to be. */
  toggled(event: PerfEvent): void {
    if (event.cgroup) this.cgroupEventsEnabled += event.isEnabled ? 1 : -1;
    if (event.leader === event) this.queueOf(event).toggled(event);
  }

  private count({ cgroup, isEnabled }: PerfEvent, change: number): void {
    this.events += change;
    if (cgroup) this.cgroupEvents += change;
    if (cgroup && isEnabled) this.cgroupEventsEnabled += change;
  }
}

/** The events of one task or of one CPU. */
export class Context {
  /** Nanoseconds. A CPU's clock always advances, a task's only while the task is on a CPU. */
  time = 0;
  /** @internal The CPU on which its groups can run now. */
  cpu: Cpu | undefined = undefined;
  /** @internal By the PMU's position on the machine. */
  readonly parts: (PmuContext | undefined)[] = [];

  /** @internal */
  constructor(readonly task: Task | undefined) {}

  /**
   * Its groups' leaders: PMU by PMU, pinned before flexible, in queue order. With `inPlay`, the groups of cgroups that
   * are not running are left out, and cost nothing.
   */
  leaders(inPlay = false): PerfEvent[] {
    const cgroups = inPlay && !this.task ? this.cpu?.cgroups.active : undefined;
    const leaders: PerfEvent[] = [];
    for (const part of this.parts) {
      part?.pinned.list(leaders, cgroups);
      part?.flexible.list(leaders, cgroups);
    }
    return leaders;
  }

  /** The events of those groups, each leader before its siblings. */
  events(inPlay = false): PerfEvent[] {
    const events: PerfEvent[] = [];
    for (const leader of this.leaders(inPlay)) {
      events.push(leader);
      for (const sibling of leader.siblings) events.push(sibling);
    }
    return events;
  }
}

/** A thread of execution. `Machine.spawn` and `Machine.fork` make them. */
export class Task {
  readonly context: Context = new Context(this);
  /** The CPU that it ran on last, or -1 if it never has. */
  lastCpu = -1;
  exited = false;

  /** @internal */
  constructor(
    readonly tid: number,
    /** Its process: the tid of that process's first thread. */
    readonly pid: number,
    /** The path of its cgroup. */
    readonly cgroup = ROOT_CGROUP,
  ) {}

  /** The CPU that it is on, or -1. */
  get cpu(): number {
    return this.context.cpu?.index ?? -1;
  }
}
