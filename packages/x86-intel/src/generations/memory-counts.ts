// The events of caches, TLBs and floating point whose definitions the silicon can honour. All pages are 4 KB, and
// prefetchers fetch nothing, so the events of large pages and of prefetches are left out.
import {
  type Arithmetic,
  arithmetic,
  type Fate,
  type Level,
  LOADS,
  LOCKED,
  latencyOf,
  lines,
  type Quantity,
  retired,
  STORES,
  sumOf,
  translations,
  type Work,
} from "@pmukit/silicon";
import { type Counts, code } from "@pmukit/x86";

type Kind = Fate["kind"];
type Quantities = Readonly<Record<number, Counts["quantity"]>>;

/** The rows of one event code, by unit mask. */
const event = (eventCode: number, umasks: Quantities): Counts[] =>
  Object.entries(umasks).map(([umask, quantity]) => ({ event: eventCode, umask: Number(umask), quantity }));

const [LOAD, STORE, CODE, DATA, ANY] = [
  ["load"],
  ["store"],
  ["fetch"],
  ["load", "store"],
  ["load", "store", "fetch"],
] as const;
const [L2, PAST_L2, PAST_L1] = [[2], [3, 4], [2, 3, 4]] as const;

const loadsAt = (...levels: Level[]): Work => retired("load", ({ level }) => levels.includes(level));
const walks = (kind: Kind): Work => translations([kind], ["walk"]);
const secondHits = (kind: Kind): Work => translations([kind], ["second-level"]);
const retiredWith = (kind: "load" | "store", way: Fate["tlb"]): Work =>
  retired(kind, ({ tlb }) => tlb === way);

/** The extra register holds the latency that a load must exceed. */
const slowLoads: Counts["quantity"] = ({ extra, design }) =>
  retired("load", (fate) => latencyOf(design, fate) > extra);

/** FRONTEND_RETIRED, by what the extra register selects. */
const FRONT_END: Readonly<Record<string, Quantity>> = {
  18: lines(CODE, PAST_L1),
  19: lines(CODE, PAST_L2),
  20: translations(CODE, ["second-level", "walk"]),
  21: walks("fetch"),
};
const frontEnd: Counts["quantity"] = ({ extra }) => FRONT_END[`${extra}`];

/** A TLB's event: which unit masks count its walks, and which its hits in the second level. */
const tlb = (eventCode: number, kind: Kind, walked: number[], hit: number[]): Counts[] => [
  ...walked.map((umask) => ({ event: eventCode, umask, quantity: walks(kind) })),
  ...hit.map((umask) => ({ event: eventCode, umask, quantity: secondHits(kind) })),
];
const tlbs = ([load, store, fetch]: [number, number, number], walked: number[], hit: number[]): Counts[] => [
  ...tlb(load, "load", walked, hit),
  ...tlb(store, "store", walked, hit),
  ...tlb(fetch, "fetch", walked, hit),
];
const OLDER_TLBS: [number, number, number] = [0x08, 0x49, 0x85];

const RETIRED = event(0xd0, {
  129: LOADS,
  130: STORES,
  33: LOCKED,
  17: retiredWith("load", "walk"),
  18: retiredWith("store", "walk"),
});
const SOURCES = [
  ...event(0xd1, {
    1: loadsAt(1),
    2: loadsAt(2),
    4: loadsAt(3),
    8: loadsAt(2, 3, 4),
    16: loadsAt(3, 4),
    32: loadsAt(4),
  }),
  ...event(0xd3, { 1: loadsAt(4) }),
];
const REPLACEMENT: Counts = { ...code(0x0151), quantity: lines(DATA, PAST_L1) };
const LOAD_LATENCY: Counts = { ...code(0x01cd), quantity: slowLoads };
const STORE_SAMPLE: Counts = { ...code(0x02cd), quantity: STORES };
const ICACHE = event(0x80, { 2: lines(CODE, PAST_L1), 3: { window: 64 } });

/** L2_RQSTS before Haswell, where each kind has one bit for hits and one for misses. */
const OLDER_L2 = event(0x24, {
  1: lines(LOAD, L2),
  2: lines(LOAD, PAST_L2),
  3: lines(LOAD, PAST_L1),
  4: lines(STORE, L2),
  8: lines(STORE, PAST_L2),
  12: lines(STORE, PAST_L1),
  16: lines(CODE, L2),
  32: lines(CODE, PAST_L2),
  48: lines(CODE, PAST_L1),
  170: lines(ANY, PAST_L2),
  255: lines(ANY, PAST_L1),
});

/** L2_RQSTS since: bits 2:0 choose the kinds, bit 5 misses, and bits 7:6 hits. */
const L2_REQUESTS: Counts = {
  event: 0x24,
  quantity({ umask }) {
    const kinds = ANY.filter((_, bit) => umask & (1 << bit));
    const levels = [...(umask & 0xc0 ? L2 : []), ...(umask & 0x20 ? PAST_L2 : [])];
    return kinds.length > 0 && levels.length > 0 ? lines(kinds, levels) : undefined;
  },
};

const twice = ({ kind }: Arithmetic): number => (kind === "fused" || kind === "dot" ? 2 : 1);

