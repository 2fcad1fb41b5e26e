import { findModel } from "@pmukit/machines";
import { Machine, PERF_SAMPLE, runJobs, scaledCount, startWatchdog, TICK } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";

const INSTRUCTIONS = { type: 0, config: 1n };
const BRANCHES = { type: 0, config: 4n };
const raw = (config, more) => ({ type: 4, config, ...more });
const software = (config, more) => ({ type: 1, config, ...more });
/** Ten instructions and one branch for each turn. */
const spin = (turns) => new Workload({ main: [{ loop: turns, body: [9] }] }).thread();

function start(model = "skylakex", options) {
  const machine = findModel(model).boot(options);
  return { machine, task: machine.spawn() };
}

describe("opening an event", () => {
  it.each([
    [{ ...INSTRUCTIONS, enable_on_exec: true, remove_on_exec: true }, "EINVAL", "exec-flags"],
    [{ ...INSTRUCTIONS, sample_freq: 100_001 }, "EINVAL", "sample-rate"],
    [{ ...INSTRUCTIONS, sample_period: 2 ** 63 }, "EINVAL", "period-range"],
    [{ type: 77, config: 0n }, "ENOENT", "no-pmu"],
    [{ type: 0, config: 7n }, "ENOENT", "no-generic-event"],
    [{ type: 0, config: 10n }, "EINVAL", "unknown-event"],
    [raw(0x01b7n, { config1: 1n << 40n }), "EINVAL", "extra-register-bits"],
    [raw(0x1_0020_003cn), "EOPNOTSUPP", "tsx"],
  ])("refuses %o with %s", (attr, errno, rule) => {
    const { machine, task } = start();
    expect(machine.tryOpen(attr, { task })).toMatchObject({ errno, rule });
    expect(() => machine.open(attr, { task })).toThrow(new RegExp(`^${errno}: .+\\. .+\\.$`));
  });

  it("needs a task or a CPU that exists, and a leader with the same one", () => {
    const { machine, task } = start();
    expect(machine.tryOpen(INSTRUCTIONS, {})).toMatchObject({ errno: "EINVAL", rule: "no-target" });
    expect(machine.tryOpen(INSTRUCTIONS, { cpu: 2 })).toMatchObject({ errno: "EINVAL", rule: "no-target" });
    const leader = machine.open(INSTRUCTIONS, { task });
    expect(machine.tryOpen(BRANCHES, { cpu: 0, leader })).toMatchObject({ rule: "group-target" });
    expect(machine.tryOpen({ ...BRANCHES, inherit: true }, { task, leader })).toMatchObject({
      rule: "inherit",
    });
  });

  it("holds a caller who is not root to perf_event_paranoid", () => {
    const { machine, task } = start("skylakex", { paranoid: 2 });
    const user = { ...INSTRUCTIONS, exclude_kernel: true };
    expect(machine.tryOpen(INSTRUCTIONS, { task })).toMatchObject({ errno: "EACCES" });
    expect(machine.tryOpen(user, { cpu: 0 })).toMatchObject({ errno: "EACCES" });
    expect(machine.open(user, { task }).counter).toBe("fixed0");
  });

  it("works on a machine with no hardware PMU at all", () => {
    const machine = new Machine({ cpus: 1, pmus: [] });
    const clock = machine.open(software(0n), { cpu: 0 });
    machine.advance(500);
    expect(machine.read(clock)).toEqual({ count: 500n, enabled: 500, running: 500 });
  });
});

