import { promptOf } from "./lines.ts";
import { readShell, type ShellCommand, Variables } from "./shell.ts";

/** The sysctls that bear on perf, as they stood when it ran. Each is left out unless the text sets it or shows it. */
export interface Sysctls {
  watchdog?: boolean;
  paranoid?: number;
}

/** Where the perf command stands in a paste. */
export interface Place {
  readonly line: number;
  readonly prompt: string;
  /** What its own line has before it. */
  readonly before: string;
}

/** A line that names one of them. */
export const NAMES_SYSCTL = /nmi_watchdog|perf_event_paranoid/;
const NAME = `(${NAMES_SYSCTL.source})`;
const ASSIGNED = new RegExp(`^kernel[./]${NAME}=(-?\\d)$`);
const SHOWN = new RegExp(`^(?:kernel\\.|/proc/sys/kernel/)${NAME}(?: = |:)(-?\\d)$`);
const FILE = new RegExp(`^/proc/sys/kernel/${NAME}$`);
const FAILED =
  /denied|not permitted|read-only|not found|no such file|invalid argument|write error|unknown error|not supported|not in the sudoers|not allowed|incorrect password|password is required/i;
/** perf prints this only while the watchdog is on, and follows it with three lines that look like commands. */
export const WATCHDOG_HINT = /Try disabling the NMI watchdog/i;

type Values = Record<string, number>;

/**
 * Follows a paste's commands and what they printed, up to the perf command. A setting counts only if its command ran
 * and did not fail: not in a comment, in prose, or above an error. `written` is whether any command tried to set one.
 */
export function readSysctls(
  lines: readonly string[],
  perf: Place | undefined,
): Sysctls & { written: boolean } {
  const end = perf?.line ?? lines.length;
  let values: Values = {};
  let last: { line: number; earlier: Values } | undefined;
  let written = false;
  for (let index = 0; index < lines.length; index++) {
    const line = index === end ? (perf?.before ?? "") : (lines[index] ?? "");
    const names = NAMES_SYSCTL.test(line);
    const answers = last !== undefined && index - last.line <= 3;
    if (WATCHDOG_HINT.test(line)) index += 3;
    else if (last && (names || (answers && /sudo|sysctl|echo/.test(line))) && FAILED.test(line)) {
      values = last.earlier;
      // sysctl and tee print the value even so.
      if (SHOWN.test(lines[index + 1] ?? "")) index++;
    } else if (names) {
      const set = isComment(line, perf) ? {} : assignments(line.slice(promptOf(line).length));
      if (Object.keys(set).length === 0) {
        if (index < end) values = { ...values, ...shown(line, lines[index + 1] ?? "") };
        continue;
      }
      written = true;
      if (index > end) break;
      last = { line: index, earlier: values };
      values = { ...values, ...set };
    }
  }
  const { nmi_watchdog: watchdog, perf_event_paranoid: paranoid } = values;
  return {
    ...(watchdog !== undefined && { watchdog: watchdog !== 0 }),
    ...(paranoid !== undefined && { paranoid }),
    written,
  };
}

/** `#` is root's prompt only where the perf command has a prompt too, and root has no use for sudo. */
const isComment = (line: string, perf: Place | undefined): boolean =>
  line.startsWith("#") && (!perf?.prompt || (!perf.prompt.startsWith("#") && /\bsudo\b/.test(line)));

function shown(line: string, next: string): Values {
  const [, name, value] = SHOWN.exec(line) ?? [];
  if (name) return { [name]: Number(value) };
  const printed = /^-?\d$/.test(next) ? FILE.exec(line.slice(line.lastIndexOf(" ") + 1))?.[1] : undefined;
  return printed ? { [printed]: Number(next) } : {};
}

function assignments(line: string, nested = false): Values {
  const values: Values = {};
  let echoed = "";
  for (const command of readShell(line, new Variables()).commands) {
    const [name, ...args] = withoutSudo(command);
    const operands = args.filter((word) => !/^-+[a-z]/.test(word));
    if (name === "sysctl" && operands.every((word) => word.includes("=")))
      for (const word of operands) {
        const [, key, value] = ASSIGNED.exec(word) ?? [];
        if (key) values[key] = Number(value);
      }
    if (/^((ba|da|z)?sh|su)$/.test(name ?? "") && !nested)
      Object.assign(values, assignments(operands.at(-1) ?? "", true));
    if (name === "echo" || name === "printf") echoed = operands.join(" ");
    const files =
      name === "tee" ? operands : name === "echo" || name === "printf" ? [command.output ?? ""] : [];
    for (const file of files) {
      const key = FILE.exec(file)?.[1];
      if (key && /^-?\d(\\n)?$/.test(echoed)) values[key] = Number.parseInt(echoed, 10);
    }
  }
  return values;
}

/** The program's name, without its folder, and its arguments. */
function withoutSudo({ words }: ShellCommand): string[] {
  const start = words.findIndex(({ value }) => !/^(sudo|doas|-\w+)$/.test(value));
  return words.slice(start).map(({ value }, index) => (index === 0 ? value.replace(/^.*\//, "") : value));
}
