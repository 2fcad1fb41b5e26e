import { completeHost, InputError } from "@pmukit/perf-core";
import { brief, type Excerpt, type PerfCommand, type Rejection, type Scene } from "@pmukit/perf-tool";
import { coresOf } from "../diagnose/reasons.ts";
import type { Simulator } from "../simulation.ts";
import type { Evidence, PrintedRow, Sources } from "../types.ts";
import { list, percent } from "../words.ts";
import { pairRows } from "./compare.ts";
import type { Comparison } from "./expect.ts";
import type { Guess } from "./guesses.ts";
import { commandsFor, type Printed, readPrinted } from "./printed.ts";
import { type Finding, searchMachines } from "./search.ts";

/** What a paste's output comes to: the machine to answer for, and how well it fits. */
export interface Weighed extends Pick<Comparison, "simulation" | "shortRun"> {
  readonly command: PerfCommand;
  readonly sources: Sources;
  readonly evidence: Evidence;
  /** How long the run was, in milliseconds. */
  readonly duration: number | undefined;
  /** The ids of the rows that ran in a guest and read 0. */
  readonly zeros: readonly number[];
}

/** Holds the model against perf's output. Gives nothing if the text has none. */
export async function weigh(
  { pasted, output }: Excerpt,
  machine: { setup: Scene; sources: Sources },
  simulator: Simulator,
): Promise<Weighed | undefined> {
  const printed = readPrinted(output, pasted?.command);
  if (!printed) return undefined;
  const commands = pasted ? [pasted.command] : commandsFor(printed);
  if (commands.length === 0)
    throw new InputError(
      "The text has perf's messages, but no command and no counts. Paste the command with them.",
    );
  const finding = isForbidden(printed)
    ? await unsearched(commands[0] as PerfCommand, machine.setup, simulator)
    : await searchMachines(printed, commands, machine, simulator);
  const { simulation, guesses, expected, mismatch } = finding;
  if (!pasted && mismatch && simulation.rejection) throw unknownRows(simulation.rejection);

  const partners = pairRows(printed.rows, expected);
  const rows = printed.rows.map((row, index): PrintedRow => {
    const id = partners[index]?.id;
    return id === undefined ? row : { ...row, row: id };
  });
  const keys = guesses.flatMap(({ settings }) => Object.keys(settings));
  // What perf's messages show is news only where something else would have been assumed.
  const usual = completeHost({
    ...simulation.scene,
    watchdog: machine.setup.watchdog,
    topdown: machine.setup.topdown,
  });
  const news = guesses.filter(
    ({ settings }) => settings.watchdog !== usual.watchdog && settings.topdown !== usual.topdown,
  );
  return {
    ...finding,
    sources: { ...machine.sources, ...Object.fromEntries(keys.map((key) => [key, "inferred"])) },
    duration: printed.duration,
    zeros: simulation.machine.host.guest
      ? partners.flatMap((ours, index) => (ours?.hardware && rows[index]?.value === 0 ? ours.id : []))
      : [],
    evidence: {
      agrees: !mismatch,
      inferred: news.map(({ name }) => name),
      text: mismatch ? disagreement(printed, finding) : agreement(news, rows, finding),
      confirm: mismatch ? ["pmukit capture"] : [...new Set(news.map(({ confirm }) => confirm))],
      printed: rows,
      ...(printed.error && { error: printed.error.text }),
    },
  };
}

/** A row may bear any name that its command gave it, but only a machine can give it a PMU. */
function unknownRows({ rule, reason }: Rejection): InputError {
  const nameIt = "name the CPU that perf ran on with --model, or paste what lscpu prints there";
  return new InputError(
    rule === "unknown-pmu"
      ? `The rows are from another CPU. ${reason} To explain them, ${nameIt}.`
      : `The text has no command, and its rows do not say which events they are. ${reason} Paste the command with them${rule === "unknown-event" ? `, or ${nameIt}` : ""}.`,
  );
}

/** perf names the event only for EPERM, which comes from a seccomp filter or a security module, not from perf_events. */
const isForbidden = ({ error }: Printed): boolean => error?.kind === "access" && error.event !== undefined;

const unsearched = async (command: PerfCommand, setup: Scene, simulator: Simulator): Promise<Finding> => ({
  command,
  simulation: await simulator.run(command, setup),
  mismatch: { stage: "privilege", less: true, more: false },
  expected: [],
  guesses: [],
});

function agreement(news: readonly Guess[], rows: readonly PrintedRow[], { residence }: Finding): string {
  const clauses = list(
    news.map(({ clause }) => clause),
    news.length,
  );
  const parts = [...(residence ?? [])].map(
    ([pmu, part]) => `${percent(part)} of its time on ${coresOf(pmu)}`,
  );
  const extra = rows.filter(({ row }) => row === undefined).map(({ event }) => event);
  return [
    news.length === 0
      ? "This agrees with what perf printed."
      : `Inferred from what perf printed: ${clauses}. That is the simplest machine on which the model agrees with it.`,
    ...(parts.length > 0 ? [`Its shares say that the program spent ${list(parts)}.`] : []),
    ...(extra.length > 0
      ? [`It also lists ${list(extra)} as not supported, which this release of perf leaves out.`]
      : []),
  ].join(" ");
}

function disagreement(printed: Printed, { simulation, mismatch }: Finding): string {
  const { error } = printed;
  if (isForbidden(printed))
    return "perf was refused with EPERM, before Linux looked at its events. That is the work of a container's seccomp filter or a security module, and binds root too: under Docker, run the container with --cap-add PERFMON. The answer below is for when that is lifted.";
  const what = error
    ? `perf failed with "${brief(error.text)}", ${simulation.ok ? "where the model runs the command" : "and the model has it fail in another way"}`
    : !simulation.ok
      ? "perf ran, where the model has it fail"
      : mismatch?.stage === "names"
        ? "perf printed rows for other events than the model has"
        : "perf's rows differ from the model's";
  return `${what}, and no setting that was only assumed accounts for it. So the answer below may not hold for that machine. Capture its facts there, and give them with --machine.`;
}
