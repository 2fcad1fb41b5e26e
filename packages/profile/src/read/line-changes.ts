import { diffArrays } from "diff";
import type { Change, Difference, FunctionChange } from "./difference.ts";
import { type LineCounts, linesOf } from "./functions.ts";

/** One line's counts. A line that ran only in the base has the base's file and number, and `removed`. */
export interface LineChange extends Change {
  readonly file: string;
  readonly line: number;
  readonly removed: boolean;
}

/** Past so many differences, lines are matched by their places alone. */
const MOST_EDITS = 1000;

/** The lines of each of these functions, in the order of the source. */
export function lineChanges(difference: Difference, functions: readonly FunctionChange[]): LineChange[][] {
  const names = new Set(functions.map(({ name }) => name));
  const [inBase, inNew] = [linesOf(difference.base, names), linesOf(difference.new, names)];
  const nothing = difference.events.map(() => 0);
  return functions.map(({ name, home }) =>
    align(inBase(name, home), inNew(name, home)).map(([before, after]) => {
      const { file, line } = (after ?? before) as LineCounts;
      return { file, line, removed: !after, base: before?.values ?? nothing, new: after?.values ?? nothing };
    }),
  );
}

type Pair = [LineCounts | undefined, LineCounts | undefined];

/**
 * An edit renumbers the lines below it, and the base's source is seldom at hand. But a line that does the same has the
 * same count, so the runs of equal counts show how the two fit together.
 */
function align(base: readonly LineCounts[], next: readonly LineCounts[]): Pair[] {
  const [before, after] = [base, next].map((lines) => lines.map(({ values }) => values[0])) as [
    number[],
    number[],
  ];
  const runs = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [];
  const equal = runs.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0);
  // Lines that lie as they did are the same lines, unless their counts speak for another fit.
  const shifts = new Set(base.map(({ line }, at) => (next[at]?.line ?? 0) - line));
  const equalInPlace = before.filter((count, at) => count === after[at]).length;
  if (base.length === next.length && shifts.size === 1 && equalInPlace >= equal)
    return base.map((line, at) => [line, next[at]]);

  const pairs: Pair[] = [];
  let [inBase, inNew, doneBase, doneNew] = [0, 0, 0, 0];
  for (const { added, removed, count } of runs) {
    if (!added && !removed) {
      pairs.push(...between(base.slice(doneBase, inBase), next.slice(doneNew, inNew)));
      for (let n = 0; n < count; n++) pairs.push([base[inBase + n], next[inNew + n]]);
      [doneBase, doneNew] = [inBase + count, inNew + count];
    }
    if (!added) inBase += count;
    if (!removed) inNew += count;
  }
  return [...pairs, ...between(base.slice(doneBase), next.slice(doneNew))];
}

/** Between two runs of equal counts, each line of the shorter side goes with the other's line of the nearest count. */
function between(base: readonly LineCounts[], next: readonly LineCounts[]): Pair[] {
  const [few, many] = base.length <= next.length ? [base, next] : [next, base];
  const pair = (fewer: LineCounts | undefined, more: LineCounts): Pair =>
    few === base ? [fewer, more] : [more, fewer];
  const partners = new Map<number, LineCounts>();
  let from = 0;
  few.forEach((line, n) => {
    const gap = (at: number): number => Math.abs((many[at]?.values[0] ?? 0) - (line.values[0] ?? 0));
    let best = from;
    for (let at = from + 1; at <= Math.min(many.length - few.length + n, from + MOST_EDITS); at++)
      if (gap(at) < gap(best)) best = at;
    partners.set(best, line);
    from = best + 1;
  });
  return many.map((line, at) => pair(partners.get(at), line));
}
