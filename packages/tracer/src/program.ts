import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { TraceError } from "./error.ts";

const ELF_MAGIC = 0x7f454c46;
const EM_X86_64 = 62;

function permits(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Finds a program as a shell would. */
export function which(name: string, env: NodeJS.ProcessEnv, cwd = "."): string | undefined {
  const folders = name.includes("/") ? [""] : (env.PATH ?? "/usr/bin:/bin").split(delimiter);
  return folders.map((folder) => resolve(cwd, folder, name)).find((path) => permits(path, constants.X_OK));
}

/** Throws a {@link TraceError} unless the program exists and is one that can be traced. */
export function checkProgram(name: string, env: NodeJS.ProcessEnv, cwd = "."): void {
  const refuse = (why: string): TraceError => new TraceError(`Cannot run ${name}: ${why}.`);
  const path = which(name, env, cwd);
  if (!path) {
    const here = permits(resolve(cwd, name), constants.F_OK);
    if (name.includes("/")) throw refuse(here ? "it is not executable" : "there is no such file");
    throw refuse(`there is no such program in PATH${here ? `. For the file here, write ./${name}` : ""}`);
  }
  if (!permits(path, constants.R_OK)) throw refuse("it is not readable, and Valgrind must read it");
  const head = Buffer.alloc(256);
  const fd = openSync(path, "r");
  readSync(fd, head);
  closeSync(fd);
  if (head.readUInt32BE(0) === ELF_MAGIC && (head[4] !== 2 || head.readUInt16LE(18) !== EM_X86_64))
    throw refuse("only 64-bit x86 programs can be traced");
  const interpreter = /^#![ \t]*([^ \t\n\0]+)/.exec(head.toString())?.[1];
  if (interpreter && !permits(resolve(cwd, interpreter), constants.X_OK))
    throw refuse(`its interpreter, ${JSON.stringify(interpreter)}, does not exist`);
}
