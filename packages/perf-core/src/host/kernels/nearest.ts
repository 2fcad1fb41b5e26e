import { InputError } from "../../reasons.ts";
import { LINUX_6_1 } from "./linux-6.1.ts";
import { LINUX_6_12 } from "./linux-6.12.ts";
import { LINUX_7_3 } from "./linux-7.3.ts";
import type { KernelProfile } from "./profile.ts";

export type { KernelProfile, KernelVersion } from "./profile.ts";

/** The releases of Linux that are modelled, oldest first. */
export const KERNELS: readonly KernelProfile[] = [LINUX_6_1, LINUX_6_12, LINUX_7_3];

/** Linux has had about this many minor releases to each major one since 3.0. */
const MINORS = 20;

/** A release's place in the sequence of all releases. */
function ordinal(release: string): number {
  const [, major, minor] = /(?<![\d.])(\d+)\.(\d+)/.exec(release) ?? [];
  if (major) return Number(major) * MINORS + Number(minor);
  const known = KERNELS.map(({ version }) => version).join(", ");
  throw new InputError(
    `"${release}" is not a release of Linux. Give one of ${known}, or what uname -r prints.`,
  );
}

/** The profile nearest to a release such as `6.8.0-45-generic`; that of 6.12 if none is given. */
export function nearestKernel(release: string = LINUX_6_12.version): KernelProfile {
  const exact = KERNELS.find(({ version }) => version === release);
  if (exact) return exact;
  const gap = ({ version }: KernelProfile): number => Math.abs(ordinal(version) - ordinal(release));
  return KERNELS.reduce((best, kernel) => (gap(kernel) < gap(best) ? kernel : best));
}
