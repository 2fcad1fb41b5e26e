import { predict, printCommand } from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";
import { on } from "./helpers.ts";

const problems = ({ items }) =>
  items.filter(({ asked, problem }) => asked && problem).map(({ name }) => name);

describe("a plan with events that cannot follow a task", () => {
  it("counts on every CPU, and says so", async () => {
    const plan = await (await on("skylakex")).plan("-e cycles,unc_m_cas_count.rd");
    expect(printCommand(plan.commands[0])).toBe("perf stat -a -e '{cycles},unc_m_cas_count.rd' ./app");
    expect(plan.notes[0]).toMatch(/^-a is added/);
  });

  it("is alone in doing so", async () => {
    const plan = await (await on("skylakex")).plan("-e cycles,msr/tsc/,intel_pt//");
    expect(printCommand(plan.commands[0])).not.toContain(" -a ");
  });

  it.each([
    ["a user", { paranoid: 2 }, ""],
    ["a guest", { guest: true }, ""],
    ["a running process", {}, "-p 1"],
  ])("leaves them out for %s", async (_, host, target) => {
    const plan = await (await on("skylakex", host)).plan(`${target} -e cycles,unc_m_cas_count.rd`);
    expect([plan.ok, problems(plan), plan.groups, plan.outside]).toEqual([
      false,
      ["unc_m_cas_count.rd"],
      [["cycles"]],
      [],
    ]);
    expect(printCommand(plan.commands[0])).not.toContain(" -a ");
  });
});

describe("a plan for another machine than bare metal as root", () => {
  it("leaves out the metrics that a guest cannot count, and says what that costs", async () => {
    const machine = await on("icelakex", { guest: true, generalCounters: 4 });
    const plan = await machine.plan("-M TopdownL1,IPC,tma_info_inst_mix_ipbranch --metric-no-threshold");
    const lost = problems(plan);
    expect(lost).toContain("tma_retiring");
    expect(lost).not.toContain("tma_info_thread_ipc");
    expect(plan.notes[0]).toContain(`costs ${lost.length} of the ${plan.items.length} metrics`);
    const { outcomes } = await predict(plan.commands[0], machine.table, machine.scene);
    expect(new Set(outcomes.map(({ status }) => status))).toEqual(new Set(["counted"]));
  });

  it("has only software events where there is no PMU", async () => {
    const plan = await (await on("icelakex", { guest: true, hasPmu: false })).plan(
      "-e cycles,uops_issued.any,cs",
    );
    expect([problems(plan), printCommand(plan.commands[0])]).toEqual([
      ["cycles", "uops_issued.any"],
      "perf stat -e cs ./app",
    ]);
  });

  it("leaves out what the hypervisor filters", async () => {
    const machine = await on("icelakex", { guest: true, eventFilter: { action: "deny", codes: [0x412e] } });
    expect((await machine.plan("-e cache-misses,branches")).items).toMatchObject([
      { problem: expect.stringMatching(/filters/) },
      { share: 100 },
    ]);
  });

  it.each(["skylakex", "alderlake"])("counts user code for a user of %s, and says so", async (model) => {
    const plan = await (await on(model, { paranoid: 2 })).plan("-e {cycles,instructions},branches:k");
    expect(plan.items).toMatchObject([
      { share: 100 },
      { share: 0, problem: expect.stringMatching(/paranoid/) },
    ]);
    expect(plan.notes.join()).toMatch(/user code only/);
  });
});

it.each(["6.1", "6.12", "7.3"])("a plan's top-down groups stay as they are under perf %s", async (kernel) => {
  const plan = await (await on("icelakex", { kernel })).plan("-M TopdownL1,TopdownL2");
  expect(plan.groups.filter((group) => group.includes("topdown-retiring")).length).toBeGreaterThan(1);
  expect([problems(plan), Math.min(...plan.shares)]).toEqual([[], expect.closeTo(100 / plan.groups.length)]);
});
