import type { EventAttr } from "./attr.ts";
import type { Task } from "./context.ts";
import type { PerfEvent } from "./event.ts";
import type { Scope } from "./host/topology.ts";
import type { Note, Obstacle, Refusal } from "./reasons.ts";

/** How far a count can be trusted: taken from the executed instructions, from a named model, or not at all. */
export type Accuracy = "exact" | "estimated" | "absent";

/** What Linux shows of a PMU under /sys/bus/event_source/devices. Keys are file names; values are their text. */
export interface Sysfs {
  /** Such as `event: "config:0-7,32-35"`. */
  readonly format: Readonly<Record<string, string>>;
  /** Such as `slots: "event=0x00,umask=0x4"`, and `NAME.scale` beside an event that has one. */
  readonly events: Readonly<Record<string, string>>;
  /** Such as `branches: "32"` and `max_precise: "3"`. */
  readonly caps: Readonly<Record<string, string>>;
}

/** The registers that a running event has programmed, read back from the hardware. */
export interface Programming {
  /** Its event-select register, or its share of a control register that several counters have in common. */
  readonly control: bigint | undefined;
  readonly extra: { readonly address: number; readonly value: bigint } | undefined;
}

/** A counter as user code reads it. */
export interface UserCounter {
  /** The operand of `rdpmc`. */
  readonly index: number;
  /** In bits. */
  readonly width: number;
  /** What the register holds now. */
  readonly value: bigint;
}

/** What a PMU can do. Each is true unless it is given as false; the core refuses what a PMU cannot do. */
export interface Abilities {
  /** Its events can follow a task. Never so if its scope is wider than one CPU. */
  readonly tasks?: boolean;
  /** Its events can count all that a CPU runs. */
  readonly cpuWide?: boolean;
  /** It can interrupt, and so take samples. */
  readonly sampling?: boolean;
  /** It can leave out the user, the kernel, the host or guests. */
  readonly exclusion?: boolean;
  /** Its events may have to wait for a counter. If not, `add` never fails, and they may join any group. */
  readonly competes?: boolean;
}

/** Whether the PMU's events take part in multiplexing. Those that do not run whenever their group does. */
export const competes = ({ kind, abilities }: Pmu): boolean =>
  kind !== "software" && abilities?.competes !== false;

/** A `pseudo` counter has no register of its own, and is shown only while it is in use. */
export type CounterKind = "general" | "fixed" | "pseudo";

/** What a counter's name says of it: `fixedN` is fixed, `metricN` and `bts` are pseudo, and any other is general. */
export function counterKind(name: string): CounterKind {
  if (name.startsWith("fixed")) return "fixed";
  return name.startsWith("metric") || name === "bts" ? "pseudo" : "general";
}

/**
 * One counting facility; Linux's `struct pmu`. The core decides when an event runs, and the PMU decides where.
 * `Hw` is what the driver keeps for each event, in `event.hw`. An event's CPU is `event.oncpu`.
 */
export interface Pmu<Hw = unknown> {
  readonly name: string;
  /** The `attr.type` that selects this PMU. No two PMUs of a machine have the same type, or the same name. */
  readonly type: number;
  /** A `core` PMU also serves generic, cache and raw events. A `software` one is no hardware, and never competes. */
  readonly kind: "core" | "software" | "other";
  /**
   * What has one set of its counters; `cpu` unless given. With a wider scope the core moves each event to the first
   * CPU of its core, socket or machine, so the driver meets no other.
   */
  readonly scope?: Scope | undefined;
  readonly abilities?: Abilities | undefined;
  /** The CPUs that have this PMU, where not all do, as with one type of core. */
  readonly cpus?: readonly number[] | undefined;
  /** One set of its counters, by the names that {@link counterOf} gives. See {@link counterKind}. */
  readonly counters: readonly string[];
  readonly sysfs: Sysfs;
  /** The version of its architecture, as Linux's boot lines give it. */
  readonly version?: number | undefined;

