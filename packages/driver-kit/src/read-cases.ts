import { InputError } from "@pmukit/perf-core";
import type { Case } from "./replay.ts";
import type { Step } from "./steps.ts";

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
      moveTo(at + Number(/position (\d+)/.exec(message)?.[1] ?? 0));
      throw new InputError(
        `Line ${line}: the case is not valid JSON (${message
          .replace(/( in JSON)? at position.*/, "")
          .replace(/\s+/g, " ")
          .slice(0, 120)}).`,
      );
    }
    checkFields(value, line);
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

const CASE_FIELDS = ["id", "label", "model", "smt", "cpus", "variants", "paranoid", "steps"];
const JOB_FIELDS = ["task", "workload", "address", "cpus"];
/** A recording has the answers in its steps. */
const ANY_STEP = [
  "op",
  "label",
  "errno",
  "state",
  "copies",
  "control",
  "extra",
  "msr",
  "counts",
  "samples",
  "lost",
];
const OWN_FIELDS: Readonly<Record<Step["op"], readonly string[]>> = {
  open: ["attr", "task", "cpu", "leader", "event"],
  enable: ["event"],
  disable: ["event"],
  reset: ["event"],
  read: ["event"],
  close: ["event"],
  tick: ["cpu"],
  spawn: [],
  fork: ["task"],
  exec: ["task"],
  exit: ["task"],
  switch: ["task", "cpu"],
  migrate: ["task", "cpu"],
  run: ["jobs", "tick", "slice"],
};
const STEP_FIELDS = new Map(Object.entries(OWN_FIELDS).map(([op, own]) => [op, [...own, ...ANY_STEP]]));

/** A mistyped field would otherwise be taken for one that was left out. */
function checkFields(value: Case, line: number): void {
  const check = (item: object, known: readonly string[], what: string, step?: number): void => {
    for (const key in item) {
      if (known.includes(key)) continue;
      const place = `The case on line ${line}: ${step === undefined ? "" : `Step ${step}: `}`;
      throw new InputError(`${place}${what} has no field named ${JSON.stringify(key.slice(0, 60))}.`);
    }
  };
  check(value, CASE_FIELDS, "a case");
  if (!Array.isArray(value.steps)) return;
  for (const [n, step] of (value.steps as Step[]).entries()) {
    const known = STEP_FIELDS.get(step?.op);
    if (known) check(step, known, step.op, n);
    if (step?.op === "run" && Array.isArray(step.jobs))
      for (const job of step.jobs) check(job, JOB_FIELDS, "a job", n);
  }
}
