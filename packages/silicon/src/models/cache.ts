// Tags in sets, of which the one that was used longest ago gives way. They serve for lines and for pages, and no tag is 0.
// The two kinds count alike, and differ in what they cost the host.
import { Line } from "../stream/blocks.ts";
import type { CacheDesign } from "./design.ts";

const TLB_WAYS = 8;
/** Tags often share their low bits, so there are more hints than tags, and at least this many. */
const FEWEST_HINTS = 4096;

enum Stamp {
  /** All stay below this, so that the difference of two cannot overflow. */
  LIMIT = 1 << 30,
}

/** An array that V8 can compile into a loop as a constant. It keeps one of 64 bytes or less where it may move. */
export const fixedArray = (length: number): Int32Array => new Int32Array(new ArrayBuffer(4 * length));

/** How many tags a cache holds, and where each may go. */
export interface Shape {
  readonly entries: number;
  readonly ways: number;
  /** The bits of a set's number that are hashed. */
  readonly scattered: number;
}

export const linesIn = (kilobytes: number): number => (kilobytes * 1024) >> Line.SHIFT;

/** The address alone chooses a line's set. */
export const firstLevel = ({ kilobytes, ways }: CacheDesign): Shape => ({
  entries: linesIn(kilobytes),
  ways,
  scattered: 0,
});

/** Physical pages are scattered, so a line's set is its own only within its page. */
export const outerLevel = (design: CacheDesign): Shape => ({
  ...firstLevel(design),
  scattered: -1 << Line.PAGE_SHIFT,
});

/** A tag may be in any set, as a page may. */
export const hashed = (entries: number): Shape => ({ entries, ways: TLB_WAYS, scattered: -1 });

/** Which set a tag goes to, and how many ways that has. */
export class Sets {
  /** Which bits of a tag choose its set, unless they are scattered. */
  readonly mask: number;
  readonly ways: number;
  private readonly setBits: number;
  private readonly scattered: number;

  /** The sets are a power of two, so a size that is not gets more ways. */
  constructor({ entries, ways, scattered }: Shape) {
    this.setBits = Math.max(0, 31 - Math.clz32(entries / ways));
    this.mask = (1 << this.setBits) - 1;
    this.ways = (entries + (this.mask >> 1)) >> this.setBits;
    this.scattered = scattered;
  }

  /** Neighbours spread evenly over the sets, and so do tags that are a power of two apart. */
  protected setOf(tag: number): number {
    return (tag + ((Math.imul(tag >> this.setBits, 0x9e3779b1 | 0) >> 12) & this.scattered)) & this.mask;
  }
}

/**
 * For a cache that mostly hits. A hit seldom searches its set and moves nothing, so the host has no loop's end to
 * mispredict. The loop that fetches code makes such hits for itself, which is why the arrays are public.
 */
export class SmallCache extends Sets {
  /** A slot is a set's number, then the bits of its way. Time goes in steps that leave those free. */
  readonly step = 1 << (32 - Math.clz32(this.ways - 1));
  readonly tags = fixedArray((this.mask + 1) * this.step);
  /** By slot: the time of its last use. */
  readonly stamps = fixedArray(this.tags.length);
  readonly clock = fixedArray(1);
  /** By the low bits of a tag: the slot in which such a tag was last seen. */
  readonly hints = new Uint16Array(Math.max(FEWEST_HINTS, 4 * this.tags.length));
  readonly hintMask = this.hints.length - 1;

  /** Uses a tag, and says whether it was there. */
  use(tag: number): boolean {
    if (this.useHinted(tag)) return true;
    const slot = this.slotFor(tag) | 0;
    const found = this.tags[slot] === tag;
    this.tags[slot] = tag;
    this.hints[tag & this.hintMask] = slot;
    this.stamp(slot);
    return found;
  }

  /** True only if the tag is there, and nearly always if it is. */
  isHinted(tag: number): boolean {
    return this.tags[this.hints[tag & this.hintMask] as number] === tag;
  }

  /** Uses a tag if it {@link isHinted}, and says whether it did. It is small enough to be compiled into any loop. */
  useHinted(tag: number): boolean {
    const slot = this.hints[tag & this.hintMask] as number;
    if (this.tags[slot] !== tag) return false;
    this.stamp(slot);
    return true;
  }

  drop(tag: number): void {
    const slot = this.slotFor(tag);
    if (this.tags[slot] === tag) this.tags[slot] = 0;
  }

  /** Call it before so many uses. If time could run out during them, it starts again, and each set keeps its order. */
  allow(uses: number): void {
    const { stamps, ways, clock, step } = this;
    if ((clock[0] as number) + uses * step < Stamp.LIMIT) return;
    const order = new Int32Array(ways);
    for (let set = 0; set < stamps.length; set += step) {
      for (let way = 0; way < ways; way++) order[way] = (stamps[set + way] as number) | way;
      order.sort();
      for (let rank = 0; rank < ways; rank++) stamps[set + ((order[rank] as number) % step)] = rank * step;
    }
    clock[0] = ways * step;
  }

  private stamp(slot: number): void {
    const now = ((this.clock[0] as number) + this.step) | 0;
    this.clock[0] = now;
    this.stamps[slot] = now;
  }

  /** The slot that has the tag, or else the oldest of its set. */
  private slotFor(tag: number): number {
    const { tags, stamps, ways, step } = this;
    const set = Math.imul(this.setOf(tag), step);
    let oldest: number = Stamp.LIMIT;
    for (let way = 0; way < ways; way++) {
      if (tags[set | way] === tag) return set | way;
      // The lesser of the two, with no branch to mispredict.
      const difference = (((stamps[set | way] as number) | way) - oldest) | 0;
      oldest = (oldest + (difference & (difference >> 31))) | 0;
    }
    return set | (oldest & (step - 1));
  }
}

/** For a cache that the host's own cannot hold. A set is only its tags, newest first, so a use waits for memory once. */
export class LargeCache extends Sets {
  private readonly tags = fixedArray((this.mask + 1) * this.ways);
  /** Unless it goes somewhere, the compiler drops what {@link prefetch} reads. */
  private readonly fetched = fixedArray(1);

  /** Uses a tag, and says whether it was there. */
  use(tag: number): boolean {
    const { tags, ways } = this;
    let at = Math.imul(this.setOf(tag), ways);
    let moved = tag;
    for (const end = (at + ways) | 0; at < end; at++) {
      const next = tags[at] as number;
      tags[at] = moved;
      if (next === tag) return true;
      moved = next;
    }
    return false;
  }

  /** Reads the start of a tag's set. A loop of these has the host fetch many at once, where uses would wait for each in turn. */
  prefetch(tag: number): void {
    this.fetched[0] = this.tags[Math.imul(this.setOf(tag), this.ways)] as number;
  }
}
