import { fstatSync, ftruncateSync, openSync, writeSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@pmukit/perf-core";
import { optionCount, optionNumber, optionValue, type PerfCommand } from "@pmukit/perf-tool";
import { writeAll } from "./streams.ts";

export type WriteLines = (lines: readonly string[]) => void;

const STREAMS = new Map([
  ["-", 2],
  ["/dev/stderr", 2],
  ["/dev/stdout", 1],
]);

const joined = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

/** As C's `ctime` has it. */
function localTime(now: Date): string {
  const [weekday, month, , year] = now.toDateString().split(" ");
  return `${weekday} ${month} ${String(now.getDate()).padStart(2)} ${now.toTimeString().slice(0, 8)} ${year}`;
}

/**
 * Opens where the counts go, so that a bad `-o` is found before the program runs. An earlier file keeps its
 * contents until there are counts to replace them. `onClosed` is called if a reader goes away, and any other
 * failure throws an `InputError`.
 */
export function openOutput(perf: PerfCommand, onClosed: () => void): WriteLines {
  if (optionCount(perf, "quiet")) return () => {};
  const path = optionValue(perf, "output");
  const stream = path === undefined ? (optionNumber(perf, "log-fd") ?? 2) : STREAMS.get(path);
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      const { code, errno = 0, message } = error as NodeJS.ErrnoException;
      const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
      if (code !== "EPIPE")
        throw new InputError(`Cannot write ${path ?? `to descriptor ${stream}`}: ${cause}.`);
      onClosed();
    }
  };
  if (stream !== undefined) {
    attempt(() => writeSync(stream, ""));
    return (lines) => attempt(() => writeAll(stream, joined(lines)));
  }
  let fd = -1;
  attempt(() => {
    fd = openSync(path ?? "", "a");
  });
  let heading = optionCount(perf, "json-output") ? [] : [`# started on ${localTime(new Date())}`, ""];
  let replace = !optionCount(perf, "append") && fstatSync(fd).isFile();
  return (lines) =>
    attempt(() => {
      if (replace) ftruncateSync(fd);
      writeAll(fd, joined([...heading, ...lines]));
      [heading, replace] = [[], false];
    });
}
