// Made by `npm run catalog` from the list that Intel publishes for sierraforest, as Linux 6.12 carries it.
export const table: string = `[cpu]
arith.div_active event=0xcd,cmask=1,period=1000003,umask=3
.fpdiv_active event=0xcd,cmask=1,period=1000003,umask=2
baclears.any event=0xe6,period=200003,umask=1
br_inst_retired.all_branches event=0xc4,period=200003
.cond event=0xc4,period=200003,umask=0x7e
.cond_taken event=0xc4,period=200003,umask=0xfe
.far_branch event=0xc4,period=200003,umask=0xbf
.ind_call event=0xc4,period=200003,umask=0xfb
.indirect event=0xc4,period=200003,umask=0xeb
.indirect_call event=0xc4,period=200003,umask=0xfb
.near_call event=0xc4,period=200003,umask=0xf9
.near_return event=0xc4,period=200003,umask=0xf7
br_misp_retired.all_branches event=0xc5,period=200003
.cond event=0xc5,period=200003,umask=0x7e
.cond_taken event=0xc5,period=200003,umask=0xfe
.indirect event=0xc5,period=200003,umask=0xeb
.indirect_call event=0xc5,period=200003,umask=0xfb
.near_taken event=0xc5,period=200003,umask=0x80
.return event=0xc5,period=200003,umask=0xf7
cpu_clk_unhalted.core event=0x3c,period=2000003
.core_p event=0x3c,period=2000003
.ref_tsc event=0,period=2000003,umask=3
.ref_tsc_p event=0x3c,period=2000003,umask=1
.thread event=0x3c,period=2000003
.thread_p event=0x3c,period=2000003
dtlb_load_misses.stlb_hit event=8,period=200003,umask=0x20
.walk_completed event=8,period=200003,umask=0xe
.walk_completed_2m_4m event=8,period=200003,umask=4
.walk_completed_4k event=8,period=200003,umask=2
.walk_pending event=8,period=200003,umask=0x10
dtlb_store_misses.stlb_hit event=0x49,period=2000003,umask=0x20
.walk_completed event=0x49,period=2000003,umask=0xe
.walk_completed_2m_4m event=0x49,period=2000003,umask=4
.walk_completed_4k event=0x49,period=2000003,umask=2
.walk_pending event=0x49,period=200003,umask=0x10
fp_flops_retired.all event=0xc8,period=1000003,umask=3
.dp event=0xc8,period=1000003,umask=1
.fp32 event=0xc8,period=1000003,umask=2
.fp64 event=0xc8,period=1000003,umask=1
.sp event=0xc8,period=1000003,umask=2
fp_inst_retired.128b_dp event=0xc7,period=1000003,umask=8
.128b_sp event=0xc7,period=1000003,umask=4
.256b_dp event=0xc7,period=1000003,umask=0x20
.32b_sp event=0xc7,period=1000003,umask=1
.64b_dp event=0xc7,period=1000003,umask=2
frontend_retired.itlb_miss event=0xc6,period=1000003,umask=0x10
icache.accesses event=0x80,period=200003,umask=3
.misses event=0x80,period=200003,umask=2
inst_retired.any event=0xc0,period=2000003
.any_p event=0xc0,period=2000003
itlb_misses.miss_caused_walk event=0x85,period=1000003,umask=1
.stlb_hit event=0x85,period=2000003,umask=0x20
.walk_completed event=0x85,period=200003,umask=0xe
.walk_completed_2m_4m event=0x85,period=2000003,umask=4
.walk_completed_4k event=0x85,period=2000003,umask=2
.walk_pending event=0x85,period=200003,umask=0x10
lbr_inserts.any event=0xe4,period=1000003,umask=1
ld_blocks.address_alias event=3,period=1000003,umask=4
.data_unknown event=3,period=1000003,umask=1
.store_forward event=3,period=1000003,umask=2
ld_head.any_at_ret event=5,period=1000003,umask=0xff
.dtlb_miss_at_ret event=5,period=1000003,umask=0x90
.l1_bound_at_ret event=5,period=1000003,umask=0xf4
.l1_miss_at_ret event=5,period=1000003,umask=0x81
.other_at_ret event=5,period=1000003,umask=0xc0
.pgwalk_at_ret event=5,period=1000003,umask=0xa0
.st_addr_at_ret event=5,period=1000003,umask=0x84
longest_lat_cache.miss event=0x2e,period=200003,umask=0x41
.reference event=0x2e,period=200003,umask=0x4f
machine_clears.disambiguation event=0xc3,period=20003,umask=8
.fp_assist event=0xc3,period=20003,umask=4
.memory_ordering event=0xc3,period=20003,umask=2
.page_fault event=0xc3,period=20003,umask=0x20
.slow event=0xc3,period=20003,umask=0x6f
.smc event=0xc3,period=20003,umask=1
mem_bound_stalls_ifetch.all event=0x35,period=1000003,umask=0x7f
.l2_hit event=0x35,period=1000003,umask=1
.llc_hit event=0x35,period=1000003,umask=6
.llc_miss event=0x35,period=1000003,umask=0x78
mem_bound_stalls_load.all event=0x34,period=1000003,umask=0x7f
.l2_hit event=0x34,period=1000003,umask=1
.llc_hit event=0x34,period=1000003,umask=6
.llc_miss event=0x34,period=1000003,umask=0x78
mem_load_uops_l3_miss_retired.local_dram event=0xd3,period=1000003,umask=1
mem_load_uops_retired.l1_hit event=0xd1,period=200003,umask=1
.l1_miss event=0xd1,period=200003,umask=0x40
.l2_hit event=0xd1,period=200003,umask=2
.l2_miss event=0xd1,period=200003,umask=0x80
.l3_hit event=0xd1,period=200003,umask=0x1c
.wcb_hit event=0xd1,period=200003,umask=0x20
mem_scheduler_block.all event=4,period=20003,umask=7
.ld_buf event=4,period=20003,umask=2
.rsv event=4,period=20003,umask=4
.st_buf event=4,period=20003,umask=1
mem_uops_retired.all_loads event=0xd0,period=200003,umask=0x81
.all_stores event=0xd0,period=200003,umask=0x82
.load_latency_gt_1024 event=0xd0,period=1000003,umask=5,ldlat=0x400
.load_latency_gt_128 event=0xd0,period=1000003,umask=5,ldlat=0x80
.load_latency_gt_16 event=0xd0,period=1000003,umask=5,ldlat=0x10
.load_latency_gt_2048 event=0xd0,period=1000003,umask=5,ldlat=0x800
.load_latency_gt_256 event=0xd0,period=1000003,umask=5,ldlat=0x100
.load_latency_gt_32 event=0xd0,period=1000003,umask=5,ldlat=0x20
.load_latency_gt_4 event=0xd0,period=1000003,umask=5,ldlat=0x4
.load_latency_gt_512 event=0xd0,period=1000003,umask=5,ldlat=0x200
.load_latency_gt_64 event=0xd0,period=1000003,umask=5,ldlat=0x40
.load_latency_gt_8 event=0xd0,period=1000003,umask=5,ldlat=0x8
.lock_loads event=0xd0,period=200003,umask=0x21
.split event=0xd0,period=200003,umask=0x43
.split_loads event=0xd0,period=200003,umask=0x41
.split_stores event=0xd0,period=200003,umask=0x42
.store_latency event=0xd0,period=1000003,umask=6
misalign_mem_ref.load_page_split event=0x13,period=200003,umask=2
.store_page_split event=0x13,period=200003,umask=4
misc_retired.lbr_inserts event=0xe4,period=1000003,umask=1
ocr.demand_data_rd.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10001
.demand_data_rd.l3_hit.snoop_hit_with_fwd event=0xb7,period=100003,umask=1,offcore_rsp=0x8003C0001
.demand_data_rd.l3_hit.snoop_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0001
.demand_data_rd.l3_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00001
.demand_rfo.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10002
.demand_rfo.l3_hit.snoop_hitm event=0xb7,period=100003,umask=1,offcore_rsp=0x10003C0002
.demand_rfo.l3_miss event=0xb7,period=100003,umask=1,offcore_rsp=0x3FBFC00002
.streaming_wr.any_response event=0xb7,period=100003,umask=1,offcore_rsp=0x10800
serialization.c01_ms_scb event=0x75,period=200003,umask=4
topdown_bad_speculation.all event=0x73,period=1000003
.all_p event=0x73,period=1000003
.fastnuke event=0x73,period=1000003,umask=2
.machine_clears event=0x73,period=1000003,umask=3
.mispredict event=0x73,period=1000003,umask=4
.nuke event=0x73,period=1000003,umask=1
topdown_be_bound.all event=0x74,period=1000003
.all_p event=0x74,period=1000003
.alloc_restrictions event=0x74,period=1000003,umask=1
.mem_scheduler event=0x74,period=1000003,umask=2
.non_mem_scheduler event=0x74,period=1000003,umask=8
.register event=0x74,period=1000003,umask=0x20
.reorder_buffer event=0x74,period=1000003,umask=0x40
.serialization event=0x74,period=1000003,umask=0x10
topdown_fe_bound.all event=0x71,period=1000003
.all_p event=0x71,period=1000003
.branch_detect event=0x71,period=1000003,umask=2
.branch_resteer event=0x71,period=1000003,umask=0x40
.cisc event=0x71,period=1000003,umask=1
.decode event=0x71,period=1000003,umask=8
.frontend_bandwidth event=0x71,period=1000003,umask=0x8d
.frontend_latency event=0x71,period=1000003,umask=0x72
.icache event=0x71,period=1000003,umask=0x20
.itlb event=0x71,period=1000003,umask=0x10
.itlb_miss event=0x71,period=1000003,umask=0x10
.other event=0x71,period=1000003,umask=0x80
.predecode event=0x71,period=1000003,umask=4
topdown_retiring.all event=0x72,period=1000003
.all_p event=0x72,period=1000003
uops_issued.any event=0xe,period=1000003
uops_retired.all event=0xc2,period=2000003
.fpdiv event=0xc2,period=2000003,umask=8
.idiv event=0xc2,period=2000003,umask=0x10
.ms event=0xc2,period=2000003,umask=1
.x87 event=0xc2,period=2000003,umask=2
[uncore_b2cmi]
unc_b2cmi_clockticks
unc_b2cmi_direct2core_not_taken_dirstate
unc_b2cmi_direct2core_taken
unc_b2cmi_direct2core_txn_override
unc_b2cmi_direct2upi_not_taken_credits
.egress
unc_b2cmi_direct2upi_not_taken_dirstate
.egress
unc_b2cmi_direct2upi_taken
unc_b2cmi_direct2upi_txn_override
unc_b2cmi_directory_hit.clean
.clean_a
.clean_i
.clean_s
.dirty
.dirty_a
.dirty_i
.dirty_s
unc_b2cmi_directory_lookup.any
.state_a
.state_i
.state_s
unc_b2cmi_directory_miss.clean
.clean_a
.clean_i
.clean_s
.dirty
.dirty_a
.dirty_i
.dirty_s
unc_b2cmi_directory_update.a2i
.a2s
.any
.hit_any
.hit_x2a
.hit_x2i
.hit_x2s
.i2a
.i2s
.miss_x2a
.miss_x2i
.miss_x2s
.s2a
.s2i
.x2a
.x2i
.x2s
unc_b2cmi_imc_reads.all
.normal
.to_ddr_as_cache
.to_ddr_as_mem
unc_b2cmi_imc_writes.all
.full
.ni
.ni_miss
.partial
.to_ddr_as_cache
.to_ddr_as_mem
unc_b2cmi_prefcam_inserts.ch0_upi
.ch0_xpt
.upi_allch
.xpt_allch
unc_b2cmi_prefcam_occupancy.ch0
unc_b2cmi_tag_hit.all
.rd_clean
.rd_dirty
.wr_clean
.wr_dirty
unc_b2cmi_tag_miss.clean
.dirty
.rd_2way
.rd_clean
.rd_dirty
.wr_2way
.wr_clean
.wr_dirty
unc_b2cmi_tracker_inserts.ch0
unc_b2cmi_tracker_occupancy.ch0
unc_b2cmi_wr_tracker_inserts.ch0
[uncore_b2cxl]
unc_b2cxl_clockticks
[uncore_b2hot]
unc_b2hot_clockticks
[uncore_b2upi]
unc_b2upi_clockticks
[uncore_cha]
unc_cha_clockticks
unc_cha_dir_lookup.no_snp
.snp
unc_cha_dir_update.ha
.tor
unc_cha_distress_asserted.dpt_any
.dpt_irq
.dpt_tor
unc_cha_imc_writes_count.full
.full_priority
.partial
.partial_priority
unc_cha_llc_lookup.all_remote
.code
.data_rd
.data_read_all
.data_read_local
.data_read_miss
.local_code
.local_data_rd
.local_dmnd_code
.local_dmnd_data_rd
.local_dmnd_rfo
.local_llc_pf
.local_pf
.local_pf_code
.local_pf_data_rd
.local_pf_rfo
.local_rfo
.locally_homed_address
.remote_code
.remote_data_rd
.remote_rfo
.remote_snp
.remotely_homed_address
.rfo
.rfo_local
.write_local
.write_remote
unc_cha_llc_victims.all
.ia
.io
.local_all
.local_e
.local_f
.local_m
.local_s
.remote_all
.remote_e
.remote_m
.remote_s
.total_e
.total_m
.total_s
unc_cha_misc.rfo_hit_s
unc_cha_osb.local_invitoe
.local_read
.off_pwrheuristic
.remote_read
.rfo_hits_snp_bcast
unc_cha_remote_sf.alloc_exclusive
.alloc_shared
.dealloc_evctcln
.dirbacked_only
.hit_exclusive
.hit_shared
.inclusive_only
.miss
.update_exclusive
.update_shared
.victim_exclusive
.victim_shared
unc_cha_requests.invitoe
.invitoe_local
.invitoe_remote
.reads
.reads_local
.reads_remote
.writes
.writes_local
.writes_remote
unc_cha_tor_inserts.all
.cxl_hit_clflush
.cxl_hit_fsrdcur
.cxl_hit_fsrdcurptl
.cxl_hit_itom
.cxl_hit_itomwr
.cxl_hit_mempushwr
.cxl_hit_wcil
.cxl_hit_wcilf
.cxl_hit_wil
.cxl_miss_clflush
.cxl_miss_fsrdcur
.cxl_miss_fsrdcurptl
.cxl_miss_itom
.cxl_miss_itomwr
.cxl_miss_mempushwr
.cxl_miss_wcil
.cxl_miss_wcilf
.cxl_miss_wil
.ia
.ia_clflush
.ia_clflushopt
.ia_crd
.ia_crd_pref
.ia_drd_opt
.ia_drd_opt_pref
.ia_hit
.ia_hit_crd
.ia_hit_crd_pref
.ia_hit_cxl_acc
.ia_hit_drd_opt
.ia_hit_drd_opt_pref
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
.ia_miss_cxl_acc
.ia_miss_drd_cxl_acc
.ia_miss_drd_opt
.ia_miss_drd_opt_local
.ia_miss_drd_opt_pref
.ia_miss_drd_opt_pref_local
.ia_miss_drd_opt_pref_remote
.ia_miss_drd_opt_remote
.ia_miss_drd_pref_cxl_acc
.ia_miss_itom
.ia_miss_llcprefcode
.ia_miss_llcprefdata
.ia_miss_llcprefdata_cxl_acc
.ia_miss_llcprefrfo
.ia_miss_llcprefrfo_cxl_acc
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
.ia_miss_rfo_local
.ia_miss_rfo_pref
.ia_miss_rfo_pref_cxl_acc
.ia_miss_rfo_pref_local
.ia_miss_rfo_pref_remote
.ia_miss_rfo_remote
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
.llc_or_sf_evictions
.loc_all
.loc_ia
.loc_io
.rem_all
.rem_snps
unc_cha_tor_occupancy.all
.cxl_hit_clflush
.cxl_hit_fsrdcur
.cxl_hit_fsrdcurptl
.cxl_hit_itom
.cxl_hit_itomwr
.cxl_hit_mempushwr
.cxl_hit_wcil
.cxl_hit_wcilf
.cxl_hit_wil
.cxl_miss_clflush
.cxl_miss_fsrdcur
.cxl_miss_fsrdcurptl
.cxl_miss_itom
.cxl_miss_itomwr
.cxl_miss_mempushwr
.cxl_miss_wcil
.cxl_miss_wcilf
.cxl_miss_wil
.ia
.ia_clflush
.ia_clflushopt
.ia_crd
.ia_crd_pref
.ia_drd_opt
.ia_drd_opt_pref
.ia_hit
.ia_hit_crd
.ia_hit_crd_pref
.ia_hit_cxl_acc
.ia_hit_drd_opt
.ia_hit_drd_opt_pref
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
.ia_miss_cxl_acc
.ia_miss_drd_cxl_acc
.ia_miss_drd_opt
.ia_miss_drd_opt_pref
.ia_miss_drd_pref_cxl_acc
.ia_miss_itom
.ia_miss_llcprefcode
.ia_miss_llcprefdata
.ia_miss_llcprefdata_cxl_acc
.ia_miss_llcprefrfo
.ia_miss_llcprefrfo_cxl_acc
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
.ia_miss_rfo_local
.ia_miss_rfo_pref
.ia_miss_rfo_pref_cxl_acc
.ia_miss_rfo_pref_local
.ia_miss_rfo_pref_remote
.ia_miss_rfo_remote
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
.loc_all
.loc_ia
.loc_io
.rem_all
.rem_snps
[uncore_chacms]
unc_chacms_clockticks
[uncore_cxlcm]
unc_cxlcm_rxc_pack_buf_inserts.mem_data
[uncore_cxldp]
unc_cxldp_txc_agf_inserts.m2s_data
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
.mem_write.part0
.mem_write.part1
.mem_write.part2
.mem_write.part3
.mem_write.part4
.mem_write.part5
.mem_write.part6
.mem_write.part7
.peer_read.all_parts
.peer_write.all_parts
unc_iio_data_req_of_cpu.mem_read.all_parts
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
.peer_read.part0
.peer_read.part1
.peer_read.part2
.peer_read.part3
.peer_read.part4
.peer_read.part5
.peer_read.part6
.peer_read.part7
.peer_write.all_parts
.peer_write.part0
.peer_write.part1
.peer_write.part2
.peer_write.part3
.peer_write.part4
.peer_write.part5
.peer_write.part6
.peer_write.part7
unc_iio_iommu0.1g_hits
.2m_hits
.4k_hits
.all_lookups
.ctxt_cache_hits
.ctxt_cache_lookups
.first_lookups
.misses
unc_iio_iommu1.num_mem_accesses
.num_mem_accesses_high
.num_mem_accesses_low
.slpwc_1g_hits
.slpwc_256t_hits
.slpwc_2m_hits
.slpwc_512g_hits
.slpwc_cache_fills
.slpwc_cache_lookups
unc_iio_iommu3.cyc_pwt_full
.int_cache_hits
.int_cache_lookups
.num_inval_ctxt_cache
.num_inval_int_cache
.num_inval_iotlb
.num_inval_pasid_cache
unc_iio_num_oustanding_req_from_cpu.to_io
unc_iio_num_outstanding_req_of_cpu.data
.final_rd_wr
.iommu_hit
.iommu_req
.req_own
.wr
unc_iio_num_req_of_cpu_by_tgt.abort
.confined_p2p
.loc_p2p
.mcast
.mem
.msgb
.rem_p2p
.ubox
unc_iio_pwt_occupancy
unc_iio_txn_req_by_cpu.mem_read.all_parts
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
.peer_read.all_parts
.peer_write.all_parts
unc_iio_txn_req_of_cpu.mem_read.part0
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
[uncore_imc]
unc_m_act_count.all
.rd
.ufill
.wr
unc_m_cas_count_sch0.all
.rd
.rd_reg
.rd_underfill
.wr
.wr_nonpre
.wr_pre
unc_m_cas_count_sch1.all
.rd
.rd_reg
.rd_underfill
.wr
.wr_nonpre
.wr_pre
unc_m_clockticks
unc_m_hclockticks
unc_m_pre_count.all
.pgt
.rd
.ufill
.wr
unc_m_rdb_inserts.sch0
.sch1
unc_m_rdb_occupancy_sch0
unc_m_rdb_occupancy_sch1
unc_m_rpq_inserts.pch0
.pch1
.sch0_pch0
.sch0_pch1
.sch1_pch0
.sch1_pch1
unc_m_rpq_occupancy_sch0_pch0
unc_m_rpq_occupancy_sch0_pch1
unc_m_rpq_occupancy_sch1_pch0
unc_m_rpq_occupancy_sch1_pch1
unc_m_wpq_inserts.pch0
.pch1
.sch0_pch0
.sch0_pch1
.sch1_pch0
.sch1_pch1
unc_m_wpq_occupancy_sch0_pch0
unc_m_wpq_occupancy_sch0_pch1
unc_m_wpq_occupancy_sch1_pch0
unc_m_wpq_occupancy_sch1_pch1
[uncore_irp]
unc_i_cache_total_occupancy.mem
unc_i_clockticks
unc_i_faf_inserts
unc_i_faf_occupancy
unc_i_misc1.lost_fwd
unc_i_transactions.wr_pref
[uncore_mdf]
unc_mdf_clockticks
[uncore_pcu]
unc_p_clockticks
[uncore_upi]
unc_upi_clockticks
unc_upi_l1_power_cycles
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
unc_upi_txl_flits.all_data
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
unc_upi_txl_inserts
unc_upi_txl_occupancy`;
