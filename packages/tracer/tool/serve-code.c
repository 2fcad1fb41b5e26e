/* SPDX-License-Identifier: GPL-2.0-or-later

   What serving adds to translations: rdpmc, the server's CPUID, and a meter that stops the program when its budget
   of instructions is spent. Each leaves the translation as an undecodable instruction would, since that reaches a
   place in Valgrind where registers may change and signals may be delivered. */

#include "serve-shared.h"

#define RDPMC_BYTES 2

/* Why a translation has been left in that way. Only the meter does not say. */
static enum Cause { METER_RAN_OUT, REACHED_RDPMC, REACHED_UNDECODABLE } cause;
static void (*valgrind_cpuid)(VexGuestAMD64State *, ULong, ULong, ULong, ULong);

static void served_cpuid(VexGuestAMD64State *state, ULong a, ULong b, ULong c, ULong d) {
  UInt leaf = state->guest_RAX, subleaf = state->guest_RCX;
  ULong *outputs[] = {&state->guest_RAX, &state->guest_RBX, &state->guest_RCX, &state->guest_RDX};
  valgrind_cpuid(state, a, b, c, d);
  for (UInt n = 0; noticeboard && n < noticeboard->cpuid_count; n++) {
    const volatile CpuidRow *row = &noticeboard->cpuid[n];
    if (row->leaf != leaf || row->subleaf != (subleaf & row->subleaf_mask)) continue;
    for (UInt i = 0; i < 4; i++) *outputs[i] = (*outputs[i] & row->keep[i]) | row->set[i];
    return;
  }
}

static void replace_cpuid(IRCallee *helper) {
  if (!VG_(strstr)(helper->name, "_CPUID_")) return;
  valgrind_cpuid = helper->addr;
  helper->addr = served_cpuid;
}

/* Makes the last instruction an ordinary one if it is rdpmc, so that it is counted. */
static Bool admit_rdpmc(IRSB *in, IRStmt *mark) {
  Addr address = mark->Ist.IMark.addr;
  if (accessible(address, RDPMC_BYTES, VKI_PROT_READ) < RDPMC_BYTES || VG_(memcmp)((void *)address, "\x0f\x33", RDPMC_BYTES))
    return False;
  mark->Ist.IMark.len = RDPMC_BYTES;
  in->next = word64(address + RDPMC_BYTES);
  in->jumpkind = Ijk_Boring;
  return True;
}

Bool is_metered(void) { return (orders.flags & METER) != 0; }

/* The whole translation is charged as it is entered, so the program never stops late by more than that. */
static IRSB *with_meter(IRSB *in, Addr start, Addr end, UInt instructions, const VexGuestLayout *layout) {
  IRSB *out = deepCopyIRSBExceptStmts(in);
  watch_entry(out, start, layout);
  IRExpr *budget = word64((Addr)&orders.budget);
  IRExpr *left = bind(out, Ity_I64, IRExpr_Load(Iend_LE, Ity_I64, budget));
  IRExpr *spent = bind(out, Ity_I1, IRExpr_Binop(Iop_CmpLE64S, left, word64(0)));
  addStmtToIRSB(out, IRStmt_Exit(spent, Ijk_NoDecode, IRConst_U64(start), layout->offset_IP));
  addStmtToIRSB(out, IRStmt_Store(Iend_LE, budget, add_constant(out, left, -(Long)instructions)));
  for (Int i = 0; i < in->stmts_used; i++) {
    addStmtToIRSB(out, in->stmts[i]);
    watch_statement(out, in->stmts[i], end);
  }
  return out;
}

IRSB *instrument_served(VgCallbackClosure *closure, IRSB *in, const VexGuestLayout *layout,
                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word,
                        IRType host_word) {
  if (!noticeboard) return instrument(closure, in, layout, extents, host, guest_word, host_word);
  IRStmt *last = NULL;
  UInt instructions = 0;
  for (Int i = 0; i < in->stmts_used; i++) {
    IRStmt *statement = in->stmts[i];
    if (statement->tag == Ist_IMark) last = statement, instructions++;
    if (statement->tag == Ist_Dirty) replace_cpuid(statement->Ist.Dirty.details->cee);
  }
  Bool stops = in->jumpkind == Ijk_NoDecode, is_rdpmc = stops && admit_rdpmc(in, last);
  IRSB *out = instrument(closure, in, layout, extents, host, guest_word, host_word);
  if (stops) {
    IRExpr *why = IRExpr_Const(IRConst_U32(is_rdpmc ? REACHED_RDPMC : REACHED_UNDECODABLE));
    addStmtToIRSB(out, IRStmt_Store(Iend_LE, word64((Addr)&cause), why));
    out->jumpkind = Ijk_NoDecode;
  }
  Addr end = last->Ist.IMark.addr + last->Ist.IMark.len;
  return is_metered() ? with_meter(out, closure->nraddr, end, instructions, layout) : out;
}

extern void __real_vgPlain_synth_sigill(ThreadId tid, Addr address);
extern void VG_(synth_fault)(ThreadId tid);

static void serve_rdpmc(ThreadId tid, Addr next) {
  ULong value;
  if (converse(tid, &(Request){RDPMC, (UInt)get_register(tid, OFFSET(RCX))}, NULL, 0, &value)) {
    set_register(tid, OFFSET(RAX), (UInt)value);
    set_register(tid, OFFSET(RDX), value >> 32);
  } else {
    set_register(tid, OFFSET(RIP), next - RDPMC_BYTES);
    VG_(synth_fault)(tid);
  }
}

void __wrap_vgPlain_synth_sigill(ThreadId tid, Addr address) {
  enum Cause why = cause;
  cause = METER_RAN_OUT;
  if (why == REACHED_RDPMC) serve_rdpmc(tid, address);
  else if (why == METER_RAN_OUT && is_metered() && orders.budget <= 0) stop_and_ask(tid);
  else __real_vgPlain_synth_sigill(tid, address);
  deliver_signals(tid);
}
