/** The branches that stay in their code segment. */
export const NEAR_BRANCHES = [
  "conditional",
  "jump",
  "zero-length-call",
  "call",
  "indirect-call",
  "indirect-jump",
  "return",
] as const;
/** The branches that leave it: the only way to change privilege level. `far` is any not named otherwise. */
export const FAR_BRANCHES = ["syscall", "sysret", "interrupt", "iret", "far"] as const;

/** What can end a block. `none` falls through. */
export type BranchKind = "none" | (typeof NEAR_BRANCHES)[number] | (typeof FAR_BRANCHES)[number];

/**
 * How a block ended, by outcome. The first `conditional` is the one not taken, so all outcomes after it are taken
 * branches. The predictor relies on this order.
 */
export const OUTCOMES: readonly BranchKind[] = ["none", "conditional", ...NEAR_BRANCHES, ...FAR_BRANCHES];

/**
 * An outcome is tallied in the bin of its own number, or `MISSED` higher if it was mispredicted. The constants of
 * hot loops are enums because a bundler inlines those, while it turns a `const` into a variable to be loaded.
 */
export enum Bin {
  NOT_TAKEN = 1,
  TAKEN = 2,
  CALL = 5,
  INDIRECT_CALL = 6,
  RETURN = 8,
  FIRST_FAR = 9,
  MISSED = 16,
  COUNT = 32,
  /** Where a {@link Rate} has the kernel's part. */
  KERNEL_RATES = 33,
}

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

/**
 * A quantity made ready for hot loops: what a block of each bin adds, then what each instruction adds. That
 * stands first for user mode, and then for the kernel.
 */
export type Rate = Float64Array;

function perBlock(quantity: Quantity, bin: number): number {
  const [outcome, missed] = [bin % Bin.MISSED, bin >= Bin.MISSED];
  const taken = outcome >= Bin.TAKEN;
  if (quantity === "instructions") return 0;
  if (quantity === "cycles")
    return (taken ? CYCLE_MODEL.perTakenBranch : 0) + (missed ? CYCLE_MODEL.perMisprediction : 0);
  const { kinds, mispredicted = missed } = quantity;
  return Number(
    kinds.includes(OUTCOMES[outcome] ?? "none") &&
      (quantity.taken ?? taken) === taken &&
      mispredicted === missed,
  );
}

/** Works out a quantity's {@link Rate}: do it when a register is written, not for each block. */
export function rateOf(quantity: Quantity, rings: Rings = { user: true, kernel: true }): Rate {
  const level = Array.from({ length: Bin.COUNT }, (_, bin) => perBlock(quantity, bin));
  level.push(quantity === "cycles" ? CYCLE_MODEL.perInstruction : Number(quantity === "instructions"));
  const rate = new Float64Array(2 * Bin.KERNEL_RATES);
  if (rings.user) rate.set(level);
  if (rings.kernel) rate.set(level, Bin.KERNEL_RATES);
  return rate;
}

/** Whether a quantity follows from the executed instructions alone, with no predictor and no cycle estimate. */
export const isExact = (quantity: Quantity): boolean =>
  quantity === "instructions" || (quantity !== "cycles" && quantity.mispredicted === undefined);
