import { FateBits, Miss, Site } from "../stream/accesses.ts";
import type { Span } from "../stream/span.ts";

enum Size {
  INSTRUCTIONS = 256,
  REGIONS = 64,
  /** From a line to its region of 16 KB. */
  REGION_SHIFT = 8,
  /** In lines. */
  LONGEST_STRIDE = 32,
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
      if (fate & (3 * FateBits.LEVEL) && this.foresaw(instruction, fields[at + Miss.LINE] as number))
        fields[at + Miss.FATE] = fate | FateBits.FORESEEN;
    }
  }

  /** `instruction` is any number that tells the instructions of a loop apart. */
  private foresaw(instruction: number, line: number): boolean {
    const { strides, streams } = this;
    const region = Math.imul(line >> Size.REGION_SHIFT, 0x9e3779b1) >>> 26;
    const step = (line - (streams[region] as number)) | 0;
    streams[region] = line;
    const at = 2 * (Math.imul(instruction, 0x9e3779b1) >>> 24);
    const stride = (line - (strides[at] as number)) | 0;
    const change = (stride - (strides[at + 1] as number)) | 0;
    strides[at] = line;
    strides[at + 1] = stride;
    // A stride in bytes that is no multiple of a line wavers by one in lines.
    return step === 1 || step === -1 || (Math.abs(change) <= 1 && Math.abs(stride) <= Size.LONGEST_STRIDE);
  }
}
