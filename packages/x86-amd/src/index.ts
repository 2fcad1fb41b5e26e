export { AmdPmu } from "./amd-pmu.ts";
export { type AmdGeneration, ZEN2, ZEN3, ZEN4 } from "./generations.ts";
