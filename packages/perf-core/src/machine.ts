import { type EventAttr, isSampling } from "./attr.ts";
import { Task } from "./context.ts";
import { addReadings, type PerfEvent, type Reading } from "./event.ts";
import { type CompleteHost, completeHost, type Host } from "./host/host.ts";
import { type KernelProfile, nearestKernel } from "./host/kernels/nearest.ts";
import { Topology } from "./host/topology.ts";
import { checkAttr, checkOnePmu, checkPlacement, checkTrial } from "./open-checks.ts";
import { Opener, type Target } from "./opening.ts";
import type { Pmu } from "./pmu.ts";
import { InputError, isRefusal, type Obstacle, PerfError, type Refusal, refuse } from "./reasons.ts";
import { type BufferOptions, SampleBuffer } from "./sampling.ts";
import { cgroupPath, ROOT_CGROUP } from "./scheduling/cgroups.ts";
import { Cpu, release } from "./scheduling/cpu.ts";
import { disable, enable, install, restartPeriod, uninstall } from "./scheduling/groups.ts";
import { behind, elsewhere, notRefilled } from "./scheduling/obstacles.ts";
import { Slots } from "./scheduling/slots.ts";
import { SoftwarePmu } from "./software.ts";

/** What a task executes. The core never looks inside one: `@pmukit/silicon`'s `Thread` is the real thing. */
export interface Program {
  /** It has nothing to execute for now. */
  readonly idle: boolean;
  /** The address of its next instruction. */
  readonly ip: bigint;
}

/** The hardware of one logical CPU. */
export interface Processor {
  /**
   * Executes until the program is idle or `cpu.now` reaches `until`, advancing that CPU's clock as it goes. It tells
   * `faulted` of each page fault.
   */
  execute(program: Program, cpu: Cpu, until: number, faulted: (ip: bigint, address: bigint) => void): void;
}

export interface MachineParts extends Host {
  /** The hardware PMUs. The machine adds the software one. */
  readonly pmus: readonly Pmu[];
  /** One for each CPU. Without them a machine schedules events but executes nothing. */
  readonly processors?: readonly Processor[];
}

/** A computer as perf_events sees it: CPUs, tasks, PMUs, and the system calls that act on them. */
export class Machine {
  readonly cpus: readonly Cpu[];
  readonly pmus: readonly Pmu[];
  /** The description that it was made from, with the defaults filled in. */
  readonly host: CompleteHost;
  readonly kernel: KernelProfile;
  readonly topology: Topology;
  readonly smt: boolean;
  /** The `perf_event_paranoid` level that binds the caller; -1 for root. */
  readonly paranoid: number;
  private readonly software = new SoftwarePmu();
  private readonly tasks = new Set<Task>();
  private readonly processors: readonly Processor[];
  private readonly opener = new Opener(this);
  private readonly slots: Slots;
  private lastTid = 0;

  /** `known` is what the drivers were told of the machine, if that has been worked out already. */
  constructor(parts: MachineParts, known?: Pick<Machine, "host" | "topology">) {
    const { pmus, processors = [] } = parts;
    this.host = known?.host ?? completeHost(parts);
    this.kernel = nearestKernel(this.host.kernel);
    this.topology = known?.topology ?? new Topology(this.host);
    this.smt = this.host.smt;
    this.paranoid = this.host.root ? -1 : this.host.paranoid;
    this.processors = processors;
    this.pmus = [...pmus, this.software];
    checkDistinct(this.pmus);
    this.slots = new Slots(this.pmus, this.kernel);
    const present = this.topology.cpus.map((): Pmu[] => []);
    for (const pmu of this.pmus) for (const cpu of this.cpusOf(pmu)) present[cpu]?.push(pmu);
    this.cpus = present.map((here, index) => new Cpu(index, this.slots, here));
  }

  /** The CPUs on which a PMU's events run, as its `cpus` or `cpumask` file in sysfs lists them. */
  cpusOf({ cpus = this.topology.cpus, scope = "cpu" }: Pmu): readonly number[] {
    return scope === "cpu" ? cpus : cpus.filter((cpu) => this.topology.firstOf(scope, cpu) === cpu);
  }

