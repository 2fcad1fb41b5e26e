import {
  EventTable,
  metricRequests,
  type PerfCommand,
  printCommand,
  type Scene,
  type Selector,
} from "@pmukit/perf-tool";
import { attempt, type Trial } from "../trial.ts";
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
/** Each trial runs the whole command, so a long one gets fewer. */
const BUDGET = 600;
const LEAST_COST = 15;
/** No small change gives more events than this a useful share, and to plan them is the plan command's job. */
const MOST_PLANNED = 200;
/** Short of 100%, a fix must raise the mean share by this factor to be worth offering. */
const WORTHWHILE = 1.1;

const SMT_OFF: Edit = { summary: "turns SMT off in the firmware", settings: { smt: false } };

/** Events that perf adds by itself, as with `-d`, are not the user's to fix when the CPU lacks them. */
const faults = ({ refused, starved, conflicts }: Trial): number =>
  refused.filter(({ source, metrics }) => source.option ?? metrics.length > 0).length +
  starved.length +
  conflicts.flatMap(({ others }) => others).length;
export const isLong = (trial: Trial, command: PerfCommand): boolean =>
  metricRequests(command).length === 0 && selectorsOf(trial).length > MOST_PLANNED;
const beats = (trial: Trial, other: Trial): boolean =>
  (trial.lowest === 100 && other.lowest < 100) || trial.mean >= other.mean * WORTHWHILE;
const isSound = (trial: Trial): boolean => trial.ok && faults(trial) === 0;

/** Tries changes on the model, and gives those that it saw work. */
export function findFixes(start: Trial, table: EventTable): Promise<Fix[]> {
  return new Search(start, table).run();
}

class Search {
  private readonly scene: Scene;
  private readonly tried = new Set<string>();
  /** In events. Each trial costs as many as it opens, and at least {@link LEAST_COST}. */
  private budget = BUDGET;

  constructor(
    private readonly start: Trial,
    private readonly table: EventTable,
  ) {
    this.scene = start.scene;
  }

