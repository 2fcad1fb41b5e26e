import { type CoreSpec, type CounterLayout, general } from "@pmukit/x86";
import { ZEN_COUNTS, ZEN2_COUNTS, ZEN3_COUNTS, ZEN4_COUNTS } from "./counts.ts";

/** One generation of AMD's core PMU, as data. */
export type AmdGeneration = CoreSpec;

/** The four counters that every AMD CPU has had since the K7. A guest may be given no more. */
export const LEGACY: CounterLayout = {
  general: 4,
  select: 0xc001_0000,
  counter: 0xc001_0004,
  stride: 1,
  fixed: 0,
};
export const PERF_CTL: CounterLayout = {
  general: 6,
  select: 0xc001_0200,
  counter: 0xc001_0201,
  stride: 2,
  fixed: 0,
};
const PERFMON_V2: CounterLayout = {
  ...PERF_CTL,
  global: { status: 0xc000_0300, control: 0xc000_0301, clear: 0xc000_0302 },
};

/** Family 17h, models 30h and up. */
export const ZEN2: AmdGeneration = {
  layout: PERF_CTL,
  generic: {
    "cpu-cycles": 0x0076,
    instructions: 0x00c0,
    "cache-references": 0xff60,
    "cache-misses": 0x0964,
    "branch-instructions": 0x00c2,
    "branch-misses": 0x00c3,
    "stalled-cycles-frontend": 0x00a9,
  },
  cache: {
    "L1-dcache": [0x0040, 0xc860, 0, 0, 0xff5a, 0],
    "L1-icache": [0x0080, 0x0081, -1, -1, 0, 0],
    dTLB: [0xff45, 0xf045],
    iTLB: [0x0084, 0xff85, -1, -1, -1, -1],
    branch: [0x00c2, 0x00c3, -1, -1, -1, -1],
    node: [0, 0, -1, -1, -1, -1],
  },
  // It can add more than 15 in a cycle, which takes the adder of a second counter.
  constraints: [
    {
      name: "event 0x003 (retired SSE and AVX operations)",
      event: 0x03,
      high: 0,
      counters: general(0, 2, 4),
      pair: true,
    },
  ],
  counts: ZEN2_COUNTS,
  rawBits: 0xf_0000_0000n,
  sysfs: { format: { event: "config:0-7,32-35" } },
};

/** Hygon's Dhyana, a Zen 1. Linux does not take it for one, and gives it the generic events of the K7. */
export const HYGON: AmdGeneration = {
  ...ZEN2,
  generic: {
    ...ZEN2.generic,
    "cache-references": 0x077d,
    "cache-misses": 0x077e,
    "stalled-cycles-frontend": 0x00d0,
    "stalled-cycles-backend": 0x00d1,
  },
  counts: ZEN_COUNTS,
};

/** Family 17h, models below 30h: Zen and Zen+. */
export const ZEN1: AmdGeneration = {
  ...ZEN2,
  generic: { ...ZEN2.generic, "stalled-cycles-frontend": 0x0287, "stalled-cycles-backend": 0x0187 },
  counts: ZEN_COUNTS,
};

/** Family 19h, up to Zen 4. */
export const ZEN3: AmdGeneration = { ...ZEN2, counts: ZEN3_COUNTS, branchFacility: "brs" };

/** Zen 4 to Zen 6, which add PerfMonV2's global control and status. */
export const ZEN4: AmdGeneration = {
  ...ZEN3,
  layout: PERFMON_V2,
  generic: { ...ZEN3.generic, "ref-cycles": 0x1_0000_0120 },
  counts: ZEN4_COUNTS,
  branchFacility: "lbr",
};
