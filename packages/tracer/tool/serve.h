/* SPDX-License-Identifier: GPL-2.0-or-later

   Where the program's own use of a PMU is carried to a server, which decides everything. */

#include "tool.h"

/* Says whether it took the option. */
Bool serve_option(const HChar *argument);
void serve_start(void);
/* Says whether it answered the call. */
Bool serve_syscall(ThreadId tid, UInt trc);
void serve_after_syscall(ThreadId tid, UInt number, UWord *args, SysRes result);
/* Whether the program is stopped for samples or signals of its own events. */
Bool is_metered(void);
void undisguise(const vki_siginfo_t *info);
IRSB *instrument_served(VgCallbackClosure *, IRSB *, const VexGuestLayout *, const VexGuestExtents *,
                        const VexArchInfo *, IRType, IRType);

/* main.c */
void switch_to(ThreadId tid);

extern void __real_vgPlain_client_syscall(ThreadId tid, UInt trc);
