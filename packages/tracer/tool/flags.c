/* SPDX-License-Identifier: GPL-2.0-or-later

   Looks past a translation's exits, to find whether the code there reads the flags that it is handed. Nearly all code
   sets them first, and Valgrind would spend three writes on them before each exit. */

#include "process.h"

#define MOST_INSTRUCTIONS_AHEAD 12
/* The decoder can read this far from an instruction's start. */
#define DECODER_REACH 32

Bool is_of_flags(Int offset) { return offset >= OFFSET(CC_OP) && offset <= OFFSET(CC_NDEP); }

/* It errs towards yes. */
static Bool reads_flags(const IRExpr *value) {
  switch (value->tag) {
  case Iex_Const:
  case Iex_RdTmp: return False;
  case Iex_Get: return is_of_flags(value->Iex.Get.offset);
  case Iex_Load: return reads_flags(value->Iex.Load.addr);
  case Iex_Unop: return reads_flags(value->Iex.Unop.arg);
  case Iex_Binop: return reads_flags(value->Iex.Binop.arg1) || reads_flags(value->Iex.Binop.arg2);
  default: return True;
  }
}

/* So does this. An instruction that only keeps some of the flags, such as a shift, does not need them. */
static Bool needs_flags(const IRStmt *statement) {
  switch (statement->tag) {
  case Ist_AbiHint: return False;
  case Ist_WrTmp: return reads_flags(statement->Ist.WrTmp.data);
  case Ist_Put: return !is_of_flags(statement->Ist.Put.offset) && reads_flags(statement->Ist.Put.data);
  case Ist_Store: return reads_flags(statement->Ist.Store.addr) || reads_flags(statement->Ist.Store.data);
  default: return True;
  }
}

static Bool sets_all_flags(const IRStmt *statement) {
  if (statement->tag != Ist_Put || statement->Ist.Put.offset != OFFSET(CC_OP)) return False;
  const IRExpr *value = statement->Ist.Put.data;
  return value->tag == Iex_Const && (IS_SUM(value->Iex.Const.con->Ico.U64) || IS_LOGIC(value->Iex.Const.con->Ico.U64));
}

/* Whether the code at `address` may read the flags before it sets them all. It looks only within `page`. */
static Bool are_flags_live(Addr address, Addr page) {
  IRSB *ahead = emptyIRSB();
  for (UInt n = 0; n < MOST_INSTRUCTIONS_AHEAD && address - page <= VKI_PAGE_SIZE - DECODER_REACH; n++) {
    Int first = ahead->stmts_used;
    Decoded decoded = decode_ahead(ahead, address);
    for (Int i = first; i < ahead->stmts_used; i++) {
      const IRStmt *statement = ahead->stmts[i];
      if (sets_all_flags(statement)) return False;
      if (needs_flags(statement)) return True;
    }
    /* An instruction ends by setting RIP. */
    const IRExpr *next = ahead->stmts[ahead->stmts_used - 1]->Ist.Put.data;
    if (next->tag != Iex_Const || (decoded.next == ENDS_HERE && decoded.jump != Ijk_Boring && decoded.jump != Ijk_Call)) break;
    address = next->Iex.Const.con->Ico.U64;
  }
  return True;
}

static Bool hands_on_flags(IRJumpKind kind, const IRConst *target, Addr start) {
  return (kind != Ijk_Boring && kind != Ijk_Call) || are_flags_live(target->Ico.U64, VG_PGROUNDDN(start));
}

Int unread_flags_from(const IRSB *in, Addr start) {
  Int end = in->stmts_used, from = end;
  /* A handler of faults, and a sample of the registers, can see the flags anywhere. */
  if (in->next->tag != Iex_Const || faults_are_handled || is_metered() || !is_fixed_code(start)) return end;
  for (Int i = end - 1; i >= 0; i--) {
    const IRStmt *statement = in->stmts[i];
    const IRExpr *value = statement->tag == Ist_WrTmp ? statement->Ist.WrTmp.data : NULL;
    if (statement->tag == Ist_Dirty || (value && value->tag == Iex_Get && is_of_flags(value->Iex.Get.offset))) break;
    if (statement->tag == Ist_Put && is_of_flags(statement->Ist.Put.offset)) from = i;
  }
  if (from == end || hands_on_flags(in->jumpkind, in->next->Iex.Const.con, start)) return end;
  for (Int i = end - 1; i > from; i--) {
    const IRStmt *exit = in->stmts[i];
    if (exit->tag == Ist_Exit && hands_on_flags(exit->Ist.Exit.jk, exit->Ist.Exit.dst, start)) return i;
  }
  return from;
}
