import { isInputError } from "@pmukit/perf-core";
import { readPerfOutput, readStat } from "@pmukit/perf-tool";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const tables = (text) => [...readStat(text)];
const rows = (text) =>
  tables(text).flatMap(({ rows, ...table }) => rows.map((row) => ({ ...table, ...row })));
const CYCLES = { event: "cycles", value: 1200300, status: "counted" };
const HALF = { ...CYCLES, running: 49.98 };

describe("one row of perf stat", () => {
  it.each([
    ["     1,200,300      cycles:u          #  1.2 GHz        (49.98%)    ", { ...HALF, event: "cycles:u" }],
    ["     1.200.300      cycles                              (49,98%)", HALF],
    ["     1 200 300      cycles", { ...CYCLES, running: 100 }],
    ["1\u202f200\u202f300      cycles", CYCLES],
    ["1\u00a0200\u00a0300\u00a0\u00a0cycles", CYCLES],
    ["1'200'300 cycles", CYCLES],
    ["1’200’300 cycles", CYCLES],
    ["12,00,300 cycles", CYCLES],
    ["1.200 cycles", { value: 1200 }],
    ["1200300      cycles            [49.98%]", HALF],
    ["1200300      cycles            [49,98%]", HALF],
    ["1200300  cycles  (scaled from 49.98%)", HALF],
    ["2.50 msec task-clock", { value: 2.5, unit: "msec", event: "task-clock" }],
    ["1.002,50 msec task-clock", { value: 1002.5 }],
    ["1 002,50 msec task-clock", { value: 1002.5 }],
    ["1002.504321      task-clock (msec)  # 0.9 CPUs utilized", { value: 1002.504321, event: "task-clock" }],
    ["120,030      branches          #  5.25% of all   ( +- 0.30% )", { value: 120030, running: 100 }],
    ["120,030      branches   #  5.25% of all   ( +- 0.30% )  (12.50%)", { running: 12.5 }],
    [
      " <not counted>      branches          (0.00%)",
      { status: "not counted", value: Number.NaN, running: 0 },
    ],
    ["<not counted> msec task-clock", { status: "not counted", event: "task-clock" }],
    ["<not supported>     LLC-loads", { status: "not supported", event: "LLC-loads" }],
    ["   1.000100200   1,200,300   cycles", { ...CYCLES, time: 1.0001002 }],
    ["   1.000100200 CPU3  1 200 300   cycles [cpu]", { ...CYCLES, scope: "CPU3", pmu: "cpu" }],
    ["S0-D0-C1   2   1 200 300   cycles", { ...CYCLES, scope: "S0-D0-C1" }],
    ["S0  2   300   cycles", { value: 300, scope: "S0" }],
    ["Web Content-412   1,200,300   cycles", { ...CYCLES, scope: "Web Content-412" }],
    ["2 x-124   1,200,300   cycles", { ...CYCLES, scope: "2 x-124" }],
    ["Worker #1 (io)-7   1,200,300   cycles  # 1 GHz", { ...CYCLES, scope: "Worker #1 (io)-7" }],
    ["working...     2.001000000   1,200,300   cycles", { ...CYCLES, time: 2.001 }],
    ["working...1200300,,cycles,500000,49.98,,", HALF],
    ['50% {"counter-value" : "1200300.000000", "event" : "cycles", "pcnt-running" : 49.98}', HALF],
    ["2025-03-01T10:00:01.1234571Z      1,200,300      cycles", CYCLES],
    ["^C1200300,,cycles,500000,49.98,,", HALF],
    ["1200300,,cycles,1234,1000,100.00,,", { ...CYCLES, scope: "1234", running: 100, runtime: 1000 }],
    ["1200300,,cycles,1000,100,3.00,GHz", { ...CYCLES, scope: "", running: 100, runtime: 1000 }],
    ["<not modelled>      cs:u", { status: "not modelled" }],
    ["1200300  cycles:u  # 3.000 GHz (est.)", { estimated: true }],
    ["1200300  instructions:u  # ~2.29  insn per cycle (est.)", { estimated: false }],
    ["1200300,,cycles,500000,100.00,3.0,GHz (estimated)", { estimated: true }],
    [
      '{"counter-value" : "1.0", "event" : "cycles", "pcnt-running" : 100.00, "accuracy" : "estimated"}',
      { estimated: true },
    ],
    ["1,200,300   cycles    system.slice   # 1 GHz", { ...CYCLES, scope: "system.slice" }],
    ["> > 1,200,300   cycles  # \u001b[35m 1.2\u001b[0m GHz\n> > (49.98%)", HALF],
    ["1,200,300   cycles  # 1.2 GHz\n     # 0.3 stalls  (49.98%)", HALF],
    ["1,200,300   cycles  #\n12.34 M/sec  (49.98%)", HALF],
    ["1,200,300   cycles\n  TopdownL1   #  20.1 %  tma_retiring  (49.98%)", { running: 100 }],
    ["1,200,300   cycles\n  TopdownL1   #  20.1 %  a\n  # 3.0 %  b  (49.98%)", { running: 100 }],

    ["1200300,,cycles,500000,50.00,,", { ...CYCLES, running: 50, runtime: 500000 }],
    [
      "<not counted>;;cpu/event=0xc4,umask=0x0/;0;100.00;;",
      { status: "not counted", running: 0, event: "cpu/event=0xc4,umask=0x0/" },
    ],
    ["1200300,,cycles,500000,49,98,1,GHz", HALF],
    ["1200300,, cycles ,500000,49.98,,", HALF],
    ["1200300,,cycles,500000,49.98,,\n,,,TopdownL1,500000,50.00,20.1,%  tma_retiring", HALF],
    ["2,50,msec,task-clock,500000,100,00,0,9,CPUs utilized", { value: 2.5, unit: "msec", running: 100 }],
    ["7,,cpu/event=0xc4,umask=0,edge/u,500000,49.98,,", { value: 7, event: "cpu/event=0xc4,umask=0,edge/u" }],
    ["CPU2;1200300;;cycles;500000;50.00;1.2;GHz", { ...CYCLES, scope: "CPU2" }],
    [
      "     0.250100200 ;CPU0 ;1200300 ; ;cycles ;500000 ;100,00 ; ;",
      { ...CYCLES, time: 0.2501002, scope: "CPU0" },
    ],
    ["S0,2,14,,cs,1731812,100.00,,", { value: 14, scope: "S0" }],
    [
      "1.000100200,S0,2,14,25,msec,task-clock,1731812,100,00,,",
      { value: 14.25, scope: "S0", time: 1.0001002 },
    ],
    ["1200300,,cycles,/docker/a1,500000,49.98,,", { ...HALF, scope: "/docker/a1" }],
    ["1200300,,cycles,4.87%,500000,49.98,,", { ...HALF, runtime: 500000 }],
    ["1200300,,cycles,4,87%,500000,49,98,,", { ...HALF, runtime: 500000 }],
    ["1200300\t\tcycles\t500000\t49.98\t\t", HALF],
    ["1200300  cycles 500000 49.98  ", HALF],
    ["1200300::cycles:u:500000:49.98::", { ...HALF, event: "cycles:u" }],
    ['"1200300","","cpu/a,b/","500000","49,98","",""', { ...HALF, event: "cpu/a,b/" }],
    ["# started on Mon\n\n1200300,,cycles,500000,49.98,,\n,,,,,0.5,stalls per insn", HALF],

    [
      '{"counter-value" : "1200300.000000", "unit" : "", "event" : "cycles", "event-runtime" : 500000, "pcnt-running" : 49.98}',
      { ...HALF, runtime: 500000 },
    ],
    [
      '{"counter-value" : "1200300,000000", "unit" : "", "event" : "cycles", "event-runtime" : 500000, "pcnt-running" : 49,98}',
      HALF,
    ],
    [
      JSON.stringify(
        [
          { cpu: "1", interval: 2, event: "cycles", "pcnt-running": 49.98, "counter-value": "1200300.0" },
          { "metric-value": "1" },
        ],
        null,
        2,
      ),
      { ...HALF, scope: "CPU1", time: 2 },
    ],
  ])("%j is read", (text, row) => {
    expect(rows(text)).toMatchObject([row]);
  });
});

