import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { explain } from "@pmukit/explain";
import { findModel } from "@pmukit/machines";
import type { Host, Model } from "@pmukit/perf-core";
import {
  type Benchmark,
  bothTimes,
  CLI,
  cli,
  type Figure,
  type Timing,
  timeCli,
  timeCommand,
  timeInTurns,
} from "./harness.ts";

/** A command of events from all over the model's list: every third item is a group of three. */
async function commandOf(model: Model, count: number): Promise<string> {
  const names = (await model.events())
    .filter(({ pmu, name }) => pmu === "cpu" && !/slots|topdown/.test(name))
    .map(({ name }) => name);
  const events = Array.from({ length: count }, (_, index) => names[(index * 7919) % names.length]);
  const items: string[] = [];
  for (let at = 0; at < count; at += 5)
    items.push(...events.slice(at, at + 2).map(String), `{${events.slice(at + 2, at + 5).join(",")}}:W`);
  return `perf stat -e '${items.join(",")}' ./app`;
}

async function libraryMs(command: string, model: Model): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < 10; run++) {
    const start = performance.now();
    await explain(command, { model });
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

const MODELS = ["skylakex", "sapphirerapids"];

const REPEATS = Array(5).fill("cycles,instructions,branches,branch-misses").join(",");
/** With no model, the machine is this host. */
const EVERYDAY: readonly (readonly [model: string, command: string, name?: string])[] = [
  ["skylakex", "perf stat -e cycles,instructions ./app"],
  ["sapphirerapids", "perf stat ./app"],
  ...["skylakex", "icelakex", "alderlake", "amdzen4", "graviton3", "m6i.large", ""].map(
    (model) => [model, "perf stat -d ./app"] as const,
  ),
  ["sapphirerapids", "perf stat -ddd ./app"],
  ["alderlake", "perf stat -ddd -a sleep 1"],
  ["sapphirerapids", "perf stat -M TopdownL1 ./app"],
  ["amdzen3", "perf record -b ./app"],
  ["icelakex", `perf stat -e ${REPEATS} ./app`, "five repeats of four events"],
];

/** What the search has to find, from the simplest to one that it must give up on. */
const HIDDEN: readonly (readonly [what: string, host: Host, skew?: number])[] = [
  ["the assumed machine", {}],
  ["a user in a guest", { guest: true, paranoid: 2 }],
  ["a guest with six counters and the watchdog", { guest: true, generalCounters: 6, watchdog: true }],
  ["no machine", {}, 0.5],
];

/** The command, and the rows that perf would print for it on a host, with the last share multiplied by `skew`. */
async function pasteOf(command: string, model: Model, host: Host, skew = 1): Promise<string> {
  const { rows } = await explain(command, { model, ...host, fixes: false });
  const lines = rows.map(({ event, status, running }, index) => {
    const share = index === rows.length - 1 ? running * skew : running;
    return status === "counted" ? `  1,200,300  ${event}  (${share.toFixed(2)}%)` : `  <${status}>  ${event}`;
  });
  return `$ ${command}\n Performance counter stats for './app':\n${lines.join("\n")}\n  2.000100200 seconds time elapsed`;
}

const added = (what: string, timing: Timing, base: Timing, most: number): Figure => ({
  what,
  value: timing.ms - base.ms,
  unit: "ms",
  against: `at most ${most}; in all ${bothTimes(timing)}, against ${bothTimes(base)}`,
});

export const benchmarks: Benchmark[] = [
  {
    name: "explain: everyday commands with their fixes, over node -e 0",
    run() {
      const commands = EVERYDAY.map(([model, command, name = command]): [string, string[]] => [
        `${name}, ${model || "this host"}`,
        cli("explain", ...(model ? ["--model", model] : []), command),
      ]);
      const all: Record<string, string[]> = {
        node: [process.execPath, "-e", "0"],
        ...Object.fromEntries(commands),
      };
      const { node, ...timings } = timeInTurns(all, 100);
      return Object.entries(timings).map(([what, timing]) => added(what, timing, node as Timing, 45));
    },
  },
  {
    name: "explain: the search behind perf's output for 20 events, over the command alone",
    async run() {
      const figures: Figure[] = [];
      for (const model of ["icelakex", "haswell"].map(findModel)) {
        const command = await commandOf(model, 20);
        const time = (text: string): Timing =>
          timeCli(["explain", "--no-fixes", "--model", model.name, text]);
        const alone = time(command);
        for (const [what, host, skew] of HIDDEN) {
          const timing = time(await pasteOf(command, model, host, skew));
          figures.push(added(`output that fits ${what}, ${model.name}`, timing, alone, 150));
        }
      }
      return figures;
    },
  },
  {
    name: "explain: the command",
    async run(scratch) {
      const node = timeCommand([process.execPath, "-e", "0"], 20).ms;
      const figures: Figure[] = [];
      const over = (what: string, ms: number, against?: string): void => {
        figures.push({
          what: `${what}, over node -e 0`,
          value: ms - node,
          unit: "ms",
          ...(against && { against }),
        });
      };
      for (const name of MODELS) {
        const model = findModel(name);
        over(
          `20 events, ${name}`,
          timeCli(["explain", "--model", name, await commandOf(model, 20)], 20).ms,
          "at most 40",
        );
        const { ms, megabytes } = timeCli(["explain", "--model", name, await commandOf(model, 600)]);
        over(`600 events, ${name}`, ms, "at most 150");
        figures.push({ what: `600 events, ${name}`, value: megabytes, unit: "MB", against: "under 100" });
        // No single argument may be this long.
        const file = join(scratch, "command.txt");
        writeFileSync(file, await commandOf(model, 6000));
        const large = timeCommand(
          ["sh", "-c", '"$0" "$1" explain --model "$2" <"$3"', process.execPath, CLI, name, file],
          3,
        );
        over(`6,000 events, ${name}`, large.ms);
        figures.push({ what: `6,000 events, ${name}`, value: large.megabytes, unit: "MB" });
        over(
          `-M TopdownL3, ${name}`,
          timeCli(["explain", "--model", name, "perf stat -M TopdownL3 ./app"]).ms,
        );
      }
      return figures;
    },
  },
  {
    name: "explain: the library",
    async run() {
      const figures: Figure[] = [];
      for (const name of MODELS)
        for (const count of [50, 600, 6000]) {
          const model = findModel(name);
          const value = await libraryMs(await commandOf(model, count), model);
          figures.push({
            what: `${count} events, ${name}`,
            value,
            unit: "ms",
            ...(count === 50 && { against: "under 50" }),
          });
        }
      return figures;
    },
  },
];
