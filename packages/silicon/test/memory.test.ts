import { PERF_SAMPLE, PERF_TYPE, runJobs } from "@pmukit/perf-core";
import {
  Core,
  GENERIC_CORE,
  instruction,
  LOADS,
  lines,
  needsOf,
  Operation,
  PAGE_FAULTS,
  rateOf,
  retired,
  Thread,
  translations,
  Workload,
} from "@pmukit/silicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CODE, DATA, LOAD, loop, STORE, sweeps, type Touch, times } from "./streams.ts";
import { mixed, start } from "./workloads.ts";

const BOTH = ["load", "store"] as const;
const LEVELS = ([2, 3, 4] as const).map((level) => lines(BOTH, [level]));
const TLBS = [translations(BOTH, ["second-level"]), translations(BOTH, ["walk"])];

const touches = fc.array(
  fc.record({
    address: fc.tuple(fc.nat(90), fc.nat(130)).map(([page, byte]) => DATA + 4096 * page + byte),
    n: fc.nat(1),
    size: fc.constantFrom(1, 8, 32),
  }),
  { minLength: 200, maxLength: 900 },
);

describe("the caches", () => {
  it.each([
    ["L1", 512, [0, 0, 512]],
    ["L2", 4096, [8192, 0, 4096]],
    ["L3", 32_768, [0, 65_536, 32_768]],
  ])("keep what fits in the %s, after one trip to memory", (_, count, expected) => {
    expect(loop([LOAD], sweeps(3, count, 64)).count(LEVELS)).toEqual(expected);
  });

  it("push out the line that was used longest ago", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(14), fc.nat(1)), { minLength: 100, maxLength: 400 }), (uses) => {
        const sets: number[][] = [[], []];
        let misses = 0;
        for (const [tag, set] of uses) {
          if (!sets[set].includes(tag)) misses++;
          sets[set] = [tag, ...sets[set].filter((other) => other !== tag)].slice(0, 8);
        }
        const turns = uses.map(([tag, set]) => [{ address: DATA + 4096 * tag + 64 * set }]);
        expect(loop([LOAD], turns).count([lines(BOTH, [2, 3, 4])])).toEqual([misses]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("keep that order for longer than their clocks count", () => {
    // So many ways use up a clock in one span.
    const core = new Core({ ...GENERIC_CORE, l2: { kilobytes: 256, ways: 4096, latency: 14, interval: 2 } });
    expect(loop([LOAD], sweeps(3, 4000, 64)).count(LEVELS, core)).toEqual([8000, 0, 4000]);
    expect(loop([LOAD], sweeps(3, 4100, 64)).count(LEVELS, core)).toEqual([0, 8200, 4100]);
  });

  it("count the same with the tracer's filter, and however the stream is cut", () => {
    const quantities = [
      ...LEVELS,
      ...TLBS,
      PAGE_FAULTS,
      retired("load", ({ level }) => level === 1),
      "cycles",
    ];
    fc.assert(
      fc.property(touches, fc.integer({ min: 1, max: 300 }), (scattered, perBatch) => {
        const all = scattered.flatMap((touch, n) => [touch, scattered[Math.max(0, n - 2)]]);
        const last: number[] = [];
        const filtered = all.map((touch): Touch[] => {
          const line = Math.floor(touch.address / 64);
          const passes = last[line % 64] !== Math.floor((touch.address + touch.size - 1) / 64);
          last[line % 64] = line;
          return passes ? [touch] : [];
        });
        expect(filtered.flat().length).toBeLessThan(all.length);
        const whole = loop(
          [LOAD, STORE],
          all.map((touch) => [touch]),
        );
        expect(loop([LOAD, STORE], filtered, perBatch).count(quantities)).toEqual(whole.count(quantities));
      }),
      { seed: 2, numRuns: 15 },
    );
  });

  it("count two lines and one load for a load that crosses", () => {
    const { count } = loop([LOAD], [[{ address: DATA + 60 }]]);
    expect(count([lines(["load"], [4]), retired("load", ({ level }) => level === 4), LOADS])).toEqual([
      2, 1, 1,
    ]);
  });

  it("tell address spaces apart", () => {
    const core = new Core();
    const [one, other] = times(2, () => loop([LOAD], sweeps(1, 100, 64)));
    expect([one, one, other].map(({ count }) => count([LEVELS[2]], core)[0])).toEqual([100, 0, 100]);
  });

  it("belong to a core, and the last level to a socket", () => {
    const { machine } = start("skylakex", { cpus: 4 });
    const { thread } = loop([LOAD], sweeps(1, 100, 64));
    const sibling = machine.topology.siblingOf(0);
    const stranger = [1, 2, 3].find((cpu) => cpu !== sibling);
    const found = [0, sibling, stranger].map((cpu) => {
      const task = machine.spawn({ cpu });
      const events = [0x01d1n, 0x04d1n, 0x20d1n].map((config) => machine.open({ type: 4, config }, { task }));
      machine.execute(cpu, thread([]));
      return events.map((event) => Number(machine.read(event).count));
    });
    expect(found).toEqual([
      [0, 0, 100],
      [100, 0, 0],
      [0, 100, 0],
    ]);
  });

  it("give a core that has no last level nothing of its socket's", () => {
    const { machine } = start("lunarlake");
    const { thread } = loop([LOAD], sweeps(1, 100, 64));
    const fromMemory = machine.topology.coreTypes.map(([cpu], type) => {
      const attr = { type: machine.pmus.filter(({ name }) => name.startsWith("cpu_"))[type].type };
      const event = machine.open({ ...attr, config: 0x412en }, { task: machine.spawn({ cpu }) });
      machine.execute(cpu, thread([]));
      return Number(machine.read(event).count);
    });
    expect(fromMemory[1]).toBe(fromMemory[0]);
    expect(fromMemory[0]).toBeGreaterThanOrEqual(100);
  });

  it("take a copy by the line, even where its source and its target share their sets", () => {
    const copy = instruction({ operation: Operation.STRING, loads: 1, stores: 1 });
    const cycles = (distance: number) => {
      const bytes = times(2048, (n) =>
        [0, distance].map((side) => ({ address: DATA + side + n, size: 1, stores: side > 0 })),
      );
      const { thread } = loop(
        [copy],
        times(50, () => bytes.flat()),
        1,
      );
      let total = 0;
      for (const span of thread(["cycles"]).spans(new Core()))
        total += span.sum(rateOf("cycles"), 0, span.length);
      return total;
    };
    expect(cycles(4096)).toBeLessThan(2 * cycles(4096 + 2048));
  });

  it("miss code that is larger than the first level", () => {
    const misses = (instructions: number) => {
      const quantity = lines(["fetch"], [2]);
      const thread = new Workload({ main: [{ loop: 3, body: [instructions - 1] }] }).thread({
        needs: needsOf([quantity]),
      });
      let total = 0;
      for (const span of thread.spans(new Core())) total += span.sum(rateOf(quantity), 0, span.length);
      return total;
    };
    expect([misses(4096), misses(16_384)]).toEqual([0, 2 * 1024]);
  });
});

describe("the TLBs and the pages", () => {
  it("translate from the level that is large enough", () => {
    const counts = [40, 500, 4000].map((pages) => loop([LOAD], sweeps(3, pages, 4096 + 64)).count(TLBS));
    expect(counts.map(([second, walks]) => [second, walks].map((count) => Math.round(count / 100)))).toEqual([
      [0, 0],
      [10, 5],
      [0, 120],
    ]);
  });

  it("fault once for each page, again once it is renewed, and once for sixteen of a file", () => {
    const { table, count } = loop([LOAD], sweeps(2, 64, 4096));
    const core = new Core();
    const faults = () => count([PAGE_FAULTS], core)[0];
    expect([faults(), faults()]).toEqual([1 + 64, 0]);
    table.pages.renew(DATA, 10 * 4096);
    expect(faults()).toBe(10);
    table.pages.renew(0, 2 ** 46);
    table.pages.renew(DATA, 64 * 4096, "file");
    expect(faults()).toBe(1 + 4);
  });

  it("give the software event each fault, with its instruction and address", () => {
    const { machine, task } = start("amdzen3");
    const attr = {
      type: PERF_TYPE.SOFTWARE,
      config: 2n,
      sample_period: 1,
      sample_type: PERF_SAMPLE.IP | PERF_SAMPLE.ADDR,
    };
    const buffer = machine.mmap(machine.open(attr, { task }));
    const program = loop(
      [LOAD, STORE],
      times(2, (turn) => [{ address: DATA + 5000 * turn, n: 1 }]),
    ).thread([PAGE_FAULTS]);
    runJobs(machine, [{ task, program }]);
    expect(buffer.drain().map(({ ip, addr }) => [Number(ip), Number(addr)])).toEqual([
      [CODE, CODE],
      [CODE + 4, DATA],
      [CODE + 4, DATA + 5000],
    ]);
  });
});

describe("the time model", () => {
  function perTurn(body, turns = times(20_000, () => [])) {
    const { count } = loop(body, turns);
    // Another core takes the page faults.
    count([PAGE_FAULTS]);
    return count(["cycles"])[0] / turns.length;
  }
  const multiply = (register: number) =>
    instruction({ operation: Operation.MULTIPLY, reads: register, writes: register });
  /** Lines of 64 MB in no order, each once. */
  const scattered = times(10_000, (n) => [{ address: DATA + 64 * (((n * (n + 1)) / 2) % 2 ** 20) }]);

  it("is bound by the core's width", () => {
    expect(perTurn(times(40, () => instruction()))).toBeCloseTo(40 / GENERIC_CORE.width, 0);
  });

  it("follows a chain through a loop, and lets independent ones overlap", () => {
    expect(perTurn([1, 1, 1].map(multiply))).toBeCloseTo(9, 0);
    expect(perTurn([1, 2, 4].map(multiply))).toBeCloseTo(3, 0);
  });

  it("follows a chain through memory", () => {
    const add = instruction({ loads: 1, stores: 1, addressing: 1, displacement: 8 });
    expect(perTurn([add])).toBeCloseTo(GENERIC_CORE.forwarding.integer + 1, 0);
  });

  it("waits out each miss of a chase, overlaps independent ones, and hides a steady stride", () => {
    const chase = instruction({ ...LOAD, reads: 1, addressing: 1, writes: 1, displacement: 0 });
    const { latency, interval } = GENERIC_CORE.memory;
    expect(perTurn([chase], scattered)).toBeGreaterThan(0.9 * latency);
    expect(perTurn([LOAD], scattered)).toBeLessThan(latency / 5);
    expect(perTurn([chase], sweeps(1, 10_000, 64))).toBeCloseTo(interval, 0);
  });
});

describe("a thread", () => {
  it("counts a tally as it would the stream", () => {
    const workload = mixed(40);
    const seen = new Map<number, number>();
    for (const words of workload.batches())
      for (const word of words) seen.set(word, (seen.get(word) ?? 0) + 1);
    const tallied = new Thread(workload.table);
    tallied.feedTally(Int32Array.from(seen.keys()), Int32Array.from(seen.values()));
    const [ofTally, ofStream] = [tallied, workload.thread()].map((program) => {
      const { machine, task } = start("icelakex");
      const events = [0xc0n, 0x20c4n].map((config) =>
        machine.open({ type: 4, config, exclude_kernel: true }, { task }),
      );
      runJobs(machine, [{ task, program }]);
      return events.map((event) => machine.read(event).count);
    });
    expect(ofTally).toEqual(ofStream);
  });

  it("executes its last block when that is released, and goes on past it", () => {
    const thread = new Thread(loop([LOAD], []).table);
    const run = () => [...thread.spans(new Core())] && thread.executed;
    thread.feed(Int32Array.of(1, 1, 0));
    expect(run()).toBe(2);
    thread.release();
    expect([run(), Number(thread.ip)]).toEqual([3, CODE + 8]);
  });

  it("needs only the models that its quantities do", () => {
    const needed = (quantity) =>
      Object.entries(needsOf([quantity]))
        .flatMap(([name, on]) => (on ? name : []))
        .join();
    expect([LOADS, LEVELS[0], PAGE_FAULTS, "cycles"].map(needed)).toEqual([
      "",
      "caches",
      "caches,tlbs",
      "predictor,caches,tlbs,prefetcher,time",
    ]);
  });
});
