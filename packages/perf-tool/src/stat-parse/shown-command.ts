import { isInputError } from "@pmukit/perf-core";
import { optionCount, optionValues } from "../command/command.ts";
import { type EventText, parseEvents, printEvent } from "../events/syntax.ts";
import { parseTerms, printTerms } from "../events/terms.ts";
import { readCommand } from "../paste/index.ts";
import type { StatCount } from "./row.ts";

/** What a `perf stat` command above some output tells of it. */
export interface ShownCommand {
  readonly program: string | undefined;
  /** Whether perf prints one name for two different counts, so that a row which comes again begins no new run. */
  readonly repeatsNames: boolean;
  /**
   * Adds to one table's rows what perf does not print: the `:u` or `:k` of a group or of `--all-user`, the event
   * behind a `name=`, and that the counts are not scaled.
   */
  complete(rows: StatCount[]): void;
}

/** One time that the command makes perf print a name. */
interface Use {
  /** The `u` or `k` of its group. */
  readonly privilege: string;
  /** The event, if the name is one that `name=` gave it. */
  readonly renamed?: EventText;
}

/** The name that a `name=` term gives an event, and the event without that term. */
function renaming({ text, modifiers }: EventText): [name: string, event: EventText] | undefined {
  const [, head = "", inside] = /^([^/]*)\/(.*name.*)\/$/s.exec(text) ?? [];
  const terms = parseTerms(inside ?? "");
  const name = terms.findLast((term) => term.name === "name")?.value?.replace(/^\\?'(.*?)\\?'$/s, "$1");
  const rest = printTerms(terms.filter((term) => term.name !== "name"));
  return name ? [name, { text: rest ? `${head}/${rest}/` : head, modifiers }] : undefined;
}

/** The uses of each name, in order. A name that shows its own modifiers needs none. */
function usesOf(lists: readonly string[]): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const { members, modifiers } of lists.flatMap(parseEvents))
    for (const member of members) {
      const [name, renamed] = renaming(member) ?? [member.text];
      if (!renamed && member.modifiers) continue;
      const use = { privilege: modifiers.replace(/[^uk]/g, ""), ...(renamed && { renamed }) };
      uses.set(name, [...(uses.get(name) ?? []), use]);
    }
  return uses;
}

export function readShownCommand(line: string): ShownCommand | undefined {
  try {
    const { command } = readCommand(line);
    const all = optionCount(command, "all-user") ? "u" : optionCount(command, "all-kernel") ? "k" : "";
    const unscaled = optionCount(command, "no-scale") > 0;
    const uses = usesOf(optionValues(command, "event"));
    const unprinted = ({ event }: StatCount, nth: number): Partial<StatCount> => {
      // perf adds a u to the name of an event whose kernel code it was not allowed to count.
      const [, name = event, fallback = ""] = (!uses.has(event) && /^(.+):(u)$/.exec(event)) || [];
      const own = uses.get(name) ?? [];
      const { privilege, renamed } = own[nth] ?? (own.length === 1 && own[0]?.renamed ? own[0] : {});
      if (renamed) {
        const modifiers = all || fallback || (/[uk]/.test(renamed.modifiers) ? renamed.modifiers : privilege);
        return { written: printEvent({ text: renamed.text, modifiers: modifiers || renamed.modifiers }) };
      }
      const modifiers = /:|\/\w+$|_time$/.test(event) ? "" : all || privilege;
      return modifiers ? { unprinted: modifiers } : {};
    };
    return {
      program: command.program.join(" ") || undefined,
      repeatsNames: [...uses.values()].some((own) => new Set(own.map((use) => JSON.stringify(use))).size > 1),
      complete(rows) {
        const seen = new Map<string, number>();
        for (const [at, row] of rows.entries()) {
          const nth = seen.get(row.event) ?? 0;
          seen.set(row.event, nth + 1);
          rows[at] = { ...row, ...unprinted(row, nth), ...(unscaled && { unscaled }) };
        }
      },
    };
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
