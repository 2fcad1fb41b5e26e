import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import type { Model } from "@pmukit/perf-core";
import { type Benchmark, CLI, type Figure, timeCli, timeCommand } from "./harness.ts";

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

export const benchmarks: Benchmark[] = [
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
        const model = new Registry().find(name);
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
          const model = new Registry().find(name);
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
