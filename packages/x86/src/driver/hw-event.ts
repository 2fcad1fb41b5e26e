import type { PerfEvent } from "@pmukit/perf-core";
import type { SharedRegister } from "../assignment/shared-registers.ts";
import type { CounterSet } from "../spec/counter-set.ts";
import { type Constraint, EVTSEL } from "../spec/encoding.ts";
import type { ExtraRegister } from "../spec/spec.ts";
import type { BranchUser } from "./branch-recorder.ts";

/** An event of an x86 core PMU. */
export type X86Event = PerfEvent<HwEvent>;

/** What an x86 driver keeps for each event; Linux's `hw_perf_event`. A vendor's `refine` may set the first fields. */
export class HwEvent {
  /** What to count: an event select without its control bits. */
  encoding = 0;
  /** The control bits of the event select, but for the enable bit. */
  control: number;
  /** Bits of its own for the control of a fixed counter. */
  fixedControl = 0;
  /** The row that decides its counters. One that is still unset after `refine` is looked up in the spec. */
  constraint: Constraint | undefined = undefined;
  /** It is read out of another counter, so the head count leaves it out. */
  isMetric = false;
  /** It takes a counter but counts nothing on the host. */
  guestOnly = false;
  branches: BranchUser | undefined = undefined;
  extra: ExtraRegister | undefined = undefined;
  extraValue = 0n;
  /** An event that only `tries` for its shared registers runs even if they are taken. One that `skips` never asks. */
  sharing: "needs" | "tries" | "skips" = "needs";
  /** Its counter's index as of the last whole operation that left it running; -1 if there was none. */
  counter = -1;

  /** The counters of its row that this machine has. */
  allowed: CounterSet = 0;
  /** Its counters in the attempt under way, which a placement hook may narrow. */
  set: CounterSet = 0;
  /** Its counter in the attempt under way; -1 while it has none. */
  candidate = -1;
  /** Its counter in the last attempt that succeeded. */
  assigned = -1;

  /** @internal */ pair = false;
  /** @internal The size of the set that was `weighed` last. */ weight = 0;
  /** @internal */ weighed: CounterSet = 0;
  /** @internal */ heldExtra: SharedRegister | undefined = undefined;
  /** @internal */ heldFilter: SharedRegister | undefined = undefined;

  /** @internal The core wants it counting. */ started = false;
  /** @internal Its counter is programmed. */ live = false;
  /** @internal Its event select, once worked out; 0 until then. */ select = 0n;
  /** @internal */ count = 0;
  /** @internal What its counter held when it was last loaded or read. */ previous = 0n;
  /** @internal What a counter is loaded with for `loadFor` events. */ load = 0n;
  /** @internal */ loadFor = 0;
  /** @internal Events until its period ends. */ left = 0;
  /** @internal The length of the period under way. */ period = 0;

  constructor(readonly event: PerfEvent) {
    const { exclude_user, exclude_kernel } = event.attr;
    this.control = EVTSEL.INT | (exclude_user ? 0 : EVTSEL.USR) | (exclude_kernel ? 0 : EVTSEL.OS);
  }
}
