import type { PerfEvent } from "./event.ts";

export type Errno =
  | "EINVAL"
  | "ENOENT"
  | "EBADF"
  | "EOPNOTSUPP"
  | "EBUSY"
  | "EACCES"
  | "ESRCH"
  | "ENOMEM"
  | "ENXIO"
  | "ENODEV"
  | "ENODATA"
  | "ENOSPC"
  | "E2BIG"
  | "EOVERFLOW"
  | "EFAULT"
  | "EPERM"
  | "ENOTTY";

/** Why an event cannot be opened: the errno that Linux returns, and the explanation that it leaves out. */
export interface Refusal {
  readonly errno: Errno;
  /** A stable name for the rule, such as `group-too-big`. */
  readonly rule: string;
  /** A clause with no capital and no full stop. */
  readonly reason: string;
  /** An imperative sentence with no full stop. */
  readonly fix: string;
  /** When a group does not fit on an empty PMU: what its members compete for. */
  readonly obstacle?: Obstacle;
}

/** Why a group cannot get on the PMU now. Under multiplexing this is routine. */
export interface Obstacle {
  /**
   * A stable name for the rule. The core's are `exclusive`, `not-alone`, `behind`, `other-cpu`, `other-cgroup`,
   * `mixed-pmus` and
   * `not-refilled`. A driver says `counters` when all that the event may use are taken, and `constraint` when it
   * may use only some. Any other name will do for a rule of its own, as x86's `shared-register`,
   * `sibling-thread` and `half-counters`. Users are always shown the {@link reason}.
   */
  readonly rule: string;
  /** What is short, such as "general counter 2". */
  readonly resource: string;
  /** A clause about {@link event}, with no capital and no full stop. */
  readonly reason: string;
  /** The member that found no place. */
  readonly event: PerfEvent;
  /** Who has the resource. Members of the same group can be among them. */
  readonly holders: readonly PerfEvent[];
  /** There are simply more events than counters, so no holder is more to blame than another. */
  readonly tooMany?: boolean;
}

/** Something that a user should know about an event that does open. */
export interface Note {
  readonly rule: string;
  /** Whole sentences. */
  readonly text: string;
  /** The events that make it so. The note goes away when they do. */
  readonly others?: readonly PerfEvent[];
}

/** Builds a {@link Refusal}. */
export const refuse = (errno: Errno, rule: string, reason: string, fix: string): Refusal => ({
  errno,
  rule,
  reason,
  fix,
});

/** Tells the two results of `Machine.tryOpen` apart. */
export const isRefusal = (result: object): result is Refusal => (result as Refusal).errno !== undefined;

/** A {@link Refusal}, thrown. */
export class PerfError extends Error implements Refusal {
  override readonly name = "PerfError";
  readonly errno: Errno;
  readonly rule: string;
  readonly reason: string;
  readonly fix: string;

  constructor({ errno, rule, reason, fix }: Refusal) {
    super(`${errno}: ${reason}. ${fix}.`);
    this.errno = errno;
    this.rule = rule;
    this.reason = reason;
    this.fix = fix;
  }
}

/**
 * Bad input from a user, with a message fit to show without a stack trace. Test for it with
 * {@link isInputError}: a driver package may bring its own copy of this class.
 */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Whether a thrown value is an {@link InputError}. */
export const isInputError = (error: unknown): error is InputError =>
  error instanceof Error && error.name === "InputError";
