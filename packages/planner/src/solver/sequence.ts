/** A fixed sequence that looks random, so that a search can wander and still give the same plan each time. */
export class Sequence {
  private state = 0x2545f491;

  /** The next 32 bits, by xorshift. */
  next(): number {
    let x = this.state;
    x ^= x << 13;
    x ^= x >>> 17;
    this.state = x ^ (x << 5);
    return this.state;
  }

  below(limit: number): number {
    return (this.next() >>> 2) % limit;
  }

  /** The values in another order. Only as many are drawn as are taken. */
  *shuffled<T>(values: readonly T[]): Generator<T, void, undefined> {
    const rest = [...values];
    while (rest.length > 0) {
      const at = this.below(rest.length);
      yield rest[at] as T;
      rest[at] = rest[rest.length - 1] as T;
      rest.pop();
    }
  }
}
