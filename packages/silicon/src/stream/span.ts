import type { Core } from "../models/core.ts";
import { latencyOf } from "../models/design.ts";
import type { Predictor } from "../models/predictor.ts";
import {
  type Access,
  type Accesses,
  addressAt,
  Entry,
  FateBits,
  fateOf,
  firstAccess,
  NO_ACCESSES,
  Site,
} from "./accesses.ts";
import { type BlockTable, Edge, outcomeOf } from "./blocks.ts";
import { Miss, Misses } from "./misses.ts";
import { Bin, type BranchKind, Limit, OUTCOMES } from "./outcome.ts";
import { Milestone, Prefixes } from "./prefixes.ts";
import type { Rate } from "./quantity.ts";
import { detailed, NO_TOTALS, sumsOf, withRoom } from "./sums.ts";
import { Tally } from "./tally.ts";

/** Words to execute. The last is only there to say where the one before it went. */
export interface Batch {
  readonly words: Int32Array;
  readonly accesses: Accesses;
  /** For a tally: how often each word ran. */
  readonly counts: Int32Array | undefined;
  /** The last word is a stand-in: execution goes on just past the block before it. */
  readonly open: boolean;
}

/** Fewer blocks than this are quicker to add up one by one than to tally. */
const FEW = 24;

/**
 * A stretch of one thread's stream, already predicted and tallied. A far branch ends it, so it is all at one
 * privilege level. Hardware asks it questions by position, from 0 to `length`, and can answer most for a whole
 * span at once.
 */
export class Span {
  length = 0;
  /** @internal The batch, in which this span starts at `first`. One more word follows its last. */
  batch: Batch = { words: new Int32Array(1), accesses: NO_ACCESSES, counts: undefined, open: false };
  /** @internal */
  first = 0;
  /** @internal How many stretches it has been. */
  turn = 0;
  /** @internal Where a rate has this span's privilege level. */
  level = 0;
  /** @internal For each block: {@link Bin.MISSED} or 0. */
  readonly missed = new Uint8Array(Limit.SPAN);
  /** @internal The core that it has run on, whose models have filled in the next three. */
  core: Core | undefined = undefined;
  /** @internal */
  readonly misses = new Misses();
  /** @internal The page faults that the chip has yet to report. */
  readonly faults: { readonly position: number; readonly ip: number; readonly address: number }[] = [];
  /** @internal The cycles before each position, if the time model has seen it. */
  cycles: Float64Array | undefined = undefined;
  /** @internal Whether the predictor has seen it. */
  predicted = false;
  private readonly missedByFours = new Int32Array(this.missed.buffer);
  private spareCycles: Float64Array = NO_TOTALS;
  private readonly whole = new Tally();
  private prefixes: Prefixes | undefined = undefined;
  private longest = Limit.FIRST_SPAN;

  /** @internal */
  constructor(
    readonly table: BlockTable,
    /** It runs in a virtual machine's guest. */
    readonly guest: boolean,
  ) {}

  /** @internal Becomes the span that starts there in a batch. With no predictor, every prediction is right. */
  begin(batch: Batch, first: number, predictor: Predictor | undefined): void {
    const most = Math.min(this.longest, batch.words.length - 1 - first);
    if (this.predicted) this.missed.fill(0, 0, this.length);
    this.predicted = predictor !== undefined;
    this.batch = batch;
    this.first = first;
    this.turn++;
    this.prefixes?.clear();
    this.core = this.cycles = undefined;
    this.misses.clear();
    if (this.faults.length > 0) this.faults.length = 0;
    this.level = this.target(-1) < 0 ? Bin.KERNEL_RATES : 0;
    this.length = predictor ? predictor.predict(this, most, this.whole) : this.count(this.whole, 0, most);
    this.longest = this.length < most ? Limit.FIRST_SPAN : Limit.SPAN;
  }

  /** @internal Has a predictor see it after all. */
  predictLate(predictor: Predictor): void {
    this.predicted = true;
    this.turn++;
    this.prefixes?.clear();
    predictor.predict(this, this.length, this.whole);
  }

