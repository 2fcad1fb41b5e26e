import type { CallStack } from "@pmukit/silicon";
import type { StackMarks } from "@pmukit/tracer";
import { type CellOwner, cellCache } from "./cell-cache.ts";
import { PairIndex, withRoom } from "./pair-index.ts";

const NO_MARKS: StackMarks = { positions: new Int32Array(0), pointers: new Float64Array(0) };

/** How contexts change. Each is asked once for a word in a context. */
export interface ContextRules {
  after(context: number, block: number): number;
  callee(context: number, block: number): number;
  /** For a block that is new to a context, and the word before it. */
  afterJump(context: number, previous: number, block: number): number;
}

/** How often each word of a process has run in each context. A cell is one word in one context. */
export class Cells implements CellOwner {
  private readonly index = new PairIndex();
  /** By cell: the context while its block runs, and afterwards. */
  private contexts = new Int32Array(0);
  /** By cell: 1 more than the context of the frame that it begins, once it has begun one. */
  private callees = new Int32Array(0);
  /** By cell: its runs, but for those that the cache holds. */
  private runs = new Float64Array(0);

  constructor(private readonly rules: ContextRules) {}

  /** Counts words that each ran so many times in a context. */
  tally(context: number, words: Int32Array, times: Int32Array): void {
    for (let i = 0; i < words.length; i++)
      this.add(this.find(context, words[i] as number), times[i] as number);
  }

  /**
   * Follows a thread through its words and their marks, and counts each if they are `counted`. With no stack, all are in
   * context 0. `cells` is filled with that of each word.
   */
  follow(
    words: Int32Array,
    stack: CallStack | undefined,
    counted: boolean,
    marks = NO_MARKS,
    cells?: Int32Array,
  ): void {
    cellCache.follow(this, { words, marks, stack, counted, cells });
  }

  /** How often each cell has run since the last time. */
  take(): Float64Array {
    cellCache.release(this);
    const { runs } = this;
    this.runs = new Float64Array(runs.length);
    return runs.subarray(0, this.index.size);
  }

  find(context: number, word: number): number {
    const known = this.index.size;
    const cell = this.index.of(context, word);
    if (cell < known) return cell;
    this.contexts = withRoom(this.contexts, cell + 1);
    this.callees = withRoom(this.callees, cell + 1);
    this.runs = withRoom(this.runs, cell + 1);
    this.contexts[cell] = this.rules.after(context, word >> 1);
    return cell;
  }

  add(cell: number, runs: number): void {
    (this.runs[cell] as number) += runs;
  }

  afterJump(context: number, previous: number, word: number): number {
    return this.rules.afterJump(context, previous, word >> 1);
  }

  wordOf(cell: number): number {
    return this.index.secondOf(cell);
  }

  contextOf(cell: number): number {
    return this.contexts[cell] as number;
  }

  calleeOf(cell: number): number {
    return ((this.callees[cell] as number) || this.askCallee(cell)) - 1;
  }

  private askCallee(cell: number): number {
    this.callees[cell] = this.rules.callee(this.contextOf(cell), this.wordOf(cell) >> 1) + 1;
    return this.callees[cell];
  }
}
