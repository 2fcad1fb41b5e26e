// Sets of events that bring one rule or facility into play. Each only opens its events.
import { PERF_SAMPLE, PERF_SAMPLE_BRANCH, PERF_TYPE } from "@pmukit/perf-core";
import type { Draft } from "./events.ts";
import { IBS_FETCH_TYPE, IBS_OP_TYPE, isIntel } from "./machines.ts";
import { SAMPLE, type Scenario } from "./scenario.ts";

export type Opening = (s: Scenario) => void;

const TASK_CLOCK: Draft = { label: "task-clock", type: PERF_TYPE.SOFTWARE, config: 1n };
const SOFTWARE: readonly Draft[] = [
  TASK_CLOCK,
  { label: "cpu-clock", type: PERF_TYPE.SOFTWARE, config: 0n },
  { label: "page-faults", type: PERF_TYPE.SOFTWARE, config: 2n },
  { label: "dummy", type: PERF_TYPE.SOFTWARE, config: 9n },
];
const METRICS = "retiring bad-spec fe-bound be-bound heavy-ops br-mispredict fetch-lat mem-bound".split(" ");

export function rotation(s: Scenario): void {
  const task = s.dice.maybe(0.6);
  s.dice.several(2, 14, () => s.group([s.pick()], task));
}

export function groups(s: Scenario): void {
  const task = s.dice.maybe(0.6);
  const member = (): Draft => (s.dice.maybe(0.06) ? TASK_CLOCK : s.pick());
  s.dice.several(1, 4, () => s.group(s.picks([4, 7, 12], member), task));
}

export function constraints(s: Scenario): void {
  const task = s.dice.maybe(0.6);
  const member = (): Draft => s.pick(0.7);
  s.dice.several(2, 7, () => s.group(s.picks([1, 1, 4], member), task));
}

/** Pinned and exclusive groups, of tasks and of CPUs. */
export function priority(s: Scenario): void {
  const { dice } = s;
  const member = (): Draft =>
    dice.maybe(0.03) ? { ...s.pick(), [dice.oneOf(["pinned", "exclusive"])]: 1 } : s.pick();
  dice.several(2, 8, () => {
    const flags = { pinned: Number(dice.maybe(0.3)), exclusive: Number(dice.maybe(0.2)) };
    s.group(s.picks([1, 1, 3], member), dice.maybe(0.5), flags);
  });
}

export function lateMembers(s: Scenario): void {
  const { dice } = s;
  const member = (): Draft => ({ ...s.pick(), disabled: Number(dice.maybe(0.4)) });
  dice.several(2, 4, () => s.group(dice.several(2, 4, member), dice.maybe(0.5)));
}

/** Groups that open as a program's own often do, already running, and whose leaders are mostly software events. */
export function softwareLeaders(s: Scenario): void {
  const { dice } = s;
  dice.several(2, 6, () => {
    const task = dice.maybe(0.6);
    const inherit = Number(task && s.inherits());
    const member = (software: number, disabled: number): Draft => ({
      ...(dice.maybe(software) ? dice.oneOf(SOFTWARE) : s.pick()),
      disabled: Number(dice.maybe(disabled)),
      inherit,
    });
    const cpu = task ? -1 : s.pool.cpu;
    const flags = { pinned: Number(dice.maybe(0.15)), exclusive: Number(dice.maybe(0.1)) };
    const leader = s.open({ ...member(0.75, 0.25), ...flags }, task, cpu);
    const siblings = dice.several(0, 4, () => s.open(member(0.35, 0.4), task, cpu, leader));
    if (dice.maybe(0.25)) s.add({ op: "close", event: dice.oneOf([leader, ...siblings]) });
  });
}

/** A group that outgrows the PMU, as the members that were opened disabled are enabled. */
export function oversized(s: Scenario): void {
  const first = s.opened;
  s.group(
    s.dice.several(4, 14, () => ({ ...s.pick(), disabled: 1 })),
    true,
  );
  for (let event = first + 1; event < s.opened; event++)
    if (s.dice.maybe(0.7)) s.add({ op: "enable", event });
}

