import type { Machine } from "@pmukit/perf-core";
import { brief, Rejection } from "../errors.ts";
import type { Selector } from "../events/selector.ts";
import { optionCount, optionValue, type PerfCommand } from "./command.ts";

/** Whether the command watches a process that is already running. */
export const isAttached = (command: PerfCommand): boolean =>
  ["pid", "tid", "uid"].some((name) => optionCount(command, name));

/**
 * Whether the command watches CPUs rather than a task: with `-a` or `-C`, or with nothing else to watch. Given its
 * events, it also allows for perf stat taking `-a` as read when it names none that could follow a task.
 */
export function isCpuWide(command: PerfCommand, events: readonly Selector[] = []): boolean {
  if (isAttached(command)) return false;
  if (command.program.length === 0 || optionCount(command, "all-cpus") + optionCount(command, "cpu") > 0)
    return true;
  const named = events.filter(({ source }) => source.option);
  return (
    command.tool === "stat" &&
    named.length > 0 &&
    named.every(({ needsCpu, name }) => needsCpu || name === "duration_time")
  );
}

/**
 * A formula's `#core_wide`: whether the command counts on every thread of each core that it counts on. A list that
 * names several CPUs is taken to cover whole cores.
 */
export const isCoreWide = (command: PerfCommand, smt: boolean): boolean =>
  isCpuWide(command) && !(smt && /^\d+$/.test(optionValue(command, "cpu") ?? ""));

/** The model's CPUs that stand for those that a command names. */
export interface CpuChoice {
  readonly cpus: readonly number[];
  /** The model has fewer CPUs than the real machine, so these are not the numbers that were written. */
  readonly folded: boolean;
  /** Which type of core the numbers stand for had to be guessed. */
  readonly assumed: boolean;
}

type Range = readonly [low: number, high: number];

/** No hybrid CPU has more threads than this on its big cores, and Linux numbers those first. */
const MOST_BIG_THREADS = 16;

function parseRanges(list: string): Range[] | undefined {
  const ranges = list.split(",").map((part): Range => {
    const [, low, high = low] = /^\s*(\d{1,5})(?:-(\d{1,5}))?$/.exec(part) ?? [];
    return [Number(low), Number(high)];
  });
  return ranges.every(([low, high]) => low <= high) ? ranges : undefined;
}

function choose(ranges: readonly Range[], { topology, host }: Machine): CpuChoice {
  const within = (from: number, to: number): number =>
    ranges.reduce((sum, [low, high]) => sum + Math.max(0, Math.min(high + 1, to) - Math.max(low, from)), 0);
  const { cpus, coreTypes } = topology;
  const real = host.coreTypes ?? [];
  const described = real.some((count) => count > 1);
  const scaled = described && real.reduce((sum, count) => sum + count) !== cpus.length;
  if (!scaled && within(cpus.length, Number.POSITIVE_INFINITY) === 0)
    return { cpus: cpus.filter((cpu) => within(cpu, cpu + 1) > 0), folded: false, assumed: false };
  const sizes = described ? real : [MOST_BIG_THREADS];
  let end = 0;
  const chosen = coreTypes.flatMap((members, type) => {
    const start = end;
    end += type < coreTypes.length - 1 ? (sizes[type] ?? 0) : Number.POSITIVE_INFINITY;
    return members.slice(0, within(start, end));
  });
  return { cpus: chosen, folded: true, assumed: coreTypes.length > 1 && !described };
}

/** The CPUs that the command opens its events on; nothing if it follows a task. See {@link isCpuWide} for `events`. */
export function targetCpus(
  command: PerfCommand,
  machine: Machine,
  events: readonly Selector[] = [],
): CpuChoice | undefined {
  if (!isCpuWide(command, events)) return undefined;
  const list = optionValue(command, "cpu");
  if (list === undefined) return { cpus: machine.topology.cpus, folded: false, assumed: false };
  const ranges = parseRanges(list);
  if (ranges) return choose(ranges, machine);
  throw new Rejection("option", `-C needs a list of CPUs, such as 0,2-3, not "${brief(list)}".`);
}

/** The CPUs that `taskset` or `numactl` allows, if either is among the words. */
function affinityIn(words: readonly string[]): Range[] | undefined {
  const line = words.slice(0, 32).join(" ");
  if (!line.includes("taskset") && !line.includes("numactl")) return undefined;
  const list =
    /(?:^|[ /])taskset (?:-a )?(?:-a?ca?|--cpu-list) ([\d,:-]+)/.exec(line)?.[1] ??
    /(?:^|[ /])numactl (?:-\S+ (?:\d\S* )?)*?(?:-C ?|--physcpubind[= ])([\d,-]+)/.exec(line)?.[1];
  // A stride thins a range out, but leaves it on the same types of core.
  if (list) return parseRanges(list.replace(/:\d+/g, ""));
  const mask = /(?:^|[ /])taskset (?:-a )?(?:0x)?([\da-f][\da-f,]{0,2047})(?: |$)/i.exec(line)?.[1];
  const bits = [...BigInt(`0x${mask?.replaceAll(",", "") ?? 0}`).toString(2)].reverse();
  const ranges = bits.flatMap((bit, cpu): Range[] => (bit === "1" ? [[cpu, cpu]] : []));
  return ranges.length > 0 ? ranges : undefined;
}

/** The CPUs that `taskset` or `numactl` holds the program to, of which it runs on the first; nothing if it is free. */
export function taskCpus({ launcher, program }: PerfCommand, machine: Machine): CpuChoice | undefined {
  const ranges = affinityIn(program) ?? affinityIn(launcher);
  return ranges && choose(ranges, machine);
}
