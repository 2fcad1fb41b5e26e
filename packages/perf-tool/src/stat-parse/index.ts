export { readStat, type StatTable } from "./read.ts";
export type { StatCount } from "./row.ts";
