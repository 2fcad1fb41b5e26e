import { optionCount, optionNumber, optionValues, type PerfCommand } from "../command/command.ts";
import { brief, isRejection, Rejection } from "../errors.ts";
import type { PerfProfile } from "../profiles/index.ts";
import { analysisEvents, topdownGroup } from "./analysis-events.ts";
import type { MetricRequest } from "./metrics.ts";
import { resolveList } from "./resolve.ts";
import type { Draft } from "./selector.ts";
import type { EventTable } from "./table.ts";

/** A `perf stat` command, and what has been settled about it by the time that it looks metrics up. */
export interface StatRun {
  readonly command: PerfCommand;
  readonly table: EventTable;
  readonly watchdog: boolean;
  /** The core PMU of `--cputype`. */
  readonly pmu: string | undefined;
  readonly cpuWide: boolean;
  /** Even a fault that perf would pass over is to be thrown. */
  readonly strict: boolean;
}

/** What `-d`, `-dd` and `-ddd` add in turn, where the defaults are a list of events. */
const DETAIL = [
  "L1-dcache-loads,L1-dcache-load-misses,LLC-loads,LLC-load-misses",
  "L1-icache-loads,L1-icache-load-misses,dTLB-loads,dTLB-load-misses,iTLB-loads,iTLB-load-misses",
  "L1-dcache-prefetches,L1-dcache-prefetch-misses",
];
const STALLS = ["stalled-cycles-frontend", "stalled-cycles-backend"];
/** The metric groups of a bare `perf stat`, and then of each `-d`, where the defaults are metrics. */
const DEFAULT_GROUPS = ["Default", "Default2", "Default3", "Default4"];

/** perf measures the metrics that it chose itself without their thresholds, to multiplex less. */
const BUILT_IN = { group: true, merge: true, threshold: false };

/** The one of `-T`, `--smi-cost` and `--topdown` that perf acts on. */
const analysisOf = (command: PerfCommand) =>
  command.tool === "stat"
    ? (["transaction", "smi-cost", "topdown"] as const).find((name) => optionCount(command, name))
    : undefined;

/** The metrics that `perf stat`'s options ask for; one request for each time that perf looks metrics up. */
export function metricRequests(command: PerfCommand, perf?: PerfProfile): MetricRequest[] {
  const has = (name: string): boolean => optionCount(command, name) > 0;
  const unseen = has("field-separator") || (has("json-output") && has("metric-only"));
  const flags = {
    group: !has("metric-no-group"),
    merge: !has("metric-no-merge"),
    threshold: !has("metric-no-threshold") && !(unseen && perf?.skipsUnseenThresholds),
  };
  const requests: MetricRequest[] = [];
  const analysis = analysisOf(command);
  if (optionCount(command, "metrics"))
    requests.push({ names: optionValues(command, "metrics").join(","), ...flags });
  if (analysis === "topdown")
    requests.push({ names: `TopdownL${optionNumber(command, "td-level") || 1}`, ...BUILT_IN });
  else if (analysis) requests.push({ names: analysis === "smi-cost" ? "smi" : analysis, ...flags });
  return requests;
}

const ofMetrics = async (request: MetricRequest, run: StatRun): Promise<Draft[]> =>
  (await import("./metrics.ts")).metricEvents(request, run);

const tryMetrics = (request: MetricRequest, run: StatRun): Promise<Draft[] | Rejection> =>
  ofMetrics(request, run).catch((error: unknown) => {
    if (isRejection(error)) return error;
    throw error;
  });

