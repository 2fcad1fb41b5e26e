import { type Job, type Machine, runJobs, type Task } from "@pmukit/perf-core";
import { Thread } from "@pmukit/silicon";
import type { TracedThread, TraceEvent } from "@pmukit/tracer";
import type { Opened } from "./events.ts";

/** Something to do at regular moments of simulated time. */
export interface Alarm {
  /** In nanoseconds. */
  readonly period: number;
  ring(): void;
}

interface Runner extends Job {
  readonly program: Thread;
}

/** Valgrind runs one thread at a time, so one CPU is all that a process could use. */
const CPUS = [0];

/** Plays a trace on a machine: each traced thread is a task, which executes that thread's blocks. */
export class Execution {
  readonly machine: Machine;
  /** Sentences on what went uncounted. */
  readonly notes = new Set<string>();
  private readonly runners = new Map<TracedThread, Runner>();
  private due: number;

  constructor(
    readonly opened: Opened,
    private readonly predict: boolean,
    private readonly alarm?: Alarm,
  ) {
    this.machine = opened.machine;
    this.due = alarm?.period ?? Number.POSITIVE_INFINITY;
  }

  /** Simulated nanoseconds since the program started. */
  get now(): number {
    return this.machine.cpus[0]?.now ?? 0;
  }

  handle(event: TraceEvent): void {
    const { machine } = this;
    const { thread } = event;
    if (event.type === "blocks") {
      const runner = this.runner(thread);
      runner.program.feed(event.words);
      this.run(runner);
    } else if (event.type === "fork") {
      this.fork(this.runner(event.parent).task, thread);
    } else if (event.type === "exit") {
      machine.exit(this.end(thread));
    } else if (event.type === "exec" && event.previous) {
      const task = this.end(event.previous);
      machine.exec(task);
      this.add(thread, task);
    } else if (event.type === "exec") {
      this.opened.session.start();
      this.add(thread, this.opened.task);
    }
  }

  private fork(parent: Task, thread: TracedThread): void {
    const child = this.machine.fork(parent, { tid: thread.tid, pid: thread.pid });
    this.add(thread, child);
    const copied = new Set(child.context.events().map((event) => event.parent));
    for (const event of parent.context.events())
      if (event.attr.inherit && !copied.has(event.parent ?? event))
        this.notes.add(`${event.label} misses some threads: no counter was free for them to inherit it.`);
  }

  private add(thread: TracedThread, task: Task): void {
    this.runners.set(thread, {
      task,
      program: new Thread(thread.table, { predict: this.predict }),
      cpus: CPUS,
    });
  }

  private runner(thread: TracedThread): Runner {
    return this.runners.get(thread) as Runner;
  }

  private end(thread: TracedThread): Task {
    const runner = this.runner(thread);
    runner.program.end();
    this.run(runner);
    this.runners.delete(thread);
    return runner.task;
  }

  private run(runner: Runner): void {
    do {
      runJobs(this.machine, [runner], { until: this.due });
      if (this.alarm && this.now >= this.due) {
        this.alarm.ring();
        this.due += this.alarm.period;
      }
    } while (!runner.program.idle);
  }
}
