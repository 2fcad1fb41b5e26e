import { constants } from "node:os";
import { type Ending, type TraceEvent, Tracer, type UnsupportedInstruction } from "@pmukit/tracer";
import { safe } from "../terminal.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const PROGRESS_AFTER_MS = 2000;
const PROGRESS_EVERY_MS = 250;
const SIGNAL_STATUS = 128;

/** Writes a sentence of ours among whatever the program writes. */
export function say(text: string): void {
  process.stderr.write(`pmukit: ${safe(text)}\n`);
}

/** The program that `stat` or `record` runs, with all that the user should hear about how it went. */
export class Workload {
  private readonly tracer: Tracer;
  private readonly stopper = new AbortController();

  /** Throws an `InputError` if the program or the means to trace it are missing. */
  constructor(private readonly program: readonly string[]) {
    // From here on a signal must not end us before we have tidied up and reported.
    for (const signal of STOP_SIGNALS) process.on(signal, () => this.stop(signal));
    // The build puts the tool's source and the decoder beside the bundle.
    this.tracer = new Tracer(program, { assets: __dirname });
  }

  /** Whether it has been told to stop, so that no further run should start. */
  get stopping(): boolean {
    return this.stopper.signal.aborted;
  }

  /** If the program has to be stopped, the exit status will be that of `signal`, or 0 without one. */
  stop(signal?: NodeJS.Signals): void {
    this.stopper.abort(signal ?? "");
  }

  /** Runs it once, and gives the status to exit with. `detail` adds to the progress line. */
  async run(listener: (event: TraceEvent) => void, detail = (): string => ""): Promise<number> {
    let blocks = 0;
    let first: number | undefined;
    let unsupported: (UnsupportedInstruction & { address: number }) | undefined;
    const hideProgress = showProgress(() => `${Math.round(blocks / 1e6)} M blocks${detail()}`);
    const follow = (event: TraceEvent): void => {
      first ??= event.thread.pid;
      if (event.type === "blocks") blocks += event.words.length;
      else if (event.type === "unsupported") unsupported ??= { ...event.instruction, address: event.address };
      listener(event);
    };
    const ending = await this.tracer.run(follow, { signal: this.stopper.signal }).finally(hideProgress);
    if (unsupported) say(explainUnsupported(unsupported));
    return this.report(ending, first);
  }

  private report({ status, stopped, truncated, missingSyscalls }: Ending, first: number | undefined): number {
    const name = this.program[0];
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
    return typeof signal === "number" ? signal : signal ? SIGNAL_STATUS + constants.signals[signal] : 0;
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

/** Keeps a line at the terminal's right edge, and the cursor where the program left it. Returns how to stop. */
function showProgress(text: () => string): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return () => {};
  const start = performance.now();
  let width = 0;
  const draw = (line: string): void => {
    width = Math.max(width, line.length);
    stderr.write(`\x1b7\x1b[${Math.max(1, (stderr.columns || 80) - width)}G${line.padStart(width)}\x1b8`);
  };
  const timer = setInterval(() => {
    const elapsed = performance.now() - start;
    if (elapsed >= PROGRESS_AFTER_MS) draw(`[pmukit: ${Math.round(elapsed / 1000)} s, ${text()}]`);
  }, PROGRESS_EVERY_MS);
  return () => {
    clearInterval(timer);
    if (width > 0) draw("");
  };
}
