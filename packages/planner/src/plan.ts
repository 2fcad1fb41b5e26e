import { GroupIndex } from "@pmukit/metrics";
import { InputError, type Metric } from "@pmukit/perf-core";
import {
  type EventTable,
  isCpuWide,
  type PerfCommand,
  type Prediction,
  type Scene,
  type Selector,
  stage,
  withOtherPerfs,
} from "@pmukit/perf-tool";
import { admit, mayCountCpus } from "./admission.ts";
import { type Mode, PlannedCommands } from "./commands.ts";
import { type Fitter, fittersFor, type Group, type Grouping, setsOn } from "./fitter.ts";
import { gatherNeeds, type Need, withPerfNames } from "./needs.ts";
import { costs, someOf } from "./notes.ts";
import { perfShares } from "./shares.ts";

export interface PlanOptions {
  /**
   * `groups`, the default: one command whose groups take turns. `runs`: a command for each group, so that none
   * multiplexes. `ungrouped`: one command in which only the events that need a leader have one.
   */
  readonly mode?: Mode | undefined;
  /** Events to keep together, by name, besides those of the command. */
  readonly sets?: ReadonlyMap<string, readonly string[]> | undefined;
  /** Whether to work out {@link PlanItem.perfShare}; true unless given. */
  readonly compare?: boolean | undefined;
  /** For `runs`, a number of groups that will do. If plain first fit reaches it, there is no search, and the lower bound is 1. */
  readonly enough?: number | undefined;
  /** Is given what each planned command did on the model, so that a caller who wants to know need not run it again. */
  readonly predictions?: Map<PerfCommand, Prediction> | undefined;
}

