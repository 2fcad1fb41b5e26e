import type { CounterTimeline, Explanation, Reason, Row } from "@pmukit/explain";
import { WATCHDOG } from "@pmukit/perf-core";

/** A row, with what stands for it in the chart and the list. */
export interface Entry {
  readonly row: Row;
  /** Its number, which tells events apart where colour does not. */
  readonly key: number;
  /** The members of a group share one. */
  readonly hue: number;
  readonly hidden: boolean;
  /** With their numbers. */
  readonly reasons: [number, Reason][];
}

const FIRST_HUE = 255;
/** Far enough to tell neighbours apart, and slow to come round to the same. */
const HUE_STEP = 47;

/** The entries by row id, in the order that they are listed. */
export function legendOf({ rows, hidden, reasons }: Explanation): ReadonlyMap<number, Entry> {
  const hues = new Map<number, number>();
  const entries = new Map<number, Entry>();
  for (const [index, row] of [...rows, ...hidden].entries()) {
    const hue = hues.get(row.group ?? row.id) ?? (FIRST_HUE - HUE_STEP * hues.size) % 360;
    hues.set(row.group ?? row.id, hue);
    entries.set(row.id, { row, key: index + 1, hue, hidden: index >= rows.length, reasons: [] });
  }
  for (const [index, reason] of reasons.entries())
    for (const id of reason.rows) entries.get(id)?.reasons.push([index, reason]);
  return entries;
}

/** What a counter holds at one tick. */
export type Occupant = CounterTimeline["ticks"][number];

/** One turn of a counter's own rotation. The timeline goes on until the longest is done. */
export const cycleOf = ({ ticks, cycle }: CounterTimeline): readonly Occupant[] => ticks.slice(0, cycle);

export function occupantName(occupant: Occupant, legend: ReadonlyMap<number, Entry>): string {
  if (typeof occupant === "number") return legend.get(occupant)?.row.event ?? "";
  if (occupant === null) return "free";
  return occupant === WATCHDOG ? occupant : `another perf’s ${occupant}`;
}

/** Reasons have letters, since events have numbers. */
export const letter = (index: number): string =>
  (index >= 26 ? letter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

export interface Span<T> {
  readonly value: T;
  readonly start: number;
  length: number;
}

/** Joins equal neighbours. */
export function spansOf<T>(values: readonly T[]): Span<T>[] {
  const spans: Span<T>[] = [];
  for (const [start, value] of values.entries()) {
    const last = spans.at(-1);
    if (last?.value === value) last.length++;
    else spans.push({ value, start, length: 1 });
  }
  return spans;
}
