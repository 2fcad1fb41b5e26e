export { LONGEST_STAT_LINE, readStat, type StatTable } from "./read.ts";
export type { StatCount } from "./row.ts";
