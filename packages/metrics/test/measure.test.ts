import { parseCommand, predict } from "@pmukit/perf-tool";
import { plan as planFor } from "@pmukit/planner";
import { describe, expect, it } from "vitest";
import { on } from "./helpers.ts";

const text = (counts, tail = "") =>
  Object.entries(counts)
    .map(([event, count]) => `${count}   ${event}  ${tail}`)
    .join("\n");
const byName = ({ values }) => Object.fromEntries(values.map((one) => [one.metric.name, one]));
const valuesOf = (measurement) =>
  Object.fromEntries(measurement.values.map(({ metric, value }) => [metric.name, value]));
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 6)]));
const IPC = { metrics: ["tma_info_thread_ipc"] };

const SKYLAKE = {
  "idq_uops_not_delivered.core": 600,
  "uops_issued.any": 1800,
  "uops_retired.retire_slots": 1500,
  "int_misc.recovery_cycles_any": 50,
};
// Of 4,000 slots: 600 not delivered, 1,500 retired, and 1,800 - 1,500 + 4 * 50 / 2 = 400 wasted.
const SKYLAKE_LEVEL_1 = near({
  tma_frontend_bound: 15,
  tma_retiring: 37.5,
  tma_bad_speculation: 10,
  tma_backend_bound: 37.5,
});

describe("top-down level 1 from worked counts", () => {
  it("on a Skylake thread", async () => {
    // 1,600 cycles, a quarter of them alone on the core, are 1,600 / 2 * 1.25 = 1,000 of the core's.
    const clocks = {
      cycles: 1600,
      "cpu_clk_unhalted.one_thread_active": 25,
      "cpu_clk_unhalted.ref_xclk": 100,
    };
    const [found] = await (await on("skylakex")).measure(text({ ...SKYLAKE, ...clocks }));
    expect(valuesOf(found)).toMatchObject(SKYLAKE_LEVEL_1);
    expect(byName(found).tma_backend_bound).toMatchObject({ level: 1, over: true, unit: "%", running: 100 });
    expect(byName(found).tma_bad_speculation.over).toBe(false);
  });

  it("on whole Skylake cores, which it tells from the events", async () => {
    const [found] = await (await on("skylakex")).measure(
      text({ ...SKYLAKE, "cpu_clk_unhalted.thread_any": 2000 }),
    );
    expect(found.coreWide).toBe(true);
    expect(valuesOf(found)).toMatchObject(SKYLAKE_LEVEL_1);
  });

  it("on Sapphire Rapids", async () => {
    const counts = {
      slots: 6000,
      "topdown-retiring": 3000,
      "topdown-bad-spec": 600,
      "topdown-fe-bound": 900,
      "topdown-be-bound": 1500,
      "int_misc.uop_dropping": 60,
    };
    const [found] = await (await on("sapphirerapids")).measure(text(counts), { metrics: ["TopdownL1"] });
    expect(valuesOf(found)).toMatchObject(
      near({ tma_retiring: 50, tma_backend_bound: 25, tma_frontend_bound: 14, tma_bad_speculation: 11 }),
    );
  });

  it("on Zen 4", async () => {
    // 1,000 cycles are 6,000 slots.
    const counts = {
      ls_not_halted_cyc: 1000,
      "de_no_dispatch_per_slot.no_ops_from_frontend": 1200,
      "de_no_dispatch_per_slot.backend_stalls": 1800,
      "de_no_dispatch_per_slot.smt_contention": 300,
      "de_src_op_disp.all": 2700,
      ex_ret_ops: 2400,
    };
    const [found] = await (await on("amdzen4")).measure(text(counts), { metrics: ["PipelineL1"] });
    expect(valuesOf(found)).toEqual(
      near({ frontend_bound: 20, backend_bound: 30, smt_contention: 5, bad_speculation: 5, retiring: 40 }),
    );
  });
});

