import { findModel } from "@pmukit/machines";
import { Machine, refuse } from "@pmukit/perf-core";
import { defineModel, extendModel } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";

/** A PMU that takes every event. */
const pmu = (name, type, more = {}) => ({
  name,
  type,
  kind: "other",
  counters: ["gp0"],
  sysfs: { format: {}, events: {}, caps: {} },
  eventInit() {},
  add() {},
  del() {},
  start() {},
  stop() {},
  read: () => 0n,
  counterOf: () => "gp0",
  accuracy: () => "absent",
  ...more,
});

describe("a PMU's scope", () => {
  const socket = pmu("uncore", 20, { scope: "socket" });
  const machine = new Machine({ cpus: 8, sockets: 2, pmus: [socket] });

  it("moves an event to the first CPU of its socket", () => {
    expect(machine.cpusOf(socket)).toEqual([0, 4]);
    expect(machine.open({ type: 20, config: 0n }, { cpu: 6 })).toMatchObject({ cpu: 4, oncpu: 4 });
  });

  it("keeps it from following a task or a cgroup", () => {
    for (const target of [{ task: machine.spawn() }, { cpu: 0, cgroup: "a" }])
      expect(machine.tryOpen({ type: 20, config: 0n }, target)).toMatchObject({
        errno: "EINVAL",
        rule: "cpu-wide-only",
      });
  });
});

it.each([
  [{ sampling: false }, { sample_period: 9 }, "EOPNOTSUPP"],
  [{ exclusion: false }, { exclude_guest: true }, "EINVAL"],
  [{ cpuWide: false }, {}, "EINVAL"],
])("a PMU with the abilities %o refuses %o", (abilities, attr, errno) => {
  const machine = new Machine({ pmus: [pmu("own", 20, { abilities })] });
  expect(machine.tryOpen({ type: 20, config: 0n, ...attr }, { cpu: 0 }).errno).toBe(errno);
});

describe("finding an event's PMU", () => {
  it("gives a raw event to a core PMU of another type", () => {
    const machine = new Machine({ pmus: [pmu("other", 9), pmu("armv8", 10, { kind: "core" })] });
    expect(machine.open({ type: 4, config: 8n }, { cpu: 0 }).pmu.name).toBe("armv8");
  });

  it("lets one PMU hand an event to another", () => {
    const handOver = ({ attr }) =>
      [undefined, { ...attr, type: 20, config: 7n }, refuse("EINVAL", "no", "no", "No")][attr.precise_ip];
    const machine = new Machine({ pmus: [pmu("cpu", 4, { kind: "core", handOver }), pmu("precise", 20)] });
    const [plain, handed, refused] = [0, 1, 2].map((precise_ip) =>
      machine.tryOpen({ type: 0, config: 0n, precise_ip }, { cpu: 0 }),
    );
    expect([plain.pmu.name, handed.pmu.name, handed.attr.config, refused.rule]).toEqual([
      "cpu",
      "precise",
      7n,
      "no",
    ]);
  });

  it("allows no two PMUs one type or one name", () => {
    expect(() => new Machine({ pmus: [pmu("a", 20), pmu("b", 20)] })).toThrow(/a and b both have type 20/);
    expect(() => new Machine({ pmus: [pmu("a", 20), pmu("a", 21)] })).toThrow(/the name a/);
  });
});

describe("an event's attributes", () => {
  const open = (attr) => findModel("skylakex").boot().open(attr, { cpu: 0 });

  it("may be written as in C", () => {
    expect(open({ type: 0, config: 1, pinned: 1, size: 136 }).attr).toMatchObject({
      config: 1n,
      pinned: true,
    });
  });

  it.each([
    [{ type: 0, config: 1n, exclude_kernal: true }, /no attribute "exclude_kernal".*exclude_kernel/],
    [{ type: 0, config: "0xc0" }, /config must be a bigint/],
    [{ type: 0, config: 2 ** 60 }, /config must be a bigint/],
    [{ type: 0, config: 0n, sample_period: Number.NaN }, /sample_period must be a number/],
    [{ config: 0n }, /needs the attribute type/],
  ])("cannot be %o", (attr, message) => {
    expect(() => open(attr)).toThrow(message);
  });
});

describe("a model", () => {
  const extra = { pmus: (board) => [pmu("extra", board.allocateType())] };

  it("keeps its own PMUs and names when it is extended, but not its mark", async () => {
    const model = extendModel(findModel("alderlake"), {
      ...extra,
      events: async () => [{ name: "mine", pmu: "extra", terms: "" }],
    });
    expect(model.boot().pmus.map(({ name }) => name)).toEqual(["cpu_core", "cpu_atom", "extra", "software"]);
    expect((await model.events()).map(({ name }) => name)).toEqual(
      expect.arrayContaining(["mine", "inst_retired.any"]),
    );
    expect(model).toMatchObject({ name: "alderlake", verified: false, verifiedOn: [] });
  });

  it("leaves its aliases to the original when it is extended under a new name", () => {
    expect(extendModel(findModel("icelakex"), { ...extra, name: "mine" }).aliases).toEqual([]);
  });

  it("states its watchdog's default", () => {
    const model = defineModel({ name: "arm", title: "Arm", cpuid: /^0x/, watchdog: false, ...extra });
    expect([{}, { watchdog: true }].map((host) => model.boot(host).host.watchdog)).toEqual([false, true]);
  });
});
