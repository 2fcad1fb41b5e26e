import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Core, needsOf, PAGE_FAULTS, rateOf, Thread } from "@pmukit/silicon";
import { type TracedThread, Tracer } from "@pmukit/tracer";
import { beforeAll, expect, it } from "vitest";
import { describeTracing, fixture, scratchFolder } from "./support.ts";

const program = join(scratchFolder(), "pages");

/** The faults of all the processes of one of the fixture's cases. */
async function faults(name: string): Promise<number> {
  const [core, rate] = [new Core(), rateOf(PAGE_FAULTS)];
  const threads = new Map<TracedThread, Thread>();
  let total = 0;
  const { status } = await new Tracer([program, name]).run(
    (event) => {
      const thread =
        threads.get(event.thread) ?? new Thread(event.thread.table, { needs: needsOf([PAGE_FAULTS]) });
      threads.set(event.thread, thread);
      if (event.type === "blocks") thread.feed(event.words, event.accesses);
      if (event.type === "exit") thread.end();
      for (const span of thread.spans(core)) total += span.sum(rate, 0, span.length);
    },
    { stdio: ["ignore", "ignore", "inherit"], addresses: "filtered" },
  );
  expect(status).toBe(0);
  return total;
}

describeTracing("a program's page faults", [], () => {
  let idle = 0;
  beforeAll(async () => {
    execFileSync("cc", ["-O1", fixture("pages.c"), "-o", program]);
    idle = await faults("nothing");
  }, 120_000);

  // Each is what `perf stat -e page-faults:u` gives on Linux, less an idle run's, to the nearest hundred.
  it.each([
    ["write", 1600],
    ["read, write", 3200],
    ["read, write at once", 3200],
    ["modify, write", 1600],
    ["shared: read, write", 1600],
    ["file: read, write", 1700],
    ["fork, parent writes", 3200],
    ["fork, parent modifies", 3200],
    ["fork, both read", 1600],
    ["fork, child reads and writes", 3200],
    ["fork, both write shared", 3200],
    ["fork, child reads shared", 1700],
    ["fork, wiped", 3200],
    ["vfork, both write", 1600],
    ["MAP_POPULATE", 0],
    ["MAP_LOCKED", 0],
    ["mlock", 0],
    ["MADV_POPULATE_WRITE", 0],
    ["MADV_POPULATE_READ", 1600],
    ["MADV_DONTNEED", 3200],
    ["MADV_DONTNEED of shared", 1700],
    ["kernel writes", 0],
    ["kernel reads", 1600],
    ["mremap moves", 1600],
    ["mremap grows", 3200],
    ["mremap shrinks and grows", 2400],
    ["shmat", 4800],
  ])("are Linux's for: %s", async (name, expected) => {
    expect(Math.abs((await faults(name)) - idle - expected)).toBeLessThan(50);
  });
});
