export {
  EventFinder,
  metricTable,
  metricWords,
  privilegeOf,
  selectMetrics,
  thresholdMetrics,
} from "./catalog.ts";
export { GroupIndex } from "./groups.ts";
export { type Lack, type Measurement, type MeasureOptions, type MetricValue, measure } from "./measure.ts";
export { compareEvents, isLatency } from "./planned-order.ts";
