import {
  type EventGroup,
  type EventTable,
  optionCount,
  optionValue,
  type PerfCommand,
  type Selector,
} from "@pmukit/perf-tool";
import type { Simulation } from "../simulation.ts";
import type { Fix } from "../types.ts";
import { list } from "../words.ts";
import { rewriteEvents, rewriteGroups, withEvents, withOptions, withTerm } from "./rewrite.ts";

/** One change that may help. It is only a guess until the model has run it. */
export interface Edit {
  readonly summary: string;
  /** Nothing where the change does not apply. */
  readonly command?: PerfCommand | readonly PerfCommand[] | undefined;
  readonly settings?: Fix["settings"];
  /** It gives up something that the user asked to measure, so it comes after those that do not. */
  readonly loses?: boolean;
  /** It is worth offering beside an earlier fix only if it counts more. */
  readonly fallback?: boolean;
  /** The planner made it, which cost more than a simulation does. */
  readonly planned?: boolean;
}

/** A period that every modelled PMU takes, and a prime, so that it keeps out of step with loops. */
const SAFE_PERIOD = "1000037";

const names = (selectors: readonly Selector[]): string =>
  list([...new Set(selectors.map(({ name }) => name))], 3);
export const selectorsOf = ({ predictions }: Simulation): Selector[] =>
  predictions.flatMap(({ session }) => session.counters.map(({ selector }) => selector));

function respelling(from: string, to: string): string {
  const [before, after] = [from.split(/[,{}]/), to.split(/[,{}]/)];
  const at = before.findIndex((word, index) => word !== after[index]);
  return before.length === after.length && at >= 0
    ? `writes ${after[at]} for ${before[at]}`
    : "mends the punctuation";
}

/** What perf itself turned down. */
export function* corrections({ rejection }: Simulation, command: PerfCommand): Generator<Edit> {
  const { from, to = [] } = rejection?.correction ?? {};
  const [word, ...program] = command.program;
  const last = command.options.at(-1);
  if (last && from?.endsWith(",") && last.value === from && program.length > 0) {
    const options = [...command.options.slice(0, -1), { ...last, value: from + word }];
    yield { summary: "takes out the space after the comma", command: { ...command, options, program } };
    return;
  }
  for (const value of to) {
    const options = command.options.map((option) => (option.value === from ? { ...option, value } : option));
    yield { summary: respelling(from ?? "", value), command: { ...command, options } };
  }
  const rule = rejection?.rule;
  if (rule === "period-and-frequency") {
    yield { summary: "keeps the period", command: withOptions(command, ["freq"]) };
    yield { summary: "keeps the frequency", command: withOptions(command, ["count"]) };
  }
  if (rule === "two-branch-filters")
    yield { summary: "keeps the filter", command: withOptions(command, ["branch-any"]) };
  if (rule === "cputype") {
    const type = command.options.filter(({ name }) => name === "cputype");
    yield {
      summary: "puts --cputype first",
      command: { ...command, options: [...type, ...withOptions(command, ["cputype"]).options] },
    };
  }
  if (rule === "group-option") {
    const events = command.options.flatMap(({ name, value }) => (name === "event" ? [value] : []));
    yield {
      summary: "groups with braces",
      command: withOptions(command, ["group", "event"], { name: "event", value: `{${events.join(",")}}` }),
    };
  }
}

/** For events that Linux refuses to open. */
export function* repairs(simulation: Simulation, command: PerfCommand, table: EventTable): Generator<Edit> {
  const { refused } = simulation;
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
  if (command.tool === "record") yield* samplingRepairs(simulation, command, table);
}

