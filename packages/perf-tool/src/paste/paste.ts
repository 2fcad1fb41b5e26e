import { InputError } from "@pmukit/perf-core";
import { optionValues, type PerfCommand, parseCommand } from "../command/command.ts";
import { brief } from "../errors.ts";
import { readEventList } from "../events/event-list.ts";
import { stripLog } from "./log.ts";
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
const MAX_PASTE = 4 * 2 ** 20;
/** How often a line that breaks off inside quotes is joined with the next that has a quote. */
const MAX_JOINS = 8;

const PERF = /^(.*\/)?perf([_-][\w.+-]+|\d[\d.]*)?$/;
const MENTION = /(?:perf[\w.+-]{0,40}|\$\{?\w{1,40}\}?)["']?\s+(?:--[\w-]+\s+){0,2}(?:stat|record)(?![\w-])/;
const PROSE = /(stat|record)([`'",.:?]|( [a-z']+){2})/;
/** `$`, `#` or `%`, alone or after a user, a host and a directory. */
const PROMPT =
  /^(?:\(\S+\) )?(?:\[[^\]]{1,200}\] ?[$#%]|[\w.-]+@[\w.-]+(?:[: ][^$#%>]{0,200})?[$#%>]|[\w~/][\w.~/:-]*(?: ?[#%]|\$)(?= )|[$%](?=\s|perf\s|sudo\s|\.\/)|[#❯➜λ])\s*/;
/** The first line of what perf prints. */
const OUTPUT =
  /^(\^C|Performance counter stats|\[ perf record|Error:|WARNING|event syntax error|# started on|<not |[\d.,' ]{1,40}\s{2}\s*\S)/;
const WATCHDOG =
  /echo\s+['"]?([01])['"]?\s*(?:>|\|\s*(?:sudo\s+)?tee)\s*\/proc\/sys\/kernel\/nmi_watchdog|sysctl\s.{0,80}nmi_watchdog=([01])/;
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
  const lines = tidy(stripLog(text));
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

/** Undoes what mail, word processors and Markdown do to a command, and joins the lines that end in a backslash. */
function tidy(text: string): string[] {
  // Most pastes are ASCII, and are spared the compiling of these patterns.
  const plain = !/[^ -~\n]/.test(text)
    ? text
    : text
        .replace(/[\u200b-\u200f\u2060\ufeff\u00ad]/gu, "")
        .replace(/[‘’‚′]/g, "'")
        .replace(/[“”„″]/g, '"')
        .replace(/(?<=^|\s)[–—](?=[a-z]{2}[\w-]+|\s)/g, "--")
        .replace(/[‐‑–—−]/g, "-")
        .replace(/[\u2028\u2029\u0085]/g, "\n")
        .replace(/[^\S\n ]/g, " ");
  return plain
    .replace(/(,?)\\ *\n(\s*)/g, (_, comma, indent) => comma || (indent && " "))
    .split("\n")
    .map((line) => line.trim())
    .map((line) => (/^(```|~~~)[\w-]*$/.test(line) ? "" : line.replace(/^`+([^`]+)`+$/, "$1")));
}

/** How like a command a line is that mentions perf: 0 not at all, 1 prose, 2 a comment or a root prompt, 3 wholly. */
function rank(line: string): number {
  if (!MENTION.test(line) || /perf stat \.\.\.$/.test(line)) return 0;
  if (PROSE.test(line) && !/ -\w/.test(line) && (line.startsWith("#") || !PROMPT.test(line))) return 1;
  return line.startsWith("#") ? 2 : 3;
}

function findCommand(lines: readonly string[]): Pasted | undefined {
  const variables = new Variables();
  const ranks = lines.map(rank);
  const best = ranks.reduce((most, one) => Math.max(most, one), 1);
  let watchdog: boolean | undefined;
  let hint = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (HINT.test(line)) hint = index;
    if (index - hint <= 3 && WATCHDOG.test(line)) continue;
    const shown =
      /nmi_watchdog = ([01])$/.exec(line)?.[1] ??
      (/^[01]$/.test(line) && lines[index - 1]?.endsWith("nmi_watchdog") ? line : undefined);
    if (shown) watchdog = shown === "1";
    const reader = new LineReader(lines, index);
    const wanted = ranks[index] === best || /^(export |declare |local |readonly )?\w+\+?=/.test(reader.text);
    const commands = wanted || WATCHDOG.test(line) ? reader.commands(variables) : [];
    for (const { words, text } of commands) {
      const [, echoed, set] = WATCHDOG.exec(/tee\s/.test(text) ? reader.text : text) ?? [];
      if (echoed ?? set) watchdog = (echoed ?? set) === "1";
      const found = perfIn(words, variables);
      if (!found) continue;
      const { command, warnings } = complete(found, reader, variables);
      // The shell lost its way before the program, so options may be missing.
      if (command.program.length === 0 && /unexpected/i.test(reader.error?.message ?? "")) throw reader.error;
      if (
        ranks.includes(best, reader.next) ||
        commands.filter((other) => perfIn(other.words, variables)).length > 1
      )
        warnings.push("The text has more than one perf command. This answer is for the first.");
      return { command, watchdog, warnings };
    }
    index = reader.next - 1;
  }
  return undefined;
}

/** One line of the paste, which grows as it turns out to go on. */
class LineReader {
  text: string;
  /** What the shell would say of it, where its commands could still be made out. */
  error: Error | undefined = undefined;

  constructor(
    private readonly lines: readonly string[],
    /** The index of the first line that has not been taken. */
    public next: number,
  ) {
    this.text = this.take().replace(PROMPT, "");
  }

  take(): string {
    return this.lines[this.next++] ?? "";
  }

  /** Whether the next line could be the rest of this one. */
  get mayGoOn(): boolean {
    const line = this.lines[this.next] ?? "";
    return line !== "" && !PROMPT.test(line) && !OUTPUT.test(line) && !MENTION.test(line);
  }

  /** Its commands. A line that breaks off inside quotes takes in those that follow. */
  commands(variables: Variables): ShellCommand[] {
    const isOpen = ({ error }: { error: Error | undefined }): boolean =>
      /unterminated/i.test(error?.message ?? "");
    const start = { text: this.text, next: this.next };
    const first = readShell(this.text, variables);
    this.error = isOpen(first) ? undefined : first.error;
    if (!isOpen(first)) return first.commands;
    for (let joins = 0; joins < MAX_JOINS && this.next < this.lines.length; joins++) {
      // Only a line with a quote in it can close one.
      for (let line = ""; !/['"`)]/.test(line) && this.next < this.lines.length; ) {
        line = this.take();
        this.text += line.startsWith("-") ? ` ${line}` : line;
      }
      const joined = readShell(this.text, variables);
      if (!isOpen(joined)) return joined.commands;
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
): { command: PerfCommand; warnings: string[] } {
  const words = [...first];
  const parse = (): PerfCommand =>
    parseCommand(
      words.map(({ value }) => value),
      launcher,
    );
  // A word in the program's place shows whether the options so far are whole, and have ended.
  let probe = parseCommand([...words.map(({ value }) => value), ""], launcher);
  const { tool } = probe;
  while (probe.program.length <= 1 && reader.mayGoOn) {
    const last = words.at(-1);
    const from = Math.max(1, words.length - (probe.program.length === 0 ? 1 : 0));
    reader.text = reader.take();
    const more = [...(reader.commands(variables)[0]?.words ?? [])];
    const broken = last?.value.endsWith(",") && probe.program.length === 1 && more.length > 0;
    if (last && broken) words[words.length - 1] = { ...last, value: last.value + more.shift()?.value };
    for (const word of more) words.push(word);
    probe = parseCommand([tool, ...words.slice(from).map(({ value }) => value), ""], launcher);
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
