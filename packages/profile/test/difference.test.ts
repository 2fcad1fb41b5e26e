import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  callTree,
  changeOf,
  compareProfiles,
  decodeProfile,
  encodeProfile,
  functionsOf,
  lineChanges,
} from "@pmukit/profile";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

/** Each row is `name`, or `name home line`, with its counts. */
function made(rows, facts = {}) {
  const entries = Object.entries(rows);
  return {
    ...{ command: ["./app"], model: "skylakex", events: [{ name: "instructions" }], stacks: false, only: [] },
    ...{ environment: {}, sources: {}, unsteady: [], notes: [], ...facts },
    locations: entries.map(([key]) => {
      const [name, home = "a.c", line = "1"] = key.split(" ");
      return { binary: "/app", frames: [{ name, home, file: `/src/${home}`, line: Number(line) }] };
    }),
    samples: entries.map(([, values], at) => ({ location: at, callers: [], values: [values].flat() })),
  };
}
const changes = (base, next) =>
  compareProfiles(base, next).functions.map((one) =>
    [one.name, one.home, changeOf(one)].filter((part) => part !== undefined).join(" "),
  );
const CYCLES = [{ name: "instructions" }, { name: "cycles", estimate: "time model 1" }];

describe("a difference", () => {
  it("orders functions by the size of their change, whichever way", () => {
    expect(
      changes(made({ a: 10, b: 500, gone: 7, same: 9 }), made({ a: 30, b: 400, fresh: 1, same: 9 })),
    ).toEqual(["b -100", "a 20", "gone -7", "fresh 1", "same 0"]);
  });

  it("follows a function to another file, but keeps namesakes apart", () => {
    const base = made({ "moved a.c": 5, "twin a.c": 10, "twin b.c": 20 });
    expect(changes(base, made({ "moved b.c": 5, "twin a.c": 13, "twin b.c": 18 }))).toEqual([
      "twin a.c 3",
      "twin b.c -2",
      "moved 0",
    ]);
  });

  it("matches the unnamed code of two builds that have two names", () => {
    const [base, next] = ["old", "new"].map((name, n) =>
      made({ [`[${name}] [${name}]`]: 5 + n }, { command: [`./${name}`] }),
    );
    expect(changes(base, next)).toEqual(["[new] 1"]);
  });

  it.each([
    (n) => `main::{lambda(int)#${n}}::operator()(int)`,
    (n) => `main::$_${n}::operator()(int)`,
    (n) => `app::main::{closure#${n}}`,
    (n) => `main.main.func${n}`,
  ])("follows nameless functions that an edit has numbered anew (%#)", (name) => {
    const of = (...counts) => made(Object.fromEntries(counts.map((count, n) => [name(n + 8), count])));
    expect(changes(of(300, 10), of(1, 300, 10))).toEqual([`${name(8)} 1`, `${name(9)} 0`, `${name(10)} 0`]);
    expect(changes(of(1, 300, 10), of(300, 10))[0]).toBe(`${name(8)} (in the base) -1`);
    expect(changes(of(300, 10), of(305, 11))).toEqual([`${name(8)} 5`, `${name(9)} 1`]);
    expect(changes(of(10, 20), of(20, 10))).toEqual([`${name(8)} 10`, `${name(9)} -10`]);
    expect(changes(of(10, 10), of(12, 10))).toEqual([`${name(8)} 2`, `${name(9)} 0`]);
  });

  it("follows a JavaScript function to another line and folder", () => {
    const of = (name, count) => ({
      ...made({ any: count }),
      locations: [{ binary: "", frames: [{ name, home: "[generated code]", file: "", line: 0 }] }],
    });
    expect(changes(of("JS:*hot /a/app.js:1:13", 50), of("JS:*hot /b/app.js:2:13", 57))).toEqual([
      "JS:*hot /b/app.js:2:13 7",
    ]);
  });

  it("repeats each profile's notes, and says whose they are", () => {
    const [base, next] = [
      made({ a: 1 }, { notes: ["Both.", "Old."] }),
      made({ a: 1 }, { notes: ["Both.", "New."] }),
    ];
    expect(compareProfiles(base, next).notes).toEqual(["The new profile: New.", "The base: Old.", "Both."]);
  });

  it("finds the lines that changed, although they are renumbered", () => {
    const base = made({ "f a.c 1": 10, "f a.c 2": 700, "f a.c 3": 55, "f a.c 4": 90, "f a.c 5": 3 });
    const next = made({ "f a.c 11": 10, "f a.c 12": 4, "f a.c 13": 750, "f a.c 14": 55, "f a.c 15": 3 });
    const difference = compareProfiles(base, next);
    const lines = lineChanges(difference, difference.functions)[0].map((one) => [
      one.line,
      changeOf(one),
      one.removed,
    ]);
    expect(lines).toEqual([
      [11, 0, false],
      [12, 4, false],
      [13, 50, false],
      [14, 0, false],
      [4, -90, true],
      [15, 0, false],
    ]);
  });

  it("compares exact counts of any two models, but not their estimates", () => {
    expect(changes(made({ a: 1 }), made({ a: 2 }, { model: "amdzen3" }))).toEqual(["a 1"]);
    const base = made({ a: [1, 1] }, { events: CYCLES });
    expect(() => compareProfiles(base, { ...base, model: "amdzen3" })).toThrow(
      /cycles is an estimate, made for skylakex .* amdzen3/,
    );
    const later = [CYCLES[0], { name: "cycles", estimate: "time model 2" }];
    expect(() => compareProfiles(base, { ...base, events: later })).toThrow(/different models/);
  });

  it("takes the events that both have, and says what else differs", () => {
    const base = made({ a: [7, 1] }, { events: CYCLES.toReversed(), environment: { HOME: 5, CI: 4 } });
    const { totals, notes } = compareProfiles(
      base,
      made({ a: 3 }, { environment: { HOME: 5 }, command: ["./app", "-v"] }),
    );
    expect(totals).toEqual({ base: [1], new: [3] });
    expect(notes.join(" ")).toMatch(
      /environments differ, in CI\..*different arguments.*Only one profile has cycles/,
    );
    expect(() => compareProfiles(made({ a: 1 }), made({ a: 1 }, { only: ["a"] }))).toThrow(/same --only/);
  });
});

