/* SPDX-License-Identifier: GPL-2.0-or-later

   Lays out the jumps of translated code so that the host predicts them well, and takes only one for each of the
   program's. Valgrind's back end jumps over each conditional exit, and sends every indirect branch through one shared
   jump. Exits are known here by their bytes, so what another release of Valgrind encodes otherwise stays as it is. */

#include "emitter.h"

/* Each translation starts by counting down its thread's turn: DEC, and a JNS over the way out. */
#define DEC_BYTES 3
/* An indirect exit stores a register in RIP, and then jumps to the dispatcher through R11. */
#define STORE_BYTES 7
#define DISPATCH_BYTES 10
/* MOVABS of an address into R11, and a jump or a call through it. Valgrind links translations by writing over such a call. */
#define FAR_JUMP_BYTES 13
/* A direct exit stores its target in RIP, and makes that call. */
#define DIRECT_BYTES (10 + STORE_BYTES + FAR_JUMP_BYTES)
#define NOP 0x90

/* Valgrind's cache of translations: sets of 64 bytes, each led by its last used address and where that one's code is. */
extern UChar VG_(tt_fast)[];
#define SET_NUMBER_BITS 13
#define SET_BYTES_BITS 6

static Bool jumps_to_end(const UChar *jump, const UChar *end) {
  return *jump >> 4 == SHORT_JCC >> 4 && jump + SHORT_JCC_BYTES + jump[1] == end;
}

static UChar *put_opposite(UChar *at, UChar short_jcc) { return PUT(at, 0x0f, NEAR_JCC | ((short_jcc & 15) ^ 1)); }

static UChar *put_rip(UChar *at, Addr address) {
  if (address == (Int)address) return put32(put32(PUT(at, 0x48, 0xc7, 0x85), OFFSET(RIP)), address); /* MOV */
  at = put_bytes(PUT(at, 0x48, 0xb8), &address, sizeof address);                                     /* MOVABS RAX */
  return put32(PUT(at, 0x48, 0x89, 0x85), OFFSET(RIP));                                              /* MOV */
}

/* A translation sets RIP for itself, so that the jumps to it need not. */
UChar *rewrite_entry(UChar *start, UChar *end, Addr address) {
  UChar *jump = start + DEC_BYTES, *after = put_rip(detour, address);
  tl_assert(jumps_to_end(jump, end));
  after = put_bytes(after, jump + SHORT_JCC_BYTES, jump[1]);
  end = put_to_detour(put_opposite(jump, *jump));
  detour = after;
  return put_rip(end, address);
}

/* A forward jump enters a translation this far in, past the count. */
Int __wrap_LibVEX_evCheckSzB(VexArch host) { return DEC_BYTES + NEAR_JCC_BYTES; }

/* Makes an exit a detour of `size` bytes at least, and puts one jump to that in its place. */
static UChar *move_exit(UChar *start, const UChar *end, Int size) {
  Bool is_conditional = jumps_to_end(start, end);
  const UChar *code = is_conditional ? start + SHORT_JCC_BYTES : start;
  UChar *after = detour;
  for (Int padding = size - (end - code); padding > 0; padding--) *after++ = NOP;
  after = put_bytes(after, code, end - code);
  UChar *jump_end = put_to_detour(is_conditional ? put_opposite(start, *start) : PUT(start, JMP));
  detour = after;
  return jump_end;
}

/* After a direct exit's detour comes the distance back to the end of the jump to it, which linking bends. */
static void aim_exit(UChar *call, const UChar *target) {
  UChar *after = call + FAR_JUMP_BYTES + sizeof(Int), *jump_end = after + ((Int *)after)[-1];
  if (target - jump_end == (Int)(target - jump_end)) ((Int *)jump_end)[-1] = target - jump_end;
}

extern VexInvalRange __real_LibVEX_Chain(VexArch, VexEndness, void *, const void *, const void *);
VexInvalRange __wrap_LibVEX_Chain(VexArch host, VexEndness order, void *call, const void *link, const void *target) {
  aim_exit(call, target);
  return __real_LibVEX_Chain(host, order, call, link, target);
}

extern VexInvalRange __real_LibVEX_UnChain(VexArch, VexEndness, void *, const void *, const void *);
VexInvalRange __wrap_LibVEX_UnChain(VexArch host, VexEndness order, void *call, const void *target, const void *link) {
  aim_exit(call, (UChar *)call + FAR_JUMP_BYTES - DIRECT_BYTES);
  return __real_LibVEX_UnChain(host, order, call, target, link);
}

/* Goes straight to the target's translation if that leads its set, and else takes the exit as a detour. */
static UChar *add_lookup(UChar *start, const UChar *end) {
  UChar rex = start[0] & ~8, from = 0xc0 | (start[2] & 0x38), *after = put_bytes(detour, start, end - start);
  UChar *at = PUT(start, rex, 0x89, from | RCX, 0xc1, 0xe9, SET_NUMBER_BITS, rex, 0x31, from | RCX); /* MOV ECX; SHR; XOR */
  at = PUT(put32(PUT(at, 0x81, 0xe1), (1 << SET_NUMBER_BITS) - 1), 0xc1, 0xe1, SET_BYTES_BITS);      /* AND ECX; SHL ECX */
  at = put32(PUT(at, rex | 8, 0x3b, (from & 0xbf) | RCX), (Addr)VG_(tt_fast));                       /* CMP with [RCX] */
  at = put_to_detour(PUT(at, 0x0f, 0x85));                                                           /* JNE */
  detour = after;
  return put32(PUT(at, 0xff, 0xa1), (Addr)VG_(tt_fast) + sizeof(Addr)); /* JMP [RCX + 8] */
}

static Bool leads_to(const UChar *start, const UChar *end, const void *routine) {
  return end - start > FAR_JUMP_BYTES && *(const void **)(end - FAR_JUMP_BYTES + 2) == routine;
}

static Bool is_indirect_exit(const UChar *start, const UChar *end, const void *routine) {
  return end - start == STORE_BYTES + DISPATCH_BYTES && start[1] == 0x89 && end[-1] == 0xe3 &&
         *(const UInt *)(start + STORE_BYTES + 3) == (Addr)routine;
}

UChar *rewrite_exit(UChar *start, UChar *end, const Dispatcher *to) {
  if (to->slow_link && (leads_to(start, end, to->slow_link) || leads_to(start, end, to->fast_link))) {
    const UChar *first = detour;
    end = move_exit(start, end, DIRECT_BYTES);
    tl_assert(detour - first == DIRECT_BYTES);
    put_back_to(end);
  } else if (leads_to(start, end, to->assisted) && jumps_to_end(start, end)) end = move_exit(start, end, 0);
  else if (is_indirect_exit(start, end, to->indirect)) end = add_lookup(start, end);
  return end;
}
