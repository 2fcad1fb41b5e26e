import {
  type Measurement,
  metricColumn,
  type PerfCommand,
  type PrintOptions,
  type Setup,
} from "@pmukit/perf-tool";
import { CYCLE_MODEL, PREDICTOR_MODEL } from "@pmukit/silicon";
import { notesOn, TracedEvents } from "./events.ts";
import { Execution } from "./execution.ts";
import { measure, needsPrediction, shownCounters, since } from "./measure.ts";
import type { Outcome, Program } from "./program.ts";

/** Counts at regular moments of simulated time, as `perf stat -I` gives. */
export interface Intervals {
  readonly milliseconds: number;
  /** The program is stopped after so many. */
  readonly most?: number | undefined;
  /** `end` is in nanoseconds since the program started. */
  report(counted: Measurement, end: number): void;
}

export interface Counted extends Outcome {
  /** Nothing if the program ended before any of it was traced. */
  readonly measurement: Measurement | undefined;
}

/** What `perf stat` does, for a traced program. */
export class Counting {
  private constructor(
    private readonly events: TracedEvents,
    private readonly intervals: Intervals | undefined,
    private readonly predict: boolean,
    /** The metrics of `-M`, for a `StatPrinter`. */
    readonly metrics: NonNullable<PrintOptions["metrics"]>,
    /** Sentences on how the counts could mislead. Each run may add some. */
    readonly notes: Set<string>,
  ) {}

  /** Chooses the command's events and tries them on the machine. Throws a `Rejection` where perf would give up. */
  static async prepare(perf: PerfCommand, setup: Setup, intervals?: Intervals): Promise<Counting> {
    const events = await TracedEvents.select(perf, setup);
    const trial = events.rehearse();
    const rows = shownCounters(trial).map(({ selector }) => selector);
    const predict = intervals !== undefined || needsPrediction(trial);
    const metrics = await metricColumn(rows, events.table);
    return new Counting(events, intervals, predict, metrics, new Set(notesOn(trial)));
  }

  /** Names the models that the estimates come from. */
  get basis(): string {
    const predictor = this.predict ? PREDICTOR_MODEL : "none, since no count needed one";
    return `Times are estimates: ${CYCLE_MODEL.name}. Branch predictor: ${predictor}.`;
  }

  /** Runs the program once, on a fresh machine. */
  async run(program: Program): Promise<Counted> {
    const { intervals } = this;
    let execution: Execution | undefined;
    let last: Measurement | undefined;
    let left = intervals?.most ?? Number.POSITIVE_INFINITY;
    const ring = (): void => {
      if (!execution || left === 0 || execution.now === last?.elapsed) return;
      const total = measure(execution.opened, execution.now);
      intervals?.report(since(last, total), total.elapsed);
      last = total;
      if (--left === 0) program.stop();
    };
    const alarm = intervals && { period: intervals.milliseconds * 1e6, ring };
    const outcome = await program.run((event) => {
      execution ??= new Execution(this.events.open(event.thread.pid), this.predict, alarm);
      execution.handle(event);
    });
    alarm?.ring();
    for (const note of execution?.notes ?? []) this.notes.add(note);
    return { ...outcome, measurement: execution && (last ?? measure(execution.opened, execution.now)) };
  }
}
