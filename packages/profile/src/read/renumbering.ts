import { V8_NAME } from "../symbols/names.ts";
import { alignByCounts } from "./alignment.ts";
import type { FunctionCounts } from "./functions.ts";

/** How g++, clang, rustc and Go number the nameless functions of one scope, in the order of the source. */
const NUMBER = /(?<=#|\$_|'lambda|\.func(?:\d+\.)*)\d+/g;

/** What stays the same of a name when the code above it is edited. Nothing if all of it does. */
function familyOf({ name, home }: FunctionCounts): string | undefined {
  const path = V8_NAME.exec(name)?.[2];
  if (path) return name.slice(0, name.lastIndexOf(path)) + path.slice(path.lastIndexOf("/") + 1);
  const family = name.replace(NUMBER, "");
  return family === name ? undefined : `${home}\n${family}`;
}

function families(functions: readonly FunctionCounts[]): Map<string, FunctionCounts[]> {
  const found = new Map<string, FunctionCounts[]>();
  for (const one of functions) {
    const family = familyOf(one);
    if (family === undefined) continue;
    if (!found.has(family)) found.set(family, []);
    found.get(family)?.push(one);
  }
  return found;
}

const padded = ({ name }: FunctionCounts): string =>
  name.replace(/\d+/g, (digits) => digits.padStart(9, "0"));
const inOrder = (functions: Iterable<FunctionCounts>): FunctionCounts[] =>
  Array.from(functions, (one) => ({ one, key: padded(one) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ one }) => one);

/** Pairs the members of one family. An edit keeps their order, and an untouched one keeps its own counts. */
function paired(
  base: FunctionCounts[],
  next: FunctionCounts[],
): Map<FunctionCounts | undefined, FunctionCounts | undefined> {
  const [before, after] = [inOrder(base), inOrder(next)];
  if (before.length === after.length) return new Map(before.map((one, at) => [one, after[at]]));
  return new Map(alignByCounts(before, after, ({ self }) => self[0] ?? 0).pairs);
}

/** The new names of the base's functions that an edit has numbered anew, by home and name. */
export function renumbering(
  base: readonly FunctionCounts[],
  next: readonly FunctionCounts[],
): Map<string, string> {
  const names = new Map<string, string>();
  const after = families(next);
  for (const [family, members] of families(base)) {
    const others = after.get(family) ?? [];
    const pairs = paired(members, others);
    const taken = new Set(others.map(({ name }) => name));
    for (const one of members) {
      const name = pairs.get(one)?.name ?? (taken.has(one.name) ? `${one.name} (in the base)` : one.name);
      if (name !== one.name) names.set(`${one.home}\n${one.name}`, name);
    }
  }
  return names;
}