  /** `perf_event_open`. Throws a {@link PerfError} where Linux returns an errno. */
  open(attr: EventAttr, target: Target): PerfEvent {
    const result = this.tryOpen(attr, target);
    if (isRefusal(result)) throw new PerfError(result);
    return result;
  }

  /** As {@link open}, but a refusal is returned. */
  tryOpen(attr: EventAttr, target: Target): PerfEvent | Refusal {
    const event = this.prepare(attr, target);
    if (isRefusal(event)) return event;
    const refusal = checkTrial(event) ?? checkPlacement(event, event.context);
    if (refusal) event.pmu.destroy?.(event);
    else install(event, this.slots);
    return refusal ?? event;
  }

  /** Makes an event that its driver has accepted but that is not open, for {@link fits}. Close it when done. */
  prepare(attr: EventAttr, target: Target): PerfEvent | Refusal {
    return this.opener.prepare(attr, target);
  }

  /**
   * Whether {@link prepare}d events would open as one group, led by the first, and get on a CPU beside what is
   * running there now. Returns nothing if so, and otherwise the reason. Nothing stays on.
   */
  fits(members: readonly PerfEvent[], cpuIndex = 0): Refusal | Obstacle | undefined {
    const leader = members[0];
    const pmu = members.find((member) => member.competes)?.pmu;
    if (!leader || !pmu) return undefined;
    let own = members;
    for (let i = 0; i < members.length; i++) {
      const member = members[i] as PerfEvent;
      if (member.home || members.indexOf(member) !== i)
        throw new InputError("fits takes events from prepare, each of them once.");
      if (member.pmu === pmu) continue;
      const mixed = checkOnePmu(pmu, member.pmu);
      if (mixed) return mixed;
      own = own.filter((other) => other !== member);
    }
    const cpu = this.cpu(cpuIndex);
    if (!cpu.admits(leader) || !cpu.has(pmu)) return elsewhere(leader);
    const refusal = pmu.validateGroup?.(own, leader) ?? cpu.exclusion(this.slots.indexOf(pmu), leader);
    if (refusal) return refusal;
    pmu.disable?.(cpuIndex);
    const obstacle = cpu.reserve(pmu, own);
    if (!obstacle) release(own, own.length);
    pmu.enable?.(cpuIndex);
    return obstacle;
  }

  /** The enable ioctl, on one event and on the copies that child tasks have of it. */
  enable(event: PerfEvent): void {
    enable(event);
    event.children?.forEach(enable);
  }

  /** The disable ioctl. Nothing takes the event's place until the next reschedule. */
  disable(event: PerfEvent): void {
    disable(event);
    event.children?.forEach(disable);
  }

  /** The reset ioctl: the count starts again from 0. The times go on, and what exited children counted stays. */
  reset(event: PerfEvent): void {
    for (const each of [event, ...(event.children ?? [])]) each.discarded = each.pmu.read(each);
  }

  /** The period ioctl: a new period, or a new frequency in frequency mode. A whole period starts at once. */
  setPeriod(event: PerfEvent, value: number): Refusal | undefined {
    const attr = { ...event.attr, [event.attr.sample_freq > 0 ? "sample_freq" : "sample_period"]: value };
    if (!isSampling(event.attr) || !isSampling(attr))
      return refuse(
        "EINVAL",
        "no-period",
        "only a sampling event has a period, and it cannot be 0",
        "Open another event",
      );
    const refusal = checkAttr(attr, -1, this.kernel) ?? event.pmu.checkPeriod?.(event, attr.sample_period);
    if (!refusal) restartPeriod(event, attr);
    return refusal;
  }

  /** The count and times. A pinned event in error gives nothing, where Linux gives end of file. */
  read(event: PerfEvent): Reading | undefined {
    return event.state === "error" ? undefined : event.read();
  }

