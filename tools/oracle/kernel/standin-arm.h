/* SPDX-License-Identifier: GPL-2.0-only */
/* This file is compiled into Linux, and is under its licence: see COPYING in this folder. */
/*
 * Forced into Arm's PMU driver, to which QEMU's PMU then describes itself as the boot line says, in hexadecimal:
 *   standin.pmu=VERSION,PMMIR,COUNTERS,PMCEID0,PMCEID1
 */
#include <linux/init.h>
#include <linux/perf_event.h>
#include <linux/perf/arm_pmuv3.h>

static u64 standin_version, standin_mmir, standin_counters, standin_events[2];

static int __init parse_pmu(char *s)
{
	sscanf(s, "%llx,%llx,%llx,%llx,%llx", &standin_version, &standin_mmir, &standin_counters, standin_events,
	       standin_events + 1);
	return 1;
}
__setup("standin.pmu=", parse_pmu);

#define read_pmuver() (read_pmuver() ? standin_version : 0)
#define read_pmmir() standin_mmir
#define read_pmcr() ((read_pmcr() & ~ARMV8_PMU_PMCR_N) | standin_counters << 11)
#define read_pmceid0() standin_events[0]
#define read_pmceid1() standin_events[1]
/* QEMU's counters do count, and an overflow could throttle an event. */
#define write_pmintenset(bits) ((void)(bits))