/** FP_ARITH_INST_RETIRED: a bit for double and one for single precision, for scalars and then for each width. */
export const ARITHMETIC: readonly Counts[] = [
  {
    event: 0xc7,
    quantity: ({ umask }) =>
      arithmetic((operation) => {
        const { lanes, precision } = operation;
        const width = lanes === 1 ? 0 : Math.log2((lanes * precision) / 64);
        return umask & (1 << (2 * width + Number(precision === 32))) ? twice(operation) : 0;
      }),
  },
];

export const NEHALEM: readonly Counts[] = [
  ...event(0x0b, { 1: LOADS, 2: STORES, 16: slowLoads }),
  ...event(0xcb, {
    1: loadsAt(1),
    2: loadsAt(2),
    4: loadsAt(3),
    16: loadsAt(4),
    128: retiredWith("load", "walk"),
  }),
  ...tlb(0x08, "load", [1, 2], [0x10]),
  ...tlb(0x85, "fetch", [1, 2], []),
  { ...code(0x07f1), quantity: lines(ANY, PAST_L2) },
  REPLACEMENT,
  ...OLDER_L2,
];

const BRIDGES = [
  ...RETIRED,
  ...SOURCES,
  REPLACEMENT,
  LOAD_LATENCY,
  ...event(0xf1, { 7: lines(ANY, PAST_L2) }),
];

export const SANDY_BRIDGE: readonly Counts[] = [
  ...BRIDGES,
  STORE_SAMPLE,
  ...OLDER_L2,
  ...tlbs(OLDER_TLBS, [1, 2], [0x10]),
  ...event(0xd4, { 2: loadsAt(4) }),
];

export const IVY_BRIDGE: readonly Counts[] = [
  ...SANDY_BRIDGE,
  ...tlb(0x08, "load", [0x81, 0x82], []),
  ...tlb(0x5f, "load", [], [4]),
];

export const HASWELL: readonly Counts[] = [
  ...BRIDGES,
  L2_REQUESTS,
  ...tlbs(OLDER_TLBS, [1, 2, 0x0e], [0x20, 0x60]),
];

const SINCE_SKYLAKE = [
  ...RETIRED,
  ...event(0xd0, { 131: { each: ({ loads, stores }) => Number(loads + stores > 0) } }),
  ...SOURCES,
  LOAD_LATENCY,
  L2_REQUESTS,
  ...ARITHMETIC,
];

export const SKYLAKE: readonly Counts[] = [
  ...SINCE_SKYLAKE,
  REPLACEMENT,
  ...tlbs(OLDER_TLBS, [1, 2, 0x0e], [0x20]),
  ...event(0xf1, { 31: lines(ANY, PAST_L2) }),
  ...event(0xc6, { 1: frontEnd }),
];

const SINCE_GOLDEN_COVE = [
  ...event(0xd0, { 9: retiredWith("load", "second-level"), 10: retiredWith("store", "second-level") }),
  ...event(0xc6, { 1: frontEnd, 3: frontEnd }),
  ...event(0x25, { 31: lines(ANY, PAST_L2) }),
  ...tlbs([0x12, 0x13, 0x11], [2, 0x0e], [0x20]),
  STORE_SAMPLE,
  // mem-loads-aux only makes room for the data source of the event after it.
  { ...code(0x8203), quantity: sumOf() },
];

export const GOLDEN_COVE: readonly Counts[] = [...SINCE_SKYLAKE, ...SINCE_GOLDEN_COVE, REPLACEMENT];

/** From Lion Cove, there is a level between the silicon's first and its L2. What tells those two apart is left out. */
export const COYOTE_COVE: readonly Counts[] = [
  ...RETIRED,
  ...SINCE_GOLDEN_COVE,
  ...ARITHMETIC,
  ...[0x21, 0x22, 0x24, 0x27, 0x3f].map((umask) => ({ ...L2_REQUESTS, umask })),
  ...[...tlb(0x12, "load", [], [0x20]), ...tlb(0x13, "store", [], [0x20])].map((row) => ({
    ...row,
    high: 0x300,
  })),
  ...tlb(0x11, "fetch", [], [0x20]).map((row) => ({ ...row, high: 0x100 })),
  LOAD_LATENCY,
  REPLACEMENT,
];

export const LION_COVE: readonly Counts[] = [
  ...COYOTE_COVE,
  ...event(0xd1, { 1: loadsAt(1), 4: loadsAt(3), 16: loadsAt(3, 4), 32: loadsAt(4) }),
];

const MONTS = [
  ...RETIRED,
  ...event(0xd0, { 5: slowLoads, 6: STORES }),
  ...tlbs(OLDER_TLBS, [1, 2, 0x0e], [0x20, 0x60]),
  ...ICACHE,
];

export const GRACEMONT: readonly Counts[] = [
  ...MONTS,
  ...event(0xd1, { 2: loadsAt(2), 4: loadsAt(3), 128: loadsAt(4) }),
];

const flops = (...precisions: number[]): Work =>
  arithmetic((operation) =>
    precisions.includes(operation.precision) ? operation.lanes * twice(operation) : 0,
  );

export const CRESTMONT: readonly Counts[] = [
  ...MONTS,
  ...event(0xd1, { 1: loadsAt(1), 2: loadsAt(2), 28: loadsAt(3), 64: loadsAt(2, 3, 4), 128: loadsAt(3, 4) }),
  ...event(0xc8, { 1: flops(64), 2: flops(32), 3: flops(32, 64) }),
  ...event(0xd3, { 1: loadsAt(4) }),
  ...event(0xd4, { 2: loadsAt(4) }),
];
