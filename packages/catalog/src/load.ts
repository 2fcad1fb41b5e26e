import { InputError, type Metric, type NamedEvent } from "@pmukit/perf-core";
import { LISTS } from "./data/index.ts";

/** The models that have a list, by the names that perf gives them. */
export const CATALOG_NAMES: readonly string[] = [...LISTS.keys()];

async function lines(name: string, kind: "events" | "metrics"): Promise<string[]> {
  const list = LISTS.get(name);
  if (!list) throw new InputError(`The catalog has no model ${name}. It has ${CATALOG_NAMES.join(", ")}.`);
  const { table } = await list[kind]();
  return table ? table.split("\n") : [];
}

/** A model's events, by PMU and then by name. Those of uncore PMUs have a name but no terms. */
export async function loadEvents(name: string): Promise<readonly NamedEvent[]> {
  const events: NamedEvent[] = [];
  let pmu = "";
  let stem = "";
  for (const line of await lines(name, "events")) {
    if (line[0] === "[") {
      pmu = line.slice(1, -1);
      continue;
    }
    const space = line.indexOf(" ");
    const short = space < 0 ? line : line.slice(0, space);
    const dot = short.indexOf(".");
    if (dot !== 0) stem = dot < 0 ? short : short.slice(0, dot);
    events.push({
      name: dot === 0 ? stem + short : short,
      pmu,
      terms: space < 0 ? "" : line.slice(space + 1),
    });
  }
  return events;
}

/** A model's metrics, by PMU and then by name. Some models have none. */
export async function loadMetrics(name: string): Promise<readonly Metric[]> {
  return (await lines(name, "metrics")).map((line): Metric => {
    const [
      name = "",
      pmu = "",
      formula = "",
      groups,
      threshold,
      scaleUnit,
      constraint,
      noGroupIn,
      defaultGroup,
    ] = line.split("\t");
    return {
      name,
      pmu,
      formula,
      groups: groups ? groups.split(";") : [],
      ...(threshold && { threshold }),
      ...(scaleUnit && { scaleUnit }),
      ...(constraint && { constraint }),
      ...(noGroupIn && { noGroupIn: noGroupIn.split(";") }),
      ...(defaultGroup && { defaultGroup }),
    };
  });
}
