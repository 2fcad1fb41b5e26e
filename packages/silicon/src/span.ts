import { type BlockTable, OUTCOME_BITS } from "./blocks.ts";
import {
  type BranchKind,
  CLASSES,
  INSTRUCTIONS_SHIFT,
  isTaken,
  KERNEL,
  kindOf,
  MISPREDICTED,
  type Rate,
} from "./outcome.ts";

/** The most blocks in a span: few enough to stay in the host's first-level cache between passes. */
export const SPAN = 2048;

/** A tally's entry holds its blocks in these low bits, and their instructions above. */
const BLOCKS_WIDTH = 12;

/**
 * A stretch of one thread's stream whose predictions are already made. Hardware asks it questions by position,
 * from 0 to `length`, so that most of it can do its work for a whole span at once.
 */
export class Span {
  length = 0;
  /** @internal The batch, in which this span starts at `first`. One more word follows its last. */
  words: Int32Array = new Int32Array(1);
  /** @internal */
  first = 0;
  /** @internal */
  readonly outcomes = new Uint16Array(SPAN);
  private readonly tally = new Int32Array(CLASSES);

  /** @internal */
  constructor(
    readonly table: BlockTable,
    readonly guest: boolean,
  ) {}

  /** @internal Fills in the outcomes as if every prediction were right. */
  classify(): void {
    const { words, first, length, outcomes } = this;
    const { edges } = this.table;
    for (let i = 0; i < length; i++)
      outcomes[i] = (edges[words[first + i] as number] as number) & OUTCOME_BITS;
  }

  /** @internal */
  count(): void {
    const { length, outcomes, tally } = this;
    tally.fill(0);
    for (let i = 0; i < length; i++) {
      const outcome = outcomes[i] as number;
      const bin = outcome & (CLASSES - 1);
      tally[bin] = (tally[bin] as number) + (((outcome >> INSTRUCTIONS_SHIFT) << BLOCKS_WIDTH) | 1);
    }
  }

  /** How much of a quantity the blocks from `from` up to `to` hold. */
  sum(rate: Rate, from: number, to: number): number {
    let total = 0;
    if (to - from < this.length) for (let i = from; i < to; i++) total += this.amount(rate, i);
    else
      for (let bin = 0; bin < CLASSES; bin++) {
        const entry = this.tally[bin] as number;
        if (entry === 0) continue;
        total += (rate[2 * bin] as number) * (entry & ((1 << BLOCKS_WIDTH) - 1));
        total += (rate[2 * bin + 1] as number) * (entry >> BLOCKS_WIDTH);
      }
    return total;
  }

  /** The position just after the block that brings the sum from `from` up to `wanted`; `to` if none before it does. */
  reach(rate: Rate, from: number, to: number, wanted: number): number {
    if (to - from > CLASSES && this.sum(rate, 0, this.length) < wanted) return to;
    let total = 0;
    for (let i = from; i < to; i++) {
      total += this.amount(rate, i);
      if (total >= wanted) return i + 1;
    }
    return to;
  }

  /** How much of a quantity one block holds. */
  amount(rate: Rate, i: number): number {
    const outcome = this.outcomes[i] as number;
    const bin = 2 * (outcome & (CLASSES - 1));
    return (rate[bin] as number) + (rate[bin + 1] as number) * (outcome >> INSTRUCTIONS_SHIFT);
  }

  /** The part of {@link amount} that each of the block's instructions adds. The rest is its branch's. */
  perInstruction(rate: Rate, i: number): number {
    return rate[2 * ((this.outcomes[i] as number) & (CLASSES - 1)) + 1] as number;
  }

  instructions(i: number): number {
    return (this.outcomes[i] as number) >> INSTRUCTIONS_SHIFT;
  }

  kind(i: number): BranchKind {
    return kindOf(this.outcomes[i] as number);
  }

  mispredicted(i: number): boolean {
    return ((this.outcomes[i] as number) & MISPREDICTED) !== 0;
  }

  inKernel(i: number): boolean {
    return ((this.outcomes[i] as number) & KERNEL) !== 0;
  }

  /**
   * Whether the block ends in a taken branch whose target is in the stream. A traced program's system call is
   * not one: the kernel code that it enters is unseen.
   */
  isRecordable(i: number): boolean {
    if (!isTaken(this.outcomes[i] as number)) return false;
    const kind = this.kind(i);
    return (kind !== "syscall" && kind !== "interrupt") || this.target(i) < 0;
  }

  /** The address of the block's nth instruction; past its last, of the next one that was executed. */
  address(i: number, n: number): number {
    return n < this.instructions(i) ? this.table.instruction(this.id(i), n) : this.target(i);
  }

  /** The address of the block's last instruction. */
  source(i: number): number {
    return this.table.branch(this.id(i));
  }

  /** Where execution went after the block. */
  target(i: number): number {
    return this.table.start(this.id(i + 1));
  }

  private id(i: number): number {
    return (this.words[this.first + i] as number) >> 1;
  }
}