export function sharedRegisters(s: Scenario): void {
  const { dice } = s;
  const task = dice.maybe(0.6);
  const few = dice.several(4, 4, () => dice.oneOf(s.pool.extra));
  const member = (): Draft => (dice.maybe(0.75) ? dice.oneOf(few) : s.pick());
  dice.several(2, 6, () => s.group(s.picks([1, 1, 4], member), task));
}

/** Encodings that no list has: stray bits in the event select, and in the value for a shared register. */
export function strayBits(s: Scenario): void {
  const { dice, pool } = s;
  const task = dice.maybe(0.6);
  const bit = (low: number, high: number): bigint => 1n << BigInt(dice.between(low, high));
  const member = (): Draft => {
    if (pool.extra.length > 0 && dice.maybe(0.3)) return { ...dice.oneOf(pool.extra), config1: bit(0, 63) };
    const { config } = dice.maybe(0.3) ? s.raw("", dice.oneOf([0xc0, 0x3c, 0x82])) : dice.oneOf(pool.plain);
    const stray = config | (dice.maybe(0.5) ? bit(8, 47) : bit(32, 36));
    return s.raw(`r${stray.toString(16)}`, stray);
  };
  dice.several(4, 12, () => s.group([member()], task));
}

export function topdown(s: Scenario): void {
  const { dice } = s;
  const task = dice.maybe(0.6);
  const metrics = METRICS.map((name, n) => s.raw(`topdown-${name}`, 0x8000 + (n << 8)));
  const slots = s.raw("slots", 0x400);
  dice.several(1, 3, () => {
    const members = dice.shuffled(metrics.slice(0, dice.oneOf([4, 4, 8]))).slice(0, dice.between(0, 4));
    members.push(...dice.several(members.length > 0 ? 0 : 1, 5, () => s.pick()));
    const place = dice.maybe(0.85) ? 0 : dice.between(0, members.length);
    s.group(members.toSpliced(place, 0, dice.maybe(0.05) ? s.sampled(slots) : slots), task);
  });
  dice.several(0, 3, () => s.group([s.pick()], task));
}

export function precise(s: Scenario): void {
  const { dice, pool } = s;
  const task = dice.maybe(0.6);
  const pdir = pool.all.filter(({ label }) => label === "inst_retired.prec_dist");
  const favourites = [s.generic(0), s.generic(1), ...pdir, ...pdir];
  dice.several(1, 5, () => {
    const event = dice.maybe(0.85) ? dice.oneOf(dice.maybe(0.5) ? favourites : pool.precise) : s.pick();
    const leader = {
      ...(dice.maybe(0.95) ? s.sampled(event) : event),
      ...(dice.maybe(0.2) && { sample_type: SAMPLE | PERF_SAMPLE.WEIGHT }),
      precise_ip: dice.oneOf([1, 2, 2, 3]),
    };
    const siblings = dice.several(0, dice.oneOf([0, 0, 3]), () => s.pick());
    s.group([leader, ...siblings], task, { exclusive: Number(dice.maybe(0.25)) });
  });
  dice.several(0, 4, () => s.group([s.pick()], task));
}

/** Precise events that compete for shared registers, which some at `:ppp` can do without. */
export function preciseSharing(s: Scenario): void {
  const { dice, pool } = s;
  const task = dice.maybe(0.6);
  const member = (): Draft => ({
    ...s.sampled(dice.maybe(0.8) ? dice.oneOf(pool.extra) : s.generic(1)),
    precise_ip: dice.oneOf([0, 2, 3]),
  });
  dice.several(2, 6, () => s.group(s.picks([1, 1, 3], member), task));
}

const { ANY, ANY_CALL, ANY_RETURN, IND_CALL, COND, CALL_STACK, IND_JUMP, CALL, IN_TX, TYPE_SAVE } =
  PERF_SAMPLE_BRANCH;
const FILTERS = [
  ...[ANY_CALL, ANY_RETURN, IND_CALL, COND, CALL_STACK, IND_JUMP, CALL, IN_TX, 0],
  ...[ANY_CALL | ANY_RETURN, ANY_CALL | COND, ANY | TYPE_SAVE],
];

