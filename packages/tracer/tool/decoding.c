/* SPDX-License-Identifier: GPL-2.0-or-later

   Stands in front of Valgrind's decoder of instructions. */

#include "process.h"

/* Valgrind limits a translation by its instructions. A run of gathers or masked moves is then too much for its buffers. */
#define MOST_STATEMENTS 500

extern Decoded __real_disInstr_AMD64(IRSB *, const UChar *, Long, Addr, VexArch, const VexArchInfo *,
                                     const VexAbiInfo *, VexEndness, Bool);

/* What the decoder has been given for the translation at hand. */
static struct {
  const VexArchInfo *host;
  const VexAbiInfo *abi;
} setting;

Decoded decode_ahead(IRSB *block, Addr address) {
  return __real_disInstr_AMD64(block, (const UChar *)address, 0, address, VexArchAMD64, setting.host, setting.abi,
                               VexEndnessLE, False);
}

Decoded __wrap_disInstr_AMD64(IRSB *block, const UChar *code, Long at, Addr address, VexArch arch,
                              const VexArchInfo *host, const VexAbiInfo *abi, VexEndness order, Bool diagnose) {
  setting.host = host;
  setting.abi = abi;
  Decoded decoded = {decode_for_host(block, code + at, address), GOES_ON, NO_HINT, Ijk_INVALID};
  if (decoded.length == 0) {
    decoded = __real_disInstr_AMD64(block, code, at, address, arch, host, abi, order, diagnose);
    if (decoded.next == GOES_ON) keep_float_flags(block, code + at);
  }
  if (decoded.next == GOES_ON && block->stmts_used > MOST_STATEMENTS)
    return (Decoded){decoded.length, ENDS_HERE, decoded.hint, Ijk_Boring};
  return decoded;
}