  /** @internal Gives the array that the time model is to fill. */
  startTiming(): Float64Array {
    this.spareCycles = withRoom(this.spareCycles, this);
    this.cycles = this.spareCycles;
    return this.cycles;
  }

  /** How much of a quantity the blocks from `from` up to `to` hold. */
  sum(rate: Rate, from: number, to: number): number {
    if (!this.isTallied(rate)) {
      if (to - from === this.length) return sumsOf(this, rate).total;
      const before = detailed(this, rate);
      return (before[to] as number) - (before[from] as number);
    }
    if (to - from === this.length) return this.whole.total(rate, this.level);
    if (to - from < FEW) {
      let total = 0;
      for (let i = from; i < to; i++) total += this.binned(rate, i);
      return total;
    }
    return this.before(rate, to) - this.before(rate, from);
  }

  /** The position just after the block that brings the sum from `from` up to `wanted`; `to` if none before it does. */
  reach(rate: Rate, from: number, to: number, wanted: number): number {
    if (this.sum(rate, 0, this.length) < wanted) return to;
    if (!this.isTallied(rate)) {
      const before = detailed(this, rate);
      let low = from + 1;
      for (let high = to; low < high; ) {
        const middle = (low + high) >> 1;
        if ((before[middle] as number) - (before[from] as number) < wanted) low = middle + 1;
        else high = middle;
      }
      return Math.min(low, to);
    }
    const start = this.before(rate, from);
    let total = 0;
    let i = from;
    for (let next = (from | (Milestone.BLOCKS - 1)) + 1; next < to; next += Milestone.BLOCKS) {
      const reached = this.before(rate, next) - start;
      if (reached >= wanted) break;
      total = reached;
      i = next;
    }
    for (; i < to; i++) {
      total += this.binned(rate, i);
      if (total >= wanted) return i + 1;
    }
    return to;
  }

  /** How much of a quantity one block holds. */
  amount(rate: Rate, i: number): number {
    return this.isTallied(rate) ? this.binned(rate, i) : this.sum(rate, i, i + 1);
  }

  /** The part of {@link amount} that is the block's nth instruction's. The time model's cycles are shared evenly. */
  share(rate: Rate, i: number, n: number): number {
    const count = this.instructions(i);
    if (rate.perCycle && this.cycles) return this.amount(rate, i) / count;
    if (!rate.work) {
      const each = rate.bins[this.level + Bin.COUNT] as number;
      return n < count - 1 ? each : this.binned(rate, i) - each * n;
    }
    let share = this.table.shareOf(rate, this.word(i), n);
    const { fates } = rate;
    if (fates && this.counts(rate))
      for (const at of this.missesOf(i, n))
        share += fates[this.misses.fields[at + Miss.FATE] as number] as number;
    return share;
  }

  /** How much of a quantity comes before each position. The array is reused. */
  runningTotals(rate: Rate): Float64Array {
    return detailed(this, rate);
  }

  /**
   * Tells of each miss or misprediction that adds to a count, beyond what `BlockTable.shareOf` gives the nth instruction
   * of its block. An empty block has the misses of a string instruction that was stopped half-way.
   */
  eachSurprise(rate: Rate, visit: (i: number, n: number, amount: number) => void): void {
    if (!this.counts(rate)) return;
    const { fates, bins } = rate;
    const { fields, end } = this.misses;
    for (let at = 0; fates && at < end; at += Miss.SIZE) {
      const site = fields[at + Miss.SITE] as number;
      const amount = fates[fields[at + Miss.FATE] as number] as number;
      if (amount !== 0)
        visit(site >>> Site.POSITION_SHIFT, (site >> Site.INSTRUCTION_SHIFT) & Site.INSTRUCTION_MASK, amount);
    }
    const length = rate.work ? 0 : this.length;
    for (let i = this.nextMissed(0, length); i < length; i = this.nextMissed(i + 1, length)) {
      const bin = this.level + outcomeOf(this.edge(i));
      visit(i, this.instructions(i) - 1, (bins[bin + Bin.MISSED] as number) - (bins[bin] as number));
    }
  }

