import { InputError, type Metric } from "@pmukit/perf-core";
import {
  brief,
  type EventTable,
  isCpuWide,
  type PerfCommand,
  type Scene,
  type Selector,
  stage,
  targetCpus,
} from "@pmukit/perf-tool";
import { cover, homesOf } from "./cover.ts";
import { Fitter, type Group, type Grouping, setsOn } from "./grouping.ts";
import { gatherNeeds, type Need } from "./needs.ts";
import { perfShares, run, starves } from "./shares.ts";

export interface PlanOptions {
  /**
   * `groups`, the default: one command whose groups take turns. `runs`: a command for each group, so that none
   * multiplexes. `ungrouped`: one command in which only the events that need a leader have one.
   */
  readonly mode?: "groups" | "runs" | "ungrouped" | undefined;
  /** Events to keep together, by name, besides those of the command. */
  readonly sets?: ReadonlyMap<string, readonly string[]> | undefined;
  /** Whether to work out {@link PlanItem.perfShare}; true unless given. */
  readonly compare?: boolean | undefined;
}

/** How one metric, set or event fares. Shares are percentages. */
export interface PlanItem {
  readonly name: string;
  readonly metric: Metric | undefined;
  /** False for a metric that is measured only because the threshold of another refers to it. */
  readonly asked: boolean;
  /** The indexes in {@link Plan.groups} that its events are taken from. */
  readonly groups: readonly number[];
  /** The most of those groups on any one PMU. More than 1 means that its events are not counted together. */
  readonly pieces: number;
  /** The time for which the least of those groups counts. Nothing if none of its events is modelled. */
  readonly share: number | undefined;
  /** The same, had perf been left to group it. */
  readonly perfShare: number | undefined;
  /** Why it will get no count, as a clause. */
  readonly problem: string | undefined;
}

export interface Plan {
  /** Whether every item that was asked for gets its counts. */
  readonly ok: boolean;
  /** One command, or in the mode `runs` one for each run. None if nothing can be counted. */
  readonly commands: readonly PerfCommand[];
  /** The events of each group, spelt as they were given. */
  readonly groups: readonly (readonly string[])[];
  /** The percentage of its command's time for which each group counts. */
  readonly shares: readonly number[];
  /** The events that need no counter or are not modelled, and so stand outside the groups. */
  readonly outside: readonly string[];
  /** No plan that keeps each item together, where that can be done, has fewer groups. */
  readonly lowerBound: number;
  readonly items: readonly PlanItem[];
  /** Whole sentences on what a user should know. */
  readonly notes: readonly string[];
}

/** The options that say what to measure, which the plan's own `-e` replaces. */
const REPLACED = /^(?:event|metrics|topdown|td-level|transaction|smi-cost|cputype|metric-.*)$/;
/** Linux limits one argument to 128 KiB. */
const LONGEST_ARGUMENT = 100_000;

/**
 * Plans the fewest groups that measure what a `perf stat` command asks for with `-M` and `-e`, where braces mean
 * "keep together". Its other options and its program carry over. The same input always gives the same plan.
 */
export async function plan(
  command: PerfCommand,
  table: EventTable,
  scene: Scene,
  { mode = "groups", sets = new Map(), compare = true }: PlanOptions = {},
): Promise<Plan> {
  const gathered = await gatherNeeds(command, sets, table);
  if (gathered.length === 0)
    throw new InputError("There is nothing to plan. Name some metrics, events or sets.");
  const staged = await stage(scene, table);
  const cpus = targetCpus(command, staged.machine)?.cpus ?? staged.machine.cpus.map(({ index }) => index);
  const fitters = staged.machine.pmus.flatMap((pmu) => {
    const cpu = cpus.find((index) => pmu.cpus?.includes(index) ?? true);
    return pmu.kind === "software" || cpu === undefined ? [] : [new Fitter(staged, table, pmu, cpu)];
  });
  const needs = admit(gathered, fitters);

  const layOut = (): Layout => {
    const groupings = fitters.map((fitter) => groupsFor(fitter, needs, mode));
    return new Layout(command, groupings, needs, mode);
  };
  let layout = layOut();
  let { shares, starved } = await layout.run(table, scene);
  const notes: string[] = [];
  if (starved && fitters.some((fitter) => fitter.provoke(layout.groupsOn(fitter)))) {
    layout = layOut();
    ({ shares, starved } = await layout.run(table, scene));
    notes.push(
      "The groups are smaller than for one task, because the two threads of a core limit each other.",
    );
  }
  if (starved)
    notes.push("Some group never runs on one thread of a core, so its counts come from the other alone.");
  const unmodelled = layout.outside.filter(({ kind }) => kind === "unmodelled").map(({ text }) => text);
  if (unmodelled.length > 0) {
    const more = unmodelled.length > 3 ? ` and ${unmodelled.length - 3} more` : "";
    const advice = isCpuWide(command) ? "" : " perf counts uncore events only with -a.";
    notes.push(
      `Not modelled, so left outside the groups: ${unmodelled.slice(0, 3).join(", ")}${more}.${advice}`,
    );
  }

  const theirs = compare ? await perfShares(needs, command, table, scene) : undefined;
  const homes = homesOf(layout.groups);
  const items = needs.map((need): PlanItem => {
    const groups = [...cover(need.events, homes).keys()];
    const pmus = homesOf(groups.map((at) => [layout.groups[at]?.[0]?.pmu]));
    const modelled = need.events.some(({ kind }) => kind === "kernel");
    const share = need.problem
      ? 0
      : modelled
        ? groups.reduce((least, at) => Math.min(least, shares[at] ?? 0), 100)
        : undefined;
    return {
      name: need.name,
      metric: need.metric,
      asked: need.asked,
      groups,
      pieces: Math.max(0, ...[...pmus.values()].map((own) => own.length)),
      share,
      perfShare: need.asked ? theirs?.get(need) : undefined,
      problem:
        need.problem ?? (share === 0 ? "its group never gets on the PMU beside what is running" : undefined),
    };
  });
  return {
    ok: items.every(({ asked, problem }) => !asked || !problem),
    commands: layout.runs.map((one) => one.command),
    groups: layout.groups.map((group) => group.map(({ text }) => text)),
    shares,
    outside: layout.outside.map(({ text }) => text),
    lowerBound: layout.lowerBound,
    items,
    notes,
  };
}

