import { type CoreDesign, GENERIC_CORE, type Quantity } from "@pmukit/silicon";
import { EVTSEL, highBits, type Match, matches } from "./encoding.ts";

/** What an encoding counts in the block stream. Unless the row says otherwise, flags and high bits must be 0. */
export interface Counts extends Match {
  /** A function if it depends on the event's extra register, whose value it is given. */
  readonly quantity: Quantity | ((extra: bigint, design: CoreDesign) => Quantity | undefined);
}

export function quantityOf(
  table: readonly Counts[],
  encoding: number,
  extra = 0n,
  design = GENERIC_CORE,
): Quantity | undefined {
  const quantity = table.find(
    (row) =>
      matches(row, encoding) &&
      (row.flags !== undefined || (encoding & EVTSEL.FLAGS) === 0) &&
      (row.high !== undefined || highBits(encoding) === 0),
  )?.quantity;
  return typeof quantity === "function" ? quantity(extra, design) : quantity;
}
