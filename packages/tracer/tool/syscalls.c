/* SPDX-License-Identifier: GPL-2.0-or-later

   The program's system calls, before Valgrind sees them. Those that it would get wrong are put right here. */

#include "process.h"

#define AT_EMPTY_PATH 0x1000
#define ENAMETOOLONG 36

const Int ARGUMENTS[6] = {OFFSET(RDI), OFFSET(RSI), OFFSET(RDX), OFFSET(R10), OFFSET(R8), OFFSET(R9)};

extern SysRes VG_(do_sys_sigprocmask)(ThreadId tid, Int how, vki_sigset_t *set, vki_sigset_t *old);

Bool starts_with(const HChar *text, const HChar *prefix) { return VG_(strncmp)(text, prefix, VG_(strlen)(prefix)) == 0; }

UWord get_register(ThreadId tid, Int offset) {
  UWord value;
  VG_(get_shadow_regs_area)(tid, (UChar *)&value, 0, offset, sizeof value);
  return value;
}

void set_register(ThreadId tid, Int offset, UWord value) {
  VG_(set_shadow_regs_area)(tid, 0, offset, sizeof value, (const UChar *)&value);
}

static Bool is_readable(Addr start, SizeT size) { return VG_(am_is_valid_for_client)(start, size, VKI_PROT_READ); }

static Bool is_client_string(Addr start) {
  if (start == (Addr)program_name) return True;
  for (Addr at = start;; at++) {
    if ((at == start || VG_IS_PAGE_ALIGNED(at)) && !is_readable(at, 1)) return False;
    if (!*(const HChar *)at) return True;
  }
}

/* To the kernel, /proc/self/exe is this tool. Gives a path to the program's file if that is what `path` means. */
static Bool find_own_file(Addr path, HChar own[32]) {
  if (!is_client_string(path) || !starts_with((const HChar *)path, "/proc/")) return False;
  const HChar *rest = (const HChar *)path + VG_(strlen)("/proc/");
  VG_(sprintf)(own, "%d/exe", VG_(getpid)());
  if (!VG_STREQ(rest, own) && !VG_STREQ(rest, "self/exe") && !VG_STREQ(rest, "thread-self/exe")) return False;
  VG_(sprintf)(own, "/proc/self/fd/%d", VG_(cl_exec_fd));
  return True;
}

/* Valgrind answers only readlink rightly in every version. */
static void call_on_own_file(ThreadId tid, UInt trc, Int path_register) {
  static HChar own[32];
  Addr path = get_register(tid, path_register);
  Bool is_own = find_own_file(path, own);
  if (is_own) set_register(tid, path_register, (Addr)own);
  __real_vgPlain_client_syscall(tid, trc);
  if (is_own) set_register(tid, path_register, path);
}

/* `args` are the path, the arguments and the environment. */
static Int exec_at(ThreadId tid, Int folder, const UWord *args, UWord flags) {
  HChar *none[] = {NULL}, **arguments = args[1] ? (HChar **)args[1] : none;
  for (HChar **word = arguments; args[1]; word++) {
    if (!is_readable((Addr)word, sizeof *word)) return VKI_EFAULT;
    if (!*word) break;
  }
  if (!is_client_string(args[0])) return VKI_EFAULT;
  const HChar *path = (const HChar *)args[0];
  if (VG_(strlen)(path) >= VKI_PATH_MAX) return ENAMETOOLONG;
  HChar whole[VKI_PATH_MAX + 32];
  if (find_own_file(args[0], whole)) path = whole;
  else if (folder != VKI_AT_FDCWD && *path != '/' && (*path || flags & AT_EMPTY_PATH)) {
    VG_(sprintf)(whole, "/proc/self/fd/%d%s%s", folder, *path ? "/" : "", path);
    path = whole;
  }
  vki_sigset_t mask;
  VG_(do_sys_sigprocmask)(tid, VKI_SIG_SETMASK, NULL, &mask);
  set_option("--file-limit=", VG_(fd_soft_limit));
  before_exec(tid);
  return execute(path, arguments, (HChar **)args[2], &mask, False);
}

