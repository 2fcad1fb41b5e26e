import { BreakpointPmu, type PerfSubsystem, type Sideband } from "@pmukit/perf-abi";
import { type PerfEvent, runJobs, type Task } from "@pmukit/perf-core";
import { readBuildId } from "@pmukit/perf-data";
import { Thread } from "@pmukit/silicon";
import type { TracedThread, TraceEvent } from "@pmukit/tracer";
import { Callers } from "../callers.ts";
import { type Demand, demandOf } from "./demand.ts";
import { cgroupOf, loadedData } from "./real-system.ts";

/** A traced thread. It gets a task, and its blocks are executed, only once an event needs that. */
export interface Member {
  thread: TracedThread;
  /** The pid of its process's parent. */
  readonly parent: number;
  /** The CPUs that it may use, if it has chosen. */
  affinity: readonly number[] | undefined;
  cpu: number;
  task: Task | undefined;
  player: Player | undefined;
  watch: Watch | undefined;
}

/** The programs' events that can count what a thread does, and what they ask. */
interface Watch extends Demand {
  readonly version: number;
  readonly events: readonly PerfEvent[];
}

/** What executes a thread's blocks, from when an event began to watch it. */
interface Player {
  readonly program: Thread;
  readonly callers: Callers;
}

function playerOf({ table }: TracedThread, parent?: Player): Player {
  const program = new Thread(table);
  return { program, callers: parent?.callers.fork(table, program) ?? new Callers(table, program) };
}

/** The traced threads on the served machine. One of them runs at a time, so all see one clock. */
export class Tasks {
  /** Raise it when anything changes that decides which events watch which thread. */
  version = 0;
  private readonly members = new Map<number, Member>();
  private readonly processes = new Map<number, Set<Member>>();
  private running: Member | undefined;

  constructor(
    /** Nothing until the first event is asked for. */
    private readonly subsystem: () => PerfSubsystem | undefined,
    private readonly firstCpu: number,
  ) {}

  get pids(): Iterable<number> {
    return this.processes.keys();
  }

  find(tid: number): Member | undefined {
    return this.members.get(tid);
  }

  threadsOf(pid: number): Iterable<Member> {
    return this.processes.get(pid) ?? [];
  }

  /** Its task, which it is given now if it had none. */
  taskOf(member: Member, { machine }: PerfSubsystem): Task {
    const { pid, tid } = member.thread;
    member.task ??= machine.spawn({ cpu: -1, tid, pid, cgroup: cgroupOf(tid) });
    return member.task;
  }

  watchOf(member: Member): Watch {
    if (member.watch?.version === this.version) return member.watch;
    const subsystem = this.subsystem();
    const cpuWide = subsystem?.machine.cpus[member.cpu]?.context
      .events()
      .filter((event) => subsystem.fileOf(event));
    const events = [...(cpuWide ?? []), ...(member.task?.context.events() ?? [])];
    member.watch = { version: this.version, events, ...demandOf(events) };
    return member.watch;
  }

  /** Puts it on its CPU, if any event could tell. Gives its task if so. */
  run(member: Member): Task | undefined {
    const subsystem = this.subsystem();
    if (this.running === member && member.task?.cpu === member.cpu) return member.task;
    if (!subsystem || this.watchOf(member).events.length === 0) return undefined;
    const vacated = this.running?.task?.cpu ?? -1;
    if (vacated >= 0 && vacated !== member.cpu) subsystem.switchTo(vacated, undefined, true);
    subsystem.switchTo(member.cpu, this.taskOf(member, subsystem), true);
    this.running = member;
    return member.task;
  }

  /** The return addresses of the thread that is running. */
  callers(ip: bigint): readonly bigint[] {
    return this.running?.player?.callers.at(ip) ?? [];
  }

  /** It has given up its CPU to wait for something. */
  sleep(member: Member): void {
    if (this.running === member && member.task) this.subsystem()?.switchTo(member.task.cpu, undefined);
    if (this.running === member) this.running = undefined;
  }

