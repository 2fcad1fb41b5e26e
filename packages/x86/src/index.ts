export { assemble, type Board, defineModel, type ModelDefinition } from "./board.ts";
export type { Bus, Chip, Port, Unit, Wrap } from "./chip.ts";
export {
  BTS,
  type CounterSet,
  firstGeneral,
  fixed,
  fromGlobalBits,
  general,
  metric,
  toGlobalBits,
} from "./counter-set.ts";
export {
  type Constraint,
  type Counts,
  code,
  EVTSEL,
  fixedRow,
  highBits,
  type Match,
  matches,
} from "./encoding.ts";
export type { HwEvent, X86Event } from "./hw-event.ts";
export type { Facility, FacilityHost } from "./lane.ts";
export type { BranchDriver, BranchRecorder, BranchRequest, BranchUser } from "./recorder.ts";
export {
  architecturalCounters,
  type CacheTable,
  type CoreSpec,
  type CounterLayout,
  type ExtraRegister,
  LBR_FROZEN,
  MSR,
  type PeriodFloor,
} from "./spec.ts";
export { type BranchLoan, NO_RECORDER, type X86Options, X86Pmu } from "./x86-pmu.ts";
