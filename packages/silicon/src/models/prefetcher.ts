import { FateBits, Site } from "../stream/accesses.ts";
import { Miss } from "../stream/misses.ts";
import type { Span } from "../stream/span.ts";
import { fixedArray } from "./cache.ts";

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
export type Prefetcher = (span: Span) => void;

/** It is a closure for speed, as the caches' loops are. */
export function prefetcher(): Prefetcher {
  /** By instruction: its last line, and the stride that led there. */
  const lastStrides = fixedArray(2 * Size.INSTRUCTIONS);
  /** By region: its last line. */
  const lastLines = fixedArray(Size.REGIONS);

  return function foresee({ misses: { fields, end }, batch: { words }, first }) {
    const strides = lastStrides;
    const streams = lastLines;
    for (let at = 0, stop = end | 0; at < stop; at = (at + Miss.SIZE) | 0) {
      const site = fields[at + Miss.SITE] as number;
      const fate = fields[at + Miss.FATE] as number;
      const line = fields[at + Miss.LINE] as number;
      if (!(fate & (3 * FateBits.LEVEL))) continue;
      const id = (words[first + (site >>> Site.POSITION_SHIFT)] as number) >> 1;
      // Any number will do that tells the instructions of a loop apart.
      const slot = 2 * (Math.imul(id ^ (site << (32 - Site.POSITION_SHIFT)), 0x9e3779b1 | 0) >>> 24);
      const region = Math.imul(line >> Size.REGION_SHIFT, 0x9e3779b1 | 0) >>> 26;
      const step = (line - (streams[region] as number)) | 0;
      const stride = (line - (strides[slot] as number)) | 0;
      const change = (stride - (strides[slot + 1] as number)) | 0;
      streams[region] = line;
      strides[slot] = line;
      strides[slot + 1] = stride;
      // A stride in bytes that is no multiple of a line wavers by one in lines.
      const steady = isWithin(change, 1) && isWithin(stride, Size.LONGEST_STRIDE);
      if (!steady && !isWithin(step, Size.STREAM_SLACK)) continue;
      const next = step === 1 || step === -1 || stride === 1 || stride === -1;
      fields[at + Miss.FATE] = fate | FateBits.FORESEEN | (next ? 0 : FateBits.STRIDED);
    }
  };
}

/** Unlike `Math.abs`, it has no branch on the sign for the host to mispredict. */
const isWithin = (value: number, most: number): boolean => (value + most) >>> 0 <= 2 * most;
