import {
  type EventGroup,
  optionCount,
  optionValue,
  type PerfCommand,
  type Selector,
} from "@pmukit/perf-tool";
import { type Simulation, selectorsOf } from "../simulation.ts";
import { type Edit, names } from "./edits.ts";
import { rewriteEvents, rewriteGroups, withEvents, withOptions, withTerm } from "./rewrite.ts";

/** A period that every modelled PMU takes, and a prime, so that it keeps out of step with loops. */
const SAFE_PERIOD = "1000037";

/** For events that Linux refuses to open. */
export function* repairs(simulation: Simulation, command: PerfCommand): Generator<Edit> {
  const { refused, table, predictions } = simulation;
  const rules = predictions.flatMap(({ session }) =>
    [session.failure, ...session.counters].map((one) => one?.refusal?.rule),
  );
  const all = selectorsOf(simulation);
  const topdown = refused.filter((selector) => selector.topdown);
  if (topdown.length > 0) {
    const slots = { text: table.corePmus.length > 1 ? `${topdown[0]?.pmu}/slots/` : "slots", modifiers: "" };
    const lead = (group: EventGroup): EventGroup[] =>
      group.braces
        ? [{ ...group, members: [slots, ...group.members] }]
        : [{ ...group, members: [slots] }, group];
    const firsts = topdown.filter((selector) => !selector.leader || !topdown.includes(selector.leader));
    const unled = all.some(({ name }) => /slots/i.test(name))
      ? firsts.filter(({ leader }) => !leader)
      : firsts.slice(0, 1);
    yield { summary: "has slots lead the top-down events", command: rewriteGroups(command, unled, lead) };
  }
  if (rules.includes("mem-loads-aux")) {
    const aux = { text: `${refused[0]?.pmu}/mem-loads-aux/`, modifiers: "" };
    const lead = (group: EventGroup): EventGroup[] => [
      { ...group, braces: true, members: [aux, ...group.members] },
    ];
    yield { summary: "has mem-loads-aux lead the loads", command: rewriteGroups(command, refused, lead) };
  }
  if (rules.includes("cpu-wide-only"))
    yield { summary: "counts on every CPU", command: withOptions(command, [], { name: "all-cpus" }) };
  const flagged = refused.filter(({ attr, leader }) => leader && (attr.pinned || attr.exclusive));
  yield {
    summary: "puts the modifier on the group",
    command: rewriteGroups(command, flagged, (group) => {
      const flags = [..."De"].filter((flag) =>
        [group, ...group.members].some(({ modifiers }) => modifiers.includes(flag)),
      );
      const members = group.members.map((member) => ({
        ...member,
        modifiers: member.modifiers.replace(/[De]/g, ""),
      }));
      members.sort((a, b) => Number(/slots/i.test(b.text)) - Number(/slots/i.test(a.text)));
      return [{ ...group, members, modifiers: group.modifiers.replace(/[De]/g, "") + flags.join("") }];
    }),
  };
  const precise = refused.filter(({ attr, preciseMax }) => attr.precise_ip && !preciseMax);
  if (command.tool === "record") {
    const exclusive = rewriteEvents(command, precise, (event) => ({
      ...event,
      modifiers: `${event.modifiers.replace("e", "")}e`,
    }));
    yield { summary: "makes it exclusive", command: exclusive };
  }
  const most = command.tool === "record" ? "P" : "";
  yield {
    summary: most ? "takes the highest precision there is" : "drops :p, which counting does not need",
    command: rewriteEvents(command, precise, (event) => ({
      ...event,
      modifiers: event.modifiers.replace(/p/g, "") + most,
    })),
  };
  if (command.tool === "record") yield* samplingRepairs(simulation, command);
}

function* samplingRepairs(
  { refused, predictions, table }: Simulation,
  command: PerfCommand,
): Generator<Edit> {
  const [{ attr, sampling }] = refused as [Selector];
  const period = { name: "count", value: SAFE_PERIOD };
  const paced = withOptions(command, ["count", "freq"], period);
  const unpaced = rewriteEvents(paced, refused, ({ text, modifiers }) => ({
    text: text.replace(/\b(period|freq)=\w+/, `period=${SAFE_PERIOD}`),
    modifiers,
  }));
  yield {
    summary: `samples every ${SAFE_PERIOD} events`,
    command: (sampling.period ?? sampling.freq) ? unpaced : paced,
  };
  if (!attr.branch_sample_type) return;

  if (optionValue(command, "call-graph") === "lbr")
    for (const [mode, how] of [
      ["fp", "frame pointers"],
      ["dwarf", "DWARF"],
    ])
      yield {
        summary: `unwinds with ${how}`,
        command: withOptions(command, ["call-graph"], { name: "call-graph", value: mode }),
      };
  if (!optionCount(command, "branch-any") && !optionCount(command, "branch-filter")) return;
  const any = { name: "branch-any" };
  if (optionCount(command, "branch-filter"))
    yield { summary: "records every kind of branch", command: withOptions(command, ["branch-filter"], any) };
  if (
    command.options.some(({ name, value }) => name === "event" && value !== refused[0]?.text) ||
    optionCount(command, "event") > 1
  )
    yield {
      summary: `records no branches with ${names(refused)}`,
      command: rewriteEvents(command, refused, (event) => withTerm(event, "branch_type=no")),
    };
  if (table.termsOf("branch-brs")) {
    // The user's own period stays, unless it is what was refused.
    const own =
      optionCount(command, "count") > 0 && predictions[0]?.session.failure?.refusal.rule !== "brs-period";
    const brs = withOptions(
      withEvents(own ? command : paced, "cpu/branch-brs/"),
      ["branch-any", "branch-filter"],
      any,
    );
    yield { summary: "samples the one event that BRS works with, at a fixed period", command: brs };
  }
  yield {
    summary: "records no branches",
    command: withOptions(command, ["branch-any", "branch-filter"]),
    loses: true,
  };
}
