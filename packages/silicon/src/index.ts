export { type Block, BlockTable, fromRegister, toRegister } from "./blocks.ts";
export type { Functions, Step } from "./layout.ts";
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
} from "./outcome.ts";
export { PREDICTOR_MODEL } from "./predictor.ts";
export type { Span } from "./span.ts";
export { Thread, type ThreadOptions } from "./thread.ts";
export { type Executed, Workload } from "./workload.ts";
