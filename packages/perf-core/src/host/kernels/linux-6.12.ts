import type { KernelProfile } from "./profile.ts";

export const LINUX_6_12: KernelProfile = {
  version: "6.12",
};
