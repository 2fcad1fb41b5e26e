import { constants } from "node:os";
import {
  type Ending,
  type RunOptions,
  type TraceEvent,
  Tracer,
  type TracerOptions,
  type UnsupportedInstruction,
} from "@pmukit/tracer";

/** How one run of a program went. */
export interface Outcome {
  /** What a shell would report: the program's exit status, or 128 plus the signal that ended it. */
  readonly status: number;
  /** Sentences on whatever made the run differ from a native one, or the trace incomplete. */
  readonly warnings: readonly string[];
}

const SIGNAL_STATUS = 128;

/** A command that can be run under the tracer, any number of times. */
export class Program {
  private readonly tracer: Tracer;
  private readonly stopper = new AbortController();

  /** Throws an `InputError` if the program or the means to trace it are missing. */
  constructor(
    readonly command: readonly string[],
    options: TracerOptions = {},
  ) {
    this.tracer = new Tracer(command, options);
  }

  /** Whether it has been told to stop, so that no further run should start. */
  get stopping(): boolean {
    return this.stopper.signal.aborted;
  }

  /** If the program has to be stopped, the exit status will be that of `signal`, or 0 without one. */
  stop(signal?: NodeJS.Signals): void {
    this.stopper.abort(signal ?? "");
  }

  /** Runs it once, and tells the listener all that it does. */
  async run(listener: (event: TraceEvent) => void, options: RunOptions = {}): Promise<Outcome> {
    let first: number | undefined;
    let unsupported: (UnsupportedInstruction & { address: number }) | undefined;
    const follow = (event: TraceEvent): void => {
      first ??= event.thread.pid;
      if (event.type === "unsupported") unsupported ??= { ...event.instruction, address: event.address };
      listener(event);
    };
    const ending = await this.tracer.run(follow, { ...options, signal: this.stopper.signal });
    const { status, warnings } = this.report(ending, first);
    return { status, warnings: unsupported ? [explainUnsupported(unsupported), ...warnings] : warnings };
  }

  private report(
    { status, stopped, truncated, missingSyscalls }: Ending,
    first: number | undefined,
  ): Outcome {
    const name = this.command[0];
    const warnings: string[] = [];
    const say = (text: string): number => warnings.push(text);
    const wasStopped = first !== undefined && stopped.includes(first);
    if (missingSyscalls.length > 0)
      say(`Valgrind lacks system call ${missingSyscalls.join(", ")}, so the program was given ENOSYS.`);
    if (typeof status === "string" && !wasStopped && status !== "SIGPIPE")
      say(`${name} was ended by ${status}.`);
    if (stopped.length > 0 && !this.stopping)
      say(
        `${name} left ${processes(stopped)} running. Nothing runs on without its tracer, so pmukit ended that.`,
      );
    if (truncated.length > 0)
      say(
        `The tracer of ${processes(truncated)} ended abruptly, as after SIGKILL, so its last blocks are missing.`,
      );
    const signal: NodeJS.Signals | "" | number = wasStopped ? this.stopper.signal.reason : status;
    return {
      status: typeof signal === "number" ? signal : signal ? SIGNAL_STATUS + constants.signals[signal] : 0,
      warnings,
    };
  }
}

const processes = (pids: readonly number[]): string =>
  pids.length === 1 ? `process ${pids[0]}` : `${pids.length} processes`;

function explainUnsupported({
  text,
  features,
  address,
}: UnsupportedInstruction & { address: number }): string {
  const needs = features.some((feature) => feature.startsWith("AVX512")) ? "AVX-512" : features.join(" and ");
  return (
    `Valgrind cannot execute ${needs} instructions, so the program got SIGILL at 0x${address.toString(16)} ` +
    `(${text}). Build it with -march=x86-64-v3 or lower, in place of -march=native.`
  );
}
