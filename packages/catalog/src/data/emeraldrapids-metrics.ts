// Made by `npm run catalog` from the list that Intel publishes for emeraldrapids, as Linux 6.12 carries it.
export const table: string = `C1_Core_Residency	cpu	cstate_core@c1\\-residency@ / TSC	Power		100%
C2_Pkg_Residency	cpu	cstate_pkg@c2\\-residency@ / TSC	Power		100%
C6_Core_Residency	cpu	cstate_core@c6\\-residency@ / TSC	Power		100%
C6_Pkg_Residency	cpu	cstate_pkg@c6\\-residency@ / TSC	Power		100%
UNCORE_FREQ	cpu	tma_info_system_socket_clks / #num_dies / duration_time / 1e9	SoC
cpi	cpu	CPU_CLK_UNHALTED.THREAD / INST_RETIRED.ANY			1per_instr
cpu_operating_frequency	cpu	CPU_CLK_UNHALTED.THREAD / CPU_CLK_UNHALTED.REF_TSC * #SYSTEM_TSC_FREQ / 1e9			1GHz
cpu_utilization	cpu	tma_info_system_cpus_utilized			100%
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
io_percent_of_inbound_full_writes_that_miss_l3	cpu	UNC_CHA_TOR_INSERTS.IO_MISS_ITOM / UNC_CHA_TOR_INSERTS.IO_ITOM			100%
io_percent_of_inbound_partial_writes_that_miss_l3	cpu	(UNC_CHA_TOR_INSERTS.IO_MISS_ITOMCACHENEAR + UNC_CHA_TOR_INSERTS.IO_MISS_RFO) / (UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR + UNC_CHA_TOR_INSERTS.IO_RFO)			100%
io_percent_of_inbound_reads_that_miss_l3	cpu	UNC_CHA_TOR_INSERTS.IO_MISS_PCIRDCUR / UNC_CHA_TOR_INSERTS.IO_PCIRDCUR			100%
itlb_2nd_level_large_page_mpi	cpu	ITLB_MISSES.WALK_COMPLETED_2M_4M / INST_RETIRED.ANY			1per_instr
itlb_2nd_level_mpi	cpu	ITLB_MISSES.WALK_COMPLETED / INST_RETIRED.ANY			1per_instr
l1_i_code_read_misses_with_prefetches_per_instr	cpu	L2_RQSTS.ALL_CODE_RD / INST_RETIRED.ANY			1per_instr
l1d_demand_data_read_hits_per_instr	cpu	MEM_LOAD_RETIRED.L1_HIT / INST_RETIRED.ANY			1per_instr
l1d_mpi	cpu	L1D.REPLACEMENT / INST_RETIRED.ANY			1per_instr
l2_demand_code_mpi	cpu	L2_RQSTS.CODE_RD_MISS / INST_RETIRED.ANY			1per_instr
l2_demand_data_read_hits_per_instr	cpu	MEM_LOAD_RETIRED.L2_HIT / INST_RETIRED.ANY			1per_instr
l2_demand_data_read_mpi	cpu	MEM_LOAD_RETIRED.L2_MISS / INST_RETIRED.ANY			1per_instr
l2_mpi	cpu	L2_LINES_IN.ALL / INST_RETIRED.ANY			1per_instr
llc_code_read_mpi_demand_plus_prefetch	cpu	UNC_CHA_TOR_INSERTS.IA_MISS_CRD / INST_RETIRED.ANY			1per_instr
llc_data_read_mpi_demand_plus_prefetch	cpu	(UNC_CHA_TOR_INSERTS.IA_MISS_LLCPREFDATA + UNC_CHA_TOR_INSERTS.IA_MISS_DRD + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF) / INST_RETIRED.ANY			1per_instr
llc_demand_data_read_miss_latency	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD / UNC_CHA_TOR_INSERTS.IA_MISS_DRD) / (UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD) * #num_packages)) * duration_time			1ns
llc_demand_data_read_miss_latency_for_local_requests	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_LOCAL / UNC_CHA_TOR_INSERTS.IA_MISS_DRD_LOCAL) / (UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_LOCAL) * #num_packages)) * duration_time			1ns
llc_demand_data_read_miss_latency_for_remote_requests	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_REMOTE / UNC_CHA_TOR_INSERTS.IA_MISS_DRD_REMOTE) / (UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_REMOTE) * #num_packages)) * duration_time			1ns
llc_demand_data_read_miss_to_dram_latency	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_DDR / UNC_CHA_TOR_INSERTS.IA_MISS_DRD_DDR) / (UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_DDR) * #num_packages)) * duration_time			1ns
llc_demand_data_read_miss_to_pmem_latency	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PMM / UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PMM) / (UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PMM) * #num_packages)) * duration_time			1ns
llc_miss_local_memory_bandwidth_read	cpu	UNC_CHA_REQUESTS.READS_LOCAL * 64 / 1e6 / duration_time			1MB/s
llc_miss_local_memory_bandwidth_write	cpu	UNC_CHA_REQUESTS.WRITES_LOCAL * 64 / 1e6 / duration_time			1MB/s
llc_miss_remote_memory_bandwidth_read	cpu	UNC_CHA_REQUESTS.READS_REMOTE * 64 / 1e6 / duration_time			1MB/s
llc_miss_remote_memory_bandwidth_write	cpu	UNC_CHA_REQUESTS.WRITES_REMOTE * 64 / 1e6 / duration_time			1MB/s
loads_per_instr	cpu	MEM_INST_RETIRED.ALL_LOADS / INST_RETIRED.ANY			1per_instr
memory_bandwidth_read	cpu	UNC_M_CAS_COUNT.RD * 64 / 1e6 / duration_time			1MB/s
memory_bandwidth_total	cpu	(UNC_M_CAS_COUNT.RD + UNC_M_CAS_COUNT.WR) * 64 / 1e6 / duration_time			1MB/s
memory_bandwidth_write	cpu	UNC_M_CAS_COUNT.WR * 64 / 1e6 / duration_time			1MB/s
memory_extra_write_bw_due_to_directory_updates	cpu	(UNC_CHA_DIR_UPDATE.HA + UNC_CHA_DIR_UPDATE.TOR + UNC_M2M_DIRECTORY_UPDATE.ANY) * 64 / 1e6 / duration_time			1MB/s
numa_reads_addressed_to_local_dram	cpu	(UNC_CHA_TOR_INSERTS.IA_MISS_DRD_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_LOCAL) / (UNC_CHA_TOR_INSERTS.IA_MISS_DRD_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_REMOTE + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_REMOTE)			100%
numa_reads_addressed_to_remote_dram	cpu	(UNC_CHA_TOR_INSERTS.IA_MISS_DRD_REMOTE + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_REMOTE) / (UNC_CHA_TOR_INSERTS.IA_MISS_DRD_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_LOCAL + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_REMOTE + UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PREF_REMOTE)			100%
percent_uops_delivered_from_decoded_icache	cpu	IDQ.DSB_UOPS / (IDQ.DSB_UOPS + IDQ.MITE_UOPS + IDQ.MS_UOPS + LSD.UOPS)			100%
percent_uops_delivered_from_legacy_decode_pipeline	cpu	IDQ.MITE_UOPS / (IDQ.DSB_UOPS + IDQ.MITE_UOPS + IDQ.MS_UOPS + LSD.UOPS)			100%
percent_uops_delivered_from_microcode_sequencer	cpu	IDQ.MS_UOPS / (IDQ.DSB_UOPS + IDQ.MITE_UOPS + IDQ.MS_UOPS + LSD.UOPS)			100%
pmem_memory_bandwidth_read	cpu	UNC_M_PMM_RPQ_INSERTS * 64 / 1e6 / duration_time			1MB/s
pmem_memory_bandwidth_total	cpu	(UNC_M_PMM_RPQ_INSERTS + UNC_M_PMM_WPQ_INSERTS) * 64 / 1e6 / duration_time			1MB/s
pmem_memory_bandwidth_write	cpu	UNC_M_PMM_WPQ_INSERTS * 64 / 1e6 / duration_time			1MB/s
smi_cycles	cpu	((msr@aperf@ - cycles) / msr@aperf@ if msr@smi@ > 0 else 0)	smi	smi_cycles > 0.1	100%
smi_num	cpu	msr@smi@	smi		1SMI#
stores_per_instr	cpu	MEM_INST_RETIRED.ALL_STORES / INST_RETIRED.ANY			1per_instr
tma_alu_op_utilization	cpu	(UOPS_DISPATCHED.PORT_0 + UOPS_DISPATCHED.PORT_1 + UOPS_DISPATCHED.PORT_5_11 + UOPS_DISPATCHED.PORT_6) / (5 * tma_info_core_core_clks)	TopdownL5;tma_L5_group;tma_ports_utilized_3m_group	tma_alu_op_utilization > 0.4	100%
tma_amx_busy	cpu	EXE.AMX_BUSY / tma_info_core_core_clks	BvCB;Compute;HPC;Server;TopdownL3;tma_L3_group;tma_core_bound_group	tma_amx_busy > 0.5 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2)	100%
tma_assists	cpu	78 * ASSISTS.ANY / tma_info_thread_slots	BvIO;TopdownL4;tma_L4_group;tma_microcode_sequencer_group	tma_assists > 0.1 & (tma_microcode_sequencer > 0.05 & tma_heavy_operations > 0.1)	100%
tma_avx_assists	cpu	63 * ASSISTS.SSE_AVX_MIX / tma_info_thread_slots	HPC;TopdownL5;tma_L5_group;tma_assists_group	tma_avx_assists > 0.1	100%
tma_backend_bound	cpu	topdown\\-be\\-bound / (topdown\\-fe\\-bound + topdown\\-bad\\-spec + topdown\\-retiring + topdown\\-be\\-bound) + 0 * tma_info_thread_slots	BvOB;Default;TmaL1;TopdownL1;tma_L1_group	tma_backend_bound > 0.2	100%		TopdownL1;Default	TopdownL1
tma_bad_speculation	cpu	max(1 - (tma_frontend_bound + tma_backend_bound + tma_retiring), 0)	Default;TmaL1;TopdownL1;tma_L1_group	tma_bad_speculation > 0.15	100%		TopdownL1;Default	TopdownL1
tma_branch_mispredicts	cpu	topdown\\-br\\-mispredict / (topdown\\-fe\\-bound + topdown\\-bad\\-spec + topdown\\-retiring + topdown\\-be\\-bound) + 0 * tma_info_thread_slots	BadSpec;BrMispredicts;BvMP;Default;TmaL2;TopdownL2;tma_L2_group;tma_bad_speculation_group;tma_issueBM	tma_branch_mispredicts > 0.1 & tma_bad_speculation > 0.15	100%		TopdownL2;Default	TopdownL2
tma_branch_resteers	cpu	INT_MISC.CLEAR_RESTEER_CYCLES / tma_info_thread_clks + tma_unknown_branches	FetchLat;TopdownL3;tma_L3_group;tma_fetch_latency_group	tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_c01_wait	cpu	CPU_CLK_UNHALTED.C01 / tma_info_thread_clks	C0Wait;TopdownL4;tma_L4_group;tma_serializing_operation_group	tma_c01_wait > 0.05 & (tma_serializing_operation > 0.1 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_c02_wait	cpu	CPU_CLK_UNHALTED.C02 / tma_info_thread_clks	C0Wait;TopdownL4;tma_L4_group;tma_serializing_operation_group	tma_c02_wait > 0.05 & (tma_serializing_operation > 0.1 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_cisc	cpu	max(0, tma_microcode_sequencer - tma_assists)	TopdownL4;tma_L4_group;tma_microcode_sequencer_group	tma_cisc > 0.1 & (tma_microcode_sequencer > 0.05 & tma_heavy_operations > 0.1)	100%
tma_clears_resteers	cpu	(1 - tma_branch_mispredicts / tma_bad_speculation) * INT_MISC.CLEAR_RESTEER_CYCLES / tma_info_thread_clks	BadSpec;MachineClears;TopdownL4;tma_L4_group;tma_branch_resteers_group;tma_issueMC	tma_clears_resteers > 0.05 & (tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15))	100%
tma_contested_accesses	cpu	(76.6 * tma_info_system_core_frequency * (MEM_LOAD_L3_HIT_RETIRED.XSNP_FWD * (OCR.DEMAND_DATA_RD.L3_HIT.SNOOP_HITM / (OCR.DEMAND_DATA_RD.L3_HIT.SNOOP_HITM + OCR.DEMAND_DATA_RD.L3_HIT.SNOOP_HIT_WITH_FWD))) + 74.6 * tma_info_system_core_frequency * MEM_LOAD_L3_HIT_RETIRED.XSNP_MISS) * (1 + MEM_LOAD_RETIRED.FB_HIT / MEM_LOAD_RETIRED.L1_MISS / 2) / tma_info_thread_clks	BvMS;DataSharing;Offcore;Snoop;TopdownL4;tma_L4_group;tma_issueSyncxn;tma_l3_bound_group	tma_contested_accesses > 0.05 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_core_bound	cpu	max(0, tma_backend_bound - tma_memory_bound)	Backend;Compute;Default;TmaL2;TopdownL2;tma_L2_group;tma_backend_bound_group	tma_core_bound > 0.1 & tma_backend_bound > 0.2	100%		TopdownL2;Default	TopdownL2
tma_data_sharing	cpu	74.6 * tma_info_system_core_frequency * (MEM_LOAD_L3_HIT_RETIRED.XSNP_NO_FWD + MEM_LOAD_L3_HIT_RETIRED.XSNP_FWD * (1 - OCR.DEMAND_DATA_RD.L3_HIT.SNOOP_HITM / (OCR.DEMAND_DATA_RD.L3_HIT.SNOOP_HITM + OCR.DEMAND_DATA_RD.L3_HIT.SNOOP_HIT_WITH_FWD))) * (1 + MEM_LOAD_RETIRED.FB_HIT / MEM_LOAD_RETIRED.L1_MISS / 2) / tma_info_thread_clks	BvMS;Offcore;Snoop;TopdownL4;tma_L4_group;tma_issueSyncxn;tma_l3_bound_group	tma_data_sharing > 0.05 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_decoder0_alone	cpu	(cpu@INST_DECODED.DECODERS\\,cmask\\=1@ - cpu@INST_DECODED.DECODERS\\,cmask\\=2@) / tma_info_core_core_clks / 2	DSBmiss;FetchBW;TopdownL4;tma_L4_group;tma_issueD0;tma_mite_group	tma_decoder0_alone > 0.1 & (tma_mite > 0.1 & tma_fetch_bandwidth > 0.2)	100%
tma_divider	cpu	ARITH.DIV_ACTIVE / tma_info_thread_clks	BvCB;TopdownL3;tma_L3_group;tma_core_bound_group	tma_divider > 0.2 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2)	100%
tma_dram_bound	cpu	( MEMORY_ACTIVITY.STALLS_L3_MISS / tma_info_thread_clks )	MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_dsb	cpu	(IDQ.DSB_CYCLES_ANY - IDQ.DSB_CYCLES_OK) / tma_info_core_core_clks / 2	DSB;FetchBW;TopdownL3;tma_L3_group;tma_fetch_bandwidth_group	tma_dsb > 0.15 & tma_fetch_bandwidth > 0.2	100%
tma_dsb_switches	cpu	DSB2MITE_SWITCHES.PENALTY_CYCLES / tma_info_thread_clks	DSBmiss;FetchLat;TopdownL3;tma_L3_group;tma_fetch_latency_group;tma_issueFB	tma_dsb_switches > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_dtlb_load	cpu	min(7 * cpu@DTLB_LOAD_MISSES.STLB_HIT\\,cmask\\=1@ + DTLB_LOAD_MISSES.WALK_ACTIVE, max(CYCLE_ACTIVITY.CYCLES_MEM_ANY - MEMORY_ACTIVITY.CYCLES_L1D_MISS, 0)) / tma_info_thread_clks	BvMT;MemoryTLB;TopdownL4;tma_L4_group;tma_issueTLB;tma_l1_bound_group	tma_dtlb_load > 0.1 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_dtlb_store	cpu	(7 * cpu@DTLB_STORE_MISSES.STLB_HIT\\,cmask\\=1@ + DTLB_STORE_MISSES.WALK_ACTIVE) / tma_info_core_core_clks	BvMT;MemoryTLB;TopdownL4;tma_L4_group;tma_issueTLB;tma_store_bound_group	tma_dtlb_store > 0.05 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_false_sharing	cpu	81 * tma_info_system_core_frequency * OCR.DEMAND_RFO.L3_HIT.SNOOP_HITM / tma_info_thread_clks	BvMS;DataSharing;Offcore;Snoop;TopdownL4;tma_L4_group;tma_issueSyncxn;tma_store_bound_group	tma_false_sharing > 0.05 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_fb_full	cpu	L1D_PEND_MISS.FB_FULL / tma_info_thread_clks	BvMS;MemoryBW;TopdownL4;tma_L4_group;tma_issueBW;tma_issueSL;tma_issueSmSt;tma_l1_bound_group	tma_fb_full > 0.3	100%
tma_fetch_bandwidth	cpu	max(0, tma_frontend_bound - tma_fetch_latency)	Default;FetchBW;Frontend;TmaL2;TopdownL2;tma_L2_group;tma_frontend_bound_group;tma_issueFB	tma_fetch_bandwidth > 0.2	100%		TopdownL2;Default	TopdownL2
tma_fetch_latency	cpu	topdown\\-fetch\\-lat / (topdown\\-fe\\-bound + topdown\\-bad\\-spec + topdown\\-retiring + topdown\\-be\\-bound) - INT_MISC.UOP_DROPPING / tma_info_thread_slots	Default;Frontend;TmaL2;TopdownL2;tma_L2_group;tma_frontend_bound_group	tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15	100%		TopdownL2;Default	TopdownL2
tma_few_uops_instructions	cpu	max(0, tma_heavy_operations - tma_microcode_sequencer)	TopdownL3;tma_L3_group;tma_heavy_operations_group;tma_issueD0	tma_few_uops_instructions > 0.05 & tma_heavy_operations > 0.1	100%
tma_fp_arith	cpu	tma_x87_use + tma_fp_scalar + tma_fp_vector	HPC;TopdownL3;tma_L3_group;tma_light_operations_group	tma_fp_arith > 0.2 & tma_light_operations > 0.6	100%
tma_fp_assists	cpu	30 * ASSISTS.FP / tma_info_thread_slots	HPC;TopdownL5;tma_L5_group;tma_assists_group	tma_fp_assists > 0.1	100%
tma_fp_scalar	cpu	(FP_ARITH_INST_RETIRED.SCALAR + FP_ARITH_INST_RETIRED2.SCALAR) / (tma_retiring * tma_info_thread_slots)	Compute;Flops;TopdownL4;tma_L4_group;tma_fp_arith_group;tma_issue2P	tma_fp_scalar > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6)	100%
tma_fp_vector	cpu	(FP_ARITH_INST_RETIRED.VECTOR + FP_ARITH_INST_RETIRED2.VECTOR) / (tma_retiring * tma_info_thread_slots)	Compute;Flops;TopdownL4;tma_L4_group;tma_fp_arith_group;tma_issue2P	tma_fp_vector > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6)	100%
tma_fp_vector_128b	cpu	(FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE + FP_ARITH_INST_RETIRED2.128B_PACKED_HALF) / (tma_retiring * tma_info_thread_slots)	Compute;Flops;TopdownL5;tma_L5_group;tma_fp_vector_group;tma_issue2P	tma_fp_vector_128b > 0.1 & (tma_fp_vector > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6))	100%
tma_fp_vector_256b	cpu	(FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE + FP_ARITH_INST_RETIRED2.256B_PACKED_HALF) / (tma_retiring * tma_info_thread_slots)	Compute;Flops;TopdownL5;tma_L5_group;tma_fp_vector_group;tma_issue2P	tma_fp_vector_256b > 0.1 & (tma_fp_vector > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6))	100%
tma_fp_vector_512b	cpu	(FP_ARITH_INST_RETIRED.512B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE + FP_ARITH_INST_RETIRED2.512B_PACKED_HALF) / (tma_retiring * tma_info_thread_slots)	Compute;Flops;TopdownL5;tma_L5_group;tma_fp_vector_group;tma_issue2P	tma_fp_vector_512b > 0.1 & (tma_fp_vector > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6))	100%
tma_frontend_bound	cpu	topdown\\-fe\\-bound / (topdown\\-fe\\-bound + topdown\\-bad\\-spec + topdown\\-retiring + topdown\\-be\\-bound) - INT_MISC.UOP_DROPPING / tma_info_thread_slots	BvFB;BvIO;Default;PGO;TmaL1;TopdownL1;tma_L1_group	tma_frontend_bound > 0.15	100%		TopdownL1;Default	TopdownL1
tma_fused_instructions	cpu	tma_light_operations * INST_RETIRED.MACRO_FUSED / (tma_retiring * tma_info_thread_slots)	Branches;BvBO;Pipeline;TopdownL3;tma_L3_group;tma_light_operations_group	tma_fused_instructions > 0.1 & tma_light_operations > 0.6	100%
tma_heavy_operations	cpu	topdown\\-heavy\\-ops / (topdown\\-fe\\-bound + topdown\\-bad\\-spec + topdown\\-retiring + topdown\\-be\\-bound) + 0 * tma_info_thread_slots	Default;Retire;TmaL2;TopdownL2;tma_L2_group;tma_retiring_group	tma_heavy_operations > 0.1	100%		TopdownL2;Default	TopdownL2
tma_icache_misses	cpu	ICACHE_DATA.STALLS / tma_info_thread_clks	BigFootprint;BvBC;FetchLat;IcMiss;TopdownL3;tma_L3_group;tma_fetch_latency_group	tma_icache_misses > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_info_bad_spec_branch_misprediction_cost	cpu	tma_info_bottleneck_mispredictions * tma_info_thread_slots / BR_MISP_RETIRED.ALL_BRANCHES / 100	Bad;BrMispredicts;tma_issueBM
tma_info_bad_spec_ipmisp_cond_ntaken	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.COND_NTAKEN	Bad;BrMispredicts	tma_info_bad_spec_ipmisp_cond_ntaken < 200
tma_info_bad_spec_ipmisp_cond_taken	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.COND_TAKEN	Bad;BrMispredicts	tma_info_bad_spec_ipmisp_cond_taken < 200
tma_info_bad_spec_ipmisp_indirect	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.INDIRECT	Bad;BrMispredicts	tma_info_bad_spec_ipmisp_indirect < 1e3
tma_info_bad_spec_ipmisp_ret	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.RET	Bad;BrMispredicts	tma_info_bad_spec_ipmisp_ret < 500
tma_info_bad_spec_ipmispredict	cpu	INST_RETIRED.ANY / BR_MISP_RETIRED.ALL_BRANCHES	Bad;BadSpec;BrMispredicts	tma_info_bad_spec_ipmispredict < 200
tma_info_bad_spec_spec_clears_ratio	cpu	INT_MISC.CLEARS_COUNT / (BR_MISP_RETIRED.ALL_BRANCHES + MACHINE_CLEARS.COUNT)	BrMispredicts
tma_info_botlnk_l0_core_bound_likely	cpu	(100 * (1 - tma_core_bound / tma_ports_utilization if tma_core_bound < tma_ports_utilization else 1) if tma_info_system_smt_2t_utilization > 0.5 else 0)	Cor;SMT	tma_info_botlnk_l0_core_bound_likely > 0.5
tma_info_botlnk_l2_dsb_bandwidth	cpu	100 * (tma_frontend_bound * (tma_fetch_bandwidth / (tma_fetch_bandwidth + tma_fetch_latency)) * (tma_dsb / (tma_dsb + tma_mite)))	DSB;FetchBW;tma_issueFB	tma_info_botlnk_l2_dsb_bandwidth > 10
tma_info_botlnk_l2_dsb_misses	cpu	100 * (tma_fetch_latency * tma_dsb_switches / (tma_branch_resteers + tma_dsb_switches + tma_icache_misses + tma_itlb_misses + tma_lcp + tma_ms_switches) + tma_fetch_bandwidth * tma_mite / (tma_dsb + tma_mite))	DSBmiss;Fed;tma_issueFB	tma_info_botlnk_l2_dsb_misses > 10
tma_info_botlnk_l2_ic_misses	cpu	100 * (tma_fetch_latency * tma_icache_misses / (tma_branch_resteers + tma_dsb_switches + tma_icache_misses + tma_itlb_misses + tma_lcp + tma_ms_switches))	Fed;FetchLat;IcMiss;tma_issueFL	tma_info_botlnk_l2_ic_misses > 5
tma_info_bottleneck_big_code	cpu	100 * tma_fetch_latency * (tma_itlb_misses + tma_icache_misses + tma_unknown_branches) / (tma_branch_resteers + tma_dsb_switches + tma_icache_misses + tma_itlb_misses + tma_lcp + tma_ms_switches)	BigFootprint;BvBC;Fed;Frontend;IcMiss;MemoryTLB	tma_info_bottleneck_big_code > 20
tma_info_bottleneck_branching_overhead	cpu	100 * ((BR_INST_RETIRED.ALL_BRANCHES + 2 * BR_INST_RETIRED.NEAR_CALL + INST_RETIRED.NOP) / tma_info_thread_slots)	BvBO;Ret	tma_info_bottleneck_branching_overhead > 5
tma_info_bottleneck_cache_memory_bandwidth	cpu	100 * ( ( tma_memory_bound * ( tma_dram_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_mem_bandwidth / ( tma_mem_bandwidth + tma_mem_latency ) ) ) + ( tma_memory_bound * ( tma_l3_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_sq_full / ( tma_contested_accesses + tma_data_sharing + tma_l3_hit_latency + tma_sq_full ) ) ) + ( tma_memory_bound * ( tma_l1_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_fb_full / ( tma_dtlb_load + tma_store_fwd_blk + tma_l1_hit_latency + tma_lock_latency + tma_split_loads + tma_fb_full ) ) ) )	BvMB;Mem;MemoryBW;Offcore;tma_issueBW	tma_info_bottleneck_cache_memory_bandwidth > 20
tma_info_bottleneck_cache_memory_latency	cpu	100 * ( ( tma_memory_bound * ( tma_dram_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_mem_latency / ( tma_mem_bandwidth + tma_mem_latency ) ) ) + ( tma_memory_bound * ( tma_l3_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_l3_hit_latency / ( tma_contested_accesses + tma_data_sharing + tma_l3_hit_latency + tma_sq_full ) ) ) + ( tma_memory_bound * tma_l2_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) + ( tma_memory_bound * ( tma_store_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_store_latency / ( tma_store_latency + tma_false_sharing + tma_split_stores + tma_streaming_stores + tma_dtlb_store ) ) ) + ( tma_memory_bound * ( tma_l1_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_l1_hit_latency / ( tma_dtlb_load + tma_store_fwd_blk + tma_l1_hit_latency + tma_lock_latency + tma_split_loads + tma_fb_full ) ) ) )	BvML;Mem;MemoryLat;Offcore;tma_issueLat	tma_info_bottleneck_cache_memory_latency > 20
tma_info_bottleneck_compute_bound_est	cpu	100 * (tma_core_bound * tma_divider / (tma_amx_busy + tma_divider + tma_ports_utilization + tma_serializing_operation) + tma_core_bound * tma_amx_busy / (tma_amx_busy + tma_divider + tma_ports_utilization + tma_serializing_operation) + tma_core_bound * (tma_ports_utilization / (tma_amx_busy + tma_divider + tma_ports_utilization + tma_serializing_operation)) * (tma_ports_utilized_3m / (tma_ports_utilized_0 + tma_ports_utilized_1 + tma_ports_utilized_2 + tma_ports_utilized_3m)))	BvCB;Cor;tma_issueComp	tma_info_bottleneck_compute_bound_est > 20
tma_info_bottleneck_instruction_fetch_bw	cpu	100 * (tma_frontend_bound - (1 - 10 * tma_microcode_sequencer * tma_other_mispredicts / tma_branch_mispredicts) * tma_fetch_latency * tma_mispredicts_resteers / (tma_branch_resteers + tma_dsb_switches + tma_icache_misses + tma_itlb_misses + tma_lcp + tma_ms_switches) - (1 - INST_RETIRED.REP_ITERATION / cpu@UOPS_RETIRED.MS\\,cmask\\=1@) * (tma_fetch_latency * (tma_ms_switches + tma_branch_resteers * (tma_clears_resteers + tma_mispredicts_resteers * tma_other_mispredicts / tma_branch_mispredicts) / (tma_clears_resteers + tma_mispredicts_resteers + tma_unknown_branches)) / (tma_branch_resteers + tma_dsb_switches + tma_icache_misses + tma_itlb_misses + tma_lcp + tma_ms_switches))) - tma_info_bottleneck_big_code	BvFB;Fed;FetchBW;Frontend	tma_info_bottleneck_instruction_fetch_bw > 20
tma_info_bottleneck_irregular_overhead	cpu	100 * ((1 - INST_RETIRED.REP_ITERATION / cpu@UOPS_RETIRED.MS\\,cmask\\=1@) * (tma_fetch_latency * (tma_ms_switches + tma_branch_resteers * (tma_clears_resteers + tma_mispredicts_resteers * tma_other_mispredicts / tma_branch_mispredicts) / (tma_clears_resteers + tma_mispredicts_resteers + tma_unknown_branches)) / (tma_branch_resteers + tma_dsb_switches + tma_icache_misses + tma_itlb_misses + tma_lcp + tma_ms_switches)) + 10 * tma_microcode_sequencer * tma_other_mispredicts / tma_branch_mispredicts * tma_branch_mispredicts + tma_machine_clears * tma_other_nukes / tma_other_nukes + tma_core_bound * (tma_serializing_operation + cpu@RS.EMPTY\\,umask\\=1@ / tma_info_thread_clks * tma_ports_utilized_0) / (tma_amx_busy + tma_divider + tma_ports_utilization + tma_serializing_operation) + tma_microcode_sequencer / (tma_few_uops_instructions + tma_microcode_sequencer) * (tma_assists / tma_microcode_sequencer) * tma_heavy_operations)	Bad;BvIO;Cor;Ret;tma_issueMS	tma_info_bottleneck_irregular_overhead > 10
tma_info_bottleneck_memory_data_tlbs	cpu	100 * ( tma_memory_bound * ( tma_l1_bound / max( tma_memory_bound , ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) ) * ( tma_dtlb_load / max( tma_l1_bound , ( tma_dtlb_load + tma_store_fwd_blk + tma_l1_hit_latency + tma_lock_latency + tma_split_loads + tma_fb_full ) ) ) + ( tma_memory_bound * ( tma_store_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_dtlb_store / ( tma_store_latency + tma_false_sharing + tma_split_stores + tma_streaming_stores + tma_dtlb_store ) ) ) )	BvMT;Mem;MemoryTLB;Offcore;tma_issueTLB	tma_info_bottleneck_memory_data_tlbs > 20
tma_info_bottleneck_memory_synchronization	cpu	100 * ( tma_memory_bound * ( ( tma_dram_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_mem_latency / ( tma_mem_bandwidth + tma_mem_latency ) ) * tma_remote_cache / ( tma_local_mem + tma_remote_mem + tma_remote_cache ) + ( tma_l3_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * ( tma_contested_accesses + tma_data_sharing ) / ( tma_contested_accesses + tma_data_sharing + tma_l3_hit_latency + tma_sq_full ) + ( tma_store_bound / ( tma_l1_bound + tma_l2_bound + tma_l3_bound + tma_dram_bound + tma_store_bound ) ) * tma_false_sharing / ( ( tma_store_latency + tma_false_sharing + tma_split_stores + tma_streaming_stores + tma_dtlb_store ) - tma_store_latency ) ) + tma_machine_clears * ( 1 - tma_other_nukes / ( tma_other_nukes ) ) )	BvMS;Mem;Offcore;tma_issueTLB	tma_info_bottleneck_memory_synchronization > 10
tma_info_bottleneck_mispredictions	cpu	100 * (1 - 10 * tma_microcode_sequencer * tma_other_mispredicts / tma_branch_mispredicts) * (tma_branch_mispredicts + tma_fetch_latency * tma_mispredicts_resteers / (tma_branch_resteers + tma_dsb_switches + tma_icache_misses + tma_itlb_misses + tma_lcp + tma_ms_switches))	Bad;BadSpec;BrMispredicts;BvMP;tma_issueBM	tma_info_bottleneck_mispredictions > 20
tma_info_bottleneck_other_bottlenecks	cpu	100 - (tma_info_bottleneck_big_code + tma_info_bottleneck_instruction_fetch_bw + tma_info_bottleneck_mispredictions + tma_info_bottleneck_cache_memory_bandwidth + tma_info_bottleneck_cache_memory_latency + tma_info_bottleneck_memory_data_tlbs + tma_info_bottleneck_memory_synchronization + tma_info_bottleneck_compute_bound_est + tma_info_bottleneck_irregular_overhead + tma_info_bottleneck_branching_overhead + tma_info_bottleneck_useful_work)	BvOB;Cor;Offcore	tma_info_bottleneck_other_bottlenecks > 20
tma_info_bottleneck_useful_work	cpu	100 * (tma_retiring - (BR_INST_RETIRED.ALL_BRANCHES + 2 * BR_INST_RETIRED.NEAR_CALL + INST_RETIRED.NOP) / tma_info_thread_slots - tma_microcode_sequencer / (tma_few_uops_instructions + tma_microcode_sequencer) * (tma_assists / tma_microcode_sequencer) * tma_heavy_operations)	BvUW;Ret	tma_info_bottleneck_useful_work > 20
tma_info_branches_callret	cpu	(BR_INST_RETIRED.NEAR_CALL + BR_INST_RETIRED.NEAR_RETURN) / BR_INST_RETIRED.ALL_BRANCHES	Bad;Branches
tma_info_branches_cond_nt	cpu	BR_INST_RETIRED.COND_NTAKEN / BR_INST_RETIRED.ALL_BRANCHES	Bad;Branches;CodeGen;PGO
tma_info_branches_cond_tk	cpu	BR_INST_RETIRED.COND_TAKEN / BR_INST_RETIRED.ALL_BRANCHES	Bad;Branches;CodeGen;PGO
tma_info_branches_jump	cpu	(BR_INST_RETIRED.NEAR_TAKEN - BR_INST_RETIRED.COND_TAKEN - 2 * BR_INST_RETIRED.NEAR_CALL) / BR_INST_RETIRED.ALL_BRANCHES	Bad;Branches
tma_info_branches_other_branches	cpu	1 - (tma_info_branches_cond_nt + tma_info_branches_cond_tk + tma_info_branches_callret + tma_info_branches_jump)	Bad;Branches
tma_info_core_core_clks	cpu	(CPU_CLK_UNHALTED.DISTRIBUTED if #SMT_on else tma_info_thread_clks)	SMT
tma_info_core_coreipc	cpu	INST_RETIRED.ANY / tma_info_core_core_clks	Ret;SMT;TmaL1;tma_L1_group
tma_info_core_epc	cpu	UOPS_EXECUTED.THREAD / tma_info_thread_clks	Power
tma_info_core_flopc	cpu	(FP_ARITH_INST_RETIRED.SCALAR + FP_ARITH_INST_RETIRED2.SCALAR_HALF + 2 * (FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED2.COMPLEX_SCALAR_HALF) + 4 * FP_ARITH_INST_RETIRED.4_FLOPS + 8 * (FP_ARITH_INST_RETIRED2.128B_PACKED_HALF + FP_ARITH_INST_RETIRED.8_FLOPS) + 16 * (FP_ARITH_INST_RETIRED2.256B_PACKED_HALF + FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE) + 32 * FP_ARITH_INST_RETIRED2.512B_PACKED_HALF) / tma_info_core_core_clks	Flops;Ret
tma_info_core_fp_arith_utilization	cpu	(FP_ARITH_DISPATCHED.PORT_0 + FP_ARITH_DISPATCHED.PORT_1 + FP_ARITH_DISPATCHED.PORT_5) / (2 * tma_info_core_core_clks)	Cor;Flops;HPC
tma_info_core_ilp	cpu	UOPS_EXECUTED.THREAD / cpu@UOPS_EXECUTED.THREAD\\,cmask\\=1@	Backend;Cor;Pipeline;PortsUtil
tma_info_frontend_dsb_coverage	cpu	IDQ.DSB_UOPS / UOPS_ISSUED.ANY	DSB;Fed;FetchBW;tma_issueFB	tma_info_frontend_dsb_coverage < 0.7 & tma_info_thread_ipc / 6 > 0.35
tma_info_frontend_dsb_switch_cost	cpu	DSB2MITE_SWITCHES.PENALTY_CYCLES / cpu@DSB2MITE_SWITCHES.PENALTY_CYCLES\\,cmask\\=1\\,edge@	DSBmiss
tma_info_frontend_fetch_upc	cpu	UOPS_ISSUED.ANY / cpu@UOPS_ISSUED.ANY\\,cmask\\=1@	Fed;FetchBW
tma_info_frontend_icache_miss_latency	cpu	ICACHE_DATA.STALLS / cpu@ICACHE_DATA.STALLS\\,cmask\\=1\\,edge@	Fed;FetchLat;IcMiss
tma_info_frontend_ipdsb_miss_ret	cpu	INST_RETIRED.ANY / FRONTEND_RETIRED.ANY_DSB_MISS	DSBmiss;Fed	tma_info_frontend_ipdsb_miss_ret < 50
tma_info_frontend_ipunknown_branch	cpu	tma_info_inst_mix_instructions / BACLEARS.ANY	Fed
tma_info_frontend_l2mpki_code	cpu	1e3 * FRONTEND_RETIRED.L2_MISS / INST_RETIRED.ANY	IcMiss
tma_info_frontend_l2mpki_code_all	cpu	1e3 * L2_RQSTS.CODE_RD_MISS / INST_RETIRED.ANY	IcMiss
tma_info_frontend_unknown_branch_cost	cpu	INT_MISC.UNKNOWN_BRANCH_CYCLES / cpu@INT_MISC.UNKNOWN_BRANCH_CYCLES\\,cmask\\=1\\,edge@	Fed
tma_info_inst_mix_bptkbranch	cpu	BR_INST_RETIRED.ALL_BRANCHES / BR_INST_RETIRED.NEAR_TAKEN	Branches;Fed;PGO
tma_info_inst_mix_instructions	cpu	INST_RETIRED.ANY	Summary;TmaL1;tma_L1_group
tma_info_inst_mix_iparith	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.SCALAR + FP_ARITH_INST_RETIRED2.SCALAR + (FP_ARITH_INST_RETIRED.VECTOR + FP_ARITH_INST_RETIRED2.VECTOR))	Flops;InsType	tma_info_inst_mix_iparith < 10
tma_info_inst_mix_iparith_avx128	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE + FP_ARITH_INST_RETIRED2.128B_PACKED_HALF)	Flops;FpVector;InsType	tma_info_inst_mix_iparith_avx128 < 10
tma_info_inst_mix_iparith_avx256	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE + FP_ARITH_INST_RETIRED2.256B_PACKED_HALF)	Flops;FpVector;InsType	tma_info_inst_mix_iparith_avx256 < 10
tma_info_inst_mix_iparith_avx512	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.512B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE + FP_ARITH_INST_RETIRED2.512B_PACKED_HALF)	Flops;FpVector;InsType	tma_info_inst_mix_iparith_avx512 < 10
tma_info_inst_mix_iparith_scalar_dp	cpu	INST_RETIRED.ANY / FP_ARITH_INST_RETIRED.SCALAR_DOUBLE	Flops;FpScalar;InsType	tma_info_inst_mix_iparith_scalar_dp < 10
tma_info_inst_mix_iparith_scalar_hp	cpu	INST_RETIRED.ANY / FP_ARITH_INST_RETIRED2.SCALAR	Flops;FpScalar;InsType;Server	tma_info_inst_mix_iparith_scalar_hp < 10
tma_info_inst_mix_iparith_scalar_sp	cpu	INST_RETIRED.ANY / FP_ARITH_INST_RETIRED.SCALAR_SINGLE	Flops;FpScalar;InsType	tma_info_inst_mix_iparith_scalar_sp < 10
tma_info_inst_mix_ipbranch	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.ALL_BRANCHES	Branches;Fed;InsType	tma_info_inst_mix_ipbranch < 8
tma_info_inst_mix_ipcall	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.NEAR_CALL	Branches;Fed;PGO	tma_info_inst_mix_ipcall < 200
tma_info_inst_mix_ipflop	cpu	INST_RETIRED.ANY / (FP_ARITH_INST_RETIRED.SCALAR + FP_ARITH_INST_RETIRED2.SCALAR_HALF + 2 * (FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED2.COMPLEX_SCALAR_HALF) + 4 * FP_ARITH_INST_RETIRED.4_FLOPS + 8 * (FP_ARITH_INST_RETIRED2.128B_PACKED_HALF + FP_ARITH_INST_RETIRED.8_FLOPS) + 16 * (FP_ARITH_INST_RETIRED2.256B_PACKED_HALF + FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE) + 32 * FP_ARITH_INST_RETIRED2.512B_PACKED_HALF)	Flops;InsType	tma_info_inst_mix_ipflop < 10
tma_info_inst_mix_ipload	cpu	INST_RETIRED.ANY / MEM_INST_RETIRED.ALL_LOADS	InsType	tma_info_inst_mix_ipload < 3
tma_info_inst_mix_ippause	cpu	tma_info_inst_mix_instructions / CPU_CLK_UNHALTED.PAUSE_INST	Flops;FpVector;InsType
tma_info_inst_mix_ipstore	cpu	INST_RETIRED.ANY / MEM_INST_RETIRED.ALL_STORES	InsType	tma_info_inst_mix_ipstore < 8
tma_info_inst_mix_ipswpf	cpu	INST_RETIRED.ANY / cpu@SW_PREFETCH_ACCESS.T0\\,umask\\=0xF@	Prefetches	tma_info_inst_mix_ipswpf < 100
tma_info_inst_mix_iptb	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.NEAR_TAKEN	Branches;Fed;FetchBW;Frontend;PGO;tma_issueFB	tma_info_inst_mix_iptb < 13
tma_info_memory_core_l1d_cache_fill_bw_2t	cpu	tma_info_memory_l1d_cache_fill_bw	Mem;MemoryBW
tma_info_memory_core_l2_cache_fill_bw_2t	cpu	tma_info_memory_l2_cache_fill_bw	Mem;MemoryBW
tma_info_memory_core_l2_evictions_nonsilent_pki	cpu	1e3 * L2_LINES_OUT.NON_SILENT / tma_info_inst_mix_instructions	L2Evicts;Mem;Server
tma_info_memory_core_l2_evictions_silent_pki	cpu	1e3 * L2_LINES_OUT.SILENT / tma_info_inst_mix_instructions	L2Evicts;Mem;Server
tma_info_memory_core_l3_cache_access_bw_2t	cpu	tma_info_memory_l3_cache_access_bw	Mem;MemoryBW;Offcore
tma_info_memory_core_l3_cache_fill_bw_2t	cpu	tma_info_memory_l3_cache_fill_bw	Mem;MemoryBW
tma_info_memory_fb_hpki	cpu	1e3 * MEM_LOAD_RETIRED.FB_HIT / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l1d_cache_fill_bw	cpu	64 * L1D.REPLACEMENT / 1e9 / duration_time	Mem;MemoryBW
tma_info_memory_l1mpki	cpu	1e3 * MEM_LOAD_RETIRED.L1_MISS / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l1mpki_load	cpu	1e3 * L2_RQSTS.ALL_DEMAND_DATA_RD / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2_cache_fill_bw	cpu	64 * L2_LINES_IN.ALL / 1e9 / duration_time	Mem;MemoryBW
tma_info_memory_l2hpki_all	cpu	1e3 * (L2_RQSTS.REFERENCES - L2_RQSTS.MISS) / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2hpki_load	cpu	1e3 * L2_RQSTS.DEMAND_DATA_RD_HIT / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2mpki	cpu	1e3 * MEM_LOAD_RETIRED.L2_MISS / INST_RETIRED.ANY	Backend;CacheHits;Mem
tma_info_memory_l2mpki_all	cpu	1e3 * L2_RQSTS.MISS / INST_RETIRED.ANY	CacheHits;Mem;Offcore
tma_info_memory_l2mpki_load	cpu	1e3 * L2_RQSTS.DEMAND_DATA_RD_MISS / INST_RETIRED.ANY	CacheHits;Mem
tma_info_memory_l2mpki_rfo	cpu	1e3 * L2_RQSTS.RFO_MISS / INST_RETIRED.ANY	CacheMisses;Offcore
tma_info_memory_l3_cache_access_bw	cpu	64 * OFFCORE_REQUESTS.ALL_REQUESTS / 1e9 / duration_time	Mem;MemoryBW;Offcore
tma_info_memory_l3_cache_fill_bw	cpu	64 * LONGEST_LAT_CACHE.MISS / 1e9 / duration_time	Mem;MemoryBW
tma_info_memory_l3mpki	cpu	1e3 * MEM_LOAD_RETIRED.L3_MISS / INST_RETIRED.ANY	Mem
tma_info_memory_latency_data_l2_mlp	cpu	OFFCORE_REQUESTS_OUTSTANDING.DATA_RD / OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DATA_RD	Memory_BW;Offcore
tma_info_memory_latency_load_l2_miss_latency	cpu	OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD / OFFCORE_REQUESTS.DEMAND_DATA_RD	Memory_Lat;Offcore
tma_info_memory_latency_load_l2_mlp	cpu	OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD / cpu@OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD\\,cmask\\=1@	Memory_BW;Offcore
tma_info_memory_latency_load_l3_miss_latency	cpu	OFFCORE_REQUESTS_OUTSTANDING.L3_MISS_DEMAND_DATA_RD / OFFCORE_REQUESTS.L3_MISS_DEMAND_DATA_RD	Memory_Lat;Offcore
tma_info_memory_load_miss_real_latency	cpu	L1D_PEND_MISS.PENDING / MEM_LOAD_COMPLETED.L1_MISS_ANY	Mem;MemoryBound;MemoryLat
tma_info_memory_mix_bus_lock_pki	cpu	1e3 * SQ_MISC.BUS_LOCK / INST_RETIRED.ANY	Mem
tma_info_memory_mix_offcore_mwrite_any_pki	cpu	1e3 * OCR.MODIFIED_WRITE.ANY_RESPONSE / tma_info_inst_mix_instructions	Offcore
tma_info_memory_mix_offcore_read_any_pki	cpu	1e3 * OCR.READS_TO_CORE.ANY_RESPONSE / tma_info_inst_mix_instructions	CacheHits;Offcore
tma_info_memory_mix_offcore_read_l3m_pki	cpu	1e3 * OCR.READS_TO_CORE.L3_MISS / tma_info_inst_mix_instructions	Offcore
tma_info_memory_mix_uc_load_pki	cpu	1e3 * MEM_LOAD_MISC_RETIRED.UC / INST_RETIRED.ANY	Mem
tma_info_memory_mlp	cpu	L1D_PEND_MISS.PENDING / L1D_PEND_MISS.PENDING_CYCLES	Mem;MemoryBW;MemoryBound
tma_info_memory_soc_r2c_dram_bw	cpu	64 * OCR.READS_TO_CORE.DRAM / 1e9 / duration_time	HPC;Mem;MemoryBW;SoC
tma_info_memory_soc_r2c_l3m_bw	cpu	64 * OCR.READS_TO_CORE.L3_MISS / 1e9 / duration_time	HPC;Mem;MemoryBW;SoC
tma_info_memory_soc_r2c_offcore_bw	cpu	64 * OCR.READS_TO_CORE.ANY_RESPONSE / 1e9 / duration_time	HPC;Mem;MemoryBW;SoC
tma_info_memory_tlb_code_stlb_mpki	cpu	1e3 * ITLB_MISSES.WALK_COMPLETED / INST_RETIRED.ANY	Fed;MemoryTLB
tma_info_memory_tlb_load_stlb_mpki	cpu	1e3 * DTLB_LOAD_MISSES.WALK_COMPLETED / INST_RETIRED.ANY	Mem;MemoryTLB
tma_info_memory_tlb_page_walks_utilization	cpu	(ITLB_MISSES.WALK_PENDING + DTLB_LOAD_MISSES.WALK_PENDING + DTLB_STORE_MISSES.WALK_PENDING) / (4 * tma_info_core_core_clks)	Mem;MemoryTLB	tma_info_memory_tlb_page_walks_utilization > 0.5
tma_info_memory_tlb_store_stlb_mpki	cpu	1e3 * DTLB_STORE_MISSES.WALK_COMPLETED / INST_RETIRED.ANY	Mem;MemoryTLB
tma_info_pipeline_execute	cpu	UOPS_EXECUTED.THREAD / (UOPS_EXECUTED.CORE_CYCLES_GE_1 / 2 if #SMT_on else cpu@UOPS_EXECUTED.THREAD\\,cmask\\=1@)	Cor;Pipeline;PortsUtil;SMT
tma_info_pipeline_fetch_dsb	cpu	IDQ.DSB_UOPS / IDQ.DSB_CYCLES_ANY	Fed;FetchBW
tma_info_pipeline_fetch_mite	cpu	IDQ.MITE_UOPS / IDQ.MITE_CYCLES_ANY	Fed;FetchBW
tma_info_pipeline_ipassist	cpu	INST_RETIRED.ANY / ASSISTS.ANY	MicroSeq;Pipeline;Ret;Retire	tma_info_pipeline_ipassist < 100e3
tma_info_pipeline_retire	cpu	tma_retiring * tma_info_thread_slots / cpu@UOPS_RETIRED.SLOTS\\,cmask\\=1@	Pipeline;Ret
tma_info_pipeline_strings_cycles	cpu	INST_RETIRED.REP_ITERATION / cpu@UOPS_RETIRED.SLOTS\\,cmask\\=1@	MicroSeq;Pipeline;Ret	tma_info_pipeline_strings_cycles > 0.1
tma_info_system_c0_wait	cpu	CPU_CLK_UNHALTED.C0_WAIT / tma_info_thread_clks	C0Wait	tma_info_system_c0_wait > 0.05
tma_info_system_core_frequency	cpu	tma_info_system_turbo_utilization * TSC / 1e9 / duration_time	Power;Summary
tma_info_system_cpu_utilization	cpu	tma_info_system_cpus_utilized / #num_cpus_online	HPC;Summary
tma_info_system_cpus_utilized	cpu	CPU_CLK_UNHALTED.REF_TSC / TSC	Summary
tma_info_system_dram_bw_use	cpu	64 * (UNC_M_CAS_COUNT.RD + UNC_M_CAS_COUNT.WR) / 1e9 / duration_time	HPC;MemOffcore;MemoryBW;SoC;tma_issueBW
tma_info_system_gflops	cpu	(FP_ARITH_INST_RETIRED.SCALAR + FP_ARITH_INST_RETIRED2.SCALAR_HALF + 2 * (FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + FP_ARITH_INST_RETIRED2.COMPLEX_SCALAR_HALF) + 4 * FP_ARITH_INST_RETIRED.4_FLOPS + 8 * (FP_ARITH_INST_RETIRED2.128B_PACKED_HALF + FP_ARITH_INST_RETIRED.8_FLOPS) + 16 * (FP_ARITH_INST_RETIRED2.256B_PACKED_HALF + FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE) + 32 * FP_ARITH_INST_RETIRED2.512B_PACKED_HALF) / 1e9 / duration_time	Cor;Flops;HPC
tma_info_system_io_read_bw	cpu	UNC_CHA_TOR_INSERTS.IO_PCIRDCUR * 64 / 1e9 / duration_time	IoBW;MemOffcore;Server;SoC
tma_info_system_io_write_bw	cpu	(UNC_CHA_TOR_INSERTS.IO_ITOM + UNC_CHA_TOR_INSERTS.IO_ITOMCACHENEAR) * 64 / 1e9 / duration_time	IoBW;MemOffcore;Server;SoC
tma_info_system_ipfarbranch	cpu	INST_RETIRED.ANY / BR_INST_RETIRED.FAR_BRANCH:u	Branches;OS	tma_info_system_ipfarbranch < 1e6
tma_info_system_kernel_cpi	cpu	CPU_CLK_UNHALTED.THREAD_P:k / INST_RETIRED.ANY_P:k	OS
tma_info_system_kernel_utilization	cpu	CPU_CLK_UNHALTED.THREAD_P:k / CPU_CLK_UNHALTED.THREAD	OS	tma_info_system_kernel_utilization > 0.05
tma_info_system_mem_dram_read_latency	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_DDR / UNC_CHA_TOR_INSERTS.IA_MISS_DRD_DDR) / uncore_cha_0@event\\=0x1@	MemOffcore;MemoryLat;Server;SoC
tma_info_system_mem_parallel_reads	cpu	UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD / UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD@thresh\\=1@	Mem;MemoryBW;SoC
tma_info_system_mem_pmm_read_latency	cpu	(1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD_PMM / UNC_CHA_TOR_INSERTS.IA_MISS_DRD_PMM) / uncore_cha_0@event\\=0x1@ if #has_pmem > 0 else 0)	MemOffcore;MemoryLat;Server;SoC
tma_info_system_mem_read_latency	cpu	1e9 * (UNC_CHA_TOR_OCCUPANCY.IA_MISS_DRD / UNC_CHA_TOR_INSERTS.IA_MISS_DRD) / (tma_info_system_socket_clks / duration_time)	Mem;MemoryLat;SoC			NO_GROUP_EVENTS
tma_info_system_pmm_read_bw	cpu	(64 * UNC_M_PMM_RPQ_INSERTS / 1e9 / duration_time if #has_pmem > 0 else 0)	MemOffcore;MemoryBW;Server;SoC
tma_info_system_pmm_write_bw	cpu	(64 * UNC_M_PMM_WPQ_INSERTS / 1e9 / duration_time if #has_pmem > 0 else 0)	MemOffcore;MemoryBW;Server;SoC
tma_info_system_smt_2t_utilization	cpu	(1 - CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE / CPU_CLK_UNHALTED.REF_DISTRIBUTED if #SMT_on else 0)	SMT
tma_info_system_socket_clks	cpu	uncore_cha_0@event\\=0x1@	SoC
tma_info_system_turbo_utilization	cpu	tma_info_thread_clks / CPU_CLK_UNHALTED.REF_TSC	Power
tma_info_system_uncore_frequency	cpu	tma_info_system_socket_clks / 1e9 / duration_time	SoC
tma_info_system_upi_data_transmit_bw	cpu	UNC_UPI_TxL_FLITS.ALL_DATA * 64 / 9 / 1e6	Server;SoC
tma_info_thread_clks	cpu	CPU_CLK_UNHALTED.THREAD	Pipeline
tma_info_thread_cpi	cpu	1 / tma_info_thread_ipc	Mem;Pipeline
tma_info_thread_execute_per_issue	cpu	UOPS_EXECUTED.THREAD / UOPS_ISSUED.ANY	Cor;Pipeline
tma_info_thread_ipc	cpu	INST_RETIRED.ANY / tma_info_thread_clks	Ret;Summary
tma_info_thread_slots	cpu	TOPDOWN.SLOTS	TmaL1;tma_L1_group
tma_info_thread_slots_utilization	cpu	(tma_info_thread_slots / (TOPDOWN.SLOTS / 2) if #SMT_on else 1)	SMT;TmaL1;tma_L1_group
tma_info_thread_uoppi	cpu	tma_retiring * tma_info_thread_slots / INST_RETIRED.ANY	Pipeline;Ret;Retire	tma_info_thread_uoppi > 1.05
tma_info_thread_uptb	cpu	tma_retiring * tma_info_thread_slots / BR_INST_RETIRED.NEAR_TAKEN	Branches;Fed;FetchBW	tma_info_thread_uptb < 9
tma_int_operations	cpu	tma_int_vector_128b + tma_int_vector_256b	Pipeline;TopdownL3;tma_L3_group;tma_light_operations_group	tma_int_operations > 0.1 & tma_light_operations > 0.6	100%
tma_int_vector_128b	cpu	(INT_VEC_RETIRED.ADD_128 + INT_VEC_RETIRED.VNNI_128) / (tma_retiring * tma_info_thread_slots)	Compute;IntVector;Pipeline;TopdownL4;tma_L4_group;tma_int_operations_group;tma_issue2P	tma_int_vector_128b > 0.1 & (tma_int_operations > 0.1 & tma_light_operations > 0.6)	100%
tma_int_vector_256b	cpu	(INT_VEC_RETIRED.ADD_256 + INT_VEC_RETIRED.MUL_256 + INT_VEC_RETIRED.VNNI_256) / (tma_retiring * tma_info_thread_slots)	Compute;IntVector;Pipeline;TopdownL4;tma_L4_group;tma_int_operations_group;tma_issue2P	tma_int_vector_256b > 0.1 & (tma_int_operations > 0.1 & tma_light_operations > 0.6)	100%
tma_itlb_misses	cpu	ICACHE_TAG.STALLS / tma_info_thread_clks	BigFootprint;BvBC;FetchLat;MemoryTLB;TopdownL3;tma_L3_group;tma_fetch_latency_group	tma_itlb_misses > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_l1_bound	cpu	max((EXE_ACTIVITY.BOUND_ON_LOADS - MEMORY_ACTIVITY.STALLS_L1D_MISS) / tma_info_thread_clks, 0)	CacheHits;MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_issueL1;tma_issueMC;tma_memory_bound_group	tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_l1_hit_latency	cpu	min(2 * (MEM_INST_RETIRED.ALL_LOADS - MEM_LOAD_RETIRED.FB_HIT - MEM_LOAD_RETIRED.L1_MISS) * 20 / 100, max(CYCLE_ACTIVITY.CYCLES_MEM_ANY - MEMORY_ACTIVITY.CYCLES_L1D_MISS, 0)) / tma_info_thread_clks	BvML;MemoryLat;TopdownL4;tma_L4_group;tma_l1_bound_group	tma_l1_hit_latency > 0.1 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_l2_bound	cpu	(MEMORY_ACTIVITY.STALLS_L1D_MISS - MEMORY_ACTIVITY.STALLS_L2_MISS) / tma_info_thread_clks	BvML;CacheHits;MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_l2_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_l3_bound	cpu	(MEMORY_ACTIVITY.STALLS_L2_MISS - MEMORY_ACTIVITY.STALLS_L3_MISS) / tma_info_thread_clks	CacheHits;MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_l3_hit_latency	cpu	32.6 * tma_info_system_core_frequency * (MEM_LOAD_RETIRED.L3_HIT * (1 + MEM_LOAD_RETIRED.FB_HIT / MEM_LOAD_RETIRED.L1_MISS / 2)) / tma_info_thread_clks	BvML;MemoryLat;TopdownL4;tma_L4_group;tma_issueLat;tma_l3_bound_group	tma_l3_hit_latency > 0.1 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_lcp	cpu	DECODE.LCP / tma_info_thread_clks	FetchLat;TopdownL3;tma_L3_group;tma_fetch_latency_group;tma_issueFB	tma_lcp > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_light_operations	cpu	max(0, tma_retiring - tma_heavy_operations)	Default;Retire;TmaL2;TopdownL2;tma_L2_group;tma_retiring_group	tma_light_operations > 0.6	100%		TopdownL2;Default	TopdownL2
tma_load_op_utilization	cpu	UOPS_DISPATCHED.PORT_2_3_10 / (3 * tma_info_core_core_clks)	TopdownL5;tma_L5_group;tma_ports_utilized_3m_group	tma_load_op_utilization > 0.6	100%
tma_load_stlb_hit	cpu	tma_dtlb_load - tma_load_stlb_miss	MemoryTLB;TopdownL5;tma_L5_group;tma_dtlb_load_group	tma_load_stlb_hit > 0.05 & (tma_dtlb_load > 0.1 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_load_stlb_miss	cpu	DTLB_LOAD_MISSES.WALK_ACTIVE / tma_info_thread_clks	MemoryTLB;TopdownL5;tma_L5_group;tma_dtlb_load_group	tma_load_stlb_miss > 0.05 & (tma_dtlb_load > 0.1 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_local_mem	cpu	72 * tma_info_system_core_frequency * MEM_LOAD_L3_MISS_RETIRED.LOCAL_DRAM * (1 + MEM_LOAD_RETIRED.FB_HIT / MEM_LOAD_RETIRED.L1_MISS / 2) / tma_info_thread_clks	Server;TopdownL5;tma_L5_group;tma_mem_latency_group	tma_local_mem > 0.1 & (tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_lock_latency	cpu	(16 * max(0, MEM_INST_RETIRED.LOCK_LOADS - L2_RQSTS.ALL_RFO) + MEM_INST_RETIRED.LOCK_LOADS / MEM_INST_RETIRED.ALL_STORES * (10 * L2_RQSTS.RFO_HIT + min(CPU_CLK_UNHALTED.THREAD, OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_RFO))) / tma_info_thread_clks	Offcore;TopdownL4;tma_L4_group;tma_issueRFO;tma_l1_bound_group	tma_lock_latency > 0.2 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_machine_clears	cpu	max(0, tma_bad_speculation - tma_branch_mispredicts)	BadSpec;BvMS;Default;MachineClears;TmaL2;TopdownL2;tma_L2_group;tma_bad_speculation_group;tma_issueMC;tma_issueSyncxn	tma_machine_clears > 0.1 & tma_bad_speculation > 0.15	100%		TopdownL2;Default	TopdownL2
tma_mba_stalls	cpu	INT_MISC.MBA_STALLS / tma_info_thread_clks	MemoryBW;Offcore;Server;TopdownL5;tma_L5_group;tma_mem_bandwidth_group	tma_mba_stalls > 0.1 & (tma_mem_bandwidth > 0.2 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_mem_bandwidth	cpu	min(CPU_CLK_UNHALTED.THREAD, cpu@OFFCORE_REQUESTS_OUTSTANDING.ALL_DATA_RD\\,cmask\\=4@) / tma_info_thread_clks	BvMS;MemoryBW;Offcore;TopdownL4;tma_L4_group;tma_dram_bound_group;tma_issueBW	tma_mem_bandwidth > 0.2 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_mem_latency	cpu	min(CPU_CLK_UNHALTED.THREAD, OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DATA_RD) / tma_info_thread_clks - tma_mem_bandwidth	BvML;MemoryLat;Offcore;TopdownL4;tma_L4_group;tma_dram_bound_group;tma_issueLat	tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_memory_bound	cpu	topdown\\-mem\\-bound / (topdown\\-fe\\-bound + topdown\\-bad\\-spec + topdown\\-retiring + topdown\\-be\\-bound) + 0 * tma_info_thread_slots	Backend;Default;TmaL2;TopdownL2;tma_L2_group;tma_backend_bound_group	tma_memory_bound > 0.2 & tma_backend_bound > 0.2	100%		TopdownL2;Default	TopdownL2
tma_memory_fence	cpu	13 * MISC2_RETIRED.LFENCE / tma_info_thread_clks	TopdownL4;tma_L4_group;tma_serializing_operation_group	tma_memory_fence > 0.05 & (tma_serializing_operation > 0.1 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS_NMI
tma_memory_operations	cpu	tma_light_operations * MEM_UOP_RETIRED.ANY / (tma_retiring * tma_info_thread_slots)	Pipeline;TopdownL3;tma_L3_group;tma_light_operations_group	tma_memory_operations > 0.1 & tma_light_operations > 0.6	100%
tma_microcode_sequencer	cpu	UOPS_RETIRED.MS / tma_info_thread_slots	MicroSeq;TopdownL3;tma_L3_group;tma_heavy_operations_group;tma_issueMC;tma_issueMS	tma_microcode_sequencer > 0.05 & tma_heavy_operations > 0.1	100%
tma_mispredicts_resteers	cpu	tma_branch_mispredicts / tma_bad_speculation * INT_MISC.CLEAR_RESTEER_CYCLES / tma_info_thread_clks	BadSpec;BrMispredicts;BvMP;TopdownL4;tma_L4_group;tma_branch_resteers_group;tma_issueBM	tma_mispredicts_resteers > 0.05 & (tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15))	100%
tma_mite	cpu	(IDQ.MITE_CYCLES_ANY - IDQ.MITE_CYCLES_OK) / tma_info_core_core_clks / 2	DSBmiss;FetchBW;TopdownL3;tma_L3_group;tma_fetch_bandwidth_group	tma_mite > 0.1 & tma_fetch_bandwidth > 0.2	100%
tma_mixing_vectors	cpu	160 * ASSISTS.SSE_AVX_MIX / tma_info_thread_clks	TopdownL5;tma_L5_group;tma_issueMV;tma_ports_utilized_0_group	tma_mixing_vectors > 0.05	100%
tma_ms_switches	cpu	3 * cpu@UOPS_RETIRED.MS\\,cmask\\=1\\,edge@ / (UOPS_RETIRED.SLOTS / UOPS_ISSUED.ANY) / tma_info_thread_clks	FetchLat;MicroSeq;TopdownL3;tma_L3_group;tma_fetch_latency_group;tma_issueMC;tma_issueMS;tma_issueMV;tma_issueSO	tma_ms_switches > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15)	100%
tma_non_fused_branches	cpu	tma_light_operations * (BR_INST_RETIRED.ALL_BRANCHES - INST_RETIRED.MACRO_FUSED) / (tma_retiring * tma_info_thread_slots)	Branches;BvBO;Pipeline;TopdownL3;tma_L3_group;tma_light_operations_group	tma_non_fused_branches > 0.1 & tma_light_operations > 0.6	100%
tma_nop_instructions	cpu	tma_light_operations * INST_RETIRED.NOP / (tma_retiring * tma_info_thread_slots)	BvBO;Pipeline;TopdownL4;tma_L4_group;tma_other_light_ops_group	tma_nop_instructions > 0.1 & (tma_other_light_ops > 0.3 & tma_light_operations > 0.6)	100%
tma_other_light_ops	cpu	max(0, tma_light_operations - (tma_fp_arith + tma_int_operations + tma_memory_operations + tma_fused_instructions + tma_non_fused_branches))	Pipeline;TopdownL3;tma_L3_group;tma_light_operations_group	tma_other_light_ops > 0.3 & tma_light_operations > 0.6	100%
tma_other_mispredicts	cpu	max(tma_branch_mispredicts * (1 - BR_MISP_RETIRED.ALL_BRANCHES / (INT_MISC.CLEARS_COUNT - MACHINE_CLEARS.COUNT)), 0.0001)	BrMispredicts;BvIO;TopdownL3;tma_L3_group;tma_branch_mispredicts_group	tma_other_mispredicts > 0.05 & (tma_branch_mispredicts > 0.1 & tma_bad_speculation > 0.15)	100%
tma_other_nukes	cpu	max(tma_machine_clears * (1 - MACHINE_CLEARS.MEMORY_ORDERING / MACHINE_CLEARS.COUNT), 0.0001)	BvIO;Machine_Clears;TopdownL3;tma_L3_group;tma_machine_clears_group	tma_other_nukes > 0.05 & (tma_machine_clears > 0.1 & tma_bad_speculation > 0.15)	100%
tma_page_faults	cpu	99 * ASSISTS.PAGE_FAULT / tma_info_thread_slots	TopdownL5;tma_L5_group;tma_assists_group	tma_page_faults > 0.05	100%
tma_port_0	cpu	UOPS_DISPATCHED.PORT_0 / tma_info_core_core_clks	Compute;TopdownL6;tma_L6_group;tma_alu_op_utilization_group;tma_issue2P	tma_port_0 > 0.6	100%
tma_port_1	cpu	UOPS_DISPATCHED.PORT_1 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_alu_op_utilization_group;tma_issue2P	tma_port_1 > 0.6	100%
tma_port_6	cpu	UOPS_DISPATCHED.PORT_6 / tma_info_core_core_clks	TopdownL6;tma_L6_group;tma_alu_op_utilization_group;tma_issue2P	tma_port_6 > 0.6	100%
tma_ports_utilization	cpu	((tma_ports_utilized_0 * tma_info_thread_clks + (EXE_ACTIVITY.1_PORTS_UTIL + tma_retiring * cpu@EXE_ACTIVITY.2_PORTS_UTIL\\,umask\\=0xc@)) / tma_info_thread_clks if ARITH.DIV_ACTIVE < CYCLE_ACTIVITY.STALLS_TOTAL - EXE_ACTIVITY.BOUND_ON_LOADS else (EXE_ACTIVITY.1_PORTS_UTIL + tma_retiring * cpu@EXE_ACTIVITY.2_PORTS_UTIL\\,umask\\=0xc@) / tma_info_thread_clks)	PortsUtil;TopdownL3;tma_L3_group;tma_core_bound_group	tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2)	100%
tma_ports_utilized_0	cpu	(EXE_ACTIVITY.EXE_BOUND_0_PORTS + max(cpu@RS.EMPTY\\,umask\\=1@ - RESOURCE_STALLS.SCOREBOARD, 0)) / tma_info_thread_clks * (CYCLE_ACTIVITY.STALLS_TOTAL - EXE_ACTIVITY.BOUND_ON_LOADS) / tma_info_thread_clks	PortsUtil;TopdownL4;tma_L4_group;tma_ports_utilization_group	tma_ports_utilized_0 > 0.2 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_ports_utilized_1	cpu	EXE_ACTIVITY.1_PORTS_UTIL / tma_info_thread_clks	PortsUtil;TopdownL4;tma_L4_group;tma_issueL1;tma_ports_utilization_group	tma_ports_utilized_1 > 0.2 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%
tma_ports_utilized_2	cpu	EXE_ACTIVITY.2_PORTS_UTIL / tma_info_thread_clks	PortsUtil;TopdownL4;tma_L4_group;tma_issue2P;tma_ports_utilization_group	tma_ports_utilized_2 > 0.15 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS_NMI
tma_ports_utilized_3m	cpu	UOPS_EXECUTED.CYCLES_GE_3 / tma_info_thread_clks	BvCB;PortsUtil;TopdownL4;tma_L4_group;tma_ports_utilization_group	tma_ports_utilized_3m > 0.4 & (tma_ports_utilization > 0.15 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS_NMI
tma_remote_cache	cpu	(133 * tma_info_system_core_frequency * MEM_LOAD_L3_MISS_RETIRED.REMOTE_HITM + 133 * tma_info_system_core_frequency * MEM_LOAD_L3_MISS_RETIRED.REMOTE_FWD) * (1 + MEM_LOAD_RETIRED.FB_HIT / MEM_LOAD_RETIRED.L1_MISS / 2) / tma_info_thread_clks	Offcore;Server;Snoop;TopdownL5;tma_L5_group;tma_issueSyncxn;tma_mem_latency_group	tma_remote_cache > 0.05 & (tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_remote_mem	cpu	153 * tma_info_system_core_frequency * MEM_LOAD_L3_MISS_RETIRED.REMOTE_DRAM * (1 + MEM_LOAD_RETIRED.FB_HIT / MEM_LOAD_RETIRED.L1_MISS / 2) / tma_info_thread_clks	Server;Snoop;TopdownL5;tma_L5_group;tma_mem_latency_group	tma_remote_mem > 0.1 & (tma_mem_latency > 0.1 & (tma_dram_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_retiring	cpu	topdown\\-retiring / (topdown\\-fe\\-bound + topdown\\-bad\\-spec + topdown\\-retiring + topdown\\-be\\-bound) + 0 * tma_info_thread_slots	BvUW;Default;TmaL1;TopdownL1;tma_L1_group	tma_retiring > 0.7 | tma_heavy_operations > 0.1	100%		TopdownL1;Default	TopdownL1
tma_serializing_operation	cpu	RESOURCE_STALLS.SCOREBOARD / tma_info_thread_clks + tma_c02_wait	BvIO;PortsUtil;TopdownL3;tma_L3_group;tma_core_bound_group;tma_issueSO	tma_serializing_operation > 0.1 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2)	100%
tma_shuffles_256b	cpu	tma_light_operations * INT_VEC_RETIRED.SHUFFLES / (tma_retiring * tma_info_thread_slots)	HPC;Pipeline;TopdownL4;tma_L4_group;tma_other_light_ops_group	tma_shuffles_256b > 0.1 & (tma_other_light_ops > 0.3 & tma_light_operations > 0.6)	100%
tma_slow_pause	cpu	CPU_CLK_UNHALTED.PAUSE / tma_info_thread_clks	TopdownL4;tma_L4_group;tma_serializing_operation_group	tma_slow_pause > 0.05 & (tma_serializing_operation > 0.1 & (tma_core_bound > 0.1 & tma_backend_bound > 0.2))	100%	NO_GROUP_EVENTS_NMI
tma_split_loads	cpu	tma_info_memory_load_miss_real_latency * LD_BLOCKS.NO_SR / tma_info_thread_clks	TopdownL4;tma_L4_group;tma_l1_bound_group	tma_split_loads > 0.2 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_split_stores	cpu	MEM_INST_RETIRED.SPLIT_STORES / tma_info_core_core_clks	TopdownL4;tma_L4_group;tma_issueSpSt;tma_store_bound_group	tma_split_stores > 0.2 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_sq_full	cpu	(XQ.FULL_CYCLES + L1D_PEND_MISS.L2_STALLS) / tma_info_thread_clks	BvMS;MemoryBW;Offcore;TopdownL4;tma_L4_group;tma_issueBW;tma_l3_bound_group	tma_sq_full > 0.3 & (tma_l3_bound > 0.05 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_store_bound	cpu	EXE_ACTIVITY.BOUND_ON_STORES / tma_info_thread_clks	MemoryBound;TmaL3mem;TopdownL3;tma_L3_group;tma_memory_bound_group	tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)	100%
tma_store_fwd_blk	cpu	13 * LD_BLOCKS.STORE_FORWARD / tma_info_thread_clks	TopdownL4;tma_L4_group;tma_l1_bound_group	tma_store_fwd_blk > 0.1 & (tma_l1_bound > 0.1 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_store_latency	cpu	(MEM_STORE_RETIRED.L2_HIT * 10 * (1 - MEM_INST_RETIRED.LOCK_LOADS / MEM_INST_RETIRED.ALL_STORES) + (1 - MEM_INST_RETIRED.LOCK_LOADS / MEM_INST_RETIRED.ALL_STORES) * min(CPU_CLK_UNHALTED.THREAD, OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_RFO)) / tma_info_thread_clks	BvML;MemoryLat;Offcore;TopdownL4;tma_L4_group;tma_issueRFO;tma_issueSL;tma_store_bound_group	tma_store_latency > 0.1 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_store_op_utilization	cpu	(UOPS_DISPATCHED.PORT_4_9 + UOPS_DISPATCHED.PORT_7_8) / (4 * tma_info_core_core_clks)	TopdownL5;tma_L5_group;tma_ports_utilized_3m_group	tma_store_op_utilization > 0.6	100%
tma_store_stlb_hit	cpu	tma_dtlb_store - tma_store_stlb_miss	MemoryTLB;TopdownL5;tma_L5_group;tma_dtlb_store_group	tma_store_stlb_hit > 0.05 & (tma_dtlb_store > 0.05 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_store_stlb_miss	cpu	DTLB_STORE_MISSES.WALK_ACTIVE / tma_info_core_core_clks	MemoryTLB;TopdownL5;tma_L5_group;tma_dtlb_store_group	tma_store_stlb_miss > 0.05 & (tma_dtlb_store > 0.05 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2)))	100%
tma_streaming_stores	cpu	9 * OCR.STREAMING_WR.ANY_RESPONSE / tma_info_thread_clks	MemoryBW;Offcore;TopdownL4;tma_L4_group;tma_issueSmSt;tma_store_bound_group	tma_streaming_stores > 0.2 & (tma_store_bound > 0.2 & (tma_memory_bound > 0.2 & tma_backend_bound > 0.2))	100%
tma_unknown_branches	cpu	INT_MISC.UNKNOWN_BRANCH_CYCLES / tma_info_thread_clks	BigFootprint;BvBC;FetchLat;TopdownL4;tma_L4_group;tma_branch_resteers_group	tma_unknown_branches > 0.05 & (tma_branch_resteers > 0.05 & (tma_fetch_latency > 0.1 & tma_frontend_bound > 0.15))	100%
tma_x87_use	cpu	tma_retiring * UOPS_EXECUTED.X87 / UOPS_EXECUTED.THREAD	Compute;TopdownL4;tma_L4_group;tma_fp_arith_group	tma_x87_use > 0.1 & (tma_fp_arith > 0.2 & tma_light_operations > 0.6)	100%
tsx_aborted_cycles	cpu	(max(cycles\\-t - cycles\\-ct, 0) / cycles if has_event(cycles\\-t) else 0)	transaction		100%
tsx_cycles_per_transaction	cpu	(cycles\\-t / tx\\-start if has_event(cycles\\-t) else 0)	transaction		1cycles / transaction
tsx_transactional_cycles	cpu	(cycles\\-t / cycles if has_event(cycles\\-t) else 0)	transaction		100%
uncore_frequency	cpu	UNC_CHA_CLOCKTICKS / (source_count(UNC_CHA_CLOCKTICKS) * #num_packages) / 1e9 / duration_time			1GHz
upi_data_receive_bw	cpu	UNC_UPI_RxL_FLITS.ALL_DATA * 7.111111111111111 / 1e6 / duration_time			1MB/s
upi_data_transmit_bw	cpu	UNC_UPI_TxL_FLITS.ALL_DATA * 7.111111111111111 / 1e6 / duration_time			1MB/s`;
