import { LINUX_6_12 } from "./linux-6.12.ts";
import type { KernelProfile } from "./profile.ts";

export const LINUX_7_3: KernelProfile = {
  ...LINUX_6_12,
  version: "7.3",
  drivers: [
    "ibs/filters",
    "ibs/refuses-short-periods",
    "intel/pseudo-encodings",
    "intel/revised-constraints",
    "intel/revised-pebs-constraints",
    "intel/revised-offcore",
    "intel/metrics-clear",
    "zhaoxin/call-stack-for-cpus",
  ],
  unknownCpus: [],
};
