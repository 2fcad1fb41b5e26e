import { InputError, type Metric, type NamedEvent } from "@pmukit/perf-core";
import index from "../index.json" with { type: "json" };
import { readDataFile } from "./data-file.ts";

/** The models that have a list, by the names that perf gives them. */
export const CATALOG_NAMES: readonly string[] = index.lists;

async function linesOf(file: string): Promise<readonly string[]> {
  const { base, lines } = await readDataFile(file);
  if (!base) return lines as readonly string[];
  const shared = await linesOf(base);
  return lines.flatMap((line) => (typeof line === "string" ? line : shared.slice(...line)));
}

function known(what: string, name: string, names: readonly string[]): string {
  if (names.includes(name)) return name;
  throw new InputError(`The catalog has no ${what} ${name}. It has ${names.join(", ")}.`);
}

const model = (name: string): string => known("model", name, CATALOG_NAMES);
const version = (perf: string): string => known("perf", perf, index.versions);

/** Reads names under `[headings]`. A name that starts with a dot has the stem of the one above. */
function readSections<T>(
  lines: readonly string[],
  make: (heading: string, name: string, rest: string) => T,
): T[] {
  const rows: T[] = [];
  let heading = "";
  let stem = "";
  for (const line of lines) {
    if (line[0] === "[") {
      heading = line.slice(1, -1);
      continue;
    }
    const space = line.indexOf(" ");
    const short = space < 0 ? line : line.slice(0, space);
    const dot = short.indexOf(".");
    if (dot !== 0) stem = dot < 0 ? short : short.slice(0, dot);
    rows.push(make(heading, dot === 0 ? stem + short : short, space < 0 ? "" : line.slice(space + 1)));
  }
  return rows;
}

/**
 * The events that a version of perf knows on a model, by PMU and then by name. Those of uncore PMUs have a name but
 * no terms. A perf that is older than the CPU has none, or those of the CPU that it takes it for.
 */
export async function loadEvents(name: string, perf: string = index.usual): Promise<readonly NamedEvent[]> {
  const lines = await linesOf(`${model(name)}-events-${version(perf)}`);
  return readSections(lines, (pmu, name, terms) => ({ name, pmu, terms }));
}

/** The vendor's topic, such as `virtual memory`, for each core event that any version of perf knows on a model. */
export async function loadTopics(name: string): Promise<ReadonlyMap<string, string>> {
  const lines = await linesOf(`${model(name)}-topics`);
  return new Map(readSections(lines, (topic, event) => [event, topic] as const));
}

/** The metrics that a version of perf has for a model, by PMU and then by name. Some models have none. */
export const loadMetrics = async (name: string, perf: string = index.usual): Promise<readonly Metric[]> =>
  readMetrics(`${model(name)}-metrics-${version(perf)}`);

/** The metrics that a version of perf has on every CPU, beside the vendor's. */
export const loadCommonMetrics = async (perf: string): Promise<readonly Metric[]> =>
  readMetrics(`common-metrics-${version(perf)}`);

async function readMetrics(file: string): Promise<Metric[]> {
  return (await linesOf(file)).map((line): Metric => {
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
