import {
  type EventText,
  isRejection,
  optionValues,
  type PerfCommand,
  parseEvents,
  printEvent,
  type Selector,
  targetCpus,
  taskCpus,
} from "@pmukit/perf-tool";
import { type Simulation, selectorsOf } from "../simulation.ts";
import { groupBy } from "../words.ts";

/** The core PMUs that `-C`, `taskset` or `numactl` keeps a command away from. */
export function pmusOutOfReach({ machine }: Simulation, command: PerfCommand): string[] {
  try {
    const reach = (targetCpus(command, machine) ?? taskCpus(command, machine))?.cpus;
    return machine.pmus
      .filter(({ kind, cpus }) => kind === "core" && reach && cpus?.every((cpu) => !reach.includes(cpu)))
      .map(({ name }) => name);
  } catch (error) {
    // A bad -C is a fault of its own, which perf comes to later.
    if (isRejection(error)) return [];
    throw error;
  }
}

const wordsOf = (events: string): string[] => events.split(/[,{}]/).map((word) => word.trim());

/** Whether an event that is spelt otherwise than in `original` never counts, on any PMU that perf opens it for. */
export function respellsInVain(simulation: Simulation, original: PerfCommand): boolean {
  const { commands, predictions, refused, starved } = simulation;
  const away = pmusOutOfReach(simulation, commands[0] ?? original);
  const lost = new Set([...refused, ...starved]);
  const isLost = (selector: Selector): boolean => lost.has(selector) || away.includes(selector.pmu);
  const typed = new Set(optionValues(original, "event").flatMap(wordsOf));
  const isRespelt = (event: EventText | undefined): boolean =>
    event !== undefined && wordsOf(printEvent(event)).some((word) => !typed.has(word));
  const all = [
    ...selectorsOf(simulation),
    ...refused,
    ...predictions.flatMap(({ session }) => session.dropped),
  ];
  return groupBy(all, ({ source }) => source.option).some((ofOption) => {
    const { option } = ofOption[0].source;
    const groups = option?.name === "event" ? parseEvents(option.value ?? "") : [];
    return groupBy(ofOption, ({ source }) => `${source.group} ${source.member}`).some((twins) => {
      const { group, member } = twins[0].source;
      return twins.every(isLost) && isRespelt(groups[group]?.members[member]);
    });
  });
}
