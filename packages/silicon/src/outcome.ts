/** What can end a block. `none` falls through; `far` is any far jump, call or return not named otherwise. */
export const BRANCH_KINDS = [
  "none",
  "conditional",
  "jump",
  "call",
  "zero-length-call",
  "indirect-jump",
  "indirect-call",
  "return",
  "syscall",
  "sysret",
  "interrupt",
  "iret",
  "far",
] as const;
export type BranchKind = (typeof BRANCH_KINDS)[number];

/** The kinds that stay in their code segment, and those that leave it. */
export const NEAR_BRANCHES: readonly BranchKind[] = BRANCH_KINDS.slice(1, 8);
export const FAR_BRANCHES: readonly BranchKind[] = BRANCH_KINDS.slice(8);

// One execution of a block is summed up in an outcome: six bits of class, and the instructions from bit 8 up.
// The class's low four bits are the kind's position above, or NOT_TAKEN.
export const KIND_BITS = 15;
export const NOT_TAKEN = 13;
export const KERNEL = 16;
export const MISPREDICTED = 32;
export const CLASSES = 64;
export const INSTRUCTIONS_SHIFT = 8;

/** The most instructions that one block may hold. */
export const MAX_BLOCK = 255;

/** Which executed branches to count. What is left out does not matter. */
export interface BranchSet {
  readonly kinds: readonly BranchKind[];
  readonly taken?: boolean;
  readonly mispredicted?: boolean;
}

/** Something that a counter can count in the stream. */
export type Quantity = "instructions" | "cycles" | BranchSet;

/** The privilege levels in which to count. */
export interface Rings {
  readonly user: boolean;
  readonly kernel: boolean;
}

/** The cycle estimate. The figures are powers of two, so that sums of them are exact in floating point. */
export const CYCLE_MODEL = {
  name: "0.25 cycles an instruction, 1 more a taken branch, 16 more a misprediction, at 3 GHz",
  perInstruction: 0.25,
  perTakenBranch: 1,
  perMisprediction: 16,
  gigahertz: 3,
} as const;

/** A quantity made ready for hot loops: for each class, what a block adds and what each instruction adds. */
export type Rate = Float64Array;

export const kindOf = (outcome: number): BranchKind => BRANCH_KINDS[outcome & KIND_BITS] ?? "conditional";
export const isTaken = (outcome: number): boolean =>
  (outcome & KIND_BITS) !== 0 && (outcome & KIND_BITS) !== NOT_TAKEN;

/** Works out a quantity's {@link Rate}: do it when a register is written, not for each block. */
export function rateOf(quantity: Quantity, rings: Rings = { user: true, kernel: true }): Rate {
  const rate = new Float64Array(2 * CLASSES);
  for (let outcome = 0; outcome < CLASSES; outcome++) {
    if (!(outcome & KERNEL ? rings.kernel : rings.user)) continue;
    const taken = isTaken(outcome);
    const missed = (outcome & MISPREDICTED) !== 0;
    if (quantity === "instructions") rate[2 * outcome + 1] = 1;
    else if (quantity === "cycles") {
      rate[2 * outcome] =
        (taken ? CYCLE_MODEL.perTakenBranch : 0) + (missed ? CYCLE_MODEL.perMisprediction : 0);
      rate[2 * outcome + 1] = CYCLE_MODEL.perInstruction;
    } else if (
      quantity.kinds.includes(kindOf(outcome)) &&
      (quantity.taken ?? taken) === taken &&
      (quantity.mispredicted ?? missed) === missed
    )
      rate[2 * outcome] = 1;
  }
  return rate;
}

/** Whether a quantity follows from the executed instructions alone, with no predictor and no cycle estimate. */
export const isExact = (quantity: Quantity): boolean =>
  quantity === "instructions" || (quantity !== "cycles" && quantity.mispredicted === undefined);
