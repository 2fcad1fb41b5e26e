import { isInputError } from "@pmukit/perf-core";
import { readStat } from "@pmukit/perf-tool";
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
      { run: 0, target: "./app", elapsed: 0.501452468, rows: [CYCLES, { value: 400, line: 5 }] },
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
    ["tma_retiring,tma_backend_bound\n20.1,30.2\n", /--metric-only/],
    [RUN.replace("1,200,300", "1,2003,00"), /line 4: "1,2003,00" is not a count/],
    [RUN.replace("      cycles", "\ncycles"), /line 4: a count has no event/],
    ["1,2345 cycles\n400 branches", /line 1: "1,2345" is not a count/],
    ["1.2E+09,,cycles,500000,100,,", /line 1: .* a spreadsheet has rounded it/],
    ["1,,cs,9,100.00,,\n1200300,,cycles,50", /line 2: .* cut short/],
    ["1,,cs,9,100.00,,\n12x00,,cycles,50,100.00,,", /line 2: /],
    ["n/a,,cycles,50,100.00,,\n1,,cs,9,100.00,,", /line 1: .* may be changed/],
    [RUN.replace("1,200,300", "1,2x0,300"), /line 4: /],
    ['{"counter-value" : "12.0", "unit" : "", "event" : "cyc', /line 1: .* cut short/],
    [`${RUN.split("400")[0]}${"9".repeat(1e6)}`, /line 5: it is longer than 2000 characters/],
  ])("is refused with the cause (%#)", (text, message) => {
    expect(() => tables(text)).toThrow(message);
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
