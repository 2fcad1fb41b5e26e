import { InputError } from "@pmukit/perf-core";
import { brief, didYouMean, nearest, pointAt, Rejection } from "../errors.ts";
import { memoryOptions, type OptionSet, type OptionSpec, optionsOf } from "./options.ts";
import { quoteWords } from "./quote.ts";

/** One use of an option. */
export interface PerfOption {
  /** Its long name, such as `event`, or `no-scale` for a negated one; `g` for the `-g` of `perf record`. */
  readonly name: string;
  readonly value?: string | undefined;
}

/** A command line of perf that counts or samples. */
export interface PerfCommand {
  /** The words that start perf, such as `sudo taskset -c 3 ./perf`. */
  readonly launcher: readonly string[];
  /** Whether it counts as `perf stat` does, or samples as `perf record` does. */
  readonly tool: "stat" | "record";
  /** The words that follow `perf`, where they are not just the tool's name. */
  readonly form?: "stat record" | "mem record" | "c2c record" | "top" | undefined;
  readonly options: readonly PerfOption[];
  /** The program to measure, and its arguments. */
  readonly program: readonly string[];
}

/** The words after `perf` that {@link parseCommand} takes. */
export const PERF_TOOLS = ["stat", "record", "top", "mem", "c2c"] as const;

/** Enough for one -e to each event. */
const MAX_OPTIONS = 25_000;

/** Reads options from words, as perf does: short ones may be run together, and long ones cut short or negated. */
class OptionReader {
  readonly options: PerfOption[] = [];
  /** For each option, the first and last of the words that it was read from. */
  readonly places: (readonly [first: number, last: number])[] = [];
  private at = 1;

  constructor(private readonly words: readonly string[]) {}

  get rest(): string[] {
    return this.words.slice(this.at);
  }

  /** Reads up to the first word that is no option. Returns whether a `--` ended them. */
  read(specs: readonly OptionSpec[]): boolean {
    for (; this.at < this.words.length; this.at++) {
      const word = this.words[this.at] ?? "";
      if (word === "--") return ++this.at > 0;
      if (word === "-" || !word.startsWith("-")) break;
      if (word.startsWith("--")) {
        const equals = word.indexOf("=");
        const typed = equals < 0 ? word : word.slice(0, equals);
        this.add(this.long(specs, typed.slice(2)), equals < 0 ? undefined : word.slice(equals + 1), typed);
        continue;
      }
      for (let i = 1; i < word.length; i++) {
        const spec =
          specs.find(({ letter }) => letter === word[i]) ??
          this.fail(`perf ${this.words[0]} has no option -${word[i]}.`);
        this.add(spec, spec.value === "none" ? undefined : word.slice(i + 1) || undefined, `-${word[i]}`);
        if (spec.value !== "none") break;
      }
    }
    return false;
  }

  /** Takes the word `record`, or its first three letters or more, if that comes next. */
  takeRecord(): boolean {
    const word = this.words[this.at] ?? "";
    if (word.length < 3) return false;
    if ("report".startsWith(word))
      throw new InputError(
        `perf ${this.words[0]} report only reads a file. Give the command that recorded it.`,
      );
    return "record".startsWith(word) && ++this.at > 0;
  }

  private add({ name, value: takes }: OptionSpec, glued: string | undefined, typed: string): void {
    if (takes === "none" && glued !== undefined) this.fail(`${typed} takes no value.`);
    if (takes === "needed" && glued === undefined && this.at + 1 === this.words.length)
      this.fail(`${typed} needs a value.`);
    if (this.options.length === MAX_OPTIONS)
      throw new InputError(`A command may have at most ${MAX_OPTIONS} options.`);
    const first = this.at;
    const value = glued ?? (takes === "needed" ? this.words[++this.at] : undefined);
    this.options.push(value === undefined ? { name } : { name, value });
    this.places.push([first, this.at]);
  }

  private long(all: readonly OptionSpec[], typed: string): OptionSpec {
    const specs = all.filter(({ name }) => name.length > 1);
    const exact = specs.find((spec) => longOf(spec) === typed);
    if (exact) return exact;
    if (specs.some(({ name }) => opposite(name) === typed))
      return { name: typed, letter: undefined, value: "none" };
    const [only, ...others] = specs.filter((spec) => longOf(spec).startsWith(typed));
    const another = only && others.find((spec) => longOf(spec) !== longOf(only));
    if (another) this.fail(`--${typed} could be --${longOf(only)} or --${longOf(another)}.`);
    if (only) return only;
    const meant = nearest(
      `--${typed}`,
      specs.map((spec) => `--${longOf(spec)}`),
    );
    return this.fail(`perf ${this.words[0]} has no option --${brief(typed)}.${didYouMean(meant)}`);
  }

  private fail(reason: string): never {
    const { words, at } = this;
    const start = words.slice(0, at).join(" ").length + 1;
    throw new Rejection("option", reason, pointAt(words.join(" "), start, start + (words[at]?.length ?? 0)));
  }
}

