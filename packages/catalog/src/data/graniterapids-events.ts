// Made by `npm run catalog` from the list that Intel publishes for graniterapids, as Linux 6.12 carries it.
export const table: string = `[cpu]
arith.div_active event=0xb0,cmask=1,period=1000003,umask=9
.fpdiv_active event=0xb0,cmask=1,period=1000003,umask=1
.idiv_active event=0xb0,cmask=1,period=1000003,umask=8
assists.any event=0xc1,period=100003,umask=0x1b
.fp event=0xc1,period=100003,umask=2
.page_fault event=0xc1,period=1000003,umask=8
.sse_avx_mix event=0xc1,period=1000003,umask=0x10
baclears.any event=0x60,period=100003,umask=1
br_inst_retired.all_branches event=0xc4,period=400009
.cond event=0xc4,period=400009,umask=0x11
.cond_ntaken event=0xc4,period=400009,umask=0x10
.cond_taken event=0xc4,period=400009,umask=1
.far_branch event=0xc4,period=100007,umask=0x40
.indirect event=0xc4,period=100003,umask=0x80
.near_call event=0xc4,period=100007,umask=2
.near_return event=0xc4,period=100007,umask=8
.near_taken event=0xc4,period=400009,umask=0x20
br_misp_retired.all_branches event=0xc5,period=400009
.all_branches_cost event=0xc5,period=400009,umask=0x44
.cond event=0xc5,period=400009,umask=0x11
.cond_cost event=0xc5,period=400009,umask=0x51
.cond_ntaken event=0xc5,period=400009,umask=0x10
.cond_ntaken_cost event=0xc5,period=400009,umask=0x50
.cond_taken event=0xc5,period=400009,umask=1
.cond_taken_cost event=0xc5,period=400009,umask=0x41
.indirect event=0xc5,period=100003,umask=0x80
.indirect_call event=0xc5,period=400009,umask=2
.indirect_call_cost event=0xc5,period=400009,umask=0x42
.indirect_cost event=0xc5,period=100003,umask=0xc0
.near_taken event=0xc5,period=400009,umask=0x20
.near_taken_cost event=0xc5,period=400009,umask=0x60
.ret event=0xc5,period=100007,umask=8
.ret_cost event=0xc5,period=100007,umask=0x48
cpu_clk_unhalted.c01 event=0xec,period=2000003,umask=0x10
.c02 event=0xec,period=2000003,umask=0x20
.c0_wait event=0xec,period=2000003,umask=0x70
.distributed event=0xec,period=2000003,umask=2
.one_thread_active event=0x3c,period=25003,umask=2
.pause event=0xec,period=2000003,umask=0x40
.pause_inst event=0xec,cmask=1,edge=1,period=2000003,umask=0x40
.ref_distributed event=0x3c,period=2000003,umask=8
.ref_tsc event=0,period=2000003,umask=3
.ref_tsc_p event=0x3c,period=2000003,umask=1
.thread event=0x3c,period=2000003
.thread_p event=0x3c,period=2000003
cycle_activity.cycles_l1d_miss event=0xa3,cmask=8,period=1000003,umask=8
.cycles_l2_miss event=0xa3,cmask=1,period=1000003,umask=1
.cycles_l3_miss event=0xa3,cmask=2,period=1000003,umask=2
.cycles_mem_any event=0xa3,cmask=16,period=1000003,umask=0x10
.stalls_l1d_miss event=0xa3,cmask=12,period=1000003,umask=0xc
.stalls_l2_miss event=0xa3,cmask=5,period=1000003,umask=5
.stalls_l3_miss event=0xa3,cmask=6,period=1000003,umask=6
.stalls_total event=0xa3,cmask=4,period=1000003,umask=4
decode.lcp event=0x87,period=500009,umask=1
.ms_busy event=0x87,period=500009,umask=2
dsb2mite_switches.penalty_cycles event=0x61,period=100003,umask=2
dtlb_load_misses.stlb_hit event=0x12,period=100003,umask=0x20
.walk_active event=0x12,cmask=1,period=100003,umask=0x10
.walk_completed event=0x12,period=100003,umask=0xe
.walk_completed_1g event=0x12,period=100003,umask=8
.walk_completed_2m_4m event=0x12,period=100003,umask=4
.walk_completed_4k event=0x12,period=100003,umask=2
.walk_pending event=0x12,period=100003,umask=0x10
dtlb_store_misses.stlb_hit event=0x13,period=100003,umask=0x20
.walk_active event=0x13,cmask=1,period=100003,umask=0x10
.walk_completed event=0x13,period=100003,umask=0xe
.walk_completed_1g event=0x13,period=100003,umask=8
.walk_completed_2m_4m event=0x13,period=100003,umask=4
.walk_completed_4k event=0x13,period=100003,umask=2
.walk_pending event=0x13,period=100003,umask=0x10
exe.amx_busy event=0xb7,period=2000003,umask=2
exe_activity.1_ports_util event=0xa6,period=2000003,umask=2
.2_3_ports_util event=0xa6,period=2000003,umask=0xc
.2_ports_util event=0xa6,period=2000003,umask=4
.3_ports_util event=0xa6,period=2000003,umask=8
.4_ports_util event=0xa6,period=2000003,umask=0x10
.bound_on_loads event=0xa6,cmask=5,period=2000003,umask=0x21
.bound_on_stores event=0xa6,cmask=2,period=1000003,umask=0x40
.exe_bound_0_ports event=0xa6,period=1000003,umask=0x80
fp_arith_dispatched.port_0 event=0xb3,period=2000003,umask=1
.port_1 event=0xb3,period=2000003,umask=2
.port_5 event=0xb3,period=2000003,umask=4
.v0 event=0xb3,period=2000003,umask=1
.v1 event=0xb3,period=2000003,umask=2
.v2 event=0xb3,period=2000003,umask=4
fp_arith_inst_retired.128b_packed_double event=0xc7,period=100003,umask=4
.128b_packed_single event=0xc7,period=100003,umask=8
.256b_packed_double event=0xc7,period=100003,umask=0x10
.256b_packed_single event=0xc7,period=100003,umask=0x20
.4_flops event=0xc7,period=100003,umask=0x18
.512b_packed_double event=0xc7,period=100003,umask=0x40
.512b_packed_single event=0xc7,period=100003,umask=0x80
.8_flops event=0xc7,period=100003,umask=0x60
.scalar event=0xc7,period=1000003,umask=3
.scalar_double event=0xc7,period=100003,umask=1
.scalar_single event=0xc7,period=100003,umask=2
.vector event=0xc7,period=1000003,umask=0xfc
fp_arith_inst_retired2.128b_packed_half event=0xcf,period=100003,umask=4
.256b_packed_half event=0xcf,period=100003,umask=8
.512b_packed_half event=0xcf,period=100003,umask=0x10
.complex_scalar_half event=0xcf,period=100003,umask=2
.scalar event=0xcf,period=100003,umask=3
.scalar_half event=0xcf,period=100003,umask=1
.vector event=0xcf,period=100003,umask=0x1c
frontend_retired.any_ant event=0xc6,period=100007,umask=3,frontend=0x9
.any_dsb_miss event=0xc6,period=100007,umask=3,frontend=0x1
.dsb_miss event=0xc6,period=100007,umask=3,frontend=0x11
.itlb_miss event=0xc6,period=100007,umask=3,frontend=0x14
.l1i_miss event=0xc6,period=100007,umask=3,frontend=0x12
.l2_miss event=0xc6,period=100007,umask=3,frontend=0x13
.late_swpf event=0xc6,period=100007,umask=3,frontend=0x9
.latency_ge_1 event=0xc6,period=100007,umask=3,frontend=0x600106
.latency_ge_128 event=0xc6,period=100007,umask=3,frontend=0x608006
.latency_ge_16 event=0xc6,period=100007,umask=3,frontend=0x601006
.latency_ge_2 event=0xc6,period=100007,umask=3,frontend=0x600206
.latency_ge_256 event=0xc6,period=100007,umask=3,frontend=0x610006
.latency_ge_2_bubbles_ge_1 event=0xc6,period=100007,umask=3,frontend=0x100206
.latency_ge_32 event=0xc6,period=100007,umask=3,frontend=0x602006
.latency_ge_4 event=0xc6,period=100007,umask=3,frontend=0x600406
.latency_ge_512 event=0xc6,period=100007,umask=3,frontend=0x620006
.latency_ge_64 event=0xc6,period=100007,umask=3,frontend=0x604006
.latency_ge_8 event=0xc6,period=100007,umask=3,frontend=0x600806
.misp_ant event=0xc6,period=100007,umask=2,frontend=0x9
.ms_flows event=0xc6,period=100007,umask=3,frontend=0x8
.stlb_miss event=0xc6,period=100007,umask=3,frontend=0x15
.unknown_branch event=0xc6,period=100007,umask=3,frontend=0x17
icache_data.stall_periods event=0x80,cmask=1,edge=1,period=500009,umask=4
.stalls event=0x80,period=500009,umask=4
icache_tag.stalls event=0x83,period=200003,umask=4
idq.dsb_cycles_any event=0x79,cmask=1,period=2000003,umask=8
.dsb_cycles_ok event=0x79,cmask=6,period=2000003,umask=8
.dsb_uops event=0x79,period=2000003,umask=8
.mite_cycles_any event=0x79,cmask=1,period=2000003,umask=4
.mite_cycles_ok event=0x79,cmask=6,period=2000003,umask=4
.mite_uops event=0x79,period=2000003,umask=4
.ms_cycles_any event=0x79,cmask=1,period=2000003,umask=0x20
.ms_switches event=0x79,cmask=1,edge=1,period=100003,umask=0x20
.ms_uops event=0x79,period=1000003,umask=0x20
idq_bubbles.core event=0x9c,period=1000003,umask=1
.cycles_0_uops_deliv.core event=0x9c,cmask=6,period=1000003,umask=1
.cycles_fe_was_ok event=0x9c,cmask=1,inv=1,period=1000003,umask=1
idq_uops_not_delivered.core event=0x9c,period=1000003,umask=1
.cycles_0_uops_deliv.core event=0x9c,cmask=6,period=1000003,umask=1
.cycles_fe_was_ok event=0x9c,cmask=1,inv=1,period=1000003,umask=1
inst_decoded.decoders event=0x75,period=2000003,umask=1
inst_retired.any event=0xc0,period=2000003
.any_p event=0xc0,period=2000003
.macro_fused event=0xc0,period=2000003,umask=0x10
.nop event=0xc0,period=2000003,umask=2
.prec_dist event=0,period=2000003,umask=1
.rep_iteration event=0xc0,period=2000003,umask=8
int_misc.clear_resteer_cycles event=0xad,period=500009,umask=0x80
.clears_count event=0xad,cmask=1,edge=1,period=500009,umask=1
.mba_stalls event=0xad,period=1000003,umask=0x20
.recovery_cycles event=0xad,period=500009,umask=1
.unknown_branch_cycles event=0xad,period=1000003,umask=0x40,frontend=0x7
.uop_dropping event=0xad,period=1000003,umask=0x10
int_vec_retired.128bit event=0xe7,period=1000003,umask=0x13
.256bit event=0xe7,period=1000003,umask=0xac
.add_128 event=0xe7,period=1000003,umask=3
.add_256 event=0xe7,period=1000003,umask=0xc
.mul_256 event=0xe7,period=1000003,umask=0x80
.shuffles event=0xe7,period=1000003,umask=0x40
.vnni_128 event=0xe7,period=1000003,umask=0x10
.vnni_256 event=0xe7,period=1000003,umask=0x20
itlb_misses.stlb_hit event=0x11,period=100003,umask=0x20
.walk_active event=0x11,cmask=1,period=100003,umask=0x10
.walk_completed event=0x11,period=100003,umask=0xe
.walk_completed_2m_4m event=0x11,period=100003,umask=4
.walk_completed_4k event=0x11,period=100003,umask=2
.walk_pending event=0x11,period=100003,umask=0x10
l1d.hwpf_miss event=0x51,period=1000003,umask=0x20
.replacement event=0x51,period=100003,umask=1
l1d_pend_miss.fb_full event=0x48,period=1000003,umask=2
.fb_full_periods event=0x48,cmask=1,edge=1,period=1000003,umask=2
.l2_stalls event=0x48,period=1000003,umask=4
.pending event=0x48,period=1000003,umask=1
.pending_cycles event=0x48,cmask=1,period=1000003,umask=1
l2_lines_in.all event=0x25,period=100003,umask=0x1f
l2_lines_out.non_silent event=0x26,period=200003,umask=2
.silent event=0x26,period=200003,umask=1
.useless_hwpf event=0x26,period=200003,umask=4
l2_request.all event=0x24,period=200003,umask=0xff
.hit event=0x24,period=200003,umask=0xdf
.miss event=0x24,period=200003,umask=0x3f
l2_rqsts.all_code_rd event=0x24,period=200003,umask=0xe4
.all_demand_data_rd event=0x24,period=200003,umask=0xe1
.all_demand_miss event=0x24,period=200003,umask=0x27
.all_demand_references event=0x24,period=200003,umask=0xe7
.all_hwpf event=0x24,period=200003,umask=0xf0
.all_rfo event=0x24,period=200003,umask=0xe2
.code_rd_hit event=0x24,period=200003,umask=0xc4
.code_rd_miss event=0x24,period=200003,umask=0x24
.demand_data_rd_hit event=0x24,period=200003,umask=0xc1
.demand_data_rd_miss event=0x24,period=200003,umask=0x21
.hit event=0x24,period=200003,umask=0xdf
.hwpf_miss event=0x24,period=200003,umask=0x30
.miss event=0x24,period=200003,umask=0x3f
.references event=0x24,period=200003,umask=0xff
.rfo_hit event=0x24,period=200003,umask=0xc2
.rfo_miss event=0x24,period=200003,umask=0x22
.swpf_hit event=0x24,period=200003,umask=0xc8
.swpf_miss event=0x24,period=200003,umask=0x28
l2_trans.l2_wb event=0x23,period=200003,umask=0x40
ld_blocks.address_alias event=3,period=100003,umask=4
.no_sr event=3,period=100003,umask=0x88
.store_forward event=3,period=100003,umask=0x82
load_hit_prefetch.swpf event=0x4c,period=100003,umask=1
longest_lat_cache.miss event=0x2e,period=100003,umask=0x41
.reference event=0x2e,period=100003,umask=0x4f
lsd.cycles_active event=0xa8,cmask=1,period=2000003,umask=1
.cycles_ok event=0xa8,cmask=6,period=2000003,umask=1
.uops event=0xa8,period=2000003,umask=1
machine_clears.count event=0xc3,cmask=1,edge=1,period=100003,umask=1
.memory_ordering event=0xc3,period=100003,umask=2
.smc event=0xc3,period=100003,umask=4
mem_inst_retired.all_loads event=0xd0,period=1000003,umask=0x81
.all_stores event=0xd0,period=1000003,umask=0x82
.any event=0xd0,period=1000003,umask=0x83
.lock_loads event=0xd0,period=100007,umask=0x21
.split_loads event=0xd0,period=100003,umask=0x41
.split_stores event=0xd0,period=100003,umask=0x42
.stlb_hit_loads event=0xd0,period=100003,umask=9
.stlb_hit_stores event=0xd0,period=100003,umask=0xa
.stlb_miss_loads event=0xd0,period=100003,umask=0x11
.stlb_miss_stores event=0xd0,period=100003,umask=0x12
mem_load_completed.l1_miss_any event=0x43,period=1000003,umask=0xfd
mem_load_l3_hit_retired.xsnp_fwd event=0xd2,period=20011,umask=4
.xsnp_miss event=0xd2,period=20011,umask=1
.xsnp_no_fwd event=0xd2,period=20011,umask=2
.xsnp_none event=0xd2,period=100003,umask=8
mem_load_l3_miss_retired.local_dram event=0xd3,period=100007,umask=1
.remote_dram event=0xd3,period=1000003,umask=2
.remote_fwd event=0xd3,period=100007,umask=8
.remote_hitm event=0xd3,period=1000003,umask=4
mem_load_misc_retired.uc event=0xd4,period=100007,umask=4
mem_load_retired.fb_hit event=0xd1,period=100007,umask=0x40
.l1_hit event=0xd1,period=1000003,umask=1
.l1_miss event=0xd1,period=200003,umask=8
.l2_hit event=0xd1,period=200003,umask=2
.l2_miss event=0xd1,period=100021,umask=0x10
.l3_hit event=0xd1,period=100021,umask=4
.l3_miss event=0xd1,period=50021,umask=0x20
mem_store_retired.l2_hit event=0x44,period=200003,umask=1
mem_trans_retired.load_latency_gt_1024 event=0xcd,period=53,umask=1,ldlat=0x400
.load_latency_gt_128 event=0xcd,period=1009,umask=1,ldlat=0x80
.load_latency_gt_16 event=0xcd,period=20011,umask=1,ldlat=0x10
.load_latency_gt_2048 event=0xcd,period=23,umask=1,ldlat=0x800
.load_latency_gt_256 event=0xcd,period=503,umask=1,ldlat=0x100
.load_latency_gt_32 event=0xcd,period=100007,umask=1,ldlat=0x20
.load_latency_gt_4 event=0xcd,period=100003,umask=1,ldlat=0x4
.load_latency_gt_512 event=0xcd,period=101,umask=1,ldlat=0x200
.load_latency_gt_64 event=0xcd,period=2003,umask=1,ldlat=0x40
.load_latency_gt_8 event=0xcd,period=50021,umask=1,ldlat=0x8
.store_sample event=0xcd,period=1000003,umask=2
mem_uop_retired.any event=0xe5,period=1000003,umask=3
memory_activity.cycles_l1d_miss event=0x47,cmask=2,period=1000003,umask=2
.stalls_l1d_miss event=0x47,cmask=3,period=1000003,umask=3
.stalls_l2_miss event=0x47,cmask=5,period=1000003,umask=5
.stalls_l3_miss event=0x47,cmask=9,period=1000003,umask=9
misc2_retired.lfence event=0xe0,period=400009,umask=0x20
misc_retired.lbr_inserts event=0xcc,period=100003,umask=0x20
ocr.demand_code_rd.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10004
.demand_code_rd.dram event=0x2a,period=100003,umask=1,offcore_rsp=0x73C000004
.demand_code_rd.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x3F803C0004
.demand_code_rd.l3_hit.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x10003C0004
.demand_code_rd.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x3FBFC00004
.demand_code_rd.local_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x104000004
.demand_data_rd.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10001
.demand_data_rd.dram event=0x2a,period=100003,umask=1,offcore_rsp=0x73C000001
.demand_data_rd.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x3F803C0001
.demand_data_rd.l3_hit.snoop_hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x8003C0001
.demand_data_rd.l3_hit.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x10003C0001
.demand_data_rd.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x3FBFC00001
.demand_rfo.dram event=0x2a,period=100003,umask=1,offcore_rsp=0x73C000002
.demand_rfo.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x3F803C0002
.demand_rfo.l3_hit.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x10003C0002
.demand_rfo.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x3F3FC00002
.demand_rfo.local_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x104000002
.modified_write.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10808
.reads_to_core.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x3F3FFC4477
.reads_to_core.dram event=0x2a,period=100003,umask=1,offcore_rsp=0x73C004477
.reads_to_core.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x3F003C4477
.reads_to_core.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x3F3FC04477
.streaming_wr.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10800
offcore_requests.all_requests event=0x21,period=100003,umask=0x80
.data_rd event=0x21,period=100003,umask=8
.demand_code_rd event=0x21,period=100003,umask=2
.demand_data_rd event=0x21,period=100003,umask=1
.demand_rfo event=0x21,period=100003,umask=4
.l3_miss_demand_data_rd event=0x21,period=100003,umask=0x10
offcore_requests_outstanding.cycles_with_data_rd event=0x20,cmask=1,period=1000003,umask=8
.cycles_with_demand_code_rd event=0x20,cmask=1,period=1000003,umask=2
.cycles_with_demand_data_rd event=0x20,cmask=1,period=2000003,umask=1
.cycles_with_demand_rfo event=0x20,cmask=1,period=1000003,umask=4
.cycles_with_l3_miss_demand_data_rd event=0x20,cmask=1,period=1000003,umask=0x10
.data_rd event=0x20,period=1000003,umask=8
.demand_code_rd event=0x20,period=1000003,umask=2
.demand_data_rd event=0x20,period=1000003,umask=1
.demand_rfo event=0x20,period=1000003,umask=4
.l3_miss_demand_data_rd event=0x20,period=2000003,umask=0x10
resource_stalls.scoreboard event=0xa2,period=100003,umask=2
rs.empty event=0xa5,period=1000003,umask=7
.empty_count event=0xa5,cmask=1,edge=1,inv=1,period=100003,umask=7
.empty_resource event=0xa5,period=1000003,umask=1
sq_misc.bus_lock event=0x2c,period=100003,umask=0x10
sw_prefetch_access.any event=0x40,period=100003,umask=0xf
.nta event=0x40,period=100003,umask=1
.prefetchw event=0x40,period=100003,umask=8
.t0 event=0x40,period=100003,umask=2
.t1_t2 event=0x40,period=100003,umask=4
topdown.backend_bound_slots event=0xa4,period=10000003,umask=2
.bad_spec_slots event=0xa4,period=10000003,umask=4
.br_mispredict_slots event=0xa4,period=10000003,umask=8
.memory_bound_slots event=0xa4,period=10000003,umask=0x10
.slots event=0,period=10000003,umask=4
.slots_p event=0xa4,period=10000003,umask=1
uops_decoded.dec0_uops event=0x76,period=1000003,umask=1
uops_dispatched.port_0 event=0xb2,period=2000003,umask=1
.port_1 event=0xb2,period=2000003,umask=2
.port_2_3_10 event=0xb2,period=2000003,umask=4
.port_4_9 event=0xb2,period=2000003,umask=0x10
.port_5_11 event=0xb2,period=2000003,umask=0x20
.port_6 event=0xb2,period=2000003,umask=0x40
.port_7_8 event=0xb2,period=2000003,umask=0x80
uops_executed.core event=0xb1,period=2000003,umask=2
.core_cycles_ge_1 event=0xb1,cmask=1,period=2000003,umask=2
.core_cycles_ge_2 event=0xb1,cmask=2,period=2000003,umask=2
.core_cycles_ge_3 event=0xb1,cmask=3,period=2000003,umask=2
.core_cycles_ge_4 event=0xb1,cmask=4,period=2000003,umask=2
.cycles_ge_1 event=0xb1,cmask=1,period=2000003,umask=1
.cycles_ge_2 event=0xb1,cmask=2,period=2000003,umask=1
.cycles_ge_3 event=0xb1,cmask=3,period=2000003,umask=1
.cycles_ge_4 event=0xb1,cmask=4,period=2000003,umask=1
.stalls event=0xb1,cmask=1,inv=1,period=2000003,umask=1
.thread event=0xb1,period=2000003,umask=1
.x87 event=0xb1,period=2000003,umask=0x10
uops_issued.any event=0xae,period=2000003,umask=1
.cycles event=0xae,cmask=1,period=2000003,umask=1
uops_retired.cycles event=0xc2,cmask=1,period=1000003,umask=2
.heavy event=0xc2,period=2000003,umask=1
.ms event=0xc2,period=2000003,umask=4,frontend=0x8
.slots event=0xc2,period=2000003,umask=2
.stalls event=0xc2,cmask=1,inv=1,period=1000003,umask=2
xq.full_cycles event=0x2d,cmask=1,period=1000003,umask=1
[uncore_b2cmi]
unc_b2cmi_clockticks
unc_b2cmi_direct2core_not_taken_dirstate
unc_b2cmi_direct2core_taken
unc_b2cmi_direct2core_txn_override
unc_b2cmi_direct2upi_not_taken_credits
.egress
unc_b2cmi_direct2upi_not_taken_dirstate
.egress
unc_b2cmi_direct2upi_taken
unc_b2cmi_direct2upi_txn_override
unc_b2cmi_directory_hit.clean
.clean_a
.clean_i
.clean_s
.dirty
.dirty_a
.dirty_i
.dirty_s
unc_b2cmi_directory_lookup.any
.state_a
.state_i
.state_s
unc_b2cmi_directory_miss.clean
.clean_a
.clean_i
.clean_s
.dirty
.dirty_a
.dirty_i
.dirty_s
unc_b2cmi_directory_update.a2i
.a2s
.any
.hit_any
.hit_x2a
.hit_x2i
.hit_x2s
.i2a
.i2s
.miss_x2a
.miss_x2i
.miss_x2s
.s2a
.s2i
.x2a
.x2i
.x2s
unc_b2cmi_imc_reads.all
.normal
.to_ddr_as_cache
.to_ddr_as_mem
unc_b2cmi_imc_writes.all
.full
.ni
.ni_miss
.partial
.to_ddr_as_cache
.to_ddr_as_mem
unc_b2cmi_prefcam_inserts.ch0_upi
.ch0_xpt
.upi_allch
.xpt_allch
unc_b2cmi_prefcam_occupancy.ch0
unc_b2cmi_tag_hit.all
.rd_clean
.rd_dirty
.wr_clean
.wr_dirty
unc_b2cmi_tag_miss.clean
.dirty
.rd_2way
.rd_clean
.rd_dirty
.wr_2way
.wr_clean
.wr_dirty
unc_b2cmi_tracker_inserts.ch0
unc_b2cmi_tracker_occupancy.ch0
unc_b2cmi_wr_tracker_inserts.ch0
[uncore_b2cxl]
unc_b2cxl_clockticks
[uncore_b2hot]
unc_b2hot_clockticks
[uncore_b2upi]
unc_b2upi_clockticks
[uncore_cha]
unc_cha_clockticks
unc_cha_dir_lookup.no_snp
.snp
unc_cha_dir_update.ha
.tor
unc_cha_distress_asserted.dpt_any
.dpt_irq
.dpt_tor
unc_cha_imc_writes_count.full
.full_priority
.partial
.partial_priority
unc_cha_llc_lookup.all_remote
.code
.data_rd
.data_read_all
.data_read_local
.data_read_miss
.local_code
.local_data_rd
.local_dmnd_code
.local_dmnd_data_rd
.local_dmnd_rfo
.local_llc_pf
.local_pf
.local_pf_code
.local_pf_data_rd
.local_pf_rfo
.local_rfo
.locally_homed_address
.remote_code
.remote_data_rd
.remote_rfo
.remote_snp
.remotely_homed_address
.rfo
.rfo_local
.write_local
.write_remote
unc_cha_llc_victims.all
.ia
.io
.local_all
.local_e
.local_f
.local_m
.local_s
.remote_all
.remote_e
.remote_m
.remote_s
.total_e
.total_m
.total_s
unc_cha_misc.rfo_hit_s
unc_cha_osb.local_invitoe
.local_read
.off_pwrheuristic
.remote_read
.rfo_hits_snp_bcast
unc_cha_remote_sf.alloc_exclusive
.alloc_shared
.dealloc_evctcln
.dirbacked_only
.hit_exclusive
.hit_shared
.inclusive_only
.miss
.update_exclusive
.update_shared
.victim_exclusive
.victim_shared
unc_cha_requests.invitoe
.invitoe_local
.invitoe_remote
.reads
.reads_local
.reads_remote
.writes
.writes_local
.writes_remote
unc_cha_tor_inserts.all
.cxl_hit_clflush
.cxl_hit_fsrdcur
.cxl_hit_fsrdcurptl
.cxl_hit_itom
.cxl_hit_itomwr
.cxl_hit_mempushwr
.cxl_hit_wcil
.cxl_hit_wcilf
.cxl_hit_wil
.cxl_miss_clflush
.cxl_miss_fsrdcur
.cxl_miss_fsrdcurptl
.cxl_miss_itom
.cxl_miss_itomwr
.cxl_miss_mempushwr
.cxl_miss_wcil
.cxl_miss_wcilf
.cxl_miss_wil
.ia
.ia_clflush
.ia_crd
.ia_crd_pref
.ia_drd
.ia_drd_pref
.ia_drdpte
.ia_hit
.ia_hit_crd
.ia_hit_crd_pref
.ia_hit_cxl_acc
.ia_hit_drd
.ia_hit_drd_pref
.ia_hit_drdpte
.ia_hit_itom
.ia_hit_llcprefcode
.ia_hit_llcprefdata
.ia_hit_llcprefrfo
.ia_hit_rfo
.ia_hit_rfo_pref
.ia_itom
.ia_itomcachenear
.ia_llcprefcode
.ia_llcprefdata
.ia_llcprefrfo
.ia_miss
.ia_miss_crd
.ia_miss_crd_local
.ia_miss_crd_pref
.ia_miss_crd_pref_local
.ia_miss_crd_pref_remote
.ia_miss_crd_remote
.ia_miss_cxl_acc
.ia_miss_drd
.ia_miss_drd_cxl_acc
.ia_miss_drd_ddr
.ia_miss_drd_local
.ia_miss_drd_local_ddr
.ia_miss_drd_local_pmm
.ia_miss_drd_pmm
.ia_miss_drd_pref
.ia_miss_drd_pref_cxl_acc
.ia_miss_drd_pref_ddr
.ia_miss_drd_pref_local
.ia_miss_drd_pref_local_ddr
.ia_miss_drd_pref_local_pmm
.ia_miss_drd_pref_pmm
.ia_miss_drd_pref_remote
.ia_miss_drd_pref_remote_ddr
.ia_miss_drd_pref_remote_pmm
.ia_miss_drd_remote
.ia_miss_drd_remote_ddr
.ia_miss_drd_remote_pmm
.ia_miss_drdpte
.ia_miss_itom
.ia_miss_llcprefcode
.ia_miss_llcprefdata
.ia_miss_llcprefdata_cxl_acc
.ia_miss_llcprefrfo
.ia_miss_llcprefrfo_cxl_acc
.ia_miss_local_wcil_ddr
.ia_miss_local_wcil_pmm
.ia_miss_local_wcilf_ddr
.ia_miss_local_wcilf_pmm
.ia_miss_remote_wcil_ddr
.ia_miss_remote_wcil_pmm
.ia_miss_remote_wcilf_ddr
.ia_miss_remote_wcilf_pmm
.ia_miss_rfo
.ia_miss_rfo_cxl_acc
.ia_miss_rfo_local
.ia_miss_rfo_pref
.ia_miss_rfo_pref_cxl_acc
.ia_miss_rfo_pref_local
.ia_miss_rfo_pref_remote
.ia_miss_rfo_remote
.ia_miss_ucrdf
.ia_miss_wcil
.ia_miss_wcil_ddr
.ia_miss_wcil_pmm
.ia_miss_wcilf
.ia_miss_wcilf_ddr
.ia_miss_wcilf_pmm
.ia_miss_wil
.ia_rfo
.ia_rfo_pref
.ia_specitom
.ia_wbeftoe
.ia_wbeftoi
.ia_wbmtoe
.ia_wbmtoi
.ia_wbstoi
.ia_wcil
.ia_wcilf
.io
.io_clflush
.io_hit
.io_hit_itom
.io_hit_itomcachenear
.io_hit_pcirdcur
.io_hit_rfo
.io_itom
.io_itom_local
.io_itom_remote
.io_itomcachenear
.io_itomcachenear_local
.io_itomcachenear_remote
.io_miss
.io_miss_itom
.io_miss_itomcachenear
.io_miss_pcirdcur
.io_miss_rfo
.io_pcirdcur
.io_pcirdcur_local
.io_pcirdcur_remote
.io_rfo
.io_wbmtoi
.llc_or_sf_evictions
.loc_all
.loc_ia
.loc_io
.rem_all
.rem_snps
unc_cha_tor_occupancy.all
.cxl_hit_clflush
.cxl_hit_fsrdcur
.cxl_hit_fsrdcurptl
.cxl_hit_itom
.cxl_hit_itomwr
.cxl_hit_mempushwr
.cxl_hit_wcil
.cxl_hit_wcilf
.cxl_hit_wil
.cxl_miss_clflush
.cxl_miss_fsrdcur
.cxl_miss_fsrdcurptl
.cxl_miss_itom
.cxl_miss_itomwr
.cxl_miss_mempushwr
.cxl_miss_wcil
.cxl_miss_wcilf
.cxl_miss_wil
.ia
.ia_clflush
.ia_crd
.ia_crd_pref
.ia_drd
.ia_drd_pref
.ia_drdpte
.ia_hit
.ia_hit_crd
.ia_hit_crd_pref
.ia_hit_cxl_acc
.ia_hit_drd
.ia_hit_drd_pref
.ia_hit_drdpte
.ia_hit_itom
.ia_hit_llcprefcode
.ia_hit_llcprefdata
.ia_hit_llcprefrfo
.ia_hit_rfo
.ia_hit_rfo_pref
.ia_itom
.ia_itomcachenear
.ia_llcprefcode
.ia_llcprefdata
.ia_llcprefrfo
.ia_miss
.ia_miss_crd
.ia_miss_crd_local
.ia_miss_crd_pref
.ia_miss_crd_pref_local
.ia_miss_crd_pref_remote
.ia_miss_crd_remote
.ia_miss_cxl_acc
.ia_miss_drd
.ia_miss_drd_cxl_acc
.ia_miss_drd_ddr
.ia_miss_drd_local
.ia_miss_drd_local_ddr
.ia_miss_drd_local_pmm
.ia_miss_drd_pmm
.ia_miss_drd_pref
.ia_miss_drd_pref_cxl_acc
.ia_miss_drd_pref_ddr
.ia_miss_drd_pref_local
.ia_miss_drd_pref_local_ddr
.ia_miss_drd_pref_local_pmm
.ia_miss_drd_pref_pmm
.ia_miss_drd_pref_remote
.ia_miss_drd_pref_remote_ddr
.ia_miss_drd_pref_remote_pmm
.ia_miss_drd_remote
.ia_miss_drd_remote_ddr
.ia_miss_drd_remote_pmm
.ia_miss_drdpte
.ia_miss_itom
.ia_miss_llcprefcode
.ia_miss_llcprefdata
.ia_miss_llcprefdata_cxl_acc
.ia_miss_llcprefrfo
.ia_miss_llcprefrfo_cxl_acc
.ia_miss_local_wcil_ddr
.ia_miss_local_wcil_pmm
.ia_miss_local_wcilf_ddr
.ia_miss_local_wcilf_pmm
.ia_miss_remote_wcil_ddr
.ia_miss_remote_wcil_pmm
.ia_miss_remote_wcilf_ddr
.ia_miss_remote_wcilf_pmm
.ia_miss_rfo
.ia_miss_rfo_cxl_acc
.ia_miss_rfo_local
.ia_miss_rfo_pref
.ia_miss_rfo_pref_cxl_acc
.ia_miss_rfo_pref_local
.ia_miss_rfo_pref_remote
.ia_miss_rfo_remote
.ia_miss_ucrdf
.ia_miss_wcil
.ia_miss_wcil_ddr
.ia_miss_wcil_pmm
.ia_miss_wcilf
.ia_miss_wcilf_ddr
.ia_miss_wcilf_pmm
.ia_miss_wil
.ia_rfo
.ia_rfo_pref
.ia_specitom
.ia_wbmtoi
.ia_wcil
.ia_wcilf
.io
.io_clflush
.io_hit
.io_hit_itom
.io_hit_itomcachenear
.io_hit_pcirdcur
.io_hit_rfo
.io_itom
.io_itomcachenear
.io_miss
.io_miss_itom
.io_miss_itom_local
.io_miss_itom_remote
.io_miss_itomcachenear
.io_miss_itomcachenear_local
.io_miss_itomcachenear_remote
.io_miss_pcirdcur
.io_miss_pcirdcur_local
.io_miss_pcirdcur_remote
.io_miss_rfo
.io_pcirdcur
.io_rfo
.io_wbmtoi
.loc_all
.loc_ia
.loc_io
.rem_all
.rem_snps
[uncore_chacms]
unc_chacms_clockticks
[uncore_cxlcm]
unc_cxlcm_rxc_pack_buf_inserts.mem_data
[uncore_cxldp]
unc_cxldp_txc_agf_inserts.m2s_data
[uncore_iio]
unc_iio_clockticks
unc_iio_comp_buf_inserts.cmpd.all_parts
.cmpd.part0
.cmpd.part1
.cmpd.part2
.cmpd.part3
.cmpd.part4
.cmpd.part5
.cmpd.part6
.cmpd.part7
unc_iio_comp_buf_occupancy.cmpd.all_parts
.cmpd.part0
.cmpd.part1
.cmpd.part2
.cmpd.part3
.cmpd.part4
.cmpd.part5
.cmpd.part6
.cmpd.part7
unc_iio_data_req_by_cpu.mem_read.all_parts
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.part4
.mem_read.part5
.mem_read.part6
.mem_read.part7
.mem_write.all_parts
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.part4
.mem_write.part5
.mem_write.part6
.mem_write.part7
.peer_read.all_parts
.peer_write.all_parts
unc_iio_data_req_of_cpu.mem_read.all_parts
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.part4
.mem_read.part5
.mem_read.part6
.mem_read.part7
.mem_write.all_parts
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.part4
.mem_write.part5
.mem_write.part6
.mem_write.part7
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.part4
.peer_read.part5
.peer_read.part6
.peer_read.part7
.peer_write.all_parts
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.part4
.peer_write.part5
.peer_write.part6
.peer_write.part7
unc_iio_iommu0.1g_hits
.2m_hits
.4k_hits
.all_lookups
.ctxt_cache_hits
.ctxt_cache_lookups
.first_lookups
.misses
unc_iio_iommu1.num_mem_accesses
.num_mem_accesses_high
.num_mem_accesses_low
.slpwc_1g_hits
.slpwc_256t_hits
.slpwc_2m_hits
.slpwc_512g_hits
.slpwc_cache_fills
.slpwc_cache_lookups
unc_iio_iommu3.cyc_pwt_full
.int_cache_hits
.int_cache_lookups
.num_inval_ctxt_cache
.num_inval_int_cache
.num_inval_iotlb
.num_inval_pasid_cache
unc_iio_num_oustanding_req_from_cpu.to_io
unc_iio_num_outstanding_req_of_cpu.data
.final_rd_wr
.iommu_hit
.iommu_req
.req_own
.wr
unc_iio_num_req_of_cpu_by_tgt.abort
.confined_p2p
.loc_p2p
.mcast
.mem
.msgb
.rem_p2p
.ubox
unc_iio_pwt_occupancy
unc_iio_txn_req_by_cpu.mem_read.all_parts
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.part4
.mem_read.part5
.mem_read.part6
.mem_read.part7
.mem_write.all_parts
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.part4
.mem_write.part5
.mem_write.part6
.mem_write.part7
.peer_read.all_parts
.peer_write.all_parts
unc_iio_txn_req_of_cpu.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.part4
.mem_read.part5
.mem_read.part6
.mem_read.part7
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.part4
.mem_write.part5
.mem_write.part6
.mem_write.part7
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.part4
.peer_read.part5
.peer_read.part6
.peer_read.part7
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.part4
.peer_write.part5
.peer_write.part6
.peer_write.part7
[uncore_imc]
unc_m_act_count.all
.rd
.ufill
.wr
unc_m_cas_count_sch0.all
.rd
.rd_reg
.rd_underfill
.wr
.wr_nonpre
.wr_pre
unc_m_cas_count_sch1.all
.rd
.rd_reg
.rd_underfill
.wr
.wr_nonpre
.wr_pre
unc_m_clockticks
unc_m_hclockticks
unc_m_pre_count.all
.pgt
.rd
.ufill
.wr
unc_m_rdb_inserts.sch0
.sch1
unc_m_rdb_occupancy_sch0
unc_m_rdb_occupancy_sch1
unc_m_rpq_inserts.pch0
.pch1
.sch0_pch0
.sch0_pch1
.sch1_pch0
.sch1_pch1
unc_m_rpq_occupancy_sch0_pch0
unc_m_rpq_occupancy_sch0_pch1
unc_m_rpq_occupancy_sch1_pch0
unc_m_rpq_occupancy_sch1_pch1
unc_m_wpq_inserts.pch0
.pch1
.sch0_pch0
.sch0_pch1
.sch1_pch0
.sch1_pch1
unc_m_wpq_occupancy_sch0_pch0
unc_m_wpq_occupancy_sch0_pch1
unc_m_wpq_occupancy_sch1_pch0
unc_m_wpq_occupancy_sch1_pch1
[uncore_irp]
unc_i_cache_total_occupancy.mem
unc_i_clockticks
unc_i_faf_inserts
unc_i_faf_occupancy
unc_i_misc1.lost_fwd
unc_i_transactions.wr_pref
[uncore_mdf]
unc_mdf_clockticks
unc_mdf_rxr_bypass.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_mdf_rxr_inserts.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_mdf_rxr_occupancy.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_mdf_txr_bypass.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_mdf_txr_inserts.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
unc_mdf_txr_occupancy.ad_bnc
.ad_crd
.ak
.bl_bnc
.bl_crd
.iv
[uncore_pcu]
unc_p_clockticks
[uncore_upi]
unc_upi_clockticks
unc_upi_l1_power_cycles
unc_upi_rxl_basic_hdr_match.ncb
.ncb_opc
.ncs
.ncs_opc
.req
.req_opc
.rsp_data
.rsp_data_opc
.rsp_nodata
.rsp_nodata_opc
.rspcnflt
.rspi
.snp
.snp_opc
.wb
.wb_opc
unc_upi_rxl_flits.all_data
.all_null
.data
.idle
.llcrd
.llctrl
.non_data
.null
.prothdr
.slot0
.slot1
.slot2
unc_upi_rxl_inserts.slot0
.slot1
.slot2
unc_upi_rxl_occupancy.slot0
.slot1
.slot2
unc_upi_txl_basic_hdr_match.ncb
.ncb_opc
.ncs
.ncs_opc
.req
.req_opc
.rsp_data
.rsp_data_opc
.rsp_nodata
.rsp_nodata_opc
.rspcnflt
.rspi
.snp
.snp_opc
.wb
.wb_opc
unc_upi_txl_flits.all_data
.all_null
.data
.idle
.llcrd
.llctrl
.non_data
.null
.prothdr
.slot0
.slot1
.slot2
unc_upi_txl_inserts
unc_upi_txl_occupancy`;
