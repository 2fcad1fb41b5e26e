import { type Job, type Machine, runJobs, type Task } from "@pmukit/perf-core";
import { CallStack, LOST_STACK, Thread } from "@pmukit/silicon";
import type { TracedThread, TraceEvent } from "@pmukit/tracer";
import { Callers } from "./callers.ts";
import type { Demands } from "./demands.ts";
import { HOME_CPU, type Opened } from "./events.ts";

interface Runner extends Job {
  readonly program: Thread;
  readonly callers: Callers | undefined;
}

const CPUS = [HOME_CPU];

/** Plays a trace on a machine: each traced thread is a task, which executes that thread's blocks. */
export class Execution {
  readonly machine: Machine;
  /** Sentences on what went uncounted. */
  readonly notes = new Set<string>();
  private readonly runners = new Map<TracedThread, Runner>();
  private running: Runner | undefined;
  /** The soonest first. */
  private readonly alarms: { readonly time: number; readonly ring: () => void }[] = [];

  constructor(
    readonly opened: Opened,
    private readonly demands: Demands,
  ) {
    this.machine = opened.machine;
  }

  /** Simulated nanoseconds since the program started. */
  get now(): number {
    return this.machine.cpus[HOME_CPU]?.now ?? 0;
  }

  /** Does something when the simulated time has come. */
  at(time: number, ring: () => void): void {
    this.alarms.push({ time, ring });
    this.alarms.sort((a, b) => a.time - b.time);
  }

  /** The return addresses for a sample that is being taken, if the trace has calls. */
  callers(ip: bigint): readonly bigint[] {
    return this.running?.callers?.at(ip) ?? [];
  }

  handle(event: TraceEvent): void {
    const { machine } = this;
    const { thread } = event;
    const runner = this.runners.get(thread) as Runner;
    if (event.type === "blocks") {
      const execute = (): void => {
        runner.program.feed(event.words, event.accesses);
        this.run(runner);
      };
      if (runner.callers) runner.callers.during(event.words, event.marks, execute);
      else execute();
    } else if (event.type === "tally") {
      runner.program.feedTally(event.words, event.counts);
      this.run(runner);
    } else if (event.type === "control") {
      runner.program.release();
      this.run(runner);
    } else if (event.type === "fork") {
      this.fork(this.runners.get(event.parent) as Runner, thread);
    } else if (event.type === "exit") {
      machine.exit(this.end(thread));
    } else if (event.type === "exec") {
      const task = event.previous ? this.end(event.previous) : this.opened.task;
      if (event.previous) machine.exec(task);
      this.add(thread, task);
    }
  }

  private fork({ task, callers }: Runner, thread: TracedThread): void {
    const child = this.machine.fork(task, { tid: thread.tid, pid: thread.pid });
    // A new process starts with its parent's stack.
    this.add(
      thread,
      child,
      thread.pid === thread.tid ? callers?.stack.fork(thread.table) : callers?.stack.sibling(),
    );
    const copied = new Set(child.context.events().map((event) => event.parent));
    for (const event of task.context.events())
      if (event.attr.inherit && !copied.has(event.parent ?? event))
        this.notes.add(`${event.label} misses some threads: no counter was free for them to inherit it.`);
  }

  private add(thread: TracedThread, task: Task, stack?: CallStack): void {
    const { needs, trace } = this.demands;
    const program = new Thread(thread.table, { needs });
    const callers =
      trace.detail === "calls" ? new Callers(program, stack ?? new CallStack(thread.table)) : undefined;
    this.runners.set(thread, { task, program, callers, cpus: CPUS });
  }

  private end(thread: TracedThread): Task {
    const runner = this.runners.get(thread) as Runner;
    runner.program.end();
    this.run(runner);
    runner.callers?.stack.end();
    if (runner.callers?.stack.lostOne) this.notes.add(LOST_STACK);
    this.runners.delete(thread);
    return runner.task;
  }

  private run(runner: Runner): void {
    const { alarms } = this;
    this.running = runner;
    do {
      runJobs(this.machine, [runner], { until: alarms[0]?.time ?? Number.POSITIVE_INFINITY });
      while (alarms[0] && alarms[0].time <= this.now) alarms.shift()?.ring();
    } while (!runner.program.idle);
  }
}
