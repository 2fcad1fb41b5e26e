import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  arithmetic,
  Core,
  LOADS,
  LOCKED,
  lines,
  NEAR_BRANCHES,
  needsOf,
  PAGE_FAULTS,
  type Quantity,
  rateOf,
  STORES,
  Thread,
  translations,
} from "@pmukit/silicon";
import { type RunOptions, Tracer } from "@pmukit/tracer";
import { expect, it } from "vitest";
import { describeTracing, fixture, scratchFolder } from "./support.ts";

const folder = scratchFolder();
const DATA = ["load", "store"] as const;
const PAST_L1 = [2, 3, 4] as const;

/** The totals of a program with one thread, and how many accesses were sent. */
async function count(command: string[], quantities: Quantity[], options: RunOptions) {
  const [core, rates] = [new Core(), quantities.map((quantity) => rateOf(quantity))];
  const totals = rates.map(() => 0);
  let thread: Thread | undefined;
  let sent = 0;
  await new Tracer(command).run(
    (event) => {
      thread ??= new Thread(event.thread.table, { needs: needsOf(quantities) });
      if (event.type === "blocks") thread.feed(event.words, event.accesses);
      if (event.type === "blocks") sent += event.accesses?.entries.length ?? 0;
      if (event.type === "tally") thread.feedTally(event.words, event.counts);
      if (event.type === "exit") thread.end();
      for (const span of thread.spans(core))
        for (const [n, rate] of rates.entries()) totals[n] += span.sum(rate, 0, span.length);
    },
    { stdio: ["ignore", "ignore", "inherit"], ...options },
  );
  return { totals, sent };
}

function assembled(name = "accesses") {
  execFileSync("cc", ["-static", "-nostdlib", fixture(`${name}.s`), "-o", join(folder, name)]);
  return [join(folder, name)];
}

const GZIP = ["gzip", "-c", fixture("../../tool/COPYING")];

describeTracing("a trace's accesses", ["gzip"], () => {
  it.each(["tally", "blocks"] as const)(
    "are counted exactly from the instructions, with the detail %s",
    async (detail) => {
      const { totals } = await count(assembled(), [LOADS, STORES, LOCKED, arithmetic(({ lanes }) => lanes)], {
        detail,
      });
      expect(totals).toEqual([11_000, 9001, 2000, 7000]);
    },
  );

  it("are all there for a string instruction that is longer than a frame", async () => {
    const { totals } = await count(assembled(), [lines(DATA, [4]), PAGE_FAULTS], { addresses: "all" });
    // Besides the 2 MB: four lines of the buffer and one of the stack, and a page each of those and of the code.
    // The buffer's is read before it is written, and so faults twice.
    expect(totals).toEqual([32_768 + 5, 512 + 4]);
  });

  it.each(["none", "filtered", "all"] as const)(
    "fit Valgrind's buffers in long runs of gathers and their like, with %s of the addresses",
    async (addresses) => {
      const { totals } = await count(assembled("wordy"), ["instructions"], { addresses });
      expect(totals).toEqual([7 * 102 + 4]);
    },
  );

  it("give the same counts through the filter", async () => {
    const quantities = [
      ...(["load", "store", "fetch"] as const).flatMap((kind) => [
        ...PAST_L1.map((level) => lines([kind], [level])),
        translations([kind], ["second-level"]),
        translations([kind], ["walk"]),
      ]),
      PAGE_FAULTS,
      { kinds: NEAR_BRANCHES, mispredicted: true },
    ];
    const all = await count(GZIP, quantities, { addresses: "all" });
    const filtered = await count(GZIP, quantities, { addresses: "filtered" });
    expect(filtered.totals).toEqual(all.totals);
    expect(filtered.sent).toBeLessThan(all.sent / 2);
  });

  it("miss the first level as often as cachegrind says, to within 5%", async () => {
    const file = join(folder, "cachegrind.out");
    const options = [
      "--tool=cachegrind",
      "--cache-sim=yes",
      "--D1=32768,8,64",
      `--cachegrind-out-file=${file}`,
    ];
    execFileSync("valgrind", [...options, ...GZIP], { stdio: "ignore" });
    const row = (name: string) =>
      RegExp(`^${name}: (.*)`, "m").exec(readFileSync(file, "utf8"))?.[1].split(" ") ?? [];
    const of = (event: string) => Number(row("summary")[row("events").indexOf(event)]);
    const { totals } = await count(GZIP, [lines(DATA, PAST_L1)], { addresses: "filtered" });
    expect(totals[0] / (of("D1mr") + of("D1mw"))).toBeCloseTo(1, 1);
  });
});
