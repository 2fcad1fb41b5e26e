import { type BootOptions, InputError, isInputError, type Model } from "@pmukit/perf-core";
import { type Answer, Player, TASKS_SHOWN } from "./player.ts";
import { checkCase } from "./schemas.ts";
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

/** Does something, and says where it was if the input turns out to be bad. */
export function within<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${place}: ${error.message.replace(/\.?$/, ".")}`) : error;
  }
}

/** The most states that the answers can list: those of the events, and of the copies that are shown. */
function statesIn(steps: readonly Step[]): number {
  const opens = steps.filter((step) => step?.op === "open");
  const inherited = opens.filter(({ attr }) => attr?.inherit).length;
  const forks = steps.filter((step) => step?.op === "fork").length;
  return steps.length * (opens.length + inherited * Math.min(forks, TASKS_SHOWN));
}

/** Plays a case and gives the answer to each step. Throws an `InputError` that names a step that makes no sense. */
export function replay(model: Model, played: Case): Answer[] {
  const host = checkCase(played, "program");
  const { steps } = played;
  if (statesIn(steps) > MOST_STATES)
    throw new InputError(
      `A case's steps times its events, with their inherited copies, may come to at most ${MOST_STATES}. Split it up.`,
    );
  const player = new Player(model.boot(host));
  return steps.map((step, n) => within(`Step ${n}`, () => player.play(step)));
}
