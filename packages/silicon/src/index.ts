export { assemble, type Board } from "./chip/board.ts";
export type { Bus, Chip, Port, Unit, Wrap } from "./chip/chip.ts";
export { defineModel, extendModel, type ModelDefinition, type ModelExtension } from "./chip/define-model.ts";
export { PREDICTOR_MODEL } from "./models/predictor.ts";
export { type Block, BlockTable, fromRegister, toRegister } from "./stream/blocks.ts";
export {
  type BranchKind,
  type BranchSet,
  CYCLE_MODEL,
  FAR_BRANCHES,
  isExact,
  MAX_BLOCK,
  NEAR_BRANCHES,
  type Quantity,
  type Rate,
  type Rings,
  rateOf,
} from "./stream/outcome.ts";
export type { Span } from "./stream/span.ts";
export { Thread, type ThreadOptions } from "./stream/thread.ts";
export type { Functions, Step } from "./workload/layout.ts";
export { type Executed, Workload } from "./workload/workload.ts";
