export { type BranchMonitoringOptions, BranchMonitoringPmu } from "./monitor-pmu.ts";
