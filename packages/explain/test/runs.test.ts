import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explain, type Fix } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { describe, expect, it, onTestFinished } from "vitest";

const registry = new Registry();
const EVENTS = "-e r1,r2,r3,r4,r5,r6";

async function twoRuns(line: string): Promise<Fix> {
  const { fixes } = await explain(line.replace("EVENTS", EVENTS), { registry, cpu: "skx" });
  return fixes.find(({ commands }) => commands.length === 2) as Fix;
}

/** Stands in for perf. It logs its start, its input and its end, to standard error or the descriptor of --log-fd. */
const PERF = `#!/bin/bash
fd=2; [ "$2" = --log-fd ] && fd=$3
echo "start $(cat)" >&$fd; sleep 0.05; echo end >&$fd`;

/** What the lines leave in the file out. */
function run(lines: readonly string[]): string {
  const cwd = mkdtempSync(join(tmpdir(), "pmukit-runs-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "sub"));
  writeFileSync(join(cwd, "perf"), PERF, { mode: 0o755 });
  writeFileSync(join(cwd, "in"), "data");
  const env = { PATH: `${cwd}:${process.env.PATH}` };
  execFileSync("bash", ["--norc", "-ec", [...lines, "wait"].join("\n")], {
    cwd,
    env,
    input: "",
    stdio: "pipe",
  });
  return readFileSync(join(cwd, "out"), "utf8");
}

describe("a fix of several runs", () => {
  it.each([
    "perf stat -x, EVENTS ./a 2> out <in",
    "perf stat EVENTS ./a <in >out 2>&1",
    "perf stat EVENTS ./a <in &> out",
    "perf stat EVENTS ./a <in >& out",
    "2>|out perf stat EVENTS ./a <in # why",
    "perf stat EVENTS ./a <in |& tee out",
    "cat in | perf stat EVENTS ./a 2>&1 | cat > out",
    "perf stat --log-fd 3 EVENTS ./a <in 3>out",
    "perf stat EVENTS ./a <in 2>>out &",
    "nohup perf stat EVENTS ./a <in 2>out &",
    "cd sub && time perf stat EVENTS ./a <../in 2>>../out",
    "for i in 1; do perf stat EVENTS ./a <in; done 2>out",
    'all=$(perf stat EVENTS ./a <in 2>&1); echo "$all" >out',
    "sh -c 'perf stat EVENTS ./a <in 2>out' &",
    'cat in | sh -c "perf stat EVENTS ./a" 2>out',
    "F=out\nperf stat EVENTS ./a <in 2>$F",
  ])("runs them in turn, each with its input, and keeps all their output: %j", async (line) => {
    expect(run((await twoRuns(line)).steps)).toBe("start data\nend\n".repeat(2));
  });

  it("is a line for each where that loses nothing", async () => {
    for (const tail of ["", " >/dev/null 2>&1", " 2>>out", " <in"]) {
      const { steps, commands } = await twoRuns(`perf stat EVENTS ./a${tail}`);
      expect(steps).toEqual(commands);
    }
  });

  it("gives each run to explain without what they share", async () => {
    for (const command of (await twoRuns("perf stat EVENTS ./a 2>out &")).commands)
      expect(command).toMatch(/^perf stat -e \S+ \.\/a$/);
  });

  it.each([
    ["perf stat -o out EVENTS ./a", /-o out --append/],
    ["perf stat record EVENTS ./a", /-o perf\.data\.2 /],
    ["perf stat record -o my.data EVENTS ./a", /record -o my\.data\.2 -e/],
  ])("does not overwrite perf's own file: %s", async (line, second) => {
    expect((await twoRuns(line)).steps[1]).toMatch(second);
  });
});
