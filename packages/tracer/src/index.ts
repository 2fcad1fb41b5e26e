export { Decoder } from "./decoder.ts";
export type { Mapping, StackMarks, TracedThread, TraceEvent, UnsupportedInstruction } from "./events.ts";
export { CLONE, type Untraced } from "./log.ts";
export { busyMilliseconds, sharesOurGroup } from "./processes.ts";
export { type FrameSource, type SharedFrameSource, StreamReader } from "./reader.ts";
export { scratchFolder } from "./scratch.ts";
export { bufferFolder } from "./slots.ts";
export { type Ending, type RunOptions, Tracer, type TracerOptions } from "./trace.ts";
