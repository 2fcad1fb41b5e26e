import { code, type ExtraRegister, firstGeneral, fixed, fixedRow, general, type Match } from "@pmukit/x86";
import type { WithPebs } from "../generation.ts";
import { CRESTMONT_COUNTS, LION_COVE_COUNTS, SKYMONT_COUNTS } from "./counts.ts";
import {
  ALDER_LAKE_ATOM,
  GRANITE_RAPIDS,
  instructionsPpp,
  PREC_DIST,
  PRECISE_FIXED,
  REF_CYCLES,
  topdownRows,
} from "./ice-lake-onward.ts";
import {
  ALL_EIGHT,
  byEvent,
  byRange,
  byUmask,
  FIXED_THREE,
  frontEnd,
  LOW_FOUR,
  loadLatency,
  MEMORY_FORMATS,
  offcore,
  precise,
} from "./rows.ts";

/** Redwood Cove as Meteor Lake's P-core. */
export const METEOR_LAKE_CORE: WithPebs = {
  ...GRANITE_RAPIDS,
  name: "meteorlake_hybrid",
  core: "golden-cove-client",
  tsx: false,
  pebs: {
    ...GRANITE_RAPIDS.pebs,
    weighted: {
      name: "precise instructions with a weight",
      ...code(0x00c0),
      plain: true,
      counters: ALL_EIGHT & ~general(0),
    },
  },
};

const snoop = (address: number, value: number): ExtraRegister => ({
  name: "snoop response",
  address,
  code: value,
  valid: 0xffff_ffff_ffff_ffffn,
});
export const SNOOP_REGISTERS = [snoop(0x1328, 0x0127), snoop(0x1329, 0x0227)];
const CRESTMONT_OFFCORE = 0xf_f3ff_ffff_ffffn;
const CRESTMONT_FORMATS = { ...MEMORY_FORMATS, snoop_rsp: "config1:0-63" };

/** Crestmont as Meteor Lake's E-core. */
export const METEOR_LAKE_ATOM: WithPebs = {
  ...ALDER_LAKE_ATOM,
  counts: CRESTMONT_COUNTS,
  name: "meteorlake_hybrid",
  core: "crestmont",
  general: 8,
  extraRegisters: [
    // Bit 63 asks for latency instead of a count, which only the first register can give.
    ...offcore(0x01b7, 0x02b7, CRESTMONT_OFFCORE | (1n << 63n), CRESTMONT_OFFCORE),
    loadLatency(0x05d0),
    ...SNOOP_REGISTERS,
  ],
  pebs: {
    ...ALDER_LAKE_ATOM.pebs,
    pdir: { counters: fixed(0) | general(0, 1) },
    pdist: [
      instructionsPpp(fixed(0) | general(0, 1)),
      { name: "this event at :ppp", counters: general(0, 1), narrows: true },
    ],
    constraints: [
      ...ALDER_LAKE_ATOM.pebs.constraints,
      precise("store latency", code(0x06d0), firstGeneral(6)),
    ],
  },
  sysfs: { ...ALDER_LAKE_ATOM.sysfs, format: CRESTMONT_FORMATS },
};

/** Crestmont as in Sierra Forest. */
export const SIERRA_FOREST: WithPebs = {
  ...METEOR_LAKE_ATOM,
  name: "crestmont",
  sysfs: {
    format: CRESTMONT_FORMATS,
    events: { ...METEOR_LAKE_ATOM.sysfs?.events, "topdown-retiring": "event=0x72,umask=0x0" },
  },
};

/** Version 6 of the architecture adds a second byte of unit mask, and a flag that compares for equality. */
const VERSION_6_BITS = 0xff10_0000_0000n;
const VERSION_6_FORMATS = { umask: "config:8-15,40-47", eq: "config:36" };

/** Linux does not look at those new bits when it picks a counter. */
export const anyHighBits = <Row extends Match>(rows: readonly Row[]): Omit<Row, "high">[] =>
  rows.map(({ high: _, ...row }) => row);

const ALL_TEN = firstGeneral(10);
const LION_COVE_LOADS = ALL_TEN & ~general(0, 1);

