import { type BlockTable, outcomeOf, Weight } from "./blocks.ts";
import { Bin, Limit } from "./outcome.ts";
import type { Rate } from "./quantity.ts";

/** What some blocks hold, from which any count of branches or instructions follows without another look at them. */
export class Tally {
  private instructions = 0;
  /** A bit for each bin that is not empty. */
  private used = 0;

  /** How many blocks fell in each. */
  readonly bins = new Int32Array(Bin.COUNT);

  /** Takes the words through the first far branch, and says how many those are. */
  count(words: Int32Array, table: BlockTable): number {
    return count(words, table, this);
  }

  /** Moves one block of an outcome to the bin of its mispredictions. */
  mispredict(outcome: number): void {
    (this.bins[outcome] as number)--;
    (this.bins[outcome + Bin.MISSED] as number)++;
    this.used |= 1 << (outcome + Bin.MISSED);
  }

  add(other: Tally): void {
    this.instructions += other.instructions;
    this.used |= other.used;
    for (let rest = other.used; rest !== 0; rest &= rest - 1) {
      const bin = 31 - Math.clz32(rest & -rest);
      (this.bins[bin] as number) += other.bins[bin] as number;
    }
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
  const spanWords = new Int32Array(Limit.SPAN);
  const spanBins = new Int32Array(Bin.COUNT);

  /** Adds blocks to the bins, until a far branch. Says how many instructions they have, and puts their number in bin 0. */
  function countNear(weights: Float64Array, length: number): number {
    const words = spanWords;
    const bins = spanBins;
    let instructions = 0;
    let i = 0;
    for (let end = length | 0; i < end; ) {
      let sum = 0;
      for (const stop = Math.min(end, (i + Weight.MOST) | 0); i < stop; i++) {
        const weight = weights[words[i] as number] as number;
        if (weight < 0) {
          end = i;
          break;
        }
        sum += weight;
      }
      const low = sum | 0;
      const high = (sum / 2 ** (4 * Weight.BITS)) | 0;
      for (let n = 0; n < 4; n++) {
        (bins[1 + n] as number) += (low >> (Weight.BITS * n)) & Weight.MOST;
        (bins[5 + n] as number) += (high >> (Weight.BITS * n)) & Weight.MOST;
      }
      instructions = (instructions + ((sum / 2 ** Weight.INSTRUCTIONS_SHIFT) | 0)) | 0;
    }
    bins[0] = i;
    return instructions;
  }

  return (words: Int32Array, table: BlockTable, into: Tally): number => {
    const bins = spanBins;
    spanWords.set(words);
    bins.fill(0);
    const instructions = countNear(table.weights, words.length);
    const near = bins[0] as number;
    for (let bin = 1; bin < Bin.FIRST_FAR; bin++) (bins[0] as number) -= bins[bin] as number;
    const far = words[near];
    if (far !== undefined) bins[outcomeOf(table.edges[far] as number)] = 1;
    into.bins.set(bins);
    into.close(instructions + (far === undefined ? 0 : table.count(far)));
    return Math.min(near + 1, words.length);
  };
})();
