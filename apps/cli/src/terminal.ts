import { fstatSync, statSync, writeSync } from "node:fs";
import { styleText } from "node:util";

/** Exit statuses. A verdict is a right answer that says something would fail or never count. */
export const EXIT = { ok: 0, verdict: 1, badInput: 2, fault: 70 } as const;

/** Node takes milliseconds to make a standard stream, so it is not asked about a pipe, a file or /dev/null. */
export function isTerminal(descriptor: 0 | 1): boolean {
  const file = fstatSync(descriptor);
  if (!file.isCharacterDevice() || file.rdev === statSync("/dev/null", { throwIfNoEntry: false })?.rdev)
    return false;
  return (descriptor === 0 ? process.stdin : process.stdout).isTTY === true;
}

const terminal = isTerminal(1) ? process.stdout : undefined;
const coloured = terminal?.hasColors() === true;

const styled =
  (format: Parameters<typeof styleText>[0]) =>
  (text: string): string =>
    coloured ? styleText(format, text) : text;

/** Styles for standard output. They do nothing unless it is a terminal that wants colour. */
export const style = {
  bold: styled("bold"),
  dim: styled("dim"),
  red: styled("red"),
  green: styled("green"),
  yellow: styled("yellow"),
};

/** The terminal's width, or a usual one where there is none. */
export const screenWidth = (): number => terminal?.columns || 110;

/** Control characters, and those that hide text or turn it round. */
const unsafe = (): RegExp => /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Most text is like this, and a pattern of Unicode classes takes a millisecond to compile. */
const PLAIN = /^[ -~·┐│┘]*$/;

const escapeUnits = (text: string): string =>
  text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Makes one line of a user's text inert in a terminal. Apply it before {@link style}. */
export const safe = (text: string): string => (PLAIN.test(text) ? text : text.replace(unsafe(), escapeUnits));

export const safeLines = (text: string): string => text.split("\n").map(safe).join("\n");

/** Writes straight to a descriptor, until it must go through Node's stream, which can wait for a pipe that is full. */
function writer(name: "stdout" | "stderr", descriptor: number, direct: boolean): (text: string) => void {
  let stream = direct ? undefined : process[name];
  return (text) => {
    let rest = Buffer.from(text);
    try {
      while (!stream && rest.length > 0) rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      stream = process[name];
    }
    stream?.write(rest);
  };
}

/** Writes text to standard output as it is. */
export const write = writer("stdout", 1, !terminal);

// Only Node's stream gives a Windows console its encoding.
const writeError = writer("stderr", 2, process.platform !== "win32");

/** Writes a message to standard error, made {@link safe}. */
export const warn = (message: string): void => writeError(`${safeLines(message)}\n`);

/** Writes lines to standard output. */
export function print(lines: string | readonly string[]): void {
  write(`${typeof lines === "string" ? lines : lines.join("\n")}\n`);
}

/** Writes one JSON document to standard output. A bigint becomes a hexadecimal string. */
export function printJson(value: unknown): void {
  const hex = (_: string, item: unknown): unknown =>
    typeof item === "bigint" ? `0x${item.toString(16)}` : item;
  print(
    JSON.stringify(value, hex, 2).replace(unsafe(), (found) => (found === "\n" ? found : escapeUnits(found))),
  );
}

/** Lines with their cells padded into columns. The cells must be plain text; they are made {@link safe}. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(safe));
  const widths: number[] = [];
  for (const row of cells)
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  // One very long cell must not push every other row off the screen.
  const pad = (cell: string, i: number): string => cell.padEnd(Math.min(widths[i] ?? 0, 60));
  return cells.map((row) => row.map(pad).join("  ").trimEnd());
}

/** How long a line of prose may be. */
export const lineWidth = (): number => Math.min(screenWidth(), 110);

/** Breaks plain prose into lines that suit the terminal, each made {@link safe} and indented. */
export function wrap(text: string, indent = ""): string[] {
  const width = Math.max(40, lineWidth() - indent.length);
  const lines = safe(text).match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => indent + line);
}
