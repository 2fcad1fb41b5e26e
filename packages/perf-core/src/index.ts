export {
  type Attr,
  CACHE_OPERATIONS,
  CACHES,
  completeAttr,
  type EventAttr,
  GENERIC_EVENTS,
  type GenericEvent,
  hasBranchStack,
  isSampling,
  PERF_SAMPLE,
  PERF_SAMPLE_BRANCH,
  PERF_TYPE,
  SOFTWARE_EVENTS,
} from "./attr.ts";
export type { Context, Task } from "./context.ts";
export type { Cpu } from "./cpu.ts";
export { addReadings, type EventState, type PerfEvent, type Reading, scaledCount } from "./event.ts";
export {
  Machine,
  type MachineParts,
  type Processor,
  type Program,
  type Target,
  type TaskOptions,
} from "./machine.ts";
export {
  type BootOptions,
  type Metric,
  type Model,
  type NamedEvent,
  startWatchdog,
  type Variant,
  WATCHDOG,
} from "./model.ts";
export type { Accuracy, Pmu, Programming, Sysfs } from "./pmu.ts";
export {
  type Errno,
  InputError,
  isInputError,
  isRefusal,
  type Note,
  type Obstacle,
  PerfError,
  type Refusal,
  refuse,
} from "./reasons.ts";
export type { BranchEntry, BranchStack, BufferOptions, Overflow, Sample, SampleBuffer } from "./sampling.ts";
export { type Job, type RunOptions, runJobs, TICK } from "./scheduler.ts";
