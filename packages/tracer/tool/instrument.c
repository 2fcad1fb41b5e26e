/* SPDX-License-Identifier: GPL-2.0-or-later

   Cuts each translation into blocks in which only the last instruction can branch, defines them to the reader,
   and adds code that writes `id << 1 | taken` as each one is left, or that only counts it. */

#include "emitter.h"

#define LONGEST_INSTRUCTION 15
/* Valgrind translates at most 100 instructions at a time; the reader takes 255. */
#define MOST_INSTRUCTIONS 255

typedef struct {
  Addr start, last, end;
  UInt count;
  UChar lengths[MOST_INSTRUCTIONS];
} Block;

/* A translation as it is being built. It remembers what it has stored, so as to store nothing twice. */
typedef struct {
  IRSB *out;
  IRExpr *cursor;
  /* Words of blocks that are certainly complete, and how many words the stored cursor covers. */
  Int complete, published;
  /* What has been stored or counted after the complete words, or NO_WORD. */
  Long stored;
  AccessWriter accesses;
} Builder;

/* Whether the program has a handler for faults, and so may carry on from the middle of a block. */
Bool faults_are_handled;
static UInt blocks_defined;
static Bool has_translated;

/* Before the first translation, Valgrind has no table to discard them from. */
void translate_afresh(void) {
  if (has_translated) VG_(discard_translations)(0, ~0ULL >> 1, "pmukit");
}

static UInt define(Block *block) {
  struct __attribute__((packed)) {
    Addr start;
    UChar count, lengths[MOST_INSTRUCTIONS];
  } head;
  head.start = block->start;
  head.count = block->count;
  VG_(memcpy)(head.lengths, block->lengths, block->count);
  put_record(BLOCK, &head, sizeof(Addr) + 1 + block->count, (const void *)block->start, block->end - block->start);
  return blocks_defined++;
}

static void begin(Block *block, Addr start) {
  block->start = block->last = block->end = start;
  block->count = 0;
}

static void append(Block *block, UInt length) {
  /* Valgrind reads a client request as one instruction. A CPU sees four of four bytes, then one more. */
  for (; length > LONGEST_INSTRUCTION; length -= 4) append(block, 4);
  block->last = block->end;
  block->end += length;
  block->lengths[block->count++] = length;
}

IRExpr *word64(ULong value) { return IRExpr_Const(IRConst_U64(value)); }

IRExpr *bind(IRSB *out, IRType type, IRExpr *value) {
  IRTemp temporary = newIRTemp(out->tyenv, type);
  addStmtToIRSB(out, IRStmt_WrTmp(temporary, value));
  return IRExpr_RdTmp(temporary);
}

IRExpr *add_constant(IRSB *out, IRExpr *base, Long amount) {
  return amount ? bind(out, Ity_I64, IRExpr_Binop(Iop_Add64, base, word64(amount))) : base;
}

static IRExpr *position(Builder *b, Int words) { return add_constant(b->out, b->cursor, words * sizeof(UInt)); }

static UChar *write_advance(UChar *at, UInt none, Long words, Long unused) {
  return put32(put32(PUT(at, 0x48, 0x81, 0x85), FIRST_SHADOW + CURSOR), words * sizeof(UInt)); /* ADD [RBP + CURSOR] */
}

static UChar *write_word(UChar *at, UInt cursor, Long offset, Long word) {
  Bool is_short = offset == (Char)offset;
  at = PUT(at, 0x40 | cursor >> 3, 0xc7, is_short ? 0x44 : 0x84, 0x20 | (cursor & 7)); /* MOV [cursor + offset] */
  return put32(is_short ? PUT(at, offset) : put32(at, offset), word);
}

static void publish(Builder *b, Int words) {
  if (b->published != words) add_template(b->out, write_advance, NULL, words - b->published, 0);
  b->published = words;
}

/* Makes the stream right for leaving a block. Storing before a conditional exit, and again
   after it, is quicker than working the taken bit out of the condition. */
static void leave(Builder *b, UInt id, Bool taken) {
  UInt word = id << 1 | taken;
  if (tallying) recount(b->out, b->stored, word);
  else if (b->stored != word) add_template(b->out, write_word, b->cursor, b->complete * sizeof(UInt), word);
  b->stored = word;
  if (streaming) publish(b, b->complete + 1);
}

/* Makes it right for running the block's one instruction again, which does not count as leaving it. */
static void stay(Builder *b) {
  if (streaming) return publish(b, b->complete);
  recount(b->out, b->stored, NO_WORD);
  b->stored = NO_WORD;
}

