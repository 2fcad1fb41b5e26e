import { InputError } from "@pmukit/perf-core";
import { type PerfCommand, parseCommand } from "../command/command.ts";
import { brief } from "../errors.ts";

/**
 * Reads events with no command round them as `perf stat` of those events. They are a list as after `-e`, one to a
 * line, or a PerfSpect event file, in which a comma continues a group and a semicolon ends it.
 */
export function readEventList(lines: readonly string[]): PerfCommand {
  const entries = lines.map((line) => line.replace(/(^|\s)#.*/, "").trim());
  const prose = entries.findIndex((entry) => /[\w)] +[\w(<-]/.test(entry.replace(/'[^']*'/g, "")));
  const events = entries.filter((entry) => entry !== "");
  if (events.length === 0 || prose >= 0) {
    const why =
      prose < 0 ? "The text is empty." : `Line ${prose + 1} is neither: ${brief(entries[prose] ?? "")}`;
    throw new InputError(`Expected a perf stat or perf record command, or a list of events. ${why}`);
  }
  if (!events.some((entry) => entry.includes(";")))
    return parseCommand(["stat", "-e", events.map((entry) => entry.replace(/,$/, "")).join(","), "./app"]);

  const open = entries.findIndex(
    (entry, index) => /[^,;]$/.test(entry) && index < entries.findLastIndex(Boolean),
  );
  if (open >= 0)
    throw new InputError(`Line ${open + 1} needs a comma to continue its group, or a semicolon to end it.`);
  const groups = events.join("").split(";").filter(Boolean);
  // PerfSpect counts on every CPU.
  return parseCommand([
    "stat",
    "-a",
    "-e",
    groups.map((group) => `{${group.replace(/,$/, "")}}`).join(","),
    "sleep",
    "1",
  ]);
}
