import { InputError } from "@pmukit/perf-core";
import { type PerfCommand, parseCommand, whyNotTraced } from "@pmukit/perf-tool";
import type { Command } from "commander";
import { addMachineOptions } from "../machine.ts";

/** Lets a command take perf's words, with `help` describing those that it acts on. */
export const addPerfArguments = (command: Command, help: string): Command =>
  addMachineOptions(command)
    .usage("[options] [perf's options] [--] PROGRAM [ARGUMENTS]")
    .argument("[words...]")
    .allowUnknownOption()
    .passThroughOptions()
    // Commander would also answer a --help that is meant for the program.
    .helpOption(false)
    .addHelpText("after", `\nperf's options:\n${help}`);

/** Reads perf's words. Machine options may stand anywhere before the program, and go to `command.opts()`. */
export function readArguments(command: Command, words: readonly string[]): PerfCommand {
  const rest = [command.name(), ...words];
  const isOurs = (word: string): boolean =>
    word === "-h" || word === "--help" || command.options.some(({ long }) => long === word.split("=")[0]);
  for (let at = 1; at < rest.length && rest[at] !== "--"; at++) {
    const word = rest[at] ?? "";
    if (!isOurs(word)) continue;
    if (parseCommand(rest.slice(0, at)).program.length > 0) break;
    if (word === "-h" || word === "--help") command.help();
    command.parseOptions(rest.splice(at--, word.includes("=") ? 1 : 2));
  }
  const perf = parseCommand(rest);
  const refusal = whyNotTraced(perf);
  if (refusal) throw new InputError(refusal);
  return perf;
}
