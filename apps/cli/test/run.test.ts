import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { describeTracing, freshFolder, pmukit, program, python, scratch, tool } from "./traced.ts";

const SOURCES = fileURLToPath(new URL("run", import.meta.url));
const PAPI = "/usr/share/doc/papi-examples/examples";
const SLOW = 300_000;

function built(name: string, line: string) {
  if (!existsSync(join(scratch, name))) tool(SOURCES, `cc -O1 -w -pthread -o ${scratch}/${name} ${line}`);
  return join(scratch, name);
}
const cases = () => built("cases", "cases.c opening.c counting.c ring.c records.c signals.c sharing.c");
const failures = (text: string) => text.split("\n").filter((line) => line && !line.startsWith("ok "));
const passes = (text: string) => text.match(/^ok /gm)?.length;
const shell = (options: string, line: string) => pmukit(options, ["sh", "-ec", line]);
/** The counts of perf's CSV, by event. */
const counts = (csv: string) =>
  Object.fromEntries(
    [...csv.matchAll(/^([^;\n]*);[^;\n]*;([^;\n]*)/gm)].map(([, count, name]) => [name, Number(count)]),
  );

describeTracing("the system call", [], () => {
  it("passes every case with a hardware event", { timeout: SLOW }, async () => {
    const { stdout } = await pmukit("run --model icelakex", [cases(), "instructions"]);
    expect([failures(stdout), passes(stdout)]).toEqual([[], 63]);
  });

  it("passes them with a software event", { timeout: SLOW }, async () => {
    const { stdout } = await pmukit("run --model amdzen4", [cases(), "clock"]);
    expect([failures(stdout), passes(stdout)]).toEqual([[], 46]);
  });

  // A real timer is sometimes late, and some kernels then add the missed periods to a sample and to the count of lost
  // ones. A case that is wrong about Linux fails every try.
  it("is tested by cases that the real kernel passes too", { retry: 3 }, ({ skip }) => {
    const { stdout } = spawnSync(cases(), ["clock"], { encoding: "utf8" });
    if (!stdout.includes("ok obeys_both_prctls")) skip("this kernel does not let us open events");
    expect(failures(stdout)).toEqual([]);
  });

  it("answers random calls, the same way every time", { timeout: SLOW }, async () => {
    const run = () => pmukit("run", [built("random", "random.c"), "1", "500", "10"]);
    const [first, second] = [await run(), await run()];
    expect([first.status, first.stdout.split("\n").length]).toEqual([0, 501]);
    expect(second.stdout).toBe(first.stdout);
  });

  it("is served under stat and record, which count as they would without it", async () => {
    const counted = await pmukit("stat -x; -e instructions", [cases(), "instructions", "counts_to_the"]);
    expect(counted.stdout).toBe("ok counts_to_the_instruction\n");
    expect(Math.floor(counts(counted.stderr)["instructions:u"] / 500_000)).toBe(4);
    const recorded = await pmukit("record -g -e instructions", [cases(), "instructions", "signals_in_the"]);
    expect(recorded.stdout).toBe("ok signals_in_the_block_that_overflows\n");
  });
});

describeTracing("the machine that a program sees", [], () => {
  const LOOK = `cd /sys/devices/system/cpu; nproc; uname -r
    cat online cpu1/topology/thread_siblings_list /proc/sys/kernel/nmi_watchdog /sys/bus/event_source/devices/cpu*/type
    grep -m5 -e ^vendor -e ^cpu.f -e '^model[^ ]' /proc/cpuinfo | tail -3`;

  it("is the model's under run, which adds nothing to its output", async () => {
    const { stdout, stderr } = await shell("run --model alderlake --nmi-watchdog off", LOOK);
    expect(stdout).toMatch(/^2\n6\.12\.0-pmukit\n0-1\n1\n0\n\d+\n4\n.*: 151\n/s);
    expect(stderr).toBe("");
  });

  it("has the size, the kernel and the limits that its description gives", async () => {
    const cwd = freshFolder();
    const facts = [
      "Model name: Intel(R) Xeon(R) Platinum 8375C",
      "CPU(s): 72",
      "Socket(s): 2",
      "Hypervisor vendor: KVM",
    ];
    writeFileSync(join(cwd, "machine"), facts.join("\n"));
    const line =
      "nproc; uname -r; grep -c hypervisor /proc/cpuinfo; cat /sys/devices/system/cpu/cpu71/topology/package_cpus";
    const { stdout } = await pmukit(
      "run --model icelakex --machine machine --kernel 6.1",
      ["sh", "-c", line],
      { cwd },
    );
    expect(stdout).toBe("72\n6.1.0-pmukit\n72\nff,fffffff0,00000000\n");
  });

  it("is the real one under stat", async () => {
    const { stdout } = await pmukit("stat -e instructions", ["uname", "-r"]);
    expect(stdout).toBe(readFileSync("/proc/sys/kernel/osrelease", "utf8"));
  });

  it("cannot be changed, and the real one is left alone", async () => {
    const { status, stderr } = await shell("run", "echo 0 > /sys/devices/cpu/rdpmc");
    expect([status, stderr]).toEqual([2, expect.stringContaining("Read-only")]);
  });
});

