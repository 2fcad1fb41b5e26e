import { InputError } from "@pmukit/perf-core";
import { type Case, within } from "./replay.ts";
import { checkCase, checkStep } from "./schemas.ts";

/** A case, with the line of its file that it starts on. */
export interface LocatedCase {
  readonly line: number;
  readonly value: Case;
}

const DEEPEST = 400;

/**
 * Reads cases from text: JSON objects one after another, each on one line or on several, or in a list. Lines
 * between them may be blank, comments that start with `#` or `//`, or Markdown fences.
 */
export function* readCases(text: string): Generator<LocatedCase> {
  const filler = /(?:[\s,[\]]|(?:#|\/\/|```)[^\r\n]*){0,4096}/y;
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
      const position = /position (\d+)/.exec(message)?.[1];
      moveTo(at + Number(position ?? 0));
      const cause = message.replace(/( in JSON)? at position.*| is not valid JSON/s, "").replace(/\s+/g, " ");
      const what = position ? "the case" : "the case that starts here";
      throw new InputError(`Line ${line}: ${what} is not valid JSON (${cause.slice(0, 120)}).`);
    }
    within(`The case on line ${line}`, () => {
      checkCase(value, "file");
      for (const [n, step] of value.steps.entries()) within(`Step ${n}`, () => checkStep(step, "file"));
    });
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
