import { type Cpu, type Machine, type PerfEvent, TICK } from "@pmukit/perf-core";

/** How the groups on one core take turns, once they have settled. */
export interface Cycle {
  /** The threads of one core can get in each other's way, so they are ticked together. */
  readonly cpus: readonly Cpu[];
  /** The ticks after which everything repeats; 1 where nothing rotates. */
  readonly ticks: number;
  /** False if nothing repeated in the time allowed. The shares are then those of that many ticks. */
  readonly exact: boolean;
}

/** How far to follow a rotation. */
export interface Patience {
  /** The search for a cycle ends after about this many ticks. */
  readonly mostTicks?: number | undefined;
  /**
   * It is enough that the same events run at the same ticks. Which counter each of them gets can take a hundred times
   * as long to repeat.
   */
  readonly sharesOnly?: boolean | undefined;
}

/** The search for a cycle ends after this many ticks, or after {@link FEWEST_LAPS} if those take more. */
export const MOST_TICKS = 12_000;
const FEWEST_LAPS = 3;
/** Each lap costs a look at every event, which adds up where laps are short and events many. */
const MOST_LOOKS = 400_000;

/** Lets one tick's time pass on the CPUs, then fires their timers. */
export function step(machine: Machine, cpus: readonly Cpu[]): void {
  for (const cpu of cpus) cpu.advance(TICK);
  for (const cpu of cpus) machine.tick(cpu.index);
}

/**
 * Ticks each core until its state repeats, and gives the part of that cycle, from 0 to 1, in which each of its
 * events runs; nothing for those of a cgroup that is not running. The machine is left at the start of a cycle.
 */
export function settle(
  machine: Machine,
  patience: Patience = {},
): { cycles: Cycle[]; shares: Map<PerfEvent, number> } {
  const shares = new Map<PerfEvent, number>();
  const cycles = machine.topology.cores.map((core) =>
    settleCore(
      machine,
      core.flatMap((index) => machine.cpus[index] ?? []),
      shares,
      patience,
    ),
  );
  return { cycles, shares };
}

const isInPlay = ({ cgroup }: PerfEvent): boolean => cgroup?.active ?? true;

function settleCore(
  machine: Machine,
  cpus: readonly Cpu[],
  shares: Map<PerfEvent, number>,
  { mostTicks = MOST_TICKS, sharesOnly }: Patience,
): Cycle {
  const contexts = cpus.flatMap(({ context, task }) => (task ? [context, task.context] : [context]));
  const events = contexts.flatMap((context) => context.events(true)).filter(isInPlay);
  const lap = Math.max(1, ...contexts.map((context) => longestQueue(context.leaders(true))));
  const mostLaps = Math.max(FEWEST_LAPS, Math.min(mostTicks / lap, MOST_LOOKS / events.length));

  const seen = new Map<string, { laps: number; times: number[] }>();
  for (let laps = 0; ; laps++) {
    const times = events.map((event) => event.timeRunning);
    const state = machine.fingerprint(cpus, sharesOnly);
    const repeated = seen.get(state);
    // Without a repeat, the first lap is left out: it began from an empty PMU.
    const start = repeated ?? (laps >= mostLaps ? [...seen.values()][1] : undefined);
    if (start) {
      const ticks = (laps - start.laps) * lap;
      for (const [i, event] of events.entries())
        shares.set(event, ((times[i] ?? 0) - (start.times[i] ?? 0)) / (ticks * TICK));
      return { cpus, ticks, exact: repeated !== undefined };
    }
    seen.set(state, { laps, times });
    for (let tick = 0; tick < lap; tick++) step(machine, cpus);
  }
}

/** Each tick sends one group to the back, so a queue can be as it was only after as many ticks as it has groups. */
function longestQueue(leaders: readonly PerfEvent[]): number {
  const lengths = new Map<string, number>();
  const waiting = new Set<string>();
  for (const leader of leaders) {
    const pmu = [leader, ...leader.siblings].find((event) => event.competes)?.pmu;
    if (!pmu || leader.attr.pinned || !(pmu.cpus?.includes(leader.task?.cpu ?? leader.cpu) ?? true)) continue;
    lengths.set(pmu.name, (lengths.get(pmu.name) ?? 0) + 1);
    if (leader.state === "inactive") waiting.add(pmu.name);
  }
  return Math.max(0, ...[...waiting].map((name) => lengths.get(name) ?? 0));
}
