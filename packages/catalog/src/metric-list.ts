import type { Metric, MetricIndex } from "@pmukit/perf-core";

/** The places of some names, by each in lower case. A hybrid model can have a name once for each PMU. */
function placesOf(names: readonly string[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (let at = 0; at < names.length; at++) {
    const key = (names[at] as string).toLowerCase();
    if (!places.get(key)?.push(at)) places.set(key, [at]);
  }
  return places;
}

/** A line for each metric, with tabs between its fields. A line is read when it is first wanted. */
export class MetricList implements MetricIndex {
  private readonly lines: readonly string[];
  private readonly read: Metric[] = [];
  private places: Map<string, number[]> | undefined;
  private lowerCase: string | undefined;

  constructor(private readonly text: string) {
    this.lines = text === "" ? [] : text.split("\n");
  }

  named(name: string): readonly Metric[] {
    this.places ??= placesOf(this.lines.map((line) => line.slice(0, line.indexOf("\t"))));
    return this.places.get(name)?.map((at) => this.at(at)) ?? [];
  }

  mentioning(word: string): readonly Metric[] {
    this.lowerCase ??= this.text.toLowerCase();
    const { lowerCase, lines } = this;
    const found: Metric[] = [];
    let next = lowerCase.indexOf(word);
    for (let at = 0, end = 0; next >= 0 && at < lines.length; at++) {
      end += (lines[at] as string).length + 1;
      if (next >= end) continue;
      found.push(this.at(at));
      next = lowerCase.indexOf(word, end);
    }
    return found;
  }

  all(): readonly Metric[] {
    return this.lines.map((_, at) => this.at(at));
  }

  private at(place: number): Metric {
    this.read[place] ??= readMetric(this.lines[place] as string);
    return this.read[place];
  }
}

/** An index of metrics that have been read already. */
function indexOf(metrics: readonly Metric[]): MetricIndex {
  const places = placesOf(metrics.map(({ name }) => name));
  return {
    named: (name) => places.get(name)?.map((at) => metrics[at] as Metric) ?? [],
    mentioning: () => metrics,
    all: () => metrics,
  };
}

/** One list, and then another. */
export function joinMetrics(...lists: readonly (MetricIndex | readonly Metric[])[]): MetricIndex {
  const indexes = lists.map((list) => ("named" in list ? list : indexOf(list)));
  const names = new Map<string, readonly Metric[]>();
  let whole: readonly Metric[] | undefined;
  return {
    named(name) {
      const found = names.get(name) ?? indexes.flatMap((index) => index.named(name));
      names.set(name, found);
      return found;
    },
    mentioning: (word) => ([] as Metric[]).concat(...indexes.map((index) => index.mentioning(word))),
    all() {
      whole ??= ([] as Metric[]).concat(...indexes.map((index) => index.all()));
      return whole;
    },
  };
}

function readMetric(line: string): Metric {
  const cells = line.split("\t");
  const metric: { -readonly [Key in keyof Metric]: Metric[Key] } = {
    name: cells[0] ?? "",
    pmu: cells[1] ?? "",
    formula: cells[2] ?? "",
    groups: cells[3] ? cells[3].split(";") : [],
  };
  if (cells[4]) metric.threshold = cells[4];
  if (cells[5]) metric.scaleUnit = cells[5];
  if (cells[6]) metric.constraint = cells[6];
  if (cells[7]) metric.noGroupIn = cells[7].split(";");
  if (cells[8]) metric.defaultGroup = cells[8];
  return metric;
}
