import { CONDITIONAL_SHIFT, HASH_SHIFT, OUTCOME_BITS, TARGETED_SHIFT } from "./blocks.ts";
import { BRANCH_KINDS, KIND_BITS, MISPREDICTED } from "./outcome.ts";
import { SPAN, type Span } from "./span.ts";

/** The model behind every count of mispredictions. */
export const PREDICTOR_MODEL =
  "gshare with 65,536 two-bit counters and 14 branches of history, 4,096 indirect targets, a 32-entry return stack";

const HISTORY_MASK = (1 << 14) - 1;
const TARGETS = 4096;
const RETURNS = 32;
const CALL = BRANCH_KINDS.indexOf("call");
const INDIRECT_JUMP = BRANCH_KINDS.indexOf("indirect-jump");
const RETURN = BRANCH_KINDS.indexOf("return");

/**
 * A counter's next value, two bits for each index `counter | taken << 2 | conditional << 3`. A table in a
 * constant lets the loop below run with no branch of its own for the host to mispredict.
 */
const NEXT_COUNTER = 0b11_11_10_01_10_01_00_00_11_10_01_00_11_10_01_00 | 0;

/** Predicts one thread's branches. Each thread has its own, so that no count depends on how threads interleave. */
export class Predictor {
  private readonly counters = new Uint8Array(1 << (32 - HASH_SHIFT)).fill(1);
  private readonly targets = new Int32Array(TARGETS);
  private readonly returns = new Int32Array(RETURNS);
  private readonly targeted = new Uint16Array(SPAN + 1);
  private history = 0;
  private path = 0;
  private top = 0;

  /** Fills in the span's outcomes. */
  predict(span: Span): void {
    this.predictTargets(span, this.predictDirections(span));
  }

  /** Returns how many branches it has listed as needing a target. */
  private predictDirections({ words, first, length, outcomes, table: { edges } }: Span): number {
    const { counters, targeted } = this;
    let history = this.history;
    let listed = 0;
    for (let i = 0; i < length; i++) {
      const word = words[first + i] as number;
      const edge = edges[word] as number;
      const conditional = (edge >> CONDITIONAL_SHIFT) & 1;
      const taken = word & conditional;
      const slot = (edge >>> HASH_SHIFT) ^ history;
      const counter = counters[slot] as number;
      counters[slot] = (NEXT_COUNTER >> ((counter | (taken << 2) | (conditional << 3)) << 1)) & 3;
      history = ((history << conditional) | taken) & HISTORY_MASK;
      outcomes[i] = (edge & OUTCOME_BITS) | ((((counter >> 1) ^ taken) & conditional) * MISPREDICTED);
      targeted[listed] = i;
      listed = (listed + ((edge >> TARGETED_SHIFT) & 1)) | 0;
    }
    this.history = history;
    return listed;
  }

  private predictTargets({ words, first, outcomes, table: { edges, bounds } }: Span, listed: number): void {
    const { targets, returns, targeted } = this;
    let { path, top } = this;
    for (let n = 0; n < listed; n++) {
      const i = targeted[n] as number;
      const word = words[first + i] as number;
      const edge = edges[word] as number;
      const kind = edge & KIND_BITS;
      if (kind !== RETURN && kind !== INDIRECT_JUMP) {
        top = (top + 1) & (RETURNS - 1);
        returns[top] = bounds[word | 1] as number;
        if (kind === CALL) continue;
      }
      const actual = bounds[(words[first + i + 1] as number) & ~1] as number;
      let predicted: number;
      if (kind === RETURN) {
        predicted = returns[top] as number;
        top = (top - 1) & (RETURNS - 1);
      } else {
        const slot = ((edge >>> HASH_SHIFT) ^ path) & (TARGETS - 1);
        predicted = targets[slot] as number;
        targets[slot] = actual;
        path = ((path << 4) ^ (Math.imul(actual, 0x9e3779b1) >>> 24)) & (TARGETS - 1);
      }
      if (predicted !== actual) outcomes[i] = (outcomes[i] as number) | MISPREDICTED;
    }
    this.path = path;
    this.top = top;
  }
}