export function branches(s: Scenario): void {
  const { dice, machine } = s;
  const brs = machine.features.includes("BRS");
  const [mixed, task] = [dice.maybe(0.3), dice.maybe(0.6)];
  const filters = dice.several(
    2,
    2,
    () => (dice.maybe(brs ? 0.7 : 0.3) ? ANY : dice.oneOf(FILTERS)) | dice.oneOf([0, 1, 1, 2, 3]),
  );
  const member = (): Draft => {
    if (dice.maybe(0.25)) return s.pick();
    if (isIntel(machine) && dice.maybe(0.06))
      return {
        ...s.generic(4),
        label: "bts",
        sample_period: 1,
        sample_type: SAMPLE,
        exclude_kernel: Number(dice.maybe(0.8)),
      };
    const event =
      brs && dice.maybe(0.8) ? s.raw("branch-brs", 0xc4) : dice.oneOf([s.generic(0), s.generic(4), s.pick()]);
    return {
      ...(dice.maybe(0.95) ? s.sampled(event) : event),
      ...(dice.maybe(0.05) && { freq: 0, sample_period: dice.oneOf([1, 16, 17]) }),
      sample_type: SAMPLE | PERF_SAMPLE.BRANCH_STACK,
      branch_sample_type: dice.oneOf(filters),
    };
  };
  dice.several(1, 6, () => s.group(s.picks([1, 1, 3], member), mixed ? dice.maybe(0.5) : task));
}

/** AMD's two samplers, asked for by name or through a precise event, with the terms and periods that they may refuse. */
export function ibs(s: Scenario): void {
  const { dice } = s;
  const task = dice.maybe(0.5);
  const own = (): Draft => {
    const [label, type, bits] = dice.maybe(0.65)
      ? ["ibs_op", IBS_OP_TYPE, [16, 19, 19]]
      : ["ibs_fetch", IBS_FETCH_TYPE, [57, 59]];
    const config = dice.maybe(0.5)
      ? 1n << BigInt(dice.maybe(0.75) ? dice.oneOf(bits) : dice.between(0, 63))
      : 0n;
    const config1 = dice.maybe(0.25) ? BigInt(dice.oneOf([64, 128, 300, 2000, 2048, 2176, 4096])) : 0n;
    return { label, type, config, config1 };
  };
  const handed = (): Draft => ({
    ...dice.oneOf([s.generic(0), s.generic(0), s.raw("r076", 0x76), s.raw("r0c1", 0xc1), s.pick()]),
    precise_ip: dice.oneOf([1, 2, 2, 2, 3]),
  });
  const member = (): Draft => {
    if (dice.maybe(0.15)) return dice.oneOf([TASK_CLOCK, s.pick()]);
    const period = dice.oneOf([
      0, 7, 16, 128, 144, 4096, 100_000, 100_000, 100_003, 1_500_000, 3_000_000, 200_000_000,
    ]);
    const flag = dice.oneOf([
      "exclude_kernel",
      "exclude_kernel",
      "exclude_user",
      "exclude_guest",
      "exclude_host",
    ]);
    return {
      // Without IBS, its types belong to whichever PMUs come next.
      ...(dice.maybe(0.6) && s.machine.facts?.ibs ? own() : handed()),
      ...(dice.maybe(0.25) ? { freq: 1, sample_period: 4000 } : { sample_period: period }),
      sample_type: SAMPLE,
      ...(dice.maybe(0.2) && { [flag]: 1, config2: BigInt(dice.maybe(0.5)) }),
      ...(dice.maybe(0.05) && { sample_type: SAMPLE | PERF_SAMPLE.BRANCH_STACK, branch_sample_type: ANY }),
    };
  };
  dice.several(3, 9, () =>
    s.group(s.picks([1, 1, 1, 3], member), dice.maybe(0.8) ? task : !task, {
      pinned: Number(dice.maybe(0.1)),
    }),
  );
}
