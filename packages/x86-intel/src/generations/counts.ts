// What the silicon counts for each encoding, generation by generation.
import { type BranchSet, FAR_BRANCHES, NEAR_BRANCHES } from "@pmukit/silicon";
import { type Counts, code } from "@pmukit/x86";
import * as memory from "./memory-counts.ts";
import { EVERY_CYCLE } from "./rows.ts";

const BRANCHES = {
  all: { kinds: [...NEAR_BRANCHES, ...FAR_BRANCHES] },
  conditional: { kinds: ["conditional"] },
  conditionalTaken: { kinds: ["conditional"], taken: true },
  notTaken: { kinds: ["conditional"], taken: false },
  nearTaken: { kinds: NEAR_BRANCHES, taken: true },
  call: { kinds: ["call", "zero-length-call", "indirect-call"] },
  directCall: { kinds: ["call", "zero-length-call"] },
  indirectCall: { kinds: ["indirect-call"] },
  indirect: { kinds: ["indirect-jump", "indirect-call"] },
  return: { kinds: ["return"] },
  far: { kinds: FAR_BRANCHES, omits: "interrupts and faults" },
} as const satisfies Record<string, BranchSet>;

/** BR_INST_RETIRED and BR_MISP_RETIRED, from what each unit mask selects. */
const branchCounts = (umasks: Readonly<Record<number, BranchSet>>): Counts[] =>
  Object.entries(umasks).flatMap(([umask, set]) => [
    { event: 0xc4, umask: Number(umask), quantity: set },
    { event: 0xc5, umask: Number(umask), quantity: { ...set, mispredicted: true } },
  ]);

/** The modelled clock never changes speed, so reference cycles are cycles. */
const COMMON_COUNTS: readonly Counts[] = [
  ...[0x00c0, 0x01c0, 0x0100].map((value): Counts => ({ ...code(value), quantity: "instructions" })),
  ...[0x003c, 0x0200, 0x0300].map((value): Counts => ({ ...code(value), quantity: "cycles" })),
  ...[0x00c0, 0x01c0, 0x01c2].map(
    (value): Counts => ({ ...code(value), flags: EVERY_CYCLE, quantity: "cycles" }),
  ),
];

const REF_CYCLES_COUNT: Counts = { ...code(0x013c), quantity: "cycles" };

export const NEHALEM_COUNTS: readonly Counts[] = [
  ...COMMON_COUNTS,
  ...branchCounts({ 0: BRANCHES.all, 1: BRANCHES.conditional, 2: BRANCHES.call, 4: BRANCHES.all }),
  { ...code(0x7f89), quantity: { ...BRANCHES.all, mispredicted: true } },
  ...memory.NEHALEM,
];

const BRIDGE_COUNTS: readonly Counts[] = [
  ...COMMON_COUNTS,
  ...branchCounts({
    0: BRANCHES.all,
    1: BRANCHES.conditional,
    2: BRANCHES.call,
    4: BRANCHES.all,
    8: BRANCHES.return,
    16: BRANCHES.notTaken,
    32: BRANCHES.nearTaken,
    64: BRANCHES.far,
  }),
];

export const SANDY_BRIDGE_COUNTS: readonly Counts[] = [...BRIDGE_COUNTS, ...memory.SANDY_BRIDGE];
export const IVY_BRIDGE_COUNTS: readonly Counts[] = [...BRIDGE_COUNTS, ...memory.IVY_BRIDGE];
export const HASWELL_COUNTS: readonly Counts[] = [...BRIDGE_COUNTS, ...memory.HASWELL];
export const BROADWELL_COUNTS: readonly Counts[] = [...HASWELL_COUNTS, ...memory.ARITHMETIC];
export const SKYLAKE_COUNTS: readonly Counts[] = [...BRIDGE_COUNTS, ...memory.SKYLAKE];

const SLOTS = [0x0400, 0x01a4].map(
  (value): Counts => ({ ...code(value), quantity: ({ design }) => ({ perCycle: design.width }) }),
);

const COVE_BRANCHES: readonly Counts[] = [
  ...SLOTS,
  ...COMMON_COUNTS,
  ...branchCounts({
    0: BRANCHES.all,
    1: BRANCHES.conditionalTaken,
    // Among mispredictions this one is named for indirect calls, as a direct call is never mispredicted.
    2: BRANCHES.call,
    4: BRANCHES.all,
    8: BRANCHES.return,
    16: BRANCHES.notTaken,
    17: BRANCHES.conditional,
    32: BRANCHES.nearTaken,
    64: BRANCHES.far,
    128: BRANCHES.indirect,
  }),
];

export const COVE_COUNTS: readonly Counts[] = [...COVE_BRANCHES, ...memory.SKYLAKE];
export const GOLDEN_COVE_COUNTS: readonly Counts[] = [
  ...COVE_BRANCHES,
  REF_CYCLES_COUNT,
  ...memory.GOLDEN_COVE,
];

// Bit 6 of a misprediction's unit mask adds its cost to PEBS records, and counts the same branches.
export const REDWOOD_COVE_COUNTS: readonly Counts[] = [
  ...GOLDEN_COVE_COUNTS,
  ...COVE_BRANCHES.filter(({ event, umask = 0 }) => event === 0xc5 && (umask & ~0x40) !== 0).map((row) => ({
    ...row,
    umask: (row.umask ?? 0) | 0x40,
  })),
];

const MONT_COUNTS: readonly Counts[] = [
  ...COMMON_COUNTS,
  REF_CYCLES_COUNT,
  ...branchCounts({
    0: BRANCHES.all,
    126: BRANCHES.conditional,
    191: BRANCHES.far,
    192: BRANCHES.nearTaken,
    235: BRANCHES.indirect,
    247: BRANCHES.return,
    249: BRANCHES.call,
    251: BRANCHES.indirectCall,
    253: BRANCHES.directCall,
    254: BRANCHES.conditionalTaken,
  }),
  { ...code(0x80c5), quantity: { ...BRANCHES.nearTaken, mispredicted: true } },
];

export const GRACEMONT_COUNTS: readonly Counts[] = [...MONT_COUNTS, ...memory.GRACEMONT];
export const CRESTMONT_COUNTS: readonly Counts[] = [...MONT_COUNTS, ...memory.CRESTMONT];

// Its list names no other unit mask of the branch events, so earlier cores' are not assumed. Linux's
// branch-loads uses 4.
const LION_COVE_BRANCHES: readonly Counts[] = [
  ...COMMON_COUNTS,
  REF_CYCLES_COUNT,
  ...branchCounts({ 0: BRANCHES.all, 4: BRANCHES.all }),
  ...SLOTS,
];

export const LION_COVE_COUNTS: readonly Counts[] = [...LION_COVE_BRANCHES, ...memory.LION_COVE];
export const COYOTE_COVE_COUNTS: readonly Counts[] = [...LION_COVE_BRANCHES, ...memory.COYOTE_COVE];

export const SKYMONT_COUNTS: readonly Counts[] = [
  ...COMMON_COUNTS,
  REF_CYCLES_COUNT,
  ...branchCounts({ 0: BRANCHES.all }),
  ...memory.CRESTMONT,
];
