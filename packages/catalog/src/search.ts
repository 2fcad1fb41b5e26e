/**
 * What people say, and how the vendors spell it in names, where `_` stands for any separator and for either end. A
 * phrase comes before its words.
 */
const GLOSSARY: readonly (readonly [said: RegExp, spelt: RegExp])[] = [
  // A line that another core has changed: a snoop that hits a modified line, or on AMD a fill from another cache.
  [
    /(?:false|true) sharing|(?:cache ?line )?(?:contention|bouncing)|hitm/,
    /hitm|xsnp_fwd|false_sharing|contested_accesses|(?:dmnd|any)_fills_from_sys_(?:int_cache|ext_cache|local_ccx|near_cache|far_cache)|refills_from_sys_ls_mabresp_(?:lcl|rmt)_cache|_l2d_cache_inval_/,
  ],
  [/branch miss(?:es)?|mis ?predict\w*/, /_misp|_mis_pred|branch(?:_load)?_misses/],
  [/last level cache|llc|l3/, /_llc|_l3|_ll_cache|longest_lat_cache|^_cache_(?:misses|references)/],
  [/instruction cache|icache|l1i/, /icache|_l1i|_ic_/],
  [/data cache|dcache|l1d/, /dcache|_l1d|_dc_|_l1_(?:hit|miss|data_cache)/],
  [/(?:uop|op|micro op) cache|dsb/, /dsb|_op_cache/],
  [/page (?:table )?walks?/, /walk|tablewalker/],
  [/page faults?/, /_faults/],
  [/store forward\w*/, /store_forward|store_fwd|stlf|stli/],
  [/floating point|flops?|fp/, /_fp|_x87|flop|_fma|_vfp/],
  [/simd|vector\w*/, /simd|avx|sse|packed|vector|_sve|_ase_/],
  [/front ?end/, /frontend|_fe_|_idq|fetch_/],
  [/back ?end/, /backend|_be_/],
  [/memory bandwidth/, /cas_count|_bw_|bandwidth|_bus_access/],
  [/miss(?:es)?/, /miss|refill|tlb_walk|reload|replacement/],
  [/branch(?:es)?/, /branch|_br_|_brn|_bp_/],
  [/instructions?/, /_inst|instr/],
  [/cycles?|clocks?/, /_cyc|clk|clock/],
  [/loads?/, /load|_ld_|_rd_/],
  [/stores?/, /store|_st_|_wr_|rfo/],
  [/prefetch\w*/, /prefetch|pf_|_pref/],
  [/divi(?:de|der|sion)s?/, /div/],
  [/(?:mis|un)aligned|splits?/, /misal|unalign|split/],
  [/atomics?|locks?/, /_lock|_ldrex|_strex/],
  [/numa|remote/, /remote|_rmt_|_far_cache|dram_io_far/],
  [/dram/, /dram|mem_io|cas_count/],
  [/micro ?ops?|uops?/, /uop|_ops?_/],
  [/interrupts?/, /interrupt|_int_taken|irq/],
  [/taken/, /taken|_tkn/],
];

/** Words that say nothing in a search for events. */
const FILLER = /^(?:a|an|the|of|in|for|to|and|events?|counts?|counters?)$/;
const LONGEST_QUERY = 200;

const spaced = (text: string, separator: string): string =>
  text.toLowerCase().replace(/[^a-z0-9]+/g, separator);

/**
 * Searches names by words, such as `tlb miss` or `false sharing`. Each word must be in the name, as it is or as the
 * vendors spell it, or else in the topic. The function gives how many were found only in the topic, so the lower
 * the better, and nothing for a name that does not match.
 */
export function wordSearch(query: string): (name: string, topic?: string) => number | undefined {
  let rest = spaced(query.slice(0, LONGEST_QUERY), " ");
  const terms: { word: string; spelt: RegExp }[] = [];
  for (const [said, spelt] of GLOSSARY)
    rest = rest.replace(new RegExp(`\\b(?:${said.source})\\b`, "g"), (word) => {
      terms.push({ word, spelt });
      return "";
    });
  // Two letters are in too many names by chance, unless a part begins with them.
  for (const word of rest.split(" ").filter((one) => one && !FILLER.test(one)))
    terms.push({ word, spelt: new RegExp(word.length > 2 ? word.replace(/(?<=\w{3})s$/, "") : `_${word}`) });

  return (name, topic = "") => {
    const parts = `_${spaced(name, "_")}_`;
    const elsewhere = terms.filter(({ spelt }) => !spelt.test(parts));
    const inTopic = elsewhere.every(({ word }) => ` ${spaced(topic, " ")} `.includes(` ${word} `));
    return terms.length > 0 && inTopic ? elsewhere.length : undefined;
  };
}
