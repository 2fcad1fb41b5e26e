import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findModel } from "@pmukit/machines";
import { PERF_SAMPLE, type PerfEvent, runJobs } from "@pmukit/perf-core";
import { type BlockTable, type Step, Thread, Workload } from "@pmukit/silicon";
import { Tracer } from "@pmukit/tracer";
import { type Benchmark, type Figure, timeCall } from "./harness.ts";
import { nameOf, PROGRAMS, prose } from "./programs.ts";

/** The branches a second of CPU time, with four counters, the LBR and the predictor on, for a stream in memory. */
function speed(what: string, table: BlockTable, batches: readonly Int32Array[]): Figure {
  const machine = findModel("skylakex").boot();
  const task = machine.spawn();
  const [branches] = [0xc4n, 0xc0n, 0xc5n].map((config) => machine.open({ type: 4, config }, { task }));
  const sampling = {
    sample_period: 100_003,
    sample_type: PERF_SAMPLE.IP | PERF_SAMPLE.BRANCH_STACK,
    branch_sample_type: 9,
    wakeup_events: 1,
  };
  machine.mmap(machine.open({ type: 4, config: 0x20c4n, ...sampling }, { task }), {
    onWakeup: (buffer) => buffer.drain(),
  });
  const program = new Thread(table);
  const runs = 15;
  const ms = timeCall(() => {
    for (const words of batches) {
      program.feed(words);
      runJobs(machine, [{ task, program }]);
    }
  }, runs);
  const count = Number(machine.read(branches as PerfEvent)?.count) / runs;
  return {
    what: `silicon, ${what}`,
    value: count / ms / 1000,
    unit: "M branches/s",
    against: "at least 150",
  };
}

/** Every 16th batch of a program's run, which makes some tens of millions of blocks. */
async function traced(command: readonly string[], cwd: string): Promise<Figure> {
  const batches: Int32Array[] = [];
  let table: BlockTable | undefined;
  let seen = 0;
  await new Tracer(command, { cwd }).run(
    (event) => {
      table = event.thread.table;
      if (event.type === "blocks" && seen++ % 16 === 0) batches.push(event.words.slice());
    },
    { stdio: ["ignore", "ignore", "inherit"] },
  );
  return speed(`the stream of ${nameOf(command)}`, table as BlockTable, batches);
}

/** A bad case: its branches are close to random, for the host as for the model, and many blocks end in none. */
function written(functions: number): Figure {
  const names = Array.from({ length: functions }, (_, n) => `f${n}`);
  const body = (n: number): Step[] => [
    3 + (n % 5),
    { if: (n * 2_654_435_761).toString(2).slice(0, 23), body: [2] },
    { loop: 2 + (n % 6), body: [4, { if: "110", body: [1] }] },
    { jump: "direct" },
  ];
  const workload = new Workload({
    main: [
      { loop: Math.ceil(300_000 / functions), body: [{ call: names }, ...names.map((call) => ({ call }))] },
    ],
    ...Object.fromEntries(names.map((name, n) => [name, body(n)])),
  });
  const batches = Array.from(workload.batches(), (words) => words.slice());
  return speed(`a workload of about ${8 * functions} distinct blocks`, workload.table, batches);
}

export const benchmarks: Benchmark[] = [
  ...PROGRAMS.map(
    ([command, bytes]): Benchmark => ({
      name: `silicon ${nameOf(command)}`,
      async run(scratch) {
        writeFileSync(join(scratch, "input"), prose(bytes));
        return [await traced(command, scratch)];
      },
    }),
  ),
  { name: "silicon workloads", run: () => [12, 1250, 12_500].map(written) },
];
