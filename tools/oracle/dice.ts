import { createHash } from "node:crypto";

/** Random choices that depend on nothing but the seed, so that a recording can be made again. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (
      createHash("sha256")
        .update(`${this.seed}/${this.throws++}`)
        .digest()
        .readUInt32LE() /
      2 ** 32
    );
  }

  maybe(chance: number): boolean {
    return this.fraction() < chance;
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  oneOf<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** From `low` to `high` results of `make`. */
  several<T>(low: number, high: number, make: () => T): T[] {
    return Array.from({ length: this.between(low, high) }, make);
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, key: this.fraction() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}
