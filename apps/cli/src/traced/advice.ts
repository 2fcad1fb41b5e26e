import {
  isRejection,
  type PerfCommand,
  printCommand,
  quoteWords,
  Rejection,
  readCommand,
  type Setup,
} from "@pmukit/perf-tool";
import { Recording } from "@pmukit/runner";
import type { Command } from "commander";

/** The command's name, with the machine options that it was given. */
function opening(command: Command): string {
  const options = command.options.flatMap((option) =>
    [command.getOptionValue(option.attributeName()) ?? []].flat().flatMap((value) => [option.long, value]),
  );
  return quoteWords(["pmukit", command.name(), ...options]);
}

/** The first of explain's fixes that can be recorded too. */
async function advice(perf: PerfCommand, setup: Setup, command: Command): Promise<string | undefined> {
  const { explain } = await import("@pmukit/explain");
  const { fixes } = await explain(printCommand(perf), setup);
  for (const { commands, settings, summary } of fixes) {
    if (commands.length !== 1 || Object.keys(settings).length > 0) continue;
    const fixed = readCommand(commands[0] ?? "").command;
    if (await Recording.prepare(fixed, setup).catch(() => undefined))
      return `This works, and ${summary}:\n  ${printCommand(fixed).replace(/^perf record/, () => opening(command))}`;
  }
  return undefined;
}

/** A driver's advice mends one fault, and may lead to the next. So a refusal also gets a command that has been tried. */
export async function prepareRecording(
  perf: PerfCommand,
  setup: Setup,
  command: Command,
): Promise<Recording> {
  try {
    return await Recording.prepare(perf, setup);
  } catch (error) {
    if (!isRejection(error)) throw error;
    const more = await advice(perf, setup, command).catch(() => undefined);
    throw more ? new Rejection(error.rule, `${error.message}\n${more}`) : error;
  }
}
