import {
  isElevated,
  type Pasted,
  type PerfCommand,
  printCommand,
  quoteWords,
  readCommand,
  readExcerpt,
  untyped,
} from "@pmukit/perf-tool";
import { diagnose, NOTHING, turnedDown } from "./diagnose/diagnose.ts";
import { remark } from "./diagnose/notes.ts";
import { verdictOf } from "./diagnose/verdict.ts";
import type { Weighed } from "./evidence/weigh.ts";
import type { CanRecord } from "./fixes/traced.ts";
import { chooseMachine, type MachineRequest } from "./machine/choose.ts";
import { summariseMachine } from "./machine/summary.ts";
import { Simulator } from "./simulation.ts";
import type { Explanation } from "./types.ts";

/** Text as it was pasted, or the words that a shell has already made of it. */
export type CommandInput = string | readonly string[];

/** The machine, and what to work out. */
export interface ExplainOptions extends MachineRequest {
  /** Other perf commands that are already running. */
  readonly alongside?: readonly CommandInput[] | undefined;
  /** The most ticks of `timeline` to give; none unless given. */
  readonly timeline?: number | undefined;
  /** Whether to look for fixes, and at other kernels; true unless given. */
  readonly fixes?: boolean | undefined;
  /** Asked before `pmukit record` is offered for events that the command names; without it they are taken on trust. */
  readonly canRecord?: CanRecord | undefined;
}

const textOf = (input: CommandInput): string => (typeof input === "string" ? input : quoteWords(input));

/**
 * Says what a perf command will do on a machine, why, and how to fix it. The text may also describe the machine, and
 * hold what perf printed. A command that perf would turn down is an answer, with `ok` false. Only text that holds
 * neither a command nor its output throws, with an `InputError`.
 */
export async function explain(input: CommandInput, options: ExplainOptions): Promise<Explanation> {
  const { alongside: others, timeline, fixes: thorough = true, canRecord, ...request } = options;
  const excerpt = readExcerpt(textOf(input));
  const { notice, ...chosen } = await chooseMachine(request, { excerpt });
  const alongside = others?.map((other) => readCommand(textOf(other)).command);
  const elevated = excerpt.pasted && isElevated(excerpt.pasted.command);
  const machine = {
    setup: { ...chosen.setup, ...(alongside?.length && { alongside }), ...(elevated && { root: true }) },
    sources: {
      ...chosen.sources,
      ...(alongside?.length && { alongside: "given" as const }),
      ...(elevated && { root: "read" as const }),
    },
  };
  if (excerpt.rejection) {
    const failure = turnedDown(excerpt.rejection);
    const answer = {
      command: "",
      machine: summariseMachine(machine),
      notice,
      evidence: undefined,
      ...NOTHING,
      failure,
      fixes: [],
    };
    return { verdict: verdictOf(answer, undefined), ...answer };
  }

  const simulator = new Simulator();
  const weighed: Weighed | undefined = excerpt.output.trim()
    ? await (await import("./evidence/weigh.ts")).weigh(excerpt, machine, simulator)
    : undefined;
  const pasted = excerpt.pasted ?? (weighed ? fromOutput(weighed.command) : readCommand(textOf(input)));
  // A timeline shows each event's counter, so it needs the cycle in which those repeat too.
  const simulation = timeline
    ? await simulator.run(pasted.command, weighed?.simulation.scene ?? machine.setup, "counters")
    : (weighed?.simulation ?? (await simulator.run(pasted.command, machine.setup)));
  const { shares, ...diagnosis } = await diagnose(simulation, weighed, timeline);
  const answer = {
    command: printCommand(pasted.command),
    machine: summariseMachine({ setup: simulation.scene, sources: weighed?.sources ?? machine.sources }),
    notice,
    evidence: weighed?.evidence,
    ...diagnosis,
    notes: [
      ...pasted.warnings.map((text) => remark("input", text)),
      ...diagnosis.notes,
      ...(thorough ? await (await import("./diagnose/kernels.ts")).otherKernels(simulation) : []),
    ],
    // A fix for a machine that is known to be the wrong one would mislead.
    fixes:
      thorough && weighed?.evidence.agrees !== false
        ? await (await import("./fixes/fixes.ts")).findFixes(simulation, pasted.retypeRuns, canRecord)
        : [],
  };
  return { verdict: verdictOf(answer, shares), ...answer };
}

const fromOutput = (command: PerfCommand): Pasted =>
  untyped(command, [
    "The text has no command, so one is made up from what perf printed, which does not show groups.",
  ]);
