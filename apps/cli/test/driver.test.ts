import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";
import { CLI, describeTracing, freshFolder, program } from "./traced.ts";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const folder = freshFolder();
const guide = readFileSync(join(root, "docs/writing-a-driver.md"), "utf8");
const fromGuide = (file) =>
  [...guide.matchAll(/```js\n\/\/ (\S+)\n(.*?)```/gs)]
    .flatMap(([, name, text]) => (name === file ? text : []))
    .join("\n");

/** Each bundle brings its own copy of perf-core and x86, as another vendor's package may. */
const bundle = (contents, outfile) =>
  buildSync({
    stdin: { contents, resolveDir: root },
    outfile: join(folder, outfile),
    bundle: true,
    format: "esm",
    conditions: ["@pmukit/source"],
    external: ["./index.js"],
  });

beforeAll(() => {
  const installed = "node_modules/@pmukit/x86-zhaoxin";
  mkdirSync(join(folder, installed), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  const manifest = { name: "@pmukit/x86-zhaoxin", type: "module", exports: { import: "./index.js" } };
  writeFileSync(join(folder, installed, "package.json"), JSON.stringify(manifest));
  bundle(fromGuide("index.js"), "index.js");
  bundle(fromGuide("test.js"), "test.js");
  bundle(fromGuide("imc.js"), "imc.js");
  // Under another name, so that the built-in model cannot answer for it.
  const renamed = `import { models as all } from "@pmukit/x86-zhaoxin";
    export const models = all.map((model) => ({ ...model, name: "my-" + model.name }));`;
  bundle(renamed, `${installed}/index.js`);
});

const DRIVERS = [
  ["./index.js", "kx6000", "branch.retired"],
  ["@pmukit/x86-zhaoxin", "my-lujiazui", "r28"],
];
const commandsOf =
  (driver, model) =>
  (command, ...args) =>
    spawnSync(process.execPath, [CLI, command, "--driver", driver, "--model", model, ...args], {
      cwd: folder,
      encoding: "utf8",
    });

describe.each(DRIVERS)("--driver %s", (driver, model, branches) => {
  const pmukit = commandsOf(driver, model);
  const json = (...args) => JSON.parse(pmukit(...args, "--json").stdout);

  it("lists its model", () => {
    expect(pmukit("list", "models").stdout).toContain(model);
  });

  it("explains five events on four counters", () => {
    const { rows } = json("explain", `perf stat -e ${Array(5).fill(branches)} ./app`);
    expect(rows.map(({ running }) => running)).toEqual([80, 80, 80, 80, 80]);
  });

  it("plans around its counters and the watchdog", () => {
    const { groups } = json("plan", "-e", `{${branches},r1,r2,instructions},{cycles,r3,r4}`);
    expect(groups).toHaveLength(2);
  });

  it("replays steps", () => {
    writeFileSync(
      join(folder, "case.json"),
      '{"steps": [{"op": "open", "attr": {"type": 4, "config": "0x83"}}]}',
    );
    expect(json("replay", "case.json")[0].steps[0].state).toEqual(["fixed2"]);
  });
});

it.each([
  [".", "kx6000"],
  ["index.js", "kx6000"],
  ["./node_modules/@pmukit/x86-zhaoxin", "my-lujiazui"],
])("finds a driver at the path %s", (driver, model) => {
  expect(commandsOf(driver, model)("list", "models").stdout).toContain(model);
});

describe("the guide's driver", () => {
  const pmukit = commandsOf("./index.js", "kx6000");

  it("keeps the contract", () => {
    expect(() => execFileSync(process.execPath, ["test.js"], { cwd: folder })).not.toThrow();
  });

  it("brings its named events and its metrics", () => {
    expect(pmukit("list", "events").stdout).toMatch(/l1d\.loads .*event=0x68,umask=0x5/);
    const { groups } = JSON.parse(pmukit("plan", "--json", "-M", "Branches").stdout);
    expect(groups.flat().sort()).toEqual(["branch.mispredicted", "branch.retired"]);
    writeFileSync(
      join(folder, "counts.csv"),
      "200,,branch.retired,1000,100.00,,\n50,,branch.mispredicted,1000,100.00,,\n",
    );
    expect(pmukit("metrics", "counts.csv").stdout).toMatch(/0\.25.*miss_ratio|miss_ratio.*0\.25/);
  });
});

describe("a socket-wide PMU that is added to icelakex from outside", () => {
  const pmukit = commandsOf("./imc.js", "icelakex");
  const json = (...args) => JSON.parse(pmukit(...args, "--json").stdout);
  const events = (count, pmu = "uncore_imc") =>
    Array.from({ length: count }, (_, i) => `${pmu}/event=${i + 1}/`);

  it("shares four counters among five events, and leaves the core's alone", () => {
    const { rows, reasons } = json("explain", `perf stat -a --no-merge -e ${events(5)},instructions sleep 1`);
    expect(new Set(rows.slice(0, -1).map(({ running }) => running))).toEqual(new Set([80]));
    expect(rows.at(-1)).toMatchObject({ event: "instructions", running: 100 });
    expect(reasons[0].text).toContain("the memory controller's four counters are taken");
  });

  it("gives each box its own counters", () => {
    const { rows } = json(
      "explain",
      `perf stat -a -e ${events(4, "uncore_imc_0")},${events(4, "uncore_imc_1")} sleep 1`,
    );
    expect(rows.map(({ running }) => running)).toEqual(Array(8).fill(100));
  });

  it("plans groups of at most four, and they run", () => {
    const { groups } = json("plan", "-a", "-e", `${events(7, "uncore_imc_0")}`);
    expect(groups.map((group) => group.length).sort()).toEqual([3, 4]);
    const { rows } = json("explain", `perf stat -a -e '${groups.map((group) => `{${group}}`)}' sleep 1`);
    expect(rows.map(({ running }) => running)).toEqual(Array(7).fill(50));
  });

  it("plans an event of every box", () => {
    expect(pmukit("plan", "-a", "-e", `${events(5)},cycles`).status).toBe(0);
  });
});

describeTracing("--driver on a real program", [], () => {
  const counts = ({ stderr }) => stderr.match(/^\d+(?=,)/gm);

  it.each(DRIVERS)("%s counts what a built-in model counts", (driver, model, branches) => {
    const stat = (name, event) =>
      commandsOf(driver, name)("stat", "-x,", "-e", `instructions,${event}`, "--", program("branchy"));
    const ours = counts(stat(model, branches));
    expect(ours).toHaveLength(2);
    expect(ours).toEqual(counts(stat("skylakex", "branches")));
  });

  it.each(DRIVERS)("%s records samples", (driver, model, branches) => {
    const { stderr } = commandsOf(driver, model)(
      "record",
      "-e",
      branches,
      "-c",
      "1000",
      "--",
      program("branchy"),
    );
    expect(stderr).toMatch(/\b[1-9]\d* samples/);
  });
});
