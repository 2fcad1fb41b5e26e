import type { Host } from "@pmukit/perf-core";
import { featuresOf } from "./cpu.ts";
import { flagOf, merged, wholeNumber } from "./reading.ts";
import type { Transcript } from "./transcript.ts";

const CORE_PMU = /^(?:cpu(?:_core|_atom)?|armv\d\w*)$/;
/** In the boot line's mask of counters, the bit that turns on the top-down metrics. */
const TOPDOWN_BIT = 1n << 48n;

/** What the CPU offered. Linux may yet have found it not to work, so this is the weakest evidence. */
function fromFeatures(shown: Transcript, cpu: string): Host {
  const has = featuresOf(shown);
  if (cpu.startsWith("GenuineIntel"))
    return { hasPmu: has("arch_perfmon"), pebs: has("pebs"), bts: has("bts"), tsx: has("rtm") };
  if (!/^(?:AuthenticAMD|HygonGenuine)/.test(cpu)) return {};
  const perfMonV2 = has("perfmon_v2");
  return {
    ibs: has("ibs"),
    brs: has("brs"),
    lbr: has("amd_lbr_v2"),
    // Without the extension there are only the four counters of the K7.
    generalCounters: has("perfctr_core") === false ? 4 : undefined,
    pmuVersion: perfMonV2 === undefined ? undefined : perfMonV2 ? 2 : 0,
  };
}

function fromSysfs(shown: Transcript, cpu: string, guest: boolean | undefined): Host {
  const { values, listings, missing } = shown;
  const paths = [...values.keys(), ...[...listings].flatMap(([path, names]) => (names.size > 0 ? path : []))];
  const listed = (path: string): Set<string> | undefined =>
    listings.get(path)?.size ? listings.get(path) : undefined;
  const devices = listed("pmu")?.has("software") ? [...(listed("pmu") ?? [])] : undefined;
  const core = [...paths.map((path) => /^pmu\/(\w+)/.exec(path)?.[1] ?? ""), ...(devices ?? [])].find(
    (name) => CORE_PMU.test(name),
  );
  const pmu = paths.some((path) => path.startsWith("pmu/cpu_core/")) ? "pmu/cpu_core" : `pmu/${core}`;
  const has = (folder: string, name: string): boolean | undefined =>
    values.has(`${pmu}/${folder}/${name}`) || listed(`${pmu}/${folder}`)?.has(name);
  // A hybrid CPU and an Arm one have no PMU named cpu either, but the first is hardly ever a guest.
  const lacksCpu =
    guest &&
    /^[a-z]+-\d/i.test(cpu) &&
    [...missing].some((path) => /^pmu\/cpu(?:\/(?:caps|events|format))?$/.test(path));
  const branches = has("caps", "branches");
  const precise = wholeNumber(values.get(`${pmu}/caps/max_precise`), 0, 3);
  const keepsCounter3 = flagOf(values.get("pmu/cpu/allow_tsx_force_abort"));
  return {
    hasPmu: core ? true : devices || lacksCpu ? false : undefined,
    ibs: devices?.includes("ibs_op"),
    // Linux lists the load-latency event only where PEBS works.
    pebs: has("events", "mem-loads") || (precise === undefined ? undefined : precise > 0),
    lbr: branches,
    brs: has("events", "branch-brs") ?? branches,
    topdown: has("events", "topdown-retiring"),
    tsx: has("format", "in_tx"),
    tsxTakesCounter3: keepsCounter3 === undefined ? undefined : !keepsCounter3,
    muxInterval: wholeNumber(values.get(`${pmu}/perf_event_mux_interval_ms`), 1, 1e6),
  };
}

/** The lines with which an x86 driver announces itself. A log of several boots is read for the last. */
function fromX86Boot({ lines }: Transcript): Host {
  const start = lines.findLastIndex((line) => line.includes("Performance Events:"));
  const own = lines.slice(Math.max(start, 0));
  // Other messages may break the first line in two, nine of them in a guest without top-down, and so may mail.
  const end = own.slice(0, 12).findIndex((line) => /PMU driver|events only/.test(line));
  const summary = start < 0 ? "" : own.slice(0, Math.max(end, 0) + 1).join(" ");
  if (summary.includes("events only")) return { hasPmu: false };
  const says = (pattern: RegExp): boolean | undefined =>
    pattern.test(summary) || (start >= 0 && end >= 0 ? false : undefined);
  const isIntel = summary.includes("Intel PMU");

  // A hybrid CPU has a block for each type of core, and a description gives the smallest.
  const hybrid = summary.includes("Hybrid") || own.some((line) => /cpu_(?:core|atom) PMU driver/.test(line));
  const first = hybrid ? own.findIndex((line) => line.includes("cpu_atom PMU driver")) : 0;
  const figure = (label: RegExp): string | undefined =>
    first < 0
      ? undefined
      : own
          .slice(first)
          .map((line) => /^(?:\.\.\.|…) ?([a-z_ -]+): ([\da-f]{1,16})$/.exec(line))
          .find((found) => label.test(found?.[1] ?? ""))?.[2];
  const mask = hybrid ? undefined : figure(/^(?:event|global_ctrl) mask$/);
  return {
    hasPmu: /PMU driver|events,/.test(summary) || undefined,
    pebs: says(/(?<!no )PEBS fmt|Architectural PEBS/),
    lbr: says(/-deep LBR|Architectural LBR/),
    brs: says(/-deep BRS/),
    fullWidthCounters: isIntel ? says(/full-width counters/) : undefined,
    pmuVersion: wholeNumber(figure(/^version$/), 0, 255),
    generalCounters: wholeNumber(figure(/^generic (?:registers|counters)$/), 0, 32),
    fixedCounters: wholeNumber(figure(/^fixed-purpose (?:events|counters)$/), 0, 16),
    topdown: mask?.length === 16 ? (BigInt(`0x${mask}`) & TOPDOWN_BIT) !== 0n : undefined,
  };
}

function fromOtherBootLines(shown: Transcript): Host {
  const arm = shown.find(/enabled with armv\d\w* PMU driver, (\d+) (?:\(\S+\) )?counters available/)?.[1];
  // Arm's figure includes the cycle counter.
  const counters = wholeNumber(arm, 1, 33);
  return {
    ...(counters && { hasPmu: true, generalCounters: counters - 1 }),
    ibs: shown.find(/AMD IBS detected/) && true,
  };
}

/** Which counters and facilities Linux found. Of a machine with no PMU there is no more to say. */
export function pmuOf(shown: Transcript, cpu: string, guest: boolean | undefined): Host {
  const host = merged(
    fromFeatures(shown, cpu),
    fromSysfs(shown, cpu, guest),
    fromX86Boot(shown),
    fromOtherBootLines(shown),
  );
  return host.hasPmu === false ? { hasPmu: false } : host;
}
