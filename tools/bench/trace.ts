import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Benchmark,
  bothTimes,
  cli,
  type Figure,
  type Timing,
  timeCli,
  timeCommand,
  timeInTurns,
} from "./harness.ts";
import { nameOf, otherPrograms, PROGRAMS, prose } from "./programs.ts";

const MODEL = ["--model", "skylakex"];
/** What cachegrind counts. With no watchdog, they all have a counter. */
const CACHES = "instructions,branch-misses,L1-dcache-load-misses,L1-icache-load-misses,cache-misses";
const STAT = ["stat", ...MODEL, "--nmi-watchdog", "off", "-e", CACHES, "--"];
const SAMPLES = ["record", ...MODEL, "-e", "br_inst_retired.near_taken:u", "-c", "100003"];
const RECORD = [...SAMPLES, "-b", "--"];
const CACHEGRIND = ["valgrind", "--tool=cachegrind", "--cache-sim=yes", "--branch-sim=yes"];
const CALLGRIND = ["valgrind", "--tool=callgrind"];
/** What `record -b` tells of branches. */
const JUMPS = [...CALLGRIND, "--collect-jumps=yes", "--branch-sim=yes"];
/** Those whose growth is timed. */
const COMMANDS = {
  stat: ["stat", ...MODEL, "--"],
  "record -b": RECORD,
  "profile -g": ["profile", "-g", "-o", "profile", "--"],
  run: ["run", ...MODEL, "--"],
};

const figure = (what: string, timing: Timing, against = ""): Figure => ({
  what,
  value: timing.ms,
  unit: "ms",
  against: `${bothTimes(timing)}, ${timing.megabytes.toFixed(0)} MB${against}`,
});

function beside<Name extends string>(times: Record<Name, Timing>, ours: Name, peer: Name): Figure {
  const ratio = (times[peer].ms / times[ours].ms).toFixed(2);
  return figure(ours, times[ours], `; ${peer} ${bothTimes(times[peer])}: ${ratio} times as fast`);
}

function sideBySide(command: readonly string[], cwd: string): Figure[] {
  const times = timeInTurns(
    {
      native: command,
      "Valgrind with no tool": ["valgrind", "--tool=none", ...command],
      cachegrind: [...CACHEGRIND, ...command],
      "stat with caches and mispredictions": cli(...STAT, ...command),
      "stat with cycles": cli("stat", ...MODEL, "-e", "cycles", "--", ...command),
      callgrind: [...CALLGRIND, ...command],
      "profile -g": cli(...COMMANDS["profile -g"], ...command),
      "record -g": cli(...SAMPLES, "-g", "--", ...command),
      "callgrind with jumps": [...JUMPS, ...command],
      "record -b": cli(...RECORD, ...command),
    },
    3,
    cwd,
  );
  return [
    figure("native", times.native),
    figure("Valgrind with no tool", times["Valgrind with no tool"]),
    beside(times, "stat with caches and mispredictions", "cachegrind"),
    beside(times, "stat with cycles", "cachegrind"),
    beside(times, "profile -g", "callgrind"),
    beside(times, "record -g", "callgrind"),
    beside(times, "record -b", "callgrind with jumps"),
  ];
}

/** Assembles a program that goes `turns` times through `blocks` distinct blocks. */
function branching(cwd: string, blocks: number, turns: number): string {
  const body = `.rept ${blocks - 1}; test $1, %ebx; jz 1f; nop; 1: nop; .endr`;
  const source = `.globl _start; _start: mov $${turns}, %ebx; 2: ${body}; dec %ebx; jnz 2b
    mov $60, %eax; xor %edi, %edi; syscall\n`;
  writeFileSync(join(cwd, "branching.s"), source);
  execFileSync("cc", ["-static", "-nostdlib", "branching.s", "-o", "branching"], { cwd });
  return "./branching";
}

export const benchmarks: Benchmark[] = [
  ...PROGRAMS.map(
    ([command, bytes]): Benchmark => ({
      name: `trace ${nameOf(command)}`,
      run(scratch) {
        writeFileSync(join(scratch, "input"), prose(bytes));
        return sideBySide(command, scratch).map((figure) => ({
          ...figure,
          what: `${nameOf(command)}: ${figure.what}`,
        }));
      },
    }),
  ),
  {
    name: "trace other programs",
    run: (cwd) =>
      otherPrograms(cwd).map((command) => {
        const ours = `${nameOf(command)}: profile -g`;
        const commands = {
          callgrind: [...CALLGRIND, ...command],
          [ours]: cli(...COMMANDS["profile -g"], ...command),
        };
        return beside(timeInTurns<string>(commands, 3, cwd), ours, "callgrind");
      }),
  },
  {
    name: "trace start-up",
    run(scratch) {
      const theirs = bothTimes(timeCommand([...CACHEGRIND, "true"], 5, scratch));
      return [figure("stat of true", timeCli([...STAT, "true"], 5, scratch), `; cachegrind ${theirs}`)];
    },
  },
  {
    name: "trace distinct blocks",
    run: (scratch) =>
      [10_000, 100_000].flatMap((blocks) => {
        const program = branching(scratch, blocks, 100);
        return Object.entries(COMMANDS).map(([name, args]) =>
          figure(`${name}, ${blocks} blocks`, timeCli([...args, program], 1, scratch)),
        );
      }),
  },
  {
    name: "trace a billion branches",
    run(scratch) {
      const timing = timeCli([...RECORD, branching(scratch, 100, 1e7)], 1, scratch);
      return [figure("record -b, a billion branches", timing, "; at most 300 MB")];
    },
  },
  {
    name: "trace long runs",
    run: (scratch) =>
      [1e5, 1e6].flatMap((turns) => {
        const program = branching(scratch, 100, turns);
        return Object.entries(COMMANDS).map(([name, args]) =>
          figure(`${name}, ${turns / 1e4} million branches`, timeCli([...args, program], 1, scratch)),
        );
      }),
  },
];
