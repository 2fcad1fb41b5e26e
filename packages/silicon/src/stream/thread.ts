import type { Program } from "@pmukit/perf-core";
import type { Core } from "../models/core.ts";
import { Predictor } from "../models/predictor.ts";
import { type Accesses, accessesOf, NO_ACCESSES } from "./accesses.ts";
import { type BlockTable, toRegister } from "./blocks.ts";
import { type Needs, needsOf } from "./quantity.ts";
import { type Batch, Span } from "./span.ts";

export interface ThreadOptions {
  /** The models to run, from `needsOf`. Unless given, only the predictor runs. */
  readonly needs?: Needs | undefined;
  /** With false, and no `needs`, no branch is ever mispredicted. That is quicker, and changes no exact count. */
  readonly predict?: boolean;
  /** It runs in a virtual machine's guest. Only Branch Monitoring tells the difference. */
  readonly guest?: boolean | undefined;
  /** Called for the next batch whenever the thread runs dry. Returning nothing ends the thread. */
  readonly source?: () => Int32Array | undefined;
}

/** Where only samples need the predictor, it still sees so many blocks from the start. A short run then loses nothing. */
const TRAINING = 2 ** 24;

/**
 * One thread's stream of executed blocks, which a machine consumes as a task's program. A block is executed
 * only when the next is known, since that is where its branch went: so the last word fed waits for the next
 * batch, for {@link release} or for {@link end}.
 */
export class Thread implements Program {
  /** For hardware: the stretch being executed, once {@link idle} has said false. */
  readonly span: Span;
  /** For hardware: how many of the span's blocks have been executed. */
  position = 0;
  /** The models that run for the blocks from here on. */
  needs: Needs;
  private predictor: Predictor | undefined = undefined;
  private source: ThreadOptions["source"];
  private readonly batches: Batch[] = [];
  /** Where the next span starts in the first batch. */
  private offset = 0;
  /** The word that waits for its successor, or -1. */
  private held = -1;
  /** The fed words in the spans before this one. */
  private earlier = 0;
  private heldAccesses = NO_ACCESSES;

  constructor(table: BlockTable, { needs, predict = true, guest = false, source }: ThreadOptions = {}) {
    this.needs = needs ?? { ...needsOf([]), predictor: predict };
    this.span = new Span(table, guest);
    this.source = source;
  }

  /**
   * Queues a batch of words (see `BlockTable`), with the addresses that they used if the caches are to see them.
   * Neither is copied: leave them alone until the thread is idle.
   */
  feed(words: Int32Array, accesses: Accesses = NO_ACCESSES): void {
    if (words.length === 0) return;
    this.follow(words[0] as number, false);
    if (words.length > 1) this.batches.push({ words, accesses, counts: undefined, open: false });
    this.held = words[words.length - 1] as number;
    const last = accesses.entries.length > 0 && accessesOf(accesses, words.length - 1, words.length);
    this.heldAccesses = last ? { entries: last.entries.slice(), origin: last.origin } : NO_ACCESSES;
  }

  /** Queues words that each ran so many times, in no known order. That is enough for exact counts, and for no more. */
  feedTally(words: Int32Array, counts: Int32Array): void {
    this.release();
    if (words.length === 0) return;
    const closed = new Int32Array(words.length + 1);
    closed.set(words);
    closed[words.length] = words[words.length - 1] as number;
    this.batches.push({ words: closed, accesses: NO_ACCESSES, counts, open: false });
  }

  /** Lets the last block be executed now. It must be one after which execution just goes on, as after a system call. */
  release(): void {
    this.follow(this.held, true);
  }

  /** Says that nothing follows, so that the last block can be executed. */
  end(): void {
    this.follow(this.held, false);
    this.source = undefined;
  }

  /** Executes all that has been fed on a core, with no counters, and gives each span in turn. */
  *spans(core: Core): Generator<Span, undefined> {
    for (; !this.idle; this.position = this.span.length) {
      core.run(this.span, this.needs);
      yield this.span;
    }
  }

  get idle(): boolean {
    return this.position >= this.span.length && !this.nextSpan();
  }

  /** How many of the words that were fed have been executed. Those of tallies are left out. */
  get executed(): number {
    return this.earlier + (this.span.batch.counts ? 0 : this.position);
  }

  get ip(): bigint {
    return toRegister(this.span.target(this.position - 1));
  }

  /** @internal For the chip, when a sample is near. */
  predictSpan(): void {
    this.predictor ??= new Predictor();
    this.span.predictLate(this.predictor);
  }

  /** Queues the held word, if there is one, now that the next is known. */
  private follow(next: number, open: boolean): void {
    if (this.held < 0) return;
    const words = Int32Array.of(this.held, next);
    this.batches.push({ words, accesses: this.heldAccesses, counts: undefined, open });
    this.held = -1;
  }

  private nextSpan(): boolean {
    while (this.batches.length === 0 && this.source) {
      const words = this.source();
      if (words) this.feed(words);
      else this.end();
    }
    const batch = this.batches[0];
    if (!batch) return false;
    this.earlier = this.executed;
    const { predictor, predictorNearSamples } = this.needs;
    const predicts = (predictor || (predictorNearSamples && this.earlier < TRAINING)) && !batch.counts;
    if (predicts) this.predictor ??= new Predictor();
    this.span.begin(batch, this.offset, predicts ? this.predictor : undefined);
    this.offset += this.span.length;
    if (this.offset === batch.words.length - 1) {
      this.batches.shift();
      this.offset = 0;
    }
    this.position = 0;
    return true;
  }
}
