import { findModel } from "@pmukit/machines";
import {
  type Count,
  EventTable,
  metricColumn,
  parseCommand,
  readStat,
  StatPrinter,
  selectEvents,
} from "@pmukit/perf-tool";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const model = findModel("skylakex");
const table = await EventTable.load(model);

function count(name: string, value: number | Count["status"], running = 1000, enabled = running): Count {
  const [selector] = table.resolve(name);
  if (!selector) throw new Error(name);
  const reading = { count: BigInt(typeof value === "number" ? value : 0), enabled, running };
  return { selector, name, reading, status: typeof value === "number" ? "counted" : value, estimated: false };
}

// The expected lines of this suite are what perf 6.12 printed for these counts.
describe("perf's own layouts", () => {
  const run = (clock: number, duration: number, elapsed = duration) => ({
    elapsed,
    counts: [
      count("task-clock", clock, clock),
      count("cycles:u", "not supported", 0),
      count("duration_time", duration, duration),
    ],
  });

  it("has its text", () => {
    expect(new StatPrinter().totals([run(921_223, 151_675_985, 151_608_606)], "sleep 0.15")).toEqual([
      "",
      " Performance counter stats for 'sleep 0.15':",
      "",
      "              0.92 msec task-clock                       #    0.006 CPUs utilized             ",
      "   <not supported>      cycles:u                                                              ",
      "         151675985 ns   duration_time                    #  164.646 G/sec                     ",
      "",
      "       0.151608606 seconds time elapsed",
      "",
    ]);
  });

  it("has its CSV", () => {
    expect(new StatPrinter({ separator: "," }).totals([run(716_975, 151_306_147)], "")).toEqual([
      "0.72,msec,task-clock,716975,100.00,0.005,CPUs utilized",
      "<not supported>,,cycles:u,0,100.00,,",
      "151306147,ns,duration_time,151306147,100.00,211.034,G/sec",
    ]);
  });

  it("has its JSON, and keys for accuracy", () => {
    expect(
      new StatPrinter({ json: true }).interval(run(704_206, 100_302_551, 1e8), 100_241_129).slice(0, 2),
    ).toEqual([
      '{"interval" : 0.100241129, "counter-value" : "0.704206", "unit" : "msec", "event" : "task-clock", "event-runtime" : 704206, "pcnt-running" : 100.00, "metric-value" : "0.007042", "metric-unit" : "CPUs utilized", "metric-accuracy" : "exact", "accuracy" : "exact"}',
      '{"interval" : 0.100241129, "counter-value" : "<not supported>", "unit" : "", "event" : "cycles:u", "event-runtime" : 0, "pcnt-running" : 100.00, "metric-value" : "0.000000", "metric-unit" : "", "accuracy" : "absent"}',
    ]);
  });

  it("has its intervals", () => {
    expect(new StatPrinter().interval(run(676_674, 100_277_733), 100_224_214).slice(0, 2)).toEqual([
      "#           time             counts unit events",
      "     0.100224214               0.68 msec task-clock                       #    0.007 CPUs utilized             ",
    ]);
  });

  it("has its noise over repeated runs", () => {
    const runs = [
      { counts: [count("faults:u", 71)], elapsed: 151_369_700 },
      { counts: [count("faults:u", 73)], elapsed: 151_392_700 },
    ];
    expect(new StatPrinter().totals(runs, "sleep 0.15").slice(1, 6)).toEqual([
      " Performance counter stats for 'sleep 0.15' (2 runs):",
      "",
      "                72      faults:u                                                                ( +-  1.39% )",
      "",
      "         0.1513812 +- 0.0000115 seconds time elapsed  ( +-  0.01% )",
    ]);
    expect(new StatPrinter({ separator: "," }).totals(runs, "")).toEqual([
      "72,,faults:u,1.39%,1000,100.00,,",
    ]);
  });
});

describe("a multiplexed count", () => {
  const runs = [{ counts: [count("branches", 2_000_000, 2000, 3000)], elapsed: 3000 }];

  it("is scaled, shown with its share, and marked as an estimate", () => {
    expect(new StatPrinter({ thousands: true }).totals(runs, "")[3]).toMatch(
      /^ +3,000,000 +branches +# +\(est\.\) +\(66\.67%\)$/,
    );
    expect(new StatPrinter({ separator: ";" }).totals(runs, "")).toEqual([
      "3000000;;branches;2000;66.00;;(estimated)",
    ]);
  });

  it("stays as it is with --no-scale", () => {
    expect(new StatPrinter({ separator: ";", scale: false }).totals(runs, "")[0]).toMatch(/^2000000;/);
  });
});

describe("a metric", () => {
  it("stands beside its first event, unless a count is missing", async () => {
    const command = parseCommand(["stat", "-M", "tma_info_thread_ipc", "./app"]);
    const rows = await selectEvents(command, table, { model });
    const printer = new StatPrinter({ separator: ",", metrics: await metricColumn(rows, table) });
    const print = (cycles: number | Count["status"]) =>
      printer.totals(
        [{ counts: rows.map(({ text }) => count(text, /inst/i.test(text) ? 300 : cycles)), elapsed: 1 }],
        "",
      );
    expect(print(200)[0]).toMatch(/,1\.50,tma_info_thread_ipc$/);
    expect(print("not modelled").join()).not.toContain("tma_");
  });
});

describe("what is printed", () => {
  it("is read back as the same counts, in each layout", () => {
    const name = fc.constantFrom(
      "cycles:u",
      "instructions",
      "branches",
      "branch-misses",
      "cpu/event=0xc4,umask=1/u",
    );
    const row = fc.tuple(name, fc.nat(2 ** 31 - 1), fc.constantFrom(250, 1000), fc.boolean());
    const layout = fc.constantFrom(
      {},
      { thousands: true },
      { separator: "," },
      { separator: ";" },
      { json: true },
    );
    const property = fc.property(fc.array(row, { minLength: 1 }), layout, (rows, options) => {
      const counts = rows.map(([event, value, running, estimated]) => ({
        ...count(event, value, running, 1000),
        estimated,
      }));
      const text = new StatPrinter(options).totals([{ counts, elapsed: 1000 }], "./app").join("\n");
      expect([...readStat(text)].flatMap((read) => read.rows)).toMatchObject(
        rows.map(([event, value, running]) => ({
          event,
          value: (value * 1000) / running,
          running: running / 10,
        })),
      );
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});
