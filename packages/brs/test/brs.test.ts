import { PERF_SAMPLE_BRANCH, runJobs } from "@pmukit/perf-core";
import { describe, expect, it } from "vitest";
import {
  BRANCH_STACK,
  IP,
  isKernel,
  mixed,
  PERIOD,
  pairs,
  samplesOf,
  start,
} from "../../silicon/test/workloads.ts";

const { USER, KERNEL, ANY, ANY_CALL } = PERF_SAMPLE_BRANCH;
const brs = (more) => ({
  type: 4,
  config: 0xc4n,
  sample_period: 100,
  sample_type: IP | PERIOD | BRANCH_STACK,
  branch_sample_type: ANY | USER | KERNEL,
  ...more,
});
const taken = [...mixed().trace()].filter((block) => block.taken);

describe("a BRS sample", () => {
  /** The counter overflows at the 84th taken branch of each hundred. */
  const following = (n) => taken.slice(100 * n + 84, 100 * n + 100).reverse();

  it("is the 16 branches that follow the overflow, and its interrupt waits for them", () => {
    const samples = samplesOf("amdzen3", brs(), mixed());
    expect(samples).toHaveLength(Math.floor(taken.length / 100));
    for (const [n, { branches, ip, period }] of samples.entries()) {
      expect(pairs(branches.entries)).toEqual(pairs(following(n)));
      expect([ip, period]).toEqual([following(n)[0].to, 100]);
    }
  });

  it.each([
    [USER, ({ from, to }) => !isKernel(from) && !isKernel(to)],
    [KERNEL, ({ to }) => isKernel(to)],
  ])("is filtered by privilege %i in software", (ring, wanted) => {
    for (const [n, { branches }] of samplesOf(
      "amdzen3",
      brs({ branch_sample_type: ANY | ring }),
      mixed(),
    ).entries())
      expect(pairs(branches.entries)).toEqual(pairs(following(n).filter(wanted)));
  });

  it("never holds another task's branch", () => {
    const { machine, task } = start("amdzen3", { cpus: 1 });
    const tasks = [task, machine.spawn({ cpu: -1 })];
    const buffer = machine.mmap(
      machine.open(
        brs({ sample_period: 23, sample_type: BRANCH_STACK | 2, branch_sample_type: ANY | USER }),
        { cpu: 0 },
      ),
    );
    runJobs(
      machine,
      tasks.map((each, n) => ({ task: each, program: mixed(300, (n + 1) << 22).thread() })),
      { tick: 1000, slice: 1 },
    );
    const samples = buffer.drain();
    expect(samples.length).toBeGreaterThan(200);
    expect(
      samples.filter(({ tid, branches }) => branches.entries.some(({ from }) => from >> 22n !== BigInt(tid))),
    ).toEqual([]);
  });

  it("is the same from another counter under brs-any-counter", () => {
    const { machine, task } = start("amdzen3", { variants: ["brs-any-counter"] });
    machine.open({ type: 0, config: 0n }, { task });
    const event = machine.open(brs(), { task });
    const buffer = machine.mmap(event);
    machine.execute(0, mixed().thread());
    expect(event.counter).toBe("gp1");
    expect(pairs(buffer.drain()[3].branches.entries)).toEqual(pairs(following(3)));
  });
});

describe("opening a BRS event", () => {
  it.each([
    [{ sample_period: 0 }, "brs-counting"],
    [{ config: 0xc2n }, "brs-event"],
    [{ sample_freq: 4000 }, "brs-frequency"],
    [{ sample_period: 16 }, "brs-period"],
    [{ branch_sample_type: ANY_CALL }, "brs-filter"],
  ])("with %o breaks the rule %s", (more, rule) => {
    const { machine, task } = start("amdzen3");
    expect(machine.tryOpen(brs(more), { task })).toMatchObject({ errno: "EINVAL", rule });
  });

  it("takes counter 0 and leaves the other five free", () => {
    const { machine, task } = start("amdzen3");
    const others = Array.from({ length: 5 }, () => machine.open({ type: 0, config: 1n }, { task }));
    expect([machine.open(brs(), { task }), ...others].map(({ counter }) => counter)).toEqual([
      "gp0",
      "gp1",
      "gp2",
      "gp3",
      "gp4",
      "gp5",
    ]);
  });

  it("on any event makes two take turns on counter 0 under brs-any-event", () => {
    const { machine, task } = start("amdzen3", { variants: ["brs-any-event"] });
    const events = [0xc4n, 0x76n].map((config) => machine.open(brs({ config }), { task }));
    machine.tick(0);
    expect(events.map(({ counter }) => counter)).toEqual([undefined, "gp0"]);
  });
});
