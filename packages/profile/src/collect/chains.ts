import type { Location } from "../profile.ts";
import { type Contexts, ROOT } from "./contexts.ts";
import type { Amounts } from "./ledger.ts";
import { PairIndex } from "./pair-index.ts";

/** Stands for the frames that were cut from a stack. */
export const CUT_NAME = "[more callers]";
export const CUT: Location = { binary: "", frames: [{ name: CUT_NAME, home: "", file: "", line: 0 }] };

/** The distinct stacks of locations. Each is its caller's, and one location more. */
export class Chains {
  private readonly index = new PairIndex();
  private readonly depths = [0];
  private readonly byContext = [this.index.of(ROOT, -1)];

  /** `locationOf` gives what a context adds to its parent's chain, if anything. Nothing is added after the location `cut`. */
  constructor(contexts: Contexts, locationOf: (context: number) => number | undefined, cut: number) {
    const { index, depths, byContext } = this;
    for (let context = ROOT + 1; context < contexts.size; context++) {
      const parent = byContext[contexts.parentOf(context)] as number;
      const location = index.secondOf(parent) === cut ? undefined : locationOf(context);
      const chain = location === undefined ? parent : index.of(parent, location);
      depths[chain] ??= (depths[parent] as number) + 1;
      byContext[context] = chain;
    }
  }

  get size(): number {
    return this.index.size;
  }

  of(context: number): number {
    return this.byContext[context] as number;
  }

  depthOf(chain: number): number {
    return this.depths[chain] as number;
  }

  parentOf(chain: number): number {
    return this.index.firstOf(chain);
  }

  /** The nearest caller's. */
  locationOf(chain: number): number {
    return this.index.secondOf(chain);
  }
}

/** By context: the greatest share that it and its callees have of any event. */
export function inclusiveShares(contexts: Contexts, events: number, amounts: Amounts): Float64Array {
  const sums = Array.from({ length: events }, () => new Float64Array(contexts.size));
  amounts((context, _, event, amount) => {
    ((sums[event] as Float64Array)[context] as number) += amount;
  });
  const shares = new Float64Array(contexts.size).fill(1, ROOT, ROOT + 1);
  for (const sum of sums) {
    const total = sum.reduce((a, b) => a + b) || 1;
    for (let context = contexts.size - 1; context > ROOT; context--) {
      (sum[contexts.parentOf(context)] as number) += sum[context] as number;
      shares[context] = Math.max(shares[context] as number, (sum[context] as number) / total);
    }
  }
  return shares;
}
