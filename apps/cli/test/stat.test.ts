import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  CLI,
  describeTracing,
  freshFolder,
  isRunning,
  pmukit,
  program,
  python,
  scratch,
  singleStep,
  start,
  tool,
} from "./traced.ts";

const rows = (csv: string) =>
  csv
    .split("\n")
    .filter((line) => line.includes(";"))
    .map((line) => line.split(";"));
const counts = (csv: string) => rows(csv).map(([count]) => Number(count));
const COUNT = "stat -x; -e branches";

describeTracing("stat on a static program", ["objdump"], () => {
  it("counts what single-stepping does, on Intel and on AMD", async () => {
    const steps = singleStep(scratch, program("branchy"));
    const branches = steps.filter(({ kind }) => kind !== "none");
    const conditional = steps.filter(({ kind }) => kind === "conditional");
    const events = "instructions,branches,br_inst_retired.conditional,br_inst_retired.not_taken";
    const intel = await pmukit(`stat -x; -e ${events}`, [program("branchy")]);
    const notTaken = conditional.filter(({ taken }) => !taken);
    expect(counts(intel.stderr)).toEqual(
      [steps, branches, conditional, notTaken].map(({ length }) => length),
    );
    // With branch-misses the predictor runs, and must change nothing.
    const amd = await pmukit("stat --model zen3 -x; -e instructions,branches,branch-misses", [
      program("branchy"),
    ]);
    expect(counts(amd.stderr).slice(0, 2)).toEqual([steps.length, branches.length]);
  });
});

