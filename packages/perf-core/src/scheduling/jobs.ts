import type { Task } from "../context.ts";
import type { Machine, Program } from "../machine.ts";
import { InputError } from "../reasons.ts";

/** The usual multiplexing interval in nanoseconds: one jiffy at 1000 Hz. */
export const TICK = 1_000_000;

/** A task and what it has to execute. */
export interface Job {
  readonly task: Task;
  readonly program: Program;
  /** The CPUs that it may use; all of them unless given. */
  readonly cpus?: readonly number[] | undefined;
}

export interface RunOptions {
  /** Nanoseconds between multiplexing ticks; the machine's own interval unless given. */
  readonly tick?: number;
  /** How many ticks a task keeps its CPU while another waits; 3 unless given. */
  readonly slice?: number;
  /** Stop once the machine's clock has reached this many nanoseconds, even if work is left. */
  readonly until?: number;
}

/**
 * Runs jobs round-robin over the machine's CPUs until their programs are idle, with ticks, context switches and
 * migrations. Ticks fall on multiples of the interval, so a program that is fed in batches can be run batch by
 * batch with the same result. A lone job stays on its CPU afterwards.
 */
export function runJobs(machine: Machine, jobs: readonly Job[], options: RunOptions = {}): void {
  const { tick = TICK * machine.host.muxInterval, slice = 3, until = Number.POSITIVE_INFINITY } = options;
  const { cpus } = machine;
  if (!(tick >= 1 && slice >= 1)) throw new InputError("The tick and the time slice must be at least 1.");
  if (jobs.some((job) => job.cpus && !job.cpus.some((cpu) => cpus[cpu])))
    throw new InputError("A job may use none of this machine's CPUs.");
  if (new Set(jobs.map((job) => job.task)).size < jobs.length)
    throw new InputError("A task can have only one job.");
  const seats = cpus.map((cpu) => ({ cpu, job: undefined as Job | undefined, ticks: 0 }));
  // A set keeps its order, and gives up a job from the middle at once.
  const waiting = new Set<Job>();
  for (const job of jobs) {
    if (job.program.idle) continue;
    const seat = mayUse(job, job.task.cpu) ? seats[job.task.cpu] : undefined;
    if (seat && !seat.job) seat.job = job;
    else waiting.add(job);
  }

  const seatNext = (seat: (typeof seats)[number]): void => {
    for (const job of waiting) {
      if (!mayUse(job, seat.cpu.index)) continue;
      waiting.delete(job);
      if (seat.job) waiting.add(seat.job);
      seat.job = job;
      seat.ticks = 0;
      machine.switchTo(seat.cpu.index, job.task);
      return;
    }
  };
  const busy = (): boolean => waiting.size > 0 || seats.some((seat) => seat.job);

  let now = Math.max(...cpus.map((cpu) => cpu.now));
  for (const cpu of cpus) cpu.advance(now - cpu.now);
  while (now < until && busy()) {
    const nextTick = (Math.floor(now / tick) + 1) * tick;
    const end = Math.min(nextTick, until);
    for (const seat of seats) {
      if (!seat.job || seat.ticks >= slice) seatNext(seat);
      while (seat.job && seat.cpu.now < end) {
        machine.execute(seat.cpu.index, seat.job.program, end);
        if (!seat.job.program.idle) break;
        seat.job = undefined;
        seatNext(seat);
        // A finished task must not gain time while others go on.
        if (!seat.job && jobs.length > 1) machine.switchTo(seat.cpu.index, undefined);
      }
    }
    now = Math.max(busy() ? end : 0, ...cpus.map((cpu) => cpu.now));
    for (const seat of seats) {
      seat.cpu.advance(now - seat.cpu.now);
      if (now < nextTick) continue;
      machine.tick(seat.cpu.index);
      seat.ticks++;
    }
  }
}

const mayUse = (job: Job, cpu: number): boolean => job.cpus?.includes(cpu) ?? true;
