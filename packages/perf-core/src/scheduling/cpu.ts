import { Context, type PmuContext, type Queue, Task } from "../context.ts";
import type { PerfEvent } from "../event.ts";
import type { Pmu } from "../pmu.ts";
import type { Obstacle } from "../reasons.ts";

/** The four classes, by falling priority. */
const CPU_PINNED = 0;
export const TASK_PINNED = 1;
const CPU_FLEXIBLE = 2;
export const TASK_FLEXIBLE = 3;

export const classOf = (leader: PerfEvent): number =>
  (leader.attr.pinned ? CPU_PINNED : CPU_FLEXIBLE) + (leader.task ? 1 : 0);

/** One logical CPU: it decides which groups are on its PMUs. */
export class Cpu {
  readonly context = new Context(undefined);
  /** The task that is running here. */
  task: Task | undefined = undefined;
  /** For each PMU: how many hardware events are on it, and the exclusive group among them. */
  private readonly occupancy: { events: number; exclusive: PerfEvent | undefined }[];

  /** @internal */
  constructor(
    readonly index: number,
    private readonly pmus: readonly Pmu[],
    /** Those of them whose events can run here. */
    private readonly present: readonly Pmu[],
  ) {
    this.context.cpu = this;
    this.occupancy = pmus.map(() => ({ events: 0, exclusive: undefined }));
  }

  /** Nanoseconds since the machine started. */
  get now(): number {
    return this.context.time;
  }

