import { PairIndex, withRoom } from "./pair-index.ts";

/** How much of each event has been charged to each pair of a context and a place. */
export class Charges {
  private readonly pairs = new PairIndex();
  private amounts: Float64Array = new Float64Array(0);

  constructor(private readonly events: number) {}

  get size(): number {
    return this.pairs.size;
  }

  add(context: number, place: number, event: number, amount: number): void {
    if (amount === 0) return;
    const row = this.pairs.of(context, place) * this.events;
    this.amounts = withRoom(this.amounts, row + this.events);
    (this.amounts[row + event] as number) += amount;
  }

  /** Goes context by context. The list of amounts is reused. */
  forEach(visit: (context: number, place: number, amounts: readonly number[]) => void): void {
    const { pairs, events } = this;
    const amounts: number[] = Array(events).fill(0);
    const rows = pairs.byFirst();
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] as number;
      for (let event = 0; event < events; event++)
        amounts[event] = this.amounts[row * events + event] as number;
      visit(pairs.firstOf(row), pairs.secondOf(row), amounts);
    }
  }
}
