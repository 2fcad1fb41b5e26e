// Made by `npm run catalog` from the list that AMD publishes for amdzen1, as Linux 6.12 carries it.
export const table: string = `[amd_df]
dram_channel_data_controller_0
dram_channel_data_controller_1
dram_channel_data_controller_2
dram_channel_data_controller_3
dram_channel_data_controller_4
dram_channel_data_controller_5
dram_channel_data_controller_6
dram_channel_data_controller_7
remote_outbound_data_controller_0
remote_outbound_data_controller_1
remote_outbound_data_controller_2
remote_outbound_data_controller_3
[amd_l3]
l3_accesses
l3_comb_clstr_state.other_l3_miss_typs
.request_miss
l3_lookup_state.all_l3_req_typs
l3_misses
l3_request_g1.caching_l3_cache_accesses
xi_ccx_sdp_req1.all_l3_miss_req_typs
xi_sys_fill_latency
[cpu]
all_dc_accesses event=0x29,umask=7
all_tlbs_flushed event=0x78,umask=0xdf
bp_de_redirect event=0x91
bp_dyn_ind_pred event=0x8e
bp_l1_btb_correct event=0x8a
bp_l1_tlb_fetch_hit event=0x94
bp_l1_tlb_miss_l2_hit event=0x84
bp_l1_tlb_miss_l2_miss event=0x85
bp_l2_btb_correct event=0x8b
bp_snp_re_sync event=0x86
bp_tlb_rel event=0x99
de_dis_dispatch_token_stalls0.agsq_token_stall event=0xaf,umask=0x20
.alsq1_token_stall event=0xaf,umask=1
.alsq2_token_stall event=0xaf,umask=2
.alsq3_0_token_stall event=0xaf,umask=8
.alsq3_token_stall event=0xaf,umask=4
.alu_token_stall event=0xaf,umask=0x10
.retire_token_stall event=0xaf,umask=0x40
ex_div_busy event=0xd3
ex_div_count event=0xd4
ex_ret_brn event=0xc2
ex_ret_brn_far event=0xc6
ex_ret_brn_ind_misp event=0xca
ex_ret_brn_misp event=0xc3
ex_ret_brn_resync event=0xc7
ex_ret_brn_tkn event=0xc4
ex_ret_brn_tkn_misp event=0xc5
ex_ret_cond event=0xd1
ex_ret_cops event=0xc1
ex_ret_fus_brnch_inst event=0x1d0
ex_ret_instr event=0xc0
ex_ret_mmx_fp_instr.mmx_instr event=0xcb,umask=2
.sse_instr event=0xcb,umask=4
.x87_instr event=0xcb,umask=1
ex_ret_near_ret event=0xc8
ex_ret_near_ret_mispred event=0xc9
ex_tagged_ibs_ops.ibs_count_rollover event=0x1cf,umask=4
.ibs_tagged_ops event=0x1cf,umask=1
.ibs_tagged_ops_ret event=0x1cf,umask=2
fp_num_mov_elim_scal_op.opt_potential event=4,umask=4
.optimized event=4,umask=8
.sse_mov_ops event=4,umask=1
.sse_mov_ops_elim event=4,umask=2
fp_ret_sse_avx_ops.all event=3,umask=0xff
.dp_add_sub_flops event=3,umask=0x10
.dp_div_flops event=3,umask=0x40
.dp_mult_add_flops event=3,umask=0x80
.dp_mult_flops event=3,umask=0x20
.sp_add_sub_flops event=3,umask=1
.sp_div_flops event=3,umask=4
.sp_mult_add_flops event=3,umask=8
.sp_mult_flops event=3,umask=2
fp_retired_ser_ops.sse_bot_ret event=5,umask=1
.sse_ctrl_ret event=5,umask=2
.x87_bot_ret event=5,umask=4
.x87_ctrl_ret event=5,umask=8
fp_retx87_fp_ops.add_sub_ops event=2,umask=1
.all event=2,umask=7
.div_sqr_r_ops event=2,umask=4
.mul_ops event=2,umask=2
fp_sched_empty event=1
fpu_pipe_assignment.dual event=0,umask=0xf0
.dual0 event=0,umask=0x10
.dual1 event=0,umask=0x20
.dual2 event=0,umask=0x40
.dual3 event=0,umask=0x80
.total event=0,umask=0xf
.total0 event=0,umask=1
.total1 event=0,umask=2
.total2 event=0,umask=4
.total3 event=0,umask=8
ic_cache_fill_l2 event=0x82
ic_cache_fill_sys event=0x83
ic_cache_inval.fill_invalidated event=0x8c,umask=1
.l2_invalidating_probe event=0x8c,umask=2
ic_fetch_stall.ic_stall_any event=0x87,umask=4
.ic_stall_back_pressure event=0x87,umask=1
.ic_stall_dq_empty event=0x87,umask=2
ic_fw32 event=0x80
ic_fw32_miss event=0x81
ic_oc_mode_switch.ic_oc_mode_switch event=0x28a,umask=1
.oc_ic_mode_switch event=0x28a,umask=2
l1_dtlb_misses event=0x45,umask=0xff
l2_cache_accesses_from_dc_misses event=0x60,umask=0xc8
l2_cache_accesses_from_ic_misses event=0x60,umask=0x10
l2_cache_hits_from_dc_misses event=0x64,umask=0x70
l2_cache_hits_from_ic_misses event=0x64,umask=6
l2_cache_hits_from_l2_hwpf event=0x70,umask=0xff
l2_cache_misses_from_dc_misses event=0x64,umask=8
l2_cache_misses_from_ic_miss event=0x64,umask=1
l2_cache_req_stat.ic_access_in_l2 event=0x64,umask=7
.ic_dc_hit_in_l2 event=0x64,umask=0xf6
.ic_dc_miss_in_l2 event=0x64,umask=9
.ic_fill_hit_s event=0x64,umask=2
.ic_fill_hit_x event=0x64,umask=4
.ic_fill_miss event=0x64,umask=1
.ls_rd_blk_c event=0x64,umask=8
.ls_rd_blk_cs event=0x64,umask=0x80
.ls_rd_blk_l_hit_s event=0x64,umask=0x20
.ls_rd_blk_l_hit_x event=0x64,umask=0x40
.ls_rd_blk_x event=0x64,umask=0x10
l2_dtlb_misses event=0x45,umask=0xf0
l2_fill_pending.l2_fill_busy event=0x6d,umask=1
l2_itlb_misses event=0x85,umask=7
l2_latency.l2_cycles_waiting_on_fills event=0x62,umask=1
l2_pf_hit_l2 event=0x70,umask=0xff
l2_pf_miss_l2_hit_l3 event=0x71,umask=0xff
l2_pf_miss_l2_l3 event=0x72,umask=0xff
l2_request_g1.all_no_prefetch event=0x60,umask=0xf9
.cacheable_ic_read event=0x60,umask=0x10
.change_to_x event=0x60,umask=8
.group2 event=0x60,umask=1
.l2_hw_pf event=0x60,umask=2
.ls_rd_blk_c_s event=0x60,umask=0x20
.prefetch_l2_cmd event=0x60,umask=4
.rd_blk_l event=0x60,umask=0x80
.rd_blk_x event=0x60,umask=0x40
l2_request_g2.bus_locks_originator event=0x61,umask=2
.bus_locks_responses event=0x61,umask=1
.group1 event=0x61,umask=0x80
.ic_rd_sized event=0x61,umask=0x10
.ic_rd_sized_nc event=0x61,umask=8
.ls_rd_sized event=0x61,umask=0x40
.ls_rd_sized_nc event=0x61,umask=0x20
.smc_inval event=0x61,umask=4
l2_wcb_req.cl_zero event=0x63,umask=1
.wcb_close event=0x63,umask=0x20
.wcb_write event=0x63,umask=0x40
.zero_byte_store event=0x63,umask=4
ls_dc_accesses event=0x40
ls_dispatch.ld_dispatch event=0x29,umask=1
.ld_st_dispatch event=0x29,umask=4
.store_dispatch event=0x29,umask=2
ls_inef_sw_pref.data_pipe_sw_pf_dc_hit event=0x52,umask=1
.mab_mch_cnt event=0x52,umask=2
ls_l1_d_tlb_miss.all event=0x45,umask=0xff
.tlb_reload_1g_l2_hit event=0x45,umask=8
.tlb_reload_1g_l2_miss event=0x45,umask=0x80
.tlb_reload_2m_l2_hit event=0x45,umask=4
.tlb_reload_2m_l2_miss event=0x45,umask=0x40
.tlb_reload_32k_l2_hit event=0x45,umask=2
.tlb_reload_32k_l2_miss event=0x45,umask=0x20
.tlb_reload_4k_l2_hit event=0x45,umask=1
.tlb_reload_4k_l2_miss event=0x45,umask=0x10
ls_locks.bus_lock event=0x25,umask=1
ls_mab_alloc.dc_prefetcher event=0x41,umask=8
.loads event=0x41,umask=1
.stores event=0x41,umask=2
ls_misal_accesses event=0x47
ls_not_halted_cyc event=0x76
ls_pref_instr_disp.load_prefetch_w event=0x4b,umask=1
.prefetch_nta event=0x4b,umask=4
.store_prefetch_w event=0x4b,umask=2
ls_stlf event=0x35
ls_tablewalker.dc_type0 event=0x46,umask=1
.dc_type1 event=0x46,umask=2
.dside event=0x46,umask=3
.ic_type0 event=0x46,umask=4
.ic_type1 event=0x46,umask=8
.iside event=0x46,umask=0xc
sse_avx_stalls event=0xe,umask=0xe
uops_dispatched event=0xaa,umask=3
uops_retired event=0xc1`;
