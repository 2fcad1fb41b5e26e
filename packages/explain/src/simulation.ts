import { competes, type Machine } from "@pmukit/perf-core";
import {
  type Counter,
  EVENT_OPTIONS,
  EventTable,
  isElevated,
  isRejection,
  metricRequests,
  optionCount,
  type PerfCommand,
  type Prediction,
  predict,
  type Rejection,
  type Scene,
  type Selector,
} from "@pmukit/perf-tool";
import { observe } from "./diagnose/observe.ts";
import { withSettings } from "./machine/choose.ts";
import type { Fix, Remark } from "./types.ts";

/** A way to measure: one command or several runs, and the changes to the machine. */
export interface Proposal {
  readonly commands: readonly PerfCommand[];
  readonly settings: Fix["settings"];
  /** What has been changed so far, as clauses. */
  readonly changes: readonly string[];
  /** The last change was the planner's. */
  readonly planned?: boolean | undefined;
  /** Some change gave up part of what was to be measured. */
  readonly loses?: boolean | undefined;
}

/** A proposal, and how it fared on the model. */
export interface Simulation extends Proposal {
  readonly simulator: Simulator;
  /** The machine, with the proposal's changes; how it boots, and its events' names. */
  readonly scene: Scene;
  readonly machine: Machine;
  readonly table: EventTable;
  /** perf chooses some of the events itself: by default, with `-d`, or for metrics. */
  readonly perfsOwnEvents: boolean;
  readonly rejection: Rejection | undefined;
  /** One for each command, unless perf turned one down. */
  readonly predictions: readonly Prediction[];
  readonly ok: boolean;
  /** The event at which perf gives up, or else those that are refused. */
  readonly refused: readonly Selector[];
  /** The events that open and are never counted. */
  readonly starved: readonly Selector[];
  /** The events of a core type that the program is not on. */
  readonly elsewhere: readonly Selector[];
  /** The drivers' notes that would go away with some other events. */
  readonly conflicts: readonly Remark[];
  /** Over the hardware events that are neither refused nor elsewhere, as percentages. */
  readonly lowest: number;
  readonly mean: number;
}

export const selectorsOf = ({ predictions }: Simulation): Selector[] =>
  predictions.flatMap(({ session }) => session.counters.map(({ selector }) => selector));

/** No small change gives more events than this a useful share, and to plan them is the plan command's job. */
const MOST_PLANNED = 200;

export const isLong = (simulation: Simulation): boolean =>
  simulation.commands.every((command) => metricRequests(command).length === 0) &&
  selectorsOf(simulation).length > MOST_PLANNED;

/**
 * Whether nobody will miss an event: it has no row, and is a clock of perf's own, or feeds a default metric that perf
 * leaves out without a word because the machine lacks one of its events.
 */
export const isIncidental = ({ hidden, selector, refusal, leader, lost }: Counter): boolean =>
  hidden && (selector.kind === "tool" || (refusal ? selector : (leader?.lost ?? lost))?.optional === true);

export const choosesEvents = (command: PerfCommand): boolean =>
  metricRequests(command).length > 0 || EVENT_OPTIONS.some((name) => optionCount(command, name));

/**
 * How far a rotation is followed: for a few laps, until the same events run at the same ticks, or until they are on the
 * same counters too.
 */
const PATIENCE = {
  rough: { mostTicks: 1, sharesOnly: true },
  shares: { sharesOnly: true },
  counters: {},
};
export type Depth = keyof typeof PATIENCE;

/** Runs commands on fresh machines of one model, and loads the names of each kind of machine's events only once. */
export class Simulator {
  private readonly kinds = new Map<string, { machine: Machine; table: EventTable }>();

  run(command: PerfCommand, scene: Scene, depth?: Depth): Promise<Simulation> {
    return this.propose({ commands: [command], settings: {}, changes: [] }, scene, depth);
  }

  /** `known` is what some of the commands have been seen to do on this very machine. */
  async propose(
    proposal: Proposal,
    base: Scene,
    depth: Depth = "shares",
    known?: ReadonlyMap<PerfCommand, Prediction>,
  ): Promise<Simulation> {
    const { commands, settings } = proposal;
    const scene = withSettings(base, { ...settings, ...(commands.some(isElevated) && { root: true }) });
    const { machine, table } = await this.kindOf(scene);
    const predictions: Prediction[] = [];
    let rejection: Rejection | undefined;
    try {
      for (const command of commands)
        predictions.push(known?.get(command) ?? (await predict(command, table, scene, PATIENCE[depth])));
    } catch (error) {
      if (!isRejection(error)) throw error;
      rejection = error;
    }
    return {
      ...proposal,
      ...judge(predictions, rejection),
      simulator: this,
      scene,
      machine: predictions[0]?.machine ?? machine,
      table,
      perfsOwnEvents: commands.some(
        (command) =>
          !choosesEvents(command) || metricRequests(command).length + optionCount(command, "detailed") > 0,
      ),
    };
  }

  private async kindOf(scene: Scene): Promise<{ machine: Machine; table: EventTable }> {
    const { model, ...host } = scene;
    const key = JSON.stringify(Object.entries(host).filter(([name]) => !SAME_NAMES.includes(name)));
    let kind = this.kinds.get(key);
    if (!kind) {
      const machine = model.boot(scene);
      kind = { machine, table: await EventTable.load(model, machine) };
      this.kinds.set(key, kind);
    }
    return kind;
  }
}

/** The settings that change no name of an event. */
const SAME_NAMES = ["watchdog", "alongside", "generalCounters", "tsxTakesCounter3"];

type Judgement = Omit<
  Simulation,
  keyof Proposal | "simulator" | "scene" | "machine" | "table" | "perfsOwnEvents"
>;

function judge(predictions: readonly Prediction[], rejection: Rejection | undefined): Judgement {
  const refused = predictions.flatMap(({ session }) => session.failure?.selector ?? []);
  const ok = !rejection && refused.length === 0;
  const [starved, elsewhere, shares]: [Selector[], Selector[], number[]] = [[], [], []];
  let precise = false;
  for (const { outcomes, machine } of predictions)
    for (const { counter, running } of outcomes) {
      const [event] = counter.events;
      precise ||= (counter.attr.precise_ip ?? 0) > 0;
      if (isIncidental(counter)) continue;
      if (counter.refusal) refused.push(counter.selector);
      else if (!event || (!competes(event.pmu) && running === 100)) continue;
      else if (running === 0 && machine.obstacle(event)?.rule === "other-cpu")
        elsewhere.push(counter.selector);
      else if (shares.push(running) && running === 0) starved.push(counter.selector);
    }
  return {
    rejection,
    predictions,
    ok,
    refused,
    starved,
    elsewhere,
    conflicts:
      ok && precise
        ? predictions.flatMap((one) => observe(one).notes.filter(({ others }) => others.length > 0))
        : [],
    lowest: shares.reduce((least, share) => Math.min(least, share), 100),
    mean: shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : 100,
  };
}
