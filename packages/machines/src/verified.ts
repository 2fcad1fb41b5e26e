import type { KernelVersion } from "@pmukit/perf-core";

const NEWER = [
  "cannonlake",
  "neoverse-n1",
  "neoverse-v1",
  "neoverse-v2",
  "arrowlake",
  "arrowlakeh",
  "pantherlake",
  "novalake",
  "amdzen6",
  "hygon",
  "rocketlake",
  "clearwaterforest",
  "alderlaken",
];

/** The releases of Linux whose recordings a model agrees with. */
export const verifiedOn = (model: string): KernelVersion[] => (NEWER.includes(model) ? [] : ["6.12"]);
