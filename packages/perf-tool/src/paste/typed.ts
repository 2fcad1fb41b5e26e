import { locateOptions, type PerfCommand, type PerfOption, printCommand } from "../command/command.ts";
import { quoteWord, quoteWords } from "../command/quote.ts";
import { assignedName, isAssignment } from "../command/sudo.ts";
import { joinRuns, type Runs } from "./runs.ts";
import type { ShellWord, Span, Variables } from "./shell.ts";

/** A perf command as it was typed. Its span is the part of `text` that goes with it: pipes, redirections, a loop. */
export interface Typed extends Span {
  readonly text: string;
  /** The words that stand before perf's name, and start it. */
  readonly wrappers: readonly ShellWord[];
  /** The variables that the text puts in the environment of those words, with their values where it gives them. */
  readonly inherited: ReadonlyMap<string, string | undefined>;
  /** From perf's own name on. */
  readonly words: readonly ShellWord[];
  /** The index of the word that names the tool. */
  readonly tool: number;
  readonly variables: Variables;
  /** Where `text` is itself one word of a line, as in `sh -c '…'`: where, how to add to it, and how to put it back. */
  readonly quoting?: { readonly pos: number; added(text: string): string; whole(text: string): string };
}

/** The options that one word holds, such as `-ad`, and the index of the word that ends them, such as a value. */
interface Cluster {
  readonly options: readonly PerfOption[];
  readonly first: number;
  readonly last: number;
}

const keyOf = ({ name, value }: PerfOption): string => (value === undefined ? name : `${name}=${value}`);

/**
 * Writes `changed` as an edit of the line that `original` was read from. Whatever is the same stays as it was typed,
 * so that a shell expands and redirects it as before, and whatever is new is quoted.
 */
export function retype(typed: Typed, original: PerfCommand, changed: PerfCommand): string {
  const text = edit(typed, original, changed);
  return withVariables(typed.quoting?.whole(text) ?? text, typed.variables);
}

/** As {@link retype}, for several runs that take the place of the one. */
export function retypeRuns(typed: Typed, original: PerfCommand, runs: readonly PerfCommand[]): Runs {
  const { wrappers, words, pos, quoting, variables } = typed;
  const inner = joinRuns(
    runs.map((run) => edit(typed, original, run)),
    ((wrappers[0] ?? words[0])?.pos ?? pos) - pos,
  );
  const finish = (part: keyof Runs): string[] => {
    const lines = quoting ? joinRuns(inner[part].map(quoting.whole), quoting.pos)[part] : inner[part];
    return lines.map((line) => withVariables(line, variables));
  };
  return { lines: finish("lines"), each: finish("each") };
}

function edit(typed: Typed, original: PerfCommand, changed: PerfCommand): string {
  const line = new EditedLine(typed);
  const programAt = typed.words.length - original.program.length;
  // Options that are added go last, but before any `--`.
  const end = typed.words[programAt - 1]?.value === "--" ? programAt - 2 : programAt - 1;
  line.editOptions(clustersOf(typed, original), changed, end);
  const perf = changed.launcher.at(-1);
  if (perf && perf !== original.launcher.at(-1)) line.replace(0, quoteWord(perf));
  // A fix changes only the front of the program: it takes a word that was meant to be an event, or adds a sudo.
  let kept = 0;
  while (kept < original.program.length && original.program.at(-1 - kept) === changed.program.at(-1 - kept))
    kept++;
  for (let at = programAt; at < typed.words.length - kept; at++) line.replace(at, "");
  line.append(programAt - 1, changed.program.slice(0, changed.program.length - kept));
  for (const [at, { braces, value }] of typed.words.slice(0, programAt).entries())
    if (braces && !line.isReplaced(at)) line.replace(at, quoteWord(value));
  const wrappers = changed.launcher.slice(original.launcher.length - 1 - typed.wrappers.length, -1);
  return line.print(wrappers);
}

