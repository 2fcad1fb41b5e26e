import {
  InputError,
  isSampling,
  type Machine,
  PERF_SAMPLE,
  PERF_SAMPLE_BRANCH,
  PERF_TYPE,
  type Pmu,
} from "@pmukit/perf-core";
import type { Sink } from "@pmukit/perf-data";
import { optionCount, type PerfCommand, Rejection, type Selector, type Setup } from "@pmukit/perf-tool";
import { accuracyOf, notesOn, type Opened, TracedEvents } from "./events.ts";
import type { Outcome, Program } from "./program.ts";
import { SampleFile } from "./sample-file.ts";

export interface Recorded extends Outcome {
  /** How many bytes were written: none if the program ended before any of it was traced. */
  readonly size: number;
}

/** What `perf record` does, for a traced program. */
export class Recording {
  private file: SampleFile | undefined;

  private constructor(
    private readonly perf: PerfCommand,
    private readonly setup: Setup,
    private readonly events: TracedEvents,
    /** A sentence for each event that will give no samples. */
    readonly problems: readonly string[],
    /** Sentences on how the samples could mislead. */
    readonly notes: readonly string[],
  ) {}

  /** Chooses the command's events and tries them on the machine. Throws a `Rejection` if none could give a sample. */
  static async prepare(perf: PerfCommand, setup: Setup): Promise<Recording> {
    const events = await TracedEvents.select(perf, setup, forRecording);
    const trial = events.rehearse();
    return new Recording(perf, setup, events, check(trial), notesOn(trial));
  }

  /** How many the latest run has taken so far. */
  get samples(): number {
    return this.file?.writer.samples ?? 0;
  }

  /** Runs the program once, and writes perf.data to the sink. `commandLine` goes into the file's header. */
  async run(program: Program, sink: Sink, commandLine = program.command): Promise<Recorded> {
    let file: SampleFile | undefined;
    const withBuildIds = !optionCount(this.perf, "no-buildid");
    const outcome = await program.run((event) => {
      file ??= this.file = new SampleFile(this.events.open(event.thread.pid), sink, withBuildIds);
      file.handle(event);
    });
    file?.finish(`${this.setup.model.title}, modelled by pmukit`, commandLine);
    const warnings = [...outcome.warnings, ...(file?.execution.notes ?? [])];
    return { ...outcome, warnings, size: file?.writer.size ?? 0 };
  }
}

/** Hardware beside the core PMU, such as Branch Monitoring, has no period: it writes a sample when it trips. */
const trips = (pmu: Pmu | undefined): boolean => pmu?.kind !== "core" && pmu?.type !== PERF_TYPE.SOFTWARE;

/** Each sample is taken out of its buffer at once, so that the file is in the order of time. */
function forRecording(selector: Selector, machine: Machine): Selector {
  const attr = { ...selector.attr, wakeup_events: 1 };
  if (!trips(machine.pmus.find(({ name }) => name === selector.pmu))) return { ...selector, attr };
  const sample_type = (attr.sample_type ?? 0) | PERF_SAMPLE.PERIOD;
  return { ...selector, attr: { ...attr, sample_period: 0, sample_freq: 0, sample_type } };
}

/**
 * Refuses a recording that could not hold what was asked for, before the program is run for nothing. Otherwise it
 * gives a sentence for each event that will have no samples.
 */
function check({ machine, session }: Opened): string[] {
  const problems: string[] = [];
  let usable = 0;
  for (const counter of session.counters) {
    const { name, events } = counter;
    const [event] = events;
    if (event && !isSampling(event.attr) && !trips(event.pmu)) continue;
    const { sample_type = 0, branch_sample_type = 0 } = counter.attr;
    if (sample_type & PERF_SAMPLE.CALLCHAIN && !(branch_sample_type & PERF_SAMPLE_BRANCH.CALL_STACK))
      throw new InputError(
        "The program's stack is not traced, so call graphs need --call-graph lbr, without -b or -j.",
      );
    const obstacle = event && machine.obstacle(event);
    if (accuracyOf(counter) === "absent") problems.push(`${name} is not modelled, so it gives no samples.`);
    else if (obstacle && event.leader.state === "error")
      problems.push(`${name} never runs: ${obstacle.reason}.`);
    else usable++;
  }
  if (usable === 0)
    throw new Rejection(
      "no-samples",
      `${problems.join("\n")}\nSample instructions, cycles or an event of branches.`,
    );
  return problems;
}
