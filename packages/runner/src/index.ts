export { measure, needsPrediction, shownCounters, since } from "./counting.ts";
export { accuracyOf, notesOn, type Opened, TracedEvents } from "./events.ts";
export { Execution } from "./execution.ts";
export { Recording } from "./recording.ts";
