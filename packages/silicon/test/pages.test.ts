import { Core, PAGE_FAULTS } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";
import { DATA, LOAD, loop, times } from "./streams.ts";

describe("a mapping", () => {
  it("can be as long as the address space, and is a file's from end to end", () => {
    const places = times(8, (n) => DATA + n * 2 ** 43 + n * 2 ** 20);
    const turns = places.flatMap((place) => times(32, (n) => [{ address: place + 4096 * n }]));
    const { table, count } = loop([LOAD], turns);
    const core = new Core();
    count([PAGE_FAULTS], core);
    for (let round = 0; round < 3; round++) {
      table.pages.renew(DATA, 2 ** 47 - DATA, true);
      expect(count([PAGE_FAULTS], core)).toEqual([8 * 2]);
    }
    table.pages.renew(DATA + 2 ** 43, 2 ** 44);
    expect(count([PAGE_FAULTS], core)).toEqual([2 * 32]);
  });
});
