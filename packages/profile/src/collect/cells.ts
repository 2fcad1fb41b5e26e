import type { CallStack } from "@pmukit/silicon";
import type { StackMarks } from "@pmukit/tracer";
import { PairIndex, withRoom } from "./pair-index.ts";

/** A cell's fields, which fill half a cache line. Those for each way out of the block are indexed by a word's low bit. */
enum Field {
  BLOCK = 0,
  CONTEXT = 1,
  /** The context while the block runs, and afterwards. */
  AFTER = 2,
  /** That of the frame which it begins, or -1 until it has begun one. */
  CALLEE = 3,
  RUNS = 4,
  /** The cell that came next last time. */
  NEXT = 6,
  SIZE = 8,
}

/** Keeps the hot loop's counts within small integers. */
const MOST_UNSETTLED = 2 ** 29;

const NO_MARKS: StackMarks = { positions: new Int32Array(0), pointers: new Float64Array(0) };

/** How contexts change. Each is asked once for a block in a context. */
export interface ContextRules {
  after(context: number, block: number): number;
  callee(context: number, block: number): number;
}

/**
 * How often each block of a process has run in each context. A cell is one block in one context, and an exit is a cell
 * with the low bit of a word: `cell << 1 | taken`.
 */
export class Cells {
  private readonly index = new PairIndex();
  private fields = new Int32Array(256 * Field.SIZE);
  /** By exit. */
  private settled: Float64Array = new Float64Array(0);
  private unsettled = 0;

  constructor(private readonly rules: ContextRules) {
    // The cell that every batch starts from, and that no block matches.
    this.find(-1, -1);
  }

  wordOf(exit: number): number {
    return (this.index.secondOf(exit >> 1) << 1) | (exit & 1);
  }

  contextOf(exit: number): number {
    return this.fields[(exit >> 1) * Field.SIZE + Field.AFTER] as number;
  }

  /** Counts words that each ran so many times in a context. */
  tally(context: number, words: Int32Array, times: Int32Array): void {
    for (let i = 0; i < words.length; i++) {
      const word = words[i] as number;
      const exit = ((this.find(context, word >> 1) / Field.SIZE) << 1) | (word & 1);
      (this.settled[exit] as number) += times[i] as number;
    }
  }

  /**
   * Follows a thread through its words and their marks, and adds `weight` for each. With no stack, all are in context 0.
   * `exits` is filled with that of each word.
   */
  follow(
    words: Int32Array,
    stack: CallStack | undefined,
    weight: 0 | 1,
    marks = NO_MARKS,
    exits?: Int32Array,
  ): void {
    const { positions, pointers } = marks;
    let { fields } = this;
    let context = stack?.label ?? 0;
    let link: number = Field.NEXT;
    let mark = 0;
    let marked = positions.length > 0 ? (positions[0] as number) : -1;
    for (let i = 0; i < words.length; i++) {
      const word = words[i] as number;
      // A word nearly always has one successor, so the index is asked only after an indirect branch.
      let at = fields[link] as number;
      if (fields[at + Field.BLOCK] !== word >> 1 || fields[at + Field.CONTEXT] !== context) {
        at = this.find(context, word >> 1);
        fields = this.fields;
        fields[link] = at;
      }
      (fields[at + Field.RUNS + (word & 1)] as number) += weight;
      link = at + Field.NEXT + (word & 1);
      if (exits) exits[i] = (at >> 2) | (word & 1);
      if (fields[at + Field.AFTER] !== context) context = this.enter(at, stack as CallStack);
      if (i === marked) {
        context = this.transfer(at, word, pointers[mark++] as number, stack as CallStack);
        marked = mark < positions.length ? (positions[mark] as number) : -1;
      }
    }
    this.unsettled += words.length;
    if (this.unsettled > MOST_UNSETTLED) this.settle();
  }

  /** How often each exit has been taken since the last time. */
  take(): Float64Array {
    this.settle();
    const runs = this.settled;
    this.settled = new Float64Array(runs.length);
    return runs;
  }

  private enter(at: number, stack: CallStack): number {
    stack.label = this.fields[at + Field.AFTER] as number;
    return stack.label;
  }

  private transfer(at: number, word: number, pointer: number, stack: CallStack): number {
    if (!stack.follow(word, pointer)) return stack.label;
    const { fields } = this;
    if (fields[at + Field.CALLEE] === -1)
      fields[at + Field.CALLEE] = this.rules.callee(fields[at + Field.AFTER] as number, word >> 1);
    stack.label = fields[at + Field.CALLEE] as number;
    return stack.label;
  }

  /** Where the cell's fields are. */
  private find(context: number, block: number): number {
    const known = this.index.size;
    const at = this.index.of(context, block) * Field.SIZE;
    if (this.index.size > known) this.add(at, context, block);
    return at;
  }

  private add(at: number, context: number, block: number): void {
    if (at === this.fields.length) {
      const longer = new Int32Array(2 * at);
      longer.set(this.fields);
      this.fields = longer;
    }
    this.settled = withRoom(this.settled, 2 * this.index.size);
    this.fields[at + Field.BLOCK] = block;
    this.fields[at + Field.CONTEXT] = context;
    this.fields[at + Field.AFTER] = block < 0 ? context : this.rules.after(context, block);
    this.fields[at + Field.CALLEE] = -1;
  }

  private settle(): void {
    const { fields, settled } = this;
    for (let exit = 0; this.unsettled > 0 && exit < 2 * this.index.size; exit++) {
      const at = (exit >> 1) * Field.SIZE + Field.RUNS + (exit & 1);
      (settled[exit] as number) += fields[at] as number;
      fields[at] = 0;
    }
    this.unsettled = 0;
  }
}
