import type { Refusal } from "@pmukit/perf-core";
import type { Outcome, Session } from "@pmukit/perf-tool";
import type { Observation, Sighting } from "./observe.ts";
import type { Failure, Holder, Reason, Row } from "./types.ts";
import { capital, counterTitle, groupBy, list } from "./words.ts";

/** The obstacles that the trial at open cannot foresee, because it looks at one group on an empty PMU. */
const SILENT = "Linux checks a group against an empty PMU, so perf reports no error.";

const refusalText = (name: string, { errno, reason, fix }: Refusal): string =>
  `Linux refuses ${name} (${errno}): ${reason}. ${fix}.`;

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
}

/** Puts into words what the core and the drivers said. Events with the same story share one reason. */
export function reasonsFor(
  outcomes: readonly Outcome[],
  rows: readonly Row[],
  { obstacles }: Observation,
): Reason[] {
  const counterOf = (row: Row): Outcome["counter"] => (outcomes[row.id] as Outcome).counter;
  const refused = rows.filter((row) => counterOf(row).refusal);
  const reasons = groupBy(refused, (row) => counterOf(row).refusal?.reason).map((same): Reason => {
    const refusal = counterOf(same[0]).refusal as Refusal;
    const text = refusalText(list(same.map(({ event }) => event)), refusal);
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
  const opened = rows.filter((row) => counterOf(row).events.length > 0);
  for (const members of groupBy(opened, (row) => row.group ?? row.id)) {
    const [leader] = members;
    const { lost, attr } = counterOf(leader);
    const unit = { leader, members, pinned: attr.pinned === true };
    if (lost) {
      const text = `${capital(title(unit))} has lost ${lost.name}. The rest still take counters, but perf cannot read a group with a member missing.`;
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
        ? elsewhere(units)
        : never
          ? neverRuns(units, sighting, rows)
          : takesTurns(units, sighting, rows);
    return {
      effect: never ? "never" : "shares",
      rule,
      text,
      rows: units.flatMap(({ members }) => ids(members)),
      resource,
      holders,
    };
  });
  return [
    ...reasons,
    ...told.filter(({ effect }) => effect === "never"),
    ...told.filter(({ effect }) => effect !== "never"),
  ];
}

const ids = (rows: readonly Row[]): number[] => rows.map(({ id }) => id);

const title = ({ leader, members }: Unit): string =>
  members.length > 1 ? `the group of ${leader.event}` : leader.event;

/** Event names keep their case at the start of a sentence. */
const subject = (units: readonly Unit[]): string => list(units.map(title), 3).replace(/^the /, "The ");

function elsewhere(units: readonly Unit[]): string {
  const pmu = units[0]?.leader.pmu;
  return `The ${pmu} events count only while the program is on a core of that type, and here it stays on CPU 0. On a real machine their share is the part of the time that it spends on those cores.`;
}

function neverRuns(units: readonly Unit[], sighting: Sighting, rows: readonly Row[]): string {
  const [unit] = units as [Unit];
  const verb = units.length > 1 ? "run" : "runs";
  const opening =
    unit.leader.status === "counted"
      ? `${verb} only for a moment, while perf is still enabling events`
      : `never ${verb}`;
  const ending = unit.pinned
    ? "A pinned group that once fails to get on goes into error, and is not tried again."
    : unit.members.length > 1 &&
        sighting.holders.some(({ owner }) => owner !== "same group") &&
        sighting.rule !== "behind"
      ? SILENT
      : "";
  return [`${subject(units)} ${opening}.`, cause(unit, sighting, rows, units.length > 1), ending]
    .join(" ")
    .trim();
}

function takesTurns(units: readonly Unit[], sighting: Sighting, rows: readonly Row[]): string {
  const [unit] = units as [Unit];
  return `${subject(units)} ${units.length > 1 ? "take turns" : "has to take turns"}. ${cause(unit, sighting, rows, units.length > 1)}`;
}

function cause(
  unit: Unit,
  { row, reason, holders, rule }: Sighting,
  rows: readonly Row[],
  example: boolean,
): string {
  if (rule === "behind")
    return `Linux tries no group behind one that fails, and ${list(holders.map(nameOf))} fails first.`;
  const event = rows[row]?.event ?? unit.leader.event;
  const alone = !example && unit.members.length === 1;
  return `${alone ? capital(reason) : `${example ? "For instance, " : ""}${event} finds no place: ${reason}`}. ${holdersText(holders)}`.trim();
}

function nameOf({ event, owner }: Holder): string {
  return owner === "watchdog"
    ? "the NMI watchdog"
    : owner === "alongside"
      ? `the other perf's ${event}`
      : event;
}

/** Those who never give way are named with their counters. */
function holdersText(holders: readonly Holder[]): string {
  const place = ({ counter }: Holder): string => (counter ? ` to ${counterTitle(counter)}` : "");
  const others = holders.filter(({ owner }) => owner !== "same group");
  const pinned = others.filter((holder) => holder.pinned);
  const passing = others.filter((holder) => !holder.pinned);
  const sentences =
    pinned.length > 2
      ? [`${list(pinned.map(nameOf))} are pinned.`]
      : pinned.map((holder) => `${nameOf(holder)} is pinned${place(holder)}.`);
  if (passing.length > 0)
    sentences.push(`In its way ${passing.length > 1 ? "are" : "is"} ${list(passing.map(nameOf))}.`);
  return sentences.map((sentence) => sentence.replace(/^the /, "The ")).join(" ");
}
