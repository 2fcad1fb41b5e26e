// The machines that the kernel can be booted as. A new CPU is one more row here.
import type { Host } from "@pmukit/perf-core";

/** What CPUID answers, on the CPUs of a mask. */
export type Leaf = readonly [cpus: number, leaf: number, subleaf: number, ...registers: number[]];

/** All that Linux's PMU drivers can find out about a CPU. */
export interface StandIn {
  /** The name of its recordings. */
  readonly name: string;
  /** pmukit's name for it, which is also that of perf's event list. */
  readonly model: string;
  /** Other lists to draw encodings from, where its own is too short to reach every row of Linux's tables. */
  readonly borrows?: readonly string[];
  readonly vendor: "GenuineIntel" | "AuthenticAMD" | "HygonGenuine" | "CentaurHauls" | "  Shanghai  " | "ARM";
  readonly signature: readonly [family: number, model: number, stepping: number];
  readonly smt: boolean;
  /** As in Linux's `X86_FEATURE_NAME`; kernel/standin.c lists those that it can fake. */
  readonly features: readonly string[];
  readonly cpuid: readonly Leaf[];
  /** IA32_PERF_CAPABILITIES. An E-core has the same without the top-down metrics. */
  readonly capabilities: number;
  /** Ranges of registers to which a guarded access fails, as under a hypervisor. */
  readonly lacks?: readonly (readonly [first: number, last: number])[];
  /** For Arm, in place of all that is x86's: MIDR_EL1, the PMU's version in ID_AA64DFR0_EL1, and PMMIR_EL1. */
  readonly arm?: { readonly midr: number; readonly version: number; readonly mmir: number };
  /** What pmukit has to be told beyond the model and SMT, to boot the same machine. */
  readonly facts?: Host;
}

export const PERF_METRICS = 1 << 15;
/** The types that these kernels hand out at boot, which pmukit's drivers use too. */
export const [ATOM_TYPE, ARM_TYPE, IBS_FETCH_TYPE, IBS_OP_TYPE] = [8, 8, 8, 9];

export const isIntel = ({ vendor }: StandIn): boolean => vendor === "GenuineIntel";
export const isAmd = ({ vendor }: StandIn): boolean => vendor === "AuthenticAMD" || vendor === "HygonGenuine";
export const isHybrid = ({ features }: StandIn): boolean => features.includes("HYBRID_CPU");
export const hasTopdown = ({ capabilities }: StandIn): boolean => (capabilities & PERF_METRICS) !== 0;

const [P_CORE, E_CORE, BOTH] = [1, 2, 3];
const TSX = ["RTM"];

/** Leaf 0xA, with 48-bit counters. From version 5 it lists the fixed counters and deprecates AnyThread. */
export const perfmon = (version: number, general: number, fixed = 3, missingEvents = 0): Leaf => [
  BOTH,
  0xa,
  0,
  ((fixed + 4) << 24) | (48 << 16) | (general << 8) | version,
  missingEvents,
  version >= 5 ? (1 << fixed) - 1 : 0,
  (version >= 5 ? 0x8600 : 0x600) | fixed,
];

/** Leaf 0x23, through which each kind of core tells of its own counters and extra select bits. */
const ownCounters = (cpus: number, general: number, fixedMask: number, extensions = 0): Leaf[] => [
  [cpus, 0x23, 0, 0x3, extensions],
  [cpus, 0x23, 1, (1 << general) - 1, fixedMask],
];

/** The same, with every counter able to take precise samples in the architectural way, and `exact` of them with no skid. */
const ownPebs = (cpus: number, general: number, fixedMask: number, exact: number): Leaf[] => [
  [cpus, 0x23, 0, 0x33, 3],
  [cpus, 0x23, 1, (1 << general) - 1, fixedMask],
  [cpus, 0x23, 4, 0, 0xe003_03f8],
  [cpus, 0x23, 5, (1 << general) - 1, exact, fixedMask, 1],
];

