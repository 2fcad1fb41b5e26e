import { InputError } from "@pmukit/perf-core";
import { optionValues, PERF_TOOLS, type PerfCommand, parseCommand } from "../command/command.ts";
import { EVENT_OPTIONS } from "../command/options.ts";
import { quoteWord } from "../command/quote.ts";
import { assignedName, isAssignment, isRemote } from "../command/sudo.ts";
import { brief } from "../errors.ts";
import { leadingValue, readBraces } from "./braces.ts";
import { LineReader, promptOf } from "./lines.ts";
import type { Place } from "./settings.ts";
import { escapeBraces, readShell, type ShellCommand, type ShellWord, Variables } from "./shell.ts";
import type { Typed } from "./typed.ts";

const PERF = /^(.*\/)?perf([_-][\w.+-]+|\d[\d.]*)?$/;
const TOOLS = PERF_TOOLS.join("|");
const TOOL = new RegExp(`^(?:${TOOLS})$`);
const MENTION = new RegExp(
  String.raw`(?:perf[\w.+-]{0,40}|\$\{?\w{1,40}\}?)["']?\s+(?:--[\w-]+\s+){0,2}(?:${TOOLS})(?![\w-])`,
);
const PROSE = new RegExp(`(${TOOLS})([\`'",.:?]|( [a-z']+){2})`);
/** Where perf speaks of itself. */
const PERFS_OWN =
  /^(?:usage|or): |perf stat \.\.\.$|Try 'perf stat'$|^\[ perf record:|^Performance counter stats|perf (mem|c2c|stat) report/i;
/** The first line of what perf or another command prints. */
const OUTPUT =
  /^(Performance counter stats|\[ |WARNING|event syntax error|# started on|<not |[\d.,' ]{1,40}\s{2}\s*\S|[\d.]+[,;]|\{"|[\w() -]{1,40}:(\s|$)|kernel\.)/;
/** What runs the rest of its line as a command. */
const WRAPPER =
  /^(\w+=.*|\.{0,2}\/.+|sudo|doas|env|exec|taskset|numactl|nice|ionice|chrt|time|timeout|nohup|setarch|setsid|stdbuf|systemd-run|xargs|ssh|adb|docker|podman|kubectl|srun|mpirun|mpiexec)$/;
/** What runs one of its arguments as a command. */
const SHELL = /^(.*\/)?((ba|da|k|z|s)?sh|su|eval|watch|script)$/;
/** The options whose values sway the answer, so that an unknown one cannot be passed over. */
const VITAL = [
  ...EVENT_OPTIONS,
  "metrics",
  "branch-filter",
  "call-graph",
  "count",
  "freq",
  "cpu",
  "td-level",
];

/** The perf command of a paste. */
export interface Found {
  readonly command: PerfCommand;
  readonly typed: Typed;
  readonly place: Place;
  /** The lines in which its output would be. */
  readonly output: readonly string[];
  readonly warnings: readonly string[];
}

/** How like a command a line is that mentions perf: 0 not at all, 1 prose, 2 a comment or a root prompt, 3 wholly. */
function rank(line: string): number {
  if (!MENTION.test(line) || PERFS_OWN.test(line)) return 0;
  if (PROSE.test(line) && !/ -\w/.test(line) && (line.startsWith("#") || !promptOf(line))) return 1;
  return line.startsWith("#") ? 2 : 3;
}

/** The first of the lines that are most like a perf command. */
export function findCommand(lines: readonly string[]): Found | undefined {
  const variables = new Variables();
  const ranks = lines.map(rank);
  const best = ranks.reduce((most, one) => Math.max(most, one), 1);
  const bare = (line: string): string => line.slice(promptOf(line).length);
  for (let index = 0; index < lines.length; index++) {
    const reader = new LineReader(lines, index);
    if (ranks[index] !== best && !/^(export |declare |local |readonly )?\w+\+?=/.test(reader.text)) continue;
    const commands = reader.commands(variables);
    const [first, second] = commands.flatMap((command) => perfIn(command, reader, variables) ?? []);
    if (!first) {
      index = reader.next - 1;
      continue;
    }
    // Prose has apostrophes too, so only a line that starts as a command is at fault.
    if (reader.unclosed) throw reader.error;
    const { command, typed, next, warnings: braces } = complete(first, lines, reader.next);
    // The shell lost its way before the program, so options may be missing.
    if (command.program.length === 0 && /unexpected/i.test(reader.error?.message ?? "")) throw reader.error;
    // A log may show the same command again, as the shell runs it.
    const another = lines.findIndex(
      (line, at) => at >= next && ranks[at] === best && bare(line) !== reader.text,
    );
    const warnings = [...braces, ...warningsFor(command, typed.words.slice(typed.tool))];
    if (second || another >= 0)
      warnings.push("The text has more than one perf command. This answer is for the first.");
    const output = second
      ? []
      : another >= 0
        ? lines.slice(next, another)
        : [...lines.slice(0, index), ...lines.slice(next)];
    const place = { line: index, prompt: reader.prompt, before: reader.text.slice(0, first.start) };
    return { command, typed, place, output, warnings };
  }
  return undefined;
}

interface Located {
  readonly launcher: readonly string[];
  readonly typed: Typed;
  /** Where in the line its command starts. */
  readonly start: number;
  /** Nothing stands after its last word, so it may go on in the next line. */
  readonly open: boolean;
}

type Line = Pick<LineReader, "text" | "prompt" | "error">;

function perfIn(
  command: ShellCommand,
  line: Line,
  variables: Variables,
  nested = false,
): Located | undefined {
  const { words } = command;
  const toolAfter = (index: number): number =>
    index + 1 + words.slice(index + 1, index + 4).findIndex(({ value }) => !value.startsWith("--"));
  const at = words.findIndex(
    ({ value, unknown }, index) =>
      (PERF.test(value) || (unknown && /perf/i.test(value))) &&
      TOOL.test(words[toolAfter(index)]?.value ?? ""),
  );
  const perf = words[at];
  if (!perf) return nested ? undefined : perfInQuotes(command, line, variables);

  // What else stands before perf is prose, or a prompt of an unusual kind.
  const wrapped = at === 0 || line.prompt.includes("$") || WRAPPER.test(words[0]?.value ?? "");
  const first = wrapped ? 0 : words[at - 1]?.value === "sudo" ? at - 1 : at;
  // The rest of the line is kept with it, unless that is Markdown or the start of something longer.
  const alone = line.error !== undefined || line.text[command.pos - 1] === "`";
  const wrappers = words.slice(first, at);
  const exported = wrappers.some(({ value }) => isRemote(value)) ? [] : [...variables.exported];
  const typed: Typed = {
    text: line.text,
    pos: !wrapped ? (words[first]?.pos ?? 0) : alone ? command.pos : 0,
    end: alone ? command.end : line.text.length,
    wrappers,
    inherited: new Map(exported.map((name) => [name, variables.literal(name)])),
    words: words.slice(at),
    tool: toolAfter(at) - at,
    variables,
  };
  return {
    launcher: [...wrappers.map(({ value }) => value), perf.unknown ? "perf" : perf.value],
    typed,
    start: command.pos,
    open: !nested && words.at(-1)?.end === line.text.length,
  };
}

/** As in `sh -c '…'` and `ssh host '…'`. */
function perfInQuotes({ words, pos }: ShellCommand, line: Line, variables: Variables): Located | undefined {
  const outer = words.find(({ value, unknown }) => unknown !== value && MENTION.test(value));
  if (!outer || outer.unknown?.match(MENTION)) return undefined;
  const { commands, error } = readShell(outer.value, variables);
  const [inner] = commands.flatMap(
    (command) => perfIn(command, { text: outer.value, prompt: "", error }, variables, true) ?? [],
  );
  const wrappers = words.slice(0, words.indexOf(outer)).map(({ value }) => value);
  if (!inner || !wrappers.some((word) => SHELL.test(word))) return inner && { ...inner, start: 0 };

  const [before, after] = [line.text.slice(0, outer.pos), line.text.slice(outer.end)];
  // Between double quotes the outer shell expands what was typed, and must leave alone what is added.
  const double = line.text.slice(outer.pos, outer.end) === `"${outer.value}"`;
  const quoting: Typed["quoting"] = {
    pos: outer.pos,
    added: (text) => (double ? text.replace(/["$`\\]/g, "\\$&").replaceAll("!", `"'!'"`) : text),
    whole: (text) => before + (double ? `"${text}"` : quoteWord(text)) + after,
  };
  const given = wrappers.filter(isAssignment).map((word) => [assignedName(word), undefined] as const);
  const inherited = new Map(wrappers.some(isRemote) ? [] : [...inner.typed.inherited, ...given]);
  return {
    ...inner,
    launcher: [...wrappers.filter((word) => word === "sudo"), ...inner.launcher],
    typed: { ...inner.typed, quoting, inherited },
    start: pos,
  };
}

/** Parses the command, taking in the lines that mail has wrapped: those up to the one that names the program. */
function complete(
  { launcher, typed, open }: Located,
  lines: readonly string[],
  from: number,
): { command: PerfCommand; typed: Typed; next: number; warnings: string[] } {
  const words = [...typed.words];
  const values = (start: number): string[] => words.slice(start).map(leadingValue);
  const goesOn = (line = ""): boolean =>
    line !== "" && !promptOf(line) && !OUTPUT.test(line) && !MENTION.test(line);
  let { text, end } = typed;
  let next = from;
  const tool = words[typed.tool]?.value ?? "";
  const head = tool === "mem" || tool === "c2c" ? [tool, "record"] : [tool];
  // A word in the program's place shows whether the options so far are whole, and have ended.
  const probe = (start: number): number =>
    parseCommand([...(start > typed.tool ? head : []), ...values(start), ""]).program.length;
  for (
    let program = open && goesOn(lines[next]) ? probe(typed.tool) : 2;
    program <= 1 && goesOn(lines[next]);
  ) {
    const last = words.at(-1) as ShellWord;
    const start = Math.max(typed.tool + 1, words.length - (program === 0 ? 1 : 0));
    const reader = new LineReader(lines, next);
    const more = reader.commands(typed.variables)[0]?.words ?? [];
    if (reader.unclosed) break;
    const broken = last.value.endsWith(",") && program === 1;
    const offset = text.length + (broken ? 0 : 1);
    for (const [index, word] of more.entries()) {
      const moved = { ...word, pos: word.pos + offset, end: word.end + offset };
      if (broken && index === 0) words[words.length - 1] = joined(last, moved);
      else words.push(moved);
    }
    text += (broken ? "" : " ") + reader.text;
    end = text.length;
    next = reader.next;
    program = probe(start);
  }
  const { words: read, warnings } = readBraces(words, typed.tool);
  const command = parseCommand(
    read.slice(typed.tool).map(({ value }) => value),
    launcher,
  );
  return { command, typed: { ...typed, text, end, words: read }, next, warnings };
}

/** A word that was broken at the end of a line. */
function joined(start: ShellWord, rest: ShellWord): ShellWord {
  const pattern = [start, rest].map(({ braces, value }) => braces ?? escapeBraces(value)).join("");
  return {
    ...start,
    value: start.value + rest.value,
    braces: (start.braces ?? rest.braces) && pattern,
    end: rest.end,
  };
}

/** Throws where the answer would depend on something that is not in the text. */
function warningsFor(command: PerfCommand, words: readonly ShellWord[]): string[] {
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
  const program = words[own.length];
  if (program?.unknown && words[own.length - 1]?.value !== "--")
    warnings.push(
      `${brief(program.value)} is taken for the program. If it holds options, write them in its place.`,
    );
  return warnings;
}
