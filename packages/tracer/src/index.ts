export { Decoder } from "./decoder.ts";
export type { Mapping, StackMarks, TracedThread, TraceEvent, UnsupportedInstruction } from "./events.ts";
export { type FrameSource, StreamReader } from "./reader.ts";
export { type Ending, type RunOptions, Tracer, type TracerOptions } from "./trace.ts";
