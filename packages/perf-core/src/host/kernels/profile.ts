export type KernelVersion = "6.1" | "6.12" | "7.3";

/** What one release of Linux does where releases differ. Code asks for a behaviour, and never for the version. */
export interface KernelProfile {
  readonly version: KernelVersion;
}
