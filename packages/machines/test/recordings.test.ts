import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { models, Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";
import { readRecording } from "../../../tools/oracle/check.ts";
import { difference, differences } from "../../../tools/oracle/compare.ts";

const registry = new Registry();
const pathOf = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const first = (file, wanted) => readRecording(pathOf(file)).find(wanted);

describe.each(["syscalls", "sysfs", "commands"])("Linux's recorded %s", (kind) => {
  const files = readdirSync(pathOf(kind));

  it.each(files)("are matched on %s", async (file) => {
    const cases = readRecording(pathOf(`${kind}/${file}`));
    expect(cases.length).toBeGreaterThan(0);
    expect(await differences(registry, cases)).toEqual({});
  });
});

it.each(["syscalls", "sysfs"])("recorded %s cover every model that is marked verified", (kind) => {
  const covered = readdirSync(pathOf(kind)).map((file) => registry.find(file.replace(/[-.].*/, "")).name);
  expect(models.filter(({ name, verified }) => verified && !covered.includes(name))).toEqual([]);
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
