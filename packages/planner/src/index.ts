export { type Lack, type Measurement, type MeasureOptions, type MetricValue, measure } from "@pmukit/metrics";
export { type Plan, type PlanItem, type PlanOptions, plan } from "./plan.ts";
