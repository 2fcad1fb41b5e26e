import { BY_REQUEST, type Frame, type Profile, type ProfiledEvent, ProfileError } from "../profile.ts";
import { unnamedIn } from "../symbols/object-file.ts";
import { addTo, type FunctionCounts, functionsOf, totalsOf } from "./functions.ts";
import { renumbering } from "./renumbering.ts";

/** Counts before and after, with one for each event. */
export interface Change {
  readonly base: readonly number[];
  readonly new: readonly number[];
}

/** One function's own counts. */
export interface FunctionChange extends Change {
  readonly name: string;
  /** Only where either profile has several functions of this name. */
  readonly home: string | undefined;
  readonly inlinedIn: string | undefined;
}

export interface Difference {
  /** The two profiles, with only the events that both have, in the new one's order. */
  readonly base: Profile;
  readonly new: Profile;
  readonly events: readonly ProfiledEvent[];
  readonly totals: Change;
  /** Every function of either, in order of the size of its change in the first event, and then in the others. */
  readonly functions: readonly FunctionChange[];
  /** Sentences on what may have changed the counts, apart from the code. */
  readonly notes: readonly string[];
}

export const changeOf = (change: Change, event = 0): number =>
  (change.new[event] ?? 0) - (change.base[event] ?? 0);

/** Orders changes by their size in the first event in which they differ. */
export function bySize(a: Change, b: Change): number {
  for (let event = 0; event < a.new.length; event++) {
    const larger = Math.abs(changeOf(b, event)) - Math.abs(changeOf(a, event));
    if (larger !== 0) return larger;
  }
  return (b.new[0] ?? 0) - (a.new[0] ?? 0);
}

/** What changed between two profiles. Throws an `InputError` if their counts do not mean the same. */
export function compareProfiles(givenBase: Profile, givenNew: Profile): Difference {
  const events = commonEvents(givenBase, givenNew);
  const [named, next] = [underNewName(withEvents(givenBase, events), givenNew), withEvents(givenNew, events)];
  const [before, after] = [functionsOf(named), functionsOf(next)];
  const names = renumbering(before, after);
  const renumbered = <T extends Pick<Frame, "name" | "home">>(one: T): T => {
    const name = names.get(`${one.home}\n${one.name}`);
    return name === undefined ? one : { ...one, name };
  };
  const base = names.size > 0 ? withFrames(named, renumbered) : named;
  return {
    base,
    new: next,
    events,
    totals: { base: totalsOf(base), new: totalsOf(next) },
    functions: match(names.size > 0 ? before.map(renumbered) : before, after, events).sort(bySize),
    notes: notesOn(givenBase, givenNew, events),
  };
}

function commonEvents(base: Profile, next: Profile): ProfiledEvent[] {
  const names = ({ events }: Profile): string => events.map(({ name }) => name).join(", ");
  const events = next.events.filter(({ name }) => base.events.some((event) => event.name === name));
  if (events.length === 0)
    throw new ProfileError(
      `The profiles have no event in common: the base has ${names(base)}, and the new one ${names(next)}.`,
    );
  for (const { name, estimate } of events) {
    const before = base.events.find((event) => event.name === name)?.estimate;
    if (!estimate && !before) continue;
    if (base.model !== next.model)
      throw new ProfileError(
        `${name} is an estimate, made for ${base.model} in the base and for ${next.model} in the new profile. Make both with one --model.`,
      );
    if (before !== estimate)
      throw new ProfileError(
        `${name} is an estimate from different models: "${before ?? "exact"}" in the base, and "${estimate ?? "exact"}" in the new profile. Make both with one release of pmukit.`,
      );
  }
  const scope = ({ only }: Profile): string =>
    only.length > 0 ? only.toSorted().join(" and ") : "the whole run";
  if (scope(base) !== scope(next) && (base.only.length === 0 || next.only.length === 0))
    throw new ProfileError(
      `The base counts ${scope(base)}, but the new profile ${scope(next)}. Give both the same --only.`,
    );
  const [asked, asks] = [base, next].map(({ notes }) => notes.includes(BY_REQUEST));
  if (asked !== asks)
    throw new ProfileError(
      `Only the ${asks ? "new profile" : "base"} is confined by the program's client requests, so the two do not count the same. Build both with the same harness.`,
    );
  return events;
}

