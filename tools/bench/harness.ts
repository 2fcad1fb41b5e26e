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
  /** The least CPU time, user and system, of the command and all that it waited for. */
  readonly cpuMs: number;
  /** The largest process's peak resident memory. */
  readonly megabytes: number;
}

export const CLI = fileURLToPath(new URL("../../apps/cli/dist/main.cjs", import.meta.url));

/** Discards the command's output. Exit status 1 is a verdict, so only higher ones fail. */
function timeOnce(words: readonly string[], cwd?: string): Timing {
  // Loading extra certificates would add tens of milliseconds to every start of Node.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const start = performance.now();
  const { status, stderr, error } = spawnSync("/usr/bin/time", ["-f", "\n%M %U %S", ...words], {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  if (status === null || status > 1) throw new Error(`${words.join(" ").slice(0, 200)}: ${error ?? stderr}`);
  const [kilobytes = 0, user = 0, system = 0] =
    stderr.trimEnd().split("\n").at(-1)?.split(" ").map(Number) ?? [];
  return { ms, cpuMs: 1000 * (user + system), megabytes: kilobytes / 1024 };
}

/** Times each command once in every round, so that a host whose speed drifts favours none of them. */
export function timeInTurns<Name extends string>(
  commands: Readonly<Record<Name, readonly string[]>>,
  rounds: number,
  cwd?: string,
): Record<Name, Timing> {
  const best: Partial<Record<Name, Timing>> = {};
  for (let round = 0; round < rounds; round++)
    for (const name of Object.keys(commands) as Name[]) {
      const timing = timeOnce(commands[name], cwd);
      const { ms, cpuMs, megabytes } = best[name] ?? timing;
      best[name] = {
        ms: Math.min(ms, timing.ms),
        cpuMs: Math.min(cpuMs, timing.cpuMs),
        megabytes: Math.max(megabytes, timing.megabytes),
      };
    }
  return best as Record<Name, Timing>;
}

/** Times a whole command. */
export const timeCommand = (words: readonly string[], runs = 10, cwd?: string): Timing =>
  timeInTurns({ words }, runs, cwd).words;

/** Both times, for a figure's `against`. */
export const bothTimes = ({ ms, cpuMs }: Timing): string =>
  `${(ms / 1000).toFixed(2)} s, ${(cpuMs / 1000).toFixed(2)} s of CPU`;

export const cli = (...args: readonly string[]): string[] => [process.execPath, CLI, ...args];

/** Times the built CLI. */
export const timeCli = (args: readonly string[], runs?: number, cwd?: string): Timing =>
  timeCommand(cli(...args), runs, cwd);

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