/** Gives a problem to each need that has an event that can never run. Such a metric is not measured at all. */
function admit(needs: readonly Need[], fitters: readonly Fitter[]): Need[] {
  const all = new Set(needs.flatMap(({ events }) => events));
  const refused = new Map<Selector, string>();
  // A bare name has a copy for each type of core, and `-C` can leave one type out.
  const absent = new Set<Selector>();
  for (const selector of all) {
    if (selector.kind !== "kernel" || selector.pmu === "software") continue;
    const fitter = fitters.find(({ pmu }) => pmu.name === selector.pmu);
    const reason = fitter?.admit(selector, () => all);
    if (!fitter) absent.add(selector);
    else if (reason) refused.set(selector, `${brief(selector.text)} cannot run, as ${reason}`);
  }
  return needs.map((need) => {
    const events = need.events.filter((event) => !refused.has(event) && !absent.has(event));
    if (events.length === need.events.length) return need;
    const elsewhere =
      need.metric || events.length === 0 ? "its PMU is on none of the CPUs asked for" : undefined;
    const problem = need.events.map((event) => refused.get(event)).find(Boolean) ?? elsewhere;
    return { ...need, problem, events: need.metric ? [] : events };
  });
}

function groupsFor(fitter: Fitter, needs: readonly Need[], mode: PlanOptions["mode"]): Grouping {
  const sets = setsOn(fitter.pmu, needs);
  if (mode !== "ungrouped") return fitter.pack(sets);
  const events = [...new Set(sets.flat())].filter(({ pmu }) => pmu !== "software");
  const led = fitter.pack(events.filter((event) => fitter.unitOf(event).length > 1).map((event) => [event]));
  const taken = new Set(led.groups.flat());
  const groups = [...led.groups, ...events.filter((event) => !taken.has(event)).map((event) => [event])];
  return { ...led, groups, lowerBound: fitter.pack(sets).lowerBound };
}

/** Groups, dealt out to commands. */
class Layout {
  readonly groups: readonly Group[];
  readonly outside: readonly Selector[];
  readonly runs: readonly { readonly command: PerfCommand; readonly groups: readonly Group[] }[];
  readonly lowerBound: number;

  constructor(
    template: PerfCommand,
    private readonly groupings: readonly Grouping[],
    needs: readonly Need[],
    mode: PlanOptions["mode"],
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
      const kept = template.options.filter(({ name }) => !REPLACED.test(name));
      if (at > 0 && kept.some(({ name }) => name === "output")) kept.push({ name: "append" });
      const options = [...kept, ...lists.map((value) => ({ name: "event", value }))];
      return lists.length > 0 ? [{ command: { ...template, options }, groups }] : [];
    });
  }

  groupsOn({ pmu }: Fitter): readonly Group[] {
    return this.groupings.find((grouping) => grouping.pmu === pmu)?.groups ?? [];
  }

  /** Runs the commands on the model, for the share of each group. */
  async run(table: EventTable, scene: Scene): Promise<{ shares: number[]; starved: boolean }> {
    const shares: number[] = [];
    let starved = false;
    for (const { command, groups } of this.runs) {
      const { prediction, outcomes } = await run(command, table, scene);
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

/** The values of `-e`. Within one `-e`, perf would gather lone top-down events into a group of its own making. */
function eventLists(groups: readonly Group[], outside: readonly Selector[], bare: boolean): string[] {
  const lists: string[] = [];
  let open = false;
  for (const [at, group] of [...groups, ...outside.map((event) => [event])].entries()) {
    const members = group.map(({ text }) => text).join(",");
    const text = group.length > 1 || (!bare && at < groups.length) ? `{${members}}` : members;
    const alone = group.length === 1 && group[0]?.topdown === true;
    const last = lists.at(-1) ?? "";
    if (open && !alone && last.length + text.length < LONGEST_ARGUMENT)
      lists[lists.length - 1] = `${last},${text}`;
    else lists.push(text);
    open = !alone;
  }
  return lists;
}
