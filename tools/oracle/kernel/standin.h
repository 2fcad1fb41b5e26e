/* SPDX-License-Identifier: GPL-2.0-only */
/* This file is compiled into Linux, and is under its licence: see COPYING in this folder. */
/*
 * Forced into every file under arch/x86/events: PMU registers and CPUID come from standin.c. Linux renames these calls
 * now and then. A macro that a version does not use does no harm, so every name is here.
 */
#include <linux/perf_event.h>
#include <linux/topology.h>
#include <linux/nmi.h>
#include <linux/kvm_host.h>
#include <asm/apic.h>
#include <asm/cpu.h>
#include <asm/cpu_device_id.h>
#include <asm/debugreg.h>
#include <asm/mmu_context.h>
#include <asm/msr.h>
#include <asm/tlbflush.h>
#if __has_include(<asm/cpuid/api.h>)
#include <asm/cpuid/api.h>
#endif

u64 standin_read(u32 msr);
void standin_write(u32 msr, u64 value);
bool standin_lacks(u32 msr);
bool standin_has(int feature);
void standin_cpuid(u32 leaf, u32 subleaf, u32 *a, u32 *b, u32 *c, u32 *d);

#undef rdmsr
#undef rdmsrl
#undef rdmsrq
#undef rdpmc
#undef rdpmcl
#undef native_wrmsrq
#define rdmsr(m, lo, hi) do { u64 v_ = standin_read(m); (lo) = (u32)v_; (hi) = v_ >> 32; } while (0)
#define rdmsrq(m, v) ((v) = standin_read(m))
#define rdmsrq_safe(m, p) (*(p) = standin_read(m), standin_lacks(m) ? -EIO : 0)
#define wrmsr(m, lo, hi) standin_write(m, (u32)(lo) | (u64)(hi) << 32)
#define wrmsrq(m, v) standin_write(m, v)
#define wrmsrq_safe(m, v) ({ standin_write(m, v); standin_lacks(m) ? -EIO : 0; })
#define rdmsrl rdmsrq
#define rdmsrl_safe rdmsrq_safe
#define wrmsrl wrmsrq
#define wrmsrl_safe wrmsrq_safe
#define __rdmsr standin_read
#define __wrmsr wrmsr
#define native_rdmsrq standin_read
#define native_wrmsrq standin_write
#define wrmsr_on_cpu(...) ((void)0)
#define wrmsrq_on_cpu(...) ((void)0)
#define msr_set_bit(m, bit) ({ standin_write(m, standin_read(m) | BIT_ULL(bit)); 1; })
#define msr_clear_bit(m, bit) ({ standin_write(m, standin_read(m) & ~BIT_ULL(bit)); 1; })
#define rdpmc(i) 0ULL
#define rdpmcl(i, v) ((v) = 0)

#undef boot_cpu_has
#undef static_cpu_has
#undef this_cpu_has
#undef cpu_has
#undef cpu_feature_enabled
#define boot_cpu_has(f) standin_has(f)
#define static_cpu_has(f) standin_has(f)
#define this_cpu_has(f) standin_has(f)
#define cpu_has(c, f) standin_has(f)
#define cpu_feature_enabled(f) standin_has(f)
#define cpuid(l, a, b, c, d) standin_cpuid(l, 0, a, b, c, d)
#define cpuid_count(l, s, a, b, c, d) standin_cpuid(l, s, a, b, c, d)
#define STANDIN_LEAF(l, n) ({ u32 r_[4]; standin_cpuid(l, 0, r_, r_ + 1, r_ + 2, r_ + 3); r_[n]; })
#define cpuid_eax(l) STANDIN_LEAF(l, 0)
#define cpuid_ebx(l) STANDIN_LEAF(l, 1)
#define x86_cpu_has_min_microcode_rev(table) ((void)(table), true)
#define x86_match_min_microcode_rev x86_cpu_has_min_microcode_rev

/* CPU 0 is a P-core and CPU 1 an E-core. Later kernels read a field, `c->topo.intel_type`, and not the call. */
#define get_this_hybrid_cpu_type() (raw_smp_processor_id() ? 0x20 : 0x40)
#define intel_type intel_type * 0 + get_this_hybrid_cpu_type()

/* Linux numbers its reservations by the real CPU's features, and on a family that it does not know all would clash. */
#define reserve_perfctr_nmi(msr) 1
#define reserve_evntsel_nmi(msr) 1

/* QEMU's APIC has no extended interrupt for IBS, and none is ever raised. */
#define setup_APIC_eilvt(...) 0
