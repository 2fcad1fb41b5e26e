import { withRoom } from "./pair-index.ts";

/** In place of an instruction's number: an amount that all of a block's instructions share. */
export const EVENLY = -1;

/** What the models add to each instruction of each cell. Nearly every block adds something, so finding it takes no search. */
export class Estimates {
  /** By cell: where the amounts of its first instruction are, or 0. Those that it shares evenly come just before. */
  private starts = new Int32Array(0);
  private amounts = new Float64Array(0);
  private used = 0;

  constructor(
    private readonly events: number,
    private readonly instructionsOf: (cell: number) => number,
  ) {}

  add(cell: number, n: number, event: number, amount: number): void {
    const start = (cell < this.starts.length && this.starts[cell]) || this.makeRoom(cell);
    (this.amounts[start + n * this.events + event] as number) += amount;
  }

  forEach(visit: (cell: number, n: number, event: number, amount: number) => void): void {
    const { events, amounts } = this;
    this.starts.forEach((start, cell) => {
      for (let n = EVENLY; start > 0 && n < this.instructionsOf(cell); n++)
        for (let event = 0; event < events; event++) {
          const amount = amounts[start + n * events + event] as number;
          if (amount !== 0) visit(cell, n, event, amount);
        }
    });
  }

  private makeRoom(cell: number): number {
    const start = this.used + this.events;
    this.used = start + this.instructionsOf(cell) * this.events;
    this.amounts = withRoom(this.amounts, this.used);
    this.starts = withRoom(this.starts, cell + 1);
    this.starts[cell] = start;
    return start;
  }
}
