import {
  EventTable,
  metricRequests,
  type PerfCommand,
  printCommand,
  type Scene,
  type Selector,
} from "@pmukit/perf-tool";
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
import { attempt, type Trial } from "./trial.ts";
import type { Fix } from "./types.ts";
import { percent, round } from "./words.ts";

const MOST_FIXES = 3;
/** How many changes one fix may be made of. */
const MOST_CHANGES = 8;
/** Each trial runs the whole command, so a long one gets fewer: about this many events in all. */
const EVENT_BUDGET = 1_000;
const MOST_TRIALS = 40;
const MOST_PLANNED = 200;
/** Nobody wants to be told to run their program more often than this. */
const MOST_RUNS = 5;
/** Short of 100%, a fix must raise the mean share by this factor to be worth offering. */
const WORTHWHILE = 1.1;

const SMT_OFF: Edit = { summary: "turns SMT off in the firmware", settings: { smt: false } };

/** Events that perf adds by itself, as with `-d`, are not the user's to fix when the CPU lacks them. */
const faults = ({ refused, starved, conflicts }: Trial): number =>
  refused.filter(({ source, metrics }) => source.option ?? metrics.length > 0).length +
  starved.length +
  conflicts.flatMap(({ others }) => others).length;
const isPlan = (change: string): boolean => change.startsWith("regroups");
const isSound = (trial: Trial): boolean => trial.ok && faults(trial) === 0;

/** Tries changes on the model, and gives those that it saw work. */
export function findFixes(start: Trial, table: EventTable): Promise<Fix[]> {
  return new Search(start, table).run();
}

class Search {
  private readonly scene: Scene;
  private readonly tried = new Set<string>();
  private trialsLeft: number;

  constructor(
    private readonly start: Trial,
    private readonly table: EventTable,
  ) {
    this.scene = start.scene;
    // Before perf has accepted a command, the length of its text stands for the number of its events.
    const events = selectorsOf(start).length || start.commands.map(printCommand).join().length / 20;
    this.trialsLeft = Math.max(2, Math.min(MOST_TRIALS, Math.floor(EVENT_BUDGET / events)));
  }

  async run(): Promise<Fix[]> {
    const { start } = this;
    const found = isSound(start) ? [] : await this.mend(start);
    const base = found[0] ?? start;
    const [command] = base.commands;
    if (!base.ok || !command) return [];
    const gains =
      base.lowest < 100 && !found.some(({ lowest }) => lowest === 100)
        ? await this.improve(base, command)
        : [];
    const all = [...found.slice(0, gains.length > 0 ? MOST_FIXES - 1 : MOST_FIXES), ...gains];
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
    for await (const edit of this.remedies(from, command)) {
      if (!edit) continue;
      if (
        whole.length === MOST_FIXES ||
        (whole.length > 0 && edit.loses && from.ok && !from.conflicts.length)
      )
        break;
      const trial = await this.apply(from, edit);
      if (trial && isSound(trial)) {
        // After the first, an alternative that splits up or gives up more must at least count more.
        if (!edit.fallback || whole.every(({ mean }) => trial.mean > mean * WORTHWHILE)) whole.push(trial);
      } else if (trial && advances(trial, best ?? from) && !(best && edit.loses)) best = trial;
      if (best && edit.loses === undefined && from.rejection) break;
    }
    if (whole.length > 0 || !best) return whole;
    const further = await this.mend(best);
    return further.length > 0 || !best.ok ? further : [best];
  }

  private async *remedies(trial: Trial, command: PerfCommand): AsyncGenerator<Edit | undefined> {
    if (trial.rejection) return yield* corrections(trial, command);
    if (trial.refused.length > 0) yield* repairs(trial, command, this.table);
    if (trial.ok) yield* economies(trial, command);
    yield* isolations(trial, command);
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
      if (trial && better && (trial.lowest === 100 || trial.mean >= from.mean * WORTHWHILE))
        gains.push(trial);
    };
    for (const edit of economies(from, command)) await consider(edit);
    const open = (): boolean => !gains.some(({ lowest }) => lowest === 100) && this.mayPlan(from, command);
    // Lone events already get more time than any grouping would give them.
    if (
      open() &&
      selectorsOf(from).some(({ leader, metrics }) => leader ?? metrics.length > 0) &&
      !from.changes.some(isPlan)
    )
      await consider(await (await import("./planned.ts")).regrouping(from, command, this.table));
    if (open() && from.mean * MOST_RUNS >= 100)
      await consider(await (await import("./planned.ts")).separateRuns(from, command, this.table, MOST_RUNS));
    if (gains.length === 0 && this.table.smt) await consider(SMT_OFF);
    // The best stay, in the order of their size.
    const kept = gains
      .toSorted((a, b) => b.mean - a.mean)
      .slice(0, MOST_FIXES - Math.min(from.changes.length, 1));
    return gains.filter((gain) => kept.includes(gain));
  }

  /** Metrics are what plans are for. A very long list of events is left to the plan command, which takes its time. */
  private mayPlan(trial: Trial, command: PerfCommand): boolean {
    if (command.tool !== "stat" || this.trialsLeft <= 0) return false;
    return metricRequests(command).length > 0 || selectorsOf(trial).length <= MOST_PLANNED;
  }

  private async apply(from: Trial, { summary, command, settings }: Edit): Promise<Trial | undefined> {
    if ((!command && !settings) || this.trialsLeft <= 0) return undefined;
    const proposal = {
      commands: command ? [command].flat() : from.commands,
      settings: { ...from.settings, ...settings },
      changes: [...from.changes, summary],
    };
    const key = JSON.stringify([proposal.commands, proposal.settings]);
    if (this.tried.has(key)) return undefined;
    this.tried.add(key);
    this.trialsLeft--;
    // SMT changes a machine's counters and sysfs, and with them what its events and metrics come to.
    const table =
      proposal.settings.smt === false
        ? await EventTable.load(this.scene.model, this.scene.model.boot({ ...this.scene, smt: false }))
        : this.table;
    return attempt(proposal, this.scene, table);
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
    ...(left > 0 ? [`${left} ${left > 1 ? "events" : "event"} still not counted`] : []),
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
