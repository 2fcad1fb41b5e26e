import type { Obstacle } from "@pmukit/perf-core";
import type { HwEvent } from "../driver/hw-event.ts";

/** A vendor's say in which counters one CPU's events get, where that depends on more than the event itself. */
export interface PlacementHook {
  /** An attempt begins: it may take counters out of each event's `set`. */
  narrow(): void;
  /** How many general counters a fresh placement may use at this moment, if not all. */
  readonly mostGeneral: number | undefined;
  /**
   * A fresh placement has ended, and `failed` found no counter, if any did. An obstacle fails the attempt, or takes
   * the place of the usual explanation.
   */
  review(failed: HwEvent | undefined): Obstacle | undefined;
  /** The attempt has succeeded, and each event has its `assigned` counter. */
  placed(): void;
  /** The event has come off, or was new in an attempt that failed. */
  released(hw: HwEvent, wasPlaced: boolean): void;
  /** What it remembers, as comparable text. */
  fingerprint(): string;
}
