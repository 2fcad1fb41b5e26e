import {
  optionValues,
  type PerfCommand,
  type PerfMessage,
  parseCommand,
  readPerfOutput,
  type StatTable,
} from "@pmukit/perf-tool";
import { choosesEvents } from "../simulation.ts";
import type { PrintedRow } from "../types.ts";
import { groupBy } from "../words.ts";

/** What perf printed for one command. */
export interface Printed {
  /** One for each event and cgroup, over all of its CPUs and intervals. */
  readonly rows: readonly PrintedRow[];
  /** It has perf's heading and its last line, so that a row which is missing was not cut off. */
  readonly whole: boolean;
  readonly cpuWide: boolean;
  /** It has the top-down metrics that a bare `perf stat` works out from the slots counter. */
  readonly showsTopdown: boolean;
  /** How long the events were enabled, in milliseconds. */
  readonly duration: number | undefined;
  /** The error at which perf gave up. */
  readonly error: PerfMessage | undefined;
  /** Whether it shows perf getting to the end. */
  readonly finished: boolean;
  readonly messages: readonly PerfMessage[];
}

const REMARKS: readonly string[] = ["watchdog-hint", "mixed-group", "regrouped", "recorded"];

/** perf stat complains, and goes on, when its default metrics need top-down events that sysfs lacks. */
export const isTopdownComplaint = ({ kind, event = "" }: PerfMessage): boolean =>
  kind === "unknown-event" && /^topdown-/.test(event);

/** Nothing if the text has no output of perf's. */
export function readPrinted(text: string, command: PerfCommand | undefined): Printed | undefined {
  const chooses = command !== undefined && choosesEvents(command);
  const { tables: all, messages } = readPerfOutput(text);
  // A lone line such as "3 files" reads as a row too.
  const isPerfs = ({ target, time, rows }: StatTable): boolean =>
    target !== undefined ||
    time !== undefined ||
    rows.some(
      ({ running, runtime, event }) =>
        running < 100 || runtime !== undefined || /cycles|instructions|clock/.test(event),
    );
  const first = all.find(isPerfs);
  const tables = all.filter(({ run }) => run === first?.run);
  const finished = tables.length > 0 || messages.some(({ kind }) => kind === "recorded");
  const error = messages.findLast(
    (message) => !REMARKS.includes(message.kind) && (chooses || !isTopdownComplaint(message)),
  );
  if (!finished && messages.length === 0) return undefined;
  const cpuWide =
    /^(system wide|CPU\(s\))/.test(first?.target ?? "") || /^(CPU|S|N)\d/.test(first?.scope ?? "");
  const rows = mergeRows(tables, cgroupTest(command, cpuWide || first?.target === undefined));
  return {
    rows,
    whole: first?.target !== undefined && first.elapsed !== undefined,
    cpuWide: cpuWide || rows.some(({ cgroup }) => cgroup !== undefined),
    showsTopdown:
      !chooses && tables.some(({ figures }) => figures.some(({ name }) => name.startsWith("tma_"))),
    duration: durationOf(tables, cpuWide),
    error: finished ? undefined : error,
    finished,
    messages,
  };
}

/** The same for every spelling of one cgroup: perf prints a name with or without its leading slash. */
export const cgroupPath = (name: string): string => `/${name.replace(/^\/+/, "")}`;

/** The scopes that are a CPU, a set of CPUs or a thread. */
const NO_CGROUP = /^(CPU\d+|[SN]\d+(-[A-Z]+\d+)*|.*-\d+)?$/;

/** Tells whether the last word of a table's scope is a cgroup: by the command, or without one by the word's form. */
function cgroupTest(command: PerfCommand | undefined, mayBeCpuWide: boolean): (word: string) => boolean {
  if (!command) return (word) => mayBeCpuWide && !NO_CGROUP.test(word);
  const lists = [...optionValues(command, "cgroup"), ...optionValues(command, "for-each-cgroup")];
  const named = new Set(lists.flatMap((names) => names.split(",").filter(Boolean)).map(cgroupPath));
  return (word) => word !== "" && named.has(cgroupPath(word));
}

