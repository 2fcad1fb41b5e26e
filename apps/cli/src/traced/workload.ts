import { spawn } from "node:child_process";
import { type Outcome, Program, type ProgramOptions, type ProgramRunOptions } from "@pmukit/runner";
import { sharesOurGroup, type TraceEvent } from "@pmukit/tracer";

export { say } from "./streams.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const PROGRESS_AFTER_MS = 2000;
const PROGRESS_EVERY_MS = 250;

export interface WorkloadOptions extends Pick<ProgramOptions, "timeout" | "serve"> {
  /** Adds to the progress line. */
  readonly progress?: () => string;
}

/** A program that is run from a shell: it inherits what we did, signals reach it, and a long run shows its progress. */
export class Workload extends Program {
  private readonly progress: () => string;
  private witness: GroupWitness | undefined;

  /** Make it before opening any file, which the program would inherit. */
  constructor(command: readonly string[], { progress = () => "", ...options }: WorkloadOptions = {}) {
    // The build puts the tool's source and the decoder beside the bundle.
    super(command, { assets: __dirname, inherit: true, ...options });
    this.progress = progress;
    // From here on a signal must not end us before we have tidied up and reported.
    for (const signal of STOP_SIGNALS)
      if (!this.tracer.ignoredSignals.includes(signal)) process.on(signal, () => void this.forward(signal));
  }

  override async run(listener: (event: TraceEvent) => void, options?: ProgramRunOptions): Promise<Outcome> {
    const running = super.run(listener, options);
    const hideProgress = showProgress(this.progress);
    this.witness = new GroupWitness();
    try {
      return await running;
    } finally {
      hideProgress();
      void this.witness.testify();
      this.witness = undefined;
    }
  }

  /** Ctrl-C reaches the program by itself, and a second signal could cut its clean-up short. */
  private async forward(signal: NodeJS.Signals): Promise<void> {
    this.stopping = true;
    const { witness } = this;
    if (!witness) return;
    this.witness = new GroupWitness();
    const pid = this.first?.pid;
    if ((await witness.testify()) !== signal || !pid || !sharesOurGroup(pid)) this.stop(signal);
  }
}

/** A shell that only waits. Whether a signal ends it tells whether that was sent to our whole process group. */
class GroupWitness {
  private readonly shell = spawn("ulimit -c 0; read _", {
    shell: true,
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
  });
  private readonly ended = new Promise<NodeJS.Signals | null>((resolve) =>
    this.shell.on("exit", (_, signal) => resolve(signal)).on("error", () => resolve(null)),
  );

  /** The signal that has reached it, if any. */
  testify(): Promise<NodeJS.Signals | null> {
    this.shell.stdin.destroy();
    return this.ended;
  }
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
    if (elapsed >= PROGRESS_AFTER_MS) draw(`[pmukit: ${Math.round(elapsed / 1000)} s${text()}]`);
  }, PROGRESS_EVERY_MS);
  return () => {
    clearInterval(timer);
    if (width > 0) draw("");
  };
}
