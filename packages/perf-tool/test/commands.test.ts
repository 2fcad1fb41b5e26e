import {
  EventTable,
  locateOptions,
  parseCommand,
  printCommand,
  recordingOf,
  withMetricNames,
} from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";
import { registry, rejection, rows, run } from "./perf.ts";

const parse = (line) => parseCommand(line.split(" "));

// Each line was given to perf 6.1, 6.12 and 7.3.
describe("perf's checks on options", () => {
  it.each([
    ["stat -A ./app", "needs-cpus"],
    ["stat --per-core ./app", "needs-cpus"],
    ["stat --per-socket -p 1", "needs-cpus"],
    ["stat -e cs -G / ./app", "needs-cpus"],
    ["record -e cs -G / -C 0 ./app", "needs-cpus"],
    ["stat -G / -e cs -a", "option-order"],
    ["stat --filter x -e cs ./app", "option-order"],
    ...[
      "stat --per-thread ./app",
      "stat --per-thread -C 0 ./app",
      "stat --per-cache=L9 -a",
      "stat -e cs -G /,/ -a",
      "stat -e cs -G / --for-each-cgroup / -a",
      "stat --metric-only -r 2 ./app",
      "stat --metric-only --per-thread -a",
      "stat --table ./app",
      "stat --table -r 1 ./app",
      "stat -r -1 ./app",
      "stat -r 2x ./app",
      "stat -D x ./app",
      "stat -I 100 --timeout 200 ./app",
      "stat --timeout 5 ./app",
      "stat --interval-count 2 ./app",
      "stat -I 100 --interval-clear -o x ./app",
      "stat -B -x, ./app",
      "stat -o x --log-fd 2 ./app",
      "stat rec -r 2 ./app",
      "record -k foo ./app",
      "record -m x ./app",
      "record --threads --aio ./app",
      "record --call-graph dwarf,abc ./app",
      "record --switch-output=foo ./app",
      "top ./app",
    ].map((line) => [line, "option"]),
  ])("turn down %s", async (line, rule) => {
    expect((await rejection(line))?.rule).toBe(rule);
  });

  it.each([
    "stat -A -a ./app",
    "stat --per-core -C 0 ./app",
    "stat --per-thread -a ./app",
    "stat --per-socket -e uncore_imc/cas_count_read/ ./app",
    "stat --table -r 2 ./app",
    "stat --table -r $RUNS ./app",
    "stat --no-big-num -x, ./app",
    "stat -D -1 ./app",
    "record -k CLOCK_MONOTONIC -m 16M -D 10-20,30-40 ./app",
  ])("let %s through", async (line) => {
    expect(await rejection(line)).toBeUndefined();
  });
});

describe("a command", () => {
  it.each([
    ["stat rec -e cs ./app", "perf stat record -e cs ./app"],
    ["stat -e cs reco -a ./app", "perf stat record -e cs -a ./app"],
    ["top -d 5 -g -p 1", "perf top -d 5 -g -p 1"],
    ["mem rec -t load --ldlat 50 -U ./app", "perf mem -t load record --ldlat 50 -- --all-user ./app"],
    ["mem record -e ldlat-loads -- -e cs -p 1", "perf mem record -e ldlat-loads -- -e cs -p 1"],
    ["c2c record -u -l 50 -a sleep 1", "perf c2c record -l 50 -- --all-user -a sleep 1"],
  ])("such as %s is written back in its own form", (line, printed) => {
    expect(printCommand(parse(line))).toBe(printed);
    expect(printCommand(parse(printed.slice("perf ".length)))).toBe(printed);
  });

  it("says which words each option came from", () => {
    expect(locateOptions("stat -ade cs rec --repeat=1 ./app".split(" "))).toEqual([
      [1, 1],
      [1, 1],
      [1, 2],
      [4, 4],
    ]);
  });

  it("that only reads a file is bad input", () => {
    expect(() => parse("mem rep")).toThrow(/only reads a file/);
  });

  it("may give a metric by its short name, where pmukit runs it", async () => {
    const table = await EventTable.load(registry.find("icelakex"));
    const { options } = await withMetricNames(parse("stat -M IPC:u,TopdownL1,nonesuch ./app"), table);
    expect(options).toEqual([{ name: "metrics", value: "tma_info_thread_ipc:u,TopdownL1,nonesuch" }]);
  });
});

describe("perf mem, c2c and top", () => {
  it.each([
    ["icelakex", "mem record ./app", "-W -d -e cpu/mem-loads,ldlat=30/P -e cpu/mem-stores/P ./app"],
    ["icelakex", "mem -t store record ./app", "-d -e cpu/mem-stores/P ./app"],
    [
      "sapphirerapids",
      "c2c record -e loads -l 50 -a",
      "-W -d --phys-data --sample-cpu -e '{cpu/mem-loads-aux/,cpu/mem-loads,ldlat=50/}:P' -a",
    ],
    ["amdzen4", "mem record -a", "-W -d -e ibs_op// -a"],
    ["icelakex", "top -d 5 --stdio -F 99 --call-graph graph,lbr", "-F 99 --call-graph lbr"],
  ])("on %s, %s stands for a recording", async (model, line, options) => {
    const table = await EventTable.load(registry.find(model));
    expect(printCommand(recordingOf(parse(line), table))).toBe(`perf record ${options}`);
    expect((await run(line, { model })).session.failure).toBeUndefined();
  });

  it("need mem-loads-aux from Sapphire Rapids on, but only for data sources", async () => {
    const host = { model: "sapphirerapids" };
    expect(await rows("record -d -e cpu/mem-loads,ldlat=30/P ./app", host)).toBe(
      "cpu/mem-loads,ldlat=30/P: ENODATA",
    );
    expect(await rows("record -e cpu/mem-loads,ldlat=30/P ./app", host)).toHaveLength(1);
  });

  it("cannot sample memory in a guest", async () => {
    expect((await rejection("mem record ./app", { guest: true })).rule).toBe("not-in-guest");
  });
});

