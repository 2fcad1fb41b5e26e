/* SPDX-License-Identifier: GPL-2.0-or-later

   Adds code that writes the address of each load and store, for the reader's caches.

   The filter keeps, for each of 64 sets, the last line that was used. An access that stays within that line would
   change nothing in an LRU cache with at least as many sets, so it is left out. */

#include "emitter.h"

#define SETS 64
#define LINE_BYTES 64
#define LARGEST_SIZE 32

enum Site { STORE = 32, INSTRUCTION_SHIFT = 6, POSITION_SHIFT = 14 };
/* From the bytes of so many words to their position in a site. */
#define WORDS_SHIFT (POSITION_SHIFT - 2)

enum Addresses addresses;
/* By set: the address of its last line, negated. */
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

/* Each with its REX prefix. */
enum Operation { ADD = 0x4801, TEST = 0x4885, MOV = 0x4889, MOV32 = 0x4089 };
#define AT_RAX (-1)

static UChar *put_operation(UChar *at, enum Operation operation, Int to, UInt from) {
  UChar operands = (to == AT_RAX ? 0 : 0xc0 | (to & 7)) | (from & 7) << 3;
  return PUT(at, operation >> 8 | (from >= 8) << 2 | (to >= 8), operation & 0xff, operands);
}

/* `site` is what it would be if the cursor of the words were 0. A guarded access that was not made has the address 0. */
static UChar *write_entry(UChar *at, UInt address, Long site, Long is_guarded) {
  UChar *skipped = is_guarded ? PUT(put_operation(at, TEST, address, address), 0x74, 0) : at; /* JZ */
  at = put32(PUT(skipped, 0x48, 0x8b, 0x85), FIRST_SHADOW + ACCESS_CURSOR);                   /* MOV RAX */
  at = put_operation(at, MOV, AT_RAX, address);
  at = put32(put32(PUT(at, 0x69, 0x95), FIRST_SHADOW + CURSOR), 1 << WORDS_SHIFT);          /* IMUL EDX */
  at = PUT(put32(PUT(at, 0x81, 0xc2), site), 0x89, 0x50, offsetof(Access, site));           /* ADD EDX; MOV to [RAX] */
  at = PUT(put32(PUT(at, 0x48, 0x83, 0x85), FIRST_SHADOW + ACCESS_CURSOR), sizeof(Access)); /* ADD */
  if (is_guarded) skipped[-1] = at - skipped;
  return at;
}

/* An access stays within its set's last line if its distance from that line's start leaves room for it. */
static UChar *write_filtered(UChar *at, UInt address, Long site, Long is_guarded) {
  Int size = (site & (LARGEST_SIZE - 1)) + 1;
  at = put_operation(at, MOV32, RAX, address);
  at = PUT(at, 0xc1, 0xe8, __builtin_ctz(LINE_BYTES / sizeof *filter)); /* SHR EAX */
  at = put32(PUT(at, 0x25), (SETS - 1) * sizeof *filter);               /* AND EAX */
  at = put32(PUT(at, 0x48, 0x8b, 0x90), (Addr)filter);                  /* MOV RDX, [RAX + filter] */
  at = put_operation(at, ADD, RDX, address);
  at = put_to_detour(PUT(at, 0x48, 0x83, 0xfa, LINE_BYTES - size, 0x0f, 0x87)); /* CMP RDX; JA */

  detour = put_operation(detour, MOV, RDX, address);
  detour = PUT(detour, 0x48, 0x83, 0xe2, -LINE_BYTES, 0x48, 0xf7, 0xda); /* AND RDX; NEG RDX */
  detour = put32(PUT(detour, 0x48, 0x89, 0x90), (Addr)filter);           /* MOV [RAX + filter], RDX */
  detour = PUT(write_entry(detour, address, site, is_guarded), JMP);
  put_back_to(at);
  return at;
}

static void write_access(AccessWriter *w, IRExpr *address, Int size, Bool stores, IRExpr *guard) {
  /* The store of an instruction that modifies memory goes where its load did. */
  if (w->room == 0 || (w->previous && eqIRAtom(w->previous, address))) return;
  w->room--;
  w->previous = address;
  if (guard) address = bind(w->out, Ity_I64, IRExpr_ITE(guard, address, word64(0)));
  size = VG_MIN(size, LARGEST_SIZE);
  UInt site = w->position + (w->instruction << INSTRUCTION_SHIFT | (stores ? STORE : 0) | (size - 1));
  add_template(w->out, addresses == FILTERED_ADDRESSES ? write_filtered : write_entry, address, site, guard != NULL);
}

void begin_accesses(AccessWriter *w, UInt instruction, UInt length) {
  w->instruction = instruction;
  w->room = VG_MIN(ACCESSES_PER_BYTE * length, MOST_ACCESSES);
  w->previous = NULL;
}

/* The statement's word comes `words_ahead` after the cursor. */
void write_accesses(AccessWriter *w, const IRStmt *statement, Int words_ahead) {
  w->position = ((Addr)sizeof(UInt) * words_ahead - (Addr)frame_words) << WORDS_SHIFT;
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
