// Turns the entries of a vendor's JSON list into the lines that packages/catalog/src/load.ts reads.

/** One object of a list. It describes an event, a metric, both or neither. */
export type Entry = Readonly<Record<string, string | undefined>>;

/** The units whose PMU is not called `uncore_` and the unit's name. */
const PMU_OF_UNIT: Readonly<Record<string, string>> = {
  cpu_core: "cpu_core",
  cpu_atom: "cpu_atom",
  cpu_lowpower: "cpu_lowpower",
  L3PMC: "amd_l3",
  DFPMC: "amd_df",
  UMCPMC: "amd_umc",
};

/** The lists give fixed counters pseudo-encodings. perf uses these, which a general counter can count too. */
const FIXED_COUNTER_TERMS: Readonly<Record<string, string>> = {
  "inst_retired.any": "event=0xc0,period=2000003",
  "inst_retired.any_p": "event=0xc0,period=2000003",
  "cpu_clk_unhalted.ref": "event=0x0,umask=0x03,period=2000003",
  "cpu_clk_unhalted.thread": "event=0x3c,period=2000003",
  "cpu_clk_unhalted.core": "event=0x3c,period=2000003",
  "cpu_clk_unhalted.thread_any": "event=0x3c,any=1,period=2000003",
};

const TERM_OF_FIELD = {
  AnyThread: "any",
  CounterMask: "cmask",
  EdgeDetect: "edge",
  Invert: "inv",
  SampleAfterValue: "period",
  UMask: "umask",
};

const TERM_OF_MSR: Readonly<Record<number, string>> = {
  422: "offcore_rsp",
  423: "offcore_rsp",
  992: "offcore_rsp",
  993: "offcore_rsp",
  994: "offcore_rsp",
  995: "offcore_rsp",
  1014: "ldlat",
  1015: "frontend",
};

const pmuOf = ({ Unit }: Entry): string =>
  Unit ? (PMU_OF_UNIT[Unit] ?? `uncore_${Unit.toLowerCase()}`) : "cpu";

/** A field can list alternatives, such as the two offcore codes. perf takes the first. */
const first = (field = "0"): number => Number(field.split(",")[0]);

const hex = (value: number): string => (value < 10 ? `${value}` : `0x${value.toString(16)}`);

function termsOf(entry: Entry): string {
  const terms = [`event=${hex(first(entry.EventCode))}`];
  for (const [field, term] of Object.entries(TERM_OF_FIELD)) {
    const value = first(entry[field]);
    if (value) terms.push(`${term}=${entry[field]?.startsWith("0x") ? hex(value) : value}`);
  }
  if (entry.MSRIndex) {
    const term = TERM_OF_MSR[first(entry.MSRIndex)];
    if (!term) throw new Error(`${entry.EventName} uses the unknown register ${entry.MSRIndex}.`);
    // A list leaves out a value of 0.
    terms.push(`${term}=${entry.MSRValue ?? 0}`);
  }
  return terms.join(",");
}

const byCodeUnit = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Entries that have a name, by PMU and then by name: the order of perf's own tables. */
function sorted(entries: readonly Entry[], nameOf: (entry: Entry) => string | undefined): [string, Entry][] {
  return entries
    .flatMap((entry): [string, Entry][] => {
      const name = nameOf(entry);
      return name ? [[name, entry]] : [];
    })
    .sort(([a, left], [b, right]) => byCodeUnit(pmuOf(left), pmuOf(right)) || byCodeUnit(a, b));
}

/** Lines under `[headings]`. A name that starts with a dot has the stem of the one above. */
function sections(rows: readonly (readonly [heading: string, name: string, rest?: string])[]): string[] {
  const lines: string[] = [];
  let [lastHeading, lastStem] = ["", ""];
  for (const [heading, name, rest] of rows) {
    if (heading !== lastHeading) lines.push(`[${heading}]`);
    const stem = name.split(".")[0] ?? name;
    const short = stem === lastStem && stem !== name ? name.slice(stem.length) : name;
    lines.push(rest ? `${short} ${rest}` : short);
    [lastHeading, lastStem] = [heading, stem];
  }
  return lines;
}

const isCore = (entry: Entry): boolean => pmuOf(entry).startsWith("cpu");
const eventsIn = (entries: readonly Entry[]): [string, Entry][] =>
  sorted(entries, ({ EventName }) => EventName?.toLowerCase());

/** A line for each event, under its PMU: its name and terms. */
export const eventTable = (entries: readonly Entry[]): string[] =>
  sections(
    eventsIn(entries).map(([name, entry]) => [
      pmuOf(entry),
      name,
      isCore(entry) ? (FIXED_COUNTER_TERMS[name] ?? termsOf(entry)) : "",
    ]),
  );

/** A line for each core event, under its topic. */
export function topicTable(entries: readonly Entry[]): string[] {
  const topics = new Map(eventsIn(entries.filter(isCore)).map(([name, { Topic = "" }]) => [name, Topic]));
  const rows = [...topics].map(([name, topic]): [string, string] => [topic.replace(/[-_]/g, " "), name]);
  return sections(rows.sort(([a], [b]) => byCodeUnit(a, b)));
}

/** A line for each metric, with tabs between its fields. */
export const metricTable = (entries: readonly Entry[]): string[] =>
  sorted(entries, ({ MetricName }) => MetricName).map(([name, entry]) =>
    [
      name,
      pmuOf(entry),
      entry.MetricExpr,
      entry.MetricGroup,
      entry.MetricThreshold,
      entry.ScaleUnit,
      entry.MetricConstraint?.replace("NO_NMI_WATCHDOG", "NO_GROUP_EVENTS_NMI"),
      entry.MetricgroupNoGroup,
      entry.DefaultMetricgroupName,
    ]
      .join("\t")
      .trimEnd(),
  );
