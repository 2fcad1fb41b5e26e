import { PERF_TYPE } from "../attr.ts";
import { Context, type PmuContext, Task } from "../context.ts";
import type { PerfEvent } from "../event.ts";
import type { Pmu } from "../pmu.ts";
import type { Obstacle } from "../reasons.ts";
import { CpuCgroups } from "./cgroups.ts";
import { behind, excluded, notAlone } from "./obstacles.ts";
import { type Queue, takeEarliest } from "./queue.ts";
import { rotate } from "./rotation.ts";
import type { Slots } from "./slots.ts";

/** The four classes, by falling priority. */
const CPU_PINNED = 0;
const TASK_PINNED = 1;
const CPU_FLEXIBLE = 2;
const TASK_FLEXIBLE = 3;

export const classOf = (leader: PerfEvent): number =>
  (leader.attr.pinned ? CPU_PINNED : CPU_FLEXIBLE) + (leader.task ? 1 : 0);

/** 0 for `cpu-clock`, 1 for `task-clock`, and 2 for any other event. */
const clockOf = ({ attr }: PerfEvent): bigint =>
  attr.type === PERF_TYPE.SOFTWARE && attr.config < 2n ? attr.config : 2n;

/** One logical CPU: it decides which groups are on its PMUs. */
export class Cpu {
  readonly context = new Context(undefined);
  /** The task that is running here. */
  task: Task | undefined = undefined;
  /** @internal */ readonly cgroups = new CpuCgroups();
  /** By slot: the PMU that serves it here, if any does. */
  private readonly served: (Pmu | undefined)[] = [];
  /** By slot: how many hardware events are on it, and the exclusive group among them. */
  private readonly occupancy: { events: number; exclusive: PerfEvent | undefined }[];

  /** @internal */
  constructor(
    readonly index: number,
    private readonly slots: Slots,
    /** The PMUs whose events can run here. */
    private readonly present: readonly Pmu[],
  ) {
    this.context.cpu = this;
    this.occupancy = [];
    while (this.occupancy.length < slots.count) this.occupancy.push({ events: 0, exclusive: undefined });
    for (const pmu of present) this.served[slots.indexOf(pmu)] = pmu;
  }

  /** Nanoseconds since the machine started. */
  get now(): number {
    return this.context.time;
  }

  /** Lets time pass here. Nothing rotates until `Machine.tick`. */
  advance(ns: number): void {
    this.context.time += ns;
    if (this.task) this.task.context.time += ns;
    this.cgroups.advance(ns);
  }

  /** The leaders of the groups that are on its hardware PMUs. */
  running(): PerfEvent[] {
    let leaders: PerfEvent[] = [];
    for (const part of this.hardwareParts())
      leaders = leaders.concat(part.pinned.running, part.flexible.running);
    return leaders;
  }

  /** The leaders of the flexible groups that failed to get on, each ahead of any others that wait. */
  blocked(): PerfEvent[] {
    return this.hardwareParts()
      .map(({ flexible }) => flexible.failed)
      .filter((leader) => leader !== undefined);
  }

  /** @internal Every operation stands between this and {@link resume}, so that drivers program once. */
  pause(): void {
    for (let i = 0; i < this.present.length; i++) {
      const pmu = this.present[i] as Pmu;
      pmu.disable?.(this.index);
    }
  }

  /** @internal */
  resume(): void {
    for (let i = 0; i < this.present.length; i++) {
      const pmu = this.present[i] as Pmu;
      pmu.enable?.(this.index);
    }
  }

  /** @internal Takes off the classes from `top` down on one PMU, then fills them again by priority. */
  reschedule(pmu: number, top: number): void {
    for (let rank = TASK_FLEXIBLE; rank >= top; rank--) this.empty(pmu, rank);
    for (let rank = top; rank <= TASK_FLEXIBLE; rank++) this.fill(pmu, rank);
  }

  /**
   * @internal The reschedule for a software event. Those never compete, so unless one has been left behind, only its
   * own group need start, or only itself if the group is running. To Linux each clock is a PMU of its own, and it
   * reschedules the event's rather than its leader's. So a member of another kind than its leader is left behind.
   */
  restartSoftware(event: PerfEvent, home: PmuContext): void {
    const { contextForHardware } = this.slots.kernel;
    const alike = (leader: PerfEvent): boolean => contextForHardware || clockOf(leader) === clockOf(event);
    home.leftBehind ||= !alike(event.leader);
    const top = classOf(event.leader);
    for (let rank = top; rank <= TASK_FLEXIBLE; rank++) {
      const part = this.partOf(home.index, rank);
      if (!part?.leftBehind) continue;
      const fronts = (rank < CPU_FLEXIBLE ? part.pinned : part.flexible).fronts(this);
      for (let leader = takeEarliest(fronts); leader; leader = takeEarliest(fronts))
        if (alike(leader)) this.restart(leader, part);
    }
    if (home.leftBehind) return;
    const joins =
      event.state === "inactive" && event.leader.state === "running" && event.pmu.kind === "software";
    if (joins && !this.reserve(event.pmu, [event])) this.start(event, home);
    else this.restart(event.leader, home);
  }

