import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { findModel, models } from "@pmukit/machines";
import { Machine } from "@pmukit/perf-core";
import { predict, printCommand, readCommand } from "@pmukit/perf-tool";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { on, stat } from "./helpers.ts";

const fixture = (name) =>
  `${gunzipSync(readFileSync(new URL(`fixtures/${name}.jsonl.gz`, import.meta.url)))}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const holds = (group, events) => events.every((event) => group.includes(event));
const raw = (count, from = 1) => Array.from({ length: count }, (_, i) => `r${(from + i).toString(16)}c4`);

describe("toplev's sets", () => {
  it.each(fixture("toplev-sets"))("$id take no more groups than the best known plan", async (c) => {
    const machine = await on(c.model, { smt: c.smt, watchdog: c.nmi_watchdog });
    const plan = await machine.plan("", { sets: new Map(Object.entries(c.sets)) });
    expect(plan.groups.length).toBeLessThanOrEqual(c.best_known ?? c.toplev_groups);
    expect(Math.min(...plan.shares)).toBeGreaterThan(0);
    const split = Object.keys(c.sets).filter(
      (name) => !plan.groups.some((group) => holds(group, c.sets[name])),
    );
    expect(c.too_big).toEqual(expect.arrayContaining(split));
    expect(plan.items.filter(({ pieces }) => pieces > 1).map(({ name }) => name)).toEqual(split);
    expect(holds(plan.groups.flat(), Object.values(c.sets).flat())).toBe(true);
  });
});

describe("a planned command on Linux", () => {
  it.each(fixture("planned-commands"))(
    "$model $request counted each event at the model's share",
    async (c) => {
      const machine = await on(c.model, { smt: c.smt, watchdog: c.nmi_watchdog });
      const { outcomes } = await predict(readCommand(c.command).command, machine.table, machine.scene);
      expect(outcomes.map(({ counter, status }) => [counter.name, status])).toEqual(
        c.rows.map((row) => [row.event, "counted"]),
      );
      for (const [at, row] of c.rows.entries())
        expect(Math.abs(row.running - outcomes[at].running)).toBeLessThan(c.within ?? 2);
    },
  );
});

describe("a plan", () => {
  it("is the fewest groups there can be, by brute force on small sets", async () => {
    const machine = await on("skylakex", { watchdog: false });
    const fewest = (sets, groups = []) => {
      if (sets.length === 0) return groups.length;
      const [set, ...rest] = sets;
      const joined = groups.map((group, at) => groups.with(at, [...new Set([...group, ...set])]));
      const ways = [...joined.filter((way) => way.every((group) => group.length <= 4)), [...groups, set]];
      return Math.min(...ways.map((way) => fewest(rest, way)));
    };
    const sets = fc.array(fc.subarray(raw(10), { minLength: 1, maxLength: 4 }), {
      minLength: 1,
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(sets, async (all) => {
        const plan = await machine.plan("", { sets: new Map(all.map((set, at) => [`${at}`, set])) });
        expect(plan.groups.length).toBe(fewest(all));
        expect(all.every((set) => plan.groups.some((group) => holds(group, set)))).toBe(true);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it.each(models.map(({ name }) => name))("for random events of %s runs whole", async (name) => {
    const machine = await on(name);
    const events = (await machine.scene.model.events()).filter(
      ({ pmu, terms }) => terms && pmu !== "cpu_atom",
    );
    // A list calls the only core PMU cpu, whatever its name is.
    const written = events.map(
      ({ pmu, name }) => `${pmu === "cpu" ? machine.table.corePmus[0] : pmu}/${name}/`,
    );
    const set = fc.array(fc.constantFrom(...raw(8), ...written), {
      minLength: 1,
      maxLength: 5,
    });
    const [sets] = fc.sample(fc.array(set, { minLength: 12, maxLength: 12 }), { seed: 3, numRuns: 1 });
    const plan = await machine.plan("", { sets: new Map(sets.map((one, at) => [`${at}`, one])) });
    const { outcomes } = await predict(plan.commands[0], machine.table, machine.scene);
    expect(outcomes.map(({ counter }) => counter.selector.text)).toEqual(plan.groups.flat());
    expect(outcomes.filter(({ running }) => running === 0)).toEqual([]);
  });

  it("is the same each time", async () => {
    const [first, second] = [await on("icelakex"), await on("icelakex")];
    expect(await first.plan("-M TopdownL3")).toEqual(await second.plan("-M TopdownL3"));
  });

  it.each([
    ["skylakex", false],
    ["icelakex", true],
    ["sapphirerapids", true],
  ])("for all of top-down on %s (watchdog: %s) gets 3 times perf's share", async (name, watchdog) => {
    const levels = [1, 2, 3, 4, 5, 6].map((level) => `TopdownL${level}`);
    const { ok, items } = await (await on(name, { watchdog })).plan(`-M ${levels}`, { compare: true });
    const sum = (key) =>
      items.reduce((total, item) => total + (item.perfShare === undefined ? 0 : item[key]), 0);
    expect(ok).toBe(true);
    expect(sum("share") / sum("perfShare")).toBeGreaterThanOrEqual(3);
  });

  it("leaves the watchdog its counter", async () => {
    const events = `-e {cycles,${raw(4)}}`;
    expect((await (await on("skylakex", { watchdog: false })).plan(events)).shares).toEqual([100]);
    const plan = await (await on("skylakex")).plan(events, { compare: true });
    expect(plan.items).toMatchObject([{ pieces: 2, share: 50, perfShare: 0 }]);
    expect(plan.lowerBound).toBe(2);
  });

  it("leaves a command alongside its counters", async () => {
    const machine = await on("skylakex", { alongside: [stat(`-a -e {${raw(2, 9)}}:D`)] });
    expect((await machine.plan(`-e ${raw(4)}`)).shares).toEqual([50, 50]);
  });

  it("says when a command alongside leaves no room", async () => {
    const machine = await on("skylakex", { alongside: [stat(`-a -e {${raw(4, 9)}}:D`)] });
    const plan = await machine.plan("-e r1c4,instructions");
    expect(plan).toMatchObject({ ok: false, groups: [["instructions"]] });
    expect(plan.items[0].problem).toMatch(/^r1c4 cannot run, as it finds no room/);
  });

  it("gives a top-down event its leader, even in an ungrouped plan", async () => {
    const machine = await on("sapphirerapids");
    const { groups, shares } = await machine.plan("-e topdown-retiring,r1c4,topdown-be-bound", {
      mode: "ungrouped",
    });
    expect(groups).toEqual([["cpu/slots/", "topdown-be-bound", "topdown-retiring"], ["r1c4"]]);
    expect(shares).toEqual([100, 100]);
  });

  it("fits only three of AMD's paired events in a group", async () => {
    const plan = await (await on("amdzen3", { watchdog: false })).plan("-e r103,r203,r403,r803");
    expect(plan).toMatchObject({ lowerBound: 2, groups: [expect.anything(), expect.anything()] });
  });

  it("keeps both threads counting under the SMT erratum", async () => {
    const machine = await on("haswell");
    const plan = await machine.plan("-a -M TopdownL3");
    const { outcomes } = await predict(plan.commands[0], machine.table, machine.scene);
    const readings = outcomes.flatMap(({ counter }) => counter.events.map((event) => event.read()));
    const shares = readings.map(({ running, enabled }) => running / enabled);
    expect(Math.min(...shares)).toBeGreaterThan(0.02);
  });

  it("has groups for each type of core, which share runs", async () => {
    const plan = await (await on("alderlake")).plan("-e {cycles,branches}", { mode: "runs" });
    expect(plan.groups.toSorted()).toEqual([
      ["cpu_atom/branches/", "cpu_atom/cycles/"],
      ["cpu_core/branches/", "cpu_core/cycles/"],
    ]);
    expect(plan).toMatchObject({ commands: { length: 1 }, shares: [100, 100], items: [{ pieces: 1 }] });
  });

  it("obeys a rule that only someone else's driver knows", async () => {
    const base = findModel("amdzen2");
    const boot = (options) => {
      const [pmu] = base.boot(options).pmus;
      pmu.validateGroup = (events) =>
        new Set(events.map(({ attr }) => (attr.config >> 8n) % 2n)).size > 1
          ? { errno: "EINVAL", rule: "parity", reason: "odd and even masks do not mix", fix: "Part them" }
          : undefined;
      return new Machine({ cpus: 2, pmus: [pmu] });
    };
    const { groups } = await (await on({ ...base, boot }, { watchdog: false })).plan(`-e ${raw(4)}`);
    expect(groups.toSorted()).toEqual([
      ["r1c4", "r3c4"],
      ["r2c4", "r4c4"],
    ]);
  });

  it("in runs never multiplexes, and appends to one file", async () => {
    const plan = await (await on("skylakex")).plan(`-o out -e ${raw(8)},duration_time`, { mode: "runs" });
    expect(plan.shares).toEqual([100, 100]);
    expect(plan.commands.map(printCommand)).toEqual([
      expect.stringMatching(/^perf stat -o out -e '\{.*\},duration_time' \.\/app$/),
      expect.stringMatching(/^perf stat -o out --append -e '\{.*\},duration_time' \.\/app$/),
    ]);
  });

  it("carries modifiers from a group or a metric to its events", async () => {
    const machine = await on("skylakex");
    expect((await machine.plan("-e {branches:k,cycles}:uW,task-clock")).groups).toEqual([
      ["branches:ku", "cycles:u"],
    ]);
    expect((await machine.plan("-M tma_info_thread_ipc:u")).groups).toEqual([
      ["CPU_CLK_UNHALTED.THREAD:u", "INST_RETIRED.ANY:u"],
    ]);
  });

  it("counts an event once however the formulas and -e spell it", async () => {
    const { groups } = await (await on("skylakex")).plan("-e cycles,instructions -M tma_info_thread_ipc");
    expect(groups).toEqual([["cycles", "instructions"]]);
  });

  it("takes Intel's short names for metrics, and still compares with perf", async () => {
    const { items } = await (await on("skylakex")).plan("-M IPC,,Frontend_Bound", { compare: true });
    expect(items.map(({ name, perfShare }) => [name, perfShare > 0])).toEqual([
      ["tma_info_thread_ipc", true],
      ["tma_frontend_bound", true],
    ]);
  });

  it("finds the full group among events that mostly halve theirs", async () => {
    const corrupting = Array.from({ length: 30 }, (_, i) => `cpu/event=0xd1,umask=${i + 1}/`);
    const { groups, lowerBound } = await (await on("haswell")).plan(`-e ${corrupting},${raw(4)}`);
    expect(groups.length).toBe(16);
    expect(lowerBound).toBeLessThanOrEqual(16);
  });

  it("takes 6,000 events", async () => {
    const events = Array.from({ length: 6000 }, (_, i) => `cpu/event=0xc4,umask=${i % 256},cmask=${i >> 8}/`);
    const plan = await (await on("skylakex")).plan(`-e ${events}`);
    expect(plan).toMatchObject({ ok: true, groups: { length: 1500 }, lowerBound: 1500 });
  });

  it.each([
    ["-M TopdownL33", /no metric or metric group named "TopdownL33"\. Did you mean TopdownL3/],
    ["-e cycles,instrctions", /Did you mean instructions/],
    ["-e {cycles,branches}:D", /pinned or exclusive/],
    ["", /nothing to plan/],
  ])("for %j is refused", async (words, message) => {
    await expect((await on("skylakex")).plan(words)).rejects.toThrow(message);
  });
});
