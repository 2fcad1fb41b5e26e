import { writeSync } from "node:fs";
import { safe } from "../terminal.ts";

const RETRY_MS = 5;

/** Waits if need be, since the program may itself have made the descriptor non-blocking. */
export function writeAll(fd: number, text: string): void {
  for (let rest = Buffer.from(text); rest.length > 0; )
    try {
      rest = rest.subarray(writeSync(fd, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
}

/** Writes a line to standard error. That nobody reads it is no reason to lose the results. */
export function announce(line: string): void {
  try {
    writeAll(2, `${safe(line)}\n`);
  } catch {}
}

/** Writes a sentence of ours among whatever the program writes. */
export const say = (text: string): void => announce(`pmukit: ${text}`);
