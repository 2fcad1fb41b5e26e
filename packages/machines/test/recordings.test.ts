import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { models, Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";
import { readRecording } from "../../../tools/oracle/check.ts";
import { difference, differences } from "../../../tools/oracle/compare.ts";

const registry = new Registry();
const pathOf = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const first = (file, wanted) => readRecording(pathOf(file)).find(wanted);

const SAMPLES = "../../../../tools/oracle/fixtures";
const filesIn = (folder) => readdirSync(pathOf(folder)).filter((file) => file.endsWith(".gz"));

describe.each([
  ["system calls", "syscalls"],
  ["sysfs files", "sysfs"],
  ["commands", "commands"],
  ["answers on other kernels, hosts and CPUs", SAMPLES],
])("Linux's recorded %s", (_, folder) => {
  it.each(filesIn(folder))("are matched on %s", async (file) => {
    const cases = readRecording(pathOf(`${folder}/${file}`));
    expect(cases.length).toBeGreaterThan(0);
    expect(await differences(registry, cases)).toEqual({});
  });
});

it("recorded system calls cover every pair of model and kernel that is marked verified", () => {
  const covered = new Set([
    ...filesIn("syscalls").map((file) => `${registry.find(file.replace(/[-.].*/, "")).name} 6.12`),
    ...filesIn(SAMPLES)
      .flatMap((file) => readRecording(pathOf(`${SAMPLES}/${file}`)))
      .flatMap(({ model, kernel, steps }) => (steps ? `${registry.find(model).name} ${kernel}` : [])),
  ]);
  const marked = models.flatMap(({ name, verifiedOn }) => verifiedOn.map((kernel) => `${name} ${kernel}`));
  expect(marked.filter((pair) => !covered.has(pair))).toEqual([]);
});

describe("a recording that pmukit does not match is caught", () => {
  it.each(["errno", "state", "control", "extra", "msr", "copies"])("by its %s", async (key) => {
    const recorded = first("syscalls/skylake.jsonl.gz", ({ steps }) => steps.some((step) => step[key]));
    const n = recorded.steps.findIndex((step) => step[key]);
    delete recorded.steps[n][key];
    expect(await difference(registry, recorded)).toMatch(new RegExp(`^step ${n} .* ${key}:`));
  });

  it("by a file of sysfs", async () => {
    const recorded = first("sysfs/skylake.jsonl.gz", Boolean);
    expect(await difference(registry, { ...recorded, model: "skylakex" })).toMatch(/in_tx|cycles-t/);
  });

  it("by a share", async () => {
    const recorded = first("commands/skylake.jsonl.gz", ({ command }) => command === "perf stat -ddd ./app");
    recorded.rows[0].running -= 5;
    expect(await difference(registry, recorded)).toMatch(/^row /);
  });
});
