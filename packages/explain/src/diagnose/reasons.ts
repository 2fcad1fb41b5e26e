import type { Refusal } from "@pmukit/perf-core";
import type { Outcome, Session } from "@pmukit/perf-tool";
import type { Failure, Holder, Reason, Row } from "../types.ts";
import { counterTitle, groupBy, list } from "../words.ts";
import type { Observation, Sighting } from "./observe.ts";

/** The obstacles that the trial at open cannot foresee, because it looks at one group on an empty PMU. */
const SILENT = "Linux checks a group against an empty PMU, so perf reports no error.";

function refusalText(name: string, { errno, reason, fix, obstacle }: Refusal): string {
  const rivals = obstacle?.holders.map(({ label }) => label) ?? [];
  const contest = rivals.length > 0 ? ` It competes with ${list(rivals)} for ${obstacle?.resource}.` : "";
  return `Linux refuses ${name} with ${errno}, because ${reason}.${contest} ${fix}.`;
}

/** The refusal at which perf gives up. */
export function failureOf({ failure, counters }: Session, isStat: boolean): Failure | undefined {
  if (!failure) return undefined;
  const { selector, refusal } = failure;
  const leads = isStat && counters.some(({ leader }) => leader?.selector === selector);
  const text =
    refusalText(selector.name, refusal) +
    (leads ? " It leads a group, so perf stat gives up rather than print <not supported>." : "");
  return { rule: refusal.rule, text, event: selector.name, errno: refusal.errno };
}

/** A group as it was opened, or a lone event. */
interface Unit {
  readonly leader: Row;
  readonly members: readonly Row[];
  readonly pinned: boolean;
  /** The command has no other group. */
  readonly sole: boolean;
}

/** Puts into words what the core and the drivers said. Events with the same story share one reason. */
export function reasonsFor(
  outcomes: readonly Outcome[],
  rows: readonly Row[],
  { obstacles }: Observation,
  confined: boolean,
): Reason[] {
  const counterOf = (row: Row): Outcome["counter"] => (outcomes[row.id] as Outcome).counter;
  const refused = rows.filter((row) => counterOf(row).refusal);
  const reasons = groupBy(
    refused,
    (row) => `${counterOf(row).refusal?.errno} ${counterOf(row).refusal?.rule}`,
  ).map((same): Reason => {
    const refusal = counterOf(same[0]).refusal as Refusal;
    const reason = list([...new Set(same.map((row) => counterOf(row).refusal?.reason ?? ""))], 3);
    const text = refusalText(list(same.map(({ event }) => event)), { ...refusal, reason });
    return {
      effect: "refused",
      rule: refusal.rule,
      text,
      rows: ids(same),
      errno: refusal.errno,
      holders: [],
    };
  });

  const waits: { unit: Unit; sighting: Sighting; never: boolean }[] = [];
  const sole = new Set(rows.flatMap(({ group }) => group ?? [])).size === 1;
  const opened = rows.filter((row) => counterOf(row).events.length > 0);
  for (const members of groupBy(opened, (row) => row.group ?? row.id)) {
    const [leader] = members;
    const { lost, attr } = counterOf(leader);
    const unit = { leader, members, pinned: attr.pinned === true, sole };
    if (lost) {
      const rest =
        leader.counters.length > 0
          ? "The rest still take counters, but perf cannot"
          : "The rest do not get on the counters either, and perf could not";
      const text = `${subject([unit])} has lost ${lost.name}. ${rest} read a group with a member missing.`;
      reasons.push({ effect: "unread", rule: "member-lost", text, rows: ids(members), holders: [] });
      continue;
    }
    const seen = obstacles[leader.id] ?? [];
    // Waiting behind others is no news about a group that is also seen to fail by itself.
    const own = seen.filter(({ rule }) => rule !== "behind");
    for (const sighting of own.length > 0 ? own : seen)
      waits.push({ unit, sighting, never: leader.running === 0 });
  }

  const story = ({ unit, sighting, never }: (typeof waits)[number]): string =>
    sighting.rule === "other-cpu"
      ? unit.leader.pmu
      : [
          never,
          unit.pinned,
          sighting.rule,
          sighting.rule === "counters" && !never ? "" : sighting.resource,
        ].join();
  const told = groupBy(waits, story).map((same): Reason => {
    const [{ sighting, never }] = same;
    const units = same.map(({ unit }) => unit);
    const { rule, resource, holders } = sighting;
    const text =
      rule === "other-cpu"
        ? elsewhere(units, confined)
        : never
          ? neverRuns(units, sighting)
          : takesTurns(units, sighting);
    return {
      effect: never ? "never" : "shares",
      rule,
      text,
      rows: units.flatMap(({ members }) => ids(members)),
      resource,
      holders,
    };
  });
  const rank = ({ effect, rule }: Reason): number =>
    2 * Number(effect === "shares") + Number(rule === "behind");
  return [...reasons, ...told.sort((a, b) => rank(a) - rank(b))];
}

const ids = (rows: readonly Row[]): number[] => rows.map(({ id }) => id);

function title({ leader, members, sole }: Unit): string {
  if (members.length === 1) return leader.event;
  // The groups of metrics often have the same leader.
  const metric = members.findLast(({ metrics }) => metrics.length > 0)?.metrics[0];
  return sole ? "the group" : metric ? `the group for ${metric}` : `the group of ${leader.event}`;
}

