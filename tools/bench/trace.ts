import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Benchmark, type Figure, timeCli, timeCommand } from "./harness.ts";
import { nameOf, PROGRAMS, prose } from "./programs.ts";

const STAT = ["stat", "--model", "skylakex", "-e", "instructions,branches,branch-misses", "--"];
const RECORD = [
  "record",
  "--model",
  "skylakex",
  "-b",
  "-e",
  "br_inst_retired.near_taken:u",
  "-c",
  "100003",
  "--",
];
const CACHEGRIND = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--branch-sim=yes"];
const CALLGRIND = ["valgrind", "--tool=callgrind", "--collect-jumps=yes", "--branch-sim=yes"];
const RUNS = 2;

function sideBySide(command: readonly string[], cwd: string): Figure[] {
  const native = timeCommand(command, 3, cwd).ms;
  const cachegrind = timeCommand([...CACHEGRIND, ...command], RUNS, cwd).ms;
  const callgrind = timeCommand([...CALLGRIND, ...command], 1, cwd).ms;
  const stat = timeCli([...STAT, ...command], RUNS, cwd).ms;
  const record = timeCli([...RECORD, ...command], RUNS, cwd).ms;
  const floor = timeCommand(["valgrind", "--tool=none", ...command], 1, cwd).ms;
  const beside = (ours: number, name: string, theirs: number, target: number): string =>
    `${name} ${theirs.toFixed(0)} ms: ${(theirs / ours).toFixed(2)} times as fast, against a target of ${target}`;
  return [
    { what: "native", value: native, unit: "ms" },
    { what: "Valgrind with no tool", value: floor, unit: "ms" },
    {
      what: "stat with branch misses",
      value: stat,
      unit: "ms",
      against: beside(stat, "cachegrind", cachegrind, 1),
    },
    { what: "record -b", value: record, unit: "ms", against: beside(record, "callgrind", callgrind, 3) },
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
    name: "trace start-up",
    run(scratch) {
      const against = `cachegrind ${timeCommand([...CACHEGRIND, "true"], 5, scratch).ms.toFixed(0)} ms`;
      return [
        { what: "stat of true", value: timeCli([...STAT, "true"], 5, scratch).ms, unit: "ms", against },
      ];
    },
  },
  {
    name: "trace distinct blocks",
    run: (scratch) =>
      [10_000, 100_000].flatMap((blocks) => {
        const { ms, megabytes } = timeCli([...RECORD, branching(scratch, blocks, 100)], RUNS, scratch);
        return [
          { what: `record -b, ${blocks} blocks`, value: ms, unit: "ms" },
          { what: `record -b, ${blocks} blocks, memory`, value: megabytes, unit: "MB" },
        ];
      }),
  },
  {
    name: "trace ten billion branches",
    run(scratch) {
      const { ms, megabytes } = timeCli([...RECORD, branching(scratch, 100, 1e8)], 1, scratch);
      return [
        { what: "record -b, ten billion branches", value: ms, unit: "ms" },
        {
          what: "record -b, ten billion branches, memory",
          value: megabytes,
          unit: "MB",
          against: "at most 300",
        },
      ];
    },
  },
];
