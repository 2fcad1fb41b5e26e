// Only Arrow Lake's desktop parts are in Linux 6.12. The rest have the tables of 7.3.
import { type Constraint, code, type ExtraRegister, general } from "@pmukit/x86";
import type { WithPebs } from "../generation.ts";
import { COYOTE_COVE_COUNTS } from "./counts.ts";
import { PREC_DIST, REF_CYCLES, topdownRows } from "./ice-lake-onward.ts";
import {
  anyHighBits,
  LUNAR_LAKE_ATOM,
  LUNAR_LAKE_CORE,
  METEOR_LAKE_ATOM,
  SNOOP_REGISTERS,
} from "./meteor-lake-onward.ts";
import { ALL_EIGHT, byEvent, byUmask, FIXED_THREE, LOW_FOUR, loadLatency } from "./rows.ts";

/** Lion Cove and Skymont as in Arrow Lake's desktop parts. */
export const ARROW_LAKE_CORE: WithPebs = {
  ...LUNAR_LAKE_CORE,
  name: "arrowlake_hybrid",
  core: "lion-cove-arrow-lake",
};
export const ARROW_LAKE_ATOM: WithPebs = { ...LUNAR_LAKE_ATOM, name: "arrowlake_hybrid" };

/** Arrow Lake-H has those two, and Crestmont as a low-power core. */
export const ARROW_LAKE_H_CORE: WithPebs = { ...ARROW_LAKE_CORE, name: "arrowlake_h_hybrid" };
export const ARROW_LAKE_H_ATOM: WithPebs = { ...ARROW_LAKE_ATOM, name: "arrowlake_h_hybrid" };
export const ARROW_LAKE_H_LOW_POWER: WithPebs = { ...METEOR_LAKE_ATOM, name: "arrowlake_h_hybrid" };

/** Cougar Cove as Panther Lake's P-core. From here on PEBS is architectural. */
export const PANTHER_LAKE_CORE: WithPebs = {
  ...LUNAR_LAKE_CORE,
  name: "pantherlake_hybrid",
  pebs: { ...LUNAR_LAKE_CORE.pebs, architectural: true },
};

/** Darkmont as Panther Lake's E-core. Any of its counters can sample loads and stores. */
export const PANTHER_LAKE_ATOM: WithPebs = {
  ...LUNAR_LAKE_ATOM,
  name: "pantherlake_hybrid",
  core: "darkmont",
  cacheValues: { LLC: [0x1_0001, 0x13f_bfc0_0001, 0x1_0002, 0x13f_bfc0_0002] },
  pebs: { ...LUNAR_LAKE_ATOM.pebs, architectural: true, constraints: [] },
};

/** Darkmont as in Clearwater Forest. */
export const CLEARWATER_FOREST: WithPebs = {
  ...PANTHER_LAKE_ATOM,
  name: "darkmont",
  cacheValues: { LLC: [0x1_0001, 0x33f_bfc0_0001, 0x1_0002, 0x33f_bfc0_0002] },
};

/** The four off-module response registers, which an event chooses among by its unit mask. */
const offModule = (event: number, valid: bigint, ownCounter = false): ExtraRegister[] =>
  [0, 1, 2, 3].map((n) => ({
    name: "off-module response",
    address: 0x3e0 + n,
    code: event + (0x100 << n),
    twin: event + (0x100 << ((n + 1) % 4)),
    valid,
    ...(ownCounter && { counters: general(n) }),
  }));

/** Loads and stores, each followed by its misses, that leave the module. `requests` are the two kinds' bits. */
const offModuleValues = (requests: readonly bigint[]): bigint[] =>
  requests.flatMap((request) => [(1n << 62n) | request, 0xff_03f0_0000_0000n | request]);

function offModuleFormats({ sysfs }: WithPebs): NonNullable<WithPebs["sysfs"]> {
  const { offcore_rsp: _, ...format } = sysfs?.format ?? {};
  return { ...sysfs, format: { ...format, offmodule_rsp: "config1:0-63" } };
}

const hex = (value: number): string => value.toString(16).toUpperCase().padStart(2, "0");
const wholeEvent = (event: number, counters: number): Constraint =>
  byEvent(`event 0x${hex(event)}`, event, counters);
const oneUmask = (value: number, counters: number): Constraint =>
  byUmask(`event 0x${hex(value & 0xff)} with unit mask 0x${hex(value >> 8)}`, value, counters);

/** Coyote Cove as Nova Lake's P-core. */
export const NOVA_LAKE_CORE: WithPebs = {
  ...PANTHER_LAKE_CORE,
  counts: COYOTE_COVE_COUNTS,
  name: "novalake_hybrid",
  core: "coyote-cove",
  general: 8,
  cache: { ...PANTHER_LAKE_CORE.cache, node: [-1, -1] },
  cacheValues: { LLC: offModuleValues([0x1n, 0x2n]) },
  constraints: anyHighBits([
    ...FIXED_THREE,
    REF_CYCLES,
    PREC_DIST,
    ...topdownRows(8),
    byUmask("topdown.bad_spec_slots", 0x04a4, general(0)),
    byUmask("topdown.br_mispredict_slots", 0x08a4, general(0)),
    byUmask("uops_executed.thread", 0x01b1, general(3)),
    byUmask("mem_trans_retired.load_latency_*", 0x01cd, ALL_EIGHT & ~general(0, 1)),
    byUmask("mem_trans_retired.store_sample", 0x02cd, general(0, 1)),
    wholeEvent(0xce, general(0)),
    ...[0x20, 0x79, 0xd0, 0xd1, 0xd4, 0xd6, 0xdf].map((event) => wholeEvent(event, LOW_FOUR)),
    ...[0x0446, 0x0846, 0x0847, 0x0148, 0x0275, 0x0176, 0x01b2, 0x02b2].map((value) =>
      oneUmask(value, LOW_FOUR),
    ),
  ]),
  extraRegisters: [
    ...[0x2a, 0x4f, 0xd6].flatMap((event) => offModule(event, 0x40ff_ffff_0000_ffffn)),
    ...(PANTHER_LAKE_CORE.extraRegisters ?? []).filter(({ twin }) => twin === undefined),
  ],
  pebs: { ...PANTHER_LAKE_CORE.pebs, constraints: [] },
  sysfs: offModuleFormats(PANTHER_LAKE_CORE),
};

const ARCTIC_WOLF_OFF_MODULE = offModule(0xb7, 0xc0ff_ffff_ffff_ffffn, true);

/** Arctic Wolf as Nova Lake's E-core. Each off-module register serves only the counter of its own number. */
export const NOVA_LAKE_ATOM: WithPebs = {
  ...PANTHER_LAKE_ATOM,
  name: "novalake_hybrid",
  core: "arctic-wolf",
  cacheValues: { LLC: offModuleValues([0x9n, 0xan]) },
  constraints: [
    ...PANTHER_LAKE_ATOM.constraints,
    ...ARCTIC_WOLF_OFF_MODULE.map(({ code: value, counters = 0 }) => ({
      name: "omr.*",
      ...code(value),
      counters,
    })),
    ...[0x0175, 0x21d3, 0x22d3].map((value) => oneUmask(value, general(0))),
    oneUmask(0x0275, general(1)),
  ],
  extraRegisters: [...ARCTIC_WOLF_OFF_MODULE, loadLatency(0x05d0), ...SNOOP_REGISTERS],
  sysfs: offModuleFormats(PANTHER_LAKE_ATOM),
};
