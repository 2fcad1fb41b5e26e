import { PERF_TYPE } from "@pmukit/perf-core";
import { parseCommand } from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";
import { rejection, rows, run } from "./perf.ts";

describe("for a user who is not root", () => {
  it.each([
    [1, "stat -e cycles ./app", ["cycles 100"]],
    [2, "stat -e cycles,cpu/event=0xc0/,cs:u ./app", ["cycles:u 100", "cpu/event=0xc0/u 100", "cs:u 100"]],
    [2, "stat -e cycles:k ./app", "cycles:k: EACCES"],
    [2, "record ./app", ["cycles:Pu 100"]],
    [2, "record -g ./app", "cycles:Pu: EACCES"],
    [2, "record -g --user-callchains ./app", ["cycles:Pu 100"]],
    [0, "stat -a -e cycles", ["cycles 100"]],
    [1, "stat -a -e cycles", "cycles: EACCES"],
    [1, "stat -e uncore_imc/cas_count_read/ ./app", "uncore_imc/cas_count_read/: EACCES"],
    [2, "c2c record ./app", "cpu/mem-loads,ldlat=30/P: EACCES"],
    [3, "stat -e cycles:u ./app", "cycles:u: EACCES"],
  ])("under perf_event_paranoid %i, %s", async (paranoid, line, expected) => {
    expect(await rows(line, { paranoid })).toEqual(expected);
  });

  it("a tracepoint cannot be looked up", async () => {
    expect((await rejection("stat -e sched:sched_switch ./app", { paranoid: -1 })).rule).toBe("tracefs");
  });

  it("the watchdog and other people's commands still take their counters", async () => {
    const alongside = [parseCommand(["stat", "-a", "-e", "r1:D"])];
    const line = "stat -e {cycles,r2,r3,r4}:u ./app";
    expect((await rows(line, { model: "skylakex", paranoid: 2 }))[0]).toBe("cycles 100");
    expect((await rows(line, { model: "skylakex", paranoid: 2, alongside }))[0]).toBe("cycles not counted");
  });
});

describe("with no PMU", () => {
  const host = { guest: true, hasPmu: false };

  it("generic and raw events are not supported", async () => {
    expect(await rows("stat -e cycles,r1c2,cs ./app", host)).toEqual([
      "cycles not supported",
      "r1c2 not supported",
      "cs 100",
    ]);
  });

  it.each(["uops_issued.any", "slots", "cpu/event=0x3c/"])("%s is no longer a name", async (event) => {
    expect((await rejection(`stat -e ${event} ./app`, host)).rule).toBe("no-pmu");
  });

  it.each([
    ["6.12", "record ./app", "task-clock:ppp", 1n],
    ["6.12", "record -a", "cpu-clock:ppp", 0n],
    ["6.1", "record ./app", "cpu-clock:ppp", 0n],
  ])("perf %s %s samples a timer", async (kernel, line, name, config) => {
    const { counters } = (await run(line, { ...host, model: "amdzen3", kernel })).session;
    expect(counters).toMatchObject([
      { name, attr: { type: PERF_TYPE.SOFTWARE, config }, fallbacks: [{ kind: "software-clock" }] },
    ]);
  });
});

describe("in a guest", () => {
  const host = { guest: true };

  it("perf record goes down to no precision, but does not give up what was asked for", async () => {
    expect((await run("record ./app", host)).session.counters[0].attr.precise_ip).toBe(0);
    expect(await rows("record -e cycles:pp ./app", host)).toBe("cycles:pp: EOPNOTSUPP");
  });

  it.each(["-e topdown-retiring", "-M TopdownL1", "-a -e unc_m_cas_count.rd", "-a -e power/energy-pkg/"])(
    "%s names what is not there",
    async (options) => {
      expect((await rejection(`stat ${options} ./app`, host)).rule).toBe("not-in-guest");
    },
  );

  it("the defaults lose top-down, and in perf 7.3 all that comes with it", async () => {
    expect((await run("stat ./app", host)).session.counters).toHaveLength(8);
    expect((await rejection("stat ./app", { ...host, kernel: "7.3" })).rule).toBe("default-metrics");
    expect(await rows("stat -d ./app", { ...host, kernel: "7.3" })).toEqual(["L1-dcache-load-misses 100"]);
  });
});

// As perf 6.1 did for a user.
it.each([
  ["stat -e duration_time,cs ./app", ["duration_time:u 100", "cs:u 100"]],
  ["stat -e duration_time ./app", "duration_time: EACCES"],
  ["stat -e msr/tsc/ ./app", ["msr/tsc/u not supported"]],
  ["record -b ./app", "cycles:u: EACCES"],
])("a user's perf %s", async (line, expected) => {
  expect(await rows(line, { perf: "6.1", paranoid: 2 })).toEqual(expected);
});
