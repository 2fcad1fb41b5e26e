// Made by `npm run catalog` from the list that AMD publishes for amdzen3, as Linux 6.12 carries it.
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
l3_cache_accesses
l3_comb_clstr_state.other_l3_miss_typs
.request_miss
l3_lookup_state.all_l3_req_typs
l3_misses
l3_request_g1.caching_l3_cache_accesses
xi_ccx_sdp_req1
xi_sys_fill_latency
[cpu]
all_data_cache_accesses event=0x29,umask=7
all_tlbs_flushed event=0x78,umask=0xff
bp_de_redirect event=0x91
bp_dyn_ind_pred event=0x8e
bp_l1_btb_correct event=0x8a
bp_l1_tlb_fetch_hit event=0x94,umask=0xff
.if1g event=0x94,umask=4
.if2m event=0x94,umask=2
.if4k event=0x94,umask=1
bp_l1_tlb_miss_l2_tlb_hit event=0x84
bp_l1_tlb_miss_l2_tlb_miss event=0x85,umask=0xff
.coalesced_4k event=0x85,umask=8
.if1g event=0x85,umask=4
.if2m event=0x85,umask=2
.if4k event=0x85,umask=1
bp_l2_btb_correct event=0x8b
bp_snp_re_sync event=0x86
bp_tlb_rel event=0x99
de_dis_cops_from_decoder.disp_op_type.any_fp_dispatch event=0xab,umask=4
.disp_op_type.any_integer_dispatch event=0xab,umask=8
de_dis_dispatch_token_stalls1.fp_flush_recovery_stall event=0xae,umask=0x80
.fp_reg_file_rsrc_stall event=0xae,umask=0x20
.fp_sch_rsrc_stall event=0xae,umask=0x40
.int_phy_reg_file_rsrc_stall event=0xae,umask=1
.int_sched_misc_token_stall event=0xae,umask=8
.load_queue_rsrc_stall event=0xae,umask=2
.store_queue_rsrc_stall event=0xae,umask=4
.taken_brnch_buffer_rsrc event=0xae,umask=0x10
de_dis_dispatch_token_stalls2.agsq_token_stall event=0xaf,umask=0x10
.int_sch0_token_stall event=0xaf,umask=1
.int_sch1_token_stall event=0xaf,umask=2
.int_sch2_token_stall event=0xaf,umask=4
.int_sch3_token_stall event=0xaf,umask=8
.retire_token_stall event=0xaf,umask=0x20
de_dis_uop_queue_empty_di0 event=0xa9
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
ex_ret_fused_instr event=0x1d0
ex_ret_ind_brch_instr event=0xcc
ex_ret_instr event=0xc0
ex_ret_mmx_fp_instr.mmx_instr event=0xcb,umask=2
.sse_instr event=0xcb,umask=4
.x87_instr event=0xcb,umask=1
ex_ret_msprd_brnch_instr_dir_msmtch event=0x1c7
ex_ret_near_ret event=0xc8
ex_ret_near_ret_mispred event=0xc9
ex_ret_ops event=0xc1
ex_tagged_ibs_ops.ibs_count_rollover event=0x1cf,umask=4
.ibs_tagged_ops event=0x1cf,umask=1
.ibs_tagged_ops_ret event=0x1cf,umask=2
fp_disp_faults.x87_fill_fault event=0xe,umask=1
.xmm_fill_fault event=0xe,umask=2
.ymm_fill_fault event=0xe,umask=4
.ymm_spill_fault event=0xe,umask=8
fp_num_mov_elim_scal_op.opt_potential event=4,umask=4
.optimized event=4,umask=8
.sse_mov_ops event=4,umask=1
.sse_mov_ops_elim event=4,umask=2
fp_ret_sse_avx_ops.add_sub_flops event=3,umask=1
.all event=3,umask=0xff
.div_flops event=3,umask=4
.mac_flops event=3,umask=8
.mult_flops event=3,umask=2
fp_retired_ser_ops.sse_bot_ret event=5,umask=8
.sse_ctrl_ret event=5,umask=4
.x87_bot_ret event=5,umask=2
.x87_ctrl_ret event=5,umask=1
fpu_pipe_assignment.total event=0,umask=0xf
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
ic_tag_hit_miss.all_instruction_cache_accesses event=0x18e,umask=0x1f
.instruction_cache_hit event=0x18e,umask=7
.instruction_cache_miss event=0x18e,umask=0x18
l1_data_cache_fills_all event=0x44,umask=0xff
l1_data_cache_fills_from_external_ccx_cache event=0x44,umask=0x14
l1_data_cache_fills_from_memory event=0x44,umask=0x48
l1_data_cache_fills_from_remote_node event=0x44,umask=0x50
l1_data_cache_fills_from_within_same_ccx event=0x44,umask=3
l1_dtlb_misses event=0x45,umask=0xff
l2_cache_accesses_from_dc_misses event=0x60,umask=0xe8
l2_cache_accesses_from_ic_misses event=0x60,umask=0x10
l2_cache_hits_from_dc_misses event=0x64,umask=0xf0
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
ls_alloc_mab_count event=0x5f
ls_any_fills_from_sys.ext_cache_local event=0x44,umask=4
.ext_cache_remote event=0x44,umask=0x10
.int_cache event=0x44,umask=2
.lcl_l2 event=0x44,umask=1
.mem_io_local event=0x44,umask=8
.mem_io_remote event=0x44,umask=0x40
ls_bad_status2.stli_other event=0x24,umask=2
ls_dc_accesses event=0x40
ls_dispatch.ld_dispatch event=0x29,umask=1
.ld_st_dispatch event=0x29,umask=4
.store_dispatch event=0x29,umask=2
ls_dmnd_fills_from_sys.ext_cache_local event=0x43,umask=4
.ext_cache_remote event=0x43,umask=0x10
.int_cache event=0x43,umask=2
.lcl_l2 event=0x43,umask=1
.mem_io_local event=0x43,umask=8
.mem_io_remote event=0x43,umask=0x40
ls_hw_pf_dc_fills.ext_cache_local event=0x5a,umask=4
.ext_cache_remote event=0x5a,umask=0x10
.int_cache event=0x5a,umask=2
.lcl_l2 event=0x5a,umask=1
.mem_io_local event=0x5a,umask=8
.mem_io_remote event=0x5a,umask=0x40
ls_inef_sw_pref.data_pipe_sw_pf_dc_hit event=0x52,umask=1
.mab_mch_cnt event=0x52,umask=2
ls_int_taken event=0x2c
ls_l1_d_tlb_miss.all event=0x45,umask=0xff
.tlb_reload_1g_l2_hit event=0x45,umask=8
.tlb_reload_1g_l2_miss event=0x45,umask=0x80
.tlb_reload_2m_l2_hit event=0x45,umask=4
.tlb_reload_2m_l2_miss event=0x45,umask=0x40
.tlb_reload_4k_l2_hit event=0x45,umask=1
.tlb_reload_4k_l2_miss event=0x45,umask=0x10
.tlb_reload_coalesced_page_hit event=0x45,umask=2
.tlb_reload_coalesced_page_miss event=0x45,umask=0x20
ls_locks.bus_lock event=0x25,umask=1
.non_spec_lock event=0x25,umask=2
.spec_lock_hi_spec event=0x25,umask=8
.spec_lock_lo_spec event=0x25,umask=4
ls_mab_alloc.all_allocations event=0x41,umask=0x7f
.dc_prefetcher event=0x41,umask=8
.hardware_prefetcher_allocations event=0x41,umask=0x40
.load_store_allocations event=0x41,umask=0x3f
.loads event=0x41,umask=1
.stores event=0x41,umask=2
ls_misal_loads.ma4k event=0x47,umask=2
.ma64 event=0x47,umask=1
ls_not_halted_cyc event=0x76
ls_pref_instr_disp event=0x4b,umask=0xff
.prefetch event=0x4b,umask=1
.prefetch_nta event=0x4b,umask=4
.prefetch_w event=0x4b,umask=2
ls_rdtsc event=0x2d
ls_ret_cl_flush event=0x26
ls_ret_cpuid event=0x27
ls_smi_rx event=0x2b
ls_st_commit_cancel2.st_commit_cancel_wcb_full event=0x37,umask=1
ls_stlf event=0x35
ls_sw_pf_dc_fills.ext_cache_local event=0x59,umask=4
.ext_cache_remote event=0x59,umask=0x10
.int_cache event=0x59,umask=2
.lcl_l2 event=0x59,umask=1
.mem_io_local event=0x59,umask=8
.mem_io_remote event=0x59,umask=0x40
ls_tablewalker.dc_type0 event=0x46,umask=1
.dc_type1 event=0x46,umask=2
.dside event=0x46,umask=3
.ic_type0 event=0x46,umask=4
.ic_type1 event=0x46,umask=8
.iside event=0x46,umask=0xc
ls_tlb_flush.all_tlb_flushes event=0x78,umask=0xff
macro_ops_retired event=0xc1
op_cache_hit_miss.all_op_cache_accesses event=0x28f,umask=7
.op_cache_hit event=0x28f,umask=3
.op_cache_miss event=0x28f,umask=4
sse_avx_stalls event=0xe,umask=0xe`;
