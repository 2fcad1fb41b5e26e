import { InputError } from "@pmukit/perf-core";
import { brief, didYouMean, nearest, pointAt, Rejection } from "../errors.ts";
import { OPTIONS, type OptionSpec, type Tool } from "./options.ts";

/** One use of an option. */
export interface PerfOption {
  /** Its long name, such as `event`, or `no-scale` for a negated one; `g` for the `-g` of `perf record`. */
  readonly name: string;
  readonly value?: string | undefined;
}

/** A `perf stat` or `perf record` command line. */
export interface PerfCommand {
  /** The words that start perf, such as `sudo taskset -c 3 ./perf`. */
  readonly launcher: readonly string[];
  readonly tool: Tool;
  readonly options: readonly PerfOption[];
  /** The program to measure, and its arguments. */
  readonly program: readonly string[];
}

/** Enough for one -e to each event. */
const MAX_OPTIONS = 25_000;

/**
 * Parses the words that follow `perf`, the first of which is `stat` or `record`. As in perf, options end at the
 * first word that is none, short ones may be run together, and long ones may be cut short or negated.
 */
export function parseCommand(words: readonly string[], launcher: readonly string[] = ["perf"]): PerfCommand {
  const [tool] = words;
  if (tool !== "stat" && tool !== "record")
    throw new InputError(`Only perf stat and perf record are understood, not "perf ${brief(tool ?? "")}".`);
  const options: PerfOption[] = [];
  // perf stat record counts as perf stat does, and also writes the counts to a file.
  let at = tool === "stat" && words[1] === "record" ? 2 : 1;
  const fail = (reason: string): never => {
    const start = words.slice(0, at).join(" ").length + 1;
    throw new Rejection("option", reason, pointAt(words.join(" "), start, start + (words[at]?.length ?? 0)));
  };
  const add = ({ name, value: takes }: OptionSpec, glued: string | undefined, typed: string): void => {
    if (takes === "none" && glued !== undefined) fail(`${typed} takes no value.`);
    if (takes === "needed" && glued === undefined && at + 1 === words.length) fail(`${typed} needs a value.`);
    if (options.length === MAX_OPTIONS)
      throw new InputError(`A command may have at most ${MAX_OPTIONS} options.`);
    const value = glued ?? (takes === "needed" ? words[++at] : undefined);
    options.push(value === undefined ? { name } : { name, value });
  };
  for (; at < words.length; at++) {
    const word = words[at] ?? "";
    if (word === "--" || word === "-" || !word.startsWith("-")) break;
    if (word.startsWith("--")) {
      const equals = word.indexOf("=");
      const typed = equals < 0 ? word : word.slice(0, equals);
      add(longOption(tool, typed.slice(2), fail), equals < 0 ? undefined : word.slice(equals + 1), typed);
      continue;
    }
    for (let i = 1; i < word.length; i++) {
      const spec =
        OPTIONS[tool].find(({ letter }) => letter === word[i]) ??
        fail(`perf ${tool} has no option -${word[i]}.`);
      add(spec, spec.value === "none" ? undefined : word.slice(i + 1) || undefined, `-${word[i]}`);
      if (spec.value !== "none") break;
    }
  }
  return { launcher, tool, options, program: words.slice(words[at] === "--" ? at + 1 : at) };
}

const opposite = (name: string): string => (name.startsWith("no-") ? name.slice(3) : `no-${name}`);

function longOption(tool: Tool, typed: string, fail: (reason: string) => never): OptionSpec {
  const specs = OPTIONS[tool].filter(({ name }) => name.length > 1);
  const exact = specs.find(({ name }) => name === typed);
  if (exact) return exact;
  if (specs.some(({ name }) => opposite(name) === typed))
    return { name: typed, letter: undefined, value: "none" };
  const [only, another] = specs.filter(({ name }) => name.startsWith(typed));
  if (only && another) fail(`--${typed} could be --${only.name} or --${another.name}.`);
  const names = specs.map(({ name }) => `--${name}`);
  return (
    only ?? fail(`perf ${tool} has no option --${brief(typed)}.${didYouMean(nearest(`--${typed}`, names))}`)
  );
}

/** The values of every use of an option, in order. */
export const optionValues = ({ options }: PerfCommand, name: string): string[] =>
  options.flatMap((option) => (option.name === name && option.value !== undefined ? [option.value] : []));

/** The value of an option's last use. */
export const optionValue = (command: PerfCommand, name: string): string | undefined =>
  optionValues(command, name).at(-1);

/** How often an option is given since it was last negated. */
export const optionCount = ({ options }: PerfCommand, name: string): number =>
  options.reduce(
    (count, option) => (option.name === name ? count + 1 : option.name === opposite(name) ? 0 : count),
    0,
  );

/** The value of an option that takes a whole number. */
export function optionNumber(command: PerfCommand, name: string): number | undefined {
  const value = optionValue(command, name);
  if (value === undefined) return undefined;
  if (/^\d{1,19}$/.test(value)) return Number(value);
  throw new Rejection("option", `--${name} needs a whole number, not "${brief(value)}".`);
}

const CONTROL = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/u;
/** What a paste is tidied of, so a word that really has one must spell it out. */
const TYPOGRAPHY = /[‘’‚′“”„″‐‑–—−]|[^\S ]/;

/** Writes a word so that a shell reads it back unchanged and runs nothing. It holds no control character. */
export function quoteWord(word: string): string {
  if (/^(~\/)?[\w%+,./:=@-]+$/.test(word)) return word;
  if (/^[ -~]*$/.test(word) || !(CONTROL.test(word) || TYPOGRAPHY.test(word)))
    return `'${word.replaceAll("'", "'\\''")}'`;
  const spell = (character: string): string => {
    const code = character.codePointAt(0) ?? 0;
    return code > 0xffff
      ? `\\U${code.toString(16).padStart(8, "0")}`
      : `\\u${code.toString(16).padStart(4, "0")}`;
  };
  return `$'${word.replace(/[^ -&(-[\]-~]/gu, spell)}'`;
}

/** Joins words into a line for a shell. */
export const quoteWords = (words: readonly string[]): string => words.map(quoteWord).join(" ");

/** Writes a command as a line to paste. Parsing the line gives the same command. */
export function printCommand({ launcher, tool, options, program }: PerfCommand): string {
  const words = [...launcher, tool];
  for (const { name, value } of options) {
    const spec = OPTIONS[tool].find((other) => other.name === name);
    if (value === undefined) words.push(spec?.letter ? `-${spec.letter}` : `--${name}`);
    else if (spec?.value === "optional") words.push(`--${name}=${value}`);
    else words.push(spec?.letter ? `-${spec.letter}` : `--${name}`, value);
  }
  if (/^(-|record$)/.test(program[0] ?? "")) words.push("--");
  return quoteWords(words.concat(program));
}