describe("a group that cannot get on", () => {
  it("names the resource and who holds it, and blocks those behind it", () => {
    const { machine, task } = start("broadwell");
    const [first, second, third] = [0x0148n, 0x08a3n, 0xc4n].map((config) =>
      machine.open(raw(config), { task }),
    );
    expect(machine.obstacle(first)).toBeUndefined();
    expect(machine.obstacle(second)).toMatchObject({
      rule: "constraint",
      resource: "general counter 2",
      holders: [first],
    });
    expect(machine.obstacle(third)).toMatchObject({ rule: "behind", holders: [second] });
  });

  it("goes into error if it is pinned, and then reads as nothing", () => {
    const { machine, task } = start();
    const [first, second] = [0, 1].map(() => machine.open({ type: 0, config: 9n, pinned: true }, { task }));
    expect(machine.read(second)).toBeUndefined();
    machine.close(first);
    machine.enable(second);
    expect(second.counter).toBe("fixed2");
  });

  it("is foretold by fits, which leaves the machine as it was", () => {
    const { machine, task } = start();
    const [watchdog] = startWatchdog(machine);
    const events = [0x3cn, 1n, 2n, 3n, 4n, 5n].map((config) => machine.prepare(raw(config), { task }));
    expect(machine.fits(events.slice(0, 4))).toBeUndefined();
    expect(machine.fits(events.slice(0, 5)).holders).toContain(watchdog);
    expect(machine.fits(events)).toMatchObject({ errno: "EINVAL", rule: "group-too-big" });
    expect(machine.cpus[0].running()).toEqual([watchdog]);
    expect(() => machine.fits([events[0], events[0]])).toThrow(/each of them once/);
  });

  it("is not kept off by what fits has tried on the sibling thread", () => {
    const { machine } = start("haswell");
    expect(machine.fits([machine.prepare(raw(0x81d0n), { cpu: 0 })], 0)).toBeUndefined();
    expect(machine.open(raw(0xc4n), { cpu: 1 }).counter).toBe("gp0");
  });
});

describe("time", () => {
  it("passes for a task's event only while the task is on a CPU and its leader is enabled", () => {
    const { machine, task } = start();
    const leader = machine.open(INSTRUCTIONS, { task });
    const sibling = machine.open(BRANCHES, { task, leader });
    machine.advance(10);
    machine.switchTo(0, undefined);
    machine.advance(100);
    machine.switchTo(1, task);
    machine.advance(20);
    machine.disable(leader);
    machine.advance(1000);
    expect(machine.read(sibling)).toMatchObject({ enabled: 30, running: 30 });
  });

  it("is enabled but not running for a hybrid event whose task is on the other kind of core", () => {
    const { machine, task } = start("alderlake");
    const event = machine.open(INSTRUCTIONS, { task });
    machine.advance(10);
    machine.switchTo(1, task);
    machine.advance(30);
    expect(machine.read(event)).toMatchObject({ enabled: 40, running: 10 });
    expect(machine.obstacle(event).rule).toBe("other-cpu");
  });
});

describe("counts", () => {
  it("start again after a reset, while the times go on", () => {
    const { machine, task } = start();
    const event = machine.open(INSTRUCTIONS, { task });
    machine.execute(0, spin(100));
    const { enabled } = machine.read(event);
    machine.reset(event);
    machine.execute(0, spin(7));
    expect(machine.read(event).count).toBe(70n);
    expect(machine.read(event).enabled).toBeGreaterThan(enabled);
  });

  it("scale to within 1% of the truth under multiplexing", () => {
    const { machine, task } = start();
    startWatchdog(machine);
    const events = Array.from({ length: 13 }, () => machine.open(BRANCHES, { task }));
    runJobs(machine, [{ task, program: spin(4_000_000) }], { tick: 50_000 });
    for (const reading of events.map((event) => machine.read(event))) {
      expect(reading.running / reading.enabled).toBeCloseTo(4 / 13, 1);
      expect(Math.abs(Number(scaledCount(reading)) / 4_000_000 - 1)).toBeLessThan(0.01);
    }
  });

  it("follow each of several tasks through switches and migrations", () => {
    const { machine } = start("amdzen4", { cpus: 2 });
    const jobs = [30_000, 50_000, 70_000].map((turns) => ({
      task: machine.spawn({ cpu: -1 }),
      program: spin(turns),
    }));
    const open = (attr) => jobs.map(({ task }) => machine.open(attr, { task }));
    const [own, switches, migrations] = [INSTRUCTIONS, software(3n), software(4n)].map(open);
    const wide = [0, 1].map((cpu) => machine.open(INSTRUCTIONS, { cpu }));
    runJobs(machine, jobs, { tick: 2000, slice: 1 });
    const counts = (events) => events.map((event) => machine.read(event).count);
    expect(counts(own)).toEqual([300_000n, 500_000n, 700_000n]);
    expect(counts(wide).reduce((a, b) => a + b)).toBe(1_500_000n);
    for (const count of [...counts(switches), ...counts(migrations)]) expect(count).toBeGreaterThan(2n);
  });

  it("take in what children count, before and after they exit", () => {
    const { machine, task } = start();
    const [inherited, own] = [true, false].map((inherit) =>
      machine.open({ ...INSTRUCTIONS, inherit }, { task }),
    );
    const child = machine.fork(task);
    const grandchild = machine.fork(child);
    runJobs(
      machine,
      [task, child, grandchild].map((each, n) => ({ task: each, program: spin(10 ** n) })),
    );
    expect(machine.read(inherited).count).toBe(1110n);
    machine.exit(child);
    machine.disable(inherited);
    runJobs(machine, [{ task: grandchild, program: spin(5) }]);
    expect([inherited, own].map((event) => machine.read(event).count)).toEqual([1110n, 10n]);
  });
});

