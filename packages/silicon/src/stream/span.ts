import { type BlockTable, Edge, outcomeOf } from "./blocks.ts";
import { Bin, type BranchKind, OUTCOMES, type Rate } from "./outcome.ts";

export enum Limit {
  /** The most blocks in a span. One in which a counter overflows is gone through block by block. */
  SPAN = 4096,
  /** The most blocks and spans that are predicted at once. */
  BLOCKS = 65_536,
  SPANS = 128,
}

/** What the predictor leaves for each span: its 32 bins, and then these. */
export enum SpanRecord {
  LENGTH = 32,
  INSTRUCTIONS = 33,
  SIZE = 34,
}

/** Some spans of one batch, predicted ahead of their execution. */
export class Scanned {
  /** Where the first of them starts in the batch. */
  first = 0;
  spans = 0;
  /** How many of them have been begun. */
  begun = 0;
  readonly records = new Int32Array(Limit.SPANS * SpanRecord.SIZE);
  /** For each block from `first`: {@link Bin.MISSED} or 0. */
  readonly missed = new Uint8Array(Limit.BLOCKS);
}

/** Fewer blocks than this are quicker to add up one by one than to tally. */
const FEW = 24;

/** What some blocks hold, from which any quantity follows without another look at them. */
class Tally {
  private instructions = 0;
  /** A bit for each bin that is not empty. */
  private used = 0;

  /** How many blocks fell in each. */
  readonly bins = new Int32Array(Bin.COUNT);

  close(instructions: number): void {
    this.instructions = instructions;
    this.used = 0;
    for (let bin = 0; bin < Bin.COUNT; bin++) if (this.bins[bin] !== 0) this.used |= 1 << bin;
  }

  total(rate: Rate, level: number): number {
    let total = (rate[level + Bin.COUNT] as number) * this.instructions;
    for (let rest = this.used; rest !== 0; rest &= rest - 1) {
      const bin = 31 - Math.clz32(rest & -rest);
      total += (rate[level + bin] as number) * (this.bins[bin] as number);
    }
    return total;
  }
}

/**
 * A stretch of one thread's stream, already predicted and tallied. A far branch ends it, so it is all at one
 * privilege level. Hardware asks it questions by position, from 0 to `length`, and can answer most for a whole
 * span at once.
 */
export class Span {
  length = 0;
  /** @internal The batch, in which this span starts at `first`. One more word follows its last. */
  words: Int32Array = new Int32Array(1);
  /** @internal */
  first = 0;
  private readonly whole = new Tally();
  /** The last part that was asked about. Every counter asks about the same one in turn. */
  private readonly part = new Tally();
  private partFrom = -1;
  private partTo = -1;
  private readonly missed: Uint8Array;
  /** Where this span starts in `missed`. */
  private missedAt = 0;
  /** Where a rate has this span's privilege level. */
  private level = 0;

  /** @internal */
  constructor(
    readonly table: BlockTable,
    /** It runs in a virtual machine's guest. */
    readonly guest: boolean,
    /** Nothing if every prediction is to be right. */
    private readonly scanned: Scanned | undefined,
  ) {
    this.missed = scanned?.missed ?? new Uint8Array(Limit.SPAN);
  }

  /** @internal Becomes the span that starts there in a batch. With a predictor, that is the next one scanned. */
  begin(words: Int32Array, first: number): void {
    const { scanned, whole } = this;
    this.words = words;
    this.first = first;
    this.partFrom = -1;
    this.level = this.target(-1) < 0 ? Bin.KERNEL_RATES : 0;
    if (!scanned) {
      this.length = this.count(whole, 0, Math.min(Limit.SPAN, words.length - 1 - first));
      return;
    }
    const { records } = scanned;
    const at = scanned.begun++ * SpanRecord.SIZE;
    for (let bin = 0; bin < Bin.COUNT; bin++) whole.bins[bin] = records[at + bin] as number;
    whole.close(records[at + SpanRecord.INSTRUCTIONS] as number);
    this.length = records[at + SpanRecord.LENGTH] as number;
    this.missedAt = first - scanned.first;
  }

  /** How much of a quantity the blocks from `from` up to `to` hold. */
  sum(rate: Rate, from: number, to: number): number {
    if (to - from === this.length) return this.whole.total(rate, this.level);
    if (to - from < FEW) {
      let total = 0;
      for (let i = from; i < to; i++) total += this.amount(rate, i);
      return total;
    }
    if (from !== this.partFrom || to !== this.partTo) {
      this.count(this.part, from, to);
      this.partFrom = from;
      this.partTo = to;
    }
    return this.part.total(rate, this.level);
  }

  /** The position just after the block that brings the sum from `from` up to `wanted`; `to` if none before it does. */
  reach(rate: Rate, from: number, to: number, wanted: number): number {
    if (this.whole.total(rate, this.level) < wanted) return to;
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
    const own = rate[this.level + outcomeOf(edge) + (this.missed[this.missedAt + i] as number)] as number;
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
    return this.missed[this.missedAt + i] === Bin.MISSED;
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

  /** Tallies the blocks up to `to`, or through the first far branch, and says where it stopped. */
  private count(tally: Tally, from: number, to: number): number {
    const { words, first, missed, missedAt } = this;
    const { edges } = this.table;
    const bins = tally.bins.fill(0);
    let end = to;
    let instructions = 0;
    for (let i = from; i < end; i++) {
      const edge = edges[words[first + i] as number] as number;
      const outcome = outcomeOf(edge);
      instructions = (instructions + (edge >>> Edge.INSTRUCTIONS_SHIFT)) | 0;
      (bins[outcome + (missed[missedAt + i] as number)] as number)++;
      if (outcome >= Bin.FIRST_FAR) end = i + 1;
    }
    tally.close(instructions);
    return end;
  }

  private edge(i: number): number {
    return this.table.edges[this.words[this.first + i] as number] as number;
  }

  private id(i: number): number {
    return (this.words[this.first + i] as number) >> 1;
  }
}
