// Made by `npm run catalog` from the list that Intel publishes for broadwellx, as Linux 6.12 carries it.
export const table: string = `C2_Pkg_Residency	cpu	cstate_pkg@c2\\-residency@ / TSC	Power		100%
C3_Core_Residency	cpu	cstate_core@c3\\-residency@ / TSC	Power		100%
C3_Pkg_Residency	cpu	cstate_pkg@c3\\-residency@ / TSC	Power		100%
C6_Core_Residency	cpu	cstate_core@c6\\-residency@ / TSC	Power		100%
C6_Pkg_Residency	cpu	cstate_pkg@c6\\-residency@ / TSC	Power		100%
C7_Core_Residency	cpu	cstate_core@c7\\-residency@ / TSC	Power		100%
C7_Pkg_Residency	cpu	cstate_pkg@c7\\-residency@ / TSC	Power		100%
UNCORE_FREQ	cpu	tma_info_system_socket_clks / #num_dies / duration_time / 1e9	SoC
cpi	cpu	CPU_CLK_UNHALTED.THREAD / INST_RETIRED.ANY			1per_instr
cpu_operating_frequency	cpu	CPU_CLK_UNHALTED.THREAD / CPU_CLK_UNHALTED.REF_TSC * #SYSTEM_TSC_FREQ / 1e9			1GHz
cpu_utilization	cpu	tma_info_system_cpus_utilized			100%
dtlb_load_mpi	cpu	DTLB_LOAD_MISSES.WALK_COMPLETED / INST_RETIRED.ANY			1per_instr
dtlb_store_mpi	cpu	DTLB_STORE_MISSES.WALK_COMPLETED / INST_RETIRED.ANY			1per_instr
io_bandwidth_read	cpu	cbox@UNC_C_TOR_INSERTS.OPCODE\\,filter_opc\\=0x19e@ * 64 / 1e6 / duration_time			1MB/s
io_bandwidth_write	cpu	(cbox@UNC_C_TOR_INSERTS.OPCODE\\,filter_opc\\=0x1c8\\,filter_tid\\=0x3e@ + cbox@UNC_C_TOR_INSERTS.OPCODE\\,filter_opc\\=0x180\\,filter_tid\\=0x3e@) * 64 / 1e6 / duration_time			1MB/s
itlb_large_page_mpi	cpu	ITLB_MISSES.WALK_COMPLETED_2M_4M / INST_RETIRED.ANY			1per_instr
itlb_mpi	cpu	ITLB_MISSES.WALK_COMPLETED / INST_RETIRED.ANY			1per_instr
l1_i_code_read_misses_with_prefetches_per_instr	cpu	L2_RQSTS.ALL_CODE_RD / INST_RETIRED.ANY			1per_instr
l1d_demand_data_read_hits_per_instr	cpu	MEM_LOAD_UOPS_RETIRED.L1_HIT / INST_RETIRED.ANY			1per_instr
l1d_mpi	cpu	L1D.REPLACEMENT / INST_RETIRED.ANY			1per_instr
l2_demand_code_mpi	cpu	L2_RQSTS.CODE_RD_MISS / INST_RETIRED.ANY			1per_instr
l2_demand_data_read_hits_per_instr	cpu	MEM_LOAD_UOPS_RETIRED.L2_HIT / INST_RETIRED.ANY			1per_instr
l2_demand_data_read_mpi	cpu	MEM_LOAD_UOPS_RETIRED.L2_MISS / INST_RETIRED.ANY			1per_instr
l2_mpi	cpu	L2_LINES_IN.ALL / INST_RETIRED.ANY			1per_instr
llc_code_read_mpi_demand_plus_prefetch	cpu	(cbox@UNC_C_TOR_INSERTS.MISS_OPCODE\\,filter_opc\\=0x181@ + cbox@UNC_C_TOR_INSERTS.MISS_OPCODE\\,filter_opc\\=0x191@) / INST_RETIRED.ANY			1per_instr
llc_data_read_demand_plus_prefetch_miss_latency	cpu	1e9 * (cbox@UNC_C_TOR_OCCUPANCY.MISS_OPCODE\\,filter_opc\\=0x182@ / cbox@UNC_C_TOR_INSERTS.MISS_OPCODE\\,filter_opc\\=0x182@) / (UNC_C_CLOCKTICKS / (#num_cores / #num_packages * #num_packages)) * duration_time			1ns
llc_data_read_demand_plus_prefetch_miss_latency_for_local_requests	cpu	1e9 * (cbox@UNC_C_TOR_OCCUPANCY.MISS_LOCAL_OPCODE\\,filter_opc\\=0x182@ / cbox@UNC_C_TOR_INSERTS.MISS_LOCAL_OPCODE\\,filter_opc\\=0x182@) / (UNC_C_CLOCKTICKS / (#num_cores / #num_packages * #num_packages)) * duration_time			1ns
llc_data_read_demand_plus_prefetch_miss_latency_for_remote_requests	cpu	1e9 * (cbox@UNC_C_TOR_OCCUPANCY.MISS_REMOTE_OPCODE\\,filter_opc\\=0x182@ / cbox@UNC_C_TOR_INSERTS.MISS_REMOTE_OPCODE\\,filter_opc\\=0x182@) / (UNC_C_CLOCKTICKS / (#num_cores / #num_packages * #num_packages)) * duration_time			1ns
llc_data_read_mpi_demand_plus_prefetch	cpu	(cbox@UNC_C_TOR_INSERTS.MISS_OPCODE\\,filter_opc\\=0x182@ + cbox@UNC_C_TOR_INSERTS.MISS_OPCODE\\,filter_opc\\=0x192@) / INST_RETIRED.ANY			1per_instr
loads_per_instr	cpu	MEM_UOPS_RETIRED.ALL_LOADS / INST_RETIRED.ANY			1per_instr
memory_bandwidth_read	cpu	UNC_M_CAS_COUNT.RD * 64 / 1e6 / duration_time			1MB/s
memory_bandwidth_total	cpu	(UNC_M_CAS_COUNT.RD + UNC_M_CAS_COUNT.WR) * 64 / 1e6 / duration_time			1MB/s
memory_bandwidth_write	cpu	UNC_M_CAS_COUNT.WR * 64 / 1e6 / duration_time			1MB/s
numa_reads_addressed_to_local_dram	cpu	cbox@UNC_C_TOR_INSERTS.MISS_LOCAL_OPCODE\\,filter_opc\\=0x182@ / (cbox@UNC_C_TOR_INSERTS.MISS_LOCAL_OPCODE\\,filter_opc\\=0x182@ + cbox@UNC_C_TOR_INSERTS.MISS_REMOTE_OPCODE\\,filter_opc\\=0x182@)			100%
numa_reads_addressed_to_remote_dram	cpu	cbox@UNC_C_TOR_INSERTS.MISS_REMOTE_OPCODE\\,filter_opc\\=0x182@ / (cbox@UNC_C_TOR_INSERTS.MISS_LOCAL_OPCODE\\,filter_opc\\=0x182@ + cbox@UNC_C_TOR_INSERTS.MISS_REMOTE_OPCODE\\,filter_opc\\=0x182@)			100%
percent_uops_delivered_from_decoded_icache	cpu	IDQ.DSB_UOPS / UOPS_ISSUED.ANY			100%
percent_uops_delivered_from_legacy_decode_pipeline	cpu	IDQ.MITE_UOPS / UOPS_ISSUED.ANY			100%
percent_uops_delivered_from_loop_stream_detector	cpu	LSD.UOPS / UOPS_ISSUED.ANY			100%
percent_uops_delivered_from_microcode_sequencer	cpu	IDQ.MS_UOPS / UOPS_ISSUED.ANY			100%
qpi_data_transmit_bw	cpu	UNC_Q_TxL_FLITS_G0.DATA * 8 / 1e6 / duration_time			1MB/s
smi_cycles	cpu	((msr@aperf@ - cycles) / msr@aperf@ if msr@smi@ > 0 else 0)	smi	smi_cycles > 0.1	100%
smi_num	cpu	msr@smi@	smi		1SMI#
stores_per_instr	cpu	MEM_UOPS_RETIRED.ALL_STORES / INST_RETIRED.ANY			1per_instr
tma_4k_aliasing	cpu	LD_BLOCKS_PARTIAL.ADDRESS_ALIAS / tma_info_thread_clks	TopdownL4;tma_L4_group;tma_l1_bound_group	tma_4k_aliasing > 0.2 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_alu_op_utilization	cpu	(UOPS_DISPATCHED_PORT.PORT_0 + UOPS_DISPATCHED_PORT.PORT_1 + UOPS_DISPATCHED_PORT.PORT_5 + UOPS_DISPATCHED_PORT.PORT_6) / tma_info_thread_slots	TopdownL5;tma_L5_group;tma_ports_utilized_3m_group	tma_alu_op_utilization > 0.4	100%	NO_GROUP_EVENTS_NMI
tma_assists	cpu	66 * OTHER_ASSISTS.ANY_WB_ASSIST / tma_info_thread_slots	BvIO;TopdownL4;tma_L4_group;tma_microcode_sequencer_group	tma_assists > 0.1 & (tma_microcode_sequencer > 0.05 & tma_heavy_operations > 0.1)	100%
tma_backend_bound	cpu	1 - (tma_frontend_bound + tma_bad_speculation + tma_retiring)	BvOB;TmaL1;TopdownL1;tma_L1_group	tma_backend_bound > 0.2	100%	NO_GROUP_EVENTS_NMI	TopdownL1
tma_bad_speculation	cpu	(UOPS_ISSUED.ANY - UOPS_RETIRED.RETIRE_SLOTS + 4 * (INT_MISC.RECOVERY_CYCLES_ANY / 2 if #SMT_on else INT_MISC.RECOVERY_CYCLES)) / tma_info_thread_slots	TmaL1;TopdownL1;tma_L1_group	tma_bad_speculation > 0.15	100%		TopdownL1
tma_branch_mispredicts	cpu	BR_MISP_RETIRED.ALL_BRANCHES / (BR_MISP_RETIRED.ALL_BRANCHES + MACHINE_CLEARS.COUNT) * tma_bad_speculation	BadSpec;BrMispredicts;BvMP;TmaL2;TopdownL2;tma_L2_group;tma_bad_speculation_group;tma_issueBM	tma_branch_mispredicts > 0.1 & tma_bad_speculation > 0.15	100%	NO_GROUP_EVENTS	TopdownL2
tma_branch_resteers	cpu	12 * (BR_MISP_RETIRED.ALL_BRANCHES + MACHINE_CLEARS.COUNT + BACLEARS.ANY) / tma_info_thread_clks	FetchLat;TopdownL3;tma_L3_group;tma_fetch_latency_group	tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_cisc	cpu	max(0, tma_microcode_sequencer - tma_assists)	TopdownL4;tma_L4_group;tma_microcode_sequencer_group	tma_cisc > 0.1 & (tma_microcode_sequencer > 0.05 & tma_heavy_operations > 0.1)	100%	NO_GROUP_EVENTS_NMI
tma_clears_resteers	cpu	MACHINE_CLEARS.COUNT * tma_branch_resteers / (BR_MISP_RETIRED.ALL_BRANCHES + MACHINE_CLEARS.COUNT + BACLEARS.ANY)	BadSpec;MachineClears;TopdownL4;tma_L4_group;tma_branch_resteers_group;tma_issueMC	tma_clears_resteers > 0.05 & (tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15))	100%
tma_contested_accesses	cpu	(60 * (MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD))) + 43 * (MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD)))) / tma_info_thread_clks	BvMS;DataSharing;Offcore;Snoop;TopdownL4;tma_L4_group;tma_issueSyncxn;tma_l3_bound_group	tma_contested_accesses > 0.05 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS
tma_core_bound	cpu	tma_backend_bound - tma_memory_bound	Backend;Compute;TmaL2;TopdownL2;tma_L2_group;tma_backend_bound_group	tma_core_bound > 0.1 & tma_backend_bound > 0.2	100%	NO_GROUP_EVENTS	TopdownL2
tma_data_sharing	cpu	43 * (MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD))) / tma_info_thread_clks	BvMS;Offcore;Snoop;TopdownL4;tma_L4_group;tma_issueSyncxn;tma_l3_bound_group	tma_data_sharing > 0.05 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS
tma_divider	cpu	ARITH.FPU_DIV_ACTIVE / tma_info_core_core_clks	BvCB;TopdownL3;tma_L3_group;tma_core_bound_group	tma_divider > 0.2 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2)	100%
tma_dram_bound	cpu	(1 - MEM_LOAD_UOPS_RETIRED.L3_HIT / (MEM_LOAD_UOPS_RETIRED.L3_HIT + 7 * MEM_LOAD_UOPS_RETIRED.L3_MISS)) * CYCLE_ACTIVITY.STALLS_L2_MISS / tma_info_thread_clks	MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%	NO_GROUP_EVENTS_SMT
tma_dsb	cpu	(IDQ.ALL_DSB_CYCLES_ANY_UOPS - IDQ.ALL_DSB_CYCLES_4_UOPS) / tma_info_core_core_clks / 2	DSB;FetchBW;TopdownL3;tma_L3_group;tma_fetch_bandwidth_group	tma_dsb > 0.15 & tma_fetch_bandwidth > 0.2	100%
tma_dsb_switches	cpu	DSB2MITE_SWITCHES.PENALTY_CYCLES / tma_info_thread_clks	DSBmiss;FetchLat;TopdownL3;tma_L3_group;tma_fetch_latency_group;tma_issueFB	tma_dsb_switches > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_dtlb_load	cpu	(8 * DTLB_LOAD_MISSES.STLB_HIT + cpu@DTLB_LOAD_MISSES.WALK_DURATION\\,cmask\\=1@ + 7 * DTLB_LOAD_MISSES.WALK_COMPLETED) / tma_info_thread_clks	BvMT;MemoryTLB;TopdownL4;tma_L4_group;tma_issueTLB;tma_l1_bound_group	tma_dtlb_load > 0.1 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_dtlb_store	cpu	(8 * DTLB_STORE_MISSES.STLB_HIT + cpu@DTLB_STORE_MISSES.WALK_DURATION\\,cmask\\=1@ + 7 * DTLB_STORE_MISSES.WALK_COMPLETED) / tma_info_thread_clks	BvMT;MemoryTLB;TopdownL4;tma_L4_group;tma_issueTLB;tma_store_bound_group	tma_dtlb_store > 0.05 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_false_sharing	cpu	(200 * OFFCORE_RESPONSE.DEMAND_RFO.LLC_MISS.REMOTE_HITM + 60 * OFFCORE_RESPONSE.DEMAND_RFO.LLC_HIT.HITM_OTHER_CORE) / tma_info_thread_clks	BvMS;DataSharing;Offcore;Snoop;TopdownL4;tma_L4_group;tma_issueSyncxn;tma_store_bound_group	tma_false_sharing > 0.05 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_fb_full	cpu	tma_info_memory_load_miss_real_latency * cpu@L1D_PEND_MISS.FB_FULL\\,cmask\\=1@ / tma_info_thread_clks	BvMS;MemoryBW;TopdownL4;tma_L4_group;tma_issueBW;tma_issueSL;tma_issueSmSt;tma_l1_bound_group	tma_fb_full > 0.3	100%	NO_GROUP_EVENTS
tma_fetch_bandwidth	cpu	tma_frontend_bound - tma_fetch_latency	FetchBW;Frontend;TmaL2;TopdownL2;tma_L2_group;tma_frontend_bound_group;tma_issueFB	tma_fetch_bandwidth > 0.2	100%		TopdownL2
tma_fetch_latency	cpu	4 * IDQ_UOPS_NOT_DELIVERED.CYCLES_0_UOPS_DELIV.CORE / tma_info_thread_slots	Frontend;TmaL2;TopdownL2;tma_L2_group;tma_frontend_bound_group	tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15	100%		TopdownL2
tma_fp_arith	cpu	tma_x87_use + tma_fp_scalar + tma_fp_vector	HPC;TopdownL3;tma_L3_group;tma_light_operations_group	tma_fp_arith > 0.2 & tma_light_operations > 0.6	100%
tma_fp_scalar	cpu	FP_ARITH_INST_RETIRED.SCALAR / UOPS_RETIRED.RETIRE_SLOTS	Compute;Flops;TopdownL4;tma_L4_group;tma_fp_arith_group;tma_issue2P	tma_fp_scalar > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6)	100%
tma_fp_vector	cpu	FP_ARITH_INST_RETIRED.VECTOR / UOPS_RETIRED.RETIRE_SLOTS	Compute;Flops;TopdownL4;tma_L4_group;tma_fp_arith_group;tma_issue2P	tma_fp_vector > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6)	100%
tma_fp_vector_128b	cpu	(FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE) / UOPS_RETIRED.RETIRE_SLOTS	Compute;Flops;TopdownL5;tma_L5_group;tma_fp_vector_group;tma_issue2P	tma_fp_vector_128b > 0.1 & (tma_fp_vector > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6))	100%
tma_fp_vector_256b	cpu	(FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE) / UOPS_RETIRED.RETIRE_SLOTS	Compute;Flops;TopdownL5;tma_L5_group;tma_fp_vector_group;tma_issue2P	tma_fp_vector_256b > 0.1 & (tma_fp_vector > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6))	100%
tma_frontend_bound	cpu	IDQ_UOPS_NOT_DELIVERED.CORE / tma_info_thread_slots	BvFB;BvIO;PGO;TmaL1;TopdownL1;tma_L1_group	tma_frontend_bound > 0.15	100%		TopdownL1
tma_heavy_operations	cpu	tma_microcode_sequencer	Retire;TmaL2;TopdownL2;tma_L2_group;tma_retiring_group	tma_heavy_operations > 0.1	100%		TopdownL2
tma_icache_misses	cpu	ICACHE.IFDATA_STALL / tma_info_thread_clks	BigFootprint;BvBC;FetchLat;IcMiss;TopdownL3;tma_L3_group;tma_fetch_latency_group	tma_icache_misses > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_info_bad_spec_ipmisp_indirect	cpu	tma_info_inst_mix_instructions / (UOPS_RETIRED.RETIRE_SLOTS / UOPS_ISSUED.ANY * BR_MISP_EXEC.INDIRECT)	Bad;BrMispredicts	tma_info_bad_spec_ipmisp_indirect < 1e3
tma_info_bad_spec_ipmispredict	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.ALL_BRANCHES	Bad;BadSpec;BrMispredicts	tma_info_bad_spec_ipmispredict < 200
tma_info_core_core_clks	cpu	(CPU_CLK_UNHALTED.THREAD / 2 * (1 + CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE / CPU_CLK_UNHALTED.REF_XCLK) if #core_wide < 1 else (CPU_CLK_UNHALTED.THREAD_ANY / 2 if #SMT_on else tma_info_thread_clks))	SMT
tma_info_core_coreipc	cpu	INST_RETIRED.ANY / tma_info_core_core_clks	Ret;SMT;TmaL1;tma_L1_group
tma_info_core_flopc	cpu	(FP_ARITH_INST_RETIRED.SCALAR + 2 * FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + 4 * FP_ARITH_INST_RETIRED.4_FLOPS + 8 * FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE) / tma_info_core_core_clks	Flops;Ret
tma_info_core_fp_arith_utilization	cpu	(FP_ARITH_INST_RETIRED.SCALAR + FP_ARITH_INST_RETIRED.VECTOR) / (2 * tma_info_core_core_clks)	Cor;Flops;HPC
tma_info_core_ilp	cpu	UOPS_EXECUTED.THREAD / cpu@UOPS_EXECUTED.THREAD\\,cmask\\=1@	Backend;Cor;Pipeline;PortsUtil
tma_info_frontend_dsb_coverage	cpu	IDQ.DSB_UOPS / (IDQ.DSB_UOPS + LSD.UOPS + IDQ.MITE_UOPS + IDQ.MS_UOPS)	DSB;Fed;FetchBW;tma_issueFB	tma_info_frontend_dsb_coverage < 0.7 & tma_info_thread_ipc / 4 > 0.35
tma_info_frontend_ipunknown_branch	cpu	tma_info_inst_mix_instructions / BACLEARS.ANY	Fed
tma_info_inst_mix_bptkbranch	cpu	BR_INST_RETIRED.ALL_BRANCHES / BR_INST_RETIRED.NEAR_TAKEN	Branches;Fed;PGO
tma_info_inst_mix_instructions	cpu	INST_RETIRED.ANY	Summary;TmaL1;tma_L1_group
tma_info_inst_mix_iparith	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.SCALAR + FP_ARITH_INST_RETIRED.VECTOR)	Flops;InsType	tma_info_inst_mix_iparith < 10
tma_info_inst_mix_iparith_avx128	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE)	Flops;FpVector;InsType	tma_info_inst_mix_iparith_avx128 < 10
tma_info_inst_mix_iparith_avx256	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE)	Flops;FpVector;InsType	tma_info_inst_mix_iparith_avx256 < 10
tma_info_inst_mix_iparith_scalar_dp	cpu	INST_RETIRED.ANY / FP_ARITH_INST_RETIRED.SCALAR_DOUBLE	Flops;FpScalar;InsType	tma_info_inst_mix_iparith_scalar_dp < 10
tma_info_inst_mix_iparith_scalar_sp	cpu	INST_RETIRED.ANY / FP_ARITH_INST_RETIRED.SCALAR_SINGLE	Flops;FpScalar;InsType	tma_info_inst_mix_iparith_scalar_sp < 10
tma_info_inst_mix_ipbranch	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.ALL_BRANCHES	Branches;Fed;InsType	tma_info_inst_mix_ipbranch < 8
tma_info_inst_mix_ipcall	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.NEAR_CALL	Branches;Fed;PGO	tma_info_inst_mix_ipcall < 200
tma_info_inst_mix_ipflop	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.SCALAR + 2 * FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + 4 * FP_ARITH_INST_RETIRED.4_FLOPS + 8 * FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE)	Flops;InsType	tma_info_inst_mix_ipflop < 10
tma_info_inst_mix_ipload	cpu	INST_RETIRED.ANY / MEM_UOPS_RETIRED.ALL_LOADS	InsType	tma_info_inst_mix_ipload < 3
tma_info_inst_mix_ipstore	cpu	INST_RETIRED.ANY / MEM_UOPS_RETIRED.ALL_STORES	InsType	tma_info_inst_mix_ipstore < 8
tma_info_inst_mix_iptb	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.NEAR_TAKEN	Branches;Fed;FetchBW;Frontend;PGO;tma_issueFB	tma_info_inst_mix_iptb < 9
tma_info_memory_core_l1d_cache_fill_bw_2t	cpu	tma_info_memory_l1d_cache_fill_bw	Mem;MemoryBW
tma_info_memory_core_l2_cache_fill_bw_2t	cpu	tma_info_memory_l2_cache_fill_bw	Mem;MemoryBW
tma_info_memory_core_l3_cache_fill_bw_2t	cpu	tma_info_memory_l3_cache_fill_bw	Mem;MemoryBW
tma_info_memory_l1d_cache_fill_bw	cpu	64 * L1D.REPLACEMENT / 1e9 / duration_time	Mem;MemoryBW
tma_info_memory_l1mpki	cpu	1e3 * MEM_LOAD_UOPS_RETIRED.L1_MISS / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2_cache_fill_bw	cpu	64 * L2_LINES_IN.ALL / 1e9 / duration_time	Mem;MemoryBW
tma_info_memory_l2hpki_all	cpu	1e3 * (L2_RQSTS.REFERENCES - L2_RQSTS.MISS) / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2hpki_load	cpu	1e3 * L2_RQSTS.DEMAND_DATA_RD_HIT / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2mpki	cpu	1e3 * MEM_LOAD_UOPS_RETIRED.L2_MISS / INST_RETIRED.ANY	Backend;CacheHits;Mem
tma_info_memory_l2mpki_all	cpu	1e3 * L2_RQSTS.MISS / INST_RETIRED.ANY	CacheHits;Mem;Offcore
tma_info_memory_l2mpki_load	cpu	1e3 * L2_RQSTS.DEMAND_DATA_RD_MISS / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2mpki_rfo	cpu	1e3 * OFFCORE_REQUESTS.DEMAND_RFO / INST_RETIRED.ANY	CacheMisses;Offcore
tma_info_memory_l3_cache_fill_bw	cpu	64 * LONGEST_LAT_CACHE.MISS / 1e9 / duration_time	Mem;MemoryBW
tma_info_memory_l3mpki	cpu	1e3 * MEM_LOAD_UOPS_RETIRED.L3_MISS / INST_RETIRED.ANY	Mem
tma_info_memory_latency_data_l2_mlp	cpu	OFFCORE_REQUESTS_OUTSTANDING.ALL_DATA_RD / OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DATA_RD	Memory_BW;Offcore
tma_info_memory_latency_load_l2_miss_latency	cpu	OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD / OFFCORE_REQUESTS.DEMAND_DATA_RD	Memory_Lat;Offcore
tma_info_memory_latency_load_l2_mlp	cpu	OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD / OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_DATA_RD	Memory_BW;Offcore
tma_info_memory_load_miss_real_latency	cpu	L1D_PEND_MISS.PENDING / (MEM_LOAD_UOPS_RETIRED.L1_MISS + MEM_LOAD_UOPS_RETIRED.HIT_LFB)	Mem;MemoryBound;MemoryLat			NO_GROUP_EVENTS
tma_info_memory_mlp	cpu	L1D_PEND_MISS.PENDING / L1D_PEND_MISS.PENDING_CYCLES	Mem;MemoryBW;MemoryBound			NO_GROUP_EVENTS
tma_info_memory_tlb_page_walks_utilization	cpu	(ITLB_MISSES.WALK_DURATION + DTLB_LOAD_MISSES.WALK_DURATION + DTLB_STORE_MISSES.WALK_DURATION + 7 * (DTLB_STORE_MISSES.WALK_COMPLETED + DTLB_LOAD_MISSES.WALK_COMPLETED + ITLB_MISSES.WALK_COMPLETED)) / (2 * tma_info_core_core_clks)	Mem;MemoryTLB	tma_info_memory_tlb_page_walks_utilization > 0.5
tma_info_pipeline_execute	cpu	UOPS_EXECUTED.THREAD / (cpu@UOPS_EXECUTED.CORE\\,cmask\\=1@ / 2 if #SMT_on else UOPS_EXECUTED.CYCLES_GE_1_UOP_EXEC)	Cor;Pipeline;PortsUtil;SMT
tma_info_pipeline_retire	cpu	UOPS_RETIRED.RETIRE_SLOTS / cpu@UOPS_RETIRED.RETIRE_SLOTS\\,cmask\\=1@	Pipeline;Ret
tma_info_system_core_frequency	cpu	tma_info_system_turbo_utilization * TSC / 1e9 / duration_time	Power;Summary
tma_info_system_cpu_utilization	cpu	tma_info_system_cpus_utilized / #num_cpus_online	HPC;Summary
tma_info_system_cpus_utilized	cpu	CPU_CLK_UNHALTED.REF_TSC / TSC	Summary
tma_info_system_dram_bw_use	cpu	64 * (UNC_M_CAS_COUNT.RD + UNC_M_CAS_COUNT.WR) / 1e9 / duration_time	HPC;MemOffcore;MemoryBW;SoC;tma_issueBW
tma_info_system_gflops	cpu	(FP_ARITH_INST_RETIRED.SCALAR + 2 * FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + 4 * FP_ARITH_INST_RETIRED.4_FLOPS + 8 * FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE) / 1e9 / duration_time	Cor;Flops;HPC
tma_info_system_ipfarbranch	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.FAR_BRANCH:u	Branches;OS	tma_info_system_ipfarbranch < 1e6
tma_info_system_kernel_cpi	cpu	CPU_CLK_UNHALTED.THREAD_P:k / INST_RETIRED.ANY_P:k	OS
tma_info_system_kernel_utilization	cpu	CPU_CLK_UNHALTED.THREAD_P:k / CPU_CLK_UNHALTED.THREAD	OS	tma_info_system_kernel_utilization > 0.05
tma_info_system_mem_parallel_reads	cpu	UNC_C_TOR_OCCUPANCY.MISS_OPCODE@filter_opc\\=0x182@ / UNC_C_TOR_OCCUPANCY.MISS_OPCODE@filter_opc\\=0x182\\,thresh\\=1@	Mem;MemoryBW;SoC
tma_info_system_mem_read_latency	cpu	1e9 * (UNC_C_TOR_OCCUPANCY.MISS_OPCODE@filter_opc\\=0x182@ / UNC_C_TOR_INSERTS.MISS_OPCODE@filter_opc\\=0x182@) / (tma_info_system_socket_clks / duration_time)	Mem;MemoryLat;SoC
tma_info_system_smt_2t_utilization	cpu	(1 - CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE / (CPU_CLK_UNHALTED.REF_XCLK_ANY / 2) if #SMT_on else 0)	SMT
tma_info_system_socket_clks	cpu	cbox_0@event\\=0x0@	SoC
tma_info_system_turbo_utilization	cpu	tma_info_thread_clks / CPU_CLK_UNHALTED.REF_TSC	Power
tma_info_system_uncore_frequency	cpu	tma_info_system_socket_clks / 1e9 / duration_time	SoC
tma_info_thread_clks	cpu	CPU_CLK_UNHALTED.THREAD	Pipeline
tma_info_thread_cpi	cpu	1 / tma_info_thread_ipc	Mem;Pipeline
tma_info_thread_execute_per_issue	cpu	UOPS_EXECUTED.THREAD / UOPS_ISSUED.ANY	Cor;Pipeline
tma_info_thread_ipc	cpu	INST_RETIRED.ANY / tma_info_thread_clks	Ret;Summary
tma_info_thread_slots	cpu	4 * tma_info_core_core_clks	TmaL1;tma_L1_group
tma_info_thread_uoppi	cpu	UOPS_RETIRED.RETIRE_SLOTS / INST_RETIRED.ANY	Pipeline;Ret;Retire	tma_info_thread_uoppi > 1.05
tma_info_thread_uptb	cpu	UOPS_RETIRED.RETIRE_SLOTS / BR_INST_RETIRED.NEAR_TAKEN	Branches;Fed;FetchBW	tma_info_thread_uptb < 6
tma_itlb_misses	cpu	(14 * ITLB_MISSES.STLB_HIT + cpu@ITLB_MISSES.WALK_DURATION\\,cmask\\=1@ + 7 * ITLB_MISSES.WALK_COMPLETED) / tma_info_thread_clks	BigFootprint;BvBC;FetchLat;MemoryTLB;TopdownL3;tma_L3_group;tma_fetch_latency_group	tma_itlb_misses > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_l1_bound	cpu	max((CYCLE_ACTIVITY.STALLS_MEM_ANY - CYCLE_ACTIVITY.STALLS_L1D_MISS) / tma_info_thread_clks, 0)	CacheHits;MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_issueL1;tma_issueMC;tma_memory_bound_group	tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_l2_bound	cpu	(CYCLE_ACTIVITY.STALLS_L1D_MISS - CYCLE_ACTIVITY.STALLS_L2_MISS) / tma_info_thread_clks	BvML;CacheHits;MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_l2_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_l3_bound	cpu	MEM_LOAD_UOPS_RETIRED.L3_HIT / (MEM_LOAD_UOPS_RETIRED.L3_HIT + 7 * MEM_LOAD_UOPS_RETIRED.L3_MISS) * CYCLE_ACTIVITY.STALLS_L2_MISS / tma_info_thread_clks	CacheHits;MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%	NO_GROUP_EVENTS_SMT
tma_l3_hit_latency	cpu	41 * (MEM_LOAD_UOPS_RETIRED.L3_HIT * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD))) / tma_info_thread_clks	BvML;MemoryLat;TopdownL4;tma_L4_group;tma_issueLat;tma_l3_bound_group	tma_l3_hit_latency > 0.1 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS
tma_lcp	cpu	ILD_STALL.LCP / tma_info_thread_clks	FetchLat;TopdownL3;tma_L3_group;tma_fetch_latency_group;tma_issueFB	tma_lcp > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_light_operations	cpu	tma_retiring - tma_heavy_operations	Retire;TmaL2;TopdownL2;tma_L2_group;tma_retiring_group	tma_light_operations > 0.6	100%		TopdownL2
tma_load_op_utilization	cpu	(UOPS_DISPATCHED_PORT.PORT_2 + UOPS_DISPATCHED_PORT.PORT_3 + UOPS_DISPATCHED_PORT.PORT_7 - UOPS_DISPATCHED_PORT.PORT_4) / (2 * tma_info_core_core_clks)	TopdownL5;tma_L5_group;tma_ports_utilized_3m_group	tma_load_op_utilization > 0.6	100%	NO_GROUP_EVENTS_NMI
tma_local_mem	cpu	200 * (MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD))) / tma_info_thread_clks	Server;TopdownL5;tma_L5_group;tma_mem_latency_group	tma_local_mem > 0.1 & (tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_lock_latency	cpu	MEM_UOPS_RETIRED.LOCK_LOADS / MEM_UOPS_RETIRED.ALL_STORES * min(CPU_CLK_UNHALTED.THREAD, OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_RFO) / tma_info_thread_clks	Offcore;TopdownL4;tma_L4_group;tma_issueRFO;tma_l1_bound_group	tma_lock_latency > 0.2 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS
tma_machine_clears	cpu	tma_bad_speculation - tma_branch_mispredicts	BadSpec;BvMS;MachineClears;TmaL2;TopdownL2;tma_L2_group;tma_bad_speculation_group;tma_issueMC;tma_issueSyncxn	tma_machine_clears > 0.1 & tma_bad_speculation > 0.15	100%	NO_GROUP_EVENTS	TopdownL2
tma_mem_bandwidth	cpu	min(CPU_CLK_UNHALTED.THREAD, cpu@OFFCORE_REQUESTS_OUTSTANDING.ALL_DATA_RD\\,cmask\\=4@) / tma_info_thread_clks	BvMS;MemoryBW;Offcore;TopdownL4;tma_L4_group;tma_dram_bound_group;tma_issueBW	tma_mem_bandwidth > 0.2 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_mem_latency	cpu	min(CPU_CLK_UNHALTED.THREAD, OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DATA_RD) / tma_info_thread_clks - tma_mem_bandwidth	BvML;MemoryLat;Offcore;TopdownL4;tma_L4_group;tma_dram_bound_group;tma_issueLat	tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_memory_bound	cpu	(CYCLE_ACTIVITY.STALLS_MEM_ANY + RESOURCE_STALLS.SB) / (CYCLE_ACTIVITY.STALLS_TOTAL + UOPS_EXECUTED.CYCLES_GE_1_UOP_EXEC - (UOPS_EXECUTED.CYCLES_GE_3_UOPS_EXEC if tma_info_thread_ipc > 1.8 else UOPS_EXECUTED.CYCLES_GE_2_UOPS_EXEC) - (RS_EVENTS.EMPTY_CYCLES if tma_fetch_latency > 0.1 else 0) + RESOURCE_STALLS.SB) * tma_backend_bound	Backend;TmaL2;TopdownL2;tma_L2_group;tma_backend_bound_group	tma_memory_bound > 0.2 & tma_backend_bound > 0.2	100%	NO_GROUP_EVENTS	TopdownL2
tma_microcode_sequencer	cpu	UOPS_RETIRED.RETIRE_SLOTS / UOPS_ISSUED.ANY * IDQ.MS_UOPS / tma_info_thread_slots	MicroSeq;TopdownL3;tma_L3_group;tma_heavy_operations_group;tma_issueMC;tma_issueMS	tma_microcode_sequencer > 0.05 & tma_heavy_operations > 0.1	100%
tma_mispredicts_resteers	cpu	BR_MISP_RETIRED.ALL_BRANCHES * tma_branch_resteers / (BR_MISP_RETIRED.ALL_BRANCHES + MACHINE_CLEARS.COUNT + BACLEARS.ANY)	BadSpec;BrMispredicts;BvMP;TopdownL4;tma_L4_group;tma_branch_resteers_group;tma_issueBM	tma_mispredicts_resteers > 0.05 & (tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15))	100%
tma_mite	cpu	(IDQ.ALL_MITE_CYCLES_ANY_UOPS - IDQ.ALL_MITE_CYCLES_4_UOPS) / tma_info_core_core_clks / 2	DSBmiss;FetchBW;TopdownL3;tma_L3_group;tma_fetch_bandwidth_group	tma_mite > 0.1 & tma_fetch_bandwidth > 0.2	100%
tma_ms_switches	cpu	2 * IDQ.MS_SWITCHES / tma_info_thread_clks	FetchLat;MicroSeq;TopdownL3;tma_L3_group;tma_fetch_latency_group;tma_issueMC;tma_issueMS;tma_issueMV;tma_issueSO	tma_ms_switches > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_port_0	cpu	UOPS_DISPATCHED_PORT.PORT_0 / tma_info_core_core_clks	Compute;TopdownL6;tma_L6_group;tma_alu_op_utilization_group;tma_issue2P	tma_port_0 > 0.6	100%
tma_port_1	cpu	UOPS_DISPATCHED_PORT.PORT_1 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_alu_op_utilization_group;tma_issue2P	tma_port_1 > 0.6	100%
tma_port_2	cpu	UOPS_DISPATCHED_PORT.PORT_2 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_load_op_utilization_group	tma_port_2 > 0.6	100%
tma_port_3	cpu	UOPS_DISPATCHED_PORT.PORT_3 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_load_op_utilization_group	tma_port_3 > 0.6	100%
tma_port_4	cpu	tma_store_op_utilization	TopdownL6;tma_L6_group;tma_issueSpSt;tma_store_op_utilization_group	tma_port_4 > 0.6	100%
tma_port_5	cpu	UOPS_DISPATCHED_PORT.PORT_5 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_alu_op_utilization_group;tma_issue2P	tma_port_5 > 0.6	100%
tma_port_6	cpu	UOPS_DISPATCHED_PORT.PORT_6 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_alu_op_utilization_group;tma_issue2P	tma_port_6 > 0.6	100%
tma_port_7	cpu	UOPS_DISPATCHED_PORT.PORT_7 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_store_op_utilization_group	tma_port_7 > 0.6	100%
tma_ports_utilization	cpu	(CYCLE_ACTIVITY.STALLS_TOTAL + UOPS_EXECUTED.CYCLES_GE_1_UOP_EXEC - (UOPS_EXECUTED.CYCLES_GE_3_UOPS_EXEC if tma_info_thread_ipc > 1.8 else UOPS_EXECUTED.CYCLES_GE_2_UOPS_EXEC) - (RS_EVENTS.EMPTY_CYCLES if tma_fetch_latency > 0.1 else 0) + RESOURCE_STALLS.SB - RESOURCE_STALLS.SB - CYCLE_ACTIVITY.STALLS_MEM_ANY) / tma_info_thread_clks	PortsUtil;TopdownL3;tma_L3_group;tma_core_bound_group	tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2)	100%	NO_GROUP_EVENTS
tma_ports_utilized_0	cpu	(cpu@UOPS_EXECUTED.CORE\\,inv\\,cmask\\=1@ / 2 if #SMT_on else (CYCLE_ACTIVITY.STALLS_TOTAL - (RS_EVENTS.EMPTY_CYCLES if tma_fetch_latency > 0.1 else 0)) / tma_info_core_core_clks)	PortsUtil;TopdownL4;tma_L4_group;tma_ports_utilization_group	tma_ports_utilized_0 > 0.2 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_ports_utilized_1	cpu	((cpu@UOPS_EXECUTED.CORE\\,cmask\\=1@ - cpu@UOPS_EXECUTED.CORE\\,cmask\\=2@) / 2 if #SMT_on else (UOPS_EXECUTED.CYCLES_GE_1_UOP_EXEC - UOPS_EXECUTED.CYCLES_GE_2_UOPS_EXEC) / tma_info_core_core_clks)	PortsUtil;TopdownL4;tma_L4_group;tma_issueL1;tma_ports_utilization_group	tma_ports_utilized_1 > 0.2 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_ports_utilized_2	cpu	((cpu@UOPS_EXECUTED.CORE\\,cmask\\=2@ - cpu@UOPS_EXECUTED.CORE\\,cmask\\=3@) / 2 if #SMT_on else (UOPS_EXECUTED.CYCLES_GE_2_UOPS_EXEC - UOPS_EXECUTED.CYCLES_GE_3_UOPS_EXEC) / tma_info_core_core_clks)	PortsUtil;TopdownL4;tma_L4_group;tma_issue2P;tma_ports_utilization_group	tma_ports_utilized_2 > 0.15 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_ports_utilized_3m	cpu	(cpu@UOPS_EXECUTED.CORE\\,cmask\\=3@ / 2 if #SMT_on else UOPS_EXECUTED.CYCLES_GE_3_UOPS_EXEC) / tma_info_core_core_clks	BvCB;PortsUtil;TopdownL4;tma_L4_group;tma_ports_utilization_group	tma_ports_utilized_3m > 0.4 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_remote_cache	cpu	(200 * (MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD))) + 180 * (MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD)))) / tma_info_thread_clks	Offcore;Server;Snoop;TopdownL5;tma_L5_group;tma_issueSyncxn;tma_mem_latency_group	tma_remote_cache > 0.05 & (tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%	NO_GROUP_EVENTS
tma_remote_mem	cpu	310 * (MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM * (1 + MEM_LOAD_UOPS_RETIRED.HIT_LFB / (MEM_LOAD_UOPS_RETIRED.L2_HIT + MEM_LOAD_UOPS_RETIRED.L3_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM + MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS + MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM + MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD))) / tma_info_thread_clks	Server;Snoop;TopdownL5;tma_L5_group;tma_mem_latency_group	tma_remote_mem > 0.1 & (tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_retiring	cpu	UOPS_RETIRED.RETIRE_SLOTS / tma_info_thread_slots	BvUW;TmaL1;TopdownL1;tma_L1_group	tma_retiring > 0.7 | tma_heavy_operations > 0.1	100%		TopdownL1
tma_split_loads	cpu	tma_info_memory_load_miss_real_latency * LD_BLOCKS.NO_SR / tma_info_thread_clks	TopdownL4;tma_L4_group;tma_l1_bound_group	tma_split_loads > 0.2 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS
tma_split_stores	cpu	2 * MEM_UOPS_RETIRED.SPLIT_STORES / tma_info_core_core_clks	TopdownL4;tma_L4_group;tma_issueSpSt;tma_store_bound_group	tma_split_stores > 0.2 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_sq_full	cpu	(OFFCORE_REQUESTS_BUFFER.SQ_FULL / 2 if #SMT_on else OFFCORE_REQUESTS_BUFFER.SQ_FULL) / tma_info_core_core_clks	BvMS;MemoryBW;Offcore;TopdownL4;tma_L4_group;tma_issueBW;tma_l3_bound_group	tma_sq_full > 0.3 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_store_bound	cpu	RESOURCE_STALLS.SB / tma_info_thread_clks	MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_store_fwd_blk	cpu	13 * LD_BLOCKS.STORE_FORWARD / tma_info_thread_clks	TopdownL4;tma_L4_group;tma_l1_bound_group	tma_store_fwd_blk > 0.1 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_store_latency	cpu	(L2_RQSTS.RFO_HIT * 9 * (1 - MEM_UOPS_RETIRED.LOCK_LOADS / MEM_UOPS_RETIRED.ALL_STORES) + (1 - MEM_UOPS_RETIRED.LOCK_LOADS / MEM_UOPS_RETIRED.ALL_STORES) * min(CPU_CLK_UNHALTED.THREAD, OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_RFO)) / tma_info_thread_clks	BvML;MemoryLat;Offcore;TopdownL4;tma_L4_group;tma_issueRFO;tma_issueSL;tma_store_bound_group	tma_store_latency > 0.1 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS
tma_store_op_utilization	cpu	UOPS_DISPATCHED_PORT.PORT_4 / tma_info_core_core_clks	TopdownL5;tma_L5_group;tma_ports_utilized_3m_group	tma_store_op_utilization > 0.6	100%
tma_unknown_branches	cpu	tma_branch_resteers - tma_mispredicts_resteers - tma_clears_resteers	BigFootprint;BvBC;FetchLat;TopdownL4;tma_L4_group;tma_branch_resteers_group	tma_unknown_branches > 0.05 & (tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15))	100%
tma_x87_use	cpu	INST_RETIRED.X87 * tma_info_thread_uoppi / UOPS_RETIRED.RETIRE_SLOTS	Compute;TopdownL4;tma_L4_group;tma_fp_arith_group	tma_x87_use > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6)	100%
uncore_frequency	cpu	UNC_C_CLOCKTICKS / (#num_cores / #num_packages * #num_packages) / 1e9 / duration_time			1GHz`;
