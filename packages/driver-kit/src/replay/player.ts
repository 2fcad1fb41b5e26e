import {
  type Errno,
  InputError,
  isRefusal,
  type Job,
  type Machine,
  type PerfEvent,
  runJobs,
  type Sample,
  type SampleBuffer,
  type Task,
} from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { type CheckedStep, checkStep } from "./schemas.ts";
import type { Step } from "./steps.ts";

/** An event's count and times. The count is null for an event that the silicon does not model. */
export interface ReadingJson {
  readonly count: string | null;
  readonly accuracy: string;
  readonly enabled: number;
  readonly running: number;
}

/** A sample, with addresses in hexadecimal and tasks and events by number. */
export interface SampleJson {
  readonly event: number;
  readonly task?: number | undefined;
  readonly cpu?: number | undefined;
  readonly time?: number | undefined;
  readonly period?: number | undefined;
  readonly ip?: string | undefined;
  readonly exact?: true | undefined;
  readonly addr?: string | undefined;
  readonly values?: readonly string[] | undefined;
  /** Newest first, as perf script prints them: from, to, and M (mispredicted), P (predicted) or -. */
  readonly branches?: readonly string[] | undefined;
}

/** How things stand after a step. Whatever would be empty is undefined. */
export interface Answer {
  readonly errno: Errno | undefined;
  /** For each event: null (not open), `off`, `error`, `inactive`, or the counter that it is on. */
  readonly state: (string | null)[];
  readonly control: Readonly<Record<number, string>> | undefined;
  readonly extra: Record<number, [address: string, value: string]> | undefined;
  readonly msr: Record<string, string> | undefined;
  /** For each event that child tasks have inherited: the state of each task's copy. See {@link TASKS_SHOWN}. */
  readonly copies: Record<number, Record<number, string>> | undefined;
  /** After `read`, that event's; after `run`, every open event's. An event in error gives null. */
  readonly counts: Record<number, ReadingJson | null> | undefined;
  readonly samples: SampleJson[] | undefined;
  /** By event: the samples that did not fit in its buffer. */
  readonly lost: Record<number, number> | undefined;
}

/** For one event in one `run` step. */
const SAMPLES_KEPT = 100_000;
/** For one `run` step: a few seconds of work. */
const MOST_BLOCKS = 200_000_000;

/** Later tasks' copies are shown only while they are on a CPU, so that an answer does not grow with the forks. */
export const TASKS_SHOWN = 64;

const hex = (value: bigint | number): string => `0x${value.toString(16)}`;

/** Plays steps on a machine that has no tasks yet. A step that makes no sense throws an `InputError`. */
export class Player {
  /** By number; undefined where the open failed or the event is closed. */
  readonly events: (PerfEvent | undefined)[] = [];
  /** Those of the events that can be inherited. */
  private readonly numbers = new Map<PerfEvent, number>();
  private readonly tasks: Task[] = [];
  private readonly taskNumbers = new Map<Task, number>();
  /** Where the task that was last switched to runs. Its registers are the ones that are shown. */
  private cpu = 0;
  private counts: Answer["counts"] = undefined;
  private samples: Answer["samples"] = undefined;
  private lost: Answer["lost"] = undefined;

  constructor(readonly machine: Machine) {
    this.adopt(machine.spawn());
  }

  play(step: Step): Answer {
    this.counts = this.samples = this.lost = undefined;
    return this.answer(this.apply(checkStep(step, "program")));
  }

  private apply(step: CheckedStep): Errno | undefined {
    const { machine } = this;
    switch (step.op) {
      case "open":
        return this.open(step);
      case "enable":
      case "disable":
      case "reset":
      case "close":
      case "read": {
        const event = this.event(step.event);
        if (!event) return "EBADF";
        if (step.op === "read") this.counts = { [step.event]: this.reading(event) };
        else machine[step.op](event);
        if (step.op === "close") this.events[step.event] = undefined;
        break;
      }
      case "tick":
        machine.tick(this.cpuIndex(step.cpu ?? this.cpu));
        break;
      case "exec":
      case "exit":
        machine[step.op](this.task(step.task));
        break;
      case "spawn":
        this.adopt(machine.spawn({ cpu: -1, cgroup: step.cgroup }));
        break;
      case "fork":
        return this.fork(this.task(step.task));
      case "switch":
      case "migrate": {
        const task = this.task(step.task);
        this.cpu = this.cpuIndex(step.cpu ?? (task.cpu < 0 ? this.cpu : task.cpu));
        if (step.op === "migrate" && task.cpu === this.cpu) break;
        // As in the recordings, the CPU idles in between, which takes it out of any cgroup.
        if (machine.cpus[this.cpu]?.task?.cgroup !== "/") machine.switchTo(this.cpu, undefined);
        machine.switchTo(this.cpu, task);
        break;
      }
      case "run":
        this.run(step);
    }
    return undefined;
  }

  private adopt(task: Task): void {
    this.taskNumbers.set(task, this.tasks.push(task) - 1);
  }

  private fork(parent: Task): Errno | undefined {
    try {
      this.adopt(this.machine.fork(parent));
      return undefined;
    } catch (error) {
      if (error instanceof Error && isRefusal(error)) return error.errno;
      throw error;
    }
  }

