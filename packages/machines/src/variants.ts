import type { BrsOptions } from "@pmukit/brs";
import type { BranchMonitoringOptions } from "@pmukit/intel-bm";
import type { LbrOptions } from "@pmukit/lbr";
import { InputError, type Variant } from "@pmukit/perf-core";
import type { IntelOptions } from "@pmukit/x86-intel";

/** The options of every built-in driver. Their names do not clash, and each driver reads only its own. */
export type DriverOptions = IntelOptions & LbrOptions & BrsOptions & BranchMonitoringOptions;

/** A variant, with the driver options that it stands for. */
export interface BuiltInVariant extends Variant {
  readonly options: DriverOptions;
}

export const BROADWELL_VARIANTS: readonly BuiltInVariant[] = [
  {
    name: "bdw-exact-umask",
    summary: "Only CYCLE_ACTIVITY's unit mask 8 is held to counter 2, so STALLS_L1D_* strays",
    options: { cycleActivity: "exact-umask" },
  },
  {
    name: "bdw-match-cmask",
    summary: "CYCLE_ACTIVITY is held to counter 2 only if bit 3 of the counter mask is set as well",
    options: { cycleActivity: "match-cmask" },
  },
];

export const SANDY_BRIDGE_VARIANTS: readonly BuiltInVariant[] = [
  {
    name: "snb-pdir-exclusive",
    summary: "Precise PDIR is refused unless it is exclusive",
    options: { pdirExclusive: true },
  },
];

export const LBR_VARIANTS: readonly BuiltInVariant[] = [
  {
    name: "lbr-pseudo-counter",
    summary: "The LBR is one pseudo counter, so its users take turns",
    options: { pseudoCounter: true },
  },
  {
    name: "lbr-keep-stale",
    summary: "The LBR is never wiped, so a task finds whatever the CPU held",
    options: { keepStale: true },
  },
  {
    name: "lbr-one-scope",
    summary: "CPU-wide and per-task users of the LBR may not coexist",
    options: { oneScope: true },
  },
];

export const BRS_VARIANTS: readonly BuiltInVariant[] = [
  {
    name: "brs-any-event",
    summary: "Any event may sample branches, so two take turns on counter 0",
    options: { anyEvent: true },
  },
  {
    name: "brs-any-counter",
    summary: "BRS watches whichever counter its one event gets",
    options: { anyCounter: true },
  },
];

export const MONITORING_VARIANTS: readonly BuiltInVariant[] = [
  {
    name: "bm-global-owners",
    summary: "Branch Monitoring has two counters for the whole machine, not for each task",
    options: { globalOwners: true },
  },
];

/** The driver options that the named variants add up to. */
export function optionsFor(variants: readonly BuiltInVariant[], names: readonly string[]): DriverOptions {
  const all: DriverOptions = {};
  for (const { name, options } of variants) {
    if (!names.includes(name)) continue;
    if (Object.keys(options).some((key) => key in all))
      throw new InputError(
        `The variant ${name} answers the same question as another that you gave. Pick one.`,
      );
    Object.assign(all, options);
  }
  return all;
}
