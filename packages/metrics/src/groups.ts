/** The search for fewer groups than the greedy choice gives up after this many branches. */
const MOST_BRANCHES = 300;
/** And it is not tried on sets with more members than a mask has bits. */
const MASK_BITS = 30;

/** Adds an item to the list under a key. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Which groups each event is in. Groups are known by their place in the list. */
export class GroupIndex<T> {
  private readonly byEvent = new Map<T, number[]>();

  constructor(groups: readonly Iterable<T>[]) {
    for (const [at, group] of groups.entries()) for (const event of group) append(this.byEvent, event, at);
  }

  has(event: T): boolean {
    return this.byEvent.has(event);
  }

  /** The groups that have every member of the set. */
  withAll(set: readonly T[]): number[] {
    const [shortest = [], ...others] = set.map((event) => this.of(event)).sort((a, b) => a.length - b.length);
    return shortest.filter((at) => others.every((own) => includes(own, at)));
  }

  /**
   * The fewest groups that hold all of a set between them, each with the members to take from it, the largest piece
   * first. Members that are in no group are left out.
   */
  fewestFor(set: readonly T[]): Map<number, T[]> {
    const offers = new Map<number, T[]>();
    for (const event of set) for (const at of this.of(event)) append(offers, at, event);
    const sorted = [...offers].sort(([a, left], [b, right]) => right.length - left.length || a - b);
    const greedy = take(sorted);
    if (greedy.size <= 2 || set.length > MASK_BITS) return greedy;

    const masks = sorted.map(([, offer]) =>
      offer.reduce((mask, event) => mask | (1 << set.indexOf(event)), 0),
    );
    const largest = sorted[0]?.[1].length ?? 1;
    let best: number[] | undefined;
    let branches = 0;
    const extend = (chosen: number[], missing: number): void => {
      if (missing === 0) best = chosen;
      const fewest = chosen.length + Math.ceil(missing.toString(2).replaceAll("0", "").length / largest);
      for (const [at, mask] of masks.entries()) {
        if (fewest >= (best?.length ?? greedy.size) || branches > MOST_BRANCHES) return;
        if (!(mask & missing & -missing)) continue;
        branches++;
        extend([...chosen, at], missing & ~mask);
      }
    };
    extend(
      [],
      masks.reduce((all, mask) => all | mask),
    );
    return best ? take(sorted.filter((_, at) => best?.includes(at))) : greedy;
  }

  private of(event: T): readonly number[] {
    return this.byEvent.get(event) ?? [];
  }
}

/** A binary search, since an event such as `cycles` can be in every group. */
function includes(ascending: readonly number[], value: number): boolean {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === value;
}

/** Takes the offer that has the most members not yet taken, until there are none. */
function take<T>(offers: readonly (readonly [number, readonly T[]])[]): Map<number, T[]> {
  const pieces = new Map<number, T[]>();
  const taken = new Set<T>();
  for (let size = offers[0]?.[1].length ?? 0; size > 0; size--)
    for (const [at, offer] of offers) {
      if (offer.length < size) break;
      const fresh = offer.filter((event) => !taken.has(event));
      if (fresh.length < size) continue;
      pieces.set(at, fresh);
      for (const event of fresh) taken.add(event);
    }
  return pieces;
}
