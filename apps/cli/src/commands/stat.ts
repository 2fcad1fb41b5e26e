import { spawnSync } from "node:child_process";
import { InputError } from "@pmukit/perf-core";
import {
  type Measurement,
  metricColumn,
  optionCount,
  optionValue,
  type PerfCommand,
  type PrintOptions,
  StatPrinter,
} from "@pmukit/perf-tool";
import {
  Execution,
  measure,
  needsPrediction,
  notesOn,
  shownCounters,
  since,
  TracedEvents,
} from "@pmukit/runner";
import { CYCLE_MODEL, PREDICTOR_MODEL } from "@pmukit/silicon";
import type { Command } from "commander";
import { type ChosenMachine, chooseMachine } from "../machine.ts";
import { safe, wrap } from "../terminal.ts";
import { addPerfArguments, readArguments, wholeNumber } from "../traced/arguments.ts";
import { openOutput, type WriteLines } from "../traced/stat-output.ts";
import { Workload } from "../traced/workload.ts";

const HELP = `  -e, --event LIST          events to count
  -M, --metrics LIST        metrics to work out
  -d, --detailed            add cache events, which take counters but are not modelled
  -x, --field-separator S   CSV
  -j, --json-output         one JSON object a line
  -o, --output FILE         write to a file, not to standard error; --append adds to it
  -I, --interval-print MS   print every MS simulated milliseconds; also --interval-count, --summary
  -r, --repeat N            print the means of N runs; also --table, --pre, --post
  -i, --no-inherit          leave out threads and children
  --no-scale                do not scale multiplexed counts
  --timeout MS              stop the program after MS real milliseconds`;

const ACCEPTED =
  `event pfm-events cputype all-user metrics metric-no-group metric-no-merge metric-no-threshold detailed
  null no-inherit field-separator json-output big-num no-big-num scale no-scale no-merge output append log-fd quiet
  interval-print interval-count summary no-csv-summary repeat table pre post timeout verbose sync`.split(
    /\s+/,
  );

const MOST_RUNS = 100;

export function define(command: Command): void {
  addPerfArguments(command, HELP).action(async (words: string[]) => {
    const perf = readArguments(command, words, ACCEPTED);
    process.exitCode = await stat(perf, await chooseMachine(command.opts()));
  });
}

/** What the runs of one command share. */
interface Plan {
  readonly events: TracedEvents;
  readonly workload: Workload;
  readonly printer: StatPrinter;
  readonly write: WriteLines;
  readonly predict: boolean;
  /** In milliseconds; 0 for none. */
  readonly interval: number;
  readonly intervals: number;
}

async function stat(perf: PerfCommand, setup: ChosenMachine): Promise<number> {
  const repeats = wholeNumber(perf, "repeat", 1, MOST_RUNS) ?? 1;
  const interval = wholeNumber(perf, "interval-print", 0) ?? 0;
  const intervals = wholeNumber(perf, "interval-count", 1) ?? Number.POSITIVE_INFINITY;
  const timeout = wholeNumber(perf, "timeout", 1);
  const events = await TracedEvents.select(perf, setup);
  const trial = events.rehearse();
  const rows = shownCounters(trial).map(({ selector }) => selector);
  const printer = new StatPrinter({ ...layoutOf(perf), metrics: await metricColumn(rows, events.table) });
  const predict = interval > 0 || needsPrediction(trial);
  const workload = new Workload(perf.program);
  const write = openOutput(perf, () => workload.stop("SIGPIPE"));
  if (timeout) setTimeout(() => workload.stop(), timeout).unref();

  const runs: Measurement[] = [];
  const notes = new Set(notesOn(trial));
  let status = 0;
  for (let run = 0; run < repeats && (run === 0 || !workload.stopping); run++) {
    runHook(perf, "pre");
    status = await runOnce({ events, workload, printer, write, predict, interval, intervals }, runs, notes);
    runHook(perf, "post");
  }
  if (runs.length > 0 && (interval === 0 || optionCount(perf, "summary")))
    write(printer.totals(runs, safe(perf.program.join(" "))));
  if (printer.isText) {
    if (runs.some(({ counts }) => counts.some((count) => count.status === "not counted")))
      notes.add("To learn why an event was not counted, give pmukit explain the same options.");
    write([...legend(setup, predict), ...notes].flatMap((text) => wrap(text, "# ")));
  } else {
    // Whatever reads CSV or JSON should meet a line of ours only when the numbers could mislead.
    if (setup.notice && !setup.notice.startsWith(setup.model.name)) notes.add(setup.notice);
    for (const note of notes) process.stderr.write(`# ${safe(note)}\n`);
  }
  return status;
}

/** Adds the run's totals to `runs` and its remarks to `notes`, and gives its exit status. */
async function runOnce(plan: Plan, runs: Measurement[], notes: Set<string>): Promise<number> {
  const { events, workload, printer, write, predict, interval } = plan;
  let execution: Execution | undefined;
  let last: Measurement | undefined;
  let left = plan.intervals;
  const ring = (): void => {
    if (!execution || left === 0 || execution.now === last?.elapsed) return;
    const total = printable(measure(execution.opened, execution.now));
    write(printer.interval(since(last, total), total.elapsed));
    last = total;
    if (--left === 0) workload.stop();
  };
  const alarm = interval > 0 ? { period: interval * 1e6, ring } : undefined;
  const status = await workload.run((event) => {
    execution ??= new Execution(events.open(event.thread.pid), predict, alarm);
    execution.handle(event);
  });
  alarm?.ring();
  for (const note of execution?.notes ?? []) notes.add(note);
  if (execution) runs.push(last ?? printable(measure(execution.opened, execution.now)));
  return status;
}

/** An event's name is the user's text. */
const printable = (measured: Measurement): Measurement => ({
  ...measured,
  counts: measured.counts.map((count) => ({ ...count, name: safe(count.name) })),
});

function layoutOf(perf: PerfCommand): PrintOptions {
  const separator = optionValue(perf, "field-separator");
  const json = optionCount(perf, "json-output") > 0;
  if (json && separator !== undefined) throw new InputError("Choose CSV (-x) or JSON (-j), not both.");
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
function legend({ model, notice, smt, watchdog }: ChosenMachine, predicted: boolean): string[] {
  const state = (on: boolean | undefined): string => (on === undefined ? "on (assumed)" : on ? "on" : "off");
  const predictor = predicted ? PREDICTOR_MODEL : "none, since no count needed one";
  return [
    `Traced in user mode on a model of ${model.name}: SMT ${state(smt)}, NMI watchdog ${state(watchdog)}.`,
    ...(notice ? [notice] : []),
    `Counts are exact unless marked (est.). Times are estimates: ${CYCLE_MODEL.name}. Branch predictor: ${predictor}.`,
  ];
}
