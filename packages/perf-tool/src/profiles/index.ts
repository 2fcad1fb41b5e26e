import type { KernelVersion } from "@pmukit/perf-core";
import { PERF_6_1 } from "./perf-6.1.ts";
import { PERF_6_12 } from "./perf-6.12.ts";
import { PERF_7_3 } from "./perf-7.3.ts";
import type { PerfProfile } from "./profile.ts";

export type { PerfProfile } from "./profile.ts";

/** The perf that comes with each release of Linux that is modelled, oldest first. */
export const PERFS: Readonly<Record<KernelVersion, PerfProfile>> = {
  "6.1": PERF_6_1,
  "6.12": PERF_6_12,
  "7.3": PERF_7_3,
};
