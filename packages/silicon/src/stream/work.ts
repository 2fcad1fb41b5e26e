// The quantities that vendors' tables of memory and floating-point events are written in.
import type { Fate, Level } from "./accesses.ts";
import type { Arithmetic, Instruction } from "./instruction.ts";
import type { Work } from "./quantity.ts";

const loads = (instruction: Instruction): number => instruction.loads;
const stores = (instruction: Instruction): number => instruction.stores;

export const LOADS: Work = { each: loads };
export const STORES: Work = { each: stores };
export const LOCKED: Work = { each: ({ locked }) => Number(locked) };
export const PAGE_FAULTS: Work = { miss: ({ fault }) => Number(fault) };

/** Floating-point instructions, each counted as often as `weigh` says. */
export const arithmetic = (weigh: (arithmetic: Arithmetic) => number): Work => ({
  each: (instruction) => (instruction.arithmetic ? weigh(instruction.arithmetic) : 0),
});

/** The lines that accesses of these kinds found at one of these levels, all beyond the first. */
export const lines = (kinds: readonly Fate["kind"][], levels: readonly Exclude<Level, 1>[]): Work => ({
  miss: ({ kind, level }) => Number(kinds.includes(kind) && level !== 1 && levels.includes(level)),
});

/** The part of a count of misses that a prefetcher would have seen coming. */
export const foreseen = ({ miss }: Work): Work => ({
  miss: (fate) => (fate.foreseen ? (miss?.(fate) ?? 0) : 0),
});

/** The accesses of these kinds that missed the first-level TLB, and were translated in one of these ways. */
export const translations = (
  kinds: readonly Fate["kind"][],
  ways: readonly Exclude<Fate["tlb"], "hit">[],
): Work => ({
  miss: ({ kind, tlb }) => Number(kinds.includes(kind) && tlb !== "hit" && ways.includes(tlb)),
});

/** Retired loads or stores whose first line fared in a way that `counts`. Each counts once, however long it is. */
export function retired(kind: "load" | "store", counts: (fate: Fate) => boolean): Work {
  const hits = counts({ kind, level: 1, tlb: "hit", fault: false, further: false, foreseen: false });
  const miss = (fate: Fate): number =>
    fate.kind === kind && !fate.further ? Number(counts(fate)) - Number(hits) : 0;
  return hits ? { each: kind === "load" ? loads : stores, miss } : { miss };
}

/** The sum of several counts, of which at most one has a window. */
export function sumOf(...parts: readonly Work[]): Work {
  const add = <T>(terms: (((of: T) => number) | undefined)[]): ((of: T) => number) | undefined =>
    terms.some(Boolean) ? (of) => terms.reduce((sum, term) => sum + (term?.(of) ?? 0), 0) : undefined;
  const each = add(parts.map((part) => part.each));
  const miss = add(parts.map((part) => part.miss));
  return Object.assign({}, ...parts, each && { each }, miss && { miss });
}
