import { constants } from "node:os";
import {
  busyMilliseconds,
  type RunOptions,
  type TraceEvent,
  Tracer,
  type TracerOptions,
} from "@pmukit/tracer";
import { Server, type ServerOptions } from "./serving/server.ts";
import type { DataMappingListener } from "./serving/tasks.ts";
import { explainEnding, explainUnsupported } from "./warnings.ts";

/** How one run of a program went. */
export interface Outcome {
  /** What a shell would report: the program's exit status, or 128 plus the signal that ended it. */
  readonly status: number;
  /** Sentences on whatever made the run differ from a native one, or the trace incomplete. */
  readonly warnings: readonly string[];
  /** Whether some process was not traced, or not to its end. */
  readonly incomplete: boolean;
}

export interface ProgramOptions extends TracerOptions {
  /** Real milliseconds after which each run is sent SIGTERM, as with `perf stat --timeout`. */
  readonly timeout?: number | undefined;
  /** Answers the program's own `perf_event_open`, on a fresh machine for each run. */
  readonly serve?: ServerOptions | undefined;
}

export interface ProgramRunOptions extends RunOptions {
  /** Is told of mappings of data, in order with the trace. The program then waits at each call that makes one. */
  readonly onDataMapping?: DataMappingListener | undefined;
}

const SIGNAL_STATUS = 128;
/**
 * A traced program needs about this much CPU time to start and set its handlers, where a native one needs almost none.
 * On a busy machine a timeout waits until it has had that.
 */
const START_UP_MS = 200;
const RECHECK_MS = 10;

/** A command that can be run under the tracer, any number of times. */
export class Program {
  /** Whether it has been told to stop, so that no further run should start. */
  stopping = false;
  protected readonly tracer: Tracer;
  /** The first process of the run that is under way. */
  protected first: Parameters<NonNullable<RunOptions["onStart"]>>[0] | undefined;
  /** Whether that run has been cut short as planned, which is no failure. */
  private isDone = false;

  /** Throws an `InputError` if the program or the means to trace it are missing. */
  constructor(
    readonly command: readonly string[],
    private readonly options: ProgramOptions = {},
  ) {
    this.tracer = new Tracer(command, options);
  }

  /**
   * Sends a signal to the program, which takes as long as it needs. Its children are left alone. Without a signal
   * it gets SIGTERM, and to be ended by that counts as success.
   */
  stop(signal?: NodeJS.Signals): void {
    this.stopping = true;
    if (signal) this.first?.kill(signal);
    else this.finish();
  }

  /** Runs it once, and tells the listener all that it does. */
  async run(listener: (event: TraceEvent) => void, options: ProgramRunOptions = {}): Promise<Outcome> {
    const { timeout = 0, serve } = this.options;
    const { onDataMapping } = options;
    // The listener has to hear of an exec before it hears of what that has mapped.
    const mapped: Parameters<DataMappingListener>[] = [];
    const hold: DataMappingListener | undefined = onDataMapping && ((...found) => mapped.push(found));
    const server = serve || hold ? new Server(serve ?? {}, hold) : undefined;
    const served: string[] = [];
    let unsupported: string | undefined;
    let timer: NodeJS.Timeout | undefined;
    const follow = (event: TraceEvent): void => {
      if (event.type === "unsupported") unsupported ??= explainUnsupported(event.instruction, event.address);
      server?.handle(event);
      listener(event);
      if (mapped.length > 0) for (const found of mapped.splice(0)) onDataMapping?.(...found);
    };
    const onStart: RunOptions["onStart"] = (first) => {
      [this.first, this.isDone] = [first, false];
      const expire = (): void => {
        const used = busyMilliseconds(first.pid ?? 0) ?? START_UP_MS;
        if (used < Math.min(timeout, START_UP_MS)) timer = setTimeout(expire, RECHECK_MS);
        else this.finish();
      };
      if (timeout) timer = setTimeout(expire, timeout);
      if (this.stopping) this.finish();
    };
    const toolOptions = [...(options.toolOptions ?? []), ...(server?.toolOptions ?? [])];
    const ending = await this.tracer.run(follow, { ...options, toolOptions, onStart }).finally(() => {
      clearTimeout(timer);
      served.push(...(server?.close() ?? []));
    });
    this.first = undefined;
    const status = this.isDone && ending.status === "SIGTERM" ? 0 : ending.status;
    const warnings = explainEnding(this.command[0] ?? "", { ...ending, status }, this.stopping);
    return {
      status: typeof status === "number" ? status : SIGNAL_STATUS + constants.signals[status],
      warnings: [...(unsupported ? [unsupported] : []), ...warnings, ...served],
      incomplete: ending.untraced.length > 0 || ending.truncated.length > 0,
    };
  }

  private finish(): void {
    this.isDone = true;
    this.first?.kill("SIGTERM");
  }
}
