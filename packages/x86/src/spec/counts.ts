import type { Quantity } from "@pmukit/silicon";
import { EVTSEL, highBits, type Match, matches } from "./encoding.ts";

/** What an encoding counts in the block stream. Unless the row says otherwise, flags and high bits must be 0. */
export interface Counts extends Match {
  readonly quantity: Quantity;
}

export const quantityOf = (table: readonly Counts[], encoding: number): Quantity | undefined =>
  table.find(
    (row) =>
      matches(row, encoding) &&
      (row.flags !== undefined || (encoding & EVTSEL.FLAGS) === 0) &&
      (row.high !== undefined || highBits(encoding) === 0),
  )?.quantity;