  /**
   * The access of a block's nth instruction: its first miss, if it had one. A filtered stream lacks most hits.
   * `kind` chooses between the two of an instruction that copies.
   */
  access(i: number, n: number, kind?: "load" | "store"): Access | undefined {
    const { core, misses } = this;
    if (!core) return undefined;
    const { accesses } = this.batch;
    const { entries } = accesses;
    const found: { entry: number; bits: number }[] = this.missesOf(i, n)
      .map((at) => ({
        entry: misses.fields[at + Miss.ENTRY] as number,
        bits: misses.fields[at + Miss.FATE] as number,
      }))
      .filter(({ bits }) => !(bits & FateBits.FETCH));
    const end = firstAccess(accesses, this.first + i + 1);
    for (let entry = firstAccess(accesses, this.first + i); entry < end; entry += Entry.SIZE) {
      const site = entries[entry + Entry.SITE] as number;
      if (((site >> Site.INSTRUCTION_SHIFT) & Site.INSTRUCTION_MASK) === n)
        found.push({ entry, bits: site & Site.STORE ? FateBits.STORE : 0 });
    }
    const chosen = found.find(({ bits }) => fateOf(bits).kind === kind) ?? found[0];
    if (!chosen) return undefined;
    const fate = { ...fateOf(chosen.bits), ...(kind && { kind }) };
    return { ...fate, address: addressAt(entries, chosen.entry), latency: latencyOf(core.design, fate) };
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
    return this.batch.open && i === 0 ? this.table.end(this.id(i)) : this.table.start(this.id(i + 1));
  }

  /** The block's word in the stream. */
  word(i: number): number {
    return this.batch.words[this.first + i] as number;
  }

  /** The block's number in the table. */
  id(i: number): number {
    return this.word(i) >> 1;
  }

  /** @internal Whether a rate counts at this span's privilege level. */
  counts({ rings }: Rate): boolean {
    return this.level === 0 ? rings.user : rings.kernel;
  }

  /** @internal What a rate's bins make of one block. */
  binned({ bins }: Rate, i: number): number {
    const edge = this.edge(i);
    const own = bins[this.level + outcomeOf(edge) + (this.missed[i] as number)] as number;
    return own + (bins[this.level + Bin.COUNT] as number) * (edge >>> Edge.INSTRUCTIONS_SHIFT);
  }

  private isTallied({ work, perCycle }: Rate): boolean {
    return !work && !(perCycle && this.cycles) && !this.batch.counts;
  }

  /** How much of a tallied rate comes before a position. */
  private before(rate: Rate, position: number): number {
    if (position === this.length) return this.whole.total(rate, this.level);
    this.prefixes ??= new Prefixes((into, from, to) => {
      this.count(into, from, to);
      for (let i = this.nextMissed(from, to); i < to; i = this.nextMissed(i + 1, to))
        into.mispredict(outcomeOf(this.edge(i)));
    });
    return this.prefixes.upTo(position).total(rate, this.level);
  }

  /** The first mispredicted block from `from` on; `to` or more if there is none before that. */
  private nextMissed(from: number, to: number): number {
    const { missed, missedByFours } = this;
    let i = this.predicted ? from : to;
    while (i < to && missed[i] === 0) i = missedByFours[i >> 2] === 0 ? (i | 3) + 1 : i + 1;
    return i;
  }

  /** Where an instruction's misses are in the fields. */
  private missesOf(i: number, n: number): number[] {
    const { fields } = this.misses;
    const found: number[] = [];
    for (let at = this.misses.first(i), end = this.misses.first(i + 1); at < end; at += Miss.SIZE)
      if ((((fields[at] as number) >> Site.INSTRUCTION_SHIFT) & Site.INSTRUCTION_MASK) === n) found.push(at);
    return found;
  }

  /** Tallies the blocks up to `to`, or through the first far branch, as if all were predicted. Says how many they are. */
  private count(tally: Tally, from: number, to: number): number {
    return tally.count(this.batch.words.subarray(this.first + from, this.first + to), this.table);
  }

  private edge(i: number): number {
    return this.table.edges[this.word(i)] as number;
  }
}
