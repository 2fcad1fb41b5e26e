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
  MISSED_SHIFT = 4,
  MISSED = 1 << MISSED_SHIFT,
  COUNT = 32,
  /** Where a rate has the kernel's part. */
  KERNEL_RATES = 33,
}

/** The most instructions that one block may hold. */
export const MAX_BLOCK = 255;

export enum Limit {
  /** The most blocks in a span. Each span has a fixed cost, and one in which a counter overflows is gone through again. */
  SPAN = 16_384,
  /** The most in one that follows a far branch. Another may soon end it, and what was copied for it would be wasted. */
  FIRST_SPAN = 1024,
}
