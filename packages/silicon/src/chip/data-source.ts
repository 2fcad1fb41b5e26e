import type { Access } from "../stream/accesses.ts";

/** Where the fields of `perf_mem_data_src` start. */
const SHIFT = { level: 5n, snoop: 19n, lock: 24n, tlb: 26n, levelNumber: 33n, blocked: 40n };
const OPERATION = { load: 0x02n, store: 0x04n, fetch: 0x10n };
const HIT = 0x02n;
/** By level: its bit in the older field, and its number in the newer. */
const LEVELS = { 1: [0x08n, 1n], 2: [0x20n, 2n], 3: [0x40n, 3n], 4: [0x80n, 13n] } as const;
/** A hit in the first or the second level or in one of them, or a miss in the second. */
const TLB = { hit: 0x0an, "second-level": 0x12n, either: 0x1an, walk: 0x14n };
const SNOOP_NONE = 0x02n;
const LOCKED = 0x02n;
const NOT_AVAILABLE = 0x01n;

/** An access as a sample's `PERF_SAMPLE_DATA_SRC` has it. */
export function dataSource(
  { kind, level, tlb }: Pick<Access, "kind" | "level"> & { readonly tlb: keyof typeof TLB },
  locked = false,
): bigint {
  const [bit, number] = LEVELS[level];
  return (
    OPERATION[kind] |
    ((HIT | bit) << SHIFT.level) |
    (SNOOP_NONE << SHIFT.snoop) |
    ((locked ? LOCKED : 0n) << SHIFT.lock) |
    (TLB[tlb] << SHIFT.tlb) |
    (number << SHIFT.levelNumber) |
    (NOT_AVAILABLE << SHIFT.blocked)
  );
}
