import { isInputError } from "@pmukit/perf-core";
import { nearest, parseEvents, printEvents } from "@pmukit/perf-tool";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

describe("a list of events", () => {
  it("has groups, terms and modifiers", () => {
    expect(parseEvents("g{a:k, cpu/event=0xc3,name='x,y/z'/u}:W,sched:sched_switch,mem:0x10/8:rw:u")).toEqual(
      [
        {
          braces: true,
          name: "g",
          members: [
            { text: "a", modifiers: "k" },
            { text: "cpu/event=0xc3,name='x,y/z'/", modifiers: "u" },
          ],
          modifiers: "W",
        },
        { braces: false, members: [{ text: "sched:sched_switch", modifiers: "" }], modifiers: "" },
        { braces: false, members: [{ text: "mem:0x10/8:rw", modifiers: "u" }], modifiers: "" },
      ],
    );
  });

  it.each([
    ["a,{b,c", "no closing }", 2],
    ["a,,b", "no event beside it", 2],
    ["a,", "no event beside it", 1],
    ["{a,{b}}", "cannot hold another group", 3],
    ["a}", "closes no group", 1],
    ["{a}W", "colon is missing", 3],
    ["{a}{b}", "comma is missing", 3],
    ["cpu/event=1", "no closing /", 3],
    ["cpu/event=1/:u", "no colon", 12],
    ["{a}:x", "not modifiers", 3],
    ["", "event is missing", 0],
  ])("%j is turned down at its fault", (text, reason, column) => {
    expect(() => parseEvents(text)).toThrow(reason);
    expect(() => parseEvents(text)).toThrow(new RegExp(`\n {${column + 2}}\\^$`));
  });

  it("has limits", () => {
    expect(parseEvents(Array(20_000).fill("a").join())).toHaveLength(20_000);
    expect(() => parseEvents(Array(20_001).fill("a").join())).toThrow(/at most 20000 events/);
    expect(() => parseEvents(`cpu/${"a,".repeat(2_000_000)}/`)).toThrow(/at most 2000 characters/);
    expect(() => parseEvents("{".repeat(1_000_000))).toThrow(/cannot hold/);
  });

  it("is turned down or, once printed, parses to the same value", () => {
    const pieces = [..."{}/,:=' ukpW", "cycles", "cpu/", "event=1", "mem:0x1", "/8", "r1c2", "},{"];
    let parsed = 0;
    const check = (parts) => {
      let groups: ReturnType<typeof parseEvents>;
      try {
        groups = parseEvents(parts.join(""));
      } catch (error) {
        return void expect(isInputError(error)).toBe(true);
      }
      parsed++;
      expect(parseEvents(printEvents(groups))).toEqual(groups);
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 9 }), check), {
      seed: 7,
      numRuns: 20_000,
    });
    expect(parsed).toBeGreaterThan(1000);
  });
});

it("nearest offers close names and none for a stranger", () => {
  const names = ["cycles", "ref-cycles", "instructions", "uops_issued.any"];
  expect(nearest("cylces", names)).toEqual(["cycles"]);
  expect(nearest("UOPS_ISSUED", names)).toEqual(["uops_issued.any"]);
  expect(nearest("zebra", names)).toEqual([]);
});
