import type { MetricTable } from "@pmukit/catalog";
import type { Metric } from "@pmukit/perf-core";
import { optionCount } from "../command/command.ts";
import { isCoreWide } from "../command/target.ts";
import { brief, isRejection, pointAt, Rejection, tryEach } from "../errors.ts";
import { eventsOf, NameTable } from "./hash-order.ts";
import { missingMetric } from "./metric-names.ts";
import { resolveList } from "./resolve.ts";
import type { Draft } from "./selector.ts";
import type { StatRun } from "./stat-events.ts";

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
  /** With them. */
  readonly inputs: NameTable;
}

/** Events that perf parses as one list, and the metrics that read them. */
interface Batch extends Omit<Wanted, "metric"> {
  readonly readers: Metric[];
}

/** The events that perf opens for some metrics, grouped and ordered as it does it. */
export async function metricEvents(request: MetricRequest, run: StatRun): Promise<Draft[]> {
  const { command, table, cpuWide } = run;
  const { toolEvents, printsBesideRarest } = table.perf;
  const catalog = await table.metricTable({ coreWide: isCoreWide(command, table.smt), cpuWide });
  const wanted = wantedBy(request, catalog, run);
  const uses = new Map<string, number>();
  for (const { inputs } of wanted)
    for (const event of inputs.names()) uses.set(event, (uses.get(event) ?? 0) + 1);

  return batches(wanted, request.merge).flatMap((batch) => {
    const { modifiers, grouped, readers, inputs } = batch;
    const ownTools = toolEvents.filter((tool) => (request.merge ? uses : inputs).has(tool));
    for (const tool of ownTools) inputs.add(tool);
    const names = inputs.names((name) => batch.events.has(name));
    const written = names.map((name) => name + (modifiers && !/[/:]/.test(name) ? ":" : "") + modifiers);
    const parts = [...(grouped && names.length > 0 ? [`{${written.join(",")}}:W`] : written), ...ownTools];
    const events = resolveFor(readers, parts.join(",") || "duration_time", run);
    const nameOf = ({ kind, name, source }: Draft): string =>
      kind === "tool" ? name : (names[grouped ? source.member : source.group] ?? "");
    for (const metric of readers) {
      const needs = new Set(catalog.events(metric));
      const ofAnyCore = !table.corePmus.includes(metric.pmu);
      const read = events.filter(
        (event) =>
          needs.has(nameOf(event)) &&
          (ofAnyCore || event.pmu === metric.pmu || !table.corePmus.includes(event.pmu)),
      );
      const rarity = (event: Draft): number => (printsBesideRarest ? (uses.get(nameOf(event)) ?? 0) : 0);
      const beside = read.reduce<Draft | undefined>(
        (best, event) => (!best || (event.kind !== "tool" && rarity(event) < rarity(best)) ? event : best),
        undefined,
      );
      for (const event of read) {
        event.metrics = [...event.metrics, metric];
        if (beside && nameOf(event) === nameOf(beside)) event.printed = [...event.printed, metric];
      }
    }
    return events;
  });
}

/** The metrics of a request, in the order in which perf deals with them. */
function wantedBy(request: MetricRequest, catalog: MetricTable, run: StatRun): Wanted[] {
  const { table, watchdog, pmu } = run;
  const ungrouped = [
    "NO_GROUP_EVENTS",
    watchdog && "NO_GROUP_EVENTS_NMI",
    watchdog && request.threshold && "NO_THRESHOLD_AND_NMI",
    table.smt && "NO_GROUP_EVENTS_SMT",
  ];
  let end = -1;
  const wanted = tryEach(request.names.split(","), (word) => {
    const at = end + 1;
    end = at + word.length;
    const [name = "", modifiers = ""] = word.split(":");
    const found = catalog
      .select(name)
      .filter((metric) => !pmu || metric.pmu === pmu || table.common.has(metric));
    if (found.length === 0 && !request.ifAny) throw unknownMetric(name, at, request, catalog, run);
    return found.map((metric): Wanted => {
      const loose =
        ungrouped.includes(metric.constraint ?? "") ||
        metric.noGroupIn?.some((group) => group.toLowerCase() === name.toLowerCase());
      const inputs = eventsOf(metric, catalog, request.threshold);
      const events = inputs.names((event) => !table.perf.toolEvents.includes(event));
      return { metric, modifiers, grouped: request.group && !loose, events: new Set(events), inputs };
    });
  }).flat();
  wanted.reverse().sort((a, b) => b.events.size - a.events.size);
  return request.names === "Default"
    ? wanted.sort((a, b) => (defaultRank(a) < defaultRank(b) ? 1 : -1))
    : wanted;
}

/** The user did not write these events, so a fault in one is told as the metric's, with nothing to correct. */
function resolveFor([metric]: readonly Metric[], text: string, { table, pmu }: StatRun): Draft[] {
  try {
    return resolveList(text, table, { pmu: metric && table.common.has(metric) ? pmu : undefined });
  } catch (error) {
    if (!isRejection(error)) throw error;
    const reason = error.reason.replace(/ Did you mean .*/, "");
    throw new Rejection(error.rule, `perf cannot find an event of the metric ${metric?.name}. ${reason}`);
  }
}

const defaultRank = ({ metric }: Wanted): string => `${metric.defaultGroup ?? ""} ${metric.name}`;

/** Ungrouped metrics pool their events and come first. A grouped one uses the first group that has all of its. */
function batches(wanted: readonly Wanted[], merge: boolean): Batch[] {
  const pool = {
    modifiers: "",
    grouped: false,
    events: new Set<string>(),
    inputs: new NameTable(),
    readers: [] as Metric[],
  };
  const own: (Batch & { pmu: string })[] = [];
  for (const { metric, ...needs } of wanted) {
    if (merge && !needs.grouped && !needs.modifiers) {
      for (const event of needs.events) pool.events.add(event);
      pool.inputs.addAll(needs.inputs);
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

function unknownMetric(
  name: string,
  at: number,
  { names }: MetricRequest,
  catalog: MetricTable,
  { command, table }: StatRun,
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
