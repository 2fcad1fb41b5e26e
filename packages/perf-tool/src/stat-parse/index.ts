export type { PerfMessage } from "./messages.ts";
export { type PerfOutput, readPerfOutput, readStat } from "./read.ts";
export type { StatCount, StatFigure } from "./row.ts";
export type { StatTable } from "./tables.ts";
