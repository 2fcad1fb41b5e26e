/* SPDX-License-Identifier: GPL-2.0-or-later

   Valgrind runs one thread at a time, so a thread that spins waits for one that cannot run, and all of its
   spinning would be counted. Here it gives way at once. */

#include "process.h"

#include "libvex_trc_values.h"

/* A thread that runs no more blocks than this between two turns of a spin is in the same wait. */
#define LOOP_BLOCKS 8
/* In one wait it gives way less and less often, down to this, so that a loop that only passes time still ends soon. */
#define RAREST 256
/* How long it waits for a thread that is ready, but that the kernel has yet to run. */
#define NAP_NANOSECONDS 20000
#define MOST_NAPS 2000
#define PAUSE 0x90f3
#define LOOPS 1021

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
static Addr polling_loops[LOOPS];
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

/* A bit for the integer register at this offset, or for the vectors. */
static UInt register_bit(Int offset) {
  if (offset >= OFFSET(YMM0)) return 1 << 16;
  return offset >= OFFSET(RAX) && offset < OFFSET(CC_OP) ? 1 << (offset - OFFSET(RAX)) / 8 : 0;
}

/* Whether code reads memory, and leaves nothing in a register or in plain memory for its own next run. A loop of
   that can only be waiting. */
static Bool only_polls(const IRSB *in) {
  UInt read = 0, written = 0;
  Bool loads = False;
  for (Int i = 0; i < in->stmts_used; i++) {
    const IRStmt *statement = in->stmts[i];
    const IRExpr *value = statement->tag == Ist_WrTmp ? statement->Ist.WrTmp.data : NULL;
    if (statement->tag == Ist_Store || statement->tag == Ist_StoreG || statement->tag == Ist_Dirty) return False;
    if (statement->tag == Ist_Put) written |= register_bit(statement->Ist.Put.offset);
    if (value && value->tag == Iex_Get) read |= register_bit(value->Iex.Get.offset) & ~written;
    loads |= statement->tag == Ist_CAS || (value && value->tag == Iex_Load);
  }
  return loads && !(read & written);
}

/* Makes each turn of such a loop leave translated code, as PAUSE does. `out` is `in` with its instrumentation. */
IRSB *watch_for_spin(const IRSB *in, IRSB *out, Addr start) {
  IRJumpKind *back = NULL;
  if (out->jumpkind == Ijk_Boring && out->next->tag == Iex_Const && out->next->Iex.Const.con->Ico.U64 == start)
    back = &out->jumpkind;
  for (Int i = 0; i < out->stmts_used; i++) {
    IRStmt *exit = out->stmts[i];
    if (exit->tag == Ist_Exit && exit->Ist.Exit.jk == Ijk_Boring && exit->Ist.Exit.dst->Ico.U64 == start)
      back = &exit->Ist.Exit.jk;
  }
  if (!back || !only_polls(in)) return out;
  *back = Ijk_Yield;
  polling_loops[start % LOOPS] = start;
  return out;
}

/* After any other exit Valgrind may have work in hand, such as a jump to patch, that another thread would upset. */
static Bool is_spinning(ThreadId tid) {
  if (dispatcher_result != VEX_TRC_JMP_YIELD) return False;
  Addr next = VG_(get_IP)(tid);
  return polling_loops[next % LOOPS] == next ||
         (VG_(am_is_valid_for_client)(next - 2, 2, VKI_PROT_READ) && *(const UShort *)(next - 2) == PAUSE);
}

/* For when a thread leaves translated code, as it does in each turn of a spin. */
void give_way(ThreadId tid, ULong blocks) {
  if (!waits) waits = VG_(calloc)("pmukit.waits", VG_N_THREADS, sizeof *waits);
  last_thread = VG_MAX(last_thread, tid);
  struct Wait *wait = &waits[tid];
  wait->blocks += blocks - turn_start;
  if (!is_spinning(tid)) return;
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
