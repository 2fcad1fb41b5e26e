import { PERF_TYPE, type PerfEvent, SOFTWARE_EVENTS } from "@pmukit/perf-core";
import { type Needs, needsOf, type Quantity } from "../stream/quantity.ts";
import { PAGE_FAULTS } from "../stream/work.ts";

/** The clocks count cycles in another unit. */
const SOFTWARE: Readonly<Record<string, Quantity>> = {
  "cpu-clock": "cycles",
  "task-clock": "cycles",
  "page-faults": PAGE_FAULTS,
  "minor-faults": PAGE_FAULTS,
};

/** What the silicon counts for an open event, if anything. */
export const quantityOfEvent = (event: PerfEvent): Quantity | undefined =>
  event.attr.type === PERF_TYPE.SOFTWARE
    ? SOFTWARE[SOFTWARE_EVENTS[Number(event.attr.config)] ?? ""]
    : (event.pmu.quantity?.(event) as Quantity | undefined);

/** The models that must run for these events' counts to be right. */
export const needsOfEvents = (events: readonly PerfEvent[]): Needs =>
  needsOf(events.flatMap((event) => quantityOfEvent(event) ?? []));
