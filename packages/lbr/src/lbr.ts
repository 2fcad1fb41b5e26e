import {
  isSampling,
  PERF_SAMPLE_BRANCH,
  type PerfEvent,
  type Refusal,
  refuse,
  type Task,
} from "@pmukit/perf-core";
import type { BranchRecorder } from "@pmukit/x86";
import { familyOf, selectFor } from "./families/index.ts";
import type { LbrForm } from "./form.ts";
import { LbrDriver, type SavedStack } from "./lbr-driver.ts";
import { LbrUnit } from "./lbr-unit.ts";

/** Designs that were weighed for Linux's LBR support, or that it once had. All are off in 6.12. */
export interface LbrOptions {
  /** The LBR is scheduled like a counter, so its users take turns whatever their filters. */
  readonly pseudoCounter?: boolean | undefined;
  /** Nothing is wiped, saved or restored: a task finds whatever the CPU held. */
  readonly keepStale?: boolean | undefined;
  /** CPU-wide and per-task users may not be open at the same time. */
  readonly oneScope?: boolean | undefined;
  /** An event that only counts may not ask for branches, as on AMD in Linux 6.1. */
  readonly samplingOnly?: boolean | undefined;
}

const { ANY, ANY_CALL, ANY_RETURN, IND_CALL, ABORT_TX, IN_TX, NO_TX, COND, CALL_STACK } = PERF_SAMPLE_BRANCH;
const TRANSACTIONS = ABORT_TX | IN_TX | NO_TX;
/** Linux compares the choice to skip INFO as if it were a bit of the filter register. */
const SKIP_INFO = 1n << 63n;

function checkCallStack(form: LbrForm, filter: number): Refusal | undefined {
  if (!(filter & CALL_STACK)) return undefined;
  if (!form.callStack)
    return refuse(
      "EOPNOTSUPP",
      "lbr-call-stack",
      "this CPU's LBR has no call-stack mode",
      "Use --call-graph fp or --call-graph dwarf",
    );
  if (filter & (ANY | ANY_CALL | ANY_RETURN | IND_CALL | TRANSACTIONS | COND))
    return refuse(
      "EINVAL",
      "lbr-call-stack-filter",
      "the LBR keeps either a call stack or a branch history, not both",
      "Ask for one of the two",
    );
  return undefined;
}

/** Last branch records for one machine, to hand to its core PMU's driver. */
export function lbr(
  form: LbrForm,
  { pseudoCounter, keepStale, oneScope, samplingOnly }: LbrOptions = {},
): BranchRecorder {
  const family = familyOf(form);
  const saved = keepStale ? undefined : new WeakMap<Task, SavedStack>();
  const open = { task: 0, cpu: 0 };
  const scopeOf = (event: PerfEvent): keyof typeof open => (event.task ? "task" : "cpu");
  return {
    depth: form.depth,
    accept(event, filter) {
      if (samplingOnly && !isSampling(event.attr))
        return refuse(
          "EINVAL",
          "lbr-counting",
          "this kernel gives branches only to an event that samples",
          "Give it a period",
        );
      const refusal = family.check(filter) ?? checkCallStack(form, filter);
      if (refusal) return refusal;
      if (oneScope && open[event.task ? "cpu" : "task"] > 0) {
        const reason = `a ${event.task ? "CPU-wide" : "per-task"} event uses the LBR, and the two scopes may not coexist`;
        return refuse("EBUSY", "lbr-one-scope", reason, "Wait for the other user to finish");
      }
      open[scopeOf(event)]++;
      if (!family.claimsFilter && !pseudoCounter) return { filter };
      const claim = selectFor(form, filter) | (family.reading(form, filter).skipsInfo ? SKIP_INFO : 0n);
      return { filter, claim, alone: pseudoCounter };
    },
    release(event) {
      open[scopeOf(event)]--;
    },
    silicon: (chip) => new LbrUnit(chip, form),
    driver: (bus) => new LbrDriver(bus, form, saved),
  };
}
