import { InputError, isInputError } from "@pmukit/perf-core";
import { stripLog } from "../paste/index.ts";
import { findMessages, type PerfMessage } from "./messages.ts";
import { Reader } from "./reader.ts";
import type { StatTable } from "./tables.ts";

/**
 * Reads what `perf stat` printed as text, with `-x` or with `-j`, in any locale: one run or several, with or without
 * intervals. Tables come one at a time, so a long recording is never held twice. Lines that are not perf's are
 * passed over; a count that cannot be read throws an `InputError` that names its line.
 */
export function* readStat(printed: string): Generator<StatTable, void, undefined> {
  const text = stripLog(printed);
  const reader = new Reader(false);
  const { ready } = reader.tables;
  let found = false;
  for (let start = 0; start < text.length; ) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    reader.read(text.slice(start, end));
    if (ready.length > 0) {
      found = true;
      yield* ready.splice(0);
    }
    start = end + 1;
  }
  reader.end();
  yield* ready;
  if (!found && ready.length === 0)
    throw new InputError(
      "found no counts of perf stat. It prints them on standard error, so save them with -o FILE or 2> FILE.",
    );
}

/** All that perf printed in a paste. */
export interface PerfOutput {
  readonly tables: readonly StatTable[];
  readonly messages: readonly PerfMessage[];
}

/** Finds perf's tables and messages among any other text. It passes over a row that is damaged, and never throws. */
export function readPerfOutput(paste: string): PerfOutput {
  const lines = stripLog(paste).split("\n");
  const reader = new Reader(true);
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
  };
  for (const line of lines) attempt(() => reader.read(line));
  // An object that is cut short must not hold back the rows above it.
  attempt(() => reader.read("}"));
  reader.end();
  return { tables: reader.tables.ready, messages: findMessages(lines) };
}
