import { InputError, PERF_TYPE } from "@pmukit/perf-core";
import { parseCommand, parseEvents, printEvent, type Setup } from "@pmukit/perf-tool";
import {
  describeModels,
  isExact,
  needsOf,
  omissionOf,
  type Quantity,
  quantityOfEvent,
} from "@pmukit/silicon";
import { accuracyOf, runsHere, TracedEvents } from "./events.ts";

/** An event as the user named it, with what it counts in the silicon. */
export interface NamedQuantity {
  readonly name: string;
  readonly quantity: Quantity;
  /** Unless it is exact: the models that it comes from, and what it leaves out. */
  readonly estimate: string | undefined;
}

/**
 * What each event of some lists counts on a machine, for those who need no counters. Throws an `InputError` for one that
 * the silicon cannot count.
 */
export async function quantitiesOf(lists: readonly string[], setup: Setup): Promise<NamedQuantity[]> {
  const names = lists.flatMap((list) => parseEvents(list)).flatMap(({ members }) => members.map(printEvent));
  const found: NamedQuantity[] = [];
  for (const name of new Set(names)) {
    const events = await TracedEvents.select(parseCommand(["stat", "-e", name]), setup);
    // On a hybrid CPU a name stands for an event of each kind of core, and programs run on CPU 0.
    const event = events
      .rehearse()
      .session.counters.flatMap((counter) => (accuracyOf(counter) === "absent" ? [] : counter.events))
      .find(runsHere);
    const quantity = event && quantityOfEvent(event);
    if (!quantity) throw new InputError(`${name} cannot be profiled: ${setup.model.name} does not model it.`);
    if (quantity === "cycles" && event.attr.type === PERF_TYPE.SOFTWARE)
      throw new InputError(`${name} cannot be profiled, but cycles can, and is the same estimate of time.`);
    const omission = omissionOf(quantity);
    const basis = [...describeModels(needsOf([quantity])), ...(omission ? [`leaves out ${omission}`] : [])];
    found.push({
      name,
      quantity,
      estimate: isExact(quantity) ? undefined : basis.join("; ") || "from the code alone",
    });
  }
  return found;
}