/** The events of `perf stat`: those that are `named`, and after them all that its other options add. */
export async function statEvents(named: Draft[], run: StatRun): Promise<Draft[]> {
  const { command, table } = run;
  const { perf } = table;
  const sampled = named.find(({ sampling }) => sampling.recordOnly);
  if (sampled)
    throw new Rejection(
      "unknown-term",
      `The term ${sampled.sampling.recordOnly} of ${brief(sampled.name)} is for perf record, not perf stat.`,
    );
  const requests = metricRequests(command, perf);
  const analysis = analysisOf(command);
  const ofAnalysis = analysis && requests.pop();
  const asked = requests[0] ? await tryMetrics(requests[0], run) : [];
  if (isRejection(asked) && (run.strict || !perf.ignoresBadMetrics)) throw asked;
  let events = isRejection(asked) ? named : named.concat(asked);
  if (optionCount(command, "null")) return events;

  if (analysis && ofAnalysis) {
    const added =
      perf.analyses === "events" ? analysisEvents(analysis, run) : await ofMetrics(ofAnalysis, run);
    events = events.concat(perf.skipsRefused ? added.map(optional) : added);
  }
  const detail = analysis === "topdown" || !analysis ? optionCount(command, "detailed") : 0;
  if (events.length === 0)
    events = perf.defaults === "events" ? await listedDefaults(run) : await metricDefaults(detail, run);
  for (const list of perf.defaults === "events" ? DETAIL.slice(0, detail) : [])
    for (const event of resolveList(list, table))
      events.push(
        perf.earlyHybrid ? event : Object.assign(event, { name: event.name.split("/")[1] ?? event.name }),
      );
  if (isRejection(asked) && events[0])
    events[0].warning = `${asked.reason} perf ${perf.version} says so, and then goes on without -M.`;
  const metricOnly = ["metric-only", "topdown", "smi-cost"].some((name) => optionCount(command, name));
  if (metricOnly && !optionCount(command, "no-metric-only")) for (const event of events) event.hidden = true;
  if (optionCount(command, "no-merge") + optionCount(command, "no-aggr") > 0)
    for (const event of events)
      if (event.needsCpu && event.kind === "kernel")
        Object.assign(event, { mergedInto: undefined, name: event.renamed ? event.name : event.text });
  return events;
}

/** Cycles is the one default that perf never passes over, so that an error shows. */
const optional = (event: Draft): Draft =>
  Object.assign(event, { optional: !/\bcpu-cycles\b/.test(event.name) });

/** The events of a default metric group. If one of them has no name here, perf leaves out all, and says nothing. */
const defaultGroup = (names: string, run: StatRun): Promise<Draft[] | Rejection> =>
  tryMetrics({ names, ...BUILT_IN, ifAny: true }, run);

async function listedDefaults(run: StatRun): Promise<Draft[]> {
  const { table, cpuWide } = run;
  const stalls = STALLS.filter((name) => table.termsOf(name, "cpu"));
  const software = `${cpuWide ? "cpu-clock" : "task-clock"},context-switches,cpu-migrations,page-faults`;
  const events = resolveList(
    [software, "cycles", ...stalls, "instructions,branches,branch-misses"].join(","),
    table,
  );
  if (table.perf.analyses === "events") return events.concat(topdownGroup(table));
  const topdown = await defaultGroup("Default", run);
  return isRejection(topdown)
    ? events
    : events.concat(topdown.map((event) => Object.assign(event, { hidden: true, optional: true })));
}

async function metricDefaults(detail: number, run: StatRun): Promise<Draft[]> {
  const { table } = run;
  const groups: (Draft[] | Rejection)[] = [];
  for (const names of DEFAULT_GROUPS.slice(0, detail + 1)) groups.push(await defaultGroup(names, run));
  const events = groups.flatMap((group) => (isRejection(group) ? [] : group)).map(optional);
  const failed = groups.find(isRejection);
  if (failed) {
    const reason = `perf ${table.perf.version} takes its default events from metrics, and drops them all if one cannot be had. ${failed.reason}`;
    if (!events[0]) throw new Rejection("default-metrics", `${reason} Name the events with -e.`);
    events[0].warning = reason;
  }
  // Only the metrics that every CPU has show a count, and then only that of the one event that they stand beside.
  const shows = ({ metrics }: Draft): boolean => metrics.some((metric) => table.common.has(metric));
  for (const event of events) event.hidden = !shows(event) || event.printed.length === 0;

  const types = new Map(table.sources.all.map(({ name, type }) => [name, type]));
  const keyed = events.map((event) => {
    const leader = event.leader ?? event;
    const type = leader.kind === "tool" ? Number.MAX_SAFE_INTEGER : (types.get(leader.pmu) ?? 2 ** 32);
    return { event, silent: Number(!shows(leader)), type, name: leader.name };
  });
  keyed.sort(
    (a, b) => a.silent - b.silent || a.type - b.type || Number(a.name > b.name) - Number(a.name < b.name),
  );
  return keyed.map(({ event }) => event);
}
