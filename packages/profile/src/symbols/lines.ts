import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bufferFolder, scratchFolder } from "@pmukit/tracer";
import { ProfileError } from "../profile.ts";
import { environment, missing } from "./binutils.ts";
import type { DebugInfo } from "./elf.ts";
import { plainName } from "./names.ts";

/** One function at one line, as the debug information has it. */
export interface SourceLine {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

/** What starts each of addr2line's answers. */
const HEADING = /^0x[\da-f]+\n/m;

/** objcopy 2.40 damages compressed sections that it is left to copy as they are. */
const STRIP = ["--only-keep-debug", "--decompress-debug-sections", "--wildcard", "--strip-symbol=*"];
/** Room in a link to a supplement for its name, and for the build ID that must follow it. */
const LINK_BYTES = 32;

/** By which a child can open one of this process's files. */
export const pathOf = (fd: number): string => `/proc/${process.pid}/fd/${fd}`;

/** It takes the place of a fresh folder, and has no name by which it could be left behind. */
const namelessFile = (folder: string): Promise<FileHandle> =>
  open(join(folder, "file"), "w+").finally(() => rmSync(folder, { recursive: true }));

/** Debug information can be too large for a container's /dev/shm; but there that may be all that can be written. */
function roomyFolder(): string {
  try {
    return scratchFolder(tmpdir());
  } catch {
    return bufferFolder();
  }
}

/** Says whether the program succeeded. */
async function run(
  program: string,
  args: readonly string[],
  input = "",
  output?: FileHandle,
): Promise<boolean> {
  const child = spawn(program, args, {
    env: environment(),
    stdio: ["pipe", output?.fd ?? "ignore", "ignore"],
  });
  child.stdin?.on("error", () => {}).end(input);
  const [status] = await once(child, "close").catch(() => {
    throw missing(program);
  });
  return status === 0;
}

/**
 * Runs addr2line on a copy of the debug information that has no symbols. Given those, it goes through them all for each
 * function that has no lines, and it calls an inlined static function of C++ after the one that it is inlined in.
 */
async function ask(
  path: string,
  debugInfo: DebugInfo,
  addresses: string,
  answers: FileHandle,
): Promise<{ succeeded: boolean; copied: boolean }> {
  const files: FileHandle[] = [];
  const fresh = async (): Promise<FileHandle> => {
    const file = await namelessFile(roomyFolder());
    files.push(file);
    return file;
  };
  const copyOf = async (original: string, ...changes: string[]): Promise<number | undefined> => {
    const { fd } = await fresh();
    return (await run("objcopy", [...STRIP, ...changes, resolve(original), pathOf(fd)])) ? fd : undefined;
  };
  try {
    const changes: string[] = [];
    // addr2line misreads a compressed supplement, so that is copied too.
    const supplement = debugInfo.supplement && (await copyOf(debugInfo.supplement));
    if (supplement) {
      // addr2line looks for it in the folder of the file that names it, even by an absolute path. It checks no build ID.
      const link = await fresh();
      await link.write(`${supplement}\0`.padEnd(LINK_BYTES, "\0"));
      changes.push(`--update-section=.gnu_debugaltlink=${pathOf(link.fd)}`);
    }
    const copy = await copyOf(debugInfo.path ?? path, ...changes);
    const options = ["--addresses", "--functions", "--inlines", "--demangle", "--exe"];
    const succeeded = await run("addr2line", [...options, copy ? pathOf(copy) : path], addresses, answers);
    return { succeeded, copied: Boolean(copy && (supplement || !debugInfo.supplement)) };
  } finally {
    await Promise.all(files.map((file) => file.close()));
  }
}

/**
 * Calls `found` for each address in turn, with what the debug information says of it. Where it says the same as of the
 * address before, that is the same list. If the answers may fall short, it says why, as a clause.
 */
export async function readLines(
  path: string,
  debugInfo: DebugInfo,
  addresses: readonly number[],
  found: (lines: readonly SourceLine[]) => void,
): Promise<string | undefined> {
  // addr2line writes each answer at once. Through a pipe, to be woken for each would cost more than to read them.
  const file = await namelessFile(bufferFolder());
  // The heading of one more answer shows that the last is whole.
  const questions = [...addresses, 0].map((address) => address.toString(16)).join("\n");
  const { succeeded, copied } = await ask(path, debugInfo, questions, file).catch(async (error: unknown) => {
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
      if (answer !== previous.answer) previous = { answer, lines: linesOf(answer) };
      found(previous.lines);
      answered++;
    }
  }
  if (succeeded && answered < addresses.length)
    throw new ProfileError(
      `There is no temporary space for the lines of ${path}. Set TMPDIR to a folder with room.`,
    );
  if (debugInfo.flaw) return debugInfo.flaw;
  if (!succeeded) return "addr2line failed on it";
  return copied ? undefined : "objcopy could not copy its debug information, for which TMPDIR needs room";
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
