import type { BlockTable, Rate } from "@pmukit/silicon";
import { Cells } from "./cells.ts";
import { type Contexts, ROOT } from "./contexts.ts";
import { Estimates, EVENLY } from "./estimates.ts";
import { addShare, type Ledger, type Shares, spread } from "./ledger.ts";
import type { MemoryMap } from "./memory-map.ts";
import { PairIndex, withRoom } from "./pair-index.ts";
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
  /** Of a word that jumps, and the block that it goes to. */
  private readonly jumps = new PairIndex();
  /** By jump: its number as a tail call, or -1. */
  private readonly tailCalls: number[] = [];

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
      afterJump: (context, word, id) => (isWanted ? this.afterJump(context, word, id) : context),
      callee: (context, id) => contexts.callee(context, this.placeOf(id, table.branch(id))),
    });
  }

  /** Charges each instruction with what has been counted, or with no `ledger` forgets it, and starts again from 0. */
  settle(ledger: Ledger | undefined): void {
    const { cells, estimates, table } = this;
    const runs = cells.take();
    this.estimates = this.noEstimates();
    if (!ledger) return;
    this.chargeRuns(runs, ledger);
    estimates.forEach((cell, n, event, amount) => {
      const id = cells.wordOf(cell) >> 1;
      const places = n === EVENLY ? this.placesIn(id) : [];
      if (places.length === 0) places.push(this.placeOf(id, table.instruction(id, Math.max(0, n))));
      for (const place of places) ledger.add(cells.contextOf(cell), place, event, amount / places.length);
    });
  }

  private chargeRuns(runs: Float64Array, ledger: Ledger): void {
    const { cells } = this;
    const charge = ledger.add.bind(ledger);
    /** By word: 1 more than its list in the ledger. */
    let lists = new Int32Array(0);
    for (let cell = 0; cell < runs.length; cell++) {
      const times = runs[cell] as number;
      if (times === 0) continue;
      const context = cells.contextOf(cell);
      const word = cells.wordOf(cell);
      if (context === ROOT) {
        spread(this.sharesOf(word), ROOT, times, charge);
        continue;
      }
      lists = withRoom(lists, word + 1);
      lists[word] ||= ledger.listOf(this.sharesOf(word)) + 1;
      ledger.addRuns(context, (lists[word] as number) - 1, times);
    }
  }

  private sharesOf(word: number): Shares {
    const places = this.placesIn(word >> 1);
    const shares: number[] = [];
    this.run.rates.forEach((rate, event) => {
      for (let n = 0; rate && n < places.length; n++)
        addShare(shares, places[n] as number, event, this.table.shareOf(rate, word, n));
    });
    return shares;
  }

  /** If a word has jumped to a block of another function, what that calls is still called from where the jump was. */
  private afterJump(context: number, word: number, id: number): number {
    if (!this.table.isJump(word)) return context;
    const jump = this.jumps.of(word, id);
    this.tailCalls[jump] ??= this.tailCallOf(word >> 1, id);
    const tailCall = this.tailCalls[jump];
    return tailCall < 0 ? context : this.run.contexts.jump(context, tailCall);
  }

  private tailCallOf(from: number, to: number): number {
    const { places, contexts } = this.run;
    const [site, target] = [
      this.placeOf(from, this.table.branch(from)),
      this.placeOf(to, this.table.start(to)),
    ];
    const name = places.nameOf(site);
    // Only a place with a line can turn out to be in an inlined function, and a stub with no name has none.
    const matters = name !== undefined && name !== places.nameOf(target) && places.functionOf(site) !== site;
    return matters ? contexts.tailCall(site, target) : -1;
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