describeTracing("stat", [], () => {
  it("marks what is estimated and what is absent, in user mode", async () => {
    const { stderr } = await pmukit("stat -e instructions,branch-misses,cs,cycles:k", ["true"]);
    expect(stderr).toMatch(/\d +instructions:u +\n +\d+ +branch-misses:u +# +\(est\.\) +\n/);
    expect(stderr.match(/(?<=<not modelled> +)\S+/g)).toEqual(["cs:u", "cycles:k"]);
    expect(stderr).toMatch(/^# .*gshare/m);
  });

  it("marks a figure that comes from an estimate, beside a count that does not", async () => {
    const print = async (layout: string) =>
      (await pmukit(`stat ${layout} -e instructions,cycles -M IPC`, ["true"])).stderr;
    const [text, csv, json] = await Promise.all(["--no-big-num", "-x;", "-j"].map(print));
    expect(text).toMatch(/instructions:u +# +~[\d.]+ +insn per cycle \(est\.\)/);
    expect(text).toMatch(/~[\d.]+ tma_info_thread_ipc \(est\.\)/);
    expect(text).toMatch(/seconds time elapsed +# \(est\.\)/);
    expect(csv).toMatch(
      /;insn per cycle \(from estimates\)\n[\s\S]*;tma_info_thread_ipc \(from estimates\)\n/,
    );
    expect(json?.match(/"metric-accuracy" : "estimated", "accuracy" : "exact"/g)).toHaveLength(2);
  });

  it("says what a vendor's branch event would count too, and whether the CPU has SMT", async () => {
    const amd = await pmukit("stat --model zen3 -e ex_ret_brn", ["true"]);
    expect(amd.stderr).toMatch(/ex_ret_brn:u +# +\(est\.\)[\s\S]*leaves out interrupts and faults/);
    expect((await pmukit("stat --model sierraforest -e branches", ["true"])).stderr).toContain("SMT off");
  });

  it("has a count and a miss rate for the caches of -d", async () => {
    const { stderr } = await pmukit("stat --model icelakex --nmi-watchdog off -d -e instructions", ["true"]);
    expect(stderr).toMatch(/L1-dcache-load-misses:u +# +[\d.]+% of all L1-dcache accesses \(est\.\)/);
    expect(stderr).not.toContain("<not");
  });

  it("works out a newer perf's default metrics", async () => {
    const { stderr } = await pmukit("stat --kernel 7.3 --model zen3", [program("scenes"), "spin", "9000000"]);
    expect(stderr).toMatch(/# +1\.0 CPUs +CPUs_utilized \(est\.\)[\s\S]*# +3\.0 GHz +cycles_frequency/);
  });

  it("adds up threads, unless told not to inherit", async () => {
    const millions = async (options: string) =>
      Math.floor((counts((await pmukit(options, [program("scenes"), "threads"])).stderr)[0] ?? 0) / 1e6);
    expect(await Promise.all([millions(COUNT), millions(`${COUNT} -i`)])).toEqual([6, 0]);
  });

  it("shares counters out, and scales", async () => {
    const { stderr } = await pmukit(`${COUNT}${",branches".repeat(7)}`, [
      program("scenes"),
      "spin",
      "32000000",
    ]);
    expect(rows(stderr)).toHaveLength(8);
    for (const [count, , , , share, , comment] of rows(stderr)) {
      expect(Number(count) / 32e6).toBeCloseTo(1, 2);
      expect(Math.abs(Number(share) - 50)).toBeLessThan(3);
      expect(comment).toBe("(estimated)");
    }
  });

  it("says when a run is too short for scaled counts to mean much", async () => {
    const spin = async (events: number) =>
      (
        await pmukit(`stat -e branches${",branches".repeat(events - 1)}`, [
          program("scenes"),
          "spin",
          "7000000",
        ])
      ).stderr;
    expect(await spin(8)).toContain("The run was too short");
    expect(await spin(2)).not.toContain("too short");
  });

  it("prints intervals that add up to the total", async () => {
    const { stderr } = await pmukit(`${COUNT} -I 1 --summary`, [program("scenes"), "spin", "7000000"]);
    const values = rows(stderr).map(([, count]) => Number(count));
    expect(rows(stderr).map(([time]) => time?.slice(0, 5))).toEqual([
      "0.001",
      "0.002",
      "0.003",
      "0.003",
      "summa",
    ]);
    expect(values.pop()).toBe(values.reduce((sum, value) => sum + value));
  });

  it("repeats, into a file of JSON", async () => {
    const { cwd, stdout, stderr } = await pmukit("stat -j -r 2 -o out -e instructions", [
      "echo",
      "--help-me",
    ]);
    expect([stdout, stderr]).toEqual(["--help-me\n--help-me\n", ""]);
    const row = JSON.parse(readFileSync(join(cwd, "out"), "utf8"));
    expect(row).toMatchObject({ event: "instructions:u", variance: 0, accuracy: "exact" });
  });

  it("counts Branch Monitoring's trips", async () => {
    const { stderr } = await pmukit("stat --model cannonlake -x; -e intel_bm/rets,threshold=5/", [
      program("branchy"),
    ]);
    expect(counts(stderr)[0]).toBeGreaterThan(10);
  });

  it("blames -march only for what compilers choose", async () => {
    const { stderr } = await pmukit(COUNT, [program("scenes"), "sha"]);
    expect(stderr).toMatch(/cannot execute sha1nexte .*without asking CPUID/);
    expect(stderr).not.toContain("-march");
  });

  it("explains AVX-512", async () => {
    const { stderr, status } = await pmukit(COUNT, [program("scenes"), "avx512"]);
    expect(stderr).toMatch(/cannot execute AVX-512 .*vpxord.*-march=x86-64-v3/);
    expect(status).toBe(132);
  });
});

describeTracing("real programs", ["xz", "python3"], () => {
  const text = Array.from({ length: 20_000 }, (_, n) => `${n * n}\n`).join("");

  it.concurrent.each([
    ["a pipeline", () => ["sh", "-c", "sort -rn | sed -n 1,3p | tr 0-9 a-j; exit 3"]],
    ["threaded xz", () => ["xz", "-0", "-T3", "--block-size=50000"]],
    ["python3", () => [python(), "-S", "-c", "import sys; print(sum(map(int, sys.stdin)))"]],
    [
      "node",
      () => [process.execPath, "-e", "let s = 0; for (let i = 0; i < 1e6; i++) s ^= i * 7; console.log(s)"],
    ],
  ])("%s runs to the end with its own output and status", async (name, command) => {
    const [file = "", ...args] = command();
    const input = name === "node" ? "" : text;
    const native = spawnSync(file, args, { input, encoding: "latin1" });
    const { stdout, stderr, status } = await pmukit(COUNT, [file, ...args], { input });
    expect({ stdout, status }).toEqual({ stdout: native.stdout, status: native.status });
    expect(counts(stderr)[0]).toBeGreaterThan(1e6);
  });
});

describeTracing("a fault under stat", [], () => {
  it.each([
    ["stat -o out", "./absent", 2, /Cannot run \.\/absent: there is no such file/],
    ["stat -o no/out", "touch", 2, /Cannot write no\/out: no such file or directory\./],
    ["stat -o out -a", "touch", 2, /--all-cpus: it sees only the program/],
    ["stat --log-fd 77", "touch", 2, /Cannot write to descriptor 77: bad file descriptor/],
    ["stat -o out --model neoverse-n1", "touch", 2, /aarch64 CPU, and only x86-64/],
    ["stat -o out -r 0", "touch", 2, /--repeat needs a whole number from 1/],
    ["stat -o out -e nothing", "touch", 1, /no event named nothing/],
  ])("%s %s runs nothing, and keeps the earlier file", async (options, name, expected, message) => {
    const cwd = freshFolder();
    writeFileSync(join(cwd, "out"), "earlier");
    const { status, stderr } = await pmukit(options, [name, "ran"], { cwd });
    expect([status, readdirSync(cwd), readFileSync(join(cwd, "out"), "utf8")]).toEqual([
      expected,
      ["out"],
      "earlier",
    ]);
    expect(stderr).toMatch(message);
  });

  it.concurrent("a program that kills itself is counted in full", async () => {
    const { status, stderr } = await pmukit(COUNT, [program("scenes"), "suicide"]);
    expect([status, Math.floor((counts(stderr)[0] ?? 0) / 1e6)]).toEqual([137, 1]);
    expect(stderr).toContain("ended by SIGKILL");
  });

  it.concurrent("a crash says what it leaves uncounted", async () => {
    const { status, stderr } = await pmukit(COUNT, ["sh", "-c", "kill -SEGV $$"]);
    expect(status).toBe(139);
    expect(stderr).toMatch(/ended by SIGSEGV.*not counted/s);
  });

  it.concurrent("counts that cannot be written are a failure", async () => {
    expect((await pmukit(`${COUNT} -o /dev/full`, ["true"])).status).toBe(2);
    const line = `"${process.execPath}" "${CLI}" stat --model skylakex true 2>/dev/full || echo $?`;
    expect(tool(scratch, line)).toBe("2\n");
  });

  it.concurrent("a closed pipe stops the program", async () => {
    const { child, ended, running } = start(`${COUNT} -I 1`, [program("scenes"), "forever"]);
    const pid = await running();
    child.stderr.destroy();
    expect([(await ended).status, isRunning(pid)]).toEqual([141, false]);
  });

  it.concurrent("with no cache to write in, it runs and leaves nothing", async () => {
    const env = { XDG_CACHE_HOME: "/dev/null", TMPDIR: freshFolder() };
    expect((await pmukit(COUNT, ["true"], { env })).status).toBe(0);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });

  it.concurrent("two first runs compile at once, and leave one tool", async () => {
    const env = { XDG_CACHE_HOME: freshFolder() };
    const results = await Promise.all([1, 2].map(() => pmukit(COUNT, ["true"], { env })));
    expect(results.map(({ status }) => status)).toEqual([0, 0]);
    const cache = join(env.XDG_CACHE_HOME, "pmukit");
    const tools = readdirSync(cache).filter((folder) => folder !== "code");
    expect(tools.map((folder) => readdirSync(join(cache, folder)).sort())).toEqual([
      ["digest", "ignored-signals.node", "pmukit-amd64-linux", "shared-memory.node"],
    ]);
  });
});
