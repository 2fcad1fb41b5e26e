import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readCases, replay } from "@pmukit/driver-kit";
import { findModel, models } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

const fixtures = new URL("fixtures/", import.meta.url);
const files = readdirSync(new URL("syscalls", fixtures));
const sysfs = JSON.parse(readFileSync(new URL("sysfs.json", fixtures), "utf8"));
const shown = ({ errno, state, control, extra, msr }) =>
  JSON.stringify([errno, state, control, extra, msr && Object.entries(msr).sort()]);

describe("Linux's recorded system calls", () => {
  const replayed = new Set();

  it.each(files)("are matched on %s", (file) => {
    const cases = [...readCases(gunzipSync(readFileSync(new URL(`syscalls/${file}`, fixtures))).toString())];
    const model = findModel(cases[0].value.model);
    replayed.add(model.name);
    const wrong = cases.flatMap(({ value }) => {
      const answers = replay(model, value);
      const n = value.steps.findIndex((step, i) => shown(step) !== shown(answers[i]));
      return n < 0 ? [] : `${value.id} step ${n}: Linux ${shown(value.steps[n])}, ours ${shown(answers[n])}`;
    });
    expect(wrong).toEqual([]);
  });

  it("cover every model that is marked verified", () => {
    expect(models.filter(({ name, verified }) => verified && !replayed.has(name))).toEqual([]);
  });
});

describe("Linux's recorded sysfs", () => {
  it.each(Object.keys(sysfs))("is matched on %s", (name) => {
    const { model, smt, sysfs: recorded } = sysfs[name];
    const ours = {};
    for (const pmu of findModel(model)
      .boot({ smt })
      .pmus.filter(({ kind }) => kind === "core")) {
      ours[`${pmu.name}/type`] = `${pmu.type}`;
      if (pmu.cpus) ours[`${pmu.name}/cpus`] = `${pmu.cpus}`;
      for (const [folder, entries] of Object.entries(pmu.sysfs))
        for (const [file, text] of Object.entries(entries)) ours[`${pmu.name}/${folder}/${file}`] = text;
    }
    // Linux shows max_precise as 0 until an event has made it set up the debug store.
    const comparable = (all) =>
      Object.fromEntries(Object.entries(all).filter(([path]) => !path.endsWith("max_precise")));
    expect(comparable(ours)).toEqual(comparable(recorded));
  });
});
