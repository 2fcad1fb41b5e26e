/* SPDX-License-Identifier: GPL-2.0-or-later

   Valgrind catches the signals that stop a process by default, such as Ctrl-Z's, and then ignores them. */

#include "process.h"

/* Valgrind's actions for them, while the kernel has the default ones. */
static vki_sigaction_fromK_t caught[3];
static Bool are_lent;

static const vki_sigaction_toK_t DEFAULT = {VKI_SIG_DFL};

static Bool stops(Int signal) {
  vki_sigaction_fromK_t own;
  if (signal < VKI_SIGTSTP || signal > VKI_SIGTTOU) return False;
  VG_(do_sys_sigaction)(signal, NULL, &own);
  return own.ksa_handler == VKI_SIG_DFL;
}

/* With the default action the kernel stops a thread that waits in a system call, and later resumes the call. */
void lend_stop_signals(void) {
  if (are_lent) return;
  for (Int signal = VKI_SIGTSTP; signal <= VKI_SIGTTOU; signal++)
    SYSCALL(rt_sigaction, signal, stops(signal) ? &DEFAULT : NULL, (UWord)&caught[signal - VKI_SIGTSTP],
            sizeof(vki_sigset_t));
  are_lent = True;
}

/* For when the program changes an action. Valgrind then insists on finding its own. */
void reclaim_stop_signals(Int changing) {
  if (!are_lent || changing < VKI_SIGTSTP || changing > VKI_SIGTTOU) return;
  for (Int signal = VKI_SIGTSTP; signal <= VKI_SIGTTOU; signal++)
    SYSCALL(rt_sigaction, signal, &caught[signal - VKI_SIGTSTP], 0, sizeof(vki_sigset_t));
  are_lent = False;
}

/* A thread that runs has signals blocked, and Valgrind polls for them. It asks here whether to deliver each. */
Bool __wrap_vgPlain_gdbserver_report_signal(vki_siginfo_t *info, ThreadId tid) {
  Int signal = info->si_signo;
  if (!stops(signal)) return True;
  vki_sigset_t only = {{1UL << (signal - 1)}}, blocked;
  vki_sigaction_fromK_t action;
  SYSCALL(rt_sigaction, signal, &DEFAULT, (UWord)&action, sizeof only);
  SYSCALL(tkill, VG_(gettid)(), signal, 0, 0);
  SYSCALL(rt_sigprocmask, VKI_SIG_UNBLOCK, &only, (UWord)&blocked, sizeof only);
  SYSCALL(rt_sigprocmask, VKI_SIG_SETMASK, &blocked, 0, sizeof only);
  SYSCALL(rt_sigaction, signal, &action, 0, sizeof only);
  return False;
}
