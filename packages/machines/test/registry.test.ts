import { findModel, Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

describe("finding a model", () => {
  it.each([
    ["SKX", "skylakex"],
    [" Sapphire Rapids\r\n", "sapphirerapids"],
    ["Zen 3", "amdzen3"],
    ["EPYC Milan", "amdzen3"],
    ["GenuineIntel-6-55-4", "skylakex"],
    ["genuineintel-6-55-7", "cascadelakex"],
    ["GenuineIntel-6-8E-A", "skylake"],
    ["AuthenticAMD-25-1-1", "amdzen3"],
    ["AuthenticAMD-25-11", "amdzen4"],
    ["i7-8650U", "skylake"],
    ["Intel(R) Core(TM) i7-1065G7 CPU @ 1.30GHz", "icelake"],
    ["Intel(R) Xeon(R) CPU E5-2680 v4 @ 2.40GHz", "broadwellx"],
    ["Intel(R) Xeon(R) Platinum 8375C", "icelakex"],
    ["AMD EPYC 7R13 Processor", "amdzen3"],
    ["m7a.8xlarge", "amdzen4"],
    [
      "vendor_id\t: GenuineIntel\ncpu family\t: 6\nmodel\t\t: 143\nmodel name\t: Intel(R) Xeon(R)\nstepping\t: 8",
      "sapphirerapids",
    ],
    [
      "Vendor ID:  AuthenticAMD\r\n  Model name:  AMD EPYC\r\n    CPU family:  25\r\n    Model:  17\r\n",
      "amdzen4",
    ],
  ])("takes %j for %s", (text, name) => {
    expect(findModel(text).name).toBe(name);
  });

  it("gives the nearest names for a mistyped one, and does not guess at an unknown CPU", () => {
    expect(() => findModel("saphirerapid")).toThrow(/nearest are sapphirerapids/);
    expect(() => findModel("GenuineIntel-6-1C")).toThrow(/No model matches the CPU GenuineIntel-6-1C/);
  });
});

describe("a registry", () => {
  it("takes a driver's models, and refuses a malformed one", () => {
    const registry = new Registry();
    registry.register([{ ...findModel("zen2"), name: "mine", aliases: ["My CPU"] }]);
    expect(registry.find("mycpu").name).toBe("mine");
    expect(() => registry.register([{ name: "half" }])).toThrow(/half lacks a proper title/);
  });
});

describe("variants", () => {
  it("must be the model's own, and must not contradict each other", () => {
    expect(() => findModel("zen3").boot({ variants: ["lbr-keep-stale"] })).toThrow(
      /It has: brs-any-event, brs-any-counter/,
    );
    expect(() => findModel("BDW").boot({ variants: ["bdw-exact-umask", "bdw-match-cmask"] })).toThrow(
      /Pick one/,
    );
  });
});
