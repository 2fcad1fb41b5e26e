import type { KernelProfile } from "./profile.ts";

export const LINUX_7_3: KernelProfile = {
  version: "7.3",
};