  async run(): Promise<Fix[]> {
    const { start } = this;
    const mended = isSound(start) ? [] : await this.mend(start);
    // A command that perf turned down is worth another look once it is spelt right.
    if (start.rejection) return mended.map((trial) => describe(trial, start));
    // A change to the firmware comes last, and stands in for no other fix.
    const firmware = mended.filter(({ settings }) => settings.smt === false);
    const found = mended.filter((trial) => !firmware.includes(trial));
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
        const trial = await this.apply(base, edit);
        if (trial && isSound(trial) && trial.elsewhere.length === 0) all.push(trial);
      }
    return all.slice(0, MOST_FIXES).map((trial) => describe(trial, start));
  }

  /** Finds ways to a command in which everything counts. Where no one change does it, the most helpful is kept. */
  private async mend(from: Trial): Promise<Trial[]> {
    const [command] = from.commands;
    if (!command || from.changes.length === MOST_CHANGES) return [];
    const whole: Trial[] = [];
    let best: Trial | undefined;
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
      const trial = unfinished ? ((await this.mend(step))[0] ?? step) : step;
      if (trial && from.rejection && trial.ok) return [trial];
      if (trial && isSound(trial)) {
        // After the first, an alternative that splits up or gives up more must at least count more.
        if (!edit.fallback || whole.every((other) => beats(trial, other))) whole.push(trial);
      } else if (
        trial &&
        (advances(trial, best ?? from) || (!best && failsOtherwise(trial, from))) &&
        !(best && edit.loses)
      )
        best = trial;
      if (best && from.rejection) break;
    }
    if (whole.length > 0 || !best) return whole;
    const further = await this.mend(best);
    return further.length > 0 || !best.ok ? further : [best];
  }

  private async *remedies(
    trial: Trial,
    command: PerfCommand,
    found: readonly Trial[],
  ): AsyncGenerator<Edit | undefined> {
    if (trial.rejection) return yield* corrections(trial, command);
    if (trial.refused.length > 0) yield* repairs(trial, command, this.table);
    // More free counters are no help to an event that Linux refuses.
    for (const edit of trial.ok ? economies(trial, command) : [])
      if (edit.command || trial.starved.length + trial.conflicts.length > 0) yield edit;
    yield* isolations(trial, command);
    // Nothing further down beats a small change to the command that gives every event all of the time.
    if (trial.ok && found.some(({ lowest, commands }) => lowest === 100 && commands !== trial.commands))
      return;
    if (trial.ok && trial.refused.length + trial.starved.length > 0 && this.mayPlan(trial, command))
      yield await (await import("./planned.ts")).regrouping(trial, command, this.table);
    for (const edit of ungroupings(trial, command)) yield { ...edit, fallback: true };
    if (trial.starved.length > 0 && this.table.smt) yield { ...SMT_OFF, loses: true };
    yield drop(command, trial.refused);
    yield drop(command, trial.starved);
  }

  /** Finds ways to more time on the counters. */
  private async improve(from: Trial, command: PerfCommand): Promise<Trial[]> {
    const gains: Trial[] = [];
    const consider = async (edit: Edit | undefined): Promise<void> => {
      const trial = edit && (await this.apply(from, edit));
      const better = trial?.ok && faults(trial) <= faults(from) && trial.lowest >= from.lowest;
      if (trial && better && beats(trial, from)) gains.push(trial);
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

  private mayPlan(trial: Trial, command: PerfCommand): boolean {
    return (
      command.tool === "stat" &&
      (metricRequests(command).length > 0 || (this.budget > 0 && !isLong(trial, command)))
    );
  }

  private async apply(
    from: Trial,
    { summary, command, settings, planned }: Edit,
  ): Promise<Trial | undefined> {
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
    const trial = await attempt(proposal, this.scene, table);
    this.budget -= Math.max(LEAST_COST, selectorsOf(trial).length);
    return trial;
  }
}

/** perf stops at the first fault, so to get past one is progress even if it then meets another. */
function advances(trial: Trial, from: Trial): boolean {
  if (from.rejection) return trial.rejection?.message !== from.rejection.message;
  if (from.ok) return trial.ok && faults(trial) < faults(from);
  const position = (one: Trial): number =>
    selectorsOf(one).length - selectorsOf(one).indexOf(one.refused[0] as Selector);
  return trial.ok || (!trial.rejection && position(trial) < position(from));
}

function failsOtherwise(trial: Trial, from: Trial): boolean {
  const [now, before] = [trial, from].map(({ predictions }) => predictions[0]?.session.failure?.refusal.rule);
  return now !== undefined && before !== undefined && now !== before;
}

function describe(trial: Trial, start: Trial): Fix {
  const { settings, lowest, mean } = trial;
  const commands = trial.commands.map(printCommand);
  const steps = [
    ...(settings.smt === false ? ["# turn SMT (Hyper-Threading) off in the firmware"] : []),
    ...(settings.alongside ? ["# stop the other perf first"] : []),
    ...(settings.watchdog === false ? ["sudo sysctl kernel.nmi_watchdog=0"] : []),
    ...(trial.commands === start.commands ? [] : commands),
  ];
  const left = trial.refused.length + trial.starved.length;
  const every =
    left > 0
      ? "every other event"
      : trial.elsewhere.length > 0
        ? "every event of this core type"
        : "every event";
  const shares =
    percent(lowest) === percent(mean)
      ? `${every} ${percent(lowest)}`
      : `${every} at least ${percent(lowest)}, ${percent(mean)} on average`;
  const result = [
    ...(left > 0
      ? [
          `${left} ${left > 1 ? "events" : "event"} still ${trial.starved.length > 0 ? "not counted" : "not supported"}`,
        ]
      : []),
    ...(trial.starved.length > 0 ? [] : [shares]),
    ...(start.conflicts.length > 0 && trial.conflicts.length === 0
      ? ["the precise event has the PMU to itself"]
      : []),
  ].join("; ");
  return {
    summary: [...new Set(trial.changes)].join("; "),
    result,
    steps,
    commands,
    settings,
    lowest: round(lowest),
    mean: round(mean),
  };
}
