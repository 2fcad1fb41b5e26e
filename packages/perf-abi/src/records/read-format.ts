import type { PerfEvent, Reading } from "@pmukit/perf-core";
import { PERF_FORMAT } from "../attr.ts";
import type { Bytes } from "./bytes.ts";

/** What `struct read_format` can say of one event. */
export interface Value extends Reading {
  readonly event: PerfEvent;
  /** Its records that found no room in the ring. */
  readonly lost?: number;
}

/** The size of `struct read_format` for a group of so many members. */
export function readFormatBytes(format: number, members: number): number {
  const has = (bit: number): number => (format & bit ? 1 : 0);
  const times = has(PERF_FORMAT.TOTAL_TIME_ENABLED) + has(PERF_FORMAT.TOTAL_TIME_RUNNING);
  const each = 1 + has(PERF_FORMAT.ID) + has(PERF_FORMAT.LOST);
  return 8 * (times + (format & PERF_FORMAT.GROUP ? 1 + each * members : each));
}

/** Writes `struct read_format`: a whole group, the leader first, or else one value. */
export function writeValues(out: Bytes, format: number, values: readonly Value[]): void {
  const group = format & PERF_FORMAT.GROUP;
  const [first] = values;
  out.u64(group ? values.length : (first?.count ?? 0));
  if (format & PERF_FORMAT.TOTAL_TIME_ENABLED) out.u64(first?.enabled ?? 0);
  if (format & PERF_FORMAT.TOTAL_TIME_RUNNING) out.u64(first?.running ?? 0);
  for (const { count, event, lost = 0 } of values) {
    if (group) out.u64(count);
    if (format & PERF_FORMAT.ID) out.u64(event.id);
    if (format & PERF_FORMAT.LOST) out.u64(lost);
  }
}
