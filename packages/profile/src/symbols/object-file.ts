import { type BigIntStats, closeSync, fstatSync, openSync, statSync } from "node:fs";
import { basename, normalize } from "node:path";
import type { Frame } from "../profile.ts";
import type { Addr2lineChoice } from "./addr2line.ts";
import { pathOf } from "./binutils.ts";
import type { Code } from "./code.ts";
import { type DebugInfo, readElf, type Section } from "./elf.ts";
import { readLines, type SourceLine } from "./lines.ts";
import type { SymbolTable } from "./symbol-table.ts";

/** Stands for all the code that has no symbol. A function as a whole is its start, negated, less 2. */
const UNNAMED = -1;
const wholeFunction = (start: number): number => -start - 2;

/** What code without a symbol is called: its file, with no version. */
export const unnamedIn = (path: string): string => `[${basename(path).replace(/(?<=\.so)[.\d]+$/, "")}]`;

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

const versionOf = (stats: BigIntStats | undefined): string => `${stats?.mtimeNs} ${stats?.size}`;

/** A program or a library. */
export class ObjectFile implements Code {
  /** The file had gone, or been replaced, before it could be read. */
  readonly lost: boolean;
  /** Once it has been described: why lines or inlined functions may be missing, as a clause. */
  shortfall: string | undefined = undefined;
  private readonly unnamed: string;
  private readonly version: string;
  private readonly sources = new Map<string, Pick<Frame, "home" | "file">>();
  private readonly sections: readonly Section[];
  private readonly symbols: SymbolTable | undefined;
  /** If it has lines to read later. The file is kept open, since the program may go on to remove it. */
  private readonly debug:
    | { readonly info: DebugInfo; readonly isGo: boolean; readonly fd: number }
    | undefined;

  constructor(
    readonly path: string,
    private readonly inode: bigint,
    private readonly addr2line: Addr2lineChoice,
  ) {
    this.unnamed = unnamedIn(path);
    this.version = versionOf(statOf(path));
    this.lost = !this.isInPlace();
    const facts = this.lost ? undefined : readElf(path);
    this.sections = facts?.sections ?? [];
    this.symbols = facts?.symbols;
    const info = facts?.debugInfo;
    this.debug = info && this.isInPlace() ? { info, isGo: facts.isGo, fd: openSync(path, "r") } : undefined;
  }

  /** A JIT compiler's code can be in a file too, but not in one with sections. */
  get isElf(): boolean {
    return this.sections.length > 0;
  }

  /** Whether it has been written to since it was read, as by `cp`, or been removed and its inode used again. */
  get isOutdated(): boolean {
    const stats = statOf(this.path);
    return stats?.ino === this.inode && versionOf(stats) !== this.version;
  }

  shiftAt(at: number): number {
    const section = this.sections.find(({ offset, size }) => offset <= at && at < offset + size);
    return section ? section.address - section.offset : 0;
  }

  nameAt(address: number): string | undefined {
    return address === UNNAMED
      ? undefined
      : this.symbols?.at(address < 0 ? wholeFunction(address) : address)?.name;
  }

  functionOf(address: number): number {
    const symbol = address < 0 ? undefined : this.symbols?.at(address);
    return symbol ? wholeFunction(symbol.start) : Math.min(address, UNNAMED);
  }

  simplify(address: number): number {
    return this.debug ? address : this.functionOf(address);
  }

  async describe(addresses: readonly number[]): Promise<Frame[][]> {
    if (this.debug && versionOf(fstatSync(this.debug.fd, { bigint: true })) !== this.version)
      this.shortfall = "it was overwritten during the run";
    if (!this.debug || this.shortfall) return addresses.map((address) => this.framesOf(address, [], ""));
    // A function's home is the file of its first instruction, even if its body comes from others.
    const starts = [...new Set(addresses.map((address) => this.functionOf(address)))].filter(
      (whole) => whole !== UNNAMED,
    );
    const exact = addresses.filter((address) => address >= 0);
    const homes = new Map<number, string>();
    const described: Frame[][] = [];
    let previous: { lines: readonly SourceLine[]; whole: number; frames: Frame[] } | undefined;
    const path = this.isInPlace() ? this.path : pathOf(this.debug.fd);
    const asked = starts.map(wholeFunction).concat(exact);
    this.shortfall = await readLines(
      {
        path,
        debugInfo: this.debug.info,
        isGo: this.debug.isGo,
        addr2line: this.addr2line(this.debug.info, asked.length),
      },
      asked,
      (lines) => {
        const start = starts[homes.size];
        if (start !== undefined) return void homes.set(start, this.source(lines.at(-1)?.file ?? "").file);
        const whole = this.functionOf(exact[described.length] as number);
        if (lines !== previous?.lines || whole !== previous.whole)
          previous = { lines, whole, frames: this.framesOf(whole, lines, homes.get(whole) ?? "") };
        described.push(previous.frames);
      },
    );
    const first = addresses.length - exact.length;
    return addresses.map((address, at) => {
      const whole = this.functionOf(address);
      return described[at - first] ?? this.framesOf(whole, [], homes.get(whole) ?? "");
    });
  }

  close(): void {
    if (this.debug) closeSync(this.debug.fd);
  }

  private framesOf(whole: number, lines: readonly SourceLine[], home: string): Frame[] {
    const outer = lines.at(-1);
    const line = outer?.line ?? 0;
    // Where there is no line, addr2line names the nearest symbol, however far off that is.
    const name = this.nameAt(whole) ?? ((line > 0 && outer?.name) || this.unnamed);
    const own: Frame = {
      name,
      home: this.source(home).home,
      file: this.source(outer?.file ?? home).file,
      line,
    };
    if (lines.length < 2) return [own];
    const inlined = lines.slice(0, -1).filter((inner) => inner.name);
    return inlined.map(({ name, file, line }): Frame => ({ name, ...this.source(file), line })).concat(own);
  }

  private source(path: string): Pick<Frame, "home" | "file"> {
    const source = this.sources.get(path) ?? {
      home: basename(path) || this.unnamed,
      file: path && normalize(path),
    };
    this.sources.set(path, source);
    return source;
  }

  private isInPlace(): boolean {
    return statOf(this.path)?.ino === this.inode;
  }
}