function clustersOf({ words, tool }: Typed, { options }: PerfCommand): Cluster[] {
  const clusters: Cluster[] = [];
  for (const [index, [first, last]] of locateOptions(words.slice(tool).map(({ value }) => value)).entries()) {
    const earlier = clusters.at(-1)?.first === tool + first ? clusters.pop()?.options : undefined;
    clusters.push({
      options: [...(earlier ?? []), options[index] as PerfOption],
      first: tool + first,
      last: tool + last,
    });
  }
  return clusters;
}

/** A line that uses variables from the lines above it must set them too, so that it can stand alone. */
function withVariables(line: string, variables: Variables): string {
  const used = new Set(Array.from(line.matchAll(/\$\{?(\w+)/g), ([, name]) => name ?? ""));
  const settings = [...used].flatMap((name) => {
    const value = variables.literal(name);
    return value === undefined || new RegExp(`\\b${name}\\+?=`).test(line)
      ? []
      : `${name}=${quoteWord(value)}; `;
  });
  return settings.join("") + line;
}

class EditedLine {
  /** By the index of a word: what stands in its place, and what is added after it. */
  private readonly replaced = new Map<number, string>();
  private readonly appended = new Map<number, string>();
  /** By its value, the text of each wrapper that is not one of several in a variable. */
  private readonly typedWrappers = new Map<string, string>();

  constructor(private readonly typed: Typed) {
    const { text, wrappers } = typed;
    for (const [at, { value, pos, end }] of wrappers.entries())
      if (wrappers[at - 1]?.pos !== pos && wrappers[at + 1]?.pos !== pos)
        this.typedWrappers.set(value, text.slice(pos, end));
  }

  isReplaced(at: number): boolean {
    return this.replaced.has(at);
  }

  replace(at: number, text: string): void {
    this.replaced.set(at, this.added(text));
  }

  append(at: number, words: readonly string[]): void {
    for (const word of words) this.appended.set(at, `${this.appended.get(at) ?? ""} ${this.wrapper(word)}`);
  }

  editOptions(clusters: readonly Cluster[], { tool, options }: PerfCommand, end: number): void {
    const keys = options.map(keyOf);
    const lastAt = new Map(keys.map((key, index) => [key, index]));
    const typedValues = new Map<string, string | undefined>();
    for (const cluster of clusters)
      for (const option of cluster.options) typedValues.set(keyOf(option), this.valueText(cluster, option));
    let next = 0;
    const appendUpTo = (stop: number, after: number): void => {
      for (; next < stop; next++) {
        const option = options[next] as PerfOption;
        const typedValue = typedValues.get(keyOf(option));
        const printed = printCommand({
          launcher: [],
          tool,
          options: [typedValue ? { ...option, value: "x" } : option],
          program: [],
        }).slice(tool.length);
        const text = typedValue ? this.added(printed.slice(0, -1)) + typedValue : this.added(printed);
        this.appended.set(after, (this.appended.get(after) ?? "") + text);
      }
    };
    for (const cluster of clusters) {
      const own = cluster.options.map(keyOf);
      const isAt = (start: number, count: number): boolean =>
        own.slice(0, count).every((key, index) => keys[start + index] === key);
      const start = (lastAt.get(own[0] ?? "") ?? -1) < next ? -1 : keys.indexOf(own[0] ?? "", next);
      const [old, heir] = [cluster.options.at(-1) as PerfOption, options[next + own.length - 1]];
      if (start >= 0 && isAt(start, own.length)) {
        appendUpTo(start, cluster.first - 1);
        next += own.length;
      } else if (
        heir?.name === old.name &&
        old.value &&
        heir.value &&
        !typedValues.has(keyOf(heir)) &&
        isAt(next, own.length - 1)
      ) {
        this.replace(cluster.last, this.glued(cluster, old) + quoteWord(heir.value));
        next += own.length;
      } else for (let at = cluster.first; at <= cluster.last; at++) this.replace(at, "");
    }
    appendUpTo(options.length, end);
  }

  /** The line, with these words in front of perf. */
  print(wrappers: readonly string[]): string {
    const { text, words, pos, end } = this.typed;
    const start = (this.typed.wrappers[0] ?? words[0])?.pos;
    const parts = [text.slice(pos, start), this.launch(wrappers) ?? text.slice(start, words[0]?.pos)];
    for (let first = 0, last = 0; first < words.length; first = ++last) {
      const word = words[first] as ShellWord;
      while (words[last + 1]?.pos === word.pos) last++;
      const spelling = this.spell(first, last);
      const gap = first > 0 ? text.slice(words[first - 1]?.end, word.pos) : "";
      parts.push(spelling ? gap + spelling : gap.trimEnd(), this.appended.get(last) ?? "");
    }
    return parts.join("") + text.slice(words.at(-1)?.end, end);
  }

  /** What stands for the typed wrappers; nothing if they are these. */
  private launch(wrappers: readonly string[]): string | undefined {
    const { text, words, wrappers: typed } = this.typed;
    const values = typed.map(({ value }) => value);
    if (quoteWords(values) === quoteWords(wrappers)) return undefined;
    const redirections = typed.map(({ end }, at) => text.slice(end, (typed[at + 1] ?? words[0])?.pos).trim());
    const carried = wrappers.includes("sudo") && !values.includes("sudo") ? this.carried(wrappers) : [];
    const spelt = [...wrappers.map((word) => this.wrapper(word)), ...carried, ...redirections];
    return `${spelt.filter(Boolean).join(" ")} `;
  }

  /** The words that set again what a new sudo takes out of the environment. */
  private carried(wrappers: readonly string[]): string[] {
    const own = new Set(wrappers.filter(isAssignment).map(assignedName));
    const settings = [...this.typed.inherited]
      .filter(([name]) => !own.has(name))
      .map(([name, value]) => this.added(`${name}=${value === undefined ? `"$${name}"` : quoteWord(value)}`));
    return settings.length === 0 || isAssignment(wrappers.at(-1) ?? "") ? settings : ["env", ...settings];
  }

  /** A word as it was typed among the wrappers, or else quoted. */
  private wrapper(value: string): string {
    return this.typedWrappers.get(value) ?? this.added(quoteWord(value));
  }

  /** One typed word, which a variable can make several of. It is written out if there is an edit among those. */
  private spell(first: number, last: number): string {
    const { text, words } = this.typed;
    const some = words.slice(first, last + 1);
    const source = text.slice(some[0]?.pos, some[0]?.end);
    const edited = some.some(
      (_, i) => this.replaced.has(first + i) || (first + i < last && this.appended.has(first + i)),
    );
    // A control character would be printed as an escape, which the shell must then know as one.
    if (!edited && (some[0]?.unknown || !/[^ -~\u00a0-\uffff]/.test(source))) return source;
    const spelt = some.map(({ value, unknown }, i) => {
      const own = this.replaced.get(first + i) ?? (unknown ? value : this.added(quoteWord(value)));
      return own + ((first + i < last && this.appended.get(first + i)) || "");
    });
    return spelt.filter(Boolean).join(" ");
  }

  /** What stands before an option's value in the same word, such as `--event=`. */
  private glued({ last }: Cluster, { value = "" }: PerfOption): string {
    const word = this.typed.words[last]?.value ?? "";
    return word.slice(0, word.length - value.length);
  }

  /** How an option's value was typed, if only the shell can know it. */
  private valueText(cluster: Cluster, option: PerfOption): string | undefined {
    const word = this.typed.words[cluster.last];
    if (!word?.unknown || option.value === undefined) return undefined;
    return this.typed.text.slice(word.pos + this.glued(cluster, option).length, word.end);
  }

  private added(text: string): string {
    return this.typed.quoting?.added(text) ?? text;
  }
}
