import type { Host } from "@pmukit/perf-core";
import { captureNotes } from "./capture.ts";
import { cloudReading } from "./cloud.ts";
import { cluesIn } from "./clues.ts";
import { coreTypesOf, showsOnePmu } from "./core-types.ts";
import { cpuOf, namesOf, showsSeveralCpus, topologyOf } from "./cpu.ts";
import { pmuOf } from "./pmu.ts";
import { type HostReading, merged } from "./reading.ts";
import { releasesOf, settingsOf, virtualisationOf } from "./system.ts";
import { Transcript } from "./transcript.ts";

/**
 * The facts about a machine in any text: a capture, the output of lscpu, dmesg, sysctl, uname, id or
 * `perf --version`, files of /proc and /sys, or a cloud's instance type. What the machine shows outranks what its
 * type implies. It never throws: text that says nothing gives an empty description.
 */
export function readHost(text: string): HostReading {
  const shown = new Transcript(text);
  const names = namesOf(shown);
  const named = cpuOf(shown, names.at(-1));
  // The CPU's numbers, or its product's, leave nothing to add.
  const clues = /^[a-z]+-\d+-|^0x|\d{4}/i.test(named ?? "") ? [] : cluesIn(shown);
  const [only, another] = clues[0]?.models ?? [];
  const cpu = named ?? (another ? undefined : only);
  const releases = releasesOf(shown);
  const virtualisation = virtualisationOf(shown, releases.kernel);
  const pmu = pmuOf(shown, cpu ?? "", virtualisation.guest);
  const topology = topologyOf(shown);
  // A text of one line may be just a product's name, in any of the forms that a registry takes.
  const product = names.at(-1) ?? (shown.lines.length === 1 ? shown.lines[0] : undefined);
  const coreTypes = coreTypesOf(shown, product ?? "", topology.cpus);
  const facts = merged({ cpu, coreTypes }, topology, virtualisation, pmu, settingsOf(shown), releases);

  const cloud = cloudReading(text, cpu !== undefined);
  // What is said of the type's PMU is beside the point if the machine shows otherwise.
  const overruled =
    facts.hasPmu !== undefined && cloud.host.hasPmu !== undefined && facts.hasPmu !== cloud.host.hasPmu;
  const isGuess = (key: keyof Host): boolean => facts[key] === undefined;
  // AMD's flags do not say whether there is a PMU, but a hypervisor that offers one seldom hides its six counters.
  const hidden =
    facts.guest &&
    facts.generalCounters === 4 &&
    (facts.hasPmu ?? cloud.host.hasPmu) === undefined &&
    !cpu?.includes("Intel");
  return {
    host: merged(hidden ? { hasPmu: false } : {}, cloud.host, facts),
    assumed: [...cloud.assumed.filter(isGuess), ...(hidden ? (["hasPmu"] as const) : [])],
    ...(clues.length > 0 && { clues }),
    ...(showsOnePmu(shown) && { onePmu: true }),
    notes: [
      ...(showsSeveralCpus(shown, names)
        ? ["The text describes more than one CPU, and the last is used."]
        : []),
      ...captureNotes(shown),
      ...(overruled ? [] : cloud.notes),
    ],
  };
}
