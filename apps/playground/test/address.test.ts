import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromFragment, toFragment } from "../src/address.ts";

const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."%2C&=+#'\"$(`<\n ") }),
);
const flag = fc.constantFrom(undefined, true, false);
const states = fc
  .record({
    commands: fc.array(text, { minLength: 1, maxLength: 4 }),
    run: fc.nat(),
    model: text,
    smt: flag,
    watchdog: flag,
    variants: fc.uniqueArray(text, { maxLength: 3 }),
    alongside: fc.array(
      text.filter((line) => line.trim() !== ""),
      { maxLength: 3 },
    ),
    example: fc.constantFrom(undefined, "pdir"),
  })
  .map((state) => ({ ...state, run: state.run % state.commands.length }));
const holds = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 300 });

describe("the address", () => {
  // Links like this one are in bug reports. It must never need changing.
  it("reads the documented format", () => {
    const link =
      "#command=perf+stat+-e+%27%7Bcycles,branches%7D%27+./app&command=perf%20stat&run=2&model=SKX&smt=off&nmi-watchdog=on&variant=lbr-one-scope&variant=lbr-keep-stale&alongside=perf+record+-a&example=pdir&v=1";
    expect(fromFragment(link)).toEqual({
      faults: [],
      state: {
        commands: ["perf stat -e '{cycles,branches}' ./app", "perf stat"],
        run: 1,
        model: "SKX",
        smt: false,
        watchdog: true,
        variants: ["lbr-one-scope", "lbr-keep-stale"],
        alongside: ["perf record -a"],
        example: "pdir",
      },
    });
    expect(toFragment(fromFragment(link).state)).toBe(link.replace("%20", "+"));
  });

  it("gives back any state, and holds no quote, bracket or markup", () =>
    holds(states, (state) => {
      expect(toFragment(state)).toMatch(/^#[\w%+,./:=&-]+$/);
      expect(fromFragment(toFragment(state))).toEqual({ state, faults: [] });
    }));

  it("is known to be damaged wherever it is cut short", () =>
    holds(states, fc.nat(), (state, cut) => {
      const link = toFragment(state);
      expect(fromFragment(link.slice(0, 2 + (cut % (link.length - 2)))).faults).not.toEqual([]);
    }));

  it("shows a command that it has, whatever it holds", () =>
    holds(fc.array(fc.tuple(fc.constantFrom("command", "run", "smt", "v", "x"), text)), (pairs) => {
      const { state } = fromFragment(pairs.map((pair) => pair.join("=")).join("&"));
      expect(state.commands[state.run]).toBeTypeOf("string");
    }));

  it.each([
    ["command=perf+stat+-e+%7&model=SKX&v=1", "broken escape after “command=perf+stat+-e+”"],
    ["command=%E9&model=SKX&v=1", "not UTF-8"],
    ["command=x&model=SKX&smt=maybe&v=1", "smt must be on or off, not “maybe”"],
    ["command=x&model=SKX&amp;smt=off&v=1", "“amp;smt” is not a key"],
    ["command=x&model=SKX&model=ICX&v=1", "model twice"],
    ["command=x&model=SKX&run=3&v=1", "no run “3”"],
    ["command=x&v=1", "names no model"],
    ["command=x&model=SKX&v=2", "later release"],
    ["command=x&".repeat(200), "too long"],
    [`${`alongside=${"%0A".repeat(6000)}&`.repeat(2)}model=SKX&v=1`, "lines, over the limit"],
    [`command=${"x".repeat(300_001)}&model=SKX&v=1`, "over the limit"],
  ])("names the fault of damaged link %#", (link, fault) => {
    expect(fromFragment(link).faults).toEqual([expect.stringContaining(fault)]);
  });

  it("passes over the punctuation that follows a link in prose", () => {
    expect(fromFragment("#command=x&model=SKX&v=1).").faults).toEqual([]);
  });
});