  /** Asked first: the attributes with which another PMU is to have the event instead, or why none can. */
  handOver?(event: PerfEvent): EventAttr | Refusal | undefined;
  /** Checks one event and sets `event.hw`, without touching registers. ENOENT lets another core PMU try. */
  eventInit(event: PerfEvent<Hw>): Refusal | undefined;
  /** Checks, changing nothing, that these events could run together on an empty PMU. `leader` leads them. */
  validateGroup?(events: readonly PerfEvent<Hw>[], leader: PerfEvent): Refusal | undefined;
  /** Releases what {@link eventInit} took. The event holds no counter, and is never used again. */
  destroy?(event: PerfEvent<Hw>): void;

  /**
   * Reserves a counter and leaves it stopped. When there is no room it says why and changes nothing. Inside a
   * transaction it may leave that decision to {@link commitTxn}.
   */
  add(event: PerfEvent<Hw>): Obstacle | undefined;
  /** Stops the event, keeps its count and frees its counter. Undoes {@link add}. */
  del(event: PerfEvent<Hw>): void;
  /** Begins counting, at the latest when the PMU is next enabled. The event must hold a counter. */
  start(event: PerfEvent<Hw>): void;
  /** Pauses counting but keeps the counter. Stopping twice is harmless. */
  stop(event: PerfEvent<Hw>): void;
  /** The event's total so far, with counter wrap-around accounted for, whether or not it is on a counter. */
  read(event: PerfEvent<Hw>): bigint;

  /** How many events are left until it next overflows, whether or not it is on a counter. */
  periodLeft?(event: PerfEvent<Hw>): number;
  /** Checks a period that is to replace the event's own. It is 0 in frequency mode. */
  checkPeriod?(event: PerfEvent<Hw>, period: number): Refusal | undefined;
  /** Called while the event is stopped: it is to start a whole period of `event.period` when it next counts. */
  restartPeriod?(event: PerfEvent<Hw>): void;

  /** Begins the `add` calls of one group. */
  startTxn?(cpu: number): void;
  /** Ends the transaction if the whole group fits. If not, the core `del`s each member and cancels. */
  commitTxn?(cpu: number): Obstacle | undefined;
  /** Ends a transaction whose members have all been deleted again. */
  cancelTxn?(cpu: number): void;

  /** Called before each operation that may add or delete events. Calls do not nest. */
  disable?(cpu: number): void;
  /** Called after it: the time to write what has changed to the registers. */
  enable?(cpu: number): void;
  /** Called, while disabled, before a task's events come off and after the next task's have got on. */
  schedTask?(cpu: number, task: Task, direction: "in" | "out"): void;

  /** Which of {@link counters} a running event is on. */
  counterOf(event: PerfEvent<Hw>): string;
  /** Which of {@link counters} an open event may have, with nothing else on the PMU. Any of them, unless given. */
  countersFor?(event: PerfEvent<Hw>): readonly string[];
  /** A second counter that a running event keeps from others, if there is one. */
  partnerOf?(event: PerfEvent<Hw>): string | undefined;
  /** How far the event's count can be trusted. */
  accuracy(event: PerfEvent<Hw>): Accuracy;
  /** Whether a running event's samples come a modelled delay after the overflow, so that their places are estimates. */
  delaysSamples?(event: PerfEvent<Hw>): boolean;
  /** What the silicon counts for the event: a `Quantity` of `@pmukit/silicon`, which the core never looks inside. */
  quantity?(event: PerfEvent<Hw>): unknown;
  /** What a user should know about an open event, given what is running at this moment. */
  notes?(event: PerfEvent<Hw>): readonly Note[];
  /** The registers of a running event. */
  programming?(event: PerfEvent<Hw>): Programming;
  /** What `rdpmc` needs and finds for a running event; nothing if user code cannot read its counter. */
  userCounter?(event: PerfEvent<Hw>): UserCounter | undefined;
  /** The facility registers in use on a CPU, by name, such as `PEBS_ENABLE`; nothing if there are none. */
  registers?(cpu: number): Readonly<Record<string, bigint>> | undefined;
  /**
   * Whatever the driver remembers that can sway a later placement of these events on these CPUs, as comparable text.
   * With `sharesOnly` it may leave out what decides only which counter an event gets, and never whether it gets one.
   */
  fingerprint?(events: readonly PerfEvent<Hw>[], cpus: readonly number[], sharesOnly: boolean): string;
}