describe("the output of a plan", () => {
  it.each([
    ["skylakex", "TopdownL3", "groups"],
    ["haswell", "TopdownL4", "groups"],
    ["sapphirerapids", "TopdownL3,TopdownL4", "groups"],
    ["alderlake", "TopdownL2,TopdownL3", "groups"],
    ["amdzen4", "PipelineL2", "runs"],
    ["sapphirerapids", "TopdownL2", "groups", "7.3"],
    ["icelakex", "TopdownL2", "runs", "6.1"],
  ])("on %s gives each metric of %s the counts of its own group (%s)", async (model, names, mode, kernel) => {
    const machine = await on(model, { kernel });
    const wanted = parseCommand(["stat", "-M", names, "./app"]);
    const plan = await planFor(wanted, machine.table, machine.scene, { mode, compare: false });
    const rows = [];
    for (const command of plan.commands) {
      const { session } = await predict(command, machine.table, machine.scene);
      rows.push(session.counters.map(({ name, selector }) => ({ name, selector })));
    }
    // Every group runs for the same time, and sees another phase of the program.
    const groupOf = plan.groups.flatMap((group, at) => group.map(() => at));
    const countOf = (name, group) =>
      1000 + ((([...name].reduce((sum, c) => sum * 31 + c.charCodeAt(0), 7) % 997) * (group + 3)) % 991);
    let row = 0;
    const printed = rows.map((run) =>
      run.map(({ name, selector }) => {
        const group = selector.kind === "kernel" ? groupOf[row++] : -1;
        return { group, line: `${countOf(name, group)} ${selector.unit} ${name} (10.00%)` };
      }),
    );
    const lines = (keep) =>
      printed
        .map((run) =>
          run
            .filter(keep)
            .map(({ line }) => line)
            .join("\n"),
        )
        .filter(Boolean);
    const options = { metrics: [names], coreWide: false };
    const [all] = await machine.measure(
      lines(() => true),
      options,
    );
    const find = ({ values }, { metric }) =>
      values.find((one) => one.metric.name === metric.name && one.metric.pmu === metric.pmu);
    const items = plan.items.filter(({ asked, share }) => asked && share);
    expect(items.length).toBeGreaterThan(5);
    for (const item of items) {
      const [own] = await machine.measure(
        lines(({ group }) => group < 0 || item.groups.includes(group)),
        { ...options, metrics: [item.name] },
      );
      expect(find(all, item), item.name).toMatchObject({
        value: find(own, item).value,
        together: item.pieces === 1,
        lacks: [],
      });
    }
  });
});

describe("a metric", () => {
  it("names the inputs that it lacks, and has no number", async () => {
    const machine = await on("skylakex");
    const [found] = await machine.measure("<not counted> instructions", IPC);
    expect(found.values[0]).toMatchObject({
      value: undefined,
      lacks: [
        { input: "INST_RETIRED.ANY", why: "not counted" },
        { input: "CPU_CLK_UNHALTED.THREAD", why: "missing" },
      ],
    });
    expect((await machine.measure("0 cycles\n5 instructions", IPC))[0].values[0]).toMatchObject({
      value: undefined,
      lacks: [],
    });
  });

  it("takes neighbours that ran alike in a command that was not planned", async () => {
    const printed = "10 cycles (30.00%)\n1 branches (30.00%)\n60 instructions (70.00%)\n20 cycles (70.00%)";
    expect((await (await on("skylakex")).measure(printed, IPC))[0].values[0]).toMatchObject({
      value: 3,
      together: true,
      running: 70,
    });
  });

  it("pools the groups that have all its inputs, by the time that each ran", async () => {
    const printed =
      "100 cycles (10.00%)\n100 instructions (10.00%)\n100 cycles (30.00%)\n500 instructions (30.00%)";
    expect((await (await on("skylakex")).measure(printed, IPC))[0].values[0]).toMatchObject({
      value: 4,
      together: true,
      running: 40,
    });
  });

  it("says when its inputs were counted apart", async () => {
    const machine = await on("skylakex");
    for (const printed of ["10 Cycles (30.00%)\n20 r00c0 (70.00%)", ["10 cycles", "20 instructions"]])
      expect((await machine.measure(printed, IPC))[0].values[0]).toMatchObject({ value: 2, together: false });
  });

  it("takes counts of user code, but never mixed with others", async () => {
    const machine = await on("skylakex");
    expect((await machine.measure("10 cycles:u\n20 instructions:u", IPC))[0].values[0]).toMatchObject({
      value: 2,
      only: "user",
    });
    expect((await machine.measure("10 cycles:u\n20 instructions", IPC))[0].values[0].value).toBeUndefined();
  });

  it.each([
    ["neoverse-v1", "ipc"],
    ["amdzen4", "insn_per_cycle"],
  ])("for instructions per cycle comes from the generic events on %s", async (model, name) => {
    expect(valuesOf((await (await on(model)).measure("10 cycles\n25 instructions"))[0])[name]).toBe(2.5);
  });

  it("that only another perf knows is reported as that", async () => {
    const measuring = (await on("graniterapids")).measure("1 cycles", { metrics: ["TopdownL1"] });
    await expect(measuring).rejects.toThrow(/perf 7.3 takes it/);
  });

  it("keeps the types of core apart", async () => {
    const printed = text({
      "cpu_atom/cycles:u/": 10,
      "cpu_core/cycles:u/": 10,
      "cpu_atom/instructions:u/": 5,
      "cpu_core/instructions:u/": 30,
    });
    const [{ values }] = await (await on("alderlake")).measure(printed);
    const ipc = values.filter(({ metric }) => /^tma_info_(thread|core)_ipc$/.test(metric.name));
    expect(ipc.map(({ metric, value }) => [metric.pmu, value])).toEqual([
      ["cpu_atom", 0.5],
      ["cpu_core", 3],
    ]);
  });

  it("gets the run's length from perf's footer, and constants from the caller", async () => {
    const machine = await on("skylakex");
    const printed =
      "5,000,000,000 l1d.replacement\n28,000,000,000 unc_cha_clockticks\n2.0 seconds time elapsed";
    const metrics = ["tma_info_memory_l1d_cache_fill_bw", "uncore_frequency"];
    const [without] = await machine.measure(printed, { metrics });
    expect(byName(without).tma_info_memory_l1d_cache_fill_bw.value).toBe(160);
    expect(byName(without).uncore_frequency.lacks.map(({ why }) => why)).toEqual(["unknown", "unknown"]);
    const constants = { "#num_packages": 1, NUM_CORES: 7 };
    expect(byName((await machine.measure(printed, { metrics, constants }))[0]).uncore_frequency.value).toBe(
      2,
    );
  });

  it("stands under its parent in the tree", async () => {
    const [{ values }] = await (await on("skylakex")).measure("1 cycles", {
      metrics: ["tma_dtlb_load,tma_retiring,TopdownL2,tma_backend_bound,tma_l1_bound"],
    });
    expect(values.slice(0, 5).map(({ metric, level }) => `${level} ${metric.name}`)).toEqual([
      "1 tma_backend_bound",
      "2 tma_core_bound",
      "2 tma_memory_bound",
      "3 tma_l1_bound",
      "4 tma_dtlb_load",
    ]);
  });
});

