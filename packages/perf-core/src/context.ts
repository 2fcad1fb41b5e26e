import type { PerfEvent } from "./event.ts";
import { competes, type Pmu } from "./pmu.ts";
import { ROOT_CGROUP } from "./scheduling/cgroups.ts";
import type { Cpu } from "./scheduling/cpu.ts";

/** @internal One class's groups on one PMU, by their leaders. A linked list keeps a rotation's cost flat. */
export class Queue {
  first: PerfEvent | undefined = undefined;
  private last: PerfEvent | undefined = undefined;
  /** The groups that are on the PMU, in the order that they got on. */
  readonly running: PerfEvent[] = [];
  /** The group that failed in the last fill, which kept those behind it from being tried. */
  failed: PerfEvent | undefined = undefined;

  append(leader: PerfEvent): void {
    leader.previous = this.last;
    leader.next = undefined;
    if (this.last) this.last.next = leader;
    else this.first = leader;
    this.last = leader;
  }

  remove(leader: PerfEvent): void {
    if (leader.previous) leader.previous.next = leader.next;
    else this.first = leader.next;
    if (leader.next) leader.next.previous = leader.previous;
    else this.last = leader.previous;
  }
}

/** @internal One context's groups on one PMU; Linux's `perf_event_pmu_context`. */
export class PmuContext {
  readonly pinned = new Queue();
  readonly flexible = new Queue();
  /** A flexible group failed to get on, so the next tick rotates. */
  waiting = false;
  /** Some enabled event may be waiting for a reschedule, as when its leader was closed. */
  leftBehind = false;
  events = 0;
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

  /** Its groups' leaders: PMU by PMU, pinned before flexible, in queue order. */
  leaders(): PerfEvent[] {
    const leaders: PerfEvent[] = [];
    for (const part of this.parts) {
      for (let leader = part?.pinned.first; leader; leader = leader.next) leaders.push(leader);
      for (let leader = part?.flexible.first; leader; leader = leader.next) leaders.push(leader);
    }
    return leaders;
  }

  /** Its events, each leader before its siblings. */
  events(): PerfEvent[] {
    const events: PerfEvent[] = [];
    for (const leader of this.leaders()) {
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
