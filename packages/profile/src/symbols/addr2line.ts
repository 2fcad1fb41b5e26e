import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ProfileError } from "../profile.ts";
import { environment } from "./binutils.ts";
import type { DebugInfo, Dialect } from "./elf.ts";

/** A program that turns addresses into lines. */
export interface Addr2line {
  /** To read a copy of a file's debug information. */
  command(copy: string, original: string): [program: string, ...args: string[]];
  /** Why it makes out only a part of some debug information, as a clause. */
  readonly flaws: Readonly<Partial<Record<Dialect, string>>>;
}

const OPTIONS = ["--addresses", "--functions", "--inlines"];
const LOST = {
  "dwz, lost": "the file to which dwz moved a part of its debug information is missing",
  "dwo, lost": "a .dwo file with a part of its debug information is missing",
};

const needsLlvm = (what: string): string =>
  `binutils' addr2line cannot read all that ${what} writes. llvm-addr2line can, from the package llvm`;

const gnu = (program: string): Addr2line => ({
  command: (copy) => [program, ...OPTIONS, "--demangle", "--exe", copy],
  flaws: {
    ...LOST,
    "dwz 5": "addr2line cannot read what dwz --dwarf-5 writes",
    dwo: needsLlvm("-gsplit-dwarf"),
    indexed: needsLlvm("clang"),
  },
});

/** LLVM spells names otherwise than the symbols' list does, so binutils demangles them. The shell dies if LLVM fails. */
const DEMANGLED = '{ "$0" "$@" || kill $$; } | c++filt --no-verbose';
const NO_DWZ = "llvm-addr2line cannot read what dwz -m writes";

const llvm = (program: string): Addr2line => ({
  command: (copy, original) => [
    "/bin/sh",
    "-c",
    DEMANGLED,
    program,
    ...OPTIONS,
    `--dwp=${original}.dwp`,
    "--exe",
    copy,
  ],
  flaws: { ...LOST, dwz: NO_DWZ, "dwz 5": NO_DWZ },
});

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Debian and Ubuntu put the release in its name. */
function newestLlvm(): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      filesIn(folder).flatMap((name) => (/^llvm-addr2line(-\d+)?$/.test(name) ? { folder, name } : [])),
    )
    .sort((a, b) => Number(b.name.split("-")[2] ?? 0) - Number(a.name.split("-")[2] ?? 0))
    .map(({ folder, name }) => join(folder, name))[0];
}

export const flawOf = ({ flaws }: Addr2line, { dialects }: DebugInfo): string | undefined =>
  dialects.map((dialect) => flaws[dialect]).find(Boolean);

/** Picks the addr2line for so many addresses of a file. */
export type Addr2lineChoice = (info: DebugInfo, addresses: number) => Addr2line;

/** LLVM's is slower to start. But for each address, binutils' can go through all the functions of its source file. */
const MANY_ADDRESSES = 15_000;

/**
 * Neither binutils' nor LLVM's reads all that compilers and distributions write, so each file gets one that reads it.
 * A program that is named serves for all. It is tried at once, since to find it wanting after the run would lose the run.
 */
export function chooseAddr2line(program: string | undefined): Addr2lineChoice {
  if (program === undefined)
    return (info, addresses) => {
      const usual = gnu("addr2line");
      const found = (addresses >= MANY_ADDRESSES || flawOf(usual, info)) && newestLlvm();
      return found && !flawOf(llvm(found), info) ? llvm(found) : usual;
    };
  const help = program && spawnSync(program, ["--help"], { env: environment(), encoding: "utf8" }).stdout;
  if (help?.includes("OVERVIEW: llvm-addr2line")) return () => llvm(program);
  if (help?.includes("Convert addresses into line number")) return () => gnu(program);
  throw new ProfileError(
    `Cannot use "${program}": it does not run, or is not binutils' or LLVM's addr2line.`,
  );
}
