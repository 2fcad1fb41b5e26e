import { spawnSync } from "node:child_process";
import { ProfileError } from "../profile.ts";
import { environment } from "./binutils.ts";
import type { Split } from "./elf.ts";

/** A program that turns addresses into lines. */
export interface Addr2line {
  readonly program: string;
  /** Why it makes out only a part of debug information that is split in such a way, as a clause. */
  readonly flaws: Readonly<Partial<Record<Split, string>>>;
}

const LOST = {
  "dwz, lost": "the file to which dwz moved a part of its debug information is missing",
  "dwo, lost": "a .dwo file with a part of its debug information is missing",
};

export const GNU_ADDR2LINE: Addr2line = {
  program: "addr2line",
  flaws: {
    ...LOST,
    "dwz 5": "addr2line cannot read what dwz --dwarf-5 writes",
    dwo: "binutils' addr2line cannot read what -gsplit-dwarf writes, though llvm-addr2line can",
  },
};

const NO_DWZ = "llvm-addr2line cannot read what dwz -m writes";
const LLVM_FLAWS: Addr2line["flaws"] = { ...LOST, dwz: NO_DWZ, "dwz 5": NO_DWZ };

/** A build of binutils' or of LLVM's. It is tried at once, since to find it wanting after the run would lose the run. */
export function addr2lineOf(program: string): Addr2line {
  const help = program && spawnSync(program, ["--help"], { env: environment(), encoding: "utf8" }).stdout;
  if (help?.includes("OVERVIEW: llvm-addr2line")) return { program, flaws: LLVM_FLAWS };
  if (help?.includes("Convert addresses into line number")) return { ...GNU_ADDR2LINE, program };
  throw new ProfileError(
    `Cannot use "${program}": it does not run, or is not binutils' or LLVM's addr2line.`,
  );
}
