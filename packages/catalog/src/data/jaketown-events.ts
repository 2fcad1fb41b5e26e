// Made by `npm run catalog` from the list that Intel publishes for jaketown, as Linux 6.12 carries it.
export const table: string = `[cpu]
agu_bypass_cancel.count event=0xb6,period=100003,umask=1
arith.fpu_div event=0x14,cmask=1,edge=1,period=100003,umask=1
.fpu_div_active event=0x14,period=2000003,umask=1
baclears.any event=0xe6,period=100003,umask=0x1f
br_inst_exec.all_branches event=0x88,period=200003,umask=0xff
.all_conditional event=0x88,period=200003,umask=0xc1
.all_direct_jmp event=0x88,period=200003,umask=0xc2
.all_direct_near_call event=0x88,period=200003,umask=0xd0
.all_indirect_jump_non_call_ret event=0x88,period=200003,umask=0xc4
.all_indirect_near_return event=0x88,period=200003,umask=0xc8
.nontaken_conditional event=0x88,period=200003,umask=0x41
.taken_conditional event=0x88,period=200003,umask=0x81
.taken_direct_jump event=0x88,period=200003,umask=0x82
.taken_direct_near_call event=0x88,period=200003,umask=0x90
.taken_indirect_jump_non_call_ret event=0x88,period=200003,umask=0x84
.taken_indirect_near_call event=0x88,period=200003,umask=0xa0
.taken_indirect_near_return event=0x88,period=200003,umask=0x88
br_inst_retired.all_branches event=0xc4,period=400009
.all_branches_pebs event=0xc4,period=400009,umask=4
.conditional event=0xc4,period=400009,umask=1
.far_branch event=0xc4,period=100007,umask=0x40
.near_call event=0xc4,period=100007,umask=2
.near_return event=0xc4,period=100007,umask=8
.near_taken event=0xc4,period=400009,umask=0x20
.not_taken event=0xc4,period=400009,umask=0x10
br_misp_exec.all_branches event=0x89,period=200003,umask=0xff
.all_conditional event=0x89,period=200003,umask=0xc1
.all_direct_near_call event=0x89,period=200003,umask=0xd0
.all_indirect_jump_non_call_ret event=0x89,period=200003,umask=0xc4
.indirect event=0x89,period=200003,umask=0xe4
.nontaken_conditional event=0x89,period=200003,umask=0x41
.taken_conditional event=0x89,period=200003,umask=0x81
.taken_direct_near_call event=0x89,period=200003,umask=0x90
.taken_indirect_jump_non_call_ret event=0x89,period=200003,umask=0x84
.taken_indirect_near_call event=0x89,period=200003,umask=0xa0
.taken_return_near event=0x89,period=200003,umask=0x88
br_misp_retired.all_branches event=0xc5,period=400009
.all_branches_pebs event=0xc5,period=400009,umask=4
.conditional event=0xc5,period=400009,umask=1
.near_call event=0xc5,period=100007,umask=2
.not_taken event=0xc5,period=400009,umask=0x10
.taken event=0xc5,period=400009,umask=0x20
cpl_cycles.ring0 event=0x5c,period=2000003,umask=1
.ring0_trans event=0x5c,cmask=1,edge=1,period=100007,umask=1
.ring123 event=0x5c,period=2000003,umask=2
cpu_clk_thread_unhalted.one_thread_active event=0x3c,period=2000003,umask=2
.ref_xclk event=0x3c,period=2000003,umask=1
.ref_xclk_any event=0x3c,any=1,period=2000003,umask=1
cpu_clk_unhalted.one_thread_active event=0x3c,period=2000003,umask=2
.ref_tsc event=0,period=2000003,umask=3
.ref_xclk event=0x3c,period=2000003,umask=1
.ref_xclk_any event=0x3c,any=1,period=2000003,umask=1
.thread event=0x3c,period=2000003
.thread_any event=0x3c,any=1,period=2000003
.thread_p event=0x3c,period=2000003
.thread_p_any event=0x3c,any=1,period=2000003
cycle_activity.cycles_l1d_pending event=0xa3,cmask=2,period=2000003,umask=2
.cycles_l2_pending event=0xa3,cmask=1,period=2000003,umask=1
.cycles_no_dispatch event=0xa3,cmask=4,period=2000003,umask=4
.stalls_l1d_pending event=0xa3,cmask=6,period=2000003,umask=6
.stalls_l2_pending event=0xa3,cmask=5,period=2000003,umask=5
dsb2mite_switches.count event=0xab,period=2000003,umask=1
.penalty_cycles event=0xab,period=2000003,umask=2
dsb_fill.all_cancel event=0xac,period=2000003,umask=0xa
.exceed_dsb_lines event=0xac,period=2000003,umask=8
.other_cancel event=0xac,period=2000003,umask=2
dtlb_load_misses.miss_causes_a_walk event=8,period=100003,umask=1
.stlb_hit event=8,period=100003,umask=0x10
.walk_completed event=8,period=100003,umask=2
.walk_duration event=8,period=2000003,umask=4
dtlb_store_misses.miss_causes_a_walk event=0x49,period=100003,umask=1
.stlb_hit event=0x49,period=100003,umask=0x10
.walk_completed event=0x49,period=100003,umask=2
.walk_duration event=0x49,period=2000003,umask=4
ept.walk_cycles event=0x4f,period=2000003,umask=0x10
fp_assist.any event=0xca,cmask=1,period=100003,umask=0x1e
.simd_input event=0xca,period=100003,umask=0x10
.simd_output event=0xca,period=100003,umask=8
.x87_input event=0xca,period=100003,umask=4
.x87_output event=0xca,period=100003,umask=2
fp_comp_ops_exe.sse_packed_double event=0x10,period=2000003,umask=0x10
.sse_packed_single event=0x10,period=2000003,umask=0x40
.sse_scalar_double event=0x10,period=2000003,umask=0x80
.sse_scalar_single event=0x10,period=2000003,umask=0x20
.x87 event=0x10,period=2000003,umask=1
hw_pre_req.dl1_miss event=0x4e,period=2000003,umask=2
icache.hit event=0x80,period=2000003,umask=1
.misses event=0x80,period=200003,umask=2
idq.all_dsb_cycles_4_uops event=0x79,cmask=4,period=2000003,umask=0x18
.all_dsb_cycles_any_uops event=0x79,cmask=1,period=2000003,umask=0x18
.all_mite_cycles_4_uops event=0x79,cmask=4,period=2000003,umask=0x24
.all_mite_cycles_any_uops event=0x79,cmask=1,period=2000003,umask=0x24
.dsb_cycles event=0x79,cmask=1,period=2000003,umask=8
.dsb_uops event=0x79,period=2000003,umask=8
.empty event=0x79,period=2000003,umask=2
.mite_all_uops event=0x79,period=2000003,umask=0x3c
.mite_cycles event=0x79,cmask=1,period=2000003,umask=4
.mite_uops event=0x79,period=2000003,umask=4
.ms_cycles event=0x79,cmask=1,period=2000003,umask=0x30
.ms_dsb_cycles event=0x79,cmask=1,period=2000003,umask=0x10
.ms_dsb_occur event=0x79,cmask=1,edge=1,period=2000003,umask=0x10
.ms_dsb_uops event=0x79,period=2000003,umask=0x10
.ms_mite_uops event=0x79,period=2000003,umask=0x20
.ms_switches event=0x79,cmask=1,edge=1,period=2000003,umask=0x30
.ms_uops event=0x79,period=2000003,umask=0x30
idq_uops_not_delivered.core event=0x9c,period=2000003,umask=1
.cycles_0_uops_deliv.core event=0x9c,cmask=4,period=2000003,umask=1
.cycles_fe_was_ok event=0x9c,cmask=1,inv=1,period=2000003,umask=1
.cycles_ge_1_uop_deliv.core event=0x9c,cmask=4,inv=1,period=2000003,umask=1
.cycles_le_1_uop_deliv.core event=0x9c,cmask=3,period=2000003,umask=1
.cycles_le_2_uop_deliv.core event=0x9c,cmask=2,period=2000003,umask=1
.cycles_le_3_uop_deliv.core event=0x9c,cmask=1,period=2000003,umask=1
ild_stall.iq_full event=0x87,period=2000003,umask=4
.lcp event=0x87,period=2000003,umask=1
inst_retired.any event=0xc0,period=2000003
.any_p event=0xc0,period=2000003
.prec_dist event=0xc0,period=2000003,umask=1
insts_written_to_iq.insts event=0x17,period=2000003,umask=1
int_misc.rat_stall_cycles event=0xd,period=2000003,umask=0x40
.recovery_cycles event=0xd,cmask=1,period=2000003,umask=3
.recovery_cycles_any event=0xd,any=1,cmask=1,period=2000003,umask=3
.recovery_stalls_count event=0xd,cmask=1,edge=1,period=2000003,umask=3
itlb.itlb_flush event=0xae,period=100007,umask=1
itlb_misses.miss_causes_a_walk event=0x85,period=100003,umask=1
.stlb_hit event=0x85,period=100003,umask=0x10
.walk_completed event=0x85,period=100003,umask=2
.walk_duration event=0x85,period=2000003,umask=4
l1d.all_m_replacement event=0x51,period=2000003,umask=8
.allocated_in_m event=0x51,period=2000003,umask=2
.eviction event=0x51,period=2000003,umask=4
.replacement event=0x51,period=2000003,umask=1
l1d_blocks.bank_conflict_cycles event=0xbf,cmask=1,period=100003,umask=5
l1d_pend_miss.fb_full event=0x48,cmask=1,period=2000003,umask=2
.pending event=0x48,period=2000003,umask=1
.pending_cycles event=0x48,cmask=1,period=2000003,umask=1
.pending_cycles_any event=0x48,any=1,cmask=1,period=2000003,umask=1
l2_l1d_wb_rqsts.all event=0x28,period=200003,umask=0xf
.hit_e event=0x28,period=200003,umask=4
.hit_m event=0x28,period=200003,umask=8
.hit_s event=0x28,period=200003,umask=2
.miss event=0x28,period=200003,umask=1
l2_lines_in.all event=0xf1,period=100003,umask=7
.e event=0xf1,period=100003,umask=4
.i event=0xf1,period=100003,umask=1
.s event=0xf1,period=100003,umask=2
l2_lines_out.demand_clean event=0xf2,period=100003,umask=1
.demand_dirty event=0xf2,period=100003,umask=2
.dirty_all event=0xf2,period=100003,umask=0xa
.pf_clean event=0xf2,period=100003,umask=4
.pf_dirty event=0xf2,period=100003,umask=8
l2_rqsts.all_code_rd event=0x24,period=200003,umask=0x30
.all_demand_data_rd event=0x24,period=200003,umask=3
.all_pf event=0x24,period=200003,umask=0xc0
.all_rfo event=0x24,period=200003,umask=0xc
.code_rd_hit event=0x24,period=200003,umask=0x10
.code_rd_miss event=0x24,period=200003,umask=0x20
.demand_data_rd_hit event=0x24,period=200003,umask=1
.pf_hit event=0x24,period=200003,umask=0x40
.pf_miss event=0x24,period=200003,umask=0x80
.rfo_hit event=0x24,period=200003,umask=4
.rfo_miss event=0x24,period=200003,umask=8
l2_store_lock_rqsts.all event=0x27,period=200003,umask=0xf
.hit_e event=0x27,period=200003,umask=4
.hit_m event=0x27,period=200003,umask=8
.miss event=0x27,period=200003,umask=1
l2_trans.all_pf event=0xf0,period=200003,umask=8
.all_requests event=0xf0,period=200003,umask=0x80
.code_rd event=0xf0,period=200003,umask=4
.demand_data_rd event=0xf0,period=200003,umask=1
.l1d_wb event=0xf0,period=200003,umask=0x10
.l2_fill event=0xf0,period=200003,umask=0x20
.l2_wb event=0xf0,period=200003,umask=0x40
.rfo event=0xf0,period=200003,umask=2
ld_blocks.all_block event=3,period=100003,umask=0x10
.data_unknown event=3,period=100003,umask=1
.no_sr event=3,period=100003,umask=8
.store_forward event=3,period=100003,umask=2
ld_blocks_partial.address_alias event=7,period=100003,umask=1
.all_sta_block event=7,period=100003,umask=8
load_hit_pre.hw_pf event=0x4c,period=100003,umask=2
.sw_pf event=0x4c,period=100003,umask=1
lock_cycles.cache_lock_duration event=0x63,period=2000003,umask=2
.split_lock_uc_lock_duration event=0x63,period=2000003,umask=1
longest_lat_cache.miss event=0x2e,period=100003,umask=0x41
.reference event=0x2e,period=100003,umask=0x4f
lsd.cycles_4_uops event=0xa8,cmask=4,period=2000003,umask=1
.cycles_active event=0xa8,cmask=1,period=2000003,umask=1
.uops event=0xa8,period=2000003,umask=1
machine_clears.count event=0xc3,cmask=1,edge=1,period=100003,umask=1
.maskmov event=0xc3,period=100003,umask=0x20
.memory_ordering event=0xc3,period=100003,umask=2
.smc event=0xc3,period=100003,umask=4
mem_load_uops_llc_hit_retired.xsnp_hit event=0xd2,period=20011,umask=2
.xsnp_hitm event=0xd2,period=20011,umask=4
.xsnp_miss event=0xd2,period=20011,umask=1
.xsnp_none event=0xd2,period=100003,umask=8
mem_load_uops_llc_miss_retired.local_dram event=0xd3,period=100007,umask=1
.remote_dram event=0xd3,period=100007,umask=4
mem_load_uops_retired.hit_lfb event=0xd1,period=100003,umask=0x40
.l1_hit event=0xd1,period=2000003,umask=1
.l2_hit event=0xd1,period=100003,umask=2
.llc_hit event=0xd1,period=50021,umask=4
.llc_miss event=0xd1,period=100007,umask=0x20
mem_trans_retired.load_latency_gt_128 event=0xcd,period=1009,umask=1,ldlat=0x80
.load_latency_gt_16 event=0xcd,period=20011,umask=1,ldlat=0x10
.load_latency_gt_256 event=0xcd,period=503,umask=1,ldlat=0x100
.load_latency_gt_32 event=0xcd,period=100007,umask=1,ldlat=0x20
.load_latency_gt_4 event=0xcd,period=100003,umask=1,ldlat=0x4
.load_latency_gt_512 event=0xcd,period=101,umask=1,ldlat=0x200
.load_latency_gt_64 event=0xcd,period=2003,umask=1,ldlat=0x40
.load_latency_gt_8 event=0xcd,period=50021,umask=1,ldlat=0x8
.precise_store event=0xcd,period=2000003,umask=2
mem_uops_retired.all_loads event=0xd0,period=2000003,umask=0x81
.all_stores event=0xd0,period=2000003,umask=0x82
.lock_loads event=0xd0,period=100007,umask=0x21
.split_loads event=0xd0,period=100003,umask=0x41
.split_stores event=0xd0,period=100003,umask=0x42
.stlb_miss_loads event=0xd0,period=100003,umask=0x11
.stlb_miss_stores event=0xd0,period=100003,umask=0x12
misalign_mem_ref.loads event=5,period=2000003,umask=1
.stores event=5,period=2000003,umask=2
offcore_requests.all_data_rd event=0xb0,period=100003,umask=8
.demand_code_rd event=0xb0,period=100003,umask=2
.demand_data_rd event=0xb0,period=100003,umask=1
.demand_rfo event=0xb0,period=100003,umask=4
offcore_requests_buffer.sq_full event=0xb2,period=2000003,umask=1
offcore_requests_outstanding.all_data_rd event=0x60,period=2000003,umask=8
.cycles_with_data_rd event=0x60,cmask=1,period=2000003,umask=8
.cycles_with_demand_data_rd event=0x60,cmask=1,period=2000003,umask=1
.cycles_with_demand_rfo event=0x60,cmask=1,period=2000003,umask=4
.demand_data_rd event=0x60,period=2000003,umask=1
.demand_data_rd_c6 event=0x60,cmask=6,period=2000003,umask=1
.demand_rfo event=0x60,period=2000003,umask=4
offcore_response.all_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x000105B3
.all_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c0091
.all_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0091
.all_data_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0091
.all_data_rd.llc_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003c0091
.all_demand_mlc_pref_reads.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FFFC20077
.all_demand_mlc_pref_reads.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400077
.all_demand_mlc_pref_reads.llc_miss.remote_hitm_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x187FC20077
.all_pf_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0090
.all_pf_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c0090
.all_pf_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0090
.all_pf_data_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0090
.all_pf_data_rd.llc_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003c0090
.all_reads.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x000107F7
.all_reads.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c03f7
.all_reads.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c03f7
.all_reads.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c03f7
.all_reads.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c03f7
.all_reads.llc_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003c03f7
.all_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010122
.corewb.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10008
.demand_code_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010004
.demand_code_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0004
.demand_code_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3fffc20004
.demand_code_rd.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400004
.demand_code_rd.llc_miss.remote_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x67f800004
.demand_code_rd.llc_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x87f820004
.demand_code_rd.llc_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x107fc00004
.demand_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010001
.demand_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0001
.demand_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c0001
.demand_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0001
.demand_data_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0001
.demand_data_rd.llc_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003c0001
.demand_data_rd.llc_miss.any_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x67fc00001
.demand_data_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3fffc20001
.demand_data_rd.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400001
.demand_data_rd.llc_miss.remote_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x67f800001
.demand_data_rd.llc_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x87f820001
.demand_data_rd.llc_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x107fc00001
.demand_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010002
.other.lru_hints event=0xb7,period=100003,umask=1,offcore_rsp=0x803c8000
.other.portio_mmio_uc event=0xb7,period=100003,umask=1,offcore_rsp=0x23ffc08000
.pf_l2_code_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0040
.pf_l2_code_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3fffc20040
.pf_l2_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0010
.pf_l2_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c0010
.pf_l2_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0010
.pf_l2_data_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0010
.pf_l2_data_rd.llc_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003c0010
.pf_l2_data_rd.llc_miss.any_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x67fc00010
.pf_l2_data_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3fffc20010
.pf_l2_data_rd.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400010
.pf_l2_data_rd.llc_miss.remote_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x67f800010
.pf_l2_data_rd.llc_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x87f820010
.pf_l2_data_rd.llc_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x107fc00010
.pf_llc_code_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0200
.pf_llc_code_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3fffc20200
.pf_llc_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0080
.pf_llc_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c0080
.pf_llc_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0080
.pf_llc_data_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0080
.pf_llc_data_rd.llc_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003c0080
.pf_llc_data_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3fffc20080
.split_lock_uc_lock.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10400
.streaming_stores.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10800
other_assists.avx_store event=0xc1,period=100003,umask=8
.avx_to_sse event=0xc1,period=100003,umask=0x10
.itlb_miss_retired event=0xc1,period=100003,umask=2
.sse_to_avx event=0xc1,period=100003,umask=0x20
partial_rat_stalls.flags_merge_uop event=0x59,period=2000003,umask=0x20
.flags_merge_uop_cycles event=0x59,cmask=1,period=2000003,umask=0x20
.mul_single_uop event=0x59,period=2000003,umask=0x80
.slow_lea_window event=0x59,period=2000003,umask=0x40
resource_stalls.any event=0xa2,period=2000003,umask=1
.lb event=0xa2,period=2000003,umask=2
.lb_sb event=0xa2,period=2000003,umask=0xa
.mem_rs event=0xa2,period=2000003,umask=0xe
.ooo_rsrc event=0xa2,period=2000003,umask=0xf0
.rob event=0xa2,period=2000003,umask=0x10
.rs event=0xa2,period=2000003,umask=4
.sb event=0xa2,period=2000003,umask=8
resource_stalls2.all_fl_empty event=0x5b,period=2000003,umask=0xc
.all_prf_control event=0x5b,period=2000003,umask=0xf
.bob_full event=0x5b,period=2000003,umask=0x40
.ooo_rsrc event=0x5b,period=2000003,umask=0x4f
rob_misc_events.lbr_inserts event=0xcc,period=2000003,umask=0x20
rs_events.empty_cycles event=0x5e,period=2000003,umask=1
.empty_end event=0x5e,cmask=1,edge=1,inv=1,period=2000003,umask=1
simd_fp_256.packed_double event=0x11,period=2000003,umask=2
.packed_single event=0x11,period=2000003,umask=1
sq_misc.split_lock event=0xf4,period=100003,umask=0x10
tlb_flush.dtlb_thread event=0xbd,period=100007,umask=1
.stlb_any event=0xbd,period=100007,umask=0x20
uops_dispatched.core event=0xb1,period=2000003,umask=2
.thread event=0xb1,period=2000003,umask=1
uops_dispatched_port.port_0 event=0xa1,period=2000003,umask=1
.port_0_core event=0xa1,any=1,period=2000003,umask=1
.port_1 event=0xa1,period=2000003,umask=2
.port_1_core event=0xa1,any=1,period=2000003,umask=2
.port_2 event=0xa1,period=2000003,umask=0xc
.port_2_core event=0xa1,any=1,period=2000003,umask=0xc
.port_3 event=0xa1,period=2000003,umask=0x30
.port_3_core event=0xa1,any=1,period=2000003,umask=0x30
.port_4 event=0xa1,period=2000003,umask=0x40
.port_4_core event=0xa1,any=1,period=2000003,umask=0x40
.port_5 event=0xa1,period=2000003,umask=0x80
.port_5_core event=0xa1,any=1,period=2000003,umask=0x80
uops_executed.core_cycles_ge_1 event=0xb1,cmask=1,period=2000003,umask=2
.core_cycles_ge_2 event=0xb1,cmask=2,period=2000003,umask=2
.core_cycles_ge_3 event=0xb1,cmask=3,period=2000003,umask=2
.core_cycles_ge_4 event=0xb1,cmask=4,period=2000003,umask=2
.core_cycles_none event=0xb1,inv=1,period=2000003,umask=2
uops_issued.any event=0xe,period=2000003,umask=1
.core_stall_cycles event=0xe,any=1,cmask=1,inv=1,period=2000003,umask=1
.stall_cycles event=0xe,cmask=1,inv=1,period=2000003,umask=1
uops_retired.all event=0xc2,period=2000003,umask=1
.core_stall_cycles event=0xc2,cmask=1,inv=1,period=2000003,umask=1
.retire_slots event=0xc2,period=2000003,umask=2
.stall_cycles event=0xc2,cmask=1,inv=1,period=2000003,umask=1
.total_cycles event=0xc2,cmask=10,inv=1,period=2000003,umask=1
[uncore_cbox]
unc_c_clockticks
unc_c_counter0_occupancy
unc_c_ismq_drd_miss_occ
unc_c_llc_lookup.data_read
.nid
.remote_snoop
.write
unc_c_llc_victims.e_state
.m_state
.miss
.nid
.s_state
unc_c_misc.rfo_hit_s
.rspi_was_fse
.started
.wc_aliasing
unc_c_ring_ad_used.down_even
.down_odd
.up_even
.up_odd
unc_c_ring_ak_used.down_even
.down_odd
.up_even
.up_odd
unc_c_ring_bl_used.down_even
.down_odd
.up_even
.up_odd
unc_c_ring_bounces.ak_core
.bl_core
.iv_core
unc_c_ring_iv_used.any
unc_c_ring_sink_starved.ad_cache
.ak_core
.bl_core
.iv_core
unc_c_ring_src_thrtl
unc_c_rxr_ext_starved.ipq
.irq
.ismq
.ismq_bids
unc_c_rxr_inserts.ipq
.irq
.irq_rejected
.vfifo
unc_c_rxr_int_starved.ipq
.irq
.ismq
unc_c_rxr_ipq_retry.addr_conflict
.any
.full
.qpi_credits
unc_c_rxr_irq_retry.addr_conflict
.any
.full
.qpi_credits
.rtid
unc_c_rxr_ismq_retry.any
.full
.iio_credits
.qpi_credits
.rtid
unc_c_rxr_occupancy.ipq
.irq
.irq_rejected
.vfifo
unc_c_tor_inserts.eviction
.miss_all
.miss_opcode
.nid_all
.nid_eviction
.nid_miss_all
.nid_miss_opcode
.nid_opcode
.nid_wb
.opcode
.wb
unc_c_tor_occupancy.all
.eviction
.miss_all
.miss_opcode
.nid_all
.nid_eviction
.nid_miss_all
.nid_miss_opcode
.nid_opcode
.opcode
unc_c_txr_ads_used
unc_c_txr_inserts.ad_cache
.ad_core
.ak_cache
.ak_core
.bl_cache
.bl_core
.iv_cache
unc_c_txr_starved.ak
.bl
[uncore_ha]
unc_h_bypass_imc.not_taken
.taken
unc_h_clockticks
unc_h_conflict_cycles.conflict
.no_conflict
unc_h_direct2core_count
unc_h_direct2core_cycles_disabled
unc_h_direct2core_txn_override
unc_h_directory_lookup.no_snp
.snp
unc_h_directory_update.any
.clear
.set
unc_h_igr_no_credit_cycles.ad_qpi0
.ad_qpi1
.bl_qpi0
.bl_qpi1
unc_h_imc_retry
unc_h_imc_writes.all
.full
.full_isoch
.partial
.partial_isoch
unc_h_requests.reads
.writes
unc_h_ring_ad_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_h_ring_ak_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_h_ring_bl_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_h_rpq_cycles_no_reg_credits.chn0
.chn1
.chn2
.chn3
unc_h_rpq_cycles_no_spec_credits.chn0
.chn1
.chn2
.chn3
unc_h_tad_requests_g0.region0
.region1
.region2
.region3
.region4
.region5
.region6
.region7
unc_h_tad_requests_g1.region10
.region11
.region8
.region9
unc_h_tracker_inserts.all
unc_h_txr_ad.ndr
.snp
unc_h_txr_ad_cycles_full.all
.sched0
.sched1
unc_h_txr_ad_cycles_ne.all
.sched0
.sched1
unc_h_txr_ad_inserts.all
.sched0
.sched1
unc_h_txr_ad_occupancy.all
.sched0
.sched1
unc_h_txr_ak_cycles_full.all
.sched0
.sched1
unc_h_txr_ak_cycles_ne.all
.sched0
.sched1
unc_h_txr_ak_inserts.all
.sched0
.sched1
unc_h_txr_ak_ndr
unc_h_txr_ak_occupancy.all
.sched0
.sched1
unc_h_txr_bl.drs_cache
.drs_core
.drs_qpi
unc_h_txr_bl_cycles_full.all
.sched0
.sched1
unc_h_txr_bl_cycles_ne.all
.sched0
.sched1
unc_h_txr_bl_inserts.all
.sched0
.sched1
unc_h_txr_bl_occupancy.all
.sched0
.sched1
unc_h_wpq_cycles_no_reg_credits.chn0
.chn1
.chn2
.chn3
unc_h_wpq_cycles_no_spec_credits.chn0
.chn1
.chn2
.chn3
[uncore_imc]
unc_m_act_count
unc_m_cas_count.all
.rd
.rd_reg
.rd_underfill
.wr
.wr_rmm
.wr_wmm
unc_m_clockticks
unc_m_dram_pre_all
unc_m_dram_refresh.high
.panic
unc_m_ecc_correctable_errors
unc_m_major_modes.isoch
.partial
.read
.write
unc_m_power_channel_dlloff
unc_m_power_channel_ppd
unc_m_power_cke_cycles.rank0
.rank1
.rank2
.rank3
.rank4
.rank5
.rank6
.rank7
unc_m_power_critical_throttle_cycles
unc_m_power_self_refresh
unc_m_power_throttle_cycles.rank0
.rank1
.rank2
.rank3
.rank4
.rank5
.rank6
.rank7
unc_m_pre_count.page_close
.page_miss
unc_m_preemption.rd_preempt_rd
.rd_preempt_wr
unc_m_rpq_cycles_full
unc_m_rpq_cycles_ne
unc_m_rpq_inserts
unc_m_rpq_occupancy
unc_m_wpq_cycles_full
unc_m_wpq_cycles_ne
unc_m_wpq_inserts
unc_m_wpq_occupancy
unc_m_wpq_read_hit
unc_m_wpq_write_hit
[uncore_irp]
unc_i_address_match.merge_count
.stall_count
unc_i_cache_ack_pending_occupancy.any
.source
unc_i_cache_own_occupancy.any
.source
unc_i_cache_read_occupancy.any
.source
unc_i_cache_total_occupancy.any
.source
unc_i_cache_write_occupancy.any
.source
unc_i_clockticks
unc_i_rxr_ak_cycles_full
unc_i_rxr_ak_inserts
unc_i_rxr_ak_occupancy
unc_i_rxr_bl_drs_cycles_full
unc_i_rxr_bl_drs_inserts
unc_i_rxr_bl_drs_occupancy
unc_i_rxr_bl_ncb_cycles_full
unc_i_rxr_bl_ncb_inserts
unc_i_rxr_bl_ncb_occupancy
unc_i_rxr_bl_ncs_cycles_full
unc_i_rxr_bl_ncs_inserts
unc_i_rxr_bl_ncs_occupancy
unc_i_tickles.lost_ownership
.top_of_queue
unc_i_transactions.pd_prefetches
.reads
.writes
unc_i_txr_ad_stall_credit_cycles
unc_i_txr_bl_stall_credit_cycles
unc_i_txr_data_inserts_ncb
unc_i_txr_data_inserts_ncs
unc_i_txr_request_occupancy
unc_i_write_ordering_stall_cycles
[uncore_pcu]
unc_p_clockticks
unc_p_core0_transition_cycles
unc_p_core1_transition_cycles
unc_p_core2_transition_cycles
unc_p_core3_transition_cycles
unc_p_core4_transition_cycles
unc_p_core5_transition_cycles
unc_p_core6_transition_cycles
unc_p_core7_transition_cycles
unc_p_demotions_core0
unc_p_demotions_core1
unc_p_demotions_core2
unc_p_demotions_core3
unc_p_demotions_core4
unc_p_demotions_core5
unc_p_demotions_core6
unc_p_demotions_core7
unc_p_freq_band0_cycles
unc_p_freq_band1_cycles
unc_p_freq_band2_cycles
unc_p_freq_band3_cycles
unc_p_freq_max_current_cycles
unc_p_freq_max_limit_thermal_cycles
unc_p_freq_max_os_cycles
unc_p_freq_max_power_cycles
unc_p_freq_min_io_p_cycles
unc_p_freq_min_perf_p_cycles
unc_p_freq_trans_cycles
unc_p_memory_phase_shedding_cycles
unc_p_power_state_occupancy.cores_c0
.cores_c3
.cores_c6
unc_p_prochot_external_cycles
unc_p_prochot_internal_cycles
unc_p_total_transition_cycles
unc_p_volt_trans_cycles_change
unc_p_volt_trans_cycles_decrease
unc_p_volt_trans_cycles_increase
unc_p_vr_hot_cycles
[uncore_qpi]
unc_q_clockticks
unc_q_cto_count
unc_q_direct2core.failure_credits
.failure_credits_rbt
.failure_rbt
.success
unc_q_l1_power_cycles
unc_q_rxl0_power_cycles
unc_q_rxl0p_power_cycles
unc_q_rxl_bypassed
unc_q_rxl_crc_errors.link_init
.normal_op
unc_q_rxl_credits_consumed_vn0.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_q_rxl_credits_consumed_vna
unc_q_rxl_cycles_ne
unc_q_rxl_flits_g0.data
.idle
.non_data
unc_q_rxl_flits_g1.drs
.drs_data
.drs_nondata
.hom
.hom_nonreq
.hom_req
.snp
unc_q_rxl_flits_g2.ncb
.ncb_data
.ncb_nondata
.ncs
.ndr_ad
.ndr_ak
unc_q_rxl_inserts
unc_q_rxl_inserts_drs
unc_q_rxl_inserts_hom
unc_q_rxl_inserts_ncb
unc_q_rxl_inserts_ncs
unc_q_rxl_inserts_ndr
unc_q_rxl_inserts_snp
unc_q_rxl_occupancy
unc_q_rxl_occupancy_drs
unc_q_rxl_occupancy_hom
unc_q_rxl_occupancy_ncb
unc_q_rxl_occupancy_ncs
unc_q_rxl_occupancy_ndr
unc_q_rxl_occupancy_snp
unc_q_rxl_stalls.bgf_drs
.bgf_hom
.bgf_ncb
.bgf_ncs
.bgf_ndr
.bgf_snp
.egress_credits
.gv
unc_q_txl0_power_cycles
unc_q_txl0p_power_cycles
unc_q_txl_bypassed
unc_q_txl_crc_no_credits.almost_full
.full
unc_q_txl_cycles_ne
unc_q_txl_flits_g0.data
.idle
.non_data
unc_q_txl_flits_g1.drs
.drs_data
.drs_nondata
.hom
.hom_nonreq
.hom_req
.snp
unc_q_txl_flits_g2.ncb
.ncb_data
.ncb_nondata
.ncs
.ndr_ad
.ndr_ak
unc_q_txl_inserts
unc_q_txl_occupancy
unc_q_vna_credit_return_occupancy
unc_q_vna_credit_returns
[uncore_r2pcie]
unc_r2_clockticks
unc_r2_iio_credits_acquired.drs
.ncb
.ncs
unc_r2_iio_credits_reject.drs
.ncb
.ncs
unc_r2_iio_credits_used.drs
.ncb
.ncs
unc_r2_ring_ad_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_r2_ring_ak_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_r2_ring_bl_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_r2_ring_iv_used.any
unc_r2_rxr_ak_bounces
unc_r2_rxr_cycles_ne.drs
.ncb
.ncs
unc_r2_txr_cycles_full.ad
.ak
.bl
unc_r2_txr_cycles_ne.ad
.ak
.bl
unc_r2_txr_nacks.ad
.ak
.bl
[uncore_r3qpi]
unc_r3_clockticks
unc_r3_iio_credits_acquired.drs
.ncb
.ncs
unc_r3_iio_credits_reject.drs
.ncb
.ncs
unc_r3_iio_credits_used.drs
.ncb
.ncs
unc_r3_ring_ad_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_r3_ring_ak_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_r3_ring_bl_used.ccw_even
.ccw_odd
.cw_even
.cw_odd
unc_r3_ring_iv_used.any
unc_r3_rxr_bypassed.ad
unc_r3_rxr_cycles_ne.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_rxr_inserts.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_rxr_occupancy.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_vn0_credits_reject.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_vn0_credits_used.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_vna_credit_cycles_out
unc_r3_vna_credit_cycles_used
unc_r3_vna_credits_acquired
unc_r3_vna_credits_reject.drs
.hom
.ncb
.ncs
.ndr
.snp
[uncore_ubox]
unc_u_clockticks
unc_u_event_msg.doorbell_rcvd
.int_prio
.ipi_rcvd
.msi_rcvd
.vlw_rcvd
unc_u_filter_match.disable
.enable
.u2c_disable
.u2c_enable
unc_u_lock_cycles
unc_u_msg_chnl_size_count.4b
.8b
unc_u_phold_cycles.ack_to_deassert
.assert_to_ack
unc_u_racu_requests.count
unc_u_u2c_events.cmc
.livelock
.lterror
.monitor_t0
.monitor_t1
.other
.trap
.umc`;
