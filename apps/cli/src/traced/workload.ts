import { type Outcome, Program } from "@pmukit/runner";
import type { RunOptions, TraceEvent } from "@pmukit/tracer";
import { safe } from "../terminal.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const PROGRESS_AFTER_MS = 2000;
const PROGRESS_EVERY_MS = 250;

/** Writes a sentence of ours among whatever the program writes. */
export function say(text: string): void {
  process.stderr.write(`pmukit: ${safe(text)}\n`);
}

/** A program that is run from a terminal: signals stop it, and a long run shows its progress. */
export class Workload extends Program {
  /** `detail` adds to the progress line. */
  constructor(
    command: readonly string[],
    private readonly detail = (): string => "",
  ) {
    // The build puts the tool's source and the decoder beside the bundle.
    super(command, { assets: __dirname });
    // From here on a signal must not end us before we have tidied up and reported.
    for (const signal of STOP_SIGNALS) process.on(signal, () => this.stop(signal));
  }

  override run(listener: (event: TraceEvent) => void, options?: RunOptions): Promise<Outcome> {
    let blocks = 0;
    const hideProgress = showProgress(() => `${Math.round(blocks / 1e6)} M blocks${this.detail()}`);
    const follow = (event: TraceEvent): void => {
      if (event.type === "blocks") blocks += event.words.length;
      listener(event);
    };
    return super.run(follow, options).finally(hideProgress);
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
    if (elapsed >= PROGRESS_AFTER_MS) draw(`[pmukit: ${Math.round(elapsed / 1000)} s, ${text()}]`);
  }, PROGRESS_EVERY_MS);
  return () => {
    clearInterval(timer);
    if (width > 0) draw("");
  };
}
