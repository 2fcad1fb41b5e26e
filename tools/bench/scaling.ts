// Ten times the input may cost at most twelve times the time and the memory.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CAPTURE_SCRIPT } from "@pmukit/host";
import { type Benchmark, bothTimes, CLI, type Figure, type Timing, timeCommand } from "./harness.ts";

/** The CLI's arguments, and its standard input for a size. The size that is given is the smaller one. */
type Case = readonly [what: string, size: number, args: string, input: (size: number) => string];

const times = (count: number, item: (at: number) => string, separator = "\n"): string =>
  Array.from({ length: count }, (_, at) => item(at)).join(separator);

const raw = (at: number): string => `r${(0xc4 + 256 * at).toString(16)}`;
const events = (count: number, modifiers = ""): string => times(count, (at) => raw(at) + modifiers, ",");
const groups = (count: number, modifiers = ""): string =>
  times(count, (at) => `{${raw(2 * at)},${raw(2 * at + 1)}}${modifiers}`, ",");
const cgroups = (count: number): string => times(count, (at) => `pod${at}`, ",");
const stat = (options: string): string => `perf stat ${options} ./app`;
const FOUR = ["cycles", "instructions", "branches", "branch-misses"];
const counts = (at: number, lead = ""): string =>
  FOUR.map((event, row) => `${lead}  ${1e6 + at * row}  ${event}`).join("\n");
const run = (program: string, rows: string): string =>
  ` Performance counter stats for '${program}':\n${rows}\n 2.0 seconds time elapsed`;
const cpuinfo = (cpus: number): string =>
  times(
    cpus,
    (at) =>
      `processor\t: ${at}\nvendor_id\t: GenuineIntel\ncpu family\t: 6\nmodel\t\t: 106\nphysical id\t: ${at >> 6}\nsiblings\t: 64\ncpu cores\t: 32\nflags\t\t: fpu pebs bts\n`,
  );
const logged = (text: string): string => text.replace(/^/gm, "2026-01-02T03:04:05.6789012Z ");
const chatter = (lines: number): string => times(lines, (at) => `compiling unit ${at}: no warnings`);

const EXPLAIN = "explain --model icelakex";
const PLAN = "plan --model icelakex --sets -";
const METRICS = "metrics --model icelakex";