  /** @internal The multiplexing timer of every PMU; `perf_rotate_context`. */
  tick(): void {
    const here = this.slots.kernel.contextForHardware ? undefined : this.index;
    for (let pmu = 0; pmu < this.slots.count; pmu++) {
      const ownMoved = rotate(this.context.parts[pmu], here);
      const taskMoved = rotate(this.task?.context.parts[pmu], here);
      if (!ownMoved && !taskMoved) continue;
      this.pause();
      this.reschedule(pmu, ownMoved ? CPU_FLEXIBLE : TASK_FLEXIBLE);
      this.resume();
    }
  }

  /** @internal */
  switchOut(): void {
    const task = this.task;
    if (!task) return;
    this.pause();
    for (const pmu of this.present) pmu.schedTask?.(this.index, task, "out");
    for (let pmu = 0; pmu < this.slots.count; pmu++) {
      this.empty(pmu, TASK_FLEXIBLE);
      this.empty(pmu, TASK_PINNED);
    }
    this.task = task.context.cpu = undefined;
    this.resume();
  }

  /** @internal */
  switchIn(task: Task): void {
    this.enterCgroup(task);
    this.pause();
    this.task = task;
    task.context.cpu = this;
    for (let pmu = 0; pmu < this.slots.count; pmu++) this.refillTask(task, pmu);
    for (const pmu of this.present) pmu.schedTask?.(this.index, task, "in");
    task.lastCpu = this.index;
    this.resume();
  }

  /** @internal The idle task takes over, and to a driver that is a switch like any other. */
  idle(): void {
    if (!this.task) return;
    this.switchOut();
    const idle = new Task(0, 0);
    this.enterCgroup(idle);
    this.pause();
    for (const pmu of this.present) pmu.schedTask?.(this.index, idle, "in");
    this.resume();
  }

  /** @internal The running task has called exec, which has enabled these events. */
  afterExec(task: Task, enabled: readonly PerfEvent[]): void {
    const apart = this.slots.kernel.contextForHardware;
    this.pause();
    for (let pmu = 0; pmu < this.slots.count; pmu++)
      if (enabled.some(({ home }) => !apart || home?.index === pmu)) this.refillTask(task, pmu);
    this.resume();
  }

  /** @internal Whether a group is for this CPU, and for the cgroup that it is running. */
  admits(leader: PerfEvent): boolean {
    const { cpu, cgroup, home } = leader;
    if ((cpu >= 0 && cpu !== this.index) || cgroup?.active === false) return false;
    if (home?.shared) return this.has(leader.pmu) && leader.siblings.every(({ pmu }) => this.has(pmu));
    return !home || this.served[home.index] !== undefined;
  }

  /** @internal */
  has(pmu: Pmu): boolean {
    return this.present.includes(pmu);
  }

  /** @internal Takes one event off, and puts nothing in its place. */
  takeOff(event: PerfEvent): void {
    const home = event.home;
    if (event.state !== "running" || !home) return;
    if (event.leader === event) {
      const { running } = home.queueOf(event);
      if (running[running.length - 1] === event) running.pop();
      else running.splice(running.indexOf(event), 1);
    }
    event.pmu.del(event);
    event.setState("inactive");
    event.oncpu = -1;
    const slot = this.occupancy[home.index];
    if (!slot) return;
    if (event.competes) slot.events--;
    if (slot.exclusive === event || slot.events === 0) slot.exclusive = undefined;
  }

  /** @internal */
  takeGroupOff(leader: PerfEvent): void {
    if (leader.state !== "running") return;
    this.takeOff(leader);
    for (let i = 0; i < leader.siblings.length; i++) {
      const sibling = leader.siblings[i] as PerfEvent;
      this.takeOff(sibling);
    }
  }

