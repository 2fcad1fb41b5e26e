import { InputError } from "@pmukit/perf-core";
import {
  optionCount,
  optionNumber,
  optionValue,
  optionValues,
  type PerfCommand,
} from "../command/command.ts";
import { EVENT_OPTIONS } from "../command/options.ts";
import { isCpuWide } from "../command/target.ts";
import { brief, Rejection } from "../errors.ts";
import { configureSampling } from "../session/sampling.ts";
import type { Setup } from "../session/setup.ts";
import type { MetricRequest } from "./metrics.ts";
import type { Draft, Selector } from "./selector.ts";
import { MAX_EVENTS } from "./syntax.ts";
import type { EventTable } from "./table.ts";

/** What `-d`, `-dd` and `-ddd` add in turn. */
const DETAIL = [
  "L1-dcache-loads,L1-dcache-load-misses,LLC-loads,LLC-load-misses",
  "L1-icache-loads,L1-icache-load-misses,dTLB-loads,dTLB-load-misses,iTLB-loads,iTLB-load-misses",
  "L1-dcache-prefetches,L1-dcache-prefetch-misses",
];
const STALLS = ["stalled-cycles-frontend", "stalled-cycles-backend"];

/**
 * Every event that the command would open, in perf's order: those that it names, those of its metrics, the
 * defaults and `-d`. Metrics are loaded only if it needs them. Throws a {@link Rejection} where perf would.
 */
export async function selectEvents(
  command: PerfCommand,
  table: EventTable,
  setup: Setup,
): Promise<Selector[]> {
  if (optionCount(command, "group"))
    throw new Rejection("group-option", "perf 6.12 no longer has --group. Put the events in braces instead.");
  const pmu = cpuType(command, table);
  const lists = command.options.map((option) => {
    if (!EVENT_OPTIONS.includes(option.name)) return [];
    const events = table.drafts(option.value ?? "", { pmu, libpfm: option.name === "pfm-events" });
    for (const event of events) event.source = { ...event.source, option };
    return events;
  });
  const named = lists.flat();
  if (named.length > MAX_EVENTS) throw new InputError(`A command may name at most ${MAX_EVENTS} events.`);
  const events =
    command.tool === "stat" ? await forStat(command, named, table, setup, pmu) : forRecord(named, table);

  const [user, kernel] = [optionCount(command, "all-user") > 0, optionCount(command, "all-kernel") > 0];
  if (user && kernel) throw new Rejection("option", "--all-user and --all-kernel exclude each other.");
  if (user || kernel)
    for (const { attr } of events) Object.assign(attr, { exclude_kernel: user, exclude_user: kernel });
  if (command.tool === "record") configureSampling(command, events);
  return events;
}

function cpuType(command: PerfCommand, table: EventTable): string | undefined {
  const type = optionValue(command, "cputype");
  if (type === undefined) return undefined;
  const pmu = table.corePmus.find((name) => name === type || name === `cpu_${type}`);
  if (!pmu) throw new Rejection("cputype", `${table.model.name} has no cores of type ${brief(type)}.`);
  const first = command.options.find(({ name }) => name === "event" || name === "cputype");
  if (first?.name === "event") throw new Rejection("cputype", "--cputype must come before the events.");
  return pmu;
}

function forRecord(named: Draft[], table: EventTable): Draft[] {
  const events = named.length > 0 ? named : table.drafts("cycles:P");
  // Unlike perf stat, it names a hybrid event as it could be typed.
  if (table.corePmus.length > 1) for (const event of events) if (!event.renamed) event.name = event.text;
  return events;
}

/** The metrics that `perf stat`'s options ask for; one request for each time that perf looks metrics up. */
export function metricRequests(command: PerfCommand): MetricRequest[] {
  const flags = {
    group: !optionCount(command, "metric-no-group"),
    merge: !optionCount(command, "metric-no-merge"),
    threshold: !optionCount(command, "metric-no-threshold"),
  };
  const requests: MetricRequest[] = [];
  const names = optionValues(command, "metrics").join(",");
  if (optionCount(command, "metrics")) requests.push({ names, ...flags });
  if (command.tool === "stat" && optionCount(command, "transaction"))
    requests.push({ names: "transaction", ...flags });
  else if (optionCount(command, "smi-cost")) requests.push({ names: "smi", ...flags });
  else if (optionCount(command, "topdown"))
    requests.push({ names: `TopdownL${optionNumber(command, "td-level") || 1}`, ...BUILT_IN });
  return requests;
}

/** perf measures the metrics that it chose itself without their thresholds, to multiplex less. */
const BUILT_IN = { group: true, merge: true, threshold: false };

async function forStat(
  command: PerfCommand,
  named: Draft[],
  table: EventTable,
  setup: Setup,
  pmu: string | undefined,
): Promise<Draft[]> {
  const sampled = named.find(({ sampling }) => sampling.recordOnly);
  if (sampled)
    throw new Rejection(
      "unknown-term",
      `The term ${sampled.sampling.recordOnly} of ${brief(sampled.name)} is for perf record, not perf stat.`,
    );
  const ofMetrics = async (request: MetricRequest): Promise<Draft[]> =>
    (await import("./metrics.ts")).metricEvents(request, command, table, setup, pmu);
  let events = named;
  for (const request of metricRequests(command)) events = events.concat(await ofMetrics(request));
  if (optionCount(command, "null")) return events;

  if (events.length === 0) {
    const stalls = STALLS.filter((name) => table.termsOf(name, "cpu"));
    const software = [
      isCpuWide(command) ? "cpu-clock" : "task-clock",
      "context-switches,cpu-migrations,page-faults",
    ];
    events = table.drafts(
      [...software, "cycles", ...stalls, "instructions,branches,branch-misses"].join(","),
    );
    for (const event of await ofMetrics({ names: "Default", ...BUILT_IN, ifAny: true }))
      events.push(Object.assign(event, { hidden: true, optional: true }));
  }
  for (const list of DETAIL.slice(0, optionCount(command, "detailed")))
    for (const event of table.drafts(list))
      events.push(Object.assign(event, { name: event.name.split("/")[1] ?? event.name }));
  const metricOnly = ["metric-only", "topdown", "smi-cost"].some((name) => optionCount(command, name));
  if (metricOnly && !optionCount(command, "no-metric-only")) for (const event of events) event.hidden = true;
  return events;
}
