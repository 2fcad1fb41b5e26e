export type { IntelGeneration, Pebs } from "./generation.ts";
export {
  ALDER_LAKE_ATOM,
  ALDER_LAKE_CORE,
  GRANITE_RAPIDS,
  ICE_LAKE,
  SAPPHIRE_RAPIDS,
} from "./generations/ice-lake-onward.ts";
export { NEHALEM } from "./generations/nehalem.ts";
export {
  BROADWELL,
  HASWELL,
  IVY_BRIDGE,
  SANDY_BRIDGE,
  SKYLAKE,
} from "./generations/sandy-bridge-to-skylake.ts";
export { hybridPmus, type IntelOptions, IntelPmu } from "./intel-pmu.ts";
