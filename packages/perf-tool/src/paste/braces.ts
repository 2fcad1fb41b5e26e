import { InputError } from "@pmukit/perf-core";
import { expand } from "brace-expansion";
import { locateOptions } from "../command/command.ts";
import { quoteWord } from "../command/quote.ts";
import { brief, isRejection } from "../errors.ts";
import { type EventGroup, MAX_EVENTS, parseEvents, printEvents } from "../events/syntax.ts";
import type { ShellWord } from "./shell.ts";

/** What the braces of one command may expand to in all, in characters. */
const MAX_EXPANSION = 2 ** 21;

const AS_GROUP =
  "The braces are not quoted, so bash would expand them and perf would never see the group. This answer is for the command with quotes round them.";

/** The word, or for options in braces the first of them, which is enough to tell what the next word is. */
export const leadingValue = ({ braces, value }: ShellWord): string =>
  braces && /^\{*-/.test(value) ? (expand(braces, { max: 1 })[0] ?? value) : value;

/**
 * Reads the unquoted braces among perf's options; `tool` is the index of the word that names the tool. In a word that
 * holds an option, as in `-e{a,b}`, bash makes an option of each, and so does this. In a value that is a word of its
 * own, perf would take the second piece for the program, which nobody means. That is read as what was meant.
 */
export function readBraces(
  words: readonly ShellWord[],
  tool: number,
): { words: readonly ShellWord[]; warnings: string[] } {
  if (words.every(({ braces }) => !braces)) return { words, warnings: [] };
  const places = locateOptions(words.slice(tool).map(leadingValue));
  const options = new Set(places.map(([first]) => tool + first));
  const values = new Set(places.map(([, last]) => tool + last));
  const warnings = new Map<string, string>();
  let room = MAX_EXPANSION;
  const pieces = (pattern: string): string[] => {
    const all = expand(pattern, { max: MAX_EVENTS + 1, maxLength: 2 * MAX_EXPANSION });
    room -= all.reduce((sum, piece) => sum + piece.length, 0);
    if (all.length > MAX_EVENTS || room < 0)
      throw new InputError(`Braces may expand to at most ${MAX_EVENTS} words, and 2 MB.`);
    return all;
  };
  const read = words.flatMap((word, at): ShellWord | ShellWord[] => {
    if (!word.braces || !(options.has(at) || values.has(at))) return word;
    if (word.unknown || (!options.has(at) && isGroups(word.value))) {
      warnings.set("group", AS_GROUP);
      return word;
    }
    const all = pieces(word.braces);
    if (options.has(at)) {
      warnings.set(
        "options",
        `The braces are not quoted, so bash makes ${all.length} options of ${brief(word.value)}, and perf sees no group.`,
      );
      return all.map((value) => ({ ...word, value, braces: undefined }));
    }
    const value = asList(all);
    warnings.set(
      "list",
      `bash would expand ${brief(word.value)} into ${all.length} words, and perf would take the second for the program. This answer is for ${brief(quoteWord(value))} in its place.`,
    );
    return { ...word, value };
  });
  return { words: read, warnings: [...warnings.values()] };
}

function groupsIn(text: string): EventGroup[] | undefined {
  try {
    return parseEvents(text);
  } catch (error) {
    if (isRejection(error)) return undefined;
    throw error;
  }
}

/** Whether the braces hold whole events, as in `g{a,b}:u`, and not parts of names, as in `LLC-{loads,stores}` or `r{1,c0}`. */
function isGroups(text: string): boolean {
  const groups = groupsIn(text);
  // A group with a slip in it is still a group, for which perf's own complaint is the answer.
  if (!groups) return /(^|,)\{/.test(text) && !/[^,{]\{|\}[^,:}]/.test(text);
  return groups.every(
    ({ name, members }) =>
      (name === undefined ||
        (/^(?!r[\da-f]*$)\w*[a-z\d]$/i.test(name) && members.every((one) => /^[a-z]/i.test(one.text)))) &&
      members.every((one) => !/^[\da-f]+\.\./i.test(one.text)),
  );
}

/** What stood outside the braces, as the first event of `a,b-{c,d}` does, is in every piece and is wanted once. */
const asList = (pieces: readonly string[]): string =>
  [
    ...new Set(pieces.flatMap((piece) => groupsIn(piece)?.map((group) => printEvents([group])) ?? piece)),
  ].join(",");
