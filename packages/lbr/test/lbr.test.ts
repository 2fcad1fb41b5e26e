import { PERF_SAMPLE_BRANCH, runJobs } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";
import {
  BRANCH_STACK,
  CPU,
  IP,
  isKernel,
  mixed,
  pairs,
  samplesOf,
  start,
  TID,
} from "../../silicon/test/workloads.ts";

const {
  USER,
  KERNEL,
  ANY,
  ANY_CALL,
  ANY_RETURN,
  IND_CALL,
  COND,
  IND_JUMP,
  CALL,
  CALL_STACK,
  TYPE_SAVE,
  NO_FLAGS,
  NO_CYCLES,
  HW_INDEX,
} = PERF_SAMPLE_BRANCH;
const PERIOD = 211;
const sampling = (filter, more) => ({
  type: 0,
  config: 4n,
  sample_period: PERIOD,
  sample_type: IP | TID | CPU | BRANCH_STACK,
  branch_sample_type: filter,
  ...more,
});
const DEPTHS = {
  nehalemep: 16,
  sandybridge: 16,
  haswell: 16,
  skylakex: 32,
  sapphirerapids: 32,
  alderlake: 32,
  amdzen4: 16,
};

/** For each sample, the taken branches up to it that `wanted` accepts, newest first. */
function histories(workload, wanted) {
  const [all, history] = [[], []];
  let branches = 0;
  for (const block of workload.trace()) {
    if (block.taken && wanted(block)) history.unshift(block);
    if (block.kind !== "none" && ++branches % PERIOD === 0) all.push(history.slice(0, 32));
  }
  return all;
}

describe("an LBR sample", () => {
  it.each(Object.entries(DEPTHS))("is the last taken branches on %s, %i deep", (model, depth) => {
    const samples = samplesOf(model, sampling(ANY | USER | KERNEL), mixed());
    expect(samples.length).toBeGreaterThan(15);
    expect(samples.map(({ branches }) => pairs(branches.entries))).toEqual(
      histories(mixed(), () => true).map((all) => pairs(all.slice(0, depth))),
    );
  });

  const FILTERS = [
    ["any_call", ANY_CALL, ["call", "indirect-call", "syscall"]],
    ["any_ret", ANY_RETURN, ["return", "sysret"]],
    ["ind_call", IND_CALL, ["indirect-call"]],
    ["cond", COND, ["conditional"]],
    ["ind_jmp", IND_JUMP, ["indirect-jump"]],
    ["call", CALL, ["call"]],
  ];
  const cases = ["nehalemep", "skylakex", "sapphirerapids", "amdzen4"].flatMap((model) =>
    FILTERS.map((row) => [model, ...row]),
  );
  // Nehalem has no hardware filter for direct calls alone, so it records nothing for that one.
  it.each(cases.filter(([model, name]) => `${model} ${name}` !== "nehalemep call"))(
    "on %s holds only the newest of %s",
    (model, _, filter, kinds) => {
      const truth = histories(
        mixed(),
        ({ kind, from, to }) => kinds.includes(kind) && !isKernel(from) && !isKernel(to),
      );
      for (const [n, { branches }] of samplesOf(model, sampling(filter | USER), mixed()).entries()) {
        // What the hardware lets through and software then drops leaves fewer entries.
        expect(branches.entries.length).toBeGreaterThan(2);
        expect(pairs(branches.entries)).toEqual(pairs(truth[n].slice(0, branches.entries.length)));
      }
    },
  );

  it("goes by the target for kernel branches", () => {
    const samples = samplesOf("skylakex", sampling(ANY | KERNEL), mixed());
    expect(samples.map(({ branches }) => pairs(branches.entries))).toEqual(
      histories(mixed(), ({ to }) => isKernel(to)).map(pairs),
    );
  });

  it("keeps empty slots only where no software filter runs", () => {
    const short = new Workload({ main: [{ loop: 10, body: [] }] });
    const lengths = [USER | KERNEL, USER].map(
      (rings) =>
        samplesOf("skylakex", sampling(ANY | rings, { sample_period: 5 }), short)[0].branches.entries.length,
    );
    expect(lengths).toEqual([32, 5]);
  });

  it("has the flags, cycles, types and index that were asked for", () => {
    const workload = new Workload({ main: [{ loop: 300, body: [7] }, { strayReturns: 1 }, 1] });
    const last = (model, filter) =>
      samplesOf(model, sampling(ANY | USER | filter, { sample_period: 301 }), workload)[0].branches;
    const { entries, hwIndex } = last("skylakex", TYPE_SAVE | HW_INDEX);
    expect(hwIndex).toBe(300 % 32);
    expect(entries[0]).toMatchObject({ mispred: true, predicted: false, type: 6 });
    expect(entries[1]).toMatchObject({ mispred: false, predicted: true, type: 1, cycles: 3 });
    expect(last("skylakex", NO_FLAGS | NO_CYCLES).entries[0]).toMatchObject({
      mispred: false,
      predicted: false,
      type: 0,
      cycles: 0,
    });
    expect(last("haswell", 0).entries[0]).toMatchObject({ mispred: true, cycles: 0 });
    expect(last("sapphirerapids", 0).entries[0]).toMatchObject({ mispred: true, type: 6 });
    expect(last("amdzen4", 0).entries[0]).toMatchObject({ mispred: true, spec: 2 });
  });
});

