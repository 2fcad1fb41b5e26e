export { LUJIAZUI, WUDAOKOU } from "./generations.ts";
export { models } from "./models.ts";
export { ZhaoxinPmu } from "./zhaoxin-pmu.ts";
