import { GroupIndex } from "@pmukit/metrics";
import { findCrowd, lowerBound } from "./bound.ts";
import { Candidate, type Events, loadOf } from "./candidate.ts";
import { Search } from "./search.ts";

/** The search is bounded by work, in {@link Candidate}'s units, so that a slow machine gets the same plan. */
const WORK_FOR_EACH_PAIR_OF_SETS = 400;
const MOST_WORK = 4_000_000;
const WORK_TO_JOIN_PIECES = 8_000;
const MOST_WORK_ON_PIECES = 1_000_000;

export interface Solution {
  readonly groups: readonly Events[];
  /** No solution has fewer groups. */
  readonly lowerBound: number;
}

/** The sets that no other contains, the largest first. */
function maximal(sets: readonly Events[], candidate: Candidate): Events[] {
  const setsOf = Array.from({ length: candidate.events }, (): Events[] => []);
  const kept: Events[] = [];
  for (const set of sets.toSorted((a, b) => b.length - a.length)) {
    const lists = set.map((event) => setsOf[event] ?? []);
    const shortest = lists.reduce((a, b) => (b.length < a.length ? b : a));
    if (shortest.some((other) => set.every((event) => other.includes(event)))) continue;
    kept.push(set);
    for (const list of lists) list.push(set);
  }
  return kept.sort((a, b) => loadOf(b, candidate.crowd) - loadOf(a, candidate.crowd));
}

/**
 * Packs sets of events into as few groups as it can find, such that each set that `fits` at all sits whole in one.
 * `units` holds each event, with its leader if it needs one; each unit must fit. The `repeatable` sets
 * are then copied to every group in which they cost no place of the crowd's. First fit stands if it makes `enough` groups.
 */
export function solve(
  sets: readonly Events[],
  units: readonly Events[],
  fits: (group: Events) => boolean,
  repeatable: readonly Events[],
  enough: number,
): Solution {
  const candidate = new Candidate(units.length, fits);
  const withLeaders = (set: Events): Events => [...new Set(set.flatMap((event) => units[event] ?? []))];
  const whole: Events[] = [];
  const split: Events[] = [];
  for (const set of sets.map(withLeaders)) (candidate.fits(set) ? whole : split).push(set);
  const first =
    enough > 0 && split.length === 0 ? new Search(candidate, maximal(whole, candidate)) : undefined;
  if (first && first.size <= enough) return { groups: first.contents(), lowerBound: Math.min(1, first.size) };
  candidate.crowd = findCrowd(candidate, units, whole);

  const items = maximal([...whole, ...split.flat().map((event) => units[event] ?? [])], candidate);
  const bound = lowerBound(candidate, items);
  const search = new Search(candidate, items);
  const end = candidate.work + MOST_WORK;
  const patience = WORK_FOR_EACH_PAIR_OF_SETS * items.length ** 2;
  while (search.size > bound) if (!search.shrink(Math.min(patience, end - candidate.work))) break;

  joinPieces(search, split, candidate, withLeaders);
  const extras = repeatable.map(withLeaders).sort((a, b) => a.length - b.length);
  return {
    groups: search.contents().map((group) => withFree(group, extras, candidate)),
    lowerBound: Math.min(bound, search.size),
  };
}

/** Fixed counters and the top-down metrics would otherwise idle while most groups have their turn. */
function withFree(group: Events, sets: readonly Events[], candidate: Candidate): Events {
  const present = new Set(group);
  candidate.clear();
  candidate.add(group, false);
  for (const set of sets)
    if (set.every((event) => present.has(event) || !candidate.crowd.members[event])) candidate.add(set, true);
  return candidate.members();
}

/** With the number of groups settled, rearranges them so that the sets that are too big fall into fewer pieces. */
function joinPieces(
  search: Search,
  sets: readonly Events[],
  candidate: Candidate,
  withLeaders: (set: Events) => Events,
): void {
  const end = candidate.work + MOST_WORK_ON_PIECES;
  let index = new GroupIndex(search.contents());
  for (const set of sets.toSorted((a, b) => a.length - b.length)) {
    if (candidate.work > end) return;
    let pieces = index.fewestFor(set);
    const hold = (): void => {
      for (const [at, piece] of pieces) search.hold(at, withLeaders(piece));
    };
    hold();
    while (candidate.work < end) {
      const [smallest = [], ...others] = [...pieces.values()]
        .map(withLeaders)
        .sort((a, b) => a.length - b.length);
      const partner = others.find((other) => candidate.fits(smallest, other));
      if (!partner || !search.insert(candidate.members(), WORK_TO_JOIN_PIECES)) break;
      index = new GroupIndex(search.contents());
      pieces = index.fewestFor(set);
      if (pieces.size > others.length) break;
    }
  }
}
