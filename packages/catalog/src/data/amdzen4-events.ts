// Made by `npm run catalog` from the list that AMD publishes for amdzen4, as Linux 6.12 carries it.
export const table: string = `[amd_df]
local_processor_read_data_beats_cs0
local_processor_read_data_beats_cs1
local_processor_read_data_beats_cs10
local_processor_read_data_beats_cs11
local_processor_read_data_beats_cs2
local_processor_read_data_beats_cs3
local_processor_read_data_beats_cs4
local_processor_read_data_beats_cs5
local_processor_read_data_beats_cs6
local_processor_read_data_beats_cs7
local_processor_read_data_beats_cs8
local_processor_read_data_beats_cs9
local_processor_write_data_beats_cs0
local_processor_write_data_beats_cs1
local_processor_write_data_beats_cs10
local_processor_write_data_beats_cs11
local_processor_write_data_beats_cs2
local_processor_write_data_beats_cs3
local_processor_write_data_beats_cs4
local_processor_write_data_beats_cs5
local_processor_write_data_beats_cs6
local_processor_write_data_beats_cs7
local_processor_write_data_beats_cs8
local_processor_write_data_beats_cs9
local_socket_inf0_inbound_data_beats_ccm0
local_socket_inf0_inbound_data_beats_ccm1
local_socket_inf0_inbound_data_beats_ccm2
local_socket_inf0_inbound_data_beats_ccm3
local_socket_inf0_inbound_data_beats_ccm4
local_socket_inf0_inbound_data_beats_ccm5
local_socket_inf0_inbound_data_beats_ccm6
local_socket_inf0_inbound_data_beats_ccm7
local_socket_inf0_outbound_data_beats_ccm0
local_socket_inf0_outbound_data_beats_ccm1
local_socket_inf0_outbound_data_beats_ccm2
local_socket_inf0_outbound_data_beats_ccm3
local_socket_inf0_outbound_data_beats_ccm4
local_socket_inf0_outbound_data_beats_ccm5
local_socket_inf0_outbound_data_beats_ccm6
local_socket_inf0_outbound_data_beats_ccm7
local_socket_inf1_inbound_data_beats_ccm0
local_socket_inf1_inbound_data_beats_ccm1
local_socket_inf1_inbound_data_beats_ccm2
local_socket_inf1_inbound_data_beats_ccm3
local_socket_inf1_inbound_data_beats_ccm4
local_socket_inf1_inbound_data_beats_ccm5
local_socket_inf1_inbound_data_beats_ccm6
local_socket_inf1_inbound_data_beats_ccm7
local_socket_inf1_outbound_data_beats_ccm0
local_socket_inf1_outbound_data_beats_ccm1
local_socket_inf1_outbound_data_beats_ccm2
local_socket_inf1_outbound_data_beats_ccm3
local_socket_inf1_outbound_data_beats_ccm4
local_socket_inf1_outbound_data_beats_ccm5
local_socket_inf1_outbound_data_beats_ccm6
local_socket_inf1_outbound_data_beats_ccm7
local_socket_outbound_data_beats_link0
local_socket_outbound_data_beats_link1
local_socket_outbound_data_beats_link2
local_socket_outbound_data_beats_link3
local_socket_outbound_data_beats_link4
local_socket_outbound_data_beats_link5
local_socket_outbound_data_beats_link6
local_socket_outbound_data_beats_link7
local_socket_upstream_read_beats_iom0
local_socket_upstream_read_beats_iom1
local_socket_upstream_read_beats_iom2
local_socket_upstream_read_beats_iom3
local_socket_upstream_write_beats_iom0
local_socket_upstream_write_beats_iom1
local_socket_upstream_write_beats_iom2
local_socket_upstream_write_beats_iom3
remote_processor_read_data_beats_cs0
remote_processor_read_data_beats_cs1
remote_processor_read_data_beats_cs10
remote_processor_read_data_beats_cs11
remote_processor_read_data_beats_cs2
remote_processor_read_data_beats_cs3
remote_processor_read_data_beats_cs4
remote_processor_read_data_beats_cs5
remote_processor_read_data_beats_cs6
remote_processor_read_data_beats_cs7
remote_processor_read_data_beats_cs8
remote_processor_read_data_beats_cs9
remote_processor_write_data_beats_cs0
remote_processor_write_data_beats_cs1
remote_processor_write_data_beats_cs10
remote_processor_write_data_beats_cs11
remote_processor_write_data_beats_cs2
remote_processor_write_data_beats_cs3
remote_processor_write_data_beats_cs4
remote_processor_write_data_beats_cs5
remote_processor_write_data_beats_cs6
remote_processor_write_data_beats_cs7
remote_processor_write_data_beats_cs8
remote_processor_write_data_beats_cs9
remote_socket_inf0_inbound_data_beats_ccm0
remote_socket_inf0_inbound_data_beats_ccm1
remote_socket_inf0_inbound_data_beats_ccm2
remote_socket_inf0_inbound_data_beats_ccm3
remote_socket_inf0_inbound_data_beats_ccm4
remote_socket_inf0_inbound_data_beats_ccm5
remote_socket_inf0_inbound_data_beats_ccm6
remote_socket_inf0_inbound_data_beats_ccm7
remote_socket_inf0_outbound_data_beats_ccm0
remote_socket_inf0_outbound_data_beats_ccm1
remote_socket_inf0_outbound_data_beats_ccm2
remote_socket_inf0_outbound_data_beats_ccm3
remote_socket_inf0_outbound_data_beats_ccm4
remote_socket_inf0_outbound_data_beats_ccm5
remote_socket_inf0_outbound_data_beats_ccm6
remote_socket_inf0_outbound_data_beats_ccm7
remote_socket_inf1_inbound_data_beats_ccm0
remote_socket_inf1_inbound_data_beats_ccm1
remote_socket_inf1_inbound_data_beats_ccm2
remote_socket_inf1_inbound_data_beats_ccm3
remote_socket_inf1_inbound_data_beats_ccm4
remote_socket_inf1_inbound_data_beats_ccm5
remote_socket_inf1_inbound_data_beats_ccm6
remote_socket_inf1_inbound_data_beats_ccm7
remote_socket_inf1_outbound_data_beats_ccm0
remote_socket_inf1_outbound_data_beats_ccm1
remote_socket_inf1_outbound_data_beats_ccm2
remote_socket_inf1_outbound_data_beats_ccm3
remote_socket_inf1_outbound_data_beats_ccm4
remote_socket_inf1_outbound_data_beats_ccm5
remote_socket_inf1_outbound_data_beats_ccm6
remote_socket_inf1_outbound_data_beats_ccm7
remote_socket_upstream_read_beats_iom0
remote_socket_upstream_read_beats_iom1
remote_socket_upstream_read_beats_iom2
remote_socket_upstream_read_beats_iom3
remote_socket_upstream_write_beats_iom0
remote_socket_upstream_write_beats_iom1
remote_socket_upstream_write_beats_iom2
remote_socket_upstream_write_beats_iom3
[amd_l3]
l3_lookup_state.all_coherent_accesses_to_l3
.l3_hit
.l3_miss
l3_xi_sampled_latency.all
.dram_far
.dram_near
.ext_far
.ext_near
.far_cache
.near_cache
l3_xi_sampled_latency_requests.all
.dram_far
.dram_near
.ext_far
.ext_near
.far_cache
.near_cache
[amd_umc]
umc_act_cmd.all
.rd
.wr
umc_cas_cmd.all
.rd
.wr
umc_data_slot_clks.all
.rd
.wr
umc_mem_clk
umc_pchg_cmd.all
.rd
.wr
[cpu]
all_data_cache_accesses event=0x29,umask=7
bp_de_redirect event=0x91
bp_dyn_ind_pred event=0x8e
bp_l1_tlb_fetch_hit.all event=0x94,umask=7
.if1g event=0x94,umask=4
.if2m event=0x94,umask=2
.if4k event=0x94,umask=1
bp_l1_tlb_miss_l2_tlb_hit event=0x84
bp_l1_tlb_miss_l2_tlb_miss.all event=0x85,umask=0xf
.coalesced_4k event=0x85,umask=8
.if1g event=0x85,umask=4
.if2m event=0x85,umask=2
.if4k event=0x85,umask=1
bp_l2_btb_correct event=0x8b
de_dis_dispatch_token_stalls1.fp_flush_recovery_stall event=0xae,umask=0x80
.fp_reg_file_rsrc_stall event=0xae,umask=0x20
.fp_sch_rsrc_stall event=0xae,umask=0x40
.int_phy_reg_file_rsrc_stall event=0xae,umask=1
.load_queue_rsrc_stall event=0xae,umask=2
.store_queue_rsrc_stall event=0xae,umask=4
.taken_brnch_buffer_rsrc event=0xae,umask=0x10
de_dis_dispatch_token_stalls2.int_sch0_token_stall event=0xaf,umask=1
.int_sch1_token_stall event=0xaf,umask=2
.int_sch2_token_stall event=0xaf,umask=4
.int_sch3_token_stall event=0xaf,umask=8
.retire_token_stall event=0xaf,umask=0x20
de_dis_ops_from_decoder.any_fp_dispatch event=0xab,umask=4
.disp_op_type.any_integer_dispatch event=0xab,umask=8
de_no_dispatch_per_slot.backend_stalls event=0x1a0,umask=0x1e
.no_ops_from_frontend event=0x1a0,umask=1
.smt_contention event=0x1a0,umask=0x60
de_op_queue_empty event=0xa9
de_src_op_disp.all event=0xaa,umask=7
.decoder event=0xaa,umask=1
.loop_buffer event=0xaa,umask=4
.op_cache event=0xaa,umask=2
ex_div_busy event=0xd3
ex_div_count event=0xd4
ex_no_retire.all event=0xd6,umask=0x1b
.empty event=0xd6,umask=1
.load_not_complete event=0xd6,umask=0xa2
.not_complete event=0xd6,umask=2
.other event=0xd6,umask=8
.thread_not_selected event=0xd6,umask=0x10
ex_ret_brn event=0xc2
ex_ret_brn_far event=0xc6
ex_ret_brn_ind_misp event=0xca
ex_ret_brn_misp event=0xc3
ex_ret_brn_tkn event=0xc4
ex_ret_brn_tkn_misp event=0xc5
ex_ret_cond event=0xd1
ex_ret_fused_instr event=0x1d0
ex_ret_ind_brch_instr event=0xcc
ex_ret_instr event=0xc0
ex_ret_msprd_brnch_instr_dir_msmtch event=0x1c7
ex_ret_near_ret event=0xc8
ex_ret_near_ret_mispred event=0xc9
ex_ret_ops event=0xc1
ex_ret_ucode_instr event=0x1c1
ex_ret_ucode_ops event=0x1c2
ex_ret_uncond_brnch_instr event=0x1c9
ex_ret_uncond_brnch_instr_mispred event=0x1c8
ex_tagged_ibs_ops.ibs_tagged_ops event=0x1cf,umask=1
.ibs_tagged_ops_ret event=0x1cf,umask=2
fp_disp_faults.all event=0xe,umask=0xf
.sse_avx_all event=0xe,umask=0xe
.x87_fill_fault event=0xe,umask=1
.xmm_fill_fault event=0xe,umask=2
.ymm_fill_fault event=0xe,umask=4
.ymm_spill_fault event=0xe,umask=8
fp_ops_retired_by_type.all event=0xa,umask=0xff
.scalar_add event=0xa,umask=1
.scalar_all event=0xa,umask=0xf
.scalar_blend event=0xa,umask=9
.scalar_cmp event=0xa,umask=7
.scalar_cvt event=0xa,umask=8
.scalar_div event=0xa,umask=5
.scalar_mac event=0xa,umask=4
.scalar_mul event=0xa,umask=3
.scalar_other event=0xa,umask=0xe
.scalar_sqrt event=0xa,umask=6
.scalar_sub event=0xa,umask=2
.vector_add event=0xa,umask=0x10
.vector_all event=0xa,umask=0xf0
.vector_blend event=0xa,umask=0x90
.vector_cmp event=0xa,umask=0x70
.vector_cvt event=0xa,umask=0x80
.vector_div event=0xa,umask=0x50
.vector_logical event=0xa,umask=0xd0
.vector_mac event=0xa,umask=0x40
.vector_mul event=0xa,umask=0x30
.vector_other event=0xa,umask=0xe0
.vector_shuffle event=0xa,umask=0xb0
.vector_sqrt event=0xa,umask=0x60
.vector_sub event=0xa,umask=0x20
fp_ops_retired_by_width.all event=8,umask=0x3f
.mmx_uops_retired event=8,umask=2
.pack_128_uops_retired event=8,umask=8
.pack_256_uops_retired event=8,umask=0x10
.pack_512_uops_retired event=8,umask=0x20
.scalar_uops_retired event=8,umask=4
.x87_uops_retired event=8,umask=1
fp_pack_ops_retired.all event=0xc,umask=0xff
.fp128_add event=0xc,umask=1
.fp128_all event=0xc,umask=0xf
.fp128_blend event=0xc,umask=9
.fp128_cmp event=0xc,umask=7
.fp128_cvt event=0xc,umask=8
.fp128_div event=0xc,umask=5
.fp128_logical event=0xc,umask=0xd
.fp128_mac event=0xc,umask=4
.fp128_mul event=0xc,umask=3
.fp128_other event=0xc,umask=0xe
.fp128_shuffle event=0xc,umask=0xb
.fp128_sqrt event=0xc,umask=6
.fp128_sub event=0xc,umask=2
.fp256_add event=0xc,umask=0x10
.fp256_all event=0xc,umask=0xf0
.fp256_blend event=0xc,umask=0x90
.fp256_cmp event=0xc,umask=0x70
.fp256_cvt event=0xc,umask=0x80
.fp256_div event=0xc,umask=0x50
.fp256_logical event=0xc,umask=0xd0
.fp256_mac event=0xc,umask=0x40
.fp256_mul event=0xc,umask=0x30
.fp256_other event=0xc,umask=0xe0
.fp256_shuffle event=0xc,umask=0xb0
.fp256_sqrt event=0xc,umask=0x60
.fp256_sub event=0xc,umask=0x20
fp_ret_sse_avx_ops.add_sub_flops event=3,umask=1
.all event=3,umask=0x1f
.bfloat_mac_flops event=3,umask=0x10
.div_flops event=3,umask=4
.mac_flops event=3,umask=8
.mult_flops event=3,umask=2
fp_ret_x87_fp_ops.add_sub_ops event=2,umask=1
.all event=2,umask=7
.div_sqrt_ops event=2,umask=4
.mul_ops event=2,umask=2
fp_retired_ser_ops.all event=5,umask=0xf
.sse_bot_ret event=5,umask=8
.sse_ctrl_ret event=5,umask=4
.x87_bot_ret event=5,umask=2
.x87_ctrl_ret event=5,umask=1
ic_cache_fill_l2 event=0x82
ic_cache_fill_sys event=0x83
ic_tag_hit_miss.all_instruction_cache_accesses event=0x18e,umask=0x1f
.instruction_cache_hit event=0x18e,umask=7
.instruction_cache_miss event=0x18e,umask=0x18
l2_cache_req_stat.all event=0x64,umask=0xff
.dc_access_in_l2 event=0x64,umask=0xf8
.dc_hit_in_l2 event=0x64,umask=0xf0
.ic_access_in_l2 event=0x64,umask=7
.ic_dc_hit_in_l2 event=0x64,umask=0xf6
.ic_dc_miss_in_l2 event=0x64,umask=9
.ic_fill_hit_s event=0x64,umask=2
.ic_fill_hit_x event=0x64,umask=4
.ic_fill_miss event=0x64,umask=1
.ic_hit_in_l2 event=0x64,umask=6
.ls_rd_blk_c event=0x64,umask=8
.ls_rd_blk_cs event=0x64,umask=0x80
.ls_rd_blk_l_hit_s event=0x64,umask=0x20
.ls_rd_blk_l_hit_x event=0x64,umask=0x40
.ls_rd_blk_x event=0x64,umask=0x10
l2_pf_hit_l2.all event=0x70,umask=0xff
.l1_region event=0x70,umask=0x80
.l1_stream event=0x70,umask=0x20
.l1_stride event=0x70,umask=0x40
.l2_burst event=0x70,umask=8
.l2_next_line event=0x70,umask=2
.l2_stream event=0x70,umask=1
.l2_stride event=0x70,umask=0x10
.l2_up_down event=0x70,umask=4
l2_pf_miss_l2_hit_l3.all event=0x71,umask=0xff
.l1_region event=0x71,umask=0x80
.l1_stream event=0x71,umask=0x20
.l1_stride event=0x71,umask=0x40
.l2_burst event=0x71,umask=8
.l2_next_line event=0x71,umask=2
.l2_stream event=0x71,umask=1
.l2_stride event=0x71,umask=0x10
.l2_up_down event=0x71,umask=4
l2_pf_miss_l2_l3.all event=0x72,umask=0xff
.l1_region event=0x72,umask=0x80
.l1_stream event=0x72,umask=0x20
.l1_stride event=0x72,umask=0x40
.l2_burst event=0x72,umask=8
.l2_next_line event=0x72,umask=2
.l2_stream event=0x72,umask=1
.l2_stride event=0x72,umask=0x10
.l2_up_down event=0x72,umask=4
l2_request_g1.all event=0x60,umask=0xff
.all_dc event=0x60,umask=0xe8
.all_no_prefetch event=0x60,umask=0xf9
.cacheable_ic_read event=0x60,umask=0x10
.change_to_x event=0x60,umask=8
.group2 event=0x60,umask=1
.l2_hw_pf event=0x60,umask=2
.ls_rd_blk_c_s event=0x60,umask=0x20
.prefetch_l2_cmd event=0x60,umask=4
.rd_blk_l event=0x60,umask=0x80
.rd_blk_x event=0x60,umask=0x40
ls_alloc_mab_count event=0x5f
ls_any_fills_from_sys.all event=0x44,umask=0xff
.all_dram_io event=0x44,umask=0x48
.alternate_memories event=0x44,umask=0x80
.dram_io_all event=0x44,umask=0x48
.dram_io_far event=0x44,umask=0x40
.dram_io_near event=0x44,umask=8
.far_all event=0x44,umask=0x50
.far_cache event=0x44,umask=0x10
.local_all event=0x44,umask=3
.local_ccx event=0x44,umask=2
.local_l2 event=0x44,umask=1
.near_cache event=0x44,umask=4
.remote_cache event=0x44,umask=0x14
ls_bad_status2.stli_other event=0x24,umask=2
ls_dispatch.ld_dispatch event=0x29,umask=1
.ld_st_dispatch event=0x29,umask=4
.store_dispatch event=0x29,umask=2
ls_dmnd_fills_from_sys.all event=0x43,umask=0xff
.alternate_memories event=0x43,umask=0x80
.dram_io_far event=0x43,umask=0x40
.dram_io_near event=0x43,umask=8
.far_cache event=0x43,umask=0x10
.local_ccx event=0x43,umask=2
.local_l2 event=0x43,umask=1
.near_cache event=0x43,umask=4
ls_hw_pf_dc_fills.all event=0x5a,umask=0xdf
.alternate_memories event=0x5a,umask=0x80
.dram_io_far event=0x5a,umask=0x40
.dram_io_near event=0x5a,umask=8
.far_cache event=0x5a,umask=0x10
.local_ccx event=0x5a,umask=2
.local_l2 event=0x5a,umask=1
.near_cache event=0x5a,umask=4
ls_inef_sw_pref.all event=0x52,umask=3
.data_pipe_sw_pf_dc_hit event=0x52,umask=1
.mab_mch_cnt event=0x52,umask=2
ls_int_taken event=0x2c
ls_l1_d_tlb_miss.all event=0x45,umask=0xff
.all_l2_miss event=0x45,umask=0xf0
.tlb_reload_1g_l2_hit event=0x45,umask=8
.tlb_reload_1g_l2_miss event=0x45,umask=0x80
.tlb_reload_2m_l2_hit event=0x45,umask=4
.tlb_reload_2m_l2_miss event=0x45,umask=0x40
.tlb_reload_4k_l2_hit event=0x45,umask=1
.tlb_reload_4k_l2_miss event=0x45,umask=0x10
.tlb_reload_coalesced_page_hit event=0x45,umask=2
.tlb_reload_coalesced_page_miss event=0x45,umask=0x20
ls_locks.bus_lock event=0x25,umask=1
ls_mab_alloc.all_allocations event=0x41,umask=0x7f
.hardware_prefetcher_allocations event=0x41,umask=0x40
.load_store_allocations event=0x41,umask=0x3f
ls_misal_loads.ma4k event=0x47,umask=2
.ma64 event=0x47,umask=1
ls_not_halted_cyc event=0x76
ls_not_halted_p0_cyc.p0_freq_cyc event=0x120,umask=1
ls_pref_instr_disp.all event=0x4b,umask=7
.prefetch event=0x4b,umask=1
.prefetch_nta event=0x4b,umask=4
.prefetch_w event=0x4b,umask=2
ls_ret_cl_flush event=0x26
ls_ret_cpuid event=0x27
ls_smi_rx event=0x2b
ls_st_commit_cancel2.st_commit_cancel_wcb_full event=0x37,umask=1
ls_stlf event=0x35
ls_sw_pf_dc_fills.all event=0x59,umask=0xdf
.alternate_memories event=0x59,umask=0x80
.dram_io_far event=0x59,umask=0x40
.dram_io_near event=0x59,umask=8
.far_cache event=0x59,umask=0x10
.local_ccx event=0x59,umask=2
.local_l2 event=0x59,umask=1
.near_cache event=0x59,umask=4
ls_tlb_flush.all event=0x78,umask=0xff
op_cache_hit_miss.all_op_cache_accesses event=0x28f,umask=7
.op_cache_hit event=0x28f,umask=3
.op_cache_miss event=0x28f,umask=4
packed_int_op_type.all event=0xd,umask=0xff
.int128_add event=0xd,umask=1
.int128_aes event=0xd,umask=5
.int128_all event=0xd,umask=0xf
.int128_clm event=0xd,umask=8
.int128_cmp event=0xd,umask=7
.int128_logical event=0xd,umask=0xd
.int128_mac event=0xd,umask=4
.int128_mov event=0xd,umask=0xa
.int128_mul event=0xd,umask=3
.int128_other event=0xd,umask=0xe
.int128_pack event=0xd,umask=0xc
.int128_sha event=0xd,umask=6
.int128_shift event=0xd,umask=9
.int128_shuffle event=0xd,umask=0xb
.int128_sub event=0xd,umask=2
.int256_add event=0xd,umask=0x10
.int256_all event=0xd,umask=0xf0
.int256_cmp event=0xd,umask=0x70
.int256_logical event=0xd,umask=0xd0
.int256_mac event=0xd,umask=0x40
.int256_mov event=0xd,umask=0xa0
.int256_mul event=0xd,umask=0x30
.int256_other event=0xd,umask=0xe0
.int256_pack event=0xd,umask=0xc0
.int256_shift event=0xd,umask=0x90
.int256_shuffle event=0xd,umask=0xb0
.int256_sub event=0xd,umask=0x20
resyncs_or_nc_redirects event=0x96
sse_avx_ops_retired.all event=0xb,umask=0xff
.mmx_add event=0xb,umask=1
.mmx_all event=0xb,umask=0xf
.mmx_cmp event=0xb,umask=7
.mmx_logical event=0xb,umask=0xd
.mmx_mac event=0xb,umask=4
.mmx_mov event=0xb,umask=0xa
.mmx_mul event=0xb,umask=3
.mmx_other event=0xb,umask=0xe
.mmx_pack event=0xb,umask=0xc
.mmx_shift event=0xb,umask=9
.mmx_shuffle event=0xb,umask=0xb
.mmx_sub event=0xb,umask=2
.sse_avx_add event=0xb,umask=0x10
.sse_avx_aes event=0xb,umask=0x50
.sse_avx_all event=0xb,umask=0xf0
.sse_avx_clm event=0xb,umask=0x80
.sse_avx_cmp event=0xb,umask=0x70
.sse_avx_logical event=0xb,umask=0xd0
.sse_avx_mac event=0xb,umask=0x40
.sse_avx_mov event=0xb,umask=0xa0
.sse_avx_mul event=0xb,umask=0x30
.sse_avx_other event=0xb,umask=0xe0
.sse_avx_pack event=0xb,umask=0xc0
.sse_avx_sha event=0xb,umask=0x60
.sse_avx_shift event=0xb,umask=0x90
.sse_avx_shuffle event=0xb,umask=0xb0
.sse_avx_sub event=0xb,umask=0x20`;
