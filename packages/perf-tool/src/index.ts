export {
  optionCount,
  optionValue,
  optionValues,
  type PerfCommand,
  type PerfOption,
  parseCommand,
  printCommand,
  quoteWord,
  quoteWords,
} from "./command/command.ts";
export { CHOOSING_OPTIONS, EVENT_OPTIONS } from "./command/options.ts";
export { isCoreWide, isCpuWide, targetCpus } from "./command/target.ts";
export { brief, type Correction, didYouMean, isRejection, nearest, Rejection } from "./errors.ts";
export { builtinNames } from "./events/builtin.ts";
export { metricWords } from "./events/metric-names.ts";
export { isModifiers, MODIFIER_LETTERS } from "./events/modifiers.ts";
export { metricRequests, selectEvents } from "./events/select.ts";
export type { Selector } from "./events/selector.ts";
export {
  type EventGroup,
  type EventText,
  MAX_EVENTS,
  parseEvents,
  printEvent,
  printEvents,
} from "./events/syntax.ts";
export { EventTable, type MetricContext, type ResolveOptions } from "./events/table.ts";
export * from "./paste/index.ts";
export { type Outcome, type Prediction, predict, type Scene, type Stage, stage } from "./predict/predict.ts";
export { type Cycle, step } from "./predict/rotation.ts";
export {
  type Counter,
  type CounterReading,
  openCommand,
  readCounter,
  type Session,
  startCommand,
} from "./session/open.ts";
export { boot, type Setup } from "./session/setup.ts";
export * from "./stat-parse/index.ts";
export {
  type Count,
  type Measurement,
  metricColumn,
  type PrintOptions,
  StatPrinter,
} from "./stat-print/index.ts";
