import { loadEvents, loadTopics, wordSearch } from "@pmukit/catalog";
import { describe, expect, it } from "vitest";

describe("a search by words", () => {
  it.each([
    ["sapphirerapids", "tlb miss", "dtlb_load_misses.walk_completed", "mem_load_retired.l1_miss"],
    ["amdzen4", "TLB misses", "ls_l1_d_tlb_miss.all", "ls_tlb_flush.all"],
    ["neoverse-v1", "tlb miss", "l1d_tlb_refill", "l1d_tlb"],
    ["skylakex", "mispredict", "br_misp_retired.all_branches", "br_inst_retired.all_branches"],
    ["amdzen3", "branch mispredictions", "ex_ret_brn_misp", "ex_ret_brn"],
    ["neoverse-n1", "mispredict", "br_mis_pred_retired", "br_pred"],
    ["skylakex", "false sharing", "mem_load_l3_hit_retired.xsnp_hitm", "mem_load_l3_hit_retired.xsnp_none"],
    [
      "sapphirerapids",
      "false-sharing",
      "mem_load_l3_hit_retired.xsnp_fwd",
      "mem_load_l3_hit_retired.xsnp_no_fwd",
    ],
    ["amdzen4", "false sharing", "ls_dmnd_fills_from_sys.near_cache", "ls_dmnd_fills_from_sys.local_l2"],
    ["icelakex", "virtual memory", "tlb_flush.stlb_any", "uops_issued.any"],
  ])("on %s for %j finds %s, and not %s", async (list, words, wanted, other) => {
    const [names, topics] = [(await loadEvents(list)).map(({ name }) => name), await loadTopics(list)];
    const search = wordSearch(words);
    expect(names).toEqual(expect.arrayContaining([wanted, other]));
    expect([wanted, other].map((name) => search(name, topics.get(name)) !== undefined)).toEqual([
      true,
      false,
    ]);
  });

  it("ranks a name's own words before its topic's", () => {
    const search = wordSearch("cache miss");
    expect([
      search("cache-misses"),
      search("l2_rqsts.miss", "cache"),
      search("itlb.miss", "virtual memory"),
    ]).toEqual([0, 1, undefined]);
  });
});
