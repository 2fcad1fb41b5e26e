import { bufferFolder } from "@pmukit/tracer";
import { ProfileError } from "../profile.ts";
import { type Addr2line, flawOf } from "./addr2line.ts";
import { namelessFile, run } from "./binutils.ts";
import { withDebugCopy } from "./debug-copy.ts";
import type { DebugInfo } from "./elf.ts";
import { plainName } from "./names.ts";

/** One function at one line, as the debug information has it. */
export interface SourceLine {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

/** Whose lines to read, and with what. */
export interface LineSource {
  readonly path: string;
  readonly debugInfo: DebugInfo;
  readonly isGo: boolean;
  readonly addr2line: Addr2line;
}

/** binutils' says so of lines that it cannot read, as with -gdwarf64, and then ends as if all were well. */
const UNREAD = "mangled line number section";
/** What starts each of addr2line's answers. */
const HEADING = /^0x[\da-f]+\n/m;

/**
 * Calls `found` for each address in turn, with what the debug information says of it. Where it says the same as of the
 * address before, that is the same list. If the answers may fall short, it says why, as a clause.
 */
export async function readLines(
  { path, debugInfo, isGo, addr2line }: LineSource,
  addresses: readonly number[],
  found: (lines: readonly SourceLine[]) => void,
): Promise<string | undefined> {
  // addr2line writes each answer at once. Through a pipe, to be woken for each would cost more than to read them.
  const file = await namelessFile(bufferFolder());
  // The heading of one more answer shows that the last is whole.
  const questions = [...addresses, 0].map((address) => address.toString(16)).join("\n");
  const { succeeded, copied } = await withDebugCopy(path, debugInfo, async (copy, copied) => {
    const [program, ...args] = addr2line.command(copy, path);
    const printed = await run(program, args, questions, file);
    return { succeeded: printed?.includes(UNREAD) === false, copied };
  }).catch(async (error: unknown) => {
    await file.close();
    throw error;
  });
  let previous = { answer: "", lines: [] as SourceLine[] };
  let answered = 0;
  let rest = "";
  for await (const text of file.createReadStream({ start: 0, encoding: "utf8" })) {
    const answers = (rest + text).split(HEADING);
    rest = answers.pop() ?? "";
    for (const answer of answers.filter(Boolean)) {
      if (answer !== previous.answer) previous = { answer, lines: linesOf(answer, isGo) };
      found(previous.lines);
      answered++;
    }
  }
  if (succeeded && answered < addresses.length)
    throw new ProfileError(
      `There is no temporary space for the lines of ${path}. Set TMPDIR to a folder with room.`,
    );
  const flaw = flawOf(addr2line, debugInfo);
  if (flaw) return flaw;
  if (!succeeded) return "addr2line failed on it";
  return copied ? undefined : "objcopy could not copy its debug information, for which TMPDIR needs room";
}

/** The functions at one address, innermost first. */
function linesOf(answer: string, isGo: boolean): SourceLine[] {
  const texts = answer.split("\n");
  const lines: SourceLine[] = [];
  for (let at = 1; at < texts.length; at += 2) {
    // clang gives some instructions a file but no line.
    const place = /^(?!\?\?)(.*):(?:(\d+)|\?)(?: \(discriminator \d+\))?$/.exec(texts[at] as string);
    const symbol = texts[at - 1] as string;
    lines.push({
      name: symbol === "??" ? "" : plainName(symbol, isGo),
      file: place?.[1] ?? "",
      line: Number(place?.[2] ?? 0),
    });
  }
  return lines;
}
