/* SPDX-License-Identifier: GPL-2.0-or-later

   Stands in front of Valgrind's decoder of instructions. */

#include "process.h"

/* Valgrind limits a translation by its instructions. A run of gathers or masked moves is then too much for its buffers. */
#define MOST_STATEMENTS 500

/* Valgrind's header for this is not installed. */
typedef struct {
  UInt length;
  enum { STOP = 0x10, CONTINUE } next;
  enum { NO_HINT = 0x20 } hint;
  IRJumpKind jump;
} Decoded;

extern Decoded __real_disInstr_AMD64(IRSB *, const UChar *, Long, Addr, VexArch, const VexArchInfo *,
                                     const VexAbiInfo *, VexEndness, Bool);

Decoded __wrap_disInstr_AMD64(IRSB *block, const UChar *code, Long at, Addr address, VexArch arch,
                              const VexArchInfo *host, const VexAbiInfo *abi, VexEndness order, Bool diagnose) {
  Decoded decoded = {decode_for_host(block, code + at, address), CONTINUE, NO_HINT, Ijk_INVALID};
  if (decoded.length == 0) {
    decoded = __real_disInstr_AMD64(block, code, at, address, arch, host, abi, order, diagnose);
    if (decoded.next == CONTINUE) keep_float_flags(block, code + at);
  }
  if (decoded.next == CONTINUE && block->stmts_used > MOST_STATEMENTS)
    return (Decoded){decoded.length, STOP, decoded.hint, Ijk_Boring};
  return decoded;
}
