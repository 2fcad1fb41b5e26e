import type { EventFilter, Host } from "@pmukit/perf-core";
import type { HostReading } from "./reading.ts";

/** A series of instance types, with the models of the CPUs that it may be put on, oldest first. */
type Series = readonly [pattern: RegExp, cpus: string];

/** The first row that matches a type's family, in lower case, is its. */
const AMAZON: readonly Series[] = [
  [/^c3$|^[mr]3$|^i2$/, "ivytown"],
  [/^c4$|^x1e?$|^d2$/, "haswellx"],
  [/^m4$|^t2$/, "haswellx broadwellx"],
  [/^r4$|^i3$|^[gp]3s?$|^h1$/, "broadwellx"],
  [/^(?:[mr]5|t3)ad?$/, "amdzen1"],
  [/^c5ad?$|^g4ad$|^g5$/, "amdzen2"],
  [/^[mr]5(?:n|dn|zn|b)$|^g4dn$|^p4de?$|^d3(?:en)?$|^x2iezn$/, "cascadelakex"],
  [/^c5n$|^z1d$/, "skylakex"],
  [/^[cmr]5d?$|^t3$|^i3en$/, "skylakex cascadelakex"],
  [/^[cmr]6id?n?$|^i4i$|^x2ie?dn$|^hpc6id$/, "icelakex"],
  [/^(?:[cmr]|hpc)6a$|^g6e?$|^p5$/, "amdzen3"],
  [/^[cmr]6gd?n?$|^t4g$|^x2gd$|^i4g$|^im4gn$|^is4gen$|^g5g$/, "neoverse-n1"],
  [/^[cmr]7i(?:z|-flex)?$/, "sapphirerapids"],
  [/^i7ie?$/, "emeraldrapids"],
  [/^(?:[cmr]|hpc)7a$/, "amdzen4"],
  [/^(?:[cmr]|hpc)7g[dn]?$/, "neoverse-v1"],
  [/^[cmr]8i(?:d|-flex)?$/, "graniterapids"],
  [/^[cmr]8a(?:zn)?$/, "amdzen5"],
  [/^[cimrx]8g[bden]?$/, "neoverse-v2"],
];

const GOOGLE: readonly Series[] = [
  [/^n1$/, "haswellx broadwellx skylakex"],
  [/^e2$/, "broadwellx skylakex amdzen2 amdzen3"],
  [/^n2$/, "cascadelakex icelakex"],
  [/^n2d$/, "amdzen2 amdzen3"],
  [/^[ac]2$|^g2$/, "cascadelakex"],
  [/^[ct]2d$/, "amdzen3"],
  [/^t2a$/, "neoverse-n1"],
  [/^m3$/, "icelakex"],
  [/^[chz]3$/, "sapphirerapids"],
  [/^c3d$/, "amdzen4"],
  [/^[mn]4$/, "emeraldrapids"],
  [/^c4$/, "emeraldrapids graniterapids"],
  [/^[chn]4d$/, "amdzen5"],
  [/^c4a$/, "neoverse-v2"],
];

/** An Azure size's family here is its first letter, `a` for AMD or `p` for Arm, and its version. */
const AZURE: readonly Series[] = [
  [/^fv2$/, "skylakex cascadelakex icelakex"],
  [/^[de]v3$/, "broadwellx skylakex cascadelakex icelakex"],
  [/^[de]v4$/, "cascadelakex icelakex sapphirerapids"],
  [/^[de]v5$/, "icelakex sapphirerapids emeraldrapids"],
  [/^[de]v6$/, "emeraldrapids"],
  [/^[de]av4$/, "amdzen2 amdzen3"],
  [/^[de]av5$/, "amdzen3 amdzen4"],
  [/^[def]av6$/, "amdzen4"],
  [/^[de]pv5$/, "neoverse-n1"],
];

/**
 * From AWS's Graviton performance runbook: the least size, in xlarges, that gets every event, which is one that fills
 * a socket; and whether smaller sizes get a basic set, or no PMU.
 */
const AMAZON_PMU: readonly (readonly [family: RegExp, fullFrom: number, basic: boolean])[] = [
  [/^c5(?!a)/, 9, false],
  [/^[a-z]5(?!g)/, 12, false],
  [/^[a-z]+6i/, 16, false],
  [/^[a-z]+6a/, 24, false],
  [/^[a-z]+[67]g/, 16, true],
  [/^[a-z]+(?:7[ai]|8[ag])/, 24, true],
  [/^[a-z]+8i/, 48, true],
];

/** Intel's architectural events but for those of the last-level cache, and the fixed counters' own codes. */
const ARCHITECTURAL: EventFilter = {
  action: "allow",
  codes: [0x3c, 0x13c, 0xc0, 0xc4, 0xc5, 0x1a4, 0x100, 0x200, 0x300, 0x400],
};
const NO_LAST_LEVEL_CACHE: EventFilter = { action: "deny", codes: [0x4f2e, 0x412e] };

/** All that a type tells but its CPU. */
type Shape = (type: Instance, text: string) => HostReading;

interface Instance {
  readonly name: string;
  readonly family: string;
  readonly cpus: readonly string[];
  readonly shape: Shape;
}

const METAL: HostReading = { host: { guest: false }, assumed: [], notes: [] };
const isArm = ({ cpus }: Instance): boolean => cpus[0]?.startsWith("neoverse") === true;