function mergeRows(tables: readonly StatTable[], isCgroup: (word: string) => boolean): PrintedRow[] {
  // An event that is given twice has two rows in each table.
  const numbered = tables.flatMap(({ rows, scope }) => {
    const last = scope.slice(scope.lastIndexOf(" ") + 1);
    const cgroup = isCgroup(last) ? last : undefined;
    const seen = new Map<string, number>();
    return rows.map((row) => {
      const name = `${row.event} ${row.pmu} ${cgroup}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return { row, cgroup, key: `${name} ${seen.get(name)}` };
    });
  });
  return groupBy(numbered, ({ key }) => key).map((same): PrintedRow => {
    const [
      {
        cgroup,
        row: { event, status },
      },
    ] = same;
    const name = { event, ...(cgroup && { cgroup }) };
    // A thread that sleeps through an interval is not counted in it, which says nothing about counters.
    const counted = same.map(({ row }) => row).filter((row) => row.status === "counted");
    if (counted.length === 0) return { ...name, status, running: 0 };
    return {
      ...name,
      status: "counted",
      running: counted.reduce((sum, { running }) => sum + running, 0) / counted.length,
      value: counted.reduce((sum, { value }) => sum + value, 0),
    };
  });
}

function durationOf(tables: readonly StatTable[], cpuWide: boolean): number | undefined {
  const last = tables.at(-1);
  const wall = last?.elapsed ?? last?.time;
  if (!last || (cpuWide && wall !== undefined)) return wall && 1000 * wall;
  // A task's events rotate only while it is on a CPU.
  const rows = tables.flatMap((table) => (table.scope === last.scope ? table.rows : []));
  const clocks = rows.filter(
    ({ event, unit, status }) => /^task-clock/.test(event) && unit === "msec" && status === "counted",
  );
  if (clocks.length > 0) return clocks.reduce((sum, { value }) => sum + value, 0);
  const timed = last.rows.find(({ runtime, running }) => runtime && running > 0);
  if (timed?.runtime && last.time === undefined) return timed.runtime / timed.running / 1e4;
  // sleep is on a CPU only to start and to end.
  if (last.cpuSeconds === undefined && /^sleep /.test(last.program ?? "")) return 1;
  const seconds = Math.min(last.cpuSeconds ?? Number.POSITIVE_INFINITY, wall ?? Number.POSITIVE_INFINITY);
  return Number.isFinite(seconds) ? 1000 * seconds : undefined;
}

/** The plainest command that ends in each kind of error. */
const FAILING: Partial<Record<PerfMessage["kind"], readonly string[]>> = {
  access: ["stat"],
  "no-branch-stack": ["record", "-b"],
  "not-supported": ["record"],
  "unknown-event": ["stat"],
};

/** The commands that may have printed this, the likeliest first. Groups leave no trace in them. */
export function commandsFor({ rows, cpuWide, error }: Printed): PerfCommand[] {
  if (rows.length === 0) {
    const words = error && FAILING[error.kind];
    const named = error?.event && error.kind !== "access" ? ["-e", error.event] : [];
    return words ? [parseCommand([...words, ...named, "./app"])] : [];
  }
  const target = cpuWide ? ["-a", "sleep", "1"] : ["./app"];
  // A :u on every row is perf's own fallback, for a user.
  const fellBack = rows.length > 1 && rows.every(({ event }) => /[:/]u$/.test(event));
  const events = rows.map(({ event }) => (fellBack ? event.replace(/:u$|(?<=\/)u$/, "") : event));
  const isDefault = ["context-switches", "cpu-migrations", "page-faults"].every((name) =>
    events.includes(name),
  );
  const owners = rows.map(({ cgroup }) => cgroup ?? "");
  const cgroups = [...new Set(owners)];
  const lists = groupBy(events.entries(), ([at]) => owners[at]).map((same) =>
    same.map(([, event]) => event).join(","),
  );
  const inEach = cgroups.includes("") ? [] : ["--for-each-cgroup", cgroups.join(",")];
  // -G goes by position, which is lost where one name stands for an event of each type of core. So it comes second.
  const named =
    new Set(lists).size === 1
      ? ["-e", lists[0] ?? "", ...inEach]
      : ["-e", events.join(","), "-G", owners.join(",")];
  const defaults = isDefault ? [[], ["-d"], ["-dd"], ["-ddd"]] : [];
  const options = [...defaults.map((words) => [...words, ...inEach]), named];
  return options.map((words) => parseCommand(["stat", ...words, ...target]));
}
