export { builtinNames } from "./builtin.ts";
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
} from "./command.ts";
export { brief, type Correction, didYouMean, isRejection, nearest, Rejection } from "./errors.ts";
export {
  type Counter,
  type CounterReading,
  openCommand,
  readCounter,
  type Session,
  startCommand,
} from "./open.ts";
export * from "./output/index.ts";
export { type Pasted, readCommand } from "./paste.ts";
export { type Outcome, type Prediction, predict, type Scene, type Stage, stage } from "./predict.ts";
export { type Count, type Measurement, metricColumn, type PrintOptions, StatPrinter } from "./print/index.ts";
export { type Cycle, step } from "./rotation.ts";
export { metricRequests, selectEvents } from "./select.ts";
export type { Selector } from "./selector.ts";
export { boot, type Setup } from "./setup.ts";
export {
  type EventGroup,
  type EventText,
  MAX_EVENTS,
  parseEvents,
  printEvent,
  printEvents,
} from "./syntax.ts";
export { EventTable, type ResolveOptions } from "./table.ts";
export { isCpuWide, targetCpus } from "./target.ts";
