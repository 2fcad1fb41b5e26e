import { type Outcome, type PerfCommand, type Selector, taskCpus } from "@pmukit/perf-tool";
import { type Simulation, selectorsOf } from "../simulation.ts";

const known = new WeakMap<Simulation, Promise<readonly Simulation[]>>();

/** The same command with its program held to each of the other types of core in turn. */
export function visitsOf(simulation: Simulation): Promise<readonly Simulation[]> {
  const visits = known.get(simulation) ?? visitEachType(simulation);
  known.set(simulation, visits);
  return visits;
}

const heldTo = (cpu: number): string[] => ["taskset", "-c", `${cpu}`];

/** A visit's command, or one made from it, with the program free again. */
export const released = (command: PerfCommand): PerfCommand => ({
  ...command,
  program: command.program.slice(heldTo(0).length),
});

async function visitEachType({
  commands,
  machine,
  scene,
  simulator,
  predictions,
}: Simulation): Promise<Simulation[]> {
  const [command] = commands as [PerfCommand];
  const sizes = machine.host.coreTypes ?? machine.topology.coreTypes.map(({ length }) => length);
  const visits: Simulation[] = [];
  let first = 0;
  for (const [type, size] of sizes.entries()) {
    const there = { ...command, program: [...heldTo(first), ...command.program] };
    first += size;
    if (!machine.topology.coreTypes[type]?.includes(predictions[0]?.task.cpu ?? 0))
      visits.push(await simulator.run(there, scene));
  }
  return visits;
}

/** The PMU of the core that a simulation's program is on. */
export const pmuUnderTask = ({ machine, predictions }: Simulation): string =>
  machine.pmus.find(({ kind, cpus }) => kind === "core" && cpus?.includes(predictions[0]?.task.cpu ?? 0))
    ?.name ?? "";

/** The outcomes with each event's share taken while the program is on that event's own type of core. */
async function onOwnCores(simulation: Simulation): Promise<Outcome[]> {
  const outcomes = [...(simulation.predictions[0]?.outcomes ?? [])];
  const away = new Set(simulation.elsewhere);
  for (const visit of await visitsOf(simulation)) {
    const absent = new Set(visit.elsewhere);
    for (const [id, outcome] of (visit.predictions[0]?.outcomes ?? []).entries())
      if (away.has(outcomes[id]?.counter.selector as Selector) && !absent.has(outcome.counter.selector))
        outcomes[id] = outcome;
  }
  return outcomes;
}

/** Whether `taskset` or `numactl` holds the program to one type of core. */
export function isConfined({ commands: [command], machine }: Simulation): boolean {
  const cpus = command && taskCpus(command, machine)?.cpus;
  return (
    cpus !== undefined && machine.topology.coreTypes.some((type) => cpus.every((cpu) => type.includes(cpu)))
  );
}

/** As {@link onOwnCores}; nothing unless the program is free to move to a type of core that has other events. */
export const sharesOnOwnCores = async (simulation: Simulation): Promise<readonly Outcome[] | undefined> =>
  simulation.machine.topology.coreTypes.length > 1 &&
  !simulation.predictions[0]?.session.cpus &&
  !isConfined(simulation)
    ? onOwnCores(simulation)
    : undefined;

/**
 * By row, the share on its own type of core of each event that waits for one and is no fault for that: the program
 * can go there, or perf opened the same name for both types.
 */
export async function sharesElsewhere(simulation: Simulation): Promise<(number | undefined)[]> {
  if (simulation.elsewhere.length === 0) return [];
  const away = new Set(simulation.elsewhere);
  const all = selectorsOf(simulation);
  const options = simulation.commands[0]?.options ?? [];
  const placeOf = ({ source: { option, group, member } }: Selector): string =>
    option ? `${options.indexOf(option)} ${group} ${member}` : "perf's own";
  const here = new Set(all.filter((selector) => !away.has(selector)).map(placeOf));
  const free = !isConfined(simulation);
  const outcomes = await onOwnCores(simulation);
  return all.map((selector, id) =>
    away.has(selector) && (free || here.has(placeOf(selector))) ? outcomes[id]?.running : undefined,
  );
}
