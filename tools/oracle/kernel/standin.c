/* SPDX-License-Identifier: GPL-2.0-only */
/* This file is compiled into Linux, and is under its licence: see COPYING in this folder. */
/*
 * A PMU that only remembers what was written to it. The boot line describes it, in hexadecimal:
 *   standin.cpuid=CPUS,LEAF,SUBLEAF,EAX,EBX,ECX,EDX   once for each leaf; CPUS is a mask
 *   standin.caps=CPU0,CPU1                            IA32_PERF_CAPABILITIES
 *   standin.features=+NAME+NAME+                      as in X86_FEATURE_NAME
 *   standin.lacks=FIRST,LAST                          registers that a hypervisor leaves out; once for each range
 */
#include <linux/init.h>
#include <linux/kernel.h>
#include <linux/percpu.h>
#include <linux/smp.h>
#include <linux/string.h>
#include <asm/cpufeature.h>
#include <asm/msr-index.h>

static struct { u32 cpus, leaf, subleaf, a, b, c, d; } leaves[16];
static struct { u32 first, last; } gaps[16];
static u32 leaf_count, gap_count, capabilities[2];
static char features[256];
static DEFINE_PER_CPU(u64[0x2000], low_msrs);
static DEFINE_PER_CPU(u64[0x1100], amd_msrs);
static DEFINE_PER_CPU(u64[0x400], amd_global_msrs);
static u64 elsewhere;

static int __init parse_cpuid(char *s)
{
	typeof(leaves[0]) *l = leaves + leaf_count++;

	BUG_ON(leaf_count > ARRAY_SIZE(leaves));
	sscanf(s, "%x,%x,%x,%x,%x,%x,%x", &l->cpus, &l->leaf, &l->subleaf, &l->a, &l->b, &l->c, &l->d);
	return 1;
}
__setup("standin.cpuid=", parse_cpuid);

static int __init parse_caps(char *s) { sscanf(s, "%x,%x", capabilities, capabilities + 1); return 1; }
__setup("standin.caps=", parse_caps);

static int __init parse_features(char *s) { strscpy(features, s, sizeof(features)); return 1; }
__setup("standin.features=", parse_features);

static int __init parse_gap(char *s)
{
	typeof(gaps[0]) *gap = gaps + gap_count++;

	BUG_ON(gap_count > ARRAY_SIZE(gaps));
	sscanf(s, "%x,%x", &gap->first, &gap->last);
	return 1;
}
__setup("standin.lacks=", parse_gap);

bool standin_lacks(u32 msr)
{
	typeof(gaps[0]) *gap;

	for (gap = gaps; gap < gaps + gap_count; gap++)
		if (gap->first <= msr && msr <= gap->last)
			return true;
	return false;
}

static u64 *slot(u32 msr)
{
	if (msr < 0x2000)
		return *raw_cpu_ptr(&low_msrs) + msr;
	if (msr - 0xc0010000 < 0x1100)
		return *raw_cpu_ptr(&amd_msrs) + (msr & 0xffff);
	if (msr - 0xc0000000 < 0x400)
		return *raw_cpu_ptr(&amd_global_msrs) + (msr & 0x3ff);
	return &elsewhere;
}

u64 standin_read(u32 msr)
{
	/* The firmware has given IBS its interrupt. */
	if (msr == MSR_AMD64_IBSCTL)
		return 1 << 8;
	return msr == MSR_IA32_PERF_CAPABILITIES ? capabilities[raw_smp_processor_id()] : *slot(msr);
}

void standin_write(u32 msr, u64 value) { *slot(msr) = value; }

bool standin_has(int feature)
{
	switch (feature) {
#define LISTED(name) case X86_FEATURE_##name: return strstr(features, "+" #name "+")
	LISTED(ARCH_PERFMON); LISTED(PDCM); LISTED(DTES64); LISTED(BTS); LISTED(PEBS); LISTED(RTM);
	LISTED(ARCH_LBR); LISTED(HYBRID_CPU); LISTED(PERFCTR_CORE); LISTED(PERFMON_V2); LISTED(BRS);
	LISTED(AMD_LBR_V2); LISTED(AMD_LBR_PMC_FREEZE); LISTED(TSX_FORCE_ABORT); LISTED(IBS); LISTED(HYPERVISOR);
#ifdef X86_FEATURE_ARCH_PERFMON_EXT
	LISTED(ARCH_PERFMON_EXT);
#endif
	case X86_FEATURE_XSAVES:
		return false;
	}
	return boot_cpu_has(feature);
}

void standin_cpuid(u32 leaf, u32 subleaf, u32 *a, u32 *b, u32 *c, u32 *d)
{
	*a = *b = *c = *d = 0;
	for (typeof(leaves[0]) *l = leaves; l < leaves + leaf_count; l++)
		if (l->leaf == leaf && l->subleaf == subleaf && l->cpus >> raw_smp_processor_id() & 1)
			*a = l->a, *b = l->b, *c = l->c, *d = l->d;
}