const RUN = `
 Performance counter stats for './app':

         1,200,300      cycles
               400      branches

       0.501452468 seconds time elapsed

       0.001344000 seconds user
`;

describe("the output as a whole", () => {
  it("falls into runs, each with its target and length", () => {
    expect(tables(RUN + RUN.replace("./app", "system wide"))).toMatchObject([
      {
        run: 0,
        target: "./app",
        elapsed: 0.501452468,
        cpuSeconds: 0.001344,
        rows: [CYCLES, { value: 400, line: 5 }],
      },
      { run: 1, target: "system wide" },
    ]);
  });

  it.each(["\r\n", "\r"])("may end its lines with %j", (end) => {
    expect(tables(RUN.replaceAll("\n", end))).toEqual(tables(RUN));
  });

  it("may follow a command, a fence and the program's own output", () => {
    const pasted = `\`\`\`\n$ perf stat ./app\n12 cycles\n3.14159 found\n1,2,3\n${RUN}\`\`\`\n`;
    expect(rows(pasted).map(({ value }) => value)).toEqual([1200300, 400]);
  });

  it("gives a table for each interval and CPU, and a new run when time starts again", () => {
    const text = ["1", "2", "1"].flatMap((s) =>
      ["CPU0", "CPU1"].map((cpu) => `${s}.000000000,${cpu},5,,cs,9,100.00,,\n`),
    );
    expect(tables(text.join("")).map(({ run, time, scope }) => `${run} ${time} ${scope}`)).toEqual([
      "0 1 CPU0",
      "0 1 CPU1",
      "0 2 CPU0",
      "0 2 CPU1",
      "1 1 CPU0",
      "1 1 CPU1",
    ]);
  });

  it.each([
    ["", /found no counts/],
    ["1.000000000  5  cycles\n2.000000000  1,2x0  cycles", /line 2: this is not a row/],
    [RUN.replace("1,200,300", "1,2003,00"), /line 4: "1,2003,00" is not a count/],
    [RUN.replace("      cycles", "\ncycles"), /line 4: a count has no event/],
    ["1,2345 cycles\n400 branches", /line 1: "1,2345" is not a count/],
    ["1.2E+09,,cycles,500000,100,,", /line 1: .* a spreadsheet has rounded it/],
    ["1,,cs,9,100.00,,\n1200300,,cycles,50", /line 2: .* cut short/],
    ["1200300,,cycles,50,n/a,,\n1,,cs,9,100.00,,", /line 1: .* may be changed/],
    ["%  tma_a,%  tma_b,%  tma_c,%  tma_d,\n1.0,2.0,", /line 2: its values do not line up/],
    ["1,,cs,9,100.00,,\n12x00,,cycles,50,100.00,,", /line 2: /],
    ["n/a,,cycles,50,100.00,,\n1,,cs,9,100.00,,", /line 1: .* may be changed/],
    [RUN.replace("1,200,300", "1,2x0,300"), /line 4: /],
    ['{"counter-value" : "12.0", "unit" : "", "event" : "cyc', /line 1: .* cut short/],
    [`${RUN.split("400")[0]}${"9".repeat(1e6)}`, /line 5: it is longer than 2000 characters/],
  ])("is refused with the cause (%#)", (text, message) => {
    expect(() => tables(text)).toThrow(message);
  });
});