describe("across context switches", () => {
  /** How many samples hold a branch of the task that was not running. */
  function foreign(model, variants, wide) {
    const { machine, task } = start(model, { variants, cpus: 1 });
    const tasks = [task, machine.spawn({ cpu: -1 })];
    const attr = sampling(ANY | USER | KERNEL, { sample_period: 37 });
    const buffers = (wide ? [{ cpu: 0 }] : tasks.map((each) => ({ task: each }))).map((target) =>
      machine.mmap(machine.open(attr, target)),
    );
    const bases = [0x40_0000, 0x80_0000];
    runJobs(
      machine,
      tasks.map((each, n) => ({ task: each, program: mixed(300, bases[n]).thread() })),
      { tick: 1000, slice: 1 },
    );
    const samples = buffers.flatMap((buffer) => buffer.drain());
    expect(samples.length).toBeGreaterThan(200);
    return samples.filter(({ tid, branches }) =>
      branches.entries.some(({ from }) => from >> 22n === (tid === task.tid ? 2n : 1n)),
    ).length;
  }

  it.each(Object.keys(DEPTHS))("no sample on %s holds another task's branch", (model) => {
    expect([foreign(model, [], false), foreign(model, [], true)]).toEqual([0, 0]);
  });

  it.each(["sandybridge", "skylakex", "sapphirerapids"])("one does on %s under lbr-keep-stale", (model) => {
    expect(foreign(model, ["lbr-keep-stale"], false)).toBeGreaterThan(0);
  });

  const nested = (address) =>
    new Workload(
      {
        main: [{ call: "a" }],
        a: [{ call: "side" }, { call: "b" }],
        b: [{ call: ["hot"] }],
        hot: [{ loop: 20_000, body: [3] }],
        side: [1],
      },
      address,
    );

  function stacks(model, variants) {
    const { machine } = start(model, { variants });
    const workloads = [1, 2, 3].map((n) => nested(n * 0x40_0000));
    const jobs = workloads.map((workload) => ({
      task: machine.spawn({ cpu: -1 }),
      program: workload.thread(),
    }));
    const buffers = jobs.map(({ task }) => machine.mmap(machine.open(sampling(CALL_STACK | USER), { task })));
    runJobs(machine, jobs, { tick: 1000, slice: 1 });
    const samples = buffers[0].drain();
    expect(new Set(samples.map(({ cpu }) => cpu)).size).toBe(2);
    return [
      ...new Set(
        samples.map(({ branches }) =>
          branches.entries.map(({ from }) => workloads[0].functionAt(from)).join(" < "),
        ),
      ),
    ];
  }

  it.each(["haswell", "skylakex", "sapphirerapids"])("a call stack survives migration on %s", (model) => {
    expect(stacks(model)).toEqual(["b < a < main"]);
    expect(stacks(model, ["lbr-keep-stale"])).not.toEqual(["b < a < main"]);
  });
});

describe("several users", () => {
  const counters = (model, variants, filters, targets) => {
    const { machine, task } = start(model, { variants });
    const events = filters.map((filter, n) => machine.tryOpen(sampling(filter), targets?.[n] ?? { task }));
    return events.map((event) => event.errno ?? event.counter ?? machine.obstacle(event).rule);
  };
  const [any, calls] = [ANY | USER, ANY_CALL | USER];

  it("share the stack if their filters agree, and take turns if not", () => {
    expect(counters("skylakex", [], [any, any, calls], [{ cpu: 0 }])).toEqual([
      "gp0",
      "gp1",
      "shared-register",
    ]);
  });

  it("meet across the threads of a Nehalem core only", () => {
    const threads = [{ cpu: 0 }, { cpu: 1 }];
    expect(counters("nehalemep", [], [any, calls], threads)).toEqual(["gp0", "shared-register"]);
    expect(counters("sandybridge", [], [any, calls], threads)).toEqual(["gp0", "gp0"]);
  });

  it("always take turns under lbr-pseudo-counter", () => {
    expect(counters("skylakex", ["lbr-pseudo-counter"], [any, any])).toEqual(["gp0", "shared-register"]);
  });

  it("must have one scope under lbr-one-scope, until the other scope closes", () => {
    const { machine, task } = start("skylakex", { variants: ["lbr-one-scope"] });
    const wide = machine.open(sampling(any), { cpu: 1 });
    expect(machine.tryOpen(sampling(any), { task }).errno).toBe("EBUSY");
    machine.close(wide);
    expect(machine.open(sampling(any), { task }).counter).toBe("gp0");
  });
});
