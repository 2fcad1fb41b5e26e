import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** One measured figure. */
export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** The target or the peer's figure, in words. */
  readonly against?: string;
}

export interface Benchmark {
  /** `npm run bench -- PATTERN` selects by it. */
  readonly name: string;
  /** `scratch` is an empty folder, removed afterwards. */
  run(scratch: string): Figure[] | Promise<Figure[]>;
}

export interface Timing {
  /** The fastest run's wall time. */
  readonly ms: number;
  /** The largest process's peak resident memory. */
  readonly megabytes: number;
}

export const CLI = fileURLToPath(new URL("../../apps/cli/dist/main.cjs", import.meta.url));

/** Times a whole command, discarding its output. Exit status 1 is a verdict, so only higher ones fail. */
export function timeCommand(words: readonly string[], runs = 10, cwd?: string): Timing {
  // Loading extra certificates would add tens of milliseconds to every start of Node.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  let ms = Number.POSITIVE_INFINITY;
  let megabytes = 0;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const { status, stderr, error } = spawnSync("/usr/bin/time", ["-f", "\n%M", ...words], {
      cwd,
      env,
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
      maxBuffer: 2 ** 28,
    });
    ms = Math.min(ms, performance.now() - start);
    if (status === null || status > 1)
      throw new Error(`${words.join(" ").slice(0, 200)}: ${error ?? stderr}`);
    megabytes = Math.max(megabytes, Number(stderr.trimEnd().split("\n").at(-1)) / 1024);
  }
  return { ms, megabytes };
}

/** Times the built CLI. */
export const timeCli = (args: readonly string[], runs?: number, cwd?: string): Timing =>
  timeCommand([process.execPath, CLI, ...args], runs, cwd);

/** The least CPU time, in milliseconds, that one of several calls took. */
export function timeCall(call: () => unknown, runs = 5): number {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const start = process.cpuUsage();
    call();
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1000);
  }
  return best;
}
