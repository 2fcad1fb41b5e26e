import { InputError } from "@pmukit/perf-core";
import { optionValue, type PerfCommand, parseCommand } from "@pmukit/perf-tool";
import type { Command } from "commander";
import { addMachineOptions } from "../machine.ts";

/** Options that watch something other than the program that is started. */
const OTHER_TARGETS = ["all-cpus", "cpu", "pid", "tid", "uid", "cgroup", "for-each-cgroup"];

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
export function readArguments(
  command: Command,
  words: readonly string[],
  accepted: readonly string[],
): PerfCommand {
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
  if (perf.form)
    throw new InputError(`There is no pmukit ${perf.form}. For a program of that name, write -- before it.`);
  const refused = perf.options.find(({ name }) => !accepted.includes(name));
  if (refused) {
    const why = OTHER_TARGETS.includes(refused.name)
      ? "it sees only the program that it starts, with its threads and children"
      : `see pmukit ${perf.tool} --help for the options that it has`;
    throw new InputError(`${perf.tool} cannot do perf's ${flag(refused.name)}: ${why}.`);
  }
  if (perf.program.length === 0)
    throw new InputError(`Name a program to run, as in: pmukit ${perf.tool} -- ./app`);
  return perf;
}

const flag = (name: string): string => (name.length > 1 ? `--${name}` : `-${name}`);

/** The value of an option that takes a whole number from `least` to `most`. */
export function wholeNumber(
  perf: PerfCommand,
  name: string,
  least: number,
  most = 2 ** 31 - 1,
): number | undefined {
  const value = optionValue(perf, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new InputError(`${flag(name)} needs a whole number from ${least} to ${most}, not "${value}".`);
}
