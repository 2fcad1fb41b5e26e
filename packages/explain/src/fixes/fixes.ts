import { metricRequests, type PerfCommand, type Selector } from "@pmukit/perf-tool";
import { isConfined, pmuUnderTask, released, visitsOf } from "../diagnose/hybrid.ts";
import { coresOf } from "../diagnose/reasons.ts";
import { isLong, type Simulation, selectorsOf } from "../simulation.ts";
import type { Fix } from "../types.ts";
import { describe, describeTraced, type Retype } from "./describe.ts";
import { corrections, drop, type Edit, economies, isolations, ungroupings } from "./edits.ts";
import { isDenied, losses, ON_METAL, privileges, WITH_PMU, withSudo } from "./machine.ts";
import { repairs } from "./repairs.ts";
import { respellsInVain } from "./respelt.ts";
import { type CanRecord, isTaken, traced } from "./traced.ts";

const MOST_FIXES = 3;
/** How many changes one fix may be made of. */
const MOST_CHANGES = 8;
/** Each simulation runs the whole command, so a long one gets fewer. */
const BUDGET = 600;
const LEAST_COST = 15;
/** Short of 100%, a fix must raise the mean share by this factor to be worth offering. */
const WORTHWHILE = 1.1;

const SMT_OFF: Edit = { summary: "turns SMT off in the firmware", settings: { smt: false } };

/** A guest's counters are the hypervisor's to hand out, whatever its threads are. */
const maySwitchSmt = ({ machine }: Simulation): boolean => machine.smt && !machine.host.guest;

/** Events that perf adds by itself, as with `-d`, are not the user's to fix when the CPU lacks them. */
const faults = ({ refused, starved, conflicts }: Simulation): number =>
  refused.filter(({ source, metrics }) => source.option ?? metrics.length > 0).length +
  starved.length +
  conflicts.flatMap(({ others }) => others).length;
const beats = (simulation: Simulation, other: Simulation): boolean =>
  (simulation.lowest === 100 && other.lowest < 100) || simulation.mean >= other.mean * WORTHWHILE;
const isSound = (simulation: Simulation): boolean => simulation.ok && faults(simulation) === 0;

/** Tries changes on the model, and gives those that it saw work. */
export async function findFixes(start: Simulation, retype: Retype, canRecord?: CanRecord): Promise<Fix[]> {
  const search = new Search(start);
  const here = await search.onThisMachine();
  const { moves, modelled } = await search.elsewhere(canRecord);
  const fixesOf = (some: readonly Simulation[]): Fix[] => some.map((one) => describe(one, start, retype));
  return [
    ...fixesOf(here.filter(({ loses }) => !loses || !modelled)),
    ...(modelled ? [describeTraced(modelled, retype)] : []),
    ...(here.length === 0 ? await onOtherCores(start, retype) : []),
    ...fixesOf(moves),
    ...fixesOf(here.filter(({ loses }) => loses && modelled)),
  ];
}

/** On a hybrid CPU, fixes for a type of core that the program may move to. They must cost nothing on the one it is on. */
async function onOtherCores(start: Simulation, retype: Retype): Promise<Fix[]> {
  if (!start.ok || start.elsewhere.length === 0 || isConfined(start)) return [];
  const fixes: Fix[] = [];
  for (const visit of await visitsOf(start))
    for (const found of await new Search(visit).onThisMachine()) {
      const { settings, changes } = found;
      const commands = found.commands === visit.commands ? start.commands : found.commands.map(released);
      const home = await start.simulator.propose({ commands, settings, changes }, start.scene);
      if (!home.ok || faults(home) > faults(start) || home.lowest < start.lowest) continue;
      const fix = describe({ ...found, commands }, start, retype);
      fixes.push({ ...fix, result: `on ${coresOf(pmuUnderTask(visit))}, ${fix.result}` });
    }
  return fixes.slice(0, MOST_FIXES);
}

class Search {
  private readonly tried = new Map<string, Simulation>();
  /** In events. Each simulation costs as many as it opens, and at least {@link LEAST_COST}. */
  private budget = BUDGET;

  constructor(private readonly start: Simulation) {}

