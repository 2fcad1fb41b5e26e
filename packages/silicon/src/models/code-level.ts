// A core's first-level instruction cache and its TLB. Nearly every fetch hits, so all that matters is what a hit costs.
import { FateBits, Site } from "../stream/accesses.ts";
import { Line } from "../stream/blocks.ts";
import type { Misses } from "../stream/misses.ts";
import { Limit } from "../stream/outcome.ts";
import type { Span } from "../stream/span.ts";
import { fixedArray, type SmallCache } from "./cache.ts";

enum Shortcut {
  FEWEST_WORDS = 1024,
  /** It must leave so many times fewer. */
  LEAST_GAIN = 6,
  /** After it has failed, it is not tried for so many spans. */
  PAUSE = 16,
  /** The bits by which it knows a word again. */
  MASK = 0xfff,
}

/**
 * Takes a span's code through the cache, and through its TLB if it `translates`, and adds what missed either to `misses`.
 * `offset` is added to each line.
 */
export type CodeLevel = (span: Span, offset: number, translates: boolean, misses: Misses) => void;

export function codeLevel(cache: SmallCache, tlb: SmallCache): CodeLevel {
  /** The span's words, and at the end their last uses. */
  const spanWords = fixedArray(2 * Limit.SPAN);
  const seenWords = fixedArray(Shortcut.MASK + 1);
  let pause = 0;

  /** Fetches the blocks of some words until one needs more than its hints, and says where that is. */
  function skipHits(blocks: Int32Array, from: number, to: number, shift: number, pageMask: number): number {
    const words = spanWords;
    const { tags, stamps, hints, hintMask, clock, step } = cache;
    const pages = tlb;
    let now = clock[0] as number;
    let translated = 0;
    let i = from | 0;
    for (const end = to | 0, offset = shift | 0, pageBits = pageMask | 0; i < end; i++) {
      const block = blocks[(words[i] as number) >> 1] as number;
      const first = ((block >>> Line.SHIFT) + offset) | 0;
      const slot = hints[first & hintMask] as number;
      if (tags[slot] !== first) break;
      if ((first ^ translated) & pageBits) {
        if (!pages.useHinted(first >> Line.PAGE_SHIFT)) break;
        translated = first;
      }
      now = (now + step) | 0;
      stamps[slot] = now;
      if ((block & Line.LAST_BYTE) === 0) continue;
      const second = (first + 1) | 0;
      const next = hints[second & hintMask] as number;
      if (tags[next] !== second || (block & Line.LAST_BYTE) > 1 || (second ^ first) & pageBits) break;
      stamps[next] = now;
    }
    clock[0] = now;
    return i;
  }

  /** 0 if the word at that place has been seen. */
  function novelty(at: number): number {
    const word = spanWords[at] as number;
    return (seenWords[word & Shortcut.MASK] as number) ^ word;
  }

  /** Puts each word's last use at the end of the array, in their order, and says where they start. A few may be there twice. */
  function keepLastUses(length: number): number {
    const words = spanWords;
    const seen = seenWords;
    let start = words.length | 0;
    seen.fill(-1);
    for (let i = (length - 1) | 0; i >= 0; i--) {
      // The loop's own upkeep costs as much as a word does.
      while (i > 3 && (novelty(i) | novelty(i - 1) | novelty(i - 2) | novelty(i - 3)) === 0) i = (i - 4) | 0;
      if (novelty(i) === 0) continue;
      const word = words[i] as number;
      seen[word & Shortcut.MASK] = word;
      start = (start - 1) | 0;
      words[start] = word;
    }
    return start;
  }

  function allHit(blocks: Int32Array, from: number, offset: number, translates: boolean): boolean {
    for (let i = from; i < spanWords.length; i++) {
      const block = blocks[(spanWords[i] as number) >> 1] as number;
      for (let n = 0; n <= (block & Line.LAST_BYTE); n++) {
        const line = ((block >>> Line.SHIFT) + offset + n) | 0;
        if (!cache.isHinted(line) || (translates && !tlb.isHinted(line >> Line.PAGE_SHIFT))) return false;
      }
    }
    return true;
  }

  return function fetch({ table: { lines }, batch, first, length }, offset, translates, misses) {
    spanWords.set(batch.words.subarray(first, first + length));
    let from = 0;
    let to = length;
    // If nothing misses, a block's last use is all that it leaves behind. A loop has few of those.
    if (length >= Shortcut.FEWEST_WORDS && --pause < 0) {
      const start = keepLastUses(length);
      const kept = spanWords.length - start;
      if (kept * Shortcut.LEAST_GAIN <= length && allHit(lines, start, offset, translates)) {
        from = start;
        to = spanWords.length;
      } else pause = Shortcut.PAUSE;
    }
    const pageMask = translates ? -1 << Line.PAGE_SHIFT : 0;
    for (let i = from; i < to; i++) {
      i = skipHits(lines, i, to, offset, pageMask);
      if (i === to) break;
      const block = lines[(spanWords[i] as number) >> 1] as number;
      for (let n = 0; n <= (block & Line.LAST_BYTE); n++) {
        const line = ((block >>> Line.SHIFT) + offset + n) | 0;
        let fate = cache.use(line) ? 0 : FateBits.LEVEL;
        if (translates && !tlb.use(line >> Line.PAGE_SHIFT)) fate |= FateBits.TLB;
        if (fate !== 0) misses.add(i << Site.POSITION_SHIFT, fate | FateBits.FETCH, line);
      }
    }
  };
}
