import { cover, homesOf } from "@pmukit/metrics";
import { findCrowd, lowerBound } from "./bound.ts";
import { Packing } from "./packing.ts";
import { type Events, loadOf, Trial } from "./trial.ts";

/** The search is bounded by work, in {@link Trial}'s units, so that a slow machine gets the same plan. */
const WORK_FOR_EACH_PAIR_OF_SETS = 400;
const MOST_WORK = 4_000_000;
const WORK_TO_JOIN_PIECES = 8_000;
const MOST_WORK_ON_PIECES = 1_000_000;

export interface Packed {
  readonly groups: readonly Events[];
  /** No packing has fewer groups. */
  readonly lowerBound: number;
}

/** The sets that no other contains, the largest first. */
function maximal(sets: readonly Events[], trial: Trial): Events[] {
  const setsOf = Array.from({ length: trial.events }, (): Events[] => []);
  const kept: Events[] = [];
  for (const set of sets.toSorted((a, b) => b.length - a.length)) {
    const lists = set.map((event) => setsOf[event] ?? []);
    const shortest = lists.reduce((a, b) => (b.length < a.length ? b : a));
    if (shortest.some((other) => set.every((event) => other.includes(event)))) continue;
    kept.push(set);
    for (const list of lists) list.push(set);
  }
  return kept.sort((a, b) => loadOf(b, trial.crowd) - loadOf(a, trial.crowd));
}

/**
 * Packs sets of events into as few groups as it can find, such that each set that `fits` at all sits whole in one.
 * `units` holds each event, with its leader if it needs one; each unit must fit. The `repeatable` sets
 * are then copied to every group in which they cost no place of the crowd's. First fit stands if it makes `enough` groups.
 */
export function pack(
  sets: readonly Events[],
  units: readonly Events[],
  fits: (group: Events) => boolean,
  repeatable: readonly Events[],
  enough: number,
): Packed {
  const trial = new Trial(units.length, fits);
  const withLeaders = (set: Events): Events => [...new Set(set.flatMap((event) => units[event] ?? []))];
  const whole: Events[] = [];
  const split: Events[] = [];
  for (const set of sets.map(withLeaders)) (trial.fits(set) ? whole : split).push(set);
  const first = enough > 0 && split.length === 0 ? new Packing(trial, maximal(whole, trial)) : undefined;
  if (first && first.size <= enough) return { groups: first.contents(), lowerBound: Math.min(1, first.size) };
  trial.crowd = findCrowd(trial, units, whole);

  const items = maximal([...whole, ...split.flat().map((event) => units[event] ?? [])], trial);
  const bound = lowerBound(trial, items);
  const packing = new Packing(trial, items);
  const end = trial.work + MOST_WORK;
  const patience = WORK_FOR_EACH_PAIR_OF_SETS * items.length ** 2;
  while (packing.size > bound) if (!packing.shrink(Math.min(patience, end - trial.work))) break;

  joinPieces(packing, split, trial, withLeaders);
  const extras = repeatable.map(withLeaders).sort((a, b) => a.length - b.length);
  return {
    groups: packing.contents().map((group) => withFree(group, extras, trial)),
    lowerBound: Math.min(bound, packing.size),
  };
}

/** Fixed counters and the top-down metrics would otherwise idle while most groups have their turn. */
function withFree(group: Events, sets: readonly Events[], trial: Trial): Events {
  const present = new Set(group);
  trial.clear();
  trial.add(group, false);
  for (const set of sets)
    if (set.every((event) => present.has(event) || !trial.crowd.members[event])) trial.add(set, true);
  return trial.members();
}

/** With the number of groups settled, rearranges them so that the sets that are too big fall into fewer pieces. */
function joinPieces(
  packing: Packing,
  sets: readonly Events[],
  trial: Trial,
  withLeaders: (set: Events) => Events,
): void {
  const end = trial.work + MOST_WORK_ON_PIECES;
  let homes = homesOf(packing.contents());
  for (const set of sets.toSorted((a, b) => a.length - b.length)) {
    if (trial.work > end) return;
    let pieces = cover(set, homes);
    const hold = (): void => {
      for (const [at, piece] of pieces) packing.hold(at, withLeaders(piece));
    };
    hold();
    while (trial.work < end) {
      const [smallest = [], ...others] = [...pieces.values()]
        .map(withLeaders)
        .sort((a, b) => a.length - b.length);
      const partner = others.find((other) => trial.fits(smallest, other));
      if (!partner || !packing.insert(trial.members(), WORK_TO_JOIN_PIECES)) break;
      homes = homesOf(packing.contents());
      pieces = cover(set, homes);
      if (pieces.size > others.length) break;
    }
  }
}
