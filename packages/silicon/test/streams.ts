// Streams with data addresses, written by hand.
import {
  type Accesses,
  BlockTable,
  Core,
  type Instruction,
  instruction,
  needsOf,
  Operation,
  type Quantity,
  rateOf,
  Thread,
} from "@pmukit/silicon";

export const CODE = 0x40_0000;
export const DATA = 0x1_0000_0000;
export const LOAD = instruction({ operation: Operation.MOVE, loads: 1 });
export const STORE = instruction({ operation: Operation.MOVE, stores: 1 });

/** An access of the nth instruction of a loop's body. */
export type Touch = { address: number; n?: number; size?: number; stores?: boolean };
export type Batch = [words: Int32Array, accesses: Accesses];

/** A loop that runs its body once for each list of accesses. */
export function loop(body: Instruction[], turns: Touch[][], perBatch = 2000) {
  const table = new BlockTable();
  const described = [...body, instruction({ operation: Operation.BRANCH })];
  table.define(0, {
    address: CODE,
    lengths: described.map(() => 4),
    kind: "conditional",
    describe: () => described,
  });
  const batches: Batch[] = [];
  for (let first = 0; first < turns.length; first += perBatch) {
    const part = turns.slice(first, first + perBatch);
    const entries = part.flatMap((touches, position) =>
      touches.flatMap(({ address, n = 0, size = 8, stores = false }) => {
        const isStore = stores || body[n]?.loads === 0;
        return [address, address / 2 ** 32, (position << 14) | (n << 6) | (isStore ? 32 : 0) | (size - 1)];
      }),
    );
    batches.push([new Int32Array(part.length).fill(1), { entries: Int32Array.from(entries), origin: 0 }]);
  }
  const thread = (quantities: Quantity[]) => {
    const made = new Thread(table, { needs: needsOf(quantities) });
    for (const batch of batches) made.feed(...batch);
    made.end();
    return made;
  };
  const count = (quantities: Quantity[], core = new Core()) => {
    const rates = quantities.map((quantity) => rateOf(quantity));
    let totals = rates.map(() => 0);
    for (const span of thread(quantities).spans(core))
      totals = rates.map((rate, n) => totals[n] + span.sum(rate, 0, span.length));
    return totals;
  };
  return { table, thread, count };
}

export const times = <T>(length: number, each: (n: number) => T) => Array.from({ length }, (_, n) => each(n));

/** One access a turn, going so many times through so many places. */
export const sweeps = (rounds: number, places: number, stride: number) =>
  times(rounds * places, (n): Touch[] => [{ address: DATA + (n % places) * stride }]);
