import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Explanation } from "@pmukit/explain";
import { readCommand, whyNotTraced } from "@pmukit/perf-tool";
import { describe, expect, it } from "vitest";

const MAIN = fileURLToPath(new URL("../dist/main.cjs", import.meta.url));

function suggested(line: string): string[] {
  const words = [MAIN, "explain", "--json", "--model", "m5.large", line];
  const { fixes }: Explanation = JSON.parse(spawnSync(process.execPath, words, { encoding: "utf8" }).stdout);
  return fixes.flatMap(({ steps }) => steps).filter((step) => step.startsWith("pmukit"));
}

describe("the pmukit command that explain suggests", () => {
  it.each([
    ["perf record -z -k mono -g ./a", "pmukit record -g ./a"],
    ["perf record -sR --switch-events -e branches ./a", "pmukit record -e branches ./a"],
    ["perf stat -r $N -e cycles ./a", "pmukit stat -r $N -e cycles ./a"],
  ])("has only options that pmukit takes: %s", (line, own) => {
    expect(suggested(line)).toEqual([own]);
    expect(whyNotTraced(readCommand(own.replace("pmukit", "perf")).command, true)).toBeUndefined();
  });

  it.each([
    "perf stat --topdown ./a",
    "perf stat -r 500 ./a",
    "perf stat --all-kernel ./a",
    "perf record --off-cpu ./a",
    "perf record -e r01b1 ./a",
  ])("is not given where it could not measure the same: %s", (line) => expect(suggested(line)).toEqual([]));
});
