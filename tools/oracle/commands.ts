// Records what perf makes of command lines.
import { boot } from "./boot.ts";
import type { CommandLine } from "./command-lines.ts";
import { ATOM_TYPE, isHybrid, type StandIn } from "./machines.ts";

/** A /proc/sys/kernel in which the watchdog can be said to be on, and a program that spins for two seconds. */
const PREPARE = `mkdir /tmp/k; cp /proc/sys/kernel/perf_* /proc/sys/kernel/kptr_restrict /tmp/k; mount --bind /tmp/k /proc/sys/kernel
cd /tmp; printf '#!/bin/sh\\nexec helper spin\\n' >app; chmod +x app
`;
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

function scriptFor(machine: StandIn, { command, watchdog }: CommandLine): string {
  const prefix = watchdog ? `helper watchdog ${isHybrid(machine) ? ATOM_TYPE : 0} ` : "";
  const interval = SLEEP.test(command) ? STRETCH * INTERVAL : INTERVAL;
  const line = command
    .replace(SLEEP, (seconds) => `${STRETCH * Number(seconds)}`)
    .replace("perf stat", "perf stat -x';'")
    .replace("perf record", "perf record -m 1 -N -B --no-bpf-event");
  return `for pmu in /sys/bus/event_source/devices/cpu*; do echo ${interval} >$pmu/perf_event_mux_interval_ms; done
echo ${Number(watchdog)} >/tmp/k/nmi_watchdog; rm -f perf.data; helper forget
taskset 1 ${prefix}${line}
status=$?; [ -s perf.data ] && perf evlist -v; echo "@@ $status"\n`;
}

function statRows(text: string): object[] {
  return text.split("\n").flatMap((line): object[] => {
    const [count = "", , event, , running = ""] = line.split(";");
    if (!event || !/^[\d.]+$/.test(running)) return [];
    return [
      count.startsWith("<")
        ? { event, status: count.slice(1, -1) }
        : { event, status: "counted", running: Number(running) },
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

/** One line for each command. One that perf turns down has perf's words as `message`. */
export function recordCommands(machine: StandIn, lines: readonly CommandLine[]): string[] {
  const script = PREPARE + lines.map((line) => scriptFor(machine, line)).join("");
  const parts = boot(machine, { script, perf: true }).split(/@@ (\d+)\n/);
  return lines.flatMap(({ command, watchdog }, n) => {
    const [text = "", status] = parts.slice(2 * n);
    if (status === undefined || CRASHES.includes(status)) {
      console.log(
        `  left out, as ${status ? "perf crashed" : "the shell stopped before its end"}: ${command}`,
      );
      return [];
    }
    const tool = command.includes("perf record") ? "record" : "stat";
    const id = `${machine.name}/${command.includes(" -M ") ? "metrics" : tool}/${n}`;
    const ok = status === "0";
    const answer = tool === "stat" ? { rows: statRows(text) } : { attrs: recordAttrs(text) };
    const question = { id, model: machine.model, smt: machine.smt, nmi_watchdog: watchdog, command };
    return [JSON.stringify({ ...question, ok, ...(ok ? answer : { message: text.trim().slice(0, 200) }) })];
  });
}
