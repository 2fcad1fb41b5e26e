import { describe, expect, it } from "vitest";
import { on } from "./helpers.ts";

const IPC = "tma_info_thread_ipc";
const rows = (counts) =>
  Object.entries(counts)
    .map(([event, count]) => `  ${count}   ${event}\n`)
    .join("");
const run = (program, counts) =>
  ` Performance counter stats for '${program}':\n\n${rows(counts)}\n  1.0 seconds time elapsed\n`;
const named = ({ values }, name) => values.filter(({ metric }) => metric.name === name);
const ipcs = (found) => found.map((measurement) => named(measurement, IPC)[0]?.value);
const tree = ({ values }) =>
  values
    .filter(({ level }) => level)
    .map(({ level, metric, value }) => `${level} ${metric.name} ${value?.toFixed(1)}`);

const skylakex = await on("skylakex");

describe("runs", () => {
  it("of different programs are never blended", async () => {
    const found = await skylakex.measure([
      run("./app", { cs: 1, cycles: 30, instructions: 60 }),
      run("./new", { cycles: 30, instructions: 15 }),
    ]);
    expect([ipcs(found), found.map(({ program }) => program)]).toEqual([
      [2, 0.5],
      ["./app", "./new"],
    ]);
    expect(
      ipcs(await skylakex.measure(run("./old", { cycles: 30 }) + run("./new", { instructions: 6 }))),
    ).toEqual([undefined, undefined]);
  });

  it("of one program complete each other, whatever ran between them", async () => {
    const found = await skylakex.measure([
      run("./a", { cycles: 30 }),
      run("./b", { cycles: 1 }),
      run("./a", { instructions: 60 }),
    ]);
    expect(found.map(({ runs }) => runs)).toEqual([[0, 2], [1]]);
    expect(named(found[0], IPC)).toMatchObject([{ value: 2, together: false, runs: [0, 2] }]);
  });

  it("that name no program complete each other only for a metric that is asked for", async () => {
    const files = [
      ["cycles", 30],
      ["instructions", 60],
    ].map(([event, count]) => `${count},,${event},9,100.00,,\n`);
    expect(ipcs(await skylakex.measure(files))).toEqual([undefined, undefined]);
    expect(ipcs(await skylakex.measure(files, { metrics: [IPC] }))).toEqual([2]);
  });

  it("that name no program are a plan's if they are in its order, and too many for one run", async () => {
    const runsOf = async (...lists) =>
      (
        await skylakex.measure(
          lists.map((events) => events.map((event) => `9,,${event},9,100.00,,\n`).join("")),
        )
      ).map(({ runs }) => runs);
    expect(await runsOf(["cycles", "instructions"], ["branch-misses", "branches"])).toEqual([[0], [1]]);
    expect(await runsOf(["r5", "r6", "r7"], ["r1", "r2", "r3"])).toEqual([[0, 1]]);
    expect(await runsOf(["r7", "r6", "r5"], ["r1", "r2", "r3"])).toEqual([[0], [1]]);
  });

  it("that measure the same again are each reported", async () => {
    const found = await skylakex.measure([
      run("./a", { instructions: 60, cycles: 30, branches: 1 }),
      run("./a", { instructions: 15, cycles: 30, "cache-misses": 1 }),
    ]);
    expect(ipcs(found)).toEqual([2, 0.5]);
  });

  it("keep their own values where they also complete each other", async () => {
    const [found] = await skylakex.measure([
      run("./a", { instructions: 60, cycles: 30, "uops_retired.retire_slots": 1 }),
      run("./a", { instructions: 15, cycles: 30, "br_inst_retired.near_taken": 1 }),
    ]);
    expect(named(found, IPC)).toMatchObject([{ value: 2, runs: [0], others: [{ run: 1, value: 0.5 }] }]);
  });

  it("are not taken for the summary of the intervals before them", async () => {
    const csv = (time, instructions) =>
      `${time}10,,cycles,9,100.00,,\n${time}${instructions},,instructions,9,100.00,,\n`;
    expect(ipcs(await skylakex.measure(csv("1.000000000,", 10) + csv("", 30)))).toEqual([1, 3]);
    expect(ipcs(await skylakex.measure([csv("1.000000000,", 10), csv("", 10)]))).toEqual([1, 1]);
  });
});

