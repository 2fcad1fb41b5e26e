export { readBuildId } from "./build-id.ts";
export { PerfDataFile } from "./file.ts";
export type { Description, FileEvent } from "./header.ts";
export { type Mapping, type Moment, PerfDataWriter, type Sink } from "./writer.ts";