  /** Changes to the command, and to settings. */
  async onThisMachine(): Promise<Simulation[]> {
    const { start } = this;
    const mended = isSound(start) ? [] : await this.mend(start);
    // A command that perf turned down is worth another look once it is spelt right.
    if (start.rejection || isDenied(start)) return mended;
    // A change to the firmware comes last, and stands in for no other fix.
    const firmware = mended.filter(({ settings }) => settings.smt === false);
    const found = mended.filter((simulation) => !firmware.includes(simulation));
    const base = found.find(({ planned }) => !planned) ?? start;
    const [command] = base.commands;
    if (!base.ok || !command) return [];
    const room = base.lowest < 100 && !isLong(base) && !found.some(({ lowest }) => lowest === 100);
    const gains = (room ? await this.improve(base, command) : []).filter((gain) =>
      found.every((other) => beats(gain, other)),
    );
    const all = [...found.slice(0, gains.length > 0 ? MOST_FIXES - 1 : MOST_FIXES), ...gains, ...firmware];
    return all.slice(0, MOST_FIXES);
  }

  /** For what a guest lacks or a user may not do: other machines, and pmukit's own PMU. */
  async elsewhere(
    canRecord?: CanRecord,
  ): Promise<{ moves: Simulation[]; modelled?: Simulation | undefined }> {
    const { start } = this;
    const [command] = start.commands as [PerfCommand];
    const { guest, hasPmu } = start.machine.host;
    if (losses(start) === 0 || (!guest && hasPmu && !isDenied(start))) return { moves: [] };
    this.budget = BUDGET;
    /** The simulation, or else what mends it and keeps all that was asked for, if that loses less than `from`. */
    const gain = async (moved: Simulation | undefined, from: Simulation): Promise<Simulation[]> => {
      const whole =
        moved?.ok === false && !moved.rejection
          ? (await this.mend(moved)).find(({ loses }) => !loses)
          : moved;
      return whole && losses(whole) < losses(from) ? [whole] : [];
    };
    const allowed = (isDenied(start) && (await this.propose(start, withSudo(command)))) || start;
    const moves: Simulation[] = [];
    for (const edit of guest ? [...(hasPmu ? [] : [WITH_PMU]), ON_METAL] : [])
      moves.push(...(await gain(await this.propose(allowed, edit), moves[0] ?? allowed)));
    const [modelled] = await gain(await traced(start, command), start);
    return { moves, modelled: modelled && (await isTaken(modelled, canRecord)) ? modelled : undefined };
  }

  /** Finds ways to a command in which everything counts. Where no one change does it, the most helpful is kept. */
  private async mend(from: Simulation): Promise<Simulation[]> {
    const [command] = from.commands;
    if (!command || from.changes.length === MOST_CHANGES) return [];
    if (from.rejection && !isDenied(from)) return this.correct(from, command);
    const whole: Simulation[] = [];
    let best: Simulation | undefined;
    for await (const edit of this.remedies(from, command, whole)) {
      if (!edit) continue;
      // To measure less is offered beside another fix only where perf would fail, or a precise event wants quiet.
      if (
        whole.length === MOST_FIXES ||
        (whole.length > 0 && edit.loses && from.ok && !from.conflicts.length)
      )
        break;
      const step = await this.apply(from, edit);
      // What gets perf running is followed to its end, since it may be the only way that keeps what was asked for.
      const unfinished = step?.ok && !from.ok && !from.rejection && !isSound(step) && !edit.loses;
      const simulation = unfinished ? ((await this.mend(step))[0] ?? step) : step;
      if (simulation && from.rejection && simulation.ok) return [simulation];
      if (simulation && isSound(simulation)) {
        // After the first, an alternative that splits up or gives up more must at least count more.
        if (!edit.fallback || whole.every((other) => beats(simulation, other))) whole.push(simulation);
      } else if (
        simulation &&
        (advances(simulation, best ?? from) || (!best && failsOtherwise(simulation, from))) &&
        !(best && edit.loses)
      )
        best = simulation;
      if (best && from.rejection) break;
    }
    if (whole.length > 0 || !best) return whole;
    const further = await this.mend(best);
    return further.length > 0 || !best.ok ? further : [best];
  }

  /** The likeliest correction that gets perf running, with whatever else the corrected event needs in order to count. */
  private async correct(from: Simulation, command: PerfCommand): Promise<Simulation[]> {
    const [original] = this.start.commands as [PerfCommand];
    for (const edit of corrections(from, command)) {
      const step = await this.apply(from, edit);
      if (!step || !advances(step, from)) continue;
      const inVain = respellsInVain(step, original);
      if (step.ok && !inVain) return [step];
      // To drop the event that has just been corrected mends nothing.
      const further = (await this.mend(step)).filter(
        (one) => !(inVain && one.loses) && !respellsInVain(one, original),
      );
      if (further.length > 0) return further;
    }
    return [];
  }

