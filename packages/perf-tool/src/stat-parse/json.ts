import { figureOf, isMetricLabel, type PlacedFigures } from "./figures.ts";
import { type Fields, fault, type Place, parseDecimal } from "./row.ts";

/** A member or a brace. `JSON.parse` will not do: a decimal-comma locale makes perf print `50,00` unquoted. */
const TOKEN =
  /"([^"\\]{1,200})"\s*:\s*(?:"([^"\\]*(?:\\.[^"\\]*)*)"|(-?[\d.]+(?:,\d+)?(?:e[-+]?\d+)?))|[{}]/gi;
const SCOPES = ["core", "cache", "cluster", "die", "socket", "node", "thread", "cgroup"];
const NOT_METRICS = new Set([...SCOPES, "cpu", "interval", "aggregate-number", "counters", "metric-value"]);

type Members = ReadonlyMap<string, string>;

/** What takes the objects that are read. */
interface JsonSink {
  row(fields: Fields): void;
  /** The heading of a default metric group, which has no row. */
  group(running: number): void;
  figures(found: PlacedFigures): void;
}

function unescaped(text: string): string {
  try {
    return text.includes("\\") ? JSON.parse(`"${text}"`) : text;
  } catch {
    // perf escapes nothing, so the backslash was part of the name.
    return text;
  }
}

function numberOf(members: Members, name: string): number | undefined {
  const parsed = parseDecimal(members.get(name) ?? "none");
  return Number.isNaN(parsed) ? undefined : parsed;
}

function placeOf(members: Members): Place {
  let scope = members.has("cpu") ? `CPU${members.get("cpu")}` : "";
  for (const name of SCOPES) if (members.get(name)) scope = `${scope} ${members.get(name)}`.trim();
  return { time: numberOf(members, "interval"), scope };
}

/** Reads `perf stat -j`: an object a line, or the same objects after a tool has laid them out anew. */
export class JsonReader {
  private members = new Map<string, string>();
  private spacedAsPerf = false;

  constructor(private readonly sink: JsonSink) {}

  read(text: string, line: number): void {
    this.spacedAsPerf = text.includes('" : "');
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      if (match[1]) this.members.set(match[1], match[2] ?? match[3] ?? "");
      else this.close(text, line);
    }
  }

  /** Ends the object in hand. One that is none of perf's is the program's, and is passed over. */
  close(text: string, line: number): void {
    const { members, sink } = this;
    if (members.size === 0) return;
    this.members = new Map();
    const place = placeOf(members);
    const label = members.get("metric-unit");
    if (members.has("counter-value") || (members.has("event") && members.has("pcnt-running")))
      sink.row(rowFields(members, place, text, line));
    else if (members.has("metricgroup")) sink.group(numberOf(members, "pcnt-running") ?? 100);
    else if (label === undefined) this.metricsOnly(members, place);
    if (label !== undefined && isMetricLabel(label)) {
      const estimated = members.get("metric-accuracy") === "estimated";
      sink.figures({ ...place, figures: [figureOf(label, members.get("metric-value") ?? "", estimated)] });
    }
  }

  /** `--metric-only` prints one member for each metric. */
  private metricsOnly(members: Members, place: Place): void {
    const own = [...members].filter(([key]) => !NOT_METRICS.has(key));
    const isPerfs = this.spacedAsPerf || own.some(([key]) => key.includes("tma_"));
    if (isPerfs && own.length > 0 && own.every(([, value]) => /^-?[\d.,]+$|nan|none/.test(value)))
      this.sink.figures({ ...place, figures: own.map(([label, value]) => figureOf(label, value, false)) });
  }
}

function rowFields(members: Members, { time, scope }: Place, text: string, line: number): Fields {
  const value = members.get("counter-value");
  const event = members.get("event");
  const running = numberOf(members, "pcnt-running");
  if (value === undefined || event === undefined || running === undefined)
    throw fault(
      line,
      'an object lacks "counter-value", "event" or "pcnt-running", so it may be cut short',
      text,
    );
  return {
    time,
    scope,
    value: /^\d+(?:[.,]\d+)?$/.test(value) ? parseDecimal(value) : value,
    unit: members.get("unit") ?? "",
    event: unescaped(event),
    running,
    runtime: numberOf(members, "event-runtime"),
    estimated: members.get("accuracy") === "estimated",
  };
}
