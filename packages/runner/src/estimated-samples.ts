import { isSampling, type PerfEvent } from "@pmukit/perf-core";
import type { Counter } from "@pmukit/perf-tool";
import { accuracyOf, type Opened, runsHere } from "./events.ts";

/** Something that leaves the place of an exact event's samples to a model. */
interface Cause {
  applies(event: PerfEvent, all: readonly PerfEvent[]): boolean;
  /** What follows "since", to the end of the note. */
  readonly text: string;
}

const CAUSES: readonly Cause[] = [
  {
    applies: ({ attr }) => attr.sample_freq > 0,
    text: "a frequency spaces them by simulated time. Give a period instead, as in -c 100003.",
  },
  {
    applies: (event) => event.state === "running" && event.pmu.delaysSamples?.(event) === true,
    text: "without PDIR each comes a modelled delay after its overflow.",
  },
  {
    applies: ({ pmu, leader }, all) =>
      !leader.attr.pinned && all.some((other) => other.pmu === pmu && other.state === "inactive"),
    text: "the events take turns on the counters by simulated time. Record fewer at once.",
  },
];

const namesOf = (counters: readonly Counter[]): string => counters.map(({ name }) => name).join(", ");

/** Sentences that name the events whose samples are estimates, and say why. `isDefault`: the user chose no event. */
export function estimateNotes({ session: { counters } }: Opened, isDefault: boolean): string[] {
  const all = counters.flatMap(({ events }) => events).filter(runsHere);
  const estimated = counters.filter(
    (counter) => accuracyOf(counter) === "estimated" && counter.events.some(runsHere),
  );
  const exact = counters.filter((counter) => accuracyOf(counter) === "exact");
  const advice = isDefault ? " For exact ones, use -e instructions -c 100003." : "";
  const notes = estimated.length > 0 ? [`The samples of ${namesOf(estimated)} are estimates.${advice}`] : [];
  for (const { applies, text } of CAUSES) {
    const moved = exact.filter(({ events }) =>
      events.some((event) => runsHere(event) && isSampling(event.attr) && applies(event, all)),
    );
    if (moved.length > 0)
      notes.push(`The places of the samples of ${namesOf(moved)} are estimates, since ${text}`);
  }
  return notes;
}
