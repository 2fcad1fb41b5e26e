import { runJobs } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";
import { BRANCH_STACK, IP, pairs, start } from "../../silicon/test/workloads.ts";

const TYPES = ["rets", "call-ret", "ret-misp", "branch-misp", "indirect-branch-misp", "far-branch"];
const SHIFTS = { threshold: 8, consecutive: 15, freeze: 34, guest: 35, window: 40, unit: 56, and: 58 };
const bm = (name, terms, more) => ({
  type: 9,
  config: Object.entries({ window: 1023, ...terms }).reduce(
    (config, [term, value]) => config | (BigInt(value) << BigInt(SHIFTS[term])),
    BigInt(TYPES.indexOf(name) << 1),
  ),
  ...more,
});

function trips(main, attrs, thread) {
  const { machine, task } = start("cannonlake");
  const events = attrs.map((attr) => machine.open(attr, { task }));
  runJobs(machine, [{ task, program: new Workload({ main, f: [], g: [] }).thread(thread) }]);
  return events.map((event) => Number(machine.read(event).count));
}
const calls = (count, padding = 0) => ({ loop: count, body: [padding, { call: "f" }] });

describe("a counter", () => {
  it("trips on mismatched returns, and not on well-nested ones", () => {
    const attrs = [bm("ret-misp", { threshold: 20 })];
    expect(trips([{ strayReturns: 65 }], attrs)).toEqual([3]);
    expect(trips([calls(10_000)], attrs)).toEqual([0]);
  });

  it("gives the documented example", () => {
    expect(
      trips([calls(128)], [bm("rets", { threshold: 100 }), bm("far-branch", { threshold: 100 })]),
    ).toEqual([1, 0]);
  });

  it("balances returns against calls", () => {
    expect(trips([calls(50), { strayReturns: 9 }], [bm("call-ret", { threshold: 3 })])).toEqual([3]);
  });

  it("pauses in the kernel, so only the way in is a far branch", () => {
    expect(trips([{ loop: 10, body: [{ syscall: [5000] }] }], [bm("far-branch", { threshold: 5 })])).toEqual([
      2,
    ]);
  });

  it("counts only a run of mispredictions in consecutive mode", () => {
    const main = [{ loop: 10, body: [{ strayReturns: 3 }, { call: "f" }] }];
    expect(
      [0, 1].map((consecutive) => trips(main, [bm("ret-misp", { threshold: 5, consecutive })])[0]),
    ).toEqual([6, 0]);
  });

  it("is off in a guest if told so", () => {
    expect(
      [0, 1].map((guest) => trips([calls(10)], [bm("rets", { threshold: 5, guest })], { guest: true })[0]),
    ).toEqual([2, 0]);
  });
});

describe("the window", () => {
  // Each turn has 10 instructions, 3 branches, 1 return and 1 indirect branch.
  const main = [{ loop: 1000, body: [7, { call: ["f"] }] }];
  it.each([
    ["instructions", 0, 30, 50],
    ["branches", 1, 9, 15],
    ["returns", 2, 3, 4],
    ["indirect branches", 3, 3, 5],
  ])("in %s lets a counter trip only if it is long enough", (_, unit, short, long) => {
    const [few, many] = [short, long].map(
      (window) => trips(main, [bm("rets", { threshold: 4, unit, window })])[0],
    );
    expect([few, many]).toEqual([0, 250]);
  });

  it("needs both counters in AND mode", () => {
    const both = [bm("rets", { threshold: 10, and: 1 }), bm("ret-misp", { threshold: 2, and: 1 })];
    expect(trips([calls(100)], both)).toEqual([0, 0]);
    expect(trips([calls(20), { strayReturns: 2 }], both)).toEqual([1, 1]);
  });
});

describe("a trip", () => {
  it("wakes the listener with the frozen LBR", () => {
    const { machine, task } = start("cannonlake");
    const workload = new Workload({ main: [calls(30), { strayReturns: 25 }], f: [] });
    const event = machine.open(
      bm("ret-misp", { threshold: 20, freeze: 1 }, { sample_type: IP | BRANCH_STACK, branch_sample_type: 9 }),
      { task },
    );
    const woken = [];
    machine.mmap(event, { onWakeup: (buffer) => woken.push(...buffer.drain()) });
    machine.execute(0, workload.thread());
    const taken = [...workload.trace()].filter((block) => block.taken).slice(0, -5);
    expect(woken.map(({ branches }) => pairs(branches.entries))).toEqual([
      pairs(taken.reverse().slice(0, 32)),
    ]);
  });
});

describe("a count", () => {
  it("is an estimate if its partner's trips are, even after the task has gone", () => {
    const { machine, task } = start("cannonlake");
    const rets = machine.open(bm("rets", { threshold: 9 }), { task });
    expect(rets.pmu.accuracy(rets)).toBe("exact");
    machine.open(bm("ret-misp", { threshold: 9 }), { task });
    machine.exit(task);
    expect(rets.pmu.accuracy(rets)).toBe("estimated");
  });
});

describe("ownership", () => {
  const openFour = (variants) => {
    const { machine, task } = start("cannonlake", { variants });
    const other = machine.spawn({ cpu: 1 });
    const events = [task, task, other, other, other].map((each) =>
      machine.tryOpen(bm("rets", { threshold: 9 }), { task: each }),
    );
    return events.map((event) => event.errno ?? `${event.counter} of CPU ${event.oncpu}`);
  };

  it("gives each of two tasks on two CPUs two counters", () => {
    expect(openFour()).toEqual(["bm0 of CPU 0", "bm1 of CPU 0", "bm0 of CPU 1", "bm1 of CPU 1", "EBUSY"]);
  });

  it("gives the whole machine two under bm-global-owners", () => {
    expect(openFour(["bm-global-owners"])).toEqual([
      "bm0 of CPU 0",
      "bm1 of CPU 0",
      "EBUSY",
      "EBUSY",
      "EBUSY",
    ]);
  });

  it("keeps a task's counts and window through switches and migrations", () => {
    const { machine } = start("cannonlake");
    const main = [{ loop: 200, body: [calls(30, 5), 700] }];
    const attr = bm("rets", { threshold: 25, window: 500 });
    const jobs = [0, 1, 2].map(() => ({
      task: machine.spawn({ cpu: -1 }),
      program: new Workload({ main, f: [] }).thread(),
    }));
    const events = jobs.map(({ task }) => machine.open(attr, { task }));
    runJobs(machine, jobs, { tick: 37, slice: 1 });
    const [alone] = trips(main, [attr]);
    expect(alone).toBeGreaterThan(0);
    expect(events.map((event) => Number(machine.read(event).count))).toEqual([alone, alone, alone]);
  });

  it.each([
    [bm("rets", { threshold: 1 }), { cpu: 0 }, "tasks-only"],
    [{ type: 9, config: 0x3_ff00_0000_010cn }, undefined, "bm-event"],
    [bm("rets", { threshold: 0 }), undefined, "bm-zero"],
    [bm("rets", { threshold: 1 }, { sample_period: 5 }), undefined, "bm-period"],
  ])("refuses %o", (attr, target, rule) => {
    const { machine, task } = start("cannonlake");
    expect(machine.tryOpen(attr, target ?? { task })).toMatchObject({ errno: "EINVAL", rule });
  });
});