const longOf = ({ name, long = name }: OptionSpec): string => long;

/** The name of an option's negation. */
export const opposite = (name: string): string => (name.startsWith("no-") ? name.slice(3) : `no-${name}`);

/**
 * Parses the words that follow `perf`, the first of which is one of {@link PERF_TOOLS}. It takes the options of every
 * version of perf; `selectEvents` turns down those that the machine's own lacks.
 */
export function parseCommand(words: readonly string[], launcher: readonly string[] = ["perf"]): PerfCommand {
  const reader = new OptionReader(words);
  const form = readForm(words, reader);
  const tool = words[0] === "stat" ? "stat" : "record";
  return { launcher, tool, ...(form && { form }), options: reader.options, program: reader.rest };
}

/** For each option that {@link parseCommand} finds in the words, the places of its first and last word. */
export function locateOptions(words: readonly string[]): (readonly [first: number, last: number])[] {
  const reader = new OptionReader(words);
  readForm(words, reader);
  return reader.places;
}

function readForm([word = ""]: readonly string[], reader: OptionReader): PerfCommand["form"] {
  const first = PERF_TOOLS.find((tool) => tool === word);
  if (!first)
    throw new InputError(
      `Only perf stat, record, top, mem and c2c are understood, not "perf ${brief(word)}".`,
    );
  if (first === "mem" || first === "c2c") {
    const own = memoryOptions(first);
    reader.read(own);
    if (!reader.takeRecord())
      throw new Rejection("option", `perf ${first} needs the word record before its program.`);
    if (reader.read([...own, ...optionsOf("record")])) reader.read(optionsOf("record"));
    return `${first} record`;
  }
  reader.read(optionsOf(first));
  if (first === "top") return "top";
  if (first === "record" || !reader.takeRecord()) return undefined;
  reader.read(optionsOf(first));
  return "stat record";
}

/** Which set of options a command takes. */
export const optionSetOf = ({ tool, form }: PerfCommand): OptionSet => (form === "top" ? form : tool);

/** The options that `perf mem` or `perf c2c` takes beside those of `perf record`; none for other commands. */
export const ownOptionsOf = ({ form }: PerfCommand): OptionSpec[] =>
  form === "mem record" ? memoryOptions("mem") : form === "c2c record" ? memoryOptions("c2c") : [];

/** The values of every use of an option, in order. */
export const optionValues = ({ options }: PerfCommand, name: string): string[] =>
  options.flatMap((option) => (option.name === name && option.value !== undefined ? [option.value] : []));

/** The value of an option's last use. */
export const optionValue = (command: PerfCommand, name: string): string | undefined =>
  optionValues(command, name).at(-1);

/** How often an option is given since it was last negated. */
export function optionCount({ options }: PerfCommand, name: string): number {
  let count = 0;
  for (let i = 0; i < options.length; i++) {
    const given = options[i]?.name;
    if (given === name) count++;
    else if (count > 0 && given === opposite(name)) count = 0;
  }
  return count;
}

/** The value of an option that takes a whole number. */
export function optionNumber(command: PerfCommand, name: string): number | undefined {
  const value = optionValue(command, name);
  if (value === undefined) return undefined;
  if (/^\d{1,19}$/.test(value)) return Number(value);
  throw new Rejection("option", `--${name} needs a whole number, not "${brief(value)}".`);
}

function spell({ name, value }: PerfOption, specs: readonly OptionSpec[]): string[] {
  const spec = specs.find((other) => other.name === name);
  if (value !== undefined && spec?.value === "optional") return [`--${name}=${value}`];
  const flag = spec?.letter ? `-${spec.letter}` : `--${name}`;
  return value === undefined ? [flag] : [flag, value];
}

/** Writes a command as a line to paste. Parsing the line gives a command that does the same. */
export function printCommand(command: PerfCommand): string {
  const { launcher, tool, form = tool, options, program } = command;
  const [first = "", ...second] = form.split(" ");
  const specs = optionsOf(optionSetOf(command));
  const own = ownOptionsOf(command);
  const isOwn = ({ name }: PerfOption): boolean =>
    own.some((spec) => spec.name === name) && !specs.some((spec) => spec.name === name);
  const kept = own.length > 0 ? options.filter(isOwn) : [];
  const passed = own.length > 0 ? options.filter((option) => !isOwn(option)) : options;
  // An older perf mem takes -t only before the word record.
  const isEarly = ({ name }: PerfOption): boolean => name === "type" || name === "force";
  // What follows a first -- goes to perf record as it is.
  const fence = own.length > 0 && (passed.length > 0 || program[0]?.startsWith("-"));
  return quoteWords([
    ...launcher,
    first,
    ...kept.filter(isEarly).flatMap((option) => spell(option, own)),
    ...second,
    ...kept.filter((option) => !isEarly(option)).flatMap((option) => spell(option, own)),
    ...(fence ? ["--"] : []),
    ...passed.flatMap((option) => spell(option, specs)),
    ...(program[0]?.startsWith("-") ? ["--"] : []),
    ...program,
  ]);
}
