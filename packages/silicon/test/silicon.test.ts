import { models } from "@pmukit/machines";
import { runJobs } from "@pmukit/perf-core";
import { BlockTable, Core, CYCLE_MODEL, needsOf, rateOf, Thread, Workload } from "@pmukit/silicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BRANCH_STACK, IP, mixed, pairs, start, TIME } from "./workloads.ts";

function count(program, configs, more) {
  const { machine, task } = start("icelakex");
  const events = configs.map((config) => machine.open({ type: 4, config, ...more }, { task }));
  runJobs(machine, [{ task, program }]);
  return events.map((event) => Number(machine.read(event).count));
}

describe("the vendors' names", () => {
  const far = ({ kind }) => kind.startsWith("sys");
  const conditional = ({ kind }) => kind === "conditional";
  const TRUTHS = [
    [/^(inst_retired\.(any|any_p|prec_dist)|ex_ret_instr)$/, ({ instructions }) => instructions],
    [/^(br_inst_retired\.all_branches(_pebs)?|ex_ret_brn)$/, ({ kind }) => kind !== "none"],
    [/^(br_inst_retired\.(cond|conditional|jcc)|ex_ret_cond)$/, conditional],
    [/^br_inst_retired\.(cond_taken|taken_jcc)$/, (block) => conditional(block) && block.taken],
    [/^br_inst_retired\.(cond_ntaken|not_taken)$/, (block) => conditional(block) && !block.taken],
    [/^br_inst_retired\.near_taken$/, (block) => block.taken && !far(block)],
    [/^ex_ret_brn_tkn$/, ({ taken }) => taken],
    [/^br_inst_retired\.(near_call(_r3)?|call)$/, ({ kind }) => kind.endsWith("call") && kind !== "syscall"],
    [/^br_inst_retired\.rel_call$/, ({ kind }) => kind === "call"],
    [/^br_inst_retired\.(ind|indirect)_call$/, ({ kind }) => kind === "indirect-call"],
    [
      /^(br_inst_retired\.(indirect|non_return_ind)|ex_ret_ind_brch_instr)$/,
      ({ kind }) => kind.startsWith("indirect"),
    ],
    [/^(br_inst_retired\.(near_)?return|ex_ret_near_ret)$/, ({ kind }) => kind === "return"],
    [/^(br_inst_retired\.far_branch|ex_ret_brn_far)$/, far],
  ];
  const workload = mixed(40);
  const trace = [...workload.trace()];

  it.each(models.map((model) => [model.name, model]))(
    "count exactly what they say on %s",
    async (_, model) => {
      const [ours, truth] = [{}, {}];
      for (const { name, pmu, terms } of await model.events()) {
        const amount = TRUTHS.find(([pattern]) => pattern.test(name))?.[1];
        if (!amount) continue;
        const machine = model.boot();
        const { type, cpus } = machine.pmus.find((candidate) => candidate.name === pmu);
        const term = (key) => BigInt(new RegExp(`\\b${key}=(\\w+)`).exec(terms)?.[1] ?? 0);
        const task = machine.spawn({ cpu: cpus?.[0] });
        const event = machine.open({ type, config: term("event") | (term("umask") << 8n) }, { task });
        machine.execute(task.cpu, workload.thread());
        ours[`${pmu}/${name}`] = `${event.pmu.accuracy(event)} ${machine.read(event).count}`;
        const accuracy = /far_branch|^ex_ret_brn(_tkn|_far)?$/.test(name) ? "estimated" : "exact";
        truth[`${pmu}/${name}`] =
          `${accuracy} ${trace.reduce((sum, block) => sum + Number(amount(block)), 0)}`;
      }
      expect(ours).toEqual(truth);
    },
  );
});

