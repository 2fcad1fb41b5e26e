/* SPDX-License-Identifier: GPL-2.0-or-later

   Does what debug registers would: notes each use of an address that the server watches, and has the meter stop the
   program. The addresses are built into the translations, which hold one instruction each while any is watched, so
   that the stop comes just where a CPU would trap. */

#include "serve-shared.h"

#define MOST_WATCHES 64

enum { ON_READ = 1, ON_WRITE = 2, ON_EXECUTE = 4 };
typedef struct {
  ULong id, address, length, uses;
} Watch;

static Watch watches[MOST_WATCHES];
static UInt watch_count;
static struct {
  ULong id, ip;
} hits[MOST_WATCHES];
static UInt hit_count;
/* For each thread and watch: the stack pointer with which the thread has stopped there, and is to go on. */
static Addr (*resuming)[MOST_WATCHES];

/* The translator's copy of its options, which it makes when it is first used. */
extern VexControl vex_control;

void set_watches(const void *list, UInt size) {
  if (size == watch_count * sizeof(Watch) && VG_(memcmp)(watches, list, size) == 0) return;
  watch_count = VG_MIN(size / sizeof(Watch), MOST_WATCHES);
  VG_(memcpy)(watches, list, watch_count * sizeof(Watch));
  if (!resuming) resuming = VG_(calloc)("pmukit.resuming", VG_N_THREADS, sizeof *resuming);
  static Int usual_length;
  if (!usual_length) usual_length = VG_(clo_vex_control).guest_max_insns;
  vex_control.guest_max_insns = VG_(clo_vex_control).guest_max_insns = watch_count ? 1 : usual_length;
  translate_afresh();
}

Bool has_hits(void) { return hit_count > 0; }

void send_hits(void) {
  for (UInt n = 0; n < hit_count; n++)
    put_record(REQUEST, &(Request){HIT, hits[n].id, .args = {hits[n].ip}}, sizeof(Request), NULL, 0);
  hit_count = 0;
}

/* An instruction that reads and then writes an address has used it once. */
static void note_hit(ULong id, Addr ip) {
  for (UInt n = 0; n < hit_count; n++)
    if (hits[n].id == id && hits[n].ip == ip) return;
  if (hit_count < MOST_WATCHES) hits[hit_count].id = id, hits[hit_count++].ip = ip;
  orders.budget = 0;
}

static void stop_before(ULong n, Addr stack_pointer) {
  Addr *resumes_with = &resuming[VG_(get_running_tid)()][n];
  *resumes_with = *resumes_with == stack_pointer ? 0 : stack_pointer;
  if (*resumes_with) note_hit(watches[n].id, watches[n].address);
}

static void watch_access(IRSB *out, IRExpr *address, IRType type, UInt uses, Addr next) {
  Long size = sizeofIRType(type);
  for (const Watch *watch = watches; watch < watches + watch_count; watch++) {
    if (!(watch->uses & uses)) continue;
    IRExpr *reach = add_constant(out, address, size - 1 - watch->address);
    IRDirty *call = unsafeIRDirty_0_N(0, "note_hit", note_hit, mkIRExprVec_2(word64(watch->id), word64(next)));
    call->guard = bind(out, Ity_I1, IRExpr_Binop(Iop_CmpLT64U, reach, word64(watch->length + size - 1)));
    addStmtToIRSB(out, IRStmt_Dirty(call));
  }
}

/* Code that goes ahead of the meter, so that a breakpoint stops the program before its instruction. */
void watch_entry(IRSB *out, Addr start, const VexGuestLayout *layout) {
  for (UInt n = 0; n < watch_count; n++) {
    if (!(watches[n].uses & ON_EXECUTE) || watches[n].address != start) continue;
    IRExpr *stack_pointer = bind(out, Ity_I64, IRExpr_Get(layout->offset_SP, Ity_I64));
    addStmtToIRSB(out, IRStmt_Dirty(unsafeIRDirty_0_N(0, "stop_before", stop_before, mkIRExprVec_2(word64(n), stack_pointer))));
  }
}

/* Code that follows a statement of the instruction that ends at `next`. */
void watch_statement(IRSB *out, const IRStmt *statement, Addr next) {
  if (statement->tag == Ist_WrTmp && statement->Ist.WrTmp.data->tag == Iex_Load) {
    watch_access(out, statement->Ist.WrTmp.data->Iex.Load.addr, statement->Ist.WrTmp.data->Iex.Load.ty, ON_READ, next);
  } else if (statement->tag == Ist_Store) {
    watch_access(out, statement->Ist.Store.addr, typeOfIRExpr(out->tyenv, statement->Ist.Store.data), ON_WRITE, next);
  } else if (statement->tag == Ist_CAS) {
    const IRCAS *swap = statement->Ist.CAS.details;
    watch_access(out, swap->addr, typeOfIRExpr(out->tyenv, swap->dataLo), ON_READ | ON_WRITE, next);
  }
}
