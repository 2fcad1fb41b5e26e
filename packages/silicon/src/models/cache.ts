import type { CacheDesign } from "./design.ts";

const LINE_BYTES = 64;
const TLB_WAYS = 8;

/** Tags in sets, each in order of last use. It serves for lines and for pages. No tag is 0. */
export class Cache {
  readonly tags: Int32Array;
  readonly ways: number;
  readonly mask: number;
  private readonly bits: number;

  /** The sets are a power of two, so a size that is not gets more ways. */
  private constructor(entries: number, ways: number) {
    this.bits = Math.max(0, 31 - Math.clz32(entries / ways));
    this.mask = (1 << this.bits) - 1;
    this.ways = (entries + (this.mask >> 1)) >> this.bits;
    this.tags = new Int32Array(this.ways << this.bits);
  }

  static ofLines({ kilobytes, ways }: CacheDesign): Cache {
    return new Cache((kilobytes * 1024) / LINE_BYTES, ways);
  }

  static ofPages(entries: number): Cache {
    return new Cache(entries, TLB_WAYS);
  }

  /** Uses a line, and says whether it was there. */
  useLine(line: number): boolean {
    // Physical pages are scattered, so a line's set is its own only within its page.
    return this.use(line, this.setOf(line, ~63));
  }

  /** The same for a tag that may be in any set, as a page may. */
  useAnywhere(tag: number): boolean {
    return this.use(tag, this.setOf(tag, -1));
  }

  dropPage(page: number): void {
    const set = this.setOf(page, -1);
    for (let way = set; way < set + this.ways; way++) if (this.tags[way] === page) this.tags[way] = 0;
  }

  /** Moves a tag to the place `first` of its set, which may push out the last. Says whether it was there. */
  use(tag: number, set: number, first = 0): boolean {
    const { tags } = this;
    const end = (set + this.ways) | 0;
    let moved = tag;
    for (let way = (set + first) | 0; way < end; way = (way + 1) | 0) {
      const found = tags[way] as number;
      tags[way] = moved;
      if (found === tag) return true;
      moved = found;
    }
    return false;
  }

  /** Neighbours spread evenly over the sets, and so do tags that are a power of two apart. */
  private setOf(tag: number, scattered: number): number {
    const offset = (Math.imul(tag >> this.bits, 0x9e3779b1 | 0) >> 12) & scattered;
    return Math.imul((tag + offset) & this.mask, this.ways);
  }
}
