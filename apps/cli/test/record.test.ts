import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  GO_STACKS,
  goroutines,
  probed,
  probedInGo,
  stacks,
  TRUE_STACKS,
} from "../../../packages/profile/test/support.ts";
import {
  CLI,
  describeTracing,
  freshFolder,
  isRunning,
  pmukit,
  program,
  scratch,
  singleStep,
  start,
  tool,
} from "./traced.ts";

const TAKEN = "record -b -e br_inst_retired.near_taken:u";
const hex = (address = 0) => address.toString(16);
const lines = (text: string) => text.trim().split("\n");
const reportOf = (cwd: string, options = "") =>
  lines(tool(cwd, `perf report --stdio ${options}`).replace(/^#.*\n/gm, ""));

describeTracing("record on a static program", ["perf", "objdump"], () => {
  /** Each sample as its address and its branches, newest first. */
  const samples = (cwd: string) =>
    lines(tool(cwd, "perf script -F ip,brstack")).map((line) =>
      line
        .replace(/0x|\/[MP-]\/\S*/g, "")
        .trim()
        .split(/ +/),
    );
  const takenBranches = () =>
    singleStep(scratch, program("branchy")).flatMap(({ address, kind, taken }, i, steps) =>
      taken && kind !== "syscall" ? { from: hex(address), to: hex(steps[i + 1]?.address) } : [],
    );

  it("samples a precise event on AMD through IBS", async () => {
    const { cwd } = await pmukit("record --model amdzen4 -e r0c1:p -c 512", [program("branchy")]);
    const steps = singleStep(scratch, program("branchy")).map(({ address }) => hex(address));
    const sampled = lines(tool(cwd, "perf script -F ip")).map((ip) => ip.trim());
    expect(sampled.length).toBeGreaterThanOrEqual(Math.floor(steps.length / 512));
    for (const [n, ip] of sampled.entries()) expect(steps.slice(512 * n + 384, 512 * n + 512)).toContain(ip);
  });

  it("has every LBR entry that single-stepping finds", async () => {
    const { cwd } = await pmukit(`${TAKEN} -c 17`, [program("branchy")]);
    const branches = takenBranches();
    const expected = Array.from({ length: Math.floor(branches.length / 17) }, (_, n) => {
      const stack = branches
        .slice(0, 17 * (n + 1))
        .reverse()
        .slice(0, 32);
      return [stack[0]?.to, ...stack.map(({ from, to }) => `${from}/${to}`)];
    });
    expect(expected.length).toBeGreaterThan(100);
    expect(samples(cwd)).toEqual(expected);
  });

  it("puts a PDIR sample on the very instruction", async () => {
    const { cwd } = await pmukit("record -e inst_retired.prec_dist:ppp -c 101", [program("branchy")]);
    const steps = singleStep(scratch, program("branchy")).filter((_, i) => (i + 1) % 101 === 0);
    expect(lines(tool(cwd, "perf script -F ip")).map((ip) => ip.trim())).toEqual(
      steps.map(({ address }) => hex(address)),
    );
  });

  it("has runs of real branches from AMD's branch sampling", async () => {
    const { cwd } = await pmukit("record --model amdzen3 -b -e cpu/branch-brs/ -c 101", [program("branchy")]);
    const all = takenBranches()
      .reverse()
      .map(({ from, to }) => `${from}/${to}`)
      .join();
    const stacks = samples(cwd).map(([, ...stack]) => stack);
    expect(stacks.length).toBeGreaterThan(20);
    expect(stacks.filter((stack) => stack.length < 10 || !all.includes(stack.join()))).toEqual([]);
  });

  it("writes a sample for each Branch Monitoring trip, which ends in a return", async () => {
    const options = "--model cannonlake -e intel_bm/rets,threshold=5/";
    const { cwd } = await pmukit(`record -b ${options}`, [program("branchy")]);
    const { stderr } = await pmukit(`stat -x; ${options}`, [program("branchy")]);
    const steps = singleStep(scratch, program("branchy"));
    const returns = new Set(steps.filter(({ kind }) => kind === "return").map(({ address }) => hex(address)));
    const trips = samples(cwd).filter(([, newest = ""]) => returns.has(newest.split("/")[0] ?? ""));
    expect(trips).toHaveLength(Number.parseInt(stderr, 10));
    expect(trips.length).toBeGreaterThan(10);
  });
});

describeTracing("record, read by perf", ["perf"], () => {
  it("gives the same samples twice, names the hot function, and keeps the earlier file", async () => {
    const { cwd, stdout } = await pmukit("record -b -F 20000", [program("hot")]);
    await pmukit("record -b -F 20000", [program("hot")], { cwd });
    expect([stdout, readdirSync(cwd)]).toEqual(["307\n", ["perf.data", "perf.data.old"]]);
    const script = (file: string) => tool(cwd, `perf script --ns -F time,period,ip,brstack -i ${file}`);
    expect(lines(script("perf.data")).length).toBeGreaterThan(50);
    expect(script("perf.data")).toBe(script("perf.data.old"));
    expect(reportOf(cwd)[0]).toMatch(/hot +hot +\[\.\] collatz +\[\.\] collatz/);
  });

  it("has call stacks from the LBR", async () => {
    const { cwd } = await pmukit("record --call-graph lbr", [program("hot")]);
    const report = reportOf(cwd, "--no-children --call-graph folded,0,caller");
    expect(report[0]).toContain("collatz");
    expect(report[1]).toMatch(/;main;search;collatz/);
  });

  it.each(["-g", "--call-graph dwarf --model zen3"])("has true call stacks with %s", async (options) => {
    const { cwd, stderr } = await pmukit(`record ${options}`, [program("hot")]);
    expect(reportOf(cwd, "--no-children --call-graph folded,0,caller")[1]).toMatch(
      /_start;.*main;search;collatz/,
    );
    expect(stderr).toMatch(/samples of cycles\S* are estimates/);
  });

  const sampledStacks = async (path: string) => {
    const { cwd } = await pmukit("record -g -e instructions:u -c 3001", [path]);
    const samples = tool(cwd, "perf script -F ip,sym --no-inline").trim().split("\n\n");
    return samples.map((sample) =>
      lines(sample).map((line) => line.trim().split(" ")[1].replace(".cold", "")),
    );
  };

  it("has true call stacks through exceptions, signals and switches of stacks", async () => {
    expect(probed(await sampledStacks(stacks()))).toEqual(TRUE_STACKS);
  });

  describeTracing("in Go", ["go"], () => {
    it("has goroutines' true call stacks", async () => {
      expect(probedInGo(await sampledStacks(goroutines()))).toEqual(GO_STACKS);
    });
  });

  it.each(["--model skylakex", "--model sapphirerapids", "--model zen4 -e ibs_op//", "--model zen4"])(
    "has the levels that served loads with %s",
    async (options) => {
      const { cwd } = await pmukit(`record -d -W -c 1009 ${options}`, ["true"]);
      expect(tool(cwd, "perf mem report --stdio --sort mem")).toMatch(/L[123].* hit|RAM hit/);
    },
  );

  it("names threads and children, and finds their files", async () => {
    const command = ["sh", "-c", '"$0" threads && "$1"; :', program("scenes"), program("hot")];
    const { cwd } = await pmukit("record -e instructions -c 100003", command);
    const [first, second] = reportOf(cwd, "--sort comm,dso");
    expect([first, second].join()).toMatch(/% +hot +hot *,.*% +worker +scenes/);
  });
});

describeTracing("a fault under record", ["perf"], () => {
  const sampleCount = (cwd: string) => lines(tool(cwd, "perf script -F ip")).length;

  it.concurrent.each([
    ["Ctrl-C", 130, (cli: number) => process.kill(-cli, "SIGINT")],
    ["SIGTERM to pmukit alone", 143, (cli: number) => process.kill(cli, "SIGTERM")],
    ["a killed tracer", 137, (_: number, traced: number) => process.kill(traced, "SIGKILL")],
  ])("%s leaves a valid file and nothing else", async (name, expected, interrupt) => {
    const { child, ended, running } = start(`${TAKEN} -c 10007`, [program("scenes"), "forever", "asleep"]);
    const pid = await running();
    interrupt(Number(child.pid), pid);
    const { status, cwd, stderr } = await ended;
    expect([status, readdirSync(cwd), isRunning(pid)]).toEqual([expected, ["perf.data"], false]);
    expect(sampleCount(cwd)).toBeGreaterThan(90);
    expect(stderr.includes("blocks are missing")).toBe(name === "a killed tracer");
  });

  it("a crash leaves a valid file", async () => {
    const { status, cwd } = await pmukit(`${TAKEN} -c 10007`, [program("scenes"), "crash"]);
    expect([status, sampleCount(cwd) > 99]).toEqual([139, true]);
  });

  it("a file that cannot grow ends the run, and the earlier file stays", () => {
    const cwd = freshFolder();
    writeFileSync(join(cwd, "perf.data"), "earlier");
    const command = `"${process.execPath}" "${CLI}" ${TAKEN} --model skylakex -c 101 "${program("scenes")}" forever`;
    const [pid, ...rest] = lines(tool(cwd, `ulimit -f 32768; ${command} 2>&1 || echo $?`));
    expect(rest).toEqual(["pmukit: Cannot write perf.data: file too large.", "2"]);
    expect([readdirSync(cwd), readFileSync(join(cwd, "perf.data"), "utf8")]).toEqual([
      ["perf.data"],
      "earlier",
    ]);
    expect(isRunning(Number(pid))).toBe(false);
  });

  it.each(["--model zen3 -j any_call", "--model sapphirerapids -d -e cpu/mem-loads,ldlat=30/P"])(
    "record %s is refused with a command that works",
    async (options) => {
      const { status, stderr, cwd } = await pmukit(`record ${options}`, ["echo", "two  words"]);
      const line = /^ {2}pmukit (.*)/m.exec(stderr)?.[1];
      expect([status, tool(cwd, `"${process.execPath}" "${CLI}" ${line}`)]).toEqual([1, "two  words\n"]);
    },
  );

  it.each([
    ["record -o /dev/full", 2, /no space left on device/],
    ["record -e cs", 1, /cs:u is not modelled/],
    ["record --model zen3 --call-graph lbr", 1, /Use -g in place of --call-graph lbr/],
    ["record --model amdzen2 -b", 1, /amdzen2 cannot open cycles/],
  ])("%s is refused with its cause", async (options, expected, message) => {
    const { status, stderr, cwd } = await pmukit(options, ["true"]);
    expect([status, readdirSync(cwd)]).toEqual([expected, []]);
    expect(stderr).toMatch(message);
  });
});

describeTracing(
  "docs/pgo.md",
  ["perf", "clang-19", "llvm-profgen-19", "perf2bolt-19", "llvm-bolt-19"],
  () => {
    it("leads to two builds with the same output and fewer taken branches", () => {
      const page = readFileSync(new URL("../../../docs/pgo.md", import.meta.url), "utf8");
      const blocks = (language: string) =>
        page.match(new RegExp(`(?<=^\`\`\`${language}\\n)[^\`]*`, "gm")) ?? [];
      const cwd = freshFolder();
      writeFileSync(join(cwd, "app.c"), blocks("c").join(""));
      const output = tool(
        cwd,
        `exec 2>&1; pmukit() { "${process.execPath}" "${CLI}" "$@"; }\n${blocks("sh").join("")}`,
      );

      expect(output).toContain("traces mismatching disassembled function contents: 0 ");
      expect(tool(cwd, "llvm-profdata-19 merge --sample --text app.prof")).toMatch(/^classify:\d{6}/);
      expect(tool(cwd, "cat app.fdata")).toContain(" classify ");
      const [plain = 0, ...optimised] = output.match(/(?<=\.csv:)\d+/g)?.map(Number) ?? [];
      expect(optimised.map((taken) => taken < 0.9 * plain)).toEqual([true, true]);
      expect(new Set(lines(tool(cwd, "./app; ./app.autofdo; ./app.bolt"))).size).toBe(1);
    });
  },
);
