// The events of caches, TLBs and floating point whose definitions the silicon can honour. Each bit of their unit
// masks adds one thing. All pages are 4 KB, all memory is local, and prefetchers fetch nothing.
import {
  type Arithmetic,
  arithmetic,
  type Instruction,
  LOADS,
  LOCKED,
  lines,
  Operation,
  STORES,
  sumOf,
  translations,
  type Work,
} from "@pmukit/silicon";
import type { Counts } from "@pmukit/x86";

/** An event by its twelve-bit code, with what each bit adds. It is absent unless one of those is set. */
const byBits = (code: number, bits: Readonly<Record<number, Work>>): Counts => ({
  event: code & 0xff,
  high: code >> 8,
  quantity({ umask }) {
    const parts = Object.entries(bits).flatMap(([mask, part]) => (umask & Number(mask) ? [part] : []));
    return parts.length > 0 ? sumOf(...parts) : undefined;
  },
});

const plain = (code: number, quantity: Work, umask = 0): Counts => ({
  event: code & 0xff,
  high: code >> 8,
  umask,
  quantity,
});

const [LOAD, STORE, CODE, DATA] = [["load"], ["store"], ["fetch"], ["load", "store"]] as const;
const [L2, PAST_L2, PAST_L1] = [[2], [3, 4], [2, 3, 4]] as const;

/** One operation reads and writes the same place, which a move or a call never does. */
const modifies = ({ loads, stores, operation }: Instruction): number =>
  Number(
    loads > 0 && stores > 0 && ![Operation.MOVE, Operation.BRANCH, Operation.STRING].includes(operation),
  );

const FLOPS: readonly (readonly Arithmetic["kind"][])[] = [
  ["add"],
  ["multiply"],
  ["divide", "square-root"],
  ["fused"],
];

/** The operations whose bit of FLOPS is set in the mask that `select` gives for them. */
const flops = (select: (umask: number, operation: Arithmetic) => number): Counts => ({
  event: 0x03,
  quantity: ({ umask }) =>
    arithmetic((operation) => {
      const { kind, lanes } = operation;
      const counted = FLOPS.some(
        (kinds, bit) => kinds.includes(kind) && select(umask, operation) & (1 << bit),
      );
      return counted ? lanes * (kind === "fused" ? 2 : 1) : 0;
    }),
});

const fills = (code: number): Counts =>
  byBits(code, { 1: lines(DATA, L2), 2: lines(DATA, [3]), 8: lines(DATA, [4]) });

const COMMON: readonly Counts[] = [
  byBits(0x29, {
    1: { each: (instruction) => instruction.loads - modifies(instruction) },
    2: { each: (instruction) => instruction.stores - modifies(instruction) },
    4: { each: modifies },
  }),
  plain(0x40, sumOf(LOADS, STORES)),
  byBits(0x45, { 1: translations(DATA, ["second-level"]), 16: translations(DATA, ["walk"]) }),
  byBits(0x60, { 128: lines(LOAD, PAST_L1), 64: lines(STORE, PAST_L1), 16: lines(CODE, PAST_L1) }),
  // Code is held shared, and data exclusive.
  byBits(0x64, {
    1: lines(CODE, PAST_L2),
    2: lines(CODE, L2),
    8: lines(DATA, PAST_L2),
    16: lines(STORE, L2),
    64: lines(LOAD, L2),
  }),
  plain(0x80, { window: 32 }),
  plain(0x82, lines(CODE, L2)),
  plain(0x83, lines(CODE, PAST_L2)),
  plain(0x84, translations(CODE, ["second-level"])),
  byBits(0x85, { 1: translations(CODE, ["walk"]) }),
];

const ALLOCATIONS = byBits(0x41, { 1: lines(LOAD, PAST_L1), 2: lines(STORE, PAST_L1) });

export const ZEN1: readonly Counts[] = [
  plain(0x85, translations(CODE, ["walk"])),
  ...COMMON,
  ALLOCATIONS,
  flops((umask, { precision }) => (precision === 32 ? umask : umask >> 4)),
];

export const ZEN2: readonly Counts[] = [
  ...COMMON,
  ALLOCATIONS,
  fills(0x43),
  // Only all the kinds of lock together.
  ...[0x0e, 0x0f].map((umask) => plain(0x25, LOCKED, umask)),
  flops((umask) => umask),
];

const SINCE_ZEN3 = [
  fills(0x44),
  plain(0x18e, { window: 64 }, 0x1f),
  plain(0x18e, lines(CODE, PAST_L1), 0x18),
];

export const ZEN3: readonly Counts[] = [...ZEN2, ...SINCE_ZEN3];

/** From Zen 5, bits 7:5 narrow the operations down to one type, and then no other bit need be set. */
function ofType(umask: number, { lanes, precision }: Arithmetic): number {
  const type = umask >> 5;
  if (type === 0 || umask === 0xff) return umask;
  return type === (precision === 32 ? 2 : 4) + Number(lanes > 1) ? umask & 15 || 15 : 0;
}

export const ZEN4: readonly Counts[] = [
  ...COMMON,
  ...SINCE_ZEN3,
  ALLOCATIONS,
  fills(0x43),
  plain(0x25, LOCKED, 0x1f),
  flops(ofType),
];
