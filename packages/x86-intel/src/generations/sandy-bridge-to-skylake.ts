import { type Constraint, code, general } from "@pmukit/x86";
import type { IntelConstraint, IntelGeneration, Pebs, PebsConstraint } from "../generation.ts";
import {
  BROADWELL_COUNTS,
  HASWELL_COUNTS,
  IVY_BRIDGE_COUNTS,
  SANDY_BRIDGE_COUNTS,
  SKYLAKE_COUNTS,
} from "./counts.ts";
import {
  ARCHITECTURAL_EVENTS,
  byEvent,
  byUmask,
  EVERY_CYCLE,
  FIXED_THREE,
  FRONT_END_FORMAT,
  frontEnd,
  LOW_FOUR,
  loadLatency,
  MEM_LOADS,
  MEMORY_FORMATS,
  offcore,
  precise,
  preciseCycles,
  readOnly,
  tsxEvents,
} from "./rows.ts";

const PREC_DIST = byUmask("inst_retired.prec_dist", 0x01c0, general(1));
const L1D_PENDING = byUmask("l1d_pend_miss.pending", 0x0148, general(2));
const RETIRED_MEMORY = "a retired load or store event (0xD0 to 0xD3)";
const CORRUPTING: IntelConstraint = {
  name: RETIRED_MEMORY,
  event: [0xd0, 0xd3],
  counters: LOW_FOUR,
  corrupting: true,
};
const CYCLES_L1D_PENDING = byUmask("cycle_activity.cycles_l1d_pending", 0x08a3, general(2));
const STALLS_L1D_PENDING = byUmask("cycle_activity.stalls_l1d_pending", 0x0ca3, general(2));
const lowFour = (name: string, value: number): Constraint => byUmask(name, value, LOW_FOUR);

const PRECISE_PDIR = precise("inst_retired.prec_dist", code(0x01c0), general(1));
const PRECISE_REST = precise("sampling", {}, LOW_FOUR);
const preciseLoads = (counters: number): PebsConstraint => ({
  ...precise("load latency", code(0x01cd), counters),
  mode: "load-latency",
});
const SERVER_REGISTERS = [...offcore(0x01b7, 0x01bb, 0x3f_ffff_8fffn), loadLatency(0x01cd)];
const offcoreCells = (count: number): number[] => Array<number>(count).fill(0x01b7);

const SANDY_BRIDGE_PEBS: Pebs = {
  format: 1,
  levels: 2,
  cycles: [EVERY_CYCLE + 0x01c2],
  pdir: { counters: general(1), code: 0x01c0 },
  pdirNeedsQuiet: true,
  constraints: [
    PRECISE_PDIR,
    preciseLoads(general(3)),
    { ...precise("store sampling", code(0x02cd), general(3)), mode: "precise-store" },
    preciseCycles(0x01c2, LOW_FOUR),
    CORRUPTING,
    PRECISE_REST,
  ],
};

/** Sandy Bridge client. */
export const SANDY_BRIDGE: IntelGeneration = {
  name: "sandybridge",
  version: 3,
  general: 4,
  generalWithoutSmt: 8,
  fixed: [0, 1, 2],
  generic: {
    ...ARCHITECTURAL_EVENTS,
    "stalled-cycles-frontend": 0x0180_010e,
    "stalled-cycles-backend": 0x0180_01b1,
  },
  cache: {
    "L1-dcache": [0xf1d0, 0x0151, 0xf2d0, 0x0851, 0, 0x024e],
    "L1-icache": [0, 0x0280, -1, -1],
    LLC: offcoreCells(6),
    dTLB: [0x81d0, 0x0108, 0x82d0, 0x0149],
    iTLB: readOnly(0x1085, 0x0185),
    branch: readOnly(0x00c4, 0x00c5),
    node: offcoreCells(6),
  },
  cacheValues: {
    LLC: [0x1_0081, 0x3f_ffc0_0081, 0x1_0102, 0x3f_ffc0_0102, 0x1_0030, 0x3f_ffc0_0030],
    node: [0x1f_ffc0_0081, 0x1f_ff80_0081, 0x1f_ffc0_0102, 0x1f_ff80_0102, 0x1f_ffc0_0030, 0x1f_ff80_0030],
  },
  constraints: [
    ...FIXED_THREE,
    lowFour("cycle_activity.cycles_no_dispatch", 0x04a3),
    lowFour("cycle_activity.stalls_l2_pending", 0x05a3),
    byUmask("cycle_activity.cycles_l1d_pending", 0x02a3, general(2)),
    byUmask("cycle_activity.stalls_l1d_pending", 0x06a3, general(2)),
    byEvent("l1d_pend_miss.*", 0x48, general(2)),
    PREC_DIST,
    byEvent("mem_trans_retired.*", 0xcd, general(3)),
    CORRUPTING,
  ],
  smtErratum: true,
  extraRegisters: [...offcore(0x01b7, 0x01bb, 0x3f_807f_8fffn), loadLatency(0x01cd)],
  counts: SANDY_BRIDGE_COUNTS,
  pebs: SANDY_BRIDGE_PEBS,
  recoveryBubbles: "event=0xd,umask=0x3,cmask=1",
  sysfs: {
    format: MEMORY_FORMATS,
    events: { ...MEM_LOADS, "mem-stores": "event=0xcd,umask=0x2" },
  },
};

