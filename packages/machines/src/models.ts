import { brs } from "@pmukit/brs";
import { loadEvents, loadMetrics, loadTopics } from "@pmukit/catalog";
import { BranchMonitoringPmu } from "@pmukit/intel-bm";
import {
  AMD_LBR_V2,
  ARCHITECTURAL_LBR,
  HASWELL_LBR,
  type LbrForm,
  lbr,
  NEHALEM_LBR,
  SANDY_BRIDGE_LBR,
  SKYLAKE_LBR,
} from "@pmukit/lbr";
import type { Model, Pmu } from "@pmukit/perf-core";
import { type Board, defineModel } from "@pmukit/silicon";
import { type AmdGeneration, AmdPmu, ZEN1, ZEN2, ZEN3, ZEN4 } from "@pmukit/x86-amd";
import {
  ALDER_LAKE_ATOM,
  ALDER_LAKE_CORE,
  BROADWELL,
  GRANITE_RAPIDS,
  HASWELL,
  hybridPmus,
  ICE_LAKE,
  ICE_LAKE_CLIENT,
  type IntelGeneration,
  IntelPmu,
  IVY_BRIDGE,
  IVYTOWN,
  JAKETOWN,
  LUNAR_LAKE_ATOM,
  LUNAR_LAKE_CORE,
  METEOR_LAKE_ATOM,
  METEOR_LAKE_CORE,
  NEHALEM,
  SANDY_BRIDGE,
  SAPPHIRE_RAPIDS,
  SIERRA_FOREST,
  SKYLAKE,
  SKYLAKE_CLIENT,
} from "@pmukit/x86-intel";
import { models as zhaoxinModels } from "@pmukit/x86-zhaoxin";
import {
  BROADWELL_VARIANTS,
  BRS_VARIANTS,
  type BuiltInVariant,
  type DriverOptions,
  LBR_VARIANTS,
  MONITORING_VARIANTS,
  optionsFor,
  SANDY_BRIDGE_VARIANTS,
} from "./variants.ts";

interface Drivers {
  readonly variants: readonly BuiltInVariant[];
  readonly coreTypes?: number;
  attach(board: Board, options: DriverOptions): readonly Pmu[];
}

const intel = (
  generation: IntelGeneration,
  form: LbrForm,
  variants: readonly BuiltInVariant[] = [],
): Drivers => ({
  variants: [...variants, ...LBR_VARIANTS],
  attach: (board, options) => [new IntelPmu(board, generation, { branches: lbr(form, options), ...options })],
});

const hybrid = (core: IntelGeneration, atom: IntelGeneration): Drivers => ({
  variants: LBR_VARIANTS,
  coreTypes: 2,
  attach: (board, options) => hybridPmus(board, core, atom, { branches: lbr(ARCHITECTURAL_LBR, options) }),
});

const amd = (generation: AmdGeneration, form?: LbrForm): Drivers => ({
  variants: form ? LBR_VARIANTS : [],
  attach: (board, options) => [new AmdPmu(board, generation, { branches: form && lbr(form, options) })],
});

const zen3: Drivers = {
  variants: BRS_VARIANTS,
  attach: (board, options) => [new AmdPmu(board, ZEN3, { branches: brs(options) })],
};

/** Linux 6.12 has no entry for Cannon Lake, so Skylake's core PMU and LBR stand beside its Branch Monitoring. */
const cannonLake: Drivers = {
  variants: [...MONITORING_VARIANTS, ...LBR_VARIANTS],
  attach(board, options) {
    const core = new IntelPmu(board, SKYLAKE_CLIENT, { branches: lbr(SKYLAKE_LBR, options) });
    return [core, new BranchMonitoringPmu(board, { core, ...options })];
  },
};

interface Row {
  readonly name: string;
  readonly title: string;
  readonly aliases: readonly string[];
  readonly cpuid: RegExp;
  readonly drivers: Drivers;
  /** The catalog's list, if it is not under the model's name. */
  readonly catalog?: string;
  readonly verified?: boolean;
  readonly noSmt?: boolean;
}

