export type { IntelGeneration, Pebs } from "./generation.ts";
export {
  ARROW_LAKE_ATOM,
  ARROW_LAKE_CORE,
  ARROW_LAKE_H_ATOM,
  ARROW_LAKE_H_CORE,
  ARROW_LAKE_H_LOW_POWER,
  CLEARWATER_FOREST,
  NOVA_LAKE_ATOM,
  NOVA_LAKE_CORE,
  PANTHER_LAKE_ATOM,
  PANTHER_LAKE_CORE,
} from "./generations/arrow-lake-onward.ts";
export {
  ALDER_LAKE_ATOM,
  ALDER_LAKE_CORE,
  ALDER_LAKE_N,
  GRANITE_RAPIDS,
  ICE_LAKE,
  ICE_LAKE_CLIENT,
  SAPPHIRE_RAPIDS,
} from "./generations/ice-lake-onward.ts";
export {
  LUNAR_LAKE_ATOM,
  LUNAR_LAKE_CORE,
  METEOR_LAKE_ATOM,
  METEOR_LAKE_CORE,
  SIERRA_FOREST,
} from "./generations/meteor-lake-onward.ts";
export { NEHALEM } from "./generations/nehalem.ts";
export {
  BROADWELL,
  HASWELL,
  IVY_BRIDGE,
  IVYTOWN,
  JAKETOWN,
  SANDY_BRIDGE,
  SKYLAKE,
  SKYLAKE_CLIENT,
} from "./generations/sandy-bridge-to-skylake.ts";
export { type HybridOptions, hybridPmus } from "./hybrid.ts";
export { type IntelOptions, IntelPmu } from "./intel-pmu.ts";
