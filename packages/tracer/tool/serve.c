/* SPDX-License-Identifier: GPL-2.0-or-later

   Leaves every call to the real kernel. */

#include "serve.h"

Bool serve_option(const HChar *argument) { return False; }
void serve_start(void) {}
Bool serve_syscall(ThreadId tid, UInt trc) { return False; }
void serve_after_syscall(ThreadId tid, UInt number, UWord *args, SysRes result) {}
void serve_before_run(ThreadId tid) {}

IRSB *instrument_served(VgCallbackClosure *closure, IRSB *in, const VexGuestLayout *layout,
                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word,
                        IRType host_word) {
  return instrument(closure, in, layout, extents, host, guest_word, host_word);
}
