import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { environment, missing } from "./binutils.ts";
import { plainName } from "./names.ts";
import { type CodeSymbol, SymbolTable, startOf } from "./symbol-table.ts";

/** An executable section. */
export interface Section {
  readonly address: number;
  readonly offset: number;
  readonly size: number;
}

/**
 * What not every reader of debug information knows. `dwz -m`, with `--dwarf-5` or not, and `-gsplit-dwarf` move a part to
 * other files. clang's DWARF 5 gives names and ranges by an index.
 */
export type Dialect = "dwz" | "dwz 5" | "dwz, lost" | "dwo" | "dwo, lost" | "indexed";

/** Where a file's lines are. */
export interface DebugInfo {
  /** The separate debug file, unless they are in the file itself. */
  readonly path: string | undefined;
  /** The file to which `dwz -m` has moved what several programs share, such as the names of inlined functions. */
  readonly supplement: string | undefined;
  readonly dialects: readonly Dialect[];
}

export interface ElfFacts {
  readonly sections: readonly Section[];
  readonly symbols: SymbolTable;
  readonly isGo: boolean;
  /** Nothing if it has no lines. */
  readonly debugInfo: DebugInfo | undefined;
}

const SECTION = /^ +\[ *\d+\] \S+ +PROGBITS +([\da-f]+) ([\da-f]+) ([\da-f]+) [\da-f]+ +W?AX/gm;
const SECTION_TABLE = /\nSection Headers(?: in linked file '(.*)')?:\n((?: .*\n)+)/g;
/** Functions, indirect functions, and global symbols with no type, which is what assembly gives. */
const SYMBOL = /^[\da-f]{16} (?:.{6}F|.{4}i..|g.{5} ) (?!\*|\.t(?:bss|data)).+/gm;
/** Between the size and the name can come a version, in brackets if it is hidden, and a visibility. */
const SYMBOL_FIELDS =
  /^\w+ (..).*?\t(\w+)(?: {2}\S+ *| \(\S+\) *| {13})?(?: \.(?:hidden|internal|protected))? (.+)/;
/** Only readelf says which file has the lines, and objdump lists symbols five times as fast. One shell is one fork of Node. */
const LIST = `readelf --wide --process-links --sections "$1"; [ $? != 127 ] || exit 127
exec objdump --dwarf=follow-links --demangle --syms --dynamic-syms "$1"`;
const NOT_FOUND = 127;
/** How far back to look for a function that a label lies inside. */
const MOST_LABELS = 64;

const hex = (digits = ""): number => Number.parseInt(digits, 16);

function listed(entry: string, isGo: boolean): CodeSymbol & { obscurity: number } {
  const [, binding = "", size, symbol = ""] = SYMBOL_FIELDS.exec(entry) ?? [];
  const [start, name] = [startOf(entry), plainName(symbol, isGo)];
  // An exported name beats a local one, and `malloc` beats `__libc_malloc`.
  const obscurity = (binding === "l " ? 2 ** 20 : 0) + name.search(/[^_]|$/) * 2 ** 16 + name.length;
  // Between equals, the weak one is the name that programs use.
  return { start, end: start + hex(size), name, obscurity: 2 * obscurity + Number(binding !== " w") };
}

/** Assembly often gives no size. Such a symbol reaches to the next one, unless it is a label inside a function. */
function symbolOf(
  entries: readonly string[],
  last: number,
  { sections, isGo }: Pick<ElfFacts, "sections" | "isGo">,
): CodeSymbol | undefined {
  const start = startOf(entries[last]);
  const aliasesOf = (at: number): ReturnType<typeof listed>[] => {
    const aliases = [listed(entries[at] as string, isGo)];
    while (startOf(entries[at - aliases.length]) === aliases[0]?.start)
      aliases.push(listed(entries[at - aliases.length] as string, isGo));
    return aliases.sort((a, b) => a.obscurity - b.obscurity || b.end - a.end || (a.name < b.name ? 1 : -1));
  };
  for (let at = last; at >= Math.max(0, last - MOST_LABELS); at--) {
    const sized = aliasesOf(at).find((alias) => alias.end > alias.start);
    if (sized && sized.end > start) return sized;
    if (sized) break;
  }
  const section = sections.find(({ address, size }) => address <= start && start < address + size);
  return section && { start, end: section.address + section.size, name: aliasesOf(last)[0]?.name ?? "" };
}

/** What binutils find in a file and in its separate debug file. A file that is not ELF has nothing. */
export function readElf(path: string): ElfFacts {
  const { stdout, stderr, status, error } = spawnSync("/bin/sh", ["-c", LIST, "sh", path], {
    env: environment(),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error) throw error;
  if (status === NOT_FOUND) throw missing("readelf and objdump");
  const [headers = ""] = stdout.split("\nSYMBOL TABLE:\n", 1);
  const sections = Array.from(headers.matchAll(SECTION), ([, address, offset, size]) => ({
    address: hex(address),
    offset: hex(offset),
    size: hex(size),
  }));
  const isGo = headers.includes("] .go.buildinfo ");
  const symbols = new SymbolTable(stdout.match(SYMBOL) ?? [], (entries, last) =>
    symbolOf(entries, last, { sections, isGo }),
  );
  return { sections, symbols, isGo, debugInfo: debugInfoIn(path, headers, stderr) };
}

function debugInfoIn(path: string, listing: string, warnings: string): DebugInfo | undefined {
  const files = Array.from(listing.matchAll(SECTION_TABLE), ([, path, table = ""]) => ({
    path,
    table,
    // A separate debug file keeps the headers of the code. A supplement can have a table of lines too, but has no code.
    hasCode: / W?AX/.test(table),
  }));
  const lines = files.find(({ table, hasCode }) => hasCode && /\] \.z?debug_line /.test(table));
  if (!lines) return undefined;
  const isShared = lines.table.includes("] .gnu_debugaltlink ");
  const supplement = isShared ? files.find(({ hasCode }) => !hasCode)?.path : undefined;
  const signs: [Dialect, boolean][] = [
    [supplement ? "dwz" : "dwz, lost", isShared],
    ["dwz 5", lines.table.includes("] .debug_sup ")],
    [existsSync(`${path}.dwp`) ? "dwo" : "dwo, lost", warnings.includes("Unable to load dwo file")],
    ["dwo", listing.includes("] .debug_info.dwo ")],
    ["indexed", lines.table.includes("] .debug_str_offsets ")],
  ];
  return {
    path: lines.path,
    supplement,
    dialects: signs.flatMap(([dialect, shows]) => (shows ? dialect : [])),
  };
}
