import { competes, isSampling, type Machine, PERF_SAMPLE, type Pmu } from "@pmukit/perf-core";
import type { Sink } from "@pmukit/perf-data";
import {
  EVENT_OPTIONS,
  optionCount,
  type PerfCommand,
  Rejection,
  type Selector,
  type Setup,
} from "@pmukit/perf-tool";
import { estimateNotes } from "./estimated-samples.ts";
import { accuracyOf, type Opened, runsHere } from "./events.ts";
import { Experiment } from "./experiment.ts";
import type { Outcome, Program } from "./program.ts";
import { SampleFile } from "./sample-file.ts";

export interface RecordingOptions {
  /** For the file's header. */
  readonly commandLine?: readonly string[];
  /** Gets perf's lines about events that go on and off. */
  readonly announce?: (line: string) => void;
}

export interface Recorded extends Outcome {
  /** How many bytes were written: none if the program ended before any of it was traced. */
  readonly size: number;
}

const MEMORY_OPTIONS = ["data", "weight", "sample-mem-info"];
const EVERY_LOAD = [
  { name: "type", value: "load" },
  { name: "ldlat", value: "3" },
];

const hasAny = (perf: PerfCommand, names: readonly string[]): boolean =>
  names.some((name) => optionCount(perf, name));

/** What `perf record` does, for a traced program. */
export class Recording {
  private file: SampleFile | undefined;

  private constructor(
    private readonly perf: PerfCommand,
    private readonly setup: Setup,
    private readonly experiment: Experiment,
    /** A sentence for each event that will give no samples. */
    readonly problems: readonly string[],
  ) {}

  /** Chooses the command's events and tries them on the machine. Throws a `Rejection` if none could give a sample. */
  static async prepare(perf: PerfCommand, setup: Setup): Promise<Recording> {
    const attempt = async (command: PerfCommand): Promise<Recording> => {
      const experiment = await Experiment.prepare(command, setup, false, forRecording);
      return new Recording(command, setup, experiment, check(experiment.trial));
    };
    if (hasAny(perf, EVENT_OPTIONS) || !hasAny(perf, MEMORY_OPTIONS)) return attempt(perf);
    // Intel's samples of cycles say nothing of memory, as AMD's do. So the default is then what perf mem would take.
    return attempt({ ...perf, form: "mem record", options: [...EVERY_LOAD, ...perf.options] }).catch(() =>
      attempt(perf),
    );
  }

  /** Sentences on how the samples could mislead. */
  get notes(): string[] {
    const { notes, trial } = this.experiment;
    const isDefault = !hasAny(this.perf, [...EVENT_OPTIONS, ...MEMORY_OPTIONS]);
    return [...notes, ...estimateNotes(trial, isDefault)];
  }

  /** How many the latest run has taken so far. */
  get samples(): number {
    return this.file?.writer.samples ?? 0;
  }

  /** Runs the program once, and writes perf.data to the sink. */
  async run(
    program: Program,
    sink: Sink,
    { commandLine, announce }: RecordingOptions = {},
  ): Promise<Recorded> {
    let file: SampleFile | undefined;
    const hasAddresses = this.experiment.trial.session.counters.some(({ events }) =>
      events.some(({ attr }) => attr.sample_type & PERF_SAMPLE.ADDR),
    );
    const outcome = await this.experiment.run(program, {
      begin: (execution) => {
        file = this.file = new SampleFile(execution, sink, !optionCount(this.perf, "no-buildid"));
      },
      follow: (event) => file?.handle(event),
      onDataMapping: hasAddresses ? (thread, mapping) => file?.mapData(thread, mapping) : undefined,
      announce: (line) => announce?.(line),
      stop: () => program.stop(),
    });
    file?.finish(`${this.setup.model.title}, modelled by pmukit`, commandLine ?? program.command);
    return { ...outcome, size: file?.writer.size ?? 0 };
  }
}

/** Hardware beside the core PMU, such as Branch Monitoring, has no period: it writes a sample when it trips. */
const trips = (pmu: Pmu | undefined): boolean => pmu?.kind === "other" && !competes(pmu);

function forRecording(selector: Selector, machine: Machine): Selector {
  const { attr } = selector;
  if (!trips(machine.pmus.find(({ name }) => name === selector.pmu))) return selector;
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
    if (event && !runsHere(event)) continue;
    if (event && !isSampling(event.attr) && !trips(event.pmu)) continue;
    const obstacle = event && machine.obstacle(event);
    if (counter.refusal) problems.push(`${name} cannot be opened: ${counter.refusal.reason}.`);
    else if (accuracyOf(counter) === "absent")
      problems.push(`${name} is not modelled, so it gives no samples.`);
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
