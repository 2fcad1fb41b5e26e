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
  change: (group: EventGroup, chosen: ReadonlySet<number>) => readonly EventGroup[],
): PerfCommand | undefined {
  let changed = false;
  const options = command.options.flatMap((option): PerfOption[] => {
    const chosen = new Map<number, Set<number>>();
    for (const { source } of selectors)
      if (source.option === option)
        chosen.set(source.group, (chosen.get(source.group) ?? new Set()).add(source.member));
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

/** Rewrites some events, or drops those for which `change` gives nothing. */
export const rewriteEvents = (
  command: PerfCommand,
  selectors: readonly Selector[],
  change: (event: EventText) => EventText | undefined,
): PerfCommand | undefined =>
  rewriteGroups(command, selectors, (group, chosen) => [
    {
      ...group,
      members: group.members.flatMap((member, index) =>
        chosen.has(index) ? (change(member) ?? []) : member,
      ),
    },
  ]);

/** Adds a term to an event, with or without terms so far. */
export const withTerm = ({ text, modifiers }: EventText, term: string): EventText => ({
  text: text.endsWith("/") ? `${text.slice(0, -1)},${term}/` : `${text}/${term}/`,
  modifiers,
});
