import { PERF_TYPE } from "@pmukit/perf-core";
import { EventFault, MOST_FAULTS, pointAt, Rejection } from "../errors.ts";
import { fromLibpfm } from "./dialects.ts";
import { groupNameFault } from "./group-name.ts";
import { lookUp } from "./lookup.ts";
import { applyGroupModifiers, applyModifiers } from "./modifiers.ts";
import { REGROUPINGS } from "./regroup.ts";
import type { Draft } from "./selector.ts";
import { type EventText, locateEvents, printEvent, type Span } from "./syntax.ts";
import type { EventTable } from "./table.ts";

export interface ResolveOptions {
  /** `--cputype`: the one core PMU that a bare name goes to. */
  readonly pmu?: string | undefined;
  /** The names are libpfm4's, as after `--pfm-events`. */
  readonly libpfm?: boolean;
  /** A name that no PMU has is taken for an event that is not modelled. */
  readonly lenient?: boolean;
  /** On a hybrid machine, a cache event goes only to the PMUs that have it. */
  readonly supportedOnly?: boolean;
}

/** The events of one `-e`, as perf opens them. Throws one {@link Rejection} for all the events that are at fault. */
export function resolveList(text: string, table: EventTable, options: ResolveOptions = {}): Draft[] {
  const { perf } = table;
  const regrouping = REGROUPINGS[perf.regrouping];
  const { groups, places } = locateEvents(text);
  const faults: Rejection[] = [];
  const attempt = (event: EventText, work: (place: Span) => void): void => {
    const place = places.get(event) ?? [0, 0];
    try {
      work(place);
    } catch (error) {
      if (!(error instanceof EventFault)) throw error;
      if (faults.push(rejectionOf(error, text, place)) === MOST_FAULTS) throw Rejection.of(faults);
    }
  };

  const written: Draft[][] = [];
  for (const [group, { braces, members, modifiers }] of groups.entries()) {
    const events: Draft[] = [];
    const earlier = faults.length;
    for (const [member, event] of members.entries())
      attempt(event, (place) => {
        for (const found of resolveEvent(event, text.slice(...place).trimEnd(), table, options)) {
          if (found.kind === "tool" && members.length > 1 && perf.crashesOnGroupedTool)
            throw new EventFault(
              "tool-in-group",
              `perf ${perf.version} crashes on ${found.name} inside a group. Move it out.`,
            );
          found.groupModifiers = modifiers;
          found.source = { group, member };
          found.topdown = regrouping.isTopdown(found) && table.termsOf("slots", found.pmu) !== undefined;
          events.push(found);
        }
      });
    const [start = 0] = (members[0] && places.get(members[0])) ?? [];
    const misnamed = groupNameFault(
      text,
      groups,
      { index: group, start, failed: faults.length > earlier },
      table,
    );
    if (misnamed) faults.splice(earlier, faults.length, misnamed);
    if (faults.length >= MOST_FAULTS) break;
    if (!braces) for (const event of events) written.push([event]);
    else if (events[0] && members[0]) {
      const ordered = regrouping.beforeModifiers?.(events) ?? events;
      attempt(members[0], () => applyGroupModifiers(ordered, modifiers, perf));
      written.push(ordered);
    }
  }
  if (faults.length > 0) throw Rejection.of(faults);
  return regrouping.regroup(written);
}

function rejectionOf({ rule, message, instead }: EventFault, text: string, [start, end]: Span): Rejection {
  const to = instead.map((other) => text.slice(0, start) + other + text.slice(end));
  return new Rejection(
    rule,
    message,
    pointAt(text, start, end),
    to.length > 0 ? { from: text, to } : undefined,
  );
}

/** One event as it was typed, on each PMU that has it, with its own modifiers and the name that perf prints. */
function resolveEvent(
  written: EventText,
  typed: string,
  table: EventTable,
  options: ResolveOptions,
): Draft[] {
  const { perf, corePmus } = table;
  const event = options.libpfm ? fromLibpfm(typed, table) : written;
  const all = lookUp(event, table, options);
  const picky = options.supportedOnly && all.length > 1 && all[0]?.attr.type === PERF_TYPE.HW_CACHE;
  const found = picky ? all.filter(({ attr }) => table.opens(attr)) : all;
  if (found.length === 0)
    throw new EventFault("unknown-event", `No core of ${table.model.name} has ${typed}.`);
  for (const one of found) {
    one.attr.exclude_guest = perf.excludesGuests;
    applyModifiers(one, event.modifiers, perf);
    const bare = one.text === event.text && !event.text.includes("/");
    const losesModifiers =
      one.attr.type === PERF_TYPE.HW_CACHE && bare && !options.libpfm && !perf.builtinsAreListed;
    if (!one.renamed) one.name = losesModifiers ? event.text : typed;
    const isGeneric = one.attr.type === PERF_TYPE.HARDWARE || one.attr.type === PERF_TYPE.HW_CACHE;
    const ofAnyCore = isGeneric && !table.sources.extendedTypes;
    const ofSeveral = corePmus.length > 1 && (perf.builtinsAreListed || !ofAnyCore);
    const shared = corePmus.includes(one.pmu) ? ofSeveral : found.length > 1;
    if (shared && !event.text.startsWith(`${one.pmu}/`)) {
      const [head = "", terms] = event.text.split("/");
      const inside = one.wildcard ? [terms] : [head, terms];
      one.text = `${one.pmu}/${inside.filter(Boolean).join(",")}/`;
      if (!corePmus.includes(one.pmu)) one.mergedInto = one === found[0] ? undefined : found[0];
      else if (!one.renamed && perf.printsTypableNames) one.name = one.text + event.modifiers;
      else if (!one.renamed)
        one.name = bare ? `${one.pmu}/${one.name}/` : one.pmu + one.name.slice(head.length);
    }
    one.text = printEvent({ text: one.text, modifiers: event.modifiers });
    // Even one that is named for the PMU with no CPUs then counts on the other.
    if (ofAnyCore && table.emptyPmus.includes(one.pmu)) one.pmu = corePmus.at(-1) ?? one.pmu;
  }
  return found;
}
