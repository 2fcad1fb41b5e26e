// Made by `npm run catalog` from the list that AMD publishes for amdzen1, as Linux 6.12 carries it.
export const table: string = `all_l2_cache_accesses	cpu	l2_request_g1.all_no_prefetch + l2_pf_hit_l2 + l2_pf_miss_l2_hit_l3 + l2_pf_miss_l2_l3	l2_cache
all_l2_cache_hits	cpu	l2_cache_req_stat.ic_dc_hit_in_l2 + l2_pf_hit_l2	l2_cache
all_l2_cache_misses	cpu	l2_cache_req_stat.ic_dc_miss_in_l2 + l2_pf_miss_l2_hit_l3 + l2_pf_miss_l2_l3	l2_cache
all_remote_links_outbound	cpu	remote_outbound_data_controller_0 + remote_outbound_data_controller_1 + remote_outbound_data_controller_2 + remote_outbound_data_controller_3	data_fabric		3e-5MiB
branch_misprediction_ratio	cpu	d_ratio(ex_ret_brn_misp, ex_ret_brn)	branch_prediction		100%
ic_fetch_miss_ratio	cpu	d_ratio(l2_cache_req_stat.ic_access_in_l2, bp_l1_tlb_fetch_hit + bp_l1_tlb_miss_l2_hit + bp_l1_tlb_miss_l2_miss)	l2_cache		100%
l1_itlb_misses	cpu	bp_l1_tlb_miss_l2_hit + bp_l1_tlb_miss_l2_miss	tlb
l2_cache_accesses_from_l2_hwpf	cpu	l2_pf_hit_l2 + l2_pf_miss_l2_hit_l3 + l2_pf_miss_l2_l3	l2_cache
l2_cache_misses_from_l2_hwpf	cpu	l2_pf_miss_l2_hit_l3 + l2_pf_miss_l2_l3	l2_cache
l3_read_miss_latency	cpu	(xi_sys_fill_latency * 16) / xi_ccx_sdp_req1.all_l3_miss_req_typs	l3_cache		1core clocks
nps1_die_to_dram	cpu	dram_channel_data_controller_0 + dram_channel_data_controller_1 + dram_channel_data_controller_2 + dram_channel_data_controller_3 + dram_channel_data_controller_4 + dram_channel_data_controller_5 + dram_channel_data_controller_6 + dram_channel_data_controller_7	data_fabric		6.1e-5MiB	NO_GROUP_EVENTS`;
