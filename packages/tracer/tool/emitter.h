/* SPDX-License-Identifier: GPL-2.0-or-later

   Writing the host's machine code, in place of what Valgrind's back end would. */

#include "process.h"

/* Valgrind keeps nothing in RAX, RCX, RDX, R11 or the flags from one statement to the next. RBP is the guest's registers. */
enum Register { RAX, RCX, RDX };
enum Opcode { SHORT_JCC = 0x70, NEAR_JCC = 0x80, JMP = 0xe9 };
#define SHORT_JCC_BYTES 2
#define NEAR_JCC_BYTES 6

/* Each gives the end of what it has written. */
UChar *put_bytes(UChar *at, const void *bytes, Int size);
UChar *put32(UChar *at, Int value);
#define PUT(at, ...) put_bytes(at, (const UChar[]){__VA_ARGS__}, sizeof((const UChar[]){__VA_ARGS__}))

/* The end of the translation's rare code, which will follow all the rest so that the host fetches less. */
extern UChar *detour;
/* Ends a jump in the instruction at hand with the distance to `detour`. */
UChar *put_to_detour(UChar *at);
/* Ends `detour` with the distance back to a place in the instruction at hand. */
void put_back_to(const UChar *at);

/* Writes the code of a template. `value` is the register that has its value. */
typedef UChar *Template(UChar *at, UInt value, Long first, Long second);
/* Adds a statement that stands for what `write` will write. `value` may be NULL. */
void add_template(IRSB *out, Template *write, IRExpr *value, Long first, Long second);

/* jumps.c. Each rewrites the instruction from `start` to `end`, and gives its new end. */
typedef struct {
  const void *slow_link, *fast_link, *indirect, *assisted;
} Dispatcher;
UChar *rewrite_entry(UChar *start, UChar *end, Addr address);
UChar *rewrite_exit(UChar *start, UChar *end, const Dispatcher *dispatcher);