/** Sandy Bridge server, whose offcore responses can also name another socket. */
export const JAKETOWN: IntelGeneration = { ...SANDY_BRIDGE, extraRegisters: SERVER_REGISTERS };

const IVY_BRIDGE_PEBS: Pebs = {
  ...SANDY_BRIDGE_PEBS,
  levels: 3,
  cycles: [EVERY_CYCLE + 0x01c2, EVERY_CYCLE + 0x01c0],
  pdirNeedsQuiet: false,
  constraints: [preciseCycles(0x01c0, general(1)), ...SANDY_BRIDGE_PEBS.constraints],
};

/** Ivy Bridge client. */
export const IVY_BRIDGE: IntelGeneration = {
  ...SANDY_BRIDGE,
  counts: IVY_BRIDGE_COUNTS,
  name: "ivybridge",
  generic: { ...ARCHITECTURAL_EVENTS, "stalled-cycles-frontend": 0x0180_010e },
  cache: { ...SANDY_BRIDGE.cache, dTLB: [0x81d0, 0x8108, 0x82d0, 0x0149] },
  constraints: [
    ...FIXED_THREE,
    L1D_PENDING,
    lowFour("idq.empty", 0x0279),
    lowFour("idq_uops_not_delivered.core", 0x019c),
    lowFour("cycle_activity.cycles_ldm_pending", 0x02a3),
    lowFour("cycle_activity.cycles_no_execute", 0x04a3),
    lowFour("cycle_activity.stalls_l2_pending", 0x05a3),
    lowFour("cycle_activity.stalls_ldm_pending", 0x06a3),
    CYCLES_L1D_PENDING,
    STALLS_L1D_PENDING,
    PREC_DIST,
    CORRUPTING,
  ],
  pebs: IVY_BRIDGE_PEBS,
};

/** Ivy Bridge server. */
export const IVYTOWN: IntelGeneration = { ...IVY_BRIDGE, extraRegisters: SERVER_REGISTERS };

const BROADWELL_PEBS: Pebs = {
  ...IVY_BRIDGE_PEBS,
  format: 2,
  constraints: [
    PRECISE_PDIR,
    preciseLoads(LOW_FOUR),
    preciseCycles(0x01c2, LOW_FOUR),
    preciseCycles(0x01c0, general(1)),
    PRECISE_REST,
  ],
};
const HASWELL_EVENTS = { ...MEM_LOADS, "mem-stores": "event=0xd0,umask=0x82" };

