import { models } from "@pmukit/machines";
import { isRefusal, PERF_SAMPLE, PERF_TYPE } from "@pmukit/perf-core";
import { EventTable } from "@pmukit/perf-tool";
import { instruction, LOADS, LOCKED, lines, quantityOfEvent, STORES, translations } from "@pmukit/silicon";
import { describe, expect, it } from "vitest";
import { CODE, DATA, LOAD, loop, STORE, times } from "../../silicon/test/streams.ts";

const [DATA_KINDS, ALL, PAST_L1] = [
  ["load", "store"],
  ["load", "store", "fetch"],
  [2, 3, 4],
];
const math = (kind, precision, lanes) => instruction({ arithmetic: { kind, precision, lanes } });
const BODY = [
  LOAD,
  STORE,
  instruction({ loads: 1, stores: 1, locked: true }),
  math("add", 64, 1),
  math("multiply", 32, 4),
  math("fused", 64, 4),
];

/** What a quantity makes of each instruction above, and of each way in which a first access can fare. */
function signature({ each, miss }) {
  const fates = ALL.flatMap((kind) =>
    [1, 2, 3, 4].flatMap((level) => ["hit", "second-level", "walk"].map((tlb) => ({ kind, level, tlb }))),
  );
  return `${BODY.map((one) => each?.(one) ?? 0)} ${fates.map((fate) => miss?.(fate) ?? 0).join("")}`;
}

const arithmetic = (...amounts) => ({ each: (one) => amounts[BODY.indexOf(one) - 3] ?? 0 });
const RETIRED = "mem_load(_uops)?_retired";
const MEANINGS = [
  [/^mem_(inst|uops)_retired\.(all_)?loads$/, LOADS],
  [/^mem_(inst|uops)_retired\.(all_)?stores$/, STORES],
  [/^mem_(inst|uops)_retired\.lock_loads$/, LOCKED],
  [
    /^mem_(inst|uops)_retired\.stlb_miss_loads$|^dtlb_load_misses\.walk_completed(_4k)?$/,
    translations(["load"], ["walk"]),
  ],
  [/^dtlb_store_misses\.walk_completed(_4k)?$/, translations(["store"], ["walk"])],
  [/^dtlb_load_misses\.stlb_hit$/, translations(["load"], ["second-level"])],
  [
    /^itlb_misses\.walk_completed$|^bp_l1_tlb_miss_l2_(tlb_)?miss(\.all)?$/,
    translations(["fetch"], ["walk"]),
  ],
  [/^ls_l1_d_tlb_miss\.all$/, translations(DATA_KINDS, ["second-level", "walk"])],
  [
    RegExp(`^${RETIRED}\\.l1_miss$|^l2_rqsts\\.all_demand_data_rd$|^l2_request_g1\\.rd_blk_l$`),
    lines(["load"], PAST_L1),
  ],
  [RegExp(`^${RETIRED}\\.l2_hit$|^l2_rqsts\\.demand_data_rd_hit$`), lines(["load"], [2])],
  [RegExp(`^${RETIRED}\\.l2_miss$|^l2_rqsts\\.demand_data_rd_miss$`), lines(["load"], [3, 4])],
  [RegExp(`^${RETIRED}\\.(l3|llc)_hit$`), lines(["load"], [3])],
  [RegExp(`^${RETIRED}\\.((l3|llc)_miss|dram_hit)$`), lines(["load"], [4])],
  [/^l1d\.repl(acement)?$|^ls_dmnd_fills_from_sys\.all$/, lines(DATA_KINDS, PAST_L1)],
  [/^ls_dmnd_fills_from_sys\.(lcl|local)_l2$/, lines(DATA_KINDS, [2])],
  [/^ls_dmnd_fills_from_sys\.(mem_io_local|dram_io_near)$/, lines(DATA_KINDS, [4])],
  [/^l2_rqsts\.rfo_miss$/, lines(["store"], [3, 4])],
  [/^l2_rqsts\.code_rd_miss$|^ic_cache_fill_sys$|^frontend_retired\.l2_miss$/, lines(["fetch"], [3, 4])],
  [
    /^icache\.misses$|^icache_64b\.iftag_miss$|^ic_tag_hit_miss\.instruction_cache_miss$/,
    lines(["fetch"], PAST_L1),
  ],
  [/^longest_lat_cache\.miss$/, lines(ALL, [4])],
  [/^fp_arith_inst_retired\.scalar_double$|^fp_ret_sse_avx_ops\.(dp_)?add_sub_flops$/, arithmetic(1, 0, 0)],
  [/^fp_arith_inst_retired\.128b_packed_single$/, arithmetic(0, 1, 0)],
  [/^fp_arith_inst_retired\.256b_packed_double$/, arithmetic(0, 0, 2)],
  [/^fp_ret_sse_avx_ops\.all$|^fp_flops_retired\.all$/, arithmetic(1, 4, 8)],
];

