import { AGGREGATE, type Fields, parseDecimal } from "./row.ts";

/** The units of the kernel's and the vendors' events. Any other word before a last one is an event before its cgroup. */
const UNIT = /^(?:msec|[mnu]s|Joules|m?Watts|[KMG]i?B(?:\/sec)?|Bytes|MHz|[CM])$/;
const TIME = /^\d+[.,]\d{9}$/;
const EVENT = /^[\p{L}_]|^\d+[a-z_]/iu;

/** The share at the end of a line, in any of perf's notations. Not `( +- 0.30% )`, which is the noise of `-r`. */
export function trailingShare(line: string): number | undefined {
  const last = line[line.length - 1];
  if (last !== ")" && last !== "]") return undefined;
  const share = /[([](?:scaled from)?\s*(\d+(?:[.,]\d+)?)\s?%\s?[)\]]$/.exec(line.slice(-24))?.[1];
  return share === undefined ? undefined : parseDecimal(share);
}

/** Whether the line names a metric group, as a bare `perf stat` does. Its share is that of events with no row. */
export const isHeading = (line: string): boolean =>
  /^(?:\S+\s+){0,3}Topdown\w+\s+(?:\(\w+\)\s+)?#/.test(line);

/** How many words, from `at`, name the CPU, core or thread. */
function scopeLength(words: readonly string[], at: number): number {
  const word = words[at] ?? "";
  if (/^[\d<]/.test(word) && !/-\d+$/.test(word)) return 0;
  if (/^CPU\d+$/.test(word) || AGGREGATE.test(word)) return 1;
  // A thread is `name-pid`, and its name can have spaces.
  return words.slice(at, at + 4).findIndex((part) => /.-\d+$/.test(part)) + 1;
}

/** Reads `[time] [scope [CPUs]] count [unit] event [cgroup] [# metric] [noise] [share]`. */
export function parseTextRow(line: string): Fields | undefined {
  const end = line.search(/\s(?:#|\(|\[\s?\d)/);
  const words = (end < 0 ? line : line.slice(0, end).trimEnd()).split(/\s+/);
  let at = 0;
  const time = TIME.test(words[0] ?? "") ? parseDecimal(words[at++] ?? "") : undefined;
  const length = scopeLength(words, at);
  let scope = length ? words.slice(at, at + length).join(" ") : "";
  at += length;
  if (length && AGGREGATE.test(scope) && /^[\d<]/.test(words[at + 1] ?? "")) at++;

  let value = words[at++] ?? "";
  if (value[0] === "<") value += ` ${words[at++]}`;
  else if (/^\d+(?:[.,'’]\d+)*(?:e[-+]?\d+)?$/i.test(value))
    while (/^\d{3}(?:[.,]\d+)?$/.test(words[at] ?? "")) value += ` ${words[at++]}`;
  else return undefined;
  if (value[0] === "<" && !/^<not \w+>$/i.test(value)) return undefined;

  const unit = at + 1 < words.length && UNIT.test(words[at] ?? "") ? (words[at++] ?? "") : "";
  let event = words[at++] ?? "";
  if (words[at]?.startsWith("[")) event += ` ${words[at++]}`;
  if (!EVENT.test(event) || at + 1 < words.length) return undefined;
  if (at < words.length) scope = `${scope} ${words[at]}`.trim();
  return { time, scope, value, unit, event, running: trailingShare(line) ?? 100, runtime: undefined };
}
