export { EventFinder, keyOf, resolveOne } from "./event-finder.ts";
export { GroupIndex } from "./groups.ts";
export { type MeasureOptions, measure } from "./measure.ts";
export { compareEvents } from "./planned-order.ts";
export type { Lack, Measurement, MetricValue } from "./results.ts";
export { formulasOf, perfMetricWords, selectMetrics, thresholdMetrics } from "./selection.ts";
export { figureText, marksOf, metricLabel, titlesOf, WHOLE_RUN } from "./words.ts";
