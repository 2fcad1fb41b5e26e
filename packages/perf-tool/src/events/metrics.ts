import type { MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";
import { optionCount, type PerfCommand } from "../command/command.ts";
import { isCoreWide } from "../command/target.ts";
import { brief, pointAt, Rejection } from "../errors.ts";
import type { Setup } from "../session/setup.ts";
import { TOOL_EVENTS } from "./builtin.ts";
import { missingMetric } from "./metric-names.ts";
import type { Draft } from "./selector.ts";
import type { EventTable } from "./table.ts";

/** One look-up of metrics. */
export interface MetricRequest {
  /** Metrics and metric groups, as after `-M`. */
  readonly names: string;
  /** Whether a metric's events form a weak group. */
  readonly group: boolean;
  /** Whether a metric may use the events of a larger one. */
  readonly merge: boolean;
  /** Whether the events of each metric's threshold are counted too. */
  readonly threshold: boolean;
  /** These are the default metrics, which a model need not have. */
  readonly ifAny?: boolean;
}

interface Wanted {
  readonly metric: Metric;
  readonly modifiers: string;
  readonly grouped: boolean;
  /** Without the tool events. */
  readonly events: ReadonlySet<string>;
}

/** Events that perf parses as one list, and the metrics that read them. */
interface Batch extends Omit<Wanted, "metric"> {
  readonly readers: Metric[];
}

const isTool = (event: string): boolean => TOOL_EVENTS.includes(event);
const isHardware = (event: string): boolean => !isTool(event);

/** The events that perf 6.12 opens for some metrics, grouped and ordered as it does it. */
export async function metricEvents(
  request: MetricRequest,
  command: PerfCommand,
  table: EventTable,
  setup: Setup,
  pmu: string | undefined,
): Promise<Draft[]> {
  const { smt } = table;
  const catalog = await table.metricTable({ coreWide: isCoreWide(command, smt) });
  const ungrouped = [
    "NO_GROUP_EVENTS",
    setup.watchdog !== false && "NO_GROUP_EVENTS_NMI",
    smt && "NO_GROUP_EVENTS_SMT",
  ];
  const wanted: Wanted[] = [];
  const tools = new Set<string>();
  let at = 0;
  for (const word of request.names.split(",")) {
    const [name = "", modifiers = ""] = word.split(":");
    const found = catalog.select(name).filter((metric) => (pmu ?? metric.pmu) === metric.pmu);
    if (found.length === 0 && !request.ifAny) throw unknownMetric(name, at, request, command, catalog, table);
    at += word.length + 1;
    for (const metric of found) {
      const events = catalog.events(metric, { threshold: request.threshold });
      const loose =
        ungrouped.includes(metric.constraint ?? "") ||
        metric.noGroupIn?.some((group) => group.toLowerCase() === name.toLowerCase());
      wanted.push({
        metric,
        modifiers,
        grouped: request.group && !loose,
        events: new Set(events.filter(isHardware)),
      });
      for (const tool of events.filter(isTool)) tools.add(tool);
    }
  }
  wanted.reverse().sort((a, b) => b.events.size - a.events.size);
  if (request.ifAny) wanted.sort((a, b) => (defaultRank(a) < defaultRank(b) ? 1 : -1));

  return batches(wanted, request.merge).flatMap(({ events, modifiers, grouped, readers }) => {
    const names = inHashOrder(events);
    const written = names.map((name) => name + (modifiers && !/[/:]/.test(name) ? ":" : "") + modifiers);
    const own = request.merge ? tools : new Set(readers.flatMap((metric) => catalog.events(metric)));
    const parts = [
      ...(grouped && names.length > 0 ? [`{${written.join(",")}}:W`] : written),
      ...TOOL_EVENTS.filter((tool) => own.has(tool)),
    ];
    const drafts = table.drafts(parts.join(",") || "duration_time", { lenient: true });
    const needs = readers.map((metric) => ({ metric, events: new Set(catalog.events(metric)) }));
    for (const event of drafts) {
      const name = names[grouped ? event.source.member : event.source.group];
      const reads = ({ metric, events }: (typeof needs)[number]): boolean =>
        event.kind === "tool"
          ? events.has(event.name)
          : events.has(name ?? "") && (event.pmu === metric.pmu || !table.corePmus.includes(event.pmu));
      event.metrics = needs.filter(reads).map(({ metric }) => metric);
    }
    return drafts;
  });
}

const defaultRank = ({ metric }: Wanted): string =>
  `${"defaultGroup" in metric ? metric.defaultGroup : ""} ${metric.name}`;

/** Ungrouped metrics pool their events and come first. A grouped one uses the first group that has all of its. */
function batches(wanted: readonly Wanted[], merge: boolean): Batch[] {
  const pool = { modifiers: "", grouped: false, events: new Set<string>(), readers: [] as Metric[] };
  const own: (Batch & { pmu: string })[] = [];
  for (const { metric, ...needs } of wanted) {
    if (merge && !needs.grouped && !needs.modifiers) {
      for (const event of needs.events) pool.events.add(event);
      pool.readers.push(metric);
      continue;
    }
    const events = [...needs.events];
    const serves = (batch: (typeof own)[number]): boolean =>
      batch.pmu === metric.pmu &&
      batch.modifiers === needs.modifiers &&
      events.every((event) => batch.events.has(event));
    const host = merge ? own.find(serves) : undefined;
    if (host) host.readers.push(metric);
    else own.push({ ...needs, pmu: metric.pmu, readers: [metric] });
  }
  return pool.readers.length > 0 ? [pool, ...own] : own;
}

const GOLDEN_RATIO = 0x9e3779b97f4a7c15n;

/**
 * perf lists a metric's events as they lie in a hash table, and the order sways their shares. Events that fall into
 * one bucket can come out the other way round.
 */
function inHashOrder(events: ReadonlySet<string>): string[] {
  const keyed = [...events].map((event) => {
    let hash = 0n;
    for (const character of event.replaceAll("/", "@")) hash = hash * 31n + BigInt(character.charCodeAt(0));
    return { event, key: BigInt.asUintN(64, hash * GOLDEN_RATIO) };
  });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ event }) => event);
}

function unknownMetric(
  name: string,
  at: number,
  { names }: MetricRequest,
  command: PerfCommand,
  catalog: MetricTable,
  table: EventTable,
): Rejection {
  const model = table.model.name;
  const from = command.options.find(
    (option) => option.name === "metrics" && option.value?.split(/[,:]/).includes(name),
  )?.value;
  if (from === undefined && catalog.metrics.length > 0) {
    const flag = optionCount(command, "topdown") ? "--topdown" : "this option";
    return new Rejection(
      "unknown-metric",
      `${flag} needs the metric group ${brief(name)}, which ${model} lacks.`,
    );
  }
  const { reason, meant } = missingMetric(name, catalog, table);
  if (from === undefined || catalog.metrics.length === 0) return new Rejection("unknown-metric", reason);
  const to = meant.map((other) =>
    from
      .split(/([,:])/)
      .map((word) => (word === name ? other : word))
      .join(""),
  );
  return new Rejection("unknown-metric", reason, pointAt(names, at, at + name.length), { from, to });
}
