// Each cache and TLB has a quick way of its own to find what was used longest ago. All are held to the plain way.
import {
  BlockTable,
  Core,
  GENERIC_CORE,
  lines,
  needsOf,
  rateOf,
  Thread,
  translations,
} from "@pmukit/silicon";
import fc from "fast-check";
import { expect, it } from "vitest";
import { CODE, DATA, LOAD, loop, times } from "./streams.ts";

function plainCache(sets: number, ways: number) {
  const held: number[][] = times(sets, () => []);
  const cache = {
    misses: 0,
    newest: (tag: number) => held[tag % sets][0],
    use(tag: number) {
      const set = held[tag % sets];
      const at = set.indexOf(tag);
      if (at < 0) cache.misses++;
      set.splice(at < 0 ? ways - 1 : at, 1);
      set.unshift(tag);
      return at >= 0;
    },
  };
  return cache;
}

it.each([8, 12])("data goes through three levels, the first of %i ways", (ways) => {
  const design = {
    ...GENERIC_CORE,
    l1d: { kilobytes: 4 * ways, ways, latency: 4 },
    l2: { kilobytes: 1, ways: 16, latency: 14, interval: 2 },
    l3: { kilobytes: 2, ways: 32, latency: 40, interval: 4 },
  };
  // Lines that are a megabyte apart look alike, and the last byte makes an access cross.
  const address = fc
    .tuple(fc.nat(3), fc.nat(5), fc.constantFrom(0, 63, 64))
    .map(([megabyte, page, byte]) => DATA + 2 ** 20 * megabyte + 4096 * page + byte);
  fc.assert(
    fc.property(fc.array(address, { minLength: 300, maxLength: 1500 }), (addresses) => {
      const levels = [plainCache(64, ways), plainCache(1, 16), plainCache(1, 32)];
      const use = (line: number) => levels.some((level) => level.use(line));
      for (const level of levels.slice(1)) level.use(-1);
      for (const address of addresses) {
        const line = Math.floor(address / 64);
        use(line);
        if (address % 64 !== 63) continue;
        const front = levels[0].newest(line + 1);
        use(line + 1);
        if (front !== undefined) levels[0].use(front);
      }
      const turns = addresses.map((address) => [{ address }]);
      const beyond = [[2, 3, 4], [3, 4], [4]] as const;
      const counts = loop([LOAD], turns).count(
        beyond.map((found) => lines(["load", "fetch"], found)),
        new Core(design),
      );
      expect(counts).toEqual([levels[0].misses + 1, levels[1].misses, levels[2].misses]);
    }),
    { seed: 3, numRuns: 25 },
  );
});

it("code goes through its cache and its TLB, in long loops as in short", () => {
  const block = fc.record({
    address: fc
      .tuple(fc.nat(13), fc.constantFrom(0, 60, 4090))
      .map(([page, byte]) => CODE + 4096 * page + byte),
    instructions: fc.constantFrom(1, 4, 40),
  });
  const phase = fc.record({
    body: fc.array(fc.nat(29), { minLength: 1, maxLength: 5 }),
    words: fc.constantFrom(3, 50, 1100, 20_000),
  });
  const quantities = [lines(["fetch"], [2, 3, 4]), translations(["fetch"], ["second-level", "walk"])];
  const rates = quantities.map((quantity) => rateOf(quantity));
  fc.assert(
    fc.property(
      fc.array(block, { minLength: 30, maxLength: 30 }),
      fc.array(phase, { minLength: 20, maxLength: 30 }),
      (blocks, phases) => {
        const table = new BlockTable();
        for (const [id, { address, instructions }] of blocks.entries())
          table.define(id, { address, lengths: times(instructions, () => 4), kind: "indirect-jump" });
        const ids = phases.flatMap(({ body, words }) => times(words, (n) => body[n % body.length]));
        const [cache, tlb] = [plainCache(64, 8), plainCache(1, 8)];
        for (const { address, instructions } of ids.map((id) => blocks[id]))
          for (let line = address >> 6; line <= (address + 4 * instructions - 1) >> 6; line++) {
            cache.use(line);
            tlb.use(line >> 6);
          }

        const thread = new Thread(table, { needs: needsOf(quantities) });
        const words = Int32Array.from(ids, (id) => id << 1);
        for (let at = 0; at < words.length; at += 1030) thread.feed(words.subarray(at, at + 1030));
        thread.end();
        let counts = [0, 0];
        for (const span of thread.spans(
          new Core({ ...GENERIC_CORE, tlbs: { ...GENERIC_CORE.tlbs, code: 8 } }),
        ))
          counts = rates.map((rate, n) => counts[n] + span.sum(rate, 0, span.length));
        expect(counts).toEqual([cache.misses, tlb.misses]);
      },
    ),
    { seed: 4, numRuns: 8 },
  );
});
