import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const CLI = fileURLToPath(new URL("../dist/main.cjs", import.meta.url));
const replay = (input, ...options) =>
  spawnSync(process.execPath, [CLI, "replay", ...options, "-"], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
const open = { op: "open", attr: { type: 4, config: "0x148" } };
const CASE = { id: "two", model: "broadwell", steps: [open, open, { op: "tick" }] };
const line = JSON.stringify(CASE);

describe("pmukit replay", () => {
  it("prints each case back with its answers, in place of any that it had", () => {
    const stale = JSON.stringify({ ...CASE, steps: [{ ...open, errno: "EINVAL", state: [null] }] });
    const [first, second] = replay(`${line}\n${stale}\n`).stdout.trim().split("\n").map(JSON.parse);
    expect(first.steps[2]).toEqual({ op: "tick", state: ["inactive", "gp2"], control: { 1: "0x530148" } });
    expect(second.steps).toEqual([{ ...open, state: ["gp2"], control: { 0: "0x530148" } }]);
  });

  it.each([
    ["as Windows saves it", Buffer.from(`\ufeff${line}\r\n\r\n${line}\r\n`, "utf16le")],
    ["as an indented list", JSON.stringify([CASE, CASE], null, 2)],
    ["in a Markdown fence", ["```json", line, line, "```"].join("\n")],
    ["with comments", `# two cases\n${line}\n// and the same again\n${line}`],
  ])("reads a file %s", (_, input) => {
    expect(replay(input).stdout).toBe(replay(`${line}\n${line}`).stdout);
  });

  it("gives one document with --json, and takes the machine from its options", () => {
    const { stdout } = replay(JSON.stringify({ steps: [open] }).repeat(2), "--json", "--model", "SKX");
    expect(JSON.parse(stdout).map(({ model, steps }) => [model, steps[0].state])).toEqual(
      Array(2).fill(["skylakex", ["gp0"]]),
    );
  });

  it("runs workloads of several tasks, and prints their samples and counts", () => {
    const attr = { type: 0, config: 4, sample_period: 100, sample_type: 3, inherit: 1 };
    const jobs = [0, 1].map((task) => ({ task, workload: { main: [{ loop: 150 + 100 * task, body: [] }] } }));
    const steps = [
      { op: "open", attr },
      { op: "open", attr: { type: 4, config: "0xd3" } },
      { op: "fork" },
      { op: "run", jobs },
    ];
    const { counts, samples } = JSON.parse(replay(JSON.stringify({ model: "zen2", steps })).stdout).steps[3];
    expect(counts).toMatchObject({
      0: { count: "400", accuracy: "estimated" },
      1: { count: null, accuracy: "absent" },
    });
    expect(samples).toEqual([0, 1, 1].map((task) => ({ event: 0, task, ip: "0x400000" })));
  });

  it("plays a case on its own kernel and host, or else on those of the options", () => {
    const sampled = { op: "open", attr: { config: 1, inherit: 1, sample_period: 1000, sample_type: 0x12 } };
    const precise = { op: "open", attr: { config: 1, sample_period: 1000, precise_ip: 1 } };
    const cases = [{ kernel: "6.12" }, {}, { kernel: "7.3.11-amd64", guest: true }];
    const input = cases.map((facts) => JSON.stringify({ model: "ICX", ...facts, steps: [sampled, precise] }));
    const played = JSON.parse(replay(input.join("\n"), "--json", "--kernel", "6.1").stdout);
    expect(played.map(({ kernel, steps }) => [kernel, ...steps.map(({ errno }) => errno)])).toEqual([
      ["6.12", undefined, undefined],
      ["6.1", "EINVAL", undefined],
      ["7.3.11-amd64", undefined, "EOPNOTSUPP"],
    ]);
  });

  it("answers 8,000 forks in a size that grows no faster than they do", () => {
    const forks = Array(8000).fill({ op: "fork" });
    const steps = [{ op: "open", attr: { config: 1, inherit: 1 } }, ...forks, { op: "switch", task: 8000 }];
    const { status, stdout } = replay(JSON.stringify({ model: "SKX", steps }));
    const copies = JSON.parse(stdout).steps.at(-1).copies[0];
    expect([status, Object.keys(copies).length, copies[63], copies[8000]]).toEqual([
      0,
      64,
      "inactive",
      "fixed0",
    ]);
  });

  const withSteps = (...steps) => `\n${JSON.stringify({ model: "SKX", steps })}`;
  it.each([
    ["", /no case in standard input/],
    ["My cases\n{}", /Line 1: a case is a JSON object/],
    ['{"model":"SKX",\n"steps":[\n{"op" "tick"}]}', /Line 3: the case is not valid JSON/],
    [`{"steps":${"[".repeat(500)}`, /nests more than 400 deep/],
    ['{"model":"SKX"}', /needs a field named steps/],
    [withSteps(open, { op: "enable", event: 3 }), /line 2: Step 1: there is no event 3/],
    [withSteps({ op: "open", attr: { confg: 1 } }), /attr has no field named "confg"/],
    [withSteps({ op: "open", attr: { config: 2 ** 60 } }), /config must be a whole number/],
    [withSteps({ op: "tick", cpu: 9 }), /there is no CPU 9/],
    [withSteps({ op: "tick", cpus: 1 }), /tick has no field named "cpus"/],
    [withSteps(null), /is not an op/],
    [
      withSteps({ op: "run", jobs: [{ workload: { main: [{ loop: 1e12, body: [255] }] } }] }),
      /at most 200000000 blocks/,
    ],
  ])("refuses %j", (input, message) => {
    const { status, stderr } = replay(input);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});
