enum Entry {
  FIRST,
  SECOND,
  /** 1 more than the pair's number, so that 0 is a free entry. */
  NUMBER,
  SIZE,
}

/** Numbers pairs of small integers from 0, as they first occur. A Map would take ten times as long for each block. */
export class PairIndex {
  /** The two halves of each pair, by its number. */
  readonly firsts: number[] = [];
  readonly seconds: number[] = [];
  private entries = new Int32Array(256 * Entry.SIZE);
  private shift = 32 - 8;

  get size(): number {
    return this.firsts.length;
  }

  of(first: number, second: number): number {
    const at = this.find(first, second);
    const number = this.entries[at + Entry.NUMBER] as number;
    return number > 0 ? number - 1 : this.add(first, second, at);
  }

  /** Where the pair is, or would go. */
  private find(first: number, second: number): number {
    const { entries } = this;
    let at = (Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1) >>> this.shift) * Entry.SIZE;
    while (
      entries[at + Entry.NUMBER] !== 0 &&
      (entries[at + Entry.SECOND] !== second || entries[at + Entry.FIRST] !== first)
    )
      at = at + Entry.SIZE === entries.length ? 0 : at + Entry.SIZE;
    return at;
  }

  private add(first: number, second: number, at: number): number {
    this.firsts.push(first);
    this.seconds.push(second);
    this.store(at, this.size - 1);
    if (2 * Entry.SIZE * this.size > this.entries.length) {
      this.entries = new Int32Array(2 * this.entries.length);
      this.shift--;
      for (let n = 0; n < this.size; n++)
        this.store(this.find(this.firsts[n] as number, this.seconds[n] as number), n);
    }
    return this.size - 1;
  }

  private store(at: number, number: number): void {
    this.entries[at + Entry.FIRST] = this.firsts[number] as number;
    this.entries[at + Entry.SECOND] = this.seconds[number] as number;
    this.entries[at + Entry.NUMBER] = number + 1;
  }
}

/** The array if it is that long, and otherwise a longer copy. */
export function withRoom(array: Float64Array, length: number): Float64Array {
  if (length <= array.length) return array;
  const longer = new Float64Array(2 * length);
  longer.set(array);
  return longer;
}
