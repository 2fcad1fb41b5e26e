import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { readRecording } from "../../../tools/oracle/check.ts";
import { differences } from "../../../tools/oracle/compare.ts";
import { grouping, registry, rejection, rows, run } from "./perf.ts";

const [OLD, USUAL, NEW] = ["6.1", "6.12", "7.3"].map((kernel) => ({ kernel }));
const names = async (line, host) => (await rows(line, host)).map((row) => row.split(" ")[0]).join(" ");

it("perf 6.1 and 7.3 do as they were recorded to", async () => {
  const cases = readRecording(fileURLToPath(new URL("fixtures/versions.jsonl.gz", import.meta.url)));
  // With -a, a tick landed between two of perf's enables and gave a starved group a moment.
  expect(Object.keys(await differences(registry, cases))).toEqual(["6.1/skylakex/stat/14"]);
});

describe("the default events", () => {
  it("of perf 6.1 end with top-down's own rows", async () => {
    expect(await names("stat ./app", OLD)).toMatch(
      / branch-misses slots topdown-retiring .* topdown-be-bound$/,
    );
  });

  it("of perf 7.3 come from metrics, so they take turns where those of 6.12 do not", async () => {
    const host = { model: "skylakex", watchdog: true };
    expect((await rows("stat ./app", { ...host, ...USUAL })).every((row) => row.endsWith(" 100"))).toBe(true);
    expect((await rows("stat ./app", { ...host, ...NEW })).slice(4)).toEqual([
      "branch-misses 50",
      "branches 50",
      "cpu-cycles 50",
      "instructions 50",
    ]);
  });

  it("of -d are added to named events only before perf 7.3", async () => {
    expect(await rows("stat -d -e cs ./app", USUAL)).toHaveLength(5);
    expect(await rows("stat -d -e cs ./app", NEW)).toHaveLength(1);
  });

  it("follow perf's version where it is not the kernel's", async () => {
    expect(await names("stat ./app", { kernel: "6.12", perf: "7.3" })).toMatch(/^context-switches /);
  });
});

describe("regrouping", () => {
  it.each([
    ["{cycles,topdown-retiring,slots}", OLD, "slots +cycles +topdown-retiring"],
    ["{cycles,topdown-retiring,slots}", USUAL, "slots +topdown-retiring +cycles"],
    ["{cycles,topdown-retiring,slots}", NEW, "slots +cycles +topdown-retiring"],
    ["topdown-retiring,slots", OLD, "topdown-retiring slots"],
    ["cycles,topdown-retiring", USUAL, "cycles topdown-retiring"],
    ["cycles,topdown-retiring", NEW, "cycles slots +topdown-retiring"],
    ["{slots,cycles},r1,topdown-retiring", NEW, "slots +topdown-retiring +cycles r1"],
    [
      "cycles,{r1,topdown-retiring,r2,slots,topdown-be-bound},{r3,slots,topdown-fe-bound}",
      NEW,
      "cycles slots +slots +topdown-fe-bound r1 +topdown-retiring +r2 +topdown-be-bound r3",
    ],
    [
      "cycles,r1,L1-icache-loads",
      { ...OLD, model: "alderlake" },
      "cpu_core/cycles/ cpu_atom/cycles/ cpu_core/r1/ cpu_atom/r1/ cpu_atom/L1-icache-loads/",
    ],
  ])("of %s in %o gives %s", async (events, host, expected) => {
    expect(await grouping(`stat -e ${events} ./app`, host)).toBe(expected);
  });

  it("by --group is for perf 6.1 alone", async () => {
    expect(await grouping("stat -g -e cycles -e r1 ./app", OLD)).toBe("cycles +r1");
    expect(await rejection("stat -g -e cycles ./app", USUAL)).toMatchObject({
      rule: "group-option",
      knownTo: ["6.1"],
    });
  });
});

describe("a refused event", () => {
  const host = { guest: true, hasPmu: false };

  it("that leads a group ends perf stat 6.12, but not 7.3", async () => {
    const line = "stat -e {cycles,r1},cs ./app";
    expect(await rows(line, { ...host, ...USUAL })).toBe("cycles: ENOENT");
    expect(await rows(line, { ...host, ...NEW })).toEqual([
      "cycles not supported",
      "r1 not supported",
      "cs 100",
    ]);
  });

  it("ends perf 7.3 only if it was the last", async () => {
    expect(await rows("stat -e cycles ./app", { ...host, ...NEW })).toBe("cycles: ENOENT");
    expect(await rows("record -e instructions,cs ./app", { ...host, ...NEW })).toEqual([
      "instructions not supported",
      "cs 100",
    ]);
  });
});

describe("metrics", () => {
  it("in perf 7.3 lose their thresholds' events with -x", async () => {
    expect(await rows("stat -M TopdownL1 ./app", NEW)).toHaveLength(13);
    expect(await rows("stat -x, -M TopdownL1 ./app", NEW)).toHaveLength(7);
  });

  it("that perf 6.1 lacks only get a warning", async () => {
    const [first] = (await run("stat -M nonesuch ./app", OLD)).session.counters;
    expect(first.selector).toMatchObject({ name: "task-clock", warning: expect.stringMatching(/nonesuch/) });
  });

  it("point to the other vendor's group for the same analysis", async () => {
    expect((await rejection("stat -M TopdownL1 ./app", { model: "amdzen4" })).correction.to).toEqual([
      "PipelineL1",
    ]);
  });
});

describe("what only another perf knows", () => {
  it.each([
    ["stat --hide-zero-events ./app", USUAL, ["7.3"]],
    ["stat --metric-no-threshold ./app", OLD, ["6.12", "7.3"]],
    ["stat -e cycles:X ./app", USUAL, ["7.3"]],
    ["stat -e Cycles ./app", USUAL, ["7.3"]],
    ["stat -M insn_per_cycle ./app", USUAL, ["7.3"]],
    ["stat -M TopdownL1 ./app", { model: "graniterapids" }, ["7.3"]],
    ["stat -e ex_no_retire.empty ./app", { model: "amdzen4", ...OLD }, ["6.12", "7.3"]],
    ["stat -e uops_issued.any ./app", { model: "pantherlake" }, ["7.3"]],
    ["stat -e nonesuch ./app", USUAL, []],
  ])("such as %s is reported as that", async (line, host, knownTo) => {
    const fault = await rejection(line, host);
    expect(fault.knownTo).toEqual(knownTo);
    expect(/takes? it/.test(fault.reason)).toBe(knownTo.length > 0);
  });
});