/** How one metric, set or event fares. Shares are percentages. */
export interface PlanItem {
  readonly name: string;
  readonly metric: Metric | undefined;
  /** False for a metric that is measured only because the threshold of another refers to it. */
  readonly asked: boolean;
  /** Indexes in {@link Plan.groups}: each group that has all its events or, failing that, the fewest that do together. */
  readonly groups: readonly number[];
  /** Into how many groups of one PMU it is split. More than 1 means that its events are not counted together. */
  readonly pieces: number;
  /** The time for which those groups count, or if it is split, the least of them. Nothing if no event is modelled. */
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

/**
 * Plans the fewest groups that measure what a `perf stat` command asks for with `-M` and `-e`, where braces mean
 * "keep together". Its other options and its program carry over. The same input always gives the same plan.
 */
export async function plan(
  request: PerfCommand,
  table: EventTable,
  scene: Scene,
  { mode = "groups", sets = new Map(), compare = true, enough, predictions }: PlanOptions = {},
): Promise<Plan> {
  const staged = await stage(scene, table);
  const notes: string[] = [];
  let command = await withPerfNames(request, table);
  let gathered = await withOtherPerfs(table, (one) => gatherNeeds(command, sets, one));
  if (gathered.length === 0)
    throw new InputError("There is nothing to plan. Name some metrics, events or sets.");
  const wide = gathered.flatMap(({ asked, events }) =>
    asked ? events.filter(({ needsCpu }) => needsCpu) : [],
  );
  const widened = { ...command, options: [{ name: "all-cpus" }, ...command.options] };
  if (wide.length > 0 && !isCpuWide(command) && isCpuWide(widened) && mayCountCpus(staged)) {
    notes.push(
      `-a is added, since no task can be followed by ${someOf(wide)}. The counts are of all that the machine runs meanwhile.`,
    );
    command = widened;
    // Some formulas need other events on whole cores.
    gathered = await gatherNeeds(command, sets, table);
  }
  const fitters = fittersFor(staged, table, command);
  const needs = admit(gathered, fitters, staged, command);
  notes.push(...costs(needs));
  if (fitters.some(({ losesKernel }) => losesKernel))
    notes.push(
      "perf_event_paranoid lets this user count user code only, so the kernel's part is in no count. Run perf as root for that.",
    );

  const layOut = (from: readonly Fitter[]): PlannedCommands =>
    new PlannedCommands(
      command,
      from.map((fitter) => groupsFor(fitter, needs, mode, enough)),
      needs,
      mode,
    );
  let planned = layOut(fitters);
  let { shares, starved } = await planned.run(table, scene, predictions);
  const wary: Fitter[] = [];
  for (const fitter of starved ? fitters : [])
    wary.push((await fitter.provoked(planned.groupsOn(fitter), () => stage(scene, table))) ?? fitter);
  if (wary.some((fitter) => !fitters.includes(fitter))) {
    planned = layOut(wary);
    ({ shares, starved } = await planned.run(table, scene, predictions));
    notes.push(
      "The groups are smaller than for one task, because the two threads of a core limit each other.",
    );
  }
  if (starved)
    notes.push("Some group never runs on one thread of a core, so its counts come from the other alone.");
  const unmodelled = planned.outside.filter(({ kind }) => kind === "unmodelled");
  if (unmodelled.length > 0) notes.push(`Not modelled, so left outside the groups: ${someOf(unmodelled)}.`);

  const theirs = compare ? await perfShares(needs, command, table, scene) : undefined;
  const index = new GroupIndex(planned.groups);
  const items = needs.map((need): PlanItem => {
    const placed = placing(need, planned.groups, index, shares, mode === "runs");
    const share = need.problem ? 0 : placed.share;
    return {
      name: need.name,
      metric: need.metric,
      asked: need.asked,
      ...placed,
      share,
      perfShare: need.asked ? theirs?.get(need) : undefined,
      problem:
        need.problem?.text ??
        (share === 0 ? "its group never gets on the PMU beside what is running" : undefined),
    };
  });
  return {
    ok: items.every(({ asked, problem }) => !asked || !problem),
    commands: planned.runs.map((one) => one.command),
    groups: planned.groups.map((group) => group.map(({ text }) => text)),
    shares,
    outside: planned.outside.map(({ text }) => text),
    lowerBound: planned.lowerBound,
    items,
    notes,
  };
}

/** Where a need's events have ended up, and the time that this gives it. */
function placing(
  { events }: Need,
  all: readonly Group[],
  index: GroupIndex<Selector>,
  shares: readonly number[],
  inRuns: boolean,
): Pick<PlanItem, "groups" | "pieces" | "share"> {
  const grouped = events.filter((event) => index.has(event));
  if (grouped.length === 0)
    return { groups: [], pieces: 0, share: events.some(({ kind }) => kind === "kernel") ? 100 : undefined };
  const whole = index.withAll(grouped).slice(0, inRuns ? 1 : undefined);
  if (whole.length > 0)
    return {
      groups: whole,
      pieces: 1,
      share: Math.min(
        100,
        whole.reduce((sum, at) => sum + (shares[at] ?? 0), 0),
      ),
    };
  const groups = [...index.fewestFor(grouped).keys()];
  const pmus = groups.map((at) => all[at]?.[0]?.pmu);
  return {
    groups,
    pieces: Math.max(...pmus.map((pmu) => pmus.filter((other) => other === pmu).length)),
    share: groups.reduce((least, at) => Math.min(least, shares[at] ?? 0), 100),
  };
}

function groupsFor(fitter: Fitter, needs: readonly Need[], mode: Mode, enough: number | undefined): Grouping {
  const sets = setsOn(fitter.pmu, needs);
  if (mode === "runs") return fitter.group(sets, [], enough);
  // A metric pools the groups that have it. A user's own events would only be printed twice.
  if (mode === "groups")
    return fitter.group(
      sets,
      setsOn(
        fitter.pmu,
        needs.filter(({ metric }) => metric),
      ),
    );
  const events = [...new Set(sets.flat())].filter(({ pmu }) => pmu !== "software");
  const led = fitter.group(events.filter((event) => fitter.unitOf(event).length > 1).map((event) => [event]));
  const taken = new Set(led.groups.flat());
  const groups = [...led.groups, ...events.filter((event) => !taken.has(event)).map((event) => [event])];
  return { ...led, groups, lowerBound: fitter.group(sets).lowerBound };
}
