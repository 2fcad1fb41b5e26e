import { PERF_TYPE, SOFTWARE_EVENTS } from "@pmukit/perf-core";
import { type Draft, draft } from "./selector.ts";
import { applyCommonTerm, type Term } from "./terms.ts";

/** A family of Linux's PMUs that is not modelled. */
export interface ForeignPmu {
  /** What to call it where an event does not name its PMU. */
  readonly name: string;
  readonly pattern: RegExp;
  /** The names that sysfs gives its events on one CPU or another, which perf finds without being told the PMU. */
  readonly events: readonly string[];
  /** Linux lets its events join any group. */
  readonly software?: boolean;
  /** It counts for a whole core or socket, so it cannot follow a task. */
  readonly needsCpu?: boolean;
  /** It cannot tell user code from the kernel's, and refuses an event that asks it to. */
  readonly countsAllLevels?: boolean;
  /** Hypervisors do not pass it on. */
  readonly bareMetal?: boolean;
}

const words = (text: string): string[] => text.split(/\s+/);
const WIDE = { needsCpu: true, bareMetal: true };

/** The boxes of Intel's uncore, from one generation or another. */
export const UNCORE_BOXES =
  words(`arb b2cmi b2cxl b2hot b2upi bbox cbox cha clock cncu cxlcm cxldp edc_eclk edc_uclk ha
  hac_arb hac_cbox hbm iio iio_free_running imc imc_free_running imc_uclk irp m2hbm m2m m2pcie m3upi mbox mdf mdf_sbo
  pcie3 pciex16 pciex8 pcu qpi r2pcie r3qpi rbox sbox sncu ubox upi wbox`);

const FOREIGN_PMUS: readonly ForeignPmu[] = [
  {
    name: "uncore",
    pattern: new RegExp(`^(uncore|amd_(l3|df|umc)|(${UNCORE_BOXES.join("|")})(_?[\\d*?]+)?$)`),
    events: words(
      "cas_count_read cas_count_write clockticks data_read data_reads data_total data_write data_writes",
    ),
    ...WIDE,
  },
  {
    name: "power",
    pattern: /^power(_core)?$/,
    events: words("core cores gpu pkg psys ram").map((domain) => `energy-${domain}`),
    ...WIDE,
  },
  {
    name: "cstate",
    pattern: /^cstate(_core|_module|_pkg)?$/,
    events: words("1 2 3 6 7 8 9 10").map((state) => `c${state}-residency`),
    ...WIDE,
  },
  {
    name: "msr",
    pattern: /^msr$/,
    events: words("aperf irperf mperf pperf ptsc smi tsc"),
    software: true,
    countsAllLevels: true,
  },
  { name: "probe", pattern: /^(tracepoint|breakpoint|kprobe|uprobe)$/, events: [], software: true },
  { name: "trace", pattern: /^(intel_pt|intel_bts|arm_spe(_\d+)?|cs_etm)$/, events: [], bareMetal: true },
];

/** The family of a PMU that the model lacks, if it is a known one. */
export const foreignPmu = (name: string): ForeignPmu | undefined =>
  FOREIGN_PMUS.find(({ pattern }) => pattern.test(name));

/** The family that has an event of this lower-case name in sysfs. */
export const foreignOwner = (event: string): ForeignPmu | undefined =>
  FOREIGN_PMUS.find(({ events }) => events.includes(event));

export const DUMMY = BigInt(SOFTWARE_EVENTS.indexOf("dummy"));

/** An event of a PMU that the model lacks. */
export function unmodelled(text: string, pmu: string, terms: readonly Term[] = []): Draft {
  const { software = false, needsCpu = false } = foreignPmu(pmu) ?? {};
  const event: Draft = {
    ...draft(text, pmu, software ? PERF_TYPE.SOFTWARE : -1, software ? DUMMY : 0n),
    kind: "unmodelled",
    software,
    needsCpu,
  };
  for (const term of terms) if (term.name === "name") applyCommonTerm(event, term, false);
  return event;
}
