import type { CacheDesign } from "./design.ts";

const LINE_BYTES = 64;
const TLB_WAYS = 8;
/** Small caches get this many hints all the same, since their tags often share low bits. */
const FEWEST_HINTS = 4096;

enum Stamp {
  /** All stay below this, so that the difference of two cannot overflow. */
  LIMIT = 1 << 30,
}

/** An array that V8 can compile into a loop as a constant. It keeps one of 64 bytes or less where it may move. */
export const fixedArray = (length: number): Int32Array => new Int32Array(new ArrayBuffer(4 * length));

/**
 * Tags in sets, of which the one that was used longest ago gives way. It serves for lines and for pages. No tag is 0.
 * A hit seldom searches its set and moves nothing, so the host has no loop's end to mispredict.
 */
export class Cache {
  /** Which bits of a tag choose its set. */
  readonly mask: number;
  private readonly setBits: number;
  private readonly ways: number;
  /** A slot is a set's number, then so many bits for its way. */
  private readonly wayBits: number;
  private readonly tags: Int32Array;
  /** By slot: the time of its last use. Time goes in steps that leave the low bits free for the way. */
  private readonly stamps: Int32Array;
  private readonly clock = fixedArray(1);
  /** By the low bits of a tag: the slot in which such a tag was last seen. */
  private readonly hints: Int32Array;
  private readonly hintMask: number;

  /** The sets are a power of two, so a size that is not gets more ways. `scattered` are the bits of a set that are hashed. */
  private constructor(
    entries: number,
    ways: number,
    private readonly scattered: number,
  ) {
    this.setBits = Math.max(0, 31 - Math.clz32(entries / ways));
    this.mask = (1 << this.setBits) - 1;
    this.ways = (entries + (this.mask >> 1)) >> this.setBits;
    this.wayBits = 32 - Math.clz32(this.ways - 1);
    this.tags = fixedArray(1 << (this.setBits + this.wayBits));
    this.stamps = fixedArray(this.tags.length);
    this.hints = fixedArray(Math.max(FEWEST_HINTS, this.tags.length));
    this.hintMask = this.hints.length - 1;
  }

  /** The address alone chooses a line's set. */
  static firstLevel({ kilobytes, ways }: CacheDesign): Cache {
    return new Cache((kilobytes * 1024) / LINE_BYTES, ways, 0);
  }

  /** Physical pages are scattered, so a line's set is its own only within its page. */
  static outerLevel({ kilobytes, ways }: CacheDesign): Cache {
    return new Cache((kilobytes * 1024) / LINE_BYTES, ways, ~63);
  }

  /** A tag may be in any set, as a page may. */
  static hashed(entries: number): Cache {
    return new Cache(entries, TLB_WAYS, -1);
  }

  /** Uses a tag, and says whether it was there. */
  use(tag: number): boolean {
    const { tags, hints, clock } = this;
    const hint = tag & this.hintMask;
    let slot = hints[hint] as number;
    let found = true;
    if (tags[slot] !== tag) {
      slot = this.slotFor(tag) | 0;
      found = tags[slot] === tag;
      tags[slot] = tag;
      hints[hint] = slot;
    }
    const now = ((clock[0] as number) + (1 << this.wayBits)) | 0;
    clock[0] = now;
    this.stamps[slot] = now;
    return found;
  }

  drop(tag: number): void {
    const slot = this.slotFor(tag);
    if (this.tags[slot] === tag) this.tags[slot] = 0;
  }

  /** Call it before so many uses. If time could run out during them, it starts again, and each set keeps its order. */
  allow(uses: number): void {
    const { stamps, ways, clock } = this;
    const step = 1 << this.wayBits;
    if ((clock[0] as number) + uses * step < Stamp.LIMIT) return;
    const order = new Int32Array(ways);
    for (let set = 0; set < stamps.length; set += step) {
      for (let way = 0; way < ways; way++) order[way] = (stamps[set + way] as number) | way;
      order.sort();
      for (let rank = 0; rank < ways; rank++) stamps[set + ((order[rank] as number) % step)] = rank * step;
    }
    clock[0] = ways * step;
  }

  /** The slot that has the tag, or else the oldest of its set. */
  private slotFor(tag: number): number {
    const { tags, stamps, ways } = this;
    // Neighbours spread evenly over the sets, and so do tags that are a power of two apart.
    const offset = (Math.imul(tag >> this.setBits, 0x9e3779b1 | 0) >> 12) & this.scattered;
    const set = ((tag + offset) & this.mask) << this.wayBits;
    let oldest: number = Stamp.LIMIT;
    for (let way = 0; way < ways; way++) {
      if (tags[set | way] === tag) return set | way;
      // The lesser of the two, with no branch to mispredict.
      const difference = (((stamps[set | way] as number) | way) - oldest) | 0;
      oldest = (oldest + (difference & (difference >> 31))) | 0;
    }
    return set | (oldest & ((1 << this.wayBits) - 1));
  }
}