describe("counts of the user and the kernel", () => {
  it("add up to the whole, and never stand in for it", async () => {
    const share = async (counts) =>
      named(
        (await (await on("emeraldrapids")).measure(rows(counts)))[0],
        "tma_info_system_kernel_utilization",
      ).map(({ value }) => value);
    expect(await share({ "cycles:u": 250, "cycles:k": 750 })).toEqual([0.75]);
    expect(await share({ "cycles:k": 750 })).toEqual([]);
  });

  it("each give their own value", async () => {
    const [found] = await skylakex.measure(
      rows({ "cycles:u": 10, "instructions:u": 30, "cycles:k": 10, "instructions:k": 10 }),
    );
    expect(named(found, IPC).map(({ only, value }) => [only, value])).toEqual([
      [undefined, 2],
      ["kernel", 1],
      ["user", 3],
    ]);
  });

  it("are told apart by the command where perf prints no modifier, or else not blended", async () => {
    const printed = ` Performance counter stats for './a':\n${rows({ cycles: 1e4, instructions: 3e4 })}${rows({ cycles: 1e4, instructions: 1e4 })}`;
    const values = async (text) =>
      named((await skylakex.measure(text))[0], IPC).map(({ only, value, lacks }) => [
        only,
        value ?? lacks[0].why,
      ]);
    expect(
      await values(`$ perf stat -e '{cycles,instructions}:u,{cycles,instructions}:k' ./a\n${printed}`),
    ).toEqual([
      [undefined, 2],
      ["kernel", 1],
      ["user", 3],
    ]);
    expect(await values(printed)).toEqual([[undefined, "ambiguous"]]);
    expect(await values(`$ perf stat --all-kernel ./a\n${rows({ cycles: 1, instructions: 2 })}`)).toEqual([
      ["kernel", 2],
    ]);
  });

  it.each(["h", "G"])("are not those of :%s", async (modifier) => {
    for (const instructions of ["instructions", "instructions:u"])
      expect(ipcs(await skylakex.measure(rows({ [`cycles:${modifier}`]: 10, [instructions]: 30 })))).toEqual([
        undefined,
      ]);
  });
});

describe("the tree", () => {
  it("has each node under its own parent, which says what it lacks", async () => {
    const counts = {
      slots: 1000,
      "topdown-retiring": 500,
      "topdown-bad-spec": 200,
      "topdown-fe-bound": 200,
      "topdown-be-bound": 100,
      "topdown-br-mispredict": 190,
    };
    const [found] = await (await on("emeraldrapids")).measure(rows(counts));
    expect(tree(found)).toEqual([
      "1 tma_backend_bound 10.0",
      "1 tma_bad_speculation undefined",
      "2 tma_branch_mispredicts 19.0",
      "1 tma_frontend_bound undefined",
      "1 tma_retiring 50.0",
    ]);
    expect(named(found, "tma_bad_speculation")).toMatchObject([
      { asked: false, lacks: [{ input: "INT_MISC.UOP_DROPPING" }] },
    ]);
  });

  it("takes a subtree from one run", async () => {
    const level1 = { "uops_retired.retire_slots": 1600, "int_misc.recovery_cycles": 5, cycles: 1000 };
    const [found] = await (await on("skylake", { smt: false })).measure([
      run("./a", { ...level1, "uops_issued.any": 1700, instructions: 1 }),
      run("./a", {
        ...level1,
        "uops_issued.any": 1620,
        "br_misp_retired.all_branches": 1,
        "machine_clears.count": 1,
      }),
    ]);
    expect(tree(found).slice(1, 4)).toEqual([
      "1 tma_bad_speculation 1.0",
      "2 tma_branch_mispredicts 0.5",
      "2 tma_machine_clears 0.5",
    ]);
    expect(named(found, "tma_bad_speculation")[0].others).toEqual([{ run: 0, value: 3 }]);
  });
});

describe("what perf worked out itself", () => {
  it("is carried through as its own, with thresholds", async () => {
    const printed = `${rows({ cycles: 2, instructions: 3 })}  TopdownL1  #  55.0 %  tma_frontend_bound\n  #  nan %  tma_retiring\n # 4.0 GHz  newer_metric`;
    const [found] = await (await on("sapphirerapids")).measure(printed);
    expect(
      ["tma_frontend_bound", "tma_retiring", "newer_metric", IPC].flatMap((name) => named(found, name)),
    ).toMatchObject([
      { value: 55, unit: "%", from: "perf", over: true, level: 1 },
      { value: undefined, from: "perf" },
      { value: 4, unit: "GHz", from: "perf" },
      { value: 1.5, from: "counts" },
    ]);
  });

  it("is not added up over intervals", async () => {
    const [found] = await (await on("tigerlake")).measure(
      "time,%  tma_retiring,\n1.000000000,30.0,\n2.000000000,50.0,",
    );
    expect(named(found, "tma_retiring")).toMatchObject([
      { value: undefined, lacks: [], intervals: Float64Array.of(30, 50) },
    ]);
  });
});

describe("pmukit's own output", () => {
  it("gives estimates for whatever rests on one", async () => {
    const printed = `${run("./a", { "cs:u": "<not modelled>", "cycles:u  # 3.0 GHz (est.)": 10, "instructions:u  # ~2.00  insn per cycle (est.)": 20 })}`;
    const [found] = await skylakex.measure(printed);
    expect([IPC, "tma_info_inst_mix_instructions"].map((name) => named(found, name)[0].estimated)).toEqual([
      true,
      false,
    ]);
    expect(found.unused).toEqual(["cs:u"]);
  });

  it("has an estimate for its length", async () => {
    const [found] = await skylakex.measure(
      `${run("./a", { "l1d.replacement": 10 })}\n# Traced in user mode on a model of skylakex`,
    );
    expect(named(found, "tma_info_memory_l1d_cache_fill_bw")).toMatchObject([{ estimated: true }]);
  });
});

it("every one of thousands of threads is reported", async () => {
  const column = (event, of) =>
    Array.from({ length: 3000 }, (_, id) => `${id} x-${id}   ${of(id)}   ${event}\n`).join("");
  const found = await skylakex.measure(column("cycles", () => 10) + column("instructions", (id) => 10 * id));
  expect(ipcs(found)).toEqual(Array.from({ length: 3000 }, (_, id) => id));
});