const CASES: readonly Case[] = [
  ["events", 2000, EXPLAIN, (n) => stat(`-e ${events(n)}`)],
  ["events, with -a and a timeline", 2000, `${EXPLAIN} --timeline --json`, (n) => stat(`-a -e ${events(n)}`)],
  [
    "events on a hybrid CPU",
    1000,
    "explain --model alderlake",
    (n) => stat(`-e ${times(n, () => "branches", ",")}`),
  ],
  ["options", 2000, EXPLAIN, (n) => stat(times(n, (at) => `-e ${raw(at)}`, " "))],
  ["groups", 1000, EXPLAIN, (n) => stat(`-e '${groups(n)}'`)],
  ["members of a weak group", 2000, EXPLAIN, (n) => stat(`-e '{${events(n)}}:W'`)],
  ["members of a group", 2000, EXPLAIN, (n) => stat(`-e '{${events(n)}}'`)],
  ["pinned events", 2000, EXPLAIN, (n) => stat(`-e ${events(n, ":D")}`)],
  ["pinned events, with -a", 2000, EXPLAIN, (n) => stat(`-a -e ${events(n, ":D")}`)],
  ["exclusive groups", 1000, EXPLAIN, (n) => stat(`-e '${groups(n, ":e")}'`)],
  ["precise samplers", 2000, EXPLAIN, (n) => `perf record -e ${events(n, ":pp")} ./app`],
  ["cgroups after -G", 1000, EXPLAIN, (n) => stat(`-a -e ${events(n)} -G ${cgroups(n)}`)],
  [
    "cgroups after --for-each-cgroup",
    200,
    EXPLAIN,
    (n) => stat(`-a -e ${events(10)} --for-each-cgroup ${cgroups(n)}`),
  ],
  ["CPUs, with -a", 800, "explain", (n) => `${cpuinfo(n)}\n$ ${stat("-a -d")}`],
  [
    "rows of perf's output",
    1000,
    EXPLAIN,
    (n) =>
      `$ ${stat(`-e ${events(n)}`)}\n${run(
        "./app",
        times(n, (at) => `  1,000  ${raw(at)}  (${at % 2 ? 1 : 40}.00%)`),
      )}`,
  ],
  [
    "intervals of perf's output",
    2000,
    EXPLAIN,
    (n) => `$ ${stat(`-I 1000 -e ${FOUR}`)}\n${times(n, (at) => counts(at, `  ${at + 1}.000100200`))}`,
  ],
  ["lines of a log", 5000, EXPLAIN, (n) => logged(`${chatter(n)}\n+ ${stat("-d")}`)],
  [
    "commands in a paste",
    1000,
    EXPLAIN,
    (n) => times(n, (at) => `$ ${stat(`-e ${FOUR}`)}\n${run("./app", counts(at))}`),
  ],
  ["events", 2000, PLAN, (n) => times(n, raw)],
  [
    "sets",
    1000,
    PLAN,
    (n) => `{${times(n, (at) => `"${at}":["instructions","${raw(at)}","${raw(at + 1)}"]`, ",")}}`,
  ],
  [
    "sets, in runs",
    1000,
    `${PLAN} --runs`,
    (n) => `{${times(n, (at) => `"${at}":["${raw(2 * at)}","${raw(2 * at + 1)}"]`, ",")}}`,
  ],
  ["events, ungrouped", 2000, `${PLAN} --ungrouped`, (n) => times(n, raw)],
  ["members of a set", 2000, PLAN, (n) => JSON.stringify({ all: events(n).split(",") })],
  ["intervals", 10_000, METRICS, (n) => times(n, (at) => counts(at, `  ${at + 1}.000100200`))],
  ["lines of a log", 50_000, METRICS, (n) => logged(`${chatter(n)}\n${run("./app", counts(1))}`)],
  ["threads", 5000, METRICS, (n) => times(n, (at) => counts(at, `  worker-${at}`))],
  ["CPUs", 800, METRICS, (n) => times(n, (at) => counts(at, `CPU${at}`))],
  ["runs of one program", 2000, METRICS, (n) => times(n, (at) => run("./app", counts(at)))],
  ["runs of different programs", 2000, METRICS, (n) => times(n, (at) => run(`./app ${at}`, counts(at)))],
  [
    "runs that complete each other",
    2000,
    METRICS,
    (n) => times(n, (at) => run("./app", `  9  instructions\n  9  ${raw(at)}`)),
  ],
  [
    "runs appended as CSV",
    2000,
    METRICS,
    (n) => times(n, (at) => FOUR.map((event) => `${1e6 + at},,${event},1000,100.00,,`).join("\n")),
  ],
  [
    "events",
    2000,
    METRICS,
    (n) =>
      run(
        "./app",
        `${counts(1)}\n${times(n, (at) => `  9  ${raw(at)}:${at % 2 ? "u" : "k"}  (${1 + (at % 90)}.00%)`)}`,
      ),
  ],
  [
    "forks",
    4000,
    "replay -",
    (n) => {
      const open = { op: "open", attr: { config: 1, inherit: true } };
      return JSON.stringify({ model: "skylakex", steps: [open, ...Array(n).fill({ op: "fork" })] });
    },
  ],
  ["CPUs in the machine's description", 800, "list events --machine -", cpuinfo],
  [
    "lines of the machine's description",
    5000,
    "list metrics --machine -",
    (n) => logged(`${chatter(n)}\n${cpuinfo(1)}`),
  ],
];

function growth(what: string, size: number, time: (size: number) => Timing): Figure {
  const [small, large] = [time(size), time(10 * size)];
  const memory = `${(large.megabytes / small.megabytes).toFixed(1)} times the memory`;
  return {
    what: `${what}, from ${size} to ${10 * size}`,
    value: large.ms / small.ms,
    unit: "times as long",
    against: `at most 12; ${memory}; in all ${bothTimes(large)}, ${large.megabytes.toFixed(0)} MB`,
  };
}

/** The capture of a machine's /sys. */
function timeCapture(scratch: string, cpus: number): Timing {
  for (let cpu = 0; cpu < cpus; cpu++) {
    const folder = join(scratch, `sys/devices/system/cpu/cpu${cpu}/topology`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "physical_package_id"), `${cpu >> 7}\n`);
  }
  return timeCommand(["sh", "-c", CAPTURE_SCRIPT, "capture", scratch], 2);
}

export const benchmarks: Benchmark[] = [
  ...CASES.map(([what, size, args, input]): Benchmark => {
    const name = `${args.split(" ")[0]}, ${what}`;
    return {
      name: `scaling: ${name}`,
      run(scratch) {
        const file = join(scratch, "input");
        const time = (count: number): Timing => {
          writeFileSync(file, input(count));
          return timeCommand(["sh", "-c", `exec "$0" "$1" ${args} <"$2"`, process.execPath, CLI, file], 2);
        };
        return [growth(name, size, time)];
      },
    };
  }),
  {
    name: "scaling: capture",
    run: (scratch) => [growth("capture, CPUs", 800, (cpus) => timeCapture(scratch, cpus))],
  },
];
