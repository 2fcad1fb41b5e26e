export { type ProfiledQuantity, Profiler, type ProfilerOptions } from "./collect/profiler.ts";
export { decodeProfile } from "./pprof/decode.ts";
export { encodeProfile } from "./pprof/encode.ts";
export type { Frame, Location, Profile, ProfiledEvent, Provenance, Sample, Unsteadiness } from "./profile.ts";
export { type CallNode, callTree } from "./read/call-tree.ts";
export {
  bySize,
  type Change,
  changeOf,
  compareProfiles,
  type Difference,
  type FunctionChange,
} from "./read/difference.ts";
export { type FunctionCounts, functionsOf, type LineCounts, linesOf, totalsOf } from "./read/functions.ts";
export { type LineChange, lineChanges } from "./read/line-changes.ts";
export { readSource } from "./sources.ts";
