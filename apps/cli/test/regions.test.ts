import { openSync, readFileSync, readSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CLI, describeTracing, freshFolder, pmukit, program, start, tool } from "./traced.ts";

const STAT = "stat -x; -e br_inst_retired.conditional";
const countOf = (csv: string) => Number(/^\d+(?=;)/m.exec(csv)?.[0]);

/** Runs the scene that turns the events on for 2,000 and for 8,000 branches. */
const regions = (options: string, ...words: string[]) =>
  tool(
    freshFolder(),
    `mkfifo ctl ack; "${process.execPath}" "${CLI}" ${options.replace(";", "\\;")} --model skylakex -D -1 -- ` +
      `"${program("scenes")}" regions ${words.join(" ")} 3<>ctl 4<>ack 2>&1`,
  );

describeTracing("a region", [], () => {
  it("begins and ends where the program says, whether or not it waits for an answer", () => {
    const waiting = regions(`${STAT} --control fd:3,4`, "wait");
    expect(waiting).toMatch(/^Events disabled\n(Events enabled\nEvents disabled\n){2}\d/);
    for (const output of [waiting, regions(`${STAT} --control fifo:ctl`)]) {
      expect(countOf(output)).toBeGreaterThan(10_000);
      expect(countOf(output)).toBeLessThan(10_200);
    }
  });

  it("holds all of record's samples", () => {
    expect(regions("record -e br_inst_retired.conditional -c 1000 --control fd:3")).toContain("(10 samples)");
  });

  it("can be chosen from outside, while the program waits", async () => {
    const cwd = freshFolder();
    tool(cwd, "mkfifo ctl ack gate");
    const [commands = 0, answers = 0, gate = 0] = ["ctl", "ack", "gate"].map((name) =>
      openSync(join(cwd, name), "r+"),
    );
    const line = '"$0" spin 3000000; echo 1; read _ < gate; "$0" spin 1000000';
    const { ended, running } = start(
      `${STAT} -D -1 --control fifo:ctl,ack`,
      ["sh", "-c", line, program("scenes")],
      { cwd },
    );
    await running();
    writeSync(commands, "enable\n");
    const answer = Buffer.alloc(5);
    readSync(answers, answer);
    writeSync(gate, "\n");
    expect([answer.toString(), Math.floor(countOf((await ended).stderr) / 1e6)]).toEqual(["ack\n\0", 1]);
  });

  it("can begin after a delay, which leaves out that much of the first interval", async () => {
    const spin = [program("scenes"), "spin", "9000000"];
    const [delayed, whole] = await Promise.all([pmukit(`${STAT} -D 1`, spin), pmukit(`${STAT} -I 1`, spin)]);
    const [, ...later] = whole.stderr.match(/(?<=^[\d. ]+;)\d+/gm)?.map(Number) ?? [];
    expect(countOf(delayed.stderr)).toBe(later.reduce((sum, count) => sum + count));
  });

  it("that never comes is explained", async () => {
    const { stderr, cwd } = await pmukit(`${STAT} -D 500 -o out`, ["sleep", "0.6"]);
    expect(stderr).toMatch(/never enabled: the program ended after 0\.\d+ ms of simulated time/);
    expect(readFileSync(join(cwd, "out"), "utf8")).toContain("<not counted>");
  });

  it.each([
    ["--control ctl", /needs fifo:COMMANDS/],
    ["--control fifo:absent", /cannot use absent \(ENOENT\)/],
    ["--control fifo:/dev/null", /mkfifo/],
    ["-D 1-2", /one number/],
  ])("%s is refused", async (options, message) => {
    expect(await pmukit(`${STAT} ${options}`, ["true"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});
