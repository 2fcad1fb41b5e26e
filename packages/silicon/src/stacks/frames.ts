export const RETURN_ADDRESS_BYTES = 8;
/** How much a function may have pushed for a call, beyond the stack pointer that longjmp or an exception gives it back. */
export const ARGUMENT_BYTES = 256;

/**
 * A coroutine may go on from some frames above where it stopped. One built on setjmp does, and so does a goroutine, whose
 * last frames are the scheduler's.
 */
const RESUMABLE_FRAMES = 12;

/** The frames of one stack, outermost first. Frame 0 stands for the code that nothing called. */
export class Frames {
  depth = 0;
  /** Frames up to this one are from before a switch. Another stack may have lain in their place, so their returns are checked. */
  unchecked = 0;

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

  /** Of its outer frames, with as much room again. */
  copy(depth = this.depth): Frames {
    const size = 2 * (depth + 1);
    const copy = new Frames(new Int32Array(size), new Float64Array(size), new Int32Array(size));
    copy.depth = depth;
    copy.sites.set(this.sites.subarray(0, depth + 1));
    copy.slots.set(this.slots.subarray(0, depth + 1));
    copy.labels.set(this.labels.subarray(0, depth + 1));
    return copy;
  }

  unwindTo(depth: number): void {
    this.depth = depth;
    this.unchecked = Math.min(this.unchecked, depth);
  }

  /** Returns from a frame whose return address is now in `slot`. If that is a new place, the whole stack has moved as far. */
  returnFrom(at: number, slot: number): this {
    const distance = slot - (this.slots[at] as number);
    this.depth = this.unchecked = at - 1;
    if (distance !== 0) for (let n = 1; n < at; n++) (this.slots[n] as number) += distance;
    return this;
  }

  /** The slots through which a parked stack may be entered again. */
  entrances(): Float64Array {
    return this.slots.subarray(Math.max(1, this.depth + 1 - RESUMABLE_FRAMES), this.depth + 1);
  }

  /** The outermost of the frames that are gone if the stack pointer goes back to there; 0 if it is not in this stack. */
  firstGone(pointer: number): number {
    const { slots } = this;
    let between = 0;
    for (let at = this.depth; at > 0; at--) {
      const gap = pointer - RETURN_ADDRESS_BYTES - (slots[at] as number);
      const isBetween = gap >= 0 && pointer <= (slots[at - 1] as number);
      if (gap === 0 || (isBetween && gap <= ARGUMENT_BYTES)) return at;
      // A stack can be in several pieces, as with -fsplit-stack, and the pointer may only lie between two of them.
      if (isBetween) between ||= at;
    }
    return between;
  }
}
