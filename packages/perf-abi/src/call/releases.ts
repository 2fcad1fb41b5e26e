import type { KernelVersion } from "@pmukit/perf-core";

/** What a release of Linux does with the system call, where releases differ. */
export interface AbiRelease {
  /** The size of its own structure. */
  readonly attrBytes: number;
  /** How many of the flag bits have a meaning. */
  readonly flagBits: number;
  /** How many bits of `aux_action` have one. */
  readonly auxActionBits: number;
  /** Whether O_ASYNC signals a wake-up that no overflow caused. */
  readonly signalsWakeups: boolean;
  /** Whether an event may map the ring of another, to which its output is set. */
  readonly mapsOthersRings: boolean;
}

export const RELEASES: Readonly<Record<KernelVersion, AbiRelease>> = {
  "6.1": {
    attrBytes: 128,
    flagBits: 38,
    auxActionBits: 0,
    signalsWakeups: false,
    mapsOthersRings: true,
  },
  "6.12": {
    attrBytes: 136,
    flagBits: 38,
    auxActionBits: 3,
    signalsWakeups: true,
    mapsOthersRings: true,
  },
  "7.3": {
    attrBytes: 176,
    flagBits: 40,
    auxActionBits: 3,
    signalsWakeups: true,
    mapsOthersRings: false,
  },
};
