import type { BlockTable, Rate } from "@pmukit/silicon";
import { Cells } from "./cells.ts";
import type { Charges } from "./charges.ts";
import { type Contexts, ROOT } from "./contexts.ts";
import { Estimates, EVENLY } from "./estimates.ts";
import type { MemoryMap } from "./memory-map.ts";
import { withRoom } from "./pair-index.ts";
import type { Places } from "./places.ts";

/** What all the processes of a run have in common. */
export interface Run {
  readonly places: Places;
  readonly contexts: Contexts;
  /** For each event: the rate of the part that follows from how often each word ran. Time has none. */
  readonly rates: readonly (Rate | undefined)[];
  /** Whether counting is confined to some functions, and this place is in one of them. */
  readonly isWanted: ((place: number) => boolean) | undefined;
}

/**
 * What one program in one process has executed and not yet been charged for. It is counted by the block, so that the
 * work for each instruction is done once, at the end.
 */
export class ProcessCounts {
  readonly cells: Cells;
  estimates: Estimates;

  constructor(
    private readonly run: Run,
    private readonly table: BlockTable,
    readonly map: MemoryMap,
  ) {
    const { contexts, isWanted } = run;
    this.estimates = this.noEstimates();
    this.cells = new Cells({
      after: (context, id) =>
        isWanted?.(this.placeOf(id, table.start(id))) ? contexts.enter(context) : context,
      callee: (context, id) => contexts.callee(context, this.placeOf(id, table.branch(id))),
    });
  }

  /** Charges each instruction with what has been counted, or with no `charges` forgets it, and starts again from 0. */
  settle(charges: Charges | undefined): void {
    const { cells, estimates, table } = this;
    const runs = cells.take();
    this.estimates = this.noEstimates();
    if (!charges) return;
    this.chargeRuns(runs, charges);
    estimates.forEach((cell, n, event, amount) => {
      const id = cells.wordOf(cell) >> 1;
      const places = n === EVENLY ? this.placesIn(id) : [];
      if (places.length === 0) places.push(this.placeOf(id, table.instruction(id, Math.max(0, n))));
      for (const place of places) charges.add(cells.contextOf(cell), place, event, amount / places.length);
    });
  }

  private chargeRuns(runs: Float64Array, charges: Charges): void {
    const { cells } = this;
    /** By word, since each runs in many contexts: 1 more than its place among the `lists`. */
    let known = new Int32Array(0);
    const lists: number[][] = [];
    for (let cell = 0; cell < runs.length; cell++) {
      const times = runs[cell] as number;
      if (times === 0) continue;
      const context = cells.contextOf(cell);
      const word = cells.wordOf(cell);
      known = withRoom(known, word + 1);
      const list = known[word] as number;
      const shares = list > 0 ? (lists[list - 1] as number[]) : this.sharesOf(word);
      if (list === 0 && context !== ROOT) known[word] = lists.push(shares);
      for (let at = 0; at < shares.length; at += 3)
        charges.add(
          context,
          shares[at] as number,
          shares[at + 1] as number,
          times * (shares[at + 2] as number),
        );
    }
  }

  /** What one run of a word is charged with: a place, an event and an amount, and so on in threes. */
  private sharesOf(word: number): number[] {
    const places = this.placesIn(word >> 1);
    const shares: number[] = [];
    this.run.rates.forEach((rate, event) => {
      for (let n = 0, amount = 0; rate && n < places.length; n++) {
        amount += this.table.shareOf(rate, word, n);
        if (amount === 0 || (n + 1 < places.length && places[n + 1] === places[n])) continue;
        shares.push(places[n] as number, event, amount);
        amount = 0;
      }
    });
    return shares;
  }

  /** An empty block stands for the instruction at which it starts. */
  private noEstimates(): Estimates {
    return new Estimates(this.run.rates.length, (cell) => this.table.count(this.cells.wordOf(cell)) || 1);
  }

  private placesIn(id: number): number[] {
    const { table } = this;
    const { code, shift } = this.map.find(id);
    const places: number[] = [];
    for (
      let address = table.start(id);
      address < table.end(id);
      address += table.length(id, places.length - 1)
    )
      places.push(this.run.places.at(code, address + shift));
    return places;
  }

  private placeOf(id: number, address: number): number {
    const { code, shift } = this.map.find(id);
    return this.run.places.at(code, address + shift);
  }
}
