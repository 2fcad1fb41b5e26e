import { spawnSync } from "node:child_process";
import { environment, missing } from "./binutils.ts";
import { plainName } from "./names.ts";
import { type CodeSymbol, SymbolTable, startOf } from "./symbol-table.ts";

/** An executable section. */
export interface Section {
  readonly address: number;
  readonly offset: number;
  readonly size: number;
}

/** Where a file's lines are. */
export interface DebugInfo {
  /** The separate debug file, unless they are in the file itself. */
  readonly path: string | undefined;
  /** The file to which `dwz -m` has moved what several programs share, such as the names of inlined functions. */
  readonly supplement: string | undefined;
}

export interface ElfFacts {
  readonly sections: readonly Section[];
  readonly symbols: SymbolTable;
  /** Nothing if it has no lines. */
  readonly debugInfo: DebugInfo | undefined;
}

const SECTION = /^ +\[ *\d+\] \S+ +PROGBITS +([\da-f]+) ([\da-f]+) ([\da-f]+) [\da-f]+ +W?AX/gm;
const SECTION_TABLE = /\nSection Headers(?: in linked file '(.*)')?:\n((?: .*\n)+)/g;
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
  return { sections, symbols, debugInfo: debugInfoIn(stdout) };
}

function debugInfoIn(listing: string): DebugInfo | undefined {
  const files = Array.from(listing.matchAll(SECTION_TABLE), ([, path, table = ""]) => ({
    path,
    table,
    // A separate debug file keeps the headers of the code. A supplement can have a table of lines too, but has no code.
    hasCode: / W?AX/.test(table),
  }));
  const lines = files.find(({ table, hasCode }) => hasCode && /\] \.z?debug_line /.test(table));
  const supplement = lines?.table.includes("] .gnu_debugaltlink ")
    ? files.find(({ hasCode }) => !hasCode)?.path
    : undefined;
  return lines && { path: lines.path, supplement };
}