/** Event names keep their case at the start of a sentence. */
function subject(units: readonly Unit[]): string {
  const titles = units.map(title);
  const alike = new Set(titles.slice(0, 3)).size < Math.min(3, units.length);
  if (alike && units.every(({ members }) => members.length > 1)) return `${units.length} groups`;
  return list(titles, 3).replace(/^the /, "The ");
}

/** What Intel calls the cores of each of its hybrid PMUs. */
const CORES: Readonly<Record<string, string>> = { cpu_core: "P-cores", cpu_atom: "E-cores" };
export const coresOf = (pmu: string): string => CORES[pmu] ?? `the cores of ${pmu}`;

function elsewhere(units: readonly Unit[], confined: boolean): string {
  const pmu = units[0]?.leader.pmu ?? "";
  const here = confined
    ? "The program is held to the other type, so they are never counted."
    : "Here it stays on one type, so they read <not counted>, which is no fault. On a real machine each type's events get the part of the time that the program spends there; taskset decides that.";
  return `This CPU has P-cores and E-cores, each with a PMU of its own, and the ${pmu} events count only while the program is on ${coresOf(pmu)}. ${here}`;
}

function neverRuns(units: readonly Unit[], sighting: Sighting): string {
  const [unit] = units as [Unit];
  const s = units.length > 1 ? "" : "s";
  const opening =
    unit.leader.status === "counted"
      ? `run${s} only for a moment, while perf is still enabling events`
      : `open${s}, but never run${s}`;
  const unforeseen = unit.members.length > 1 && sighting.rule !== "behind";
  const ending = unit.pinned
    ? "A pinned group that once fails to get on goes into error, and is not tried again."
    : unforeseen
      ? SILENT
      : "";
  return `${subject(units)} ${opening}${cause(units, sighting)} ${ending}`.trim();
}

function takesTurns(units: readonly Unit[], sighting: Sighting): string {
  const many = units.length > 1;
  const verb =
    sighting.rule === "behind"
      ? many
        ? "wait too"
        : "waits too"
      : many
        ? "have to take turns"
        : "has to take turns";
  return `${subject(units)} ${verb}${cause(units, sighting)}`;
}

/** Goes on from a clause about the units, so it starts with its punctuation. */
function cause(units: readonly Unit[], sighting: Sighting): string {
  const { holders, rule, tooMany } = sighting;
  if (rule === "behind")
    return `. Linux stops at the first group that does not fit, such as ${list(holders.map(({ event }) => event))}, and tries none behind it.`;
  // Where the events are simply too many, the command's own are all alike in the way.
  const others = holders.filter(
    ({ owner, pinned }) => owner !== "same group" && (!tooMany || pinned || owner !== "command"),
  );
  return `${shortage(units, sighting)} ${holdersText(others, sighting.cpu)}`.trimEnd();
}

function shortage(units: readonly Unit[], sighting: Sighting): string {
  const { event, reason, resource, holders, rule } = sighting;
  const [unit] = units as [Unit];
  const example = units.length > 1 ? "For instance, " : "";
  if (
    sighting.tooMany ||
    (event.owner === "same group" && rule !== "counters" && !example && unit.members.length === 1)
  )
    return `: ${reason}.`;
  if (event.owner !== "same group") {
    const victim =
      event.owner === "watchdog"
        ? "the NMI watchdog"
        : event.owner === "alongside"
          ? `the other perf's ${event.event}`
          : event.event;
    return `. ${example ? `${example}if` : "If"} ${example ? title(unit) : "it"} joined, ${victim} would be left with no counter: ${reason}.`;
  }
  const mates = holders.filter(({ owner }) => owner === "same group").map((mate) => mate.event);
  if (rule !== "counters")
    return `. ${example}${event.event} cannot get on: ${reason}.${mates.length > 0 ? ` It competes with ${list(mates)}, in its own group.` : ""}`;
  const who = example || unit.members.length > 1 ? example + event.event : "It";
  const needs = resource.replace(/general counters/, "one of $&");
  return `. ${who} needs ${needs}, but ${reason}.${mates.length > 0 ? ` The rest of its group takes ${mates.length}.` : ""}`;
}

/** Those who never give way are named with their counters. */
function holdersText(holders: readonly Holder[], cpu: number): string {
  const names = (some: readonly Holder[]): string => list(some.map(({ event }) => event));
  const thread = ([first]: readonly Holder[]): string =>
    (first?.cpu ?? cpu) === cpu ? "" : " on the sibling thread";
  const where = (some: readonly Holder[]): string => {
    const counters = some.flatMap(({ counter }) => counter ?? []);
    const place =
      counters.length > 1 ? `${counters.length} counters` : counterTitle(counters[0] ?? "the PMU");
    return place + thread(some);
  };
  const kind = (holder: Holder): string => `${holder.owner} ${holder.pinned} ${thread([holder])}`;
  return groupBy(holders, kind)
    .map((same) => {
      const [{ owner, pinned }] = same;
      const are = same.length > 1 ? "are" : "is";
      if (owner === "watchdog") return `The NMI watchdog is pinned to ${where(same)}.`;
      if (owner === "alongside")
        return `The other perf holds ${where(same)} with ${names(same)}${pinned ? ", pinned" : ""}.`;
      return pinned
        ? `${names(same)} ${are} pinned to ${where(same)}.`
        : thread(same)
          ? `The sibling thread has ${names(same)}.`
          : `In its way ${are} ${names(same)}.`;
    })
    .join(" ");
}
