import {
  type Accesses,
  type BlockTable,
  type Core,
  needsOf,
  type Quantity,
  type Rate,
  rateOf,
  type Span,
  Thread,
} from "@pmukit/silicon";
import { EVENLY } from "./estimates.ts";
import type { ProcessCounts } from "./process-counts.ts";

const UNCOUNTED = -1;

interface Modelled {
  readonly event: number;
  readonly rate: Rate;
  /** The time model knows only whole blocks. */
  readonly isTime: boolean;
}

/** Runs one thread through the silicon's models, and charges what only they can tell. */
export class Estimator {
  private readonly thread: Thread;
  private readonly modelled: Modelled[];
  /** The cell of each word that has been fed, after that of the word which the thread held back. */
  private cells = new Int32Array(1);
  private holds = false;

  constructor(
    table: BlockTable,
    private readonly counts: ProcessCounts,
    private readonly core: Core,
    events: readonly { readonly quantity: Quantity }[],
  ) {
    this.thread = new Thread(table, { needs: needsOf(events.map(({ quantity }) => quantity)) });
    this.modelled = events.flatMap(({ quantity }, event) => {
      const { predictor, caches, time } = needsOf([quantity]);
      return predictor || caches ? { event, rate: rateOf(quantity), isTime: time } : [];
    });
  }

  /** Where to note the cells of the next batch. */
  cellsFor(words: number): Int32Array {
    if (words >= this.cells.length) {
      const [held = UNCOUNTED] = this.cells;
      this.cells = new Int32Array(2 * words);
      this.cells[0] = held;
    }
    return this.cells.subarray(1, words + 1);
  }

  /** The models see what is not counted too, so that the caches are warm when counting begins. */
  execute(words: Int32Array, accesses: Accesses | undefined, counted: boolean): void {
    if (!counted) this.cells.fill(UNCOUNTED, 1, words.length + 1);
    this.thread.feed(words, accesses);
    this.drain();
    this.cells[0] = this.cells[words.length] as number;
    this.holds = true;
  }

  release(): void {
    this.thread.release();
    this.drain();
  }

  end(): void {
    this.thread.end();
    this.drain();
  }

  private drain(): void {
    let at = this.holds ? 0 : 1;
    this.holds = false;
    for (const span of this.thread.spans(this.core)) {
      for (const modelled of this.modelled) this.charge(span, at, modelled);
      at += span.length;
    }
  }

  private charge(span: Span, at: number, { event, rate, isTime }: Modelled): void {
    const { cells } = this;
    const { estimates } = this.counts;
    if (!isTime) {
      span.eachSurprise(rate, (i, n, amount) => {
        if (cells[at + i] !== UNCOUNTED) estimates.add(cells[at + i] as number, n, event, amount);
      });
      return;
    }
    const before = span.runningTotals(rate);
    for (let i = 0; i < span.length; i++)
      if (cells[at + i] !== UNCOUNTED)
        estimates.add(
          cells[at + i] as number,
          EVENLY,
          event,
          (before[i + 1] as number) - (before[i] as number),
        );
  }
}
