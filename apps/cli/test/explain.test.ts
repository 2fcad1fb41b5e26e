import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";

const CLI = fileURLToPath(new URL("../dist/main.cjs", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "pmukit-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const pmukit = (args, input = "") =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: "utf8" });
const explain = (args, input) => pmukit(["explain", "--model", "SKX", ...args], input);

describe("pmukit explain", () => {
  it("gives the rows, the reason and the fixes", () => {
    const { stdout, status } = explain(["perf stat -e '{r1,r2,r3,cycles,cycles}' ./app"]);
    expect(status).toBe(1);
    expect(
      stdout,
    ).toBe(`skylakex · 4 general + 3 fixed counters · assumed: Linux 6.12, bare metal, root, SMT on, NMI watchdog on
5 events are never counted.

  <not counted>  r1      ┐
  <not counted>  r2      │
  <not counted>  r3      │
  <not counted>  cycles  │
  <not counted>  cycles  ┘

The group opens, but never runs. cycles needs fixed counter 1 or one of general counters 0-3, but every
counter that it may use is taken. The rest of its group takes 4. The NMI watchdog is pinned to fixed counter
1. Linux checks a group against an empty PMU, so perf reports no error.

Either  sudo sysctl kernel.nmi_watchdog=0         every event 100%
or      perf stat -e '{r1,r2,r3,cycles}' ./app    every event 100%; drops the second cycles

PMU: performance monitoring unit · SMT: simultaneous multithreading · NMI: non-maskable interrupt
`);
  });

  it("takes the command from an argument, after --, or from standard input in any encoding", () => {
    const line = "perf stat -e '{cycles,branches}:u' -a sleep 1";
    const clean = explain(["--json", line]);
    expect(clean.status).toBe(0);
    expect(JSON.parse(clean.stdout).rows).toMatchObject([
      { event: "cycles", status: "counted", running: 100 },
      { event: "branches" },
    ]);
    expect(
      explain(["--json", "--", "perf", "stat", "-e", "{cycles,branches}:u", "-a", "sleep", "1"]).stdout,
    ).toBe(clean.stdout);
    expect(explain(["--json", ...line.replaceAll("'", "").split(" ")]).stdout).toBe(clean.stdout);
    for (const encoding of ["utf8", "utf16le"])
      expect(explain(["--json"], Buffer.from(`\ufeff$ ${line}\r\n`, encoding)).stdout).toBe(clean.stdout);
  });

  it("draws a timeline", () => {
    const { stdout } = explain(["--timeline", "--alongside", "perf stat -a -e '{r7,r8,r9}:D'", "r1,r2"]);
    expect(stdout).toMatch(/repeats every 2 ticks[\s\S]*gp0 +# +#[\s\S]*gp3 +(a +b|b +a)\n[\s\S]*a {2}r1/);
  });

  it("exits with 1 for an unknown event, and points at it", () => {
    const { stdout, status } = explain(["perf stat -e branches,cylces ./app"]);
    expect(status).toBe(1);
    expect(stdout).toContain("Did you mean cycles?\n\n  branches,cylces\n           ^^^^^^\n");
  });

  it.each([
    [["--model", "skylakx", "cycles"], /skylakex/],
    [["--variant", "brs-any-event", "cycles"], /brs-any-event/],
    [["--kernel", "new", "cycles"], /not a release of Linux/],
    [["--machine", "missing.txt", "cycles"], /Cannot read missing.txt/],
    [["--smt", "maybe", "cycles"], /on, off/],
    [["--driver", "./missing.js", "cycles"], /Cannot load the driver/],
    [["--alongside", "perf stat -e cylces", "cycles"], /alongside.*would fail/],
    [["what is perf"], /Expected a perf stat or perf record command/],
    [[], /empty/],
  ])("exits with 2 for bad input: %j", (args, message) => {
    const { stdout, stderr, status } = explain(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it("runs nothing that is pasted, and its fixes run nothing either", () => {
    const name = "$(touch pwned)`touch pwned`;\u0007\u009b\u202e";
    const args = ["--", "perf", "stat", "-e", `cpu/event=1,name='${name}'/,r1,r2,r3,r4`, "./app", ">pwned"];
    const json = explain(["--json", ...args]).stdout;
    for (const output of [json, explain(["--timeline", ...args]).stdout])
      expect(output).not.toMatch(/[^\P{Cc}\n]|\p{Cf}/u);
    const { rows, fixes } = JSON.parse(json);
    expect(rows[0].event).toBe(name);
    const script = `perf() { printf '%s\\n' "$@"; }\n${fixes[0].steps.join("\n")}`;
    expect(spawnSync("bash", ["-c", script], { cwd, encoding: "utf8" }).stdout).toContain(
      "$(touch pwned)`touch pwned`;",
    );
    explain(["touch pwned; perf stat -e cycles $(touch pwned) > pwned"]);
    expect(existsSync(join(cwd, "pwned"))).toBe(false);
  });

  it.each([
    "perf stat -e EVENTS -p $(echo 42) <in",
    "cat in | perf stat --event EVENTS ./app *.c ~ \"$HOME\" '$HOME' {1,2} 2>&1 | cat",
    "N='a b'\nperf stat -e EVENTS -- ./app $N \"$N\" `echo x`",
    'bash -c "perf stat -e EVENTS ./app $HOME *.c <in"',
    "for i in 1 2; do LC_ALL=C perf stat \\\n  -e EVENTS ./app $i; done",
  ])("gives a fix that a real shell runs as it ran %j, but for the change", (template) => {
    writeFileSync(join(cwd, "in"), "the input");
    writeFileSync(join(cwd, "a.c"), "");
    writeFileSync(join(cwd, "perf"), `#!/bin/sh\nprintf '[%s]\\n' "$LC_ALL" "$@"; cat`, { mode: 0o755 });
    const env = { ...process.env, PATH: `${cwd}:${process.env.PATH}` };
    const run = (script) => spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" }).stdout;
    const original = template.replace("EVENTS", "r1,r2,r3,r4,r4");
    const [fix] = JSON.parse(explain(["--json", original]).stdout).fixes;
    expect(run(original)).toContain("[r1,r2,r3,r4,r4]");
    expect(run(fix.steps.join("\n"))).toBe(run(original).replaceAll("r4,r4", "r4"));
  });

  it("answers for this host as it does for its capture, if its CPU is known", () => {
    writeFileSync(join(cwd, "capture.txt"), pmukit(["capture"]).stdout);
    const [here, captured] = [[], ["--machine", "capture.txt"]].map((args) =>
      pmukit(["explain", "--json", ...args, "perf stat -d ./app"]),
    );
    expect(here.status).toBe(captured.status);
    if (here.status === 2) return expect(here.stderr).toMatch(/is unknown/);
    expect({ ...JSON.parse(here.stdout), notice: "" }).toEqual({
      ...JSON.parse(captured.stdout),
      notice: "",
    });
  });

  it("takes the machine from a file and the options, and says which kernel stands in", () => {
    writeFileSync(join(cwd, "vm.txt"), "Hypervisor vendor: KVM\nThread(s) per core: 1\n");
    const { stdout } = explain([
      "--machine",
      "vm.txt",
      "--smt",
      "on",
      "--kernel",
      "6.8.0-45-generic",
      "cycles",
    ]);
    expect(stdout).toMatch(/^skylakex · Linux 6.8 \(as 6.12, the nearest\), KVM guest, SMT on · assumed: /);
  });

  it("uses the models of a driver module", () => {
    const model = `{ name: "mine", title: "Mine", aliases: [], cpuid: /^Mine-/, verified: false, variants: [], boot() {}, events: async () => [], metrics: async () => [] }`;
    writeFileSync(join(cwd, "driver.mjs"), `export const models = [${model}];`);
    const { models } = JSON.parse(
      pmukit(["list", "models", "mine", "--driver", "driver.mjs", "--json"]).stdout,
    );
    expect(models).toMatchObject([{ name: "mine", verified: false }]);
  });
});

describe("pmukit list", () => {
  const list = (...args) => JSON.parse(pmukit(["list", ...args, "--json"]).stdout);

  it("shows which models are verified", () => {
    expect(list("models", "SKX").models).toMatchObject([{ name: "skylakex", verified: true }]);
    expect(pmukit(["list", "models", "cannon"]).stdout).toMatch(/cannonlake .* - +- +- /);
  });

  it("finds events, metrics and variants by a pattern", () => {
    expect(list("events", "BR_INST*near_c?ll", "--model", "SKX").events).toMatchObject([
      { name: "br_inst_retired.near_call", pmu: "cpu" },
    ]);
    expect(list("metrics", "TopdownL1", "--model", "SKX").metrics.map(({ name }) => name)).toContain(
      "tma_retiring",
    );
    expect(list("variants", "pdir").variants).toMatchObject([{ name: "snb-pdir-exclusive" }]);
  });

  it("offers the nearest names when nothing matches", () => {
    expect(pmukit(["list", "events", "cylces", "--model", "SKX"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/Did you mean cycles/),
    });
  });

  it("ends quietly when its reader does", () => {
    const script = `set -o pipefail; "$0" "$1" list events --model SPR --json | head -1`;
    expect(spawnSync("bash", ["-c", script, process.execPath, CLI], { encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "{\n",
      stderr: "",
    });
  });
});
