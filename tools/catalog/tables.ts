// Turns the entries of a vendor's JSON list into the two text tables that packages/catalog/src/load.ts reads.

/** One object of a list. It describes an event, a metric, both or neither. */
export type Entry = Readonly<Record<string, string | undefined>>;

/** The units whose PMU is not called `uncore_` and the unit's name. */
const PMU_OF_UNIT: Readonly<Record<string, string>> = {
  cpu_core: "cpu_core",
  cpu_atom: "cpu_atom",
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

/** A line for each event: its name and terms. A name that starts with a dot has the stem of the one above. */
export function eventTable(entries: readonly Entry[]): string {
  const lines: string[] = [];
  let [lastPmu, lastStem] = ["", ""];
  for (const [name, entry] of sorted(entries, ({ EventName }) => EventName?.toLowerCase())) {
    const pmu = pmuOf(entry);
    if (pmu !== lastPmu) lines.push(`[${pmu}]`);
    const stem = name.split(".")[0] ?? name;
    const short = stem === lastStem && stem !== name ? name.slice(stem.length) : name;
    lines.push(pmu.startsWith("cpu") ? `${short} ${FIXED_COUNTER_TERMS[name] ?? termsOf(entry)}` : short);
    [lastPmu, lastStem] = [pmu, stem];
  }
  return lines.join("\n");
}

/** A line for each metric, with tabs between its fields. */
export function metricTable(entries: readonly Entry[]): string {
  return sorted(entries, ({ MetricName }) => MetricName)
    .map(([name, entry]) =>
      [
        name,
        pmuOf(entry),
        entry.MetricExpr,
        entry.MetricGroup,
        entry.MetricThreshold,
        entry.ScaleUnit,
        entry.MetricConstraint,
        entry.MetricgroupNoGroup,
        entry.DefaultMetricgroupName,
      ]
        .join("\t")
        .trimEnd(),
    )
    .join("\n");
}
