import { expect, it } from "vitest";
import { describeTracing, pmukit } from "./traced.ts";

const FREQUENCY = /samples of instructions:u are estimates, since a frequency .* -c 100003/;
const SHADOW = /samples of \S+ are estimates, since without PDIR/;

describeTracing("record's lines on estimates", [], () => {
  const notes = async (options: string): Promise<string[]> => {
    const { status, stderr } = await pmukit(`record ${options}`, ["true"]);
    expect(status).toBe(0);
    return stderr.split("\n").filter((line) => line.includes("are estimates"));
  };

  it.each([
    ["--model icelakex -e instructions", FREQUENCY],
    ["--model amdzen3 -e instructions -F 999", FREQUENCY],
    ["-e instructions,br_inst_retired.near_taken/period=1009/", FREQUENCY],
    ["-e instructions:pp -c 1009", SHADOW],
    ["--model icelakex -e br_inst_retired.near_taken:pp -c 1009", SHADOW],
    [`-c 1009 -e ${Array(9).fill("br_inst_retired.near_taken").join()}`, /take turns/],
    ["-e cycles", /samples of cycles:u are estimates\.$/],
  ])("give the cause for %s", async (options, cause) => {
    expect(await notes(options)).toEqual([expect.stringMatching(cause)]);
  });

  it.each([
    "-e instructions -c 1009",
    "-e inst_retired.prec_dist:ppp -c 1009",
    "--model icelakex -e instructions:ppp -c 1009",
    "-q -e instructions",
  ])("are absent for %s", async (options) => {
    expect(await notes(options)).toEqual([]);
  });
});
