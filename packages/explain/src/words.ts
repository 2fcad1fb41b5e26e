/** "a", "a and b", "a (2 times), b and c", or the first few and how many more. */
export function list(names: readonly string[], most = 4): string {
  const distinct = groupBy(names, (name) => name);
  const first = distinct.length > most ? distinct.slice(0, most - 1) : distinct;
  const shown = first.map((same) => same[0] + (same.length > 1 ? ` (${same.length} times)` : ""));
  if (first !== distinct) shown.push(`${names.length - first.flat().length} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : (shown[0] ?? "");
}

export const round = (share: number): number => Math.round(share * 1e4) / 1e4;

/** As `toLocaleString` would, which takes milliseconds to load its tables. */
export const thousands = (count: number): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** A share that is neither none nor all never reads as if it were. */
export function percent(share: number): string {
  const tenths = Math.round(share * 10) / 10;
  return `${share < 100 && tenths === 100 ? 99.9 : share < 1 ? Number(share.toPrecision(2)) : tenths}%`;
}

/** A counter's name as the manuals give it. */
export const counterTitle = (counter: string): string =>
  counter.replace(/^gp(\d+)$/, "general counter $1").replace(/^(fixed|metric)(\d+)$/, "$1 counter $2");

/** Gathers the items that have the same key, in the order of each key's first item. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
