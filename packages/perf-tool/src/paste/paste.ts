import { InputError } from "@pmukit/perf-core";
import { type PerfCommand, printCommand } from "../command/command.ts";
import { isRejection, type Rejection } from "../errors.ts";
import { readEventList } from "./event-list.ts";
import { type Found, findCommand } from "./find.ts";
import { tidyLines } from "./lines.ts";
import { stripLog } from "./log.ts";
import type { Runs } from "./runs.ts";
import { NAMES_SYSCTL, readSysctls, type Sysctls, WATCHDOG_HINT } from "./settings.ts";
import { retype, retypeRuns } from "./typed.ts";

/** A perf command, and what the text round it says. */
export interface Pasted {
  readonly command: PerfCommand;
  /** The state of the NMI watchdog, if the text sets it or shows it. */
  readonly watchdog: boolean | undefined;
  /** Sentences on whatever had to be read otherwise than it was written. */
  readonly warnings: readonly string[];
  /** Writes a changed command as a line to paste. Outside the change, the line stays as it was typed. */
  retype(changed: PerfCommand): string;
  /** The same for several commands that are to run one after another in its place. */
  retypeRuns(runs: readonly PerfCommand[]): Runs;
}

/** A command that was not typed, and so has no line to keep. */
export const untyped = (command: PerfCommand, warnings: readonly string[] = []): Pasted => ({
  command,
  watchdog: undefined,
  warnings,
  retype: printCommand,
  retypeRuns: (runs) => ({ lines: runs.map(printCommand), each: runs.map(printCommand) }),
});

/** A terminal excerpt, taken apart. */
export interface Excerpt {
  /** What its commands had set when perf ran. `root` is there if the prompt is root's. */
  readonly settings: Readonly<Sysctls & { root?: true }>;
  /** The text in which to look for other facts about the machine. */
  readonly facts: string;
  /** The text in which to look for what the command printed. */
  readonly output: string;
  /** Nothing if it has no perf command, or one whose options perf would turn down. */
  readonly pasted: Pasted | undefined;
  readonly rejection: Rejection | undefined;
}

/** The longest text that is read, in characters. */
const MAX_PASTE = 4 * 2 ** 20;

/** Finds the perf command in pasted text, the settings that it ran under, and its output. Nothing is run. */
export function readExcerpt(text: string): Excerpt {
  if (text.length > MAX_PASTE) throw new InputError("The text is over the limit of 4 MB.");
  const lines = tidyLines(stripLog(text));
  let found: Found | undefined;
  let rejection: Rejection | undefined;
  try {
    found = findCommand(lines);
  } catch (error) {
    if (!isRejection(error)) throw error;
    rejection = error;
  }
  const { written, ...sysctls } = readSysctls(lines, found?.place);
  // A lone command, or list of events, is spared the readers of facts and output.
  const [only = "", ...more] = lines.filter(Boolean);
  const isAlone = more.length === 0 && (found !== undefined || /^\{?[a-z]\S*$/i.test(only));
  return {
    settings: { ...sysctls, ...(/^\[?root@|.# *$/.test(found?.place.prompt.trim() ?? "") && { root: true }) },
    // Once a command has set a sysctl, only the order of the lines tells which value perf met.
    facts: isAlone ? "" : lines.filter((line) => !written || !NAMES_SYSCTL.test(line)).join("\n"),
    output: isAlone ? "" : (found?.output ?? lines).join("\n"),
    rejection,
    pasted: found && {
      command: found.command,
      watchdog: sysctls.watchdog ?? (WATCHDOG_HINT.test(text) || undefined),
      warnings: found.warnings,
      retype: (changed) => retype(found.typed, found.command, changed),
      retypeRuns: (runs) => retypeRuns(found.typed, found.command, runs),
    },
  };
}

/**
 * Finds the perf command in pasted text: behind a prompt, `sudo` or mail quoting, over several lines, among its
 * own output. A bare list of events, or a PerfSpect event file, is read as `perf stat` of them. Nothing is run.
 */
export function readCommand(text: string): Pasted {
  const { pasted, rejection } = readExcerpt(text);
  if (rejection) throw rejection;
  if (pasted) return pasted;
  const lines = tidyLines(stripLog(text));
  const other = /(?:^|[\s/])perf +((?:mem |c2c |stat )?report|trace|script|sched|annotate)\b/m.exec(
    lines.join("\n"),
  )?.[1];
  if (other)
    throw new InputError(`Only perf stat, record, top, mem and c2c are understood, not perf ${other}.`);
  return untyped(readEventList(lines));
}
