export { ArmPmu } from "./arm-pmu.ts";
export { type ArmCore, NEOVERSE_N1, NEOVERSE_V1, NEOVERSE_V2 } from "./cores.ts";
