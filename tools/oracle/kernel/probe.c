/* SPDX-License-Identifier: GPL-2.0-only */
/* This file is compiled into Linux, and is under its licence: see COPYING in this folder. */
/* Appended to kernel/events/core.c: steps the rotation by hand, and shows where each event sits. */
#include <linux/proc_fs.h>
#include <linux/version.h>
#include "probe.h"
#ifdef CONFIG_X86
u64 standin_read(u32 msr);
void standin_forget(void);
#else
/* Where x86's driver keeps an event's select register, Arm's keeps the value that it writes there. */
static u64 standin_read(u32 value) { return value; }
static void standin_forget(void) {}
#endif

#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 2, 0)
/* Both kinds of core share one context, which must turn only once. */
static void probe_rotate(struct pmu *pmu)
{
	if (strcmp(pmu->name, "cpu_atom"))
		perf_rotate_context(this_cpu_ptr(pmu->pmu_cpu_context));
}

static void probe_exec(void)
{
	int ctxn;

	for_each_task_context_nr(ctxn)
		perf_event_enable_on_exec(ctxn);
}
#else
static void probe_rotate(struct pmu *pmu) { perf_rotate_context(this_cpc(pmu)); }

static void probe_exec(void)
{
	if (current->perf_event_ctxp)
		perf_event_enable_on_exec(current->perf_event_ctxp);
}
#endif

static void probe_tick(void *unused)
{
	struct pmu *pmu;

	list_for_each_entry(pmu, &pmus, entry)
		if (pmu->name && pmu->task_ctx_nr != perf_sw_context)
			probe_rotate(pmu);
}

static void probe_read(void *arg) { struct probe_msr *m = arg; m->value = standin_read(m->msr); }

static u64 probe_msr_on(int cpu, u32 msr)
{
	struct probe_msr m = { .msr = msr };

	smp_call_function_single(cpu, probe_read, &m, 1);
	return m.value;
}

/* The guest does one thing at a time, so the list needs no lock. */
static struct perf_event *probe_copy(struct perf_event *event, int n)
{
	struct perf_event *child;

	if (!n)
		return event;
	list_for_each_entry(child, &event->child_list, child_list)
		if (!--n)
			return child;
	return NULL;
}

static struct probe_event probe_describe(struct perf_event *event)
{
	struct probe_event e = { .state = event->state, .idx = -2 };

	if (event->parent)
		e.pid = task_pid_nr(event->ctx->task);
	if (e.state != PERF_EVENT_STATE_ACTIVE || is_software_event(event))
		return e;
	e.idx = event->hw.idx;
	if (event->hw.config_base)
		e.control = probe_msr_on(event->oncpu, event->hw.config_base);
	/* IBS has one register for each of its two PMUs, and no shared one. */
	if (!strncmp(event->pmu->name, "ibs", 3))
		return e;
	e.extra_msr = event->hw.extra_reg.reg;
	if (e.extra_msr)
		e.extra_value = probe_msr_on(event->oncpu, e.extra_msr);
	return e;
}

static long probe_ioctl(struct file *file, unsigned int cmd, unsigned long arg)
{
	void __user *user = (void __user *)arg;
	struct probe_event e;
	struct probe_msr m;
	struct perf_event *event;
	struct file *f;

	switch (cmd) {
	case PROBE_TICK:
		return smp_call_function_single(arg, probe_tick, NULL, 1);
	case PROBE_EXEC:
		probe_exec();
		return 0;
	case PROBE_FORGET:
		standin_forget();
		return 0;
	case PROBE_MSR:
		if (copy_from_user(&m, user, sizeof(m)))
			return -EFAULT;
		m.value = probe_msr_on(m.cpu, m.msr);
		return copy_to_user(user, &m, sizeof(m));
	case PROBE_EVENT:
		if (copy_from_user(&e, user, sizeof(e)) || !(f = fget(e.fd)))
			return -EFAULT;
		event = probe_copy(f->private_data, e.copy);
		if (event)
			e = probe_describe(event);
		fput(f);
		return event ? copy_to_user(user, &e, sizeof(e)) : -ENOENT;
	}
	return -EINVAL;
}

/* Later kernels give types 6 and 7 to their clocks. Taking them early makes the other PMUs' types the same in all. */
static int __init probe_reserve(void)
{
	while (idr_alloc(&pmu_idr, NULL, 6, 8, GFP_KERNEL) >= 0)
		;
	return 0;
}
console_initcall(probe_reserve);

static const struct proc_ops probe_ops = { .proc_ioctl = probe_ioctl };
static int __init probe_init(void) { return !proc_create("probe", 0600, NULL, &probe_ops); }
late_initcall(probe_init);
