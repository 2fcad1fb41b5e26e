import { FateBits, Site } from "../stream/accesses.ts";
import { Miss } from "../stream/misses.ts";
import type { Span } from "../stream/span.ts";

enum Size {
  INSTRUCTIONS = 256,
  REGIONS = 64,
  /** From a line to its region of 16 KB. */
  REGION_SHIFT = 8,
  /** In lines. */
  LONGEST_STRIDE = 32,
  /** How far out of order the lines of a stream may come. */
  STREAM_SLACK = 3,
}

/** Watches the misses of a first-level cache, and marks those that a prefetcher would have seen coming. */
export class Prefetcher {
  /** By instruction: its last line, and the stride that led there. */
  private readonly strides = new Int32Array(2 * Size.INSTRUCTIONS);
  /** By region: its last line. */
  private readonly streams = new Int32Array(Size.REGIONS);

  run({ misses: { fields, end }, batch: { words }, first }: Span): void {
    for (let at = 0; at < end; at += Miss.SIZE) {
      const site = fields[at + Miss.SITE] as number;
      const fate = fields[at + Miss.FATE] as number;
      const id = (words[first + (site >>> Site.POSITION_SHIFT)] as number) >> 1;
      const instruction = id ^ (site << (32 - Site.POSITION_SHIFT));
      if (fate & (3 * FateBits.LEVEL))
        fields[at + Miss.FATE] = fate | this.foresee(instruction, fields[at + Miss.LINE] as number);
    }
  }

  /** Gives the bits to add to a miss's fate. `instruction` is any number that tells the instructions of a loop apart. */
  private foresee(instruction: number, line: number): number {
    const { strides, streams } = this;
    const region = Math.imul(line >> Size.REGION_SHIFT, 0x9e3779b1 | 0) >>> 26;
    const step = (line - (streams[region] as number)) | 0;
    streams[region] = line;
    const at = 2 * (Math.imul(instruction, 0x9e3779b1 | 0) >>> 24);
    const stride = (line - (strides[at] as number)) | 0;
    const change = (stride - (strides[at + 1] as number)) | 0;
    strides[at] = line;
    strides[at + 1] = stride;
    if (step === 1 || step === -1) return FateBits.FORESEEN;
    // A stride in bytes that is no multiple of a line wavers by one in lines.
    const steady = Math.abs(change) <= 1 && Math.abs(stride) <= Size.LONGEST_STRIDE;
    if (!steady && Math.abs(step) > Size.STREAM_SLACK) return 0;
    return stride === 1 || stride === -1 ? FateBits.FORESEEN : FateBits.FORESEEN | FateBits.STRIDED;
  }
}
