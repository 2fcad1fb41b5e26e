import { ProfileError } from "../profile.ts";

/** Their words must be English, and a profile must not depend on what a server had that day. */
export const environment = (): NodeJS.ProcessEnv => ({ ...process.env, LC_ALL: "C", DEBUGINFOD_URLS: "" });

export const missing = (program: string): ProfileError =>
  new ProfileError(`Naming functions needs ${program} in PATH. Install the package binutils.`);
