import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { delimiter, isAbsolute } from "node:path";
import { TraceError } from "./error.ts";
import { fromBytes, toBytes } from "./inheritance.ts";

const ELF_MAGIC = "\x7fELF";
const EM_X86_64 = 62;

function permits(path: string | Buffer, mode: number): boolean {
  try {
    accessSync(path, mode);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The paths that a shell would try for a name, in order. */
const candidates = (name: string, folders = "/usr/bin:/bin"): string[] =>
  name.includes("/") ? [name] : folders.split(delimiter).map((folder) => `${folder || "."}/${name}`);

/** Finds a command that we run ourselves. */
export const which = (name: string, env: NodeJS.ProcessEnv): string | undefined =>
  candidates(name, env.PATH).find((path) => permits(path, constants.X_OK));

function readHead(path: Buffer): Buffer {
  const head = Buffer.alloc(256);
  const fd = openSync(path, "r");
  const size = readSync(fd, head);
  closeSync(fd);
  return head.subarray(0, size);
}

/**
 * Gives the path to execute for a command, followed by its arguments, as `execvp` would find them. All are bytes, kept
 * as Latin-1. Throws a {@link TraceError} unless the program exists and is one that can be traced.
 */
export function findProgram(command: readonly string[], env: NodeJS.ProcessEnv, cwd = "."): string[] {
  const [name = "", ...rest] = command;
  const refuse = (why: string): TraceError => new TraceError(`Cannot run ${fromBytes(name)}: ${why}.`);
  const file = (path: string): Buffer =>
    Buffer.from(isAbsolute(path) ? path : `${toBytes(cwd)}/${path}`, "latin1");
  const path = candidates(name, env.PATH && toBytes(env.PATH)).find((one) =>
    permits(file(one), constants.X_OK),
  );
  if (!path) {
    const here = permits(file(name), constants.F_OK);
    if (name.includes("/")) throw refuse(here ? "it is not executable" : "there is no such file");
    throw refuse(
      `there is no such program in PATH${here ? `. For the file here, write ./${fromBytes(name)}` : ""}`,
    );
  }
  if (!permits(file(path), constants.R_OK)) throw refuse("it is not readable, and Valgrind must read it");
  const head = readHead(file(path)).toString("latin1");
  if (head.startsWith(ELF_MAGIC) && (head[4] !== "\x02" || head.charCodeAt(18) !== EM_X86_64))
    throw refuse("only 64-bit x86 programs can be traced");
  const interpreter = /^#![ \t]*([^ \t\n\0]+)/.exec(head)?.[1];
  if (interpreter && !permits(file(interpreter), constants.X_OK))
    throw refuse(`its interpreter, ${JSON.stringify(fromBytes(interpreter))}, does not exist`);
  const isPlainScript = !interpreter && !head.includes("\0");
  return isPlainScript ? ["/bin/sh", "/bin/sh", path, ...rest] : [path, ...command];
}
