// Made by `npm run catalog` from the list that Intel publishes for haswellx, as Linux 6.12 carries it.
export const table: string = `[cpu]
arith.divider_uops event=0x14,period=2000003,umask=2
avx_insts.all event=0xc6,period=2000003,umask=7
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
.far_branch event=0xc4,period=100003,umask=0x40
.near_call event=0xc4,period=100003,umask=2
.near_call_r3 event=0xc4,period=100003,umask=2
.near_return event=0xc4,period=100003,umask=8
.near_taken event=0xc4,period=400009,umask=0x20
.not_taken event=0xc4,period=400009,umask=0x10
br_misp_exec.all_branches event=0x89,period=200003,umask=0xff
.all_conditional event=0x89,period=200003,umask=0xc1
.all_indirect_jump_non_call_ret event=0x89,period=200003,umask=0xc4
.indirect event=0x89,period=200003,umask=0xe4
.nontaken_conditional event=0x89,period=200003,umask=0x41
.taken_conditional event=0x89,period=200003,umask=0x81
.taken_indirect_jump_non_call_ret event=0x89,period=200003,umask=0x84
.taken_indirect_near_call event=0x89,period=200003,umask=0xa0
.taken_return_near event=0x89,period=200003,umask=0x88
br_misp_retired.all_branches event=0xc5,period=400009
.all_branches_pebs event=0xc5,period=400009,umask=4
.conditional event=0xc5,period=400009,umask=1
.near_taken event=0xc5,period=400009,umask=0x20
cpl_cycles.ring0 event=0x5c,period=2000003,umask=1
.ring0_trans event=0x5c,cmask=1,edge=1,period=100003,umask=1
.ring123 event=0x5c,period=2000003,umask=2
cpu_clk_thread_unhalted.one_thread_active event=0x3c,period=100003,umask=2
.ref_xclk event=0x3c,period=100003,umask=1
.ref_xclk_any event=0x3c,any=1,period=100003,umask=1
cpu_clk_unhalted.one_thread_active event=0x3c,period=100003,umask=2
.ref_tsc event=0,period=2000003,umask=3
.ref_xclk event=0x3c,period=100003,umask=1
.ref_xclk_any event=0x3c,any=1,period=100003,umask=1
.thread event=0x3c,period=2000003
.thread_any event=0x3c,any=1,period=2000003
.thread_p event=0x3c,period=2000003
.thread_p_any event=0x3c,any=1,period=2000003
cycle_activity.cycles_l1d_pending event=0xa3,cmask=8,period=2000003,umask=8
.cycles_l2_pending event=0xa3,cmask=1,period=2000003,umask=1
.cycles_ldm_pending event=0xa3,cmask=2,period=2000003,umask=2
.cycles_no_execute event=0xa3,cmask=4,period=2000003,umask=4
.stalls_l1d_pending event=0xa3,cmask=12,period=2000003,umask=0xc
.stalls_l2_pending event=0xa3,cmask=5,period=2000003,umask=5
.stalls_ldm_pending event=0xa3,cmask=6,period=2000003,umask=6
dsb2mite_switches.penalty_cycles event=0xab,period=2000003,umask=2
dtlb_load_misses.miss_causes_a_walk event=8,period=100003,umask=1
.pde_cache_miss event=8,period=100003,umask=0x80
.stlb_hit event=8,period=2000003,umask=0x60
.stlb_hit_2m event=8,period=2000003,umask=0x40
.stlb_hit_4k event=8,period=2000003,umask=0x20
.walk_completed event=8,period=100003,umask=0xe
.walk_completed_1g event=8,period=2000003,umask=8
.walk_completed_2m_4m event=8,period=2000003,umask=4
.walk_completed_4k event=8,period=2000003,umask=2
.walk_duration event=8,period=2000003,umask=0x10
dtlb_store_misses.miss_causes_a_walk event=0x49,period=100003,umask=1
.pde_cache_miss event=0x49,period=100003,umask=0x80
.stlb_hit event=0x49,period=100003,umask=0x60
.stlb_hit_2m event=0x49,period=100003,umask=0x40
.stlb_hit_4k event=0x49,period=100003,umask=0x20
.walk_completed event=0x49,period=100003,umask=0xe
.walk_completed_1g event=0x49,period=100003,umask=8
.walk_completed_2m_4m event=0x49,period=100003,umask=4
.walk_completed_4k event=0x49,period=100003,umask=2
.walk_duration event=0x49,period=100003,umask=0x10
ept.walk_cycles event=0x4f,period=2000003,umask=0x10
fp_assist.any event=0xca,cmask=1,period=100003,umask=0x1e
.simd_input event=0xca,period=100003,umask=0x10
.simd_output event=0xca,period=100003,umask=8
.x87_input event=0xca,period=100003,umask=4
.x87_output event=0xca,period=100003,umask=2
hle_retired.aborted event=0xc8,period=2000003,umask=4
.aborted_misc1 event=0xc8,period=2000003,umask=8
.aborted_misc2 event=0xc8,period=2000003,umask=0x10
.aborted_misc3 event=0xc8,period=2000003,umask=0x20
.aborted_misc4 event=0xc8,period=2000003,umask=0x40
.aborted_misc5 event=0xc8,period=2000003,umask=0x80
.commit event=0xc8,period=2000003,umask=2
.start event=0xc8,period=2000003,umask=1
icache.hit event=0x80,period=2000003,umask=1
.ifdata_stall event=0x80,period=2000003,umask=4
.ifetch_stall event=0x80,period=2000003,umask=4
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
.cycles_le_1_uop_deliv.core event=0x9c,cmask=3,period=2000003,umask=1
.cycles_le_2_uop_deliv.core event=0x9c,cmask=2,period=2000003,umask=1
.cycles_le_3_uop_deliv.core event=0x9c,cmask=1,period=2000003,umask=1
ild_stall.iq_full event=0x87,period=2000003,umask=4
.lcp event=0x87,period=2000003,umask=1
inst_retired.any event=0xc0,period=2000003
.any_p event=0xc0,period=2000003
.prec_dist event=0xc0,period=2000003,umask=1
.x87 event=0xc0,period=2000003,umask=2
int_misc.recovery_cycles event=0xd,cmask=1,period=2000003,umask=3
.recovery_cycles_any event=0xd,any=1,cmask=1,period=2000003,umask=3
itlb.itlb_flush event=0xae,period=100003,umask=1
itlb_misses.miss_causes_a_walk event=0x85,period=100003,umask=1
.stlb_hit event=0x85,period=100003,umask=0x60
.stlb_hit_2m event=0x85,period=100003,umask=0x40
.stlb_hit_4k event=0x85,period=100003,umask=0x20
.walk_completed event=0x85,period=100003,umask=0xe
.walk_completed_1g event=0x85,period=100003,umask=8
.walk_completed_2m_4m event=0x85,period=100003,umask=4
.walk_completed_4k event=0x85,period=100003,umask=2
.walk_duration event=0x85,period=100003,umask=0x10
l1d.replacement event=0x51,period=2000003,umask=1
l1d_pend_miss.fb_full event=0x48,cmask=1,period=2000003,umask=2
.pending event=0x48,period=2000003,umask=1
.pending_cycles event=0x48,cmask=1,period=2000003,umask=1
.pending_cycles_any event=0x48,any=1,cmask=1,period=2000003,umask=1
.request_fb_full event=0x48,period=2000003,umask=2
l2_demand_rqsts.wb_hit event=0x27,period=200003,umask=0x50
l2_lines_in.all event=0xf1,period=100003,umask=7
.e event=0xf1,period=100003,umask=4
.i event=0xf1,period=100003,umask=1
.s event=0xf1,period=100003,umask=2
l2_lines_out.demand_clean event=0xf2,period=100003,umask=5
.demand_dirty event=0xf2,period=100003,umask=6
l2_rqsts.all_code_rd event=0x24,period=200003,umask=0xe4
.all_demand_data_rd event=0x24,period=200003,umask=0xe1
.all_demand_miss event=0x24,period=200003,umask=0x27
.all_demand_references event=0x24,period=200003,umask=0xe7
.all_pf event=0x24,period=200003,umask=0xf8
.all_rfo event=0x24,period=200003,umask=0xe2
.code_rd_hit event=0x24,period=200003,umask=0xc4
.code_rd_miss event=0x24,period=200003,umask=0x24
.demand_data_rd_hit event=0x24,period=200003,umask=0xc1
.demand_data_rd_miss event=0x24,period=200003,umask=0x21
.l2_pf_hit event=0x24,period=200003,umask=0xd0
.l2_pf_miss event=0x24,period=200003,umask=0x30
.miss event=0x24,period=200003,umask=0x3f
.references event=0x24,period=200003,umask=0xff
.rfo_hit event=0x24,period=200003,umask=0xc2
.rfo_miss event=0x24,period=200003,umask=0x22
l2_trans.all_pf event=0xf0,period=200003,umask=8
.all_requests event=0xf0,period=200003,umask=0x80
.code_rd event=0xf0,period=200003,umask=4
.demand_data_rd event=0xf0,period=200003,umask=1
.l1d_wb event=0xf0,period=200003,umask=0x10
.l2_fill event=0xf0,period=200003,umask=0x20
.l2_wb event=0xf0,period=200003,umask=0x40
.rfo event=0xf0,period=200003,umask=2
ld_blocks.no_sr event=3,period=100003,umask=8
.store_forward event=3,period=100003,umask=2
ld_blocks_partial.address_alias event=7,period=100003,umask=1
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
.cycles event=0xc3,period=2000003,umask=1
.maskmov event=0xc3,period=100003,umask=0x20
.memory_ordering event=0xc3,period=100003,umask=2
.smc event=0xc3,period=100003,umask=4
mem_load_uops_l3_hit_retired.xsnp_hit event=0xd2,period=20011,umask=2
.xsnp_hitm event=0xd2,period=20011,umask=4
.xsnp_miss event=0xd2,period=20011,umask=1
.xsnp_none event=0xd2,period=100003,umask=8
mem_load_uops_l3_miss_retired.local_dram event=0xd3,period=100003,umask=1
.remote_dram event=0xd3,period=100003,umask=4
.remote_fwd event=0xd3,period=100003,umask=0x20
.remote_hitm event=0xd3,period=100003,umask=0x10
mem_load_uops_retired.hit_lfb event=0xd1,period=100003,umask=0x40
.l1_hit event=0xd1,period=2000003,umask=1
.l1_miss event=0xd1,period=100003,umask=8
.l2_hit event=0xd1,period=100003,umask=2
.l2_miss event=0xd1,period=50021,umask=0x10
.l3_hit event=0xd1,period=50021,umask=4
.l3_miss event=0xd1,period=100003,umask=0x20
mem_trans_retired.load_latency_gt_128 event=0xcd,period=1009,umask=1,ldlat=0x80
.load_latency_gt_16 event=0xcd,period=20011,umask=1,ldlat=0x10
.load_latency_gt_256 event=0xcd,period=503,umask=1,ldlat=0x100
.load_latency_gt_32 event=0xcd,period=100003,umask=1,ldlat=0x20
.load_latency_gt_4 event=0xcd,period=100003,umask=1,ldlat=0x4
.load_latency_gt_512 event=0xcd,period=101,umask=1,ldlat=0x200
.load_latency_gt_64 event=0xcd,period=2003,umask=1,ldlat=0x40
.load_latency_gt_8 event=0xcd,period=50021,umask=1,ldlat=0x8
mem_uops_retired.all_loads event=0xd0,period=2000003,umask=0x81
.all_stores event=0xd0,period=2000003,umask=0x82
.lock_loads event=0xd0,period=100003,umask=0x21
.split_loads event=0xd0,period=100003,umask=0x41
.split_stores event=0xd0,period=100003,umask=0x42
.stlb_miss_loads event=0xd0,period=100003,umask=0x11
.stlb_miss_stores event=0xd0,period=100003,umask=0x12
misalign_mem_ref.loads event=5,period=2000003,umask=1
.stores event=5,period=2000003,umask=2
move_elimination.int_eliminated event=0x58,period=1000003,umask=1
.int_not_eliminated event=0x58,period=1000003,umask=4
.simd_eliminated event=0x58,period=1000003,umask=2
.simd_not_eliminated event=0x58,period=1000003,umask=8
offcore_requests.all_data_rd event=0xb0,period=100003,umask=8
.demand_code_rd event=0xb0,period=100003,umask=2
.demand_data_rd event=0xb0,period=100003,umask=1
.demand_rfo event=0xb0,period=100003,umask=4
offcore_requests_buffer.sq_full event=0xb2,period=2000003,umask=1
offcore_requests_outstanding.all_data_rd event=0x60,period=2000003,umask=8
.cycles_with_data_rd event=0x60,cmask=1,period=2000003,umask=8
.cycles_with_demand_data_rd event=0x60,cmask=1,period=2000003,umask=1
.cycles_with_demand_rfo event=0x60,cmask=1,period=2000003,umask=4
.demand_code_rd event=0x60,period=2000003,umask=2
.demand_data_rd event=0x60,period=2000003,umask=1
.demand_data_rd_ge_6 event=0x60,cmask=6,period=2000003,umask=1
.demand_rfo event=0x60,period=2000003,umask=4
offcore_response event=0xb7,period=100003,umask=1
.all_code_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0244
.all_code_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00244
.all_code_rd.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400244
.all_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0091
.all_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0091
.all_data_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00091
.all_data_rd.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400091
.all_data_rd.llc_miss.remote_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x63F800091
.all_data_rd.llc_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00091
.all_data_rd.llc_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00091
.all_reads.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C07F7
.all_reads.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C07F7
.all_reads.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC007F7
.all_reads.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x6004007F7
.all_reads.llc_miss.remote_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x63F8007F7
.all_reads.llc_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC007F7
.all_reads.llc_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC007F7
.all_requests.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C8FFF
.all_requests.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC08FFF
.all_rfo.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0122
.all_rfo.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0122
.all_rfo.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00122
.all_rfo.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400122
.demand_code_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0004
.demand_code_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0004
.demand_code_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00004
.demand_code_rd.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400004
.demand_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0001
.demand_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0001
.demand_data_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00001
.demand_data_rd.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400001
.demand_rfo.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0002
.demand_rfo.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0002
.demand_rfo.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00002
.demand_rfo.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x600400002
.demand_rfo.llc_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00002
.pf_l2_code_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0040
.pf_l2_code_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00040
.pf_l2_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0010
.pf_l2_data_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00010
.pf_l2_rfo.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0020
.pf_l2_rfo.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00020
.pf_llc_code_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0200
.pf_llc_code_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00200
.pf_llc_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0080
.pf_llc_data_rd.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00080
.pf_llc_rfo.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0100
.pf_llc_rfo.llc_miss.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00100
other_assists.any_wb_assist event=0xc1,period=100003,umask=0x40
.avx_to_sse event=0xc1,period=100003,umask=8
.sse_to_avx event=0xc1,period=100003,umask=0x10
page_walker_loads.dtlb_l1 event=0xbc,period=2000003,umask=0x11
.dtlb_l2 event=0xbc,period=2000003,umask=0x12
.dtlb_l3 event=0xbc,period=2000003,umask=0x14
.dtlb_memory event=0xbc,period=2000003,umask=0x18
.ept_dtlb_l1 event=0xbc,period=2000003,umask=0x41
.ept_dtlb_l2 event=0xbc,period=2000003,umask=0x42
.ept_dtlb_l3 event=0xbc,period=2000003,umask=0x44
.ept_dtlb_memory event=0xbc,period=2000003,umask=0x48
.ept_itlb_l1 event=0xbc,period=2000003,umask=0x81
.ept_itlb_l2 event=0xbc,period=2000003,umask=0x82
.ept_itlb_l3 event=0xbc,period=2000003,umask=0x84
.ept_itlb_memory event=0xbc,period=2000003,umask=0x88
.itlb_l1 event=0xbc,period=2000003,umask=0x21
.itlb_l2 event=0xbc,period=2000003,umask=0x22
.itlb_l3 event=0xbc,period=2000003,umask=0x24
.itlb_memory event=0xbc,period=2000003,umask=0x28
resource_stalls.any event=0xa2,period=2000003,umask=1
.rob event=0xa2,period=2000003,umask=0x10
.rs event=0xa2,period=2000003,umask=4
.sb event=0xa2,period=2000003,umask=8
rob_misc_events.lbr_inserts event=0xcc,period=2000003,umask=0x20
rs_events.empty_cycles event=0x5e,period=2000003,umask=1
.empty_end event=0x5e,cmask=1,edge=1,inv=1,period=200003,umask=1
rtm_retired.aborted event=0xc9,period=2000003,umask=4
.aborted_misc1 event=0xc9,period=2000003,umask=8
.aborted_misc2 event=0xc9,period=2000003,umask=0x10
.aborted_misc3 event=0xc9,period=2000003,umask=0x20
.aborted_misc4 event=0xc9,period=2000003,umask=0x40
.aborted_misc5 event=0xc9,period=2000003,umask=0x80
.commit event=0xc9,period=2000003,umask=2
.start event=0xc9,period=2000003,umask=1
sq_misc.split_lock event=0xf4,period=100003,umask=0x10
tlb_flush.dtlb_thread event=0xbd,period=100003,umask=1
.stlb_any event=0xbd,period=100003,umask=0x20
tx_exec.misc1 event=0x5d,period=2000003,umask=1
.misc2 event=0x5d,period=2000003,umask=2
.misc3 event=0x5d,period=2000003,umask=4
.misc4 event=0x5d,period=2000003,umask=8
.misc5 event=0x5d,period=2000003,umask=0x10
tx_mem.abort_capacity_write event=0x54,period=2000003,umask=2
.abort_conflict event=0x54,period=2000003,umask=1
.abort_hle_elision_buffer_mismatch event=0x54,period=2000003,umask=0x10
.abort_hle_elision_buffer_not_empty event=0x54,period=2000003,umask=8
.abort_hle_elision_buffer_unsupported_alignment event=0x54,period=2000003,umask=0x20
.abort_hle_store_to_elided_lock event=0x54,period=2000003,umask=4
.hle_elision_buffer_full event=0x54,period=2000003,umask=0x40
uops_dispatched_port.port_0 event=0xa1,period=2000003,umask=1
.port_1 event=0xa1,period=2000003,umask=2
.port_2 event=0xa1,period=2000003,umask=4
.port_3 event=0xa1,period=2000003,umask=8
.port_4 event=0xa1,period=2000003,umask=0x10
.port_5 event=0xa1,period=2000003,umask=0x20
.port_6 event=0xa1,period=2000003,umask=0x40
.port_7 event=0xa1,period=2000003,umask=0x80
uops_executed.core event=0xb1,period=2000003,umask=2
.core_cycles_ge_1 event=0xb1,cmask=1,period=2000003,umask=2
.core_cycles_ge_2 event=0xb1,cmask=2,period=2000003,umask=2
.core_cycles_ge_3 event=0xb1,cmask=3,period=2000003,umask=2
.core_cycles_ge_4 event=0xb1,cmask=4,period=2000003,umask=2
.core_cycles_none event=0xb1,inv=1,period=2000003,umask=2
.cycles_ge_1_uop_exec event=0xb1,cmask=1,period=2000003,umask=1
.cycles_ge_2_uops_exec event=0xb1,cmask=2,period=2000003,umask=1
.cycles_ge_3_uops_exec event=0xb1,cmask=3,period=2000003,umask=1
.cycles_ge_4_uops_exec event=0xb1,cmask=4,period=2000003,umask=1
.stall_cycles event=0xb1,cmask=1,inv=1,period=2000003,umask=1
uops_executed_port.port_0 event=0xa1,period=2000003,umask=1
.port_0_core event=0xa1,any=1,period=2000003,umask=1
.port_1 event=0xa1,period=2000003,umask=2
.port_1_core event=0xa1,any=1,period=2000003,umask=2
.port_2 event=0xa1,period=2000003,umask=4
.port_2_core event=0xa1,any=1,period=2000003,umask=4
.port_3 event=0xa1,period=2000003,umask=8
.port_3_core event=0xa1,any=1,period=2000003,umask=8
.port_4 event=0xa1,period=2000003,umask=0x10
.port_4_core event=0xa1,any=1,period=2000003,umask=0x10
.port_5 event=0xa1,period=2000003,umask=0x20
.port_5_core event=0xa1,any=1,period=2000003,umask=0x20
.port_6 event=0xa1,period=2000003,umask=0x40
.port_6_core event=0xa1,any=1,period=2000003,umask=0x40
.port_7 event=0xa1,period=2000003,umask=0x80
.port_7_core event=0xa1,any=1,period=2000003,umask=0x80
uops_issued.any event=0xe,period=2000003,umask=1
.core_stall_cycles event=0xe,any=1,cmask=1,inv=1,period=2000003,umask=1
.flags_merge event=0xe,period=2000003,umask=0x10
.single_mul event=0xe,period=2000003,umask=0x40
.slow_lea event=0xe,period=2000003,umask=0x20
.stall_cycles event=0xe,cmask=1,inv=1,period=2000003,umask=1
uops_retired.all event=0xc2,period=2000003,umask=1
.core_stall_cycles event=0xc2,any=1,cmask=1,inv=1,period=2000003,umask=1
.retire_slots event=0xc2,period=2000003,umask=2
.stall_cycles event=0xc2,cmask=1,inv=1,period=2000003,umask=1
.total_cycles event=0xc2,cmask=16,inv=1,period=2000003,umask=1
[uncore_cbox]
llc_misses.code_llc_prefetch
.data_llc_prefetch
.data_read
.mmio_read
.mmio_write
.pcie_non_snoop_write
.pcie_read
.pcie_write
.rfo_llc_prefetch
.uncacheable
llc_references.code_llc_prefetch
.pcie_ns_partial_write
.pcie_read
.pcie_write
.streaming_full
.streaming_partial
unc_c_bounce_control
unc_c_clockticks
unc_c_counter0_occupancy
unc_c_fast_asserted
unc_c_llc_lookup.any
.data_read
.nid
.read
.remote_snoop
.write
unc_c_llc_victims.e_state
.f_state
.i_state
.m_state
.miss
.nid
.s_state
unc_c_misc.cvzero_prefetch_miss
.cvzero_prefetch_victim
.rfo_hit_s
.rspi_was_fse
.started
.wc_aliasing
unc_c_qlru.age0
.age1
.age2
.age3
.lru_decrement
.victim_non_zero
unc_c_ring_ad_used.all
.down
.down_even
.down_odd
.up
.up_even
.up_odd
unc_c_ring_ak_used.all
.down
.down_even
.down_odd
.up
.up_even
.up_odd
unc_c_ring_bl_used.all
.down
.down_even
.down_odd
.up
.up_even
.up_odd
unc_c_ring_bounces.ad
.ak
.bl
.iv
unc_c_ring_iv_used.any
.dn
.down
.up
unc_c_ring_sink_starved.ad
.ak
.bl
.iv
unc_c_ring_src_thrtl
unc_c_rxr_ext_starved.ipq
.irq
.ismq_bids
.prq
unc_c_rxr_inserts.ipq
.irq
.irq_rej
.prq
.prq_rej
unc_c_rxr_int_starved.ipq
.irq
.ismq
.prq
unc_c_rxr_ipq_retry.addr_conflict
.any
.full
.qpi_credits
unc_c_rxr_ipq_retry2.ad_sbo
.target
unc_c_rxr_irq_retry.addr_conflict
.any
.full
.iio_credits
.nid
.qpi_credits
.rtid
unc_c_rxr_irq_retry2.ad_sbo
.bl_sbo
.target
unc_c_rxr_ismq_retry.any
.full
.iio_credits
.nid
.qpi_credits
.rtid
.wb_credits
unc_c_rxr_ismq_retry2.ad_sbo
.bl_sbo
.target
unc_c_rxr_occupancy.ipq
.irq
.irq_rej
.prq_rej
unc_c_sbo_credit_occupancy.ad
.bl
unc_c_sbo_credits_acquired.ad
.bl
unc_c_tor_inserts.all
.eviction
.local
.local_opcode
.miss_local
.miss_local_opcode
.miss_opcode
.miss_remote
.miss_remote_opcode
.nid_all
.nid_eviction
.nid_miss_all
.nid_miss_opcode
.nid_opcode
.nid_wb
.opcode
.remote
.remote_opcode
.wb
unc_c_tor_occupancy.all
.eviction
.llc_data_read
.local
.local_opcode
.miss_all
.miss_local
.miss_local_opcode
.miss_opcode
.miss_remote
.miss_remote_opcode
.nid_all
.nid_eviction
.nid_miss_all
.nid_miss_opcode
.nid_opcode
.nid_wb
.opcode
.remote
.remote_opcode
.wb
unc_c_txr_ads_used.ad
.ak
.bl
unc_c_txr_inserts.ad_cache
.ad_core
.ak_cache
.ak_core
.bl_cache
.bl_core
.iv_cache
unc_c_txr_starved.ad_core
.ak_both
.bl_both
.iv
[uncore_ha]
unc_h_bt_cycles_ne
unc_h_bt_to_ht_not_issued.incoming_bl_hazard
.incoming_snp_hazard
.rspackcflt_hazard
.wbmdata_hazard
unc_h_bypass_imc.not_taken
.taken
unc_h_clockticks
unc_h_direct2core_count
unc_h_direct2core_cycles_disabled
unc_h_direct2core_txn_override
unc_h_directory_lat_opt
unc_h_directory_lookup.no_snp
.snp
unc_h_directory_update.any
.clear
.set
unc_h_hitme_hit.ackcnfltwbi
.all
.allocs
.evicts
.hom
.invals
.read_or_invitoe
.rsp
.rspfwdi_local
.rspfwdi_remote
.rspfwds
.wbmtoe_or_s
.wbmtoi
unc_h_hitme_hit_pv_bits_set.ackcnfltwbi
.all
.hom
.read_or_invitoe
.rsp
.rspfwdi_local
.rspfwdi_remote
.rspfwds
.wbmtoe_or_s
.wbmtoi
unc_h_hitme_lookup.ackcnfltwbi
.all
.allocs
.hom
.invals
.read_or_invitoe
.rsp
.rspfwdi_local
.rspfwdi_remote
.rspfwds
.wbmtoe_or_s
.wbmtoi
unc_h_igr_no_credit_cycles.ad_qpi0
.ad_qpi1
.ad_qpi2
.bl_qpi0
.bl_qpi1
.bl_qpi2
unc_h_imc_reads.normal
unc_h_imc_retry
unc_h_imc_writes.all
.full
.full_isoch
.partial
.partial_isoch
unc_h_iot_backpressure.hub
.sat
unc_h_iot_cts_east_lo.cts0
.cts1
unc_h_iot_cts_hi.cts2
.cts3
unc_h_iot_cts_west_lo.cts0
.cts1
unc_h_osb.cancelled
.invitoe_local
.reads_local
.reads_local_useful
.remote
.remote_useful
unc_h_osb_edr.all
.reads_local_i
.reads_local_s
.reads_remote_i
.reads_remote_s
unc_h_requests.invitoe_local
.invitoe_remote
.reads
.reads_local
.reads_remote
.writes
.writes_local
.writes_remote
unc_h_ring_ad_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_h_ring_ak_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_h_ring_bl_used.ccw
.ccw_even
.ccw_odd
.cw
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
unc_h_sbo0_credit_occupancy.ad
.bl
unc_h_sbo0_credits_acquired.ad
.bl
unc_h_sbo1_credit_occupancy.ad
.bl
unc_h_sbo1_credits_acquired.ad
.bl
unc_h_snoop_cycles_ne.all
.local
.remote
unc_h_snoop_occupancy.local
.remote
unc_h_snoop_resp.rsp_fwd_wb
.rsp_wb
.rspcnflct
.rspi
.rspifwd
.rsps
.rspsfwd
unc_h_snoops_rsp_after_data.local
.remote
unc_h_snp_resp_recv_local.other
.rspcnflct
.rspi
.rspifwd
.rsps
.rspsfwd
.rspxfwdxwb
.rspxwb
unc_h_stall_no_sbo_credit.sbo0_ad
.sbo0_bl
.sbo1_ad
.sbo1_bl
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
unc_h_tracker_cycles_full.all
.gp
unc_h_tracker_cycles_ne.all
.local
.remote
unc_h_tracker_occupancy.invitoe_local
.invitoe_remote
.reads_local
.reads_remote
.writes_local
.writes_remote
unc_h_tracker_pending_occupancy.local
.remote
unc_h_txr_ad.hom
unc_h_txr_ad_cycles_full.all
.sched0
.sched1
unc_h_txr_ad_cycles_ne.all
.sched0
.sched1
unc_h_txr_ad_inserts.all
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
unc_h_txr_starved.ak
.bl
unc_h_wpq_cycles_no_reg_credits.chn0
.chn1
.chn2
.chn3
unc_h_wpq_cycles_no_spec_credits.chn0
.chn1
.chn2
.chn3
[uncore_imc]
llc_misses.mem_read
.mem_write
unc_m_act_count.byp
.rd
.wr
unc_m_byp_cmds.act
.cas
.pre
unc_m_cas_count.all
.rd
.rd_reg
.rd_rmm
.rd_underfill
.rd_wmm
.wr
.wr_rmm
.wr_wmm
unc_m_clockticks
unc_m_dclockticks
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
unc_m_power_pcu_throttling
unc_m_power_self_refresh
unc_m_power_throttle_cycles.rank0
.rank1
.rank2
.rank3
.rank4
.rank5
.rank6
.rank7
unc_m_pre_count.byp
.page_close
.page_miss
.rd
.wr
unc_m_preemption.rd_preempt_rd
.rd_preempt_wr
unc_m_rd_cas_prio.high
.low
.med
.panic
unc_m_rd_cas_rank0.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_rd_cas_rank1.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_rd_cas_rank2.bank0
unc_m_rd_cas_rank4.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_rd_cas_rank5.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_rd_cas_rank6.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_rd_cas_rank7.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_rpq_cycles_ne
unc_m_rpq_inserts
unc_m_vmse_mxb_wr_occupancy
unc_m_vmse_wr_push.rmm
.wmm
unc_m_wmm_to_rmm.low_thresh
.starve
.vmse_retry
unc_m_wpq_cycles_full
unc_m_wpq_cycles_ne
unc_m_wpq_read_hit
unc_m_wpq_write_hit
unc_m_wr_cas_rank0.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_wr_cas_rank1.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_wr_cas_rank4.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_wr_cas_rank5.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_wr_cas_rank6.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_wr_cas_rank7.allbanks
.bank0
.bank1
.bank10
.bank11
.bank12
.bank13
.bank14
.bank15
.bank2
.bank3
.bank4
.bank5
.bank6
.bank7
.bank8
.bank9
.bankg0
.bankg1
.bankg2
.bankg3
unc_m_wrong_mm
[uncore_irp]
unc_i_cache_total_occupancy.any
.source
unc_i_clockticks
unc_i_coherent_ops.clflush
.crd
.drd
.pcidcahint
.pcirdcur
.pcitom
.rfo
.wbmtoi
unc_i_misc0.2nd_atomic_insert
.2nd_rd_insert
.2nd_wr_insert
.fast_rej
.fast_req
.fast_xfer
.pf_ack_hint
.pf_timeout
unc_i_misc1.data_throttle
.lost_fwd
.sec_rcvd_invld
.sec_rcvd_vld
.slow_e
.slow_i
.slow_m
.slow_s
unc_i_rxr_ak_inserts
unc_i_rxr_bl_drs_cycles_full
unc_i_rxr_bl_drs_inserts
unc_i_rxr_bl_drs_occupancy
unc_i_rxr_bl_ncb_cycles_full
unc_i_rxr_bl_ncb_inserts
unc_i_rxr_bl_ncb_occupancy
unc_i_rxr_bl_ncs_cycles_full
unc_i_rxr_bl_ncs_inserts
unc_i_rxr_bl_ncs_occupancy
unc_i_snoop_resp.hit_es
.hit_i
.hit_m
.miss
.snpcode
.snpdata
.snpinv
unc_i_transactions.atomic
.other
.rd_pref
.reads
.wr_pref
.writes
unc_i_txr_ad_stall_credit_cycles
unc_i_txr_bl_stall_credit_cycles
unc_i_txr_data_inserts_ncb
unc_i_txr_data_inserts_ncs
unc_i_txr_request_occupancy
[uncore_pcu]
unc_p_clockticks
unc_p_core0_transition_cycles
unc_p_core10_transition_cycles
unc_p_core11_transition_cycles
unc_p_core12_transition_cycles
unc_p_core13_transition_cycles
unc_p_core14_transition_cycles
unc_p_core15_transition_cycles
unc_p_core16_transition_cycles
unc_p_core17_transition_cycles
unc_p_core1_transition_cycles
unc_p_core2_transition_cycles
unc_p_core3_transition_cycles
unc_p_core4_transition_cycles
unc_p_core5_transition_cycles
unc_p_core6_transition_cycles
unc_p_core7_transition_cycles
unc_p_core8_transition_cycles
unc_p_core9_transition_cycles
unc_p_demotions_core0
unc_p_demotions_core1
unc_p_demotions_core10
unc_p_demotions_core11
unc_p_demotions_core12
unc_p_demotions_core13
unc_p_demotions_core14
unc_p_demotions_core15
unc_p_demotions_core16
unc_p_demotions_core17
unc_p_demotions_core2
unc_p_demotions_core3
unc_p_demotions_core4
unc_p_demotions_core5
unc_p_demotions_core6
unc_p_demotions_core7
unc_p_demotions_core8
unc_p_demotions_core9
unc_p_freq_band0_cycles
unc_p_freq_band1_cycles
unc_p_freq_band2_cycles
unc_p_freq_band3_cycles
unc_p_freq_max_limit_thermal_cycles
unc_p_freq_max_os_cycles
unc_p_freq_max_power_cycles
unc_p_freq_min_io_p_cycles
unc_p_freq_trans_cycles
unc_p_memory_phase_shedding_cycles
unc_p_pkg_residency_c0_cycles
unc_p_pkg_residency_c1e_cycles
unc_p_pkg_residency_c2e_cycles
unc_p_pkg_residency_c3_cycles
unc_p_pkg_residency_c6_cycles
unc_p_pkg_residency_c7_cycles
unc_p_power_state_occupancy.cores_c0
.cores_c3
.cores_c6
unc_p_prochot_external_cycles
unc_p_prochot_internal_cycles
unc_p_total_transition_cycles
unc_p_ufs_transitions_no_change
unc_p_ufs_transitions_ring_gv
unc_p_vr_hot_cycles
[uncore_qpi]
qpi_ctl_bandwidth_tx
qpi_data_bandwidth_tx
unc_q_clockticks
unc_q_cto_count
unc_q_direct2core.failure_credits
.failure_credits_miss
.failure_credits_rbt
.failure_credits_rbt_miss
.failure_miss
.failure_rbt_hit
.failure_rbt_miss
.success_rbt_hit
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
unc_q_rxl_credits_consumed_vn1.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_q_rxl_credits_consumed_vna
unc_q_rxl_cycles_ne
unc_q_rxl_cycles_ne_drs.vn0
.vn1
unc_q_rxl_cycles_ne_hom.vn0
.vn1
unc_q_rxl_cycles_ne_ncb.vn0
.vn1
unc_q_rxl_cycles_ne_ncs.vn0
.vn1
unc_q_rxl_cycles_ne_ndr.vn0
.vn1
unc_q_rxl_cycles_ne_snp.vn0
.vn1
unc_q_rxl_flits_g0.idle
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
unc_q_rxl_inserts_drs.vn0
.vn1
unc_q_rxl_inserts_hom.vn0
.vn1
unc_q_rxl_inserts_ncb.vn0
.vn1
unc_q_rxl_inserts_ncs.vn0
.vn1
unc_q_rxl_inserts_ndr.vn0
.vn1
unc_q_rxl_inserts_snp.vn0
.vn1
unc_q_rxl_occupancy
unc_q_rxl_occupancy_drs.vn0
.vn1
unc_q_rxl_occupancy_hom.vn0
.vn1
unc_q_rxl_occupancy_ncb.vn0
.vn1
unc_q_rxl_occupancy_ncs.vn0
.vn1
unc_q_rxl_occupancy_ndr.vn0
.vn1
unc_q_rxl_occupancy_snp.vn0
.vn1
unc_q_rxl_stalls_vn0.bgf_drs
.bgf_hom
.bgf_ncb
.bgf_ncs
.bgf_ndr
.bgf_snp
.egress_credits
.gv
unc_q_rxl_stalls_vn1.bgf_drs
.bgf_hom
.bgf_ncb
.bgf_ncs
.bgf_ndr
.bgf_snp
unc_q_txl0_power_cycles
unc_q_txl0p_power_cycles
unc_q_txl_bypassed
unc_q_txl_crc_no_credits.almost_full
.full
unc_q_txl_cycles_ne
unc_q_txl_flits_g0.data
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
unc_q_txr_ad_hom_credit_acquired.vn0
.vn1
unc_q_txr_ad_hom_credit_occupancy.vn0
.vn1
unc_q_txr_ad_ndr_credit_acquired.vn0
.vn1
unc_q_txr_ad_ndr_credit_occupancy.vn0
.vn1
unc_q_txr_ad_snp_credit_acquired.vn0
.vn1
unc_q_txr_ad_snp_credit_occupancy.vn0
.vn1
unc_q_txr_ak_ndr_credit_acquired
unc_q_txr_ak_ndr_credit_occupancy
unc_q_txr_bl_drs_credit_acquired.vn0
.vn1
.vn_shr
unc_q_txr_bl_drs_credit_occupancy.vn0
.vn1
.vn_shr
unc_q_txr_bl_ncb_credit_acquired.vn0
.vn1
unc_q_txr_bl_ncb_credit_occupancy.vn0
.vn1
unc_q_txr_bl_ncs_credit_acquired.vn0
.vn1
unc_q_txr_bl_ncs_credit_occupancy.vn0
.vn1
unc_q_vna_credit_return_occupancy
unc_q_vna_credit_returns
[uncore_r2pcie]
unc_r2_clockticks
unc_r2_iio_credit.isoch_qpi0
.isoch_qpi1
.prq_qpi0
.prq_qpi1
unc_r2_iio_credits_acquired.drs
.ncb
.ncs
unc_r2_iio_credits_used.drs
.ncb
.ncs
unc_r2_ring_ad_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_r2_ring_ak_bounces.dn
.up
unc_r2_ring_ak_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_r2_ring_bl_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_r2_ring_iv_used.any
.ccw
.cw
unc_r2_rxr_cycles_ne.ncb
.ncs
unc_r2_rxr_inserts.ncb
.ncs
unc_r2_rxr_occupancy.drs
unc_r2_sbo0_credit_occupancy.ad
.bl
unc_r2_sbo0_credits_acquired.ad
.bl
unc_r2_stall_no_sbo_credit.sbo0_ad
.sbo0_bl
.sbo1_ad
.sbo1_bl
unc_r2_txr_cycles_full.ad
.ak
.bl
unc_r2_txr_cycles_ne.ad
.ak
.bl
unc_r2_txr_nack_cw.dn_ad
.dn_ak
.dn_bl
.up_ad
.up_ak
.up_bl
[uncore_r3qpi]
unc_r3_c_hi_ad_credits_empty.cbo10
.cbo11
.cbo12
.cbo13
.cbo14_16
.cbo8
.cbo9
.cbo_15_17
unc_r3_c_lo_ad_credits_empty.cbo0
.cbo1
.cbo2
.cbo3
.cbo4
.cbo5
.cbo6
.cbo7
unc_r3_clockticks
unc_r3_ha_r2_bl_credits_empty.ha0
.ha1
.r2_ncb
.r2_ncs
unc_r3_iot_backpressure.hub
.sat
unc_r3_iot_cts_hi.cts2
.cts3
unc_r3_iot_cts_lo.cts0
.cts1
unc_r3_qpi0_ad_credits_empty.vn0_hom
.vn0_ndr
.vn0_snp
.vn1_hom
.vn1_ndr
.vn1_snp
.vna
unc_r3_qpi0_bl_credits_empty.vn1_hom
.vn1_ndr
.vn1_snp
.vna
unc_r3_qpi1_ad_credits_empty.vn1_hom
.vn1_ndr
.vn1_snp
.vna
unc_r3_qpi1_bl_credits_empty.vn0_hom
.vn0_ndr
.vn0_snp
.vn1_hom
.vn1_ndr
.vn1_snp
.vna
unc_r3_ring_ad_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_r3_ring_ak_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_r3_ring_bl_used.ccw
.ccw_even
.ccw_odd
.cw
.cw_even
.cw_odd
unc_r3_ring_iv_used.any
.cw
unc_r3_ring_sink_starved.ak
unc_r3_rxr_cycles_ne.hom
.ndr
.snp
unc_r3_rxr_cycles_ne_vn1.drs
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
unc_r3_rxr_inserts_vn1.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_rxr_occupancy_vn1.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_sbo0_credit_occupancy.ad
.bl
unc_r3_sbo0_credits_acquired.ad
.bl
unc_r3_sbo1_credit_occupancy.ad
.bl
unc_r3_sbo1_credits_acquired.ad
.bl
unc_r3_stall_no_sbo_credit.sbo0_ad
.sbo0_bl
.sbo1_ad
.sbo1_bl
unc_r3_txr_nack.dn_ad
.dn_ak
.dn_bl
.up_ad
.up_ak
.up_bl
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
unc_r3_vn1_credits_reject.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_vn1_credits_used.drs
.hom
.ncb
.ncs
.ndr
.snp
unc_r3_vna_credits_acquired.ad
.bl
unc_r3_vna_credits_reject.drs
.hom
.ncb
.ncs
.ndr
.snp
[uncore_sbox]
unc_s_bounce_control
unc_s_clockticks
unc_s_fast_asserted
unc_s_ring_ad_used.down
.down_even
.down_odd
.up
.up_even
.up_odd
unc_s_ring_ak_used.down
.down_even
.down_odd
.up
.up_even
.up_odd
unc_s_ring_bl_used.down
.down_even
.down_odd
.up
.up_even
.up_odd
unc_s_ring_bounces.ad_cache
.ak_core
.bl_core
.iv_core
unc_s_ring_iv_used.dn
.up
unc_s_ring_sink_starved.ad_cache
.ak_core
.bl_core
.iv_core
unc_s_rxr_busy_starved.ad_bnc
.ad_crd
.bl_bnc
.bl_crd
unc_s_rxr_bypass.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_s_rxr_crd_starved.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.ifv
.iv
unc_s_rxr_inserts.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_s_rxr_occupancy.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_s_txr_ads_used.ad
.ak
.bl
unc_s_txr_inserts.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_s_txr_occupancy.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_s_txr_starved.ad
.ak
.bl
.iv
[uncore_ubox]
unc_u_clockticks
unc_u_event_msg.doorbell_rcvd
unc_u_filter_match.disable
.enable
.u2c_disable
.u2c_enable
unc_u_phold_cycles.assert_to_ack
unc_u_racu_requests
unc_u_u2c_events.cmc
.livelock
.lterror
.monitor_t0
.monitor_t1
.other
.trap
.umc`;
