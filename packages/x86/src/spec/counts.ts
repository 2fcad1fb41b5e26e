import {
  type CoreDesign,
  GENERIC_CACHES,
  GENERIC_CORE,
  GENERIC_EVENTS,
  type Quantity,
} from "@pmukit/silicon";
import { code, EVTSEL, highBits, type Match, matches } from "./encoding.ts";
import type { CoreSpec } from "./spec.ts";

/** What a counter was set to: the unit mask, and the value of the event's extra register. */
interface Selected {
  readonly umask: number;
  readonly extra: bigint;
  readonly design: CoreDesign;
}

/** What an encoding counts in the block stream. Unless the row says otherwise, flags and high bits must be 0. */
export interface Counts extends Match {
  /** A function if it depends on more than the row matches. */
  readonly quantity: Quantity | ((selected: Selected) => Quantity | undefined);
}

function quantityOf(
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
  return typeof quantity === "function"
    ? quantity({ umask: (encoding >> 8) & 0xff, extra, design })
    : quantity;
}

const rowsBySpec = new WeakMap<CoreSpec, readonly Counts[]>();

/** Where the vendor's table is silent, an encoding that Linux uses for a generic event counts what that names. */
function genericRows({ generic, cache, cacheValues, extraRegisters }: CoreSpec): Counts[] {
  const cells = Object.entries(GENERIC_CACHES).flatMap(([name, quantities]) =>
    quantities.map((quantity, cell) => ({
      encoding: cache[name as CacheName]?.[cell] ?? 0,
      extra: BigInt(cacheValues?.[name as CacheName]?.[cell] ?? 0),
      quantity,
    })),
  );
  for (const [name, quantity] of Object.entries(GENERIC_EVENTS))
    cells.push({ encoding: generic[name as keyof typeof GENERIC_EVENTS] ?? 0, extra: 0n, quantity });
  return cells
    .filter(({ encoding }) => encoding > 0)
    .flatMap(({ encoding }) => {
      const quantity = ({ extra }: Selected): Quantity | undefined =>
        cells.find((cell) => cell.encoding === encoding && cell.extra === extra)?.quantity;
      const twin = extraRegisters?.find((register) => register.code === encoding)?.twin;
      return [encoding, twin ?? encoding].map((value) => ({ ...code(value), quantity }));
    });
}

/** What a generation counts for an encoding, whose extra register has that value. */
export function countedBy(
  spec: CoreSpec,
  encoding: number,
  extra: bigint,
  design?: CoreDesign,
): Quantity | undefined {
  const rows = rowsBySpec.get(spec) ?? [...spec.counts, ...genericRows(spec)];
  rowsBySpec.set(spec, rows);
  return quantityOf(rows, encoding, extra, design);
}

type CacheName = keyof CoreSpec["cache"];
