import { Edge } from "./blocks.ts";
import { Bin } from "./outcome.ts";
import { SPAN, type Span } from "./span.ts";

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
  private readonly counters = new Uint8Array(Edge.HASH_MASK + 1).fill(1);
  /** The return stack, then the indirect targets. One array leaves the loop more of the host's registers. */
  private readonly targets = new Int32Array(Size.RETURNS + Size.TARGETS);
  readonly missed = new Uint8Array(SPAN);
  readonly tally = new Int32Array(Bin.COUNT);
  private history = 0;
  private path = 0;
  private top = 0;

  /**
   * Predicts and tallies the span. Every executed block goes through this loop, and most through no other. It is
   * a closure because V8 builds a closure's arrays into its machine code for as long as
   * there is only one, as in most programs.
   */
  readonly scan = (span: Span): void => {
    const { counters, targets, missed, tally } = this;
    const { words, first } = span;
    const { edges, bounds } = span.table;
    let history = this.history | 0;
    let path = this.path | 0;
    let top = this.top | 0;
    let end = (first + span.length) | 0;
    let instructions = 0;
    let taken = 0;
    for (let i = first | 0; i < end; i++) {
      const word = words[i] as number;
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
        if (counter >> 1 === went) continue;
        missed[i - first] = Bin.MISSED;
        (tally[Bin.MISSED + Bin.NOT_TAKEN + went] as number)++;
        continue;
      }
      const outcome = (edge >> Edge.OUTCOME_SHIFT) & Edge.OUTCOME_MASK;
      let bin = outcome;
      if (outcome >= Bin.FIRST_FAR) end = i + 1;
      else if (outcome >= Bin.CALL) {
        if (outcome <= Bin.INDIRECT_CALL) {
          top = (top + 1) & (Size.RETURNS - 1);
          targets[top] = bounds[word | 1] as number;
        }
        if (outcome !== Bin.CALL) {
          const actual = bounds[(words[i + 1] as number) & ~1] as number;
          let slot = top;
          if (outcome === Bin.RETURN) top = (top - 1) & (Size.RETURNS - 1);
          else {
            slot = Size.RETURNS + ((edge ^ path) & (Size.TARGETS - 1));
            path = ((path << 4) ^ (Math.imul(actual, 0x9e3779b1) >>> 24)) & (Size.TARGETS - 1);
          }
          if (targets[slot] !== actual) {
            if (outcome !== Bin.RETURN) targets[slot] = actual;
            missed[i - first] = Bin.MISSED;
            bin += Bin.MISSED;
          }
        }
      }
      (tally[bin] as number)++;
    }
    this.history = history & Edge.HASH_MASK;
    this.path = path;
    this.top = top;

    // The two commonest bins follow from the others, which spares the loop a write for most blocks.
    tally[Bin.TAKEN] = taken - (tally[Bin.MISSED + Bin.TAKEN] as number);
    let rest = end - first;
    for (let bin = 0; bin < tally.length; bin++) rest -= tally[bin] as number;
    tally[Bin.NOT_TAKEN] = rest;
    span.finish(end - first, instructions);
  };
}
