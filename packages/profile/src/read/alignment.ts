import { diffArrays } from "diff";

/** One of each list, or one that the other lacks. */
export type Pair<T> = [base: T | undefined, next: T | undefined];

/** Past so many differences, runs of equal counts are not looked for. */
const MOST_EDITS = 1000;

/**
 * Fits two lists together, in their order. What does the same has the same count, so the runs of equal counts show how.
 * `equal` is how many those runs hold.
 */
export function alignByCounts<T>(
  base: readonly T[],
  next: readonly T[],
  countOf: (one: T) => number,
): { pairs: Pair<T>[]; equal: number } {
  const pairs: Pair<T>[] = [];
  let [inBase, inNew, doneBase, doneNew, equal] = [0, 0, 0, 0, 0];
  for (const { added, removed, count } of diffArrays(base.map(countOf), next.map(countOf), {
    maxEditLength: MOST_EDITS,
  }) ?? []) {
    if (!added && !removed) {
      pairs.push(...between(base.slice(doneBase, inBase), next.slice(doneNew, inNew), countOf));
      for (let n = 0; n < count; n++) pairs.push([base[inBase + n], next[inNew + n]]);
      [doneBase, doneNew] = [inBase + count, inNew + count];
      equal += count;
    }
    if (!added) inBase += count;
    if (!removed) inNew += count;
  }
  return { pairs: [...pairs, ...between(base.slice(doneBase), next.slice(doneNew), countOf)], equal };
}

/** Between two runs of equal counts, each of the shorter side goes with the other's one of the nearest count. */
function between<T>(base: readonly T[], next: readonly T[], countOf: (one: T) => number): Pair<T>[] {
  const [few, many] = base.length <= next.length ? [base, next] : [next, base];
  const pair = (fewer: T | undefined, more: T): Pair<T> => (few === base ? [fewer, more] : [more, fewer]);
  const partners = new Map<number, T>();
  let from = 0;
  few.forEach((one, n) => {
    const gap = (at: number): number => Math.abs(countOf(many[at] as T) - countOf(one));
    let best = from;
    for (let at = from + 1; at <= Math.min(many.length - few.length + n, from + MOST_EDITS); at++)
      if (gap(at) < gap(best)) best = at;
    partners.set(best, one);
    from = best + 1;
  });
  return many.map((one, at) => pair(partners.get(at), one));
}
