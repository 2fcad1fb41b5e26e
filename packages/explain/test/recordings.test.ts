import { fileURLToPath } from "node:url";
import { Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";
import { readRecording } from "../../../tools/oracle/check.ts";
import { differences } from "../../../tools/oracle/compare.ts";

const registry = new Registry();
const load = (name) => readRecording(fileURLToPath(new URL(`fixtures/${name}.jsonl.gz`, import.meta.url)));

describe("against perf 6.12 on Linux 6.12", () => {
  const commands = load("commands");
  const only = (kind) => commands.filter(({ id }) => id.includes(`/${kind}/`));

  it("perf stat prints the same rows, with the same shares", async () => {
    // All five use -a or -C, where the moment at which a tick lands can change the outcome for good.
    const missed = [
      "graniterapids/stat/29",
      "haswell/stat/44",
      "ivybridge/stat/21",
      "ivybridge/stat/42",
      "sapphirerapids/stat/52",
    ];
    expect(await differences(registry, only("stat"))).toEqual(
      Object.fromEntries(missed.map((id) => [id, expect.stringMatching(/^row /)])),
    );
  });

  it("perf record opens the same attributes", async () => {
    expect(await differences(registry, only("record"))).toEqual({});
  });

  it("perf stat -M opens the same events, with the same shares", async () => {
    expect(await differences(registry, only("metrics"))).toEqual({});
  });

  it("odd spellings and options are taken or turned down alike", async () => {
    expect(await differences(registry, load("spellings"))).toEqual({});
  });
});
