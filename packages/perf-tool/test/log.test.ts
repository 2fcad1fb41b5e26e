import { printCommand, readCommand, stripLog } from "@pmukit/perf-tool";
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
