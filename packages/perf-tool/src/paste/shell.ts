import { InputError } from "@pmukit/perf-core";
import { type Command, forEachChild, parse, type SyntaxNode, type Word, type WordPart } from "unbash";
import { pointAt } from "../errors.ts";

/** A stretch of the text that was read. */
export interface Span {
  readonly pos: number;
  readonly end: number;
}

/** A word as the shell would pass it on. Whatever would have to be run or looked up stays as it was written. */
export interface ShellWord extends Span {
  readonly value: string;
  /** The first variable or substitution in it whose value is not known. */
  readonly unknown: string | undefined;
  /** If it has braces that bash would expand, the word with a backslash before each brace, comma or dot that was quoted. */
  readonly braces: string | undefined;
}

/** A simple command. Its span takes in its redirections, and the words of one variable share a span. */
export interface ShellCommand extends Span {
  /** With any `NAME=value` that leads them. */
  readonly words: readonly ShellWord[];
  /** The file that its output is sent to. */
  readonly output: string | undefined;
}

/** Variables can double a text on every line, so what they expand to is limited in all. */
const MAX_EXPANSION = 8 * 2 ** 20;
const MAX_DEPTH = 64;
const MAX_SUBSTITUTIONS = 100;

/**
 * The simple commands of a script, in order, and its first syntax error. Nothing is run. `variables` holds those
 * that are set, and gains those that the script sets.
 */
export function readShell(
  source: string,
  variables: Variables,
): { commands: ShellCommand[]; error: InputError | undefined } {
  const plain = plainCommand(source);
  if (plain) return { commands: [plain], error: undefined };
  // Each level of nesting is scanned again, and no real line has anything like this many.
  if (source.split(/[$<>]\(/, MAX_SUBSTITUTIONS + 2).length > MAX_SUBSTITUTIONS + 1)
    throw new InputError(`A line may have at most ${MAX_SUBSTITUTIONS} substitutions.`);
  const script = parse(source);
  const commands: ShellCommand[] = [];
  const visit = (node: SyntaxNode, depth: number): void => {
    if (depth > MAX_DEPTH) throw new InputError(`The shell syntax is nested more than ${MAX_DEPTH} deep.`);
    if (node.type === "Command")
      commands.push({ words: variables.wordsOf(node), output: outputOf(node), pos: node.pos, end: node.end });
    forEachChild(node, (child) => visit(child, depth + 1));
  };
  visit(script, 0);
  const [first] = script.errors ?? [];
  const error =
    first &&
    new InputError(`The shell could not read this: ${first.message}.\n${pointAt(source, first.pos)}`);
  return { commands, error };
}

/** Most lines are perf and words that no shell would touch, but for their single quotes. They are spared the parser. */
export function plainCommand(source: string): ShellCommand | undefined {
  if (!/^(?:sudo )?perf /.test(source)) return undefined;
  const words: ShellWord[] = [];
  const word = /(?:[\w%+,./:=-]+|'[ -&(-~]*') */y;
  while (word.lastIndex < source.length) {
    const pos = word.lastIndex;
    const text = word.exec(source)?.[0].trimEnd();
    if (text === undefined) return undefined;
    const joined = words.at(-1)?.end === pos ? words.pop() : undefined;
    const value = (joined?.value ?? "") + text.replaceAll("'", "");
    words.push({ ...EMPTY, value, pos: joined?.pos ?? pos, end: pos + text.length });
  }
  return { words, output: undefined, pos: 0, end: words.at(-1)?.end ?? 0 };
}

function outputOf({ redirects }: Command): string | undefined {
  for (const redirect of redirects)
    if (redirect.type === "Redirect" && redirect.operator.startsWith(">")) return redirect.target?.value;
  return undefined;
}

/** The shell's variables, as far as the text itself sets them. The environment is never read. */
export class Variables {
  private readonly values = new Map<string, ShellWord>();
  /** The names of those that commands inherit. */
  readonly exported = new Set<string>();
  private expanded = 0;

  /** Nothing if it is not set, or if something would have to be run to know it. */
  literal(name: string): string | undefined {
    const word = this.values.get(name);
    return word?.unknown === undefined ? word?.value : undefined;
  }

  /** @internal */
  wordsOf(command: Command): ShellWord[] {
    const words: ShellWord[] = [];
    const alone = !command.name || /^(export|declare|local|readonly)$/.test(command.name.value);
    for (const item of [...command.prefix, ...(command.name ? [command.name] : []), ...command.args]) {
      if (item.type === "Word") for (const word of this.fields(item, true)) words.push(word);
      if (item.type !== "Assignment" || item.value.type !== "Word") continue;
      const [word = EMPTY] = this.fields(item.value, false);
      const value = (item.append ? (this.values.get(item.name)?.value ?? "") : "") + word.value;
      if (command.name?.value === "export") this.exported.add(item.name);
      if (alone) this.values.set(item.name, { ...word, value });
      else words.push({ ...word, value: `${item.name}=${value}`, pos: item.pos, end: item.end });
    }
    return words;
  }

  /** One word, or several where an unquoted variable holds spaces. */
  private fields(word: Word, split: boolean): ShellWord[] {
    const { pos, end } = word;
    if (!word.parts) return [{ ...EMPTY, value: word.value, pos, end }];
    const values = [""];
    let unknown: string | undefined;
    let braces = false;
    let pattern = "";
    let quotes = false;
    const add = (part: WordPart, quoted: boolean, literal = false): void => {
      let pieces = ["value" in part ? part.value : part.text];
      const bare = !literal && (part.type === "Literal" || part.type === "BraceExpansion");
      if (
        part.type === "DoubleQuoted" ||
        part.type === "LocaleString" ||
        (part.type === "BraceExpansion" && part.parts)
      ) {
        const fence = part.type === "BraceExpansion" && !part.parts?.[0]?.text.startsWith("{");
        values[values.length - 1] += fence ? "{" : "";
        pattern += fence ? "{" : "";
        for (const inner of part.parts ?? []) add(inner, true, !bare);
        pieces = [fence ? "}" : ""];
      } else if (!("value" in part) && part.type !== "BraceExpansion" && part.type !== "ExtendedGlob") {
        const known = this.values.get(/^\$\{?(\w+)\}?$/.exec(part.text)?.[1] ?? "");
        unknown ??= known ? known.unknown : part.text;
        if (known) pieces = split && !quoted ? known.value.split(/\s+/) : [known.value];
        this.expanded += known?.value.length ?? 0;
        if (this.expanded > MAX_EXPANSION)
          throw new InputError("The shell variables expand to more than 8 MB.");
      }
      const unquoted = part.type === "Literal" ? part.text : pieces.join(" ");
      pattern += bare ? unquoted.replace(/(\\[\\{},.])|\\/g, "$1") : escapeBraces(pieces.join(" "));
      braces ||= part.type === "BraceExpansion";
      quotes ||= part.type.endsWith("Quoted");
      values[values.length - 1] += pieces[0] ?? "";
      for (const piece of pieces.slice(1)) values.push(piece);
    };
    for (const part of word.parts) add(part, false);
    return values
      .filter((value) => value !== "" || quotes)
      .map((value) => ({
        value,
        unknown,
        braces: braces && split ? (values.length > 1 ? escapeBraces(value) : pattern) : undefined,
        pos,
        end,
      }));
  }
}

/** Text as it stands in {@link ShellWord.braces} when it is quoted. */
export const escapeBraces = (text: string): string => text.replace(/[\\{},.]/g, "\\$&");

const EMPTY: ShellWord = { value: "", unknown: undefined, braces: undefined, pos: 0, end: 0 };
