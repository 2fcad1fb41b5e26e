import { competes, TICK } from "@pmukit/perf-core";
import {
  isAttached,
  metricRequests,
  type Outcome,
  readCounter,
  stage,
  startCommand,
} from "@pmukit/perf-tool";
import { sharesOnOwnCores } from "../diagnose/hybrid.ts";
import { type Simulation, selectorsOf } from "../simulation.ts";
import { compareFailure, compareRows, type Expected, type Mismatch, pairRows } from "./compare.ts";
import type { Printed } from "./printed.ts";

/** A simulation, held against what perf printed. */
export interface Comparison {
  readonly simulation: Simulation;
  readonly mismatch: Mismatch | undefined;
  readonly expected: readonly Expected[];
  /** For a run too short for every group to get a turn: how often they rotated, if the process ran at all, and what each event then had. */
  readonly shortRun?: { readonly rotations: number | undefined; readonly outcomes: readonly Share[] };
  /** On a hybrid CPU, the percentage of its time that the program spent under each PMU. */
  readonly residence?: ReadonlyMap<string, number>;
}

export interface Share extends Pick<Outcome, "status" | "running"> {
  /** Where the run was too short to get all that the event would in the end. */
  readonly counters?: readonly string[];
}

/** The multiplexing interval is one jiffy: 4 ms on most distributions' kernels, and from 1 to 10 on others. */
const INTERVAL = { least: 1, usual: 4, most: 10 };
/** In points. A real run ends in the middle of a rotation, and its timer is not exact. */
const TOLERANCE = { timed: 1.5, untimed: 2.5 };

/** It only has to err on the safe side: a raw code can be anything. */
const MAY_BE_FIXED = /cycles(?![_.])|inst|clk|slots|topdown|^r[\da-f]+\b|\//i;

/** Holds a simulation against what perf printed, allowing for how long the run was and where it ran. */
export async function compare(printed: Printed, simulation: Simulation): Promise<Comparison> {
  const [prediction] = simulation.predictions;
  const failure = compareFailure(printed, simulation);
  if (failure || !simulation.ok || !prediction) return { simulation, mismatch: failure, expected: [] };
  const { outcomes } = prediction;
  const expect = (shares: readonly Share[]): Expected[] =>
    outcomes.flatMap(({ counter }, id) => {
      const { status, running } = shares[id] as Share;
      const { name: event, hidden, selector, events, refusal } = counter;
      const hardware = refusal !== undefined || events.some(({ pmu }) => competes(pmu));
      const shown = selector.kind === "unmodelled" ? "not modelled" : status;
      return hidden
        ? []
        : {
            id,
            event,
            status: shown,
            running,
            pmu: selector.pmu,
            cgroup: selector.cgroup,
            hardware,
            askedUserOnly: selector.attr.exclude_kernel === true,
            general: hardware && !MAY_BE_FIXED.test(selector.text),
          };
    });
  const groups = outcomes.filter(
    ({ counter, running }) => !counter.leader && running > 0 && running < 100,
  ).length;
  const { duration } = printed;
  const { muxInterval } = simulation.scene;
  const tolerance =
    duration === undefined
      ? TOLERANCE.untimed
      : Math.max(TOLERANCE.timed, (25 * groups * (muxInterval ?? INTERVAL.usual)) / duration);
  const unordered = simulation.commands.some((command) => metricRequests(command).length > 0);
  const differ = (expected: readonly Expected[], slack: number): Mismatch | undefined =>
    compareRows(printed, expected, slack, unordered);

  const slept = sleepers(printed, simulation, expect(outcomes));
  if (slept.size > 0) {
    const asleep = outcomes.map(
      (outcome, id): Share =>
        slept.has(id) && outcome.status === "counted" ? { status: "not counted", running: 0 } : outcome,
    );
    const early = expect(asleep);
    if (differ(expect(outcomes), tolerance) && !differ(early, tolerance))
      return {
        simulation,
        mismatch: undefined,
        expected: early,
        shortRun: { rotations: undefined, outcomes: asleep },
      };
  }
  const roaming = await sharesOnOwnCores(simulation);
  const { expected, residence } = roaming
    ? apportion(printed, expect(roaming))
    : { expected: expect(outcomes) };
  const mismatch = differ(expected, tolerance);
  const starved = printed.rows.some(({ status }) => status === "not counted");
  if (
    mismatch?.stage === "shares" &&
    starved &&
    duration !== undefined &&
    duration < groups * (muxInterval ?? INTERVAL.most)
  ) {
    const most = Math.min(groups, Math.ceil(duration / (muxInterval ?? INTERVAL.least)));
    for (const [rotations, shares] of (await firstTicks(simulation, most)).entries()) {
      const early = expect(shares);
      if (!differ(early, rotations > 0 ? 100 / rotations : TOLERANCE.timed))
        return {
          simulation,
          mismatch: undefined,
          expected: early,
          shortRun: { rotations, outcomes: shares },
        };
    }
  }
  return { simulation, mismatch, expected, ...(residence && { residence }) };
}

