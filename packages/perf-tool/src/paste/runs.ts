import { type Command, forEachChild, parse, type Redirect, type SyntaxNode } from "unbash";
import { plainCommand } from "./shell.ts";

/** Several runs in place of one command. */
export interface Runs {
  /** The lines to paste, which run them one after another and keep the output of all. */
  readonly lines: readonly string[];
  /** Each run by itself, without what they share. */
  readonly each: readonly string[];
}

/** A line, taken apart round one of its commands. */
interface Parts {
  readonly before: string;
  /** The command, with the pipe or the file that feeds it, since each run must read all of its input. */
  readonly run: string;
  readonly outputs: readonly Redirect[];
  readonly after: string;
}

/**
 * Joins lines that differ only in the command at `at`. To repeat the rest of the line would truncate its files again,
 * start its background jobs together, or change directory twice. So the runs become one `{ …; }` in the command's place.
 */
export function joinRuns(lines: readonly string[], at: number): Runs {
  const parts = lines.length > 1 ? lines.map((line) => partsOf(line, at)) : [];
  const [first] = parts;
  if (!first || !parts.every((one) => one !== undefined)) return { lines, each: lines };
  const { before, outputs, after } = first;
  if (/^[\s;]*(#.*)?$/.test(before + after) && !outputs.some(truncates)) return { lines, each: lines };
  const each = parts.map(({ run }) => run);
  // nohup shields only its own run from a hangup, and not the shell that is to start the next.
  const shield = first.run.startsWith("nohup ") && after.trim() === "&" ? "trap '' HUP; " : "";
  const redirections = outputs.map(({ pos, end }) => ` ${lines[0]?.slice(pos, end)}`).join("");
  return { lines: [`${before}{ ${shield}${each.join("; ")}; }${redirections}${after}`], each };
}

const truncates = ({ operator, target }: Redirect): boolean =>
  !operator.endsWith(">>") &&
  target?.value !== "/dev/null" &&
  !(operator === ">&" && /^(\d+|-)$/.test(target?.value ?? ""));

/** Nothing for a line that is only that command's words. */
function partsOf(line: string, at: number): Parts | undefined {
  const found = plainCommand(line) ? undefined : commandAt(parse(line), at);
  if (!found) return undefined;
  const { command, start } = found;
  const outputs = command.redirects.filter(
    (one): one is Redirect => one.type === "Redirect" && !one.operator.startsWith("<"),
  );
  const run = [...outputs, { pos: command.end }]
    .map(({ pos }, index) => line.slice(outputs[index - 1]?.end ?? start, pos).trim())
    .filter(Boolean)
    .join(" ");
  return { before: line.slice(0, start), run, outputs, after: line.slice(command.end) };
}

/** The innermost simple command at a position, and where its pipeline starts. */
function commandAt(
  node: SyntaxNode,
  at: number,
  start = node.pos,
): { command: Command; start: number } | undefined {
  let found = node.type === "Command" ? { command: node, start } : undefined;
  forEachChild(node, (child) => {
    if (child.pos > at || child.end <= at) return;
    found = commandAt(child, at, node.type === "Pipeline" ? node.commands[0]?.pos : undefined) ?? found;
  });
  return found;
}
