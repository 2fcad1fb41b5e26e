export { type Ibs, ibs } from "./ibs.ts";
export { type IbsGeneration, ZEN_IBS, ZEN4_IBS, ZEN5_IBS, ZEN6_IBS } from "./registers.ts";
