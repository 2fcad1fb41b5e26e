// From a miss to the access that the page tables see, and to its fault.
import { addressAt, FateBits, Site } from "../stream/accesses.ts";
import { type Instruction, Operation } from "../stream/instruction.ts";
import { Miss } from "../stream/misses.ts";
import type { Span } from "../stream/span.ts";

/** These load from one place and store to another, as `push`, `call` and `movs` can. */
const COPYING = [Operation.MOVE, Operation.BRANCH, Operation.STRING];

/** A stream has only the load of such an instruction, but the CPU asks at once for the right to write. */
const modifies = ({ loads, stores, operation }: Instruction): boolean =>
  loads > 0 && stores > 0 && !COPYING.includes(operation);

/** `at` is where the miss is in the span's fields. */
export function addressOfMiss(span: Span, at: number): number {
  const { fields } = span.misses;
  const start =
    (fields[at + Miss.FATE] as number) & FateBits.FETCH
      ? span.target(((fields[at + Miss.SITE] as number) >>> Site.POSITION_SHIFT) - 1)
      : addressAt(span.batch.accesses.entries, fields[at + Miss.ENTRY] as number);
  // The miss may be of a later line than the one in which the access or the block starts.
  const first = Math.floor(start / 64);
  return Math.max(start, (first + (((fields[at + Miss.LINE] as number) - first) & 63)) * 64);
}

/** Tells the address space of a miss, and marks it if it faults. */
export function touch(span: Span, at: number, address: number): void {
  const { table } = span;
  const { fields } = span.misses;
  const site = fields[at + Miss.SITE] as number;
  const fate = fields[at + Miss.FATE] as number;
  const position = site >>> Site.POSITION_SHIFT;
  const n = (site >> Site.INSTRUCTION_SHIFT) & Site.INSTRUCTION_MASK;
  const loader = fate & FateBits.KIND_MASK ? undefined : table.describe(span.id(position))[n];
  const writes = loader ? modifies(loader) : (fate & FateBits.STORE) !== 0;
  if (!table.pages.touch(address, writes)) return;
  fields[at + Miss.FATE] = fate | FateBits.FAULT;
  span.faults.push({ position, address, ip: fate & FateBits.FETCH ? address : span.address(position, n) });
}
