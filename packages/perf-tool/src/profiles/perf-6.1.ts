import { PERF_6_12 } from "./perf-6.12.ts";
import type { PerfProfile } from "./profile.ts";

export const PERF_6_1: PerfProfile = {
  ...PERF_6_12,
  version: "6.1",
  options: { stat: "g,group", record: "clang-opt= clang-path= group", top: "group" },
  modifiers: "ukhIGHpPSDWeb",
  terms: [],
  plainGroupNames: true,
  opensToolEvents: true,
  crashesOnGroupedTool: false,
  builtinsOnCore: false,
  groupModifiersReplace: true,
  earlyHybrid: true,
  regrouping: "slots-lead",
  analyses: "events",
  ignoresBadMetrics: true,
  recordsAs: "cycles",
  retriesOnHost: false,
  fallsBackToTaskClock: false,
  cpuMismatchBreaksGroup: true,
};
