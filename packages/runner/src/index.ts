export { type Counted, Counting, type Intervals } from "./counting.ts";
export { accuracyOf } from "./events.ts";
export { type Outcome, Program, type ProgramOptions, type ProgramRunOptions } from "./program.ts";
export { type NamedQuantity, quantitiesOf } from "./quantities.ts";
export { type Recorded, Recording, type RecordingOptions } from "./recording.ts";
export type { ServerOptions } from "./serving/server.ts";
