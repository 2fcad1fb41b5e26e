import {
  CHOOSING_OPTIONS,
  EVENT_OPTIONS,
  type EventGroup,
  type EventText,
  type PerfCommand,
  type PerfOption,
  parseEvents,
  printEvents,
  type Selector,
} from "@pmukit/perf-tool";
import { groupBy } from "../words.ts";

/** Takes out every use of some options, and adds others at the end. */
export const withOptions = (
  command: PerfCommand,
  without: readonly string[],
  ...added: PerfOption[]
): PerfCommand => ({
  ...command,
  options: [...command.options.filter(({ name }) => !without.includes(name)), ...added],
});

/** Has the command measure these events and no others. */
export const withEvents = (command: PerfCommand, events: string): PerfCommand => ({
  ...command,
  options: [
    ...command.options.filter(({ name }) => !CHOOSING_OPTIONS.includes(name)),
    { name: "event", value: events },
  ],
});

/**
 * Rewrites the groups in which some events were written, leaving the rest of the command as it is. `change` is told
 * which members those are. Gives nothing if nothing changes, or if no event would be left.
 */
export function rewriteGroups(
  command: PerfCommand,
  selectors: readonly Selector[],
  change: (group: EventGroup, chosen: ReadonlyMap<number, Selector>) => readonly EventGroup[],
): PerfCommand | undefined {
  const byOption = new Map(
    groupBy(selectors, ({ source }) => source.option).map((same) => [same[0].source.option, same]),
  );
  let changed = false;
  const options = command.options.flatMap((option): PerfOption[] => {
    const chosen = new Map<number, Map<number, Selector>>();
    for (const selector of byOption.get(option) ?? []) {
      const { group, member } = selector.source;
      chosen.set(group, (chosen.get(group) ?? new Map()).set(member, selector));
    }
    if (option.name !== "event" || chosen.size === 0) return [option];
    const before = parseEvents(option.value ?? "");
    const after = before.flatMap((group, index) => {
      const members = chosen.get(index);
      return members ? change(group, members) : [group];
    });
    const value = printEvents(after.filter(({ members }) => members.length > 0));
    changed ||= value !== printEvents(before);
    return value === "" ? [] : [{ ...option, value }];
  });
  return changed && options.some(({ name }) => name === "metrics" || EVENT_OPTIONS.includes(name))
    ? { ...command, options }
    : undefined;
}

/** Rewrites some events. */
export const rewriteEvents = (
  command: PerfCommand,
  selectors: readonly Selector[],
  change: (event: EventText) => EventText,
): PerfCommand | undefined =>
  rewriteGroups(command, selectors, (group, chosen) => [
    {
      ...group,
      members: group.members.map((member, index) => (chosen.has(index) ? change(member) : member)),
    },
  ]);

/** Drops some of `all` of a command's events. A name can stand for an event of each of several PMUs: the others stay. */
export function dropEvents(
  command: PerfCommand,
  dropped: readonly Selector[],
  all: readonly Selector[],
): PerfCommand | undefined {
  const gone = new Set(dropped);
  const indices = new Map<PerfOption | undefined, number>(
    command.options.map((option, index) => [option, index]),
  );
  const keyOf = ({ source }: Selector): string =>
    `${indices.get(source.option)} ${source.group} ${source.member}`;
  const kept = new Map(
    groupBy(
      all.filter((one) => !gone.has(one)),
      keyOf,
    ).map((same) => [keyOf(same[0]), same]),
  );
  const rest = (selector: Selector): EventText[] =>
    (kept.get(keyOf(selector)) ?? []).flatMap(({ text }) => parseEvents(text)[0]?.members ?? []);
  return rewriteGroups(command, dropped, (group, chosen) => {
    const members = group.members.flatMap((member, index) => {
      const selector = chosen.get(index);
      return selector ? rest(selector) : member;
    });
    return group.braces
      ? [{ ...group, members }]
      : members.map((member) => ({ ...group, members: [member] }));
  });
}

/** Adds a term to an event, with or without terms so far. */
export const withTerm = ({ text, modifiers }: EventText, term: string): EventText => ({
  text: text.endsWith("/") ? `${text.slice(0, -1)},${term}/` : `${text}/${term}/`,
  modifiers,
});
