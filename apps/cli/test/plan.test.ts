import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";

const CLI = fileURLToPath(new URL("../dist/main.cjs", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "pmukit-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const onSkylake =
  (command) =>
  (args, input = "") =>
    spawnSync(process.execPath, [CLI, command, "--model", "SKX", ...args], { cwd, input, encoding: "utf8" });
const plan = onSkylake("plan");
const metrics = onSkylake("metrics");
const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

describe("pmukit plan", () => {
  it("prints the command, the bound and the shares beside perf's", () => {
    expect(plan(["-e", "big{r1,r2,r3,r4,cycles},r5", "--", "./a b", "-e"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /^skylakex · .*assumed: Linux 6.12, bare metal, root, SMT on, NMI watchdog on\n\nperf stat -e '\{.*\},\{.*\}' '\.\/a b' -e\n\n2 groups, which meets the lower bound.*\n\n.*plan +perf\nbig +50\.0% +0\.0% +split in 2\n/,
      ),
    });
  });

  it.each([
    ["JSON", '{"a": ["r1", "cpu/event=2,umask=0/"], "b": ["r3", "r1"]}'],
    ["UTF-16", utf16('{\n"a": ["r1", "cpu/event=2,umask=0/"],\n"b": ["r3", "r1"]\n}\n')],
    [
      "JSON with comments, in a fence",
      '```json\n// ours\n{"a": [" r1 ", "cpu/event=2,umask=0/",], "b": "r3,r1",}\n```',
    ],
    ["a PerfSpect file", "# ours\nr1,\ncpu/event=2,umask=0/;\n\nr3,\nr1;\n"],
  ])("reads sets from %s", (_, input) => {
    expect(JSON.parse(plan(["--sets", "-", "--json"], input).stdout)).toMatchObject({
      groups: [["cpu/event=2,umask=0/", "r1", "r3"]],
      command: "perf stat -e '{cpu/event=2,umask=0/,r1,r3}' ./app",
      meetsBound: true,
      items: [{ share: 100 }, { share: 100 }],
    });
  });

  it.each([
    ['{"a": ["r1"],\n "a": ["r2"]}', 2, /line 2, column 2: there is already a set named "a"/],
    ['{"a": ["r1" "r2"]}', 2, /line 1, column 13: not JSON/],
    ['{"a": ["r1", 7]}', 2, /column 14: the set "a" must be a list of events/],
    ['[["r1"]]', 2, /expected an object of sets/],
    ["[".repeat(1e6), 2, /nests too deeply/],
    ['{"a": ["cycels"]}', 1, /In the set "a": .* Did you mean cycles/],
  ])("refuses bad sets at the place (%#)", (input, status, message) => {
    expect(plan(["--sets", "-"], input)).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  it("keeps names inert, in the terminal and in a shell", () => {
    const sets = { "\u001b[2J": ["cpu/event=1,name='$(touch x)`touch y`'/"] };
    const { stdout, stderr } = plan(["--sets", "-"], JSON.stringify(sets));
    expect(stdout + stderr).not.toContain("\u001b");
    const { command } = JSON.parse(plan(["-e", "cycles", "--json", "--", "$(touch x)", "'; touch y"]).stdout);
    const shell = spawnSync("sh", ["-c", `perf() { printf '%s\\n' "$@"; }; ${command}`], {
      cwd,
      encoding: "utf8",
    });
    expect(shell.stdout).toBe("stat\n-e\n{cycles}\n$(touch x)\n'; touch y\n");
    expect(readdirSync(cwd).filter((name) => name.length === 1)).toEqual([]);
  });

  it("gives a verdict on an unknown metric", () => {
    const { status, stdout } = plan(["-M", "TopdownL9", "--json"]);
    expect([status, JSON.parse(stdout).error]).toEqual([1, expect.stringMatching(/Did you mean TopdownL/)]);
  });
});

describe("pmukit metrics", () => {
  const COUNTS = `
     1.000      cycles                          (50,00%)
       600      idq_uops_not_delivered.core     (50,00%)
       500      idq_uops_not_delivered.cycles_0_uops_deliv.core     (50,00%)
`;

  it("prints a tree, marks thresholds and names what is missing", () => {
    writeFileSync(join(cwd, "counts.txt"), utf16(COUNTS.replace("600", "2.400")));
    expect(metrics(["--smt", "off", "-M", "tma_fetch_latency,tma_retiring", "counts.txt"])).toMatchObject({
      status: 1,
      stdout: `skylakex · SMT off

Metric               value    counted
tma_frontend_bound    60.0 %    50.0%  <==
  tma_fetch_latency   50.0 %    50.0%  <==
tma_retiring             -             missing: UOPS_RETIRED.RETIRE_SLOTS

<== is over its threshold.
`,
    });
  });

  it("gives each interval, as text and as JSON", () => {
    const input = [
      "1.000000000;10;;cycles",
      "1.000000000;10;;instructions",
      "2.000000000;10;;cycles",
      "2.000000000;30;;instructions",
    ]
      .map((row) => `${row};9;100,00;;\n`)
      .join("");
    expect(metrics(["-M", "tma_info_thread_ipc"], input).stdout).toMatch(
      /1\.000 +1\.00\n +2\.000 +3\.00\n\nWhole run.*\n\S+ +2\.00/,
    );
    expect(JSON.parse(metrics(["-M", "tma_info_thread_ipc", "--json"], input).stdout)).toMatchObject({
      ok: true,
      measurements: [
        { times: [1, 2], metrics: [{ name: "tma_info_thread_ipc", value: 2, intervals: [1, 3] }] },
      ],
    });
  });

  it("names the file and the line of a bad count", () => {
    writeFileSync(join(cwd, "bad.csv"), "1,,cs,9,100.00,,\n1.2E+09,,cycles,9,100.00,,\n");
    expect(metrics(["bad.csv"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^pmukit: bad\.csv: line 2: /),
    });
  });

  it("keeps a thread's name inert", () => {
    const { stdout } = metrics([], "a\u0007\u202e-12,10,,cycles,9,100.00,,\n");
    expect(stdout).toContain("a\\u0007\\u202e-12");
  });
});
