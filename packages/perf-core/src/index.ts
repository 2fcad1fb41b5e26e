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
export { addReadings, type EventState, type PerfEvent, type Reading, scaledCount } from "./event.ts";
export {
  type CompleteHost,
  completeHost,
  type EventFilter,
  FILTERED,
  type Host,
  isFiltered,
} from "./host/host.ts";
export { KERNELS, type KernelProfile, type KernelVersion, nearestKernel } from "./host/kernels/nearest.ts";
export { type Scope, Topology } from "./host/topology.ts";
export {
  Machine,
  type MachineParts,
  type Processor,
  type Program,
  type TaskOptions,
} from "./machine.ts";
export {
  type BootOptions,
  type EventIndex,
  type EventLoader,
  type Metric,
  type MetricIndex,
  type MetricLoader,
  type Model,
  type NamedEvent,
  startWatchdog,
  type Variant,
  WATCHDOG,
} from "./model.ts";
export type { Target } from "./opening.ts";
export {
  type Abilities,
  type Accuracy,
  type CounterKind,
  competes,
  counterKind,
  type Pmu,
  type Programming,
  type Sysfs,
  type UserCounter,
} from "./pmu.ts";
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
export type { Cpu } from "./scheduling/cpu.ts";
export { type Job, type RunOptions, runJobs, TICK } from "./scheduling/jobs.ts";
