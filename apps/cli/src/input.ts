import { closeSync, openSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@pmukit/perf-core";
import { isTerminal } from "./terminal.ts";

const MEGABYTE = 2 ** 20;

/** Node's streams take milliseconds to load, so one is made only for input that has to be waited for. */
async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  if (path === "-" && isTerminal(0)) return yield* process.stdin;
  const descriptor = path === "-" ? 0 : openSync(path, "r");
  const buffer = Buffer.allocUnsafe(MEGABYTE);
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer))
      yield Buffer.from(buffer.subarray(0, size));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EAGAIN" && path === "-") yield* process.stdin;
    // That is how a pipe ends on Windows.
    else if (code !== "EOF") throw error;
  } finally {
    if (path !== "-") closeSync(descriptor);
  }
}

/**
 * Reads a file, or standard input for `-`, as text: UTF-8, or UTF-16 with a byte order mark. Line ends are left
 * as they are.
 */
export async function readText(path: string, maxMegabytes = 256): Promise<string> {
  const name = path === "-" ? "standard input" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of chunksOf(path)) {
      size += chunk.length;
      if (size > maxMegabytes * MEGABYTE) throw new Error(`it is over the limit of ${maxMegabytes} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(
      `Cannot read ${name}: ${(error as Error).message.replace(/^E\w+: |, \w+( '.*')?$/g, "")}.`,
    );
  }
  const text = legacyHookDecode(Buffer.concat(chunks), "utf-8");
  if (text.includes("\0"))
    throw new InputError(`Cannot read ${name}: it holds NUL bytes, so it is not text. Save it as UTF-8.`);
  return text;
}
