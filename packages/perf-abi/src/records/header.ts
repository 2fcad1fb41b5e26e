import type { AbiAttr } from "../attr.ts";

/** `perf_event_header.type`. */
export const RECORD = {
  MMAP: 1,
  LOST: 2,
  COMM: 3,
  EXIT: 4,
  FORK: 7,
  READ: 8,
  SAMPLE: 9,
  MMAP2: 10,
  SWITCH: 14,
  SWITCH_CPU_WIDE: 15,
  NAMESPACES: 16,
} as const;

/** The bits of `perf_event_header.misc`. What bits 13 and 14 mean depends on the record. */
export const MISC = {
  KERNEL: 1,
  USER: 2,
  MMAP_DATA: 1 << 13,
  COMM_EXEC: 1 << 13,
  SWITCH_OUT: 1 << 13,
  EXACT_IP: 1 << 14,
  SWITCH_OUT_PREEMPT: 1 << 14,
  MMAP_BUILD_ID: 1 << 14,
} as const;

/** The event that a record is written for. Its attributes decide the layout. */
export interface Source {
  readonly id: number;
  /** The id of the copy that a child task inherited, if the record is that copy's. */
  readonly streamId?: number;
  readonly attr: AbiAttr;
}