const amazon: Shape = (type) => {
  const { name, family } = type;
  const smt = !isArm(type) && !/^t2$|[78]a|^hpc/.test(family);
  if (name.includes(".metal")) return { ...METAL, host: { guest: false, smt } };
  const guest = { guest: true, smt };
  const [, fullFrom, basic] = AMAZON_PMU.find(([pattern]) => pattern.test(family)) ?? [];
  const size = Number(/(\d+)xlarge/.exec(name)?.[1] ?? 1);
  if (!fullFrom)
    return {
      // The other Graviton types are cut from the same hosts as those that are documented.
      host: isArm(type) ? { ...guest, hasPmu: true, generalCounters: 2 } : { ...guest, hasPmu: false },
      assumed: isArm(type) ? ["hasPmu", "generalCounters"] : ["hasPmu"],
      notes: [
        `AWS does not say whether ${name} has a PMU, so it is assumed to have ${isArm(type) ? "a small one" : "none"}.`,
      ],
    };
  if (size >= fullFrom) return { host: { ...guest, hasPmu: true }, assumed: [], notes: [] };
  const better = `from ${fullFrom}xlarge up, and on metal`;
  if (!basic)
    return {
      host: { ...guest, hasPmu: false },
      assumed: [],
      notes: [`AWS gives ${family} instances a PMU only ${better}.`],
    };
  return {
    host: { ...guest, hasPmu: true, generalCounters: isArm(type) ? 2 : undefined },
    assumed: isArm(type) ? ["generalCounters"] : [],
    notes: [
      `AWS lets ${name} count only a basic set of events, which it does not list: any other reads 0. All of them count ${better}.`,
    ],
  };
};

const google: Shape = (type, text) => {
  const smt = !isArm(type) && !/^t2d$|^h/.test(type.family);
  if (type.name.endsWith("-metal")) return { ...METAL, host: { guest: false, smt } };
  const level = /performance[-_]?monitoring[-_]?unit\W{1,5}(architectural|standard|enhanced)/i
    .exec(text)?.[1]
    ?.toLowerCase();
  const guest = { guest: true, hypervisor: "KVM", smt };
  if (!level)
    return {
      host: { ...guest, hasPmu: false },
      assumed: ["hasPmu"],
      notes: [
        `Google Cloud gives ${type.name} no PMU unless it was made with --performance-monitoring-unit, which only some series take.`,
      ],
    };
  const isIntel = !isArm(type) && !type.family.endsWith("d");
  const eventFilter = isIntel
    ? { architectural: ARCHITECTURAL, standard: NO_LAST_LEVEL_CACHE }[level]
    : undefined;
  return {
    host: { ...guest, hasPmu: true, eventFilter },
    assumed: eventFilter ? ["eventFilter"] : [],
    notes: [],
  };
};

const azure: Shape = (type) => ({
  host: { guest: true, hypervisor: "Microsoft", smt: !isArm(type) && type.family !== "fav6", hasPmu: false },
  assumed: ["hasPmu"],
  notes: [`${type.name} is assumed to have no PMU.`],
});

const CLOUDS: readonly { pattern: RegExp; series: readonly Series[]; shape: Shape }[] = [
  {
    pattern:
      /\b([a-z]{1,3}\d[a-z]{0,4}(?:-flex)?)\.(?:nano|micro|small|medium|large|\d{0,3}xlarge|metal(?:-\d+xl)?)\b/gi,
    series: AMAZON,
    shape: amazon,
  },
  {
    pattern:
      /\b([a-z]\d[ad]?)-(?:(?:standard|highcpu|highmem|highgpu|megamem|ultramem|custom)(?:-\w{1,6}){1,3}|micro|small|medium)\b/gi,
    series: GOOGLE,
    shape: google,
  },
  {
    pattern: /\b(?:standard_)?([def])\d{1,3}(?:-\d+)?([ap]?)[a-z]{0,4}_(v\d)\b/gi,
    series: AZURE,
    shape: azure,
  },
];

const cpusOf = (series: readonly Series[], family: string): string[] | undefined =>
  series.find(([pattern]) => pattern.test(family))?.[1].split(" ");

/** The known instance types that a text names, once each. */
function instancesIn(text: string): Instance[] {
  const found = new Map<string, Instance>();
  for (const { pattern, series, shape } of CLOUDS)
    for (const [written, ...parts] of text.matchAll(pattern)) {
      const family = parts.join("").toLowerCase();
      const cpus = cpusOf(series, family);
      const name = shape === azure ? written : written.toLowerCase();
      if (cpus) found.set(name, { name, family, cpus, shape });
    }
  return [...found.values()];
}

/** The models that an instance type, or a family such as `m7i` or `c3d`, may run on. None if it is not known. */
export function cloudCpus(name: string): readonly string[] {
  const family = name.trim().toLowerCase();
  // Amazon and Google both have a c3 and a c4.
  const ofFamily = [AMAZON, GOOGLE].flatMap((series) => cpusOf(series, family) ?? []);
  const [type, another] = instancesIn(name);
  return type && !another ? type.cpus : [...new Set(ofFamily)];
}

/** What the instance type in a text tells of the machine. `knowsCpu` says that the text shows the CPU itself. */
export function cloudReading(text: string, knowsCpu: boolean): HostReading {
  const types = instancesIn(text);
  const [type, another] = types;
  if (!type) return { host: {}, assumed: [], notes: [] };
  if (another) {
    const names = types.slice(0, 3).map(({ name }) => name);
    return {
      host: {},
      assumed: [],
      notes: [`The text names several instance types (${names.join(", ")}), so none is used.`],
    };
  }
  const { host, assumed, notes } = type.shape(type, text);
  const [cpu, ...others] = type.cpus;
  const unsure = others.length > 0 && !knowsCpu;
  const cpuNote = `${type.name} is taken to be ${cpu}, but may be ${others.join(" or ")}: lscpu tells.`;
  return {
    host: { ...host, cpu } satisfies Host,
    assumed: unsure ? [...assumed, "cpu"] : assumed,
    notes: unsure ? [cpuNote, ...notes] : notes,
  };
}
