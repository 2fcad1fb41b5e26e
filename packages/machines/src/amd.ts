import { brs } from "@pmukit/brs";
import { type IbsGeneration, ibs, ZEN_IBS, ZEN4_IBS, ZEN5_IBS, ZEN6_IBS } from "@pmukit/ibs";
import { AMD_LBR_V2, type LbrForm, lbr } from "@pmukit/lbr";
import type { Pmu } from "@pmukit/perf-core";
import type { Board } from "@pmukit/silicon";
import type { BranchRecorder } from "@pmukit/x86";
import { type AmdGeneration, AmdPmu, HYGON, ZEN1, ZEN2, ZEN3, ZEN4 } from "@pmukit/x86-amd";
import type { Drivers, Row } from "./rows.ts";
import { BRS_VARIANTS, LBR_VARIANTS } from "./variants.ts";

/** The core PMU, which hands its precise events to IBS, and IBS's own two. */
function attach(
  board: Board,
  core: AmdGeneration,
  sampling: IbsGeneration,
  branches?: BranchRecorder,
): Pmu[] {
  const { pmus, precise } = ibs(board, sampling);
  return [new AmdPmu(board, core, { branches, precise }), ...pmus];
}

const amd = (core: AmdGeneration, sampling: IbsGeneration, form?: LbrForm): Drivers => ({
  variants: form ? LBR_VARIANTS : [],
  attach(board, options) {
    const samplingOnly = board.kernel.drivers.includes("amd/lbr-only-samples");
    return attach(board, core, sampling, form && lbr(form, { ...options, samplingOnly }));
  },
});

const zen3: Drivers = {
  variants: BRS_VARIANTS,
  attach: (board, options) => attach(board, ZEN3, ZEN_IBS, brs(options)),
};

export const AMD: readonly Row[] = [
  {
    name: "amdzen1",
    title: "AMD Zen and Zen+",
    aliases: ["zen", "zen1", "znver1", "naples"],
    cpuid: /^AuthenticAMD-23-[12]?[0-9A-F]\b/,
    drivers: amd(ZEN1, ZEN_IBS),
  },
  {
    name: "amdzen2",
    title: "AMD Zen 2",
    aliases: ["zen2", "znver2", "rome"],
    cpuid: /^AuthenticAMD-23-[3-9A-F][0-9A-F]\b/,
    drivers: amd(ZEN2, ZEN_IBS),
  },
  {
    name: "amdzen3",
    title: "AMD Zen 3",
    aliases: ["zen3", "znver3", "milan"],
    cpuid: /^AuthenticAMD-25-[2-5]?[0-9A-F]\b/,
    drivers: zen3,
  },
  {
    name: "amdzen4",
    title: "AMD Zen 4",
    aliases: ["zen4", "znver4", "genoa", "bergamo"],
    cpuid: /^AuthenticAMD-25-/,
    drivers: amd(ZEN4, ZEN4_IBS, AMD_LBR_V2),
  },
  {
    name: "amdzen5",
    title: "AMD Zen 5",
    aliases: ["zen5", "znver5", "turin"],
    cpuid: /^AuthenticAMD-26-[12467]?[0-9A-F]\b/,
    drivers: amd(ZEN4, ZEN5_IBS, AMD_LBR_V2),
  },
  {
    name: "amdzen6",
    title: "AMD Zen 6",
    aliases: ["zen6", "znver6", "venice"],
    cpuid: /^AuthenticAMD-26-/,
    drivers: amd(ZEN4, ZEN6_IBS, AMD_LBR_V2),
  },
  {
    name: "hygon",
    title: "Hygon Dhyana",
    aliases: ["dhyana"],
    cpuid: /^HygonGenuine-24-/,
    drivers: amd(HYGON, ZEN_IBS),
    catalog: null,
  },
];
