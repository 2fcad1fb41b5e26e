import { isInputError } from "@pmukit/perf-core";
import { metricRequests, type PerfCommand, type Prediction, type Selector } from "@pmukit/perf-tool";
import { type Plan, plan } from "@pmukit/planner";
import { type Simulation, selectorsOf } from "../simulation.ts";
import { groupBy, list } from "../words.ts";
import type { Edit } from "./edits.ts";
import { withEvents, withOptions } from "./rewrite.ts";

const hasMetrics = (command: PerfCommand): boolean => metricRequests(command).length > 0;

/** The events that perf added by itself, and that the CPU lacks. */
const unsupported = ({ refused }: Simulation): Selector[] => refused.filter(({ source }) => !source.option);

/** The planner takes only events that are named, so those that perf adds by itself are written out. */
function spellOut({ predictions }: Simulation, command: PerfCommand): PerfCommand {
  const counters = predictions[0]?.session.counters ?? [];
  if (hasMetrics(command) || counters.every(({ selector }) => selector.source.option?.name === "event"))
    return command;
  const selectors = counters
    .filter(
      ({ refusal, selector, hidden }) =>
        !(refusal && !selector.source.option) && !(hidden && selector.optional),
    )
    .map(({ selector }) => selector);
  const groups = groupBy(selectors, (selector) => (!selector.optional && selector.leader) || selector).map(
    (members) => {
      const texts = members
        .map(({ text, name, source, pmu }) => (pmu === "software" && !source.option ? name : text))
        .join(",");
      const groupModifiers = members[0].optional ? "" : members[0].groupModifiers;
      return members.length > 1 || groupModifiers
        ? `{${texts}}${groupModifiers && `:${groupModifiers}`}`
        : texts;
    },
  );
  return withEvents(command, groups.join(","));
}

type TriedPlan = Plan & { readonly predictions: ReadonlyMap<PerfCommand, Prediction> };

/** Nothing for a command that the planner does not take, such as one with pinned events. */
async function tryPlan(
  simulation: Simulation,
  command: PerfCommand,
  mode: "groups" | "runs",
): Promise<TriedPlan | undefined> {
  try {
    // Events that count a third of the time need about three runs, so a plan of three is not worth a search.
    const enough = hasMetrics(command) ? undefined : Math.floor(100 / simulation.mean);
    const predictions = new Map<PerfCommand, Prediction>();
    const result = await plan(spellOut(simulation, command), simulation.table, simulation.scene, {
      mode,
      compare: false,
      enough,
      predictions,
    });
    return result.ok && result.commands.length > 0 ? { ...result, predictions } : undefined;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

function splits({ items }: Plan): string {
  const split = items.filter(({ asked, pieces }) => asked && pieces > 1);
  const what = split[0]?.metric ? "metric" : "group";
  return split.length > 0
    ? `, splitting ${split.length === 1 ? `one ${what} that is` : `${split.length} ${what}s that are`} too big`
    : "";
}

/** What else the user should know of the planned command. */
function caveats(simulation: Simulation, command: PerfCommand): string {
  if (hasMetrics(command)) return "; pmukit metrics reads the output";
  const dropped = unsupported(simulation).map(({ name }) => name);
  const counters = simulation.predictions[0]?.session.counters ?? [];
  if (counters.some(({ hidden, selector }) => hidden && selector.optional))
    dropped.push("the default metrics");
  return dropped.length > 0 ? `; leaves out ${list(dropped)}` : "";
}

/** Nobody wants to be told to run their program more often than this. */
const MOST_RUNS = 5;

const regrouped = (
  simulation: Simulation,
  planned: TriedPlan,
  command: PerfCommand,
  result: PerfCommand | readonly PerfCommand[],
): Edit => {
  const groups = `${planned.groups.length} ${planned.groups.length > 1 ? "groups" : "group"}`;
  return {
    summary: `regroups into ${groups}${splits(planned)}${caveats(simulation, command)}`,
    command: result,
    planned: planned.predictions,
  };
};

/** The same events in the fewest groups that run. */
export async function regrouping(simulation: Simulation, command: PerfCommand): Promise<Edit | undefined> {
  const planned = await tryPlan(simulation, command, "groups");
  return planned && regrouped(simulation, planned, command, planned.commands);
}

/** Ways to more time on the counters: fewer groups, and several runs of which none multiplexes. */
export async function plans(simulation: Simulation, command: PerfCommand): Promise<(Edit | undefined)[]> {
  // Lone events already get more time than any grouping would give them.
  const regroup = selectorsOf(simulation).some(({ leader, metrics }) => leader ?? metrics.length > 0);
  if (simulation.mean * MOST_RUNS < 100) return regroup ? [await regrouping(simulation, command)] : [];
  const planned = await tryPlan(simulation, command, "runs");
  const [first, ...later] = planned?.commands ?? [];
  if (!planned || !first) return [];
  // The runs have the same groups, so one search serves for both.
  const together = withOptions(
    first,
    [],
    ...later.flatMap(({ options }) => options.filter(({ name }) => name === "event")),
  );
  const times = later.length === 1 ? "twice" : `${later.length + 1} times`;
  const apart = {
    summary: `runs the program ${times}${splits(planned)}${caveats(simulation, command)}`,
    command: planned.commands,
    planned: planned.predictions,
  };
  return [
    regroup || later.length === 0 ? regrouped(simulation, planned, command, together) : undefined,
    later.length > 0 && later.length < MOST_RUNS ? apart : undefined,
  ];
}
