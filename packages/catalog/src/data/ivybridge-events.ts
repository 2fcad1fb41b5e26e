// Made by `npm run catalog` from the list that Intel publishes for ivybridge, as Linux 6.12 carries it.
export const table: string = `[cpu]
arith.fpu_div event=0x14,cmask=1,edge=1,period=100003,umask=4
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
.near_call_r3 event=0xc4,period=100007,umask=2
.near_return event=0xc4,period=100007,umask=8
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
cycle_activity.cycles_l1d_miss event=0xa3,cmask=8,period=2000003,umask=8
.cycles_l1d_pending event=0xa3,cmask=8,period=2000003,umask=8
.cycles_l2_miss event=0xa3,cmask=1,period=2000003,umask=1
.cycles_l2_pending event=0xa3,cmask=1,period=2000003,umask=1
.cycles_ldm_pending event=0xa3,cmask=2,period=2000003,umask=2
.cycles_mem_any event=0xa3,cmask=2,period=2000003,umask=2
.cycles_no_execute event=0xa3,cmask=4,period=2000003,umask=4
.stalls_l1d_miss event=0xa3,cmask=12,period=2000003,umask=0xc
.stalls_l1d_pending event=0xa3,cmask=12,period=2000003,umask=0xc
.stalls_l2_miss event=0xa3,cmask=5,period=2000003,umask=5
.stalls_l2_pending event=0xa3,cmask=5,period=2000003,umask=5
.stalls_ldm_pending event=0xa3,cmask=6,period=2000003,umask=6
.stalls_mem_any event=0xa3,cmask=6,period=2000003,umask=6
.stalls_total event=0xa3,cmask=4,period=2000003,umask=4
dsb2mite_switches.count event=0xab,period=2000003,umask=1
.penalty_cycles event=0xab,period=2000003,umask=2
dsb_fill.exceed_dsb_lines event=0xac,period=2000003,umask=8
dtlb_load_misses.large_page_walk_completed event=8,period=100003,umask=0x88
.miss_causes_a_walk event=8,period=100003,umask=0x81
.stlb_hit event=0x5f,period=100003,umask=4
.walk_completed event=8,period=100003,umask=0x82
.walk_duration event=8,period=2000003,umask=0x84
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
icache.hit event=0x80,period=2000003,umask=1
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
int_misc.recovery_cycles event=0xd,cmask=1,period=2000003,umask=3
.recovery_cycles_any event=0xd,any=1,cmask=1,period=2000003,umask=3
.recovery_stalls_count event=0xd,cmask=1,edge=1,period=2000003,umask=3
itlb.itlb_flush event=0xae,period=100007,umask=1
itlb_misses.large_page_walk_completed event=0x85,period=100003,umask=0x80
.miss_causes_a_walk event=0x85,period=100003,umask=1
.stlb_hit event=0x85,period=100003,umask=0x10
.walk_completed event=0x85,period=100003,umask=2
.walk_duration event=0x85,period=2000003,umask=4
l1d.replacement event=0x51,period=2000003,umask=1
l1d_pend_miss.fb_full event=0x48,cmask=1,period=2000003,umask=2
.pending event=0x48,period=2000003,umask=1
.pending_cycles event=0x48,cmask=1,period=2000003,umask=1
.pending_cycles_any event=0x48,any=1,cmask=1,period=2000003,umask=1
l2_l1d_wb_rqsts.all event=0x28,period=200003,umask=0xf
.hit_e event=0x28,period=200003,umask=4
.hit_m event=0x28,period=200003,umask=8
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
.maskmov event=0xc3,period=100003,umask=0x20
.memory_ordering event=0xc3,period=100003,umask=2
.smc event=0xc3,period=100003,umask=4
mem_load_uops_llc_hit_retired.xsnp_hit event=0xd2,period=20011,umask=2
.xsnp_hitm event=0xd2,period=20011,umask=4
.xsnp_miss event=0xd2,period=20011,umask=1
.xsnp_none event=0xd2,period=100003,umask=8
mem_load_uops_llc_miss_retired.local_dram event=0xd3,period=100007,umask=1
mem_load_uops_retired.hit_lfb event=0xd1,period=100003,umask=0x40
.l1_hit event=0xd1,period=2000003,umask=1
.l1_miss event=0xd1,period=100003,umask=8
.l2_hit event=0xd1,period=100003,umask=2
.l2_miss event=0xd1,period=50021,umask=0x10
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
.cycles_with_demand_code_rd event=0x60,cmask=1,period=2000003,umask=2
.cycles_with_demand_data_rd event=0x60,cmask=1,period=2000003,umask=1
.cycles_with_demand_rfo event=0x60,cmask=1,period=2000003,umask=4
.demand_code_rd event=0x60,period=2000003,umask=2
.demand_data_rd event=0x60,period=2000003,umask=1
.demand_data_rd_ge_6 event=0x60,cmask=6,period=2000003,umask=1
.demand_rfo event=0x60,period=2000003,umask=4
offcore_response.all_code_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0244
.all_code_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0244
.all_code_rd.llc_miss.dram event=0xb7,period=100003,umask=1,offcore_rsp=0x300400244
.all_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x000105B3
.all_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0091
.all_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c0091
.all_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0091
.all_data_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0091
.all_data_rd.llc_miss.dram event=0xb7,period=100003,umask=1,offcore_rsp=0x300400091
.all_reads.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x000107F7
.all_reads.llc_miss.dram event=0xb7,period=100003,umask=1,offcore_rsp=0x3004003f7
.all_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010122
.all_rfo.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0122
.all_rfo.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0122
.corewb.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10008
.data_in_socket.llc_miss.local_dram event=0xb7,period=100003,umask=1,offcore_rsp=0x6004001b3
.demand_code_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010004
.demand_code_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0004
.demand_code_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0004
.demand_code_rd.llc_miss.dram event=0xb7,period=100003,umask=1,offcore_rsp=0x300400004
.demand_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010001
.demand_data_rd.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0001
.demand_data_rd.llc_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003c0001
.demand_data_rd.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0001
.demand_data_rd.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0001
.demand_data_rd.llc_miss.dram event=0xb7,period=100003,umask=1,offcore_rsp=0x300400001
.demand_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x00010002
.demand_rfo.llc_hit.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x3f803c0002
.demand_rfo.llc_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003c0002
.demand_rfo.llc_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003c0002
.other.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x18000
.split_lock_uc_lock.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10400
.streaming_stores.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10800
other_assists.any_wb_assist event=0xc1,period=100003,umask=0x80
.avx_store event=0xc1,period=100003,umask=8
.avx_to_sse event=0xc1,period=100003,umask=0x10
.sse_to_avx event=0xc1,period=100003,umask=0x20
page_walks.llc_miss event=0xbe,period=100003,umask=1
resource_stalls.any event=0xa2,period=2000003,umask=1
.rob event=0xa2,period=2000003,umask=0x10
.rs event=0xa2,period=2000003,umask=4
.sb event=0xa2,period=2000003,umask=8
rob_misc_events.lbr_inserts event=0xcc,period=2000003,umask=0x20
rs_events.empty_cycles event=0x5e,period=2000003,umask=1
.empty_end event=0x5e,cmask=1,edge=1,inv=1,period=200003,umask=1
simd_fp_256.packed_double event=0x11,period=2000003,umask=2
.packed_single event=0x11,period=2000003,umask=1
sq_misc.split_lock event=0xf4,period=100003,umask=0x10
tlb_flush.dtlb_thread event=0xbd,period=100007,umask=1
.stlb_any event=0xbd,period=100007,umask=0x20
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
.thread event=0xb1,period=2000003,umask=1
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
.total_cycles event=0xc2,cmask=10,inv=1,period=2000003,umask=1
[uncore_arb]
unc_arb_coh_trk_occupancy.all
unc_arb_coh_trk_requests.all
unc_arb_trk_occupancy.all
.cycles_over_half_full
.cycles_with_any_request
unc_arb_trk_requests.all
.evictions
.writes
unc_clock.socket
[uncore_cbox]
unc_cbo_cache_lookup.any_es
.any_i
.any_m
.any_mesi
.extsnp_es
.extsnp_i
.extsnp_m
.extsnp_mesi
.read_es
.read_i
.read_m
.read_mesi
.write_es
.write_i
.write_m
.write_mesi
unc_cbo_xsnp_response.hit_eviction
.hit_external
.hit_xcore
.hitm_eviction
.hitm_external
.hitm_xcore
.miss_eviction
.miss_external
.miss_xcore`;
