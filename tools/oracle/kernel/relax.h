/* SPDX-License-Identifier: GPL-2.0-only */
/* This file is compiled into Linux, and is under its licence: see COPYING in this folder. */
/* Forced into smpboot.c. Under -icount QEMU changes CPU only at a pause, and 6.1 waits for CPU 1 without one. */
#include <linux/sched.h>
#define schedule() (cpu_relax(), schedule())