describe("the counters", () => {
  it("obey the ring bits", () => {
    const trace = [...mixed().trace()];
    const inRing = (kernel) =>
      trace.reduce((sum, block) => sum + (block.kernel === kernel ? block.instructions : 0), 0);
    expect(count(mixed().thread(), [0xc0n, 0xc0n], { exclude_kernel: true })).toEqual([
      inRing(false),
      inRing(false),
    ]);
    expect(count(mixed().thread(), [0xc0n, 0xc0n], { exclude_user: true })).toEqual([
      inRing(true),
      inRing(true),
    ]);
  });

  it("give cycles by the stated model", () => {
    const [cycles, instructions, near, far, misses] = count(mixed().thread(), [
      0x3cn,
      0xc0n,
      0x20c4n,
      0x40c4n,
      0xc5n,
    ]);
    const { perInstruction, perTakenBranch, perMisprediction } = CYCLE_MODEL;
    expect(cycles).toBe(
      Math.floor(instructions * perInstruction + (near + far) * perTakenBranch + misses * perMisprediction),
    );
  });

  it("mark what they estimate, and what they cannot count", () => {
    const { machine, task } = start("skylakex");
    const events = [0xc4n, 0xc5n, 0x3cn, 0x010en, 0x0100_00c4n].map((config) =>
      machine.open({ type: 4, config }, { task }),
    );
    expect(events.map((event) => event.pmu.accuracy(event))).toEqual([
      "exact",
      "estimated",
      "estimated",
      "absent",
      "absent",
    ]);
  });
});

describe("the predictor", () => {
  const misses = (functions) => count(new Workload(functions).thread(), [0x11c5n, 0x08c5n, 0x80c5n]);

  it("learns patterns of directions and of targets", () => {
    const [conditional, returns, indirect] = misses({
      main: [{ loop: 10_000, body: [{ if: "110", body: [1] }, { call: ["a", "b"] }] }],
      a: [],
      b: [],
    });
    expect(conditional).toBeLessThan(40);
    expect(indirect).toBeLessThan(10);
    expect(returns).toBe(0);
  });

  it("mispredicts returns that no call matches, and those deeper than its stack", () => {
    expect(misses({ main: [{ strayReturns: 50 }] })[1]).toBe(50);
    const chain = Object.fromEntries(
      Array.from({ length: 40 }, (_, n) => [`f${n}`, n < 39 ? [{ call: `f${n + 1}` }] : []]),
    );
    expect(misses({ ...chain, main: [{ call: "f0" }] })[1]).toBe(40 - 32);
  });

  it("can be left out without changing an exact count", () => {
    const configs = [0xc0n, 0xc4n, 0x01c4n, 0x40c4n];
    expect(count(mixed().thread({ predict: false }), configs)).toEqual(count(mixed().thread(), configs));
  });
});

describe("a predictor that runs only near samples", () => {
  // One branch is as good as random and the other regular, for 25 million blocks.
  const table = new BlockTable();
  for (const id of [0, 1]) table.define(id, { address: 0x1000 + 64 * id, lengths: [2], kind: "conditional" });
  function record(needs, period) {
    const words = new Int32Array(50_000);
    let [state, batches] = [1, 0];
    const source = () => {
      for (let i = 0; i < words.length; i++) {
        state = Math.imul(state, 1664525) + 1013904223;
        words[i] = i % 4 === 0 ? state >>> 31 : 3;
      }
      return batches++ < 500 ? words : undefined;
    };
    const { machine, task } = start("skylakex");
    const attr = { type: 0, config: 4n, sample_period: period, sample_type: IP | BRANCH_STACK };
    const buffer = machine.mmap(machine.open({ ...attr, branch_sample_type: 9 }, { task }));
    const program = new Thread(table, { needs: { ...needsOf([]), ...needs }, source });
    runJobs(machine, [{ task, program }]);
    return buffer.drain().map(({ branches }) => branches.entries);
  }

  // With the second period, each sample falls where batches meet, so its branches are in the span before.
  it.each([123_457, 100_000])("gives the same branches, and about as many flags, every %d", (period) => {
    const [all, near] = [record({ predictor: true }, period), record({ predictorNearSamples: true }, period)];
    expect(near.map(pairs)).toEqual(all.map(pairs));
    expect(near.slice(0, 130)).toEqual(all.slice(0, 130));
    const flags = (samples) =>
      samples.slice(170).flatMap((branches) => branches.filter((one) => one.mispred));
    expect(flags(all).length).toBeGreaterThan(50);
    expect(flags(near).length / flags(all).length).toBeCloseTo(1, 0.6);
    expect(new Set(flags(near).map(({ from }) => from))).toEqual(new Set([0x1000n]));
  });
});

