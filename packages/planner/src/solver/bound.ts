import { type Candidate, type Crowd, type Events, loadOf } from "./candidate.ts";
import { Sequence } from "./sequence.ts";

const CROWDS_TRIED = 4;
const FILLS_TRIED = 6;
/** A group counts as full once this many events in a row have been turned away. */
const PATIENCE = 4;
/** Finding more rivals than this would take time in the square of their number. */
const MOST_RIVALS = 100;

/** Fills a group from the units, and says which was last turned away. */
function fill(candidate: Candidate, units: Iterable<Events>): { group: Events; refused: Events | undefined } {
  let refused: Events | undefined;
  let streak = 0;
  candidate.clear();
  for (const unit of units) {
    if (candidate.add(unit, true)) streak = 0;
    else {
      refused = unit;
      if (++streak === PATIENCE) break;
    }
  }
  return { group: candidate.members(), refused };
}

/**
 * Finds by experiment the events that compete hardest for the same places: on a usual PMU, those that need a general
 * counter. `units` holds each event, with its leader if it needs one, and `known` holds groups that run.
 */
export function findCrowd(candidate: Candidate, units: readonly Events[], known: readonly Events[]): Crowd {
  const sequence = new Sequence();
  let best = { crowd: candidate.crowd, size: 0 };
  for (let round = 0; round < CROWDS_TRIED; round++) {
    const { group, refused } = fill(candidate, sequence.shuffled(units));
    if (!refused) break;
    // Only the members that could make room for the refused event stand in its way.
    const without = (member: number): Events => group.filter((other) => other !== member);
    const blockers = group.filter((member) => candidate.fits(without(member), refused));
    const core = blockers.length > 0 ? blockers.flatMap((event) => units[event] ?? []) : group;
    const members = Uint8Array.from(units, (unit, event) =>
      Number(core.includes(event) || !candidate.fits(core, unit)),
    );
    const rivals = units.filter((_, event) => members[event]);
    if (rivals.length === best.size) break;

    const crowd = { members, capacity: 1 };
    const see = (events: Events): void => {
      crowd.capacity = Math.max(crowd.capacity, loadOf(events, crowd));
    };
    [group, ...known].forEach(see);
    for (let tried = 0; tried < FILLS_TRIED; tried++) see(fill(candidate, sequence.shuffled(rivals)).group);
    // Some events shrink the group that they are in. Neighbours by name tend to be alike, so a stretch may have none.
    for (let start = 0; start + crowd.capacity < rivals.length; ) {
      const stretch = rivals.slice(start, start + crowd.capacity + 1).flat();
      const before = crowd.capacity;
      if (candidate.fits(stretch)) see(candidate.members());
      if (crowd.capacity === before) start++;
    }
    if (rivals.length / crowd.capacity > best.size / best.crowd.capacity)
      best = { crowd, size: rivals.length };
  }
  return best.crowd;
}

/** Some of the sets, no two of which can share a group. */
function rivalsAmong(candidate: Candidate, sets: Iterable<Events>): number {
  const rivals: Events[] = [];
  for (const set of sets) {
    if (rivals.every((rival) => !candidate.fits(rival, set))) rivals.push(set);
    if (rivals.length === MOST_RIVALS) break;
  }
  return rivals.length;
}

/**
 * No plan has fewer groups than this. Sets that exclude each other need a group each. So an event of the crowd takes
 * a place for each of its own sets that exclude each other, and a group has only so many places. `sets` is in order
 * of falling size.
 */
export function lowerBound(candidate: Candidate, sets: readonly Events[]): number {
  const setsOf = Array.from({ length: candidate.events }, (): Events[] => []);
  for (const set of sets) for (const event of set) setsOf[event]?.push(set);
  let bound = rivalsAmong(candidate, sets);
  let places = 0;
  for (const [event, own] of setsOf.entries()) {
    const copies = rivalsAmong(candidate, own);
    bound = Math.max(bound, copies);
    if (candidate.crowd.members[event]) places += copies;
  }
  return Math.max(bound, Math.ceil(places / candidate.crowd.capacity));
}
