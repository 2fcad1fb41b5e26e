import { type Attr, isSampling, PERF_SAMPLE_BRANCH, type Refusal, refuse } from "@pmukit/perf-core";
import { type BranchRecorder, type Constraint, general } from "@pmukit/x86";
import { BrsDriver } from "./brs-driver.ts";
import { BrsUnit } from "./brs-unit.ts";
import { DEPTH } from "./registers.ts";

/** Designs that were weighed for Linux's BRS support. Both are off in Linux. */
export interface BrsOptions {
  /** Any event may sample branches, not only retired taken branches. */
  readonly anyEvent?: boolean | undefined;
  /** The hardware watches whichever counter the BRS event gets, rather than counter 0. */
  readonly anyCounter?: boolean | undefined;
}

const TAKEN_BRANCHES = 0xc4;
const COUNTER_ZERO: Constraint = { name: "an event that samples branches with BRS", counters: general(0) };

function check(attr: Attr, filter: number, isAllowedEvent: boolean): Refusal | undefined {
  if (!isSampling(attr))
    return refuse(
      "EINVAL",
      "brs-counting",
      "BRS records at an overflow, so the event must sample",
      "Give it a period",
    );
  if (!isAllowedEvent)
    return refuse(
      "EINVAL",
      "brs-event",
      "BRS works only with retired taken branches (event 0xC4)",
      "Use cpu/branch-brs/ as the only event with branches",
    );
  if (attr.sample_freq > 0)
    return refuse(
      "EINVAL",
      "brs-frequency",
      "BRS needs a fixed period, not a frequency",
      "Give a period, such as -c 100003",
    );
  if (attr.sample_period <= DEPTH) {
    const reason = `period ${attr.sample_period} is used up by the ${DEPTH} branches that BRS records`;
    return refuse("EINVAL", "brs-period", reason, `Use a period of ${DEPTH + 1} or more`);
  }
  if ((filter & ~PERF_SAMPLE_BRANCH.PLM_ALL) === PERF_SAMPLE_BRANCH.ANY) return undefined;
  return refuse(
    "EINVAL",
    "brs-filter",
    "BRS cannot tell one kind of branch from another",
    "Use the branch filter any, as -b does",
  );
}

/** Zen 3's branch sampling for one machine, to hand to its core PMU's driver. */
export function brs({ anyEvent = false, anyCounter }: BrsOptions = {}): BranchRecorder {
  return {
    depth: DEPTH,
    events: { "branch-brs": "event=0xc4" },
    accept: ({ attr }, filter, encoding) =>
      check(attr, filter, anyEvent || encoding === TAKEN_BRANCHES) ??
      // The interrupt comes 16 branches after the overflow, so the counter overflows that much early.
      (anyCounter
        ? { filter, lead: DEPTH, claim: 0n, alone: true }
        : { filter, lead: DEPTH, constraint: COUNTER_ZERO }),
    silicon: (chip) => new BrsUnit(chip),
    driver: (bus) => new BrsDriver(bus),
  };
}
