/**
 * The data accesses of a batch of words, in order. Each takes three numbers: the low and the high half of its
 * address, and its {@link Site}.
 */
export interface Accesses {
  readonly entries: Int32Array;
  /** The position that the sites give to the batch's first word. */
  readonly origin: number;
}

/** From bit 0: the access's size less one, a flag for a store, its instruction in the block, the block's position. */
export enum Site {
  SIZE_MASK = 31,
  STORE_SHIFT = 5,
  STORE = 1 << STORE_SHIFT,
  INSTRUCTION_SHIFT = 6,
  INSTRUCTION_MASK = 255,
  POSITION_SHIFT = 14,
}

export enum Entry {
  LOW,
  HIGH,
  SITE,
  SIZE,
}

export const NO_ACCESSES: Accesses = { entries: new Int32Array(0), origin: 0 };

/** Where in the entries those of a batch's word begin. */
export function firstAccess({ entries, origin }: Accesses, position: number): number {
  let low = 0;
  for (let high = entries.length / Entry.SIZE; low < high; ) {
    const middle = (low + high) >> 1;
    const site = entries[middle * Entry.SIZE + Entry.SITE] as number;
    if (site >>> Site.POSITION_SHIFT < origin + position) low = middle + 1;
    else high = middle;
  }
  return low * Entry.SIZE;
}

/** A view of the accesses of a batch's words from `from` up to `to`. */
export const accessesOf = (accesses: Accesses, from: number, to: number): Accesses => ({
  entries: accesses.entries.subarray(firstAccess(accesses, from), firstAccess(accesses, to)),
  origin: accesses.origin + from,
});

export const addressAt = (entries: Int32Array, at: number): number =>
  (entries[at + Entry.HIGH] as number) * 2 ** 32 + ((entries[at + Entry.LOW] as number) >>> 0);

/** Where a line was found: in a level of cache, or at 4 in memory. */
export type Level = 1 | 2 | 3 | 4;

const KINDS = ["load", "store", "fetch"] as const;
const TRANSLATIONS = ["hit", "second-level", "walk"] as const;

/** How one access to a line fared. */
export interface Fate {
  readonly kind: (typeof KINDS)[number];
  readonly level: Level;
  /** What gave its translation: the first-level TLB, the second, or the page tables. */
  readonly tlb: (typeof TRANSLATIONS)[number];
  /** Its page was absent, or it was the first to write one that could only be read. */
  readonly fault: boolean;
  /** Its instruction has touched a line already: it is a string instruction, say, or crosses into this line. */
  readonly further: boolean;
  /** It missed, but in a pattern that a prefetcher would have followed. `level` is where the line was before that. */
  readonly foreseen: boolean;
}

/** A {@link Fate} as a small integer, in which a first load that hits everywhere is 0. */
export enum FateBits {
  STORE = 1,
  FETCH = 2,
  KIND_MASK = 3,
  /** One level further out. */
  LEVEL = 4,
  /** The first-level TLB missed; twice this, the second too. */
  TLB = 16,
  FAULT = 64,
  FURTHER = 128,
  FORESEEN = 256,
  /** From here on they matter only to time. It was foreseen, but is not next to the line before it. */
  STRIDED = 512,
  /** It hit the last level, but other cores would have pushed it out. */
  CROWDED = 1024,
  COUNT = 2048,
}

export const fateOf = (bits: number): Fate => ({
  kind: KINDS[bits & FateBits.KIND_MASK] ?? "fetch",
  level: (((bits / FateBits.LEVEL) & 3) + 1) as Level,
  tlb: TRANSLATIONS[(bits / FateBits.TLB) & 3] ?? "walk",
  fault: (bits & FateBits.FAULT) !== 0,
  further: (bits & FateBits.FURTHER) !== 0,
  foreseen: (bits & FateBits.FORESEEN) !== 0,
});

/** One load or store, as a sample describes it. */
export interface Access extends Fate {
  readonly address: number;
  /** Cycles until its data arrives, on an otherwise idle core. */
  readonly latency: number;
}