  /** @internal Adds the enabled members as one transaction: all get a counter, or none does. */
  reserve(pmu: Pmu, members: readonly PerfEvent[]): Obstacle | undefined {
    pmu.startTxn?.(this.index);
    let obstacle: Obstacle | undefined;
    let added = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members[i] as PerfEvent;
      member.oncpu = this.index;
      obstacle = member.pmu.add(member);
      if (obstacle) {
        member.oncpu = -1;
        break;
      }
      added++;
    }
    obstacle ??= pmu.commitTxn?.(this.index);
    if (!obstacle) return undefined;
    release(members, added);
    pmu.cancelTxn?.(this.index);
    return obstacle;
  }

  /** @internal The rule that an exclusive group on the PMU imposes on all others. */
  exclusion(pmu: number, leader: PerfEvent): Obstacle | undefined {
    const holder = this.occupancy[pmu]?.exclusive;
    return holder && excluded(leader, holder);
  }

  private restart(leader: PerfEvent, part: PmuContext): void {
    this.takeGroupOff(leader);
    if (leader.isEnabled && this.admits(leader)) this.putOn(leader, part, part.queueOf(leader));
  }

  private refillTask({ context }: Task, pmu: number): void {
    this.reschedule(pmu, this.slots.hasPinned(context, pmu) ? TASK_PINNED : TASK_FLEXIBLE);
  }

  /** Between two tasks. A change of cgroup refills the CPU's own classes, on each PMU that has a cgroup's event. */
  private enterCgroup({ cgroup }: Task): void {
    if (!this.cgroups.enter(cgroup)) return;
    const { parts } = this.context;
    if (!parts.some((part) => part?.cgroupEventsEnabled)) return;
    this.pause();
    for (const part of parts) if (part?.cgroupEvents) this.reschedule(part.index, CPU_PINNED);
    this.resume();
  }

  private hardwareParts(): PmuContext[] {
    const parts = this.context.parts.concat(this.task?.context.parts ?? []);
    return parts.filter((part): part is PmuContext => part?.competes === true);
  }

  private partOf(pmu: number, rank: number): PmuContext | undefined {
    return (rank & 1 ? this.task?.context : this.context)?.parts[pmu];
  }

  private empty(pmu: number, rank: number): void {
    const part = this.partOf(pmu, rank);
    if (!part) return;
    const queue = rank < CPU_FLEXIBLE ? part.pinned : part.flexible;
    const idle = part.pinned.running.length + part.flexible.running.length === 0;
    // Last on, first off: no list then has a gap to close.
    for (let leader = queue.running.at(-1); leader; leader = queue.running.at(-1)) this.takeGroupOff(leader);
    queue.failed = undefined;
    if (queue === part.flexible && !(idle && this.slots.kernel.staleWaiting)) part.waiting = false;
  }

  private fill(pmu: number, rank: number): void {
    const part = this.partOf(pmu, rank);
    if (!part || !this.served[pmu]) return;
    const queue = rank < CPU_FLEXIBLE ? part.pinned : part.flexible;
    const fronts = queue.fronts(this);
    for (let leader = takeEarliest(fronts); leader; leader = takeEarliest(fronts)) {
      if (leader.state !== "inactive" || !this.admits(leader)) continue;
      const failed = leader.softwareOnly ? undefined : queue.failed;
      leader.obstacle = failed ? behind(leader, failed) : this.putOn(leader, part, queue);
      if (!leader.obstacle) continue;
      queue.failed ??= leader;
      if (queue === part.pinned) leader.setState("error");
      else {
        part.waiting = true;
        if (queue.softwareGroups === 0) return;
      }
    }
  }

  private putOn(leader: PerfEvent, part: PmuContext, queue: Queue): Obstacle | undefined {
    const hardware = part.competes;
    const members = [leader];
    for (let i = 0; i < leader.siblings.length; i++) {
      const sibling = leader.siblings[i] as PerfEvent;
      if (sibling.isEnabled) members.push(sibling);
    }
    const crowded =
      leader.attr.exclusive && queue.running.length > 0 ? notAlone(leader, queue.running) : undefined;
    const obstacle =
      (hardware && !leader.softwareOnly ? (this.exclusion(part.index, leader) ?? crowded) : undefined) ??
      this.reserve(this.served[part.index] as Pmu, members);
    if (obstacle) return obstacle;
    for (let i = 0; i < members.length; i++) this.start(members[i] as PerfEvent, part);
    const slot = this.occupancy[part.index];
    if (slot && hardware && leader.attr.exclusive) slot.exclusive = leader;
    queue.running.push(leader);
    return undefined;
  }

  private start(event: PerfEvent, { index }: PmuContext): void {
    event.setState("running");
    event.pmu.start(event);
    const slot = this.occupancy[index];
    if (slot && event.competes) slot.events++;
  }
}

/** Deletes the first `count` members from their PMUs. */
export function release(members: readonly PerfEvent[], count: number): void {
  for (let i = count - 1; i >= 0; i--) {
    const member = members[i] as PerfEvent;
    member.pmu.del(member);
    member.oncpu = -1;
  }
}
