import { completeHost, InputError } from "@pmukit/perf-core";
import { brief, type Excerpt, type PerfCommand, type Scene } from "@pmukit/perf-tool";
import { choosesEvents, type Simulator } from "../simulation.ts";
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
  const printed = readPrinted(output, pasted !== undefined && choosesEvents(pasted.command));
  if (!printed) return undefined;
  if (!pasted && printed.rows.length === 0)
    throw new InputError(
      "The text has perf's messages, but no command and no counts. Paste the command with them.",
    );
  const finding = await searchMachines(
    printed,
    pasted ? [pasted.command] : commandsFor(printed),
    machine,
    simulator,
  );
  const { simulation, guesses, expected, mismatch } = finding;
  if (!pasted && mismatch && simulation.rejection)
    throw new InputError(
      `The text has no command, and its rows do not say which events they are. ${simulation.rejection.reason} Paste the command with them.`,
    );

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
      text: mismatch ? disagreement(printed, finding) : agreement(news, finding),
      confirm: mismatch ? ["pmukit capture"] : [...new Set(news.map(({ confirm }) => confirm))],
      printed: rows,
      ...(printed.error && { error: printed.error.text }),
    },
  };
}

function agreement(news: readonly Guess[], { residence }: Finding): string {
  const parts = [...(residence ?? [])].map(([pmu, part]) => `${percent(part)} of its time under ${pmu}`);
  const where = parts.length > 0 ? ` Its shares say that the program spent ${list(parts)}.` : "";
  if (news.length === 0) return `This agrees with what perf printed.${where}`;
  const clauses = list(
    news.map(({ clause }) => clause),
    news.length,
  );
  return `Inferred from what perf printed: ${clauses}. That is the simplest machine on which the model agrees with it.${where}`;
}

function disagreement({ error }: Printed, { simulation, mismatch }: Finding): string {
  const what = error
    ? `perf failed with "${brief(error.text)}", ${simulation.ok ? "where the model runs the command" : "and the model has it fail in another way"}`
    : !simulation.ok
      ? "perf ran, where the model has it fail"
      : mismatch?.stage === "names"
        ? "perf printed rows for other events than the model has"
        : "perf's rows differ from the model's";
  const container =
    error?.kind === "access" && simulation.machine.host.root
      ? " In a container even root is refused without CAP_PERFMON, or by its seccomp filter."
      : "";
  return `${what}, and no setting that was only assumed accounts for it. So the answer below may not hold for that machine.${container} Capture its facts there, and give them with --machine.`;
}
