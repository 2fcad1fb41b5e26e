import { summariseMachine } from "@pmukit/explain";
import { InputError } from "@pmukit/perf-core";
import {
  boot,
  EventTable,
  isRejection,
  type PerfCommand,
  type PerfOption,
  printCommand,
  readCommand,
} from "@pmukit/perf-tool";
import { plan } from "@pmukit/planner";
import { type Command, Option } from "commander";
import { addMachineOptions, collect, describeMachine, type MachineOptions } from "../machine.ts";
import { renderPlan } from "../render/plan.ts";
import { EXIT, print, printJson, warn } from "../terminal.ts";

interface Options extends MachineOptions {
  readonly metrics?: readonly string[];
  readonly event?: readonly string[];
  readonly sets?: string;
  readonly runs?: boolean;
  readonly ungrouped?: boolean;
  readonly alongside?: readonly string[];
  readonly metricNoThreshold?: boolean;
  readonly allCpus?: boolean;
  readonly cpu?: string;
  readonly cputype?: string;
  readonly intervalPrint?: string;
  readonly output?: string;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  pmukit plan --model skylakex -M TopdownL3 -o counts.txt -- ./app
  pmukit plan --model zen4 -e '{branches,branch-misses},{cycles,instructions},cache-misses'
  pmukit plan --model SPR --sets sets.json --runs

Exit status: 0 if everything will count, 1 if something is unknown or can never count, 2 for bad input.`;

export function define(command: Command): void {
  addMachineOptions(command)
    .argument("[program...]", "the program for perf to run, after -- (default: ./app)")
    .option("-M, --metrics <names>", "metrics or metric groups, such as TopdownL3,IPC", collect)
    .option("-e, --event <events>", "events; braces keep events together", collect)
    .option("--sets <file>", 'events to keep together, as { "name": ["event", …] }; - is standard input')
    .addOption(new Option("--runs", "several commands, none of which multiplexes").conflicts("ungrouped"))
    .option("--ungrouped", "more time for each event, but not counted together")
    .option("--alongside <command>", "another perf command that is already running", collect)
    .option("--metric-no-threshold", "leave out the metrics that only thresholds need")
    .option("-a, --all-cpus", "count on every CPU")
    .option("-C, --cpu <list>", "count on these CPUs")
    .option("--cputype <type>", "on a hybrid CPU, plan for only core or atom")
    .option("-I, --interval-print <ms>", "have perf print counts this often")
    .option("-o, --output <file>", "have perf write its counts there, for pmukit metrics")
    .option("--json", "print one JSON document")
    .addHelpText("after", EXAMPLES)
    .action(run);
}

function request(program: readonly string[], options: Options): PerfCommand {
  const valued = (name: string, values: readonly string[] | string = []): PerfOption[] =>
    [values].flat().map((value) => ({ name, value }));
  const flag = (name: string, on: boolean | undefined): PerfOption[] => (on ? [{ name }] : []);
  if (options.intervalPrint && !/^[1-9]\d*$/.test(options.intervalPrint))
    throw new InputError("-I needs a whole number of milliseconds.");
  return {
    launcher: ["perf"],
    tool: "stat",
    options: [
      ...flag("all-cpus", options.allCpus),
      ...valued("cpu", options.cpu),
      ...valued("interval-print", options.intervalPrint),
      ...valued("output", options.output),
      ...valued("cputype", options.cputype),
      ...flag("metric-no-threshold", options.metricNoThreshold),
      ...valued("metrics", options.metrics),
      ...valued("event", options.event),
    ],
    program: program.length > 0 ? program : ["./app"],
  };
}

async function run(program: readonly string[], options: Options): Promise<void> {
  if (!options.metrics && !options.event && !options.sets)
    throw new InputError("Say what to measure, with -M, -e or --sets, as in: pmukit plan -M TopdownL2");
  const { setup, sources, notice } = await describeMachine(options, { host: "if-pmu" });
  const scene = { ...setup, alongside: options.alongside?.map((text) => readCommand(text).command) };
  const sets = options.sets ? await (await import("../sets-file.ts")).readSets(options.sets) : undefined;
  const table = await EventTable.load(setup.model, boot(setup));
  const mode = options.runs ? "runs" : options.ungrouped ? "ungrouped" : "groups";
  try {
    const result = await plan(request(program, options), table, scene, { mode, sets });
    process.exitCode = result.ok ? EXIT.ok : EXIT.verdict;
    const machine = summariseMachine({ setup: scene, sources });
    if (!options.json) return print(renderPlan(result, mode, machine, notice));
    const commands = result.commands.map(printCommand);
    printJson({
      ...result,
      model: setup.model.name,
      smt: table.smt,
      nmiWatchdog: machine.watchdog,
      machine,
      notice,
      command: commands.join(" && "),
      commands,
      meetsBound: result.groups.length === result.lowerBound,
      items: result.items.map(({ metric, ...item }) => ({ ...item, pmu: metric?.pmu })),
    });
  } catch (error) {
    if (!isRejection(error)) throw error;
    process.exitCode = EXIT.verdict;
    if (options.json) printJson({ ok: false, groups: [], command: "", error: error.message });
    else warn(`pmukit: ${error.message}`);
  }
}
