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