describe("sampling", () => {
  const { IP, TID, TIME, PERIOD, READ } = PERF_SAMPLE;

  it("takes one sample a period, with only the fields asked for", () => {
    const { machine, task } = start();
    const buffer = machine.mmap(
      machine.open({ ...BRANCHES, sample_period: 100, sample_type: TID | PERIOD }, { task }),
    );
    machine.execute(0, spin(1050));
    expect(buffer.drain()).toEqual(
      Array(10).fill(expect.objectContaining({ period: 100, tid: task.tid, ip: undefined })),
    );
  });

  it("takes an overshoot off the next period", () => {
    const { machine, task } = start();
    const buffer = machine.mmap(machine.open({ ...INSTRUCTIONS, sample_period: 103 }, { task }));
    machine.execute(0, spin(10_300));
    expect(buffer.drain()).toHaveLength(1000);
  });

  it.each(["skylakex", "amdzen2"])("settles on the frequency on %s", (model) => {
    const { machine, task } = start(model);
    const event = machine.open(
      { type: 0, config: 0n, sample_freq: 20_000, sample_type: TIME | PERIOD },
      { task },
    );
    const buffer = machine.mmap(event);
    runJobs(machine, [{ task, program: spin(10_000_000) }]);
    const [before, last] = buffer.drain().slice(-2);
    expect((last.time - before.time) / 50_000).toBeCloseTo(1, 1);
  });

  it("reads the whole group with each sample", () => {
    const { machine, task } = start();
    const leader = machine.open({ ...BRANCHES, sample_period: 50, sample_type: READ }, { task });
    machine.open(INSTRUCTIONS, { task, leader });
    const buffer = machine.mmap(leader);
    machine.execute(0, spin(120));
    expect(buffer.drain().map(({ values }) => values.map(({ count }) => count))).toEqual([
      [50n, 500n],
      [100n, 1000n],
    ]);
  });

  it("wakes its reader, and counts what a full buffer loses", () => {
    const { machine, task } = start();
    const event = machine.open({ ...BRANCHES, sample_period: 10, wakeup_events: 3 }, { task });
    let wakeups = 0;
    const buffer = machine.mmap(event, { capacity: 7, onWakeup: () => wakeups++ });
    machine.execute(0, spin(200));
    expect([buffer.drain().length, buffer.lost, wakeups]).toEqual([7, 13, 2]);
  });

  it("lets a woken reader close the event", () => {
    const { machine, task } = start();
    const event = machine.open({ ...BRANCHES, sample_period: 10, wakeup_events: 1 }, { task });
    const other = machine.open(BRANCHES, { task });
    const buffer = machine.mmap(event, { onWakeup: () => machine.close(event) });
    machine.execute(0, spin(200));
    expect([buffer.drain().length, machine.read(other).count]).toEqual([1, 200n]);
  });

  it("works by timer for a clock event", () => {
    const { machine, task } = start();
    const buffer = machine.mmap(
      machine.open(software(1n, { sample_freq: 10_000, sample_type: IP }), { task }),
    );
    runJobs(machine, [{ task, program: spin(2_000_000) }], { until: 2 * TICK + 50_000 });
    expect(buffer.drain().map(({ ip }) => ip)).toEqual(Array(20).fill(0x40_0000n));
  });
});
