export {
  locateOptions,
  optionCount,
  optionNumber,
  optionValue,
  optionValues,
  PERF_TOOLS,
  type PerfCommand,
  type PerfOption,
  parseCommand,
  printCommand,
} from "./command/command.ts";
export { CHOOSING_OPTIONS, EVENT_OPTIONS } from "./command/options.ts";
export { quoteWord, quoteWords } from "./command/quote.ts";
export { recordingOf } from "./command/recording.ts";
export { asRoot, isElevated, sudoUser } from "./command/sudo.ts";
export { type CpuChoice, isAttached, isCoreWide, isCpuWide, targetCpus, taskCpus } from "./command/target.ts";
export { whyNotTraced } from "./command/traced.ts";
export { brief, type Correction, didYouMean, isRejection, nearest, Rejection } from "./errors.ts";
export { builtinNames } from "./events/builtin.ts";
export { metricWords, withMetricNames } from "./events/metric-names.ts";
export { MODIFIER_LETTERS } from "./events/modifiers.ts";
export { withOtherPerfs } from "./events/other-perfs.ts";
export type { ResolveOptions } from "./events/resolve.ts";
export { selectEvents } from "./events/select.ts";
export type { Selector } from "./events/selector.ts";
export { metricRequests } from "./events/stat-events.ts";
export {
  type EventGroup,
  type EventText,
  MAX_EVENTS,
  parseEvents,
  printEvent,
  printEvents,
} from "./events/syntax.ts";
export { EventTable, type MetricContext } from "./events/table.ts";
export * from "./paste/index.ts";
export {
  inEachCgroup,
  type Outcome,
  type Prediction,
  predict,
  type Scene,
  type Stage,
  stage,
} from "./predict/predict.ts";
export { type Cycle, MOST_TICKS, step } from "./predict/rotation.ts";
export type { PerfProfile } from "./profiles/index.ts";
export { type Counter, type CounterReading, type Fallback, readCounter } from "./session/counter.ts";
export { openCommand, type Session, startCommand } from "./session/open.ts";
export { boot, type Setup } from "./session/setup.ts";
export * from "./stat-parse/index.ts";
export {
  type Count,
  type Measurement,
  metricColumn,
  type PrintOptions,
  StatPrinter,
} from "./stat-print/index.ts";
