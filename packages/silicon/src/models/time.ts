import { FateBits, Site } from "../stream/accesses.ts";
import { type BlockTable, Edge, grown } from "../stream/blocks.ts";
import { Miss } from "../stream/misses.ts";
import { Limit } from "../stream/outcome.ts";
import type { Span } from "../stream/span.ts";
import { hashed, LargeCache, linesIn } from "./cache.ts";
import type { CoreDesign } from "./design.ts";
import { Pipeline } from "./pipeline.ts";

/** The model behind cycles and times, where the caches are modelled. */
export const TIME_MODEL =
  "an out-of-order pipeline with the core's own width, latencies and caches, at 3 GHz";

/** In blocks. */
enum Window {
  /** The pipeline fills during these, and is believed during the next. */
  FILLING = 64,
  MEASURING = 320,
  /** The gap between two windows is this part of all that has run so far, up to the longest. */
  GAP_DIVISOR = 50,
  LONGEST_GAP = 32_768,
}

/** How many measurements a block's cost is an average of. */
const MEMORY = 64;
enum Cost {
  /** Costs are whole sixteenths of a cycle, so that sums of them are exact even in a counter of 48 bits. */
  PARTS = 16,
}
/** What is assumed of a block until it has been measured. */
const ASSUMED = { perInstruction: 0.4, exposed: 0.8 };

/**
 * What the pipeline has shown of each word of one address space: its cost when it neither misses nor mispredicts, and
 * how much of the delays of those it fails to hide.
 */
class Costs {
  /** By word: the two, in {@link Cost.PARTS}. */
  values = new Float32Array(0);
  /** By word: how much evidence each has. */
  private weights = new Float32Array(0);
  /** The blocks that have run. */
  private executed = 0;
  /** Blocks until the end of the window: more than its length means that it has not begun. */
  left: number = Window.FILLING + Window.MEASURING;

  cover({ edges }: BlockTable): void {
    if (this.values.length === 2 * edges.length) return;
    this.values = grown(this.values, new Float32Array(2 * edges.length));
    this.weights = grown(this.weights, new Float32Array(2 * edges.length));
  }

  assume({ edges }: BlockTable, word: number): number {
    const instructions = (edges[word] as number) >>> Edge.INSTRUCTIONS_SHIFT;
    this.values[2 * word + 1] = ASSUMED.exposed * Cost.PARTS;
    // Half a part makes rounding down fair, and tells a known cost from none.
    this.values[2 * word] = instructions * ASSUMED.perInstruction * Cost.PARTS + 0.5;
    return this.values[2 * word] as number;
  }

  learn(table: BlockTable, word: number, delay: number, parts: number): void {
    const { values, weights } = this;
    const plain = (values[2 * word] as number) || this.assume(table, word);
    const at = delay === 0 ? 2 * word : 2 * word + 1;
    const weight = (weights[at] as number) * (1 - 1 / MEMORY) + (delay || 1);
    const error = parts + 0.5 - plain - (values[2 * word + 1] as number) * delay;
    weights[at] = weight;
    values[at] = Math.max(delay === 0 ? 0.5 : 0, (values[at] as number) + error / weight);
  }

  advance(blocks: number): void {
    this.executed += blocks;
    this.left -= blocks;
    if (this.left > 0) return;
    const gap = Math.min(Window.LONGEST_GAP, Math.floor(this.executed / Window.GAP_DIVISOR));
    // Uneven gaps cannot fall in step with a loop.
    const uneven = (Math.imul(this.executed, 0x9e3779b1) >>> 0) / 2 ** 32 + 0.5;
    this.left = Window.FILLING + Window.MEASURING + Math.floor(gap * uneven);
  }
}