const intel = (
  model: string,
  [number, stepping]: readonly [number, number],
  capabilities: number,
  cpuid: readonly Leaf[],
  features: readonly string[] = [],
): StandIn => ({
  name: model,
  model,
  vendor: "GenuineIntel",
  signature: [6, number, stepping],
  smt: true,
  features: ["ARCH_PERFMON", "PDCM", "DTES64", "BTS", "PEBS", ...features],
  cpuid: features.includes("ARCH_LBR") ? [...cpuid, [BOTH, 0x1c, 0, 0x4000_000b, 7, 7]] : cpuid,
  capabilities,
});

/** From Sandy Bridge to Cascade Lake a thread has twice the counters when SMT is off. */
const withAndWithoutSmt = (
  model: string,
  id: readonly [number, number],
  version: number,
  capabilities: number,
  features: readonly string[] = [],
): StandIn[] => [
  intel(model, id, capabilities, [perfmon(version, 4)], features),
  { ...intel(model, id, capabilities, [perfmon(version, 8)], features), name: `${model}-nosmt`, smt: false },
];

const other = (
  vendor: StandIn["vendor"],
  model: string,
  signature: StandIn["signature"],
  features: readonly string[],
  ...cpuid: Leaf[]
): StandIn => ({ name: model, model, vendor, signature, smt: false, features, cpuid, capabilities: 0 });

/** `ibs` is leaf 0x8000001B. */
const zen = (
  model: string,
  signature: StandIn["signature"],
  ibs: number,
  features: readonly string[],
  ...cpuid: Leaf[]
): StandIn => ({
  ...other(
    "AuthenticAMD",
    model,
    signature,
    [...features, "IBS"],
    ...cpuid,
    [BOTH, 0x8000_0000, 0, 0x8000_0022],
    [BOTH, 0x8000_001b, 0, ibs],
  ),
  facts: { ibs: true },
});

const neoverse = (core: string, list: string, midr: number, version: number, mmir: number): StandIn => ({
  ...other("ARM", `neoverse-${core}`, [0, 0, 0], []),
  borrows: [`arm/neoverse-${list}`],
  arm: { midr, version, mmir },
});

const COVE = [perfmon(5, 8, 4)];
const HYBRID = ["ARCH_LBR", "HYBRID_CPU"];
const SELF_DESCRIBED = [...HYBRID, "ARCH_PERFMON_EXT"];
const METEOR_LAKE = [perfmon(5, 8), ...ownCounters(P_CORE, 8, 0xf), ...ownCounters(E_CORE, 8, 0x7)];
const LUNAR_LAKE = [perfmon(6, 8), ...ownCounters(P_CORE, 10, 0xf, 3), ...ownCounters(E_CORE, 8, 0x77, 3)];
const PANTHER_LAKE = [perfmon(6, 8), ...ownPebs(P_CORE, 10, 0xf, 3), ...ownPebs(E_CORE, 8, 0x77, 3)];
const NOVA_LAKE = [perfmon(6, 8), ...ownPebs(P_CORE, 8, 0xf, 3), ...ownPebs(E_CORE, 8, 0x77, 3)];
const ZEN = ["PERFCTR_CORE"];
const ZEN4 = [...ZEN, "PERFMON_V2", "AMD_LBR_V2", "AMD_LBR_PMC_FREEZE"];
const ZEN4_LEAF: Leaf = [BOTH, 0x8000_0022, 0, 0, 0x30_4106];