/** The rows of a watched process, or of a cgroup, of which perf counted nothing at all. */
function sleepers({ rows }: Printed, simulation: Simulation, expected: readonly Expected[]): Set<number> {
  const attached = simulation.commands.some(isAttached);
  const owners = selectorsOf(simulation).map(({ cgroup }) => cgroup ?? (attached ? "" : undefined));
  const ran = new Map<string | undefined, boolean>();
  for (const [index, ours] of pairRows(rows, expected).entries())
    if (ours) ran.set(owners[ours.id], ran.get(owners[ours.id]) || rows[index]?.status === "counted");
  return new Set(owners.flatMap((owner, id) => (owner !== undefined && ran.get(owner) === false ? id : [])));
}

/** What perf would print for a run that ends before the first rotation, before the second, and so on. */
async function firstTicks(
  { commands: [command], scene, table }: Simulation,
  rotations: number,
): Promise<Share[][]> {
  if (!command) return [];
  const { machine, task } = await stage(scene, table, command);
  const { counters } = await startCommand(machine, command, table, scene, task);
  const seen = counters.map(() => new Set<string>());
  return Array.from({ length: rotations + 1 }, () => {
    machine.advance(TICK);
    const shares = counters.map((counter, id): Share => {
      for (const event of counter.events) if (event.counter) seen[id]?.add(event.counter);
      const { status, reading } = readCounter(machine, counter);
      return {
        status,
        counters: [...(seen[id] ?? [])],
        running:
          status !== "counted" ? 0 : reading.enabled > 0 ? (100 * reading.running) / reading.enabled : 100,
      };
    });
    for (const { index } of machine.cpus) machine.tick(index);
    return shares;
  });
}

/** The scheduler moves a program between types of core as it likes, so perf's shares say how long it was on each. */
function apportion(
  { rows }: Printed,
  onOwnCores: readonly Expected[],
): { expected: readonly Expected[]; residence?: Map<string, number> } {
  const sums = new Map<string, { theirs: number; ours: number }>();
  for (const [index, ours] of pairRows(rows, onOwnCores).entries()) {
    if (!ours?.hardware || ours.running === 0) continue;
    const sum = sums.get(ours.pmu) ?? { theirs: 0, ours: 0 };
    sums.set(ours.pmu, { theirs: sum.theirs + (rows[index]?.running ?? 0), ours: sum.ours + ours.running });
  }
  const total = [...sums.values()].reduce((sum, { theirs, ours }) => sum + theirs / ours, 0);
  // With rows for every type of core, the parts must add up to the whole run.
  const scale = sums.size > 1 || total > 1 ? total || 1 : 1;
  const residence = new Map([...sums].map(([pmu, { theirs, ours }]) => [pmu, (100 * theirs) / ours / scale]));
  const expected = onOwnCores.map((row): Expected => {
    const part = row.hardware && row.status === "counted" ? residence.get(row.pmu) : undefined;
    return part === undefined
      ? row
      : { ...row, status: part > 0 ? "counted" : "not counted", running: (row.running * part) / 100 };
  });
  return { expected, residence };
}
