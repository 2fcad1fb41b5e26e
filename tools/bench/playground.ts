import { findModel } from "@pmukit/machines";
import {
  beforeAnswer,
  CHROMIUM,
  compressedSize,
  heaviestModel,
  openSite,
  type Page,
  type Site,
  settled,
} from "../../apps/playground/test/site.ts";
import type { Benchmark, Figure } from "./harness.ts";

/** Runs in the page: from an edit of the command to the end of the frames that show its answer and its fixes. */
const TIME_EDIT = `async (text) => {
  const answer = document.querySelector(".answer");
  const painted = (isDone) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isDone(answer.dataset.pending)) return;
      observer.disconnect();
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - start), { priority: "user-blocking" }));
    });
    observer.observe(answer, { attributeFilter: ["data-pending"] });
  });
  const times = [painted((pending) => pending !== "answer"), painted((pending) => !pending)];
  const start = performance.now();
  const field = document.getElementById("command");
  field.value = text;
  field.dispatchEvent(new Event("input"));
  return Promise.all(times);
}`;

/** Lone events, since they give the longest rotation and so the fullest chart. */
async function loneEvents(model: string, count: number): Promise<string> {
  const events = (await findModel(model).events()).filter(
    ({ pmu, name }) => pmu === "cpu" && !/slots|topdown/.test(name),
  );
  const names = Array.from({ length: count }, (_, index) => events[(index * 104_729) % events.length]?.name);
  return `perf stat -e '${names.join(",")}' ./app`;
}

async function visit(site: Site, model: string, command: string): Promise<Page> {
  const page = await site.browser.newPage({ viewport: { width: 1360, height: 900 } });
  site.requests.length = 0;
  await page.goto(`${site.url}#${new URLSearchParams({ command, model, v: "1" })}`);
  await settled(page);
  return page;
}

const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

async function size(site: Site): Promise<Figure[]> {
  const model = heaviestModel();
  const sizeOf = async (command: string, counted: typeof beforeAnswer): Promise<number> => {
    await (await visit(site, model, command)).close();
    return compressedSize(counted(site.requests)) / 1000;
  };
  const first = await sizeOf("perf stat -e uops_issued.any ./app", beforeAnswer);
  const paste = "$ perf stat -d ./app 2>&1 | tail\n  1,200  cycles  (50.00%)";
  const pasted = await sizeOf(paste, beforeAnswer);
  const all = await sizeOf("perf stat -M TopdownL3 ./app", (requests) => requests);
  return [
    { what: `gzipped, ${model} to its first answer`, value: first, unit: "KB", against: "under 200" },
    { what: `gzipped, ${model} to the answer for a pipeline and its output`, value: pasted, unit: "KB" },
    { what: `gzipped, ${model} with metrics and a plan`, value: all, unit: "KB" },
  ];
}

async function redraws(site: Site, model: string, count: number, edits: number): Promise<Figure[]> {
  const command = await loneEvents(model, count);
  const page = await visit(site, model, command);
  const times: [number, number][] = [];
  for (let edit = 0; edit < edits; edit++) {
    // An event that comes or goes at the front renumbers and moves all the others.
    const text = edit % 2 ? command : command.replace("'", `'r${edit + 1}c4,`);
    times.push(await page.evaluate<[number, number]>(`(${TIME_EDIT})(${JSON.stringify(text)})`));
    // A fast typist's pace.
    await page.waitForTimeout(100);
  }
  await page.close();
  const what = `${count} events, ${model}`;
  return [
    {
      what: `${what}, median edit to paint`,
      value: median(times.map(([answer]) => answer)),
      unit: "ms",
      ...(count === 50 && { against: "under 50" }),
    },
    { what: `${what}, slowest edit`, value: Math.max(...times.map(([answer]) => answer)), unit: "ms" },
    { what: `${what}, median with fixes`, value: median(times.map(([, fixes]) => fixes)), unit: "ms" },
  ];
}

/** Ten times the events may take at most twelve times as long. */
function growth(small: readonly Figure[], large: readonly Figure[]): Figure {
  const value = (large.at(-1)?.value ?? Number.NaN) / (small.at(-1)?.value ?? Number.NaN);
  return {
    what: "from 600 to 6,000 events, with fixes",
    value,
    unit: "times as long",
    against: "at most 12",
  };
}

export const benchmarks: Benchmark[] = [
  {
    name: "playground",
    async run() {
      if (!CHROMIUM) {
        console.error("Skipped: there is no chromium on PATH.");
        return [];
      }
      const site = await openSite(CHROMIUM);
      try {
        const figures = [
          ...(await size(site)),
          ...(await redraws(site, "skylakex", 5, 21)),
          ...(await redraws(site, "skylakex", 50, 21)),
          ...(await redraws(site, "sapphirerapids", 50, 21)),
        ];
        const small = await redraws(site, "sapphirerapids", 600, 5);
        const large = await redraws(site, "sapphirerapids", 6000, 3);
        return [...figures, ...small, ...large, growth(small, large)];
      } finally {
        await site.close();
      }
    },
  },
];
