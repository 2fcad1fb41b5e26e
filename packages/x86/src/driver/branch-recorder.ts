import { type BranchStack, type PerfEvent, type Refusal, refuse, type Task } from "@pmukit/perf-core";
import type { Bus, Chip, Unit } from "@pmukit/silicon";
import type { Constraint } from "../spec/encoding.ts";

/** What one event needs in order to sample branches. */
export interface BranchRequest {
  /** Its `branch_sample_type`, which a driver may have filled in for its own use. */
  readonly filter: number;
  /** The value that it needs in the filter register. Events that need other values take turns with it. */
  readonly claim?: bigint | undefined;
  /** It shares the recorder with no other event, whatever their filters. */
  readonly alone?: boolean | undefined;
  /** The counters that it may use, where the recorder has a say. */
  readonly constraint?: Constraint | undefined;
  /** How many events before the period's end the counter has to overflow. */
  readonly lead?: number | undefined;
}

/** An event that uses the recorder. */
export interface BranchUser {
  readonly event: PerfEvent;
  readonly request: BranchRequest;
  /** Whether it has been on a counter before. */
  hasRun: boolean;
}

/** A recorder's driver on one CPU. All but `registers` are called while the PMU is disabled. */
export interface BranchDriver {
  /** Called for every try at scheduling the user; a try that fails is followed by {@link del}. */
  add(user: BranchUser): void;
  del(user: BranchUser): void;
  /** `claimed` is the filter register's last claim; `counter` the general counter of the first user, or -1. */
  enable(claimed: bigint, counter: number): void;
  disable(): void;
  schedTask(task: Task, direction: "in" | "out"): void;
  /** The branches for a sample. */
  read(): BranchStack;
  /** Its registers by name, while it is recording or armed. */
  registers(): Readonly<Record<string, bigint>> | undefined;
}

/** The socket that branch hardware plugs into. A vendor's driver is handed one, made for one machine. */
export interface BranchRecorder {
  /** How many branches it holds. */
  readonly depth: number;
  /** The aliases that it adds to the PMU's sysfs events. */
  readonly events?: Readonly<Record<string, string>>;
  /** Checks an event as it is opened. `encoding` is what its counter will count. */
  accept(event: PerfEvent, filter: number, encoding: number): BranchRequest | Refusal;
  /** An event that was accepted is gone. */
  release?(event: PerfEvent): void;
  /** Its hardware on one CPU. */
  silicon(chip: Chip): Unit;
  /** Its driver on one CPU. */
  driver(bus: Bus): BranchDriver;
}

/** The refusal of a branch stack where there is no hardware for one. */
export const NO_RECORDER: Refusal = refuse(
  "EOPNOTSUPP",
  "no-branch-recorder",
  "this CPU cannot record branches",
  "Drop the branch option, or use a CPU with an LBR or BRS",
);
