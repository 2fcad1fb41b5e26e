import { brief, Rejection } from "../errors.ts";
import type { Selector } from "../events/selector.ts";
import type { PerfProfile } from "../profiles/index.ts";
import {
  opposite,
  optionCount,
  optionSetOf,
  optionValue,
  ownOptionsOf,
  type PerfCommand,
} from "./command.ts";
import { EVENT_OPTIONS, optionsOf } from "./options.ts";
import { isCpuWide } from "./target.ts";

/** The options whose value is a whole number, and whether it may be negative. */
const NUMBERS: ReadonlyMap<string, RegExp> = new Map([
  ...["repeat", "interval-count", "log-fd", "realtime"].map((name) => [name, /^\s*[-+]?\d+$/] as const),
  ...["interval-print", "timeout", "td-level", "ldlat", "proc-map-timeout", "switch-max-files"].map(
    (name) => [name, /^\s*\+?\d+$/] as const,
  ),
]);
const CLOCKS = /^(\d+|(clock_)?(monotonic(_raw)?|realtime|boottime|tai|mono|raw|real|boot))$/i;
/** The other values that perf checks as it reads them, and what it wants. */
const FORMS: ReadonlyMap<string, readonly [RegExp, string]> = new Map([
  ["per-cache", [/^l[1-4]$/i, "a cache level from L1 to L4"]],
  ["clockid", [CLOCKS, "a clock such as monotonic, realtime or boottime"]],
  ["mmap-pages", [/^(\d+[bkmg]?)?(,\d+[bkmg]?)?$/i, "a number of pages, or a size such as 16M"]],
  ["delay", [/^-?\d+$|^\d+-\d+(,\d+-\d+)*$/, "a number of milliseconds"]],
  ["switch-output", [/^(signal|\d+[BKMGsmhd])$/, "signal, a size such as 1G or a time such as 30s"]],
  ["tpebs-mode", [/^(mean|min|max|last)$/i, "mean, min, max or last"]],
]);
/** These act on the events that stand before them. */
const AFTER_EVENTS = ["cgroup", "filter", "exclude-perf"];
/** How perf stat can divide its counts among CPUs. */
const BY_CPU = ["no-aggr", "per-core", "per-cache", "per-cluster", "per-die", "per-socket", "per-node"];

/** A paste may leave a value to the shell. */
const isUnknown = (value: string): boolean => /[$`]/.test(value);

function flagOf(command: PerfCommand, name: string): string {
  const letter = optionsOf(optionSetOf(command)).find((spec) => spec.name === name)?.letter;
  return letter ? `-${letter}` : `--${name}`;
}

function fail(reason: string, rule = "option"): never {
  throw new Rejection(rule, reason);
}

/** The checks that perf makes of each option as it reads it. Throws a {@link Rejection} for the first that fails. */
export function checkOptions(command: PerfCommand, perf: PerfProfile): void {
  const set = optionSetOf(command);
  const known = new Set([...optionsOf(set, perf), ...ownOptionsOf(command)].map(({ name }) => name));
  let hasEvents = ownOptionsOf(command).length > 0;
  for (const { name, value } of command.options) {
    if (name === "group" && !known.has(name))
      fail(`perf ${perf.version} no longer has --group. Put the events in braces instead.`, "group-option");
    if (!known.has(name) && !known.has(opposite(name)))
      fail(`perf ${set} ${perf.version} has no option ${flagOf(command, name)}.`, "unknown-option");
    hasEvents ||= EVENT_OPTIONS.includes(name);
    if (!hasEvents && AFTER_EVENTS.includes(name))
      fail(`${flagOf(command, name)} acts on the events before it, so it must follow an -e.`, "option-order");
    if (value === undefined || isUnknown(value)) continue;
    const number = NUMBERS.get(name);
    const [pattern, wanted] = FORMS.get(name) ?? [number, "a whole number"];
    if (pattern && !pattern.test(value))
      fail(`${flagOf(command, name)} needs ${wanted}, not "${brief(value)}".`);
  }
}

/** The checks that perf makes of the options together, once it has read the `named` events. */
export function checkCombinations(command: PerfCommand, perf: PerfProfile, named: readonly Selector[]): void {
  const has = (name: string): boolean => optionCount(command, name) > 0;
  const never = (one: string, other: string): void => {
    if (has(one) && has(other))
      fail(
        `perf ${optionSetOf(command)} does not take ${flagOf(command, one)} with ${flagOf(command, other)}.`,
      );
  };
  never("all-user", "all-kernel");
  const cpuWide = isCpuWide(command, named);
  if (command.tool === "stat") {
    never("cgroup", "for-each-cgroup");
    never("interval-clear", "output");
    never("big-num", "field-separator");
    if (perf.oneOutputFormat) never("field-separator", "json-output");
    checkStat(command, cpuWide);
  } else if (command.form === "top") {
    never("cgroup", "all-cgroups");
    if (command.program.length > 0) fail("perf top runs no program. Start it first, and name it with -p.");
  } else {
    never("threads", "aio");
    if (/^(node|cpu)$/i.test(optionValue(command, "affinity") ?? "")) never("threads", "affinity");
    const everyCpu = has("all-cpus") || (cpuWide && !has("cpu"));
    if (has("cgroup") && !everyCpu) fail("perf record takes -G only with -a.", "needs-cpus");
    if (has("latency") && everyCpu) fail("--latency follows a program, so it does not work with -a.");
  }
}

function checkStat(command: PerfCommand, cpuWide: boolean): void {
  const has = (name: string): boolean => optionCount(command, name) > 0;
  /** A value that is left to the shell is taken for an ordinary one. */
  const number = (name: string, otherwise = 0): number => {
    const value = optionValue(command, name);
    return value === undefined ? otherwise : isUnknown(value) ? 1000 : Number(value);
  };
  const [runs, interval, timeout] = [number("repeat", 1), number("interval-print"), number("timeout")];
  const byThread = has("per-thread") && !has("no-aggr");
  const byCpu = byThread ? undefined : BY_CPU.find(has);
  const cgroups = ["cgroup", "for-each-cgroup"].find(has);

  if (command.form === "stat record" && runs !== 1) fail("perf stat record does not take -r.");
  if (has("output") && number("log-fd") !== 0) fail("perf stat does not take -o with --log-fd.");
  if (has("metric-only") && byThread) fail("perf stat does not take --metric-only with --per-thread.");
  if (has("metric-only") && runs > 1) fail("perf stat does not take --metric-only with -r.");
  if (has("table") && runs <= 1) fail("--table lists the runs of -r, so it needs -r 2 or more.");
  if (number("log-fd") < 0) fail("--log-fd cannot be negative.");
  if (runs < 0) fail("-r cannot be negative.");
  if (byThread && !has("pid") && !has("tid") && (!cpuWide || has("cpu")))
    fail("--per-thread needs -p, -t or -a, and does not work with -C.");
  const needing = byCpu ?? cgroups;
  if (needing && !cpuWide)
    fail(`perf stat takes ${flagOf(command, needing)} only with -a or -C.`, "needs-cpus");
  if (number("interval-count") !== 0 && interval === 0) fail("--interval-count needs -I.");
  if (timeout > 0 && timeout < 10) fail("--timeout must be at least 10 ms.");
  if (timeout > 0 && interval > 0) fail("perf stat does not take --timeout with -I.");
}