  /** Gives the event a buffer. Without one, its samples go nowhere. */
  mmap(event: PerfEvent, options: BufferOptions = {}): SampleBuffer {
    event.buffer = new SampleBuffer(options, event.attr.wakeup_events);
    return event.buffer;
  }

  /** Closes the event and its inherited copies. It can still be read. */
  close(event: PerfEvent): void {
    this.retire(event);
    for (const child of event.children ?? []) this.retire(child);
  }

  /** Why an enabled group is not running, or why it went into error. Any of its members may be given. */
  obstacle({ leader }: PerfEvent): Obstacle | undefined {
    if (leader.state === "error") return leader.obstacle;
    const { home, context } = leader;
    if (leader.state !== "inactive" || !home || !context.cpu) return undefined;
    if (!context.cpu.admits(leader)) return elsewhere(leader);
    const { failed } = home.queueOf(leader);
    if (failed) return failed === leader ? leader.obstacle : behind(leader, failed);
    return notRefilled(leader);
  }

  /** Makes a task with no events and runs it on a CPU, 0 unless given. With -1 it waits for {@link switchTo}. */
  spawn({ cpu = 0, tid = this.lastTid + 1, pid = tid, cgroup = ROOT_CGROUP }: TaskOptions = {}): Task {
    const task = new Task(tid, pid, cgroupPath(cgroup));
    this.lastTid = Math.max(this.lastTid, tid);
    this.tasks.add(task);
    if (cpu >= 0) this.switchTo(cpu, task);
    return task;
  }

  /**
   * Makes a child, with copies of the parent's `inherit` groups. It is on no CPU unless one is given. As in Linux,
   * the fork fails with a {@link PerfError} if a group, as it stands now, would not pass its trial on an empty PMU.
   */
  fork(parent: Task, { cpu = -1, ...ids }: TaskOptions = {}): Task {
    const child = this.spawn({ cgroup: parent.cgroup, ...ids, cpu: -1 });
    // Linux walks the groups by CPU, so in the child those that follow the task queue ahead of the rest.
    for (const leader of parent.context.leaders().sort((a, b) => a.cpu - b.cpu)) {
      const { inherit, inherit_thread } = leader.attr;
      const copy =
        inherit && (!inherit_thread || child.pid === parent.pid)
          ? this.inherit(leader, child, undefined)
          : undefined;
      if (copy) for (const sibling of leader.siblings) this.inherit(sibling, child, copy);
    }
    if (cpu >= 0) this.switchTo(cpu, child);
    return child;
  }

  /** The task calls exec: its `enable_on_exec` events start, all in one reschedule. */
  exec(task: Task): void {
    const enabled: PerfEvent[] = [];
    for (const event of task.context.events()) {
      if (event.attr.remove_on_exec) this.retire(event);
      if (!event.awaitsExec) continue;
      event.awaitsExec = false;
      if (event.isEnabled) continue;
      event.setState("inactive");
      enabled.push(event);
    }
    task.context.cpu?.afterExec(task, enabled);
  }

  /** The task ends. What its inherited events counted goes to the events that they were copied from. */
  exit(task: Task): void {
    for (const event of task.context.events().reverse()) this.retire(event);
    task.context.cpu?.idle();
    task.exited = true;
    this.tasks.delete(task);
  }

  /**
   * A context switch: the CPU's task is switched out and `task` is switched in, leaving any other CPU first.
   * With no task the CPU idles.
   */
  switchTo(cpuIndex: number, task: Task | undefined): void {
    const cpu = this.cpu(cpuIndex);
    if (task?.exited) throw new InputError(`Task ${task.tid} has exited, so it cannot run.`);
    const vacated = task ? task.context.cpu : cpu;
    if (!task || vacated !== cpu) vacated?.idle();
    cpu.switchOut();
    if (task) cpu.switchIn(task);
  }

  /** That CPU's multiplexing timer fires once. No time passes. */
  tick(cpu: number): void {
    this.cpu(cpu).tick();
  }

  /** Lets time pass on every CPU, with no ticks and nothing executed. */
  advance(ns: number): void {
    for (const cpu of this.cpus) cpu.advance(ns);
  }

