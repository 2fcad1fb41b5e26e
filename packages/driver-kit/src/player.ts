import {
  type Errno,
  InputError,
  isRefusal,
  type Job,
  type Machine,
  type PerfEvent,
  type Programming,
  runJobs,
  type Sample,
  type SampleBuffer,
  type Task,
} from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { type Step, toAttr, toBigint } from "./steps.ts";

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
  /** For each event that child tasks have inherited: the state of each task's copy. */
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

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16));
const PADDED_BYTES = BYTES.map((byte) => byte.padStart(2, "0"));

/** Most registers fit in 32 bits, and for those a table is several times as quick as `toString`. */
function hex(value: bigint | number): string {
  let rest = Number(value);
  if (rest > 0xffff_ffff) return `0x${value.toString(16)}`;
  let low = "";
  for (; rest > 0xff; rest >>>= 8) low = PADDED_BYTES[rest & 0xff] + low;
  return `0x${BYTES[rest]}${low}`;
}

/** An event that was asked for, with the text of its last control value, which seldom changes. */
interface Entry {
  event: PerfEvent | undefined;
  control: bigint | undefined;
  printed: bigint | undefined;
  text: string;
}

/** Plays steps on a machine that has no tasks yet. A step that makes no sense throws an `InputError`. */
export class Player {
  private readonly entries: Entry[] = [];
  /** Those of the events that can be inherited. */
  private readonly numbers = new Map<PerfEvent, number>();
  private readonly tasks: Task[];
  /** Where the task that was last switched to runs. Its registers are the ones that are shown. */
  private cpu = 0;
  /** Most steps leave it as it was, and their answers share it. */
  private control: Answer["control"] = undefined;
  private counts: Answer["counts"] = undefined;
  private samples: Answer["samples"] = undefined;
  private lost: Answer["lost"] = undefined;

  constructor(readonly machine: Machine) {
    this.tasks = [machine.spawn()];
  }

  /** By number; undefined where the open failed or the event is closed. */
  get events(): (PerfEvent | undefined)[] {
    return this.entries.map(({ event }) => event);
  }

  play(step: Step): Answer {
    this.counts = this.samples = this.lost = undefined;
    return this.answer(this.apply(step));
  }

