export type { Mapping, Moment } from "@pmukit/perf-abi";
export { readBuildId } from "./build-id.ts";
export { PerfDataFile } from "./file.ts";
export type { Description, FileEvent } from "./header.ts";
export { PerfDataWriter, type Sink } from "./writer.ts";
