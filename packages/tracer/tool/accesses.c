/* SPDX-License-Identifier: GPL-2.0-or-later

   Adds code that writes the address of each load and store, for the reader's caches.

   The filter keeps, for each of 64 sets, the last line that was used. An access that stays within that line would
   change nothing in an LRU cache with at least as many sets, so it is left out. */

#include "emitter.h"

#define SETS 64
#define LINE_BYTES 64
#define LARGEST_SIZE 32
#define MADV_DONTNEED 4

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

/* Takes an address in RCX, its site in EDX as if the frame had no words yet, and in RAX where its set is in the filter.
   An address of 0 is that of an access which was not made. */
extern void put_access(void);
/* Only within a function can assembly be given constants. */
__attribute__((used)) static void define_put_access(void) {
  __asm__(".pushsection .text.put_access, \"ax\"\n"
          ".p2align 6\n"
          "put_access: jrcxz 1f\n"
          "mov %c[next](%%rbp), %%r11\n"
          "mov %%rcx, (%%r11)\n"
          "and $-%c[line], %%rcx\n"
          "neg %%rcx\n"
          "mov %%rcx, %c[filter](%%rax)\n"
          "mov %c[cursor](%%rbp), %%eax\n"
          "shl %[shift], %%eax\n"
          "add %%edx, %%eax\n"
          "mov %%eax, 8(%%r11)\n"
          "add %[size], %%r11\n"
          "mov %%r11, %c[next](%%rbp)\n"
          "1: ret\n"
          ".popsection"
          :
          : [next] "i"(FIRST_SHADOW + ACCESS_CURSOR), [cursor] "i"(FIRST_SHADOW + CURSOR), [line] "i"(LINE_BYTES),
            [filter] "i"(filter), [shift] "i"(WORDS_SHIFT), [size] "i"(sizeof(Access)));
}

enum Operation { ADD = 0x4801, MOV = 0x4889, MOV32 = 0x4089 };

static UChar *put_operation(UChar *at, enum Operation operation, enum Register to, UInt from) {
  return PUT(at, operation >> 8 | from >> 3 << 2, operation & 0xff, 0xc0 | (from & 7) << 3 | to);
}

static UChar *put_set(UChar *at, UInt address) {
  at = put_operation(at, MOV32, RAX, address);
  at = PUT(at, 0xc1, 0xe8, __builtin_ctz(LINE_BYTES / sizeof *filter)); /* SHR EAX */
  return put32(PUT(at, 0x25), (SETS - 1) * sizeof *filter);             /* AND EAX */
}

static UChar *put_call(UChar *at, UInt address, UInt site) {
  at = put32(PUT(put_operation(at, MOV, RCX, address), 0xba), site);          /* MOV EDX */
  return PUT(put32(PUT(at, 0x41, 0xbb), (Addr)put_access), 0x41, 0xff, 0xd3); /* MOV R11D; CALL R11 */
}

static UChar *write_unfiltered(UChar *at, UInt address, Long site, Long size) {
  return put_call(put_set(at, address), address, site);
}

/* An access stays within its set's last line if its distance from that line's start leaves room for it. */
static UChar *write_filtered(UChar *at, UInt address, Long site, Long size) {
  at = put32(PUT(put_set(at, address), 0x48, 0x8b, 0x90), (Addr)filter); /* MOV RDX, [RAX + filter] */
  at = put_operation(at, ADD, RDX, address);
  at = put_to_detour(PUT(at, 0x48, 0x83, 0xfa, LINE_BYTES - size, 0x0f, 0x87)); /* CMP RDX; JA */
  detour = PUT(put_call(detour, address, site), JMP);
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
  add_template(w->out, addresses == FILTERED_ADDRESSES ? write_filtered : write_unfiltered, address, site, size);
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
