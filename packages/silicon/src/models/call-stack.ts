import { type BlockTable, outcomeOf } from "../stream/blocks.ts";
import { Bin, OUTCOMES } from "../stream/outcome.ts";

const RETURN_ADDRESS_BYTES = 8;
/** How much a function may have pushed for a call, beyond the stack pointer that longjmp or an exception gives it back. */
const ARGUMENT_BYTES = 256;
/** A coroutine may go on from a few frames above where it stopped, as one built on setjmp does. */
const RESUMABLE_FRAMES = 8;

/** The frames of one stack, outermost first. Frame 0 stands for the code that nothing called. */
class Frames {
  depth = 0;

  constructor(
    /** The word that made each frame: a call, or the block that a signal interrupted. */
    public sites: Int32Array = new Int32Array(8),
    /** Where each frame's return address is kept. */
    public slots: Float64Array = new Float64Array(8).fill(Number.POSITIVE_INFINITY),
    public labels: Int32Array = new Int32Array(8),
  ) {}

  push(site: number, slot: number): void {
    const at = ++this.depth;
    if (at === this.sites.length) this.grow();
    this.sites[at] = site;
    this.slots[at] = slot;
  }

  private grow(): void {
    ({ sites: this.sites, slots: this.slots, labels: this.labels } = this.copy());
  }

  /** With as much room again. */
  copy(): Frames {
    const size = 2 * (this.depth + 1);
    const copy = new Frames(new Int32Array(size), new Float64Array(size), new Int32Array(size));
    copy.depth = this.depth;
    copy.sites.set(this.sites.subarray(0, this.depth + 1));
    copy.slots.set(this.slots.subarray(0, this.depth + 1));
    copy.labels.set(this.labels.subarray(0, this.depth + 1));
    return copy;
  }

  /** The slots through which a parked stack may be entered again. */
  entrances(): Float64Array {
    return this.slots.subarray(Math.max(1, this.depth + 1 - RESUMABLE_FRAMES), this.depth + 1);
  }

  /** The outermost of the frames that are gone if the stack pointer goes back to there; 0 if it is not in this stack. */
  firstGone(pointer: number): number {
    const { slots } = this;
    for (let at = this.depth; at > 0; at--)
      if ((slots[at] as number) < pointer && pointer <= (slots[at - 1] as number)) return at;
    return 0;
  }
}

/**
 * One thread's true call stack, from its calls and its stack pointer: it needs no frame pointers and no unwind tables.
 * A frame lasts as long as its return address is on the stack, so a tail call takes its caller's place.
 */
export class CallStack {
  private frames = new Frames();
  /** The stacks of coroutines that are not running, by each of their {@link Frames.entrances}. */
  private readonly parked = new Map<number, Frames>();

  constructor(private readonly table: BlockTable) {}

  /** A number of the user's that goes with the innermost frame. It is 0 on a stack that has just begun. */
  get label(): number {
    return this.frames.labels[this.frames.depth] as number;
  }

  set label(label: number) {
    this.frames.labels[this.frames.depth] = label;
  }

  /** The stack of the child of a fork, which has a table of its own. */
  fork(table: BlockTable): CallStack {
    const child = new CallStack(table);
    const copies = new Map([...new Set(this.parked.values())].map((frames) => [frames, frames.copy()]));
    child.frames = this.frames.copy();
    for (const [slot, frames] of this.parked) child.parked.set(slot, copies.get(frames) as Frames);
    return child;
  }

  /** Where each frame will return to, innermost first, and no more than `most` of them. */
  returnAddresses(most = Number.POSITIVE_INFINITY): number[] {
    const { sites, depth } = this.frames;
    return Array.from({ length: Math.min(depth, most) }, (_, n) =>
      this.table.end((sites[depth - n] as number) >> 1),
    );
  }

  /**
   * A word has been executed, and left the stack pointer there. Call it after every call and return, after an indirect
   * jump that comes with a new stack pointer, and for the block that a signal interrupts. For a block that does not
   * branch, a pointer of 0 says that the handler has returned. Says whether a frame began, which has no {@link label} yet.
   */
  follow(word: number, pointer: number): boolean {
    const { frames } = this;
    const outcome = this.outcome(word);
    if (outcome === Bin.RETURN) {
      if (frames.slots[frames.depth] === pointer - RETURN_ADDRESS_BYTES) frames.depth--;
      // A handler returns into the stub that calls sigreturn, and its frame lasts until then.
      else if (!this.isHandler(frames.depth)) this.land(pointer, false);
      return false;
    }
    if (outcome !== Bin.CALL && outcome !== Bin.INDIRECT_CALL) return this.followRare(word, pointer);
    frames.push(word, pointer);
    return true;
  }

  private followRare(word: number, pointer: number): boolean {
    const { frames } = this;
    const kind = OUTCOMES[this.outcome(word)];
    if (kind !== "none") {
      const below = (frames.slots[frames.depth] as number) - pointer;
      if (kind === "indirect-jump" && !(below >= 0 && below <= ARGUMENT_BYTES)) this.land(pointer, true);
    } else if (pointer !== 0) {
      frames.push(word, pointer - RETURN_ADDRESS_BYTES);
      return true;
    } else {
      let at = frames.depth;
      while (at > 0 && !this.isHandler(at)) at--;
      if (at > 0) frames.depth = at - 1;
    }
    return false;
  }

  /** Execution goes on with this stack pointer, and not in the caller of the innermost frame. */
  private land(pointer: number, byJump: boolean): void {
    const { frames } = this;
    const slot = pointer - RETURN_ADDRESS_BYTES;
    const gone = frames.firstGone(pointer);
    const resumed = this.parked.get(slot);
    const gap = gone > 0 ? slot - (frames.slots[gone] as number) : Number.POSITIVE_INFINITY;
    if (gap === 0 || (gap <= ARGUMENT_BYTES && !resumed)) {
      frames.depth = gone - 1;
      return;
    }
    for (const entrance of frames.entrances()) this.parked.set(entrance, frames);
    if (resumed) {
      for (const entrance of resumed.entrances())
        if (this.parked.get(entrance) === resumed) this.parked.delete(entrance);
      resumed.depth = resumed.slots.lastIndexOf(slot, resumed.depth) - 1;
      this.frames = resumed;
    } else if (byJump && gone > 1) {
      // Well inside a frame: most likely a longjmp into a function that has since used alloca.
      this.frames = frames.copy();
      this.frames.depth = gone - 1;
    } else {
      this.frames = new Frames();
    }
  }

  private outcome(word: number): number {
    return outcomeOf(this.table.edges[word] as number);
  }

  private isHandler(at: number): boolean {
    return at > 0 && this.outcome(this.frames.sites[at] as number) === 0;
  }
}
