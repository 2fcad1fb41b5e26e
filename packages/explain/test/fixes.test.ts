import { type Explanation, explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const on = (cpu: string, text: string, options = {}): Promise<Explanation> =>
  explain(text, { registry, cpu, ...options });
const steps = ({ fixes }: Explanation): string[] => fixes.flatMap((fix) => fix.steps);

describe("a corrected event", () => {
  it.each([
    ["perf stat -e cpu/event=0xd1,umask=0x20/ ./a", "cpu_core"],
    ["taskset -c 0 perf stat -e cpu/event=0xd1,umask=0x20/ ./a", "cpu_core"],
    ["perf stat -C 0 -e cpu/event=0xd1,umask=0x20/ ./a", "cpu_core"],
    ["taskset -c 16 perf stat -e cpu/event=0xd1/,cpu/event=0xc4/ ./a", "cpu_atom"],
    ["perf stat -C 16-19 -e cpu/event=0xd1/ ./a", "cpu_atom"],
    ["perf stat -e cpu/topdown_retiring.all/ ./a", "cpu_atom"],
  ])("is on a type of core where it counts: %s", async (line, pmu) => {
    for (const kernel of ["6.1", "6.12"]) {
      const fixed = line.replaceAll("cpu/", `${pmu}/`);
      expect(steps(await on("adl", line, { kernel }))).toEqual([fixed]);
      expect((await on("adl", fixed, { kernel })).allCount).toBe(true);
    }
  });

  it("stays on P-cores though it needs a leader there", async () => {
    expect(steps(await on("adl", "perf record -e cpu/mem-loads,ldlat=30/P ./a"))[0]).toMatch(
      /cpu_core\/mem-loads,ldlat=30\/P/,
    );
  });

  it("comes with what else it needs in order to count", async () => {
    const [fix] = (await on("skx", "perf stat -e '{cylces,r1,r2,r3,r4}' ./a")).fixes;
    expect(fix).toMatchObject({ settings: { watchdog: false }, lowest: 100 });
  });

  it("is not offered where it cannot count", async () => {
    expect(steps(await on("adl", "taskset -c 0 perf stat -e topdown_retiring.al ./a"))).toEqual([]);
  });
});

describe("events that take turns only on the other type of core", () => {
  const EVENTS = "r1,r2,r3,r4,r5,r6,r7";
  const LINE = `perf stat -e ${EVENTS.replace(/r\d/g, "cpu_atom/$&/")},cpu_core/r1/ ./a`;

  it.each([LINE, "perf stat ./a"])("get a reason, and fixes that work there: %s", async (line) => {
    const { rows, hidden, reasons, fixes } = await on("adl", line);
    const short = [...rows, ...hidden].filter(({ elsewhere = 100 }) => elsewhere < 100).map(({ id }) => id);
    const told = reasons.filter(({ effect }) => effect === "shares");
    expect(short.length).toBeGreaterThan(6);
    expect(new Set(told.flatMap((reason) => reason.rows))).toEqual(new Set(short));
    expect(told[0]?.text).toMatch(/^On E-cores, /);
    expect(fixes.at(-1)).toMatchObject({ lowest: 100, result: expect.stringMatching(/^on E-cores/) });
    for (const { commands, settings, lowest } of fixes)
      for (const command of commands) {
        expect(command).not.toMatch(/taskset/);
        for (const { running, elsewhere } of (await on("adl", command, settings)).rows)
          expect(elsewhere ?? running).toBeGreaterThanOrEqual(lowest);
      }
  });

  it("need no fix if the program is held away from it", async () => {
    expect((await on("adl", "taskset -c 0 perf stat ./a")).fixes).toEqual([]);
  });
});

it("asks for the CPU when rows name a PMU that the machine lacks", async () => {
  const rows = "  <not counted>  cpu_atom/cycles/  (0.00%)\n  5,100,200  cpu_core/cycles/\n";
  await expect(on("zen3", rows)).rejects.toThrow(/another CPU.*--model/);
});

describe("sudo", () => {
  it.each([
    ["LD_PRELOAD=x.so N=4 perf stat -a ./a", "sudo env LD_PRELOAD=x.so N=4 perf stat -a ./a"],
    ['P="$HOME/a b" taskset -c 0 perf stat -a ./a', 'sudo env P="$HOME/a b" taskset -c 0 perf stat -a ./a'],
    ["nice env -i N=4 perf stat -a ./a", "nice sudo env -i N=4 perf stat -a ./a"],
    ["cd x && N=4 2>log perf stat -a ./a", "cd x && sudo env N=4 2>log perf stat -a ./a"],
    ["N=4 mpirun -x M=1 -n 2 perf stat -a ./a", "N=4 mpirun -x M=1 -n 2 sudo env N=4 M=1 perf stat -a ./a"],
    ["N=4 ssh -o A=b box M=1 perf stat -a ./a", "N=4 ssh -o A=b box sudo env M=1 perf stat -a ./a"],
    ["export N=4 PATH=$PATH:/x\nperf stat -a ./a", 'sudo env N=4 PATH="$PATH" perf stat -a ./a'],
    ["export N=4 M=2\nM=1 perf stat -a ./a", "sudo env M=1 N=4 perf stat -a ./a"],
    ["export N=4\nssh box perf stat -a ./a", "ssh box sudo perf stat -a ./a"],
    ["N=4 sh -c 'perf stat -a ./a'", `N=4 sh -c 'sudo env N="$N" perf stat -a ./a'`],
    ["taskset -c 0 perf stat -a ./a", "taskset -c 0 sudo perf stat -a ./a"],
    ["sudo -u db perf stat -a -- ./a *", "sudo perf stat -a -- sudo -u db ./a *"],
    ["sudo -Hu $WHO N=4 perf stat -a ./a", "sudo -H N=4 perf stat -a sudo -Hu $WHO env N=4 ./a"],
    ["sudo --user=rootless -g db perf stat -a", "sudo perf stat -a"],
    ["doas -u db perf stat -a ./a", "doas perf stat -a doas -u db ./a"],
  ])("leaves the program its variables and its user: %j", async (line, fixed) => {
    const denied = (text: string): Promise<Explanation> =>
      on("skx", `kernel.perf_event_paranoid = 2\n${text}`);
    expect(steps(await denied(line))[0]).toBe(fixed);
    expect((await denied(fixed)).allCount).toBe(true);
  });
});

describe("a group's name", () => {
  const named = (name: string, kernel: string): Promise<Explanation> =>
    on("skx", `perf stat -e '${name}{task-clock,cs}' ./a`, { kernel });

  // As perf 6.1.197 answers.
  it.each(["L1-dcache-", "my-group", "cycles", "LLC", "misses", "rab", "uk", "1a", "a:b", "duration_time"])(
    "cannot be %s for perf 6.1",
    async (name) => {
      const answer = await named(name, "6.1");
      expect(answer.failure?.rule).toBe("event-syntax");
      expect(steps(answer)).toEqual(["perf stat -e '{task-clock,cs}' ./a"]);
    },
  );

  it.each(["group", "a.b", "r1x", "_x", "l2", "CYCLES"])("can be %s", async (name) => {
    expect((await named(name, "6.1")).ok).toBe(true);
  });

  it.each(["6.1", "6.12"])("is put before each event where that was meant, for perf %s", async (kernel) => {
    expect(steps(await on("skx", "perf stat -e 'cs,L1-dcache-{loads,load-misses}' ./a", { kernel }))).toEqual(
      ["perf stat -e cs,L1-dcache-loads,L1-dcache-load-misses ./a"],
    );
  });
});

it("gives the events of -e{…} the shares that they have apart", async () => {
  const { rows } = await on("skx", "perf stat -e{r1,r2,r3,r4,r5,r6} ./a");
  expect(rows.map(({ running }) => running)).toEqual(Array(6).fill(66.6667));
});
