import type { Model } from "@pmukit/perf-core";
import type { Transcript } from "./transcript.ts";

/** Something that a text shows of its CPU without naming it. The CPU has every property that is given. */
export interface CpuClue {
  /** What was seen, to follow "The text shows". */
  readonly shows: string;
  /** As `uname -m` prints it. */
  readonly architecture?: string;
  /** As CPUID gives it, such as `GenuineIntel`. */
  readonly vendor?: string;
  /** The names of the models that it may be. Empty if it is of a family that is not modelled. */
  readonly models?: readonly string[];
  /** It is of a generation that has several types of core. */
  readonly hybrid?: true;
}

/**
 * The models behind each name that Linux's x86 drivers give their tables: in the boot line before "events", and in
 * `caps/pmu_name`. The names are in lower case, with letters and digits only.
 */
const FAMILIES: Readonly<Record<string, string>> = {
  nehalem: "nehalemep",
  sandybridge: "sandybridge jaketown",
  ivybridge: "ivybridge ivytown",
  haswell: "haswell haswellx",
  broadwell: "broadwell broadwellx broadwellde",
  skylake: "skylake skylakex cascadelakex",
  icelake: "icelake icelakex tigerlake rocketlake",
  sapphirerapids: "sapphirerapids emeraldrapids",
  graniterapids: "graniterapids",
  gracemont: "alderlaken",
  crestmont: "sierraforest",
  darkmont: "clearwaterforest",
  alderlakehybrid: "alderlake",
  meteorlakehybrid: "meteorlake",
  // Linux 6.12 gives Arrow Lake the tables of Lunar Lake.
  lunarlakehybrid: "lunarlake arrowlake",
  arrowlakehybrid: "arrowlake",
  arrowlakehhybrid: "arrowlakeh",
  pantherlakehybrid: "pantherlake",
  novalakehybrid: "novalake",
  zxd: "wudaokou",
  zxe: "lujiazui",
};

/** Each spelling of an architecture, by the name that a model has for it. Any other keeps its own name. */
const ARCHITECTURES: readonly (readonly [spelling: RegExp, name: string])[] = [
  [/^(?:x86.64|amd64|i[3-6]86)$/, "x86_64"],
  [/^(?:aarch64|arm64|armv8l)$/, "aarch64"],
];
const ARCHITECTURE =
  /(?<![a-z\d])(x86[_-]64|amd64|i[3-6]86|aarch64|arm64|armv[5-8]l|(?:ppc|powerpc)64(?:le|el)?|s390x|riscv64|loongarch64|mips64|sparc64)(?![a-z\d])/;
/** uname's line, a kernel's release, or one word under a label or none. A path or a triple may be a cross compiler's. */
const OF_THE_SYSTEM =
  /^Linux (?!version)\S+ \d\.\d|^(?:[^:：/]{1,30}[:：] ?(?:Linux )?|Linux version )?(?:\d\.\d+\.\d+-\S+(?: \(.*)?|\w+|x86-64)$/;

/** Signs of a maker, each with what to call it. */
const VENDORS: readonly (readonly [sign: RegExp, clue: CpuClue])[] = [
  [
    /\bGenuineIntel\b|Intel PMU driver|Intel(?:\(R\)|®) (?:Core|Xeon|Pentium|Celeron|Atom)/,
    { shows: "an Intel CPU", vendor: "GenuineIntel" },
  ],
  [/\bAuthenticAMD\b|AMD PMU driver|\bAMD (?:EPYC|Ryzen)\b/, { shows: "an AMD CPU", vendor: "AuthenticAMD" }],
  [/\bHygonGenuine\b|HYGON PMU driver/, { shows: "a Hygon CPU", vendor: "HygonGenuine" }],
  [/\bCentaurHauls\b|zhaoxin PMU driver/, { shows: "a Zhaoxin CPU", vendor: "CentaurHauls" }],
];

function familyOf(shown: Transcript): CpuClue | undefined {
  const booted = shown.find(/(?:Performance Events:|,) ([A-Z][\w /-]{1,30}) events,/)?.[1];
  const name =
    booted ?? shown.values.get("pmu/cpu/caps/pmu_name") ?? shown.values.get("pmu/cpu_core/caps/pmu_name");
  const key = name?.toLowerCase().replace(/[^a-z\d]/g, "") ?? "";
  const models = Object.hasOwn(FAMILIES, key) ? FAMILIES[key]?.split(" ") : undefined;
  const isBootLine = booted !== undefined && shown.find(/Performance Events:/) !== undefined;
  return models || isBootLine
    ? { shows: `Linux's driver for ${name?.slice(0, 40)}`, models: models ?? [] }
    : undefined;
}

function architectureOf({ lines }: Transcript): CpuClue | undefined {
  const line = lines.findLast((one) => ARCHITECTURE.test(one) && OF_THE_SYSTEM.test(one));
  const spelt = ARCHITECTURE.exec(line ?? "")?.[1];
  if (!spelt) return undefined;
  const architecture = ARCHITECTURES.find(([spelling]) => spelling.test(spelt))?.[1] ?? spelt;
  return { shows: `the architecture ${spelt}`, architecture };
}

/** A PMU that was listed, that announced itself, or that perf printed a count of. One in a command may be a mistake. */
function pmuOf(shown: Transcript): CpuClue | undefined {
  const printed = shown.find(
    /(?:\d |\d,,|> |>,,|^core: |enabled with )(cpu_(?:core|atom)|armv[89]\w+)(?:\/| PMU)/,
  );
  const name = [printed?.[1] ?? "", ...shown.pmus].find((one) =>
    /^(?:cpu_(?:core|atom)$|armv[89]|ibs_op$)/.test(one),
  );
  if (!name) return undefined;
  const shows = `the PMU ${name.slice(0, 40)}`;
  if (name === "ibs_op") return { shows, vendor: "AuthenticAMD" };
  return name.startsWith("arm") ? { shows, architecture: "aarch64" } : { shows, hybrid: true };
}

/** All that the text shows of its CPU short of its name, the most telling first. */
export const cluesIn = (shown: Transcript): CpuClue[] =>
  [
    familyOf(shown),
    pmuOf(shown),
    VENDORS.find(([sign]) => shown.find(sign))?.[1],
    architectureOf(shown),
  ].filter((clue) => clue !== undefined);

/** Whether a text with this clue could be of the model. */
export const fitsClue = (model: Model, { architecture, vendor, models, hybrid }: CpuClue): boolean =>
  (architecture ?? model.architecture) === model.architecture &&
  (!vendor || model.cpuid.source.includes(vendor)) &&
  (!models || models.includes(model.name)) &&
  (!hybrid || (model.coreTypes ?? 1) > 1);

/** Says that a text is not of the machine that would be `assumed`, such as "this host (amdzen3)", and what it may be. */
export function otherMachine({ shows, models }: CpuClue, assumed: string): string {
  const which = !models
    ? ""
    : models.length > 0
      ? ` It is one of ${models.join(", ")}.`
      : " That CPU is not modelled.";
  return `The text shows ${shows}, so it is not of ${assumed}, but it does not name its CPU.${which}`;
}
