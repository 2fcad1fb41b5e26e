import type { KernelProfile } from "./profile.ts";

export const LINUX_6_1: KernelProfile = {
  version: "6.1",
};