function withEvents(profile: Profile, events: readonly ProfiledEvent[]): Profile {
  const columns = events.map(({ name }) => profile.events.findIndex((event) => event.name === name));
  if (columns.length === profile.events.length && columns.every((column, at) => column === at))
    return profile;
  const samples = profile.samples.map(({ location, callers, values }) => ({
    location,
    callers,
    values: columns.map((at) => values[at] ?? 0),
  }));
  return { ...profile, events, samples };
}

/** Code with no symbol is named after its file, and the two builds of a program are often in files of two names. */
function underNewName(base: Profile, next: Profile): Profile {
  const [from, to] = [base, next].map(({ command }) => unnamedIn(command[0] ?? "")) as [string, string];
  if (from === to) return base;
  return withFrames(base, (frame) =>
    frame.home === from ? { ...frame, name: frame.name === from ? to : frame.name, home: to } : frame,
  );
}

function withFrames(profile: Profile, change: (frame: Frame) => Frame): Profile {
  const locations = profile.locations.map((location) =>
    location.frames.some((frame) => change(frame) !== frame)
      ? { ...location, frames: location.frames.map(change) }
      : location,
  );
  return { ...profile, locations };
}

/** A name is enough to match by, so that a function may move to another file. Only namesakes need their homes. */
function match(
  base: FunctionCounts[],
  next: FunctionCounts[],
  events: readonly ProfiledEvent[],
): FunctionChange[] {
  const shared = new Set<string>();
  for (const functions of [base, next]) {
    const seen = new Set<string>();
    for (const { name } of functions) (seen.has(name) ? shared : seen).add(name);
  }
  const changes = new Map<string, FunctionChange & { base: number[]; new: number[] }>();
  for (const [side, functions] of [
    ["new", next],
    ["base", base],
  ] as const)
    for (const { name, home: its, self, inlinedIn } of functions) {
      if (self.every((count) => count === 0)) continue;
      const home = shared.has(name) ? its : undefined;
      const key = home === undefined ? name : `${home}\n${name}`;
      const change = changes.get(key) ?? {
        name,
        home,
        inlinedIn,
        base: events.map(() => 0),
        new: events.map(() => 0),
      };
      changes.set(key, change);
      addTo(change[side], self);
    }
  return [...changes.values()];
}

const MOST_NAMED = 5;

function notesOn(base: Profile, next: Profile, events: readonly ProfiledEvent[]): string[] {
  const onlyOf = (one: Profile, other: Profile, side: string): string[] =>
    one.notes.filter((note) => !other.notes.includes(note)).map((note) => `${side}: ${note}`);
  const notes = [
    ...onlyOf(next, base, "The new profile"),
    ...onlyOf(base, next, "The base"),
    ...next.notes.filter((note) => base.notes.includes(note)),
    ...new Map([...base.unsteady, ...next.unsteady].map(({ cause, text }) => [cause, text])).values(),
  ];
  const variables = Object.keys({ ...base.environment, ...next.environment }).filter(
    (name) => base.environment[name] !== next.environment[name],
  );
  if (variables.length > 0) {
    const more = variables.length > MOST_NAMED ? ` and ${variables.length - MOST_NAMED} more` : "";
    notes.push(
      `The environments differ, in ${variables.slice(0, MOST_NAMED).join(", ")}${more}. That changes start-up a little, ` +
        "and moves the stack. To pin it, run both under env -i with the same variables.",
    );
  }
  const [before, after] = [base, next].map(({ command }) => command.slice(1).join(" "));
  if (before !== after)
    notes.push(`The programs had different arguments: "${before}" in the base, and "${after}" now.`);
  if (base.only.join() !== next.only.join())
    notes.push(
      `The base counts only ${base.only.join(" and ")}, and the new profile only ${next.only.join(" and ")}.`,
    );
  const left = [...base.events, ...next.events].filter(
    ({ name }) => !events.some((event) => event.name === name),
  );
  if (left.length > 0)
    notes.push(`Only one profile has ${left.map(({ name }) => name).join(", ")}, so that is left out.`);
  return notes;
}
