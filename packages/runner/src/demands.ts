import { isSampling, PERF_SAMPLE, PERF_SAMPLE_BRANCH, PERF_TYPE, type PerfEvent } from "@pmukit/perf-core";
import type { Counter } from "@pmukit/perf-tool";
import { type Needs, needsOf, type Quantity, quantityOfEvent } from "@pmukit/silicon";
import type { RunOptions } from "@pmukit/tracer";
import { ABOUT_MEMORY, accuracyOf, type Opened, runsHere } from "./events.ts";

/** What a run must trace and model for its events. It pays for no more. */
export interface Demands {
  readonly needs: Needs;
  readonly trace: Pick<RunOptions, "detail" | "addresses">;
}

/** Why the events are not the whole story. */
export interface Circumstances {
  /** Something happens at given moments of simulated time. */
  readonly timed: boolean;
  /** Events may be switched on and off as the program runs. */
  readonly switched: boolean;
}

/** Hardware that names no quantity, such as Branch Monitoring, may watch the order of branches and how they fared. */
const isOpaque = (event: PerfEvent): boolean =>
  event.attr.type !== PERF_TYPE.SOFTWARE && quantityOfEvent(event) === undefined;

const hasBranches = ({ attr }: PerfEvent): boolean =>
  attr.branch_sample_type !== 0 && !(attr.branch_sample_type & PERF_SAMPLE_BRANCH.NO_FLAGS);

const wantsStack = ({ attr }: PerfEvent): boolean =>
  (attr.sample_type & PERF_SAMPLE.CALLCHAIN) !== 0 &&
  !(attr.branch_sample_type & PERF_SAMPLE_BRANCH.CALL_STACK);

const eventsOf = (counters: readonly Counter[]): PerfEvent[] =>
  counters.flatMap(({ events }) => events).filter(runsHere);

/** The session must have started, so that it shows whether the events take turns. */
export function demandsOf({ session }: Opened, { timed, switched }: Circumstances): Demands {
  const known = session.counters.filter((counter) => accuracyOf(counter) !== "absent");
  const events = eventsOf(known);
  const aboutMemory = events.some(({ attr }) => attr.sample_type & ABOUT_MEMORY);
  const needsTime = timed || aboutMemory || known.some(({ selector }) => selector.kind === "tool");
  const quantities: Quantity[] = events.flatMap((event) => quantityOfEvent(event) ?? []);
  const least = needsOf(needsTime ? ["cycles"] : quantities);
  const needs = {
    ...least,
    predictor: least.predictor || events.some(isOpaque),
    predictorNearSamples: events.some(hasBranches),
  };

  const isSteady = ({ state, attr }: PerfEvent): boolean =>
    state === "running" && attr.inherit && !isSampling(attr);
  const isOrdered =
    switched ||
    needs.predictor ||
    needs.predictorNearSamples ||
    needs.caches ||
    !eventsOf(session.counters).every(isSteady);
  return {
    needs,
    trace: {
      detail: events.some(wantsStack) ? "calls" : isOrdered ? "blocks" : "tally",
      addresses: aboutMemory ? "all" : needs.caches ? "filtered" : "none",
    },
  };
}
