import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Case, readCases, replay } from "@pmukit/driver-kit";
import { findModel } from "@pmukit/machines";
import {
  type EventAttr,
  isRefusal,
  type Machine,
  type PerfEvent,
  runJobs,
  startWatchdog,
  type Target,
} from "@pmukit/perf-core";
import { Workload } from "@pmukit/silicon";
import { type Benchmark, bothTimes, type Figure, timeCall, timeCli } from "./harness.ts";

const RECORDINGS = new URL("../../packages/machines/test/fixtures/syscalls/", import.meta.url);
const perSecond = (count: number, ms: number): number => (1000 * count) / ms;
const raw = (config: number): EventAttr => ({ type: 4, config: BigInt(config) });

/** Groups of two to eight of a model's own events, of which some fit and some do not. */
async function fits(name: string): Promise<Figure> {
  const model = findModel(name);
  const machine = model.boot();
  const task = machine.spawn();
  startWatchdog(machine);
  const term = (terms: string, key: string): bigint =>
    BigInt(new RegExp(`\\b${key}=(\\w+)`).exec(terms)?.[1] ?? 0);
  const events = (await model.events())
    .filter(({ pmu, name: event }) => pmu === "cpu" && !/^(ocr|offcore_response)\./.test(event))
    .map(({ terms }) =>
      machine.prepare({ type: 4, config: term(terms, "event") | (term(terms, "umask") << 8n) }, { task }),
    )
    .filter((event): event is PerfEvent => !isRefusal(event));
  const groups = Array.from({ length: 1000 }, (_, n) =>
    Array.from(
      { length: 2 + (n % 7) },
      (_unused, k) => events[(n * 31 + k * 17) % events.length] as PerfEvent,
    ),
  );
  const rounds = 200;
  const ms = timeCall(() => {
    for (let round = 0; round < rounds; round++) for (const group of groups) machine.fits(group);
  });
  return {
    what: `fits, ${name}`,
    value: perSecond(rounds * groups.length, ms),
    unit: "calls/s",
    against: "at least 500,000",
  };
}

const ANSWERS = ["errno", "state", "copies", "control", "extra", "msr"];

/** A recorded case as a user would have written it. */
const questionsOf = (recorded: Case): Case =>
  JSON.parse(JSON.stringify(recorded, (key, value) => (ANSWERS.includes(key) ? undefined : value)));

function replaying(scratch: string): Figure[] {
  const texts = readdirSync(RECORDINGS).map((file) =>
    gunzipSync(readFileSync(new URL(file, RECORDINGS))).toString(),
  );
  const cases = texts.flatMap((text) =>
    [...readCases(text)].map(({ value }) => ({
      model: findModel(`${value.model}`),
      value: questionsOf(value),
    })),
  );
  const steps = cases.reduce((sum, { value }) => sum + value.steps.length, 0);
  const ms = timeCall(() => {
    for (const { model, value } of cases) replay(model, value);
  });
  const figures: Figure[] = [
    {
      what: `replay, library, ${steps} recorded steps`,
      value: perSecond(steps, ms),
      unit: "steps/s",
      against: "at least 500,000",
    },
  ];
  for (const count of [1, 1000, 10_000]) {
    const file = join(scratch, "cases.jsonl");
    const chosen = Array.from({ length: count }, (_, n) => cases[(n * 7919) % cases.length]?.value as Case);
    writeFileSync(file, chosen.map((value) => JSON.stringify(value)).join("\n"));
    const timing = timeCli(["replay", file], 3);
    figures.push({
      what: `replay, CLI, ${count} cases`,
      value: timing.ms,
      unit: "ms",
      against: `${bothTimes(timing)}, ${timing.megabytes.toFixed(0)} MB`,
    });
  }
  return figures;
}

/** Every task has eight inherited events, more than fit, and runs for several ticks. */
function crowd(cpus: number, tasks: number): Figure {
  const workload = new Workload({ main: [{ loop: 20_000, body: [5] }] });
  const ms = timeCall(() => {
    const machine = findModel("skylakex").boot({ cpus });
    const parent = machine.spawn();
    startWatchdog(machine);
    for (let n = 0; n < 8; n++) machine.open({ ...raw(0xc4), inherit: true }, { task: parent });
    const jobs = Array.from({ length: tasks }, () => ({
      task: machine.fork(parent),
      program: workload.thread(),
    }));
    runJobs(machine, jobs, { tick: 1000 });
  });
  return { what: `runJobs, ${cpus} CPUs, ${tasks} tasks`, value: ms, unit: "ms" };
}

function booting(name: string): Figure {
  const model = findModel(name);
  const boots = 10_000;
  const ms = timeCall(() => {
    for (let n = 0; n < boots; n++) model.boot();
  });
  return { what: `boot, ${name}`, value: (1000 * ms) / boots, unit: "µs" };
}

const times = <T>(count: number, make: (n: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n));
const skylake = (cpus = 2): Machine => findModel("skylakex").boot({ cpus });

/** Opens events disabled, as perf does, then enables and closes each. */
function lifeOf(machine: Machine, attr: EventAttr, targets: readonly Target[], meanwhile?: () => void): void {
  const disabled = { ...attr, disabled: true };
  const events = targets.map((target) => machine.open(disabled, target));
  for (const event of events) machine.enable(event);
  meanwhile?.();
  for (const event of events) machine.close(event);
}

/** What is counted, the larger count, and the work. */
const CROWDS: readonly (readonly [string, number, (count: number) => void])[] = [
  ["events on one CPU", 20_000, (count) => lifeOf(skylake(), raw(0xc4), Array(count).fill({ cpu: 0 }))],
  [
    "pinned events on one CPU",
    20_000,
    (count) => lifeOf(skylake(), { ...raw(0xc4), pinned: true }, Array(count).fill({ cpu: 0 })),
  ],
  [
    "software events in one group",
    2000,
    (count) => {
      const [machine, faults] = [skylake(), { type: 1, config: 2n }];
      const leader = machine.open(faults, { cpu: 0 });
      lifeOf(machine, faults, Array(count).fill({ cpu: 0, leader }));
    },
  ],
  [
    "cgroups, each run once",
    10_000,
    (count) => {
      const machine = skylake();
      const targets = times(count, (n) => ({ cpu: 0, cgroup: `/${n}` }));
      lifeOf(machine, raw(0xc4), targets, () => {
        for (const target of targets) machine.spawn(target);
      });
    },
  ],
  [
    "CPUs with eight events each",
    3840,
    (count) => {
      const machine = skylake(count);
      lifeOf(
        machine,
        raw(0xc4),
        times(8 * count, (n) => ({ cpu: n % count })),
        () => {
          for (const cpu of machine.cpus) machine.fingerprint([cpu]);
        },
      );
    },
  ],
];

const crowds = (): Figure[] =>
  CROWDS.map(([what, count, work]) => ({
    what: `${count} ${what}`,
    value: timeCall(() => work(count), 3),
    unit: "ms of CPU",
  }));

export const benchmarks: Benchmark[] = [
  { name: "fits", run: () => Promise.all(["haswell", "skylakex", "sapphirerapids", "amdzen4"].map(fits)) },
  { name: "replay", run: replaying },
  { name: "boot", run: () => ["skylakex", "alderlake", "amdzen4"].map(booting) },
  { name: "core-scaling", run: crowds },
  { name: "tasks", run: () => [crowd(2, 10), crowd(6, 100), crowd(64, 1000)] },
];
