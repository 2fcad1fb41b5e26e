import {
  type EventGroup,
  optionCount,
  type PerfCommand,
  type Prediction,
  type Selector,
} from "@pmukit/perf-tool";
import { type Simulation, selectorsOf } from "../simulation.ts";
import type { Fix } from "../types.ts";
import { list } from "../words.ts";
import { pmusOutOfReach } from "./respelt.ts";
import { dropEvents, rewriteEvents, rewriteGroups, withOptions } from "./rewrite.ts";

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
  /** The planner made it, which cost more than a simulation does, and saw these commands run. */
  readonly planned?: ReadonlyMap<PerfCommand, Prediction>;
}

export const names = (selectors: readonly Selector[]): string =>
  list([...new Set(selectors.map(({ name }) => name))], 3);

function respelling(from: string, to: string): string {
  const [before, after] = [from.split(/[,{}]/), to.split(/[,{}]/)];
  const at = before.findIndex((word, index) => word !== after[index]);
  return before.length === after.length && at >= 0
    ? `writes ${after[at]} for ${before[at]}`
    : "mends the punctuation";
}

/** What perf itself turned down. */
export function* corrections(simulation: Simulation, command: PerfCommand): Generator<Edit> {
  const { rejection } = simulation;
  const { from, to = [] } = rejection?.correction ?? {};
  const [word, ...program] = command.program;
  const last = command.options.at(-1);
  if (last && from?.endsWith(",") && last.value === from && program.length > 0) {
    const options = [...command.options.slice(0, -1), { ...last, value: from + word }];
    yield { summary: "takes out the space after the comma", command: { ...command, options, program } };
    return;
  }
  const away = pmusOutOfReach(simulation, command);
  const mentions = (text: string): number => away.flatMap((pmu) => text.split(`${pmu}/`)).length;
  for (const value of to.filter((one) => mentions(one) <= mentions(from ?? ""))) {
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
  if (rule === "needs-cpus")
    yield { summary: "counts on every CPU", command: withOptions(command, [], { name: "all-cpus" }) };
  if (rule === "option-order") {
    const events = command.options.filter(({ name }) => name === "event");
    const options = [...events, ...withOptions(command, ["event"]).options];
    yield { summary: "puts the events first", command: { ...command, options } };
  }
  if (rule === "default-metrics")
    yield {
      summary: "names the usual events",
      command: withOptions(command, [], {
        name: "event",
        value: "task-clock,cycles,instructions,branches,branch-misses",
      }),
    };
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
  yield drop(simulation, command, others);
}

export const drop = (simulation: Simulation, command: PerfCommand, selectors: readonly Selector[]): Edit => ({
  summary: `drops ${names(selectors.filter(({ source }) => source.option))}`,
  command: dropEvents(command, selectors, selectorsOf(simulation)),
  loses: true,
});

/** Frees counters without losing a count. */
export function* economies(simulation: Simulation, command: PerfCommand): Generator<Edit> {
  const { scene, machine } = simulation;
  if (machine.host.watchdog) yield { summary: "turns the NMI watchdog off", settings: { watchdog: false } };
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
  yield { summary, command: dropEvents(command, repeats, all) };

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
