/* SPDX-License-Identifier: GPL-2.0-only */
/* This file is compiled into Linux, and is under its licence: see COPYING in this folder. */
/* The SMT erratum's table keeps marks from events long closed: each case starts from a clean one. */
#include "perf_event.h"

void standin_forget(void)
{
	int cpu;

	for_each_online_cpu(cpu) {
		struct cpu_hw_events *cpuc = &per_cpu(cpu_hw_events, cpu);

		if (!cpuc->excl_cntrs)
			continue;
		memset(cpuc->excl_cntrs->states, 0, sizeof(cpuc->excl_cntrs->states));
		cpuc->excl_cntrs->exclusive_present = 0;
		cpuc->n_excl = 0;
	}
}
