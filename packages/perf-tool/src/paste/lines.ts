import { readShell, type ShellCommand, type Variables } from "./shell.ts";

/** How often a line that breaks off inside quotes is joined with the next that has a quote. */
const MAX_JOINS = 8;

/** `$`, `#` or `%`, alone or after a user, a host and a directory; or the `+` of `set -x`. */
const PROMPT =
  /^(?:\(\S+\) )?(?:\[[^\]]{1,200}\] ?[$#%]|[\w.-]+@[\w.-]+(?:[: ][^$#%>]{0,200})?[$#%>]|[\w~/][\w.~/:-]*(?: ?[#%]|\$)(?= )|[$%](?=\s|perf\s|sudo\s|\.\/)|\++(?= )|[#❯➜λ])\s*/;

/** The prompt that a line starts with, and the space after it; or empty. */
export const promptOf = (line: string): string => PROMPT.exec(line)?.[0] ?? "";

/** Undoes what mail, word processors and Markdown do to a command, and joins the lines that end in a backslash. */
export function tidyLines(text: string): string[] {
  // Most pastes are ASCII, and are spared the compiling of these patterns.
  const plain = !/[^ -~\n\t]/.test(text)
    ? text
    : text
        .replace(/[\u200b-\u200f\u2060\ufeff\u00ad]/g, "")
        .replace(/[‐‑]/g, "-")
        .replace(/[\u2028\u2029\u0085]/g, "\n")
        .replace(/[^\S\n\t ]/g, " ")
        // A word processor leaves no plain quotes, so what stands between two of them was meant.
        .split(/((?<!\w)'[^'\n]{0,500}'|"[^"\n]{0,500}")/)
        .map((part, index) => (index % 2 === 1 ? part : plainPunctuation(part)))
        .join("");
  return (
    plain
      // GitHub Actions heads a step with its first line.
      .replace(/^Run (.+)\n(?= *\1$)/gm, "")
      .replace(/([, ]?)\\[ \t]*\n(\s*)/g, (_, before, indent) => before || (indent && " "))
      .split("\n")
      .map((line) => line.trim())
      .map((line) => (/^(```|~~~)[\w-]*$/.test(line) ? "" : line.replace(/^`+([^`]+)`+$/, "$1")))
  );
}

const plainPunctuation = (text: string): string =>
  text
    .replace(/[‘’‚′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/(?<=^|\s)[–—](?=[a-z]{2}[\w-]+|\s)/g, "--")
    .replace(/[–—−]/g, "-");

/** One line of a paste, which grows as it turns out to go on. */
export class LineReader {
  text: string;
  readonly prompt: string;
  /** What the shell would say of it. */
  error: Error | undefined = undefined;
  /** It has a quote that no later line closes. */
  unclosed = false;

  constructor(
    private readonly lines: readonly string[],
    /** The index of the first line that has not been taken. */
    public next: number,
  ) {
    const line = this.take();
    this.prompt = promptOf(line);
    this.text = line.slice(this.prompt.length);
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
    Object.assign(this, start, { error: first.error, unclosed: true });
    return first.commands;
  }

  private take(): string {
    return this.lines[this.next++] ?? "";
  }
}
