import { printCommand } from "@pmukit/perf-tool";
import { expect, it } from "vitest";
import { on } from "./helpers.ts";

it.each(["6.1", "6.12", "7.3"])(
  "plans nothing for the E-cores of a part that has none, with perf %s",
  async (kernel) => {
    const machine = await on("alderlake", { kernel, coreTypes: [2, 0] });
    const { commands } = await machine.plan("-M TopdownL1 -e br_inst_retired.all_branches");
    const line = commands.map(printCommand).join("\n");
    expect(line).toContain("cpu_core/br_inst_retired.all_branches/");
    expect(line).toContain("cpu_core/topdown-retiring/");
    expect(line).not.toContain("cpu_atom");
  },
);
