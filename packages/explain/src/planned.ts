import { isInputError } from "@pmukit/perf-core";
import { type EventTable, metricRequests, type PerfCommand } from "@pmukit/perf-tool";
import { type Plan, plan } from "@pmukit/planner";
import type { Edit } from "./edits.ts";
import { withEvents } from "./rewrite.ts";
import type { Trial } from "./trial.ts";
import { groupBy } from "./words.ts";

const hasMetrics = (command: PerfCommand): boolean => metricRequests(command).length > 0;

/** The planner takes only events that are named, so those that perf adds by itself are written out. */
function spellOut({ predictions }: Trial, command: PerfCommand): PerfCommand {
  const counters = predictions[0]?.session.counters ?? [];
  if (hasMetrics(command) || counters.every(({ selector }) => selector.source.option?.name === "event"))
    return command;
  const selectors = counters
    .filter(({ refusal, selector }) => !refusal && !selector.optional)
    .map(({ selector }) => selector);
  const groups = groupBy(selectors, (selector) => selector.leader ?? selector).map((members) => {
    const texts = members.map(({ text }) => text).join(",");
    const { groupModifiers } = members[0];
    return members.length > 1 || groupModifiers
      ? `{${texts}}${groupModifiers && `:${groupModifiers}`}`
      : texts;
  });
  return withEvents(command, groups.join(","));
}

/** Nothing for a command that the planner does not take, such as one with pinned events. */
async function tryPlan(
  trial: Trial,
  command: PerfCommand,
  table: EventTable,
  mode: "groups" | "runs",
): Promise<Plan | undefined> {
  try {
    const result = await plan(spellOut(trial, command), table, trial.scene, { mode, compare: false });
    return result.ok && result.commands.length > 0 ? result : undefined;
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

const readWith = (command: PerfCommand): string =>
  hasMetrics(command) ? "; pmukit metrics reads the output" : "";

/** The same events in the fewest groups that run. */
export async function regrouping(
  trial: Trial,
  command: PerfCommand,
  table: EventTable,
): Promise<Edit | undefined> {
  const planned = await tryPlan(trial, command, table, "groups");
  if (!planned) return undefined;
  const groups = `${planned.groups.length} ${planned.groups.length > 1 ? "groups" : "group"}`;
  return {
    summary: `regroups into ${groups}${splits(planned)}${readWith(command)}`,
    command: planned.commands,
  };
}

/** The same events over several runs of the program, none of which multiplexes. */
export async function separateRuns(
  trial: Trial,
  command: PerfCommand,
  table: EventTable,
  most: number,
): Promise<Edit | undefined> {
  const planned = await tryPlan(trial, command, table, "runs");
  const runs = planned?.commands.length ?? 0;
  if (!planned || runs > most) return undefined;
  const summary =
    runs > 1 ? `runs the program ${runs === 2 ? "twice" : `${runs} times`}` : "regroups into 1 group";
  return { summary: summary + splits(planned) + readWith(command), command: planned.commands };
}
