export { EventFinder, privilegeOf } from "./event-finder.ts";
export { GroupIndex } from "./groups.ts";
export { type Lack, type Measurement, type MeasureOptions, type MetricValue, measure } from "./measure.ts";
export { compareEvents } from "./planned-order.ts";
export { formulasOf, selectMetrics, thresholdMetrics } from "./selection.ts";
