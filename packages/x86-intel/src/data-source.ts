// The field of a PEBS record that says where a load or a store found its line.
import { type Access, dataSource, type Level } from "@pmukit/silicon";

type Kind = "load" | "store";

/** Bits 3:0, by level. 0 is unknown. */
const SOURCES: Readonly<Record<Level, number>> = { 1: 0x1, 2: 0x3, 3: 0x4, 4: 0xc };
const STLB_MISS = 1 << 4;
const LOCKED = 1 << 5;

/** The event codes of retired loads and stores. In the first three, bit 1 of the unit mask chooses stores. */
const EITHER = [0x0b, 0xcd, 0xd0];
const LOADS = [0xcb, 0xd1, 0xd2, 0xd3, 0xd4];

/** Which access of an instruction an event's records describe, if any. */
export function accessKind(encoding: number): Kind | undefined {
  if (EITHER.includes(encoding & 0xff)) return encoding & 0x200 ? "store" : "load";
  return LOADS.includes(encoding & 0xff) ? "load" : undefined;
}

export const sourceBits = ({ level, tlb }: Access, locked: boolean): number =>
  SOURCES[level] | (tlb === "walk" ? STLB_MISS : 0) | (locked ? LOCKED : 0);

/** Those bits as a sample has them. */
export function toDataSource(kind: Kind, bits: number): bigint | undefined {
  const level = ([1, 2, 3, 4] as const).find((candidate) => SOURCES[candidate] === (bits & 15));
  return (
    level && dataSource({ kind, level, tlb: bits & STLB_MISS ? "walk" : "either" }, (bits & LOCKED) !== 0)
  );
}