  /** Lets time pass here. Nothing rotates until `Machine.tick`. */
  advance(ns: number): void {
    this.context.time += ns;
    if (this.task) this.task.context.time += ns;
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

  /** @internal Puts one software group on afresh, with the members that are enabled now. */
  restart(leader: PerfEvent, part: PmuContext): void {
    this.takeGroupOff(leader);
    if (leader.isEnabled && this.admits(leader, part.pmu)) this.putOn(leader, part, part.queueOf(leader));
  }

  /** @internal The multiplexing timer of every PMU; `perf_rotate_context`. */
  tick(): void {
    for (let pmu = 0; pmu < this.pmus.length; pmu++) {
      const own = this.context.parts[pmu];
      const task = this.task?.context.parts[pmu];
      const ownWaits = own?.waiting;
      if (!ownWaits && !task?.waiting) continue;
      const fromCpu = own?.waiting ? nextToRotate(own.flexible, this.index, this.index) : undefined;
      const fromTask = task?.waiting ? nextToRotate(task.flexible, -1, this.index) : undefined;
      if (!fromCpu && !fromTask) continue;
      this.pause();
      if (own && fromCpu) moveToBack(own.flexible, fromCpu);
      if (task && fromTask) moveToBack(task.flexible, fromTask);
      this.reschedule(pmu, fromCpu ? CPU_FLEXIBLE : TASK_FLEXIBLE);
      this.resume();
    }
  }

  /** @internal */
  switchOut(): void {
    const task = this.task;
    if (!task) return;
    this.pause();
    for (const pmu of this.present) pmu.schedTask?.(this.index, task, "out");
    for (let pmu = 0; pmu < this.pmus.length; pmu++) {
      this.empty(pmu, TASK_PINNED);
      this.empty(pmu, TASK_FLEXIBLE);
    }
    this.task = task.context.cpu = undefined;
    this.resume();
  }

  /** @internal */
  switchIn(task: Task): void {
    this.pause();
    this.task = task;
    task.context.cpu = this;
    const top = task.context.hasPinned ? TASK_PINNED : TASK_FLEXIBLE;
    for (let pmu = 0; pmu < this.pmus.length; pmu++) this.reschedule(pmu, top);
    for (const pmu of this.present) pmu.schedTask?.(this.index, task, "in");
    task.lastCpu = this.index;
    this.resume();
  }

  /** @internal The idle task takes over, and to a driver that is a switch like any other. */
  idle(): void {
    if (!this.task) return;
    this.switchOut();
    this.pause();
    const idle = new Task(0, 0);
    for (const pmu of this.present) pmu.schedTask?.(this.index, idle, "in");
    this.resume();
  }

  /** @internal Whether a group may run on this CPU at all. */
  admits(leader: PerfEvent, pmu: Pmu): boolean {
    return (leader.cpu < 0 || leader.cpu === this.index) && this.present.includes(pmu);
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
    if (!holder) return undefined;
    const reason = "an exclusive group is on the PMU, so no other may join it";
    return { rule: "exclusive", resource: "the whole PMU", reason, event: leader, holders: [holder] };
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
    // Last on, first off: no list then has a gap to close.
    for (let leader = queue.running.at(-1); leader; leader = queue.running.at(-1)) this.takeGroupOff(leader);
    queue.failed = undefined;
    if (queue === part.flexible) part.waiting = false;
  }

  private fill(pmu: number, rank: number): void {
    const part = this.partOf(pmu, rank);
    if (!part || !this.present.includes(part.pmu)) return;
    const queue = rank < CPU_FLEXIBLE ? part.pinned : part.flexible;
    for (let leader = queue.first; leader; leader = leader.next) {
      if (leader.state !== "inactive" || (leader.cpu >= 0 && leader.cpu !== this.index)) continue;
      leader.obstacle = queue.failed ? behind(leader, queue.failed) : this.putOn(leader, part, queue);
      if (!leader.obstacle) continue;
      queue.failed ??= leader;
      if (queue === part.flexible) {
        part.waiting = true;
        return;
      }
      leader.setState("error");
    }
  }

  private putOn(leader: PerfEvent, part: PmuContext, queue: Queue): Obstacle | undefined {
    const hardware = part.competes;
    const members = [leader];
    for (let i = 0; i < leader.siblings.length; i++) {
      const sibling = leader.siblings[i] as PerfEvent;
      if (sibling.isEnabled) members.push(sibling);
    }
    const obstacle =
      (hardware ? (this.exclusion(part.index, leader) ?? notAlone(leader, queue)) : undefined) ??
      this.reserve(part.pmu, members);
    if (obstacle) return obstacle;
    const slot = this.occupancy[part.index];
    for (let i = 0; i < members.length; i++) {
      const member = members[i] as PerfEvent;
      member.setState("running");
      member.pmu.start(member);
      if (slot && member.competes) slot.events++;
    }
    if (slot && hardware && leader.attr.exclusive) slot.exclusive = leader;
    queue.running.push(leader);
    return undefined;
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

/** The obstacle of a group that was not tried, because `failed` stood ahead of it. */
export function behind(event: PerfEvent, failed: PerfEvent): Obstacle {
  const reason = "a group ahead of it did not fit, and Linux tries no group behind one that fails";
  return { rule: "behind", resource: "its turn in the queue", reason, event, holders: [failed] };
}

function notAlone(event: PerfEvent, queue: Queue): Obstacle | undefined {
  if (!event.attr.exclusive || queue.running.length === 0) return undefined;
  const reason = "it is exclusive, and another group of its class is already on the PMU";
  return { rule: "not-alone", resource: "the whole PMU", reason, event, holders: [...queue.running] };
}

/** The first to have got on; if none did, the first group whose `cpu` is `preferred`, or else `here`. */
const nextToRotate = (queue: Queue, preferred: number, here: number): PerfEvent | undefined =>
  queue.running[0] ?? firstFor(queue, preferred) ?? firstFor(queue, here);

function firstFor(queue: Queue, cpu: number): PerfEvent | undefined {
  let leader = queue.first;
  while (leader && leader.cpu !== cpu) leader = leader.next;
  return leader;
}

function moveToBack(queue: Queue, leader: PerfEvent): void {
  queue.remove(leader);
  queue.append(leader);
}
