/* SPDX-License-Identifier: GPL-2.0-or-later

   Lays out the jumps of translated code so that the host predicts them well. Valgrind's back end jumps over each rare
   exit, and sends every indirect branch through one shared jump. Both are known here by their bytes, so what another
   release of Valgrind encodes otherwise stays as it is. */

#include "tool.h"

enum Opcode { SHORT_JCC = 0x70, NEAR_JCC = 0x80 };

/* Each translation starts by counting down its thread's turn: DEC, and a JNS over the way out. */
#define DEC_BYTES 3
#define SHORT_JCC_BYTES 2
#define NEAR_JCC_BYTES 6
/* An indirect exit stores a register in RIP, and then jumps to the dispatcher through R11. */
#define STORE_BYTES 7
#define DISPATCH_BYTES 10
/* MOVABS of an address into R11, and a jump through it. */
#define FAR_JUMP_BYTES 13

#define MOST_DETOURS 256
#define LONGEST_DETOUR 48

/* Rare code, which is moved to the end of its translation. `jump_end` is where the jump to it ends. */
static struct Detour {
  Int jump_end, size;
  UChar bytes[LONGEST_DETOUR];
} detours[MOST_DETOURS];
static Int detours_used, emitted;

/* Valgrind's cache of translations: sets of 64 bytes, each led by its last used address and where that one's code is. */
extern UChar VG_(tt_fast)[];
#define SET_NUMBER_BITS 13
#define SET_BYTES_BITS 6

static UChar *put(UChar *at, const void *bytes, Int size) { return (UChar *)VG_(memmove)(at, bytes, size) + size; }
static UChar *put32(UChar *at, Int value) { return put(at, &value, sizeof value); }
#define PUT(at, ...) put(at, (const UChar[]){__VA_ARGS__}, sizeof((const UChar[]){__VA_ARGS__}))

static Bool jumps_to_end(const UChar *jump, const UChar *end) {
  return *jump >> 4 == SHORT_JCC >> 4 && jump + SHORT_JCC_BYTES + jump[1] == end && jump[1] <= LONGEST_DETOUR;
}

/* Turns a jump over some code into the opposite jump to it. Gives the new end of the instruction at `start`. */
static UChar *make_detour(UChar *start, UChar *jump) {
  struct Detour *detour = &detours[detours_used++];
  *detour = (struct Detour){emitted + (jump - start) + NEAR_JCC_BYTES, jump[1]};
  put(detour->bytes, jump + SHORT_JCC_BYTES, detour->size);
  return put32(PUT(jump, 0x0f, NEAR_JCC | ((*jump & 15) ^ 1)), 0);
}

/* After the store at `start`, goes straight to the target's translation if that leads its set. */
static UChar *add_lookup(UChar *start) {
  UChar dispatch[DISPATCH_BYTES], rex = start[0], from = 0xc0 | (start[2] & 0x38), *at = start + STORE_BYTES;
  put(dispatch, at, sizeof dispatch);
  at = PUT(at, rex, 0x89, from, rex, 0x89, from | 1);                                            /* MOV RAX; MOV RCX */
  at = PUT(at, 0xc1, 0xe9, SET_NUMBER_BITS, 0x31, 0xc1);                                         /* SHR ECX; XOR ECX, EAX */
  at = PUT(put32(PUT(at, 0x81, 0xe1), (1 << SET_NUMBER_BITS) - 1), 0xc1, 0xe1, SET_BYTES_BITS); /* AND ECX; SHL ECX */
  at = PUT(put32(PUT(at, 0x48, 0x3b, 0x81), (Addr)VG_(tt_fast)), 0x75, 6);                       /* CMP RAX, [RCX]; JNE */
  at = put32(PUT(at, 0xff, 0xa1), (Addr)VG_(tt_fast) + sizeof(Addr));                            /* JMP [RCX + 8] */
  return put(at, dispatch, sizeof dispatch);
}

static Bool is_assisted_exit(const UChar *start, const UChar *end, const void *routine) {
  return end - start > FAR_JUMP_BYTES && jumps_to_end(start, end) && *(const void **)(end - FAR_JUMP_BYTES + 2) == routine;
}

static Bool is_indirect_exit(const UChar *start, const UChar *end, const void *routine) {
  return end - start == STORE_BYTES + DISPATCH_BYTES && start[1] == 0x89 && end[-1] == 0xe3 &&
         *(const UInt *)(start + STORE_BYTES + 3) == (Addr)routine;
}

extern Int __real_emit_AMD64Instr(Bool *, UChar *, Int, const void *, Bool, VexEndness, const void *, const void *,
                                  const void *, const void *);
Int __wrap_emit_AMD64Instr(Bool *counts, UChar *start, Int room, const void *instruction, Bool mode64, VexEndness order,
                           const void *slow_link, const void *fast_link, const void *indirect, const void *assisted) {
  UChar *end = start + __real_emit_AMD64Instr(counts, start, room, instruction, mode64, order, slow_link, fast_link,
                                              indirect, assisted);
  if (emitted == 0) {
    tl_assert(jumps_to_end(start + DEC_BYTES, end));
    end = make_detour(start, start + DEC_BYTES);
  } else if (is_assisted_exit(start, end, assisted) && detours_used < MOST_DETOURS) end = make_detour(start, start);
  else if (is_indirect_exit(start, end, indirect)) end = add_lookup(start);
  emitted += end - start;
  return end - start;
}

/* A forward jump enters a translation this far in, past the count. */
Int __wrap_LibVEX_evCheckSzB(VexArch host) { return DEC_BYTES + NEAR_JCC_BYTES; }

extern VexTranslateResult __real_LibVEX_Translate(VexTranslateArgs *arguments);
VexTranslateResult __wrap_LibVEX_Translate(VexTranslateArgs *arguments) {
  emitted = detours_used = 0;
  VexTranslateResult result = __real_LibVEX_Translate(arguments);
  if (result.status != VexTransOK) return result;
  UChar *code = arguments->host_bytes, *at = code + emitted;
  tl_assert(emitted + detours_used * LONGEST_DETOUR <= arguments->host_bytes_size);
  for (const struct Detour *detour = detours; detour < detours + detours_used; detour++) {
    put32(code + detour->jump_end - sizeof(Int), at - (code + detour->jump_end));
    at = put(at, detour->bytes, detour->size);
  }
  *arguments->host_bytes_used = at - code;
  return result;
}
