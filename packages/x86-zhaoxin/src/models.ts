import type { Model } from "@pmukit/perf-core";
import { defineModel } from "@pmukit/x86";
import { LUJIAZUI, WUDAOKOU } from "./generations.ts";
import { ZhaoxinPmu } from "./zhaoxin-pmu.ts";

/**
 * What `pmukit --driver @pmukit/x86-zhaoxin` loads. perf has no event list for these CPUs, so the models have no
 * named events: one would let pmukit accept a command that perf turns down. A part may call its vendor either name.
 */
export const models: readonly Model[] = [
  defineModel({
    name: "wudaokou",
    title: "Zhaoxin WuDaoKou",
    aliases: ["ZXD", "KX-5000", "KH-20000"],
    cpuid: /^(CentaurHauls|Shanghai)-7-1B\b/,
    verified: true,
    noSmt: true,
    pmus: (board) => [new ZhaoxinPmu(board, WUDAOKOU)],
  }),
  defineModel({
    name: "lujiazui",
    title: "Zhaoxin LuJiaZui",
    aliases: ["ZXE", "KX-6000", "KH-30000"],
    cpuid: /^(CentaurHauls|Shanghai)-7-3B\b/,
    verified: true,
    noSmt: true,
    pmus: (board) => [new ZhaoxinPmu(board, LUJIAZUI)],
  }),
];
