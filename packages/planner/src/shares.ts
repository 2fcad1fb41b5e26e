import type { Metric } from "@pmukit/perf-core";
import {
  type EventTable,
  isCpuWide,
  isRejection,
  MAX_EVENTS,
  type Outcome,
  type PerfCommand,
  type Prediction,
  predict,
  type Scene,
  step,
} from "@pmukit/perf-tool";
import type { Need } from "./needs.ts";

/**
 * Runs a command on the model. A task counts on one type of core at a time, so on a hybrid machine each event's
 * share is of the time that the task spends on that event's type. `prediction` is that of the first type.
 */
export async function run(
  command: PerfCommand,
  table: EventTable,
  scene: Scene,
  limit: { mostTicks?: number } = {},
): Promise<{ prediction: Prediction; outcomes: Outcome[] }> {
  const patience = { ...limit, sharesOnly: true };
  const prediction = await predict(command, table, scene, patience);
  let outcomes = [...prediction.outcomes];
  const { pmus, topology, host } = prediction.machine;
  for (const { name, cpus: [cpu] = [] } of isCpuWide(command) ? [] : pmus) {
    const type = topology.coreTypes.findIndex((members) => members.includes(cpu ?? -1));
    const isElsewhere = type >= 0 && !topology.coreTypes[type]?.includes(prediction.task.cpu);
    if (!isElsewhere || !outcomes.some(({ counter }) => counter.selector.pmu === name)) continue;
    // taskset takes the real machine's numbers, where they are known.
    const number = host.coreTypes?.slice(0, type).reduce((sum, count) => sum + count, 0) ?? cpu;
    const options = command.options.filter(({ name }) => !ATTACHING.includes(name));
    const there = await predict(
      { ...command, options, program: ["taskset", "-c", `${number}`, "./app"] },
      table,
      scene,
      patience,
    );
    const own = there.outcomes.filter(({ counter }) => counter.selector.pmu === name).values();
    outcomes = outcomes.map((outcome) =>
      outcome.counter.selector.pmu === name ? (own.next().value ?? outcome) : outcome,
    );
  }
  return { prediction, outcomes };
}

/** perf's hundreds of events can take many laps to repeat to the counter, but their shares settle in the first. */
const COMPARISON = { mostTicks: 200 };
const ATTACHING = ["pid", "tid", "uid"];

/** Whether some event never runs on one of its CPUs. perf adds the CPUs up, so its shares would not show it. */
export function starves({ machine, cycles, outcomes }: Prediction): boolean {
  const events = outcomes.flatMap(({ counter }) => counter.events);
  const before = events.map((event) => event.timeRunning);
  for (const { cpus, ticks } of cycles) for (let tick = 0; tick < ticks; tick++) step(machine, cpus);
  return events.some((event, at) => event.timeRunning === before[at]);
}

/**
 * The share that each need gets if perf is simply asked for it, with each set as a weak group: that of the input
 * that runs least. Nothing where no input is modelled, and 0 throughout if perf gives up.
 */
export async function perfShares(
  needs: readonly Need[],
  command: PerfCommand,
  table: EventTable,
  scene: Scene,
): Promise<Map<Need, number>> {
  const written = needs.filter((need) => need.written);
  const list = { name: "event", value: written.map((need) => need.written).join(",") };
  // Sets that share events can be planned even where perf could not be given them one by one.
  if (written.reduce((sum, { events }) => sum + events.length, 0) > MAX_EVENTS) return new Map();
  const options = [...(list.value ? [list] : []), ...command.options.filter(({ name }) => name !== "event")];
  const { outcomes } = await run({ ...command, options }, table, scene, COMPARISON).catch(
    (error: unknown) => {
      if (isRejection(error)) return { outcomes: [] };
      throw error;
    },
  );
  const byMetric = new Map<Metric | undefined, Need>(needs.map((need) => [need.metric, need]));
  const shares = new Map<Need, number>(outcomes.length > 0 ? [] : needs.map((need) => [need, 0]));
  for (const { counter, running } of outcomes) {
    const { kind, source, metrics } = counter.selector;
    if (kind !== "kernel") continue;
    const readers =
      source.option === list ? [written[source.group]] : metrics.map((metric) => byMetric.get(metric));
    for (const need of readers) if (need) shares.set(need, Math.min(running, shares.get(need) ?? running));
  }
  return shares;
}
