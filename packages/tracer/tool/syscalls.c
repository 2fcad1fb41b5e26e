/* SPDX-License-Identifier: GPL-2.0-or-later

   The program's system calls, before Valgrind sees them. */

#include "serve.h"

void __wrap_vgPlain_client_syscall(ThreadId tid, UInt trc) {
  if (!serve_syscall(tid, trc)) __real_vgPlain_client_syscall(tid, trc);
}
