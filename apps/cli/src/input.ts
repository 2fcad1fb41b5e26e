import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@pmukit/perf-core";

const MEGABYTE = 2 ** 20;

/**
 * Reads a file, or standard input for `-`, as text: UTF-8, or UTF-16 with a byte order mark. Line ends are left
 * as they are.
 */
export async function readText(path: string, maxMegabytes = 256): Promise<string> {
  const name = path === "-" ? "standard input" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-"
      ? process.stdin
      : createReadStream(path, { highWaterMark: MEGABYTE })) {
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
