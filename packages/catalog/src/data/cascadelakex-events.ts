// Made by `npm run catalog` from the list that Intel publishes for cascadelakex, as Linux 6.12 carries it.
export const table: string = `[cpu]
arith.divider_active event=0x14,cmask=1,period=2000003,umask=1
baclears.any event=0xe6,period=100003,umask=1
br_inst_retired.all_branches event=0xc4,period=400009
.all_branches_pebs event=0xc4,period=400009,umask=4
.cond event=0xc4,period=400009,umask=1
.cond_ntaken event=0xc4,period=400009,umask=0x10
.conditional event=0xc4,period=400009,umask=1
.far_branch event=0xc4,period=100007,umask=0x40
.near_call event=0xc4,period=100007,umask=2
.near_return event=0xc4,period=100007,umask=8
.near_taken event=0xc4,period=400009,umask=0x20
.not_taken event=0xc4,period=400009,umask=0x10
br_misp_exec.all_branches event=0x89,period=200003,umask=0xff
.indirect event=0x89,period=200003,umask=0xe4
br_misp_retired.all_branches event=0xc5,period=400009
.all_branches_pebs event=0xc5,period=400009,umask=4
.conditional event=0xc5,period=400009,umask=1
.near_call event=0xc5,period=400009,umask=2
.near_taken event=0xc5,period=400009,umask=0x20
.ret event=0xc5,period=100007,umask=8
core_power.lvl0_turbo_license event=0x28,period=200003,umask=7
.lvl1_turbo_license event=0x28,period=200003,umask=0x18
.lvl2_turbo_license event=0x28,period=200003,umask=0x20
.throttle event=0x28,period=200003,umask=0x40
core_snoop_response.rsp_ifwdfe event=0xef,period=2000003,umask=0x20
.rsp_ifwdm event=0xef,period=2000003,umask=0x10
.rsp_ihitfse event=0xef,period=2000003,umask=2
.rsp_ihiti event=0xef,period=2000003,umask=1
.rsp_sfwdfe event=0xef,period=2000003,umask=0x40
.rsp_sfwdm event=0xef,period=2000003,umask=8
.rsp_shitfse event=0xef,period=2000003,umask=4
cpu_clk_thread_unhalted.one_thread_active event=0x3c,period=25003,umask=2
.ref_xclk event=0x3c,period=25003,umask=1
.ref_xclk_any event=0x3c,any=1,period=25003,umask=1
cpu_clk_unhalted.one_thread_active event=0x3c,period=25003,umask=2
.ref_tsc event=0,period=2000003,umask=3
.ref_xclk event=0x3c,period=25003,umask=1
.ref_xclk_any event=0x3c,any=1,period=25003,umask=1
.ring0_trans event=0x3c,cmask=1,edge=1,period=100007
.thread event=0x3c,period=2000003
.thread_any event=0x3c,any=1,period=2000003
.thread_p event=0x3c,period=2000003
.thread_p_any event=0x3c,any=1,period=2000003
cycle_activity.cycles_l1d_miss event=0xa3,cmask=8,period=2000003,umask=8
.cycles_l2_miss event=0xa3,cmask=1,period=2000003,umask=1
.cycles_l3_miss event=0xa3,cmask=2,period=2000003,umask=2
.cycles_mem_any event=0xa3,cmask=16,period=2000003,umask=0x10
.stalls_l1d_miss event=0xa3,cmask=12,period=2000003,umask=0xc
.stalls_l2_miss event=0xa3,cmask=5,period=2000003,umask=5
.stalls_l3_miss event=0xa3,cmask=6,period=2000003,umask=6
.stalls_mem_any event=0xa3,cmask=20,period=2000003,umask=0x14
.stalls_total event=0xa3,cmask=4,period=2000003,umask=4
decode.lcp event=0x87,period=2000003,umask=1
dsb2mite_switches.count event=0xab,period=2000003,umask=1
.penalty_cycles event=0xab,period=2000003,umask=2
dtlb_load_misses.miss_causes_a_walk event=8,period=100003,umask=1
.stlb_hit event=8,period=2000003,umask=0x20
.walk_active event=8,cmask=1,period=100003,umask=0x10
.walk_completed event=8,period=100003,umask=0xe
.walk_completed_1g event=8,period=2000003,umask=8
.walk_completed_2m_4m event=8,period=2000003,umask=4
.walk_completed_4k event=8,period=2000003,umask=2
.walk_pending event=8,period=2000003,umask=0x10
dtlb_store_misses.miss_causes_a_walk event=0x49,period=100003,umask=1
.stlb_hit event=0x49,period=100003,umask=0x20
.walk_active event=0x49,cmask=1,period=100003,umask=0x10
.walk_completed event=0x49,period=100003,umask=0xe
.walk_completed_1g event=0x49,period=100003,umask=8
.walk_completed_2m_4m event=0x49,period=100003,umask=4
.walk_completed_4k event=0x49,period=100003,umask=2
.walk_pending event=0x49,period=2000003,umask=0x10
ept.walk_pending event=0x4f,period=2000003,umask=0x10
exe_activity.1_ports_util event=0xa6,period=2000003,umask=2
.2_ports_util event=0xa6,period=2000003,umask=4
.3_ports_util event=0xa6,period=2000003,umask=8
.4_ports_util event=0xa6,period=2000003,umask=0x10
.bound_on_stores event=0xa6,period=2000003,umask=0x40
.exe_bound_0_ports event=0xa6,period=2000003,umask=1
fp_arith_inst_retired.128b_packed_double event=0xc7,period=2000003,umask=4
.128b_packed_single event=0xc7,period=2000003,umask=8
.256b_packed_double event=0xc7,period=2000003,umask=0x10
.256b_packed_single event=0xc7,period=2000003,umask=0x20
.4_flops event=0xc7,period=1000003,umask=0x18
.512b_packed_double event=0xc7,period=2000003,umask=0x40
.512b_packed_single event=0xc7,period=2000003,umask=0x80
.8_flops event=0xc7,period=1000003,umask=0x18
.scalar event=0xc7,period=2000003,umask=3
.scalar_double event=0xc7,period=2000003,umask=1
.scalar_single event=0xc7,period=2000003,umask=2
.vector event=0xc7,period=2000003,umask=0xfc
fp_arith_inst_retired2.128bit_packed_bf16 event=0xcf,period=2000003,umask=0x20
.256bit_packed_bf16 event=0xcf,period=2000003,umask=0x40
.512bit_packed_bf16 event=0xcf,period=2000003,umask=0x80
fp_assist.any event=0xca,cmask=1,period=100003,umask=0x1e
frontend_retired.any_dsb_miss event=0xc6,period=100007,umask=1,frontend=0x1
.dsb_miss event=0xc6,period=100007,umask=1,frontend=0x11
.itlb_miss event=0xc6,period=100007,umask=1,frontend=0x14
.l1i_miss event=0xc6,period=100007,umask=1,frontend=0x12
.l2_miss event=0xc6,period=100007,umask=1,frontend=0x13
.latency_ge_1 event=0xc6,period=100007,umask=1,frontend=0x400106
.latency_ge_128 event=0xc6,period=100007,umask=1,frontend=0x408006
.latency_ge_16 event=0xc6,period=100007,umask=1,frontend=0x401006
.latency_ge_2 event=0xc6,period=100007,umask=1,frontend=0x400206
.latency_ge_256 event=0xc6,period=100007,umask=1,frontend=0x410006
.latency_ge_2_bubbles_ge_1 event=0xc6,period=100007,umask=1,frontend=0x100206
.latency_ge_2_bubbles_ge_2 event=0xc6,period=100007,umask=1,frontend=0x200206
.latency_ge_2_bubbles_ge_3 event=0xc6,period=100007,umask=1,frontend=0x300206
.latency_ge_32 event=0xc6,period=100007,umask=1,frontend=0x402006
.latency_ge_4 event=0xc6,period=100007,umask=1,frontend=0x400406
.latency_ge_512 event=0xc6,period=100007,umask=1,frontend=0x420006
.latency_ge_64 event=0xc6,period=100007,umask=1,frontend=0x404006
.latency_ge_8 event=0xc6,period=100007,umask=1,frontend=0x400806
.stlb_miss event=0xc6,period=100007,umask=1,frontend=0x15
hle_retired.aborted event=0xc8,period=2000003,umask=4
.aborted_events event=0xc8,period=2000003,umask=0x80
.aborted_mem event=0xc8,period=2000003,umask=8
.aborted_memtype event=0xc8,period=2000003,umask=0x40
.aborted_timer event=0xc8,period=2000003,umask=0x10
.aborted_unfriendly event=0xc8,period=2000003,umask=0x20
.commit event=0xc8,period=2000003,umask=2
.start event=0xc8,period=2000003,umask=1
hw_interrupts.received event=0xcb,period=203,umask=1
icache_16b.ifdata_stall event=0x80,period=2000003,umask=4
icache_64b.iftag_hit event=0x83,period=200003,umask=1
.iftag_miss event=0x83,period=200003,umask=2
.iftag_stall event=0x83,period=200003,umask=4
icache_tag.stalls event=0x83,period=200003,umask=4
idi_misc.wb_downgrade event=0xfe,period=100003,umask=4
.wb_upgrade event=0xfe,period=100003,umask=2
idq.all_dsb_cycles_4_uops event=0x79,cmask=4,period=2000003,umask=0x18
.all_dsb_cycles_any_uops event=0x79,cmask=1,period=2000003,umask=0x18
.all_mite_cycles_4_uops event=0x79,cmask=4,period=2000003,umask=0x24
.all_mite_cycles_any_uops event=0x79,cmask=1,period=2000003,umask=0x24
.dsb_cycles event=0x79,cmask=1,period=2000003,umask=8
.dsb_cycles_any event=0x79,cmask=1,period=2000003,umask=0x18
.dsb_cycles_ok event=0x79,cmask=4,period=2000003,umask=0x18
.dsb_uops event=0x79,period=2000003,umask=8
.mite_cycles event=0x79,cmask=1,period=2000003,umask=4
.mite_uops event=0x79,period=2000003,umask=4
.ms_cycles event=0x79,cmask=1,period=2000003,umask=0x30
.ms_dsb_cycles event=0x79,cmask=1,period=2000003,umask=0x10
.ms_mite_uops event=0x79,period=2000003,umask=0x20
.ms_switches event=0x79,cmask=1,edge=1,period=2000003,umask=0x30
.ms_uops event=0x79,period=2000003,umask=0x30
idq_uops_not_delivered.core event=0x9c,period=2000003,umask=1
.cycles_0_uops_deliv.core event=0x9c,cmask=4,period=2000003,umask=1
.cycles_fe_was_ok event=0x9c,cmask=1,inv=1,period=2000003,umask=1
.cycles_le_1_uop_deliv.core event=0x9c,cmask=3,period=2000003,umask=1
.cycles_le_2_uop_deliv.core event=0x9c,cmask=2,period=2000003,umask=1
.cycles_le_3_uop_deliv.core event=0x9c,cmask=1,period=2000003,umask=1
ild_stall.lcp event=0x87,period=2000003,umask=1
inst_decoded.decoders event=0x55,period=2000003,umask=1
inst_retired.any event=0xc0,period=2000003
.any_p event=0xc0,period=2000003
.nop event=0xc0,period=2000003,umask=2
.prec_dist event=0xc0,period=2000003,umask=1
.total_cycles_ps event=0xc0,cmask=10,inv=1,period=2000003,umask=1
int_misc.clear_resteer_cycles event=0xd,period=2000003,umask=0x80
.clears_count event=0xd,cmask=1,edge=1,period=2000003,umask=1
.recovery_cycles event=0xd,period=2000003,umask=1
.recovery_cycles_any event=0xd,any=1,period=2000003,umask=1
itlb.itlb_flush event=0xae,period=100007,umask=1
itlb_misses.miss_causes_a_walk event=0x85,period=100003,umask=1
.stlb_hit event=0x85,period=100003,umask=0x20
.walk_active event=0x85,cmask=1,period=100003,umask=0x10
.walk_completed event=0x85,period=100003,umask=0xe
.walk_completed_1g event=0x85,period=100003,umask=8
.walk_completed_2m_4m event=0x85,period=100003,umask=4
.walk_completed_4k event=0x85,period=100003,umask=2
.walk_pending event=0x85,period=100003,umask=0x10
l1d.replacement event=0x51,period=2000003,umask=1
l1d_pend_miss.fb_full event=0x48,period=2000003,umask=2
.pending event=0x48,period=2000003,umask=1
.pending_cycles event=0x48,cmask=1,period=2000003,umask=1
.pending_cycles_any event=0x48,any=1,cmask=1,period=2000003,umask=1
l2_lines_in.all event=0xf1,period=100003,umask=0x1f
l2_lines_out.non_silent event=0xf2,period=200003,umask=2
.silent event=0xf2,period=200003,umask=1
.useless_hwpf event=0xf2,period=200003,umask=4
.useless_pref event=0xf2,period=200003,umask=4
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
.miss event=0x24,period=200003,umask=0x3f
.pf_hit event=0x24,period=200003,umask=0xd8
.pf_miss event=0x24,period=200003,umask=0x38
.references event=0x24,period=200003,umask=0xff
.rfo_hit event=0x24,period=200003,umask=0xc2
.rfo_miss event=0x24,period=200003,umask=0x22
l2_trans.l2_wb event=0xf0,period=200003,umask=0x40
ld_blocks.no_sr event=3,period=100003,umask=8
.store_forward event=3,period=100003,umask=2
ld_blocks_partial.address_alias event=7,period=100003,umask=1
load_hit_pre.sw_pf event=0x4c,period=100003,umask=1
longest_lat_cache.miss event=0x2e,period=100003,umask=0x41
.reference event=0x2e,period=100003,umask=0x4f
lsd.cycles_4_uops event=0xa8,cmask=4,period=2000003,umask=1
.cycles_active event=0xa8,cmask=1,period=2000003,umask=1
.cycles_ok event=0xa8,cmask=4,period=2000003,umask=1
.uops event=0xa8,period=2000003,umask=1
machine_clears.count event=0xc3,cmask=1,edge=1,period=100003,umask=1
.memory_ordering event=0xc3,period=100003,umask=2
.smc event=0xc3,period=100003,umask=4
mem_inst_retired.all_loads event=0xd0,period=2000003,umask=0x81
.all_stores event=0xd0,period=2000003,umask=0x82
.any event=0xd0,period=2000003,umask=0x83
.lock_loads event=0xd0,period=100007,umask=0x21
.split_loads event=0xd0,period=100003,umask=0x41
.split_stores event=0xd0,period=100003,umask=0x42
.stlb_miss_loads event=0xd0,period=100003,umask=0x11
.stlb_miss_stores event=0xd0,period=100003,umask=0x12
mem_load_l3_hit_retired.xsnp_hit event=0xd2,period=20011,umask=2
.xsnp_hitm event=0xd2,period=20011,umask=4
.xsnp_miss event=0xd2,period=20011,umask=1
.xsnp_none event=0xd2,period=100003,umask=8
mem_load_l3_miss_retired.local_dram event=0xd3,period=100007,umask=1
.remote_dram event=0xd3,period=100007,umask=2
.remote_fwd event=0xd3,period=100007,umask=8
.remote_hitm event=0xd3,period=100007,umask=4
.remote_pmm event=0xd3,period=100007,umask=0x10
mem_load_misc_retired.uc event=0xd4,period=100007,umask=4
mem_load_retired.fb_hit event=0xd1,period=100007,umask=0x40
.l1_hit event=0xd1,period=2000003,umask=1
.l1_miss event=0xd1,period=100003,umask=8
.l2_hit event=0xd1,period=100003,umask=2
.l2_miss event=0xd1,period=50021,umask=0x10
.l3_hit event=0xd1,period=50021,umask=4
.l3_miss event=0xd1,period=100007,umask=0x20
.local_pmm event=0xd1,period=100003,umask=0x80
mem_trans_retired.load_latency_gt_128 event=0xcd,period=1009,umask=1,ldlat=0x80
.load_latency_gt_16 event=0xcd,period=20011,umask=1,ldlat=0x10
.load_latency_gt_256 event=0xcd,period=503,umask=1,ldlat=0x100
.load_latency_gt_32 event=0xcd,period=100007,umask=1,ldlat=0x20
.load_latency_gt_4 event=0xcd,period=100003,umask=1,ldlat=0x4
.load_latency_gt_512 event=0xcd,period=101,umask=1,ldlat=0x200
.load_latency_gt_64 event=0xcd,period=2003,umask=1,ldlat=0x40
.load_latency_gt_8 event=0xcd,period=50021,umask=1,ldlat=0x8
ocr.all_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10491
.all_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0491
.all_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0491
.all_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0491
.all_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0491
.all_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0491
.all_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0491
.all_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0491
.all_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0491
.all_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080491
.all_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080491
.all_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080491
.all_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080491
.all_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080491
.all_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080491
.all_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080491
.all_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200491
.all_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200491
.all_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200491
.all_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200491
.all_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200491
.all_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200491
.all_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200491
.all_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040491
.all_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040491
.all_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040491
.all_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040491
.all_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040491
.all_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040491
.all_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040491
.all_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100491
.all_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100491
.all_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100491
.all_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100491
.all_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100491
.all_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100491
.all_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100491
.all_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000491
.all_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000491
.all_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000491
.all_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000491
.all_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000491
.all_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00491
.all_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00491
.all_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000491
.all_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000491
.all_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000491
.all_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000491
.all_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000491
.all_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000491
.all_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000491
.all_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000491
.all_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000491
.all_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000491
.all_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800491
.all_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000491
.all_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000491
.all_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000491
.all_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000491
.all_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000491
.all_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000491
.all_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000491
.all_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400491
.all_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400491
.all_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400491
.all_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020491
.all_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020491
.all_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020491
.all_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020491
.all_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020491
.all_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020491
.all_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020491
.all_pf_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10490
.all_pf_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0490
.all_pf_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0490
.all_pf_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0490
.all_pf_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0490
.all_pf_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0490
.all_pf_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0490
.all_pf_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0490
.all_pf_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0490
.all_pf_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080490
.all_pf_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080490
.all_pf_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080490
.all_pf_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080490
.all_pf_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080490
.all_pf_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080490
.all_pf_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080490
.all_pf_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200490
.all_pf_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200490
.all_pf_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200490
.all_pf_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200490
.all_pf_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200490
.all_pf_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200490
.all_pf_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200490
.all_pf_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040490
.all_pf_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040490
.all_pf_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040490
.all_pf_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040490
.all_pf_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040490
.all_pf_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040490
.all_pf_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040490
.all_pf_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100490
.all_pf_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100490
.all_pf_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100490
.all_pf_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100490
.all_pf_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100490
.all_pf_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100490
.all_pf_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100490
.all_pf_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000490
.all_pf_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000490
.all_pf_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000490
.all_pf_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000490
.all_pf_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000490
.all_pf_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00490
.all_pf_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00490
.all_pf_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000490
.all_pf_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000490
.all_pf_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000490
.all_pf_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000490
.all_pf_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000490
.all_pf_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000490
.all_pf_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000490
.all_pf_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000490
.all_pf_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000490
.all_pf_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000490
.all_pf_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800490
.all_pf_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000490
.all_pf_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400490
.all_pf_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400490
.all_pf_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400490
.all_pf_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020490
.all_pf_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020490
.all_pf_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020490
.all_pf_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020490
.all_pf_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020490
.all_pf_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020490
.all_pf_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020490
.all_pf_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10120
.all_pf_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0120
.all_pf_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0120
.all_pf_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0120
.all_pf_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0120
.all_pf_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0120
.all_pf_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0120
.all_pf_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0120
.all_pf_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0120
.all_pf_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080120
.all_pf_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080120
.all_pf_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080120
.all_pf_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080120
.all_pf_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080120
.all_pf_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080120
.all_pf_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080120
.all_pf_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200120
.all_pf_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200120
.all_pf_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200120
.all_pf_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200120
.all_pf_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200120
.all_pf_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200120
.all_pf_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200120
.all_pf_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040120
.all_pf_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040120
.all_pf_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040120
.all_pf_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040120
.all_pf_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040120
.all_pf_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040120
.all_pf_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040120
.all_pf_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100120
.all_pf_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100120
.all_pf_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100120
.all_pf_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100120
.all_pf_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100120
.all_pf_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100120
.all_pf_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100120
.all_pf_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000120
.all_pf_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000120
.all_pf_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000120
.all_pf_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000120
.all_pf_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000120
.all_pf_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00120
.all_pf_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00120
.all_pf_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000120
.all_pf_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000120
.all_pf_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000120
.all_pf_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000120
.all_pf_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000120
.all_pf_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000120
.all_pf_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000120
.all_pf_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000120
.all_pf_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000120
.all_pf_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000120
.all_pf_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800120
.all_pf_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000120
.all_pf_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000120
.all_pf_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000120
.all_pf_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000120
.all_pf_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000120
.all_pf_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000120
.all_pf_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000120
.all_pf_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400120
.all_pf_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400120
.all_pf_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400120
.all_pf_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020120
.all_pf_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020120
.all_pf_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020120
.all_pf_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020120
.all_pf_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020120
.all_pf_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020120
.all_pf_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020120
.all_reads.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x107F7
.all_reads.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C07F7
.all_reads.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C07F7
.all_reads.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C07F7
.all_reads.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C07F7
.all_reads.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C07F7
.all_reads.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C07F7
.all_reads.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C07F7
.all_reads.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C07F7
.all_reads.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F800807F7
.all_reads.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8000807F7
.all_reads.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4000807F7
.all_reads.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10000807F7
.all_reads.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1000807F7
.all_reads.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2000807F7
.all_reads.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x800807F7
.all_reads.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F802007F7
.all_reads.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8002007F7
.all_reads.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4002007F7
.all_reads.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10002007F7
.all_reads.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1002007F7
.all_reads.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2002007F7
.all_reads.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x802007F7
.all_reads.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F800407F7
.all_reads.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8000407F7
.all_reads.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4000407F7
.all_reads.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10000407F7
.all_reads.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1000407F7
.all_reads.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2000407F7
.all_reads.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x800407F7
.all_reads.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F801007F7
.all_reads.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8001007F7
.all_reads.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4001007F7
.all_reads.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10001007F7
.all_reads.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1001007F7
.all_reads.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2001007F7
.all_reads.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x801007F7
.all_reads.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC0007F7
.all_reads.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C0007F7
.all_reads.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C0007F7
.all_reads.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C0007F7
.all_reads.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C0007F7
.all_reads.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC007F7
.all_reads.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC007F7
.all_reads.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C0007F7
.all_reads.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC0007F7
.all_reads.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F840007F7
.all_reads.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8040007F7
.all_reads.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4040007F7
.all_reads.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10040007F7
.all_reads.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1040007F7
.all_reads.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2040007F7
.all_reads.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x6040007F7
.all_reads.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x840007F7
.all_reads.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B8007F7
.all_reads.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F900007F7
.all_reads.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8100007F7
.all_reads.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4100007F7
.all_reads.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10100007F7
.all_reads.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1100007F7
.all_reads.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2100007F7
.all_reads.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x900007F7
.all_reads.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F804007F7
.all_reads.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x804007F7
.all_reads.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1004007F7
.all_reads.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F800207F7
.all_reads.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8000207F7
.all_reads.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4000207F7
.all_reads.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10000207F7
.all_reads.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1000207F7
.all_reads.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2000207F7
.all_reads.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x800207F7
.all_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10122
.all_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0122
.all_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0122
.all_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0122
.all_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0122
.all_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0122
.all_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0122
.all_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0122
.all_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0122
.all_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080122
.all_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080122
.all_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080122
.all_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080122
.all_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080122
.all_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080122
.all_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080122
.all_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200122
.all_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200122
.all_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200122
.all_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200122
.all_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200122
.all_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200122
.all_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200122
.all_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040122
.all_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040122
.all_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040122
.all_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040122
.all_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040122
.all_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040122
.all_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040122
.all_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100122
.all_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100122
.all_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100122
.all_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100122
.all_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100122
.all_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100122
.all_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100122
.all_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000122
.all_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000122
.all_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000122
.all_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000122
.all_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000122
.all_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00122
.all_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00122
.all_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000122
.all_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000122
.all_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000122
.all_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000122
.all_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000122
.all_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000122
.all_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000122
.all_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000122
.all_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000122
.all_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000122
.all_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800122
.all_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000122
.all_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000122
.all_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000122
.all_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000122
.all_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000122
.all_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000122
.all_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000122
.all_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400122
.all_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400122
.all_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400122
.all_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020122
.all_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020122
.all_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020122
.all_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020122
.all_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020122
.all_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020122
.all_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020122
.demand_code_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10004
.demand_code_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0004
.demand_code_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0004
.demand_code_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0004
.demand_code_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0004
.demand_code_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0004
.demand_code_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0004
.demand_code_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0004
.demand_code_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0004
.demand_code_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080004
.demand_code_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080004
.demand_code_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080004
.demand_code_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080004
.demand_code_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080004
.demand_code_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080004
.demand_code_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080004
.demand_code_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200004
.demand_code_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200004
.demand_code_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200004
.demand_code_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200004
.demand_code_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200004
.demand_code_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200004
.demand_code_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200004
.demand_code_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040004
.demand_code_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040004
.demand_code_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040004
.demand_code_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040004
.demand_code_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040004
.demand_code_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040004
.demand_code_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040004
.demand_code_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100004
.demand_code_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100004
.demand_code_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100004
.demand_code_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100004
.demand_code_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100004
.demand_code_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100004
.demand_code_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100004
.demand_code_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000004
.demand_code_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000004
.demand_code_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000004
.demand_code_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000004
.demand_code_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000004
.demand_code_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00004
.demand_code_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00004
.demand_code_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000004
.demand_code_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000004
.demand_code_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000004
.demand_code_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000004
.demand_code_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000004
.demand_code_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000004
.demand_code_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000004
.demand_code_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000004
.demand_code_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000004
.demand_code_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000004
.demand_code_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800004
.demand_code_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000004
.demand_code_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000004
.demand_code_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000004
.demand_code_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000004
.demand_code_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000004
.demand_code_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000004
.demand_code_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000004
.demand_code_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400004
.demand_code_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400004
.demand_code_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400004
.demand_code_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020004
.demand_code_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020004
.demand_code_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020004
.demand_code_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020004
.demand_code_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020004
.demand_code_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020004
.demand_code_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020004
.demand_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10001
.demand_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0001
.demand_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0001
.demand_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0001
.demand_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0001
.demand_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0001
.demand_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0001
.demand_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0001
.demand_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0001
.demand_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080001
.demand_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080001
.demand_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080001
.demand_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080001
.demand_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080001
.demand_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080001
.demand_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080001
.demand_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200001
.demand_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200001
.demand_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200001
.demand_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200001
.demand_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200001
.demand_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200001
.demand_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200001
.demand_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040001
.demand_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040001
.demand_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040001
.demand_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040001
.demand_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040001
.demand_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040001
.demand_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040001
.demand_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100001
.demand_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100001
.demand_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100001
.demand_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100001
.demand_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100001
.demand_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100001
.demand_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100001
.demand_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000001
.demand_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000001
.demand_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000001
.demand_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000001
.demand_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000001
.demand_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00001
.demand_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00001
.demand_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000001
.demand_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000001
.demand_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000001
.demand_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000001
.demand_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000001
.demand_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000001
.demand_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000001
.demand_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000001
.demand_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000001
.demand_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000001
.demand_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800001
.demand_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000001
.demand_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000001
.demand_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000001
.demand_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000001
.demand_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000001
.demand_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000001
.demand_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000001
.demand_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400001
.demand_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400001
.demand_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400001
.demand_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020001
.demand_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020001
.demand_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020001
.demand_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020001
.demand_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020001
.demand_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020001
.demand_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020001
.demand_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10002
.demand_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0002
.demand_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0002
.demand_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0002
.demand_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0002
.demand_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0002
.demand_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0002
.demand_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0002
.demand_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0002
.demand_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080002
.demand_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080002
.demand_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080002
.demand_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080002
.demand_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080002
.demand_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080002
.demand_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080002
.demand_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200002
.demand_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200002
.demand_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200002
.demand_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200002
.demand_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200002
.demand_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200002
.demand_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200002
.demand_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040002
.demand_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040002
.demand_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040002
.demand_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040002
.demand_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040002
.demand_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040002
.demand_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040002
.demand_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100002
.demand_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100002
.demand_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100002
.demand_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100002
.demand_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100002
.demand_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100002
.demand_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100002
.demand_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000002
.demand_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000002
.demand_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000002
.demand_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000002
.demand_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000002
.demand_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00002
.demand_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00002
.demand_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000002
.demand_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000002
.demand_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000002
.demand_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000002
.demand_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000002
.demand_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000002
.demand_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000002
.demand_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000002
.demand_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000002
.demand_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000002
.demand_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800002
.demand_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000002
.demand_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000002
.demand_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000002
.demand_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000002
.demand_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000002
.demand_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000002
.demand_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000002
.demand_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400002
.demand_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400002
.demand_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400002
.demand_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020002
.demand_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020002
.demand_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020002
.demand_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020002
.demand_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020002
.demand_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020002
.demand_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020002
.other.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x18000
.other.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C8000
.other.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C8000
.other.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C8000
.other.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C8000
.other.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C8000
.other.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C8000
.other.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C8000
.other.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C8000
.other.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80088000
.other.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800088000
.other.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400088000
.other.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000088000
.other.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100088000
.other.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200088000
.other.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80088000
.other.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80208000
.other.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800208000
.other.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400208000
.other.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000208000
.other.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100208000
.other.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200208000
.other.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80208000
.other.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80048000
.other.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800048000
.other.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400048000
.other.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000048000
.other.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100048000
.other.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200048000
.other.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80048000
.other.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80108000
.other.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800108000
.other.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400108000
.other.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000108000
.other.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100108000
.other.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200108000
.other.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80108000
.other.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC008000
.other.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C008000
.other.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C008000
.other.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C008000
.other.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C008000
.other.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC08000
.other.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC08000
.other.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C008000
.other.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC008000
.other.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84008000
.other.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804008000
.other.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404008000
.other.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004008000
.other.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104008000
.other.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204008000
.other.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604008000
.other.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84008000
.other.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B808000
.other.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90008000
.other.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810008000
.other.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410008000
.other.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010008000
.other.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110008000
.other.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210008000
.other.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90008000
.other.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80408000
.other.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80408000
.other.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100408000
.other.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80028000
.other.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800028000
.other.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400028000
.other.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000028000
.other.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100028000
.other.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200028000
.other.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80028000
.pf_l1d_and_sw.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10400
.pf_l1d_and_sw.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0400
.pf_l1d_and_sw.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0400
.pf_l1d_and_sw.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0400
.pf_l1d_and_sw.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0400
.pf_l1d_and_sw.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0400
.pf_l1d_and_sw.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0400
.pf_l1d_and_sw.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0400
.pf_l1d_and_sw.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0400
.pf_l1d_and_sw.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080400
.pf_l1d_and_sw.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080400
.pf_l1d_and_sw.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080400
.pf_l1d_and_sw.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080400
.pf_l1d_and_sw.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080400
.pf_l1d_and_sw.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080400
.pf_l1d_and_sw.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080400
.pf_l1d_and_sw.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200400
.pf_l1d_and_sw.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200400
.pf_l1d_and_sw.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200400
.pf_l1d_and_sw.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200400
.pf_l1d_and_sw.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200400
.pf_l1d_and_sw.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200400
.pf_l1d_and_sw.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200400
.pf_l1d_and_sw.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040400
.pf_l1d_and_sw.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040400
.pf_l1d_and_sw.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040400
.pf_l1d_and_sw.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040400
.pf_l1d_and_sw.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040400
.pf_l1d_and_sw.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040400
.pf_l1d_and_sw.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040400
.pf_l1d_and_sw.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100400
.pf_l1d_and_sw.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100400
.pf_l1d_and_sw.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100400
.pf_l1d_and_sw.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100400
.pf_l1d_and_sw.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100400
.pf_l1d_and_sw.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100400
.pf_l1d_and_sw.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100400
.pf_l1d_and_sw.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000400
.pf_l1d_and_sw.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000400
.pf_l1d_and_sw.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000400
.pf_l1d_and_sw.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000400
.pf_l1d_and_sw.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000400
.pf_l1d_and_sw.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00400
.pf_l1d_and_sw.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00400
.pf_l1d_and_sw.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000400
.pf_l1d_and_sw.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000400
.pf_l1d_and_sw.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000400
.pf_l1d_and_sw.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000400
.pf_l1d_and_sw.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000400
.pf_l1d_and_sw.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000400
.pf_l1d_and_sw.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000400
.pf_l1d_and_sw.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000400
.pf_l1d_and_sw.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000400
.pf_l1d_and_sw.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000400
.pf_l1d_and_sw.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000400
.pf_l1d_and_sw.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400400
.pf_l1d_and_sw.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400400
.pf_l1d_and_sw.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400400
.pf_l1d_and_sw.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020400
.pf_l1d_and_sw.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020400
.pf_l1d_and_sw.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020400
.pf_l1d_and_sw.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020400
.pf_l1d_and_sw.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020400
.pf_l1d_and_sw.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020400
.pf_l1d_and_sw.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020400
.pf_l2_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10010
.pf_l2_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0010
.pf_l2_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0010
.pf_l2_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0010
.pf_l2_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0010
.pf_l2_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0010
.pf_l2_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0010
.pf_l2_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0010
.pf_l2_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0010
.pf_l2_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080010
.pf_l2_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080010
.pf_l2_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080010
.pf_l2_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080010
.pf_l2_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080010
.pf_l2_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080010
.pf_l2_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080010
.pf_l2_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200010
.pf_l2_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200010
.pf_l2_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200010
.pf_l2_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200010
.pf_l2_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200010
.pf_l2_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200010
.pf_l2_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200010
.pf_l2_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040010
.pf_l2_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040010
.pf_l2_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040010
.pf_l2_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040010
.pf_l2_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040010
.pf_l2_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040010
.pf_l2_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040010
.pf_l2_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100010
.pf_l2_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100010
.pf_l2_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100010
.pf_l2_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100010
.pf_l2_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100010
.pf_l2_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100010
.pf_l2_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100010
.pf_l2_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000010
.pf_l2_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000010
.pf_l2_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000010
.pf_l2_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000010
.pf_l2_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000010
.pf_l2_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00010
.pf_l2_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00010
.pf_l2_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000010
.pf_l2_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000010
.pf_l2_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000010
.pf_l2_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000010
.pf_l2_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000010
.pf_l2_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000010
.pf_l2_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000010
.pf_l2_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000010
.pf_l2_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000010
.pf_l2_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000010
.pf_l2_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000010
.pf_l2_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400010
.pf_l2_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400010
.pf_l2_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400010
.pf_l2_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020010
.pf_l2_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020010
.pf_l2_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020010
.pf_l2_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020010
.pf_l2_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020010
.pf_l2_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020010
.pf_l2_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020010
.pf_l2_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10020
.pf_l2_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0020
.pf_l2_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0020
.pf_l2_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0020
.pf_l2_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0020
.pf_l2_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0020
.pf_l2_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0020
.pf_l2_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0020
.pf_l2_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0020
.pf_l2_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080020
.pf_l2_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080020
.pf_l2_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080020
.pf_l2_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080020
.pf_l2_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080020
.pf_l2_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080020
.pf_l2_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080020
.pf_l2_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200020
.pf_l2_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200020
.pf_l2_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200020
.pf_l2_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200020
.pf_l2_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200020
.pf_l2_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200020
.pf_l2_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200020
.pf_l2_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040020
.pf_l2_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040020
.pf_l2_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040020
.pf_l2_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040020
.pf_l2_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040020
.pf_l2_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040020
.pf_l2_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040020
.pf_l2_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100020
.pf_l2_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100020
.pf_l2_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100020
.pf_l2_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100020
.pf_l2_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100020
.pf_l2_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100020
.pf_l2_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100020
.pf_l2_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000020
.pf_l2_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000020
.pf_l2_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000020
.pf_l2_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000020
.pf_l2_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000020
.pf_l2_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00020
.pf_l2_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00020
.pf_l2_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000020
.pf_l2_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000020
.pf_l2_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000020
.pf_l2_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000020
.pf_l2_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000020
.pf_l2_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000020
.pf_l2_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000020
.pf_l2_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000020
.pf_l2_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000020
.pf_l2_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000020
.pf_l2_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800020
.pf_l2_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000020
.pf_l2_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400020
.pf_l2_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400020
.pf_l2_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400020
.pf_l2_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020020
.pf_l2_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020020
.pf_l2_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020020
.pf_l2_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020020
.pf_l2_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020020
.pf_l2_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020020
.pf_l2_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020020
.pf_l3_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10080
.pf_l3_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0080
.pf_l3_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0080
.pf_l3_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0080
.pf_l3_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0080
.pf_l3_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0080
.pf_l3_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0080
.pf_l3_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0080
.pf_l3_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0080
.pf_l3_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080080
.pf_l3_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080080
.pf_l3_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080080
.pf_l3_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080080
.pf_l3_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080080
.pf_l3_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080080
.pf_l3_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080080
.pf_l3_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200080
.pf_l3_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200080
.pf_l3_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200080
.pf_l3_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200080
.pf_l3_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200080
.pf_l3_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200080
.pf_l3_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200080
.pf_l3_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040080
.pf_l3_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040080
.pf_l3_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040080
.pf_l3_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040080
.pf_l3_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040080
.pf_l3_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040080
.pf_l3_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040080
.pf_l3_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100080
.pf_l3_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100080
.pf_l3_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100080
.pf_l3_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100080
.pf_l3_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100080
.pf_l3_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100080
.pf_l3_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100080
.pf_l3_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000080
.pf_l3_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000080
.pf_l3_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000080
.pf_l3_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000080
.pf_l3_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000080
.pf_l3_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00080
.pf_l3_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00080
.pf_l3_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000080
.pf_l3_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000080
.pf_l3_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000080
.pf_l3_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000080
.pf_l3_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000080
.pf_l3_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000080
.pf_l3_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000080
.pf_l3_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000080
.pf_l3_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000080
.pf_l3_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000080
.pf_l3_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000080
.pf_l3_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400080
.pf_l3_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400080
.pf_l3_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400080
.pf_l3_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020080
.pf_l3_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020080
.pf_l3_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020080
.pf_l3_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020080
.pf_l3_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020080
.pf_l3_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020080
.pf_l3_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020080
.pf_l3_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10100
.pf_l3_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0100
.pf_l3_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0100
.pf_l3_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0100
.pf_l3_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0100
.pf_l3_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0100
.pf_l3_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0100
.pf_l3_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0100
.pf_l3_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0100
.pf_l3_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080100
.pf_l3_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080100
.pf_l3_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080100
.pf_l3_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080100
.pf_l3_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080100
.pf_l3_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080100
.pf_l3_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080100
.pf_l3_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200100
.pf_l3_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200100
.pf_l3_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200100
.pf_l3_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200100
.pf_l3_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200100
.pf_l3_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200100
.pf_l3_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200100
.pf_l3_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040100
.pf_l3_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040100
.pf_l3_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040100
.pf_l3_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040100
.pf_l3_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040100
.pf_l3_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040100
.pf_l3_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040100
.pf_l3_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100100
.pf_l3_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100100
.pf_l3_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100100
.pf_l3_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100100
.pf_l3_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100100
.pf_l3_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100100
.pf_l3_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100100
.pf_l3_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000100
.pf_l3_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000100
.pf_l3_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000100
.pf_l3_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000100
.pf_l3_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000100
.pf_l3_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00100
.pf_l3_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00100
.pf_l3_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000100
.pf_l3_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000100
.pf_l3_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000100
.pf_l3_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000100
.pf_l3_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000100
.pf_l3_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000100
.pf_l3_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000100
.pf_l3_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000100
.pf_l3_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000100
.pf_l3_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000100
.pf_l3_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800100
.pf_l3_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000100
.pf_l3_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400100
.pf_l3_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400100
.pf_l3_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400100
.pf_l3_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020100
.pf_l3_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020100
.pf_l3_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020100
.pf_l3_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020100
.pf_l3_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020100
.pf_l3_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020100
.pf_l3_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020100
offcore_requests.all_data_rd event=0xb0,period=100003,umask=8
.all_requests event=0xb0,period=100003,umask=0x80
.demand_code_rd event=0xb0,period=100003,umask=2
.demand_data_rd event=0xb0,period=100003,umask=1
.demand_rfo event=0xb0,period=100003,umask=4
.l3_miss_demand_data_rd event=0xb0,period=100003,umask=0x10
offcore_requests_buffer.sq_full event=0xb2,period=2000003,umask=1
offcore_requests_outstanding.all_data_rd event=0x60,period=2000003,umask=8
.cycles_with_data_rd event=0x60,cmask=1,period=2000003,umask=8
.cycles_with_demand_code_rd event=0x60,cmask=1,period=2000003,umask=2
.cycles_with_demand_data_rd event=0x60,cmask=1,period=2000003,umask=1
.cycles_with_demand_rfo event=0x60,cmask=1,period=2000003,umask=4
.cycles_with_l3_miss_demand_data_rd event=0x60,cmask=1,period=2000003,umask=0x10
.demand_code_rd event=0x60,period=2000003,umask=2
.demand_data_rd event=0x60,period=2000003,umask=1
.demand_data_rd_ge_6 event=0x60,cmask=6,period=2000003,umask=1
.demand_rfo event=0x60,period=2000003,umask=4
.l3_miss_demand_data_rd event=0x60,period=2000003,umask=0x10
.l3_miss_demand_data_rd_ge_6 event=0x60,cmask=6,period=2000003,umask=0x10
offcore_response.all_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10491
.all_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0491
.all_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0491
.all_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0491
.all_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0491
.all_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0491
.all_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0491
.all_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0491
.all_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0491
.all_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080491
.all_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080491
.all_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080491
.all_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080491
.all_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080491
.all_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080491
.all_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080491
.all_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200491
.all_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200491
.all_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200491
.all_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200491
.all_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200491
.all_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200491
.all_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200491
.all_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040491
.all_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040491
.all_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040491
.all_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040491
.all_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040491
.all_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040491
.all_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040491
.all_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100491
.all_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100491
.all_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100491
.all_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100491
.all_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100491
.all_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100491
.all_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100491
.all_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000491
.all_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000491
.all_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000491
.all_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000491
.all_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000491
.all_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00491
.all_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00491
.all_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000491
.all_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000491
.all_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000491
.all_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000491
.all_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000491
.all_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000491
.all_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000491
.all_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000491
.all_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000491
.all_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000491
.all_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800491
.all_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000491
.all_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000491
.all_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000491
.all_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000491
.all_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000491
.all_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000491
.all_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000491
.all_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400491
.all_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400491
.all_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400491
.all_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020491
.all_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020491
.all_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020491
.all_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020491
.all_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020491
.all_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020491
.all_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020491
.all_pf_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10490
.all_pf_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0490
.all_pf_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0490
.all_pf_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0490
.all_pf_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0490
.all_pf_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0490
.all_pf_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0490
.all_pf_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0490
.all_pf_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0490
.all_pf_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080490
.all_pf_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080490
.all_pf_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080490
.all_pf_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080490
.all_pf_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080490
.all_pf_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080490
.all_pf_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080490
.all_pf_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200490
.all_pf_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200490
.all_pf_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200490
.all_pf_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200490
.all_pf_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200490
.all_pf_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200490
.all_pf_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200490
.all_pf_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040490
.all_pf_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040490
.all_pf_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040490
.all_pf_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040490
.all_pf_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040490
.all_pf_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040490
.all_pf_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040490
.all_pf_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100490
.all_pf_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100490
.all_pf_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100490
.all_pf_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100490
.all_pf_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100490
.all_pf_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100490
.all_pf_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100490
.all_pf_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000490
.all_pf_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000490
.all_pf_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000490
.all_pf_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000490
.all_pf_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000490
.all_pf_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00490
.all_pf_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00490
.all_pf_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000490
.all_pf_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000490
.all_pf_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000490
.all_pf_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000490
.all_pf_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000490
.all_pf_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000490
.all_pf_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000490
.all_pf_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000490
.all_pf_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000490
.all_pf_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000490
.all_pf_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800490
.all_pf_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000490
.all_pf_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000490
.all_pf_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400490
.all_pf_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400490
.all_pf_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400490
.all_pf_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020490
.all_pf_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020490
.all_pf_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020490
.all_pf_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020490
.all_pf_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020490
.all_pf_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020490
.all_pf_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020490
.all_pf_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10120
.all_pf_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0120
.all_pf_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0120
.all_pf_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0120
.all_pf_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0120
.all_pf_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0120
.all_pf_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0120
.all_pf_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0120
.all_pf_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0120
.all_pf_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080120
.all_pf_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080120
.all_pf_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080120
.all_pf_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080120
.all_pf_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080120
.all_pf_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080120
.all_pf_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080120
.all_pf_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200120
.all_pf_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200120
.all_pf_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200120
.all_pf_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200120
.all_pf_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200120
.all_pf_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200120
.all_pf_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200120
.all_pf_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040120
.all_pf_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040120
.all_pf_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040120
.all_pf_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040120
.all_pf_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040120
.all_pf_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040120
.all_pf_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040120
.all_pf_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100120
.all_pf_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100120
.all_pf_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100120
.all_pf_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100120
.all_pf_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100120
.all_pf_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100120
.all_pf_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100120
.all_pf_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000120
.all_pf_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000120
.all_pf_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000120
.all_pf_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000120
.all_pf_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000120
.all_pf_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00120
.all_pf_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00120
.all_pf_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000120
.all_pf_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000120
.all_pf_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000120
.all_pf_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000120
.all_pf_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000120
.all_pf_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000120
.all_pf_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000120
.all_pf_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000120
.all_pf_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000120
.all_pf_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000120
.all_pf_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800120
.all_pf_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000120
.all_pf_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000120
.all_pf_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000120
.all_pf_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000120
.all_pf_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000120
.all_pf_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000120
.all_pf_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000120
.all_pf_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400120
.all_pf_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400120
.all_pf_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400120
.all_pf_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020120
.all_pf_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020120
.all_pf_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020120
.all_pf_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020120
.all_pf_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020120
.all_pf_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020120
.all_pf_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020120
.all_reads.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x107F7
.all_reads.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C07F7
.all_reads.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C07F7
.all_reads.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C07F7
.all_reads.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C07F7
.all_reads.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C07F7
.all_reads.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C07F7
.all_reads.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C07F7
.all_reads.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C07F7
.all_reads.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F800807F7
.all_reads.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8000807F7
.all_reads.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4000807F7
.all_reads.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10000807F7
.all_reads.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1000807F7
.all_reads.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2000807F7
.all_reads.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x800807F7
.all_reads.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F802007F7
.all_reads.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8002007F7
.all_reads.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4002007F7
.all_reads.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10002007F7
.all_reads.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1002007F7
.all_reads.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2002007F7
.all_reads.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x802007F7
.all_reads.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F800407F7
.all_reads.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8000407F7
.all_reads.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4000407F7
.all_reads.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10000407F7
.all_reads.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1000407F7
.all_reads.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2000407F7
.all_reads.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x800407F7
.all_reads.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F801007F7
.all_reads.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8001007F7
.all_reads.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4001007F7
.all_reads.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10001007F7
.all_reads.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1001007F7
.all_reads.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2001007F7
.all_reads.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x801007F7
.all_reads.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC0007F7
.all_reads.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C0007F7
.all_reads.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C0007F7
.all_reads.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C0007F7
.all_reads.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C0007F7
.all_reads.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC007F7
.all_reads.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC007F7
.all_reads.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C0007F7
.all_reads.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC0007F7
.all_reads.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F840007F7
.all_reads.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8040007F7
.all_reads.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4040007F7
.all_reads.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10040007F7
.all_reads.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1040007F7
.all_reads.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2040007F7
.all_reads.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x6040007F7
.all_reads.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x840007F7
.all_reads.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B8007F7
.all_reads.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F900007F7
.all_reads.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8100007F7
.all_reads.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4100007F7
.all_reads.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10100007F7
.all_reads.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1100007F7
.all_reads.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2100007F7
.all_reads.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x900007F7
.all_reads.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F804007F7
.all_reads.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x804007F7
.all_reads.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1004007F7
.all_reads.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F800207F7
.all_reads.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8000207F7
.all_reads.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4000207F7
.all_reads.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10000207F7
.all_reads.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1000207F7
.all_reads.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2000207F7
.all_reads.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x800207F7
.all_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10122
.all_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0122
.all_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0122
.all_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0122
.all_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0122
.all_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0122
.all_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0122
.all_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0122
.all_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0122
.all_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080122
.all_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080122
.all_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080122
.all_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080122
.all_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080122
.all_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080122
.all_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080122
.all_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200122
.all_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200122
.all_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200122
.all_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200122
.all_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200122
.all_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200122
.all_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200122
.all_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040122
.all_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040122
.all_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040122
.all_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040122
.all_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040122
.all_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040122
.all_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040122
.all_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100122
.all_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100122
.all_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100122
.all_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100122
.all_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100122
.all_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100122
.all_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100122
.all_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000122
.all_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000122
.all_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000122
.all_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000122
.all_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000122
.all_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00122
.all_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00122
.all_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000122
.all_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000122
.all_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000122
.all_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000122
.all_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000122
.all_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000122
.all_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000122
.all_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000122
.all_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000122
.all_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000122
.all_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800122
.all_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000122
.all_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000122
.all_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000122
.all_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000122
.all_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000122
.all_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000122
.all_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000122
.all_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400122
.all_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400122
.all_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400122
.all_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020122
.all_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020122
.all_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020122
.all_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020122
.all_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020122
.all_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020122
.all_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020122
.demand_code_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10004
.demand_code_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0004
.demand_code_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0004
.demand_code_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0004
.demand_code_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0004
.demand_code_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0004
.demand_code_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0004
.demand_code_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0004
.demand_code_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0004
.demand_code_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080004
.demand_code_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080004
.demand_code_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080004
.demand_code_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080004
.demand_code_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080004
.demand_code_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080004
.demand_code_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080004
.demand_code_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200004
.demand_code_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200004
.demand_code_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200004
.demand_code_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200004
.demand_code_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200004
.demand_code_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200004
.demand_code_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200004
.demand_code_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040004
.demand_code_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040004
.demand_code_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040004
.demand_code_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040004
.demand_code_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040004
.demand_code_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040004
.demand_code_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040004
.demand_code_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100004
.demand_code_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100004
.demand_code_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100004
.demand_code_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100004
.demand_code_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100004
.demand_code_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100004
.demand_code_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100004
.demand_code_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000004
.demand_code_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000004
.demand_code_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000004
.demand_code_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000004
.demand_code_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000004
.demand_code_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00004
.demand_code_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00004
.demand_code_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000004
.demand_code_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000004
.demand_code_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000004
.demand_code_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000004
.demand_code_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000004
.demand_code_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000004
.demand_code_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000004
.demand_code_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000004
.demand_code_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000004
.demand_code_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000004
.demand_code_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800004
.demand_code_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000004
.demand_code_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000004
.demand_code_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000004
.demand_code_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000004
.demand_code_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000004
.demand_code_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000004
.demand_code_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000004
.demand_code_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400004
.demand_code_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400004
.demand_code_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400004
.demand_code_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020004
.demand_code_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020004
.demand_code_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020004
.demand_code_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020004
.demand_code_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020004
.demand_code_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020004
.demand_code_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020004
.demand_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10001
.demand_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0001
.demand_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0001
.demand_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0001
.demand_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0001
.demand_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0001
.demand_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0001
.demand_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0001
.demand_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0001
.demand_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080001
.demand_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080001
.demand_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080001
.demand_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080001
.demand_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080001
.demand_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080001
.demand_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080001
.demand_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200001
.demand_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200001
.demand_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200001
.demand_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200001
.demand_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200001
.demand_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200001
.demand_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200001
.demand_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040001
.demand_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040001
.demand_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040001
.demand_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040001
.demand_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040001
.demand_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040001
.demand_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040001
.demand_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100001
.demand_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100001
.demand_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100001
.demand_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100001
.demand_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100001
.demand_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100001
.demand_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100001
.demand_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000001
.demand_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000001
.demand_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000001
.demand_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000001
.demand_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000001
.demand_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00001
.demand_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00001
.demand_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000001
.demand_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000001
.demand_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000001
.demand_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000001
.demand_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000001
.demand_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000001
.demand_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000001
.demand_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000001
.demand_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000001
.demand_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000001
.demand_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800001
.demand_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000001
.demand_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000001
.demand_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000001
.demand_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000001
.demand_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000001
.demand_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000001
.demand_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000001
.demand_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400001
.demand_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400001
.demand_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400001
.demand_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020001
.demand_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020001
.demand_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020001
.demand_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020001
.demand_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020001
.demand_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020001
.demand_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020001
.demand_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10002
.demand_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0002
.demand_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0002
.demand_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0002
.demand_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0002
.demand_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0002
.demand_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0002
.demand_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0002
.demand_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0002
.demand_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080002
.demand_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080002
.demand_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080002
.demand_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080002
.demand_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080002
.demand_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080002
.demand_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080002
.demand_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200002
.demand_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200002
.demand_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200002
.demand_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200002
.demand_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200002
.demand_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200002
.demand_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200002
.demand_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040002
.demand_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040002
.demand_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040002
.demand_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040002
.demand_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040002
.demand_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040002
.demand_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040002
.demand_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100002
.demand_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100002
.demand_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100002
.demand_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100002
.demand_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100002
.demand_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100002
.demand_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100002
.demand_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000002
.demand_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000002
.demand_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000002
.demand_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000002
.demand_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000002
.demand_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00002
.demand_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00002
.demand_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000002
.demand_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000002
.demand_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000002
.demand_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000002
.demand_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000002
.demand_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000002
.demand_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000002
.demand_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000002
.demand_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000002
.demand_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000002
.demand_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800002
.demand_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000002
.demand_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000002
.demand_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000002
.demand_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000002
.demand_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000002
.demand_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000002
.demand_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000002
.demand_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400002
.demand_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400002
.demand_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400002
.demand_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020002
.demand_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020002
.demand_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020002
.demand_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020002
.demand_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020002
.demand_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020002
.demand_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020002
.other.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x18000
.other.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C8000
.other.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C8000
.other.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C8000
.other.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C8000
.other.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C8000
.other.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C8000
.other.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C8000
.other.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C8000
.other.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80088000
.other.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800088000
.other.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400088000
.other.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000088000
.other.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100088000
.other.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200088000
.other.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80088000
.other.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80208000
.other.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800208000
.other.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400208000
.other.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000208000
.other.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100208000
.other.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200208000
.other.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80208000
.other.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80048000
.other.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800048000
.other.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400048000
.other.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000048000
.other.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100048000
.other.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200048000
.other.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80048000
.other.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80108000
.other.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800108000
.other.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400108000
.other.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000108000
.other.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100108000
.other.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200108000
.other.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80108000
.other.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC008000
.other.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C008000
.other.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C008000
.other.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C008000
.other.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C008000
.other.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC08000
.other.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC08000
.other.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C008000
.other.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC008000
.other.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84008000
.other.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804008000
.other.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404008000
.other.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004008000
.other.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104008000
.other.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204008000
.other.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604008000
.other.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84008000
.other.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B808000
.other.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90008000
.other.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810008000
.other.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410008000
.other.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010008000
.other.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110008000
.other.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210008000
.other.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90008000
.other.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80408000
.other.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80408000
.other.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100408000
.other.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80028000
.other.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800028000
.other.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400028000
.other.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000028000
.other.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100028000
.other.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200028000
.other.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80028000
.pf_l1d_and_sw.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10400
.pf_l1d_and_sw.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0400
.pf_l1d_and_sw.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0400
.pf_l1d_and_sw.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0400
.pf_l1d_and_sw.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0400
.pf_l1d_and_sw.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0400
.pf_l1d_and_sw.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0400
.pf_l1d_and_sw.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0400
.pf_l1d_and_sw.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0400
.pf_l1d_and_sw.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080400
.pf_l1d_and_sw.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080400
.pf_l1d_and_sw.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080400
.pf_l1d_and_sw.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080400
.pf_l1d_and_sw.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080400
.pf_l1d_and_sw.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080400
.pf_l1d_and_sw.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080400
.pf_l1d_and_sw.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200400
.pf_l1d_and_sw.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200400
.pf_l1d_and_sw.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200400
.pf_l1d_and_sw.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200400
.pf_l1d_and_sw.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200400
.pf_l1d_and_sw.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200400
.pf_l1d_and_sw.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200400
.pf_l1d_and_sw.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040400
.pf_l1d_and_sw.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040400
.pf_l1d_and_sw.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040400
.pf_l1d_and_sw.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040400
.pf_l1d_and_sw.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040400
.pf_l1d_and_sw.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040400
.pf_l1d_and_sw.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040400
.pf_l1d_and_sw.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100400
.pf_l1d_and_sw.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100400
.pf_l1d_and_sw.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100400
.pf_l1d_and_sw.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100400
.pf_l1d_and_sw.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100400
.pf_l1d_and_sw.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100400
.pf_l1d_and_sw.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100400
.pf_l1d_and_sw.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000400
.pf_l1d_and_sw.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000400
.pf_l1d_and_sw.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000400
.pf_l1d_and_sw.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000400
.pf_l1d_and_sw.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000400
.pf_l1d_and_sw.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00400
.pf_l1d_and_sw.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00400
.pf_l1d_and_sw.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000400
.pf_l1d_and_sw.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000400
.pf_l1d_and_sw.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000400
.pf_l1d_and_sw.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000400
.pf_l1d_and_sw.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000400
.pf_l1d_and_sw.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000400
.pf_l1d_and_sw.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000400
.pf_l1d_and_sw.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000400
.pf_l1d_and_sw.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000400
.pf_l1d_and_sw.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000400
.pf_l1d_and_sw.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000400
.pf_l1d_and_sw.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000400
.pf_l1d_and_sw.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400400
.pf_l1d_and_sw.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400400
.pf_l1d_and_sw.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400400
.pf_l1d_and_sw.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020400
.pf_l1d_and_sw.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020400
.pf_l1d_and_sw.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020400
.pf_l1d_and_sw.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020400
.pf_l1d_and_sw.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020400
.pf_l1d_and_sw.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020400
.pf_l1d_and_sw.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020400
.pf_l2_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10010
.pf_l2_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0010
.pf_l2_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0010
.pf_l2_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0010
.pf_l2_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0010
.pf_l2_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0010
.pf_l2_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0010
.pf_l2_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0010
.pf_l2_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0010
.pf_l2_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080010
.pf_l2_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080010
.pf_l2_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080010
.pf_l2_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080010
.pf_l2_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080010
.pf_l2_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080010
.pf_l2_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080010
.pf_l2_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200010
.pf_l2_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200010
.pf_l2_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200010
.pf_l2_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200010
.pf_l2_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200010
.pf_l2_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200010
.pf_l2_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200010
.pf_l2_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040010
.pf_l2_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040010
.pf_l2_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040010
.pf_l2_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040010
.pf_l2_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040010
.pf_l2_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040010
.pf_l2_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040010
.pf_l2_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100010
.pf_l2_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100010
.pf_l2_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100010
.pf_l2_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100010
.pf_l2_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100010
.pf_l2_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100010
.pf_l2_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100010
.pf_l2_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000010
.pf_l2_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000010
.pf_l2_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000010
.pf_l2_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000010
.pf_l2_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000010
.pf_l2_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00010
.pf_l2_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00010
.pf_l2_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000010
.pf_l2_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000010
.pf_l2_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000010
.pf_l2_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000010
.pf_l2_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000010
.pf_l2_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000010
.pf_l2_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000010
.pf_l2_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000010
.pf_l2_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000010
.pf_l2_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000010
.pf_l2_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000010
.pf_l2_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000010
.pf_l2_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400010
.pf_l2_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400010
.pf_l2_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400010
.pf_l2_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020010
.pf_l2_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020010
.pf_l2_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020010
.pf_l2_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020010
.pf_l2_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020010
.pf_l2_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020010
.pf_l2_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020010
.pf_l2_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10020
.pf_l2_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0020
.pf_l2_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0020
.pf_l2_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0020
.pf_l2_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0020
.pf_l2_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0020
.pf_l2_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0020
.pf_l2_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0020
.pf_l2_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0020
.pf_l2_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080020
.pf_l2_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080020
.pf_l2_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080020
.pf_l2_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080020
.pf_l2_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080020
.pf_l2_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080020
.pf_l2_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080020
.pf_l2_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200020
.pf_l2_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200020
.pf_l2_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200020
.pf_l2_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200020
.pf_l2_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200020
.pf_l2_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200020
.pf_l2_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200020
.pf_l2_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040020
.pf_l2_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040020
.pf_l2_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040020
.pf_l2_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040020
.pf_l2_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040020
.pf_l2_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040020
.pf_l2_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040020
.pf_l2_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100020
.pf_l2_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100020
.pf_l2_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100020
.pf_l2_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100020
.pf_l2_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100020
.pf_l2_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100020
.pf_l2_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100020
.pf_l2_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000020
.pf_l2_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000020
.pf_l2_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000020
.pf_l2_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000020
.pf_l2_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000020
.pf_l2_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00020
.pf_l2_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00020
.pf_l2_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000020
.pf_l2_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000020
.pf_l2_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000020
.pf_l2_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000020
.pf_l2_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000020
.pf_l2_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000020
.pf_l2_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000020
.pf_l2_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000020
.pf_l2_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000020
.pf_l2_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000020
.pf_l2_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800020
.pf_l2_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000020
.pf_l2_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000020
.pf_l2_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400020
.pf_l2_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400020
.pf_l2_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400020
.pf_l2_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020020
.pf_l2_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020020
.pf_l2_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020020
.pf_l2_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020020
.pf_l2_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020020
.pf_l2_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020020
.pf_l2_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020020
.pf_l3_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10080
.pf_l3_data_rd.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0080
.pf_l3_data_rd.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0080
.pf_l3_data_rd.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0080
.pf_l3_data_rd.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0080
.pf_l3_data_rd.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0080
.pf_l3_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0080
.pf_l3_data_rd.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0080
.pf_l3_data_rd.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0080
.pf_l3_data_rd.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080080
.pf_l3_data_rd.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080080
.pf_l3_data_rd.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080080
.pf_l3_data_rd.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080080
.pf_l3_data_rd.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080080
.pf_l3_data_rd.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080080
.pf_l3_data_rd.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080080
.pf_l3_data_rd.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200080
.pf_l3_data_rd.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200080
.pf_l3_data_rd.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200080
.pf_l3_data_rd.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200080
.pf_l3_data_rd.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200080
.pf_l3_data_rd.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200080
.pf_l3_data_rd.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200080
.pf_l3_data_rd.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040080
.pf_l3_data_rd.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040080
.pf_l3_data_rd.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040080
.pf_l3_data_rd.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040080
.pf_l3_data_rd.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040080
.pf_l3_data_rd.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040080
.pf_l3_data_rd.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040080
.pf_l3_data_rd.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100080
.pf_l3_data_rd.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100080
.pf_l3_data_rd.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100080
.pf_l3_data_rd.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100080
.pf_l3_data_rd.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100080
.pf_l3_data_rd.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100080
.pf_l3_data_rd.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100080
.pf_l3_data_rd.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000080
.pf_l3_data_rd.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000080
.pf_l3_data_rd.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000080
.pf_l3_data_rd.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000080
.pf_l3_data_rd.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000080
.pf_l3_data_rd.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00080
.pf_l3_data_rd.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00080
.pf_l3_data_rd.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000080
.pf_l3_data_rd.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000080
.pf_l3_data_rd.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000080
.pf_l3_data_rd.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000080
.pf_l3_data_rd.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000080
.pf_l3_data_rd.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000080
.pf_l3_data_rd.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000080
.pf_l3_data_rd.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000080
.pf_l3_data_rd.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000080
.pf_l3_data_rd.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000080
.pf_l3_data_rd.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000080
.pf_l3_data_rd.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000080
.pf_l3_data_rd.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400080
.pf_l3_data_rd.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400080
.pf_l3_data_rd.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400080
.pf_l3_data_rd.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020080
.pf_l3_data_rd.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020080
.pf_l3_data_rd.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020080
.pf_l3_data_rd.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020080
.pf_l3_data_rd.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020080
.pf_l3_data_rd.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020080
.pf_l3_data_rd.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020080
.pf_l3_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10100
.pf_l3_rfo.l3_hit.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F803C0100
.pf_l3_rfo.l3_hit.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0100
.pf_l3_rfo.l3_hit.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x4003C0100
.pf_l3_rfo.l3_hit.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0100
.pf_l3_rfo.l3_hit.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x1003C0100
.pf_l3_rfo.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8007C0100
.pf_l3_rfo.l3_hit.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x2003C0100
.pf_l3_rfo.l3_hit.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x803C0100
.pf_l3_rfo.l3_hit_e.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80080100
.pf_l3_rfo.l3_hit_e.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800080100
.pf_l3_rfo.l3_hit_e.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400080100
.pf_l3_rfo.l3_hit_e.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000080100
.pf_l3_rfo.l3_hit_e.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100080100
.pf_l3_rfo.l3_hit_e.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200080100
.pf_l3_rfo.l3_hit_e.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80080100
.pf_l3_rfo.l3_hit_f.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80200100
.pf_l3_rfo.l3_hit_f.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800200100
.pf_l3_rfo.l3_hit_f.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400200100
.pf_l3_rfo.l3_hit_f.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000200100
.pf_l3_rfo.l3_hit_f.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100200100
.pf_l3_rfo.l3_hit_f.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200200100
.pf_l3_rfo.l3_hit_f.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80200100
.pf_l3_rfo.l3_hit_m.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80040100
.pf_l3_rfo.l3_hit_m.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800040100
.pf_l3_rfo.l3_hit_m.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400040100
.pf_l3_rfo.l3_hit_m.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000040100
.pf_l3_rfo.l3_hit_m.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100040100
.pf_l3_rfo.l3_hit_m.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200040100
.pf_l3_rfo.l3_hit_m.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80040100
.pf_l3_rfo.l3_hit_s.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80100100
.pf_l3_rfo.l3_hit_s.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800100100
.pf_l3_rfo.l3_hit_s.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400100100
.pf_l3_rfo.l3_hit_s.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000100100
.pf_l3_rfo.l3_hit_s.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100100100
.pf_l3_rfo.l3_hit_s.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200100100
.pf_l3_rfo.l3_hit_s.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80100100
.pf_l3_rfo.l3_miss.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBC000100
.pf_l3_rfo.l3_miss.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x83C000100
.pf_l3_rfo.l3_miss.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x43C000100
.pf_l3_rfo.l3_miss.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x103C000100
.pf_l3_rfo.l3_miss.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x13C000100
.pf_l3_rfo.l3_miss.remote_hit_forward event=0xb7,period=100003,umask=1,offcore_rsp=0x83FC00100
.pf_l3_rfo.l3_miss.remote_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x103FC00100
.pf_l3_rfo.l3_miss.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x23C000100
.pf_l3_rfo.l3_miss.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0xBC000100
.pf_l3_rfo.l3_miss_local_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F84000100
.pf_l3_rfo.l3_miss_local_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x804000100
.pf_l3_rfo.l3_miss_local_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x404000100
.pf_l3_rfo.l3_miss_local_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1004000100
.pf_l3_rfo.l3_miss_local_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x104000100
.pf_l3_rfo.l3_miss_local_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x204000100
.pf_l3_rfo.l3_miss_local_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x604000100
.pf_l3_rfo.l3_miss_local_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x84000100
.pf_l3_rfo.l3_miss_remote_dram.snoop_miss_or_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x63B800100
.pf_l3_rfo.l3_miss_remote_hop1_dram.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F90000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x810000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x410000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1010000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x110000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x210000100
.pf_l3_rfo.l3_miss_remote_hop1_dram.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x90000100
.pf_l3_rfo.pmm_hit_local_pmm.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80400100
.pf_l3_rfo.pmm_hit_local_pmm.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80400100
.pf_l3_rfo.pmm_hit_local_pmm.snoop_not_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100400100
.pf_l3_rfo.supplier_none.any_snoop event=0xb7,period=100003,umask=1,offcore_rsp=0x3F80020100
.pf_l3_rfo.supplier_none.hit_other_core_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x800020100
.pf_l3_rfo.supplier_none.hit_other_core_no_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x400020100
.pf_l3_rfo.supplier_none.hitm_other_core event=0xb7,period=100003,umask=1,offcore_rsp=0x1000020100
.pf_l3_rfo.supplier_none.no_snoop_needed event=0xb7,period=100003,umask=1,offcore_rsp=0x100020100
.pf_l3_rfo.supplier_none.snoop_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x200020100
.pf_l3_rfo.supplier_none.snoop_none event=0xb7,period=100003,umask=1,offcore_rsp=0x80020100
other_assists.any event=0xc1,period=100003,umask=0x3f
partial_rat_stalls.scoreboard event=0x59,period=2000003,umask=1
resource_stalls.any event=0xa2,period=2000003,umask=1
.sb event=0xa2,period=2000003,umask=8
rob_misc_events.lbr_inserts event=0xcc,period=2000003,umask=0x20
.pause_inst event=0xcc,period=2000003,umask=0x40
rs_events.empty_cycles event=0x5e,period=2000003,umask=1
.empty_end event=0x5e,cmask=1,edge=1,inv=1,period=2000003,umask=1
rtm_retired.aborted event=0xc9,period=2000003,umask=4
.aborted_events event=0xc9,period=2000003,umask=0x80
.aborted_mem event=0xc9,period=2000003,umask=8
.aborted_memtype event=0xc9,period=2000003,umask=0x40
.aborted_timer event=0xc9,period=2000003,umask=0x10
.aborted_unfriendly event=0xc9,period=2000003,umask=0x20
.commit event=0xc9,period=2000003,umask=2
.start event=0xc9,period=2000003,umask=1
sq_misc.split_lock event=0xf4,period=100003,umask=0x10
sw_prefetch_access.any event=0x32,period=2000003,umask=0xf
.nta event=0x32,period=2000003,umask=1
.prefetchw event=0x32,period=2000003,umask=8
.t0 event=0x32,period=2000003,umask=2
.t1_t2 event=0x32,period=2000003,umask=4
tlb_flush.dtlb_thread event=0xbd,period=100007,umask=1
.stlb_any event=0xbd,period=100007,umask=0x20
tx_exec.misc1 event=0x5d,period=2000003,umask=1
.misc2 event=0x5d,period=2000003,umask=2
.misc3 event=0x5d,period=2000003,umask=4
.misc4 event=0x5d,period=2000003,umask=8
.misc5 event=0x5d,period=2000003,umask=0x10
tx_mem.abort_capacity event=0x54,period=2000003,umask=2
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
.core_cycles_none event=0xb1,cmask=1,inv=1,period=2000003,umask=2
.cycles_ge_1_uop_exec event=0xb1,cmask=1,period=2000003,umask=1
.cycles_ge_2_uops_exec event=0xb1,cmask=2,period=2000003,umask=1
.cycles_ge_3_uops_exec event=0xb1,cmask=3,period=2000003,umask=1
.cycles_ge_4_uops_exec event=0xb1,cmask=4,period=2000003,umask=1
.stall_cycles event=0xb1,cmask=1,inv=1,period=2000003,umask=1
.thread event=0xb1,period=2000003,umask=1
.x87 event=0xb1,period=2000003,umask=0x10
uops_issued.any event=0xe,period=2000003,umask=1
.slow_lea event=0xe,period=2000003,umask=0x20
.stall_cycles event=0xe,cmask=1,inv=1,period=2000003,umask=1
.vector_width_mismatch event=0xe,period=2000003,umask=2
uops_retired.macro_fused event=0xc2,period=2000003,umask=4
.retire_slots event=0xc2,period=2000003,umask=2
.stall_cycles event=0xc2,cmask=1,inv=1,period=2000003,umask=2
.total_cycles event=0xc2,cmask=16,inv=1,period=2000003,umask=2
[uncore_cha]
llc_misses.mmio_read
.mmio_write
.uncacheable
llc_references.streaming_full
.streaming_partial
unc_c_clockticks
unc_c_fast_asserted
unc_c_llc_lookup.any
.data_read
.local
.remote
.remote_snoop
.write
unc_c_llc_victims.e_state
.f_state
.local
.m_state
.remote
.s_state
unc_c_ring_src_thrtl
unc_c_tor_inserts.evict
.hit
.ipq
.ipq_hit
.ipq_miss
.irq
.irq_hit
.irq_miss
.loc_all
.loc_ia
.loc_io
.miss
.prq
.prq_hit
.prq_miss
.rem_all
.rrq_hit
.rrq_miss
.wbq_hit
.wbq_miss
unc_c_tor_occupancy.evict
.hit
.ipq
.ipq_hit
.ipq_miss
.irq
.irq_hit
.irq_miss
.loc_all
.loc_ia
.loc_io
.miss
.prq
.prq_hit
.prq_miss
unc_cha_ag0_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_ag0_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_ag0_bl_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_ag0_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_ag1_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_ag1_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_ag1_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_ag1_bl_credits_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_bypass_cha_imc.intermediate
.not_taken
.taken
unc_cha_clockticks
unc_cha_cms_clockticks
unc_cha_core_pma.c1_state
.c1_transition
.c6_state
.c6_transition
.gv
unc_cha_core_snp.any_gtone
.any_one
.any_remote
.core_gtone
.core_one
.core_remote
.evict_gtone
.evict_one
.evict_remote
.ext_gtone
.ext_one
.ext_remote
unc_cha_counter0_occupancy
unc_cha_dir_lookup.no_snp
.snp
unc_cha_dir_update.ha
.tor
unc_cha_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_cha_fast_asserted.horz
.vert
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
unc_cha_horz_ring_ad_in_use.left_even
.left_odd
.right_even
.right_odd
unc_cha_horz_ring_ak_in_use.left_even
.left_odd
.right_even
.right_odd
unc_cha_horz_ring_bl_in_use.left_even
.left_odd
.right_even
.right_odd
unc_cha_horz_ring_iv_in_use.left
.right
unc_cha_imc_reads_count.normal
.priority
unc_cha_imc_writes_count.full
.full_mig
.full_priority
.partial
.partial_mig
.partial_priority
unc_cha_iodc_alloc.invitom
.iodcfull
.osbgated
unc_cha_iodc_dealloc.all
.snpout
.wbmtoe
.wbmtoi
.wbpushmtoi
unc_cha_llc_lookup.any
.data_read
.local
.remote
.remote_snoop
.write
unc_cha_llc_victims.e_state
.f_state
.local
.local_all
.local_e
.local_f
.local_m
.local_s
.m_state
.remote
.remote_all
.remote_e
.remote_f
.remote_m
.remote_s
.s_state
.total_e
.total_f
.total_m
.total_s
unc_cha_misc.cv0_pref_miss
.cv0_pref_vic
.rfo_hit_s
.rspi_was_fse
.wc_aliasing
unc_cha_osb
unc_cha_pmm_memmode_nm_setconflicts.iodc
.llc
.sf
.tor
.tor_reject
unc_cha_read_no_credits.edc0_smi2
.edc1_smi3
.edc2_smi4
.edc3_smi5
.mc0_smi0
.mc1_smi1
unc_cha_requests.invitoe_local
.invitoe_remote
.reads
.reads_local
.reads_remote
.writes
.writes_local
.writes_remote
unc_cha_ring_bounces_horz.ad
.ak
.bl
.iv
unc_cha_ring_bounces_vert.ad
.ak
.bl
.iv
unc_cha_ring_sink_starved_horz.ad
.ak
.ak_ag1
.bl
.iv
unc_cha_ring_sink_starved_vert.ad
.ak
.bl
.iv
unc_cha_ring_src_thrtl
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
.irq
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
unc_cha_rxr_busy_starved.ad_bnc
.ad_crd
.bl_bnc
.bl_crd
unc_cha_rxr_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_rxr_crd_starved.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.ifv
.iv_bnc
unc_cha_rxr_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_rxr_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_sf_eviction.e_state
.m_state
.s_state
unc_cha_snoop_resp.rsp_fwd_wb
.rsp_wbwb
.rspcnflcts
.rspfwd
.rspi
.rspifwd
.rsps
.rspsfwd
unc_cha_snoop_resp_local.rsp_fwd_wb
.rsp_wb
.rspcnflct
.rspfwd
.rspi
.rspifwd
.rsps
.rspsfwd
unc_cha_snoops_sent.all
.bcst_local
.bcst_remote
.direct_local
.direct_remote
.local
.remote
unc_cha_stall_no_txr_horz_crd_ad_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_stall_no_txr_horz_crd_ad_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_stall_no_txr_horz_crd_bl_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_stall_no_txr_horz_crd_bl_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_cha_tor_inserts.all
.all_hit
.all_io_ia
.all_miss
.evict
.hit
.ia
.ia_hit
.ia_hit_crd
.ia_hit_drd
.ia_hit_llcprefcrd
.ia_hit_llcprefdrd
.ia_hit_llcprefrfo
.ia_hit_rfo
.ia_miss
.ia_miss_crd
.ia_miss_drd
.ia_miss_llcprefcrd
.ia_miss_llcprefdrd
.ia_miss_llcprefrfo
.ia_miss_rfo
.io
.io_hit
.io_miss
.io_miss_itom
.io_miss_rdcur
.io_miss_rfo
.ipq
.ipq_hit
.ipq_miss
.irq
.loc_all
.miss
.prq
.rem_all
.rrq_hit
.rrq_miss
.wbq_hit
.wbq_miss
unc_cha_tor_occupancy.all
.all_from_loc
.all_hit
.all_miss
.evict
.hit
.ia
.ia_hit
.ia_hit_crd
.ia_hit_drd
.ia_hit_llcprefcrd
.ia_hit_llcprefdrd
.ia_hit_llcprefrfo
.ia_hit_rfo
.ia_miss
.ia_miss_crd
.ia_miss_drd
.ia_miss_llcprefcrd
.ia_miss_llcprefdrd
.ia_miss_llcprefrfo
.ia_miss_rfo
.io
.io_hit
.io_miss
.io_miss_itom
.io_miss_rdcur
.io_miss_rfo
.ipq
.ipq_hit
.ipq_miss
.irq
.loc_all
.miss
.prq
unc_cha_txr_horz_ads_used.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
unc_cha_txr_horz_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_txr_horz_cycles_full.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_txr_horz_cycles_ne.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_txr_horz_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_txr_horz_nack.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_txr_horz_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_cha_txr_horz_starved.ad_bnc
.ak_bnc
.bl_bnc
.iv_bnc
unc_cha_txr_vert_ads_used.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
unc_cha_txr_vert_bypass.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_cha_txr_vert_cycles_full.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_cha_txr_vert_cycles_ne.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_cha_txr_vert_inserts.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_cha_txr_vert_nack.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_cha_txr_vert_occupancy.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_cha_txr_vert_starved.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_cha_upi_credit_occupancy.vn0_ad_req
.vn0_ad_rsp
.vn0_bl_ncb
.vn0_bl_ncs
.vn0_bl_rsp
.vn0_bl_wb
.vna_ad
.vna_bl
unc_cha_upi_credits_acquired.ad_req
.ad_rsp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
.vn0
.vna
unc_cha_vert_ring_ad_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_cha_vert_ring_ak_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_cha_vert_ring_bl_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_cha_vert_ring_iv_in_use.dn
.up
unc_cha_wb_push_mtoi.llc
.mem
unc_cha_write_no_credits.edc0_smi2
.edc1_smi3
.edc2_smi4
.edc3_smi5
.mc0_smi0
.mc1_smi1
unc_cha_xsnp_resp.any_rsp_hitfse
.any_rspi_fwdfe
.any_rspi_fwdm
.any_rsps_fwdfe
.any_rsps_fwdm
.core_rsp_hitfse
.core_rspi_fwdfe
.core_rspi_fwdm
.core_rsps_fwdfe
.core_rsps_fwdm
.evict_rsp_hitfse
.evict_rspi_fwdfe
.evict_rspi_fwdm
.evict_rsps_fwdfe
.evict_rsps_fwdm
.ext_rsp_hitfse
.ext_rspi_fwdfe
.ext_rspi_fwdm
.ext_rsps_fwdfe
.ext_rsps_fwdm
unc_h_ag0_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_ag0_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_ag0_bl_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_ag0_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_ag1_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_ag1_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_ag1_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_ag1_bl_credits_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_bypass_cha_imc.intermediate
.not_taken
.taken
unc_h_clock
unc_h_core_pma.c1_state
.c1_transition
.c6_state
.c6_transition
.gv
unc_h_core_snp.any_gtone
.any_one
.any_remote
.core_gtone
.core_one
.core_remote
.evict_gtone
.evict_one
.evict_remote
.ext_gtone
.ext_one
.ext_remote
unc_h_counter0_occupancy
unc_h_dir_lookup.no_snp
.snp
unc_h_dir_update.ha
.tor
unc_h_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_h_hitme_hit.ex_rds
.shared_ownreq
.wbmtoe
.wbmtoi_or_s
unc_h_hitme_lookup.read
.write
unc_h_hitme_miss.notshared_rdinvown
.read_or_inv
.shared_rdinvown
unc_h_hitme_update.deallocate
.deallocate_rspfwdi_loc
.rdinvown
.rspfwdi_rem
.shared
unc_h_horz_ring_ad_in_use.left_even
.left_odd
.right_even
.right_odd
unc_h_horz_ring_ak_in_use.left_even
.left_odd
.right_even
.right_odd
unc_h_horz_ring_bl_in_use.left_even
.left_odd
.right_even
.right_odd
unc_h_horz_ring_iv_in_use.left
.right
unc_h_imc_reads_count.normal
.priority
unc_h_imc_writes_count.full
.full_mig
.full_priority
.partial
.partial_mig
.partial_priority
unc_h_iodc_alloc.invitom
.iodcfull
.osbgated
unc_h_iodc_dealloc.all
.snpout
.wbmtoe
.wbmtoi
.wbpushmtoi
unc_h_misc.cv0_pref_miss
.cv0_pref_vic
.rfo_hit_s
.rspi_was_fse
.wc_aliasing
unc_h_osb
unc_h_read_no_credits.edc0_smi2
.edc1_smi3
.edc2_smi4
.edc3_smi5
.mc0_smi0
.mc1_smi1
unc_h_requests.invitoe_local
.invitoe_remote
.reads
.reads_local
.reads_remote
.writes
.writes_local
.writes_remote
unc_h_ring_bounces_horz.ad
.ak
.bl
.iv
unc_h_ring_bounces_vert.ad
.ak
.bl
.iv
unc_h_ring_sink_starved_horz.ad
.ak
.ak_ag1
.bl
.iv
unc_h_ring_sink_starved_vert.ad
.ak
.bl
.iv
unc_h_rxc_inserts.ipq
.irq
.irq_rej
.prq
.prq_rej
.rrq
.wbq
unc_h_rxc_ipq0_reject.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_ipq1_reject.allow_snp
.any_ipq0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_h_rxc_irq0_reject.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_irq1_reject.allow_snp
.any_reject_irq0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_h_rxc_ismq0_reject.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_ismq0_retry.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_ismq1_reject.any_ismq0
.ha
unc_h_rxc_ismq1_retry.any
.ha
unc_h_rxc_occupancy.ipq
.irq
.rrq
.wbq
unc_h_rxc_other0_retry.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_other1_retry.allow_snp
.any
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_h_rxc_prq0_reject.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_prq1_reject.allow_snp
.any_prq0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_h_rxc_req_q0_retry.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_req_q1_retry.allow_snp
.any
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_h_rxc_rrq0_reject.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_rrq1_reject.allow_snp
.any_rrq0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_h_rxc_wbq0_reject.ad_req_vn0
.ad_rsp_vn0
.bl_ncb_vn0
.bl_ncs_vn0
.bl_rsp_vn0
.bl_wb_vn0
unc_h_rxc_wbq1_reject.allow_snp
.any_wbq0
.ha
.llc_or_sf_way
.llc_victim
.pa_match
.sf_victim
.victim
unc_h_rxr_busy_starved.ad_bnc
.ad_crd
.bl_bnc
.bl_crd
unc_h_rxr_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_rxr_crd_starved.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.ifv
.iv_bnc
unc_h_rxr_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_rxr_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_sf_eviction.e_state
.m_state
.s_state
unc_h_snoop_resp.rsp_fwd_wb
.rsp_wb
.rspcnflct
.rspfwd
.rspi
.rspifwd
.rsps
.rspsfwd
unc_h_snoops_sent.
.bcst_loc
.bcst_rem
.direct_loc
.direct_rem
.local
.remote
unc_h_snp_rsp_rcv_local.rsp_fwd_wb
.rsp_wb
.rspcnflct
.rspfwd
.rspi
.rspifwd
.rsps
.rspsfwd
unc_h_stall_no_txr_horz_crd_ad_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_stall_no_txr_horz_crd_ad_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_stall_no_txr_horz_crd_bl_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_stall_no_txr_horz_crd_bl_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_h_txr_horz_ads_used.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
unc_h_txr_horz_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_txr_horz_cycles_full.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_txr_horz_cycles_ne.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_txr_horz_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_txr_horz_nack.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_txr_horz_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_h_txr_horz_starved.ad_bnc
.ak_bnc
.bl_bnc
.iv_bnc
unc_h_txr_vert_ads_used.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
unc_h_txr_vert_bypass.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv_ag1
unc_h_txr_vert_cycles_full.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv_ag0
unc_h_txr_vert_cycles_ne.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv_ag0
unc_h_txr_vert_inserts.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv_ag0
unc_h_txr_vert_nack.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_h_txr_vert_occupancy.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv_ag0
unc_h_txr_vert_starved.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_h_vert_ring_ad_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_h_vert_ring_ak_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_h_vert_ring_bl_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_h_vert_ring_iv_in_use.dn
.up
unc_h_wb_push_mtoi.llc
.mem
unc_h_write_no_credits.edc0_smi2
.edc1_smi3
.edc2_smi4
.edc3_smi5
.mc0_smi0
.mc1_smi1
unc_h_xsnp_resp.any_rsp_hitfse
.any_rspi_fwdfe
.any_rspi_fwdm
.any_rsps_fwdfe
.any_rsps_fwdm
.core_rsp_hitfse
.core_rspi_fwdfe
.core_rspi_fwdm
.core_rsps_fwdfe
.core_rsps_fwdm
.evict_rsp_hitfse
.evict_rspi_fwdfe
.evict_rspi_fwdm
.evict_rsps_fwdfe
.evict_rsps_fwdm
.ext_rsp_hitfse
.ext_rspi_fwdfe
.ext_rspi_fwdm
.ext_rsps_fwdfe
.ext_rsps_fwdm
[uncore_iio]
llc_misses.pcie_read
.pcie_write
unc_iio_clockticks
unc_iio_comp_buf_inserts.cmpd.all_parts
.cmpd.part0
.cmpd.part1
.cmpd.part2
.cmpd.part3
.port0
.port1
.port2
.port3
unc_iio_comp_buf_occupancy.cmpd.all_parts
.cmpd.part0
.cmpd.part1
.cmpd.part2
.cmpd.part3
unc_iio_data_req_by_cpu.cfg_read.part0
.cfg_read.part1
.cfg_read.part2
.cfg_read.part3
.cfg_read.vtd0
.cfg_read.vtd1
.cfg_write.part0
.cfg_write.part1
.cfg_write.part2
.cfg_write.part3
.cfg_write.vtd0
.cfg_write.vtd1
.io_read.part0
.io_read.part1
.io_read.part2
.io_read.part3
.io_read.vtd0
.io_read.vtd1
.io_write.part0
.io_write.part1
.io_write.part2
.io_write.part3
.io_write.vtd0
.io_write.vtd1
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_data_req_of_cpu.atomic.part0
.atomic.part1
.atomic.part2
.atomic.part3
.atomic.vtd0
.atomic.vtd1
.atomiccmp.part0
.atomiccmp.part1
.atomiccmp.part2
.atomiccmp.part3
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.msg.part0
.msg.part1
.msg.part2
.msg.part3
.msg.vtd0
.msg.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_link_num_corr_err
unc_iio_link_num_retries
unc_iio_mask_match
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
unc_iio_nothing
unc_iio_payload_bytes_in.atomic.part0
.atomic.part1
.atomic.part2
.atomic.part3
.atomic.vtd0
.atomic.vtd1
.atomiccmp.part0
.atomiccmp.part1
.atomiccmp.part2
.atomiccmp.part3
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.msg.part0
.msg.part1
.msg.part2
.msg.part3
.msg.vtd0
.msg.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_payload_bytes_out.cfg_read.part0
.cfg_read.part1
.cfg_read.part2
.cfg_read.part3
.cfg_read.vtd0
.cfg_read.vtd1
.cfg_write.part0
.cfg_write.part1
.cfg_write.part2
.cfg_write.part3
.cfg_write.vtd0
.cfg_write.vtd1
.io_read.part0
.io_read.part1
.io_read.part2
.io_read.part3
.io_read.vtd0
.io_read.vtd1
.io_write.part0
.io_write.part1
.io_write.part2
.io_write.part3
.io_write.vtd0
.io_write.vtd1
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_symbol_times
unc_iio_txn_in.atomic.part0
.atomic.part1
.atomic.part2
.atomic.part3
.atomic.vtd0
.atomic.vtd1
.atomiccmp.part0
.atomiccmp.part1
.atomiccmp.part2
.atomiccmp.part3
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.msg.part0
.msg.part1
.msg.part2
.msg.part3
.msg.vtd0
.msg.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_txn_out.cfg_read.part0
.cfg_read.part1
.cfg_read.part2
.cfg_read.part3
.cfg_read.vtd0
.cfg_read.vtd1
.cfg_write.part0
.cfg_write.part1
.cfg_write.part2
.cfg_write.part3
.cfg_write.vtd0
.io_read.part0
.io_read.part1
.io_read.part2
.io_read.part3
.io_read.vtd0
.io_read.vtd1
.io_write.part0
.io_write.part1
.io_write.part2
.io_write.part3
.io_write.vtd0
.io_write.vtd1
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_txn_req_by_cpu.cfg_read.part0
.cfg_read.part1
.cfg_read.part2
.cfg_read.part3
.cfg_read.vtd0
.cfg_read.vtd1
.cfg_write.part0
.cfg_write.part1
.cfg_write.part2
.cfg_write.part3
.cfg_write.vtd0
.cfg_write.vtd1
.io_read.part0
.io_read.part1
.io_read.part2
.io_read.part3
.io_read.vtd0
.io_read.vtd1
.io_write.part0
.io_write.part1
.io_write.part2
.io_write.part3
.io_write.vtd0
.io_write.vtd1
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_txn_req_of_cpu.atomic.part0
.atomic.part1
.atomic.part2
.atomic.part3
.atomic.vtd0
.atomic.vtd1
.atomiccmp.part0
.atomiccmp.part1
.atomiccmp.part2
.atomiccmp.part3
.mem_read.part0
.mem_read.part1
.mem_read.part2
.mem_read.part3
.mem_read.vtd0
.mem_read.vtd1
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.vtd0
.mem_write.vtd1
.msg.part0
.msg.part1
.msg.part2
.msg.part3
.msg.vtd0
.msg.vtd1
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.vtd0
.peer_read.vtd1
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.vtd0
.peer_write.vtd1
unc_iio_vtd_access.ctxt_miss
.l1_miss
.l2_miss
.l3_miss
.l4_page_hit
.tlb1_miss
.tlb_full
.tlb_miss
unc_iio_vtd_occupancy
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
.rd_isoch
.rd_reg
.rd_rmm
.rd_underfill
.rd_wmm
.wr
.wr_isoch
.wr_rmm
.wr_wmm
unc_m_clockticks
unc_m_clockticks_f
unc_m_dram_pre_all
unc_m_ecc_correctable_errors
unc_m_majmode2.dram_cyc
.dram_enter
.pmm_cyc
.pmm_enter
unc_m_major_modes.isoch
.partial
.read
.write
unc_m_pmm_bandwidth.read
.total
.write
unc_m_pmm_cmd1.all
.misc
.misc_gnt
.rd
.rpq_gnts
.ufill_rd
.wpq_gnts
.wr
unc_m_pmm_cmd2.nodata_exp
.nodata_unexp
.opp_rd
.pmm_ecc_error
.pmm_erid_error
.reqs_slot0
.reqs_slot1
unc_m_pmm_majmode1.partial_wr_cyc
.partial_wr_enter
.partial_wr_exit
.rd_cyc
.wr_cyc
unc_m_pmm_read_latency
unc_m_pmm_rpq_cycles_full
unc_m_pmm_rpq_cycles_ne
unc_m_pmm_rpq_inserts
unc_m_pmm_rpq_occupancy.all
.gnt_wait
unc_m_pmm_wpq_cycles_full
unc_m_pmm_wpq_cycles_ne
unc_m_pmm_wpq_inserts
unc_m_pmm_wpq_occupancy.all
.cas
.pwr
unc_m_pmm_wpq_pcommit
unc_m_pmm_wpq_pcommit_cyc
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
unc_m_rd_cas_rank2.allbanks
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
unc_m_rd_cas_rank3.allbanks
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
unc_m_rpq_cycles_full
unc_m_rpq_cycles_ne
unc_m_rpq_inserts
unc_m_rpq_occupancy
unc_m_sb_accesses.fm_rd_cmps
.fm_wr_cmps
.nm_rd_cmps
.nm_wr_cmps
.rd_accepts
.rd_rejects
.wr_accepts
.wr_rejects
unc_m_sb_canary.alloc
.dealloc
.fmrd_starved
.fmwr_starved
.nmrd_starved
.nmwr_starved
.rej
.vld
unc_m_sb_cycles_full
unc_m_sb_cycles_ne
unc_m_sb_inserts.block_rds
.block_wrs
.dealloc
.patrol
.pmm_rds
.pmm_wrs
.rds
.wrs
unc_m_sb_occupancy.block_rds
.block_wrs
.patrol
.pmm_rds
.pmm_wrs
.rds
.wrs
unc_m_sb_reject.fm_addr_cnflt
.nm_set_cnflt
.patrol_set_cnflt
unc_m_sb_strv_alloc.fmrd_clr
.fmrd_set
.fmwr_clr
.fmwr_set
.nmrd_clr
.nmrd_set
.nmwr_clr
.nmwr_set
unc_m_sb_strv_occ.fmrd
.fmwr
.nmrd
.nmwr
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
unc_m_wmm_to_rmm.low_thresh
.starve
.vmse_retry
unc_m_wpq_cycles_full
unc_m_wpq_cycles_ne
unc_m_wpq_inserts
unc_m_wpq_occupancy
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
unc_m_wr_cas_rank2.allbanks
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
unc_m_wr_cas_rank3.allbanks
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
.iv_q
.mem
unc_i_clockticks
unc_i_coherent_ops.clflush
.crd
.drd
.pcidcahint
.pcirdcur
.pcitom
.rfo
.wbmtoi
unc_i_faf_full
unc_i_faf_inserts
unc_i_faf_occupancy
unc_i_faf_transactions
unc_i_irp_all.inbound_inserts
.outbound_inserts
unc_i_misc0.2nd_atomic_insert
.2nd_rd_insert
.2nd_wr_insert
.fast_rej
.fast_req
.fast_xfer
.pf_ack_hint
.unknown
unc_i_misc1.lost_fwd
.sec_rcvd_invld
.sec_rcvd_vld
.slow_e
.slow_i
.slow_m
.slow_s
unc_i_p2p_inserts
unc_i_p2p_occupancy
unc_i_p2p_transactions.cmpl
.loc
.loc_and_tgt_match
.msg
.rd
.rem
.rem_and_tgt_match
.wr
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
unc_i_transactions.atomic
.other
.rd_pref
.reads
.wr_pref
.writes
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
unc_i_txr2_ad_stall_credit_cycles
unc_i_txr2_bl_stall_credit_cycles
unc_i_txs_data_inserts_ncb
unc_i_txs_data_inserts_ncs
unc_i_txs_request_occupancy
[uncore_m2m]
unc_m2m_ag0_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_ag0_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_ag0_bl_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_ag0_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_ag1_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_ag1_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_ag1_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_ag1_bl_credits_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_bypass_m2m_egress.not_taken
.taken
unc_m2m_bypass_m2m_ingress.not_taken
.taken
unc_m2m_clockticks
unc_m2m_cms_clockticks
unc_m2m_direct2core_not_taken_dirstate
unc_m2m_direct2core_taken
unc_m2m_direct2core_txn_override
unc_m2m_direct2upi_not_taken_credits
unc_m2m_direct2upi_not_taken_dirstate
unc_m2m_direct2upi_taken
unc_m2m_direct2upi_txn_override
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
.any
.i2a
.i2s
.s2a
.s2i
unc_m2m_egress_ordering.iv_snoopgo_dn
.iv_snoopgo_up
unc_m2m_fast_asserted.horz
.vert
unc_m2m_horz_ring_ad_in_use.left_even
.left_odd
.right_even
.right_odd
unc_m2m_horz_ring_ak_in_use.left_even
.left_odd
.right_even
.right_odd
unc_m2m_horz_ring_bl_in_use.left_even
.left_odd
.right_even
.right_odd
unc_m2m_horz_ring_iv_in_use.left
.right
unc_m2m_imc_reads.all
.from_transgress
.isoch
.normal
.to_pmm
unc_m2m_imc_writes.all
.from_transgress
.full
.full_isoch
.ni
.partial
.partial_isoch
.to_pmm
unc_m2m_pkt_match.mc
.mesh
unc_m2m_pmm_rpq_cycles_reg_credits.chn0
.chn1
.chn2
unc_m2m_pmm_wpq_cycles_reg_credits.chn0
.chn1
.chn2
unc_m2m_prefcam_cycles_full
unc_m2m_prefcam_cycles_ne
unc_m2m_prefcam_demand_promotions
unc_m2m_prefcam_inserts
unc_m2m_prefcam_occupancy
unc_m2m_ring_bounces_horz.ad
.ak
.bl
.iv
unc_m2m_ring_bounces_vert.ad
.ak
.bl
.iv
unc_m2m_ring_sink_starved_horz.ad
.ak
.ak_ag1
.bl
.iv
unc_m2m_ring_sink_starved_vert.ad
.ak
.bl
.iv
unc_m2m_ring_src_thrtl
unc_m2m_rpq_cycles_no_spec_credits.chn0
.chn1
.chn2
unc_m2m_rpq_cycles_reg_credits.chn0
.chn1
.chn2
unc_m2m_rpq_cycles_spec_credits.chn0
.chn1
.chn2
unc_m2m_rxc_ad_cycles_full
unc_m2m_rxc_ad_cycles_ne
unc_m2m_rxc_ad_inserts
unc_m2m_rxc_ad_occupancy
unc_m2m_rxc_bl_cycles_full
unc_m2m_rxc_bl_cycles_ne
unc_m2m_rxc_bl_inserts
unc_m2m_rxc_bl_occupancy
unc_m2m_rxr_busy_starved.ad_bnc
.ad_crd
.bl_bnc
.bl_crd
unc_m2m_rxr_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_rxr_crd_starved.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.ifv
.iv_bnc
unc_m2m_rxr_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_rxr_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_stall_no_txr_horz_crd_ad_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_stall_no_txr_horz_crd_ad_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_stall_no_txr_horz_crd_bl_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_stall_no_txr_horz_crd_bl_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m2m_tag_hit.nm_rd_hit_clean
.nm_rd_hit_dirty
.nm_ufill_hit_clean
.nm_ufill_hit_dirty
unc_m2m_tgr_ad_credits
unc_m2m_tgr_bl_credits
unc_m2m_tracker_cycles_full.ch0
.ch1
.ch2
unc_m2m_tracker_cycles_ne.ch0
.ch1
.ch2
unc_m2m_tracker_inserts.ch0
.ch1
.ch2
unc_m2m_tracker_occupancy.ch0
.ch1
.ch2
unc_m2m_tracker_pending_occupancy
unc_m2m_txc_ad_credit_occupancy
unc_m2m_txc_ad_credits_acquired
unc_m2m_txc_ad_cycles_full
unc_m2m_txc_ad_cycles_ne
unc_m2m_txc_ad_inserts
unc_m2m_txc_ad_no_credit_cycles
unc_m2m_txc_ad_no_credit_stalled
unc_m2m_txc_ad_occupancy
unc_m2m_txc_ak.crd_cbo
.ndr
unc_m2m_txc_ak_credit_occupancy.cms0
.cms1
unc_m2m_txc_ak_credits_acquired.cms0
.cms1
unc_m2m_txc_ak_cycles_full.all
.cms0
.cms1
.rdcrd0
.rdcrd1
.wrcmp0
.wrcmp1
.wrcrd0
.wrcrd1
unc_m2m_txc_ak_cycles_ne.all
.cms0
.cms1
.rdcrd
.wrcmp
.wrcrd
unc_m2m_txc_ak_inserts.all
.cms0
.cms1
.pref_rd_cam_hit
.rdcrd
.wrcmp
.wrcrd
unc_m2m_txc_ak_no_credit_cycles.cms0
.cms1
unc_m2m_txc_ak_no_credit_stalled.cms0
.cms1
unc_m2m_txc_ak_occupancy.all
.cms0
.cms1
.rdcrd
.wrcmp
.wrcrd
unc_m2m_txc_ak_sideband.rd
.wr
unc_m2m_txc_bl.drs_cache
.drs_core
.drs_upi
unc_m2m_txc_bl_credit_occupancy.cms0
.cms1
unc_m2m_txc_bl_credits_acquired.cms0
.cms1
unc_m2m_txc_bl_cycles_full.all
.cms0
.cms1
unc_m2m_txc_bl_cycles_ne.all
.cms0
.cms1
unc_m2m_txc_bl_inserts.all
.cms0
.cms1
unc_m2m_txc_bl_no_credit_cycles.cms0
.cms1
unc_m2m_txc_bl_no_credit_stalled.cms0
.cms1
unc_m2m_txc_bl_occupancy.all
.cms0
.cms1
unc_m2m_txr_horz_ads_used.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
unc_m2m_txr_horz_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_txr_horz_cycles_full.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_txr_horz_cycles_ne.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_txr_horz_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_txr_horz_nack.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_txr_horz_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m2m_txr_horz_starved.ad_bnc
.ak_bnc
.bl_bnc
.iv_bnc
unc_m2m_txr_vert_ads_used.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
unc_m2m_txr_vert_bypass.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m2m_txr_vert_cycles_full.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m2m_txr_vert_cycles_ne.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m2m_txr_vert_inserts.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m2m_txr_vert_nack.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m2m_txr_vert_occupancy.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m2m_txr_vert_starved.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m2m_vert_ring_ad_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_m2m_vert_ring_ak_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_m2m_vert_ring_bl_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_m2m_vert_ring_iv_in_use.dn
.up
unc_m2m_wpq_cycles_no_reg_credits.chn0
.chn1
.chn2
unc_m2m_wpq_cycles_reg_credits.chn0
.chn1
.chn2
unc_m2m_wpq_cycles_spec_credits.chn0
.chn1
.chn2
unc_m2m_write_tracker_cycles_full.ch0
.ch1
.ch2
unc_m2m_write_tracker_cycles_ne.ch0
.ch1
.ch2
unc_m2m_write_tracker_inserts.ch0
.ch1
.ch2
unc_m2m_write_tracker_occupancy.ch0
.ch1
.ch2
unc_nounit_txc_bl.drs_upi
[uncore_m3upi]
unc_m3upi_ag0_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_ag0_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_ag0_bl_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_ag0_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_ag1_ad_crd_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_ag1_ad_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_ag1_bl_crd_occupancy.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_ag1_bl_credits_acquired.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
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
unc_m3upi_fast_asserted.horz
.vert
unc_m3upi_horz_ring_ad_in_use.left_even
.left_odd
.right_even
.right_odd
unc_m3upi_horz_ring_ak_in_use.left_even
.left_odd
.right_even
.right_odd
unc_m3upi_horz_ring_bl_in_use.left_even
.left_odd
.right_even
.right_odd
unc_m3upi_horz_ring_iv_in_use.left
.right
unc_m3upi_m2_bl_credits_empty.iio0_iio1_ncb
.iio2_ncb
.iio3_ncb
.iio4_ncb
.iio5_ncb
.ncs
.ncs_sel
unc_m3upi_multi_slot_rcvd.ad_slot0
.ad_slot1
.ad_slot2
.ak_slot0
.ak_slot2
.bl_slot0
unc_m3upi_ring_bounces_horz.ad
.ak
.bl
.iv
unc_m3upi_ring_bounces_vert.ad
.ak
.bl
.iv
unc_m3upi_ring_sink_starved_horz.ad
.ak
.ak_ag1
.bl
.iv
unc_m3upi_ring_sink_starved_vert.ad
.ak
.bl
.iv
unc_m3upi_ring_src_thrtl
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
unc_m3upi_rxc_arb_misc.adbl_parallel_win
.no_prog_ad_vn0
.no_prog_ad_vn1
.no_prog_bl_vn0
.no_prog_bl_vn1
.par_bias_vn0
.par_bias_vn1
unc_m3upi_rxc_arb_noad_req_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_noad_req_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_nocred_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_arb_nocred_vn1.ad_req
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
unc_m3upi_rxc_collision_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_collision_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_crd_misc.any_bgf_fifo
.any_bgf_path
.no_d2k_for_arb
unc_m3upi_rxc_crd_occ.d2k_crd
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
unc_m3upi_rxc_cycles_ne_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_flit_gen_hdr1.accum
.accum_read
.accum_wasted
.ahead_blocked
.ahead_msg
.par
.par_flit
.par_msg
unc_m3upi_rxc_flit_gen_hdr2.rmstall
.rmstall_nomsg
unc_m3upi_rxc_flit_not_sent.all
.no_bgf_crd
.no_bgf_no_msg
.no_txq_crd
.no_txq_no_msg
.one_taken
.three_taken
.two_taken
unc_m3upi_rxc_flits_data_not_sent.all
.no_bgf
.no_txq
unc_m3upi_rxc_flits_gen_bl.p0_wait
.p1_wait
.p1p_at_limit
.p1p_busy
.p1p_fifo_full
.p1p_hold_p0
.p1p_to_limbo
unc_m3upi_rxc_flits_misc
unc_m3upi_rxc_flits_sent.1_msg
.1_msg_vnx
.2_msgs
.3_msgs
.slots_1
.slots_2
.slots_3
unc_m3upi_rxc_flits_slot_bl.all
.need_data
.p0_wait
.p1_not_req
.p1_not_req_but_bubble
.p1_not_req_not_avail
.p1_wait
unc_m3upi_rxc_held.cant_slot_ad
.cant_slot_bl
.parallel_ad_lost
.parallel_attempt
.parallel_bl_lost
.parallel_success
.vn0
.vn1
unc_m3upi_rxc_inserts_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_inserts_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_occupancy_vn0.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
unc_m3upi_rxc_occupancy_vn1.ad_req
.ad_rsp
.ad_snp
.bl_ncb
.bl_ncs
.bl_rsp
.bl_wb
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
unc_m3upi_rxc_smi3_pftch.arb_lost
.arrived
.drop_old
.drop_wrap
.slotted
unc_m3upi_rxc_vna_crd.any_in_use
.corrected
.lt1
.lt4
.lt5
.used
unc_m3upi_rxr_busy_starved.ad_bnc
.ad_crd
.bl_bnc
.bl_crd
unc_m3upi_rxr_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_rxr_crd_starved.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.ifv
.iv_bnc
unc_m3upi_rxr_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_rxr_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_stall_no_txr_horz_crd_ad_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_stall_no_txr_horz_crd_ad_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_stall_no_txr_horz_crd_bl_ag0.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_stall_no_txr_horz_crd_bl_ag1.tgr0
.tgr1
.tgr2
.tgr3
.tgr4
.tgr5
unc_m3upi_txc_ad_arb_fail.vn0_req
.vn0_rsp
.vn0_snp
.vn0_wb
.vn1_req
.vn1_rsp
.vn1_snp
.vn1_wb
unc_m3upi_txc_ad_flq_bypass.ad_slot0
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
unc_m3upi_txc_ad_snpf_grp1_vn1.vn0_cha
.vn0_non_idle
.vn0_peer_upi0
.vn0_peer_upi1
.vn1_cha
.vn1_non_idle
.vn1_peer_upi0
.vn1_peer_upi1
unc_m3upi_txc_ad_snpf_grp2_vn1.vn0_snpfp_nonsnp
.vn0_snpfp_vn2snp
.vn1_snpfp_nonsnp
.vn1_snpfp_vn0snp
unc_m3upi_txc_ad_spec_arb_crd_avail.vn0_req
.vn0_snp
.vn0_wb
.vn1_req
.vn1_snp
.vn1_wb
unc_m3upi_txc_ad_spec_arb_new_msg.vn0_req
.vn0_snp
.vn0_wb
.vn1_req
.vn1_snp
.vn1_wb
unc_m3upi_txc_ad_spec_arb_no_other_pend.vn0_req
.vn0_rsp
.vn0_snp
.vn0_wb
.vn1_req
.vn1_rsp
.vn1_snp
.vn1_wb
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
unc_m3upi_txc_bl_spec_arb_new_msg.vn0_ncb
.vn0_ncs
.vn0_wb
.vn1_ncb
.vn1_ncs
.vn1_wb
unc_m3upi_txc_bl_spec_arb_no_other_pend.vn0_ncb
.vn0_ncs
.vn0_rsp
.vn0_wb
.vn1_ncb
.vn1_ncs
.vn1_rsp
.vn1_wb
unc_m3upi_txr_horz_ads_used.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
unc_m3upi_txr_horz_bypass.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_txr_horz_cycles_full.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_txr_horz_cycles_ne.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_txr_horz_inserts.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_txr_horz_nack.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_txr_horz_occupancy.ad_bnc
.ad_crd
.ak_bnc
.bl_bnc
.bl_crd
.iv_bnc
unc_m3upi_txr_horz_starved.ad_bnc
.ak_bnc
.bl_bnc
.iv_bnc
unc_m3upi_txr_vert_ads_used.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
unc_m3upi_txr_vert_bypass.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m3upi_txr_vert_cycles_full.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m3upi_txr_vert_cycles_ne.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m3upi_txr_vert_inserts.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m3upi_txr_vert_nack.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m3upi_txr_vert_occupancy.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
unc_m3upi_txr_vert_starved.ad_ag0
.ad_ag1
.ak_ag0
.ak_ag1
.bl_ag0
.bl_ag1
.iv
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
unc_m3upi_vert_ring_ad_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_m3upi_vert_ring_ak_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_m3upi_vert_ring_bl_in_use.dn_even
.dn_odd
.up_even
.up_odd
unc_m3upi_vert_ring_iv_in_use.dn
.up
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
[uncore_pcu]
unc_p_clockticks
unc_p_core_transition_cycles
unc_p_demotions
unc_p_fivr_ps_ps0_cycles
unc_p_fivr_ps_ps1_cycles
unc_p_fivr_ps_ps2_cycles
unc_p_fivr_ps_ps3_cycles
unc_p_freq_max_limit_thermal_cycles
unc_p_freq_max_power_cycles
unc_p_freq_min_io_p_cycles
unc_p_freq_trans_cycles
unc_p_mcp_prochot_cycles
unc_p_memory_phase_shedding_cycles
unc_p_pkg_residency_c0_cycles
unc_p_pkg_residency_c2e_cycles
unc_p_pkg_residency_c3_cycles
unc_p_pkg_residency_c6_cycles
unc_p_pmax_throttled_cycles
unc_p_power_state_occupancy.cores_c0
.cores_c3
.cores_c6
unc_p_prochot_external_cycles
unc_p_prochot_internal_cycles
unc_p_total_transition_cycles
unc_p_vr_hot_cycles
[uncore_ubox]
unc_u_clockticks
unc_u_event_msg.doorbell_rcvd
.int_prio
.ipi_rcvd
.msi_rcvd
.vlw_rcvd
unc_u_lock_cycles
unc_u_phold_cycles.assert_to_ack
unc_u_racu_drng.pftch_buf_empty
.rdrand
.rdseed
unc_u_racu_requests
[uncore_upi]
unc_upi_clockticks
unc_upi_direct_attempts.d2c
.d2k
.d2u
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
unc_upi_rxl_bypassed.slot0
.slot1
.slot2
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
.prot_hdr
.prothdr
.slot0
.slot1
.slot2
unc_upi_rxl_hdr_match.ncb
.ncs
.req
.rsp
.snp
.wb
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
unc_upi_txl_bypassed
unc_upi_txl_flits.all_data
.all_null
.data
.idle
.llcrd
.llctrl
.non_data
.null
.prot_hdr
.prothdr
.slot0
.slot1
.slot2
unc_upi_txl_hdr_match.data_hdr
.dual_slot_hdr
.loc
.ncb
.ncs
.non_data_hdr
.rem
.req
.rsp_data
.rsp_nodata
.sgl_slot_hdr
.snp
.wb
unc_upi_txl_inserts
unc_upi_txl_occupancy
unc_upi_vna_credit_return_blocked_vn01
unc_upi_vna_credit_return_occupancy
upi_data_bandwidth_tx`;