/** Lion Cove as Lunar Lake's P-core. */
export const LUNAR_LAKE_CORE: WithPebs = {
  ...METEOR_LAKE_CORE,
  name: "lunarlake_hybrid",
  core: "lion-cove",
  general: 10,
  version: 6,
  moreBits: VERSION_6_BITS,
  constraints: anyHighBits([
    ...FIXED_THREE,
    REF_CYCLES,
    PREC_DIST,
    ...topdownRows(8),
    byEvent("offcore_requests_outstanding.*", 0x20, LOW_FOUR),
    byUmask("ocr.*", 0x012a, LOW_FOUR),
    byUmask("ocr.*", 0x012b, LOW_FOUR),
    byUmask("l1d_pend_miss.pending", 0x0148, general(2)),
    byUmask("inst_decoded.decoders", 0x0175, general(2)),
    byUmask("cycle_activity.cycles_l1d_miss", 0x08a3, general(2)),
    byUmask("cycle_activity.stalls_l1d_miss", 0x0ca3, general(2)),
    byUmask("topdown.bad_spec_slots", 0x04a4, general(0)),
    byUmask("topdown.br_mispredict_slots", 0x08a4, general(0)),
    byUmask("topdown.memory_bound_slots", 0x10a4, general(3)),
    byUmask("uops_executed.thread", 0x01b1, general(3)),
    byUmask("mem_trans_retired.load_latency_*", 0x01cd, LION_COVE_LOADS),
    byUmask("mem_trans_retired.store_sample", 0x02cd, general(0, 1)),
    byUmask("mem_inst_retired.any", 0x87d0, ALL_TEN),
    byRange(0xd0, 0xdf, LOW_FOUR),
    byUmask("event 0xE0 with no unit mask", 0x00e0, LOW_FOUR),
  ]),
  extraRegisters: [
    ...offcore(0x012a, 0x012b, 0xfff_ffff_ffffn),
    loadLatency(0x01cd),
    frontEnd(0x02c6, 0x9n),
    frontEnd(0x03c6, 0x7f_ff1fn),
    frontEnd(0x40ad, 0xfn),
    frontEnd(0x04c2, 0x8n),
  ],
  counts: LION_COVE_COUNTS,
  pebs: {
    ...METEOR_LAKE_CORE.pebs,
    pdist: anyHighBits(METEOR_LAKE_CORE.pebs.pdist ?? []),
    constraints: [
      ...PRECISE_FIXED,
      precise("ocr.*", code(0x012a), general(0)),
      precise("ocr.*", code(0x012b), general(0)),
    ],
  },
  sysfs: {
    ...METEOR_LAKE_CORE.sysfs,
    format: { ...METEOR_LAKE_CORE.sysfs?.format, ...VERSION_6_FORMATS },
  },
};

/** Skymont as Lunar Lake's E-core. Three more fixed counters count top-down slots. */
export const LUNAR_LAKE_ATOM: WithPebs = {
  ...METEOR_LAKE_ATOM,
  name: "lunarlake_hybrid",
  core: "skymont",
  fixed: [0, 1, 2, 4, 5, 6],
  version: 6,
  moreBits: VERSION_6_BITS,
  constraints: anyHighBits([
    ...METEOR_LAKE_ATOM.constraints,
    fixedRow("topdown-bad-spec", 0x0073, 4),
    fixedRow("topdown-fe-bound", 0x019c, 5),
    fixedRow("topdown-retiring", 0x02c2, 6),
  ]),
  counts: SKYMONT_COUNTS,
  pebs: { ...METEOR_LAKE_ATOM.pebs, pdist: anyHighBits(METEOR_LAKE_ATOM.pebs.pdist ?? []) },
  sysfs: {
    format: { ...CRESTMONT_FORMATS, ...VERSION_6_FORMATS },
    events: {
      ...METEOR_LAKE_ATOM.sysfs?.events,
      "topdown-fe-bound": "event=0x9c,umask=0x01",
      "topdown-be-bound": "event=0xa4,umask=0x02",
      "topdown-retiring": "event=0xc2,umask=0x02",
    },
  },
};
