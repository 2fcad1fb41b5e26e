export type KernelVersion = "6.1" | "6.12" | "7.3";

/** What one release of Linux does where releases differ. Code asks for a behaviour, and never for the version. */
export interface KernelProfile {
  readonly version: KernelVersion;
  /**
   * All core PMUs share one context, and software events have another. So the groups of both types of core stand in
   * one queue, and a pinned software event sways no hardware event. Otherwise one context has a queue for each PMU.
   */
  readonly contextForHardware: boolean;
  /** A context from which nothing is running stays marked as waiting when it comes off, so it rotates once more. */
  readonly staleWaiting: boolean;
  /** An inherited event may put its group's counts in its samples, so long as they name the thread. */
  readonly inheritedReads: boolean;
  /** A call chain needs the right to count in the kernel, even with `exclude_kernel`, unless it leaves the kernel out. */
  readonly guardsCallChains: boolean;
  /** How many bits of `branch_sample_type` it knows. */
  readonly branchFilterBits: number;
  /**
   * Where its drivers differ from their own tables, as `DRIVER/BEHAVIOUR`. The core never looks at these: each driver
   * says what its own mean.
   */
  readonly drivers: readonly string[];
  /** The CPUs for which it has no tables, by their `caps/pmu_name` in later releases. */
  readonly unknownCpus: readonly string[];
}
