import { explain, machineLine } from "@pmukit/explain";
import { readHost } from "@pmukit/host";
import { findModel, Registry } from "@pmukit/machines";
import { measure } from "@pmukit/metrics";
import { boot, EventTable, readStat } from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const on = (cpu, command, more = {}) => explain(command, { registry, cpu, fixes: false, ...more });
const rowsOf = ({ rows }) => rows.map(({ event, status }) => `${event} ${status}`);
const LISTED = "br_inst_retired.all_branches";
const ONE_PMU =
  "Model name: Intel(R) Core(TM) i3-14100\n$ ls /sys/bus/event_source/devices\ncpu msr software\n";

describe("a part with no E-cores", () => {
  it.each([
    ..."i5-12400F|i5 12600|i3-13100T|Xeon E-2488|Xeon 6353P|Pentium Gold G7400|Celeron G6900|Intel 300".split(
      "|",
    ),
    "Model name: 12th Gen Intel(R) Core(TM) i5-12500\nCPU family: 6\nModel: 151",
    "Model name: i9-12900K CPU\nCPU(s): 16\n/sys/devices/cpu_core/cpus:0-15",
  ])("is known by %j, and is not verified", async (cpu) => {
    const { machine } = await on(cpu, "perf stat -e cycles ./app");
    expect(machineLine(machine)).toMatch(
      /^alderlake \(not verified against Linux\) · no E-cores, 8 general \+ 4/,
    );
  });

  it.each(["i5-12600K", "i5-12500H", "i5-13400", "i3-1215U", "alderlake"])(
    "is not what %s is",
    async (cpu) => {
      const { machine } = await on(cpu, "perf stat -e cycles ./app");
      expect([machine.verified, machine.pmus.length]).toEqual([true, 2]);
    },
  );

  it("still has cpu_atom, which refuses a task's event and a CPU's", () => {
    const machine = findModel("alderlake").boot(readHost("i5-12400").host);
    const { type } = machine.pmus.find(({ name }) => name === "cpu_atom");
    const errnos = [{ task: machine.spawn() }, { cpu: 0 }].map(
      (target) => machine.tryOpen({ type, config: 0xc4n }, target).errno,
    );
    expect(errnos).toEqual(["ENOMEM", "ENOENT"]);
  });

  it.each([
    ["6.1", `-e cycles,${LISTED} ./app`, ["cpu_core/cycles/ counted", `cpu_core/${LISTED}/ counted`]],
    ["6.12", "-e cycles,LLC-loads ./app", ["cycles counted", "LLC-loads counted"]],
    ["6.12", "-C 11 -e cycles", ["cycles counted"]],
    ["6.12", `-a -e ${LISTED}`, [`cpu_atom/${LISTED}/ not supported`, `cpu_core/${LISTED}/ counted`]],
    ["7.3", "-e cycles ./app", ["cpu_atom/cycles/ counted", "cpu_core/cycles/ counted"]],
    ["7.3", `-e ${LISTED} ./app`, [`cpu_atom/${LISTED}/ not supported`, `cpu_core/${LISTED}/ counted`]],
  ])("has with perf %s, for %s, the rows %j", async (kernel, options, rows) => {
    expect(rowsOf(await on("i5-12400", `perf stat ${options}`, { kernel }))).toEqual(rows);
  });

  it("makes perf 6.12 fail on a name that both types of core have", async () => {
    expect((await on("i5-12400", `perf stat -e ${LISTED} ./app`)).failure).toMatchObject({ errno: "ENOMEM" });
  });

  it.each(["6.1", "6.12", "7.3"])(
    "has plain counts taken for the P-cores' by perf %s's metrics",
    async (kernel) => {
      const model = findModel("alderlake");
      const table = await EventTable.load(model, boot({ model, kernel, coreTypes: [2, 0] }));
      const [{ values }] = await measure([readStat("100   cycles\n250   instructions")], table);
      expect(values.find(({ metric }) => /(^|_)ipc$/i.test(metric.name))).toMatchObject({
        metric: { pmu: "cpu_core" },
        value: 2.5,
      });
    },
  );
});

describe("a hybrid model whose sysfs shows the PMU cpu", () => {
  it("has that one PMU, and is not verified", async () => {
    const answer = await on(undefined, `${ONE_PMU}$ perf stat -e cycles,cpu/event=0xc4/ ./app`);
    expect(rowsOf(answer)).toEqual(["cycles counted", "cpu/event=0xc4/ counted"]);
    expect(machineLine(answer.machine)).toMatch(/not verified.* one generic PMU, 8 general/);
  });

  it("has instructions per cycle, though the list's metrics are for other PMUs", async () => {
    const model = findModel("alderlake");
    const table = await EventTable.load(model, boot({ model, coreTypes: [2] }));
    const [{ values }] = await measure([readStat("100   cycles\n250   instructions")], table);
    expect(values.map(({ metric, value }) => [metric.name, value])).toEqual([["insn_per_cycle", 2.5]]);
  });
});
