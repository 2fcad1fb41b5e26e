import { completeHost, isInputError } from "@pmukit/perf-core";
import { optionValues, type PerfCommand, type Scene } from "@pmukit/perf-tool";
import { withSettings } from "../machine/choose.ts";
import { type Simulator, selectorsOf } from "../simulation.ts";
import type { Sources } from "../types.ts";
import { isUserOnly, type Mismatch, pairRows } from "./compare.ts";
import { type Comparison, compare } from "./expect.ts";
import { cluesIn, type Guess, guessesFor } from "./guesses.ts";
import type { Printed } from "./printed.ts";

/** The machine that best accounts for what perf printed. It agrees if it has no mismatch. */
export interface Finding extends Comparison {
  readonly command: PerfCommand;
  /** What perf's messages said, and what had to be guessed. */
  readonly guesses: readonly Guess[];
}

/** A machine that is yet to be tried. */
interface Candidate {
  readonly command: PerfCommand;
  readonly scene: Scene;
  readonly guesses: readonly Guess[];
  readonly cost: number;
  /** How far the machine that it was made from got, and with what. */
  readonly before?: { readonly depth: number; readonly distance: number | undefined; readonly gist: string };
}

const STAGES: readonly Mismatch["stage"][] = ["privilege", "names", "opening", "shares"];

/** The part of a machine's answer that its mismatch is about, as comparable text. */
const gistOf = ({ expected, simulation }: Comparison, mismatch: Mismatch): string =>
  JSON.stringify([
    mismatch,
    simulation.rejection?.message ?? simulation.predictions[0]?.session.failure?.refusal.reason,
    expected.map(({ event, status, running }) =>
      mismatch.stage === "shares" ? running : [event, status === "not supported"],
    ),
  ]);

/** Of two machines that are about as simple, the one made from a nearer miss is tried first. */
const rankOf = ({ cost, before }: Candidate): number =>
  cost +
  (before
    ? Math.min((before.distance ?? Number.POSITIVE_INFINITY) / POINTS_TO_A_COST, MOST_FOR_DISTANCE)
    : 0);
const POINTS_TO_A_COST = 8;
const MOST_FOR_DISTANCE = 2;

/** In events. Each machine costs as many as it opens, and at least {@link LEAST_COST}. */
const BUDGET = 400;
const LEAST_COST = 10;
/** However long the command is, this many machines are tried. */
const FEWEST_MACHINES = 6;

/**
 * Searches the settings that were only assumed for the simplest machine on which one of the commands gives what perf
 * printed. The machines are tried in order of their cost, and each mismatch says which changes are worth trying next.
 */
export async function searchMachines(
  printed: Printed,
  commands: readonly PerfCommand[],
  { setup, sources }: { setup: Scene; sources: Sources },
  simulator: Simulator,
): Promise<Finding> {
  const isKnown = (key: string): boolean => (sources[key as keyof Sources] ?? "assumed") !== "assumed";
  /** Nothing if the guess goes against a fact or an earlier guess. */
  const extend = (from: Candidate, guess: Guess): Candidate | undefined => {
    const keys = Object.keys(guess.settings);
    if (keys.some((key) => isKnown(key) || from.guesses.some(({ settings }) => key in settings)))
      return undefined;
    const scene = withSettings(from.scene, guess.settings);
    return { command: from.command, scene, guesses: [...from.guesses, guess], cost: from.cost + guess.cost };
  };
  const queue = commands.map((command, index): Candidate => {
    const namesUserOnly = optionValues(command, "event").some((list) => list.split(/[,}]/).some(isUserOnly));
    const start = { command, scene: setup, guesses: [], cost: index / 100 };
    return cluesIn(printed, namesUserOnly).reduce(
      (from: Candidate, clue) => extend(from, clue) ?? from,
      start,
    );
  });

  /** The machines after the first are run roughly, which is enough to tell them apart. */
  const exact = async (finding: Finding): Promise<Finding> => {
    const { command, simulation } = finding;
    const settled = simulation.predictions.every(({ cycles }) => cycles.every((cycle) => cycle.exact));
    return settled || tried.size === 1
      ? finding
      : { ...finding, simulation: await simulator.run(command, simulation.scene) };
  };
  const tried = new Set<string>();
  let first: Finding | undefined;
  let nearly: Finding | undefined;
  for (let budget = BUDGET; queue.length > 0 && (budget > 0 || tried.size < FEWEST_MACHINES); ) {
    const cheapest = queue.reduce(
      (best, one, index) => (rankOf(one) < rankOf(queue[best] as Candidate) ? index : best),
      0,
    );
    const [candidate] = queue.splice(cheapest, 1) as [Candidate];
    const { command, scene, guesses } = candidate;
    const key = JSON.stringify([commands.indexOf(command), completeHost(scene), scene.alongside]);
    if (tried.has(key)) continue;
    tried.add(key);
    const simulation = await simulator.run(command, scene, first && "rough").catch((error) => {
      // A guess can make a machine on which the other perf does not start.
      if (first && isInputError(error)) return undefined;
      throw error;
    });
    if (!simulation) continue;
    budget -= Math.max(LEAST_COST, selectorsOf(simulation).length);
    const finding = { ...(await compare(printed, simulation)), command, guesses };
    const { mismatch } = finding;
    if (!mismatch) return exact(finding);
    const depth = STAGES.indexOf(mismatch.stage);
    // Failing all else, the answer is for the plainest machine that has perf's user and perf's events.
    const isPlain = guesses.every(({ cost }) => cost <= 0.5);
    if (!first || (isPlain && depth > STAGES.indexOf(first.mismatch?.stage ?? "shares"))) first = finding;
    if (mismatch.slight) nearly ??= { ...finding, mismatch: undefined };
    // A guess that mended nothing leads nowhere new, unless it opens the way to others, as a guest does.
    const before = { depth, distance: mismatch.distance, gist: gistOf(finding, mismatch) };
    const isIdle = depth < (candidate.before?.depth ?? 0) || before.gist === candidate.before?.gist;
    const partners = pairRows(printed.rows, finding.expected);
    const busy = printed.rows.reduce(
      (sum, { running }, index) => sum + (partners[index]?.general ? running / 100 : 0),
      0,
    );
    const { guest, kernel, perf } = guesses.at(-1)?.settings ?? {};
    // Another release may fall short at an earlier stage, by showing rows that tell who ran it.
    const opensWay =
      !isIdle || mismatch.distance === 0 || guest || ((kernel ?? perf) && mismatch.stage === "privilege");
    for (const guess of guessesFor(mismatch, simulation, busy)) {
      // The watchdog can still tip the scale.
      if (!opensWay && (mismatch.stage !== "shares" || guess.settings.watchdog === undefined)) continue;
      const next = extend(candidate, guess);
      if (next) queue.push({ ...next, before });
    }
  }
  return exact(nearly ?? (first as Finding));
}
