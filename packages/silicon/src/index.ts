export { assemble, type Board } from "./chip/board.ts";
export type { Bus, Chip, Port, Unit, Wrap } from "./chip/chip.ts";
export { dataSource } from "./chip/data-source.ts";
export {
  coreOf,
  defineModel,
  extendModel,
  type ModelDefinition,
  type ModelExtension,
} from "./chip/define-model.ts";
export { needsOfEvents, quantityOfEvent } from "./chip/events.ts";
export { Core, describeModels } from "./models/core.ts";
export { type CoreDesign, GENERIC_CORE, latencyOf } from "./models/design.ts";
export { PREDICTOR_MODEL } from "./models/predictor.ts";
export { CallStack, LOST_STACK } from "./stacks/call-stack.ts";
export { type Access, type Accesses, accessesOf, type Fate, type Level } from "./stream/accesses.ts";
export { type Block, BlockTable, fromRegister, toRegister } from "./stream/blocks.ts";
export { GENERIC_CACHES, GENERIC_EVENTS } from "./stream/generic.ts";
export { type Arithmetic, type Instruction, instruction, Operation } from "./stream/instruction.ts";
export { type BranchKind, FAR_BRANCHES, MAX_BLOCK, NEAR_BRANCHES } from "./stream/outcome.ts";
export type { Backing } from "./stream/pages.ts";
export {
  type BranchSet,
  CYCLE_MODEL,
  isExact,
  type Needs,
  needsOf,
  omissionOf,
  type Quantity,
  type Rate,
  type Rings,
  rateOf,
  type Work,
} from "./stream/quantity.ts";
export type { Span } from "./stream/span.ts";
export { Thread, type ThreadOptions } from "./stream/thread.ts";
export {
  arithmetic,
  LOADS,
  LOCKED,
  lines,
  PAGE_FAULTS,
  retired,
  STORES,
  sumOf,
  translations,
} from "./stream/work.ts";
export type { Functions, Step } from "./workload/layout.ts";
export { type Executed, Workload } from "./workload/workload.ts";
