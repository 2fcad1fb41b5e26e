import { type BranchSet, FAR_BRANCHES, NEAR_BRANCHES } from "@pmukit/silicon";
import { architecturalCounters, type CoreSpec, type Counts, code, fixedRow } from "@pmukit/x86";

const INSTRUCTIONS = 0x00c0;
const CYCLES = 0x0082;
const BUS_CYCLES = 0x0083;
const ALL_BRANCHES: BranchSet = { kinds: [...NEAR_BRANCHES, ...FAR_BRANCHES] };

/** In a cache's row: Linux refuses the event with EINVAL. */
const NEVER = -1;
const loadsOnly = (loads: number, misses: number): number[] => [loads, misses, NEVER, NEVER, NEVER, NEVER];

/** The encodings that changed from one generation to the next. */
interface Encodings {
  readonly branches: number;
  readonly branchMisses: number;
  readonly loads: number;
  readonly loadMisses: number;
  readonly stores: number;
  /** What Linux's table holds for every last-level cache event: neither generation has any. */
  readonly lastLevel: 0 | typeof NEVER;
}

function generation({ branches, branchMisses, loads, loadMisses, stores, lastLevel }: Encodings): CoreSpec {
  const counts: Counts[] = [
    { ...code(INSTRUCTIONS), quantity: "instructions" },
    { ...code(CYCLES), quantity: "cycles" },
    { ...code(branches), quantity: ALL_BRANCHES },
    { ...code(branchMisses), quantity: { ...ALL_BRANCHES, mispredicted: true } },
  ];
  return {
    layout: architecturalCounters(4, [0, 1, 2]),
    generic: {
      "cpu-cycles": CYCLES,
      instructions: INSTRUCTIONS,
      "cache-references": 0x0515,
      "cache-misses": 0x051a,
      "branch-instructions": branches,
      "branch-misses": branchMisses,
      "bus-cycles": BUS_CYCLES,
      "stalled-cycles-frontend": 0x0180_0101,
      "stalled-cycles-backend": 0x040f,
    },
    cache: {
      "L1-dcache": [loads, loadMisses, stores, 0x0562, NEVER, NEVER],
      "L1-icache": [0x0300, 0x0301, NEVER, NEVER, 0x030a, 0x030b],
      LLC: Array<number>(6).fill(lastLevel),
      dTLB: [loads, 0x052c, stores, 0x0530, 0x0564, 0x0565],
      iTLB: loadsOnly(INSTRUCTIONS, 0x0534),
      branch: loadsOnly(branches, branchMisses),
      node: loadsOnly(NEVER, NEVER),
    },
    constraints: [
      fixedRow("instructions", INSTRUCTIONS, 0),
      fixedRow("cycles", CYCLES, 1),
      fixedRow("bus-cycles", BUS_CYCLES, 2),
    ],
    counts,
  };
}

/** The KX-5000 and KH-20000, which Linux calls ZXD. */
export const WUDAOKOU: CoreSpec = generation({
  branches: 0x0700,
  branchMisses: 0x0709,
  loads: 0x0042,
  loadMisses: 0x0538,
  stores: 0x0043,
  lastLevel: NEVER,
});

/** The KX-6000 and KH-30000, which Linux calls ZXE. */
export const LUJIAZUI: CoreSpec = generation({
  branches: 0x0028,
  branchMisses: 0x0029,
  loads: 0x0568,
  loadMisses: 0x054b,
  stores: 0x0669,
  lastLevel: 0,
});
