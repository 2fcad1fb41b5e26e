// Made by `npm run catalog` from the list that AMD publishes for amdzen5, as Linux 6.12 carries it.
export const table: string = `all_data_cache_accesses_pti	cpu	ls_dispatch.all / instructions	l1_dcache		1e3per_1k_instr
all_l1_data_cache_fills_pti	cpu	ls_any_fills_from_sys.all / instructions	l1_dcache		1e3per_1k_instr
all_l2_cache_accesses_pti	cpu	(l2_request_g1.all_no_prefetch + l2_pf_hit_l2.l2_hwpf + l2_pf_miss_l2_hit_l3.l2_hwpf + l2_pf_miss_l2_l3.l2_hwpf) / instructions	l2_cache		1e3per_1k_instr
all_l2_cache_hits_pti	cpu	(l2_cache_req_stat.ic_dc_hit_in_l2 + l2_pf_hit_l2.l2_hwpf) / instructions	l2_cache		1e3per_1k_instr
all_l2_cache_misses_pti	cpu	(l2_cache_req_stat.ic_dc_miss_in_l2 + l2_pf_miss_l2_hit_l3.l2_hwpf + l2_pf_miss_l2_l3.l2_hwpf) / instructions	l2_cache		1e3per_1k_instr
all_tlbs_flushed_pti	cpu	ls_tlb_flush.all / instructions	tlb		1e3per_1k_instr
backend_bound	cpu	d_ratio(de_no_dispatch_per_slot.backend_stalls, total_dispatch_slots)	PipelineL1		100%slots
backend_bound_by_cpu	cpu	backend_bound * (1 - d_ratio(ex_no_retire.load_not_complete, ex_no_retire.not_complete))	PipelineL2;backend_bound_group		100%slots
backend_bound_by_memory	cpu	backend_bound * d_ratio(ex_no_retire.load_not_complete, ex_no_retire.not_complete)	PipelineL2;backend_bound_group		100%slots
bad_speculation	cpu	d_ratio(de_src_op_disp.all - ex_ret_ops, total_dispatch_slots)	PipelineL1		100%ops
bad_speculation_from_mispredicts	cpu	d_ratio(bad_speculation * ex_ret_brn_misp, ex_ret_brn_misp + bp_redirects.resync)	PipelineL2;bad_speculation_group		100%ops
bad_speculation_from_pipeline_restarts	cpu	d_ratio(bad_speculation * bp_redirects.resync, ex_ret_brn_misp + bp_redirects.resync)	PipelineL2;bad_speculation_group		100%ops
branch_misprediction_rate	cpu	d_ratio(ex_ret_brn_misp, ex_ret_brn)	branch_prediction		1per_branch
frontend_bound	cpu	d_ratio(de_no_dispatch_per_slot.no_ops_from_frontend, total_dispatch_slots)	PipelineL1		100%slots
frontend_bound_by_bandwidth	cpu	d_ratio(de_no_dispatch_per_slot.no_ops_from_frontend - (8 * cpu@de_no_dispatch_per_slot.no_ops_from_frontend\\,cmask\\=0x8@), total_dispatch_slots)	PipelineL2;frontend_bound_group		100%slots
frontend_bound_by_latency	cpu	d_ratio((8 * cpu@de_no_dispatch_per_slot.no_ops_from_frontend\\,cmask\\=0x8@), total_dispatch_slots)	PipelineL2;frontend_bound_group		100%slots
ic_fetch_miss_ratio	cpu	d_ratio(ic_tag_hit_miss.instruction_cache_miss, ic_tag_hit_miss.all_instruction_cache_accesses)			100%
l1_data_cache_fills_from_different_ccx_pti	cpu	ls_any_fills_from_sys.remote_cache / instructions	l1_dcache		1e3per_1k_instr
l1_data_cache_fills_from_memory_pti	cpu	ls_any_fills_from_sys.dram_io_all / instructions	l1_dcache		1e3per_1k_instr
l1_data_cache_fills_from_remote_node_pti	cpu	ls_any_fills_from_sys.far_all / instructions	l1_dcache		1e3per_1k_instr
l1_data_cache_fills_from_same_ccx_pti	cpu	ls_any_fills_from_sys.local_all / instructions	l1_dcache		1e3per_1k_instr
l1_demand_data_cache_fills_from_far_cache_pti	cpu	ls_dmnd_fills_from_sys.far_cache / instructions	l1_dcache		1e3per_1k_instr
l1_demand_data_cache_fills_from_far_memory_pti	cpu	ls_dmnd_fills_from_sys.dram_io_far / instructions	l1_dcache		1e3per_1k_instr
l1_demand_data_cache_fills_from_local_l2_pti	cpu	ls_dmnd_fills_from_sys.local_l2 / instructions	l1_dcache		1e3per_1k_instr
l1_demand_data_cache_fills_from_near_cache_pti	cpu	ls_dmnd_fills_from_sys.near_cache / instructions	l1_dcache		1e3per_1k_instr
l1_demand_data_cache_fills_from_near_memory_pti	cpu	ls_dmnd_fills_from_sys.dram_io_near / instructions	l1_dcache		1e3per_1k_instr
l1_demand_data_cache_fills_from_same_ccx_pti	cpu	ls_dmnd_fills_from_sys.local_ccx / instructions	l1_dcache		1e3per_1k_instr
l1_dtlb_misses_pti	cpu	ls_l1_d_tlb_miss.all / instructions	tlb		1e3per_1k_instr
l1_itlb_misses_pti	cpu	(bp_l1_tlb_miss_l2_tlb_hit + bp_l1_tlb_miss_l2_tlb_miss.all) / instructions	tlb		1e3per_1k_instr
l2_cache_accesses_from_l1_dc_misses_pti	cpu	l2_request_g1.all_dc / instructions	l2_cache		1e3per_1k_instr
l2_cache_accesses_from_l1_ic_misses_pti	cpu	l2_request_g1.cacheable_ic_read / instructions	l2_cache		1e3per_1k_instr
l2_cache_accesses_from_l2_hwpf_pti	cpu	(l2_pf_hit_l2.l1_dc_l2_hwpf + l2_pf_miss_l2_hit_l3.l1_dc_l2_hwpf + l2_pf_miss_l2_l3.l1_dc_l2_hwpf) / instructions	l2_cache		1e3per_1k_instr
l2_cache_hits_from_l1_dc_miss_pti	cpu	l2_cache_req_stat.dc_hit_in_l2 / instructions	l2_cache		1e3per_1k_instr
l2_cache_hits_from_l1_ic_miss_pti	cpu	l2_cache_req_stat.ic_hit_in_l2 / instructions	l2_cache		1e3per_1k_instr
l2_cache_hits_from_l2_hwpf_pti	cpu	l2_pf_hit_l2.l1_dc_l2_hwpf / instructions	l2_cache		1e3per_1k_instr
l2_cache_misses_from_l1_dc_miss_pti	cpu	l2_cache_req_stat.ls_rd_blk_c / instructions	l2_cache		1e3per_1k_instr
l2_cache_misses_from_l1_ic_miss_pti	cpu	l2_cache_req_stat.ic_fill_miss / instructions	l2_cache		1e3per_1k_instr
l2_cache_misses_from_l2_hwpf_pti	cpu	(l2_pf_miss_l2_hit_l3.l1_dc_l2_hwpf + l2_pf_miss_l2_l3.l1_dc_l2_hwpf) / instructions	l2_cache		1e3per_1k_instr
l2_dtlb_misses_pti	cpu	ls_l1_d_tlb_miss.all_l2_miss / instructions	tlb		1e3per_1k_instr
l2_itlb_misses_pti	cpu	bp_l1_tlb_miss_l2_tlb_miss.all / instructions	tlb		1e3per_1k_instr
l3_cache_accesses	cpu	l3_lookup_state.all_coherent_accesses_to_l3	l3_cache
l3_misses	cpu	l3_lookup_state.l3_miss	l3_cache
l3_read_miss_latency	cpu	(l3_xi_sampled_latency.all * 10) / l3_xi_sampled_latency_requests.all	l3_cache		1ns
l3_read_miss_latency_for_local_dram	cpu	(l3_xi_sampled_latency.dram_near * 10) / l3_xi_sampled_latency_requests.dram_near	l3_cache		1ns
l3_read_miss_latency_for_remote_dram	cpu	(l3_xi_sampled_latency.dram_far * 10) / l3_xi_sampled_latency_requests.dram_far	l3_cache		1ns
macro_ops_dispatched	cpu	de_src_op_disp.all	decoder
macro_ops_retired	cpu	ex_ret_ops
op_cache_fetch_miss_ratio	cpu	d_ratio(op_cache_hit_miss.op_cache_miss, op_cache_hit_miss.all_op_cache_accesses)			100%
retiring	cpu	d_ratio(ex_ret_ops, total_dispatch_slots)	PipelineL1		100%slots
retiring_from_fastpath	cpu	retiring * (1 - d_ratio(ex_ret_ucode_ops, ex_ret_ops))	PipelineL2;retiring_group		100%slots
retiring_from_microcode	cpu	retiring * d_ratio(ex_ret_ucode_ops, ex_ret_ops)	PipelineL2;retiring_group		100%slots
smt_contention	cpu	d_ratio(de_no_dispatch_per_slot.smt_contention, total_dispatch_slots)	PipelineL1		100%slots
sse_avx_stalls	cpu	fp_disp_faults.sse_avx_all
total_dispatch_slots	cpu	8 * ls_not_halted_cyc			1slots
umc_activate_cmd_rate	cpu	d_ratio(umc_act_cmd.all * 1000, umc_mem_clk)	memory_controller		1per_memclk
umc_cas_cmd_rate	cpu	d_ratio(umc_cas_cmd.all * 1000, umc_mem_clk)	memory_controller		1per_memclk
umc_cas_cmd_read_ratio	cpu	d_ratio(umc_cas_cmd.rd, umc_cas_cmd.all)	memory_controller		100%
umc_cas_cmd_write_ratio	cpu	d_ratio(umc_cas_cmd.wr, umc_cas_cmd.all)	memory_controller		100%
umc_data_bus_utilization	cpu	d_ratio(umc_data_slot_clks.all / 2, umc_mem_clk)	memory_controller		100%
umc_mem_bandwidth	cpu	(umc_cas_cmd.all * 64) / 1e6 / duration_time	memory_controller		1MB/s
umc_mem_read_bandwidth	cpu	(umc_cas_cmd.rd * 64) / 1e6 / duration_time	memory_controller		1MB/s
umc_mem_write_bandwidth	cpu	(umc_cas_cmd.wr * 64) / 1e6 / duration_time	memory_controller		1MB/s
umc_precharge_cmd_rate	cpu	d_ratio(umc_pchg_cmd.all * 1000, umc_mem_clk)	memory_controller		1per_memclk`;