/** Haswell, client and server, with TSX off as its microcode leaves it. */
export const HASWELL: IntelGeneration = {
  ...IVY_BRIDGE,
  counts: HASWELL_COUNTS,
  name: "haswell",
  generic: ARCHITECTURAL_EVENTS,
  cache: {
    ...SANDY_BRIDGE.cache,
    "L1-dcache": [0x81d0, 0x0151, 0x82d0],
    LLC: offcoreCells(4),
    iTLB: readOnly(0x6085, 0x0185),
    node: offcoreCells(4),
  },
  cacheValues: {
    LLC: [0x1_0001, 0x3f_b840_0001, 0x1_0002, 0x3f_b840_0002],
    node: [0x1f_8040_0001, 0x1f_b800_0001, 0x1f_8040_0002, 0x1f_b800_0002],
  },
  constraints: [
    ...FIXED_THREE,
    L1D_PENDING,
    PREC_DIST,
    byEvent("mem_trans_retired.*", 0xcd, general(3)),
    CYCLES_L1D_PENDING,
    STALLS_L1D_PENDING,
    lowFour("cycle_activity.cycles_no_execute", 0x04a3),
    CORRUPTING,
  ],
  extraRegisters: SERVER_REGISTERS,
  periodFloors: [{ ...code(0x01c0), least: 128 }, { least: 32 }],
  pebs: {
    ...BROADWELL_PEBS,
    constraints: [
      // Of event 0xD0, Linux marks only the listed unit masks as corrupting when they are precise.
      ...[0x11, 0x21, 0x41, 0x81, 0x12, 0x42, 0x82].map((umask) => ({
        ...CORRUPTING,
        event: 0xd0,
        umask,
        flags: 0,
      })),
      { ...CORRUPTING, event: [0xd1, 0xd3], flags: 0 },
      ...BROADWELL_PEBS.constraints,
    ],
  },
  tsxEvents: {
    ...tsxEvents("tx", "0xc9", { capacity: "0x2" }),
    ...tsxEvents("el", "0xc8", { capacity: "0x2" }),
  },
  sysfs: { ...SANDY_BRIDGE.sysfs, events: HASWELL_EVENTS },
};

/** The row that the `cycleActivity` option replaces. */
export const CYCLE_ACTIVITY_L1D: Constraint = {
  name: "cycle_activity.*_l1d_*",
  event: 0xa3,
  umaskBits: 0x08,
  counters: general(2),
};
const MEMORY_LOW_FOUR: readonly Constraint[] = [
  { name: "a retired load or store event (0xD0 to 0xD2)", event: [0xd0, 0xd2], counters: LOW_FOUR },
  byEvent("mem_trans_retired.*", 0xcd, LOW_FOUR),
];

/** Broadwell, client and server. */
export const BROADWELL: IntelGeneration = {
  ...HASWELL,
  counts: BROADWELL_COUNTS,
  name: "broadwell",
  tsx: true,
  smtErratum: false,
  cacheValues: {
    LLC: [0x1_0001, 0x1f_bc00_0001, 0x1_0002, 0x1f_bc00_0002],
    node: [0x1f_8400_0001, 0x1f_b800_0001, 0x1f_8400_0002, 0x1f_b800_0002],
  },
  constraints: [...FIXED_THREE, L1D_PENDING, CYCLE_ACTIVITY_L1D, ...MEMORY_LOW_FOUR],
  periodFloors: [{ ...code(0x01c0), least: 128, multiple: 64 }],
  pebs: BROADWELL_PEBS,
};

/** Skylake server and Cascade Lake. */
export const SKYLAKE: IntelGeneration = {
  ...BROADWELL,
  counts: SKYLAKE_COUNTS,
  name: "skylake",
  version: 4,
  tsxForceAbort: true,
  cache: {
    ...HASWELL.cache,
    "L1-icache": [0, 0x0283, -1, -1],
    dTLB: [0x81d0, 0x0e08, 0x82d0, 0x0e49],
    iTLB: readOnly(0x2085, 0x0e85),
  },
  cacheValues: {
    LLC: [0x3f_c001_0001, 0x3f_fc02_0001, 0x3f_c001_0002, 0x3f_fc02_0002],
    node: [0x1f_c400_0001, 0x1f_f800_0001, 0x1f_c400_0002, 0x1f_f800_0002],
  },
  constraints: [...FIXED_THREE, PREC_DIST, ...MEMORY_LOW_FOUR, byEvent("frontend_retired.*", 0xc6, LOW_FOUR)],
  extraRegisters: [...SERVER_REGISTERS, frontEnd(0x01c6, 0x7f_ff17n)],
  periodFloors: undefined,
  pebs: {
    ...BROADWELL_PEBS,
    format: 3,
    cycles: [EVERY_CYCLE + 0x00c0, EVERY_CYCLE + 0x01c0],
    constraints: [
      PRECISE_PDIR,
      preciseCycles(0x01c0, general(1)),
      preciseCycles(0x00c0, LOW_FOUR),
      preciseLoads(LOW_FOUR),
      PRECISE_REST,
    ],
  },
  recoveryBubbles: "event=0xd,umask=0x1,cmask=1",
  sysfs: { format: { ...SANDY_BRIDGE.sysfs?.format, ...FRONT_END_FORMAT }, events: HASWELL_EVENTS },
};

/** Skylake to Comet Lake. Those that were sold with TSX have it turned off by their microcode. */
export const SKYLAKE_CLIENT: IntelGeneration = { ...SKYLAKE, tsx: false };
