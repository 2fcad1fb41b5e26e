// The families of system-call cases: what is opened, and what happens to it afterwards.
import { CGROUPS } from "./boot.ts";
import { Dice } from "./dice.ts";
import { type Draft, type Pool, poolsOf } from "./events.ts";
import { hasTopdown, isIntel, type StandIn } from "./machines.ts";
import * as open from "./openings.ts";
import { cacheEvent, type Move, SAMPLE, Scenario } from "./scenario.ts";

export interface Question {
  /** FAMILY/NUMBER, or sweep/EVENT. */
  readonly name: string;
  readonly moves: readonly Move[];
}

type Family = (s: Scenario) => void;

const EVENT_OPS = ["enable", "enable", "disable", "disable", "close"] as const;
const MOST_TASKS = 5;

const ticking =
  (opening: open.Opening): Family =>
  (s) => {
    opening(s);
    s.start();
  };

function touchEvent(s: Scenario): void {
  s.add({ op: s.dice.oneOf(EVENT_OPS), event: s.dice.between(0, s.opened - 1) });
}

/** Goes on to enable, disable, close, open, switch and migrate at random. */
const churning =
  (opening: open.Opening): Family =>
  (s) => {
    const { dice } = s;
    opening(s);
    s.start(1);
    let { cpu } = s.pool;
    for (let n = 0; n < 20; n++) {
      const roll = dice.between(1, 13);
      if (roll <= 5) s.add({ op: "tick", cpu });
      else if (roll <= 10) touchEvent(s);
      else if (roll === 11) s.add({ op: "switch" });
      else if (roll === 12) s.open({ ...s.pick(), pinned: Number(dice.maybe(0.2)) }, dice.maybe(0.5));
      else {
        cpu = 1 - cpu;
        s.add({ op: "migrate", cpu });
      }
    }
  };

/**
 * Several tasks come and go on both CPUs. With `inheritance` as the chance that a group is inherited, they are
 * forked, and otherwise unrelated. Only a task that is on a CPU forks, execs or exits.
 */
const withTasks =
  (opening: open.Opening, inheritance: number): Family =>
  (s) => {
    const { dice } = s;
    s.inherits = () => dice.maybe(inheritance);
    s.binding = dice.oneOf([0, 0, 0.5]);
    opening(s);
    const seats: (number | undefined)[] = [];
    seats[s.pool.cpu] = 0;
    const live = new Set([0]);
    let tasks = 1;
    const create = (parent: number | undefined): void => {
      const task = tasks++;
      live.add(task);
      s.add(inheritance > 0 && parent !== undefined ? { op: "fork", task: parent } : { op: "spawn" });
      if (inheritance === 0)
        dice.several(1, 4, () => s.group(s.picks([1, 1, 3]), task, { pinned: Number(dice.maybe(0.2)) }));
    };
    // As with a shell that perf starts, a child may be there before the exec that enables the events.
    if (dice.maybe(0.25)) create(0);
    s.start(dice.between(0, 2));
    create(0);
    s.start(0);
    for (let n = 0; n < 28; n++) {
      const roll = dice.between(1, 20);
      const cpu = dice.maybe(0.7) ? s.pool.cpu : 1 - s.pool.cpu;
      const [seated, task] = [seats[cpu], dice.oneOf([...live])];
      if (roll <= 6) s.add({ op: "tick", cpu });
      else if (roll <= 9) touchEvent(s);
      else if (roll === 10) {
        const flags = { pinned: Number(dice.maybe(0.2)), inherit: Number(s.inherits()) };
        s.open({ ...s.pick(), ...flags }, dice.maybe(0.7) && task, dice.maybe(0.3) ? cpu : undefined);
      } else if (roll === 11 && tasks < MOST_TASKS) {
        create(seated);
        s.start(0);
      } else if (roll === 12 && seated !== undefined) s.add({ op: "exec", task: seated });
      else if (roll === 13 && seated !== undefined && live.size > 1) {
        s.add({ op: "exit", task: seated });
        live.delete(seated);
        seats[cpu] = undefined;
      } else {
        s.add({ op: dice.oneOf(["switch", "switch", "migrate"] as const), task, cpu });
        if (seats[1 - cpu] === task) seats[1 - cpu] = undefined;
        seats[cpu] = task;
      }
    }
  };

/** Both threads of a core at once, for the SMT erratum and Nehalem's shared registers. */
function siblings(s: Scenario): void {
  const member = (): Draft => s.pick(0.55);
  s.dice.several(4, 12, () => s.group(s.picks([1, 1, 3], member), false, {}, s.dice.between(0, 1)));
  s.start(6, [0, 1]);
}