describe("intervals, CPUs and runs", () => {
  const csv = (time, cycles, instructions) =>
    `${time}${cycles},,cycles,9,100.00,,\n${time}${instructions},,instructions,9,100.00,,\n`;

  it("add up the intervals in which every input was counted, and pass over perf's summary", async () => {
    const printed =
      csv("1.000000000,", 10, 10) +
      csv("2.000000000,", 1000, "<not counted>") +
      csv("3.000000000,", 30, 90) +
      csv("summary,", 1040, 100);
    const found = await (await on("skylakex")).measure(printed, IPC);
    expect(found).toMatchObject([
      { times: [1, 2, 3], values: [{ value: 2.5, intervals: Float64Array.of(1, Number.NaN, 3) }] },
    ]);
  });

  it("give no number where the inputs never met", async () => {
    const printed = csv("1.000000000,", 10, "<not counted>") + csv("2.000000000,", "<not counted>", 10);
    expect((await (await on("skylakex")).measure(printed, IPC))[0].values[0]).toMatchObject({
      value: undefined,
      lacks: { length: 2 },
    });
  });

  it("are reported apart for each CPU, and for a command that is run again", async () => {
    const found = await (await on("skylakex")).measure(
      [csv("CPU0,", 10, 10) + csv("CPU1,", 10, 20), csv("CPU0,", 10, 30)],
      IPC,
    );
    expect(found.map(({ repeat, scope, values }) => [repeat, scope, values[0].value])).toEqual([
      [0, "CPU0", 1],
      [0, "CPU1", 2],
      [1, "CPU0", 3],
    ]);
  });

  it("may be a day long", async () => {
    const day = Array.from({ length: 86_400 }, (_, i) =>
      csv(`${i + 1}.000100200,`, 100, i % 2 ? 100 : 300),
    ).join("");
    const [{ times, values }] = await (await on("skylakex")).measure(day, IPC);
    expect([times.length, values[0].value, values[0].intervals[86_398]]).toEqual([86_400, 2, 3]);
  });
});
