import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findModel } from "@pmukit/machines";
import { boot, EventTable, parseCommand } from "@pmukit/perf-tool";
import { plan } from "@pmukit/planner";
import { type Benchmark, bothTimes, type Figure, type Timing, timeCli } from "./harness.ts";

const MODELS = ["skylakex", "icelakex", "sapphirerapids"];
const ALL_LEVELS = [1, 2, 3, 4, 5, 6].map((level) => `TopdownL${level}`).join(",");

const timed = (what: string, timing: Timing): Figure[] => [
  { what, value: timing.ms, unit: "ms", against: bothTimes(timing) },
  { what: `${what}, peak memory`, value: timing.megabytes, unit: "MB" },
];

/** Sets of one to three raw events, every other one with `instructions` too. */
function setsOf(events: number): Record<string, string[]> {
  const sets: string[][] = [];
  for (let next = 0; next < events; ) {
    const set = sets.length % 2 ? ["instructions"] : [];
    for (let more = sets.length % 3; more >= 0; more--, next++)
      set.push(`cpu/event=0xc4,umask=${next % 256},cmask=${next >> 8}/`);
    sets.push(set);
  }
  return Object.fromEntries(sets.map((set, at) => [`set ${at}`, set]));
}

const LEVEL_1 = [
  "slots",
  "topdown-bad-spec",
  "topdown-be-bound",
  "topdown-fe-bound",
  "topdown-retiring",
  "INT_MISC.UOP_DROPPING",
];
const FORMS: Readonly<Record<string, (time: string, count: number, event: string) => string>> = {
  text: (time, count, event) =>
    `${time.padStart(16)} ${`${count}`.replace(/\B(?=(\d{3})+$)/g, ",").padStart(18)}      ${event.padEnd(60)}  (50.00%)`,
  CSV: (time, count, event) => `${time},${count},,${event},500000000,50.00,,`,
  JSON: (time, count, event) =>
    `{"interval" : ${time}, "counter-value" : "${count}.000000", "unit" : "", "event" : "${event}", "event-runtime" : 500000000, "pcnt-running" : 50.00, "metric-value" : "0.000000", "metric-unit" : "(null)"}`,
};

export const benchmarks: Benchmark[] = [
  {
    name: "plan",
    run: (scratch) => [
      ...MODELS.flatMap((model) =>
        [
          ["TopdownL1", undefined],
          ["TopdownL3", "at most 150 ms; toplev is reported to take 300 ms"],
          ["all", "at most 500 ms; toplev is reported to take 2 s"],
        ].map(([metrics = "", against]): Figure => {
          const timing = timeCli(["plan", "--model", model, "-M", metrics]);
          return {
            what: `plan -M ${metrics} on ${model}`,
            value: timing.ms,
            unit: "ms",
            against: [bothTimes(timing), against].filter(Boolean).join("; "),
          };
        }),
      ),
      ...[600, 6000].flatMap((events) => {
        const file = join(scratch, `${events}.json`);
        writeFileSync(file, JSON.stringify(setsOf(events)));
        return timed(
          `plan --sets of ${events} events`,
          timeCli(["plan", "--model", "skylakex", "--sets", file], 3),
        );
      }),
    ],
  },
  {
    name: "plan-share",
    async run() {
      const figures: Figure[] = [];
      for (const name of MODELS)
        for (const watchdog of [true, false]) {
          const scene = { model: findModel(name), watchdog };
          const table = await EventTable.load(scene.model, boot(scene));
          const { items, groups, lowerBound } = await plan(
            parseCommand(["stat", "-M", ALL_LEVELS, "./app"]),
            table,
            scene,
          );
          let [ours, theirs] = [0, 0];
          for (const { share = 0, perfShare } of items)
            if (perfShare !== undefined) [ours, theirs] = [ours + share, theirs + perfShare];
          figures.push({
            what: `mean share of all top-down levels on ${name}, watchdog ${watchdog ? "on" : "off"} (${groups.length} groups, bound ${lowerBound})`,
            value: ours / theirs,
            unit: "times perf stat -M's",
            against: "at least 3",
          });
        }
      return figures;
    },
  },
  {
    name: "metrics",
    run: (scratch) =>
      Object.entries(FORMS).flatMap(([form, row]) =>
        [1, 8640, 86_400].flatMap((intervals) => {
          const lines = Array.from({ length: intervals }, (_, second) =>
            LEVEL_1.map((event, at) =>
              row(`${second + 1}.000100200`, 1e9 + ((second * 7919 + at * 104_729) % 1e9), event),
            ),
          );
          const file = join(scratch, "counts");
          writeFileSync(file, lines.flat().join("\n"));
          return timed(
            `metrics on ${intervals} intervals of ${form}`,
            timeCli(["metrics", "--model", "SPR", file], 3),
          );
        }),
      ),
  },
  {
    name: "metrics-threads",
    run: (scratch) =>
      [5000, 50_000].flatMap((threads) => {
        const lines = ["cycles", "instructions", "branches", "branch-misses"].flatMap((event, at) =>
          Array.from(
            { length: threads },
            (_, id) => `${`worker-${id}`.padStart(24)}  ${1e6 + id * at}  ${event}`,
          ),
        );
        const file = join(scratch, "threads");
        writeFileSync(file, lines.join("\n"));
        return timed(
          `metrics on ${threads} threads of --per-thread`,
          timeCli(["metrics", "--model", "SKX", file], 3),
        );
      }),
  },
];
