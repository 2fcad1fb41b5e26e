export { type AmdOptions, AmdPmu } from "./amd-pmu.ts";
export { type AmdGeneration, HYGON, ZEN1, ZEN2, ZEN3, ZEN4 } from "./generations.ts";