  private async *remedies(
    simulation: Simulation,
    command: PerfCommand,
    found: readonly Simulation[],
  ): AsyncGenerator<Edit | undefined> {
    if (isDenied(simulation)) return yield* privileges(simulation, command, found);
    if (!simulation.machine.host.hasPmu) return;
    if (simulation.refused.length > 0) yield* repairs(simulation, command);
    // More free counters are no help to an event that Linux refuses.
    for (const edit of simulation.ok ? economies(simulation, command) : [])
      if (edit.command || simulation.starved.length + simulation.conflicts.length > 0) yield edit;
    yield* isolations(simulation, command);
    // Nothing further down beats a small change to the command that gives every event all of the time.
    if (
      simulation.ok &&
      found.some(({ lowest, commands }) => lowest === 100 && commands !== simulation.commands)
    )
      return;
    if (
      simulation.ok &&
      simulation.refused.length + simulation.starved.length > 0 &&
      this.mayPlan(simulation, command)
    )
      yield await (await import("./planned.ts")).regrouping(simulation, command);
    for (const edit of ungroupings(simulation, command)) yield { ...edit, fallback: true };
    if (simulation.starved.length > 0 && maySwitchSmt(simulation)) yield { ...SMT_OFF, loses: true };
    yield drop(simulation, command, simulation.refused);
    yield drop(simulation, command, simulation.starved);
  }

  /** Finds ways to more time on the counters. */
  private async improve(from: Simulation, command: PerfCommand): Promise<Simulation[]> {
    const gains: Simulation[] = [];
    const consider = async (edit: Edit | undefined): Promise<void> => {
      const simulation = edit && (await this.apply(from, edit));
      const better = simulation?.ok && faults(simulation) <= faults(from) && simulation.lowest >= from.lowest;
      if (simulation && better && beats(simulation, from)) gains.push(simulation);
    };
    for (const edit of economies(from, command)) await consider(edit);
    if (!gains.some(({ lowest }) => lowest === 100) && this.mayPlan(from, command))
      for (const edit of await (await import("./planned.ts")).plans(from, command)) await consider(edit);
    // At best it doubles the counters, and a visit to the firmware is worth it only for all of the time.
    if (gains.length === 0 && maySwitchSmt(from) && from.starved.length === 0 && from.mean >= 50)
      await consider(SMT_OFF);
    // The best stay, in the order of their size.
    const kept = gains
      .toSorted((a, b) => b.mean - a.mean)
      .slice(0, MOST_FIXES - Math.min(from.changes.length, 1));
    return gains.filter((gain) => kept.includes(gain));
  }

  private mayPlan(simulation: Simulation, command: PerfCommand): boolean {
    return (
      command.tool === "stat" &&
      (metricRequests(command).length > 0 || (this.budget > 0 && !isLong(simulation)))
    );
  }

  /** Nothing for a change that has been tried already, or that the budget has no room for. */
  private async apply(from: Simulation, edit: Edit): Promise<Simulation | undefined> {
    if (this.budget <= 0 && !edit.planned) return undefined;
    const known = this.tried.size;
    const simulation = await this.propose(from, edit);
    return this.tried.size > known ? simulation : undefined;
  }

  private async propose(from: Simulation, edit: Edit): Promise<Simulation | undefined> {
    const { summary, command, settings, planned, loses } = edit;
    if (!command && !settings) return undefined;
    const proposal = {
      commands: command ? [command].flat() : from.commands,
      settings: { ...from.settings, ...settings },
      changes: [...from.changes, summary],
      planned: planned !== undefined,
      loses: loses || from.loses,
    };
    const key = JSON.stringify([proposal.commands, proposal.settings]);
    const known = this.tried.get(key);
    if (known) return known;
    const simulation = await from.simulator.propose(proposal, from.scene, "shares", planned);
    this.tried.set(key, simulation);
    this.budget -= Math.max(LEAST_COST, selectorsOf(simulation).length);
    return simulation;
  }
}

/** perf stops at the first fault, so to get past one is progress even if it then meets another. */
function advances(simulation: Simulation, from: Simulation): boolean {
  if (from.rejection) return simulation.rejection?.message !== from.rejection.message;
  if (from.ok) return simulation.ok && faults(simulation) < faults(from);
  const position = (one: Simulation): number =>
    selectorsOf(one).length - selectorsOf(one).indexOf(one.refused[0] as Selector);
  return simulation.ok || (!simulation.rejection && position(simulation) < position(from));
}

function failsOtherwise(simulation: Simulation, from: Simulation): boolean {
  const [now, before] = [simulation, from].map(
    ({ predictions }) => predictions[0]?.session.failure?.refusal.rule,
  );
  return now !== undefined && before !== undefined && now !== before;
}
