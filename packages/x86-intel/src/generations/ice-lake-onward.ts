import { type Constraint, code, fixed, fixedRow, general, metric } from "@pmukit/x86";
import type { PdistConstraint, WithPebs } from "../generation.ts";
import { METRIC_NAMES, metricCode, SLOTS } from "../topdown.ts";
import { COVE_COUNTS, GOLDEN_COVE_COUNTS, GRACEMONT_COUNTS, REDWOOD_COVE_COUNTS } from "./counts.ts";
import {
  ALL_EIGHT,
  ARCHITECTURAL_EVENTS,
  byEvent,
  byRange,
  byUmask,
  FIXED_THREE,
  FRONT_END_FORMAT,
  frontEnd,
  LOW_FOUR,
  loadLatency,
  MEM_LOADS,
  MEMORY_FORMATS,
  offcore,
  precise,
  readOnly,
  tsxEvents,
} from "./rows.ts";
import { SKYLAKE } from "./sandy-bridge-to-skylake.ts";

export const topdownRows = (metrics: number): Constraint[] => [
  fixedRow("slots", SLOTS, 3),
  ...METRIC_NAMES.slice(0, metrics).map((name, n) => byUmask(name, metricCode(n), metric(n))),
];
export const PREC_DIST = fixedRow("inst_retired.prec_dist", 0x0100, 0);
export const PRECISE_FIXED = [
  precise("inst_retired.prec_dist", code(0x0100), fixed(0)),
  precise("slots", code(SLOTS), fixed(3)),
];
const PRECISE_MEMORY = precise("sampling of loads and stores", { event: [0xd0, 0xd4] }, LOW_FOUR);
export const instructionsPpp = (counters: number): PdistConstraint => ({
  name: "instructions:ppp",
  ...code(0x00c0),
  plain: true,
  high: 0,
  counters,
});
const CORE_INSTRUCTIONS_PPP: PdistConstraint = { ...instructionsPpp(fixed(0)), early: true };
const CAPACITY = { "capacity-read": "0x80", "capacity-write": "0x2" };

/** Ice Lake server. */
export const ICE_LAKE: WithPebs = {
  name: "icelake",
  core: "sunny-cove-server",
  version: 5,
  general: 8,
  fixed: [0, 1, 2, 3],
  metrics: 4,
  tsx: true,
  generic: ARCHITECTURAL_EVENTS,
  cache: { ...SKYLAKE.cache, iTLB: readOnly(-1, 0x0e85) },
  cacheValues: SKYLAKE.cacheValues,
  constraints: [
    ...FIXED_THREE,
    fixedRow("inst_retired.prec_dist", 0x01c0, 0),
    PREC_DIST,
    ...topdownRows(4),
    byUmask("cycle_activity.stalls_total", 0x04a3, ALL_EIGHT),
    byUmask("cycle_activity.cycles_mem_any", 0x10a3, ALL_EIGHT),
    byUmask("cycle_activity.stalls_mem_any", 0x14a3, ALL_EIGHT),
    byEvent("cycle_activity.*", 0xa3, LOW_FOUR),
    byEvent("sw_prefetch_access.*", 0x32, LOW_FOUR),
    byEvent("core_snoop_response.*", 0xef, LOW_FOUR),
    byRange(0x03, 0x0a, LOW_FOUR),
    byRange(0x1f, 0x28, LOW_FOUR),
    byRange(0x48, 0x56, LOW_FOUR),
    byRange(0x60, 0x8b, LOW_FOUR),
    byRange(0xa8, 0xb0, LOW_FOUR),
    byRange(0xb7, 0xbd, LOW_FOUR),
    byRange(0xd0, 0xe6, LOW_FOUR),
    byRange(0xf0, 0xf4, LOW_FOUR),
  ],
  extraRegisters: [
    ...offcore(0x01b7, 0x01bb, 0x3f_ffff_bfffn),
    loadLatency(0x01cd),
    frontEnd(0x01c6, 0x7f_ff17n),
  ],
  counts: COVE_COUNTS,
  pebs: {
    format: 4,
    levels: 3,
    pdir: { counters: fixed(0) },
    pdist: [CORE_INSTRUCTIONS_PPP],
    constraints: [
      ...PRECISE_FIXED,
      precise("inst_retired.prec_dist", code(0x01c0), fixed(0)),
      PRECISE_MEMORY,
    ],
  },
  tsxEvents: { ...tsxEvents("tx", "0xc9", CAPACITY), ...tsxEvents("el", "0xc8", CAPACITY) },
  sysfs: {
    format: { ...MEMORY_FORMATS, ...FRONT_END_FORMAT },
    events: { ...MEM_LOADS, "mem-stores": "event=0xd0,umask=0x82" },
  },
};

