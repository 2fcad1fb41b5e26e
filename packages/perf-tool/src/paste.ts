import { InputError } from "@pmukit/perf-core";
import { optionValues, type PerfCommand, parseCommand } from "./command.ts";
import { brief } from "./errors.ts";
import { readEventList } from "./event-list.ts";
import { readShell, type ShellCommand, type ShellWord, Variables } from "./shell.ts";

/** A perf command, and what the text round it says. */
export interface Pasted {
  readonly command: PerfCommand;
  /** The state of the NMI watchdog, if the text sets it or shows it. */
  readonly watchdog: boolean | undefined;
  /** Sentences on whatever had to be read otherwise than it was written. */
  readonly warnings: readonly string[];
}

/** The longest text that {@link readCommand} takes, in characters. */
export const MAX_PASTE = 4 * 2 ** 20;
/** How often a line that breaks off inside quotes is joined with the next, before all the rest is. */
const MAX_JOINS = 8;

const PERF = /^(.*\/)?perf([_-][\w.+-]+|\d[\d.]*)?$/;
const MENTION = /(?:perf[\w.+-]*|\$\{?\w+\}?)["']?\s+(?:--[\w-]+\s+)*(?:stat|record)(?![\w-])/;
/** `$`, `#` or `%`, alone or after a user, a host and a directory. */
const PROMPT =
  /^(?:\(\S+\) )?(?:\[[^\]]{1,200}\] ?[$#%]|[\w.-]+@[\w.-]+(?:[: ][^$#%>]{0,200})?[$#%>]|[\w~/][\w.~/:-]*(?: ?[#%]|\$)(?= )|[$%](?=\s|perf\s|sudo\s|\.\/)|[#❯➜λ])\s*/;
/** The first line of what perf prints. */
const OUTPUT =
  /^(Performance counter stats|\[ perf record|Error:|WARNING|event syntax error|# started on|<not |[\d.,' ]+\s{2,}\S)/;
const WATCHDOG =
  /echo\s+['"]?([01])['"]?\s*(?:>|\|\s*(?:sudo\s+)?tee)\s*\/proc\/sys\/kernel\/nmi_watchdog|sysctl\s.*nmi_watchdog=([01])/;
/** perf prints this only while the watchdog is on, and follows it with lines that look like commands. */
const HINT = /Try disabling the NMI watchdog/i;
/** The options whose values sway the answer, so that an unknown one cannot be passed over. */
const VITAL = [
  "event",
  "pfm-events",
  "metrics",
  "branch-filter",
  "call-graph",
  "count",
  "freq",
  "cpu",
  "td-level",
];

/**
 * Finds the perf command in pasted text: behind a prompt, `sudo` or mail quoting, over several lines, among its
 * own output. A bare list of events, or a PerfSpect event file, is read as `perf stat` of them. Nothing is run.
 */
export function readCommand(text: string): Pasted {
  if (text.length > MAX_PASTE) throw new InputError("The text is over the limit of 4 MB.");
  const lines = tidy(text);
  const found = findCommand(lines);
  if (found) {
    const hinted = found.watchdog === undefined && lines.some((line) => HINT.test(line));
    return hinted ? { ...found, watchdog: true } : found;
  }
  const other = /(?:^|[\s/])perf +(top|mem|c2c|trace|report|script|list|sched|annotate)\b/m.exec(
    lines.join("\n"),
  )?.[1];
  if (other) throw new InputError(`Only perf stat and perf record are understood, not perf ${other}.`);
  return { command: readEventList(lines), watchdog: undefined, warnings: [] };
}

/** Undoes what mail, word processors and Markdown do to a command. */
function tidy(text: string): string[] {
  return text
    .replace(/\p{Cc}\[[\d;?]*[a-zA-Z]|[\u200b-\u200f\u2060\ufeff\u00ad]/gu, "")
    .replace(/[‘’‚′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/(?<=^|\s)[–—](?=[a-z]{2}[\w-]+|\s)/g, "--")
    .replace(/[‐‑–—−]/g, "-")
    .split(/\r\n|[\n\r\u2028\u2029\u0085]/)
    .map((line) =>
      line
        .replace(/[^\S ]/g, " ")
        .replace(/^[> ]+/, "")
        .trimEnd(),
    )
    .map((line) => (/^(```|~~~)[\w-]*$/.test(line) ? "" : line.replace(/^`+([^`]+)`+$/, "$1")));
}

function findCommand(lines: readonly string[]): Pasted | undefined {
  const variables = new Variables();
  let watchdog: boolean | undefined;
  let hint = Number.NEGATIVE_INFINITY;
  // "# perf stat" is a root prompt, unless the text also has the command without one.
  const plain = lines.some(
    (line) => !line.startsWith("#") && MENTION.test(line) && !/perf stat \.\.\./.test(line),
  );
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (HINT.test(line)) hint = index;
    if (index - hint <= 3 || (plain && line.startsWith("#") && MENTION.test(line))) continue;
    const reader = new LineReader(lines, index);
    const mentions = MENTION.test(reader.text);
    const assigns = /^(export |declare |local |readonly )?\w+\+?=/.test(reader.text);
    const commands =
      mentions || assigns || WATCHDOG.test(reader.text)
        ? reader.commands(variables, mentions || assigns)
        : [];
    for (const { words, text } of commands) {
      const [, echoed, set] = WATCHDOG.exec(/tee\s/.test(text) ? reader.text : text) ?? [];
      if (echoed ?? set) watchdog = (echoed ?? set) === "1";
      const found = perfIn(words, variables);
      if (!found) continue;
      const pasted = complete(found, reader, variables);
      const more = lines
        .slice(reader.next)
        .some((later) => MENTION.test(later) && !/perf stat \.\.\./.test(later));
      const several = more || commands.filter((other) => perfIn(other.words, variables)).length > 1;
      const warnings = several
        ? [...pasted.warnings, "The text has more than one perf command. This is the first."]
        : pasted.warnings;
      return { ...pasted, watchdog, warnings };
    }
    index = reader.next - 1;
  }
  return undefined;
}

/** One line of the paste, which grows as it turns out to go on. */
class LineReader {
  text: string;
  /** The index of the first line that is not part of it. */
  next: number;

  constructor(
    private readonly lines: readonly string[],
    first: number,
  ) {
    this.next = first;
    this.text = this.take().replace(PROMPT, "");
  }

  /** The next line, with those that backslashes join to it. */
  take(): string {
    const parts = [this.lines[this.next++] ?? ""];
    for (let last = parts[0]; last?.endsWith("\\") && this.next < this.lines.length; last = parts.at(-1)) {
      const line = this.lines[this.next++] ?? "";
      // Indentation is gone by now. It mattered only before an option.
      parts.splice(-1, 1, last.slice(0, -1), line.startsWith("-") ? ` ${line}` : line);
    }
    return parts.join("").replace(/\\$/, "");
  }

  peek(): string {
    const line = this.lines[this.next] ?? "";
    return PROMPT.test(line) || OUTPUT.test(line) || MENTION.test(line) ? "" : line;
  }

  /** Its commands. A line that breaks off inside quotes, or inside a loop, takes in those that follow. */
  commands(variables: Variables, join: boolean): ShellCommand[] {
    const start = { text: this.text, next: this.next };
    const first = readShell(this.text, variables);
    const open = /unterminated/i.test(first.error?.message ?? "");
    if (!open || !join) return first.commands;
    for (let joins = 0; joins < MAX_JOINS && this.next < this.lines.length; joins++) {
      // Only a line with a quote in it can close one.
      let line = "";
      while (!/['"`)]/.test(line) && this.next < this.lines.length) {
        line = this.take();
        this.text += line.startsWith("-") ? ` ${line}` : line;
      }
      const { commands, error } = readShell(this.text, variables);
      if (!/unterminated/i.test(error?.message ?? "")) return commands;
    }
    Object.assign(this, start);
    // Prose has apostrophes too, so only a line that starts as a command is at fault.
    if (first.commands.some(({ words }) => perfIn(words, variables))) throw first.error;
    return [];
  }
}

interface Found {
  readonly launcher: readonly string[];
  readonly words: readonly ShellWord[];
}

function perfIn(words: readonly ShellWord[], variables: Variables, nested = false): Found | undefined {
  const at = words.findIndex(({ value, unknown }, index) => {
    if (!PERF.test(value) && !(unknown && /perf/i.test(value))) return false;
    const tool = words.slice(index + 1, index + 4).find((word) => !word.value.startsWith("--"));
    return tool?.value === "stat" || tool?.value === "record";
  });
  if (at < 0) {
    // As in sh -c '…' and ssh host '…'.
    const inner = nested ? undefined : words.find(({ value }) => MENTION.test(value));
    const commands = inner ? readShell(inner.value, variables).commands : [];
    return commands.map((command) => perfIn(command.words, variables, true)).find((found) => found);
  }
  const tool = words.findIndex((word, index) => index > at && !word.value.startsWith("--"));
  const before = words.slice(0, at);
  const wrapped =
    /^(\w+=.*|(.*\/)?(sudo|doas|env|taskset|numactl|nice|chrt|time|timeout|nohup|setarch))$/.test(
      before[0]?.value ?? "sudo",
    );
  const perf = words[at];
  // What else stands before perf is prose, or a prompt of an unusual kind.
  const launcher = [
    ...(wrapped ? before.map(({ value }) => value) : []),
    perf && !perf.unknown ? perf.value : "perf",
  ];
  return { launcher, words: words.slice(tool) };
}

/** Parses the command, taking in the lines that mail has wrapped: those up to the one that names the program. */
function complete(
  { launcher, words: first }: Found,
  reader: LineReader,
  variables: Variables,
): Omit<Pasted, "watchdog"> {
  const words = [...first];
  const parse = (): PerfCommand =>
    parseCommand(
      words.map(({ value }) => value),
      launcher,
    );
  // A word in the program's place shows whether the options so far are whole, and have ended.
  let probe = parseCommand([...words.map(({ value }) => value), "?"], launcher);
  const { tool } = probe;
  while (probe.program.length <= 1 && reader.peek() !== "") {
    const last = words.at(-1);
    const from = Math.max(1, words.length - (probe.program.length === 0 ? 1 : 0));
    reader.text = reader.take();
    const more = [...(reader.commands(variables, true)[0]?.words ?? [])];
    const broken = last?.value.endsWith(",") && probe.program.length === 1 && more.length > 0;
    if (last && broken) words[words.length - 1] = { ...last, value: last.value + more.shift()?.value };
    for (const word of more) words.push(word);
    probe = parseCommand([tool, ...words.slice(from).map(({ value }) => value), "?"], launcher);
  }
  const command = parse();
  const own = words.slice(0, words.length - command.program.length);
  const vital = VITAL.flatMap((name) => optionValues(command, name));
  const unknown =
    own.find(({ unknown }) => unknown && vital.some((value) => value.includes(unknown)))?.unknown ??
    // In the program's place, it may as well hold more options.
    (command.program[1]?.startsWith("-e") ? words[own.length]?.unknown : undefined);
  if (unknown)
    throw new InputError(
      `The value of ${brief(unknown)} is not in the text, and nothing is run to find it. Write the value in its place.`,
    );
  const warnings: string[] = [];
  if (own.some(({ braces }) => braces))
    warnings.push(
      "The braces are not quoted, so bash would expand them and perf would never see the group. This answer is for the command with quotes round them.",
    );
  const program = words[own.length];
  if (program?.unknown && words[own.length - 1]?.value !== "--")
    warnings.push(
      `${brief(program.value)} is taken for the program. If it holds options, write them in its place.`,
    );
  return { command, warnings };
}
