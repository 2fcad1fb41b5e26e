import type { StackMarks } from "./events.ts";
import { MARK_BYTES, SLOT_BYTES } from "./protocol.ts";

const MOST_MARKS = Math.floor(SLOT_BYTES / MARK_BYTES);

/** Deals the stack marks of a frame out to its batches of words. */
export class MarkReader {
  private readonly positions = new Int32Array(MOST_MARKS);
  private readonly pointers = new Float64Array(MOST_MARKS);
  /** Where the last mark that was read starts, and the frame's last one, in words of the slot. */
  private at = 0;
  private last = 0;

  constructor(private readonly slot: Int32Array) {}

  /** A frame with so many marks has arrived in the slot. */
  begin(count: number): void {
    this.at = this.slot.length;
    this.last = this.at - (count * MARK_BYTES) / 4;
  }

  /** Whether every mark has been dealt out. One that is out of order holds up the rest. */
  get done(): boolean {
    return this.at === this.last;
  }

  /** The marks of the next batch, which has the frame's words from `from` up to `to`. */
  batch(from: number, to: number): StackMarks | undefined {
    const { slot, positions, pointers, last } = this;
    let { at } = this;
    let count = 0;
    for (let least = from; at > last; count++) {
      const position = (slot[at - 1] as number) - 1;
      if (position < least || position >= to) break;
      least = position + 1;
      at -= MARK_BYTES / 4;
      positions[count] = position - from;
      pointers[count] = (slot[at + 1] as number) * 2 ** 32 + ((slot[at] as number) >>> 0);
    }
    this.at = at;
    return count > 0
      ? { positions: positions.subarray(0, count), pointers: pointers.subarray(0, count) }
      : undefined;
  }
}
