import { Core, needsOf, PAGE_FAULTS, Thread } from "@pmukit/silicon";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DATA, LOAD, loop, STORE, sweeps, times } from "./streams.ts";

describe("a mapping", () => {
  it("can be as long as the address space, and is a file's from end to end", () => {
    const places = times(8, (n) => DATA + n * 2 ** 43 + n * 2 ** 20);
    const turns = places.flatMap((place) => times(32, (n) => [{ address: place + 4096 * n }]));
    const { table, count } = loop([LOAD], turns);
    const core = new Core();
    count([PAGE_FAULTS], core);
    for (let round = 0; round < 3; round++) {
      table.pages.renew(DATA, 2 ** 47 - DATA, "file");
      expect(count([PAGE_FAULTS], core)).toEqual([8 * 2]);
    }
    table.pages.renew(DATA + 2 ** 43, 2 ** 44);
    expect(count([PAGE_FAULTS], core)).toEqual([2 * 32]);
  });
});

describe("the page tables", () => {
  it("change for every core that has used them", () => {
    const { table, count } = loop([STORE], sweeps(1, 40, 4096));
    const [one, other] = [new Core(), new Core()];
    for (const core of [one, other]) count([PAGE_FAULTS], core);
    for (const [bystander, core] of [
      [one, other],
      [other, one],
    ]) {
      table.pages.renew(DATA, 40 * 4096);
      const idle = new Thread(table, { needs: needsOf([PAGE_FAULTS]) });
      idle.feed(Int32Array.of(1));
      idle.end();
      expect([...idle.spans(bystander)]).toHaveLength(1);
      expect(count([PAGE_FAULTS], core)).toEqual([40]);
    }
  });

  it("follow any series of ranges as a list of pages would", () => {
    const PAGES = 4096;
    const place = fc.oneof(
      fc.nat(PAGES / 2),
      fc.nat(4).map((chunks) => 512 * chunks),
    );
    const steps = fc.array(fc.tuple(fc.constantFrom("renew", "populate", "remap"), place, place, place));
    fc.assert(
      fc.property(steps, (series) => {
        const { table, count } = loop([STORE], sweeps(1, PAGES, 4096));
        const present = new Uint8Array(PAGES);
        for (const [what, first, pages, to] of series) {
          const [start, length] = [DATA + 4096 * first, 4096 * pages];
          const before = present.slice(first, first + pages);
          present.fill(Number(what === "populate"), first, first + pages);
          if (what === "renew") table.pages.renew(start, length);
          else if (what === "populate") table.pages.populate(start, length, "write");
          else {
            table.pages.remap(start, length, DATA + 4096 * to, length);
            present.set(before, to);
          }
        }
        expect(count([PAGE_FAULTS])).toEqual([1 + present.filter((is) => !is).length]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