describe("a stream", () => {
  const kinds = [
    "conditional",
    "conditional",
    "none",
    "jump",
    "call",
    "return",
    "indirect-jump",
    "indirect-call",
    "syscall",
  ];
  const table = new BlockTable();
  for (let id = 0; id < 90; id++)
    table.define(id, {
      address: 0x1000 + 64 * id,
      lengths: Array(1 + (id % 7)).fill(3),
      kind: kinds[id % kinds.length],
    });

  it("gives any stretch of a long span the sum of its blocks", () => {
    const near = fc
      .integer({ min: 0, max: 179 })
      .filter((word) => kinds[(word >> 1) % kinds.length] !== "syscall");
    const place = fc.oneof(fc.nat(4000), fc.constantFrom(0, 511, 512, 513, 1024, 4000));
    const rates = [
      rateOf("instructions"),
      rateOf("cycles"),
      rateOf({ kinds: ["return"], mispredicted: true }),
    ];
    fc.assert(
      fc.property(
        fc.array(near, { minLength: 4001, maxLength: 4001 }),
        fc.array(fc.tuple(place, place, fc.integer({ min: 1, max: 3000 })), { minLength: 20 }),
        (words, questions) => {
          const thread = new Thread(table);
          thread.feed(Int32Array.from(words));
          for (const span of thread.spans(new Core()))
            for (const [a, b, wanted] of questions)
              for (const rate of rates) {
                const [from, to] = [Math.min(a, b, span.length), Math.min(Math.max(a, b), span.length)];
                let [total, end] = [0, to];
                for (let i = from; i < to; i++) {
                  total += span.amount(rate, i);
                  if (total >= wanted) end = Math.min(end, i + 1);
                }
                expect([span.sum(rate, from, to), span.reach(rate, from, to, wanted)]).toEqual([total, end]);
              }
        },
      ),
      { seed: 49, numRuns: 10 },
    );
  });

  it("gives the same counts and samples however it is cut into batches", () => {
    const record = (words, cuts) => {
      const { machine, task } = start("skylakex");
      const events = [0x3cn, 0xc0n, 0xc4n, 0xc5n, 0x20c4n, 0x01c4n, 0x02c4n].map((config, n) =>
        machine.open(
          {
            type: 4,
            config,
            sample_period: 37 + 100 * n,
            precise_ip: n % 3,
            sample_type: IP | TIME | BRANCH_STACK,
            branch_sample_type: 0x2_0009,
          },
          { task },
        ),
      );
      const buffers = events.map((event) => machine.mmap(event));
      const program = new Thread(table);
      for (const [n, from] of cuts.entries()) {
        program.feed(words.subarray(from, cuts[n + 1]));
        if (n === cuts.length - 1) program.end();
        runJobs(machine, [{ task, program }], { tick: 700 });
      }
      return [
        events.map((event) => machine.read(event)),
        buffers.map((buffer) => buffer.drain().map(({ ip, time, branches }) => [ip, time, branches])),
      ];
    };
    const stream = fc.int32Array({ min: 0, max: 179, minLength: 3000, maxLength: 3000 });
    fc.assert(
      fc.property(stream, fc.array(fc.nat(3000), { minLength: 1, maxLength: 40 }), (words, cuts) => {
        expect(record(words, [0, ...cuts.sort((a, b) => a - b)])).toEqual(record(words, [0]));
      }),
      { seed: 48, numRuns: 12, endOnFailure: true },
    );
  });
});

describe("a hand-written workload", () => {
  it.each([
    [{}, /needs a function named "main"/],
    [{ main: [{ call: "gone" }] }, /"main": there is no function "gone"/],
    [{ main: [{ call: "f" }], f: [{ call: "f" }] }, /"f": it calls itself/],
    [{ main: [{ call: "main" }] }, /"main": it calls itself/],
    [{ main: [{ loop: 0, body: [] }] }, /0 is not a whole number from 1 up/],
    [{ main: [{ if: "yes", body: [] }] }, /a pattern is text/],
    [{ main: [1e15] }, /more than 1000000 blocks/],
    [{ main: [{ spin: 1 }] }, /a step is a number/],
  ])("is refused if it is %j", (functions, message) => {
    expect(() => new Workload(functions)).toThrow(message);
  });

  it("says which function an address is in", () => {
    const workload = new Workload({ main: [{ call: "f" }], f: [{ syscall: [] }] });
    const targets = [...workload.trace()].map(({ to }) => workload.functionAt(to));
    expect(targets.slice(0, 3)).toEqual(["f", "kernel", "f"]);
  });
});
