/* SPDX-License-Identifier: GPL-2.0-or-later

   Notes the stack pointer wherever a frame can begin or end, from which the reader works out call stacks. */

#include "process.h"

Bool following_calls;

/* Whether the translation gives the stack pointer a value that does not follow from its old one by arithmetic. */
static Bool loads_stack_pointer(const IRSB *in, Int offset) {
  Bool *derived = VG_(calloc)("pmukit.derived", in->tyenv->types_used + 1, sizeof(Bool));
  Bool loads = False;
  for (Int i = 0; i < in->stmts_used; i++) {
    const IRStmt *statement = in->stmts[i];
    if (statement->tag == Ist_WrTmp) {
      const IRExpr *value = statement->Ist.WrTmp.data;
      if (value->tag == Iex_Binop) value = value->Iex.Binop.arg1;
      derived[statement->Ist.WrTmp.tmp] = (value->tag == Iex_Get && value->Iex.Get.offset == offset) ||
                                          (value->tag == Iex_RdTmp && derived[value->Iex.RdTmp.tmp]);
    } else if (statement->tag == Ist_Put && statement->Ist.Put.offset == offset) {
      const IRExpr *value = statement->Ist.Put.data;
      loads |= value->tag != Iex_RdTmp || !derived[value->Iex.RdTmp.tmp];
    }
  }
  VG_(free)(derived);
  return loads;
}

/* Adds code that marks the translation's last word, which ends at `cursor`. An indirect jump needs a mark only if
   it comes with a new stack pointer, as in longjmp, so those of interpreters cost nothing. */
void mark_transfer(IRSB *out, const IRSB *in, const VexGuestLayout *layout, const UChar *opcode, IRExpr *cursor) {
  Bool is_indirect_jump = opcode[0] == 0xff && (opcode[1] >> 3 & 7) == 4;
  if (in->jumpkind != Ijk_Call && in->jumpkind != Ijk_Ret &&
      !(is_indirect_jump && loads_stack_pointer(in, layout->offset_SP)))
    return;
  Int offset = FIRST_SHADOW + LIMIT;
  IRExpr *limit = add_constant(out, bind(out, Ity_I64, IRExpr_Get(offset, Ity_I64)), -(Long)sizeof(StackMark));
  addStmtToIRSB(out, IRStmt_Put(offset, limit));
  IRExpr *pointer = bind(out, Ity_I64, IRExpr_Get(layout->offset_SP, Ity_I64));
  IRExpr *words = bind(out, Ity_I32, IRExpr_Unop(Iop_64to32, cursor));
  addStmtToIRSB(out, IRStmt_Store(Iend_LE, add_constant(out, limit, MARKS_BEYOND_LIMIT), pointer));
  addStmtToIRSB(out, IRStmt_Store(Iend_LE, add_constant(out, limit, MARKS_BEYOND_LIMIT + sizeof(Addr)), words));
}

/* A handler is about to run, and the last word shows where the thread was interrupted. */
void mark_signal(ThreadId tid) {
  if (following_calls) put_stack_mark(VG_(get_SP)(tid));
}

/* The pointer is negated, to tell this mark from that. */
void mark_signal_return(ThreadId tid, Int signal) {
  if (!following_calls) return;
  mark_interruption(tid, False);
  put_stack_mark(-VG_(get_SP)(tid));
}
