import {
  type AbiAttr,
  BreakpointPmu,
  type Mapping,
  type PerfFile,
  type PerfSubsystem,
  type Sideband,
} from "@pmukit/perf-abi";
import { runJobs, type Task } from "@pmukit/perf-core";
import { readBuildId } from "@pmukit/perf-data";
import { CallStack, Thread } from "@pmukit/silicon";
import type { TracedThread, TraceEvent } from "@pmukit/tracer";
import { Callers } from "../callers.ts";
import { cgroupOf, loadedData, namespacesOf, vdsoOf } from "./real-system.ts";
import { Watch } from "./watch.ts";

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
  /** Empty while it has no player. */
  stack: CallStack;
  watch: Watch | undefined;
}

/** Is told of the memory that the trace leaves out, since it is not code. */
export type DataMappingListener = (thread: TracedThread, mapping: Mapping) => void;

/** What executes a thread's blocks, from when an event began to watch it. */
interface Player {
  readonly program: Thread;
  readonly callers: Callers;
}

function playerOf({ thread, stack }: Member): Player {
  const program = new Thread(thread.table);
  return { program, callers: new Callers(program, stack) };
}

/** Its stack will be out of date by the time that it is watched again. */
function dropPlayer(member: Member): void {
  member.player = undefined;
  member.stack.end();
  member.stack = member.stack.sibling();
}

/** The traced threads on the served machine. One of them runs at a time, so all see one clock. */
export class Tasks {
  /** Rises whenever any thread's watch changes. */
  changes = 0;
  /** Watches that were made before it last rose are out of date. */
  private version = 0;
  private readonly members = new Map<number, Member>();
  private readonly processes = new Map<number, Set<Member>>();
  private running: Member | undefined;

  constructor(
    /** Nothing until the first event is asked for. */
    private readonly subsystem: () => PerfSubsystem | undefined,
    /** Whether a file has O_ASYNC. */
    private readonly signals: (file: PerfFile) => boolean,
    private readonly firstCpu: number,
    /** Hears of every thread, whether or not an event watches it. */
    private readonly onDataMapping: DataMappingListener | undefined,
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
    member.watch = new Watch(this.version, member.thread.pid);
    for (const context of [subsystem?.machine.cpus[member.cpu]?.context, member.task?.context])
      for (const event of context?.events() ?? []) {
        const file = subsystem?.fileOf(event);
        if (file) member.watch.add(event, file, this.signals(file));
      }
    return member.watch;
  }

  /** Something has changed that decides which events watch which thread, or what they ask. */
  revise(): void {
    this.version++;
    this.changes++;
  }

  opened(file: PerfFile): void {
    const watch = this.soleWatchOf(file);
    watch?.add(file.event, file, false);
    if (watch) this.changes++;
    else this.revise();
  }

