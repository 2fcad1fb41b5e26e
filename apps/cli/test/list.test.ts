import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const CLI = fileURLToPath(new URL("../dist/main.cjs", import.meta.url));
const pmukit = (args, input) => spawnSync(process.execPath, [CLI, ...args], { input, encoding: "utf8" });
const list = (what, ...args) => JSON.parse(pmukit(["list", what, "--json", ...args]).stdout)[what];

describe("pmukit list", () => {
  it("says of each event what stat gives for it", () => {
    const events = list("events", "--model", "skylakex");
    const names = ["instructions", "branch-misses", "context-switches", "lsd.uops", "unc_m_cas_count.rd"];
    expect(names.map((name) => events.find((event) => event.name === name))).toMatchObject([
      { count: "exact", modelled: true },
      { count: "estimated", modelled: true },
      { count: "not modelled", modelled: false },
      { count: "not modelled", modelled: false, scheduled: true },
      { modelled: false, scheduled: false },
    ]);
  });

  it("finds events by words, with or without quotes", () => {
    const found = list("events", "tlb", "miss", "--model", "zen4");
    expect(found.map(({ name }) => name)).toContain("ls_l1_d_tlb_miss.all");
    expect(list("events", "tlb miss", "--model", "zen4")).toEqual(found);
  });

  it("follows --kernel", () => {
    expect(list("metrics", "TopdownL1", "--model", "GNR", "--kernel", "7.3").length).toBeGreaterThan(3);
    expect(list("metrics", "--model", "GNR")).toEqual([]);
    expect(list("models", "--model", "SKX", "--kernel", "6.12")).toMatchObject([
      { verified: true, verifiedOn: expect.arrayContaining(["6.12"]) },
    ]);
  });

  it.each([
    ["list", "metrics"],
    ["plan", "-M"],
  ])("and %s point from Intel's top-down group to AMD's", (...command) => {
    expect(pmukit([...command, "TopdownL1", "--model", "zen4"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("PipelineL1"),
    });
  });
});

describe.skipIf(process.platform !== "linux")("pmukit capture", () => {
  it("prints what its script does", () => {
    const { stdout } = pmukit(["capture"]);
    expect(stdout).toMatch(/^pmukit capture, format 1\n[\s\S]*\nend of pmukit capture\n$/);
    const script = pmukit(["capture", "--script"]).stdout;
    expect(spawnSync("/bin/sh", [], { input: script, encoding: "utf8" }).stdout).toBe(stdout);
  });
});
