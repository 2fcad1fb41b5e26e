import { Edge } from "../stream/blocks.ts";
import { Bin, Limit } from "../stream/outcome.ts";
import type { Span } from "../stream/span.ts";
import type { Tally } from "../stream/tally.ts";

/** The model behind every count of mispredictions. */
export const PREDICTOR_MODEL =
  "gshare with 65,536 two-bit counters and 16 branches of history, 4,096 indirect targets, a 32-entry return stack";

enum Size {
  RETURNS = 32,
  TARGETS = 4096,
}

/** Predicts one thread's branches. Each thread has its own, so that no count depends on how threads interleave. */
export class Predictor {
  /** From 0, surely not taken, to 3, surely taken. */
  readonly counters = new Uint8Array(Edge.HASH_MASK + 1).fill(1);
  /** The return stack, then the indirect targets. */
  readonly targets = new Int32Array(Size.RETURNS + Size.TARGETS);
  history = 0;
  path = 0;
  top = 0;

  /** Predicts and tallies a span's blocks, up to `most` or through the first far branch, and says where it stopped. */
  predict(span: Span, most: number, into: Tally): number {
    return predict(this, span, most, into);
  }
}

/**
 * Every executed block goes through these loops. V8 reloads a typed array's base and length at each access, unless it
 * is a constant of a closure that exists once. So the loops work on such arrays. They hold the tables of the last
 * predictor that ran, which gets them back when another one's turn comes. They are two, so that each has few enough
 * variables for the host's registers.
 */
const predict = /* @__PURE__ */ (() => {
  const words = new Int32Array(Limit.SPAN + 1);
  const missed = new Uint8Array(Limit.SPAN);
  const tally = new Int32Array(Bin.COUNT);
  /** The positions of the blocks that end in a call, a return or an indirect jump. */
  const others = new Int32Array(Limit.SPAN);
  const counters = new Uint8Array(Edge.HASH_MASK + 1);
  const targets = new Int32Array(Size.RETURNS + Size.TARGETS);
  let tenant: Predictor | undefined;
  let othersEnd = 0;
  let spanInstructions = 0;

  /** Predicts the conditional branches, lists those with a target to predict, and says where the span ends. */
  function predictDirections(predictor: Predictor, edges: Int32Array, most: number): number {
    let history = predictor.history | 0;
    let instructions = 0;
    let taken = 0;
    let listed = 0;
    let i = 0;
    for (const end = most | 0; i < end; ) {
      const at = i++;
      const word = words[at] as number;
      const edge = edges[word] as number;
      instructions = (instructions + (edge >>> Edge.INSTRUCTIONS_SHIFT)) | 0;
      if (edge & Edge.CONDITIONAL) {
        const went = word & 1;
        const slot = (edge ^ history) & Edge.HASH_MASK;
        const counter = counters[slot] as number;
        history = (history + history + went) | 0;
        taken = (taken + went) | 0;
        if (counter === went + went + went) continue;
        counters[slot] = counter + went + went - 1;
        // No branch here: the host would mispredict it about as often as the model does.
        const miss = ((counter >> 1) ^ went) << Bin.MISSED_SHIFT;
        missed[at] = miss;
        (tally[Bin.NOT_TAKEN + went + miss] as number)++;
      } else {
        const outcome = (edge >> Edge.OUTCOME_SHIFT) & Edge.OUTCOME_MASK;
        (tally[outcome] as number)++;
        if (outcome >= Bin.FIRST_FAR) break;
        others[listed] = at;
        // It stays listed if its outcome is a call's or a later one.
        listed = (listed + ((Bin.CALL - 1 - outcome) >>> 31)) | 0;
      }
    }
    predictor.history = history & Edge.HASH_MASK;
    othersEnd = listed;
    spanInstructions = instructions;
    // The two commonest bins follow from the others, so the loop need not keep them right.
    let conditionals = i - (tally[0] as number);
    for (let bin = Bin.TAKEN + 1; bin < Bin.MISSED; bin++) conditionals -= tally[bin] as number;
    const missedTaken = tally[Bin.MISSED + Bin.TAKEN] as number;
    tally[Bin.TAKEN] = taken - missedTaken;
    tally[Bin.NOT_TAKEN] = conditionals - taken - (tally[Bin.MISSED + Bin.NOT_TAKEN] as number);
    return i;
  }

  function predictTargets(predictor: Predictor, edges: Int32Array, bounds: Int32Array): void {
    let path = predictor.path | 0;
    let top = predictor.top | 0;
    for (let n = 0, end = othersEnd | 0; n < end; n++) {
      const i = others[n] as number;
      const word = words[i] as number;
      const edge = edges[word] as number;
      const outcome = (edge >> Edge.OUTCOME_SHIFT) & Edge.OUTCOME_MASK;
      if (outcome <= Bin.INDIRECT_CALL) {
        top = (top + 1) & (Size.RETURNS - 1);
        targets[top] = bounds[word | 1] as number;
        if (outcome === Bin.CALL) continue;
      }
      const actual = bounds[(words[(i + 1) | 0] as number) & ~1] as number;
      let slot = top;
      if (outcome === Bin.RETURN) top = (top - 1) & (Size.RETURNS - 1);
      else {
        slot = Size.RETURNS + ((edge ^ path) & (Size.TARGETS - 1));
        path = ((path << 4) ^ (Math.imul(actual, 0x9e3779b1) >>> 24)) & (Size.TARGETS - 1);
      }
      if (targets[slot] === actual) continue;
      if (outcome !== Bin.RETURN) targets[slot] = actual;
      missed[i] = Bin.MISSED;
      (tally[outcome] as number)--;
      (tally[outcome + Bin.MISSED] as number)++;
    }
    predictor.path = path;
    predictor.top = top;
  }

  return function predict(predictor: Predictor, span: Span, most: number, into: Tally): number {
    if (predictor !== tenant) {
      tenant?.counters.set(counters);
      tenant?.targets.set(targets);
      counters.set(predictor.counters);
      targets.set(predictor.targets);
      tenant = predictor;
    }
    const { edges, bounds } = span.table;
    words.set(span.batch.words.subarray(span.first, span.first + most + 1));
    tally.fill(0);
    const length = predictDirections(predictor, edges, most);
    predictTargets(predictor, edges, bounds);
    span.missed.set(missed.subarray(0, length));
    missed.fill(0, 0, length);
    into.bins.set(tally);
    into.close(spanInstructions);
    return length;
  };
})();
