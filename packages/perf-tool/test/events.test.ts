import { Registry } from "@pmukit/machines";
import { isInputError } from "@pmukit/perf-core";
import {
  boot,
  EventTable,
  isRejection,
  openCommand,
  predict,
  readCommand,
  selectEvents,
} from "@pmukit/perf-tool";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const [skylake, iceLake, alderLake, zen3] = await Promise.all(
  ["skylakex", "icelakex", "alderlake", "amdzen3"].map((name) => EventTable.load(registry.find(name))),
);
const rejection = (table, text) => {
  try {
    table.resolve(text);
  } catch (error) {
    if (isRejection(error)) return error;
    throw error;
  }
};

describe("an event", () => {
  it.each([
    ["cycles", { type: 0, config: 0n, exclude_guest: true }],
    ["LLC-store-misses", { type: 3, config: 0x10102n }],
    ["cs", { type: 1, config: 3n }],
    ["UOPS_ISSUED.ANY", { type: 4, config: 0x10en }],
    [
      "r5301c2:u",
      { type: 4, config: 0x5301c2n, exclude_kernel: true, exclude_hv: true, exclude_user: false },
    ],
    [
      "cpu/event=0xc3,umask=0x1,edge,cmask=1/k",
      { config: 0x10401c3n, exclude_user: true, exclude_guest: false },
    ],
    ["cpu/event=0xb7,umask=1,offcore_rsp=0x10001/", { config: 0x1b7n, config1: 0x10001n }],
    ["cpu/config=0x5301b7,config1=0x10001/", { config: 0x5301b7n, config1: 0x10001n }],
    ["cpu/mem-loads,ldlat=30/upp", { config: 0x1cdn, config1: 31n, precise_ip: 2 }],
    ["cpu/event=0xc0,excl/", { exclusive: true }],
    ["cycles:DeG", { pinned: true, exclusive: true, exclude_host: true, exclude_guest: false }],
    ["{cycles:k}:u", { exclude_user: false, exclude_kernel: false, exclude_hv: true }],
  ])("%s has its attributes", (text, attr) => expect(skylake.resolve(text)).toMatchObject([{ attr }]));

  it("may have a field in two places", () => {
    expect(zen3.resolve("cpu/event=0x1c7/")[0].attr.config).toBe(0x1000000c7n);
  });

  it("is named by its name term", () => {
    expect(skylake.resolve("cpu/event=0xc0,period=100003,name='my.inst:k'/k")[0].name).toBe("my.inst:k");
  });

  it("has a text that gives exactly it again", () => {
    const events = alderLake.resolve("cycles:k,uops_issued.any/cmask=1/u,LLC-loads,r1a8");
    expect(events.map(({ pmu }) => pmu).join()).toBe(
      "cpu_atom,cpu_core,cpu_atom,cpu_core,cpu_atom,cpu_core,cpu_core",
    );
    for (const { text, attr } of events)
      expect(alderLake.resolve(text).map((again) => again.attr)).toEqual([attr]);
  });

  it.each([
    ["msr/tsc/", "msr"],
    ["power/energy-pkg/", "power"],
    ["imc/event=0x4/", "imc"],
    ["intel_pt/cyc=1/u", "intel_pt"],
    ["sched:sched_switch", "tracepoint"],
    ["syscalls:sys_enter_*", "tracepoint"],
    ["mem:0x1000/8:rw", "breakpoint"],
  ])("%s is not modelled", (text, pmu) =>
    expect(skylake.resolve(text)).toMatchObject([{ kind: "unmodelled", pmu }]),
  );

  it.each([
    ["cylces:u", /Did you mean cycles/, "cycles:u"],
    ["l1-dcache-loads", /only in that case/, "L1-dcache-loads"],
    ["cycles:u:k", /single colon/, "cycles:uk"],
    ["cpu_core/cycles/", /no PMU named cpu_core/, "cpu/cycles/"],
    ["cpu/cycles:pp/", /inside the slashes/, "cpu/cycles/pp"],
    ["cpu/event=1,umsk=1/", /Did you mean umask/, undefined],
    ["cpu/event=0x100/", /at most 0xff/, undefined],
    ["{cycles:pp}:pp", /at most three/, undefined],
    ["MEM_INST_RETIRED:ALL_STORES:u", /libpfm4/, "mem_inst_retired.all_stores:u"],
    ["perf::CYCLES", /libpfm4/, "cycles"],
    ["PAPI_TOT_CYC", /PAPI/, "cycles"],
    ["INSTR_RETIRED_ANY:FIXC0", /likwid/, "instructions"],
    ["UOPS_ISSUED_ANY:PMC2", /likwid/, "uops_issued.any"],
    ["INST_RETIRED.ANY_P:SUP", /EMON/, "inst_retired.any_p:k"],
  ])("%s is turned down", (text, reason, instead) => {
    const { message, correction } = rejection(skylake, `branches,${text}`);
    expect(message).toMatch(reason);
    expect(correction?.to[0]).toBe(instead && `branches,${instead}`);
  });

  it.each([
    ["RETIRED_INSTRUCTIONS:k", { type: 0, config: 1n, exclude_user: true }],
    ["MEM_INST_RETIRED:ALL_STORES", { type: 4, config: 0x82d0n }],
    ["MEM_LOAD_RETIRED:L1_HIT:L2_HIT", { config: 0x3d1n }],
    ["perf::CYCLES:u=0", { type: 0, config: 0n, exclude_user: true, exclude_kernel: false }],
    ["skl::UOPS_ISSUED:ANY:c=1:i=1", { config: 0x180010en }],
    ["UOPS_ISSUED:STALL_CYCLES:c=2:e", { config: 0x284010en, exclusive: false }],
  ])("%s is read as libpfm4 reads it", (name, attr) => {
    expect(skylake.resolve(name, { libpfm: true })).toMatchObject([{ name, attr }]);
  });

  it("gives attributes or an InputError, whatever its text", () => {
    const pieces = [
      ..."{}/,:=' upPDWS1",
      "cycles",
      "cpu_core/",
      "event=",
      "0x",
      "name=",
      "slots",
      "LLC",
      "-loads",
      "::",
      "c=",
      "r",
      "constructor",
      "UOPS_ISSUED",
      "ANY",
    ];
    const check = (parts, libpfm) => {
      try {
        expect(alderLake.resolve(parts.join(""), { libpfm }).length).toBeGreaterThan(0);
      } catch (error) {
        if (!isInputError(error)) throw error;
      }
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 7 }), fc.boolean(), check), {
      seed: 7,
      numRuns: 4000,
    });
  });
});

