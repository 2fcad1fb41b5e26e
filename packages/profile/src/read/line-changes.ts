import { alignByCounts, type Pair } from "./alignment.ts";
import type { Change, Difference, FunctionChange } from "./difference.ts";
import { type LineCounts, linesOf } from "./functions.ts";

/** One line's counts. A line that ran only in the base has the base's file and number, and `removed`. */
export interface LineChange extends Change {
  readonly file: string;
  readonly line: number;
  readonly removed: boolean;
}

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

/** An edit renumbers the lines below it, and the base's source is seldom at hand, so it is their counts that tell. */
function align(base: readonly LineCounts[], next: readonly LineCounts[]): Pair<LineCounts>[] {
  const { pairs, equal } = alignByCounts(base, next, ({ values }) => values[0] ?? 0);
  // Lines that lie as they did are the same lines, unless their counts speak for another fit.
  const shifts = new Set(base.map(({ line }, at) => (next[at]?.line ?? 0) - line));
  const equalInPlace = base.filter(({ values }, at) => values[0] === next[at]?.values[0]).length;
  const liesAsItDid = base.length === next.length && shifts.size === 1 && equalInPlace >= equal;
  return liesAsItDid ? base.map((line, at) => [line, next[at]]) : pairs;
}
