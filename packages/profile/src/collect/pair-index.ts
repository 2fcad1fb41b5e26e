/** Numbers pairs of 32-bit integers from 0, as they first occur. A Map would take ten times the time, and the memory. */
export class PairIndex {
  size = 0;
  /** By number: the two halves. */
  private pairs = new Int32Array(64);
  /** By hash: 1 more than a pair's number, so that 0 is a free entry. */
  private entries = new Int32Array(64);
  private shift = 32 - 6;

  of(first: number, second: number): number {
    const at = this.find(first, second);
    const number = this.entries[at] as number;
    return number > 0 ? number - 1 : this.add(first, second, at);
  }

  firstOf(number: number): number {
    return this.pairs[2 * number] as number;
  }

  secondOf(number: number): number {
    return this.pairs[2 * number + 1] as number;
  }

  /** Where the pair is, or would go. */
  private find(first: number, second: number): number {
    const { entries, pairs } = this;
    let at = Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1) >>> this.shift;
    for (let end = 2 * (entries[at] as number); end > 0; end = 2 * (entries[at] as number)) {
      if (pairs[end - 1] === second && pairs[end - 2] === first) break;
      at = (at + 1) & (entries.length - 1);
    }
    return at;
  }

  private add(first: number, second: number, at: number): number {
    this.pairs[2 * this.size] = first;
    this.pairs[2 * this.size + 1] = second;
    this.entries[at] = ++this.size;
    if (2 * this.size === this.entries.length) {
      this.pairs = withRoom(this.pairs, 2 * this.size + 1);
      this.entries = new Int32Array(this.pairs.length);
      this.shift--;
      for (let n = 0; n < this.size; n++) this.entries[this.find(this.firstOf(n), this.secondOf(n))] = n + 1;
    }
    return this.size - 1;
  }
}

/** The array if it is that long, and otherwise a copy that is at least twice as long as it. */
export function withRoom<T extends Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}
