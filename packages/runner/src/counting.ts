import {
  type Measurement,
  metricColumn,
  type PerfCommand,
  type PrintOptions,
  type Setup,
} from "@pmukit/perf-tool";
import { accuracyOf, runsHere } from "./events.ts";
import type { Execution } from "./execution.ts";
import { Experiment } from "./experiment.ts";
import { measure, since } from "./measure.ts";
import type { Outcome, Program } from "./program.ts";

/** Counts at regular moments of simulated time, as `perf stat -I` gives. */
export interface Intervals {
  readonly milliseconds: number;
  /** The program is stopped after so many. */
  readonly most?: number | undefined;
  /** `end` is in nanoseconds since counting began. */
  report(counted: Measurement, end: number): void;
}

export interface Counted extends Outcome {
  /** Nothing if the program ended before any of it was traced. */
  readonly measurement: Measurement | undefined;
}

/** What `perf stat` does, for a traced program. */
export class Counting {
  private constructor(
    private readonly experiment: Experiment,
    private readonly intervals: Intervals | undefined,
    /** What a `StatPrinter` is to work out from the counts. */
    readonly figures: Pick<PrintOptions, "metrics" | "ratios">,
  ) {}

  /** Chooses the command's events and tries them on the machine. Throws a `Rejection` where perf would give up. */
  static async prepare(perf: PerfCommand, setup: Setup, intervals?: Intervals): Promise<Counting> {
    const experiment = await Experiment.prepare(perf, setup, intervals !== undefined);
    const { table } = experiment.events;
    const rows = experiment.trial.session.counters.map(({ selector }) => selector);
    const figures = { metrics: await metricColumn(rows, table), ratios: table.perf.builtInRatios };
    return new Counting(experiment, intervals, figures);
  }

  /** Sentences on how the counts could mislead. */
  get notes(): string[] {
    return [...this.experiment.notes];
  }

  /** Sentences that name the models behind the estimates. */
  get basis(): string[] {
    return this.experiment.basis;
  }

  /** What the machine has turned out to be, where the setup left it open. */
  get machine(): { readonly smt: boolean; readonly watchdog: boolean } {
    const { events, trial } = this.experiment;
    return { smt: events.table.smt, watchdog: trial.machine.host.watchdog };
  }

  /** Whether some event that has a count lacks a counter of its own, and so is scaled or not counted. */
  get contended(): boolean {
    return this.experiment.trial.session.counters.some(
      (counter) =>
        accuracyOf(counter) !== "absent" &&
        counter.events.some((event) => runsHere(event) && event.state !== "running"),
    );
  }

  /** Runs the program once, on a fresh machine. `announce` gets perf's lines about events that go on and off. */
  async run(program: Program, announce?: (line: string) => void): Promise<Counted> {
    const { experiment, intervals } = this;
    // As in perf, the clock starts after a delay.
    const origin = experiment.regions.switches?.[0] ?? 0;
    let execution: Execution | undefined;
    let last: Measurement | undefined;
    let left = intervals?.most ?? Number.POSITIVE_INFINITY;
    const total = (): Measurement | undefined =>
      execution && measure(execution.opened, Math.max(0, execution.now - origin));
    const endInterval = (): void => {
      const now = intervals && left > 0 ? total() : undefined;
      if (!now || now.elapsed === (last?.elapsed ?? 0)) return;
      intervals?.report(since(last, now), now.elapsed);
      last = now;
      if (--left === 0) program.stop();
    };
    const awaitInterval = (start: number, length: number): void =>
      execution?.at(start + length, () => {
        endInterval();
        awaitInterval(start + length, length);
      });
    const outcome = await experiment.run(program, {
      begin(started) {
        execution = started;
        if (intervals) awaitInterval(origin, 1e6 * intervals.milliseconds);
      },
      announce(line) {
        announce?.(line);
        if (!experiment.regions.timed) endInterval();
      },
    });
    endInterval();
    return { ...outcome, measurement: last ?? total() };
  }
}
