import {
  CHOOSING_OPTIONS,
  type EventTable,
  isCpuWide,
  optionValue,
  type PerfCommand,
  type PerfOption,
  type Prediction,
  type Scene,
  type Selector,
} from "@pmukit/perf-tool";
import type { Fitter, Group, Grouping } from "./fitter.ts";
import type { Need } from "./needs.ts";
import { run, starves } from "./shares.ts";

export type Mode = "groups" | "runs" | "ungrouped";

/** The options that the plan's own `-e` replaces. The events of the other two are not planned, so they stay. */
const REPLACED = CHOOSING_OPTIONS.filter((name) => name !== "detailed" && name !== "pfm-events");
/** Linux limits one argument to 128 KiB. */
const LONGEST_ARGUMENT = 100_000;

/** Groups, dealt out to commands. */
export class PlannedCommands {
  readonly groups: readonly Group[];
  readonly outside: readonly Selector[];
  readonly runs: readonly { readonly command: PerfCommand; readonly groups: readonly Group[] }[];
  readonly lowerBound: number;

  constructor(
    template: PerfCommand,
    private readonly groupings: readonly Grouping[],
    needs: readonly Need[],
    mode: Mode,
  ) {
    // Each PMU has its own counters, so one run can take a group from each.
    const count = Math.max(1, ...groupings.map(({ groups }) => (mode === "runs" ? groups.length : 1)));
    const runs = Array.from({ length: count }, (_, at) =>
      groupings.flatMap(({ groups }) => (mode === "runs" ? groups.slice(at, at + 1) : groups)),
    );
    this.groups = runs.flat();
    const grouped = new Set(this.groups.flat());
    this.outside = [...new Set(needs.flatMap(({ events }) => events))].filter((event) => !grouped.has(event));
    this.lowerBound = groupings.reduce((sum, { lowerBound }) => sum + lowerBound, 0);
    this.runs = runs.flatMap((groups, at) => {
      // Each run has its own duration.
      const outside = this.outside.filter(({ kind }) => at === 0 || kind === "tool");
      const lists = eventLists(groups, outside, mode === "ungrouped");
      const kept = template.options.filter(({ name }) => !REPLACED.includes(name));
      const options = [
        ...(at > 0 ? forLaterRun({ ...template, options: kept }, at + 1) : kept),
        ...lists.map((value) => ({ name: "event", value })),
      ];
      return lists.length > 0 ? [{ command: { ...template, options }, groups }] : [];
    });
  }

  groupsOn({ pmu }: Fitter): readonly Group[] {
    return this.groupings.find((grouping) => grouping.pmu === pmu)?.groups ?? [];
  }

  /** Runs the commands on the model, for the share of each group. */
  async run(
    table: EventTable,
    scene: Scene,
    predictions?: Map<PerfCommand, Prediction>,
  ): Promise<{ shares: number[]; starved: boolean }> {
    const shares: number[] = [];
    let starved = false;
    for (const { command, groups } of this.runs) {
      const { prediction, outcomes } = await run(command, table, scene);
      predictions?.set(command, prediction);
      let row = 0;
      for (const { length } of groups) {
        shares.push(Math.min(...Array.from({ length }, (_, at) => outcomes[row + at]?.running ?? 0)));
        row += length;
      }
      starved ||= isCpuWide(command) && prediction.machine.smt && starves(prediction);
    }
    return { shares, starved };
  }
}

/** The options with which a run after the first leaves what the earlier ones wrote. */
function forLaterRun(command: PerfCommand, run: number): readonly PerfOption[] {
  const { form, options } = command;
  const output = optionValue(command, "output");
  if (form !== "stat record") return output === undefined ? options : [...options, { name: "append" }];
  // Nothing can be appended to a perf.data, so each run has its own. A name that the shell works out cannot be built on.
  const file = output === undefined || /^-$|^\/dev\/|[$`]/.test(output) ? "perf.data" : output;
  return [...options.filter(({ name }) => name !== "output"), { name: "output", value: `${file}.${run}` }];
}

/**
 * The values of `-e`, each with at most one group that has top-down events. Within one `-e`, perf 7.3 moves them all
 * into the first such group, and 6.12 does so with those that stand alone.
 */
function eventLists(groups: readonly Group[], outside: readonly Selector[], bare: boolean): string[] {
  const lists: string[] = [];
  let hasTopdown = false;
  for (const [at, group] of [...groups, ...outside.map((event) => [event])].entries()) {
    const members = group.map(({ text }) => text).join(",");
    const text = group.length > 1 || (!bare && at < groups.length) ? `{${members}}` : members;
    const topdown = group.some((event) => event.topdown);
    const last = lists.at(-1);
    const joins: boolean =
      last !== undefined && !(topdown && hasTopdown) && last.length + text.length < LONGEST_ARGUMENT;
    if (joins) lists[lists.length - 1] = `${last},${text}`;
    else lists.push(text);
    hasTopdown = topdown || (joins && hasTopdown);
  }
  return lists;
}
