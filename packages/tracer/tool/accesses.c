/* SPDX-License-Identifier: GPL-2.0-or-later

   Adds code that writes the address of each load and store, for the reader's caches.

   The filter keeps, for each of 64 sets, the last line that was used. An access that stays within that line would
   change nothing in an LRU cache with at least as many sets, so it is written over by the next. */

#include "tool.h"

#include "pub_tool_aspacemgr.h"
#include "pub_tool_options.h"

#define SETS 64
#define LINE_BYTES 64
#define LARGEST_SIZE 32
#define MADV_DONTNEED 4

enum Site { STORE = 32, INSTRUCTION_SHIFT = 6, POSITION_SHIFT = 14 };

enum Addresses addresses;
/* By set: some address in its last line. */
static Addr filter[SETS];

/* Call it only while no translation is running, as in a system call or at the start. */
void addresses_from_now(enum Addresses wanted) {
  if (wanted <= addresses) return;
  addresses = wanted;
  translate_afresh();
}

Bool is_addresses_option(const HChar *argument) {
  if VG_XACT_CLO(argument, "--addresses=filtered", addresses, FILTERED_ADDRESSES) return True;
  if VG_XACT_CLO(argument, "--addresses=all", addresses, ALL_ADDRESSES) return True;
  return False;
}

/* Forgetting is always safe, and is needed whenever another process may have used the caches. */
void clear_filter(void) {
  if (addresses == FILTERED_ADDRESSES) VG_(memset)(filter, 0, sizeof filter);
}

Bool is_access_of(const Access *access, UInt position) { return access->site >> POSITION_SHIFT == position; }

static IRExpr *apply(IRSB *out, IROp op, IRExpr *left, IRExpr *right) {
  return bind(out, op == Iop_CmpLT64U ? Ity_I1 : Ity_I64, IRExpr_Binop(op, left, right));
}

static IRExpr *byte(UChar value) { return IRExpr_Const(IRConst_U8(value)); }

static IRExpr *passes_filter(IRSB *out, IRExpr *address, Int size, IRExpr *guard) {
  IRExpr *scaled = apply(out, Iop_Shr64, address, byte(__builtin_ctz(LINE_BYTES / sizeof(Addr))));
  IRExpr *set = add_constant(out, apply(out, Iop_And64, scaled, word64((SETS - 1) * sizeof(Addr))), (Addr)filter);
  IRExpr *last = bind(out, Ity_I64, IRExpr_Load(Iend_LE, Ity_I64, set));
  IRExpr *kept = guard ? bind(out, Ity_I64, IRExpr_ITE(guard, address, last)) : address;
  addStmtToIRSB(out, IRStmt_Store(Iend_LE, set, kept));
  /* The last byte of an access that crosses into the next line is in another set, so it never matches. */
  IRExpr *difference = apply(out, Iop_Xor64, last, add_constant(out, address, size - 1));
  return apply(out, Iop_CmpLT64U, word64(LINE_BYTES - 1), difference);
}

static void write_access(AccessWriter *w, IRExpr *address, Int size, Bool stores, IRExpr *guard) {
  /* The store of an instruction that modifies memory goes where its load did. */
  if (w->room == 0 || (w->previous && eqIRAtom(w->previous, address))) return;
  w->room--;
  w->previous = address;
  IRSB *out = w->out;
  if (guard && guard->tag == Iex_Const && guard->Iex.Const.con->Ico.U1) guard = NULL;
  if (!w->position) {
    IRExpr *bytes = add_constant(out, w->words, -(Addr)frame_words);
    w->position = apply(out, Iop_Shl64, bytes, byte(POSITION_SHIFT - __builtin_ctz(sizeof(UInt))));
  }
  size = VG_MIN(size, LARGEST_SIZE);
  IRExpr *site = add_constant(out, w->position, w->site | (stores ? STORE : 0) | (size - 1));
  IRExpr *cursor = access_cursor(w);
  addStmtToIRSB(out, IRStmt_Store(Iend_LE, cursor, address));
  addStmtToIRSB(out, IRStmt_Store(Iend_LE, add_constant(out, cursor, sizeof(Addr)),
                                  bind(out, Ity_I32, IRExpr_Unop(Iop_64to32, site))));
  IRExpr *next = add_constant(out, cursor, sizeof(Access));
  if (addresses == FILTERED_ADDRESSES)
    next = bind(out, Ity_I64, IRExpr_ITE(passes_filter(out, address, size, guard), next, cursor));
  w->cursor = guard ? bind(out, Ity_I64, IRExpr_ITE(guard, next, cursor)) : next;
  w->unpublished = True;
}

