import { InputError } from "@pmukit/perf-core";
import { brief, Rejection } from "../errors.ts";
import type { EventTable } from "../events/table.ts";
import { optionValue, optionValues, type PerfCommand, type PerfOption } from "./command.ts";
import { optionsOf } from "./options.ts";

type Access = "load" | "store";

/** The load latency, in cycles, below which perf mem and perf c2c take no sample. */
const LATENCY = "30";
/** perf top's options that perf record has under the same name, but that mean something else or only sway the screen. */
const OF_THE_SCREEN = ["delay", "vmlinux"];

/** The plain `perf record` that `perf mem`, `perf c2c` or `perf top` stands for here. Others are returned as they are. */
export function recordingOf(command: PerfCommand, table: EventTable): PerfCommand {
  const { launcher, tool, form, options, program } = command;
  if (tool === "stat" || !form) return command;
  const known = new Set(optionsOf("record").map(({ name }) => name));
  const passed = options.filter(({ name }) => known.has(name));
  if (form !== "top")
    return { launcher, tool, options: [...memorySampling(command, table), ...passed], program };
  const sampling = passed.filter(({ name }) => !OF_THE_SCREEN.includes(name)).map(withRecordingMode);
  const history = options.some(({ name }) => name === "branch-history") ? [{ name: "branch-any" }] : [];
  return { launcher, tool, options: [...sampling, ...history], program };
}

/** perf top's `--call-graph` says how to show the graph too. */
function withRecordingMode(option: PerfOption): PerfOption {
  if (option.name !== "call-graph") return option;
  return { ...option, value: option.value?.split(",").find((word) => /^(fp|dwarf|lbr)$/.test(word)) ?? "fp" };
}

function memorySampling(command: PerfCommand, table: EventTable): PerfOption[] {
  const accesses = accessesOf(command);
  const flags = [
    ...(accesses.includes("load") ? ["weight"] : []),
    "data",
    ...(command.form === "c2c record" ? ["phys-data", "sample-cpu"] : []),
  ];
  const events = memoryEvents(accesses, optionValue(command, "ldlat") ?? LATENCY, table);
  if (events.length === 0) throw noMemoryEvents(command, accesses, table);
  return [...flags.map((name) => ({ name })), ...events.map((value) => ({ name: "event", value }))];
}

/** `-e` names kinds of access by any part of perf's names for them, and `-t` in full. */
function accessesOf(command: PerfCommand): Access[] {
  const kinds: Readonly<Record<string, readonly Access[]>> = {
    "ldlat-loads": ["load"],
    "ldlat-stores": ["store"],
    "mem-ldst": ["load", "store"],
  };
  const named = optionValues(command, "mem-event").flatMap((list) => list.split(","));
  if (named.includes("list"))
    throw new InputError("-e list only prints the kinds of access. Nothing is recorded.");
  const chosen = Object.entries(kinds).filter(([kind]) => named.some((word) => kind.includes(word)));
  if (named.length > 0 && chosen.length === 0)
    throw new Rejection(
      "option",
      `The -e of perf ${command.form} takes ${Object.keys(kinds).join(", ")}, not "${brief(named.join())}". Other events go after a --.`,
    );
  const types = optionValue(command, "type")?.toLowerCase().split(",") ?? ["load", "store"];
  const odd = types.find((type) => type !== "load" && type !== "store");
  if (odd !== undefined) throw new Rejection("option", `-t takes load or store, not "${brief(odd)}".`);
  const wanted = named.length > 0 ? chosen.flatMap(([, accesses]) => accesses) : types;
  return (["load", "store"] as const).filter((access) => wanted.includes(access));
}

function memoryEvents(accesses: readonly Access[], latency: string, table: EventTable): string[] {
  if (table.pmuNames.includes("ibs_op")) return accesses.length === 2 ? ["ibs_op//"] : [];
  if (table.model.architecture === "aarch64") {
    const filters = ["load", "store"].map(
      (one) => `${one}_filter=${Number(accesses.some((access) => access === one))}`,
    );
    return [`arm_spe_0/ts_enable=1,pa_enable=1,${filters.join(",")},min_latency=${latency}/`];
  }
  const events = table.corePmus.flatMap((pmu) =>
    accesses.map((access) => {
      if (!table.termsOf(`mem-${access}s`, pmu)) return "";
      if (access === "store") return `${pmu}/mem-stores/P`;
      const loads = `${pmu}/mem-loads,ldlat=${latency}/`;
      return table.termsOf("mem-loads-aux", pmu) ? `{${pmu}/mem-loads-aux/,${loads}}:P` : `${loads}P`;
    }),
  );
  return events.includes("") ? [] : events;
}

function noMemoryEvents({ form }: PerfCommand, accesses: readonly Access[], table: EventTable): Rejection {
  if (table.pmuNames.includes("ibs_op"))
    return new Rejection(
      "option",
      `IBS samples loads and stores together, so perf ${form} cannot take only one kind.`,
    );
  const needs = `perf ${form} needs precise sampling of ${accesses.map((access) => `${access}s`).join(" and ")}`;
  const { guest, hasPmu } = table.host;
  if (!hasPmu) return new Rejection("no-pmu", `${needs}, and this machine has no hardware PMU.`);
  if (guest)
    return new Rejection("not-in-guest", `${needs}, which the hypervisor does not offer this guest.`);
  return new Rejection("no-memory-events", `${needs}, which Linux does not offer on this machine.`);
}
