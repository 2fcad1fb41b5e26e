// What a driver for an x86 CPU needs of the neutral chip, so that it can import one package.
export { assemble, type Board, type Bus, type Chip, defineModel, type Unit } from "@pmukit/silicon";
export type { PlacementHook } from "./assignment/placement-hook.ts";
export type { BranchLoan } from "./driver/branch-loan.ts";
export {
  type BranchDriver,
  type BranchRecorder,
  type BranchRequest,
  type BranchUser,
  NO_RECORDER,
} from "./driver/branch-recorder.ts";
export type { Facility, FacilityHost } from "./driver/cpu-driver.ts";
export { missing } from "./driver/host.ts";
export type { HwEvent, X86Event } from "./driver/hw-event.ts";
export { type X86Options, X86Pmu } from "./driver/x86-pmu.ts";
export {
  ALL_GENERAL,
  BTS,
  type CounterSet,
  describeCounters,
  firstGeneral,
  fixed,
  fromGlobalBits,
  general,
  metric,
  sizeOf,
  toGlobalBits,
} from "./spec/counter-set.ts";
export type { Counts } from "./spec/counts.ts";
export {
  type Constraint,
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
