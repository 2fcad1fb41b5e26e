import { type BootOptions, InputError, isInputError, type Model } from "@pmukit/perf-core";
import { type Answer, Player } from "./player.ts";
import type { Step } from "./steps.ts";

/** Steps to play on a fresh machine, which has no watchdog. */
export interface Case extends BootOptions {
  readonly id?: string;
  /** For whoever picks the `Model` to play it on. */
  readonly model?: string;
  readonly steps: readonly Step[];
}

/** Each answer lists every event, so a case's output grows as its steps times its events. */
const MOST_STATES = 50_000_000;

/** Plays a case and gives the answer to each step. Throws an `InputError` that names a step that makes no sense. */
export function replay(model: Model, { steps, smt, cpus, variants, paranoid }: Case): Answer[] {
  if (!Array.isArray(steps)) throw new InputError("A case needs a list named steps.");
  if (smt !== undefined && typeof smt !== "boolean")
    throw new InputError("A case's smt must be true or false.");
  if (variants !== undefined && !Array.isArray(variants))
    throw new InputError("A case's variants must be a list.");
  if (
    steps.length ** 2 > MOST_STATES &&
    steps.length * steps.filter((step) => step?.op === "open").length > MOST_STATES
  )
    throw new InputError(`A case's steps times its events may come to at most ${MOST_STATES}. Split it up.`);
  const player = new Player(model.boot({ smt, cpus, variants, paranoid }));
  const answers: Answer[] = [];
  try {
    for (const step of steps) answers.push(player.play(step));
  } catch (error) {
    throw isInputError(error)
      ? new InputError(`Step ${answers.length}: ${error.message.replace(/\.?$/, ".")}`)
      : error;
  }
  return answers;
}

/** A case, with the line of its file that it starts on. */
export interface LocatedCase {
  readonly line: number;
  readonly value: Case;
}

const DEEPEST = 400;

/**
 * Reads cases from text: JSON objects one after another, each on one line or on several, or in a list. Lines
 * between them may be blank, or comments that start with `#` or `//`.
 */
export function* readCases(text: string): Generator<LocatedCase> {
  const filler = /(?:[\s,[\]]|(?:#|\/\/)[^\r\n]*){0,4096}/y;
  let [at, line] = [0, 1];
  const moveTo = (end: number): void => {
    line += text.slice(at, end).match(/\r\n?|\n/g)?.length ?? 0;
    at = end;
  };
  while (at < text.length) {
    filler.lastIndex = at;
    filler.test(text);
    if (filler.lastIndex > at) {
      moveTo(filler.lastIndex);
      continue;
    }
    if (text[at] !== "{")
      throw new InputError(
        `Line ${line}: a case is a JSON object, but this is ${JSON.stringify(text.slice(at, at + 30))}. Start a comment with #.`,
      );
    const end = endOfObject(text, at, line);
    let value: Case;
    try {
      value = JSON.parse(text.slice(at, end));
    } catch (error) {
      const { message } = error as Error;
      moveTo(at + Number(/position (\d+)/.exec(message)?.[1] ?? 0));
      throw new InputError(
        `Line ${line}: the case is not valid JSON (${message.replace(/( in JSON)? at position.*/, "").slice(0, 120)}).`,
      );
    }
    yield { line, value };
    moveTo(end);
  }
}

const [QUOTE, BACKSLASH, OPEN, CLOSE] = [0x22, 0x5c, 0x7b, 0x7d];

/** The position just after the brace that closes the one at `start`, or the end of the text. */
function endOfObject(text: string, start: number, line: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    // Square brackets differ from braces in one bit.
    const unit = text.charCodeAt(at);
    if (unit === QUOTE) quoted = !quoted;
    else if (quoted) at += Number(unit === BACKSLASH);
    else if ((unit | 0x20) === CLOSE && --depth === 0) return at + 1;
    else if ((unit | 0x20) === OPEN && ++depth > DEEPEST)
      throw new InputError(`Line ${line}: the case nests more than ${DEEPEST} deep.`);
  }
  return text.length;
}
