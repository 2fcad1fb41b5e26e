export { CAPTURE_SCRIPT } from "./capture.ts";
export { cloudCpus } from "./cloud.ts";
export { type CpuClue, fitsClue, otherMachine } from "./clues.ts";
export { readHost } from "./read.ts";
export type { HostReading } from "./reading.ts";
