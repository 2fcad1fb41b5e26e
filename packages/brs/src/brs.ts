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

const { ANY, PLM_ALL } = PERF_SAMPLE_BRANCH;
const TAKEN_BRANCHES = 0xc4;
const COUNTER_ZERO: Constraint = { name: "an event that samples branches with BRS", counters: general(0) };

/** An event that asks for branch stacks, as far as BRS cares. */
interface Applicant {
  readonly attr: Attr;
  readonly filter: number;
  readonly countsTakenBranches: boolean;
}

/** Something that BRS needs of an event. Every one that is not met is EINVAL, so their order is ours to choose. */
interface Need extends Omit<Refusal, "errno"> {
  met(applicant: Applicant): boolean;
}

/** What is recorded comes first and when comes last: a user who has the wrong event gains nothing by a period. */
const NEEDS: readonly Need[] = [
  {
    rule: "brs-filter",
    met: ({ filter }) => (filter | PLM_ALL) === (ANY | PLM_ALL),
    reason: "BRS cannot tell one kind of branch from another",
    fix: "Use the branch filter any, as -b does",
  },
  {
    rule: "brs-event",
    met: ({ countsTakenBranches }) => countsTakenBranches,
    reason: "BRS works only with retired taken branches (event 0xC4)",
    fix: "Use cpu/branch-brs/ as the only event with branches",
  },
  {
    rule: "brs-counting",
    met: ({ attr }) => isSampling(attr),
    reason: "BRS records at an overflow, so the event must sample",
    fix: "Give it a period",
  },
  {
    rule: "brs-period",
    met: ({ attr }) => attr.sample_period === 0 || attr.sample_period > DEPTH,
    reason: `its period is used up by the ${DEPTH} branches that BRS records`,
    fix: `Use a period of ${DEPTH + 1} or more`,
  },
  {
    rule: "brs-frequency",
    met: ({ attr }) => attr.sample_freq === 0,
    reason: "BRS needs a fixed period, not a frequency",
    fix: "Give a period, such as -c 100003",
  },
];

/** Zen 3's branch sampling for one machine, to hand to its core PMU's driver. */
export function brs({ anyEvent = false, anyCounter }: BrsOptions = {}): BranchRecorder {
  return {
    depth: DEPTH,
    events: { "branch-brs": "event=0xc4" },
    accept({ attr }, filter, encoding) {
      const applicant = { attr, filter, countsTakenBranches: anyEvent || encoding === TAKEN_BRANCHES };
      const unmet = NEEDS.find((need) => !need.met(applicant));
      if (unmet) return refuse("EINVAL", unmet.rule, unmet.reason, unmet.fix);
      // The interrupt comes 16 branches after the overflow, so the counter overflows that much early.
      const request = { filter, lead: DEPTH };
      return anyCounter ? { ...request, claim: 0n, alone: true } : { ...request, constraint: COUNTER_ZERO };
    },
    silicon: (chip) => new BrsUnit(chip),
    driver: (bus) => new BrsDriver(bus),
  };
}
