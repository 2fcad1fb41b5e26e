import { checkPmu } from "@pmukit/driver-kit";
import { findModel } from "@pmukit/machines";
import { PERF_SAMPLE } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";

const raw = (config, more) => ({ type: 4, config, ...more });
const LONG = { config1: 1n };

function start(model, host) {
  const machine = findModel(model).boot(host);
  const task = machine.spawn();
  return { machine, open: (attr, leader) => machine.tryOpen(attr, { task, leader }) };
}

it.each(["neoverse-n1", "neoverse-v2"])("%s keeps the contract, with long events too", (name) => {
  const events = [raw(8n), raw(8n, LONG), raw(0x11n), raw(0x11n, LONG), raw(0x21n)];
  expect(checkPmu(findModel(name), { events, runs: 15 }).skipped).toHaveLength(0);
});

describe("a long event", () => {
  const counters = (model) => {
    const { open } = start(model);
    return [raw(3n), raw(8n, LONG), raw(8n, LONG), raw(4n), raw(5n)].map((attr) => open(attr).counter);
  };

  it("takes an even counter and the next where they have 32 bits", () => {
    expect(counters("neoverse-v1")).toEqual(["gp0", "gp2", "gp4", "gp1", undefined]);
  });

  it("takes one where they have 64", () => {
    expect(counters("neoverse-v2")).toEqual(["gp0", "gp1", "gp2", "gp3", "gp4"]);
  });

  it("counts and samples through the carry between its two counters", () => {
    const { machine, open } = start("neoverse-n1");
    const [plain, long] = [{}, LONG].map((more) =>
      open(raw(8n, { ...more, sample_period: 100, sample_type: PERF_SAMPLE.IP })),
    );
    const buffers = [plain, long].map((event) => machine.mmap(event));
    machine.execute(0, new Workload({ main: [{ loop: 200, body: [9] }] }).thread());
    const { count } = machine.read(plain);
    expect(machine.read(long).count).toBe(count);
    expect(buffers.map((buffer) => buffer.drain().length)).toEqual(Array(2).fill(Number(count / 100n)));
  });
});

describe("the trial at open", () => {
  const refusals = (flags) => {
    const { open } = start("neoverse-n1");
    const leader = open(raw(1n, { disabled: true, ...flags }));
    return [2n, 3n, 4n, 5n, 8n, 9n].map((config) => open(raw(config), leader).errno).filter(Boolean);
  };

  it("refuses a seventh member if exec will enable the leader", () => {
    expect(refusals({ enable_on_exec: true })).toEqual(["EINVAL"]);
  });

  it("leaves out a leader that is just off, so that the group opens and can never run", () => {
    expect(refusals({})).toEqual([]);
  });
});

it("has the counters that a guest is given, and no watchdog", () => {
  const { machine } = start("neoverse-n1", { generalCounters: 2 });
  expect([machine.pmus[0].counters, machine.host.watchdog]).toEqual([["gp0", "gp1", "fixed0"], false]);
});

it("has no generic branches in Linux 6.1", () => {
  const branches = (kernel) => start("neoverse-v1", { kernel }).open({ type: 0, config: 4n });
  expect([branches("6.1").errno, branches("6.12").counter]).toEqual(["ENOENT", "gp0"]);
});

it.each([
  ["0x00000000410fd0c0", "neoverse-n1"],
  ["c7g.metal", "neoverse-v1"],
  ["Graviton4", "neoverse-v2"],
])("%s is %s", (text, name) => {
  expect(findModel(text).name).toBe(name);
});