describeTracing("perf under run", ["perf"], () => {
  const perf = (words: string, options = "run") => pmukit(options, ["perf", ...words.split(" ")]);

  it("counts the same calls inside a profile, which itself has no use for them", async () => {
    const line = `perf stat -x';' -e r2c4:u ${program("branchy")}`;
    const alone = counts((await shell("run", line)).stderr);
    expect(alone["r2c4:u"]).toBeGreaterThan(0);
    expect(counts((await shell("profile -q", line)).stderr)).toEqual(alone);
  });

  it("counts what stat does, to the instruction, in groups and over repeats", async () => {
    const own = await pmukit("stat -x; -e instructions,branches", [program("branchy")]);
    const { stderr } = await perf(`stat -x; -r2 -e {instructions,branches}:u ${program("branchy")}`);
    expect(Object.values(counts(stderr))).toEqual(Object.values(counts(own.stderr)));
    expect(stderr).not.toContain("pmukit");
  });

  it("prints intervals of real time", async () => {
    const { stderr } = await perf("stat -x; -I 50 -e instructions:u sleep 0.3");
    expect(stderr).toMatch(/^ +\d+\.\d+;\d+;;instructions:u;/m);
    expect(stderr.match(/instructions:u/g)?.length).toBeGreaterThan(1);
  });

  it("has its default and detailed events, multiplexed, and is told what is estimated", async () => {
    const { stderr } = await perf("stat -x; -dd gzip -kc /bin/sh");
    expect(stderr).toMatch(/^\d+;;L1-dcache-load-misses;\d+;\d\d\.\d\d;/m);
    expect(stderr).toMatch(/^pmukit: Estimated, not counted: task-clock, .*cpu-cycles/m);
    expect(stderr).toMatch(/^pmukit: Counted in user mode only/m);
  });

  it("attaches to a process", async () => {
    const line = `mkfifo gate; (read x < gate; exec ${program("branchy")}) &
      perf stat -x';' -e instructions:u -p $! sh -c "echo > gate; sleep 0.1; while grep -qs 'State:.[^Z]' /proc/$!/status; do sleep 0.1; done"`;
    expect(counts((await shell("run", line)).stderr)["instructions:u"]).toBeGreaterThan(1000);
  });

  it("is refused what is not modelled, unless that may read 0, and is told why", async () => {
    const words = "stat -x; -e r10e:u,{r1c4,r2c4,r4c4,r8c4,r10c4}:u true";
    const refused = await perf(words, "run --explain");
    expect(refused.stderr).toMatch(/^<not supported>;;r10e/m);
    expect(refused.stderr).toMatch(/0x10c4\/u did not open \(EINVAL\): the group would not fit/);
    expect(
      refused.stderr.match(
        /Not modelled, .* refused as unsupported: cpu\/config=0x10e\/u \(topdown-slots-issued\)\./g,
      ),
    ).toHaveLength(1);
    const opened = await perf(
      "stat -x; -e r10e:uD,r1c4:uD,r2c4:uD,r4c4:uD,r8c4:uD,r10c4:uD true",
      "run --explain --open-unmodelled",
    );
    expect(opened.stderr).toMatch(/^0;;r10e.*0x10c4\/u did not run: it is pinned.*they read 0/ms);
  });

  it("is told why a group that lost members has no counts", async () => {
    const { stderr } = await perf("stat -x; true", "run --model icelakex");
    expect(stderr).toMatch(/unsupported: .*\(topdown-retiring\).*\n.*lost those members.*\(slots\)\./);
  });

  it("records branches and call stacks that report reads", { timeout: SLOW }, async () => {
    const { cwd, status } = await perf(`record -b -g -e instructions:u -c 200003 ${program("hot")}`);
    expect(status).toBe(0);
    expect(tool(cwd, "perf report --stdio -g none")).toMatch(/%.*\[\.\] collatz/);
    expect(tool(cwd, "perf script -F ip,sym")).toMatch(/ main\n.*__libc_start/);
  });

  it("records registers and stacks that it can unwind", { timeout: SLOW }, async () => {
    const { cwd } = await perf(`record --call-graph dwarf -e instructions:u -c 2000003 ${program("hot")}`);
    expect(tool(cwd, "perf script --no-inline -F ip,sym")).toMatch(/ search\n.* main\n/);
  });

  it("lists the model's events", async () => {
    expect((await perf("list --no-desc frontend", "run --model icelakex")).stdout).toContain(
      "frontend_retired.dsb_miss",
    );
  });

  it("passes its own tests of the call", { timeout: SLOW }, async () => {
    const names = [
      "User space counter",
      "Simple expression",
      "PERF_RECORD_",
      "Number of exit events",
      "Software clock",
      "dummy software",
      "Event times",
      "Breakpoint",
      "Sigtrap",
    ];
    const { stdout, stderr } = await pmukit("run", ["perf", "test", ...names]);
    expect((stdout + stderr).match(/: (Ok|FAILED|Skip).*/g)?.filter((verdict) => verdict !== ": Ok")).toEqual(
      [],
    );
  });
});

