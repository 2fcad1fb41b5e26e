import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Benchmark, bothTimes, type Figure, type Timing, timeCli, timeCommand } from "./harness.ts";
import { nameOf, PROGRAMS, prose } from "./programs.ts";

const CACHEGRIND = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--branch-sim=no"];
const CALLGRIND = ["valgrind", "--tool=callgrind"];
const FUNCTIONS = 100_000;

const ratio = (what: string, ours: Timing, peer: string, theirs: Timing, by: "ms" | "cpuMs"): Figure => ({
  what: `${what}, by ${by === "ms" ? "the clock" : "CPU time"}`,
  value: theirs[by] / ours[by],
  unit: `times ${peer}`,
  against: `${bothTimes(ours)}, ${ours.megabytes.toFixed(0)} MB; ${peer} ${bothTimes(theirs)}`,
});

function sideBySide(command: readonly string[], cwd: string): Figure[] {
  const name = nameOf(command);
  const ours = (...args: string[]): Timing => timeCli([...args, "--", ...command], 1, cwd);
  const cachegrind = timeCommand([...CACHEGRIND, ...command], 1, cwd);
  const callgrind = timeCommand([...CALLGRIND, ...command], 1, cwd);
  return [
    ratio(`${name}: profile`, ours("profile", "-o", "flat"), "cachegrind", cachegrind, "cpuMs"),
    ratio(
      `${name}: stat -e instructions`,
      ours("stat", "-e", "instructions"),
      "cachegrind",
      cachegrind,
      "cpuMs",
    ),
    ratio(`${name}: profile -g`, ours("profile", "-g", "-o", "calls"), "callgrind", callgrind, "ms"),
  ];
}

/** Assembles a program that calls each of its functions once. They have three lines each, and `extra` instructions in one. */
function manyFunctions(cwd: string, name: string, extra: number): string {
  const numbers = Array.from({ length: FUNCTIONS }, (_, n) => n);
  const body = (n: number): string =>
    `.type f${n},@function\nf${n}: add $${n},%eax\n${n === 7 ? "nop;".repeat(extra) : ""}xor %eax,%ebx\nret\n.size f${n},.-f${n}\n`;
  const start = `.globl _start\n.type _start,@function\n_start:\n${numbers.map((n) => `call f${n}\n`).join("")}mov $60,%eax; xor %edi,%edi; syscall\n.size _start,.-_start\n`;
  writeFileSync(join(cwd, `${name}.s`), start + numbers.map(body).join(""));
  execFileSync("cc", ["-g", "-static", "-nostdlib", `${name}.s`, "-o", name], { cwd });
  return `./${name}`;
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
    name: "profile start-up",
    run: (cwd) => [
      ratio(
        "profile of true",
        timeCli(["profile", "-o", "out", "true"], 5, cwd),
        "cachegrind",
        timeCommand([...CACHEGRIND, "true"], 5, cwd),
        "cpuMs",
      ),
    ],
  },
  {
    name: "profile many functions",
    run(cwd) {
      const [base] = ["base", "new"].map((name, n) =>
        timeCli(["profile", "-o", `${name}.pb.gz`, manyFunctions(cwd, name, n)], 1, cwd),
      );
      return [
        whole("profile of 100,000 functions", base as Timing),
        whole("diff of two such", timeCli(["diff", "base.pb.gz", "new.pb.gz"], 3, cwd)),
      ];
    },
  },
];
