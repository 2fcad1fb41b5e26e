import { resolveOne } from "@pmukit/metrics";
import { isRefusal, type NamedEvent } from "@pmukit/perf-core";
import { boot, builtinNames, EventTable, isRejection, type Setup } from "@pmukit/perf-tool";
import { accuracyOf } from "@pmukit/runner";

/** What `pmukit stat` prints for an event. */
type Count = "exact" | "estimated" | "not modelled" | "not supported";

/** An event that perf knows by name on a machine. */
export interface KnownEvent extends NamedEvent {
  /** The vendor's, such as `virtual memory`. */
  readonly topic: string | undefined;
  /** Whether its PMU is modelled, so that `explain` and `plan` schedule it. */
  readonly scheduled: boolean;
  count(): Count;
}

/** The generic names, then those of each PMU, then those of the uncore. */
export async function knownEvents(setup: Setup): Promise<KnownEvent[]> {
  const { model } = setup;
  const machine = boot(setup);
  const table = await EventTable.load(model, machine);
  const topics = await model.topics?.(machine.host.perf);
  const task = machine.spawn();

  const countOf = (text: string): Count => {
    try {
      const [selector] = resolveOne(table, text, {});
      if (selector?.kind !== "kernel" || model.architecture !== "x86_64") return "not modelled";
      // A traced program is counted in user mode alone.
      const attr = { ...selector.attr, exclude_kernel: true, exclude_hv: true };
      const event = machine.prepare(attr, { task });
      if (isRefusal(event)) return "not supported";
      const accuracy = accuracyOf({ selector, attr, events: [event] });
      return accuracy === "absent" ? "not modelled" : accuracy;
    } catch (error) {
      if (isRejection(error)) return "not supported";
      throw error;
    }
  };
  const known = ({ name, pmu, terms }: NamedEvent, text: string | undefined): KnownEvent => ({
    name,
    pmu,
    terms,
    topic: topics?.get(name),
    scheduled: text !== undefined,
    count: () => (text ? countOf(text) : "not modelled"),
  });

  const { all, uncore } = table.sources;
  const generic = builtinNames().filter((name) => !all.some(({ aliases }) => aliases().has(name)));
  const own = all.flatMap(({ name: pmu, aliases }) =>
    [...aliases()].map(([name, terms]) => known({ name, pmu, terms }, `${pmu}/${name}/`)),
  );
  const names = new Set(own.map(({ name }) => name));
  // A guest has no uncore.
  const others = machine.host.guest ? [] : uncore().filter(({ name }) => !names.has(name));
  return [
    ...generic.map((name) => known({ name, pmu: "generic", terms: "" }, name)),
    ...own,
    ...others.map((event) => known(event, undefined)),
  ];
}
