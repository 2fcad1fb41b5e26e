import type { Machine } from "@pmukit/perf-core";
import { brief, Rejection } from "../errors.ts";
import { optionCount, optionValue, type PerfCommand } from "./command.ts";

/** Whether the command watches a process that is already running. */
export const isAttached = (command: PerfCommand): boolean =>
  ["pid", "tid", "uid"].some((name) => optionCount(command, name));

/** Whether the command watches CPUs rather than a task: with `-a` or `-C`, or with nothing else to watch. */
export const isCpuWide = (command: PerfCommand): boolean =>
  !isAttached(command) &&
  (command.program.length === 0 || optionCount(command, "all-cpus") + optionCount(command, "cpu") > 0);

/**
 * A formula's `#core_wide`: whether the command counts on every thread of each core that it counts on. A list that
 * names several CPUs is taken to cover whole cores.
 */
export const isCoreWide = (command: PerfCommand, smt: boolean): boolean =>
  isCpuWide(command) && !(smt && /^\d+$/.test(optionValue(command, "cpu") ?? ""));

/**
 * The CPUs that the command opens its events on; nothing if it follows a task. A list that names CPUs which the
 * machine lacks is `folded`: as many of the machine's CPUs, from the first on, stand in for them.
 */
export function targetCpus(
  command: PerfCommand,
  machine: Machine,
): { cpus: number[]; folded: boolean } | undefined {
  if (!isCpuWide(command)) return undefined;
  const all = machine.cpus.map(({ index }) => index);
  const list = optionValue(command, "cpu");
  if (list === undefined) return { cpus: all, folded: false };
  const ranges = list.split(",").map((part) => {
    const [, low, high = low] = /^\s*(\d{1,5})(?:-(\d{1,5}))?$/.exec(part) ?? [];
    if (low === undefined || Number(high) < Number(low))
      throw new Rejection("option", `-C needs a list of CPUs, such as 0,2-3, not "${brief(list)}".`);
    return { low: Number(low), high: Number(high) };
  });
  if (ranges.every(({ high }) => high < all.length))
    return {
      cpus: all.filter((cpu) => ranges.some(({ low, high }) => low <= cpu && cpu <= high)),
      folded: false,
    };
  return {
    cpus: all.slice(
      0,
      ranges.reduce((sum, { low, high }) => sum + high - low + 1, 0),
    ),
    folded: true,
  };
}