IRExpr *access_cursor(AccessWriter *w) {
  if (!w->cursor) w->cursor = bind(w->out, Ity_I64, IRExpr_Get(w->shadow + ACCESS_CURSOR, Ity_I64));
  return w->cursor;
}

void begin_accesses(AccessWriter *w, UInt word, UInt instruction, UInt length) {
  w->site = word << POSITION_SHIFT | instruction << INSTRUCTION_SHIFT;
  w->room = VG_MIN(ACCESSES_PER_BYTE * length, MOST_ACCESSES);
  w->previous = NULL;
}

void write_accesses(AccessWriter *w, const IRStmt *statement) {
  const IRTypeEnv *types = w->out->tyenv;
  if (statement->tag == Ist_WrTmp && statement->Ist.WrTmp.data->tag == Iex_Load) {
    const IRExpr *load = statement->Ist.WrTmp.data;
    write_access(w, load->Iex.Load.addr, sizeofIRType(load->Iex.Load.ty), False, NULL);
  } else if (statement->tag == Ist_Store) {
    write_access(w, statement->Ist.Store.addr, sizeofIRType(typeOfIRExpr(types, statement->Ist.Store.data)), True, NULL);
  } else if (statement->tag == Ist_LoadG) {
    const IRLoadG *load = statement->Ist.LoadG.details;
    write_access(w, load->addr, sizeofIRType(typeOfIRTemp(types, load->dst)), False, load->guard);
  } else if (statement->tag == Ist_StoreG) {
    const IRStoreG *store = statement->Ist.StoreG.details;
    write_access(w, store->addr, sizeofIRType(typeOfIRExpr(types, store->data)), True, store->guard);
  } else if (statement->tag == Ist_CAS) {
    const IRCAS *swap = statement->Ist.CAS.details;
    write_access(w, swap->addr, sizeofIRType(typeOfIRExpr(types, swap->dataLo)), False, NULL);
  } else if (statement->tag == Ist_Dirty && statement->Ist.Dirty.details->mFx != Ifx_None) {
    const IRDirty *call = statement->Ist.Dirty.details;
    write_access(w, call->mAddr, call->mSize, call->mFx == Ifx_Write, call->guard);
  }
}

void publish_accesses(AccessWriter *w) {
  if (w->unpublished) addStmtToIRSB(w->out, IRStmt_Put(w->shadow + ACCESS_CURSOR, w->cursor));
  w->unpublished = False;
}

/* Says that the pages of a range have yet to be touched. */
void renew_pages(Addr start, SizeT length) {
  const NSegment *segment = addresses ? VG_(am_find_nsegment)(start) : NULL;
  if (!segment) return;
  ULong fields[] = {start, length, segment->kind == SkFileC};
  put_record(PAGES, fields, sizeof fields, NULL, 0);
}

/* Call it after each system call that succeeds. */
void note_pages(UInt number, const UWord *args, UWord result) {
  static Addr heap_end;
  if (number == __NR_mmap) renew_pages(result, args[1]);
  else if (number == __NR_madvise && args[2] == MADV_DONTNEED) renew_pages(args[0], args[1]);
  else if (number == __NR_brk) {
    if (heap_end && result > heap_end) renew_pages(heap_end, result - heap_end);
    heap_end = result;
  }
}