describe("runs that no heading divides", () => {
  const csv = (...counts) =>
    counts.map(([event, value, runtime, share]) => `${value},,${event},${runtime},${share}.00,,\n`).join("");
  const pair = (cycles, runtime, share) =>
    csv(["cycles", cycles, runtime, share], ["instructions", 5, runtime, share]);
  const runs = (text) => tables(text).map(({ rows }) => rows.length);

  it.each([
    ["that differ in their counts", pair(300, 1000, 100) + pair(900, 1000, 100), [2, 2]],
    [
      "that differ only in their length",
      pair(300, 1000, 100) + pair(301, 1001, 100) + pair(302, 1002, 100),
      [2, 2, 2],
    ],
    [
      "of which the second begins with another event",
      pair(300, 1000, 100) + csv(["cs", 1, 3000, 100]) + pair(900, 3000, 100),
      [2, 3],
    ],
    [
      "that multiplex",
      csv(["r1", 1, 510, 51], ["r2", 1, 490, 49], ["r1", 2, 500, 50], ["r2", 2, 500, 50]),
      [2, 2],
    ],
    ["under titles", "before:\n10 cycles (50.00%)\nafter:\n30 cycles (50.00%)", [1, 1]],
    ["before a heading", `  1,000   cycles\n${RUN}`, [1, 2]],
    ["between a command and a heading", `$ perf stat ./a\n  1,000   cycles\nafter:${RUN}`, [1, 2]],
    ["but not a program's own table", `$ perf stat ./a\n  12   apples\n  7   pears\n${RUN}`, [2]],
    ["but not a second group of one run", pair(300, 500, 50) + pair(900, 500, 50), [4]],
    ["nor a group that is named twice and fits", pair(300, 1000, 100) + pair(301, 1000, 100), [4]],
  ])("are told apart %s", (_, text, sizes) => {
    expect(runs(text)).toEqual(sizes);
  });

  it("take their program from the command above them", () => {
    const text = `$ perf stat -x, ./old 1\n${pair(1, 9, 100)}u@h:~$ sudo perf stat -x, -a -- ./new\n${csv(["cs", 1, 9, 100])}`;
    expect(tables(text).map(({ program }) => program)).toEqual(["./old 1", "./new"]);
  });
});

