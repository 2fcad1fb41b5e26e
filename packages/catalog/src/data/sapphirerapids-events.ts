// Made by `npm run catalog` from the list that Intel publishes for sapphirerapids, as Linux 6.12 carries it.
export const table: string = `[cpu]
arith.div_active event=0xb0,cmask=1,period=1000003,umask=9
.divider_active event=0xb0,cmask=1,period=1000003,umask=9
.fp_divider_active event=0xb0,cmask=1,period=1000003,umask=1
.fpdiv_active event=0xb0,cmask=1,period=1000003,umask=1
.idiv_active event=0xb0,cmask=1,period=1000003,umask=8
.int_divider_active event=0xb0,cmask=1,period=1000003,umask=8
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
.cond event=0xc5,period=400009,umask=0x11
.cond_ntaken event=0xc5,period=400009,umask=0x10
.cond_taken event=0xc5,period=400009,umask=1
.indirect event=0xc5,period=100003,umask=0x80
.indirect_call event=0xc5,period=400009,umask=2
.near_taken event=0xc5,period=400009,umask=0x20
.ret event=0xc5,period=100007,umask=8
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
frontend_retired.any_dsb_miss event=0xc6,period=100007,umask=1,frontend=0x1
.dsb_miss event=0xc6,period=100007,umask=1,frontend=0x11
.itlb_miss event=0xc6,period=100007,umask=1,frontend=0x14
.l1i_miss event=0xc6,period=100007,umask=1,frontend=0x12
.l2_miss event=0xc6,period=100007,umask=1,frontend=0x13
.latency_ge_1 event=0xc6,period=100007,umask=1,frontend=0x600106
.latency_ge_128 event=0xc6,period=100007,umask=1,frontend=0x608006
.latency_ge_16 event=0xc6,period=100007,umask=1,frontend=0x601006
.latency_ge_2 event=0xc6,period=100007,umask=1,frontend=0x600206
.latency_ge_256 event=0xc6,period=100007,umask=1,frontend=0x610006
.latency_ge_2_bubbles_ge_1 event=0xc6,period=100007,umask=1,frontend=0x100206
.latency_ge_32 event=0xc6,period=100007,umask=1,frontend=0x602006
.latency_ge_4 event=0xc6,period=100007,umask=1,frontend=0x600406
.latency_ge_512 event=0xc6,period=100007,umask=1,frontend=0x620006
.latency_ge_64 event=0xc6,period=100007,umask=1,frontend=0x604006
.latency_ge_8 event=0xc6,period=100007,umask=1,frontend=0x600806
.ms_flows event=0xc6,period=100007,umask=1,frontend=0x8
.stlb_miss event=0xc6,period=100007,umask=1,frontend=0x15
.unknown_branch event=0xc6,period=100007,umask=1,frontend=0x17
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
.l2_stall event=0x48,period=1000003,umask=4
.l2_stalls event=0x48,period=1000003,umask=4
.pending event=0x48,period=1000003,umask=1
.pending_cycles event=0x48,cmask=1,period=1000003,umask=1
l2_lines_in.all event=0x25,period=100003,umask=0x1f
l2_lines_out.non_silent event=0x26,period=200003,umask=2
.silent event=0x26,period=200003,umask=1
.useless_hwpf event=0x26,period=200003,umask=4
l2_request.all event=0x24,period=200003,umask=0xff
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
.remote_pmm event=0xd3,period=100007,umask=0x10
mem_load_misc_retired.uc event=0xd4,period=100007,umask=4
mem_load_retired.fb_hit event=0xd1,period=100007,umask=0x40
.l1_hit event=0xd1,period=1000003,umask=1
.l1_miss event=0xd1,period=200003,umask=8
.l2_hit event=0xd1,period=200003,umask=2
.l2_miss event=0xd1,period=100021,umask=0x10
.l3_hit event=0xd1,period=100021,umask=4
.l3_miss event=0xd1,period=50021,umask=0x20
.local_pmm event=0xd1,period=1000003,umask=0x80
mem_store_retired.l2_hit event=0x44,period=200003,umask=1
mem_trans_retired.load_latency_gt_1024 event=0xcd,period=53,umask=1,ldlat=0x400
.load_latency_gt_128 event=0xcd,period=1009,umask=1,ldlat=0x80
.load_latency_gt_16 event=0xcd,period=20011,umask=1,ldlat=0x10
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
.demand_code_rd.snc_cache.hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x808000004
.demand_code_rd.snc_cache.hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x1008000004
.demand_code_rd.snc_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x708000004
.demand_data_rd.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10001
.demand_data_rd.dram event=0x2a,period=100003,umask=1,offcore_rsp=0x73C000001
.demand_data_rd.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x3F803C0001
.demand_data_rd.l3_hit.snoop_hit_no_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x4003C0001
.demand_data_rd.l3_hit.snoop_hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x8003C0001
.demand_data_rd.l3_hit.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x10003C0001
.demand_data_rd.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x3FBFC00001
.demand_data_rd.local_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x104000001
.demand_data_rd.local_socket_pmm event=0x2a,period=100003,umask=1,offcore_rsp=0x700C00001
.demand_data_rd.pmm event=0x2a,period=100003,umask=1,offcore_rsp=0x703C00001
.demand_data_rd.remote_cache.snoop_hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x830000001
.demand_data_rd.remote_cache.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x1030000001
.demand_data_rd.remote_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x730000001
.demand_data_rd.remote_pmm event=0x2a,period=100003,umask=1,offcore_rsp=0x703000001
.demand_data_rd.snc_cache.hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x808000001
.demand_data_rd.snc_cache.hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x1008000001
.demand_data_rd.snc_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x708000001
.demand_rfo.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x3F3FFC0002
.demand_rfo.dram event=0x2a,period=100003,umask=1,offcore_rsp=0x73C000002
.demand_rfo.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x3F803C0002
.demand_rfo.l3_hit.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x10003C0002
.demand_rfo.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x3F3FC00002
.demand_rfo.local_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x104000002
.demand_rfo.snc_cache.hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x808000002
.demand_rfo.snc_cache.hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x1008000002
.demand_rfo.snc_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x708000002
.hwpf_l1d.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10400
.hwpf_l2.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10070
.hwpf_l3.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x12380
.hwpf_l3.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x80082380
.hwpf_l3.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x94002380
.hwpf_l3.l3_miss_local event=0x2a,period=100003,umask=1,offcore_rsp=0x84002380
.hwpf_l3.remote event=0x2a,period=100003,umask=1,offcore_rsp=0x90002380
.modified_write.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10808
.reads_to_core.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x3F3FFC4477
.reads_to_core.dram event=0x2a,period=100003,umask=1,offcore_rsp=0x73C004477
.reads_to_core.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x3F003C4477
.reads_to_core.l3_hit.snoop_hit_no_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x4003C4477
.reads_to_core.l3_hit.snoop_hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x8003C4477
.reads_to_core.l3_hit.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x10003C4477
.reads_to_core.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x3F3FC04477
.reads_to_core.l3_miss_local event=0x2a,period=100003,umask=1,offcore_rsp=0x3F04C04477
.reads_to_core.l3_miss_local_socket event=0x2a,period=100003,umask=1,offcore_rsp=0x70CC04477
.reads_to_core.local_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x104004477
.reads_to_core.local_socket_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x70C004477
.reads_to_core.local_socket_pmm event=0x2a,period=100003,umask=1,offcore_rsp=0x700C04477
.reads_to_core.remote event=0x2a,period=100003,umask=1,offcore_rsp=0x3F33004477
.reads_to_core.remote_cache.snoop_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x1830004477
.reads_to_core.remote_cache.snoop_hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x830004477
.reads_to_core.remote_cache.snoop_hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x1030004477
.reads_to_core.remote_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x730004477
.reads_to_core.remote_memory event=0x2a,period=100003,umask=1,offcore_rsp=0x733004477
.reads_to_core.remote_pmm event=0x2a,period=100003,umask=1,offcore_rsp=0x703004477
.reads_to_core.snc_cache.hit_with_fwd event=0x2a,period=100003,umask=1,offcore_rsp=0x808004477
.reads_to_core.snc_cache.hitm event=0x2a,period=100003,umask=1,offcore_rsp=0x1008004477
.reads_to_core.snc_dram event=0x2a,period=100003,umask=1,offcore_rsp=0x708004477
.rfo_to_core.l3_hit_m event=0x2a,period=100003,umask=1,offcore_rsp=0x1F80040022
.streaming_wr.any_response event=0x2a,period=100003,umask=1,offcore_rsp=0x10800
.streaming_wr.l3_hit event=0x2a,period=100003,umask=1,offcore_rsp=0x80080800
.streaming_wr.l3_miss event=0x2a,period=100003,umask=1,offcore_rsp=0x94000800
.streaming_wr.l3_miss_local event=0x2a,period=100003,umask=1,offcore_rsp=0x84000800
.write_estimate.memory event=0x2a,period=100003,umask=1,offcore_rsp=0xFBFF80822
offcore_requests.all_requests event=0x21,period=100003,umask=0x80
.data_rd event=0x21,period=100003,umask=8
.demand_code_rd event=0x21,period=100003,umask=2
.demand_data_rd event=0x21,period=100003,umask=1
.demand_rfo event=0x21,period=100003,umask=4
.l3_miss_demand_data_rd event=0x21,period=100003,umask=0x10
offcore_requests_outstanding.all_data_rd event=0x20,period=1000003,umask=8
.cycles_with_data_rd event=0x20,cmask=1,period=1000003,umask=8
.cycles_with_demand_code_rd event=0x20,cmask=1,period=1000003,umask=2
.cycles_with_demand_data_rd event=0x20,cmask=1,period=2000003,umask=1
.cycles_with_demand_rfo event=0x20,cmask=1,period=1000003,umask=4
.data_rd event=0x20,period=1000003,umask=8
.demand_code_rd event=0x20,period=1000003,umask=2
.demand_data_rd event=0x20,period=1000003,umask=1
.l3_miss_demand_data_rd event=0x20,period=2000003,umask=0x10
resource_stalls.sb event=0xa2,period=100003,umask=8
.scoreboard event=0xa2,period=100003,umask=2
rs.empty event=0xa5,period=1000003,umask=7
.empty_count event=0xa5,cmask=1,edge=1,inv=1,period=100003,umask=7
.empty_resource event=0xa5,period=1000003,umask=1
rs_empty.count event=0xa5,cmask=1,edge=1,inv=1,period=100003,umask=7
.cycles event=0xa5,period=1000003,umask=7
rtm_retired.aborted event=0xc9,period=100003,umask=4
.aborted_events event=0xc9,period=100003,umask=0x80
.aborted_mem event=0xc9,period=100003,umask=8
.aborted_memtype event=0xc9,period=100003,umask=0x40
.aborted_unfriendly event=0xc9,period=100003,umask=0x20
.commit event=0xc9,period=100003,umask=2
.start event=0xc9,period=100003,umask=1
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
tx_mem.abort_capacity_read event=0x54,period=100003,umask=0x80
.abort_capacity_write event=0x54,period=100003,umask=2
.abort_conflict event=0x54,period=100003,umask=1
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
.stall_cycles event=0xb1,cmask=1,inv=1,period=2000003,umask=1
.stalls event=0xb1,cmask=1,inv=1,period=2000003,umask=1
.thread event=0xb1,period=2000003,umask=1
.x87 event=0xb1,period=2000003,umask=0x10
uops_issued.any event=0xae,period=2000003,umask=1
.cycles event=0xae,cmask=1,period=2000003,umask=1
uops_retired.cycles event=0xc2,cmask=1,period=1000003,umask=2
.heavy event=0xc2,period=2000003,umask=1
.ms event=0xc2,period=2000003,umask=4,frontend=0x8
.slots event=0xc2,period=2000003,umask=2
.stall_cycles event=0xc2,cmask=1,inv=1,period=1000003,umask=2
.stalls event=0xc2,cmask=1,inv=1,period=1000003,umask=2
xq.full_cycles event=0x2d,cmask=1,period=1000003,umask=1
[uncore_cha]
unc_cha_bypass_cha_imc.intermediate
.not_taken
.taken
unc_cha_clockticks
unc_cha_cms_clockticks
unc_cha_core_snp.any_gtone
.any_one
.core_gtone
.core_one
.evict_gtone
.evict_one
.ext_gtone
.ext_one
.remote_gtone
.remote_one
unc_cha_dir_lookup.no_snp
.snp
unc_cha_dir_update.ha
.tor
unc_cha_direct_go.ha_suppress_drd
.ha_suppress_no_d2c
.ha_tor_dealloc
unc_cha_direct_go_opc.extcmp
.fast_go
.fast_go_pull
.go
.go_pull
.idle_due_suppress
.nop
.pull
unc_cha_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_cha_hitme_hit.ex_rds
.shared_ownreq
.wbmtoe
.wbmtoi_or_s
unc_cha_hitme_lookup.read
.write
unc_cha_hitme_miss.notshared_rdinvown
.read_or_inv
.shared_rdinvown
unc_cha_hitme_update.deallocate
.deallocate_rspfwdi_loc
.rdinvown
.rspfwdi_rem
.shared
unc_cha_imc_reads_count.normal
.priority
unc_cha_imc_writes_count.full
.full_priority
.partial
.partial_priority
unc_cha_llc_lookup.all
.all_remote
.any_f
.code
.code_read_f
.corepref_or_dmnd_local_f
.data_rd
.data_read_all
.data_read_f
.data_read_local
.data_read_miss
.e
.f
.flush_inv
.flush_or_inv_f
.i
.llcpref_local_f
.local_code
.local_data_rd
.local_dmnd_code
.local_dmnd_data_rd
.local_dmnd_rfo
.local_f
.local_flush_inv
.local_llc_pf
.local_pf
.local_pf_code
.local_pf_data_rd
.local_pf_rfo
.local_rfo
.locally_homed_address
.m
.miss_all
.other_req_f
.pref_or_dmnd_remote_f
.remote_code
.remote_data_rd
.remote_f
.remote_flush_inv
.remote_other
.remote_rfo
.remote_snoop_f
.remote_snp
.remotely_homed_address
.rfo
.rfo_f
.rfo_local
.s
.sf_e
.sf_h
.sf_s
.write_local
.write_remote
unc_cha_llc_victims.e_state
.ia
.io
.io_e
.io_fs
.io_m
.io_mesf
.local_all
.local_e
.local_m
.local_only
.local_s
.m_state
.remote_all
.remote_e
.remote_m
.remote_only
.remote_s
.s_state
.total_e
.total_m
.total_s
unc_cha_misc.cv0_pref_miss
.cv0_pref_vic
.rfo_hit_s
.rspi_was_fse
.wc_aliasing
unc_cha_osb.local_invitoe
.local_read
.off_pwrheuristic
.remote_read
.remote_readinvitoe
.rfo_hits_snp_bcast
unc_cha_pmm_memmode_nm_invitox.local
.remote
.setconflict
unc_cha_pmm_memmode_nm_setconflicts.llc
.sf
.tor
unc_cha_pmm_memmode_nm_setconflicts2.iodc
.memwr
.memwrni
unc_cha_pmm_qos.ddr4_fast_insert
.rej_irq
.slow_insert
.slowtorq_skip
.throttle
.throttle_irq
.throttle_prq
unc_cha_pmm_qos_occupancy.ddr_fast_fifo
.ddr_slow_fifo
unc_cha_read_no_credits.mc0
.mc1
.mc2
.mc3
.mc4
.mc5
unc_cha_requests.invitoe
.invitoe_local
.invitoe_remote
.reads
.reads_local
.reads_remote
.writes
.writes_local
.writes_remote
unc_cha_rxc_inserts.ipq
.irq
.irq_rej
.prq
.prq_rej
.rrq
.wbq
unc_cha_rxc_ipq0_reject.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_ipq1_reject.allow_snp
.any0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_cha_rxc_irq0_reject.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_irq1_reject.allow_snp
.any0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_cha_rxc_ismq0_reject.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_ismq0_retry.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_ismq1_reject.any0
.ha
unc_cha_rxc_ismq1_retry.any0
.ha
unc_cha_rxc_occupancy.ipq
.rrq
.wbq
unc_cha_rxc_other0_retry.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_other1_retry.allow_snp
.any0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_cha_rxc_prq0_reject.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_prq1_reject.allow_snp
.any0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_cha_rxc_req_q0_retry.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_req_q1_retry.allow_snp
.any0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_cha_rxc_rrq0_reject.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_rrq1_reject.allow_snp
.any0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_cha_rxc_wbq0_reject.ad_req_vn0
.ad_rsp_vn0
.ak_non_upi
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
.iv_non_upi
unc_cha_rxc_wbq1_reject.allow_snp
.any0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_cha_snoop_resp.rspcnflct
.rspfwd
.rspfwdwb
.rspi
.rspifwd
.rsps
.rspsfwd
.rspwb
unc_cha_snoop_resp_local.rspcnflct
.rspfwd
.rspfwdwb
.rspi
.rspifwd
.rsps
.rspsfwd
.rspwb
unc_cha_snoop_rsp_misc.mtoi_rspdatam
.mtoi_rspifwdm
.pulldataptl_hitllc
.pulldataptl_hitsf
.rspifwdmptl_hitllc
.rspifwdmptl_hitsf
unc_cha_snoops_sent.all
.bcst_local
.bcst_remote
.direct_local
.direct_remote
.local
.remote
unc_cha_tor_inserts.all
.ddr
.evict
.hit
.ia
.ia_clflush
.ia_clflushopt
.ia_crd
.ia_crd_pref
.ia_drd
.ia_drd_opt
.ia_drd_opt_pref
.ia_drd_pref
.ia_drdpte
.ia_hit
.ia_hit_crd
.ia_hit_crd_pref
.ia_hit_cxl_acc
.ia_hit_cxl_acc_local
.ia_hit_drd
.ia_hit_drd_opt
.ia_hit_drd_opt_pref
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
.ia_miss_crdmorph_cxl_acc
.ia_miss_cxl_acc
.ia_miss_cxl_acc_local
.ia_miss_drd
.ia_miss_drd_cxl_acc
.ia_miss_drd_cxl_acc_local
.ia_miss_drd_ddr
.ia_miss_drd_local
.ia_miss_drd_local_ddr
.ia_miss_drd_local_pmm
.ia_miss_drd_opt
.ia_miss_drd_opt_cxl_acc_local
.ia_miss_drd_opt_pref
.ia_miss_drd_opt_pref_cxl_acc_local
.ia_miss_drd_pmm
.ia_miss_drd_pref
.ia_miss_drd_pref_cxl_acc
.ia_miss_drd_pref_cxl_acc_local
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
.ia_miss_drdmorph_cxl_acc
.ia_miss_drdpte
.ia_miss_itom
.ia_miss_llcprefcode
.ia_miss_llcprefcode_cxl_acc
.ia_miss_llcprefdata
.ia_miss_llcprefdata_cxl_acc
.ia_miss_llcprefdata_cxl_acc_local
.ia_miss_llcprefrfo
.ia_miss_llcprefrfo_cxl_acc
.ia_miss_llcprefrfo_cxl_acc_local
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
.ia_miss_rfo_cxl_acc_local
.ia_miss_rfo_local
.ia_miss_rfo_pref
.ia_miss_rfo_pref_cxl_acc
.ia_miss_rfo_pref_cxl_acc_local
.ia_miss_rfo_pref_local
.ia_miss_rfo_pref_remote
.ia_miss_rfo_remote
.ia_miss_rfomorph_cxl_acc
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
.ipq
.irq_ia
.irq_non_ia
.isoc
.loc_all
.loc_ia
.loc_io
.local_tgt
.match_opc
.miss
.mmcfg
.mmio
.nearmem
.noncoh
.not_nearmem
.pmm
.premorph_opc
.prq_iosf
.prq_non_iosf
.rem_all
.rem_snps
.remote_tgt
.rrq
.snps_from_rem
.wbq
unc_cha_tor_occupancy.all
.ddr
.evict
.hit
.ia
.ia_clflush
.ia_clflushopt
.ia_crd
.ia_crd_pref
.ia_drd
.ia_drd_opt
.ia_drd_opt_pref
.ia_drd_pref
.ia_drdpte
.ia_hit
.ia_hit_crd
.ia_hit_crd_pref
.ia_hit_cxl_acc
.ia_hit_cxl_acc_local
.ia_hit_drd
.ia_hit_drd_opt
.ia_hit_drd_opt_pref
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
.ia_miss_crdmorph_cxl_acc
.ia_miss_cxl_acc
.ia_miss_cxl_acc_local
.ia_miss_drd
.ia_miss_drd_cxl_acc
.ia_miss_drd_cxl_acc_local
.ia_miss_drd_ddr
.ia_miss_drd_local
.ia_miss_drd_local_ddr
.ia_miss_drd_local_pmm
.ia_miss_drd_opt
.ia_miss_drd_opt_cxl_acc_local
.ia_miss_drd_opt_pref
.ia_miss_drd_opt_pref_cxl_acc_local
.ia_miss_drd_pmm
.ia_miss_drd_pref
.ia_miss_drd_pref_cxl_acc
.ia_miss_drd_pref_cxl_acc_local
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
.ia_miss_drdmorph_cxl_acc
.ia_miss_drdpte
.ia_miss_itom
.ia_miss_llcprefcode
.ia_miss_llcprefcode_cxl_acc
.ia_miss_llcprefdata
.ia_miss_llcprefdata_cxl_acc
.ia_miss_llcprefdata_cxl_acc_local
.ia_miss_llcprefrfo
.ia_miss_llcprefrfo_cxl_acc
.ia_miss_llcprefrfo_cxl_acc_local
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
.ia_miss_rfo_cxl_acc_local
.ia_miss_rfo_local
.ia_miss_rfo_pref
.ia_miss_rfo_pref_cxl_acc
.ia_miss_rfo_pref_cxl_acc_local
.ia_miss_rfo_pref_local
.ia_miss_rfo_pref_remote
.ia_miss_rfo_remote
.ia_miss_rfomorph_cxl_acc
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
.ipq
.irq_ia
.irq_non_ia
.isoc
.loc_all
.loc_ia
.loc_io
.local_tgt
.match_opc
.miss
.mmcfg
.mmio
.nearmem
.noncoh
.not_nearmem
.pmm
.premorph_opc
.prq
.prq_non_iosf
.rem_all
.rem_snps
.remote_tgt
.rrq
.snps_from_rem
.wbq
unc_cha_wb_push_mtoi.llc
.mem
unc_cha_write_no_credits.mc0
.mc1
.mc2
.mc3
.mc4
.mc5
unc_cha_xpt_pref.drop0_conflict
.drop0_nocrd
.drop1_conflict
.drop1_nocrd
.sent0
.sent1
[uncore_cxlcm]
unc_cxlcm_clockticks
unc_cxlcm_rxc_agf_inserts.cache_data
.cache_req0
.cache_req1
.cache_rsp0
.cache_rsp1
.mem_data
.mem_req
unc_cxlcm_rxc_flits.ak_hdr
.be_hdr
.ctrl
.no_hdr
.prot
.sz_hdr
.valid
.valid_msg
unc_cxlcm_rxc_misc.crc_errors
.init
.llcrd
.retry
unc_cxlcm_rxc_pack_buf_full.cache_data
.cache_req
.cache_rsp
.mem_data
.mem_req
unc_cxlcm_rxc_pack_buf_inserts.cache_data
.cache_req
.cache_rsp
.mem_data
.mem_req
unc_cxlcm_rxc_pack_buf_ne.cache_data
.cache_req
.cache_rsp
.mem_data
.mem_req
unc_cxlcm_txc_flits.ak_hdr
.be_hdr
.ctrl
.no_hdr
.prot
.sz_hdr
.valid
unc_cxlcm_txc_pack_buf_inserts.cache_data
.cache_req0
.cache_req1
.cache_rsp0
.cache_rsp1
.mem_data
.mem_req
[uncore_cxldp]
unc_cxldp_clockticks
unc_cxldp_txc_agf_inserts.m2s_data
.m2s_req
.u2c_data
.u2c_req
.u2c_rsp0
.u2c_rsp1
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
.mem_write.iommu0
.mem_write.iommu1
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
unc_iio_data_req_of_cpu.cmpd.all_parts
.cmpd.part0
.cmpd.part1
.cmpd.part2
.cmpd.part3
.cmpd.part4
.cmpd.part5
.cmpd.part6
.cmpd.part7
.mem_read.all_parts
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
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.part4
.peer_write.part5
.peer_write.part6
.peer_write.part7
unc_iio_inbound_arb_req.data
.final_rd_wr
.iommu_hit
.iommu_req
.req_own
.wr
unc_iio_inbound_arb_won.data
.final_rd_wr
.iommu_hit
.iommu_req
.req_own
.wr
unc_iio_iommu0.1g_hits
.2m_hits
.4k_hits
.ctxt_cache_hits
.ctxt_cache_lookups
.first_lookups
.misses
unc_iio_iommu1.num_mem_accesses
.pwc_1g_hits
.pwc_256t_hits
.pwc_2m_hits
.pwc_512g_hits
.pwc_cache_fills
.pwt_cache_lookups
.slpwc_1g_hits
.slpwc_256t_hits
.slpwc_512g_hits
unc_iio_iommu3.pwt_occupancy_msb
unc_iio_mask_match_and.bus0
.bus0_bus1
.bus0_not_bus1
.bus1
.not_bus0_bus1
.not_bus0_not_bus1
unc_iio_mask_match_or.bus0
.bus0_bus1
.bus0_not_bus1
.bus1
.not_bus0_bus1
.not_bus0_not_bus1
unc_iio_num_req_of_cpu.commit.all
unc_iio_num_req_of_cpu_by_tgt.abort
.confined_p2p
.loc_p2p
.mcast
.mem
.msgb
.rem_p2p
.ubox
unc_iio_num_tgt_matched_req_of_cpu
unc_iio_outbound_cl_reqs_issued.to_io
unc_iio_outbound_tlp_reqs_issued.to_io
unc_iio_pwt_occupancy
unc_iio_req_from_pcie_cl_cmpl.data
.final_rd_wr
.req_own
.wr
unc_iio_req_from_pcie_cmpl.final_rd_wr
.iommu_hit
.iommu_req
.req_own
unc_iio_req_from_pcie_pass_cmpl.data
.final_rd_wr
.req_own
.wr
unc_iio_txn_req_by_cpu.mem_read.part0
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
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.part4
.peer_write.part5
.peer_write.part6
.peer_write.part7
unc_iio_txn_req_of_cpu.cmpd.part0
.cmpd.part1
.cmpd.part2
.cmpd.part3
.cmpd.part4
.cmpd.part5
.cmpd.part6
.cmpd.part7
.mem_read.part0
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
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.part4
.peer_write.part5
.peer_write.part6
.peer_write.part7
[uncore_iio_free_running]
unc_iio_bandwidth_in.part0_freerun
.part1_freerun
.part2_freerun
.part3_freerun
.part4_freerun
.part5_freerun
.part6_freerun
.part7_freerun
unc_iio_bandwidth_out.part0_freerun
.part1_freerun
.part2_freerun
.part3_freerun
.part4_freerun
.part5_freerun
.part6_freerun
.part7_freerun
unc_iio_clockticks_freerun
[uncore_imc]
unc_m_act_count.all
unc_m_cas_count.all
.pch0
.pch1
.rd
.rd_pre_reg
.rd_pre_underfill
.rd_reg
.rd_underfill
.wr
.wr_nonpre
.wr_pre
unc_m_cas_issued_req_len.pch0
.pch1
.rd_32b
.rd_64b
.rd_ufill_32b
.rd_ufill_64b
.wr_32b
.wr_64b
unc_m_clockticks
unc_m_dram_pre_all
unc_m_hclockticks
unc_m_pcls.rd
.total
.wr
unc_m_pmm_rpq_inserts
unc_m_pmm_rpq_occupancy.all_sch0
.all_sch1
.gnt_wait_sch0
.gnt_wait_sch1
.no_gnt_sch0
.no_gnt_sch1
unc_m_pmm_wpq_cycles_ne
unc_m_pmm_wpq_inserts
unc_m_pmm_wpq_occupancy.all
.all_sch0
.all_sch1
.cas
.pwr
unc_m_power_channel_ppd
unc_m_power_cke_cycles.low_0
.low_1
.low_2
.low_3
unc_m_power_crit_throttle_cycles.slot0
.slot1
unc_m_power_self_refresh
unc_m_pre_count.all
.pgt
.pgt_pch0
.pgt_pch1
.rd
.rd_pch0
.rd_pch1
.ufill
.ufill_pch0
.ufill_pch1
.wr
.wr_pch0
.wr_pch1
unc_m_rdb_full
unc_m_rdb_inserts
.pch0
.pch1
unc_m_rdb_ne
.pch0
.pch1
unc_m_rdb_not_empty
unc_m_rdb_occupancy
unc_m_rpq_inserts.pch0
.pch1
unc_m_rpq_occupancy_pch0
unc_m_rpq_occupancy_pch1
unc_m_sb_accesses.accepts
.fm_rd_cmps
.fm_wr_cmps
.nm_rd_cmps
.nm_wr_cmps
.rd_accepts
.rd_rejects
.rejects
.wr_accepts
.wr_rejects
unc_m_sb_canary.alloc
.dealloc
.fm_rd_starved
.fm_tgr_wr_starved
.fm_wr_starved
.nm_rd_starved
.nm_wr_starved
.vld
unc_m_sb_cycles_full
unc_m_sb_cycles_ne
unc_m_sb_inserts.block_rds
.block_wrs
.pmm_rds
.pmm_wrs
.rds
.wrs
unc_m_sb_occupancy.block_rds
.block_wrs
.pmm_rds
.pmm_wrs
.rds
unc_m_sb_pref_inserts.all
.ddr
.pmm
unc_m_sb_pref_occupancy.all
.ddr
.pmm
unc_m_sb_reject.canary
.ddr_early_cmp
.fm_addr_cnflt
.nm_set_cnflt
.patrol_set_cnflt
unc_m_sb_strv_alloc.fm_rd
.fm_tgr
.fm_wr
.nm_rd
.nm_wr
unc_m_sb_strv_dealloc.fm_rd
.fm_tgr
.fm_wr
.nm_rd
.nm_wr
unc_m_sb_strv_occ.fm_rd
.fm_tgr
.fm_wr
.nm_rd
.nm_wr
unc_m_sb_tagged.ddr4_cmp
.new
.occ
.pmm0_cmp
.pmm1_cmp
.pmm2_cmp
.rd_hit
.rd_miss
unc_m_tagchk.hit
.miss_clean
.miss_dirty
.nm_rd_hit
.nm_wr_hit
unc_m_wpq_inserts.pch0
.pch1
unc_m_wpq_occupancy_pch0
unc_m_wpq_occupancy_pch1
unc_m_wpq_read_hit
unc_m_wpq_write_hit
[uncore_irp]
unc_i_cache_total_occupancy.mem
unc_i_clockticks
unc_i_faf_full
unc_i_faf_inserts
unc_i_faf_occupancy
unc_i_faf_transactions
unc_i_irp_all.evicts
.inbound_inserts
.outbound_inserts
unc_i_misc0.2nd_atomic_insert
.2nd_rd_insert
.2nd_wr_insert
.fast_rej
.fast_req
.fast_xfer
.pf_ack_hint
.slowpath_fwpf_no_prf
unc_i_misc1.lost_fwd
.sec_rcvd_invld
.sec_rcvd_vld
.slow_e
.slow_i
.slow_m
.slow_s
unc_i_snoop_resp.all_hit
.all_hit_es
.all_hit_i
.all_hit_m
.all_miss
.hit_es
.hit_i
.hit_m
.miss
.snpcode
.snpdata
.snpinv
unc_i_transactions.wr_pref
unc_i_txc_ak_inserts
unc_i_txc_bl_drs_cycles_full
unc_i_txc_bl_drs_inserts
unc_i_txc_bl_drs_occupancy
unc_i_txc_bl_ncb_cycles_full
unc_i_txc_bl_ncb_inserts
unc_i_txc_bl_ncb_occupancy
unc_i_txc_bl_ncs_cycles_full
unc_i_txc_bl_ncs_inserts
unc_i_txc_bl_ncs_occupancy
unc_i_txr2_ad01_stall_credit_cycles
unc_i_txr2_ad0_stall_credit_cycles
unc_i_txr2_ad1_stall_credit_cycles
unc_i_txr2_bl_stall_credit_cycles
unc_i_txs_data_inserts_ncb
unc_i_txs_data_inserts_ncs
unc_i_txs_request_occupancy
[uncore_m2hbm]
unc_m2hbm_clockticks
unc_m2hbm_cms_clockticks
unc_m2hbm_direct2core_not_taken_dirstate
.non_cisgress
unc_m2hbm_direct2core_not_taken_notforked
unc_m2hbm_direct2core_txn_override
.cisgress
unc_m2hbm_direct2upi_not_taken_credits
unc_m2hbm_direct2upi_not_taken_dirstate
.cisgress
.egress
.non_cisgress
unc_m2hbm_direct2upi_txn_override
.cisgress
unc_m2hbm_directory_hit.clean_a
.clean_i
.clean_p
.clean_s
.dirty_a
.dirty_i
.dirty_p
.dirty_s
unc_m2hbm_directory_lookup.any
.state_a
.state_i
.state_s
unc_m2hbm_directory_miss.clean_a
.clean_i
.clean_p
.clean_s
.dirty_a
.dirty_i
.dirty_p
.dirty_s
unc_m2hbm_directory_update.a2i
.a2s
.a_to_i_hit_non_pmm
.a_to_i_miss_non_pmm
.a_to_s_hit_non_pmm
.a_to_s_miss_non_pmm
.any
.hit_non_pmm
.i2a
.i2s
.i_to_a_hit_non_pmm
.i_to_a_miss_non_pmm
.i_to_s_hit_non_pmm
.i_to_s_miss_non_pmm
.miss_non_pmm
.s2a
.s2i
.s_to_a_hit_non_pmm
.s_to_a_miss_non_pmm
.s_to_i_hit_non_pmm
.s_to_i_miss_non_pmm
unc_m2hbm_distress.ad
.all
.bl_cmp
.crosstile_nmwr
.d2cha
.d2core
.d2upi
unc_m2hbm_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_m2hbm_igr_starve_winner.mask7
unc_m2hbm_imc_reads.all
.ch0.all
.ch0.normal
.ch0_all
.ch0_from_tgr
.ch0_isoch
.ch0_normal
.ch1.all
.ch1.normal
.ch1_all
.ch1_from_tgr
.ch1_isoch
.ch1_normal
.from_tgr
.isoch
.normal
unc_m2hbm_imc_writes.all
.ch0.all
.ch0.full
.ch0.partial
.ch0_all
.ch0_from_tgr
.ch0_full
.ch0_full_isoch
.ch0_ni
.ch0_ni_miss
.ch0_partial
.ch0_partial_isoch
.ch1.all
.ch1.full
.ch1.partial
.ch1_all
.ch1_from_tgr
.ch1_full
.ch1_full_isoch
.ch1_ni
.ch1_ni_miss
.ch1_partial
.ch1_partial_isoch
.from_tgr
.full
.full_isoch
.ni
.ni_miss
.partial
.partial_isoch
unc_m2hbm_prefcam_cis_drops
unc_m2hbm_prefcam_demand_drops.ch0_upi
.ch0_xpt
.ch1_upi
.ch1_xpt
.upi_allch
.xpt_allch
unc_m2hbm_prefcam_demand_merge.upi_allch
.xpt_allch
unc_m2hbm_prefcam_demand_no_merge.rd_merged
.wr_merged
.wr_squashed
unc_m2hbm_prefcam_inserts.ch0_upi
.ch0_xpt
.ch1_upi
.ch1_xpt
.upi_allch
.xpt_allch
unc_m2hbm_prefcam_occupancy.allch
.ch0
.ch1
unc_m2hbm_prefcam_resp_miss.allch
.ch0
.ch1
unc_m2hbm_prefcam_rxc_deallocs.1lm_posted
.cis
.squashed
unc_m2hbm_prefcam_rxc_occupancy
unc_m2hbm_rxc_ad.inserts
unc_m2hbm_rxc_ad_inserts
unc_m2hbm_rxc_ad_occupancy
unc_m2hbm_rxc_bl.inserts
unc_m2hbm_rxc_bl_inserts
unc_m2hbm_rxc_bl_occupancy
unc_m2hbm_tgr_ad_credits
unc_m2hbm_tgr_bl_credits
unc_m2hbm_tracker_inserts.ch0
.ch1
unc_m2hbm_tracker_occupancy.ch0
.ch1
unc_m2hbm_txc_ad.inserts
unc_m2hbm_txc_ad_inserts
unc_m2hbm_txc_ad_occupancy
unc_m2hbm_txc_bl.inserts_cms0
.inserts_cms1
unc_m2hbm_txc_bl_occupancy.all
.cms0
.cms1
unc_m2hbm_wpq_flush.ch0
.ch1
unc_m2hbm_wpq_no_reg_crd.chn0
.chn1
unc_m2hbm_wpq_no_spec_crd.chn0
.chn1
unc_m2hbm_wr_tracker_inserts.ch0
.ch1
unc_m2hbm_wr_tracker_nonposted_inserts.ch0
.ch1
unc_m2hbm_wr_tracker_nonposted_occupancy.ch0
.ch1
unc_m2hbm_wr_tracker_posted_inserts.ch0
.ch1
unc_m2hbm_wr_tracker_posted_occupancy.ch0
.ch1
[uncore_m2m]
unc_m2m_clockticks
unc_m2m_cms_clockticks
unc_m2m_direct2core_not_taken_dirstate
.non_cisgress
unc_m2m_direct2core_not_taken_notforked
unc_m2m_direct2core_txn_override
.cisgress
.pmm_hit
unc_m2m_direct2upi_not_taken_credits
unc_m2m_direct2upi_not_taken_dirstate
.cisgress
.egress
.non_cisgress
unc_m2m_direct2upi_taken
unc_m2m_direct2upi_txn_override
.cisgress
unc_m2m_direct2upitxn_override.pmm_hit
unc_m2m_directory_hit.clean_a
.clean_i
.clean_p
.clean_s
.dirty_a
.dirty_i
.dirty_p
.dirty_s
unc_m2m_directory_lookup.any
.state_a
.state_i
.state_s
unc_m2m_directory_miss.clean_a
.clean_i
.clean_p
.clean_s
.dirty_a
.dirty_i
.dirty_p
.dirty_s
unc_m2m_directory_update.a2i
.a2s
.a_to_i_hit_non_pmm
.a_to_i_miss_non_pmm
.a_to_s_hit_non_pmm
.a_to_s_miss_non_pmm
.any
.hit_non_pmm
.i2a
.i2s
.i_to_a_hit_non_pmm
.i_to_a_miss_non_pmm
.i_to_s_hit_non_pmm
.i_to_s_miss_non_pmm
.miss_non_pmm
.s2a
.s2i
.s_to_a_hit_non_pmm
.s_to_a_miss_non_pmm
.s_to_i_hit_non_pmm
.s_to_i_miss_non_pmm
unc_m2m_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_m2m_igr_starve_winner.mask7
unc_m2m_imc_reads.all
.ch0.to_nm1lm
.ch0.to_nmcache
.ch0_all
.ch0_from_tgr
.ch0_isoch
.ch0_normal
.ch0_to_ddr_as_cache
.ch0_to_ddr_as_mem
.ch0_to_pmm
.ch1.to_nm1lm
.ch1.to_nmcache
.ch1_all
.ch1_from_tgr
.ch1_isoch
.ch1_normal
.ch1_to_ddr_as_cache
.ch1_to_ddr_as_mem
.ch1_to_pmm
.from_tgr
.isoch
.normal
.to_ddr_as_cache
.to_ddr_as_mem
.to_nm1lm
.to_nmcache
.to_pmm
unc_m2m_imc_writes.all
.ch0.ni
.ch0_all
.ch0_from_tgr
.ch0_full
.ch0_full_isoch
.ch0_ni
.ch0_ni_miss
.ch0_partial
.ch0_partial_isoch
.ch0_to_ddr_as_cache
.ch0_to_ddr_as_mem
.ch0_to_pmm
.ch1.ni
.ch1_all
.ch1_from_tgr
.ch1_full
.ch1_full_isoch
.ch1_ni
.ch1_ni_miss
.ch1_partial
.ch1_partial_isoch
.ch1_to_ddr_as_cache
.ch1_to_ddr_as_mem
.ch1_to_pmm
.from_tgr
.full
.full_isoch
.ni
.ni_miss
.partial
.partial_isoch
.to_ddr_as_cache
.to_ddr_as_mem
.to_pmm
unc_m2m_prefcam_cis_drops
unc_m2m_prefcam_demand_drops.ch0_upi
.ch0_xpt
.ch1_upi
.ch1_xpt
.upi_allch
.xpt_allch
unc_m2m_prefcam_demand_merge.upi_allch
.xpt_allch
unc_m2m_prefcam_demand_no_merge.rd_merged
.wr_merged
.wr_squashed
unc_m2m_prefcam_inserts.ch0_upi
.ch0_xpt
.ch1_upi
.ch1_xpt
.upi_allch
.xpt_allch
unc_m2m_prefcam_occupancy.allch
.ch0
.ch1
unc_m2m_prefcam_resp_miss.allch
.ch0
.ch1
unc_m2m_prefcam_rxc_deallocs.1lm_posted
.cis
.pmm_memmode_accept
.squashed
unc_m2m_prefcam_rxc_occupancy
unc_m2m_rxc_ad_inserts
unc_m2m_rxc_ad_occupancy
unc_m2m_tag_hit.nm_rd_hit_clean
.nm_rd_hit_dirty
.nm_ufill_hit_clean
.nm_ufill_hit_dirty
unc_m2m_tag_miss
unc_m2m_tgr_ad_credits
unc_m2m_tgr_bl_credits
unc_m2m_tracker_inserts.ch0
.ch1
unc_m2m_tracker_occupancy.ch0
.ch1
unc_m2m_wpq_flush.ch0
.ch1
unc_m2m_wpq_no_reg_crd.chn0
.chn1
unc_m2m_wpq_no_spec_crd.chn0
.chn1
unc_m2m_wr_tracker_inserts.ch0
.ch1
unc_m2m_wr_tracker_ne.ch0
.ch1
.mirr
.mirr_nontgr
.mirr_pwr
unc_m2m_wr_tracker_nonposted_inserts.ch0
.ch1
unc_m2m_wr_tracker_nonposted_occupancy.ch0
.ch1
unc_m2m_wr_tracker_posted_inserts.ch0
.ch1
unc_m2m_wr_tracker_posted_occupancy.ch0
.ch1
[uncore_m2pcie]
unc_m2p_clockticks
unc_m2p_cms_clockticks
unc_m2p_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_m2p_iio_credits_acquired.drs_0
.drs_1
.ncb_0
.ncb_1
.ncs_0
.ncs_1
unc_m2p_iio_credits_reject.drs
.ncb
.ncs
unc_m2p_iio_credits_used.drs_0
.drs_1
.ncb_0
.ncb_1
.ncs_0
.ncs_1
unc_m2p_local_ded_p2p_crd_taken_0.m2iosf0_ncb
.m2iosf0_ncs
.m2iosf1_ncb
.m2iosf1_ncs
.m2iosf2_ncb
.m2iosf2_ncs
.m2iosf3_ncb
.m2iosf3_ncs
unc_m2p_local_ded_p2p_crd_taken_1.m2iosf4_ncb
.m2iosf4_ncs
.m2iosf5_ncb
.m2iosf5_ncs
unc_m2p_local_p2p_ded_returned_0.ms2iosf0_ncb
.ms2iosf0_ncs
.ms2iosf1_ncb
.ms2iosf1_ncs
.ms2iosf2_ncb
.ms2iosf2_ncs
.ms2iosf3_ncb
.ms2iosf3_ncs
unc_m2p_local_p2p_ded_returned_1.ms2iosf4_ncb
.ms2iosf4_ncs
.ms2iosf5_ncb
.ms2iosf5_ncs
unc_m2p_local_p2p_shar_returned.agent_0
.agent_1
.agent_2
unc_m2p_local_shar_p2p_crd_returned.agent_0
.agent_1
.agent_2
.agent_3
.agent_4
.agent_5
unc_m2p_local_shar_p2p_crd_taken_0.m2iosf0_ncb
.m2iosf0_ncs
.m2iosf1_ncb
.m2iosf1_ncs
.m2iosf2_ncb
.m2iosf2_ncs
.m2iosf3_ncb
.m2iosf3_ncs
unc_m2p_local_shar_p2p_crd_taken_1.m2iosf4_ncb
.m2iosf4_ncs
.m2iosf5_ncb
.m2iosf5_ncs
unc_m2p_local_shar_p2p_crd_wait_0.m2iosf0_ncb
.m2iosf0_ncs
.m2iosf1_ncb
.m2iosf1_ncs
.m2iosf2_ncb
.m2iosf2_ncs
.m2iosf3_ncb
.m2iosf3_ncs
unc_m2p_local_shar_p2p_crd_wait_1.m2iosf4_ncb
.m2iosf4_ncs
.m2iosf5_ncb
.m2iosf5_ncs
unc_m2p_p2p_crd_occupancy.all
.local_ncb
.local_ncs
.remote_ncb
.remote_ncs
unc_m2p_p2p_ded_received.all
.local_ncb
.local_ncs
.remote_ncb
.remote_ncs
unc_m2p_p2p_shar_received.all
.local_ncb
.local_ncs
.remote_ncb
.remote_ncs
unc_m2p_remote_ded_p2p_crd_taken_0.upi0_drs
.upi0_ncb
.upi0_ncs
.upi1_drs
.upi1_ncb
.upi1_ncs
unc_m2p_remote_ded_p2p_crd_taken_1.upi2_drs
.upi2_ncb
.upi2_ncs
unc_m2p_remote_p2p_ded_returned.upi0_ncb
.upi0_ncs
.upi1_ncb
.upi1_ncs
.upi2_ncb
.upi2_ncs
unc_m2p_remote_p2p_shar_returned.agent_0
.agent_1
.agent_2
unc_m2p_remote_shar_p2p_crd_returned.agent_0
.agent_1
.agent_2
unc_m2p_remote_shar_p2p_crd_taken_0.upi0_drs
.upi0_ncb
.upi0_ncs
.upi1_drs
.upi1_ncb
.upi1_ncs
unc_m2p_remote_shar_p2p_crd_taken_1.upi2_drs
.upi2_ncb
.upi2_ncs
unc_m2p_remote_shar_p2p_crd_wait_0.upi0_drs
.upi0_ncb
.upi0_ncs
.upi1_drs
.upi1_ncb
.upi1_ncs
unc_m2p_remote_shar_p2p_crd_wait_1.upi2_drs
.upi2_ncb
.upi2_ncs
unc_m2p_rxc_cycles_ne.all
.cha_idi
.cha_ncb
.cha_ncs
.iio_ncb
.iio_ncs
.upi_ncb
.upi_ncs
unc_m2p_rxc_inserts.all
.cha_idi
.cha_ncb
.cha_ncs
.iio_ncb
.iio_ncs
.upi_ncb
.upi_ncs
unc_m2p_txc_credits.pmm
.prq
unc_m2p_txc_cycles_full.pmm_block_0
.pmm_block_1
unc_m2p_txc_cycles_ne.pmm_distress_0
.pmm_distress_1
[uncore_m3upi]
unc_m3upi_cha_ad_credits_empty.req
.snp
.vna
.wb
unc_m3upi_clockticks
unc_m3upi_cms_clockticks
unc_m3upi_d2c_sent
unc_m3upi_d2u_sent
unc_m3upi_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_m3upi_m2_bl_credits_empty.iio1_ncb
.iio2_ncb
.iio3_ncb
.iio4_ncb
.iio5_ncb
.ncs
.ncs_sel
.ubox_ncb
unc_m3upi_multi_slot_rcvd.ad_slot0
.ad_slot1
.ad_slot2
.ak_slot0
.ak_slot2
.bl_slot0
unc_m3upi_rxc_arb_lost_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_lost_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_misc.adbl_parallel_win_vn0
.adbl_parallel_win_vn1
.all_parallel_win
.no_prog_ad_vn0
.no_prog_ad_vn1
.no_prog_bl_vn0
.no_prog_bl_vn1
.vn01_parallel_win
unc_m3upi_rxc_arb_nocrd_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_nocrd_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_noreq_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_noreq_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_bypassed.ad_s0_bl_arb
.ad_s0_idle
.ad_s1_bl_slot
.ad_s2_bl_slot
unc_m3upi_rxc_crd_misc.any_bgf_fifo
.any_bgf_path
.lt1_for_d2k
.lt2_for_d2k
.vn0_no_d2k_for_arb
.vn1_no_d2k_for_arb
unc_m3upi_rxc_crd_occ.consumed
.d2k_crd
.flits_in_fifo
.flits_in_path
.p1p_fifo
.p1p_total
.txq_crd
.vna_in_use
unc_m3upi_rxc_cycles_ne_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_data_flits_not_sent.all
.no_bgf
.no_txq
.tsv_hi
.valid_for_flit
unc_m3upi_rxc_flit_gen_hdr1.accum
.accum_read
.accum_wasted
.ahead_blocked
.ahead_msg1_after
.ahead_msg1_during
.ahead_msg2_after
.ahead_msg2_sent
unc_m3upi_rxc_flit_gen_hdr2.par
.par_flit
.par_msg
.rmstall
.rmstall_nomsg
unc_m3upi_rxc_flits_gen_bl.p0_wait
.p1_wait
.p1p_at_limit
.p1p_busy
.p1p_fifo_full
.p1p_hold_p0
.p1p_to_limbo
unc_m3upi_rxc_flits_misc.s2req_in_holdoff
.s2req_in_service
.s2req_received
.s2req_withdrawn
unc_m3upi_rxc_flits_slot_bl.all
.need_data
.p0_wait
.p1_not_req
.p1_not_req_but_bubble
.p1_not_req_not_avail
.p1_wait
unc_m3upi_rxc_hdr_flit_not_sent.all
.no_bgf_crd
.no_bgf_no_msg
.no_txq_crd
.no_txq_no_msg
.tsv_hi
.valid_for_flit
unc_m3upi_rxc_hdr_flits_sent.1_msg
.1_msg_vnx
.2_msgs
.3_msgs
.slots_1
.slots_2
.slots_3
unc_m3upi_rxc_held.cant_slot_ad
.cant_slot_bl
.parallel_attempt
.parallel_success
.vn0
.vn1
unc_m3upi_rxc_packing_miss_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_packing_miss_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_vna_crd.any_in_use
.corrected
.lt1
.lt10
.lt4
.lt5
unc_m3upi_rxc_vna_crd_misc.req_adbl_alloc_l5
.req_vn01_alloc_lt10
.vn0_just_ad
.vn0_just_bl
.vn0_only
.vn1_just_ad
.vn1_just_bl
.vn1_only
unc_m3upi_txc_ad_arb_fail.vn0_req
.vn0_rsp
.vn0_snp
.vn0_wb
.vn1_req
.vn1_rsp
.vn1_snp
.vn1_wb
unc_m3upi_txc_ad_flq_bypass
.ad_slot0
.ad_slot1
.ad_slot2
.bl_early_rsp
unc_m3upi_txc_ad_flq_cycles_ne.vn0_req
.vn0_rsp
.vn0_snp
.vn0_wb
.vn1_req
.vn1_rsp
.vn1_snp
.vn1_wb
unc_m3upi_txc_ad_flq_inserts.vn0_req
.vn0_rsp
.vn0_snp
.vn0_wb
.vn1_req
.vn1_rsp
.vn1_snp
unc_m3upi_txc_ad_flq_occupancy.vn0_req
.vn0_rsp
.vn0_snp
.vn0_wb
.vn1_req
.vn1_rsp
.vn1_snp
unc_m3upi_txc_ak_flq_inserts
unc_m3upi_txc_ak_flq_occupancy
unc_m3upi_txc_bl_arb_fail.vn0_ncb
.vn0_ncs
.vn0_rsp
.vn0_wb
.vn1_ncb
.vn1_ncs
.vn1_rsp
.vn1_wb
unc_m3upi_txc_bl_flq_cycles_ne.vn0_req
.vn0_rsp
.vn0_snp
.vn0_wb
.vn1_req
.vn1_rsp
.vn1_snp
.vn1_wb
unc_m3upi_txc_bl_flq_inserts.vn0_ncb
.vn0_ncs
.vn0_rsp
.vn0_wb
.vn1_ncb
.vn1_ncs
.vn1_rsp
.vn1_wb
unc_m3upi_txc_bl_flq_occupancy.vn0_ncb
.vn0_ncs
.vn0_rsp
.vn0_wb
.vn1_ncb
.vn1_ncs
.vn1_rsp
.vn1_wb
unc_m3upi_txc_bl_wb_flq_occupancy.vn0_local
.vn0_through
.vn0_wrpull
.vn1_local
.vn1_through
.vn1_wrpull
unc_m3upi_upi_peer_ad_credits_empty.vn0_req
.vn0_rsp
.vn0_snp
.vn1_req
.vn1_rsp
.vn1_snp
.vna
unc_m3upi_upi_peer_bl_credits_empty.vn0_ncs_ncb
.vn0_rsp
.vn0_wb
.vn1_ncs_ncb
.vn1_rsp
.vn1_wb
.vna
unc_m3upi_upi_prefetch_spawn
unc_m3upi_vn0_credits_used.ncb
.ncs
.req
.rsp
.snp
.wb
unc_m3upi_vn0_no_credits.ncb
.ncs
.req
.rsp
.snp
.wb
unc_m3upi_vn1_credits_used.ncb
.ncs
.req
.rsp
.snp
.wb
unc_m3upi_vn1_no_credits.ncb
.ncs
.req
.rsp
.snp
.wb
unc_m3upi_wb_occ_compare.bothnonzero_rt_eq_localdest_vn0
.bothnonzero_rt_eq_localdest_vn1
.bothnonzero_rt_gt_localdest_vn0
.bothnonzero_rt_gt_localdest_vn1
.bothnonzero_rt_lt_localdest_vn0
.bothnonzero_rt_lt_localdest_vn1
.rt_eq_localdest_vn0
.rt_eq_localdest_vn1
.rt_gt_localdest_vn0
.rt_gt_localdest_vn1
.rt_lt_localdest_vn0
.rt_lt_localdest_vn1
unc_m3upi_wb_pending.local_and_rt_vn0
.local_and_rt_vn1
.localdest_vn0
.localdest_vn1
.routethru_vn0
.routethru_vn1
.waiting4pull_vn0
.waiting4pull_vn1
unc_m3upi_xpt_pftch.arb
.arrived
.bypass
.flitted
.lost_arb
.lost_old
.lost_qfull
[uncore_mchbm]
unc_mchbm_act_count.all
.rd
.rd_pch0
.rd_pch1
.ufill
.ufill_pch0
.ufill_pch1
.wr
.wr_pch0
.wr_pch1
unc_mchbm_cas_count.all
.pch0
.pch1
.rd
.rd_pre_reg
.rd_pre_underfill
.rd_reg
.rd_underfill
.wr
.wr_nonpre
.wr_pre
unc_mchbm_cas_issued_req_len.pch0
.pch1
.rd_32b
.rd_64b
.rd_ufill_32b
.rd_ufill_64b
.wr_32b
.wr_64b
unc_mchbm_clockticks
unc_mchbm_hbm_pre_all
unc_mchbm_hbm_preall.pch0
.pch1
unc_mchbm_hclockticks
unc_mchbm_pre_count.all
.pgt
.pgt_pch0
.pgt_pch1
.rd
.rd_pch0
.rd_pch1
.ufill
.ufill_pch0
.ufill_pch1
.wr
.wr_pch0
.wr_pch1
unc_mchbm_rdb_full
unc_mchbm_rdb_inserts
.pch0
.pch1
unc_mchbm_rdb_occupancy
unc_mchbm_rpq_inserts.pch0
.pch1
unc_mchbm_rpq_occupancy_pch0
unc_mchbm_rpq_occupancy_pch1
unc_mchbm_wpq_inserts.pch0
.pch1
unc_mchbm_wpq_occupancy_pch0
unc_mchbm_wpq_occupancy_pch1
unc_mchbm_wpq_read_hit
.pch0
.pch1
unc_mchbm_wpq_write_hit
.pch0
.pch1
[uncore_mdf]
unc_mdf_crs_txr_inserts.ad_bnc
.ad_crd
.ak
.akc
.bl_bnc
.bl_crd
.iv
unc_mdf_crs_txr_v_bounces.ad
.ak
.akc
.bl
.iv
unc_mdf_fast_asserted.ad_bnc
.bl_crd
[uncore_pcu]
unc_p_clockticks
unc_p_core_transition_cycles
unc_p_demotions
unc_p_fivr_ps_ps0_cycles
unc_p_fivr_ps_ps1_cycles
unc_p_fivr_ps_ps2_cycles
unc_p_fivr_ps_ps3_cycles
unc_p_freq_clip_avx256
unc_p_freq_clip_avx512
unc_p_freq_max_limit_thermal_cycles
unc_p_freq_max_power_cycles
unc_p_freq_min_io_p_cycles
unc_p_freq_trans_cycles
unc_p_memory_phase_shedding_cycles
unc_p_pkg_residency_c0_cycles
unc_p_pkg_residency_c2e_cycles
unc_p_pkg_residency_c6_cycles
unc_p_pmax_throttled_cycles
unc_p_power_state_occupancy_cores_c0
unc_p_power_state_occupancy_cores_c3
unc_p_power_state_occupancy_cores_c6
unc_p_prochot_external_cycles
unc_p_prochot_internal_cycles
unc_p_total_transition_cycles
unc_p_vr_hot_cycles
[uncore_ubox]
unc_u_event_msg.doorbell_rcvd
.int_prio
.ipi_rcvd
.msi_rcvd
.vlw_rcvd
unc_u_m2u_misc1.rxc_cycles_ne_cbo_ncb
.rxc_cycles_ne_cbo_ncs
.rxc_cycles_ne_upi_ncb
.rxc_cycles_ne_upi_ncs
.txc_cycles_crd_ovf_cbo_ncb
.txc_cycles_crd_ovf_cbo_ncs
.txc_cycles_crd_ovf_upi_ncb
.txc_cycles_crd_ovf_upi_ncs
unc_u_m2u_misc2.rxc_cycles_empty_bl
.rxc_cycles_full_bl
.txc_cycles_crd_ovf_vn0_ncb
.txc_cycles_crd_ovf_vn0_ncs
.txc_cycles_empty_ak
.txc_cycles_empty_akc
.txc_cycles_empty_bl
.txc_cycles_full_bl
unc_u_m2u_misc3.txc_cycles_full_ak
.txc_cycles_full_akc
unc_u_phold_cycles.assert_to_ack
unc_u_racu_drng.pftch_buf_empty
.rdrand
.rdseed
unc_u_racu_requests
[uncore_upi]
unc_upi_clockticks
unc_upi_direct_attempts.d2c
.d2k
unc_upi_flowq_no_vna_crd.ad_vna_eq0
.ad_vna_eq1
.ad_vna_eq2
.ak_vna_eq0
.ak_vna_eq1
.ak_vna_eq2
.ak_vna_eq3
.bl_vna_eq0
unc_upi_l1_power_cycles
unc_upi_m3_byp_blocked.bgf_crd
.flowq_ad_vna_le2
.flowq_ak_vna_le3
.flowq_bl_vna_eq0
.gv_block
unc_upi_m3_crd_return_blocked
unc_upi_m3_rxq_blocked.bgf_crd
.flowq_ad_vna_btw_2_thresh
.flowq_ad_vna_le2
.flowq_ak_vna_le3
.flowq_bl_vna_btw_0_thresh
.flowq_bl_vna_eq0
.gv_block
unc_upi_phy_init_cycles
unc_upi_power_l1_nack
unc_upi_power_l1_req
unc_upi_req_slot2_from_m3.ack
.vn0
.vn1
.vna
unc_upi_rxl0_power_cycles
unc_upi_rxl0p_power_cycles
unc_upi_rxl_any_flits.data
.llcrd
.llctrl
.null
.prothdr
.slot0
.slot1
.slot2
unc_upi_rxl_basic_hdr_match.ncb
.ncb_opc
.ncs
.ncs_opc
unc_upi_rxl_bypassed.slot0
.slot1
.slot2
unc_upi_rxl_crc_errors
unc_upi_rxl_crc_llr_req_transmit
unc_upi_rxl_credits_consumed_vn0
unc_upi_rxl_credits_consumed_vn1
unc_upi_rxl_credits_consumed_vna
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
unc_upi_rxl_slot_bypass.s0_rxq1
.s0_rxq2
.s1_rxq0
.s1_rxq2
.s2_rxq0
.s2_rxq1
unc_upi_txl0_power_cycles
unc_upi_txl0p_clk_active.cfg_ctl
.dfx
.retry
.rxq
.rxq_bypass
.rxq_cred
.spare
.txq
unc_upi_txl0p_power_cycles
unc_upi_txl0p_power_cycles_ll_enter
unc_upi_txl0p_power_cycles_m3_exit
unc_upi_txl_any_flits.data
.llcrd
.llctrl
.null
.prothdr
.slot0
.slot1
.slot2
unc_upi_txl_basic_hdr_match.ncb
.ncb_opc
.ncs
.ncs_opc
unc_upi_txl_bypassed
unc_upi_txl_flits.all_data
.all_llcrd
.all_llctrl
.all_null
.all_prothdr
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
unc_upi_txl_occupancy
unc_upi_vna_credit_return_blocked_vn01
unc_upi_vna_credit_return_occupancy`;
