export { metricColumn } from "./metric-column.ts";
export { type PrintOptions, StatPrinter } from "./printer.ts";
export type { Count, Measurement } from "./rows.ts";
