/* SPDX-License-Identifier: GPL-2.0-only */
/* This file is compiled into Linux, and is under its licence: see COPYING in this folder. */
/* Forced into every file under arch/x86/events: PMU registers and CPUID come from standin.c. */
#include <linux/perf_event.h>
#include <linux/topology.h>
#include <linux/nmi.h>
#include <linux/kvm_host.h>
#include <asm/apic.h>
#include <asm/cpu.h>
#include <asm/cpu_device_id.h>
#include <asm/debugreg.h>
#include <asm/mmu_context.h>
#include <asm/tlbflush.h>

u64 standin_read(u32 msr);
void standin_write(u32 msr, u64 value);
bool standin_has(int feature);
void standin_cpuid(u32 leaf, u32 subleaf, u32 *a, u32 *b, u32 *c, u32 *d);

#undef rdmsr
#undef rdmsrl
#undef rdpmcl
#undef boot_cpu_has
#undef static_cpu_has
#undef this_cpu_has
#undef cpu_has
#undef cpu_feature_enabled
#define rdmsr(m, lo, hi) do { u64 v_ = standin_read(m); (lo) = (u32)v_; (hi) = v_ >> 32; } while (0)
#define rdmsrl(m, v) ((v) = standin_read(m))
#define rdmsrl_safe(m, p) (*(p) = standin_read(m), 0)
#define __rdmsr(m) standin_read(m)
#define wrmsr(m, lo, hi) standin_write(m, (u32)(lo) | (u64)(hi) << 32)
#define __wrmsr(m, lo, hi) wrmsr(m, lo, hi)
#define wrmsrl(m, v) standin_write(m, v)
#define wrmsrl_safe(m, v) ({ standin_write(m, v); 0; })
#define wrmsr_on_cpu(cpu, m, lo, hi) ((void)0)
#define rdpmcl(i, v) ((v) = 0)
#define boot_cpu_has(f) standin_has(f)
#define static_cpu_has(f) standin_has(f)
#define this_cpu_has(f) standin_has(f)
#define cpu_has(c, f) standin_has(f)
#define cpu_feature_enabled(f) standin_has(f)
#define cpuid(l, a, b, c, d) standin_cpuid(l, 0, a, b, c, d)
#define cpuid_count(l, s, a, b, c, d) standin_cpuid(l, s, a, b, c, d)
#define cpuid_ebx(l) ({ u32 a_, b_, c_, d_; standin_cpuid(l, 0, &a_, &b_, &c_, &d_); b_; })
#define x86_cpu_has_min_microcode_rev(table) ((void)(table), true)
#define get_this_hybrid_cpu_type() (raw_smp_processor_id() ? 0x20 : 0x40)
