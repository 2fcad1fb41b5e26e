import { describe, expect, it } from "vitest";
import { on } from "./helpers.ts";

const rows = (events) => events.map((event, at) => `  ${1000 * (2 * at + 1)}   ${event}\n`).join("");
const valuesOf = async (machine, events) => {
  const [{ values }] = await machine.measure(rows(events));
  return values.flatMap(({ metric, value }) =>
    value === undefined ? [] : `${metric.pmu} ${metric.name} ${value}`,
  );
};

describe.each(["6.1", "6.12", "7.3"])("with perf %s, a raw code is the event that it encodes", (kernel) => {
  it.each([
    ["graviton2", "r11 r8 r23 r24", "cycles instructions stall_frontend stall_backend"],
    ["graviton3", "r0011:u r0008:u", "cycles:u instructions:u"],
    ["graviton4", "r11 armv8_pmuv3_0/r8/", "cpu_cycles inst_retired"],
    ["alderlake", "cpu_core/r3c/ cpu_core/r00c0/", "cpu_core/cycles/ cpu_core/instructions/"],
    ["alderlake", "cpu_atom/r3c/ cpu_atom/r0xc0/", "cpu_atom/cycles/ cpu_atom/instructions/"],
    ["alderlake", "r3c rc0", "cpu_core/cycles/ cpu_core/instructions/"],
  ])("on %s: %s", async (model, raw, named) => {
    const machine = await on(model, { kernel });
    const expected = await valuesOf(machine, named.split(" "));
    expect(expected).not.toEqual([]);
    // That perf opens a bare code on both types of core, so a row of that name does not say whose it is.
    const unclear = kernel === "6.1" && raw === "r3c rc0";
    expect(await valuesOf(machine, raw.split(" "))).toEqual(unclear ? [] : expected);
  });
});
