export {
  EventFinder,
  metricTable,
  metricWords,
  privilegeOf,
  selectMetrics,
  thresholdMetrics,
} from "./catalog.ts";
export { cover, holders, homesOf } from "./cover.ts";
export { type Lack, type Measurement, type MeasureOptions, type MetricValue, measure } from "./measure.ts";
export { compareEvents, isLatency } from "./order.ts";
