import { AGGREGATE, type Fields, isCpuScope, parseDecimal } from "./row.ts";

/** The units of the kernel's and the vendors' events. Any other word before a last one is an event before its cgroup. */
const UNIT = /^(?:msec|[mnu]s|Joules|m?Watts|[KMG]i?B(?:\/sec)?|Bytes|MHz|[CM])$/;
/** Node takes half a millisecond to read a pattern with all letters in it, so that waits for a name that needs it. */
const isEvent = (word: string): boolean => /^\d*[A-Za-z_]/.test(word) || (word > "~" && /^\p{L}/u.test(word));

/** The share at the end of a line, in any of perf's notations. Not `( +- 0.30% )`, which is the noise of `-r`. */
export function trailingShare(line: string): number | undefined {
  const last = line[line.length - 1];
  if (last !== ")" && last !== "]") return undefined;
  const share = /[([](?:scaled from)?\s*(\d+(?:[.,]\d+)?)\s?%\s?[)\]]$/.exec(line.slice(-24))?.[1];
  return share === undefined ? undefined : parseDecimal(share);
}

/** pmukit's mark. With a `~` before the figure in the comment, it is about that figure and not the count. */
const isEstimate = (line: string): boolean => line.includes("(est.)") && !/#\s*~/.test(line);

/** A thread is `name-pid`, and its name can hold anything. */
const THREAD_END = /-\d+\s+(?=[\d<])/g;
/** The kernel's workers have longer names than the 15 bytes of other threads. */
const LONGEST_THREAD = 80;

/** Reads `[time] [scope [CPUs]] count [unit] event [cgroup] [# metric] [noise] [share]`. */
export function parseTextRow(line: string): Fields | undefined {
  const stamp = /^(\d+[.,]\d{9})\s+/.exec(line);
  const time = stamp ? parseDecimal(stamp[1] as string) : undefined;
  const rest = stamp ? line.slice(stamp[0].length) : line;
  const plain = parseCounts(rest, time, "");
  if (plain) return plain;
  for (const { index, 0: end } of rest.slice(0, LONGEST_THREAD).matchAll(THREAD_END)) {
    const split = index + end.length;
    const fields = index > 0 && parseCounts(rest.slice(split), time, rest.slice(0, split).trimEnd());
    if (fields) return fields;
  }
  return undefined;
}

function parseCounts(text: string, time: number | undefined, thread: string): Fields | undefined {
  const end = text.search(/\s(?:#|\(|\[\s?\d)/);
  const words = (end < 0 ? text : text.slice(0, end).trimEnd()).split(/\s+/);
  let at = 0;
  let scope = thread;
  if (!thread && isCpuScope(words[0] ?? "")) {
    scope = words[at++] ?? "";
    if (AGGREGATE.test(scope) && /^[\d<]/.test(words[at + 1] ?? "")) at++;
  }

  let value = words[at++] ?? "";
  if (value[0] === "<") value += ` ${words[at++]}`;
  else if (/^\d+(?:[.,'’]\d+)*(?:e[-+]?\d+)?$/i.test(value))
    while (/^\d{3}(?:[.,]\d+)?$/.test(words[at] ?? "")) value += ` ${words[at++]}`;
  else return undefined;
  if (value[0] === "<" && !/^<not \w+>$/i.test(value)) return undefined;

  const unit = at + 1 < words.length && UNIT.test(words[at] ?? "") ? (words[at++] ?? "") : "";
  let event = words[at++] ?? "";
  if (words[at]?.startsWith("[")) event += ` ${words[at++]}`;
  if (!isEvent(event) || at + 1 < words.length) return undefined;
  if (at < words.length) scope = `${scope} ${words[at]}`.trim();
  const running = trailingShare(text) ?? 100;
  return { time, scope, value, unit, event, running, runtime: undefined, estimated: isEstimate(text) };
}
