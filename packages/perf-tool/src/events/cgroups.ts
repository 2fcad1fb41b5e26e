import { InputError } from "@pmukit/perf-core";
import { optionValue, type PerfCommand, type PerfOption } from "../command/command.ts";
import { brief, Rejection } from "../errors.ts";
import type { Draft, Selector } from "./selector.ts";
import { MAX_EVENTS } from "./syntax.ts";

/**
 * Gives the names after each `-G` to the events before it, one each in order, or the one name to them all. `lists`
 * holds each option's events.
 */
export function assignCgroups(options: readonly PerfOption[], lists: readonly (readonly Draft[])[]): void {
  const events: Draft[] = [];
  let given = 0;
  for (const [index, { name, value = "" }] of options.entries()) {
    for (const event of lists[index] ?? []) events.push(event);
    if (name !== "cgroup") continue;
    for (const cgroup of value.split(",")) {
      const event = events[given++];
      if (cgroup === "") continue;
      if (!event)
        throw new Rejection(
          "option",
          `-G names more cgroups than there are events, from ${brief(cgroup)} on.`,
        );
      event.cgroup = cgroup;
    }
    if (given === 1) for (const event of events) event.cgroup = events[0]?.cgroup;
  }
}

/** With `--for-each-cgroup`, a copy of all the events for each cgroup. */
export function copyForEachCgroup(command: PerfCommand, events: Draft[]): Draft[] {
  const list = optionValue(command, "for-each-cgroup");
  if (list === undefined) return events;
  // Unlike -G, it takes the leading slash off every name but the root's.
  const names = list.split(",").map((name) => name.replace(/^\/(?=.)/, ""));
  const cgroups = [...new Set(names.filter(Boolean))];
  if (cgroups.length === 0) throw new Rejection("option", "--for-each-cgroup needs the name of a cgroup.");
  if (cgroups.length * events.length > MAX_EVENTS)
    throw new InputError(`A command may name at most ${MAX_EVENTS} events, in all its cgroups together.`);
  const warning = /[{}[\]()|*+?^$]/.test(list)
    ? "perf matches these patterns against the machine's cgroups. Each is taken here for one cgroup of its own."
    : undefined;
  return cgroups.flatMap((cgroup) => {
    const copies = new Map<Selector | undefined, Draft>();
    for (const event of events) {
      const [leader, mergedInto] = [copies.get(event.leader), copies.get(event.mergedInto)];
      copies.set(event, { ...event, cgroup, leader, mergedInto, warning: event.warning ?? warning });
    }
    return [...copies.values()];
  });
}
