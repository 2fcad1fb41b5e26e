import { LINUX_6_12 } from "./linux-6.12.ts";
import type { KernelProfile } from "./profile.ts";

export const LINUX_6_1: KernelProfile = {
  version: "6.1",
  contextForHardware: true,
  staleWaiting: true,
  inheritedReads: false,
  guardsCallChains: false,
  branchFilterBits: 19,
  drivers: [
    "arm/branches-are-pc-writes",
    "arm/no-thresholds",
    "ibs/cpu-wide-only",
    "intel/fixed-ref-cycles",
    "intel/aux-goes-with-pebs",
    "intel/readers-use-lbr",
    "amd/lbr-only-samples",
    "amd/zen1-generic-events",
  ],
  unknownCpus: [
    ...LINUX_6_12.unknownCpus,
    "granite_rapids",
    "crestmont",
    "meteorlake_hybrid",
    "lunarlake_hybrid",
    "arrowlake_hybrid",
  ],
};
