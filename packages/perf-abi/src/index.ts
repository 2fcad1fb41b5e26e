export { type AbiAttr, ATTR_BYTES, completeAbiAttr, decodeAttr, encodeAttr, PERF_FORMAT } from "./attr.ts";
export { CLOCK, MAX_STACK, PAGE_BYTES } from "./call/attr-checks.ts";
export { type Breakpoint, BreakpointPmu } from "./call/breakpoints.ts";
export { ERRNO } from "./call/errno.ts";
export { type FileListener, type MapRequest, MLOCK_KB, type PerfFile } from "./call/file.ts";
export { type IoctlArgument, PERF_EVENT_IOC } from "./call/ioctl.ts";
export type { Ring, SharedMemory } from "./call/ring.ts";
export {
  needsUserState,
  type OpenCall,
  PERF_FLAG,
  PerfSubsystem,
  type Surroundings,
  type UserState,
} from "./call/subsystem.ts";
export { Bytes } from "./records/bytes.ts";
export { MISC, RECORD, type Source } from "./records/header.ts";
export { writeSample } from "./records/sample.ts";
export {
  isExecutable,
  type Mapping,
  type Moment,
  type Namespace,
  type Sideband,
  type ThreadId,
  writeSideband,
} from "./records/sideband.ts";
