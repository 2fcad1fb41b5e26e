import { type BlockTable, Edge, outcomeOf } from "./blocks.ts";
import { Bin, type BranchKind, OUTCOMES, type Rate } from "./outcome.ts";

/** The most blocks in a span. A span in which a counter overflows is gone through block by block. */
export const SPAN = 2048;

/**
 * A stretch of one thread's stream, already predicted and tallied. A far branch ends it, so it is all at one
 * privilege level. Hardware asks it questions by position, from 0 to `length`, and can answer most for a whole
 * span at once.
 */
export class Span {
  length = 0;
  kernel = false;
  /** @internal The batch, in which this span starts at `first`. One more word follows its last. */
  words: Int32Array = new Int32Array(1);
  /** @internal */
  first = 0;
  private totalInstructions = 0;
  /** A bit for each bin that is not empty. */
  private bins = 0;
  /** Where a rate has this span's privilege level. */
  private level = 0;

  /** @internal */
  constructor(
    readonly table: BlockTable,
    /** It runs in a virtual machine's guest. */
    readonly guest: boolean,
    /** By position: {@link Bin.MISSED} or 0. */
    private readonly missed: Uint8Array = new Uint8Array(SPAN),
    /** How many blocks each bin has. */
    private readonly tally: Int32Array = new Int32Array(Bin.COUNT),
  ) {}

  /** @internal Starts the next span, as long as it can be. A scan then ends it with {@link finish}. */
  begin(words: Int32Array, first: number): void {
    this.missed.fill(0, 0, this.length);
    this.tally.fill(0);
    this.words = words;
    this.first = first;
    this.length = Math.min(SPAN, words.length - 1 - first);
    this.kernel = this.target(-1) < 0;
    this.level = this.kernel ? Bin.KERNEL_RATES : 0;
  }

  /** @internal Tallies the blocks as if every prediction were right. */
  scan(): void {
    const { words, first, tally } = this;
    const { edges } = this.table;
    let end = first + this.length;
    let instructions = 0;
    for (let i = first; i < end; i++) {
      const edge = edges[words[i] as number] as number;
      const outcome = outcomeOf(edge);
      instructions = (instructions + (edge >>> Edge.INSTRUCTIONS_SHIFT)) | 0;
      (tally[outcome] as number)++;
      if (outcome >= Bin.FIRST_FAR) end = i + 1;
    }
    this.finish(end - first, instructions);
  }

  /** @internal */
  finish(length: number, instructions: number): void {
    this.length = length;
    this.totalInstructions = instructions;
    this.bins = 0;
    for (let bin = 0; bin < Bin.COUNT; bin++) if (this.tally[bin] !== 0) this.bins |= 1 << bin;
  }

  /** How much of a quantity the blocks from `from` up to `to` hold. */
  sum(rate: Rate, from: number, to: number): number {
    const { level, length } = this;
    if (2 * (to - from) <= length) return this.walk(rate, from, to);
    let total = (rate[level + Bin.COUNT] as number) * this.totalInstructions;
    for (let rest = this.bins; rest !== 0; rest &= rest - 1) {
      const bin = 31 - Math.clz32(rest & -rest);
      total += (rate[level + bin] as number) * (this.tally[bin] as number);
    }
    return total - this.walk(rate, 0, from) - this.walk(rate, to, length);
  }

  /** The position just after the block that brings the sum from `from` up to `wanted`; `to` if none before it does. */
  reach(rate: Rate, from: number, to: number, wanted: number): number {
    if (this.sum(rate, 0, this.length) < wanted) return to;
    let total = 0;
    for (let i = from; i < to; i++) {
      total += this.amount(rate, i);
      if (total >= wanted) return i + 1;
    }
    return to;
  }

  /** How much of a quantity one block holds. */
  amount(rate: Rate, i: number): number {
    const edge = this.edge(i);
    const own = rate[this.level + outcomeOf(edge) + (this.missed[i] as number)] as number;
    return own + this.perInstruction(rate) * (edge >>> Edge.INSTRUCTIONS_SHIFT);
  }

  /** The part of {@link amount} that each instruction adds. The rest is the branch's. */
  perInstruction(rate: Rate): number {
    return rate[this.level + Bin.COUNT] as number;
  }

  instructions(i: number): number {
    return this.edge(i) >>> Edge.INSTRUCTIONS_SHIFT;
  }

  kind(i: number): BranchKind {
    return OUTCOMES[outcomeOf(this.edge(i))] as BranchKind;
  }

  mispredicted(i: number): boolean {
    return this.missed[i] === Bin.MISSED;
  }

  isFar(i: number): boolean {
    return outcomeOf(this.edge(i)) >= Bin.FIRST_FAR;
  }

  /**
   * Whether the block ends in a taken branch whose target is in the stream. A traced program's system call is
   * not one: the kernel code that it enters is unseen.
   */
  isRecordable(i: number): boolean {
    if (outcomeOf(this.edge(i)) < Bin.TAKEN) return false;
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

  private walk(rate: Rate, from: number, to: number): number {
    let total = 0;
    for (let i = from; i < to; i++) total += this.amount(rate, i);
    return total;
  }

  private edge(i: number): number {
    return this.table.edges[this.words[this.first + i] as number] as number;
  }

  private id(i: number): number {
    return (this.words[this.first + i] as number) >> 1;
  }
}
