import { GENERIC_EVENTS, PERF_SAMPLE, PERF_TYPE } from "@pmukit/perf-core";
import type { Dice } from "./dice.ts";
import type { Draft, Flags, Pool } from "./events.ts";
import { ATOM_TYPE, isHybrid, type StandIn } from "./machines.ts";

/** A task's number, true for task 0, or false for a CPU. */
export type Owner = boolean | number;

/** A step as `pmukit replay` takes it, but with its event still a draft. */
export type Move =
  | {
      op: "open";
      event: number;
      draft: Draft;
      task: Owner;
      cpu: number;
      leader: number | null;
      cgroup?: string | undefined;
    }
  | { op: "enable" | "disable" | "close"; event: number }
  | { op: "tick"; cpu: number }
  | { op: "exec" | "exit" | "fork"; task?: number }
  | { op: "spawn"; cgroup?: string | undefined }
  | { op: "switch" | "migrate"; task?: number; cpu?: number };

export const SAMPLE = PERF_SAMPLE.IP | PERF_SAMPLE.TID | PERF_SAMPLE.TIME | PERF_SAMPLE.PERIOD;
const WATCHDOG_PERIOD = 26_000_000_000;

/** One case in the making, on one of the machine's PMUs. */
export class Scenario {
  readonly moves: Move[] = [];
  opened = 0;
  /** Decides whether each task group is inherited. */
  inherits: () => boolean = () => false;
  /** The chance that a task group is bound to one CPU, as perf record binds them. */
  binding = 0;
  /** The cgroup that the CPU-wide events opened next are confined to. */
  cgroup: string | undefined = undefined;
  private toEnable: number[] = [];
  private awaitsExec = false;

  constructor(
    readonly machine: StandIn,
    readonly dice: Dice,
    readonly pool: Pool,
    readonly pools: readonly Pool[],
  ) {
    if (pool.cpu !== 0) this.add({ op: "migrate", cpu: pool.cpu });
  }

  add(move: Move): void {
    this.moves.push(move);
  }

  generic(index: number, pool = this.pool): Draft {
    return { label: `${GENERIC_EVENTS[index]}`, type: PERF_TYPE.HARDWARE, config: onPmu(index, pool) };
  }

  raw(label: string, config: number | bigint): Draft {
    return { label, type: this.pool.type, config: BigInt(config) };
  }

  /** Any event. `narrow` is the chance that it is one with a constraint. */
  pick(narrow = 0.2, pool = this.pool): Draft {
    const { dice } = this;
    const draft = dice.maybe(narrow) ? dice.oneOf(pool.narrow) : this.usual(pool);
    const flag = dice.oneOf(["exclude_kernel", "exclude_kernel", "exclude_user", "exclude_guest"]);
    return dice.maybe(0.2) ? { ...draft, [flag]: 1 } : draft;
  }

  /** Members for a group, up to one of the given sizes. */
  picks(sizes: readonly number[], pick = (): Draft => this.pick()): Draft[] {
    return this.dice.several(1, this.dice.oneOf(sizes), pick);
  }

  sampled(draft: Draft): Draft {
    const period = this.dice.maybe(0.3)
      ? { freq: 1, sample_period: 4000 }
      : { sample_period: this.dice.oneOf([100003, 2000003, 20011]) };
    return { ...draft, sample_type: SAMPLE, ...period };
  }

  open(draft: Draft, task: Owner, cpu = this.cpuFor(task), leader: number | null = null): number {
    this.add({
      op: "open",
      event: this.opened,
      draft,
      task,
      cpu,
      leader,
      cgroup: task === false ? this.cgroup : undefined,
    });
    return this.opened++;
  }

  /** Opened as perf does it: the leader disabled, to be enabled by exec (task 0) or by ioctl. */
  group([first, ...rest]: readonly Draft[], task: Owner, flags: Flags = {}, cpu = this.cpuFor(task)): void {
    if (!first) return;
    const inherit = Number(task !== false && this.inherits());
    const enable_on_exec = Number(task === true);
    const leader = this.open({ ...first, ...flags, inherit, disabled: 1, enable_on_exec }, task, cpu);
    for (const draft of rest) this.open({ ...draft, inherit }, task, cpu, leader);
    if (enable_on_exec) this.awaitsExec = true;
    else this.toEnable.push(leader);
  }

  watchdog(): void {
    for (const cpu of [0, 1]) {
      const config = isHybrid(this.machine) && cpu === 1 ? BigInt(ATOM_TYPE) << 32n : 0n;
      const draft = {
        label: "nmi-watchdog",
        type: 0,
        config,
        pinned: 1,
        disabled: 1,
        sample_period: WATCHDOG_PERIOD,
      };
      this.add({ op: "enable", event: this.open(draft, false, cpu) });
    }
  }

  /** Enables the groups opened so far, and lets some ticks pass. */
  start(ticks = Math.min(this.opened + 1, 14), cpus = [this.pool.cpu]): void {
    for (const event of this.toEnable) this.add({ op: "enable", event });
    if (this.awaitsExec) this.add({ op: "exec" });
    this.toEnable = [];
    this.awaitsExec = false;
    for (let n = 0; n < ticks; n++) for (const cpu of cpus) this.add({ op: "tick", cpu });
  }

  private cpuFor(task: Owner): number {
    if (task === false) return this.pool.cpu;
    return this.dice.maybe(this.binding) ? this.dice.between(0, 1) : -1;
  }

  private usual(pool: Pool): Draft {
    const { dice } = this;
    if (dice.maybe(0.3))
      return this.generic(dice.oneOf([0, 0, 1, 1, 2, 3, 4, 5, 9, dice.between(0, 9)]), pool);
    if (dice.maybe(0.92)) return dice.oneOf(pool.plain);
    return cacheEvent(dice.between(0, 6), dice.oneOf([0, 0, 1, 2]), dice.between(0, 1), pool);
  }
}

/** A generic or cache event names any PMU but the first in its high half. */
const onPmu = (config: number, { type, cpu }: Pool): bigint =>
  BigInt(config) | (cpu ? BigInt(type) << 32n : 0n);

export const cacheEvent = (cache: number, operation: number, result: number, pool: Pool): Draft => ({
  label: `cache-${cache}-${operation}-${result}`,
  type: PERF_TYPE.HW_CACHE,
  config: onPmu(cache | (operation << 8) | (result << 16), pool),
});
