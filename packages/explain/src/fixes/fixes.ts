import {
  EventTable,
  metricRequests,
  type PerfCommand,
  printCommand,
  type Scene,
  type Selector,
} from "@pmukit/perf-tool";
import { type Simulation, simulate } from "../simulation.ts";
import type { Fix } from "../types.ts";
import { percent, round } from "../words.ts";
import {
  corrections,
  drop,
  type Edit,
  economies,
  isolations,
  oneCoreType,
  repairs,
  selectorsOf,
  ungroupings,
} from "./edits.ts";

const MOST_FIXES = 3;
/** How many changes one fix may be made of. */
const MOST_CHANGES = 8;
/** Each simulation runs the whole command, so a long one gets fewer. */
const BUDGET = 600;
const LEAST_COST = 15;
/** No small change gives more events than this a useful share, and to plan them is the plan command's job. */
const MOST_PLANNED = 200;
/** Short of 100%, a fix must raise the mean share by this factor to be worth offering. */
const WORTHWHILE = 1.1;

const SMT_OFF: Edit = { summary: "turns SMT off in the firmware", settings: { smt: false } };

/** Events that perf adds by itself, as with `-d`, are not the user's to fix when the CPU lacks them. */
const faults = ({ refused, starved, conflicts }: Simulation): number =>
  refused.filter(({ source, metrics }) => source.option ?? metrics.length > 0).length +
  starved.length +
  conflicts.flatMap(({ others }) => others).length;
export const isLong = (simulation: Simulation, command: PerfCommand): boolean =>
  metricRequests(command).length === 0 && selectorsOf(simulation).length > MOST_PLANNED;
const beats = (simulation: Simulation, other: Simulation): boolean =>
  (simulation.lowest === 100 && other.lowest < 100) || simulation.mean >= other.mean * WORTHWHILE;
const isSound = (simulation: Simulation): boolean => simulation.ok && faults(simulation) === 0;

/** Tries changes on the model, and gives those that it saw work. */
export function findFixes(start: Simulation, table: EventTable): Promise<Fix[]> {
  return new Search(start, table).run();
}

class Search {
  private readonly scene: Scene;
  private readonly tried = new Set<string>();
  /** In events. Each simulation costs as many as it opens, and at least {@link LEAST_COST}. */
  private budget = BUDGET;

  constructor(
    private readonly start: Simulation,
    private readonly table: EventTable,
  ) {
    this.scene = start.scene;
  }

  async run(): Promise<Fix[]> {
    const { start } = this;
    const mended = isSound(start) ? [] : await this.mend(start);
    // A command that perf turned down is worth another look once it is spelt right.
    if (start.rejection) return mended.map((simulation) => describe(simulation, start));
    // A change to the firmware comes last, and stands in for no other fix.
    const firmware = mended.filter(({ settings }) => settings.smt === false);
    const found = mended.filter((simulation) => !firmware.includes(simulation));
    const base = found.find(({ planned }) => !planned) ?? start;
    const [command] = base.commands;
    if (!base.ok || !command) return [];
    const room = base.lowest < 100 && !isLong(base, command) && !found.some(({ lowest }) => lowest === 100);
    const gains = (room ? await this.improve(base, command) : []).filter((gain) =>
      found.every((other) => beats(gain, other)),
    );
    const all = [...found.slice(0, gains.length > 0 ? MOST_FIXES - 1 : MOST_FIXES), ...gains, ...firmware];
    if (all.length === 0 && base.elsewhere.length > 0)
      for (const edit of oneCoreType(base, command, this.table)) {
        const simulation = await this.apply(base, edit);
        if (simulation && isSound(simulation) && simulation.elsewhere.length === 0) all.push(simulation);
      }
    return all.slice(0, MOST_FIXES).map((simulation) => describe(simulation, start));
  }

  /** Finds ways to a command in which everything counts. Where no one change does it, the most helpful is kept. */
  private async mend(from: Simulation): Promise<Simulation[]> {
    const [command] = from.commands;
    if (!command || from.changes.length === MOST_CHANGES) return [];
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

  private async *remedies(
    simulation: Simulation,
    command: PerfCommand,
    found: readonly Simulation[],
  ): AsyncGenerator<Edit | undefined> {
    if (simulation.rejection) return yield* corrections(simulation, command);
    if (simulation.refused.length > 0) yield* repairs(simulation, command, this.table);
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
      yield await (await import("./planned.ts")).regrouping(simulation, command, this.table);
    for (const edit of ungroupings(simulation, command)) yield { ...edit, fallback: true };
    if (simulation.starved.length > 0 && this.table.smt) yield { ...SMT_OFF, loses: true };
    yield drop(command, simulation.refused);
    yield drop(command, simulation.starved);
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
      for (const edit of await (await import("./planned.ts")).plans(from, command, this.table))
        await consider(edit);
    // At best it doubles the counters, and a visit to the firmware is worth it only for all of the time.
    if (gains.length === 0 && this.table.smt && from.starved.length === 0 && from.mean >= 50)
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
      (metricRequests(command).length > 0 || (this.budget > 0 && !isLong(simulation, command)))
    );
  }

  private async apply(
    from: Simulation,
    { summary, command, settings, planned }: Edit,
  ): Promise<Simulation | undefined> {
    if ((!command && !settings) || (this.budget <= 0 && !planned)) return undefined;
    const proposal = {
      commands: command ? [command].flat() : from.commands,
      settings: { ...from.settings, ...settings },
      changes: [...from.changes, summary],
      planned,
    };
    const key = JSON.stringify([proposal.commands, proposal.settings]);
    if (this.tried.has(key)) return undefined;
    this.tried.add(key);
    // SMT changes a machine's counters and sysfs, and with them what its events and metrics come to.
    const table =
      proposal.settings.smt === false
        ? await EventTable.load(this.scene.model, this.scene.model.boot({ ...this.scene, smt: false }))
        : this.table;
    const simulation = await simulate(proposal, this.scene, table);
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

function describe(simulation: Simulation, start: Simulation): Fix {
  const { settings, lowest, mean } = simulation;
  const commands = simulation.commands.map(printCommand);
  const steps = [
    ...(settings.smt === false ? ["# turn SMT (Hyper-Threading) off in the firmware"] : []),
    ...(settings.alongside ? ["# stop the other perf first"] : []),
    ...(settings.watchdog === false ? ["sudo sysctl kernel.nmi_watchdog=0"] : []),
    ...(simulation.commands === start.commands ? [] : commands),
  ];
  const left = simulation.refused.length + simulation.starved.length;
  const every =
    left > 0
      ? "every other event"
      : simulation.elsewhere.length > 0
        ? "every event of this core type"
        : "every event";
  const shares =
    percent(lowest) === percent(mean)
      ? `${every} ${percent(lowest)}`
      : `${every} at least ${percent(lowest)}, ${percent(mean)} on average`;
  const result = [
    ...(left > 0
      ? [
          `${left} ${left > 1 ? "events" : "event"} still ${simulation.starved.length > 0 ? "not counted" : "not supported"}`,
        ]
      : []),
    ...(simulation.starved.length > 0 ? [] : [shares]),
    ...(start.conflicts.length > 0 && simulation.conflicts.length === 0
      ? ["the precise event has the PMU to itself"]
      : []),
  ].join("; ");
  return {
    summary: [...new Set(simulation.changes)].join("; "),
    result,
    steps,
    commands,
    settings,
    lowest: round(lowest),
    mean: round(mean),
  };
}