static void fall_through(Builder *b, UInt id, Block *block) {
  leave(b, id, False);
  b->complete++;
  b->stored = NO_WORD;
  begin(block, block->end);
}

/* The instruction's first byte after its prefixes. */
static const UChar *opcode_of(Addr address, Bool *has_rep) {
  for (const UChar *byte = (const UChar *)address;; byte++) {
    if (*byte == 0xf2 || *byte == 0xf3) *has_rep = True;
    else if ((*byte & 0xf0) != 0x40 && (*byte & 0xe7) != 0x26 && (*byte & 0xfc) != 0x64 && *byte != 0xf0)
      return byte;
  }
}

/* What matters about the instruction whose statements start at `from`. */
typedef struct {
  /* Valgrind runs it again by jumping to it: a REP string instruction, or an atomic one that lost a race. */
  Bool repeats;
  Bool ends_block;
  /* A conditional branch to the very next instruction goes there either way. These say which way is taken. */
  Bool exit_is_taken, rest_is_taken;
} Traits;

static Bool continues(IRJumpKind kind) { return kind == Ijk_Boring || kind == Ijk_EmWarn; }

static Traits traits_of(const IRSB *in, Int from) {
  Bool has_rep = False;
  Addr address = in->stmts[from]->Ist.IMark.addr;
  UInt length = in->stmts[from]->Ist.IMark.len;
  const UChar *op = opcode_of(address, &has_rep);
  Bool is_string = (*op >= 0xa4 && *op <= 0xa7) || (*op >= 0xaa && *op <= 0xaf);
  /* LOOP and JRCXZ do not end a translation, and have no exit at all where RCX is a known constant. */
  Bool is_loop = (*op & 0xfc) == 0xe0;
  Traits traits = {has_rep && is_string, is_loop};
  const UChar *end = (const UChar *)address + length;
  Bool is_short = (*op & 0xf0) == 0x70, is_near = *op == 0x0f && (op[1] & 0xf0) == 0x80;
  if (((is_loop || is_short) && end[-1] == 0) || (is_near && ((const Int *)end)[-1] == 0)) {
    /* Valgrind's side exit tests the condition's positive form, which has the even opcode. */
    traits.rest_is_taken = !is_loop && (op[is_near] & 1);
    traits.exit_is_taken = !traits.rest_is_taken;
  }
  Int i = from + 1;
  for (; i < in->stmts_used && in->stmts[i]->tag != Ist_IMark; i++) {
    const IRStmt *statement = in->stmts[i];
    if (statement->tag == Ist_CAS) traits.repeats = True;
    if (statement->tag == Ist_Exit && continues(statement->Ist.Exit.jk)) traits.ends_block = True;
  }
  traits.ends_block |= traits.repeats || i == in->stmts_used;
  return traits;
}

static void add_exit(Builder *b, UInt id, const Block *block, Traits traits, Addr target, Bool taken) {
  if (traits.repeats && target == block->last) stay(b);
  else leave(b, id, taken || target != block->end);
}

static Bool stays_ahead(Addr start, const IRConst *target) {
  return target->Ico.U64 > start && target->Ico.U64 / UNCHECKED_BYTES == start / UNCHECKED_BYTES;
}

/* Every loop has a translation that can go back, so the others need not look whether the frame is full. */
static Bool needs_check(const IRSB *in, Addr start) {
  for (Int i = 0; i < in->stmts_used; i++)
    if (in->stmts[i]->tag == Ist_Exit && in->stmts[i]->Ist.Exit.jk == Ijk_Boring &&
        !stays_ahead(start, in->stmts[i]->Ist.Exit.dst))
      return True;
  return in->next->tag != Iex_Const || !stays_ahead(start, in->next->Iex.Const.con);
}

static IRExpr *is_full(Builder *b) {
  IRExpr *limit = bind(b->out, Ity_I64, IRExpr_Get(FIRST_SHADOW + LIMIT, Ity_I64));
  IRExpr *reached = b->cursor;
  if (addresses) {
    IRExpr *next = bind(b->out, Ity_I64, IRExpr_Get(FIRST_SHADOW + ACCESS_CURSOR, Ity_I64));
    IRExpr *used = add_constant(b->out, next, -(Addr)frame_accesses);
    reached = bind(b->out, Ity_I64, IRExpr_Binop(Iop_Add64, used, reached));
  }
  return bind(b->out, Ity_I1, IRExpr_Binop(Iop_CmpLE64U, limit, reached));
}