  /** It has used what the breakpoint with that id watches. */
  hit(member: Member, id: number, ip: bigint): void {
    this.run(member);
    for (const event of this.watchOf(member).events)
      if (event.pmu instanceof BreakpointPmu && (event.parent ?? event).id === id) event.pmu.hit(event, ip);
  }

  announce(member: Member, record: Sideband): void {
    const task = this.run(member);
    if (task) this.subsystem()?.announce(task, record);
  }

  /** Follows what the trace says of a thread. */
  handle(event: TraceEvent): void {
    const { thread } = event;
    const member = this.members.get(thread.tid);
    if (event.type === "fork") this.fork(this.members.get(event.parent.tid) as Member, thread);
    else if (event.type === "exec" && !event.previous)
      this.add(thread, process.pid, undefined, this.firstCpu);
    else if (!member) return;
    else if (event.type === "blocks") this.execute(member, event);
    else if (event.type === "exec") this.exec(member, thread, event.name);
    else if (event.type === "exit") this.exit(member);
    else if (event.type === "rename") this.announce(member, { type: "comm", name: event.name, exec: false });
    else if (event.type === "map") this.map(member, event.mapping);
  }

  private add(thread: TracedThread, parent: number, affinity: Member["affinity"], cpu: number): Member {
    const member = { thread, parent, affinity, cpu, task: undefined, player: undefined, watch: undefined };
    this.members.set(thread.tid, member);
    this.processes.set(thread.pid, (this.processes.get(thread.pid) ?? new Set<Member>()).add(member));
    return member;
  }

  /** Without a batch, it executes the last block of the thread's program. */
  private execute(member: Member, batch: Extract<TraceEvent, { type: "blocks" }> | undefined): void {
    const task = this.run(member);
    const machine = this.subsystem()?.machine;
    if (!task || !machine) {
      member.player = undefined;
      return;
    }
    member.player ??= playerOf(member.thread);
    const { program, callers } = member.player;
    const run = (): void => runJobs(machine, [{ task, program, cpus: [member.cpu] }]);
    program.needs = this.watchOf(member).needs;
    if (batch) program.feed(batch.words, batch.accesses);
    else program.end();
    if (batch) callers.during(batch.words, batch.marks, run);
    else run();
  }

  private fork(parent: Member, thread: TracedThread): void {
    const { pid, tid } = thread;
    this.version++;
    const child = this.add(
      thread,
      pid === tid ? parent.thread.pid : parent.parent,
      parent.affinity,
      parent.cpu,
    );
    const task = this.run(parent);
    if (task) child.task = this.subsystem()?.fork(task, { pid, tid });
    if (task && pid === tid) child.player = playerOf(thread, parent.player);
  }

  private exec(member: Member, thread: TracedThread, name: string): void {
    this.execute(member, undefined);
    member.thread = thread;
    member.player = undefined;
    const task = this.run(member);
    if (task) this.subsystem()?.exec(task, name);
    // The trace tells only of code. Unwinders need the rest, to find where a file begins.
    const wanted = this.watchOf(member).events.some(
      (event) => this.subsystem()?.fileOf(event)?.attr.mmap_data,
    );
    for (const mapping of wanted ? loadedData(thread.pid) : [])
      this.announce(member, { type: "mmap", mapping });
  }

  private exit(member: Member): void {
    const { pid, tid } = member.thread;
    this.execute(member, undefined);
    if (member.task) this.subsystem()?.exit(member.task, member.parent);
    if (this.running === member) this.running = undefined;
    this.members.delete(tid);
    const siblings = this.processes.get(pid);
    if (siblings?.delete(member) && siblings.size === 0) this.processes.delete(pid);
  }

  private map(member: Member, mapping: Extract<TraceEvent, { type: "map" }>["mapping"]): void {
    const wanted = this.watchOf(member).events.some(
      (event) => this.subsystem()?.fileOf(event)?.attr.build_id,
    );
    const buildId = wanted && mapping.path ? readBuildId(mapping.path) : undefined;
    this.announce(member, { type: "mmap", mapping: { ...mapping, buildId } });
  }
}