// The first row whose cpuid matches is the CPU's.
const ROWS: readonly Row[] = [
  {
    name: "nehalemep",
    title: "Intel Nehalem",
    aliases: ["NHM", "nehalem"],
    cpuid: /^GenuineIntel-6-1[AEF]\b/,
    drivers: intel(NEHALEM, NEHALEM_LBR),
  },
  {
    name: "sandybridge",
    title: "Intel Sandy Bridge client",
    aliases: ["SNB"],
    cpuid: /^GenuineIntel-6-2A\b/,
    drivers: intel(SANDY_BRIDGE, SANDY_BRIDGE_LBR, SANDY_BRIDGE_VARIANTS),
  },
  {
    name: "jaketown",
    title: "Intel Sandy Bridge server",
    aliases: ["JKT", "SNB-EP", "sandybridge-ep"],
    cpuid: /^GenuineIntel-6-2D\b/,
    drivers: intel(JAKETOWN, SANDY_BRIDGE_LBR, SANDY_BRIDGE_VARIANTS),
  },
  {
    name: "ivybridge",
    title: "Intel Ivy Bridge client",
    aliases: ["IVB"],
    cpuid: /^GenuineIntel-6-3A\b/,
    drivers: intel(IVY_BRIDGE, SANDY_BRIDGE_LBR),
  },
  {
    name: "ivytown",
    title: "Intel Ivy Bridge server",
    aliases: ["IVT", "IVB-EP", "ivybridge-ep"],
    cpuid: /^GenuineIntel-6-3E\b/,
    drivers: intel(IVYTOWN, SANDY_BRIDGE_LBR),
  },
  {
    name: "haswell",
    title: "Intel Haswell client",
    aliases: ["HSW"],
    cpuid: /^GenuineIntel-6-(3C|45|46)\b/,
    drivers: intel(HASWELL, HASWELL_LBR),
  },
  {
    name: "haswellx",
    title: "Intel Haswell server",
    aliases: ["HSX", "HSW-EP", "haswell-ep"],
    cpuid: /^GenuineIntel-6-3F\b/,
    drivers: intel(HASWELL, HASWELL_LBR),
  },
  {
    name: "broadwell",
    title: "Intel Broadwell client",
    aliases: ["BDW"],
    cpuid: /^GenuineIntel-6-(3D|47)\b/,
    drivers: intel(BROADWELL, HASWELL_LBR, BROADWELL_VARIANTS),
  },
  {
    name: "broadwellx",
    title: "Intel Broadwell server",
    aliases: ["BDX", "BDW-EP", "broadwell-ep"],
    cpuid: /^GenuineIntel-6-4F\b/,
    drivers: intel(BROADWELL, HASWELL_LBR, BROADWELL_VARIANTS),
  },
  {
    name: "broadwellde",
    title: "Intel Broadwell Xeon D",
    aliases: ["BDW-DE"],
    cpuid: /^GenuineIntel-6-56\b/,
    drivers: intel(BROADWELL, HASWELL_LBR, BROADWELL_VARIANTS),
  },
  {
    name: "skylake",
    title: "Intel Skylake client, to Comet Lake",
    aliases: ["SKL", "KBL", "CFL", "CML", "kabylake", "coffeelake", "whiskeylake", "cometlake"],
    cpuid: /^GenuineIntel-6-(4E|5E|8E|9E|A5|A6)\b/,
    drivers: intel(SKYLAKE_CLIENT, SKYLAKE_LBR),
  },
  {
    name: "skylakex",
    title: "Intel Skylake server",
    aliases: ["SKX", "skylake-sp"],
    cpuid: /^GenuineIntel-6-55(-[0-4])?$/,
    drivers: intel(SKYLAKE, SKYLAKE_LBR),
  },
  {
    name: "cascadelakex",
    title: "Intel Cascade Lake and Cooper Lake",
    aliases: ["CLX", "CPX", "cascadelake", "cooperlake"],
    cpuid: /^GenuineIntel-6-55-[5-9A-F]$/,
    drivers: intel(SKYLAKE, SKYLAKE_LBR),
  },
  {
    name: "cannonlake",
    title: "Intel Cannon Lake, with Branch Monitoring",
    aliases: ["CNL"],
    cpuid: /^GenuineIntel-6-66\b/,
    drivers: cannonLake,
    catalog: "skylake",
    verified: false,
  },
  {
    name: "icelake",
    title: "Intel Ice Lake client",
    aliases: ["ICL"],
    cpuid: /^GenuineIntel-6-7[DE]\b/,
    drivers: intel(ICE_LAKE_CLIENT, SKYLAKE_LBR),
  },
  {
    name: "icelakex",
    title: "Intel Ice Lake server",
    aliases: ["ICX", "icelake-sp"],
    cpuid: /^GenuineIntel-6-6[AC]\b/,
    drivers: intel(ICE_LAKE, SKYLAKE_LBR),
  },
  {
    name: "tigerlake",
    title: "Intel Tiger Lake",
    aliases: ["TGL"],
    cpuid: /^GenuineIntel-6-8[CD]\b/,
    drivers: intel(ICE_LAKE_CLIENT, SKYLAKE_LBR),
  },
  {
    name: "sapphirerapids",
    title: "Intel Sapphire Rapids",
    aliases: ["SPR"],
    cpuid: /^GenuineIntel-6-8F\b/,
    drivers: intel(SAPPHIRE_RAPIDS, ARCHITECTURAL_LBR),
  },
  {
    name: "emeraldrapids",
    title: "Intel Emerald Rapids",
    aliases: ["EMR"],
    cpuid: /^GenuineIntel-6-CF\b/,
    drivers: intel(SAPPHIRE_RAPIDS, ARCHITECTURAL_LBR),
  },
  {
    name: "graniterapids",
    title: "Intel Granite Rapids",
    aliases: ["GNR"],
    cpuid: /^GenuineIntel-6-A[DE]\b/,
    drivers: intel(GRANITE_RAPIDS, ARCHITECTURAL_LBR),
  },
  {
    name: "sierraforest",
    title: "Intel Sierra Forest",
    aliases: ["SRF"],
    cpuid: /^GenuineIntel-6-AF\b/,
    drivers: intel(SIERRA_FOREST, ARCHITECTURAL_LBR),
    noSmt: true,
  },
  {
    name: "alderlake",
    title: "Intel Alder Lake and Raptor Lake",
    aliases: ["ADL", "RPL", "raptorlake"],
    cpuid: /^GenuineIntel-6-(97|9A|B7|BA|BF)\b/,
    drivers: hybrid(ALDER_LAKE_CORE, ALDER_LAKE_ATOM),
  },
  {
    name: "meteorlake",
    title: "Intel Meteor Lake",
    aliases: ["MTL"],
    cpuid: /^GenuineIntel-6-A[AC]\b/,
    drivers: hybrid(METEOR_LAKE_CORE, METEOR_LAKE_ATOM),
  },
  {
    name: "lunarlake",
    title: "Intel Lunar Lake",
    aliases: ["LNL"],
    cpuid: /^GenuineIntel-6-BD\b/,
    drivers: hybrid(LUNAR_LAKE_CORE, LUNAR_LAKE_ATOM),
    noSmt: true,
  },
  {
    name: "amdzen1",
    title: "AMD Zen and Zen+",
    aliases: ["zen", "zen1", "znver1", "naples"],
    cpuid: /^AuthenticAMD-23-[12]?[0-9A-F]\b/,
    drivers: amd(ZEN1),
  },
  {
    name: "amdzen2",
    title: "AMD Zen 2",
    aliases: ["zen2", "znver2", "rome"],
    cpuid: /^AuthenticAMD-23-[3-9A-F][0-9A-F]\b/,
    drivers: amd(ZEN2),
  },
  {
    name: "amdzen3",
    title: "AMD Zen 3",
    aliases: ["zen3", "znver3", "milan"],
    cpuid: /^AuthenticAMD-25-[245]?[0-9A-F]\b/,
    drivers: zen3,
  },
  {
    name: "amdzen4",
    title: "AMD Zen 4",
    aliases: ["zen4", "znver4", "genoa", "bergamo"],
    cpuid: /^AuthenticAMD-25-/,
    drivers: amd(ZEN4, AMD_LBR_V2),
  },
  {
    name: "amdzen5",
    title: "AMD Zen 5",
    aliases: ["zen5", "znver5", "turin"],
    cpuid: /^AuthenticAMD-26-/,
    drivers: amd(ZEN4, AMD_LBR_V2),
  },
];

const intelAndAmdModels = ROWS.map(({ drivers, catalog, ...row }) =>
  defineModel({
    verified: true,
    ...row,
    coreTypes: drivers.coreTypes,
    variants: drivers.variants.map(({ name, summary }) => ({ name, summary })),
    pmus: (board) => drivers.attach(board, optionsFor(drivers.variants, board.variants)),
    events: (perf) => loadEvents(catalog ?? row.name, perf),
    metrics: (perf) => loadMetrics(catalog ?? row.name, perf),
    topics: () => loadTopics(catalog ?? row.name),
  }),
);

/** The built-in models, exported as any driver module exports its own. */
export const models: readonly Model[] = [...intelAndAmdModels, ...zhaoxinModels];