  private apply(step: Step): Errno | undefined {
    const { machine } = this;
    switch (step?.op) {
      case "open":
        return this.open(step);
      case "enable":
      case "disable":
      case "reset":
      case "close":
      case "read": {
        const entry = this.entry(step.event);
        if (!entry.event) return "EBADF";
        if (step.op === "read") this.counts = { [step.event]: this.reading(entry.event) };
        else machine[step.op](entry.event);
        if (step.op === "close") entry.event = undefined;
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
        this.tasks.push(machine.spawn({ cpu: -1 }));
        break;
      case "fork":
        return this.fork(this.task(step.task));
      case "switch":
      case "migrate": {
        const task = this.task(step.task);
        this.cpu = this.cpuIndex(
          step.op === "migrate" ? step.cpu : (step.cpu ?? (task.cpu < 0 ? this.cpu : task.cpu)),
        );
        if (step.op === "switch" || task.cpu !== this.cpu) machine.switchTo(this.cpu, task);
        break;
      }
      case "run":
        this.run(step);
        break;
      default:
        throw new InputError(
          `${JSON.stringify((step as Step | undefined)?.op)} is not an op. Use open, enable, disable, reset, read, close, tick, exec, spawn, fork, exit, switch, migrate or run`,
        );
    }
    return undefined;
  }

  private fork(parent: Task): Errno | undefined {
    try {
      this.tasks.push(this.machine.fork(parent));
      return undefined;
    } catch (error) {
      if (error instanceof Error && isRefusal(error)) return error.errno;
      throw error;
    }
  }

  private open(step: Step & { op: "open" }): Errno | undefined {
    const { entries } = this;
    if ((step.event ?? entries.length) !== entries.length)
      throw new InputError(
        `events are numbered in order, so this one is ${entries.length}, not ${JSON.stringify(step.event)}`,
      );
    const attr = toAttr(step.attr);
    const { cpu = -1, task = cpu === -1, leader = null, label } = step;
    if (!Number.isInteger(cpu)) throw new InputError(`cpu must be a number, not ${JSON.stringify(cpu)}`);
    const target = {
      task: task === false ? undefined : this.task(task === true ? 0 : task),
      cpu,
      leader: leader === null ? undefined : this.entry(leader).event,
      label,
    };
    const result = leader !== null && !target.leader ? undefined : this.machine.tryOpen(attr, target);
    const refused = !result || isRefusal(result);
    if (!refused && attr.inherit) this.numbers.set(result, entries.length);
    entries.push({ event: refused ? undefined : result, control: undefined, printed: undefined, text: "" });
    return refused ? (result?.errno ?? "EBADF") : undefined;
  }

  private run({ jobs, tick, slice }: Step & { op: "run" }): void {
    if (!Array.isArray(jobs)) throw new InputError("run needs a list of jobs, each with a workload");
    const workloads = new Map<string, Workload>();
    let blocks = 0;
    const running = jobs.map((job): Job => {
      const key = JSON.stringify([job?.workload, job?.address]);
      const address = job?.address === undefined ? undefined : Number(toBigint("address", job.address));
      const workload = workloads.get(key) ?? new Workload(job?.workload, address);
      workloads.set(key, workload);
      blocks += workload.mostBlocks;
      if (blocks > MOST_BLOCKS) throw new InputError(`a run may execute at most ${MOST_BLOCKS} blocks`);
      if (job.cpus !== undefined && !Array.isArray(job.cpus))
        throw new InputError("a job's cpus must be a list");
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
    if (tick !== undefined && !(tick >= 1000))
      throw new InputError("tick must be at least 1000 (nanoseconds)");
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
    const { entries } = this;
    const state: Answer["state"] = new Array(entries.length);
    let extra: Answer["extra"];
    let reprogrammed = false;
    for (let n = 0; n < entries.length; n++) {
      const entry = entries[n] as Entry;
      const { event } = entry;
      let programming: Programming | undefined;
      if (event?.state === "running") {
        state[n] = event.pmu.counterOf(event);
        programming = event.pmu.programming?.(event);
      } else state[n] = !event || event.state === "closed" ? null : event.state;
      if (programming?.extra) {
        extra ??= {};
        extra[n] = [hex(programming.extra.address), hex(programming.extra.value)];
      }
      const control = programming?.control;
      if (control === entry.control) continue;
      reprogrammed = true;
      entry.control = control;
      if (control === undefined || control === entry.printed) continue;
      entry.printed = control;
      entry.text = hex(control);
    }
    if (reprogrammed) this.control = this.controls();
    const { control, counts, samples, lost } = this;
    const copies = this.numbers.size > 0 ? this.copies() : undefined;
    return { errno, state, control, extra, msr: control && this.registers(), copies, counts, samples, lost };
  }

  private controls(): Answer["control"] {
    let all: Record<number, string> | undefined;
    for (let n = 0; n < this.entries.length; n++) {
      const { control, text } = this.entries[n] as Entry;
      if (control === undefined) continue;
      all ??= {};
      all[n] = text;
    }
    return all;
  }

  private copies(): Answer["copies"] {
    let all: Answer["copies"];
    for (const [task, { context }] of this.tasks.entries())
      for (const { parent, counter, state } of context.events()) {
        const n = parent && this.numbers.get(parent);
        if (n === undefined) continue;
        all ??= {};
        all[n] ??= {};
        all[n][task] = counter ?? state;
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

  private entry(n: number): Entry {
    const entry = typeof n === "number" ? this.entries[n] : undefined;
    if (!entry)
      throw new InputError(`there is no event ${JSON.stringify(n)}: ${this.entries.length} have been opened`);
    return entry;
  }

  private task(n = 0): Task {
    const task = typeof n === "number" ? this.tasks[n] : undefined;
    if (!task || task.exited)
      throw new InputError(`there is no task ${JSON.stringify(n)}${task ? " any more" : ""}`);
    return task;
  }

  private cpuIndex(n: number): number {
    if (typeof n !== "number" || !this.machine.cpus[n])
      throw new InputError(`there is no CPU ${JSON.stringify(n)}`);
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
