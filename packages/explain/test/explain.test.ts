import { explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const on = (name, command, options = {}) => explain(command, { model: registry.find(name), ...options });
const stat = (name, events, options) => on(name, `perf stat -e '${events}' ./app`, options);
const shares = ({ rows }) => rows.map(({ running }) => running);
const reason = ({ reasons }, rule) => reasons.find((one) => one.rule === rule);

describe("a group that the watchdog keeps off", () => {
  const EVENTS = "{branches,branch-misses,cache-misses,cycles,cycles}";

  it("is never counted, and the watchdog is named with its counter", async () => {
    const answer = await stat("skylakex", EVENTS);
    expect(answer).toMatchObject({ ok: true, allCount: false, machine: { assumed: ["smt", "watchdog"] } });
    expect(answer.rows.map(({ status, group }) => [status, group])).toEqual(
      Array(5).fill(["not counted", 0]),
    );
    expect(answer.reasons).toMatchObject([{ effect: "never", rule: "counters", rows: [0, 1, 2, 3, 4] }]);
    expect(answer.reasons[0].holders).toContainEqual(
      expect.objectContaining({ owner: "watchdog", counter: "fixed1" }),
    );
  });

  it("runs without the watchdog, or without its second cycles", async () => {
    expect((await stat("skylakex", EVENTS)).fixes).toMatchObject([
      { steps: ["sudo sysctl kernel.nmi_watchdog=0"], settings: { watchdog: false }, lowest: 100 },
      {
        steps: ["perf stat -e '{branches,branch-misses,cache-misses,cycles}' ./app"],
        settings: {},
        lowest: 100,
      },
    ]);
  });

  it("runs if the pasted text turns the watchdog off, unless the options say otherwise", async () => {
    const text = `echo 0 > /proc/sys/kernel/nmi_watchdog\nperf stat -e '${EVENTS}' ./app`;
    expect(await on("skylakex", text)).toMatchObject({
      allCount: true,
      fixes: [],
      machine: { assumed: ["smt"] },
    });
    expect((await on("skylakex", text, { watchdog: true })).allCount).toBe(false);
  });
});

describe("the reason for a share", () => {
  it("can be a constraint, and a group ahead in the queue", async () => {
    const answer = await stat(
      "broadwell",
      "cycle_activity.stalls_l1d_pending,l1d_pend_miss.pending,branches",
    );
    expect(shares(answer)).toEqual([66.6667, 33.3333, 66.6667]);
    expect(answer.rows[0].counters).toEqual(["gp2"]);
    expect(reason(answer, "constraint")).toMatchObject({ rows: [0, 1], resource: "general counter 2" });
    expect(reason(answer, "behind")).toMatchObject({
      rows: [2],
      holders: [{ event: "l1d_pend_miss.pending" }],
    });
  });

  it("can be that it would push out an event that is already on", async () => {
    const answer = await stat("amdzen2", "fp_ret_sse_avx_ops.all,r103,r203,cycles,instructions");
    expect(answer.reasons[0].text).toMatch(
      /if fp_ret_sse_avx_ops.all joined, instructions would be left with no counter/,
    );
  });

  it("can be a shared register", async () => {
    const events = [1, 2, 4].map((value) => `cpu/event=0xb7,umask=1,offcore_rsp=${value}/`);
    expect(reason(await stat("skylakex", events), "shared-register").holders).toHaveLength(2);
  });

  it("can be an exclusive or a pinned group", async () => {
    expect(reason(await stat("skylakex", "branches:e,branch-misses"), "exclusive").holders).toMatchObject([
      { row: 0 },
    ]);
    expect(reason(await stat("skylakex", "ref-cycles:D,ref-cycles"), "constraint")).toMatchObject({
      effect: "never",
      rows: [1],
      holders: [{ row: 0, pinned: true, counter: "fixed2" }],
    });
  });

  it("can be another perf, here or on the sibling thread", async () => {
    const here = await stat("skylakex", "{r1,r2}", { alongside: ["perf stat -a -e '{r3,r4,r5}:D'"] });
    expect(here.reasons[0].text).toMatch(/The other perf holds 3 counters/);
    expect(here.fixes[0]).toMatchObject({ settings: { alongside: [] }, lowest: 100 });
    const beside = await stat("haswell", "{r1,r2,r3}", {
      alongside: ["perf stat -C 1 -e '{r81d0,r82d0}:D'"],
    });
    expect(beside.reasons[0].holders).toContainEqual(expect.objectContaining({ owner: "alongside", cpu: 1 }));
    expect(beside.reasons[0].text).toMatch(/on the sibling thread/);
  });

  it("can be a member that Linux refused", async () => {
    const answer = await stat("skylakex", "{r1,r2,r3,r4,r5}");
    expect(answer.reasons).toMatchObject([
      { effect: "refused", rule: "group-too-big", errno: "EINVAL", rows: [4] },
      { effect: "unread", rows: [0, 1, 2, 3] },
    ]);
  });
});

describe("on a hybrid CPU", () => {
  const counted = ({ rows }) => rows.filter(({ running }) => running > 0).map(({ event }) => event);

  it("plain perf stat works, and the answer says why half of its rows read <not counted>", async () => {
    const answer = await on("alderlake", "perf stat ./app");
    expect(answer.allCount).toBe(true);
    expect(reason(answer, "other-cpu").text).toMatch(/P-cores and E-cores/);
    expect(answer.rows[4]).toMatchObject({ event: "cpu_atom/cycles/", status: "not counted", elsewhere: 75 });
  });

  it.each([
    ["taskset -c 2 perf stat -e cycles ./app", "cpu_core/cycles/"],
    ["perf stat -e cycles taskset -c 20 ./app", "cpu_atom/cycles/"],
  ])("%s counts on one type, and keeps both rows", async (command, event) => {
    const answer = await on("alderlake", command);
    expect([answer.allCount, answer.rows.length, counted(answer)]).toEqual([true, 2, [event]]);
  });

  it("an event of the type that the program is held away from never counts", async () => {
    expect((await on("alderlake", "taskset -c 0 perf stat -e cpu_atom/cycles/ ./app")).allCount).toBe(false);
  });

  it("names an event once where perf opens it on both types", async () => {
    const { reasons } = await on("alderlake", "perf stat -ddd -a sleep 1");
    expect(reasons.map(({ text }) => text)).toContainEqual(
      expect.stringContaining("Linux refuses iTLB-loads (2 times) with EINVAL"),
    );
  });

  it("names the rows that -C makes perf leave out", async () => {
    const answer = await on("alderlake", "perf stat -C 20 -e cycles");
    expect(counted(answer)).toEqual(["cpu_atom/cycles/"]);
    expect(answer.notes.find(({ rule }) => rule === "other-cpus").text).toMatch(
      /cpu_core\/cycles\/.*P-cores/,
    );
  });

  it("a fix that drops one type's event keeps the other's", async () => {
    const { fixes } = await stat("alderlake", "cycles,L1-dcache-load-misses:u");
    expect(fixes[0].commands).toEqual(["perf stat -e cycles,cpu_core/L1-dcache-load-misses/u ./app"]);
  });
});

describe("an event of a cgroup", () => {
  it("competes only with those of the same cgroup", async () => {
    const apart = await on("skylakex", "perf stat -a -e r1,r2,r3 --for-each-cgroup a,b");
    expect(apart.rows.map(({ cgroup, running }) => `${cgroup} ${running}`).join()).toMatch(
      /^(.?a 100,){3}.?b 100/,
    );
    const together = await on("skylakex", "perf stat -a -e r1,r2,r3,r4,r5,r6 -G a,a,a,a,a,b");
    expect(shares(together)).toEqual([80, 80, 80, 80, 80, 100]);
    expect(together.reasons).toMatchObject([{ rule: "counters", rows: [0, 1, 2, 3, 4] }]);
  });
});

describe("another kernel", () => {
  const line = ({ notes }) => notes.find(({ rule }) => rule === "other-kernel")?.text;

  it("gets a line where the answer differs there, and only then", async () => {
    expect(line(await on("amdzen4", "perf stat ./app"))).toMatch(
      /With Linux 7.3, the events count about \d+% of the time/,
    );
    expect(line(await stat("skylakex", "cycles,r1,r2,r3,r4"))).toBeUndefined();
  });
});

describe("perf stat", () => {
  it("shows the default top-down events apart from its rows", async () => {
    const { rows, hidden } = await on("icelakex", "perf stat ./app");
    expect(rows).toHaveLength(8);
    expect(hidden[0]).toMatchObject({ event: "TOPDOWN.SLOTS", counters: ["fixed3"] });
  });

  it("answers for the core events beside those that are not modelled", async () => {
    const answer = await stat("skylakex", "{cycles,msr/tsc/,imc/event=4/},sched:sched_switch,duration_time");
    expect(answer.rows.map(({ status }) => status)).toEqual([
      "counted",
      "not modelled",
      "not modelled",
      "not modelled",
      "counted",
    ]);
    expect(answer.allCount).toBe(true);
  });

  it("draws Branch Monitoring's counters", async () => {
    const { timeline } = await stat("cannonlake", "intel_bm/rets/", { timeline: 1 });
    expect(timeline.slice(-2).map(({ counter, ticks }) => [counter, ticks])).toEqual([
      ["bm0", [0]],
      ["bm1", [null]],
    ]);
  });

  it("draws one of AMD's pairs on both of its counters", async () => {
    const { timeline } = await stat("amdzen3", "rff03", { timeline: 1, watchdog: false });
    const core = timeline.filter(({ pmu }) => pmu === "cpu");
    expect(core.map(({ ticks }) => ticks[0])).toEqual([0, 0, null, null, null, null]);
  });

  it("gives counters against ticks that agree with the shares", async () => {
    const { timeline, cycle, rows } = await stat("skylakex", "r1,r2,r3,r4,r5,r6", { timeline: 100 });
    expect(cycle.exact).toBe(true);
    expect(timeline.find(({ counter }) => counter === "fixed1").ticks).toEqual(
      Array(cycle.ticks).fill("NMI watchdog"),
    );
    const cells = timeline.flatMap(({ ticks }) => ticks);
    for (const { id } of rows)
      expect(cells.filter((cell) => cell === id).length / cycle.ticks).toBeCloseTo(4 / 6);
  });

  it("is offered a plan where that beats perf's own groups", async () => {
    const answer = await on("sapphirerapids", "perf stat -M TopdownL3 ./app");
    expect(Math.max(...answer.fixes.map(({ lowest }) => lowest))).toBeGreaterThan(10);
    expect(answer.fixes.some(({ summary }) => summary.startsWith("regroups"))).toBe(true);
  });

  it.each([
    ["skylakex", "perf stat -e cylces,instrucions ./app", "perf stat -e cycles,instructions ./app"],
    ["skylakex", "perf stat -e cycles, branches ./app", "perf stat -e cycles,branches ./app"],
    ["skylakex", "perf stat -M IPC ./app", "perf stat -M tma_info_thread_ipc ./app"],
    ["alderlake", "perf stat -e cpu_core/cycles:u/ ./app", "perf stat -e cpu_core/cycles/u ./app"],
    [
      "icelakex",
      "perf stat -e '{topdown-retiring,cycles}' ./app",
      "perf stat -e '{slots,topdown-retiring,cycles}' ./app",
    ],
    ["skylakex", "perf stat -A -e cycles ./app", "perf stat -A -e cycles -a ./app"],
    ["skylakex", "perf stat -a -G x -e cycles", "perf stat -e cycles -a -G x"],
    [
      "sapphirerapids",
      "perf record -d -e cpu/mem-loads,ldlat=30/P ./app",
      "perf record -d -e '{cpu/mem-loads-aux/,cpu/mem-loads,ldlat=30/P}' ./app",
    ],
    [
      "tigerlake",
      "$ perf stat -e br_inst_retired.conditional ./app\n\n Usage: perf stat [<options>] [<command>]",
      "perf stat -e br_inst_retired.cond ./app",
    ],
    ["amdzen3", "perf record -b -c 5003 ./app", "perf record -c 5003 -e cpu/branch-brs/ -b ./app"],
    ["amdzen3", "perf record -b ./app", "perf record -c 1000037 -e cpu/branch-brs/ -b ./app"],
    ["sandybridge", "perf record --call-graph lbr ./app", "perf record --call-graph fp ./app"],
    ["sandybridge", "perf record -e cycles:ppp ./app", "perf record -e cycles:P ./app"],
  ])("on %s, %s fails and is put right", async (model, command, fixed) => {
    const answer = await on(model, command);
    expect(answer).toMatchObject({ ok: false, rows: [], failure: { rule: expect.any(String) } });
    expect(answer.fixes[0].steps).toEqual([fixed]);
  });
});

describe("perf record", () => {
  it("says why :P stepped down", async () => {
    const { attrs, notes } = await on("sandybridge", "perf record -j any_call,u ./app");
    expect(attrs).toMatchObject([{ precise_ip: 1, sample_freq: 4000, branch_sample_type: "USER|ANY_CALL" }]);
    expect(notes.map(({ rule }) => rule)).toContain("precise-max");
  });

  it("says that a precise event on AMD needs IBS, which a guest lacks", async () => {
    expect((await on("amdzen4", "perf record -e cycles:p ./app", { guest: true })).failure.text).toMatch(
      /IBS/,
    );
  });

  it.each(["perf mem record ./app", "perf c2c record -a sleep 1", "sudo perf top"])(
    "stands for what %s opens",
    async (command) => {
      const { ok, attrs, notes } = await on("icelakex", command);
      expect([ok, attrs[0].precise_ip > 0]).toEqual([true, true]);
      expect(notes.find(({ rule }) => rule === "stands-for").text).toMatch(/: perf record/);
    },
  );

  it("says when PDIR is not alone on Sandy Bridge, and what gives it the PMU", async () => {
    const answer = await on("sandybridge", "perf record -e inst_retired.prec_dist:pp,branches ./app");
    expect(answer.notes[0].others.map(({ owner }) => owner).sort()).toEqual(["command", "watchdog"]);
    const [{ commands, settings }] = answer.fixes;
    expect((await on("sandybridge", commands[0], settings)).notes).toEqual([]);
  });

  it("asks for weights with -W, which Meteor Lake's most precise counter cannot give", async () => {
    const record = (options) => on("meteorlake", `perf record ${options} -e cpu_core/instructions/ppp ./app`);
    expect([(await record("")).ok, (await record("-W")).ok]).toEqual([true, false]);
  });

  it("takes the excl term under the variant that asks for it", async () => {
    const options = { variants: ["snb-pdir-exclusive"] };
    const record = (terms) =>
      on("sandybridge", `perf record -e cpu/event=0xc0,umask=1${terms}/pp ./app`, options);
    expect((await record("")).failure.errno).toBe("EINVAL");
    expect((await record(",excl")).attrs).toMatchObject([{ exclusive: true }]);
  });
});

it("gives every event under 100% a reason, and only fixes that do what they say", async () => {
  const event = fc.constantFrom(
    ..."cycles instructions branches ref-cycles LLC-loads LLC-stores node-loads cs r81d0 r148 r3 r1c2:u".split(
      " ",
    ),
  );
  const group = fc
    .tuple(fc.array(event, { minLength: 2, maxLength: 7 }), fc.constantFrom("", "", ":W", ":D", ":e", ":u"))
    .map(([members, modifiers]) => `{${members}}${modifiers}`);
  const models = fc.constantFrom("haswell", "skylakex", "icelakex", "alderlake", "amdzen2");
  const check = async (model, items, target) => {
    const answer = await on(model, `perf stat -e '${items}' ${target}`);
    expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
    for (const { text } of answer.reasons) expect(text).not.toMatch(/undefined| {2}/);
    const explained = answer.reasons.flatMap(({ rows }) => rows);
    for (const { id, running } of answer.rows) if (running < 100) expect(explained).toContain(id);
    for (const { commands, settings, lowest } of answer.fixes)
      for (const command of commands) {
        const after = await on(model, command, { ...settings, fixes: false });
        expect(after.ok).toBe(true);
        for (const { running, pmu, status } of after.rows)
          if (pmu !== "cpu_atom" && status === "counted") expect(running).toBeGreaterThanOrEqual(lowest);
      }
  };
  const items = fc.array(fc.oneof(event, group), { minLength: 1, maxLength: 6 });
  await fc.assert(fc.asyncProperty(models, items, fc.constantFrom("./app", "-a"), check), {
    seed: 7,
    numRuns: 80,
  });
});

describe("a rotation that is followed only until its shares repeat", () => {
  it.each(["haswell", "skylakex", "icelakex", "sapphirerapids", "alderlake", "amdzen3"])(
    "gives the shares and counters of the whole cycle on %s",
    async (name) => {
      const model = registry.find(name);
      const listed = (await model.events()).filter(({ pmu }) => pmu.startsWith("cpu")).map((one) => one.name);
      const event = fc.oneof(
        fc.constantFrom(...listed),
        fc.constantFrom("cycles", "instructions", "branches:D"),
      );
      const item = fc.oneof(
        event,
        event,
        fc.tuple(event, event).map((pair) => `{${pair}}:W`),
      );
      const commands = fc.sample(fc.array(item, { minLength: 6, maxLength: 14 }), { seed: 5, numRuns: 15 });
      for (const items of commands) {
        const rowsWith = async (timeline) =>
          (await explain(`perf stat -e '${items}' ./app`, { model, timeline, fixes: false })).rows;
        const [quick, whole] = [await rowsWith(0), await rowsWith(1)];
        expect(quick.map(({ running }) => running)).toEqual(whole.map(({ running }) => running));
        for (const [at, { counters }] of whole.entries())
          expect(quick[at].counters).toEqual(expect.arrayContaining([...counters]));
      }
    },
  );
});
