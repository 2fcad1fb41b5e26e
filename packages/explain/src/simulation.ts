import { competes } from "@pmukit/perf-core";
import {
  type EventTable,
  isRejection,
  type PerfCommand,
  type Prediction,
  predict,
  type Rejection,
  type Scene,
  type Selector,
} from "@pmukit/perf-tool";
import { observe } from "./diagnose/observe.ts";
import type { Fix, Remark } from "./types.ts";

/** A way to measure: one command or several runs, and the changes to the machine. */
export interface Proposal {
  readonly commands: readonly PerfCommand[];
  readonly settings: Fix["settings"];
  /** What has been changed so far, as clauses. */
  readonly changes: readonly string[];
  /** The last change was the planner's. */
  readonly planned?: boolean | undefined;
}

/** A proposal, and how it fared on the model. */
export interface Simulation extends Proposal {
  readonly scene: Scene;
  readonly rejection: Rejection | undefined;
  /** One for each command, unless perf turned one down. */
  readonly predictions: readonly Prediction[];
  readonly ok: boolean;
  /** The event at which perf gives up, or else those that are refused. */
  readonly refused: readonly Selector[];
  /** The events that open and are never counted. */
  readonly starved: readonly Selector[];
  /** The events of a core type that the program is never on. */
  readonly elsewhere: readonly Selector[];
  /** The drivers' notes that would go away with some other events. */
  readonly conflicts: readonly Remark[];
  /** Over the hardware events that are neither refused nor elsewhere, as percentages. */
  readonly lowest: number;
  readonly mean: number;
}

/** Runs a proposal on a fresh machine. */
export async function simulate(proposal: Proposal, base: Scene, table: EventTable): Promise<Simulation> {
  const { alongside, ...machine } = proposal.settings;
  const scene: Scene = { ...base, ...machine, ...(alongside && { alongside }) };
  const predictions: Prediction[] = [];
  let rejection: Rejection | undefined;
  try {
    for (const command of proposal.commands) predictions.push(await predict(command, table, scene));
  } catch (error) {
    if (!isRejection(error)) throw error;
    rejection = error;
  }
  const refused = predictions.flatMap(({ session }) => session.failure?.selector ?? []);
  const ok = !rejection && refused.length === 0;
  const [starved, elsewhere, shares]: [Selector[], Selector[], number[]] = [[], [], []];
  let precise = false;
  for (const { outcomes, machine } of predictions)
    for (const { counter, running } of outcomes) {
      const [event] = counter.events;
      precise ||= (counter.attr.precise_ip ?? 0) > 0;
      if (counter.refusal) refused.push(counter.selector);
      else if (!event || (!competes(event.pmu) && running === 100)) continue;
      else if (running === 0 && machine.obstacle(event)?.rule === "other-cpu")
        elsewhere.push(counter.selector);
      else if (shares.push(running) && running === 0) starved.push(counter.selector);
    }
  return {
    ...proposal,
    scene,
    rejection,
    predictions,
    ok,
    refused,
    starved,
    elsewhere,
    conflicts:
      ok && precise
        ? predictions.flatMap((one) => observe(one).notes.filter(({ others }) => others.length > 0))
        : [],
    lowest: shares.reduce((least, share) => Math.min(least, share), 100),
    mean: shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : 100,
  };
}
