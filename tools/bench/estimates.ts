// How near the time model comes to native user time, on this host's CPU and with that CPU's model.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Benchmark, CLI, type Figure } from "./harness.ts";
import { BZIP2, nameOf, PAIRS, PERL, PROGRAMS, prose } from "./programs.ts";

const RUNS = 5;
const MORE_PROGRAMS = [BZIP2, ["sort", "--parallel=1", "input"], PERL];

const stderrOf = (command: string, args: readonly string[], cwd: string): string =>
  spawnSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] }).stderr;

/**
 * The median user time of several runs, and the model's, in milliseconds. GNU time is too coarse for the first. Linux
 * splits a run between user and system by ticks, so the least of a short program's user times can be 0.
 */
function timesOf(command: readonly string[], cwd: string): { native: number; estimated: number } {
  const runs = Array.from({ length: RUNS }, () =>
    Number(stderrOf("bash", ["-c", 'TIMEFORMAT=%3U; time "$@"', "time", ...command], cwd)),
  ).sort((a, b) => a - b);
  const row = stderrOf(process.execPath, [CLI, "stat", "-x,", "-e", "task-clock", "--", ...command], cwd);
  return { native: 1000 * Number(runs[RUNS >> 1]), estimated: Number(/^([\d.]+),msec/m.exec(row)?.[1]) };
}

/** An error is the factor by which an estimate is off, in either direction. */
function summary(what: string, ratios: readonly number[]): Figure[] {
  const errors = ratios.map((ratio) => Math.max(ratio, 1 / ratio));
  const typical = Math.exp(errors.reduce((sum, error) => sum + Math.log(error), 0) / errors.length);
  const within = errors.filter((error) => error <= 2).length;
  return [
    { what: `${what}: within 2 times`, value: within, unit: `of ${errors.length}` },
    { what: `${what}: geometric mean of the errors`, value: typical, unit: "times", against: "at most 1.5" },
    { what: `${what}: worst error`, value: Math.max(...errors), unit: "times" },
  ];
}

const pairs = (what: string, half: number): Benchmark => ({
  name: `estimates ${what}`,
  run(scratch) {
    execFileSync("cc", ["-O2", PAIRS, "-o", "pairs", "-lm"], { cwd: scratch });
    const names = execFileSync("./pairs", { cwd: scratch, encoding: "utf8" }).trim().split("\n");
    const ratios: number[] = [];
    const figures = names
      .filter((_, n) => n % 2 === half)
      .map((name): Figure => {
        const slow = timesOf(["./pairs", name, "slow"], scratch);
        const quick = timesOf(["./pairs", name, "quick"], scratch);
        const [value, real] = [slow.estimated / quick.estimated, slow.native / quick.native];
        ratios.push(value / real);
        return {
          what: `${name}, estimated slowdown`,
          value,
          unit: "times",
          against: `natively ${real.toFixed(1)}`,
        };
      });
    return [...figures, ...summary(what, ratios)];
  },
});

export const benchmarks: Benchmark[] = [
  pairs("pairs that were fitted", 0),
  pairs("pairs that were held out", 1),
  {
    name: "estimates real programs",
    run(scratch) {
      writeFileSync(join(scratch, "input"), prose(3e6));
      const ratios: number[] = [];
      const figures = [...PROGRAMS.map(([command]) => command), ...MORE_PROGRAMS].map((command): Figure => {
        const { native, estimated } = timesOf(command, scratch);
        ratios.push(estimated / native);
        return {
          what: `${nameOf(command)}, estimated`,
          value: estimated,
          unit: "ms",
          against: `natively ${native.toFixed(0)} ms`,
        };
      });
      return [...figures, ...summary("real programs", ratios)];
    },
  },
];
