import { Bin } from "./outcome.ts";
import type { Rate } from "./quantity.ts";

/** What some blocks hold, from which any count of branches or instructions follows without another look at them. */
export class Tally {
  private instructions = 0;
  /** A bit for each bin that is not empty. */
  private used = 0;

  /** How many blocks fell in each. */
  readonly bins = new Int32Array(Bin.COUNT);

  close(instructions: number): void {
    this.instructions = instructions;
    this.used = 0;
    for (let bin = 0; bin < Bin.COUNT; bin++) if (this.bins[bin] !== 0) this.used |= 1 << bin;
  }

  total({ bins }: Rate, level: number): number {
    let total = (bins[level + Bin.COUNT] as number) * this.instructions;
    for (let rest = this.used; rest !== 0; rest &= rest - 1) {
      const bin = 31 - Math.clz32(rest & -rest);
      total += (bins[level + bin] as number) * (this.bins[bin] as number);
    }
    return total;
  }
}
