import type { Program } from "@pmukit/perf-core";
import { Predictor, predict } from "../models/predictor.ts";
import { type BlockTable, toRegister } from "./blocks.ts";
import { Scanned, Span } from "./span.ts";

export interface ThreadOptions {
  /** With false, no branch is ever mispredicted. That is quicker, and leaves every exact count as it is. */
  readonly predict?: boolean;
  /** It runs in a virtual machine's guest. Only Branch Monitoring tells the difference. */
  readonly guest?: boolean | undefined;
  /** Called for the next batch whenever the thread runs dry. Returning nothing ends the thread. */
  readonly source?: () => Int32Array | undefined;
}

/**
 * One thread's stream of executed blocks, which a machine consumes as a task's program. A block is executed
 * only when the next is known, since that is where its branch went: so the last word fed waits for the next
 * batch, or for {@link end}.
 */
export class Thread implements Program {
  /** For hardware: the stretch being executed, once {@link idle} has said false. */
  readonly span: Span;
  /** For hardware: how many of the span's blocks have been executed. */
  position = 0;
  private readonly ahead: { readonly predictor: Predictor; readonly scanned: Scanned } | undefined;
  private source: ThreadOptions["source"];
  private readonly batches: Int32Array[] = [];
  /** Where the next span starts in the first batch. */
  private offset = 0;
  /** The word that waits for its successor, or -1. */
  private held = -1;

  constructor(table: BlockTable, { predict: predicts = true, guest = false, source }: ThreadOptions = {}) {
    this.ahead = predicts ? { predictor: new Predictor(), scanned: new Scanned() } : undefined;
    this.span = new Span(table, guest, this.ahead?.scanned);
    this.source = source;
  }

  /** Queues a batch of words (see `BlockTable`). It is not copied: leave it alone until the thread is idle. */
  feed(words: Int32Array): void {
    if (words.length === 0) return;
    if (this.held >= 0) this.batches.push(Int32Array.of(this.held, words[0] as number));
    if (words.length > 1) this.batches.push(words);
    this.held = words[words.length - 1] as number;
  }

  /** Says that nothing follows, so that the last block can be executed. */
  end(): void {
    if (this.held >= 0) this.feed(Int32Array.of(this.held));
    this.held = -1;
    this.source = undefined;
  }

  get idle(): boolean {
    return this.position >= this.span.length && !this.nextSpan();
  }

  get ip(): bigint {
    return toRegister(this.span.target(this.position - 1));
  }

  private nextSpan(): boolean {
    while (this.batches.length === 0 && this.source) {
      const words = this.source();
      if (words) this.feed(words);
      else this.end();
    }
    const words = this.batches[0];
    if (!words) return false;
    const { span, ahead } = this;
    if (ahead && ahead.scanned.begun === ahead.scanned.spans)
      predict(ahead.predictor, span.table, words, this.offset, ahead.scanned);
    span.begin(words, this.offset);
    this.offset += span.length;
    if (this.offset === words.length - 1) {
      this.batches.shift();
      this.offset = 0;
    }
    this.position = 0;
    return true;
  }
}