// Current microcode turns TSX off on Haswell and on Skylake's client parts, and later client parts never had it.
export const MACHINES: readonly StandIn[] = [
  { ...intel("nehalemep", [0x1a, 4], 0x11c3, [perfmon(3, 4, 3, 0x40)]), name: "nehalem" },
  ...withAndWithoutSmt("sandybridge", [0x2a, 7], 3, 0x31c3),
  ...withAndWithoutSmt("jaketown", [0x2d, 7], 3, 0x31c3),
  ...withAndWithoutSmt("ivybridge", [0x3a, 9], 3, 0x31c3),
  ...withAndWithoutSmt("ivytown", [0x3e, 4], 3, 0x31c3),
  ...withAndWithoutSmt("haswell", [0x3c, 3], 3, 0x32c4),
  ...withAndWithoutSmt("haswellx", [0x3f, 2], 3, 0x32c4),
  ...withAndWithoutSmt("broadwell", [0x3d, 4], 3, 0x32c4, TSX),
  ...withAndWithoutSmt("broadwellx", [0x4f, 1], 3, 0x32c4, TSX),
  ...withAndWithoutSmt("broadwellde", [0x56, 3], 3, 0x32c4, TSX),
  ...withAndWithoutSmt("skylake", [0x5e, 3], 4, 0x33c5),
  ...withAndWithoutSmt("skylakex", [0x55, 4], 4, 0x33c5, TSX),
  ...withAndWithoutSmt("cascadelakex", [0x55, 7], 4, 0x33c5, TSX),
  intel("icelake", [0x7e, 5], 0xf4c5, COVE),
  intel("icelakex", [0x6a, 6], 0xf4c5, COVE, TSX),
  intel("tigerlake", [0x8c, 1], 0xf4c5, COVE),
  intel("rocketlake", [0xa7, 1], 0xf4c5, COVE),
  intel("sapphirerapids", [0x8f, 8], 0xf4ff, COVE, [...TSX, "ARCH_LBR"]),
  intel("emeraldrapids", [0xcf, 2], 0xf4ff, COVE, [...TSX, "ARCH_LBR"]),
  intel("graniterapids", [0xad, 1], 0xf4ff, COVE, [...TSX, "ARCH_LBR"]),
  { ...intel("sierraforest", [0xaf, 3], 0x75ff, [perfmon(5, 8)], ["ARCH_LBR"]), smt: false },
  {
    ...intel(
      "clearwaterforest",
      [0xdd, 1],
      0x7fff,
      [perfmon(6, 8), ...ownPebs(BOTH, 8, 0x77, 3)],
      ["ARCH_LBR", "ARCH_PERFMON_EXT"],
    ),
    smt: false,
  },
  { ...intel("alderlaken", [0xbe, 0], 0x74ff, [perfmon(5, 6)], ["ARCH_LBR"]), smt: false },
  { ...intel("alderlake", [0x97, 2], 0xf4ff, [perfmon(5, 6)], HYBRID), smt: false },
  { ...intel("meteorlake", [0xaa, 4], 0xf5ff, METEOR_LAKE, SELF_DESCRIBED), smt: false },
  {
    ...intel("lunarlake", [0xbd, 1], 0xf5ff, LUNAR_LAKE, SELF_DESCRIBED),
    smt: false,
    borrows: ["meteorlake"],
  },
  {
    ...intel("arrowlake", [0xc6, 2], 0xf5ff, LUNAR_LAKE, SELF_DESCRIBED),
    smt: false,
    borrows: ["meteorlake"],
  },
  { ...intel("pantherlake", [0xcc, 2], 0xffff, PANTHER_LAKE, SELF_DESCRIBED), smt: false },
  { ...intel("novalake", [1, 0], 0xffff, NOVA_LAKE, SELF_DESCRIBED), smt: false, signature: [18, 1, 0] },
  zen("amdzen1", [0x17, 0x01, 2], 0x3ff, ZEN),
  zen("amdzen2", [0x17, 0x31, 0], 0x3ff, ZEN),
  zen("amdzen3", [0x19, 0x01, 1], 0x3ff, [...ZEN, "BRS"]),
  zen("amdzen4", [0x19, 0x11, 1], 0xbff, ZEN4, ZEN4_LEAF),
  zen("amdzen5", [0x1a, 0x02, 1], 0x8_1bff, ZEN4, ZEN4_LEAF),
  zen("amdzen6", [0x1a, 0x50, 0], 0x9_fbff, ZEN4, ZEN4_LEAF),
  { ...zen("hygon", [0x18, 0x00, 1], 0x3ff, ZEN), vendor: "HygonGenuine" },
  other("  Shanghai  ", "wudaokou", [7, 0x1b, 0], ["ARCH_PERFMON"], perfmon(2, 4)),
  other("CentaurHauls", "lujiazui", [7, 0x3b, 3], ["ARCH_PERFMON"], perfmon(2, 4)),
  neoverse("n1", "n1", 0x413f_d0c1, 4, 0),
  neoverse("v1", "v1", 0x411f_d401, 5, 8),
  neoverse("v2", "n2-v2", 0x410f_d4f1, 6, 8),
];
