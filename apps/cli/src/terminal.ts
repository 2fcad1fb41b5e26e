import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";

/** Exit statuses. A verdict is a right answer that says something would fail or never count. */
export const EXIT = { ok: 0, verdict: 1, badInput: 2, fault: 70 } as const;

/** Node takes milliseconds to make `process.stdout`, so for a pipe or a file it is left alone. */
const terminal = fstatSync(1).isCharacterDevice() && process.stdout.isTTY ? process.stdout : undefined;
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
const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Most text is like this, and a pattern of Unicode classes takes a millisecond to compile. */
const PLAIN = /^[ -~·┐│┘]*$/;

const escapeUnits = (text: string): string =>
  text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Makes one line of a user's text inert in a terminal. Apply it before {@link style}. */
export const safe = (text: string): string => (PLAIN.test(text) ? text : text.replace(UNSAFE, escapeUnits));

/** Set once output must go through Node's stream, which can wait for a pipe that is full. */
let stream = terminal;

/** Writes text to standard output as it is. */
export function write(text: string): void {
  let rest = Buffer.from(text);
  try {
    while (!stream && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    stream = process.stdout;
  }
  stream?.write(rest);
}

/** Writes lines to standard output. */
export function print(lines: string | readonly string[]): void {
  write(`${typeof lines === "string" ? lines : lines.join("\n")}\n`);
}

/** Writes one JSON document to standard output. A bigint becomes a hexadecimal string. */
export function printJson(value: unknown): void {
  const hex = (_: string, item: unknown): unknown =>
    typeof item === "bigint" ? `0x${item.toString(16)}` : item;
  print(
    JSON.stringify(value, hex, 2).replace(UNSAFE, (found) => (found === "\n" ? found : escapeUnits(found))),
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