/** Ice Lake client, Tiger Lake and Rocket Lake, none of which has TSX. */
export const ICE_LAKE_CLIENT: WithPebs = { ...ICE_LAKE, core: "sunny-cove-client", tsx: false };

/** From here on, Linux's ref-cycles is an encoding that general counters can count as well. */
export const REF_CYCLES = fixedRow("ref-cycles", 0x013c, 2);
const LATER_EVENTS = { ...ARCHITECTURAL_EVENTS, "ref-cycles": 0x013c };
const PPP_FLOOR = [{ precise: 3, least: 128 }];
const COVE_REGISTERS = [
  ...offcore(0x012a, 0x012b, 0x3f_ffff_ffffn),
  loadLatency(0x01cd),
  frontEnd(0x40ad, 0x7n),
  frontEnd(0x04c2, 0x8n),
];

/** Golden Cove as in Sapphire Rapids and Emerald Rapids. */
export const SAPPHIRE_RAPIDS: WithPebs = {
  ...ICE_LAKE,
  name: "sapphire_rapids",
  core: "golden-cove-server",
  metrics: 8,
  generic: LATER_EVENTS,
  cache: {
    "L1-dcache": [0x81d0, 0xe124, 0x82d0],
    "L1-icache": [0, 0xe424, -1, -1],
    LLC: [0x012a, 0x012a, 0x012a, 0x012a],
    dTLB: [0x81d0, 0x0e12, 0x82d0, 0x0e13],
    iTLB: readOnly(-1, 0x0e11),
    branch: readOnly(0x04c4, 0x04c5),
    node: [0x012a, 0x012a],
  },
  cacheValues: {
    LLC: [0x1_0001, 0x3f_bfc0_0001, 0x3f_3ffc_0002, 0x3f_3fc0_0002],
    node: [0x1_0c00_0001, 0x3f_b300_0001],
  },
  constraints: [
    ...FIXED_THREE,
    REF_CYCLES,
    PREC_DIST,
    ...topdownRows(8),
    byEvent("longest_lat_cache.*", 0x2e, ALL_EIGHT),
    byEvent("cpu_clk_unhalted.*", 0x3c, ALL_EIGHT),
    byRange(0x01, 0x8f, LOW_FOUR),
    byUmask("cycle_activity.cycles_l2_miss", 0x01a3, LOW_FOUR),
    byUmask("cycle_activity.cycles_l3_miss", 0x02a3, LOW_FOUR),
    byUmask("cycle_activity.cycles_l1d_miss", 0x08a3, LOW_FOUR),
    byUmask("topdown.bad_spec_slots", 0x04a4, general(0)),
    byUmask("topdown.br_mispredict_slots", 0x08a4, general(0)),
    byUmask("mem_trans_retired.store_sample", 0x02cd, general(0)),
    byEvent("amx_ops_retired.*", 0xce, general(0)),
    byRange(0xd0, 0xdf, LOW_FOUR),
  ],
  extraRegisters: [...COVE_REGISTERS, frontEnd(0x01c6, 0x7f_ff1fn)],
  periodFloors: PPP_FLOOR,
  counts: GOLDEN_COVE_COUNTS,
  pebs: {
    format: 4,
    levels: 3,
    pdir: { counters: fixed(0) | general(0) },
    pdist: [CORE_INSTRUCTIONS_PPP, { name: "this event at :ppp", counters: general(0), narrows: true }],
    constraints: [
      ...PRECISE_FIXED,
      precise("inst_retired.*", { event: 0xc0 }, ALL_EIGHT & ~general(0)),
      precise("load latency", code(0x01cd), ALL_EIGHT & ~general(0)),
      PRECISE_MEMORY,
    ],
  },
  loadsNeedAux: true,
  tsxEvents: tsxEvents("tx", "0xc9", CAPACITY),
  sysfs: { ...ICE_LAKE.sysfs, events: { ...MEM_LOADS, "mem-stores": "event=0xcd,umask=0x2" } },
};

