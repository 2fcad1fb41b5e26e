/* SPDX-License-Identifier: GPL-2.0-or-later

   Picks out the system calls that the server's routes ask for. */

#include "serve-shared.h"

#define RUSAGE_THREAD 1

/* What a call's argument must be for the call to be sent. */
enum Route { NEVER, ALWAYS, DESCRIPTOR, RING, PATH, PATH_AT, CPU };

/* How the thread entered the call that is being served. */
static UInt entry;
/* For a thread that is in a call: 1 more than the number of times it had slept before. */
static ULong *sleeps_before;

static void set_arguments(ThreadId tid, const ULong *args) {
  for (UInt i = 0; i < ARGUMENT_COUNT; i++) set_register(tid, ARGUMENTS[i], args[i]);
}

static void get_arguments(ThreadId tid, ULong *args) {
  for (UInt i = 0; i < ARGUMENT_COUNT; i++) args[i] = get_register(tid, ARGUMENTS[i]);
}

/* Has Valgrind make the thread's call, which must not block, with other arguments. */
Long perform(ThreadId tid, const ULong *args) {
  ULong own[ARGUMENT_COUNT], number = get_register(tid, OFFSET(RAX));
  get_arguments(tid, own);
  set_arguments(tid, args);
  prepare_syscall(number, args[0]);
  __real_vgPlain_client_syscall(tid, entry);
  Long result = get_register(tid, OFFSET(RAX));
  set_arguments(tid, own);
  set_register(tid, OFFSET(RAX), number);
  return result;
}

/* Makes the path absolute, and gives its length if it may lead to the kernel's own files. */
static UInt kernel_path(Int base, Addr given, HChar *path) {
  SizeT readable = accessible(given, VKI_PATH_MAX, VKI_PROT_READ);
  SizeT length = VG_(strnlen)((const HChar *)given, readable);
  if (length == 0 || length == readable) return 0;
  path[0] = 0;
  if (*(const HChar *)given != '/') {
    HChar link[32];
    VG_(sprintf)(link, base == VKI_AT_FDCWD ? "/proc/self/cwd" : "/proc/self/fd/%d", base);
    SSizeT start = VG_(readlink)(link, path, VKI_PATH_MAX - 1);
    if (start < 0) return 0;
    VG_(strcpy)(path + start, "/");
  }
  VG_(strcat)(path, (const HChar *)given);
  const HChar *top = path + VG_(strspn)(path, "/.");
  return VG_(strncmp)(top, "sys/", 4) == 0 || VG_(strncmp)(top, "proc/", 5) == 0 ? VG_(strlen)(path) : 0;
}

static Bool is_ring(Addr address) {
  const NSegment *segment = VG_(am_find_nsegment)(address);
  return segment && segment->kind == SkFileC && segment->dev == noticeboard->device;
}

/* getcpu can be called as often as malloc, so the orders have its answer ready where they can. */
static Bool tell_cpu(ThreadId tid, const ULong *args) {
  if (orders.cpu < 0 || args[1] || accessible(args[0], sizeof(UInt), VKI_PROT_WRITE) < sizeof(UInt)) return False;
  *(UInt *)args[0] = orders.cpu;
  set_register(tid, OFFSET(RAX), 0);
  return True;
}

static Bool route(ThreadId tid, UInt number) {
  static HChar path[2 * VKI_PATH_MAX + 1];
  Request request = {CALL, number};
  get_arguments(tid, request.args);
  UInt kind = noticeboard->routes[number].kind, at = noticeboard->routes[number].argument, length = 0;
  Bool has_events = noticeboard->generation != 0;
  if (kind == CPU && tell_cpu(tid, request.args)) return True;
  if (kind == DESCRIPTOR && has_events) request.event = event_behind(request.args[at]);
  if (kind == PATH || kind == PATH_AT)
    length = kernel_path(kind == PATH ? VKI_AT_FDCWD : request.args[at - 1], request.args[at], path);
  if (kind != ALWAYS && kind != CPU && !request.event && !length && !(noticeboard->routes[number].flags & orders.flags) &&
      !(kind == RING && has_events && is_ring(request.args[at])))
    return False;
  ULong result;
  if (!converse(tid, &request, path, length, &result)) return False;
  set_register(tid, OFFSET(RAX), result);
  deliver_signals(tid);
  return True;
}

static ULong sleeps(void) {
  struct vki_rusage usage;
  SYSCALL(getrusage, RUSAGE_THREAD, &usage, 0, 0);
  return usage.ru_nvcsw;
}

Bool serve_syscall(ThreadId tid, UInt trc) {
  follow_news(tid);
  if (!noticeboard) return False;
  ULong number = get_register(tid, OFFSET(RAX));
  entry = trc;
  if (number < ROUTED_SYSCALLS && route(tid, number)) return True;
  if (orders.flags & FLUSH_AT_CALLS) {
    mark_interruption(tid, False);
    flush();
  }
  if (orders.flags & TELL_OF_SLEEP) {
    if (!sleeps_before) sleeps_before = VG_(calloc)("pmukit.sleeps", VG_N_THREADS, sizeof *sleeps_before);
    sleeps_before[tid] = sleeps() + 1;
  }
  return False;
}

/* An event is readable only until that has been reported once. */
static void consume_wakeups(Int fd) {
  HChar bytes[256];
  if (event_behind(fd))
    while (VG_(read)(fd, bytes, sizeof bytes) == sizeof bytes) {}
}

static void after_wait(UInt number, const UWord *args, UWord result) {
  if (number == __NR_rt_sigtimedwait && args[1]) {
    undisguise((const vki_siginfo_t *)args[1]);
  } else if (number == __NR_read) {
    undisguise_read(args[0], (void *)args[1], result);
  } else if (number == __NR_poll || number == __NR_ppoll) {
    const struct vki_pollfd *watched = (const void *)args[0];
    for (UInt i = 0; i < (UInt)args[1]; i++)
      if (watched[i].revents & VKI_POLLIN) consume_wakeups(watched[i].fd);
  } else if ((number == __NR_select || number == __NR_pselect6) && args[1]) {
    const UChar *readable = (const void *)args[1];
    SizeT bits = 8 * accessible(args[1], ((UInt)args[0] + 7) / 8, VKI_PROT_READ);
    for (UInt fd = 0; fd < (UInt)args[0] && fd < bits; fd++)
      if (readable[fd / 8] >> fd % 8 & 1) consume_wakeups(fd);
  }
}

void serve_after_syscall(ThreadId tid, UInt number, UWord *args, SysRes result) {
  /* A new name that waited to be sent could seem newer than an event that another process opens. */
  if (noticeboard && number == __NR_prctl) flush();
  if (!noticeboard || noticeboard->generation == 0) return;
  if (!sr_isError(result) && sr_Res(result) > 0) after_wait(number, args, sr_Res(result));
  if (sleeps_before && sleeps_before[tid]) {
    if (sleeps() >= sleeps_before[tid]) switch_to(tid), notify(SLEPT);
    sleeps_before[tid] = 0;
  }
  if (orders.flags & STOP_AFTER_CALLS) stop_and_ask(tid);
  else follow_news(tid);
}
