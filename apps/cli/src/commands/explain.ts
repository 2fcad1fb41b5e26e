import { type CommandInput, explain } from "@pmukit/explain";
import { InputError } from "@pmukit/perf-core";
import { PERF_TOOLS } from "@pmukit/perf-tool";
import type { Command } from "commander";
import { addMachineOptions, collect, type MachineOptions, machineRequest } from "../machine.ts";
import { renderExplanation } from "../render/explanation.ts";
import { EXIT, isTerminal, print, printJson } from "../terminal.ts";

interface Options extends MachineOptions {
  readonly alongside?: readonly string[];
  readonly timeline?: boolean;
  readonly fixes: boolean;
  readonly json?: boolean;
}

/** More ticks than a terminal has room for; JSON gets them all. */
const TIMELINE_TICKS = 256;
const MAX_MEGABYTES = 8;

const EXAMPLES = `
Examples:
  pmukit explain --model skylakex "perf stat -e '{cycles,branches}:D' -d ./app"
  pmukit explain --model zen3 -- perf record -b ./app
  pmukit explain --machine capture.txt --kernel 7.3 "perf stat -d ./app"
  pmukit explain < bug-report.txt

Exit status: 0 if every event counts, 1 if perf would fail or an event would never count, 2 for bad input.`;

export function define(command: Command): void {
  addMachineOptions(command)
    .argument(
      "[command...]",
      "a perf command, alone or in a paste: in quotes, after --, or on standard input",
    )
    .option("--alongside <command>", "another perf command that is already running", collect)
    .option("--timeline", "show which event is on each counter, tick by tick")
    .option("--no-fixes", "do not look for fixes, or at other kernels")
    .option("--json", "print one JSON document")
    .addHelpText("after", EXAMPLES)
    // In a command that is neither quoted nor after --, the options are perf's.
    .passThroughOptions(process.argv.some((word) => PERF_TOOLS.some((tool) => tool === word)))
    .action(run);
}

async function run(words: readonly string[], options: Options): Promise<void> {
  const answer = await explain(await commandFrom(words), {
    ...(await machineRequest(options)),
    alongside: options.alongside,
    timeline: options.timeline ? TIMELINE_TICKS : 0,
    fixes: options.fixes,
    canRecord: async (perf, setup) => (await import("../can-record.ts")).canRecord(perf, setup),
  });
  process.exitCode = answer.allCount ? EXIT.ok : EXIT.verdict;
  if (options.json) printJson(answer);
  else print(renderExplanation(answer));
}

async function commandFrom(words: readonly string[]): Promise<CommandInput> {
  const [first = "-"] = words;
  if (words.length > 1) return words;
  if (first !== "-") return first;
  if (words.length === 0 && isTerminal(0))
    throw new InputError(
      `Give a perf command, as in: pmukit explain "perf stat -d ./app". To paste one, give - instead.`,
    );
  return (await import("../input.ts")).readText("-", MAX_MEGABYTES);
}