  closed(file: PerfFile): void {
    if (file.attr.inherit || !this.soleWatchOf(file)?.outlasts(file.event)) this.revise();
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

  /** Tells of a mapping that the trace leaves out. */
  announceData(member: Member, mapping: Mapping): void {
    this.onDataMapping?.(member.thread, mapping);
    this.announce(member, { type: "mmap", mapping });
  }

  /** Tells the events that watch `member` of the namespaces that a thread has now. */
  announceNamespaces(member: Member, thread = member.thread): void {
    if (this.isWanted(member, "namespaces"))
      this.announce(member, { type: "namespaces", thread, namespaces: namespacesOf(thread.tid) });
  }

  /** Follows what the trace says of a thread. */
  handle(event: TraceEvent): void {
    const { thread } = event;
    const member = this.members.get(thread.tid);
    if (event.type === "fork") this.fork(this.members.get(event.parent.tid) as Member, thread);
    else if (event.type === "exec" && !event.previous) this.begin(thread);
    else if (!member) return;
    else if (event.type === "blocks") this.execute(member, event);
    else if (event.type === "exec") this.exec(member, thread, event.name);
    else if (event.type === "exit") this.exit(member);
    else if (event.type === "rename") this.announce(member, { type: "comm", name: event.name, exec: false });
    else if (event.type === "map") this.map(member, event.mapping);
  }

  /** The watch of the thread that a file was opened on, if that is up to date. */
  private soleWatchOf({ event: { task } }: PerfFile): Watch | undefined {
    const member = task && this.members.get(task.tid);
    return member?.task === task && member?.watch?.version === this.version ? member.watch : undefined;
  }

  /** Whether some event that watches it has one of these set. */
  isWanted(member: Member, ...fields: (keyof AbiAttr)[]): boolean {
    return this.watchOf(member).events.some((event) => {
      const attr = this.subsystem()?.fileOf(event)?.attr;
      return fields.some((field) => attr?.[field]);
    });
  }

  private add(
    thread: TracedThread,
    parent: number,
    { affinity, cpu }: Pick<Member, "affinity" | "cpu">,
    stack: CallStack,
  ): Member {
    const member = {
      thread,
      parent,
      affinity,
      cpu,
      stack,
      task: undefined,
      player: undefined,
      watch: undefined,
    };
    this.members.set(thread.tid, member);
    this.processes.set(thread.pid, (this.processes.get(thread.pid) ?? new Set<Member>()).add(member));
    return member;
  }

  /** Without a batch, it executes the last block of the thread's program. */
  private execute(member: Member, batch: Extract<TraceEvent, { type: "blocks" }> | undefined): void {
    const task = this.run(member);
    const machine = this.subsystem()?.machine;
    if (!task || !machine) {
      if (member.player) dropPlayer(member);
      return;
    }
    member.player ??= playerOf(member);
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
    this.revise();
    const child =
      pid === tid
        ? this.add(thread, parent.thread.pid, parent, parent.stack.fork(thread.table))
        : this.add(thread, parent.parent, parent, parent.stack.sibling());
    const task = this.run(parent);
    if (task) child.task = this.subsystem()?.fork(task, { pid, tid });
    if (pid === tid) child.player = playerOf(child);
    this.announceNamespaces(parent, thread);
  }

  private begin(thread: TracedThread): void {
    const place = { affinity: undefined, cpu: this.firstCpu };
    this.announceLoaded(this.add(thread, process.pid, place, new CallStack(thread.table)));
  }

  private exec(member: Member, thread: TracedThread, name: string): void {
    this.execute(member, undefined);
    member.thread = thread;
    member.player = undefined;
    member.stack = new CallStack(thread.table);
    const task = this.run(member);
    if (task) this.subsystem()?.exec(task, name);
    this.announceLoaded(member);
  }

  /** The trace tells only of code. The rest names data addresses, and shows unwinders where a file begins. */
  private announceLoaded(member: Member): void {
    const { pid } = member.thread;
    if (this.onDataMapping || this.isWanted(member, "mmap_data"))
      for (const mapping of loadedData(pid)) this.announceData(member, mapping);
    const vdso = this.isWanted(member, "mmap", "mmap2") ? vdsoOf(pid) : undefined;
    if (vdso) this.announce(member, { type: "mmap", mapping: vdso });
  }

  private exit(member: Member): void {
    const { pid, tid } = member.thread;
    this.execute(member, undefined);
    if (member.task) this.subsystem()?.exit(member.task, member.parent);
    if (this.running === member) this.running = undefined;
    member.stack.end();
    this.members.delete(tid);
    const siblings = this.processes.get(pid);
    if (siblings?.delete(member) && siblings.size === 0) this.processes.delete(pid);
  }

  private map(member: Member, mapping: Extract<TraceEvent, { type: "map" }>["mapping"]): void {
    const buildId = mapping.path && this.isWanted(member, "build_id") ? readBuildId(mapping.path) : undefined;
    this.announce(member, { type: "mmap", mapping: { ...mapping, buildId } });
  }
}