static void report_undecodable(Addr address) {
  UInt length = LONGEST_INSTRUCTION;
  while (length > 0 && !VG_(am_is_valid_for_client)(address, length, VKI_PROT_READ)) length--;
  put_record(UNDECODABLE, &address, sizeof address, (const void *)address, length);
}

static Int last_mark(const IRSB *in) {
  Int i = in->stmts_used - 1;
  while (in->stmts[i]->tag != Ist_IMark) i--;
  return i;
}

IRSB *instrument(VgCallbackClosure *closure, IRSB *in, const VexGuestLayout *layout,
                 const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word, IRType host_word) {
  has_translated = True;
  Int undecodable = in->jumpkind == Ijk_NoDecode ? last_mark(in) : -1;
  if (!streaming && !tallying) {
    if (undecodable >= 0) report_undecodable(in->stmts[undecodable]->Ist.IMark.addr);
    return in;
  }

  Builder b = {deepCopyIRSBExceptStmts(in), NULL, 0, 0, NO_WORD};
  Int i = 0;
  while (in->stmts[i]->tag != Ist_IMark) addStmtToIRSB(b.out, in->stmts[i++]);

  if (streaming) b.cursor = bind(b.out, Ity_I64, IRExpr_Get(FIRST_SHADOW + CURSOR, Ity_I64));
  b.accesses = (AccessWriter){b.out};
  if (streaming && needs_check(in, closure->nraddr))
    addStmtToIRSB(b.out, IRStmt_Exit(is_full(&b), Ijk_Yield, IRConst_U64(closure->nraddr), layout->offset_IP));

  Block block;
  begin(&block, in->stmts[i]->Ist.IMark.addr);
  Traits traits = {0};
  UInt id = 0;
  Bool has_exit = False;
  for (; i < in->stmts_used; i++) {
    IRStmt *statement = in->stmts[i];
    if (statement->tag == Ist_IMark) {
      if (traits.ends_block) fall_through(&b, id, &block);
      traits = i == undecodable ? (Traits){0} : traits_of(in, i);
      if ((traits.repeats || i == undecodable) && block.count > 0) fall_through(&b, define(&block), &block);
      if (faults_are_handled && block.count == 0)
        addStmtToIRSB(b.out, IRStmt_Put(FIRST_SHADOW + ENTERED, word64(blocks_defined + 1)));
      begin_accesses(&b.accesses, block.count, statement->Ist.IMark.len);
      if (i == undecodable) report_undecodable(block.start);
      else append(&block, statement->Ist.IMark.len);
      if (traits.ends_block) id = define(&block);
      has_exit = False;
    } else if (statement->tag == Ist_Exit && continues(statement->Ist.Exit.jk)) {
      add_exit(&b, id, &block, traits, statement->Ist.Exit.dst->Ico.U64, traits.exit_is_taken);
      has_exit = True;
    } else if (streaming && addresses) write_accesses(&b.accesses, statement, b.complete - b.published);
    addStmtToIRSB(b.out, statement);
  }
  if (!traits.ends_block) return b.out;
  if (in->next->tag != Iex_Const) leave(&b, id, False);
  else add_exit(&b, id, &block, traits, in->next->Iex.Const.con->Ico.U64, has_exit && traits.rest_is_taken);
  Bool has_rep;
  if (following_calls) mark_transfer(b.out, in, layout, opcode_of(block.last, &has_rep), position(&b, b.published));
  return b.out;
}

/* A signal or an exit stops a thread between two words, so an empty block shows where its last branch went.
   After a fault, the part of the block that did run takes that place. */
void mark_interruption(ThreadId tid, Bool fault) {
  static struct Cut {
    Addr address;
    UInt entered, id;
  } recent[1024];
  if (!streaming && !tallying) return;
  ULong entered = 0;
  if (fault) VG_(get_shadow_regs_area)(tid, (UChar *)&entered, 1, ENTERED, sizeof entered);
  Addr address = VG_(get_IP)(tid);
  struct Cut *cut = &recent[address % 1024];
  if (cut->address != address || cut->entered != entered || address == 0) {
    *cut = (struct Cut){address, entered, blocks_defined++};
    put_record(CUT, cut, sizeof cut->address + sizeof cut->entered, NULL, 0);
  }
  if (tallying) count_block(cut->id);
  else put_word(cut->id << 1);
}
