import { spawnSync } from "node:child_process";
import {
  chownSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, freshFolder } from "./traced.ts";

// V8 refuses the build's code under other flags, as it does under another version.
const OTHER = ["--stack-size=900"];

function explain(folder, flags = OTHER) {
  const args = [...flags, CLI, "explain", "--model", "skylakex", "perf stat -d ./app"];
  const env = { PATH: process.env.PATH, XDG_CACHE_HOME: folder };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  return { status, stdout, stderr };
}

function keptIn(folder) {
  const code = join(folder, "pmukit", "code");
  const name = readdirSync(code).find((file) => file.startsWith("explain"));
  return join(code, name);
}

describe("compiled code", () => {
  const usual = explain(freshFolder(), []);

  it("is not written again where the build's will do", () => {
    const folder = freshFolder();
    expect(explain(folder, []).stdout).toContain("L1-dcache-loads");
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each(["--pending-deprecation", "--throw-deprecation", "--no-deprecation"])(
    "loads in silence under %s",
    (flag) => {
      expect(explain(freshFolder(), [flag])).toEqual({ ...usual, stderr: "" });
    },
  );

  it("is kept by the first run under another V8, and serves the next", () => {
    const folder = freshFolder();
    expect(explain(folder)).toEqual(usual);
    const times = Array.from({ length: 9 }, () => {
      expect(explain(folder)).toEqual(usual);
      return statSync(keptIn(folder), { bigint: true }).mtimeNs;
    });
    // One run in eight writes it anew.
    expect(new Set(times).size).toBeLessThan(9);
    expect(explain(folder, [])).toEqual(usual);
  });

  it.each([
    ["cut short", (file) => truncateSync(file, 5000)],
    ["another build's", (file) => writeFileSync(file, readFileSync(file).fill("x", 0, 8))],
  ])("is replaced if it is %s", (_, damage) => {
    const folder = freshFolder();
    explain(folder);
    const whole = readFileSync(keptIn(folder));
    damage(keptIn(folder));
    expect(explain(folder)).toEqual(usual);
    const replaced = readFileSync(keptIn(folder));
    expect(replaced.subarray(0, 40)).toEqual(whole.subarray(0, 40));
    expect(replaced.length).toBeGreaterThan(whole.length / 2);
  });

  it("is done without where it cannot be written", () => {
    const folder = freshFolder();
    writeFileSync(join(folder, "pmukit"), "");
    expect(explain(folder)).toEqual(usual);
  });

  it.runIf(process.getuid() === 0)("is not written in another user's home", () => {
    const folder = freshFolder();
    chownSync(folder, 65534, 65534);
    expect(explain(folder)).toEqual(usual);
    expect(existsSync(join(folder, "pmukit"))).toBe(false);
  });
});