/* Valgrind keeps its descriptors just above the hard limit, and so refuses to lower it. The soft one will do. */
static Bool lower_file_limit(ThreadId tid, UWord resource, Addr wanted) {
  const struct vki_rlimit *limit = (const struct vki_rlimit *)wanted;
  if (resource != VKI_RLIMIT_NOFILE || !is_readable(wanted, sizeof *limit)) return False;
  if (limit->rlim_cur > limit->rlim_max || limit->rlim_max > VG_(fd_hard_limit)) return False;
  VG_(fd_soft_limit) = limit->rlim_cur;
  set_register(tid, OFFSET(RAX), 0);
  return True;
}

/* Valgrind gives up on any but a thread, a fork and a vfork, or takes a process that shares everything for a thread. */
static Bool can_clone(UWord flags) {
  UWord all = VKI_CLONE_VM | VKI_CLONE_FS | VKI_CLONE_FILES | VKI_CLONE_THREAD, shared = flags & all;
  return shared == 0 || shared == (flags & VKI_CLONE_VFORK ? VKI_CLONE_VM : all);
}

/* For each call that is made for the program, whether at its own request or the server's. */
void prepare_syscall(UWord number, UWord first_argument) {
  follow_vforked(number);
  if (number == __NR_brk) before_brk(first_argument);
}

void __wrap_vgPlain_client_syscall(ThreadId tid, UInt trc) {
  UWord number = get_register(tid, OFFSET(RAX)), args[5];
  for (UInt i = 0; i < 5; i++) args[i] = get_register(tid, ARGUMENTS[i]);
  if (take_command(tid, number, args)) return set_register(tid, OFFSET(RAX), args[2]);
  if (serve_syscall(tid, trc)) return;
  prepare_syscall(number, args[0]);
  switch (number) {
  case __NR_execve: return set_register(tid, OFFSET(RAX), -exec_at(tid, VKI_AT_FDCWD, args, 0));
  case __NR_execveat: return set_register(tid, OFFSET(RAX), -exec_at(tid, args[0], args + 1, args[4]));
  case __NR_open:
  case __NR_stat:
  case __NR_access: return call_on_own_file(tid, trc, ARGUMENTS[0]);
  case __NR_openat:
  case __NR_newfstatat:
  case __NR_statx: return call_on_own_file(tid, trc, ARGUMENTS[1]);
  case __NR_vfork:
    /* Valgrind makes a plain fork of this call, but lets the parent of such a clone wait. */
    set_register(tid, OFFSET(RAX), __NR_clone);
    set_register(tid, ARGUMENTS[0], VKI_CLONE_VM | VKI_CLONE_VFORK | VKI_SIGCHLD);
    set_register(tid, ARGUMENTS[1], 0);
    vfork_and_wait(tid, trc);
    for (UInt i = 0; i < 2; i++) set_register(tid, ARGUMENTS[i], args[i]);
    return;
  case __NR_clone:
    if (!can_clone(args[0])) return report("clone", program_name), set_register(tid, OFFSET(RAX), -VKI_ENOSYS);
    if (args[0] & VKI_CLONE_VM && args[0] & VKI_CLONE_VFORK) return vfork_and_wait(tid, trc);
    break;
  case __NR_rt_sigaction:
    reclaim_stop_signals(args[0]);
    break;
  /* Older versions of Valgrind lack these, which neither block nor change memory or threads: those on pidfds, those
     that mount, cachestat and fchmodat2. */
  case 424:
  case 428 ... 434:
  case 438:
  case 442:
  case 451 ... 452: {
    SysRes result = VG_(do_syscall)(number, args[0], args[1], args[2], args[3], args[4], 0, 0, 0);
    return set_register(tid, OFFSET(RAX), sr_isError(result) ? -sr_Err(result) : sr_Res(result));
  }
  case __NR_setrlimit:
    if (lower_file_limit(tid, args[0], args[1])) return;
    break;
  case __NR_prlimit64:
    if (args[0] == 0 && args[3] == 0 && lower_file_limit(tid, args[1], args[2])) return;
  }
  __real_vgPlain_client_syscall(tid, trc);
}
