import type { KernelProfile } from "./profile.ts";

export const LINUX_6_12: KernelProfile = {
  version: "6.12",
  contextForHardware: false,
  staleWaiting: false,
  inheritedReads: true,
  guardsCallChains: true,
  branchFilterBits: 20,
  drivers: ["intel/arrow-lake-as-lunar-lake"],
  unknownCpus: ["arrowlake_h_hybrid", "pantherlake_hybrid", "novalake_hybrid", "darkmont"],
};