describe.each(
  models.filter(({ architecture }) => architecture === "x86_64").map((model) => [model.name, model]),
)("%s", (_, model) => {
  const machine = model.boot({ kernel: "7.3" });
  const quantityFor = (attr) => {
    const event = machine.tryOpen(attr, { task: machine.spawn() });
    return isRefusal(event) ? "refused" : quantityOfEvent(event);
  };

  it("counts what its named events of memory and floating point say, or nothing", async () => {
    const table = await EventTable.load(model, machine);
    const [ours, expected] = [{}, {}];
    for (const { pmu, name } of await model.events(machine.host.perf)) {
      const meaning = MEANINGS.find(([pattern]) => pattern.test(name))?.[1];
      const quantity =
        meaning &&
        machine.pmus.some((own) => own.name === pmu) &&
        quantityFor(table.resolve(`${pmu}/${name}/`)[0].attr);
      if (!quantity) continue;
      ours[`${pmu}/${name}`] = signature(quantity);
      expected[`${pmu}/${name}`] = signature(meaning);
    }
    expect(ours).toEqual(expected);
    if (/Intel|AMD/.test(model.title)) expect(Object.keys(ours).length).toBeGreaterThan(3);
  });

  it("counts every generic cache event that it can open", () => {
    const configs = times(7, (cache) =>
      times(6, (cell) => cache | ((cell >> 1) << 8) | ((cell & 1) << 16)),
    ).flat();
    const absent = configs.filter((config) => !quantityFor({ type: PERF_TYPE.HW_CACHE, config }));
    // Nehalem's branch-load-misses counts the clears of a predictor.
    expect(absent).toEqual(model.name === "nehalemep" ? [0x1_0005] : []);
  });
});

describe.each(["sandybridge", "skylakex", "icelakex"])("a precise load on %s", (name) => {
  it("has its address, its level and its latency", () => {
    const machine = models.find((model) => model.name === name).boot();
    const task = machine.spawn();
    const { IP, ADDR, WEIGHT, DATA_SRC } = PERF_SAMPLE;
    const attr = {
      type: 4,
      config: 0x01cdn,
      config1: 30n,
      precise_ip: 2,
      sample_period: 10,
      sample_type: IP | ADDR | WEIGHT | DATA_SRC,
    };
    const buffer = machine.mmap(machine.open(attr, { task }));
    const turns = times(100, (turn) => [{ address: DATA - 8 }, { address: DATA + 4096 * turn + 16, n: 1 }]);
    machine.execute(0, loop([LOAD, LOAD], turns).thread(["cycles"]));
    const samples = buffer.drain();
    expect(samples.length).toBeGreaterThan(5);
    for (const { ip, addr, weight, dataSource } of samples) {
      expect([Number(ip), Number(addr) % 4096]).toEqual([CODE + 4, 16]);
      expect(weight).toBeGreaterThan(200);
      // A load that hit local memory, and missed the second-level TLB.
      expect(dataSource & 0x1_fc07_ffffn).toBe(0x5000_1042n);
    }
  });
});