describeTracing("PAPI under run", ["papi_avail"], () => {
  it("finds the model's CPU, and counts", async () => {
    expect((await pmukit("run", ["papi_avail", "-a"])).stdout).toMatch(
      /6\/85\/4.*rdpmc\): yes.*PAPI_BR_INS/s,
    );
    const { stdout } = await pmukit("run --model amdzen3", ["papi_command_line", "PAPI_TOT_INS"]);
    expect(stdout).toMatch(/PAPI_TOT_INS : \s*\d{8}/);
  });

  describe.skipIf(!existsSync(PAPI))("its own tests (need papi-examples)", () => {
    it.each(["zero", "multiplex2", "reset_multiplex", "overflow_single_event", "zero_pthreads"])(
      "%s",
      { timeout: SLOW },
      async (name) => {
        const cwd = freshFolder();
        const library = "testlib/test_utils.c testlib/do_loops.c validation_tests/instructions_testcode.c";
        tool(
          PAPI,
          `cc -O1 -w -Itestlib -Ivalidation_tests ctests/${name}.c ${library} -lpapi -pthread -o ${cwd}/test`,
        );
        expect((await pmukit("run", ["./test", "TESTS_QUIET"], { cwd })).stdout).toContain("PASSED");
      },
    );
  });
});

describeTracing("other programs under run", ["python3"], () => {
  it.skipIf(!existsSync("/usr/include/perfmon"))(
    "libpfm4 (needs libpfm4-dev) finds the CPU by CPUID",
    async () => {
      const run = async (model: string, event: string) =>
        (await pmukit(`run --model ${model}`, [built("pfm", "pfm.c -lpfm"), event])).stdout;
      expect(await run("icelakex", "BR_INST_RETIRED:COND")).toMatch(/^icx::BR_INST_RETIRED:COND.* 100\n/);
      expect(await run("amdzen4", "RETIRED_INSTRUCTIONS")).toMatch(/^amd64_fam19h_zen4::.* 200\n/);
    },
  );

  it("Python makes the call itself", async () => {
    const { stdout } = await pmukit("run", [python(), "-S", join(SOURCES, "count.py")]);
    const [small = 0, large = 0] = stdout.split("\n").map(Number);
    expect(large / small).toBeCloseTo(2, 0);
  });
});
