import { type CallStack, type Thread, toRegister } from "@pmukit/silicon";
import type { StackMarks } from "@pmukit/tracer";

const NO_WORDS = new Int32Array(0);
const NO_MARKS: StackMarks = { positions: NO_WORDS, pointers: new Float64Array(0) };

/** A sample's record has 16 bits for its size, and this leaves room in it for the other fields. */
const MOST_FRAMES = 4096;

/** Keeps a thread's call stack in step with the blocks that the machine has executed, for its samples. */
export class Callers {
  private words: Int32Array = NO_WORDS;
  private marks = NO_MARKS;
  /** The first of those marks that has not been followed. */
  private next = 0;
  /** How many words were fed before these. */
  private fed = 0;
  /** The last word before these, if it has a mark: a thread holds it back until it knows the next. */
  private held: { readonly word: number; readonly pointer: number } | undefined = undefined;

  constructor(
    private readonly thread: Thread,
    readonly stack: CallStack,
  ) {}

  /** Calls `execute`, which is to feed the thread these words and run it until it is idle. */
  during(words: Int32Array, marks: StackMarks | undefined, execute: () => void): void {
    this.words = words;
    this.marks = marks ?? NO_MARKS;
    this.next = 0;
    execute();
    this.followBefore(words.length - 1);
    const pointer = this.marks.pointers[this.next];
    this.held = pointer === undefined ? undefined : { word: words[words.length - 1] as number, pointer };
    this.fed += words.length;
    this.marks = NO_MARKS;
  }

  /** The return addresses for a sample that is being taken at `ip`, innermost first. */
  at(ip: bigint): bigint[] {
    // A precise sample lies inside the last block that was executed, before its branch.
    this.followBefore(this.thread.executed - this.fed - (ip === this.thread.ip ? 0 : 1));
    return this.stack.returnAddresses(MOST_FRAMES).map(toRegister);
  }

  private followBefore(position: number): void {
    const { stack, words, held } = this;
    const { positions, pointers } = this.marks;
    if (held && position >= 0) {
      stack.follow(held.word, held.pointer);
      stack.arrive(words[0] as number);
      this.held = undefined;
    }
    let { next } = this;
    for (; next < positions.length && (positions[next] as number) < position; next++) {
      const at = positions[next] as number;
      stack.follow(words[at] as number, pointers[next] as number);
      if (stack.label < 0) stack.arrive(words[at + 1] as number);
    }
    this.next = next;
  }
}
