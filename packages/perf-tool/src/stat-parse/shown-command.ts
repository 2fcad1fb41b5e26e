import { isInputError } from "@pmukit/perf-core";
import { optionCount, optionValues } from "../command/command.ts";
import { parseEvents } from "../events/syntax.ts";
import { readCommand } from "../paste/index.ts";
import type { StatCount } from "./row.ts";

/** What a `perf stat` command above some output tells of it. */
export interface ShownCommand {
  readonly program: string | undefined;
  /** Whether perf prints one name for two privileges, so that a row which comes again begins no new run. */
  readonly repeatsNames: boolean;
  /** Adds to one table's rows the `:u` or `:k` that perf does not print: that of a group, or of `--all-user`. */
  withPrivileges(rows: StatCount[]): void;
}

export function readShownCommand(line: string): ShownCommand | undefined {
  try {
    const { command } = readCommand(line);
    const all = optionCount(command, "all-user") ? "u" : optionCount(command, "all-kernel") ? "k" : "";
    // The privilege of each time that a name is written, in order.
    const written = new Map<string, string[]>();
    for (const { members, modifiers } of optionValues(command, "event").flatMap(parseEvents))
      for (const { text, modifiers: own } of members)
        if (!own) written.set(text, [...(written.get(text) ?? []), modifiers.replace(/[^uk]/g, "")]);
    return {
      program: command.program.join(" ") || undefined,
      repeatsNames: [...written.values()].some((times) => new Set(times).size > 1),
      withPrivileges(rows) {
        const seen = new Map<string, number>();
        for (const [at, row] of rows.entries()) {
          const nth = seen.get(row.event) ?? 0;
          seen.set(row.event, nth + 1);
          const modifiers = /:|\/\w+$|_time$/.test(row.event) ? "" : all || written.get(row.event)?.[nth];
          if (modifiers) rows[at] = { ...row, unprinted: modifiers };
        }
      },
    };
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