  /** Executes a program as the CPU's task until it is idle or that CPU's clock reaches `until`. No tick fires. */
  execute(cpuIndex: number, program: Program, until = Number.POSITIVE_INFINITY): void {
    const cpu = this.cpu(cpuIndex);
    const processor = this.processors[cpuIndex];
    if (!processor) throw new InputError("This machine has no silicon, so it cannot execute a program.");
    while (!program.idle && cpu.now < until) {
      const timer = cpu.now + this.software.untilTimer(cpuIndex);
      processor.execute(program, cpu, Math.min(until, timer), (ip, address) =>
        this.software.fault(cpuIndex, ip, address),
      );
      if (cpu.now >= timer) this.software.fireTimers(cpuIndex, program.ip);
    }
  }

  /**
   * All that decides how later ticks turn out, as text: two moments with equal fingerprints have the same
   * future. It takes time in proportion to the number of events in play. Given `cpus`, it covers only those and
   * their tasks. With `sharesOnly`, two futures in which the same events run, but on other counters, may be the same.
   */
  fingerprint(cpus?: readonly Cpu[], sharesOnly = false): string {
    const owners = cpus?.flatMap((cpu) => (cpu.task ? [cpu, cpu.task] : cpu)) ?? [
      ...this.cpus,
      ...this.tasks,
    ];
    const indexes = cpus?.map(({ index }) => index) ?? this.topology.cpus;
    const contexts = owners.map(({ context }) => context);
    const events = contexts.flatMap((context) => context.events(true));
    return [
      contexts.map((context) => context.parts.map((part) => (part?.waiting ? 1 : 0))).join(";"),
      events.map((event) => event.id + event.state.charAt(0)).join(""),
      ...this.pmus.map((pmu) =>
        pmu.fingerprint?.(
          events.filter((event) => event.pmu === pmu),
          indexes,
          sharesOnly,
        ),
      ),
    ].join("|");
  }

  private cpu(index: number): Cpu {
    const cpu = this.cpus[index];
    if (!cpu) throw new InputError(`There is no CPU ${index}: this machine has ${this.cpus.length}.`);
    return cpu;
  }

  private inherit(event: PerfEvent, child: Task, leader: PerfEvent | undefined): PerfEvent | undefined {
    const parent = event.parent ?? event;
    const copy = this.opener.offer(
      parent.attr,
      { task: child, cpu: parent.cpu, label: parent.label, leader },
      parent.paranoid,
    );
    if (isRefusal(copy)) return undefined;
    const refusal = checkTrial(copy);
    if (refusal) {
      this.retire(copy);
      this.exit(child);
      throw new PerfError(refusal);
    }
    copy.parent = parent;
    copy.period = event.period;
    copy.awaitsExec = parent.awaitsExec;
    parent.children ??= new Set();
    parent.children.add(copy);
    install(copy, this.slots, event.home?.pmu);
    copy.setState(event.isEnabled ? "inactive" : "off");
    return copy;
  }

  private retire(event: PerfEvent): void {
    if (event.state === "closed") return;
    if (event.home) uninstall(event);
    event.state = "closed";
    event.pmu.destroy?.(event);
    const { parent } = event;
    if (parent?.children?.delete(event)) parent.carried = addReadings(parent.carried, event.ownReading());
  }
}

function checkDistinct(pmus: readonly Pmu[]): void {
  for (const pmu of pmus) {
    const first = pmus.find(({ type, name }) => type === pmu.type || name === pmu.name) as Pmu;
    if (first.name === pmu.name && first !== pmu) throw new InputError(`Two PMUs have the name ${pmu.name}.`);
    if (first !== pmu)
      throw new InputError(
        `The PMUs ${first.name} and ${pmu.name} both have type ${pmu.type}. Take a free one from board.allocateType().`,
      );
  }
}

export interface TaskOptions {
  readonly cpu?: number;
  readonly tid?: number;
  readonly pid?: number;
  /** The path of its cgroup, such as `/system.slice/db`; the root, or its parent's, unless given. */
  readonly cgroup?: string;
}
