import type { BlockTable, Rate } from "@pmukit/silicon";
import { Cells } from "./cells.ts";
import type { Charges } from "./charges.ts";
import { type Contexts, ROOT } from "./contexts.ts";
import { Estimates, EVENLY } from "./estimates.ts";
import type { MemoryMap } from "./memory-map.ts";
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
    const { rates } = this.run;
    const runs = cells.take();
    this.estimates = this.noEstimates();
    if (!charges) return;
    /** By block, since each runs in many contexts. */
    const known = new Map<number, number[]>();
    for (let cell = 0; cell < runs.length; cell++) {
      const times = runs[cell] as number;
      if (times === 0) continue;
      const context = cells.contextOf(cell);
      const word = cells.wordOf(cell);
      const places = known.get(word >> 1) ?? this.placesIn(word >> 1);
      if (context !== ROOT) known.set(word >> 1, places);
      for (let event = 0; event < rates.length; event++) {
        const rate = rates[event];
        let shares = 0;
        for (let n = 0; rate && n < places.length; n++) {
          shares += table.shareOf(rate, word, n);
          if (n + 1 < places.length && places[n + 1] === places[n]) continue;
          charges.add(context, places[n] as number, event, times * shares);
          shares = 0;
        }
      }
    }
    estimates.forEach((cell, n, event, amount) => {
      const id = cells.wordOf(cell) >> 1;
      const places = n === EVENLY ? this.placesIn(id) : [];
      if (places.length === 0) places.push(this.placeOf(id, table.instruction(id, Math.max(0, n))));
      for (const place of places) charges.add(cells.contextOf(cell), place, event, amount / places.length);
    });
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
