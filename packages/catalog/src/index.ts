export type { Host } from "./evaluate.ts";
export { type Formula, printFormula } from "./formula.ts";
export {
  CATALOG_NAMES,
  loadCommonMetrics,
  loadEventIndex,
  loadEvents,
  loadMetricIndex,
  loadMetrics,
  loadTopics,
} from "./load.ts";
export { joinMetrics } from "./metric-list.ts";
export { type Calculation, literalsFor, MetricTable, scaleOf } from "./metric-table.ts";
export { FORMULA_LIMITS, parseFormula } from "./parse.ts";
export { wordSearch } from "./search.ts";
