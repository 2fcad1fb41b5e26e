import { NEAR_BRANCHES, type Quantity } from "@pmukit/silicon";

export const CPU_CYCLES = 0x11;
/** On an odd counter: the overflows of the counter below it. */
export const CHAIN = 0x1e;

/** One core's PMU, as data. */
export interface ArmCore {
  readonly general: number;
  /** Its general counters have 64 bits, as from Armv8.5. Otherwise they have 32, and two can be chained. */
  readonly longCounters: boolean;
  /** How many operations it can dispatch in a cycle; 0 if it does not say. */
  readonly slots: number;
  /** The architecture's common events that it implements, by name. */
  readonly events: Readonly<Record<string, number>>;
}

/** What the silicon counts for each event number. Any other is not modelled. */
export const COUNTS: ReadonlyMap<number, Quantity> = new Map<number, Quantity>([
  [0x08, "instructions"],
  [CPU_CYCLES, "cycles"],
  [0x21, { kinds: NEAR_BRANCHES }],
  // The silicon executes nothing speculatively, so a misprediction that was executed is one that retired.
  [0x10, { kinds: NEAR_BRANCHES, mispredicted: true }],
  [0x22, { kinds: NEAR_BRANCHES, mispredicted: true }],
]);

/** Graviton 2 and Ampere Altra. */
export const NEOVERSE_N1: ArmCore = {
  general: 6,
  longCounters: false,
  slots: 0,
  events: {
    l1i_cache_refill: 0x01,
    l1i_tlb_refill: 0x02,
    l1d_cache_refill: 0x03,
    l1d_cache: 0x04,
    l1d_tlb_refill: 0x05,
    inst_retired: 0x08,
    exc_taken: 0x09,
    exc_return: 0x0a,
    cid_write_retired: 0x0b,
    br_mis_pred: 0x10,
    cpu_cycles: 0x11,
    br_pred: 0x12,
    mem_access: 0x13,
    l1i_cache: 0x14,
    l1d_cache_wb: 0x15,
    l2d_cache: 0x16,
    l2d_cache_refill: 0x17,
    l2d_cache_wb: 0x18,
    bus_access: 0x19,
    memory_error: 0x1a,
    inst_spec: 0x1b,
    ttbr_write_retired: 0x1c,
    bus_cycles: 0x1d,
    l2d_cache_allocate: 0x20,
    br_retired: 0x21,
    br_mis_pred_retired: 0x22,
    stall_frontend: 0x23,
    stall_backend: 0x24,
    l1d_tlb: 0x25,
    l1i_tlb: 0x26,
    l3d_cache_allocate: 0x29,
    l3d_cache_refill: 0x2a,
    l3d_cache: 0x2b,
    l2d_tlb_refill: 0x2d,
    l2d_tlb: 0x2f,
    remote_access: 0x31,
    dtlb_walk: 0x34,
    itlb_walk: 0x35,
    ll_cache_rd: 0x36,
    ll_cache_miss_rd: 0x37,
    sample_pop: 0x4000,
    sample_feed: 0x4001,
    sample_filtrate: 0x4002,
    sample_collision: 0x4003,
  },
};

/** Graviton 3. */
export const NEOVERSE_V1: ArmCore = {
  ...NEOVERSE_N1,
  slots: 8,
  events: {
    ...NEOVERSE_N1.events,
    l1d_cache_lmiss_rd: 0x39,
    op_retired: 0x3a,
    op_spec: 0x3b,
    stall: 0x3c,
    stall_slot_backend: 0x3d,
    stall_slot_frontend: 0x3e,
    stall_slot: 0x3f,
    cnt_cycles: 0x4004,
    stall_backend_mem: 0x4005,
    l1i_cache_lmiss: 0x4006,
    l2d_cache_lmiss_rd: 0x4009,
    l3d_cache_lmiss_rd: 0x400b,
  },
};

/** Graviton 4, Axion and Grace. */
export const NEOVERSE_V2: ArmCore = {
  ...NEOVERSE_V1,
  longCounters: true,
  events: {
    ...NEOVERSE_V1.events,
    trb_wrap: 0x400c,
    trcextout0: 0x4010,
    trcextout1: 0x4011,
    trcextout2: 0x4012,
    trcextout3: 0x4013,
    cti_trigout4: 0x4018,
    cti_trigout5: 0x4019,
    cti_trigout6: 0x401a,
    cti_trigout7: 0x401b,
    ldst_align_lat: 0x4020,
    ld_align_lat: 0x4021,
    st_align_lat: 0x4022,
    mem_access_checked: 0x4024,
    mem_access_checked_rd: 0x4025,
    mem_access_checked_wr: 0x4026,
  },
};