/** CPU-wide events of several cgroups and of none, under tasks of those cgroups that come and go. */
function cgroups(s: Scenario): void {
  const { dice } = s;
  const { cpu } = s.pool;
  const tasks = dice.several(2, 4, () => s.add({ op: "spawn", cgroup: dice.oneOf(CGROUPS) })).length;
  const switchTask = (): void => s.add({ op: "switch", task: dice.between(0, tasks), cpu });
  if (dice.maybe(0.5)) switchTask();
  dice.several(3, 10, () => {
    s.cgroup = dice.maybe(0.8) ? dice.oneOf(CGROUPS) : undefined;
    const owner = dice.maybe(0.15) && dice.between(1, tasks);
    s.group(s.picks([1, 3, 4]), owner, {
      pinned: Number(dice.maybe(0.15)),
      exclusive: Number(dice.maybe(0.05)),
    });
  });
  s.start(0);
  for (let n = 0; n < 24; n++) {
    const roll = dice.between(1, 10);
    if (roll <= 5) s.add({ op: "tick", cpu });
    else if (roll <= 8) switchTask();
    else touchEvent(s);
  }
}

/** A task with events for both kinds of core, which moves from one to the other. */
function hybrid(s: Scenario): void {
  const { dice, pools } = s;
  dice.several(3, 10, () => {
    const pool = dice.oneOf(pools);
    s.group(
      s.picks([1, 4, 8], () => s.pick(0.2, dice.maybe(0.95) ? pool : dice.oneOf(pools))),
      true,
    );
  });
  s.start(4);
  s.add({ op: "migrate", cpu: 1 });
  s.start(6, [1]);
}

function familiesOf(machine: StandIn, pool: Pool, pools: readonly Pool[]): Record<string, Family> {
  const facilities: Record<string, open.Opening> = {
    branches: open.branches,
    ...(isIntel(machine) && { precise: open.precise }),
    ...(machine.facts?.ibs !== undefined && { ibs: open.ibs }),
    ...(pool.extra.length > 0 && {
      "shared-registers": open.sharedRegisters,
      "precise-sharing": open.preciseSharing,
    }),
    ...(hasTopdown(machine) && pool.cpu === 0 && { topdown: open.topdown }),
  };
  const anyOf =
    (openings: open.Opening[]): open.Opening =>
    (s) =>
      s.dice.oneOf(openings)(s);
  const general = anyOf([
    open.rotation,
    open.groups,
    open.constraints,
    open.priority,
    open.lateMembers,
    open.oversized,
  ]);
  const families: Record<string, Family> = {
    rotation: ticking(open.rotation),
    groups: ticking(open.groups),
    constraints: ticking(open.constraints),
    priority: ticking(open.priority),
    "stray-bits": ticking(open.strayBits),
    churn: churning(open.priority),
    "late-members": churning(open.lateMembers),
    "software-leaders": churning(open.softwareLeaders),
    "inherit-software": withTasks(open.softwareLeaders, 0.85),
    tasks: withTasks(general, 0),
    inherit: withTasks(general, 0.85),
    "inherit-facilities": withTasks(anyOf(Object.values(facilities)), 0.85),
    cgroups,
    ...(machine.smt && { siblings }),
    ...(pools.length > 1 && pool.cpu === 0 && { hybrid }),
  };
  for (const [name, opening] of Object.entries(facilities)) {
    families[name] = ticking(opening);
    families[`${name}-churn`] = churning(opening);
  }
  return families;
}

/** Every encoding of the list, precise too where the list allows it, and every generic and cache event. */
function sweepEvents(s: Scenario): Draft[] {
  const { pool } = s;
  const distinct = (drafts: readonly Draft[]): Draft[] => [
    ...new Map(drafts.map((draft) => [draft.config, draft])).values(),
  ];
  const sampled = (isIntel(s.machine) ? distinct(pool.precise) : []).map(
    (draft): Draft => ({
      ...draft,
      label: `${draft.label}:pp`,
      precise_ip: 2,
      sample_period: 100003,
      sample_type: SAMPLE,
    }),
  );
  return [
    ...distinct(pool.all),
    ...sampled,
    ...Array.from({ length: 10 }, (_, n) => s.generic(n)),
    ...Array.from({ length: 42 }, (_, n) => cacheEvent(Math.floor(n / 6), (n >> 1) % 3, n & 1, pool)),
  ];
}

/** More than the counters that any one event can use, so that the copies show them all. */
const SWEEP_COPIES = 12;

/** `count` cases of each family that the machine has, on each of its PMUs. */
export function* questions(
  machine: StandIn,
  seed: string,
  count: number,
  sweep: boolean,
): Generator<Question> {
  const pools = poolsOf(machine);
  for (const pool of pools) {
    const prefix = pool.cpu === 0 ? "" : "atom-";
    const begin = (name: string): Scenario =>
      new Scenario(machine, new Dice(`${seed}/${machine.name}/${name}`), pool, pools);
    for (const [family, play] of Object.entries(familiesOf(machine, pool, pools)))
      for (let n = 0; n < count; n++) {
        const name = `${prefix}${family}/${n}`;
        const s = begin(name);
        if (s.dice.maybe(0.5)) s.watchdog();
        play(s);
        yield { name, moves: s.moves };
      }
    for (const draft of sweep ? sweepEvents(begin("sweep")) : []) {
      const s = begin("sweep");
      for (let n = 0; n < SWEEP_COPIES; n++) s.group([draft], true);
      s.start(0);
      yield { name: `${prefix}sweep/${draft.label}`, moves: s.moves };
    }
  }
}
