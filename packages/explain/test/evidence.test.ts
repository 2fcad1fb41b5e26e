import { explain } from "@pmukit/explain";
import { Registry } from "@pmukit/machines";
import { describe, expect, it } from "vitest";

const registry = new Registry();
const on = (cpu, text, options = {}) => explain(text, { registry, cpu, ...options });
const shares = ({ rows }) => rows.map(({ running }) => running);

/** perf's text for some rows, each a name and a share, or a status in angle brackets. */
function table(rows, seconds = 2) {
  const lines = rows.map(([event, share, count = "1,200,300"]) =>
    typeof share === "string"
      ? `  ${share}  ${event}`
      : `  ${count}  ${event}  ${share < 100 ? `(${share}%)` : ""}`,
  );
  return `\n Performance counter stats for './app':\n\n${lines.join("\n")}\n\n  ${seconds.toFixed(9)} seconds time elapsed\n`;
}
const paste = (rows, seconds) =>
  `$ perf stat -e ${rows.map(([event]) => event)} ./app\n${table(rows, seconds)}`;
const each = (events, share) => events.split(",").map((event) => [event, share]);

describe("perf's output", () => {
  it("is said to agree where it does, and leaves the rows the model's own", async () => {
    const answer = await on("skylakex", paste(each("r1,r2,r3,r4,r5", 80.4)));
    expect(answer.evidence).toMatchObject({
      agrees: true,
      inferred: [],
      text: expect.stringMatching(/agrees/),
    });
    expect(shares(answer)).toEqual([80, 80, 80, 80, 80]);
  });

  it("is not looked for in a bare command, or in a program's own lines", async () => {
    expect((await on("skylakex", "$ perf stat ./app\n3 files\ndone")).evidence).toBeUndefined();
  });

  it.each([
    ["skylakex", each("cycles,r1,r2,r3,r4", 100), ["nmi-watchdog off"]],
    ["skylakex", each("r1,r2,r3,r4,r5,r6", 100), ["smt off"]],
    ["icelakex", each("r1,r2,r3,r4,r5", 80), ["guest", "counters 4"]],
    ["skylakex", each("cycles,instructions", "<not supported>"), ["guest", "no-pmu"]],
  ])("on %s shows the simplest settings for %j", async (cpu, rows, inferred) => {
    const answer = await on(cpu, paste(rows));
    expect(answer.evidence).toMatchObject({ agrees: true, inferred });
    expect(answer.evidence.confirm.length).toBe(inferred.length);
    expect(
      answer.rows.map(({ status, running }) => (status === "counted" ? running : `<${status}>`)),
    ).toEqual(rows.map(([, share]) => share));
  });

  it.each([
    ["skylakex", 75, "tsx-force-abort"],
    ["skylakex", 50, "another perf holding 2 counters"],
  ])("on bare %s, four events at %d% mean %s", async (cpu, share, name) => {
    const answer = await on(cpu, paste(each("r1,r2,r3,r4", share)), { guest: false });
    expect(answer.evidence.inferred).toEqual([name]);
  });

  it("shows a user by the :u that perf adds", async () => {
    const answer = await on("zen3", `$ perf stat -e cycles ./app\n${table([["cycles:u", 100]])}`);
    expect(answer).toMatchObject({ machine: { root: false }, evidence: { inferred: ["not root"] } });
  });

  it("shows a newer perf by its rows", async () => {
    const text = `$ perf stat -d ./app
      5,000,000      L1-dcache-load-misses  #  2.0 %  l1d_miss_rate  (42.86%)
    900,000,000      cpu-cycles             #  4.0 GHz  cycles_frequency  (42.86%)`;
    const answer = await on("zen4", text);
    expect(answer).toMatchObject({ allCount: true, machine: { kernel: "7.3" } });
    expect(answer.evidence.text).toMatch(/newer perf/);
    expect((await on("zen4", `$ uname -r\n6.12.3\n${text}`)).evidence.inferred).toEqual(["perf 7.3"]);
  });

  it("shows a guest by an error", async () => {
    const error = "cycles:u: PMU Hardware doesn't support sampling/overflow-interrupts. Try 'perf stat'";
    const answer = await on("skylakex", `$ perf record -e cycles:u -j any,u -- ./app\nError:\n${error}`);
    expect(answer).toMatchObject({ failure: { rule: "no-lbr" }, evidence: { inferred: ["guest"] } });
  });

  it("never overrules a fact, and the verdict then says that the two differ", async () => {
    const facts = { watchdog: true, smt: true, guest: false };
    const answer = await on("skylakex", paste(each("cycles,r1,r2,r3,r4", 100)), facts);
    expect(answer).toMatchObject({ verdict: { tone: "bad" }, fixes: [] });
    expect(answer.evidence).toMatchObject({ agrees: false, confirm: ["pmukit capture"] });
    expect([shares(answer)[0], answer.evidence.printed[0]]).toMatchObject([80, { running: 100, row: 0 }]);
  });

  it("of another command is not taken for this one's", async () => {
    const text = `$ perf stat -e r1 ./app\n${paste(each("cycles", "<not supported>"))}`;
    expect((await on("skylakex", text)).evidence).toBeUndefined();
  });

  it("is enough with no command, as text or as CSV over intervals", async () => {
    const rows = each("r1,r2,r3,r4,r5", 80);
    const csv = [1, 2].flatMap((time) =>
      rows.map(([event]) => `${time}.000100200,12,,${event},800000000,80.00,,`),
    );
    for (const text of [table(rows), csv.join("\n")]) {
      const answer = await on("skylakex", text);
      expect(answer).toMatchObject({
        command: "perf stat -e r1,r2,r3,r4,r5 ./app",
        evidence: { agrees: true },
      });
      expect(answer.reasons[0].rule).toBe("counters");
    }
    await expect(on("skylakex", table([["my-name", 50]]))).rejects.toThrow(/Paste the command/);
  });

  it("with no command is known for perf's default events, which bring hidden ones", async () => {
    const events =
      "task-clock,context-switches,cpu-migrations,page-faults,cycles,instructions,branches,branch-misses";
    const answer = await on("icelakex", table(each(events, 100)));
    expect([answer.command, answer.hidden.length > 0]).toEqual(["perf stat ./app", true]);
  });

  it("of a run shorter than a rotation is diagnosed as that", async () => {
    const answer = await on(
      "skylakex",
      paste([...each("r1,r2,r3,r4", 100), ["r5", "<not counted>"]], 0.0006),
    );
    expect(answer.evidence).toMatchObject({ agrees: true, inferred: [] });
    expect(answer.reasons[0]).toMatchObject({
      rule: "short-run",
      rows: [4],
      text: expect.stringMatching(/before the first rotation/),
    });
    expect(shares(answer)).toEqual([100, 100, 100, 100, 0]);
    expect(answer.rows.flatMap(({ counters }) => counters)).toEqual(["gp0", "gp1", "gp2", "gp3"]);
  });

  it("points to a filter where an event ran in a guest and read 0", async () => {
    const text = paste([
      ["cycles", 100],
      ["cache-misses", 100, "0"],
    ]);
    const { notes, verdict } = await on("sapphirerapids", text, { guest: true });
    expect(notes[0]).toMatchObject({ rule: "filtered", rows: [1] });
    expect(verdict.text).toMatch(/read 0/);
  });

  it("shows a filtering guest by cycles that read 0", async () => {
    const answer = await on("skylakex", paste([["cycles", 100, "0"]]));
    expect(answer).toMatchObject({ evidence: { inferred: ["guest"] }, notes: [{ rule: "filtered" }] });
  });

  it("of a process that slept is diagnosed as that", async () => {
    const text = `$ perf stat -e task-clock,cycles -p 12\n${table(each("task-clock,cycles", "<not counted>"))}`;
    expect(await on("skylakex", text)).toMatchObject({
      evidence: { agrees: true },
      reasons: [{ rule: "asleep" }],
    });
  });

  it("of a cgroup in which nothing ran is diagnosed as that", async () => {
    const rows = "  <not counted>  cycles  idle\n  1,000  cycles  busy";
    const answer = await on("skylakex", `$ perf stat -a -e cycles --for-each-cgroup idle,busy\n${rows}`);
    expect(answer).toMatchObject({
      evidence: { agrees: true },
      rows: [{ status: "not counted" }, { running: 100 }],
      reasons: [{ rule: "asleep", rows: [0] }],
    });
  });

  it("tells a refusal by perf_event_paranoid, even alone, from a container's", async () => {
    const access =
      "Access to performance monitoring and observability operations is limited.\nperf_event_paranoid setting is 4:";
    const alone = await on("skylakex", `Error:\n${access}`);
    expect(alone).toMatchObject({ failure: { rule: "paranoid" }, machine: { root: false, paranoid: 4 } });
    const boxed = await on(
      "skylakex",
      `# perf stat ./app\nError:\nNo permission to enable task-clock event.\n\n${access}`,
    );
    expect(boxed).toMatchObject({
      allCount: false,
      evidence: { agrees: false, text: expect.stringMatching(/seccomp/) },
    });
  });

  it("on a hybrid CPU tells how long the program was on each type of core", async () => {
    const rows = [
      ["cpu_atom/cycles/", 30],
      ["cpu_core/cycles/", 70],
    ];
    const { evidence } = await on("alderlake", `$ perf stat -e cycles ./app\n${table(rows)}`);
    expect(evidence).toMatchObject({ agrees: true, inferred: [] });
    expect(evidence.text).toMatch(/30% of its time/);
  });
});