describe("the values that perf worked out", () => {
  const figures = (text) =>
    tables(text).flatMap(({ time, scope, figures }) =>
      figures.map(({ name, value, unit, pmu, running }) =>
        [time, scope, pmu, name, value, unit, running].filter(Boolean).join(" "),
      ),
    );
  const HEADING = " Performance counter stats for 'system wide':\n\n";

  it.each([
    [
      "5  cycles  # 1.0 GHz\n  TopdownL1 (cpu_core)  #  10.0 %  tma_a\n   #  5,5 %  tma_b  (60.00%)\n7  branches",
      ["cpu_core tma_a 10 % 60", "cpu_core tma_b 5.5 % 60"],
    ],
    [
      "5  slots  #  0.5 tma_ipc\n  # 3.0 %  retiring\n  # 1.00  stalled cycles per insn",
      ["tma_ipc 0.5", "retiring 3 %"],
    ],
    ["5,,cycles,9,100.00,,\n,,,,TopdownL1,9,50.00,,,\n,,,,,10.0,%  tma_a\n,,,,,,", ["tma_a 10 % 50"]],
    [
      '{"event-runtime" : 9, "pcnt-running" : 50.00, "metricgroup" : "TopdownL1"}\n{"metric-value" : "10.000000", "metric-unit" : "%  tma_a"}',
      ["tma_a 10 % 50"],
    ],
    [
      `${HEADING}   %  tma_retiring %  tma_backend_bound\n     30.0     50.0`,
      ["tma_retiring 30 %", "tma_backend_bound 50 %"],
    ],
    [
      `${HEADING}      %  tma_retiring %  tma_backend_bound\nCPU1                                   50.0`,
      ["CPU1 tma_backend_bound 50 %"],
    ],
    [
      `${HEADING}  GHz   insn per cycle branch-misses of all branches\n 3.1  1.50  2.00%`,
      ["GHz 3.1", "insn per cycle 1.5", "branch-misses of all branches 2 %"],
    ],
    [
      `${HEADING}     retiring   bad speculation\nS0-D0-C1  2  30.0%  5.0%`,
      ["S0-D0-C1 retiring 30 %", "S0-D0-C1 bad speculation 5 %"],
    ],
    [
      "#   time  %  tma_a  %  tma_b\n 1.000000000  1.0  2.0\n#   time  %  tma_a  %  tma_b\n 2.000000000  3.0  4.0",
      ["1 tma_a 1 %", "1 tma_b 2 %", "2 tma_a 3 %", "2 tma_b 4 %"],
    ],
    ["time,cpu,%  tma_a,%  tma_b,\n1.000000000,CPU0,,2.0,", ["1 CPU0 tma_b 2 %"]],
    ["tma_retiring,tma_backend_bound\n20.1,30.2\n", ["tma_retiring 20.1", "tma_backend_bound 30.2"]],
    ['{"%  tma_a" : "1.0", "IPC" : "2.0"}\n{"level": "info", "event": "start"}', ["tma_a 1 %", "IPC 2"]],
  ])("are read from %j", (text, found) => {
    expect(figures(text)).toEqual(found);
  });
});

