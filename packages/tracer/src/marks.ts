import type { StackMarks } from "./events.ts";

/** Deals the stack marks of a frame out to its batches of words. */
export class MarkReader {
  private readonly pointers: Float64Array;
  private readonly positions: Int32Array;
  private dealt = 0;

  /** The frame starts with so many. */
  constructor(frame: ArrayBufferLike, count: number) {
    this.pointers = new Float64Array(frame, 0, count);
    this.positions = new Int32Array(frame, this.pointers.byteLength, count);
  }

  /** Whether every mark has been dealt out. One that is out of order holds up the rest. */
  get done(): boolean {
    return this.dealt === this.positions.length;
  }

  /** The marks of the next batch, which has the frame's words from `from` up to `to`. */
  batch(from: number, to: number): StackMarks | undefined {
    const { positions, pointers, dealt } = this;
    let end = dealt;
    for (let least = from; end < positions.length; end++) {
      const position = positions[end] as number;
      if (position < least || position >= to) break;
      least = position + 1;
      positions[end] = position - from;
    }
    if (end === dealt) return undefined;
    this.dealt = end;
    return { positions: positions.subarray(dealt, end), pointers: pointers.subarray(dealt, end) };
  }
}
