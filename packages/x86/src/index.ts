export type { Bus, Chip, Port, Unit, Wrap } from "@pmukit/silicon";
export { assemble, type Board, defineModel, type ModelDefinition } from "@pmukit/silicon";
export type { HwEvent, X86Event } from "./driver/hw-event.ts";
export type { Facility, FacilityHost } from "./driver/lane.ts";
export type { BranchDriver, BranchRecorder, BranchRequest, BranchUser } from "./driver/recorder.ts";
export { type BranchLoan, NO_RECORDER, type X86Options, X86Pmu } from "./driver/x86-pmu.ts";
export {
  BTS,
  type CounterSet,
  firstGeneral,
  fixed,
  fromGlobalBits,
  general,
  metric,
  toGlobalBits,
} from "./spec/counter-set.ts";
export {
  type Constraint,
  type Counts,
  code,
  EVTSEL,
  fixedRow,
  highBits,
  type Match,
  matches,
} from "./spec/encoding.ts";
export {
  architecturalCounters,
  type CacheTable,
  type CoreSpec,
  type CounterLayout,
  type ExtraRegister,
  LBR_FROZEN,
  MSR,
  type PeriodFloor,
} from "./spec/spec.ts";
