// Made by `npm run catalog` from the list that Intel publishes for sierraforest, as Linux 6.12 carries it.
export const table: string = `C1_Core_Residency	cpu	cstate_core@c1\\-residency@ / TSC	Power		100%
C6_Core_Residency	cpu	cstate_core@c6\\-residency@ / TSC	Power		100%
C6_Module_Residency	cpu	cstate_module@c6\\-residency@ / TSC	Power		100%
C6_Pkg_Residency	cpu	cstate_pkg@c6\\-residency@ / TSC	Power		100%
cpi	cpu	CPU_CLK_UNHALTED.THREAD / INST_RETIRED.ANY			1per_instr
cpu_operating_frequency	cpu	CPU_CLK_UNHALTED.THREAD / CPU_CLK_UNHALTED.REF_TSC * #SYSTEM_TSC_FREQ / 1e9			1GHz
cpu_utilization	cpu	tma_info_system_cpu_utilization			100%
dtlb_2nd_level_2mb_large_page_load_mpi	cpu	DTLB_LOAD_MISSES.WALK_COMPLETED_2M_4M / INST_RETIRED.ANY			1per_instr
dtlb_2nd_level_load_mpi	cpu	DTLB_LOAD_MISSES.WALK_COMPLETED / INST_RETIRED.ANY			1per_instr
dtlb_2nd_level_store_mpi	cpu	DTLB_STORE_MISSES.WALK_COMPLETED / INST_RETIRED.ANY			1per_instr
iio_bandwidth_read	cpu	UNC_IIO_DATA_REQ_OF_CPU.MEM_READ.ALL_PARTS * 4 / 1e6 / duration_time			1MB/s
iio_bandwidth_write	cpu	UNC_IIO_DATA_REQ_OF_CPU.MEM_WRITE.ALL_PARTS * 4 / 1e6 / duration_time			1MB/s
io_bandwidth_read	cpu	UNC_CHA_TOR_INSERTS.IO_PCIRDCUR * 64 / 1e6 / duration_time			1MB/s
io_bandwidth_read_local	cpu	UNC_CHA_TOR_INSERTS.IO_PCIRDCUR_LOCAL * 64 / 1e6 / duration_time			1MB/s
io_bandwidth_read_remote	cpu	UNC_CHA_TOR_INSERTS.IO_PCIRDCUR_REMOTE * 64 / 1e6 / duration_time			1MB/s
io_bandwidth_write	cpu	(UNC_CHA_TOR_INSERTS.IO_ITOM + UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR) * 64 / 1e6 / duration_time			1MB/s
io_bandwidth_write_local	cpu	(UNC_CHA_TOR_INSERTS.IO_ITOM_LOCAL + UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR_LOCAL) * 64 / 1e6 / duration_time			1MB/s
io_bandwidth_write_remote	cpu	(UNC_CHA_TOR_INSERTS.IO_ITOM_REMOTE + UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR_REMOTE) * 64 / 1e6 / duration_time			1MB/s
itlb_2nd_level_large_page_mpi	cpu	ITLB_MISSES.WALK_COMPLETED_2M_4M / INST_RETIRED.ANY			1per_instr
itlb_2nd_level_mpi	cpu	ITLB_MISSES.WALK_COMPLETED / INST_RETIRED.ANY			1per_instr
l1_i_code_read_misses_with_prefetches_per_instr	cpu	ICACHE.MISSES / INST_RETIRED.ANY			1per_instr
l1d_demand_data_read_hits_per_instr	cpu	MEM_LOAD_UOPS_RETIRED.L1_HIT / INST_RETIRED.ANY			1per_instr
l2_demand_data_read_hits_per_instr	cpu	MEM_LOAD_UOPS_RETIRED.L2_HIT / INST_RETIRED.ANY			1per_instr
l2_demand_data_read_mpi	cpu	MEM_LOAD_UOPS_RETIRED.L2_MISS / INST_RETIRED.ANY			1per_instr
l2_mpi	cpu	LONGEST_LAT_CACHE.REFERENCE / INST_RETIRED.ANY			1per_instr
llc_code_read_mpi_demand_plus_prefetch	cpu	(UNC_CHA_TOR_INSERTS.IA_MISS_CRD + UNC_CHA_TOR_INSERTS.IA_MISS_CRD_PREF) / INST_RETIRED.ANY			1per_instr
llc_data_read_mpi_demand_plus_prefetch	cpu	(UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF + UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFDATA) / INST_RETIRED.ANY			1per_instr
llc_demand_data_read_miss_latency	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_OPT / UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT) / (UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_OPT) * #num_packages)) * duration_time			1ns
llc_miss_local_memory_bandwidth_read	cpu	UNC_CHA_REQUESTS.READS_LOCAL * 64 / 1e6 / duration_time			1MB/s
llc_miss_local_memory_bandwidth_write	cpu	UNC_CHA_REQUESTS.WRITES_LOCAL * 64 / 1e6 / duration_time			1MB/s
llc_miss_remote_memory_bandwidth_read	cpu	UNC_CHA_REQUESTS.READS_REMOTE * 64 / 1e6 / duration_time			1MB/s
llc_miss_remote_memory_bandwidth_write	cpu	UNC_CHA_REQUESTS.WRITES_REMOTE * 64 / 1e6 / duration_time			1MB/s
loads_retired_per_instr	cpu	MEM_UOPS_RETIRED.ALL_LOADS / INST_RETIRED.ANY			1per_instr
memory_bandwidth_read	cpu	(UNC_M_CAS_COUNT_SCH0.RD + UNC_M_CAS_COUNT_SCH1.RD) * 64 / 1e6 / duration_time			1MB/s
memory_bandwidth_total	cpu	(UNC_M_CAS_COUNT_SCH0.RD + UNC_M_CAS_COUNT_SCH1.RD + UNC_M_CAS_COUNT_SCH0.WR + UNC_M_CAS_COUNT_SCH1.WR) * 64 / 1e6 / duration_time			1MB/s
memory_bandwidth_write	cpu	(UNC_M_CAS_COUNT_SCH0.WR + UNC_M_CAS_COUNT_SCH1.WR) * 64 / 1e6 / duration_time			1MB/s
numa_reads_addressed_to_local_dram	cpu	(UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_LOCAL) / (UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_REMOTE + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_REMOTE)			100%
numa_reads_addressed_to_remote_dram	cpu	(UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_REMOTE + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_REMOTE) / (UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_REMOTE + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_OPT_PREF_REMOTE)			100%
smi_cycles	cpu	((msr@aperf@ - cycles) / msr@aperf@ if msr@smi@ > 0 else 0)	smi	smi_cycles > 0.1	100%
smi_num	cpu	msr@smi@	smi		1SMI#
stores_retired_per_instr	cpu	MEM_UOPS_RETIRED.ALL_STORES / INST_RETIRED.ANY			1per_instr
tma_allocation_restriction	cpu	tma_core_bound	TopdownL3;tma_L3_group;tma_core_bound_group	tma_allocation_restriction > 0.1 & (tma_core_bound > 0.1 & tma_backend_bound > 0.1)	100%
tma_backend_bound	cpu	TOPDOWN_BE_BOUND.ALL_P / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL1;tma_L1_group	tma_backend_bound > 0.1	100%		TopdownL1
tma_bad_speculation	cpu	TOPDOWN_BAD_SPECULATION.ALL_P / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL1;tma_L1_group	tma_bad_speculation > 0.15	100%		TopdownL1
tma_branch_detect	cpu	TOPDOWN_FE_BOUND.BRANCH_DETECT / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_latency_group	tma_branch_detect > 0.05 & (tma_ifetch_latency > 0.15 & tma_frontend_bound > 0.2)	100%
tma_branch_mispredicts	cpu	TOPDOWN_BAD_SPECULATION.MISPREDICT / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL2;tma_L2_group;tma_bad_speculation_group	tma_branch_mispredicts > 0.05 & tma_bad_speculation > 0.15	100%		TopdownL2
tma_branch_resteer	cpu	TOPDOWN_FE_BOUND.BRANCH_RESTEER / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_latency_group	tma_branch_resteer > 0.05 & (tma_ifetch_latency > 0.15 & tma_frontend_bound > 0.2)	100%
tma_cisc	cpu	TOPDOWN_FE_BOUND.CISC / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_bandwidth_group	tma_cisc > 0.05 & (tma_ifetch_bandwidth > 0.1 & tma_frontend_bound > 0.2)	100%
tma_core_bound	cpu	TOPDOWN_BE_BOUND.ALLOC_RESTRICTIONS / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL2;tma_L2_group;tma_backend_bound_group	tma_core_bound > 0.1 & tma_backend_bound > 0.1	100%		TopdownL2
tma_decode	cpu	TOPDOWN_FE_BOUND.DECODE / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_bandwidth_group	tma_decode > 0.05 & (tma_ifetch_bandwidth > 0.1 & tma_frontend_bound > 0.2)	100%
tma_fast_nuke	cpu	TOPDOWN_BAD_SPECULATION.FASTNUKE / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_machine_clears_group	tma_fast_nuke > 0.05 & (tma_machine_clears > 0.05 & tma_bad_speculation > 0.15)	100%
tma_frontend_bound	cpu	TOPDOWN_FE_BOUND.ALL_P / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL1;tma_L1_group	tma_frontend_bound > 0.2	100%		TopdownL1
tma_icache_misses	cpu	TOPDOWN_FE_BOUND.ICACHE / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_latency_group	tma_icache_misses > 0.05 & (tma_ifetch_latency > 0.15 & tma_frontend_bound > 0.2)	100%
tma_ifetch_bandwidth	cpu	TOPDOWN_FE_BOUND.FRONTEND_BANDWIDTH / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL2;tma_L2_group;tma_frontend_bound_group	tma_ifetch_bandwidth > 0.1 & tma_frontend_bound > 0.2	100%		TopdownL2
tma_ifetch_latency	cpu	TOPDOWN_FE_BOUND.FRONTEND_LATENCY / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL2;tma_L2_group;tma_frontend_bound_group	tma_ifetch_latency > 0.15 & tma_frontend_bound > 0.2	100%		TopdownL2
tma_info_arith_inst_mix_ipflop	cpu	INST_RETIRED.ANY / FP_FLOPS_RETIRED.ALL	Flops
tma_info_arith_inst_mix_ipfparith_avx128	cpu	INST_RETIRED.ANY / (FP_INST_RETIRED.128B_DP + FP_INST_RETIRED.128B_SP)	Flops
tma_info_arith_inst_mix_ipfparith_scalar_dp	cpu	INST_RETIRED.ANY / FP_INST_RETIRED.64B_DP	Flops
tma_info_arith_inst_mix_ipfparith_scalar_sp	cpu	INST_RETIRED.ANY / FP_INST_RETIRED.32B_SP	Flops
tma_info_bottleneck_%_dtlb_miss_bound_cycles	cpu	tma_info_bottleneck_dtlb_miss_bound_cycles
tma_info_bottleneck_%_ifetch_miss_bound_cycles	cpu	tma_info_bottleneck_ifetch_miss_bound_cycles	Ifetch
tma_info_bottleneck_%_load_miss_bound_cycles	cpu	tma_info_bottleneck_load_miss_bound_cycles	Load_Store_Miss
tma_info_bottleneck_%_mem_exec_bound_cycles	cpu	tma_info_bottleneck_mem_exec_bound_cycles	Mem_Exec
tma_info_bottleneck_dtlb_miss_bound_cycles	cpu	100 * (LD_HEAD.DTLB_MISS_AT_RET + LD_HEAD.PGWALK_AT_RET) / CPU_CLK_UNHALTED.CORE	Cycles		100%
tma_info_bottleneck_ifetch_miss_bound_cycles	cpu	100 * MEM_BOUND_STALLS_IFETCH.ALL / CPU_CLK_UNHALTED.CORE	Cycles;Ifetch		100%
tma_info_bottleneck_load_miss_bound_cycles	cpu	100 * MEM_BOUND_STALLS_LOAD.ALL / CPU_CLK_UNHALTED.CORE	Cycles;Load_Store_Miss		100%
tma_info_bottleneck_mem_exec_bound_cycles	cpu	100 * LD_HEAD.ANY_AT_RET / CPU_CLK_UNHALTED.CORE	Cycles;Mem_Exec		100%
tma_info_br_inst_mix_ipbranch	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.ALL_BRANCHES
tma_info_br_inst_mix_ipcall	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.NEAR_CALL
tma_info_br_inst_mix_ipfarbranch	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.FAR_BRANCH:u
tma_info_br_inst_mix_ipmisp_cond_ntaken	cpu	INST_RETIRED.ANY / (BR_MISP_RETIRED.COND - BR_MISP_RETIRED.COND_TAKEN)
tma_info_br_inst_mix_ipmisp_cond_taken	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.COND_TAKEN
tma_info_br_inst_mix_ipmisp_indirect	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.INDIRECT
tma_info_br_inst_mix_ipmisp_ret	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.RETURN
tma_info_br_inst_mix_ipmispredict	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.ALL_BRANCHES
tma_info_br_mispredict_bound_branch_mispredict_ratio	cpu	BR_MISP_RETIRED.ALL_BRANCHES / BR_INST_RETIRED.ALL_BRANCHES
tma_info_br_mispredict_bound_branch_mispredict_to_unknown_branch_ratio	cpu	BR_MISP_RETIRED.ALL_BRANCHES / BACLEARS.ANY
tma_info_buffer_stalls_%_load_buffer_stall_cycles	cpu	tma_info_buffer_stalls_load_buffer_stall_cycles
tma_info_buffer_stalls_%_mem_rsv_stall_cycles	cpu	tma_info_buffer_stalls_mem_rsv_stall_cycles
tma_info_buffer_stalls_%_store_buffer_stall_cycles	cpu	tma_info_buffer_stalls_store_buffer_stall_cycles
tma_info_buffer_stalls_load_buffer_stall_cycles	cpu	100 * MEM_SCHEDULER_BLOCK.LD_BUF / CPU_CLK_UNHALTED.CORE			100%
tma_info_buffer_stalls_mem_rsv_stall_cycles	cpu	100 * MEM_SCHEDULER_BLOCK.RSV / CPU_CLK_UNHALTED.CORE			100%
tma_info_buffer_stalls_store_buffer_stall_cycles	cpu	100 * MEM_SCHEDULER_BLOCK.ST_BUF / CPU_CLK_UNHALTED.CORE			100%
tma_info_core_cpi	cpu	CPU_CLK_UNHALTED.CORE / INST_RETIRED.ANY
tma_info_core_flopc	cpu	FP_FLOPS_RETIRED.ALL / CPU_CLK_UNHALTED.CORE	Flops
tma_info_core_ipc	cpu	INST_RETIRED.ANY / CPU_CLK_UNHALTED.CORE
tma_info_core_upi	cpu	TOPDOWN_RETIRING.ALL_P / INST_RETIRED.ANY
tma_info_ifetch_miss_bound_%_ifetchmissbound_with_l2hit	cpu	tma_info_ifetch_miss_bound_ifetchmissbound_with_l2hit
tma_info_ifetch_miss_bound_%_ifetchmissbound_with_l3hit	cpu	tma_info_ifetch_miss_bound_ifetchmissbound_with_l3hit
tma_info_ifetch_miss_bound_%_ifetchmissbound_with_l3miss	cpu	100 * MEM_BOUND_STALLS_IFETCH.LLC_MISS / MEM_BOUND_STALLS_IFETCH.ALL
tma_info_ifetch_miss_bound_ifetchmissbound_with_l2hit	cpu	100 * MEM_BOUND_STALLS_IFETCH.L2_HIT / MEM_BOUND_STALLS_IFETCH.ALL			100%
tma_info_ifetch_miss_bound_ifetchmissbound_with_l3hit	cpu	100 * MEM_BOUND_STALLS_IFETCH.LLC_HIT / MEM_BOUND_STALLS_IFETCH.ALL			100%
tma_info_load_miss_bound_%_loadmissbound_with_l2hit	cpu	tma_info_load_miss_bound_loadmissbound_with_l2hit	load_store_bound
tma_info_load_miss_bound_%_loadmissbound_with_l3hit	cpu	tma_info_load_miss_bound_loadmissbound_with_l3hit	load_store_bound
tma_info_load_miss_bound_%_loadmissbound_with_l3miss	cpu	100 * MEM_BOUND_STALLS_LOAD.LLC_MISS / MEM_BOUND_STALLS_LOAD.ALL	load_store_bound
tma_info_load_miss_bound_loadmissbound_with_l2hit	cpu	100 * MEM_BOUND_STALLS_LOAD.L2_HIT / MEM_BOUND_STALLS_LOAD.ALL	load_store_bound		100%
tma_info_load_miss_bound_loadmissbound_with_l3hit	cpu	100 * MEM_BOUND_STALLS_LOAD.LLC_HIT / MEM_BOUND_STALLS_LOAD.ALL	load_store_bound		100%
tma_info_load_store_bound_l1_bound	cpu	100 * LD_HEAD.L1_BOUND_AT_RET / CPU_CLK_UNHALTED.CORE	load_store_bound
tma_info_load_store_bound_load_bound	cpu	100 * (LD_HEAD.L1_BOUND_AT_RET + MEM_BOUND_STALLS_LOAD.ALL) / CPU_CLK_UNHALTED.CORE	load_store_bound
tma_info_load_store_bound_store_bound	cpu	100 * (MEM_SCHEDULER_BLOCK.ST_BUF / MEM_SCHEDULER_BLOCK.ALL) * tma_mem_scheduler	load_store_bound
tma_info_machine_clear_bound_machine_clears_fp_assist_pki	cpu	1e3 * MACHINE_CLEARS.FP_ASSIST / INST_RETIRED.ANY
tma_info_machine_clear_bound_machine_clears_page_fault_pki	cpu	1e3 * MACHINE_CLEARS.PAGE_FAULT / INST_RETIRED.ANY
tma_info_machine_clear_bound_machine_clears_smc_pki	cpu	1e3 * MACHINE_CLEARS.SMC / INST_RETIRED.ANY
tma_info_mem_exec_blocks_%_loads_with_adressaliasing	cpu	tma_info_mem_exec_blocks_loads_with_adressaliasing
tma_info_mem_exec_blocks_%_loads_with_storefwdblk	cpu	tma_info_mem_exec_blocks_loads_with_storefwdblk
tma_info_mem_exec_blocks_loads_with_adressaliasing	cpu	100 * LD_BLOCKS.ADDRESS_ALIAS / MEM_UOPS_RETIRED.ALL_LOADS			100%
tma_info_mem_exec_blocks_loads_with_storefwdblk	cpu	100 * LD_BLOCKS.DATA_UNKNOWN / MEM_UOPS_RETIRED.ALL_LOADS			100%
tma_info_mem_exec_bound_%_loadhead_with_l1miss	cpu	tma_info_mem_exec_bound_loadhead_with_l1miss
tma_info_mem_exec_bound_%_loadhead_with_otherpipelineblks	cpu	tma_info_mem_exec_bound_loadhead_with_otherpipelineblks
tma_info_mem_exec_bound_%_loadhead_with_pagewalk	cpu	tma_info_mem_exec_bound_loadhead_with_pagewalk
tma_info_mem_exec_bound_%_loadhead_with_stlbhit	cpu	tma_info_mem_exec_bound_loadhead_with_stlbhit
tma_info_mem_exec_bound_%_loadhead_with_storefwding	cpu	tma_info_mem_exec_bound_loadhead_with_storefwding
tma_info_mem_exec_bound_loadhead_with_l1miss	cpu	100 * LD_HEAD.L1_MISS_AT_RET / LD_HEAD.ANY_AT_RET			100%
tma_info_mem_exec_bound_loadhead_with_otherpipelineblks	cpu	100 * LD_HEAD.OTHER_AT_RET / LD_HEAD.ANY_AT_RET			100%
tma_info_mem_exec_bound_loadhead_with_pagewalk	cpu	100 * LD_HEAD.PGWALK_AT_RET / LD_HEAD.ANY_AT_RET			100%
tma_info_mem_exec_bound_loadhead_with_stlbhit	cpu	100 * LD_HEAD.DTLB_MISS_AT_RET / LD_HEAD.ANY_AT_RET			100%
tma_info_mem_exec_bound_loadhead_with_storefwding	cpu	100 * LD_HEAD.ST_ADDR_AT_RET / LD_HEAD.ANY_AT_RET			100%
tma_info_mem_mix_ipload	cpu	INST_RETIRED.ANY / MEM_UOPS_RETIRED.ALL_LOADS
tma_info_mem_mix_ipstore	cpu	INST_RETIRED.ANY / MEM_UOPS_RETIRED.ALL_STORES
tma_info_mem_mix_load_locks_ratio	cpu	100 * MEM_UOPS_RETIRED.LOCK_LOADS / MEM_UOPS_RETIRED.ALL_LOADS
tma_info_mem_mix_load_splits_ratio	cpu	100 * MEM_UOPS_RETIRED.SPLIT_LOADS / MEM_UOPS_RETIRED.ALL_LOADS
tma_info_mem_mix_memload_ratio	cpu	1e3 * MEM_UOPS_RETIRED.ALL_LOADS / TOPDOWN_RETIRING.ALL_P
tma_info_serialization _%_tpause_cycles	cpu	tma_info_serialization_tpause_cycles
tma_info_serialization_tpause_cycles	cpu	100 * SERIALIZATION.C01_MS_SCB / (6 * CPU_CLK_UNHALTED.CORE)			100%
tma_info_system_cpu_utilization	cpu	CPU_CLK_UNHALTED.REF_TSC / TSC
tma_info_system_gflops	cpu	FP_FLOPS_RETIRED.ALL / (duration_time * 1e9)	Flops
tma_info_system_kernel_utilization	cpu	cpu@CPU_CLK_UNHALTED.CORE_P@k / CPU_CLK_UNHALTED.CORE	Summary
tma_info_system_turbo_utilization	cpu	CPU_CLK_UNHALTED.CORE / CPU_CLK_UNHALTED.REF_TSC	Power
tma_info_uop_mix_fpdiv_uop_ratio	cpu	100 * UOPS_RETIRED.FPDIV / TOPDOWN_RETIRING.ALL_P
tma_info_uop_mix_idiv_uop_ratio	cpu	100 * UOPS_RETIRED.IDIV / TOPDOWN_RETIRING.ALL_P
tma_info_uop_mix_microcode_uop_ratio	cpu	100 * UOPS_RETIRED.MS / TOPDOWN_RETIRING.ALL_P
tma_info_uop_mix_x87_uop_ratio	cpu	100 * UOPS_RETIRED.X87 / TOPDOWN_RETIRING.ALL_P
tma_itlb_misses	cpu	TOPDOWN_FE_BOUND.ITLB_MISS / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_latency_group	tma_itlb_misses > 0.05 & (tma_ifetch_latency > 0.15 & tma_frontend_bound > 0.2)	100%
tma_machine_clears	cpu	TOPDOWN_BAD_SPECULATION.MACHINE_CLEARS / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL2;tma_L2_group;tma_bad_speculation_group	tma_machine_clears > 0.05 & tma_bad_speculation > 0.15	100%		TopdownL2
tma_mem_scheduler	cpu	TOPDOWN_BE_BOUND.MEM_SCHEDULER / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_resource_bound_group	tma_mem_scheduler > 0.1 & (tma_resource_bound > 0.2 & tma_backend_bound > 0.1)	100%
tma_non_mem_scheduler	cpu	TOPDOWN_BE_BOUND.NON_MEM_SCHEDULER / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_resource_bound_group	tma_non_mem_scheduler > 0.1 & (tma_resource_bound > 0.2 & tma_backend_bound > 0.1)	100%
tma_nuke	cpu	TOPDOWN_BAD_SPECULATION.NUKE / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_machine_clears_group	tma_nuke > 0.05 & (tma_machine_clears > 0.05 & tma_bad_speculation > 0.15)	100%
tma_other_fb	cpu	TOPDOWN_FE_BOUND.OTHER / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_bandwidth_group	tma_other_fb > 0.05 & (tma_ifetch_bandwidth > 0.1 & tma_frontend_bound > 0.2)	100%
tma_predecode	cpu	TOPDOWN_FE_BOUND.PREDECODE / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_ifetch_bandwidth_group	tma_predecode > 0.05 & (tma_ifetch_bandwidth > 0.1 & tma_frontend_bound > 0.2)	100%
tma_register	cpu	TOPDOWN_BE_BOUND.REGISTER / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_resource_bound_group	tma_register > 0.1 & (tma_resource_bound > 0.2 & tma_backend_bound > 0.1)	100%
tma_reorder_buffer	cpu	TOPDOWN_BE_BOUND.REORDER_BUFFER / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_resource_bound_group	tma_reorder_buffer > 0.1 & (tma_resource_bound > 0.2 & tma_backend_bound > 0.1)	100%
tma_resource_bound	cpu	tma_backend_bound - tma_core_bound	TopdownL2;tma_L2_group;tma_backend_bound_group	tma_resource_bound > 0.2 & tma_backend_bound > 0.1	100%		TopdownL2
tma_retiring	cpu	TOPDOWN_RETIRING.ALL_P / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL1;tma_L1_group	tma_retiring > 0.75	100%		TopdownL1
tma_serialization	cpu	TOPDOWN_BE_BOUND.SERIALIZATION / (6 * CPU_CLK_UNHALTED.CORE)	TopdownL3;tma_L3_group;tma_resource_bound_group	tma_serialization > 0.1 & (tma_resource_bound > 0.2 & tma_backend_bound > 0.1)	100%
uncore_frequency	cpu	UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_CLOCKTICKS) * #num_packages) / 1e9 / duration_time			1GHz
upi_data_transmit_bw	cpu	UNC_UPI_TxL_FLITS.ALL_DATA * 7.111111111111111 / 1e6 / duration_time			1MB/s`;
