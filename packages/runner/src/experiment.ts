import type { PerfCommand, Setup } from "@pmukit/perf-tool";
import { CYCLE_MODEL, describeModels } from "@pmukit/silicon";
import type { TraceEvent } from "@pmukit/tracer";
import { type Demands, demandsOf } from "./demands.ts";
import { type Adapter, notesOn, type Opened, TracedEvents } from "./events.ts";
import { Execution } from "./execution.ts";
import type { Outcome, Program } from "./program.ts";
import { Regions, Switchboard, type SwitchListener } from "./regions.ts";
import type { DataMappingListener } from "./serving/tasks.ts";

/** Whoever takes the results of one run. */
export interface Observer extends SwitchListener {
  /** The machine is ready, and has executed nothing. */
  begin(execution: Execution): void;
  /** The machine has played this event. */
  follow?(event: TraceEvent): void;
  /** Mappings of data are looked for only if this is given. */
  readonly onDataMapping?: DataMappingListener | undefined;
}

/** What counting and sampling have in common: a command's events, and runs of a program under them. */
export class Experiment {
  /** The events, started with no program. */
  readonly trial: Opened;
  readonly demands: Demands;
  readonly regions: Regions;
  /** Sentences on how the results could mislead. Each run may add some. */
  readonly notes: Set<string>;

  private constructor(
    perf: PerfCommand,
    readonly events: TracedEvents,
    timed: boolean,
  ) {
    this.regions = new Regions(perf);
    this.trial = events.rehearse();
    this.demands = demandsOf(this.trial, {
      timed: timed || this.regions.timed,
      switched: this.regions.switched,
    });
    this.notes = new Set(notesOn(this.trial));
  }

  /** `timed` says that the results depend on simulated time, whatever the events. */
  static async prepare(
    perf: PerfCommand,
    setup: Setup,
    timed: boolean,
    adapt?: Adapter,
  ): Promise<Experiment> {
    return new Experiment(perf, await TracedEvents.select(perf, setup, adapt), timed);
  }

  /** Sentences that name the models behind the estimates. */
  get basis(): string[] {
    const { needs } = this.demands;
    const models = describeModels(needs);
    return [
      ...(models.length > 0 ? [`Estimates come from ${models.join("; ")}.`] : []),
      ...(needs.time
        ? []
        : [`Times ignore memory and latencies unless cycles or a clock is counted: ${CYCLE_MODEL.name}.`]),
    ];
  }

  /** Runs the program once, on a fresh machine. */
  async run(program: Program, observer: Observer): Promise<Outcome> {
    const { regions } = this;
    const { pipes } = regions;
    let run:
      | { execution: Execution; board: Switchboard; stopListening: (() => void) | undefined }
      | undefined;
    const begin = (pid: number): NonNullable<typeof run> => {
      const execution = new Execution(this.events.open(pid), this.demands);
      observer.begin(execution);
      const board = new Switchboard(regions, execution, observer);
      return { execution, board, stopListening: pipes?.listen((text) => board.hear(text)) };
    };
    const follow = (event: TraceEvent): void => {
      run ??= begin(event.thread.pid);
      run.execution.handle(event);
      if (event.type === "control") run.board.hear(event.text);
      observer.follow?.(event);
    };
    const outcome = await program
      .run(follow, { ...this.demands.trace, control: pipes?.fd, onDataMapping: observer.onDataMapping })
      .finally(() => run?.stopListening?.());
    const missed = run && !run.board.wasOn ? [regions.missed(run.execution.now)] : [];
    return { ...outcome, warnings: [...outcome.warnings, ...(run?.execution.notes ?? []), ...missed] };
  }
}
