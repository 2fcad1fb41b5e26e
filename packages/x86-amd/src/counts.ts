// What the silicon counts for each encoding, generation by generation.
import { type BranchSet, FAR_BRANCHES, NEAR_BRANCHES } from "@pmukit/silicon";
import type { Counts } from "@pmukit/x86";

const ALL: BranchSet = { kinds: [...NEAR_BRANCHES, ...FAR_BRANCHES] };
const INDIRECT: BranchSet = { kinds: ["indirect-jump", "indirect-call"] };
const UNCONDITIONAL: BranchSet = { kinds: ALL.kinds.filter((kind) => kind !== "conditional") };
const missed = (set: BranchSet): BranchSet => ({ ...set, mispredicted: true });

/** By twelve-bit event code. None of these events has a unit mask. */
const counts = (rows: Readonly<Record<number, Counts["quantity"]>>): Counts[] =>
  Object.entries(rows).map(([event, quantity]) => ({
    event: Number(event) & 0xff,
    high: Number(event) >> 8,
    umask: 0,
    quantity,
  }));

export const ZEN_COUNTS = counts({
  118: "cycles",
  192: "instructions",
  194: ALL,
  195: missed(ALL),
  196: { ...ALL, taken: true },
  197: missed({ ...ALL, taken: true }),
  198: { kinds: FAR_BRANCHES },
  200: { kinds: ["return"] },
  201: missed({ kinds: ["return"] }),
  202: missed(INDIRECT),
  209: { kinds: ["conditional"] },
});
export const ZEN2_COUNTS = [...ZEN_COUNTS, ...counts({ 210: missed({ kinds: ["conditional"] }) })];
export const ZEN3_COUNTS = [
  ...ZEN_COUNTS,
  ...counts({ 204: INDIRECT, 455: missed({ kinds: ["conditional"] }) }),
];

export const ZEN4_COUNTS: readonly Counts[] = [
  ...ZEN3_COUNTS,
  ...counts({ 456: missed(INDIRECT), 457: UNCONDITIONAL }),
  { event: 0x20, high: 1, umask: 1, quantity: "cycles" },
];
