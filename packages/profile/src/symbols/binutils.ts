import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { bufferFolder } from "@pmukit/tracer";
import { ProfileError } from "../profile.ts";
import { plainName } from "./names.ts";
import { type CodeSymbol, SymbolTable, startOf } from "./symbol-table.ts";

/** An executable section. */
export interface Section {
  readonly address: number;
  readonly offset: number;
  readonly size: number;
}

export interface ElfFacts {
  readonly sections: readonly Section[];
  readonly symbols: SymbolTable;
  readonly hasLines: boolean;
}

/** One function at one line, as the debug information has it. */
export interface SourceLine {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

/** Their words must be English, and a profile must not depend on what a server had that day. */
const environment = (): NodeJS.ProcessEnv => ({ ...process.env, LC_ALL: "C", DEBUGINFOD_URLS: "" });

const missing = (program: string): ProfileError =>
  new ProfileError(`Naming functions needs ${program}, which is not in PATH. Install the package binutils.`);

const SECTION = /^ +\[ *\d+\] \S+ +PROGBITS +([\da-f]+) ([\da-f]+) ([\da-f]+) [\da-f]+ +W?AX/gm;
const SYMBOL = /(?<=\d: )[\da-f]{16} +\w+ (?:I?FUNC +\w+|NOTYPE +GLOBAL) +\w+ +\d+ .+/g;
const SYMBOL_FIELDS = /^\w+ +(\w+) \w+ +(\w+) +\w+ +\d+ (.+)/;
/** How far back to look for a function that a label lies inside. */
const MOST_LABELS = 64;

const hex = (digits = ""): number => Number.parseInt(digits, 16);

function listed(entry = ""): CodeSymbol & { obscurity: number } {
  const [, size, binding, symbol = ""] = SYMBOL_FIELDS.exec(entry) ?? [];
  const [start, name] = [startOf(entry), plainName(symbol)];
  // An exported name beats a local one, and `malloc` beats `__libc_malloc`.
  const obscurity = (binding === "LOCAL" ? 2 ** 20 : 0) + name.search(/[^_]|$/) * 2 ** 16 + name.length;
  return { start, end: start + Number(size), name, obscurity };
}

/** Assembly often gives no size. Such a symbol reaches to the next one, unless it is a label inside a function. */
function symbolOf(
  entries: readonly string[],
  last: number,
  sections: readonly Section[],
): CodeSymbol | undefined {
  const start = startOf(entries[last]);
  const aliasesOf = (at: number): ReturnType<typeof listed>[] => {
    const aliases = [listed(entries[at])];
    while (startOf(entries[at - aliases.length]) === aliases[0]?.start)
      aliases.push(listed(entries[at - aliases.length]));
    return aliases.sort((a, b) => a.obscurity - b.obscurity);
  };
  for (let at = last; at >= Math.max(0, last - MOST_LABELS); at--) {
    const sized = aliasesOf(at).find((alias) => alias.end > alias.start);
    if (sized && sized.end > start) return sized;
    if (sized) break;
  }
  const section = sections.find(({ address, size }) => address <= start && start < address + size);
  return section && { start, end: section.address + section.size, name: aliasesOf(last)[0]?.name ?? "" };
}

/** What readelf finds in a file and in its separate debug file. A file that is not ELF has nothing. */
export function readElf(path: string): ElfFacts {
  const options = ["--wide", "--demangle", "--process-links", "--sections", "--symbols"];
  const { stdout, error } = spawnSync("readelf", [...options, path], {
    env: environment(),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error) throw missing("readelf");
  const sections = Array.from(stdout.matchAll(SECTION), ([, address, offset, size]) => ({
    address: hex(address),
    offset: hex(offset),
    size: hex(size),
  }));
  const symbols = new SymbolTable(stdout.match(SYMBOL) ?? [], (entries, last) =>
    symbolOf(entries, last, sections),
  );
  return { sections, symbols, hasLines: /^ +\[ *\d+\] \.z?debug_line /m.test(stdout) };
}

/** What starts each of addr2line's answers. */
const HEADING = /^0x[\da-f]+\n/m;

/** addr2line writes each answer at once. Through a pipe, to be woken for each would cost more than to read them. */
async function answersFile(): Promise<FileHandle> {
  const folder = bufferFolder();
  return open(join(folder, "answers"), "w+").finally(() => rmSync(folder, { recursive: true }));
}

/**
 * Calls `found` for each address in turn, with what the debug information says of it. Where it says the same as of the
 * address before, that is the same list.
 */
export async function readLines(
  path: string,
  addresses: readonly number[],
  found: (lines: readonly SourceLine[]) => void,
): Promise<void> {
  const file = await answersFile();
  const child = spawn("addr2line", ["--addresses", "--functions", "--inlines", "--demangle", "--exe", path], {
    env: environment(),
    stdio: ["pipe", file.fd, "ignore"],
  });
  // The heading of one more answer shows that the last is whole.
  child.stdin?.on("error", () => {}).end([...addresses, 0].map((address) => address.toString(16)).join("\n"));
  const [status] = await once(child, "close").catch(async () => {
    await file.close();
    throw missing("addr2line");
  });
  let previous = { answer: "", lines: [] as SourceLine[] };
  let answered = 0;
  let rest = "";
  for await (const text of file.createReadStream({ start: 0, encoding: "utf8" })) {
    const answers = (rest + text).split(HEADING);
    rest = answers.pop() ?? "";
    for (const answer of answers.filter(Boolean)) {
      if (answer !== previous.answer) previous = { answer, lines: linesOf(answer) };
      found(previous.lines);
      answered++;
    }
  }
  if (status === 0 && answered < addresses.length)
    throw new ProfileError(
      `There is no temporary space for the lines of ${path}. Set TMPDIR to a folder with room.`,
    );
}

/** The functions at one address, innermost first. */
function linesOf(answer: string): SourceLine[] {
  const texts = answer.split("\n");
  const lines: SourceLine[] = [];
  for (let at = 1; at < texts.length; at += 2) {
    const place = /^(?!\?\?)(.*):(\d+)(?: \(discriminator \d+\))?$/.exec(texts[at] as string);
    const symbol = texts[at - 1] as string;
    lines.push({
      name: symbol === "??" ? "" : plainName(symbol),
      file: place?.[1] ?? "",
      line: Number(place?.[2] ?? 0),
    });
  }
  return lines;
}
