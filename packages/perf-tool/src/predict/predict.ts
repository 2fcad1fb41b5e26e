import { InputError, type Machine, type PerfEvent, type Task } from "@pmukit/perf-core";
import { type PerfCommand, printCommand } from "../command/command.ts";
import { isAttached, taskCpus } from "../command/target.ts";
import { brief, isRejection } from "../errors.ts";
import { selectEvents } from "../events/select.ts";
import type { EventTable } from "../events/table.ts";
import { type Counter, type CounterReading, readCounter } from "../session/counter.ts";
import { openCommand, type Session } from "../session/open.ts";
import { boot, type Setup } from "../session/setup.ts";
import { type Cycle, MOST_TICKS, type Patience, settle } from "./rotation.ts";

/** A machine, and the other perf commands that are already running on it. */
export interface Scene extends Setup {
  readonly alongside?: readonly PerfCommand[] | undefined;
}

/** A booted {@link Scene}. */
export interface Stage {
  readonly machine: Machine;
  /** The program's task, on CPU 0 unless `taskset` or `numactl` puts it elsewhere. */
  readonly task: Task;
  /** The sessions of the commands alongside. */
  readonly others: readonly Session[];
}

/** What becomes of one event in the long run. */
export interface Outcome {
  readonly counter: Counter;
  readonly status: CounterReading["status"];
  /** The percentage of the time in which it is on a counter. */
  readonly running: number;
}

/** What a command does, and the machine on which it was seen to. */
export interface Prediction extends Stage {
  readonly session: Session;
  /** One for each counter of the session, hidden ones too; none if perf gives up. */
  readonly outcomes: readonly Outcome[];
  /** With cgroups, those of the last; see {@link inEachCgroup}. */
  readonly cycles: readonly Cycle[];
}

/**
 * Boots a machine and starts the commands alongside, as root. One that attaches to a process is taken to watch the same
 * task; one that runs a program of its own does so on the last other CPU. `main` is the command that the stage is
 * set for. The machine executes nothing, unless the scene sets `schedulesOnly` to false.
 */
export async function stage(scene: Scene, table: EventTable, main?: PerfCommand): Promise<Stage> {
  const machine = boot({ schedulesOnly: true, ...scene });
  const task = machine.spawn({ cpu: (main && taskCpus(main, machine)?.cpus[0]) ?? 0 });
  const others: Session[] = [];
  let neighbour: Task | undefined;
  for (const command of scene.alongside ?? []) {
    neighbour ??= machine.spawn({ cpu: machine.topology.cpus.findLast((cpu) => cpu !== task.cpu) ?? -1 });
    const fail = (why: string): never => {
      throw new InputError(`The command alongside, ${brief(printCommand(command))}, would fail: ${why}`);
    };
    const selectors = await selectEvents(command, table, scene).catch((error: unknown) => {
      if (isRejection(error)) fail(error.message);
      throw error;
    });
    const session = openCommand(machine, command, selectors, isAttached(command) ? task : neighbour, {
      privileged: true,
    });
    session.start();
    if (session.failure)
      fail(`${session.failure.selector.name} is refused: ${session.failure.refusal.reason}.`);
    others.push(session);
  }
  return { machine, task, others };
}

/**
 * Runs a command until its rotation repeats, or `patience` ends. Throws a `Rejection` if perf would not get as
 * far as opening anything.
 */
export async function predict(
  command: PerfCommand,
  table: EventTable,
  scene: Scene,
  patience: Patience = {},
): Promise<Prediction> {
  const selectors = await selectEvents(command, table, scene);
  const staged = await stage(scene, table, command);
  const { machine } = staged;
  const session = openCommand(machine, command, selectors, staged.task);
  if (session.failure) return { ...staged, session, outcomes: [], cycles: [] };
  session.start();
  const shares = new Map<PerfEvent, number[]>();
  let cycles: readonly Cycle[] = [];
  let turns = 0;
  for (const settled of inEachCgroup({ machine, session }, patience)) {
    ({ cycles } = settled);
    turns++;
    for (const [event, share] of settled.shares) {
      const earlier = shares.get(event);
      if (earlier) earlier.push(share);
      else shares.set(event, [share]);
    }
  }
  const outcomes = session.counters.map((counter): Outcome => {
    const { status } = readCounter(machine, counter);
    const own = counter.events.map((event) => {
      const seen = shares.get(event) ?? [0];
      // An event of no cgroup is enabled in every turn, even those in which its leader's cgroup is not running.
      return mean(seen) * (event.cgroup ? 1 : seen.length / turns);
    });
    return { counter, status, running: status === "counted" ? 100 * (own.length > 0 ? mean(own) : 1) : 0 };
  });
  return { ...staged, session, outcomes, cycles };
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/**
 * Lets the rotation settle with a busy task of each of the session's cgroups on all its CPUs, one cgroup after
 * another; or just once, as the machine stands, if it names none.
 */
export function* inEachCgroup(
  { machine, session }: Pick<Prediction, "machine" | "session">,
  { mostTicks = MOST_TICKS, sharesOnly }: Patience = {},
): Generator<ReturnType<typeof settle>> {
  const cgroups = new Set(session.counters.flatMap(({ selector }) => selector.cgroup ?? []));
  if (cgroups.size === 0) yield settle(machine, { mostTicks, sharesOnly });
  let tasks: Task[] = [];
  for (const cgroup of cgroups) {
    for (const task of tasks) machine.exit(task);
    tasks = session.cpus?.map((cpu) => machine.spawn({ cpu, cgroup })) ?? [];
    // The search is kept short where there are many cgroups to go through.
    yield settle(machine, { mostTicks: mostTicks / cgroups.size ** 2, sharesOnly });
  }
}
