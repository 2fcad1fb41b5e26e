import { checkPmu } from "@pmukit/driver-kit";
import { findModel } from "@pmukit/machines";
import { PERF_SAMPLE, runJobs } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";
import { isKernel, mixed, samplesOf, start } from "../../silicon/test/workloads.ts";

const { IP, PERIOD, RAW, TID } = PERF_SAMPLE;
const [FETCH, OP] = [8, 9];
const ops = (more) => ({
  type: OP,
  config: 1n << 19n,
  sample_period: 320,
  sample_type: IP | PERIOD,
  ...more,
});
const cycles = (more) => ({
  type: 0,
  config: 0n,
  precise_ip: 2,
  sample_period: 320,
  sample_type: IP,
  ...more,
});

/** The address of every instruction that a workload executes, in order. */
const addressesOf = (workload) =>
  [...workload.trace()].flatMap(({ instructions, from }) =>
    Array.from({ length: instructions }, (_, n) => from - BigInt(4 * (instructions - 1 - n))),
  );

describe("an op sample", () => {
  it.each([1600, 4096])("is of one of the last 128 instructions of each period of %i", (period) => {
    const samples = samplesOf("amdzen4", ops({ sample_period: period }), mixed());
    const addresses = addressesOf(mixed());
    expect(samples).toHaveLength(Math.floor(addresses.length / period));
    for (const [n, sample] of samples.entries()) {
      expect(addresses.slice((n + 1) * period - 128, (n + 1) * period)).toContain(sample.ip);
      expect(sample).toMatchObject({ exact: true, period });
    }
  });

  it("falls evenly on a loop whose length divides the period", () => {
    const samples = samplesOf("amdzen4", ops(), new Workload({ main: [{ loop: 80_000, body: [7] }] }));
    const ips = samples.map(({ ip }) => ip);
    const hits = [...new Set(ips)].map((ip) => ips.filter((other) => other === ip).length);
    expect(hits).toHaveLength(8);
    for (const count of hits) expect(count / samples.length).toBeCloseTo(1 / 8, 1);
  });

  it("has the CPU's capabilities and the registers as its raw record", () => {
    const branches = new Map(
      [...mixed().trace()].filter(({ kind }) => kind === "return").map(({ from }) => [from, true]),
    );
    const samples = samplesOf("amdzen4", ops({ sample_period: 16, sample_type: IP | RAW }), mixed());
    for (const { ip, raw } of samples) {
      const view = new DataView(raw.buffer);
      const isReturn = (view.getBigUint64(20, true) >> 34n) & 1n;
      expect([raw.length, view.getUint32(0, true), view.getBigUint64(12, true), isReturn]).toEqual([
        68,
        0xbff,
        ip,
        BigInt(branches.has(ip)),
      ]);
    }
    expect(samples.some(({ ip }) => branches.has(ip))).toBe(true);
  });

  it("leaves out the kernel with 7.3's software filter", () => {
    const { machine, task } = start("amdzen4", { kernel: "7.3" });
    const buffer = machine.mmap(machine.open(ops({ exclude_kernel: true, config2: 1n }), { task }));
    machine.execute(0, mixed().thread());
    const all = samplesOf("amdzen4", ops(), mixed()).map(({ ip }) => ip);
    expect(all.some(isKernel)).toBe(true);
    expect(buffer.drain().map(({ ip }) => ip)).toEqual(all.filter((ip) => !isKernel(ip)));
  });

  it("keeps each task's period across switches", () => {
    const { machine, task } = start("amdzen3", { cpus: 1 });
    const tasks = [task, machine.spawn({ cpu: -1 })];
    const buffers = tasks.map((each) =>
      machine.mmap(machine.open(ops({ sample_period: 1600, sample_type: TID }), { task: each })),
    );
    runJobs(
      machine,
      tasks.map((each) => ({ task: each, program: mixed(2000).thread() })),
      { tick: 1000, slice: 1 },
    );
    const periods = Math.floor(addressesOf(mixed(2000)).length / 1600);
    // As in Linux, a period with less than 16 left at a switch ends without a sample.
    for (const buffer of buffers) expect(buffer.drain().length / periods).toBeCloseTo(1, 2);
  });
});

describe("a fetch sample", () => {
  it("is the start of a block, also when the period is too long for the register", () => {
    const workload = new Workload({ main: [{ loop: 2_500_000, body: [3] }] });
    const samples = samplesOf(
      "amdzen2",
      { type: FETCH, config: 0n, sample_period: 1_200_000, sample_type: IP },
      workload,
    );
    expect(samples.map(({ ip }) => ip)).toEqual([0x40_0000n, 0x40_0000n]);
  });
});

describe("a precise event on AMD", () => {
  it.each([
    [cycles(), 0n],
    [cycles({ type: 4, config: 0x76n }), 0n],
    [cycles({ type: 4, config: 0xc1n, precise_ip: 1 }), 1n << 19n],
  ])("%o goes to ibs_op, and takes no core counter", (attr, config) => {
    const { machine, task } = start("amdzen3");
    const event = machine.open(attr, { task });
    expect([event.pmu.name, event.attr.config, event.counter]).toEqual(["ibs_op", config, "ibs"]);
  });

  it.each([
    [{ precise_ip: 3 }, {}, "EOPNOTSUPP", "ibs-level"],
    [{ config: 1n }, {}, "ENOENT", "ibs-event"],
    [{ sample_type: 0x800, branch_sample_type: 8 }, {}, "EOPNOTSUPP", "ibs-branches"],
    [{ exclude_kernel: true }, {}, "EINVAL", "ibs-privilege"],
    [{ exclude_guest: true }, { kernel: "7.3" }, "EINVAL", "ibs-guests"],
    [{ sample_period: 0 }, {}, "EINVAL", "ibs-counting"],
    [{ sample_period: 128 }, { kernel: "7.3" }, "EINVAL", "ibs-period"],
    [{}, { kernel: "6.1" }, "EINVAL", "cpu-wide-only"],
    [{}, { guest: true }, "EOPNOTSUPP", "no-ibs"],
  ])("with %o on %o is %s, by the rule %s", (more, host, errno, rule) => {
    const { machine, task } = start("amdzen3", host);
    expect(machine.tryOpen(cycles(more), { task })).toMatchObject({ errno, rule });
  });

  it("takes turns with another", () => {
    const { machine, task } = start("amdzen5");
    const events = [cycles(), ops()].map((attr) => machine.open(attr, { task }));
    machine.tick(0);
    expect(events.map(({ counter }) => counter)).toEqual([undefined, "ibs"]);
    expect(machine.obstacle(events[0])).toMatchObject({ rule: "ibs-busy", holders: [events[1]] });
  });
});

it("a guest has neither PMU", () => {
  expect(
    findModel("amdzen4")
      .boot({ guest: true })
      .pmus.map(({ name }) => name),
  ).toEqual(["cpu", "software"]);
});

it.each([
  ["ibs_op", "6.12", [ops(), ops({ config: 0n })]],
  ["ibs_op", "6.1", [ops(), ops()]],
  ["ibs_fetch", "7.3", [ops({ type: FETCH, config: 0n })]],
])("%s keeps the contract on Linux %s", (pmu, kernel, events) => {
  expect(checkPmu(findModel("amdzen4"), { pmu, kernel, events, runs: 10 }).tried).toHaveLength(events.length);
});
