/** A set of counters, one bit each, small enough to stay an integer in hot loops. Join sets with `|`. */
export type CounterSet = number;

// A counter's index is its bit: 12 general counters, 8 fixed ones, BTS, then 8 top-down metrics.
export const FIRST_FIXED = 12;
export const BTS_INDEX = 20;
const FIRST_METRIC = 21;
const COUNTER_INDEXES = 29;

export const ALL_GENERAL: CounterSet = (1 << FIRST_FIXED) - 1;
const ALL_FIXED: CounterSet = ((1 << BTS_INDEX) - 1) & ~ALL_GENERAL;
/** The Branch Trace Store, which is scheduled as a counter with no register behind it. */
export const BTS: CounterSet = 1 << BTS_INDEX;

const setOf = (first: number, numbers: number[]): CounterSet =>
  numbers.reduce((set, n) => set | (1 << (first + n)), 0);

/** The general counters with these numbers. */
export const general = (...numbers: number[]): CounterSet => setOf(0, numbers);
/** General counters 0 to `count` - 1. */
export const firstGeneral = (count: number): CounterSet => (1 << count) - 1;
/** The fixed counters with these numbers. */
export const fixed = (...numbers: number[]): CounterSet => setOf(FIRST_FIXED, numbers);
/** The pseudo counters of these top-down metrics. */
export const metric = (...numbers: number[]): CounterSet => setOf(FIRST_METRIC, numbers);

export const lowest = (set: CounterSet): number => 31 - Math.clz32(set & -set);

export function sizeOf(set: CounterSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function indexesOf(set: CounterSet): number[] {
  const indexes: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) indexes.push(lowest(rest));
  return indexes;
}

/** By index. */
export const COUNTER_NAMES: readonly string[] = Array.from({ length: COUNTER_INDEXES }, (_, index) => {
  if (index < FIRST_FIXED) return `gp${index}`;
  if (index < BTS_INDEX) return `fixed${index - FIRST_FIXED}`;
  return index === BTS_INDEX ? "bts" : `metric${index - FIRST_METRIC}`;
});

/** The set as global control and status registers hold it: general counters from bit 0, fixed ones from bit 32. */
export const toGlobalBits = (set: CounterSet): bigint =>
  BigInt((set & ALL_GENERAL) + ((set & ALL_FIXED) >> FIRST_FIXED) * 2 ** 32);

/** The inverse of {@link toGlobalBits}. */
export const fromGlobalBits = (bits: bigint): CounterSet =>
  Number(bits & 0xfffn) | (Number((bits >> 32n) & 0xffn) << FIRST_FIXED);

/** In words, such as "fixed counter 1 or general counters 0-3". */
export function describeCounters(set: CounterSet): string {
  const part = (kind: string, numbers: number[]): string[] => {
    const [first, last] = [numbers[0], numbers.at(-1)];
    if (first === undefined || last === undefined) return [];
    if (first === last) return [`${kind} counter ${first}`];
    return [
      `${kind} counters ${last - first + 1 === numbers.length ? `${first}-${last}` : numbers.join(", ")}`,
    ];
  };
  const parts = [
    ...part("fixed", indexesOf((set & ALL_FIXED) >> FIRST_FIXED)),
    ...(set & BTS ? ["the Branch Trace Store"] : []),
    ...part("metric", indexesOf(set >> FIRST_METRIC)),
    ...part("general", indexesOf(set & ALL_GENERAL)),
  ];
  return parts.join(" or ") || "no counter";
}
