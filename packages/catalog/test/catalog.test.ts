import {
  CATALOG_NAMES,
  FORMULA_LIMITS,
  type Formula,
  joinMetrics,
  literalsFor,
  loadCommonMetrics,
  loadEvents,
  loadMetricIndex,
  loadMetrics,
  loadTopics,
  MetricTable,
  parseFormula,
  printFormula,
  scaleOf,
} from "@pmukit/catalog";
import { isInputError } from "@pmukit/perf-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const host = (smt = true, coreWide = false) => ({
  literals: literalsFor({ smt, coreWide }),
  hasEvent: (event) => event === "cycles",
});
const metric = (name, formula, more = {}) => ({ name, pmu: "cpu", formula, groups: [], ...more });

function calculate(formula, counts = {}, machine = host()) {
  const one = metric("m", formula);
  const { inputs, evaluate } = new MetricTable([one], machine).calculation(one);
  return evaluate(inputs.map((name) => counts[name] ?? Number.NaN));
}

describe("the events", () => {
  it.each([
    ["skylakex", "cpu", "br_inst_retired.near_taken", "event=0xc4,period=400009,umask=0x20"],
    ["skylakex", "cpu", "cycle_activity.stalls_total", "event=0xa3,cmask=4,period=2000003,umask=4"],
    ["skylakex", "cpu", "frontend_retired.dsb_miss", "event=0xc6,period=100007,umask=1,frontend=0x11"],
    ["skylakex", "cpu", "cpu_clk_unhalted.thread_any", "event=0x3c,any=1,period=2000003"],
    ["sapphirerapids", "cpu", "inst_retired.any", "event=0xc0,period=2000003"],
    ["alderlake", "cpu_atom", "cpu_clk_unhalted.core", "event=0x3c,period=2000003"],
    ["amdzen3", "cpu", "ex_ret_mmx_fp_instr.sse_instr", "event=0xcb,umask=4"],
    [
      "nehalemep",
      "cpu",
      "mem_inst_retired.latency_above_threshold_0",
      "event=0xb,period=2000000,umask=0x10,ldlat=0",
    ],
    ["icelakex", "uncore_imc", "unc_m_cas_count.rd", ""],
  ])("of %s give %s's %s the terms that perf does", async (model, pmu, name, terms) => {
    expect(await loadEvents(model)).toContainEqual({ name, pmu, terms });
  });

  it("have one lower-case name each on a PMU", async () => {
    for (const model of CATALOG_NAMES) {
      const names = (await loadEvents(model)).map(({ pmu, name }) => `${pmu} ${name}`);
      expect(new Set(names).size).toBe(names.length);
      expect(names.filter((name) => !/^\w+ [a-z0-9_][a-z0-9_.]*$/.test(name))).toEqual([]);
    }
  });

  it("are those of the version of perf that is asked for", async () => {
    const knows = async (perf) =>
      (await loadEvents("icelakex", perf)).some(({ name }) => name === "l2_lines_out.useless_hwpf");
    expect([await knows("6.12"), await knows("7.3")]).toEqual([false, true]);
    expect(await loadEvents("amdzen4", "6.1")).toEqual(await loadEvents("amdzen3", "6.1"));
    expect(await loadEvents("graniterapids", "6.1")).toEqual([]);
  });

  it("of an Arm core include the architecture's, with their numbers", async () => {
    expect(await loadEvents("neoverse-v1")).toContainEqual({
      name: "cpu_cycles",
      pmu: "cpu",
      terms: "event=0x11",
    });
  });

  it("have the vendor's topics", async () => {
    expect((await loadTopics("skylakex")).get("dtlb_load_misses.walk_completed")).toBe("virtual memory");
  });

  it("of an unknown model or perf are refused", async () => {
    await expect(loadEvents("skylakex", "5.4")).rejects.toThrow(/no perf 5.4/);
    await expect(loadEvents("constructor")).rejects.toThrow(/no model constructor/);
  });
});