function* samplingRepairs(
  { refused, predictions }: Simulation,
  command: PerfCommand,
  table: EventTable,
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

/** For a precise event that needs the PMU to itself. */
export function* isolations(simulation: Simulation, command: PerfCommand): Generator<Edit> {
  const all = selectorsOf(simulation);
  const at = (rows: readonly (number | undefined)[]): Selector[] =>
    rows.flatMap((row) => all[row ?? -1] ?? []);
  const others = at(simulation.conflicts.flatMap((note) => note.others.map(({ row }) => row)));
  if (others.length === 0) return;
  const noted = at(simulation.conflicts.flatMap(({ rows }) => rows));
  const exclusive = rewriteEvents(command, noted, (event) => ({
    ...event,
    modifiers: `${event.modifiers.replace("e", "")}e`,
  }));
  yield { summary: `makes ${names(noted)} exclusive`, command: exclusive };
  yield drop(command, others);
}

export const drop = (command: PerfCommand, selectors: readonly Selector[]): Edit => ({
  summary: `drops ${names(selectors)}`,
  command: rewriteEvents(command, selectors, () => undefined),
  loses: true,
});

/** Frees counters without losing a count. */
export function* economies(simulation: Simulation, command: PerfCommand): Generator<Edit> {
  const { scene } = simulation;
  if (scene.watchdog !== false)
    yield { summary: "turns the NMI watchdog off", settings: { watchdog: false } };
  if (scene.alongside?.length) yield { summary: "stops the other perf", settings: { alongside: [] } };

  const all = selectorsOf(simulation);
  const leaders = new Set(all.map(({ leader }) => leader));
  const seen = new Map<Selector | undefined, Set<string>>();
  const repeats = all.filter((selector) => {
    const { type, config, config1, exclude_user, exclude_kernel, precise_ip, sample_period } = selector.attr;
    const group = selector.leader ?? (leaders.has(selector) ? selector : undefined);
    const keys = seen.get(group) ?? new Set();
    seen.set(group, keys);
    const key = [type, config, config1, exclude_user, exclude_kernel, precise_ip, sample_period].join();
    return selector.kind === "kernel" && keys.size === keys.add(key).size;
  });
  const summary = `drops the ${repeats.length > 1 ? "repeats of" : "second"} ${names(repeats)}`;
  yield { summary, command: rewriteEvents(command, repeats, () => undefined) };

  for (const [flag, field, verb] of [
    ["D", "pinned", "unpins"],
    ["e", "exclusive", "takes :e off"],
  ] as const) {
    const bare = <T extends { modifiers: string }>(item: T): T => ({
      ...item,
      modifiers: item.modifiers.replace(flag, ""),
    });
    for (const some of [simulation.starved, all]) {
      const flagged = some.filter(({ attr }) => attr[field]);
      const changed = rewriteGroups(command, flagged, (group) => [
        { ...bare(group), members: group.members.map(bare) },
      ]);
      yield { summary: `${verb} ${names(flagged)}`, command: changed, fallback: some === all };
    }
  }
}

/** The last resorts for a group that cannot run whole. */
export function* ungroupings({ refused, starved }: Simulation, command: PerfCommand): Generator<Edit> {
  const alone = (group: EventGroup): EventGroup[] => {
    const shared = group.modifiers.replace(/[WDeS]/g, "");
    const modifiers = (own: string): string =>
      own + [...shared].filter((letter) => !own.includes(letter)).join("");
    return group.members.map((member) => ({
      braces: false,
      members: [{ ...member, modifiers: modifiers(member.modifiers) }],
      modifiers: "",
    }));
  };
  yield {
    summary: "takes the braces off, so the events are no longer counted together",
    command: rewriteGroups(command, [...refused, ...starved], alone),
  };
  if (optionCount(command, "metrics") && !optionCount(command, "metric-no-group"))
    yield {
      summary: "leaves each metric's events ungrouped",
      command: withOptions(command, [], { name: "metric-no-group" }),
    };
}

/** For the events of a core type that the program does not run on. */
export function* oneCoreType(
  { elsewhere }: Simulation,
  command: PerfCommand,
  table: EventTable,
): Generator<Edit> {
  const here = table.corePmus.find((pmu) => pmu !== elsewhere[0]?.pmu);
  if (!here || command.tool !== "stat" || elsewhere.some(({ source }) => !source.option)) return;
  const options = [
    { name: "cputype", value: here.replace(/^cpu_/, "") },
    ...withOptions(command, ["cputype"]).options,
  ];
  yield {
    summary: `counts on ${here} only; keep the program there with taskset`,
    command: { ...command, options },
    loses: true,
  };
}