/** The loops that every miss and block goes through. Their arrays are constants for speed, as the predictor's are. */
const loops = /* @__PURE__ */ (() => {
  const spanWords = new Int32Array(Limit.SPAN);
  const spanMissed = new Uint8Array(Limit.SPAN);
  /** By block: the delays of its misses, if nothing hid them. */
  const spanDelays = new Float32Array(Limit.SPAN);
  const spanCycles = new Float64Array(Limit.SPAN + 1);

  /** Begins a span. `share` has the lines that would still be in the last level if the core had only its share of that. */
  function weighMisses(span: Span, byFate: Float64Array, share: LargeCache | undefined): void {
    const { fields, end } = span.misses;
    const delays = spanDelays;
    delays.fill(0, 0, span.length);
    spanWords.set(span.batch.words.subarray(span.first, span.first + span.length));
    spanMissed.set(span.missed.subarray(0, span.length));
    for (let at = 0; at < end; at += Miss.SIZE) {
      const position = (fields[at + Miss.SITE] as number) >>> Site.POSITION_SHIFT;
      let fate = fields[at + Miss.FATE] as number;
      if (fate & (2 * FateBits.LEVEL) && share && !share.use(fields[at + Miss.LINE] as number)) {
        fate |= FateBits.CROWDED;
        fields[at + Miss.FATE] = fate;
      }
      (delays[position] as number) += byFate[fate] as number;
    }
  }

  /** Gives blocks what they have cost before, until one has no cost yet, and says where that is. */
  function recallKnown(values: Float32Array, from: number, to: number): number {
    const words = spanWords;
    const missed = spanMissed;
    const delays = spanDelays;
    const cycles = spanCycles;
    let total = (cycles[from] as number) * Cost.PARTS;
    let i = from | 0;
    for (const end = to | 0; i < end; i++) {
      const at = (words[i] as number) << 1;
      const plain = values[at] as number;
      if (plain <= 0) break;
      // The mark of a misprediction is 16, which serves as its delay.
      total += Math.floor(
        plain + (values[at | 1] as number) * ((delays[i] as number) + (missed[i] as number)),
      );
      cycles[(i + 1) | 0] = total / Cost.PARTS;
    }
    return i;
  }

  function recall(table: BlockTable, costs: Costs, into: Float64Array, from: number, to: number): void {
    spanCycles[from] = into[from] as number;
    for (let i = recallKnown(costs.values, from, to); i < to; i = recallKnown(costs.values, i, to))
      costs.assume(table, spanWords[i] as number);
    into.set(spanCycles.subarray(from + 1, to + 1), from + 1);
  }

  return { delays: spanDelays, weighMisses, recall };
})();

/**
 * Gives each block its cycles. The pipeline is too slow for every block, so it runs in short windows, and between
 * them a block costs what it cost there. Every miss and misprediction counts, inside a window or not.
 */
export class TimeModel {
  private readonly pipeline: Pipeline;
  private readonly costs = new WeakMap<BlockTable, Costs>();
  private readonly share: LargeCache | undefined;

  constructor(design: CoreDesign) {
    const kilobytes = design.lastLevelShare;
    this.share = kilobytes ? new LargeCache(hashed(linesIn(kilobytes))) : undefined;
    this.pipeline = new Pipeline(design);
  }

  run(span: Span): void {
    const { table, length } = span;
    const costs = this.costs.get(table) ?? new Costs();
    this.costs.set(table, costs);
    costs.cover(table);
    loops.weighMisses(span, this.pipeline.delays, this.share);
    const cycles = span.startTiming();
    for (let from = 0; from < length; ) {
      const measuring = costs.left <= Window.MEASURING;
      const filling = costs.left <= Window.MEASURING + Window.FILLING;
      const phase = measuring ? 0 : filling ? Window.MEASURING : Window.MEASURING + Window.FILLING;
      const to = Math.min(length, from + costs.left - phase);
      if (!measuring) loops.recall(table, costs, cycles, from, to);
      if (filling) this.simulate(span, measuring ? costs : undefined, cycles, from, to);
      costs.advance(to - from);
      from = to;
    }
  }

  /** With no `costs`, it only fills the pipeline. */
  private simulate(
    span: Span,
    costs: Costs | undefined,
    cycles: Float64Array,
    from: number,
    to: number,
  ): void {
    const { fields, end } = span.misses;
    let miss = span.misses.first(from);
    for (let i = from; i < to; i++) {
      while (miss < end && (fields[miss] as number) >>> Site.POSITION_SHIFT < i) miss += Miss.SIZE;
      const parts = this.pipeline.execute(span, i, miss) * Cost.PARTS;
      if (!costs) continue;
      costs.learn(span.table, span.word(i), (loops.delays[i] as number) + (span.missed[i] as number), parts);
      cycles[i + 1] = (cycles[i] as number) + Math.round(parts) / Cost.PARTS;
    }
  }
}
