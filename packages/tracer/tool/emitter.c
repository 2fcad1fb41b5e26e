/* SPDX-License-Identifier: GPL-2.0-or-later

   Stands between Valgrind's back end and the code that it writes. That back end makes three times the instructions
   that the commonest instrumentation needs, and cannot branch within a translation. So such code is a template: to
   Valgrind a write far past the guest's registers, whose offset says what to put in its place. */

#include "emitter.h"

/* A translation has at most 100 instructions. Besides its accesses, each has a few words and exits. */
#define MOST_TEMPLATES (100 * (MOST_ACCESSES + 8))
#define LONGEST_DETOUR 80
#define FIRST_TEMPLATE 0x40000000

static struct {
  Template *write;
  Bool has_value;
  Long first, second;
} templates[MOST_TEMPLATES];
static UInt templates_used;

static UChar detours[MOST_TEMPLATES * LONGEST_DETOUR];
UChar *detour;
/* Distances between the usual code and the detours, which lack the former's length until that is known. */
static struct {
  Bool in_detour;
  Int offset;
} crossings[2 * MOST_TEMPLATES];
static UInt crossings_used;

/* Where the instruction at hand is being written, and how much code comes before it. */
static const UChar *instruction_start;
static Int emitted;
static Addr translated_address;

UChar *put_bytes(UChar *at, const void *bytes, Int size) {
  for (Int i = 0; i < size; i++) at[i] = ((const UChar *)bytes)[i];
  return at + size;
}

UChar *put32(UChar *at, Int value) {
  *(Int *)at = value;
  return at + sizeof value;
}

static Int offset_of(const UChar *at) { return emitted + (at - instruction_start); }

static void note_crossing(Bool in_detour, Int offset) {
  tl_assert(crossings_used < 2 * MOST_TEMPLATES && detour + LONGEST_DETOUR <= detours + sizeof detours);
  crossings[crossings_used].in_detour = in_detour;
  crossings[crossings_used++].offset = offset;
}

UChar *put_to_detour(UChar *at) {
  note_crossing(False, offset_of(at));
  return put32(at, (detour - detours) - offset_of(at + sizeof(Int)));
}

void put_back_to(const UChar *at) {
  note_crossing(True, detour - detours);
  detour = put32(detour, offset_of(at) - (detour + sizeof(Int) - detours));
}

void add_template(IRSB *out, Template *write, IRExpr *value, Long first, Long second) {
  tl_assert(templates_used < MOST_TEMPLATES);
  templates[templates_used] = (typeof(*templates)){write, value != NULL, first, second};
  addStmtToIRSB(out, IRStmt_Put(FIRST_TEMPLATE + sizeof(ULong) * templates_used++, value ? value : word64(0)));
}

/* If the instruction is a MOV of a register or a constant to a template's offset from RBP, this replaces it. */
static UChar *fill_template(UChar *start, const UChar *end) {
  Bool is_constant = end - start == 11 && start[1] == 0xc7;
  if (!is_constant && !(end - start == 7 && start[1] == 0x89)) return NULL;
  UInt n = (*(const UInt *)(start + 3) - FIRST_TEMPLATE) / sizeof(ULong);
  if ((start[0] & ~4) != 0x48 || (start[2] & 0xc7) != 0x85 || n >= templates_used) return NULL;
  UInt value = is_constant ? RCX : (start[0] & 4) << 1 | (start[2] >> 3 & 7);
  UChar *at = start;
  if (is_constant && templates[n].has_value) at = put32(PUT(at, 0x48, 0xc7, 0xc1), *(const Int *)(start + 7)); /* MOV RCX */
  return templates[n].write(at, value, templates[n].first, templates[n].second);
}

extern Int __real_emit_AMD64Instr(Bool *, UChar *, Int, const void *, Bool, VexEndness, const void *, const void *,
                                  const void *, const void *);
Int __wrap_emit_AMD64Instr(Bool *counts, UChar *start, Int room, const void *instruction, Bool mode64, VexEndness order,
                           const void *slow_link, const void *fast_link, const void *indirect, const void *assisted) {
  UChar *end = start + __real_emit_AMD64Instr(counts, start, room, instruction, mode64, order, slow_link, fast_link,
                                              indirect, assisted);
  instruction_start = start;
  if (emitted == 0) end = rewrite_entry(start, end, translated_address);
  else end = fill_template(start, end) ?: rewrite_exit(start, end, &(Dispatcher){slow_link, fast_link, indirect, assisted});
  emitted += end - start;
  return end - start;
}

extern VexTranslateResult __real_LibVEX_Translate(VexTranslateArgs *arguments);
VexTranslateResult __wrap_LibVEX_Translate(VexTranslateArgs *arguments) {
  emitted = templates_used = crossings_used = 0;
  detour = detours;
  translated_address = ((const VgCallbackClosure *)arguments->callback_opaque)->nraddr;
  VexTranslateResult result = __real_LibVEX_Translate(arguments);
  if (result.status != VexTransOK) return result;
  UChar *code = arguments->host_bytes;
  *arguments->host_bytes_used = emitted + (detour - detours);
  tl_assert(*arguments->host_bytes_used <= arguments->host_bytes_size);
  VG_(memcpy)(code + emitted, detours, detour - detours);
  for (UInt n = 0; n < crossings_used; n++) {
    if (crossings[n].in_detour) *(Int *)(code + emitted + crossings[n].offset) -= emitted;
    else *(Int *)(code + crossings[n].offset) += emitted;
  }
  return result;
}
