/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* This file is compiled into both Linux and the guest program, so it is under either licence. */
/* What the guest program may ask of the kernel through /proc/probe. */
enum { PROBE_TICK = 0x7001, PROBE_EXEC, PROBE_EVENT, PROBE_MSR, PROBE_FORGET };

/* Give fd, and copy: 0 for the event itself, or n for the nth copy that child tasks have inherited. */
struct probe_event { int fd, copy, pid, state, idx; unsigned long long control, extra_msr, extra_value; };
struct probe_msr { unsigned cpu, msr; unsigned long long value; };