describe("on a hybrid CPU", () => {
  const model = "alderlake";
  const onP = ["cpu_atom/cycles/ not counted", "cpu_core/cycles/ 100"];
  const onE = ["cpu_atom/cycles/ 100", "cpu_core/cycles/ not counted"];

  it.each([
    ["perf stat -e cycles ./app", onP],
    ["taskset -c 1 perf stat -e cycles ./app", onE],
    ["taskset -c 4-7 perf stat -e cycles ./app", onP],
    ["sudo taskset 0x10000 perf stat -e cycles ./app", onE],
    ["perf stat -e cycles taskset -c 16-23 ./app", onE],
    ["numactl -m 0 --physcpubind=20 perf stat -e cycles ./app", onE],
  ])("%s runs on the cores that it names", async (line, expected) => {
    expect(await rows(line, { model })).toEqual(expected);
  });

  it("the machine's own numbers outrank the guess", async () => {
    expect(
      await rows("taskset -c 4 perf stat -e cycles ./app", { model, cpus: 2, coreTypes: [4, 8] }),
    ).toEqual(onE);
  });

  it("-C leaves out the other cores' events, and says which", async () => {
    const { session } = await run("stat -e cycles -C 16-19", { model });
    expect(session.counters.map(({ name }) => name)).toEqual(["cpu_atom/cycles/"]);
    expect(session.dropped.map(({ name }) => name)).toEqual(["cpu_core/cycles/"]);
  });
});

describe("misspelt events", () => {
  it("are all named at once, each with its own correction", async () => {
    const fault = await rejection("stat -e cylces,branches,instrucions -e {cs,brnches} ./app");
    expect(fault.each().map(({ correction }) => correction.to[0])).toEqual([
      "cycles,branches,instrucions",
      "cylces,branches,instructions",
      "{cs,branches}",
    ]);
    expect(fault.message).toMatch(/cylces.*instrucions.*brnches/s);
  });

  it.each([
    ["unc_m_cas_cuont.rd", "unc_m_cas_count.rd"],
    ["uncore_imc/unc_m_cas_count.rdd/", "uncore_imc/unc_m_cas_count.rd/"],
    ["uncore_imc/cas_count_raed/", "uncore_imc/cas_count_read/"],
    ["uncore_imk_0/event=4/", "uncore_imc_0/event=4/"],
    ["power/energy-pgk/", "power/energy-pkg/"],
    ["br_inst_retired.conditional", "br_inst_retired.cond"],
  ])("such as %s are caught", async (typed, meant) => {
    expect((await rejection(`stat -a -e ${typed}`)).correction.to[0]).toBe(meant);
  });
});

describe("cgroups", () => {
  const host = { model: "skylakex", watchdog: false };
  const shares = async (options) =>
    (await rows(`stat -a ${options}`, host)).map((row) => Number(row.split(" ")[1]));

  it("do not compete with each other", async () => {
    expect(await shares("-e r1,r2,r3,r4 --for-each-cgroup a,b,c")).toEqual(Array(12).fill(100));
    expect(await shares("-e r1,r2,r3,r4,r5,r6 -G a,a,a,b,b,b")).toEqual(Array(6).fill(100));
  });

  it("take turns within themselves", async () => {
    expect(await shares("-e r1,r2,r3,r4,r5 -G a")).toEqual(Array(5).fill(80));
  });

  it("compete with the cgroups above them", async () => {
    const [parent, , , , child] = await shares("-e r1,r2,r3,r4 --for-each-cgroup a,a/b");
    expect(child).toBeLessThan(100);
    expect(parent).toBeLessThan(100);
  });
});

// As perf 6.12 printed them. Each has two events in one bucket of perf's table.
it.each([
  [
    "amdzen4",
    "PipelineL2",
    "ex_ret_brn_misp de_src_op_disp.all resyncs_or_nc_redirects ls_not_halted_cyc ex_ret_ops",
  ],
  ["ivybridge", "TopdownL3", "INST_RETIRED.ANY MEM_LOAD_UOPS_RETIRED.LLC_HIT RESOURCE_STALLS.SB"],
])("on %s the events of -M %s come in perf's order", async (model, metrics, first) => {
  expect(
    (await rows(`stat -M ${metrics} ./app`, { model })).map((row) => row.split(" ")[0]).join(" "),
  ).toMatch(new RegExp(`^${first} `));
});
