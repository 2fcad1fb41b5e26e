import { printCommand, readCommand, stripLog } from "@pmukit/perf-tool";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const LINES = [
  "perf stat \\",
  "  -e branches,cycles \\",
  "  ./app",
  "",
  "   1,200   cycles",
  "1200,,cycles,5,100.00,,",
];
const CLEAN = LINES.join("\n");

describe("a log's prefix", () => {
  it.each([
    ["GitHub Actions", "2025-03-01T10:00:01.1234567Z "],
    ["gh run view", "bench (ubuntu)\tRun perf\t2025-03-01T10:00:01.1234567Z "],
    ["GitLab", "2025-03-01T10:00:01.123456Z 01E "],
    ["Jenkins", "[2025-03-01T10:00:01.123Z] "],
    ["Jenkins's console", "10:00:01 "],
    ["ts", "Mar 01 10:00:01 "],
    ["journald", "Mar  1 10:00:01 box bench.sh[812]: "],
    ["journald, short-iso", "2025-03-01T10:00:01+0100 box perf[812]: "],
    ["journald, short-full", "Sat 2025-03-01 10:00:01 UTC box perf[812]: "],
    ["journald, short-monotonic", "[  812.000123] box perf[812]: "],
    ["Compose", "bench-1  | "],
    ["Compose with a container's name and times", "bench  | 2025-03-01T10:00:01.123456789Z "],
    ["kubectl", "[pod/bench-7d9/main] 2025-03-01T10:00:01.123456789+01:00 "],
    ["a container runtime", "2025-03-01T10:00:01.123456789Z stderr F "],
    ["docker build", "#12 0.345 "],
    ["a quoted log", "> > 2025-03-01T10:00:01Z "],
  ])("is taken off: %s", (_, prefix) => {
    const logged = LINES.map((line) => (prefix + line).trimEnd()).join("\r\n");
    expect(stripLog(logged)).toBe(CLEAN);
    expect(printCommand(readCommand(logged).command)).toBe("perf stat -e branches,cycles ./app");
  });

  it.each([
    CLEAN,
    "dmesg | grep PMU",
    "yes | perf stat ./app",
    "     1.000100200   1,200,300   cycles",
    "[    0.104211] Performance Events: Skylake events",
    "CPU0|1200||cycles|5|100.00",
    "# started on Sat Mar  1 10:00:01 2025",
  ])("is not seen in %j", (text) => expect(stripLog(text)).toBe(text));
});

describe("any log", () => {
  const time = fc.date({ min: new Date("2000-01-01"), max: new Date("2099-01-01"), noInvalidDate: true });
  const name = fc.stringMatching(/^[a-z][a-z\d.-]{0,20}$/);
  const stamp = fc
    .tuple(time, fc.constantFrom("Z", "456789Z", "+01:00", " -0800", ""), fc.constantFrom("T", " "))
    .map(([date, zone, gap]) => date.toISOString().replace("T", gap).replace("Z", zone));
  const prefix = fc.oneof(
    stamp,
    stamp.map((text) => `[${text}]`),
    fc.tuple(stamp, name, name, fc.nat()).map(([at, host, unit, pid]) => `${at} ${host} ${unit}[${pid}]:`),
    fc.tuple(name, fc.nat(99)).map(([service, copy]) => `${service}-${copy}  |`),
    fc.tuple(name, name).map(([pod, container]) => `[pod/${pod}/${container}]`),
    fc.constant(">"),
  );

  it("gives its program's text back, under up to three prefixes on each line", () => {
    const prefixes = fc.array(fc.array(prefix, { maxLength: 3 }), { minLength: LINES.length });
    const check = (before, end): void => {
      expect(stripLog(LINES.map((line, at) => [...before[at], line].join(" ").trimEnd()).join(end))).toBe(
        CLEAN,
      );
    };
    fc.assert(fc.property(prefixes, fc.constantFrom("\n", "\r\n"), check), { seed: 3, numRuns: 300 });
  });

  it("loses only the starts of lines, however they are damaged", () => {
    const piece = fc.oneof(
      prefix,
      fc.string({ maxLength: 4 }),
      fc.constantFrom(" ", "\t", "^C", "##[error]", "#1 0.1"),
    );
    const line = fc
      .tuple(fc.array(piece, { maxLength: 5 }), fc.nat(30))
      .map(([parts, cut]) => parts.join("").slice(cut));
    const check = (lines): void => {
      const kept = stripLog(lines.join("\n")).split("\n");
      expect(kept.map((rest, at) => lines[at].endsWith(rest))).toEqual(lines.map(() => true));
    };
    fc.assert(fc.property(fc.array(line, { minLength: 1 }), check), { seed: 4, numRuns: 500 });
  });
});

describe("what a terminal adds", () => {
  it("is taken off, and every line keeps its number", () => {
    const transcript = [
      'Script started on 2025-03-01 10:00:00+00:00 [TERM="xterm"]\n',
      "\u001b[?2004h\u001b]0;me@box: ~\u0007\u001b[01;32mme@box\u001b[00m:~$ perf stay\b\u001b[Kt -a\r\n",
      "\u001b[?2004l\r^C1200,,cycles\r\r\n",
      "Script done on 2025-03-01 10:00:09+00:00",
    ];
    expect(stripLog(transcript.join(""))).toBe("\nme@box:~$ perf stat -a\n1200,,cycles\n");
  });
});