describe("a profile's file", () => {
  const file = encodeProfile(made({ a: 2 ** 40, "b b.c 7": 1 }));

  it("opens whole in the first format", () => {
    const stored = decodeProfile(readFileSync(new URL("fixtures/format-1.pb.gz", import.meta.url)));
    expect(stored).toMatchObject({
      ...{ command: ["./app"], model: "skylakex", stacks: true, only: ["main"], notes: ["A note."] },
      ...{ environment: { HOME: 5 }, sources: { "/src/a.c": "digest" }, unsteady: [{ cause: "random" }] },
      events: [{ name: "instructions" }, { name: "cycles", estimate: "time 1" }],
    });
    expect(functionsOf(stored)).toEqual([
      { name: "mix", home: "a.c", self: [100, 40], inclusive: [100, 40], inlinedIn: "hash" },
      { name: "main", home: "a.c", self: [5, 2], inclusive: [105, 42], inlinedIn: undefined },
      { name: "hash", home: "a.c", self: [0, 0], inclusive: [100, 40], inlinedIn: undefined },
    ]);
  });

  it("keeps stacks of any depth in any order, and each function counts once in a stack", () => {
    const location = fc.nat(199);
    const callers = fc.oneof(
      fc.array(fc.nat(3), { maxLength: 4 }),
      fc.array(location, { maxLength: 5000, size: "max" }),
    );
    const runs = fc.array(fc.tuple(callers, fc.array(fc.tuple(fc.oneof(fc.nat(3), location), fc.nat(99)))));
    const rows = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`f${n % 150} a.c ${n}`, 0]));
    const property = fc.property(runs, (all) => {
      const samples = all.flatMap(([callers, own]) =>
        own.map(([location, value]) => ({ location, callers, values: [value] })),
      );
      const read = decodeProfile(encodeProfile({ ...made(rows, { stacks: true }), samples }));
      expect(JSON.stringify(read.samples)).toBe(JSON.stringify(samples));
      const inclusive = {};
      const outermost = {};
      for (const { location, callers, values } of samples) {
        const names = [location, ...callers].map((n) => `f${n % 150}`);
        for (const name of new Set(names)) inclusive[name] = (inclusive[name] ?? 0) + values[0];
        outermost[names.at(-1)] = (outermost[names.at(-1)] ?? 0) + values[0];
      }
      expect(Object.fromEntries(functionsOf(read).map((one) => [one.name, one.inclusive[0]]))).toEqual(
        inclusive,
      );
      expect(
        Object.fromEntries([...callTree([read]).children].map(([name, { values }]) => [name, values[0]])),
      ).toEqual(outermost);
    });
    fc.assert(property, { seed: 16, numRuns: 40 });
  });

  it("holds counts beyond 32 bits", () => {
    expect(decodeProfile(file).samples[0].values).toEqual([2 ** 40]);
  });

  it.each([
    [Buffer.from("events: Ir\n"), "is not a profile"],
    [Buffer.alloc(0), "is not a profile"],
    [file.subarray(0, -9), "is damaged"],
    [gzipSync("\n\x04\b\x01\x10\x02"), "was not written by pmukit"],
    [
      gzipSync(
        Buffer.from(gunzipSync(file).toString("latin1").replace('"format":1', '"format":2'), "latin1"),
      ),
      "later release",
    ],
  ])("gets a clear error if it is another thing (%#)", (bytes, message) => {
    expect(() => decodeProfile(bytes, "x.pb.gz")).toThrow(new RegExp(`^x.pb.gz .*${message}`));
  });

  it("gets an input error or a profile that can be compared, whatever is changed inside it", () => {
    const plain = gunzipSync(file);
    let refused = 0;
    const property = fc.property(
      fc.array(fc.tuple(fc.nat(plain.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 }),
      (edits) => {
        const bytes = Buffer.from(plain);
        for (const [at, value] of edits) bytes[at] = value;
        try {
          const read = decodeProfile(gzipSync(bytes));
          compareProfiles(read, read);
        } catch (error) {
          expect(error.name).toBe("InputError");
          refused++;
        }
      },
    );
    fc.assert(property, { seed: 16, numRuns: 1000 });
    expect(refused).toBeGreaterThan(300);
  });
});