describe("a whole paste", () => {
  it("gives perf's rows and messages, whatever else it holds", () => {
    const { tables, messages } = readPerfOutput(`$ id -u
1000
$ ls
3 files
$ perf stat -e cycles,branches ./app
${RUN.replace("400", "4x0")}
Some events weren't counted. Try disabling the NMI watchdog:
	perf stat ...
$ perf record -a
Error:
Access to performance monitoring and observability operations is limited.
perf_event_paranoid setting is 4:
cycles:u: PMU Hardware doesn't support sampling/overflow-interrupts. Try 'perf stat'
The sys_perf_event_open() syscall returned with 22 (Invalid argument) for event (cpu/event=1/u).
{"counter-value" : "1`);
    expect(tables).toMatchObject([{ program: "./app", rows: [CYCLES] }]);
    expect(messages).toMatchObject([
      { kind: "watchdog-hint" },
      { kind: "access", paranoid: 4 },
      { kind: "no-sampling", event: "cycles:u" },
      { kind: "open-failed", errno: 22, event: "cpu/event=1/u" },
    ]);
  });
});

describe("random output", () => {
  const count = fc.record({
    event: fc.constantFrom("cycles", "UOPS_ISSUED.ANY:u", "cpu/event=0xc4,umask=0x1/k", "L1-dcache-loads"),
    value: fc.oneof(fc.nat(2000), fc.maxSafeNat()),
    running: fc.integer({ min: 1, max: 10000 }).map((n) => n / 100),
  });
  const style = fc.record({
    locale: fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN"),
    form: fc.constantFrom("text", "json", ",", ";", "\t", "|"),
    time: fc.constantFrom("", "12.000100200"),
    scope: fc.constantFrom("", "CPU7", "S0-D0-C3"),
    end: fc.constantFrom("\n", "\r\n"),
  });
  function print({ event, value, running }, { locale, form, time, scope }) {
    const share = running.toLocaleString(locale, { minimumFractionDigits: 2 });
    const before = [time, scope, scope[0] === "S" && "2"].filter(Boolean);
    if (form === "text") return [...before, value.toLocaleString(locale), event, `(${share}%)`].join("   ");
    if (form !== "json") return [...before, value, "", event, 1000, share, "", ""].join(form);
    const where = scope[0] === "S" ? `"core" : "${scope}", ` : scope && '"cpu" : "7", ';
    return `{${time && `"interval" : ${time}, `}${where}"counter-value" : "${value}${share.at(-3)}000000", "event" : "${event}", "pcnt-running" : ${share}}`;
  }
  const output = fc.tuple(fc.array(count, { minLength: 1, maxLength: 4 }), style);
  const printAll = ([counts, how]) => counts.map((one) => print(one, how)).join(how.end);

  it("gives back what was printed, in every form and locale", () => {
    fc.assert(
      fc.property(output, ([counts, how]) => {
        const where = { scope: how.scope, time: how.time ? Number(how.time) : undefined };
        expect(rows(printAll([counts, how]))).toMatchObject(counts.map((one) => ({ ...one, ...where })));
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  it("that is damaged is read or refused, and never crashes", () => {
    const junk = fc.string({ unit: fc.constantFrom(...'{}[]"\\,;.#<>%() \n\u001b09ae-/'), maxLength: 6 });
    fc.assert(
      fc.property(output, fc.nat(), fc.nat(8), junk, (one, at, cut, put) => {
        const text = printAll(one);
        const place = at % text.length;
        try {
          const found = rows(text.slice(0, place) + put + text.slice(place + cut));
          return found.every((row) => row.status !== "counted" || row.value >= 0);
        } catch (error) {
          return isInputError(error) && !error.message.includes("\u001b");
        }
      }),
      { seed: 2, numRuns: 4000 },
    );
  });
});
