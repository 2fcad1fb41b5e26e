import { type Fate, FateBits, fateOf } from "./accesses.ts";
import type { Instruction } from "./instruction.ts";
import { Bin, type BranchKind, OUTCOMES } from "./outcome.ts";

/** Which executed branches to count. What is left out does not matter. */
export interface BranchSet {
  readonly kinds: readonly BranchKind[];
  readonly taken?: boolean;
  readonly mispredicted?: boolean;
  /** What the hardware would count too, but a trace does not hold, such as "interrupts". The count is then no longer exact. */
  readonly omits?: string;
}

/** A count of what instructions do, and of how their accesses fare. It is the sum of the parts that are given. */
export interface Work {
  /** What an executed instruction adds: a whole number. With no other part, the count is exact. */
  readonly each?: (instruction: Instruction) => number;
  /**
   * What an access to a line adds. A load or store that is its instruction's first and hits everywhere is never
   * asked about, so count hits as `each` less the misses.
   */
  readonly miss?: (fate: Fate) => number;
  /** Each aligned window of so many bytes that a block has code in adds 1. */
  readonly window?: number;
}

/** A whole number for each cycle, such as the slots of a pipeline. */
interface Slots {
  readonly perCycle: number;
}

/** Something that a counter can count in the stream. */
export type Quantity = "instructions" | "cycles" | Slots | BranchSet | Work;

/** The privilege levels in which to count. */
export interface Rings {
  readonly user: boolean;
  readonly kernel: boolean;
}

/** The models that some quantities need. With none, it is enough to know how often each block ran. */
export interface Needs {
  readonly predictor: boolean;
  /** Without {@link predictor}: it is wanted all the same for the branch records in samples, so it runs before each. */
  readonly predictorNearSamples?: boolean;
  /** The caches, and so the stream's data addresses. */
  readonly caches: boolean;
  /** The TLBs and page faults. They need the caches. */
  readonly tlbs: boolean;
  /** The prefetcher, which needs the caches too. */
  readonly prefetcher: boolean;
  /** The time model, which needs all the others. */
  readonly time: boolean;
}

/**
 * The clock, and the flat rate at which it runs for blocks that the time model does not see. The figures are powers
 * of two, so that sums of them are exact in floating point.
 */
export const CYCLE_MODEL = {
  name: "0.25 cycles an instruction, 1 more a taken branch, 16 more a misprediction, at 3 GHz",
  perInstruction: 0.25,
  perTakenBranch: 1,
  perMisprediction: 16,
  gigahertz: 3,
} as const;

/** A quantity made ready for hot loops. Only a span and a table can read it. */
export interface Rate {
  /** @internal What a block of each bin adds, then what each instruction adds: for user mode, then for the kernel. */
  readonly bins: Float64Array;
  /** @internal */
  readonly rings: Rings;
  /** @internal If not 0: in a span that the time model has seen, so much for each cycle takes the place of the bins. */
  readonly perCycle: number;
  /** @internal What the bins cannot say. */
  readonly work: Work | undefined;
  /** @internal By {@link FateBits}. */
  readonly fates: Int32Array | undefined;
  /** @internal Its sums in the last span that needed them. */
  sums: Sums | undefined;
}

/** How much of a quantity a span holds. */
export interface Sums {
  span: object | undefined;
  /** Which of that span's stretches they are about. */
  turn: number;
  total: number;
  /** Whether `before` has been filled in. */
  detailed: boolean;
  /** How much comes before each position. */
  before: Float64Array;
}

const isBranchSet = (quantity: Quantity): quantity is BranchSet =>
  typeof quantity === "object" && "kinds" in quantity;

function perCycleOf(quantity: Quantity): number {
  if (typeof quantity === "string") return Number(quantity === "cycles");
  return "perCycle" in quantity ? quantity.perCycle : 0;
}

const workOf = (quantity: Quantity): Work | undefined =>
  typeof quantity === "string" || isBranchSet(quantity) || "perCycle" in quantity ? undefined : quantity;

function perBlock(quantity: Quantity, bin: number): number {
  const [outcome, missed] = [bin % Bin.MISSED, bin >= Bin.MISSED];
  const taken = outcome >= Bin.TAKEN;
  const cycles = (taken ? CYCLE_MODEL.perTakenBranch : 0) + (missed ? CYCLE_MODEL.perMisprediction : 0);
  if (!isBranchSet(quantity)) return cycles * perCycleOf(quantity);
  const { kinds, mispredicted = missed } = quantity;
  return Number(
    kinds.includes(OUTCOMES[outcome] ?? "none") &&
      (quantity.taken ?? taken) === taken &&
      mispredicted === missed,
  );
}

function byFate(miss: (fate: Fate) => number): Int32Array {
  const amounts = new Int32Array(FateBits.COUNT);
  for (let bits = 0; bits < FateBits.STRIDED; bits++) amounts[bits] = miss(fateOf(bits));
  for (let at = FateBits.STRIDED; at < FateBits.COUNT; at += FateBits.STRIDED)
    amounts.copyWithin(at, 0, FateBits.STRIDED);
  return amounts;
}

/** Works out a quantity's {@link Rate}: do it when a register is written, not for each block. */
export function rateOf(quantity: Quantity, rings: Rings = { user: true, kernel: true }): Rate {
  const perCycle = perCycleOf(quantity);
  const level = Array.from({ length: Bin.COUNT }, (_, bin) => perBlock(quantity, bin));
  level.push(perCycle * CYCLE_MODEL.perInstruction + Number(quantity === "instructions"));
  const bins = new Float64Array(2 * Bin.KERNEL_RATES);
  if (rings.user) bins.set(level);
  if (rings.kernel) bins.set(level, Bin.KERNEL_RATES);
  const work = workOf(quantity);
  return { bins, rings, perCycle, work, fates: work?.miss && byFate(work.miss), sums: undefined };
}

/** The models that must run for all these quantities to be right. */
export function needsOf(quantities: readonly Quantity[]): Needs {
  const time = quantities.some(perCycleOf);
  const tables = quantities.flatMap((quantity) => workOf(quantity)?.miss ?? []).map(byFate);
  const matter = (bits: number): boolean =>
    tables.some((table) => table.some((amount, fate) => amount !== table[fate & ~bits]));
  return {
    predictor: time || quantities.some((set) => isBranchSet(set) && set.mispredicted !== undefined),
    caches: time || tables.length > 0,
    tlbs: time || matter(3 * FateBits.TLB + FateBits.FAULT),
    prefetcher: time || matter(FateBits.FORESEEN),
    time,
  };
}

/** What the hardware would count as well, but a trace does not hold. */
export const omissionOf = (quantity: Quantity): string | undefined =>
  isBranchSet(quantity) ? quantity.omits : undefined;

/** Whether a quantity follows from the executed instructions alone, with no model and nothing left out. */
export function isExact(quantity: Quantity): boolean {
  if (typeof quantity === "string") return quantity === "instructions";
  if (isBranchSet(quantity)) return quantity.mispredicted === undefined && !quantity.omits;
  return !("perCycle" in quantity) && !quantity.miss && !quantity.window;
}
