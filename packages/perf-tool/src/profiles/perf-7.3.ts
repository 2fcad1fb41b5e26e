import { PERF_6_12 } from "./perf-6.12.ts";
import type { PerfProfile } from "./profile.ts";

const { options, modifiers, terms, toolEvents } = PERF_6_12;

export const PERF_7_3: PerfProfile = {
  ...PERF_6_12,
  version: "7.3",
  options: {
    stat: `${options.stat} affinity hide-zero-events pmu-filter= tpebs-mode=`,
    record: `${options.record} data-mmap latency off-cpu-thresh= sample-mem-info`,
    top: options.top,
  },
  oneOutputFormat: true,
  modifiers: `${modifiers}X`,
  terms: [...terms, "aux-action", "config4", "cpu", "ratio-to-prev"],
  toolEvents: [
    ...toolEvents,
    ...`has_pmem num_cores num_cpus num_cpus_online num_dies num_packages smt_on system_tsc_freq core_wide
    target_cpu`.split(/\s+/),
  ],
  crashesOnGroupedTool: false,
  builtinsAreListed: true,
  excludesGuests: false,
  regrouping: "by-encoding",
  defaults: "metrics",
  skipsUnseenThresholds: true,
  recordsAs: undefined,
  skipsRefused: true,
  builtInRatios: false,
  printsTypableNames: true,
  printsBesideRarest: true,
};
