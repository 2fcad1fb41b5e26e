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

const CACHEGRIND = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--branch-sim=no"];

const ratio = (what: string, ours: Timing, theirs: Timing): Figure => ({
  what: `${what}, by CPU time`,
  value: theirs.cpuMs / ours.cpuMs,
  unit: "times cachegrind",
  against: `${bothTimes(ours)}, ${ours.megabytes.toFixed(0)} MB; cachegrind ${bothTimes(theirs)}`,
});

function sideBySide(command: readonly string[], cwd: string): Figure[] {
  const name = nameOf(command);
  const { cachegrind, profile, stat } = timeInTurns(
    {
      cachegrind: [...CACHEGRIND, ...command],
      profile: cli("profile", "-o", "flat", "--", ...command),
      stat: cli("stat", "-e", "instructions", "--", ...command),
    },
    5,
    cwd,
  );
  return [
    ratio(`${name}: profile`, profile, cachegrind),
    ratio(`${name}: stat -e instructions`, stat, cachegrind),
  ];
}

/** Assembles a program that calls each of its functions once. They have three lines each, and `extra` instructions in one. */
function manyFunctions(cwd: string, name: string, length: number, extra: number): string {
  const numbers = Array.from({ length }, (_, n) => n);
  const body = (n: number): string =>
    `.type f${n},@function\nf${n}: add $${n},%eax\n${n === 7 ? "nop;".repeat(extra) : ""}xor %eax,%ebx\nret\n.size f${n},.-f${n}\n`;
  const start = `.globl _start\n.type _start,@function\n_start:\n${numbers.map((n) => `call f${n}\n`).join("")}mov $60,%eax; xor %edi,%edi; syscall\n.size _start,.-_start\n`;
  writeFileSync(join(cwd, `${name}.s`), start + numbers.map(body).join(""));
  execFileSync("cc", ["-g", "-static", "-nostdlib", `${name}.s`, "-o", name], { cwd });
  return `./${name}`;
}

/** The functions of a program from {@link manyFunctions} with no lines, beside a `main` that has them. */
function partlyWithLines(cwd: string, name: string): string {
  writeFileSync(join(cwd, "main.c"), "int main(void) { return 0; }");
  execFileSync("cc", ["-c", "-Wa,--noexecstack", `${name}.s`, "-o", "part.o"], { cwd });
  execFileSync("cc", ["-g", "-static", "-nostdlib", "part.o", "main.c", "-o", "part"], { cwd });
  return "./part";
}

/** One source file of functions that each have an inlined part and a cold one, which is the worst case for binutils' addr2line. */
function largeSource(cwd: string, length: number): string {
  const numbers = Array.from({ length }, (_, n) => n);
  const lines = [
    "#include <stdlib.h>",
    "static inline unsigned mix(unsigned x) { return x * 31 + (x >> 3); }",
    ...numbers.map(
      (n) =>
        `__attribute__((noinline)) unsigned f${n}(unsigned x) { if (x == ${n}) abort(); return mix(x) + ${n}; }`,
    ),
    `unsigned (*const all[])(unsigned) = {${numbers.map((n) => `f${n}`).join()}};`,
    `int main(void) { for (int n = 0; n < ${length}; n++) all[n](-1); }`,
  ];
  writeFileSync(join(cwd, "large.c"), lines.join("\n"));
  execFileSync("cc", ["-O2", "-g", "-fno-var-tracking", "large.c", "-o", "large"], { cwd });
  return "./large";
}

const whole = (what: string, timing: Timing): Figure => ({
  what,
  value: timing.megabytes,
  unit: "MB",
  against: bothTimes(timing),
});

export const benchmarks: Benchmark[] = [
  ...PROGRAMS.map(
    ([command, bytes]): Benchmark => ({
      name: `profile ${nameOf(command)}`,
      run(scratch) {
        writeFileSync(join(scratch, "input"), prose(bytes));
        return sideBySide(command, scratch);
      },
    }),
  ),
  {
    name: "profile other programs",
    run: (cwd) => otherPrograms(cwd).flatMap((command) => sideBySide(command, cwd)),
  },
  {
    name: "profile start-up",
    run: (cwd) =>
      [["true"], ["/usr/bin/python3", "-c", "import json, re"]].map((command) =>
        ratio(
          `profile of ${nameOf(command)}'s start`,
          timeCli(["profile", "-o", "out", "--", ...command], 3, cwd),
          timeCommand([...CACHEGRIND, ...command], 3, cwd),
        ),
      ),
  },
  {
    name: "profile large source files",
    run: (cwd) =>
      [2000, 20_000].flatMap((functions) => {
        const program = largeSource(cwd, functions);
        const { cachegrind, chosen, binutils } = timeInTurns(
          {
            cachegrind: [...CACHEGRIND, program],
            chosen: cli("profile", program),
            binutils: cli("profile", "--addr2line", "addr2line", program),
          },
          2,
          cwd,
        );
        return [
          ratio(`${functions} functions in one file`, chosen, cachegrind),
          ratio("the same with binutils alone", binutils, cachegrind),
        ];
      }),
  },
  {
    name: "profile many functions",
    run: (cwd) =>
      [10_000, 100_000].flatMap((functions) => {
        const [base] = ["base", "new"].map((name, n) =>
          timeCli(["profile", "-o", `${name}.pb.gz`, manyFunctions(cwd, name, functions, n)], 1, cwd),
        );
        return [
          whole(`profile of ${functions} functions`, base as Timing),
          whole("diff of two such", timeCli(["diff", "base.pb.gz", "new.pb.gz"], 3, cwd)),
          whole(
            `profile of ${functions} functions with no lines, beside code that has them`,
            timeCli(["profile", partlyWithLines(cwd, "base")], 1, cwd),
          ),
        ];
      }),
  },
];