  private open(step: CheckedStep & { op: "open" }): Errno | undefined {
    const { events } = this;
    const { attr, event = null, cpu = -1, task = cpu === -1, leader = null, label = "" } = step;
    if (event !== null && event !== events.length)
      throw new InputError(`events are numbered in order, so this one is ${events.length}, not ${event}`);
    const target = {
      task: task === false ? undefined : this.task(task === true ? 0 : task),
      cpu,
      leader: leader === null ? undefined : this.event(leader),
      label: `${label}`,
      cgroup: step.cgroup,
    };
    const result = leader !== null && !target.leader ? undefined : this.machine.tryOpen(attr, target);
    const refused = !result || isRefusal(result);
    if (!refused && attr.inherit) this.numbers.set(result, events.length);
    events.push(refused ? undefined : result);
    return refused ? (result?.errno ?? "EBADF") : undefined;
  }

  private run({ jobs, tick, slice }: CheckedStep & { op: "run" }): void {
    const workloads = new Map<string, Workload>();
    let blocks = 0;
    const running = jobs.map((job): Job => {
      const key = JSON.stringify([job.workload, job.address]);
      const workload = workloads.get(key) ?? new Workload(job.workload, job.address);
      workloads.set(key, workload);
      blocks += workload.mostBlocks;
      if (blocks > MOST_BLOCKS) throw new InputError(`a run may execute at most ${MOST_BLOCKS} blocks`);
      return { task: this.task(job.task), program: workload.thread(), cpus: job.cpus };
    });
    const { machine } = this;
    const open = [...this.events.entries()].filter(
      (pair): pair is [number, PerfEvent] => pair[1] !== undefined,
    );
    const buffers = open.map(([n, event]): [number, SampleBuffer] => [
      n,
      machine.mmap(event, { capacity: SAMPLES_KEPT }),
    ]);
    runJobs(machine, running, { tick, slice });
    this.counts = Object.fromEntries(open.map(([n, event]) => [n, this.reading(event)]));
    this.samples = buffers
      .flatMap(([n, buffer]) => buffer.drain().map((sample) => toJson(n, sample)))
      .sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
    for (const [n, { lost }] of buffers) if (lost > 0) this.lost = { ...this.lost, [n]: lost };
  }

  private reading(event: PerfEvent): ReadingJson | null {
    const reading = this.machine.read(event);
    const accuracy = event.pmu.accuracy(event);
    return reading
      ? { ...reading, count: accuracy === "absent" ? null : `${reading.count}`, accuracy }
      : null;
  }

  private answer(errno: Errno | undefined): Answer {
    let control: Record<number, string> | undefined;
    let extra: Answer["extra"];
    const state = this.events.map((event, n) => {
      if (event?.state !== "running") return !event || event.state === "closed" ? null : event.state;
      const programming = event.pmu.programming?.(event);
      if (programming?.control !== undefined) {
        control ??= {};
        control[n] = hex(programming.control);
      }
      if (programming?.extra) {
        extra ??= {};
        extra[n] = [hex(programming.extra.address), hex(programming.extra.value)];
      }
      return event.pmu.counterOf(event);
    });
    const { counts, samples, lost } = this;
    const copies = this.numbers.size > 0 ? this.copies() : undefined;
    return { errno, state, control, extra, msr: control && this.registers(), copies, counts, samples, lost };
  }

  private copies(): Answer["copies"] {
    let all: Answer["copies"];
    const running = this.machine.cpus.flatMap(({ task }) => task ?? []);
    for (const task of [...this.tasks.slice(0, TASKS_SHOWN), ...running])
      for (const { parent, counter, state } of task.context.events()) {
        const n = parent && this.numbers.get(parent);
        if (n === undefined) continue;
        all ??= {};
        all[n] ??= {};
        all[n][this.taskNumbers.get(task) as number] = counter ?? state;
      }
    return all;
  }

  private registers(): Answer["msr"] {
    let all: Answer["msr"];
    for (const pmu of this.machine.pmus) {
      const registers = pmu.registers?.(this.cpu);
      if (!registers) continue;
      all ??= {};
      for (const name in registers) all[name] = hex(registers[name] as bigint);
    }
    return all;
  }

  private event(n: number): PerfEvent | undefined {
    if (n in this.events) return this.events[n];
    throw new InputError(`there is no event ${n}: ${this.events.length} have been opened`);
  }

  private task(n = 0): Task {
    const task = this.tasks[n];
    if (!task || task.exited) throw new InputError(`there is no task ${n}${task ? " any more" : ""}`);
    return task;
  }

  private cpuIndex(n: number): number {
    if (!this.machine.cpus[n]) throw new InputError(`there is no CPU ${n}`);
    return n;
  }
}

function toJson(
  event: number,
  { tid, cpu, time, period, ip, exact, addr, values, branches }: Sample,
): SampleJson {
  return {
    event,
    task: tid === undefined ? undefined : tid - 1,
    cpu,
    time,
    period,
    ip: ip === undefined ? undefined : hex(ip),
    exact: exact || undefined,
    addr: addr === undefined ? undefined : hex(addr),
    values: values?.map(({ count }) => `${count}`),
    branches: branches?.entries.map(
      ({ from, to, mispred, predicted }) =>
        `${hex(from)}/${hex(to)}/${mispred ? "M" : predicted ? "P" : "-"}`,
    ),
  };
}
