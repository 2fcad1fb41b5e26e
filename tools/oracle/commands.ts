// Records what perf makes of command lines.
import { boot } from "./boot.ts";
import type { CommandLine } from "./command-lines.ts";
import { heading } from "./host.ts";
import { ATOM_TYPE, isHybrid, type StandIn } from "./machines.ts";

/** A /proc/sys/kernel in which the watchdog can be said to be on, and a program that spins for two seconds. */
export const PREPARE = `mkdir /tmp/k /tmp/proc; mount -t proc p /tmp/proc; chmod 777 /tmp
cp /proc/sys/kernel/perf_* /proc/sys/kernel/kptr_restrict /tmp/k; mount --bind /tmp/k /proc/sys/kernel
cd /tmp; printf '#!/bin/sh\\nexec helper spin\\n' >app; chmod +x app
`;
/** For a command that names cgroups: each CPU is kept busy by one task, in /a on CPU 0 and in /b on CPU 1. */
const BUSY = ["a", "b"]
  .map(
    (name, cpu) =>
      `taskset ${1 << cpu} sh -c 'echo 0 >/sys/fs/cgroup/${name}/cgroup.procs; exec helper spin 1000' & busy="$busy $!"\n`,
  )
  .join("");
const NAMES_CGROUPS = / (-G|--cgroup|--for-each-cgroup)/;
/** Milliseconds, for about 500 rotations in two seconds. */
const INTERVAL = 4;
/**
 * An emulated perf is so slow that a tick often lands between two of its enables. Sleeping costs an emulator
 * little, so a command that only sleeps has both its sleep and the interval made this many times longer.
 */
const STRETCH = 10;
const SLEEP = /(?<= sleep )\d+$/;
/** The exit statuses of SIGABRT and SIGSEGV. When perf itself crashes, there is no answer to hold anyone to. */
const CRASHES = ["134", "139"];
const ATTR_FIELDS =
  "type config sample_period sample_freq freq precise_ip pinned exclusive exclude_user exclude_kernel branch_sample_type".split(
    " ",
  );

/** With `plain`, perf prints what a user would see. The other form is not CSV, for which 7.3 opens fewer events. */
export function scriptFor(machine: StandIn, asked: CommandLine, form: "json" | "plain"): string {
  const { command, watchdog, root = true, paranoid = 2 } = asked;
  const prefix = `${watchdog ? `helper watchdog ${isHybrid(machine) ? ATOM_TYPE : 0} ` : ""}${root ? "" : "helper user "}`;
  const busy = NAMES_CGROUPS.test(command);
  const stretch = SLEEP.test(command) && !busy ? STRETCH : 1;
  const json = form === "json";
  const line = command
    .replace(SLEEP, (seconds) => `${stretch * Number(seconds)}`)
    .replace("perf stat", json ? "perf stat -j" : "$&")
    .replace("perf record", "perf record -m 1 -N -B --no-bpf-event");
  return `for pmu in /sys/bus/event_source/devices/*; do echo ${stretch * INTERVAL} >$pmu/perf_event_mux_interval_ms; done 2>/dev/null
echo ${paranoid} | tee /tmp/k/perf_event_paranoid >/tmp/proc/sys/kernel/perf_event_paranoid
echo ${Number(watchdog)} >/tmp/k/nmi_watchdog; chmod a+r /tmp/k/*; rm -f perf.data; helper forget
${busy ? BUSY : ""}taskset 1 ${prefix}${line} </dev/null
status=$?; ${busy ? "{ kill $busy; wait; } 2>/dev/null; busy=; " : ""}${json ? "[ -s perf.data ] && perf evlist -f -v; " : ""}echo "@@ $status"\n`;
}

interface Output {
  readonly text: string;
  readonly status: string;
}

export const splitOutput = (all: string): Output[] =>
  [...all.matchAll(/([\s\S]*?)@@ (\d+)\n/gy)].map(([, text = "", status = ""]) => ({ text, status }));

function statRows(text: string): object[] {
  return text.split("\n").flatMap((line): object[] => {
    // perf's lines are not always valid JSON: a metric can be a bare nan.
    const field = (name: string): string | undefined =>
      new RegExp(`"${name}" : "?((?<=")[^"]*|[\\d.]+)`).exec(line)?.[1];
    const [count, event, cgroup, running] = ["counter-value", "event", "cgroup", "pcnt-running"].map(field);
    if (!count || !event) return [];
    return [
      count.startsWith("<")
        ? { event, cgroup, status: count.slice(1, -1) }
        : { event, cgroup, status: "counted", running: Number(running) },
    ];
  });
}

function recordAttrs(text: string): object[] {
  return [...text.matchAll(/^(?!dummy)(\S+): (type: .*)$/gm)].map(([, event, line = ""]) => {
    const named = line.replace(
      "{ sample_period, sample_freq }",
      line.includes(" freq: 1") ? "sample_freq" : "sample_period",
    );
    const fields = [...named.matchAll(/(\w+): ([^, ]+)/g)].map(
      ([, key = "", value]) => [key, value] as const,
    );
    return { event, ...Object.fromEntries(fields.filter(([key]) => ATTR_FIELDS.includes(key))) };
  });
}

interface CommandAnswer {
  readonly ok: boolean;
  readonly rows?: object[];
  readonly attrs?: object[];
  /** perf's words, for a command that it turns down. */
  readonly message?: string;
}

/** Nothing, if perf gave no answer. */
export function answerOf(command: string, output: Output | undefined): CommandAnswer | undefined {
  if (!output || CRASHES.includes(output.status)) {
    console.log(`  left out, as ${output ? "perf crashed" : "the shell stopped before its end"}: ${command}`);
    return undefined;
  }
  const { text, status } = output;
  if (status !== "0") return { ok: false, message: text.trim().slice(0, 200) };
  return command.includes("perf stat")
    ? { ok: true, rows: statRows(text) }
    : { ok: true, attrs: recordAttrs(text) };
}

/** One line for each command. */
export function recordCommands(machine: StandIn, lines: readonly CommandLine[]): string[] {
  const script = PREPARE + lines.map((line) => scriptFor(machine, line, "json")).join("");
  const outputs = splitOutput(boot(machine, { script, perf: true }));
  return lines.flatMap(({ command, watchdog, ...user }, n) => {
    const answer = answerOf(command, outputs[n]);
    const kind = command.includes(" -M ") ? "metrics" : command.includes("perf stat") ? "stat" : "record";
    const question = { ...heading(machine, `${kind}/${n}`), ...user, nmi_watchdog: watchdog, command };
    return answer ? JSON.stringify({ ...question, ...answer }) : [];
  });
}

/** What a shell script prints there, with perf and `./app` at hand. */
export const runScript = (machine: StandIn, script: string): string =>
  boot(machine, { script: `${PREPARE}${script}\n`, perf: true });
