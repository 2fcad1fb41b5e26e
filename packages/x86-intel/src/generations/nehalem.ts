import { code, general } from "@pmukit/x86";
import type { IntelGeneration } from "../generation.ts";
import { NEHALEM_COUNTS } from "./counts.ts";
import {
  ARCHITECTURAL_EVENTS,
  byEvent,
  EVERY_CYCLE,
  FIXED_THREE,
  LOW_FOUR,
  loadLatency,
  MEMORY_FORMATS,
  precise,
  preciseCycles,
  readOnly,
} from "./rows.ts";

const FIRST_TWO_ONLY = {
  l1d_cache_ld: 0x40,
  l1d_cache_st: 0x41,
  l1d_cache_lock: 0x42,
  l1d_all_ref: 0x43,
  l1d_pend_miss: 0x48,
  l1d_prefetch: 0x4e,
  l1d: 0x51,
  cache_lock_cycles: 0x63,
};
const PRECISE_EVENTS = {
  mem_uncore_retired: 0x0f,
  inst_retired: 0xc0,
  br_inst_retired: 0xc4,
  ssex_uops_retired: 0xc7,
  mem_load_retired: 0xcb,
  fp_assist: 0xf7,
};
const OFFCORE = Array<number>(6).fill(0x01b7);

/** Nehalem. Its two threads share the offcore register and the LBR filter. */
export const NEHALEM: IntelGeneration = {
  name: "nehalem",
  version: 3,
  general: 4,
  fixed: [0, 1, 2],
  generic: {
    ...ARCHITECTURAL_EVENTS,
    // Erratum AAJ80 rules out the architectural event, so Linux counts executed mispredictions.
    "branch-misses": 0x7f89,
    "stalled-cycles-frontend": 0x0180_010e,
    "stalled-cycles-backend": 0x0180_3fb1,
  },
  cache: {
    "L1-dcache": [0x010b, 0x0151, 0x020b, 0x0251, 0x014e, 0x024e],
    "L1-icache": [0x0380, 0x0280, -1, -1],
    LLC: OFFCORE,
    dTLB: [0x0f40, 0x0108, 0x0f41, 0x010c],
    iTLB: readOnly(0x01c0, 0x20c8),
    branch: readOnly(0x00c4, 0x03e8),
    node: OFFCORE,
  },
  cacheValues: {
    LLC: [0xf701, 0xf001, 0xf70a, 0xf00a, 0xf730, 0xf030],
    node: [0x7001, 0x2001, 0x700a, 0x200a, 0x7030, 0x2030],
  },
  constraints: [
    ...FIXED_THREE,
    ...Object.entries(FIRST_TWO_ONLY).map(([name, event]) => byEvent(`${name}.*`, event, general(0, 1))),
  ],
  extraRegisters: [
    { name: "offcore response", address: 0x1a6, code: 0x01b7, valid: 0xffffn },
    loadLatency(0x100b),
  ],
  threadsShareRegisters: true,
  periodFloors: [{ least: 32 }],
  maxPeriod: 2 ** 31 - 1,
  counts: NEHALEM_COUNTS,
  pebs: {
    format: 1,
    levels: 2,
    cycles: [EVERY_CYCLE + 0x00c0],
    constraints: [
      { ...precise("load latency", code(0x100b), LOW_FOUR), mode: "load-latency" },
      ...Object.entries(PRECISE_EVENTS).map(([name, event]) => precise(`${name}.*`, { event }, LOW_FOUR)),
      precise("mem_store_retired.dtlb_miss", code(0x010c), LOW_FOUR),
      precise("br_misp_retired.near_call", code(0x02c5), LOW_FOUR),
      precise("itlb_miss_retired", code(0x20c8), LOW_FOUR),
      byEvent("precise uops_retired.*", 0xc2, LOW_FOUR),
      preciseCycles(0x00c0, LOW_FOUR),
    ],
  },
  sysfs: {
    format: MEMORY_FORMATS,
    events: { "mem-loads": "event=0x0b,umask=0x10,ldlat=3" },
  },
};
