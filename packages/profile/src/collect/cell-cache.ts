import type { CallStack } from "@pmukit/silicon";
import type { StackMarks } from "@pmukit/tracer";

/** What the cache stands in front of. */
export interface CellOwner {
  find(context: number, word: number): number;
  add(cell: number, runs: number): void;
  /** The context while a cell's block runs, and afterwards. */
  contextOf(cell: number): number;
  /** The context of the frame that it begins. */
  calleeOf(cell: number): number;
  /** The context of a word, given the one before it. */
  afterJump(context: number, previous: number, word: number): number;
}

/** Words that one thread has executed. */
interface Batch {
  readonly words: Int32Array;
  readonly marks: StackMarks;
  readonly stack: CallStack | undefined;
  readonly counted: boolean;
  /** To be filled with the cell of each word. */
  readonly cells: Int32Array | undefined;
}

/** What an entry holds. */
enum Field {
  /** 1 more than its context; 0 if it is free. */
  TAG,
  WORD,
  /** How often it has run since it came here. */
  RUNS,
  CELL,
}

enum Size {
  ENTRY_BITS = 2,
  FIELDS = 1 << 19,
  /** How many words are copied at a time. */
  CHUNK = 4096,
  /** Keeps the counts within small integers. */
  MOST_UNSETTLED = 1 << 29,
}

/**
 * Every executed block needs its cell, so the cells of the last process that ran are kept where one look finds them.
 * There is one such cache, since V8 compiles the arrays of a closure that exists once into its loops as constants.
 */
export const cellCache = /* @__PURE__ */ (() => {
  const entries = new Int32Array(Size.FIELDS);
  const chunkWords = new Int32Array(Size.CHUNK);
  const chunkCells = new Int32Array(Size.CHUNK);
  const used: number[] = [];
  /** Each thread's, from one batch to the next. */
  const lastWords = new WeakMap<CallStack, number>();
  let owner: CellOwner | undefined;
  let unsettled = 0;
  /** Where the batch has got to. */
  let context = 0;
  let mark = 0;

  function settle(at: number): void {
    owner?.add(entries[at + Field.CELL] as number, entries[at + Field.RUNS] as number);
    entries[at + Field.RUNS] = 0;
  }

  function release(): void {
    for (const at of used) {
      settle(at);
      entries[at + Field.TAG] = 0;
    }
    used.length = unsettled = 0;
    owner = undefined;
  }

  /** The words of a function are neighbours, and so are their entries. */
  const entryOf = (tag: number, word: number): number =>
    ((word + Math.imul(tag, 0x9e37)) << Size.ENTRY_BITS) & (Size.FIELDS - (1 << Size.ENTRY_BITS));

  /** Gives a word an entry, in the context that it leads to. */
  function load(previous: number, word: number, stack: CallStack | undefined): void {
    const cells = owner as CellOwner;
    // No entry has the label of a stack that is being switched, so the loop stops for each switch at no cost of its own.
    if (context < 0) {
      (stack as CallStack).arrive(word);
      context = (stack as CallStack).label;
    }
    if (stack && previous >= 0) stack.label = context = cells.afterJump(context, previous, word);
    let cell = cells.find(context, word);
    if (cells.contextOf(cell) !== context) {
      context = cells.contextOf(cell);
      (stack as CallStack).label = context;
      cell = cells.find(context, word);
    }
    const at = entryOf(context + 1, word);
    if (entries[at + Field.TAG] === 0) used.push(at);
    else settle(at);
    entries[at + Field.TAG] = context + 1;
    entries[at + Field.WORD] = word;
    entries[at + Field.CELL] = cell;
  }

  /** Follows the chunk, which starts at the batch's `first` word, until a word has no entry, and says where that is. */
  function followKnown(
    { marks: { positions, pointers }, stack, counted, cells }: Batch,
    first: number,
    from: number,
    to: number,
  ): number {
    const cache = entries;
    const words = chunkWords;
    const found = chunkCells;
    const weight = counted ? 1 : 0;
    const notesCells = cells ? 1 : 0;
    const marks = positions.length | 0;
    let tag = (context + 1) | 0;
    let next = mark | 0;
    let marked = next < marks ? ((positions[next] as number) - first) | 0 : -1;
    let i = from | 0;
    for (const end = to | 0; i < end; i = (i + 1) | 0) {
      const word = words[i] as number;
      const at = entryOf(tag, word);
      if (cache[at] !== tag || cache[at + Field.WORD] !== word) break;
      cache[at + Field.RUNS] = ((cache[at + Field.RUNS] as number) + weight) | 0;
      if (notesCells === 1) found[i] = cache[at + Field.CELL] as number;
      if (i !== marked) continue;
      const calls = stack as CallStack;
      if (calls.follow(word, pointers[next] as number)) {
        tag = ((owner as CellOwner).calleeOf(cache[at + Field.CELL] as number) + 1) | 0;
        calls.label = tag - 1;
      } else tag = (calls.label + 1) | 0;
      next = (next + 1) | 0;
      marked = next < marks ? ((positions[next] as number) - first) | 0 : -1;
    }
    context = tag - 1;
    mark = next;
    return i;
  }

  return {
    follow(cells: CellOwner, batch: Batch): void {
      const { words, stack } = batch;
      const before = (stack && lastWords.get(stack)) ?? -1;
      if (cells !== owner || unsettled > Size.MOST_UNSETTLED) release();
      owner = cells;
      unsettled += words.length;
      context = stack?.label ?? 0;
      mark = 0;
      for (let first = 0; first < words.length; first += Size.CHUNK) {
        const chunk = words.subarray(first, first + Size.CHUNK);
        chunkWords.set(chunk);
        for (let i = 0; i < chunk.length; ) {
          i = followKnown(batch, first, i, chunk.length);
          if (i < chunk.length) load(words[first + i - 1] ?? before, chunk[i] as number, stack);
        }
        // Node 20 can leave a function for good in the slower code that it compiles in mid-loop. Calls that skip the loop end that.
        followKnown(batch, first, 0, 0);
        batch.cells?.set(chunkCells.subarray(0, chunk.length), first);
      }
      if (stack) lastWords.set(stack, words.at(-1) ?? before);
    },

    /** Gives an owner all its runs. */
    release(cells: CellOwner): void {
      if (cells === owner) release();
    },
  };
})();
