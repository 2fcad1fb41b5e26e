import { optionCount, optionValue, type PerfCommand } from "./command.ts";
import { CHOOSING_OPTIONS, EVENT_OPTIONS } from "./options.ts";

/** Options that watch something other than the program that is started. */
const OTHER_TARGETS = ["all-cpus", "cpu", "pid", "tid", "uid", "cgroup", "for-each-cgroup"];

/** These choose events that the silicon cannot count, or a layout that we lack. */
const LACKING = ["metric-only", "topdown", "td-level", "transaction", "smi-cost"];

const ACCEPTED: Readonly<Record<PerfCommand["tool"], string>> = {
  stat: `all-user null no-inherit field-separator json-output big-num no-big-num scale no-scale no-merge output append
  log-fd quiet interval-print interval-count summary no-csv-summary repeat table pre post timeout delay control verbose sync`,
  // Those from `mmap-pages` on concern machinery that is not there, and so change nothing.
  record: `all-user count freq strict-freq branch-any branch-filter call-graph g user-callchains data weight sample-mem-info
  delay control output no-inherit period sample-cpu quiet no-buildid buildid-all timestamp mmap-pages no-buildid-cache
  no-buffering no-bpf-event per-thread verbose`,
};

const MOST = 2 ** 31 - 1;
const RANGES: readonly (readonly [name: string, least: number, most: number])[] = [
  ["repeat", 1, 100],
  ["interval-print", 0, MOST],
  ["interval-count", 1, MOST],
  ["timeout", 1, MOST],
  ["log-fd", 1, MOST],
];

const flag = (name: string): string => (name.length > 1 ? `--${name}` : `-${name}`);

/**
 * Why pmukit's own `stat` or `record` would not take a command of perf's, as a sentence; nothing if it would. With
 * `pasted`, a value that is left to the shell is taken for a good one.
 */
export function whyNotTraced(command: PerfCommand, pasted = false): string | undefined {
  const { tool, form, options, program } = command;
  if (form) return `There is no pmukit ${form}. For a program of that name, write -- before it.`;
  const choosing =
    tool === "stat" ? CHOOSING_OPTIONS.filter((name) => !LACKING.includes(name)) : EVENT_OPTIONS;
  const accepted = new Set([...choosing, ...ACCEPTED[tool].split(/\s+/)]);
  const refused = options.find(({ name }) => !accepted.has(name));
  if (refused) {
    const why = OTHER_TARGETS.includes(refused.name)
      ? "it sees only the program that it starts, with its threads and children"
      : `see pmukit ${tool} --help for the options that it has`;
    return `${tool} cannot do perf's ${flag(refused.name)}: ${why}.`;
  }
  if (program.length === 0) return `Name a program to run, as in: pmukit ${tool} -- ./app`;
  for (const [name, least, most] of RANGES) {
    const value = optionValue(command, name);
    if (value === undefined || (pasted && /[$`]/.test(value))) continue;
    if (!/^\d+$/.test(value) || Number(value) < least || Number(value) > most)
      return `${flag(name)} needs a whole number from ${least} to ${most}, not "${value}".`;
  }
  if (optionCount(command, "json-output") > 0 && optionValue(command, "field-separator") !== undefined)
    return "Choose CSV (-x) or JSON (-j), not both.";
  return undefined;
}
