import { findModel } from "@pmukit/machines";
import { completeHost, Machine, nearestKernel, startWatchdog } from "@pmukit/perf-core";
import { describe, expect, it } from "vitest";

describe("a host description", () => {
  it("is bare metal, root and Linux 6.12 when it says nothing", () => {
    expect(completeHost({})).toMatchObject({
      guest: false,
      root: true,
      watchdog: true,
      pebs: true,
      kernel: "6.12",
      perf: "6.12",
    });
  });

  it("takes a guest to have no facility and no watchdog, unless it says so", () => {
    expect(completeHost({ guest: true, lbr: true })).toMatchObject({
      pebs: false,
      lbr: true,
      watchdog: false,
    });
  });

  it("binds a user to perf_event_paranoid, and never root", () => {
    const levels = [{}, { paranoid: 3 }, { root: false }, { root: true, paranoid: 4 }];
    expect(levels.map((host) => new Machine({ ...host, pmus: [] }).paranoid)).toEqual([-1, 3, 2, -1]);
  });

  it("runs the watchdog on a user's machine too", () => {
    expect(startWatchdog(findModel("skylakex").boot({ paranoid: 4 }))).toHaveLength(2);
  });

  it("leaves only software events where there is no PMU", () => {
    const machine = findModel("icelakex").boot({ hasPmu: false });
    expect(machine.tryOpen({ type: 0, config: 0n }, { cpu: 0 })).toMatchObject({
      errno: "ENOENT",
      rule: "no-pmu",
    });
    expect(machine.open({ type: 1, config: 0n }, { cpu: 0 }).state).toBe("running");
  });

  it.each([
    { cpus: 0 },
    { cpus: 1e9 },
    { cpus: 1, sockets: 2 },
    { generalCounters: -1 },
    { muxInterval: 0 },
    { paranoid: 1.5 },
    { kernel: "new" },
  ])("cannot be %o", (host) =>
    expect(() => findModel("skylakex").boot(host)).toThrow(expect.objectContaining({ name: "InputError" })),
  );
});

it.each([
  ["4.18.0-553.el8_10.x86_64", "6.1"],
  ["6.6.87.2-microsoft-standard-WSL2", "6.1"],
  ["6.8.0-45-generic", "6.12"],
  ["Linux 6.17.1", "6.12"],
  ["6.18", "7.3"],
  ["v7.10", "7.3"],
])("the nearest kernel to %s is %s", (release, version) => {
  expect(nearestKernel(release).version).toBe(version);
});

describe("the topology", () => {
  const of = (model, host) => findModel(model).boot(host).topology;

  it("pairs threads within a socket", () => {
    expect(of("icelakex", { cpus: 6, sockets: 2 })).toMatchObject({
      cores: [[0, 1], [2], [3, 4], [5]],
      sockets: [
        [0, 1, 2],
        [3, 4, 5],
      ],
    });
  });

  it("gives only P-cores two threads", () => {
    const topology = of("alderlake", { coreTypes: [4, 2] });
    expect(topology.cores).toEqual([[0, 1], [2, 3], [4], [5]]);
    expect([0, 4].map((cpu) => topology.siblingOf(cpu))).toEqual([1, undefined]);
  });

  it("keeps a CPU of each type when a large machine is scaled down", () => {
    expect(of("alderlake", { coreTypes: [16, 2], cpus: 2 }).coreTypes).toEqual([[0], [1]]);
  });
});
