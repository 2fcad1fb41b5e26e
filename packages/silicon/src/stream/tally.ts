import { Edge } from "./blocks.ts";
import { Bin, Limit } from "./outcome.ts";
import type { Rate } from "./quantity.ts";

/** What some blocks hold, from which any count of branches or instructions follows without another look at them. */
export class Tally {
  private instructions = 0;
  /** A bit for each bin that is not empty. */
  private used = 0;

  /** How many blocks fell in each. */
  readonly bins = new Int32Array(Bin.COUNT);

  count(words: Int32Array, edges: Int32Array): number {
    return count(words, edges, this);
  }

  /** Moves one block of an outcome to the bin of its mispredictions. */
  mispredict(outcome: number): void {
    (this.bins[outcome] as number)--;
    (this.bins[outcome + Bin.MISSED] as number)++;
    this.used |= 1 << (outcome + Bin.MISSED);
  }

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

/** Its arrays are constants for speed, as the predictor's are. */
const count = /* @__PURE__ */ (() => {
  const words = new Int32Array(Limit.SPAN);
  /** Blocks take turns among eight sets of bins, so that one need not wait for the count of the one before. */
  const bins = new Int32Array(8 * Bin.MISSED);

  return (given: Int32Array, edges: Int32Array, into: Tally): number => {
    words.set(given);
    bins.fill(0);
    let end = given.length | 0;
    let instructions = 0;
    for (let i = 0; i < end; i++) {
      const edge = edges[words[i] as number] as number;
      const outcome = (edge >> Edge.OUTCOME_SHIFT) & Edge.OUTCOME_MASK;
      instructions = (instructions + (edge >>> Edge.INSTRUCTIONS_SHIFT)) | 0;
      (bins[(outcome << 3) | (i & 7)] as number)++;
      if (outcome >= Bin.FIRST_FAR) end = i + 1;
    }
    into.bins.fill(0);
    for (let at = 0; at < bins.length; at++) (into.bins[at >> 3] as number) += bins[at] as number;
    into.close(instructions);
    return end;
  };
})();
