// What the silicon counts for each encoding, generation by generation.
import { type BranchSet, FAR_BRANCHES, NEAR_BRANCHES } from "@pmukit/silicon";
import type { Counts } from "@pmukit/x86";
import * as memory from "./memory-counts.ts";

const ALL: BranchSet = { kinds: [...NEAR_BRANCHES, ...FAR_BRANCHES] };
const INDIRECT: BranchSet = { kinds: ["indirect-jump", "indirect-call"] };
const UNCONDITIONAL: BranchSet = { kinds: ALL.kinds.filter((kind) => kind !== "conditional") };
/** AMD counts these as taken far branches. */
const omits = "interrupts and faults";
const missed = (set: BranchSet): BranchSet => ({ ...set, mispredicted: true });

/** By twelve-bit event code. None of these events has a unit mask. */
const counts = (rows: Readonly<Record<number, Counts["quantity"]>>): Counts[] =>
  Object.entries(rows).map(([event, quantity]) => ({
    event: Number(event) & 0xff,
    high: Number(event) >> 8,
    umask: 0,
    quantity,
  }));

const COMMON = counts({
  118: "cycles",
  192: "instructions",
  194: { ...ALL, omits },
  195: missed(ALL),
  196: { ...ALL, taken: true, omits },
  197: missed({ ...ALL, taken: true }),
  198: { kinds: FAR_BRANCHES, omits },
  200: { kinds: ["return"] },
  201: missed({ kinds: ["return"] }),
  202: missed(INDIRECT),
  209: { kinds: ["conditional"] },
});
const SINCE_ZEN3 = [...COMMON, ...counts({ 204: INDIRECT, 455: missed({ kinds: ["conditional"] }) })];
const SINCE_ZEN4: readonly Counts[] = [
  ...SINCE_ZEN3,
  ...counts({ 456: missed(INDIRECT), 457: UNCONDITIONAL }),
  { event: 0x20, high: 1, umask: 1, quantity: "cycles" },
];

export const ZEN_COUNTS = [...COMMON, ...memory.ZEN1];
export const ZEN2_COUNTS = [
  ...COMMON,
  ...counts({ 210: missed({ kinds: ["conditional"] }) }),
  ...memory.ZEN2,
];
export const ZEN3_COUNTS = [...SINCE_ZEN3, ...memory.ZEN3];
export const ZEN4_COUNTS = [...SINCE_ZEN4, ...memory.ZEN4];
