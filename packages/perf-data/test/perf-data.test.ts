import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findModel } from "@pmukit/machines";
import { PERF_SAMPLE, PERF_SAMPLE_BRANCH, PERF_TYPE } from "@pmukit/perf-core";
import { PerfDataFile, PerfDataWriter, readBuildId } from "@pmukit/perf-data";
import { afterAll, describe, expect, it } from "vitest";

const root = mkdtempSync(join(tmpdir(), "pmukit-test-"));
afterAll(() => rmSync(root, { recursive: true }));
const folder = () => mkdtempSync(join(root, "case-"));
const lacks = (name: string) => spawnSync(name, ["--version"]).status !== 0;

const { IP, TID, TIME, PERIOD, CPU, IDENTIFIER, BRANCH_STACK } = PERF_SAMPLE;
const machine = findModel("skylakex").boot();
const open = (label: string, sample_type: number, branch_sample_type = 0) =>
  machine.open(
    { type: PERF_TYPE.HARDWARE, config: 0n, sample_period: 1000, sample_type, branch_sample_type },
    { task: machine.spawn({ cpu: -1 }), label },
  );

describe.skipIf(lacks("perf"))("perf script (needs perf)", () => {
  const common = IP | TID | TIME | PERIOD | CPU | IDENTIFIER;
  const [first, second] = [
    open("first", common),
    open("second", common | BRANCH_STACK, PERF_SAMPLE_BRANCH.ANY),
  ];
  const path = join(root, "perf.data");
  const file = new PerfDataFile(path);
  const writer = new PerfDataWriter(file, [first, second]);
  const rest = { kernel: false, exact: false, pid: 7, addr: undefined, cpu: 1, period: 5, values: undefined };
  const entry = { from: 0x1010n, to: 0x1020n, mispred: true, predicted: false, cycles: 9, type: 0, spec: 0 };
  writer.comm({ pid: 7, tid: 7, time: 1000 }, "naïve", true);
  writer.mmap(
    { pid: 7, tid: 7, time: 1000 },
    { start: 0x1000n, length: 0x1000n, path: "/opt/app", device: 0x803n },
  );
  writer.fork({ pid: 7, tid: 8, time: 2000 }, { pid: 7, tid: 7 });
  for (let n = 0; n < 10_000; n++)
    writer.sample({ ...rest, event: first, ip: 0x1234n, tid: 8, time: 3000 + n, branches: undefined });
  writer.sample({
    ...rest,
    event: second,
    ip: 0x1020n,
    tid: 7,
    time: 5e9,
    branches: { entries: [entry], hwIndex: 0 },
  });
  writer.exit({ pid: 7, tid: 8, time: 6e9 }, 1);
  writer.finish({ buildIds: new Map([["/opt/app", Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8)]]), cpu: "A CPU" });
  file.commit();
  const perf = (...args: string[]) =>
    execFileSync("perf", [...args, "-i", path], { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 })
      .trim()
      .replace(/ +/g, " ")
      .split("\n");

  it("finds every sample, with its event, its thread's name and its file", () => {
    const lines = perf("script", "-F", "comm,tid,cpu,time,period,event,ip,dso");
    expect(lines).toHaveLength(10_001);
    expect(lines[0]).toBe("naïve 8 [001] 0.000003: 5 first: 1234 (/opt/app)");
    expect(lines.at(-1)).toBe(" naïve 7 [001] 5.000000: 5 second: 1020 (/opt/app)");
  });

  it("finds the branches, the tasks and the build ids", () => {
    const dump = perf("report", "-D", "--time", "4,").join();
    expect(dump.match(/0+1010 -> 0+1020 9 cycles M/g)).toHaveLength(1);
    const tasks = perf("script", "-F", "tid", "--show-task-events", "--show-mmap-events").join();
    expect(tasks).toMatch(
      /COMM exec: naïve:7\/7.*MMAP2 7\/7: \[0x1000\(0x1000\) @ 0 08:03 .*FORK\(7:8\):\(7:7\).*EXIT\(7:8\)/,
    );
    expect(perf("buildid-list")).toEqual(["0102030405060708 /opt/app"]);
  });
});

describe("a writer", () => {
  it("refuses events whose samples could not be told apart", () => {
    expect(() => new PerfDataWriter({ write() {} }, [open("a", IP), open("b", IP)])).toThrow(/IDENTIFIER/);
  });
});

describe("a file", () => {
  const written = (path: string, text: string) => {
    const file = new PerfDataFile(path);
    file.write(Buffer.from(text), 0);
    return file;
  };
  const contents = (at: string) => readdirSync(at).map((name) => `${name}: ${readFileSync(join(at, name))}`);

  it("keeps the one before it as .old, and only once it is complete", () => {
    const at = folder();
    written(join(at, "perf.data"), "one").commit();
    written(join(at, "perf.data"), "two").commit();
    written(join(at, "perf.data"), "three").discard();
    expect(contents(at)).toEqual(["perf.data: two", "perf.data.old: one"]);
  });

  it("says why it cannot be written", () => {
    const at = folder();
    mkdirSync(join(at, "taken.old"));
    expect(() => new PerfDataFile(join(at, "no/perf.data"))).toThrow(
      /no.perf\.data: no such file or directory\.$/,
    );
    expect(() => new PerfDataFile(at)).toThrow(/not a folder/);
    expect(() => new PerfDataFile(join(at, "taken"))).toThrow(/taken\.old/);
    expect(() => new PerfDataFile("-")).toThrow(/not to a pipe/);
  });
});

describe("a build id", () => {
  it.skipIf(lacks("readelf"))("is the one that readelf shows (needs readelf)", () => {
    const shown = /Build ID: (\w+)/.exec(
      execFileSync("readelf", ["-n", "/bin/sh"], { encoding: "utf8" }),
    )?.[1];
    expect(Buffer.from(readBuildId("/bin/sh") ?? []).toString("hex")).toBe(shown ?? "");
  });

  it("is absent from a file that is missing, cut short or not ELF", () => {
    const path = join(folder(), "file");
    expect(readBuildId(path)).toBeUndefined();
    for (const text of ["", "#!/bin/sh", "\x7fELF\x02\x01", `\x7fELF\x02\x01${"\x7f".repeat(99)}`]) {
      writeFileSync(path, text);
      expect(readBuildId(path)).toBeUndefined();
    }
  });
});
