/* SPDX-License-Identifier: GPL-2.0-or-later

   Valgrind runs one thread at a time, so a thread that spins on PAUSE waits for one that cannot run, and all of its
   spinning would be counted. Here it gives way at once. */

#include "process.h"

/* A thread that runs no more blocks than this between two PAUSEs is in the same wait. */
#define LOOP_BLOCKS 8
/* In one wait it gives way less and less often, down to this, so that a loop that only passes time still ends soon. */
#define RAREST 256
/* How long it waits for a thread that is ready, but that the kernel has yet to run. */
#define NAP_NANOSECONDS 20000
#define MOST_NAPS 2000

/* Valgrind's header for these is not installed. */
enum { YIELDING = 4 };
extern struct {
  ThreadId tid;
  Int status;
} *VG_(get_ThreadState)(ThreadId tid);
extern void VG_(release_BigLock)(ThreadId tid, Int status, const HChar *who);
extern void VG_(acquire_BigLock)(ThreadId tid, const HChar *who);

static struct Wait {
  ULong blocks, pauses;
} *waits;
static ULong turns, turn_start;
static ThreadId last_thread;
/* Threads that are on their way back from the kernel. */
static Int arriving;

void expect_threads(Int count) { arriving += count; }

void on_turn(ULong blocks) {
  turns++;
  turn_start = blocks;
}

static Bool is_futex(const UWord *arguments, Int plain, Int with_bitset) {
  Int operation = arguments[1] & ~VKI_FUTEX_CLOCK_REALTIME;
  return operation == (plain | VKI_FUTEX_PRIVATE_FLAG) || operation == (with_bitset | VKI_FUTEX_PRIVATE_FLAG);
}

void before_futex(const UWord *arguments) { arriving += is_futex(arguments, VKI_FUTEX_WAKE, VKI_FUTEX_WAKE_BITSET); }

void after_futex(const UWord *arguments, SysRes result) {
  if (is_futex(arguments, VKI_FUTEX_WAKE, VKI_FUTEX_WAKE_BITSET)) arriving += (sr_isError(result) ? 0 : sr_Res(result)) - 1;
  else if (is_futex(arguments, VKI_FUTEX_WAIT, VKI_FUTEX_WAIT_BITSET) && !sr_isError(result)) arriving--;
}

static Bool is_another_ready(void) {
  for (ThreadId tid = 1; tid <= last_thread; tid++)
    if (VG_(get_ThreadState)(tid)->status == YIELDING) return True;
  return arriving != 0;
}

static Bool has_paused(ThreadId tid) {
  Addr last = VG_(get_IP)(tid) - 2;
  return VG_(am_is_valid_for_client)(last, 2, VKI_PROT_READ) && *(const UShort *)last == 0x90f3;
}

/* For when a thread leaves translated code, as it does after each PAUSE. */
void give_way(ThreadId tid, ULong blocks) {
  if (!waits) waits = VG_(calloc)("pmukit.waits", VG_N_THREADS, sizeof *waits);
  last_thread = VG_MAX(last_thread, tid);
  struct Wait *wait = &waits[tid];
  wait->blocks += blocks - turn_start;
  if (!has_paused(tid)) return;
  ULong pauses = wait->blocks > LOOP_BLOCKS ? 1 : wait->pauses + 1;
  *wait = (struct Wait){0, pauses};
  if (pauses & (pauses - 1) % RAREST) return;
  ULong turn = turns;
  struct vki_timespec nap = {0, NAP_NANOSECONDS};
  for (UInt naps = 0; naps == 0 || (turns == turn && is_another_ready()); naps++) {
    if (naps == MOST_NAPS) arriving = 0;
    VG_(release_BigLock)(tid, YIELDING, "pmukit");
    if (naps > 0) SYSCALL(nanosleep, (UWord)&nap, 0, 0, 0);
    VG_(acquire_BigLock)(tid, "pmukit");
  }
}
