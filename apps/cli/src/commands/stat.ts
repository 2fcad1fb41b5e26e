import { spawnSync } from "node:child_process";
import { InputError } from "@pmukit/perf-core";
import {
  type Measurement,
  optionCount,
  optionNumber,
  optionValue,
  type PerfCommand,
  type PrintOptions,
  StatPrinter,
} from "@pmukit/perf-tool";
import { Counting } from "@pmukit/runner";
import type { Command } from "commander";
import { type ChosenMachine, chooseMachine } from "../machine.ts";
import { safe, wrap } from "../terminal.ts";
import { addPerfArguments, readArguments } from "../traced/arguments.ts";
import { openOutput } from "../traced/stat-output.ts";
import { announce, say } from "../traced/streams.ts";
import { Workload } from "../traced/workload.ts";

const HELP = `  -e, --event LIST          events to count
  -M, --metrics LIST        metrics to work out
  -d, --detailed            add cache events; twice for TLBs too
  -x, --field-separator S   CSV
  -j, --json-output         one JSON object a line
  -o, --output FILE         write to a file, not to standard error; --append adds to it
  -I, --interval-print MS   print every MS simulated milliseconds; also --interval-count, --summary
  -r, --repeat N            print the means of N runs; also --table, --pre, --post
  -i, --no-inherit          leave out threads and children
  -D, --delay MS            start counting after MS simulated milliseconds; -1 waits for --control
  --control fifo:CTL[,ACK]  obey enable and disable from a pipe; also fd:CTL[,ACK]
  --no-scale                do not scale multiplexed counts
  --timeout MS              stop the program after MS real milliseconds`;

const CONTENDED =
  "As under Linux, not every event has a counter all the time. pmukit explain with the same options says why, and fewer events give whole counts.";
const TOO_SHORT =
  "The run was too short for fair turns on the counters. Each scaled count saw a different part of it, so they and their ratios can be far off, even above 100%.";

/** A count that is scaled up from less time than this, some tens of turns, says little about the whole run. */
const FAIR_SAMPLE_NS = 30e6;
const BROKEN_PIPE = 141;

export function define(command: Command): void {
  addPerfArguments(command, HELP).action(async (words: string[]) => {
    const perf = readArguments(command, words);
    process.exitCode = await stat(perf, await chooseMachine(command.opts()));
  });
}

async function stat(perf: PerfCommand, setup: ChosenMachine): Promise<number> {
  const repeats = optionNumber(perf, "repeat") ?? 1;
  const milliseconds = optionNumber(perf, "interval-print") ?? 0;
  const most = optionNumber(perf, "interval-count");
  const timeout = optionNumber(perf, "timeout");
  const quiet = optionCount(perf, "quiet") > 0;
  const report = (counted: Measurement, end: number): void => write(printer.interval(inert(counted), end));
  const counting = await Counting.prepare(
    perf,
    setup,
    milliseconds ? { milliseconds, most, report } : undefined,
  );
  const printer = new StatPrinter({ ...layoutOf(perf), ...counting.figures });
  const workload = new Workload(perf.program, { timeout, serve: { setup } });
  let isUnread = false;
  const write = openOutput(perf, () => {
    isUnread = true;
    workload.stop();
  });

  const runs: Measurement[] = [];
  let status = 0;
  for (let run = 0; run < repeats && (run === 0 || !workload.stopping); run++) {
    runHook(perf, "pre");
    const counted = await counting.run(workload, quiet ? undefined : announce);
    counted.warnings.forEach(say);
    if (counted.measurement) runs.push(inert(counted.measurement));
    else say("The program ended before any of it was traced, so there are no counts.");
    status = counted.status;
    runHook(perf, "post");
  }
  if (runs.length > 0 && (milliseconds === 0 || optionCount(perf, "summary")))
    write(printer.totals(runs, safe(perf.program.join(" "))));
  const notes = new Set(counting.notes);
  if (printer.isText) {
    if (counting.contended) notes.add(CONTENDED);
    if (runs.some(isScaledFromLittle)) notes.add(TOO_SHORT);
    write([...legend(setup, counting), ...notes].flatMap((text) => wrap(text, "# ")));
  } else {
    // Whatever reads CSV or JSON should meet a line of ours only when the numbers could mislead.
    if (setup.notice && !setup.notice.startsWith(setup.model.name)) notes.add(setup.notice);
    for (const note of notes) announce(`# ${note}`);
  }
  return isUnread ? BROKEN_PIPE : status;
}

const isScaledFromLittle = ({ counts }: Measurement): boolean =>
  counts.some(
    ({ status, reading: { running, enabled } }) =>
      status === "counted" && running < Math.min(enabled, FAIR_SAMPLE_NS),
  );

/** An event's name is the user's text. */
const inert = (measured: Measurement): Measurement => ({
  ...measured,
  counts: measured.counts.map((count) => ({ ...count, name: safe(count.name) })),
});

function layoutOf(perf: PerfCommand): PrintOptions {
  const separator = optionValue(perf, "field-separator");
  const json = optionCount(perf, "json-output") > 0;
  const { LC_ALL, LC_NUMERIC, LANG } = process.env;
  const plainLocale = /^(C|POSIX)(\.|$)/.test(LC_ALL || LC_NUMERIC || LANG || "C");
  return {
    separator: separator === "\\t" ? "\t" : separator,
    json,
    thousands: !plainLocale && !optionCount(perf, "no-big-num"),
    scale: !optionCount(perf, "no-scale"),
    table: optionCount(perf, "table") > 0,
    csvSummary: !optionCount(perf, "no-csv-summary"),
  };
}

function runHook(perf: PerfCommand, name: "pre" | "post"): void {
  const line = optionValue(perf, name);
  if (line !== undefined && spawnSync(line, { shell: true, stdio: "inherit" }).status !== 0)
    throw new InputError(`The command of --${name} failed.`);
}

/** Sentences on what was assumed, and where the estimates come from. */
function legend(setup: ChosenMachine, { machine, basis }: Counting): string[] {
  const state = (name: "smt" | "watchdog"): string =>
    machine[name] ? (setup[name] === undefined ? "on (assumed)" : "on") : "off";
  return [
    `Traced in user mode on a model of ${setup.model.name}: SMT ${state("smt")}, NMI watchdog ${state("watchdog")}.`,
    ...(setup.notice ? [setup.notice] : []),
    [
      "Counts are exact unless marked (est.); with ~, only the figure after the # is an estimate.",
      ...basis,
    ].join(" "),
  ];
}
