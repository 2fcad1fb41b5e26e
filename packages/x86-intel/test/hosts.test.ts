import { findModel } from "@pmukit/machines";
import { PERF_SAMPLE, PERF_SAMPLE_BRANCH } from "@pmukit/perf-core";
import { assemble, Workload } from "@pmukit/silicon";
import { IntelPmu, SKYLAKE } from "@pmukit/x86-intel";
import { describe, expect, it } from "vitest";

const CYCLES = { type: 0, config: 0n };
const SAMPLED = { ...CYCLES, sample_period: 100_003 };
const raw = (config, more) => ({ type: 4, config, ...more });
const open = (model, host, attr) => findModel(model).boot(host).tryOpen(attr, { cpu: 0 });

describe("an Intel guest", () => {
  it.each([
    [{ ...SAMPLED, precise_ip: 1 }, "EOPNOTSUPP", "no-pebs", "pebs"],
    [
      { ...SAMPLED, sample_type: PERF_SAMPLE.BRANCH_STACK, branch_sample_type: PERF_SAMPLE_BRANCH.ANY },
      "EOPNOTSUPP",
      "no-lbr",
      "lbr",
    ],
    [raw(0xc4n, { sample_period: 1, exclude_kernel: true }), "EOPNOTSUPP", "no-bts", "bts"],
    [raw(0x400n), "EINVAL", "no-topdown", "topdown"],
    [{ type: 3, config: 2n }, "ENXIO", "no-shared-register", "sharedRegisters"],
  ])("refuses %o with %s, unless it is given the facility", (attr, errno, rule, facility) => {
    expect(open("icelakex", { guest: true }, attr)).toMatchObject({ errno, rule });
    expect(open("icelakex", { guest: true, [facility]: true }, attr).state).toBe("running");
  });

  it("has the counters that it is given, and sysfs shows no more than it has", () => {
    const [{ counters, sysfs }] = findModel("sapphirerapids").boot({ guest: true, generalCounters: 6 }).pmus;
    expect(counters.join(" ")).toBe("gp0 gp1 gp2 gp3 gp4 gp5 fixed0 fixed1 fixed2 bts");
    expect(sysfs.caps).toEqual({ max_precise: "0", pmu_name: "sapphire_rapids" });
    expect(Object.keys(sysfs.events).filter((name) => /^(mem|top|slots|tx)/.test(name))).toEqual([
      "mem-loads-aux",
    ]);
  });

  it("runs a filtered event, which reads 0 and says why", () => {
    const machine = findModel("icelakex").boot({
      guest: true,
      eventFilter: { action: "allow", codes: [0x3c] },
    });
    const task = machine.spawn();
    const [cycles, instructions] = [0n, 1n].map((config) => machine.open({ type: 0, config }, { task }));
    machine.execute(0, new Workload({ main: [100] }).thread());
    expect(machine.read(cycles).count).toBeGreaterThan(0n);
    expect(machine.read(instructions)).toMatchObject({ count: 0n, running: machine.read(cycles).running });
    expect(instructions.pmu.notes(instructions)).toMatchObject([{ rule: "filtered" }]);
  });
});

it("leaves Skylake's counter 3 to TSX", () => {
  const machine = findModel("skylakex").boot({ tsxTakesCounter3: true });
  const events = [1, 2, 3, 4].map(() => machine.open(raw(0xc4n), { cpu: 0 }));
  expect(events.map((event) => event.counter)).toEqual(["gp0", "gp1", "gp2", undefined]);
});

it("needs mem-loads-aux ahead of a load's data source on Golden Cove", () => {
  const machine = findModel("sapphirerapids").boot();
  const loads = raw(0x1cdn, {
    config1: 3n,
    sample_period: 1009,
    precise_ip: 2,
    sample_type: PERF_SAMPLE.DATA_SRC,
  });
  expect(machine.tryOpen(loads, { cpu: 0 }).errno).toBe("ENODATA");
  expect(machine.tryOpen(loads, { cpu: 0, leader: machine.open(raw(0x8203n), { cpu: 0 }) }).state).toBe(
    "running",
  );
});

it("can have a generation with no PEBS and no BTS", () => {
  const machine = assemble((board) => [new IntelPmu(board, { ...SKYLAKE, pebs: undefined, bts: false })]);
  expect(machine.tryOpen({ ...SAMPLED, precise_ip: 1 }, { cpu: 0 }).rule).toBe("precise-level");
  expect(machine.pmus[0].sysfs.events).not.toHaveProperty("mem-loads");
});

it("gives a CPU that the kernel does not know one generic PMU, and names the release that does", () => {
  const event = open("pantherlake", {}, CYCLES);
  expect([event.pmu.name, event.pmu.sysfs.caps.pmu_name]).toEqual(["cpu", "generic_arch_v5+"]);
  expect(event.pmu.notes(event)[0].text).toMatch(/6\.12 does not know.*7\.3 knows it/);
  expect(open("pantherlake", { kernel: "7.3" }, CYCLES).pmu.name).toBe("cpu_core");
});

it("starts a whole new period when the period is changed", () => {
  const machine = findModel("skylakex").boot();
  const event = machine.open({ type: 0, config: 1n, sample_period: 1000 }, { task: machine.spawn() });
  machine.execute(0, new Workload({ main: [100] }).thread());
  expect(event.pmu.periodLeft(event)).toBe(1000 - Number(machine.read(event).count));
  expect(machine.setPeriod(event, 500)).toBeUndefined();
  expect(event.pmu.periodLeft(event)).toBe(500);
  expect(machine.setPeriod(event, 0).errno).toBe("EINVAL");
});