describe("perf", () => {
  it("puts slots before the top-down metrics, and gathers lone ones", () => {
    const events = iceLake.resolve("topdown-retiring,cycles,slots");
    expect(events.map(({ name, leader }) => [name, leader?.name])).toEqual([
      ["slots", undefined],
      ["topdown-retiring", "slots"],
      ["cycles", undefined],
    ]);
  });

  it("falls back to user mode without privileges", async () => {
    const setup = { model: skylake.model, watchdog: false, paranoid: 2 };
    const machine = boot(setup);
    const { command } = readCommand("perf stat -e cycles ./app");
    const session = openCommand(
      machine,
      command,
      await selectEvents(command, skylake, setup),
      machine.spawn(),
    );
    expect(session.counters).toMatchObject([{ name: "cycles:u", attr: { exclude_kernel: true } }]);
  });

  it("gives each of seven equal events exactly four sevenths of the time", async () => {
    const { command } = readCommand(Array(7).fill("branches").join());
    const { outcomes } = await predict(command, skylake, { model: skylake.model });
    for (const { running } of outcomes) expect(running).toBeCloseTo(400 / 7, 10);
  });

  it.each(["haswell", "icelakex", "alderlake", "amdzen3", "neoverse-v1"])(
    "schedules alike on %s, whether or not the counters are programmed",
    async (name) => {
      const model = registry.find(name);
      const table = await EventTable.load(model);
      const listed = (await model.events()).filter(({ pmu, terms }) => terms && pmu.startsWith("cpu"));
      const event = fc.constantFrom(
        "cycles",
        "instructions",
        "branches:D",
        ...listed.map(({ name }) => name),
      );
      const tool = fc.constantFrom("stat", "stat -a", "record -b");
      const course = async (command, schedulesOnly) => {
        const { outcomes, machine } = await predict(
          command,
          table,
          { model, schedulesOnly },
          { mostTicks: 200 },
        );
        return [outcomes.map(({ status, running }) => [status, running]), machine.fingerprint()];
      };
      await fc.assert(
        fc.asyncProperty(tool, fc.array(event, { minLength: 6, maxLength: 14 }), async (words, events) => {
          const { command } = readCommand(`perf ${words} -e ${events} ./app`);
          expect(await course(command, true)).toEqual(await course(command, false));
        }),
        { seed: 1, numRuns: 25 },
      );
    },
  );

  it("loads metrics only for a command that needs them", async () => {
    let loads = 0;
    const model = Object.create(skylake.model, { metrics: { value: () => loads++ } });
    const table = await EventTable.load(model);
    await selectEvents(readCommand("perf stat -e cycles -d ./app").command, table, { model });
    expect(loads).toBe(0);
  });
});

describe("on Arm", () => {
  it("the list's names go to the core PMU, whatever that is called", async () => {
    const table = await EventTable.load(registry.find("neoverse-v1"));
    const [pmu] = table.corePmus;
    const events = table.resolve(`inst_spec,${pmu}/inst_spec/,${pmu.replace(/_\d+$/, "")}/event=0x1b/`);
    expect(events.map((event) => [event.pmu, event.attr.config])).toEqual(Array(3).fill([pmu, 0x1bn]));
  });
});
