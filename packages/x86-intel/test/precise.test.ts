import { startWatchdog } from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";
import { BRANCH_STACK, IP, isKernel, mixed, samplesOf, start } from "../../silicon/test/workloads.ts";

const PERIOD = 401;
const raw = (config, precise_ip, more) => ({ type: 4, config, precise_ip, sample_period: PERIOD, ...more });
const trace = [...mixed(100).trace()];
/** The address of every executed instruction, in order. */
const executed = trace.flatMap(({ instructions, from }) =>
  Array.from({ length: instructions }, (_, n) => from - BigInt(4 * (instructions - 1 - n))),
);
const everyPeriod = (offset) => executed.filter((_, n) => n >= PERIOD - 1 && (n + 1 - offset) % PERIOD === 0);
const ips = (model, attr) => samplesOf(model, attr, mixed(100)).map(({ ip }) => ip);

describe("PDIR", () => {
  it.each([
    ["sandybridge", 0x01c0n, 2],
    ["haswell", 0x01c0n, 2],
    ["skylakex", 0x01c0n, 2],
    ["icelakex", 0x00c0n, 3],
    ["sapphirerapids", 0x00c0n, 3],
  ])("on %s samples the very instruction that ends each period", (model, config, level) => {
    const samples = samplesOf(model, raw(config, level), mixed(100));
    expect(samples.map(({ ip }) => ip)).toEqual(everyPeriod(0));
    expect(samples.every(({ exact }) => exact)).toBe(true);
  });

  it("gives the instruction after it at level 1, and the next block with no precision", () => {
    expect(ips("skylakex", raw(0x01c0n, 1))).toEqual(everyPeriod(1));
    const starts = new Set(trace.map(({ to }) => to));
    expect(ips("skylakex", raw(0x01c0n, 0)).filter((ip) => !starts.has(ip))).toEqual([]);
  });

  it("comes with only the branches before the sampled instruction", () => {
    const attr = raw(0x01c0n, 2, { sample_type: IP | BRANCH_STACK, branch_sample_type: 0xb });
    for (const { ip, branches } of samplesOf("skylakex", attr, mixed(100)))
      expect(branches.entries[0].from === ip || branches.entries[0].to <= ip).toBe(true);
  });

  it("on Sandy Bridge says who keeps it from having the PMU to itself", () => {
    const { machine, task } = start("sandybridge");
    const [watchdog] = startWatchdog(machine);
    const event = machine.open(raw(0x01c0n, 2, { exclusive: true }), { task });
    expect(event.pmu.notes(event)).toMatchObject([{ rule: "pdir-not-alone", others: [watchdog] }]);
    machine.close(watchdog);
    expect(event.pmu.notes(event)).toEqual([]);
  });

  it("must be exclusive under snb-pdir-exclusive", () => {
    const { machine, task } = start("sandybridge", { variants: ["snb-pdir-exclusive"] });
    expect(machine.tryOpen(raw(0x01c0n, 2), { task })).toMatchObject({
      errno: "EINVAL",
      rule: "pdir-exclusive",
    });
    expect(machine.open(raw(0x01c0n, 2, { exclusive: true }), { task }).counter).toBe("gp1");
  });
});

describe("PEBS without PDIR", () => {
  it("never samples the instructions in the shadow of a slow one", () => {
    const workload = new Workload({ main: [{ loop: 20_000, body: [19] }] });
    const sampled = (config) =>
      new Set(samplesOf("skylakex", raw(config, 2), workload).map(({ ip }) => ip)).size;
    expect(sampled(0x01c0n)).toBe(20);
    expect(sampled(0x00c0n)).toBeLessThan(20);
  });

  it("gives a branch event's own address, and keeps the count exact", () => {
    const calls = trace.filter(({ kind }) => kind === "call" || kind === "indirect-call");
    const samples = ips("haswell", raw(0x02c4n, 2, { sample_period: 41 }));
    expect(samples.length).toBeGreaterThanOrEqual(Math.floor(calls.length / 41) - 1);
    expect(samples.filter((ip) => !calls.some(({ from }) => from === ip))).toEqual([]);
  });

  it("counts rewritten cycles as cycles", () => {
    const { machine, task } = start("ivybridge");
    const events = [0, 2, 3].map((level) => machine.open({ ...raw(0n, level), type: 0 }, { task }));
    machine.execute(0, mixed().thread());
    const [plain, ...precise] = events.map((event) => machine.read(event).count);
    expect(precise).toEqual([plain, plain]);
    expect(events.map(({ counter }) => counter)).toEqual(["fixed1", "gp0", "gp1"]);
  });
});

describe("the Branch Trace Store", () => {
  it("gives one sample for every taken user branch, through several buffers", () => {
    const { machine, task } = start("skylakex");
    const event = machine.open(
      { type: 0, config: 4n, sample_period: 1, exclude_kernel: true, sample_type: 9 },
      { task },
    );
    const buffer = machine.mmap(event, { capacity: 1e5 });
    machine.execute(0, mixed(700).thread());
    expect(event.counter).toBe("bts");
    machine.disable(event);
    const truth = [...mixed(700).trace()].filter(
      ({ taken, from, to }) => taken && !isKernel(from) && !isKernel(to),
    );
    expect(truth.length).toBeGreaterThan(2 * 2560);
    expect(buffer.drain().map(({ ip, addr }) => [ip, addr])).toEqual(truth.map(({ from, to }) => [from, to]));
  });
});

describe("Broadwell's CYCLE_ACTIVITY", () => {
  it.each([
    [[], ["gp2", "gp2", "gp2"]],
    [["bdw-exact-umask"], ["gp2", "gp0", "gp2"]],
    [["bdw-match-cmask"], ["gp2", "gp2", "gp0"]],
  ])("under %j puts CYCLES_L1D, STALLS_L1D and a bare unit mask 8 on %j", (variants, counters) => {
    const alone = (config) => {
      const { machine, task } = start("broadwell", { variants });
      return machine.open({ type: 4, config }, { task }).counter;
    };
    expect([0x0800_08a3n, 0x0c00_0ca3n, 0x08a3n].map(alone)).toEqual(counters);
  });
});
