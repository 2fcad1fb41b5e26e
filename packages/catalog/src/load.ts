import {
  type EventIndex,
  InputError,
  type Metric,
  type MetricIndex,
  type NamedEvent,
} from "@pmukit/perf-core";
import index from "../index.json" with { type: "json" };
import { readDataFile } from "./data-file.ts";
import { MetricList } from "./metric-list.ts";
import { NameList } from "./name-list.ts";

/** The models that have a list, by the names that perf gives them. */
export const CATALOG_NAMES: readonly string[] = index.lists;

function known(what: string, name: string, names: readonly string[]): string {
  if (names.includes(name)) return name;
  throw new InputError(`The catalog has no ${what} ${name}. It has ${names.join(", ")}.`);
}

const model = (name: string): string => known("model", name, CATALOG_NAMES);
const version = (perf: string): string => known("perf", perf, index.versions);

/**
 * The events that a version of perf knows on a model, by PMU and then by name. Those of uncore PMUs have a name but
 * no terms. A perf that is older than the CPU has none, or those of the CPU that it takes it for.
 */
export const loadEvents = async (name: string, perf?: string): Promise<readonly NamedEvent[]> =>
  (await loadEventIndex(name, perf)).all();

/** The same list as {@link loadEvents} gives, read only as far as it is asked. */
export const loadEventIndex = async (name: string, perf: string = index.usual): Promise<EventIndex> =>
  new NameList(await readDataFile(`${model(name)}-events-${version(perf)}`));

/** The vendor's topic, such as `virtual memory`, for each core event that any version of perf knows on a model. */
export async function loadTopics(name: string): Promise<ReadonlyMap<string, string>> {
  // The headings of this list are the topics.
  const list = new NameList(await readDataFile(`${model(name)}-topics`));
  return new Map(list.all().map((event) => [event.name, event.pmu]));
}

/** The metrics that a version of perf has for a model, by PMU and then by name. Some models have none. */
export const loadMetrics = async (name: string, perf?: string): Promise<readonly Metric[]> =>
  (await loadMetricIndex(name, perf)).all();

/** The same list as {@link loadMetrics} gives, read only as far as it is asked. */
export const loadMetricIndex = async (name: string, perf: string = index.usual): Promise<MetricIndex> =>
  new MetricList(await readDataFile(`${model(name)}-metrics-${version(perf)}`));

/** The metrics that a version of perf has on every CPU, beside the vendor's. */
export const loadCommonMetrics = async (perf: string): Promise<readonly Metric[]> =>
  new MetricList(await readDataFile(`common-metrics-${version(perf)}`)).all();