describe("every formula of the catalog", () => {
  const lists = CATALOG_NAMES.flatMap((model) => ["6.1", "6.12", "7.3"].map((perf) => [model, perf]));

  it.each(lists)("of %s in perf %s parses, prints back and has a calculation", async (model, perf) => {
    const metrics = [...(await loadMetrics(model, perf)), ...(await loadCommonMetrics(perf))];
    const table = new MetricTable(metrics, host());
    for (const one of table.metrics) {
      for (const text of [one.formula, one.threshold ?? "1"]) {
        const formula = parseFormula(text);
        expect(parseFormula(printFormula(formula))).toEqual(formula);
      }
      const events = table.calculation(one).inputs.filter((input) => !/^#|\(/.test(input));
      expect(events.toSorted()).toEqual(table.events(one).toSorted());
      // A threshold is judged from metrics alone.
      expect(table.threshold(one)?.inputs.filter((name) => !table.find(name, one.pmu)) ?? []).toEqual([]);
      expect(scaleOf(one).factor).toBeGreaterThan(0);
    }
  });
});

describe("an index of metrics", () => {
  it.each(["alderlake", "amdzen4", "sapphirerapids"])(
    "of %s answers as the whole list does",
    async (model) => {
      const common = await loadCommonMetrics("7.3");
      const whole = [...(await loadMetrics(model, "7.3")), ...common];
      const table = new MetricTable(joinMetrics(await loadMetricIndex(model, "7.3"), common), host());
      for (const word of new Set(whole.flatMap(({ name, groups }) => [name, ...groups]))) {
        const has = (one) =>
          [one.name, ...one.groups].some((own) => own.toLowerCase() === word.toLowerCase());
        expect(table.select(word.toUpperCase())).toEqual(whole.filter(has));
      }
      for (const { name, pmu } of whole)
        expect(table.find(name, pmu)).toBe(table.metrics.find((one) => one.name === name && one.pmu === pmu));
      expect(table.select("all")).toEqual(whole);
      expect(table.select("No_group")).toEqual(whole.filter(({ groups }) => groups.length === 0));
    },
  );
});

describe("a formula", () => {
  it.each([
    ["1 + 2 * 3 - 4 / 8", 6.5],
    ["10 - 3 - 2", 5],
    ["-2 * -3", 6],
    ["7.9 % 4", 3],
    ["1e3 + .5 + 2e-1", 1000.7],
    ["2 > 1 & 3 > 4", 0],
    ["2 > 1 | 3 > 4 & 0", 1],
    ["1 ^ 5", 0],
    ["min(3, 2) + max(3, 2)", 5],
    ["d_ratio(3, 0) + d_ratio(3, 2)", 1.5],
    ["1 if 0 else 2 if 0 else 3", 3],
    ["4 if #SMT_on else 5", 4],
    ["has_event(cycles) + has_event(el\\-start)", 1],
    ["1 / 0", Number.NaN],
    ["max(absent, 1)", Number.NaN],
    ["1 if absent else 2", Number.NaN],
    ["absent > 1 & 0", 0],
    ["absent > 1 | 1", 1],
  ])("%s comes to %s", (formula, value) => {
    expect(calculate(formula)).toBe(value);
  });

  it("spells its events as -e takes them", () => {
    const formula = "cpu@A.B\\,cmask\\=1@ / topdown\\-retiring + C:k + 2_PORTS";
    expect(calculate(formula, { "cpu/A.B,cmask=1/": 6, "topdown-retiring": 3, "C:k": 1, "2_PORTS": 4 })).toBe(
      7,
    );
  });

  it("takes a literal that the host lacks as an input", () => {
    expect(calculate("#num_cores * source_count(X)", { "#num_cores": 4, "source_count(X)": 2 })).toBe(8);
  });

  it.each([
    ["a +", /character 4: expected a number, a name or a bracket, found the end/],
    ["(a + b", /character 7: expected "\)"/],
    ["a if b", /expected "else"/],
    ["a; process.exit()", /character 2: expected an operator, found ";"/],
    ["1e999", /too large/],
    ["(".repeat(100_000), new RegExp(`more than ${FORMULA_LIMITS.nesting} deep`)],
    ["a+".repeat(100_000), new RegExp(`more than ${FORMULA_LIMITS.tokens} tokens`)],
  ])("that is bad is refused at the place (%#)", (formula, message) => {
    expect(() => parseFormula(formula)).toThrow(message);
  });

  it("of the greatest length can be evaluated", () => {
    const terms = FORMULA_LIMITS.tokens / 2;
    expect(calculate(Array(terms).fill("a").join("+"), { a: 1 })).toBe(terms);
  });

  const name = fc.stringMatching(/^[A-Z][A-Za-z0-9_.:/,=-]{3,10}$/);
  const { formula } = fc.letrec<{ formula: Formula }>((tie) => ({
    formula: fc.oneof(
      { maxDepth: 6 },
      fc.record({ kind: fc.constant("number"), value: fc.double({ min: 0, noDefaultInfinity: true }) }),
      fc.record({ kind: fc.constant("name"), name }),
      fc.record({ kind: fc.constant("literal"), name: fc.constant("SMT_on") }),
      fc.record({ kind: fc.constant("query"), query: fc.constantFrom("has_event", "source_count"), name }),
      fc.record({ kind: fc.constant("negate"), operand: tie("formula") }),
      fc.record({
        kind: fc.constant("if"),
        condition: tie("formula"),
        yes: tie("formula"),
        no: tie("formula"),
      }),
      fc.record({
        kind: fc.constant("binary"),
        operation: fc.constantFrom(..."|^&<>+-*/%", "min", "max", "d_ratio"),
        left: tie("formula"),
        right: tie("formula"),
      }),
    ),
  }));

  it("is the same after printing and parsing", () => {
    fc.assert(
      fc.property(formula, (one) => void expect(parseFormula(printFormula(one))).toEqual(one)),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("of random pieces is parsed or refused, and never crashes", () => {
    const piece = fc.constantFrom(
      ..."()+-*/<&,#@\\. 1e",
      "a",
      " if ",
      " else ",
      "min(",
      "has_event(",
      "\u001b",
      "NaN",
    );
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
        let parsed: Formula;
        try {
          parsed = parseFormula(text);
        } catch (error) {
          return isInputError(error) && !error.message.includes("\u001b");
        }
        expect(parseFormula(printFormula(parsed))).toEqual(parsed);
        return typeof calculate(text) === "number";
      }),
      { seed: 2, numRuns: 5000 },
    );
  });
});

describe("a metric table", () => {
  it("follows references, and leaves out the branch that the machine does not take", async () => {
    const metrics = await loadMetrics("skylakex");
    const events = (machine) => {
      const table = new MetricTable(metrics, machine);
      return table.events(table.select("TMA_FRONTEND_BOUND")[0]).toSorted();
    };
    const own = "IDQ_UOPS_NOT_DELIVERED.CORE";
    expect(events(host(false, true))).toEqual(["CPU_CLK_UNHALTED.THREAD", own]);
    expect(events(host(true, true))).toEqual(["CPU_CLK_UNHALTED.THREAD_ANY", own]);
    expect(events(host(true))).toEqual([
      "CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE",
      "CPU_CLK_UNHALTED.REF_XCLK",
      "CPU_CLK_UNHALTED.THREAD",
      own,
    ]);
  });

  it("adds a threshold's events only when asked", () => {
    const child = metric("child", "A + 0 * slots", { threshold: "child > 0.1 & parent > 0.2" });
    const table = new MetricTable([child, metric("parent", "B")], host());
    expect(table.events(child)).toEqual(["A", "slots"]);
    expect(table.events(child, { threshold: true })).toEqual(["A", "slots", "B"]);
    expect(table.threshold(child).evaluate([0.2, 0.1])).toBe(0);
  });

  it("refuses metrics that refer to each other in a circle", () => {
    const metrics = [metric("a", "b + 1"), metric("b", "A * 2")];
    expect(() => new MetricTable(metrics, host()).calculation(metrics[0])).toThrow(/refers to itself/);
  });

  it("works out each metric that is referred to once", () => {
    const metrics = Array.from({ length: 50 }, (_, i) => metric(`m${i}`, i ? `m${i - 1} + m${i - 1}` : "A"));
    expect(new MetricTable(metrics, host()).calculation(metrics[49]).evaluate([1])).toBe(2 ** 49);
  });

  it("splits a unit from its factor", () => {
    expect(scaleOf(metric("m", "1", { scaleUnit: "1e3per_1k_instr" }))).toEqual({
      factor: 1000,
      unit: "per_1k_instr",
    });
  });
});
