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
    ["AuthenticAMD-25-30", "amdzen3"],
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

  it.each(
    Object.entries({
      skylake:
        "Intel(R) Pentium(R) Gold G5400 CPU|Pentium Gold 4415U|Pentium Gold 6405U|Xeon E3-1270 v6|Xeon E-2288G",
      skylakex:
        "Xeon Gold 6148|Intel Xeon Skylake|Intel Xeon Processor (Skylake, IBRS)|Xeon W-2145|c5n.large",
      cascadelakex: "Xeon Gold 5320H|Intel Xeon Processor (Cascadelake)|c2-standard-8",
      broadwellx: "E5-2680-v4|e5-2686v4",
      haswell: "Xeon E3-1231 v3|Intel Core Processor (Haswell, no TSX)",
      icelakex: "Xeon Ice Lake|m6i.large|M6I.METAL|i4i.2xlarge",
      tigerlake: "Pentium Gold 7505|i9-11900H|11th Gen Intel(R) Core(TM) i7-1165G7 @ 2.80GHz",
      alderlake: "Pentium Gold G7400|13th Gen Intel(R) Core(TM) i7-1360P|Intel Core 7 150U",
      rocketlake: "Rocket Lake|11th Gen Intel(R) Core(TM) i7-11700K|i5-11400|Xeon E-2388G",
      alderlaken: "Intel(R) N100|i3-N305",
      arrowlake: "Intel(R) Core(TM) Ultra 9 285K|Core Ultra 7 255HX",
      arrowlakeh: "Core Ultra 7 255H",
      pantherlake: "Core Ultra X7 358H",
      "neoverse-n1":
        "Neoverse-N1|Graviton2|Ampere Altra Max|c6g.large|t2a-standard-4|0x413fd0c1|CPU implementer : 0x41\nCPU part : 0xd0c",
      "neoverse-v1": "AWS Graviton3|m7g.metal|Vendor ID: ARM\nModel name: Neoverse-V1\nModel: 1",
      "neoverse-v2": "Graviton 4|Google Axion|NVIDIA Grace|c4a-standard-8|r8g.xlarge|0x00000000410fd4f0",
      hygon: "Hygon C86 7285 32-core Processor",
      amdzen6: "AMD Zen 6",
      meteorlake: "Core Ultra 7 155H|Core Ultra 7 255U",
      sapphirerapids: "Xeon Sapphire Rapids|Xeon w9-3495X|c3-highcpu-22|m7i",
      amdzen1:
        "AMD Athlon Gold 3150U|Ryzen 5 3500U|Ryzen 5 3400G|Ryzen Threadripper 2990WX|Ryzen 7 PRO 2700U",
      amdzen2:
        "Ryzen 7 4800H|Ryzen 5 5500U|Ryzen 5 7520U|Ryzen Threadripper 3970X 32-Core Processor|Ryzen 5 3600",
      amdzen3:
        "Ryzen 5 5600U|Ryzen 7 PRO 6850U|Ryzen 7 7735HS|Threadripper PRO 5995WX|AMD EPYC-Milan Processor|Ryzen 5 5500",
      amdzen4:
        "AMD Ryzen 7 7840U w/ Radeon 780M Graphics|Ryzen 7 8845HS|Ryzen 7 7800X3D|Threadripper 7980X|Standard_D4as_v6",
      amdzen5: "AMD Ryzen AI 9 HX 370 w/ Radeon 890M|Ryzen AI Max+ 395|Ryzen 9 9950X3D|EPYC 9R45",
    }).flatMap(([name, texts]) => texts.split("|").map((text) => [text, name])),
  )("knows that %s is %s", (text, name) => {
    expect(findModel(text).name).toBe(name);
  });

  it("suggests only names that are near", () => {
    expect(() => findModel("saphirerapid")).toThrow(/Did you mean sapphirerapids\?/);
    for (const text of [
      "AMD Zen 9",
      "amdzen7",
      "Apple M2",
      "Neoverse-N2",
      "Pentium Silver N5000",
      "Xeon E5-2680 v5",
      "ARM",
      "Xeon",
    ])
      expect(() => findModel(text), text).toThrow(/^Unknown model "[^"]+". The output of lscpu/);
  });

  it("does not guess at an unknown CPU, or at one of several", () => {
    expect(() => findModel("GenuineIntel-6-1C")).toThrow(/No model matches the CPU GenuineIntel-6-1C/);
    expect(() => findModel("m5.large")).toThrow(/any of these CPUs: skylakex, cascadelakex/);
    expect(findModel("on m5.large\nModel name: Intel(R) Xeon(R) Platinum 8259CL CPU").name).toBe(
      "cascadelakex",
    );
  });
});

describe("a registry", () => {
  it("takes a driver's models, and refuses a malformed one", () => {
    const registry = new Registry();
    registry.register([{ ...findModel("zen2"), name: "mine", aliases: ["My CPU"] }]);
    expect(registry.find("mycpu").name).toBe("mine");
    const { architecture, watchdog, verifiedOn, ...plain } = findModel("zen2");
    registry.register([{ ...plain, name: "plain", verified: false }]);
    expect(registry.find("plain")).toMatchObject({ architecture, watchdog, verifiedOn: [] });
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
