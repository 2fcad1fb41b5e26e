import { appendFileSync, fstatSync, ftruncateSync, openSync } from "node:fs";
import { InputError } from "@pmukit/perf-core";
import { optionCount, optionValue, type PerfCommand } from "@pmukit/perf-tool";
import { wholeNumber } from "./arguments.ts";

export type WriteLines = (lines: readonly string[]) => void;

const joined = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

/** As C's `ctime` has it. */
function localTime(now: Date): string {
  const [weekday, month, , year] = now.toDateString().split(" ");
  return `${weekday} ${month} ${String(now.getDate()).padStart(2)} ${now.toTimeString().slice(0, 8)} ${year}`;
}

/**
 * Opens where the counts go, so that a bad `-o` is found before the program runs. An earlier file keeps its
 * contents until there are counts to replace them. `onClosed` is called if a reader goes away.
 */
export function openOutput(perf: PerfCommand, onClosed: () => void): WriteLines {
  if (optionCount(perf, "quiet")) return () => {};
  const path = optionValue(perf, "output");
  const logFd = wholeNumber(perf, "log-fd", 1, 2);
  if (path === undefined || path === "-" || path === "/dev/stderr" || path === "/dev/stdout") {
    const stream = logFd === 1 || path === "/dev/stdout" ? process.stdout : process.stderr;
    // The usual listener exits at once, which would leave the program's children running.
    stream.removeAllListeners("error").on("error", onClosed);
    return (lines) => void stream.write(joined(lines));
  }
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw new InputError(
        `Cannot write ${path}: ${(error as Error).message.replace(/^\w+: |, \w+( '.*)?$/g, "")}.`,
      );
    }
  };
  const fd = attempt(() => openSync(path, "a"));
  let heading = optionCount(perf, "json-output") ? [] : [`# started on ${localTime(new Date())}`, ""];
  let replace = !optionCount(perf, "append") && fstatSync(fd).isFile();
  return (lines) =>
    attempt(() => {
      if (replace) ftruncateSync(fd);
      appendFileSync(fd, joined([...heading, ...lines]));
      [heading, replace] = [[], false];
    });
}
