import { type Measurement, measure } from "@pmukit/metrics";
import { type Host, InputError, isInputError } from "@pmukit/perf-core";
import { boot, brief, EventTable, isRejection, readStat, type StatTable, stripLog } from "@pmukit/perf-tool";
import type { Command } from "commander";
import { readText } from "../input.ts";
import { addMachineOptions, collect, describeMachine, type MachineOptions } from "../machine.ts";
import { renderMetrics } from "../render/metrics.ts";
import { EXIT, isTerminal, print, printJson, warn } from "../terminal.ts";

interface Options extends MachineOptions {
  readonly metrics?: readonly string[];
  readonly allCpus?: boolean;
  readonly constant?: readonly string[];
  readonly intervals: boolean;
  readonly json?: boolean;
}

/** Just under the longest string that Node can hold. */
const MAX_MEGABYTES = 500;

/** A file up to this length may be a paste that also shows the machine. */
const LONGEST_PASTE = 100_000;

const EXAMPLES = `
Examples:
  pmukit metrics --model skylakex counts.txt
  pmukit metrics --model SPR -M TopdownL2 run1.csv run2.csv
  perf stat -d ./app 2>&1 | pmukit metrics

Exit status: 0 if all is well, 1 if a metric is unknown or lacks an input, 2 for bad input.`;

export function define(command: Command): void {
  addMachineOptions(command)
    .argument("[files...]", "what perf stat printed, as text, CSV or JSON (default: standard input)")
    .option(
      "-M, --metrics <names>",
      "metrics or metric groups (default: all whose events are there)",
      collect,
    )
    .option("-a, --all-cpus", "perf counted on whole cores (default: found out from the counts)")
    .option("--constant <name=value>", "a fact that a formula needs, such as num_cores=56", collect)
    .option("--no-intervals", "leave out each interval's values")
    .option("--json", "print one JSON document")
    .addHelpText("after", EXAMPLES)
    .action(run);
}

function constantOf(text: string): [string, number] {
  const [, name, value] = /^(.+)=(\d+(?:\.\d+)?(?:e\d+)?)$/.exec(text) ?? [];
  if (!name)
    throw new InputError(`--constant needs a name and a number, as in num_cores=56, not "${brief(text)}".`);
  return [name, Number(value)];
}

/** What the machine's description tells the formulas. */
function constantsOf({ cpus, sockets, smt, coreTypes }: Host): Record<string, number> {
  // Only P-cores have two threads.
  const cores = cpus && smt !== undefined && !coreTypes?.[1] ? cpus / (smt ? 2 : 1) : undefined;
  return {
    ...(cpus && { num_cpus_online: cpus }),
    ...(cores && { num_cores: cores }),
    ...(sockets && { num_packages: sockets }),
  };
}

/** Names the file in its faults. */
function* tablesOf(path: string, text: string): Generator<StatTable> {
  try {
    yield* readStat(text);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
}

async function run(files: readonly string[], options: Options): Promise<void> {
  if (files.length === 0 && isTerminal(0))
    throw new InputError("Name a file that perf stat wrote. To paste its output, give - instead.");
  const given = Object.fromEntries((options.constant ?? []).map(constantOf));
  const paths = files.length > 0 ? files : ["-"];
  const texts: string[] = [];
  for (const path of paths) texts.push(await readText(path, MAX_MEGABYTES));
  const [first = ""] = texts;
  const excerpt = {
    facts: first.length < LONGEST_PASTE ? stripLog(first) : "",
    settings: {},
    output: "",
    pasted: undefined,
    rejection: undefined,
  };
  const machine = await describeMachine(options, { host: "if-pmu", excerpt });
  const { setup, facts, notice } = machine;
  // Whatever was counted was there to count, so nothing that a guest would lack is hidden.
  const { model, smt, kernel, perf, variants, coreTypes } = setup;
  const table = await EventTable.load(
    model,
    boot({ model, smt, kernel, perf, variants, coreTypes, cpus: 2 }),
  );
  const constants = { ...constantsOf(facts), ...given };
  const outputs = paths.map((path, at) => tablesOf(path, texts[at] ?? ""));
  let measurements: Measurement[];
  try {
    measurements = await measure(outputs, table, {
      metrics: options.metrics,
      coreWide: options.allCpus,
      constants,
    });
  } catch (error) {
    if (!isRejection(error)) throw error;
    process.exitCode = EXIT.verdict;
    if (options.json) printJson({ ok: false, measurements: [], error: error.message });
    else warn(`pmukit: ${error.message}`);
    return;
  }
  const values = measurements.flatMap((measurement) => measurement.values);
  // That perf printed nan for a metric which nobody asked for is no failure.
  const failed = values.some(
    ({ asked, lacks, from }) => asked && lacks.length > 0 && (from === "counts" || options.metrics),
  );
  const ok = values.length > 0 && !failed;
  process.exitCode = ok ? EXIT.ok : EXIT.verdict;
  if (!options.json) {
    for (const lines of renderMetrics(measurements, machine, table, options.intervals)) print(lines);
    return;
  }
  printJson({
    ok,
    model: setup.model.name,
    smt: table.smt,
    perf: table.perf.version,
    notice,
    measurements: measurements.map(({ times, values, ...where }) => {
      const timed = options.intervals && times.length > 0;
      return {
        ...where,
        times: timed ? times : undefined,
        metrics: values.map(({ metric, intervals, value, ...rest }) => ({
          name: metric.name,
          pmu: metric.pmu,
          value: value ?? null,
          ...rest,
          intervals: timed ? Array.from(intervals) : undefined,
        })),
      };
    }),
  });
}
