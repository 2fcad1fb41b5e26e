/* SPDX-License-Identifier: GPL-2.0-or-later

   Makes translated code's writes to the guest's registers fewer and cheaper. They are most of what it does. */

#include "process.h"

/* Makes a write to part of an integer register write all of it. Otherwise the host stalls at the next read of the whole. */
static IRStmt *widened(IRSB *out, IRStmt *statement) {
  if (statement->tag != Ist_Put) return statement;
  Int offset = statement->Ist.Put.offset, size = sizeofIRType(typeOfIRExpr(out->tyenv, statement->Ist.Put.data));
  if (size > 2 || offset % sizeof(ULong) != 0 || offset < OFFSET(RAX) || offset > OFFSET(R15)) return statement;
  IRExpr *old = bind(out, Ity_I64, IRExpr_Get(offset, Ity_I64));
  IRExpr *kept = bind(out, Ity_I64, IRExpr_Binop(Iop_And64, old, word64(~0ULL << 8 * size)));
  IRExpr *part = bind(out, Ity_I64, IRExpr_Unop(size == 1 ? Iop_8Uto64 : Iop_16Uto64, statement->Ist.Put.data));
  return IRStmt_Put(offset, bind(out, Ity_I64, IRExpr_Binop(Iop_Or64, kept, part)));
}

static Bool can_fault(const IRStmt *statement) {
  IRStmtTag tag = statement->tag;
  if (tag == Ist_WrTmp) return statement->Ist.WrTmp.data->tag == Iex_Load;
  return tag != Ist_Put && tag != Ist_IMark && tag != Ist_NoOp && tag != Ist_AbiHint && tag != Ist_Exit;
}

/* Every way out sets RIP, so only a fault can see what was there. */
static Bool is_rip_seen(const IRSB *in, Int from) {
  for (Int i = from; i < in->stmts_used; i++)
    if (can_fault(in->stmts[i])) return True;
  return False;
}

IRSB *with_cheaper_writes(IRSB *in, Addr start) {
  Int unread_flags = unread_flags_from(in, start);
  IRSB *out = deepCopyIRSBExceptStmts(in);
  ULong operation = 0;
  for (Int i = 0; i < in->stmts_used; i++) {
    IRStmt *statement = in->stmts[i];
    Int offset = statement->tag == Ist_Put ? statement->Ist.Put.offset : -1;
    const IRExpr *value = offset < 0 ? NULL : statement->Ist.Put.data;
    /* INC and DEC set an operand ahead of their operation. */
    if (statement->tag == Ist_IMark) operation = 0;
    if (offset == OFFSET(CC_OP)) operation = value->tag == Iex_Const ? value->Iex.Const.con->Ico.U64 : 0;
    Bool is_unused = offset == OFFSET(RIP)       ? !is_rip_seen(in, i + 1)
                     : offset == OFFSET(CC_NDEP) ? IS_SUM(operation) || IS_LOGIC(operation)
                                                 : offset == OFFSET(CC_DEP2) && IS_LOGIC(operation);
    is_unused |= i >= unread_flags && is_of_flags(offset);
    if (!is_unused) addStmtToIRSB(out, widened(out, statement));
  }
  return out;
}