/** Redwood Cove as in Granite Rapids. */
export const GRANITE_RAPIDS: WithPebs = {
  ...SAPPHIRE_RAPIDS,
  name: "granite_rapids",
  extraRegisters: [...COVE_REGISTERS, frontEnd(0x02c6, 0x9n), frontEnd(0x03c6, 0x7f_ff1fn)],
  counts: REDWOOD_COVE_COUNTS,
  loadsNeedAux: false,
};

/** Golden Cove as Alder Lake's P-core. */
export const ALDER_LAKE_CORE: WithPebs = {
  ...SAPPHIRE_RAPIDS,
  name: "alderlake_hybrid",
  core: "golden-cove-client",
  tsx: false,
};

/** Gracemont as Alder Lake's E-core. */
export const ALDER_LAKE_ATOM: WithPebs = {
  name: "alderlake_hybrid",
  core: "gracemont",
  version: 5,
  general: 6,
  fixed: [0, 1, 2],
  generic: LATER_EVENTS,
  cache: {
    "L1-dcache": [0x81d0, 0, 0x82d0],
    "L1-icache": [0x0380, 0x0280, -1, -1],
    LLC: [0x01b7, 0x01b7, 0x01b7, 0x01b7],
    dTLB: [0x81d0, 0x0e08, 0x82d0, 0x0e49],
    iTLB: readOnly(-1, 0x0481),
    branch: readOnly(0x00c4, 0x00c5),
  },
  cacheValues: { LLC: [0x1_0001, 0x3f_0400_0001, 0x1_0002, 0x3f_0400_0002] },
  constraints: [...FIXED_THREE, REF_CYCLES],
  extraRegisters: [...offcore(0x01b7, 0x02b7, 0x3f_ffff_ffffn), loadLatency(0x05d0)],
  periodFloors: PPP_FLOOR,
  counts: GRACEMONT_COUNTS,
  pebs: {
    format: 4,
    levels: 3,
    pdir: { counters: fixed(0) | general(0) },
    pdist: [instructionsPpp(fixed(0) | general(0)), { name: "an event at :ppp", counters: general(0) }],
    constraints: [precise("load latency", code(0x05d0), general(0, 1))],
  },
  sysfs: {
    format: MEMORY_FORMATS,
    events: {
      "mem-loads": "event=0xd0,umask=0x5,ldlat=3",
      "mem-stores": "event=0xd0,umask=0x6",
      "topdown-fe-bound": "event=0x71,umask=0x0",
      "topdown-bad-spec": "event=0x73,umask=0x0",
      "topdown-be-bound": "event=0x74,umask=0x0",
      "topdown-retiring": "event=0xc2,umask=0x0",
    },
  },
};

/** Gracemont on its own, as in Alder Lake-N. */
export const ALDER_LAKE_N: WithPebs = {
  ...ALDER_LAKE_ATOM,
  name: "gracemont",
  sysfs: {
    format: MEMORY_FORMATS,
    events: { ...ALDER_LAKE_ATOM.sysfs?.events, "topdown-bad-spec": "event=0x73,umask=0x6" },
  },
};
