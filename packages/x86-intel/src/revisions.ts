// What the behaviours that a kernel's profile names do to the generations' tables.
import { KERNELS, type KernelProfile, type Note } from "@pmukit/perf-core";
import { type CacheTable, fixedRow, general, type Match } from "@pmukit/x86";
import type { IntelGeneration } from "./generation.ts";
import { architectural } from "./generations/architectural.ts";
import { REF_CYCLES } from "./generations/ice-lake-onward.ts";
import { anyHighBits } from "./generations/meteor-lake-onward.ts";
import { ALL_EIGHT, byUmask, LOW_FOUR, loadLatency, offcore } from "./generations/rows.ts";

type Change = Partial<IntelGeneration> | undefined;
type Revision = (generation: IntelGeneration) => Change;

/** A revision that differs from core to core. */
const byCore =
  (revisions: Readonly<Record<string, Revision>>): Revision =>
  (generation) =>
    revisions[generation.core ?? ""]?.(generation);

const moreGoldenCoveRows: Revision = ({ constraints }) => ({
  constraints: [
    ...constraints,
    byUmask("cycle_activity.stalls_l2_miss", 0x05a3, LOW_FOUR),
    byUmask("cycle_activity.stalls_l3_miss", 0x06a3, LOW_FOUR),
    byUmask("cycle_activity.stalls_l1d_miss", 0x0ca3, LOW_FOUR),
    byUmask("mem_trans_retired.load_latency_*", 0x01cd, ALL_EIGHT & ~general(0)),
  ],
});

const fewerLionCoveRows: Revision = ({ constraints }) => ({
  constraints: constraints.filter(({ event }) => event !== 0x2a && event !== 0x2b && event !== 0xe0),
});

/** The last-level cache's values, from the bits that mean a miss. */
const lastLevel = (miss: number): CacheTable => ({ LLC: [0x1_0001, miss + 1, 0x1_0002, miss + 2] });

/** A client's Golden Cove or Lion Cove has no events for other nodes. */
const client =
  (miss: number): Revision =>
  ({ cache }) => ({ cache: { ...cache, node: [] }, cacheValues: lastLevel(miss) });

const SERVER_VALUES = {
  LLC: [0x1_0001, 0x3f_bfc0_0001, 0x3f_3ffc_0002, 0x3f_3fc0_0002],
  node: [0x1_0400_0001, 0x7_3000_0001, 0x1_0400_0002, 0x7_3000_0002],
};

const REVISIONS: Readonly<Record<string, Revision>> = {
  // ref-cycles is the pseudo encoding on every core, so it can go nowhere but fixed counter 2.
  "intel/fixed-ref-cycles": ({ generic, constraints }) => ({
    generic: { ...generic, "ref-cycles": 0x0300 },
    constraints: constraints.filter((row) => row !== REF_CYCLES),
  }),

  "intel/arrow-lake-as-lunar-lake": ({ name }) =>
    name === "arrowlake_hybrid" ? { name: "lunarlake_hybrid" } : undefined,

  // From Ice Lake on, event 0 with unit mask n + 1 stands for fixed counter n, whichever that is.
  "intel/pseudo-encodings": ({ version, fixed, constraints }) => {
    if (version < 5) return undefined;
    const rows = fixed.map((n) => fixedRow(`the pseudo encoding of fixed counter ${n}`, (n + 1) << 8, n));
    return { constraints: [...constraints, ...(version >= 6 ? anyHighBits(rows) : rows)] };
  },

  "intel/revised-constraints": byCore({
    "golden-cove-server": moreGoldenCoveRows,
    "golden-cove-client": moreGoldenCoveRows,
    "lion-cove": fewerLionCoveRows,
    "lion-cove-arrow-lake": fewerLionCoveRows,
  }),

  // Precise events on fixed counters follow the ordinary table, and only Gracemont's stores are held to six counters.
  "intel/revised-pebs-constraints": ({ pebs, core }) => {
    if (!pebs || pebs.format < 4) return undefined;
    const isStore = (row: Match): boolean => row.event === 0xd0 && row.umask === 0x06;
    const constraints = pebs.constraints.filter(
      (row) =>
        row.event !== 0 &&
        !(row.event === 0xc0 && row.umask === 0x01) &&
        (core === "gracemont" || !isStore(row)),
    );
    return { pebs: { ...pebs, constraints } };
  },

  // Each core has the offcore values of its own event list, where it used to borrow an older core's.
  "intel/revised-offcore": byCore({
    "sunny-cove-server": () => ({ cacheValues: SERVER_VALUES }),
    "golden-cove-server": () => ({ cacheValues: SERVER_VALUES }),
    "golden-cove-client": client(0x3f_bfc0_0000),
    "lion-cove": client(0x9e7_fa00_0000),
    "lion-cove-arrow-lake": client(0xfe7_f800_0000),
    gracemont: () => ({
      cacheValues: lastLevel(0x3f_8440_0000),
      extraRegisters: [
        ...offcore(0x01b7, 0x02b7, 0x8003_f03f_ffff_ffffn, 0x3_f03f_ffff_ffffn),
        loadLatency(0x05d0),
      ],
    }),
    crestmont: () => ({ cacheValues: lastLevel(0x3f_bfc0_0000) }),
    skymont: () => ({ cacheValues: lastLevel(0x13f_bfc0_0000) }),
  }),
};

export const isUnknown = ({ name }: IntelGeneration, { unknownCpus }: KernelProfile): boolean =>
  unknownCpus.includes(name);

export function unknownCpu(generation: IntelGeneration, { version }: KernelProfile): Note {
  const later = KERNELS.find((kernel) => !isUnknown(generation, kernel));
  const isOwn = KERNELS.some((kernel) => kernel.version === version && isUnknown(generation, kernel));
  const text = `${isOwn ? `Linux ${version}` : "This machine's Linux"} does not know this CPU. It has no cache events, top-down metrics or shared registers for it, and may put an event on a counter that cannot count it.`;
  return { rule: "unknown-cpu", text: later ? `${text} Linux ${later.version} knows it.` : text };
}

/** The generation with the tables that this release of Linux has for it. */
export function revise(generation: IntelGeneration, kernel: KernelProfile): IntelGeneration {
  if (isUnknown(generation, kernel)) return architectural(generation);
  let revised = generation;
  for (const behaviour of kernel.drivers) revised = { ...revised, ...REVISIONS[behaviour]?.(revised) };
  return revised;
}
