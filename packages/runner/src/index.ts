export { type Counted, Counting, type Intervals } from "./counting.ts";
export { accuracyOf, type Opened, TracedEvents } from "./events.ts";
export { Execution } from "./execution.ts";
export { type Outcome, Program, type ProgramOptions } from "./program.ts";
export { type Recorded, Recording } from "./recording.ts";
