import type { Host } from "@pmukit/perf-core";
import { productsIn } from "./brand.ts";
import { labelsOf } from "./labels.ts";
import { flagOf, wholeNumber } from "./reading.ts";
import type { Transcript } from "./transcript.ts";

/** A measured program can print a "Model name" too, as one for machine learning does. */
const BRAND =
  /\b(?:intel|amd|xeon|epyc|ryzen|hygon|zhaoxin|kaixian|kaisheng|neoverse|cortex|ampere|graviton|kunpeng|power\d|cpu|processor)/i;

const MOST_CPUS = 8192;

/** perf's name for an x86 CPU, such as `GenuineIntel-6-55-4`. */
const x86Name = (vendor: string, family: number, ...rest: readonly (number | undefined)[]): string =>
  [vendor, family, ...rest.flatMap((part) => part?.toString(16).toUpperCase() ?? [])].join("-");

/** perf's name for an Arm CPU: its main ID register, without the variant and the revision. */
const armName = (midr: number): string => `0x${((midr & 0xff0f_fff0) >>> 0).toString(16).padStart(16, "0")}`;

const vendorOf = (name: string): string | undefined =>
  /intel/i.test(name)
    ? "GenuineIntel"
    : /hygon/i.test(name)
      ? "HygonGenuine"
      : /\bamd/i.test(name)
        ? "AuthenticAMD"
        : undefined;

/** The numbers in lscpu or cpuinfo, which are decimal. */
function fromFields(shown: Transcript, name: string | undefined): string | undefined {
  const number = (labels: readonly string[]): number | undefined =>
    shown
      .all(...labels)
      .map((text) => wholeNumber(text, 0, 0xfff))
      .findLast((value) => value !== undefined);
  const vendor =
    /^[a-z]+$/i.exec(shown.field(...labelsOf("vendor")) ?? "")?.[0] ??
    shown.find(/[:：] ?(GenuineIntel|AuthenticAMD|HygonGenuine|CentaurHauls)$/)?.[1] ??
    vendorOf(name ?? "");
  const [family, model, stepping] = [labelsOf("family"), labelsOf("model"), labelsOf("stepping")].map(number);
  if (!vendor || family === undefined || model === undefined) return undefined;
  // Only the stepping tells Skylake's Xeons from Cascade Lake's, unless the product's number does.
  if (family === 6 && model === 0x55 && stepping === undefined && /\b\d{4}/.test(name ?? "")) return name;
  return x86Name(vendor, family, model, stepping);
}

function fromArmFields(shown: Transcript): string | undefined {
  const [implementer = Number.NaN, part = Number.NaN] = ["cpu implementer", "cpu part"].map((label) =>
    Number(shown.field(label)),
  );
  if (implementer >= 0 && part >= 0) return armName((implementer << 24) | 0xf_0000 | (part << 4));
  const [only = "", another] = shown.lines;
  const midr =
    (another ? undefined : /^0x[\da-f]{8,16}$/i.exec(only)?.[0]) ??
    shown.values.get("cpus/cpu0/regs/identification/midr_el1") ??
    shown.find(/(?:Booting Linux on physical CPU \S+ \[|Using CPUID |^cpuid : )(0x[\da-f]{8,16})\b/)?.[1];
  return Number(midr) > 0 ? armName(Number(midr)) : undefined;
}

/** What Linux says as it boots, and perf with `-v` or in a recording's header. */
function fromMessages(shown: Transcript): string | undefined {
  const [, name = "", ...hex] =
    shown.find(/CPU0: (.*) \(family: (0x[\da-f]+), model: (0x[\da-f]+), stepping: (0x[\da-f]+)\)/) ?? [];
  const [family, ...rest] = hex.map(Number);
  const booted = vendorOf(name);
  if (booted && family) return x86Name(booted, family, ...rest);
  const [, vendor, ...decimal] = shown.find(/^cpuid : ([a-z]+),(\d{1,3}),(\d{1,3}),(\d{1,3})$/i) ?? [];
  if (vendor) return x86Name(vendor, ...(decimal.map(Number) as [number, number, number]));
  const unsupported = shown.find(
    /Performance Events: unsupported (?:p6 CPU|CPU family 6) model (\d{1,3}) /,
  )?.[1];
  if (unsupported) return x86Name("GenuineIntel", 6, Number(unsupported));
  return shown.find(/Using CPUID ([a-z]+-\d+(?:-[\da-f]+){1,2})\b/i)?.[1];
}

/** The names that the text gives its CPUs, in order: under their label, or failing that anywhere. */
export function namesOf(shown: Transcript): string[] {
  const labelled = shown.all(...labelsOf("name")).filter((text) => BRAND.test(text));
  return labelled.length > 0 ? labelled : productsIn(shown);
}

/** The CPU by its numbers, which are never ambiguous, or else by its name. */
export function cpuOf(shown: Transcript, name: string | undefined): string | undefined {
  return fromFields(shown, name) ?? fromArmFields(shown) ?? fromMessages(shown) ?? name;
}

/** Whether the text describes more than one kind of x86 CPU. One product may be named at several lengths. */
export const showsSeveralCpus = (shown: Transcript, names: readonly string[]): boolean =>
  new Set(names.flatMap((name) => /\d[a-z]?\d{2,}/i.exec(name)?.[0] ?? [])).size > 1 ||
  [labelsOf("family"), labelsOf("model")].some(
    (labels) => new Set(shown.all(...labels).filter((text) => /^\d+$/.test(text))).size > 1,
  );

/** How many CPUs a list such as `0-7,16-23` has. */
export function sizeOf(list: string | undefined): number | undefined {
  if (!/^\d[\d,-]*$/.test(list ?? "")) return undefined;
  const ranges = (list ?? "").split(",").map((range) => range.split("-").map(Number));
  return wholeNumber(
    `${ranges.reduce((sum, [low = 0, high = low]) => sum + high - low + 1, 0)}`,
    1,
    MOST_CPUS,
  );
}

export function topologyOf(shown: Transcript): Host {
  const count = (...labels: readonly string[]): number | undefined =>
    wholeNumber(shown.field(...labels), 1, MOST_CPUS);
  const [threads, siblings, cores] = [count(...labelsOf("threads")), count("siblings"), count("cpu cores")];
  const cpus =
    sizeOf(shown.values.get("cpus/online") ?? shown.field("on-line cpu(s) list")) ??
    count(...labelsOf("cpus"));
  const sockets = count(...labelsOf("sockets"));
  return {
    cpus,
    sockets: sockets && sockets <= (cpus ?? MOST_CPUS / 2) ? sockets : undefined,
    smt:
      flagOf(shown.values.get("cpus/smt/active")) ??
      (threads ? threads > 1 : siblings && cores ? siblings > cores : undefined),
  };
}

/** The x86 feature flags. A flag's absence counts only if the line goes on to one that is printed after all of ours. */
export function featuresOf(shown: Transcript): (flag: string) => boolean | undefined {
  const flags = new Set(
    shown
      .all("flags")
      .findLast((text) => text.startsWith("fpu "))
      ?.split(" "),
  );
  const whole = flags.has("xsaveopt") || flags.has("dtherm");
  return (flag) => flags.has(flag) || (whole ? false : undefined);
}
