import { fileURLToPath } from "node:url";
import { Registry } from "@pmukit/machines";
import { KERNELS, nearestKernel } from "@pmukit/perf-core";
import { expect, it, onTestFinished } from "vitest";
import { readRecording } from "../../../tools/oracle/check.ts";
import { difference } from "../../../tools/oracle/compare.ts";

/** One small recording for each behaviour, under the id `VERSION BEHAVIOUR`. */
const cases = readRecording(fileURLToPath(new URL("behaviours.jsonl", import.meta.url)));
const usual = { ...nearestKernel(), unknownCpus: [] };

/** Each way in which a profile differs from the usual one, with the change that takes it away. */
const behaviours = KERNELS.flatMap((kernel) => {
  const { version, drivers, ...fields } = kernel;
  const own = Object.keys(fields).filter((name) => `${fields[name]}` !== `${usual[name]}`);
  return [
    ...own.map((name) => [`${version} ${name}`, kernel, { [name]: usual[name] }]),
    ...drivers.map((name) => [
      `${version} ${name}`,
      kernel,
      { drivers: drivers.filter((other) => other !== name) },
    ]),
  ];
});

// Arm's driver has not been recorded under 6.1.
it.each(behaviours.filter(([id]) => !id.includes(" arm/")))(
  "%s is what a recording needs",
  async (id, kernel, without) => {
    const recorded = cases.find((candidate) => candidate.id === id);
    expect(await difference(new Registry(), recorded)).toBeUndefined();
    const kept = { ...kernel };
    onTestFinished(() => void Object.assign(kernel, kept));
    Object.assign(kernel, without);
    expect(await difference(new Registry(), recorded)).toBeDefined();
  },
);
