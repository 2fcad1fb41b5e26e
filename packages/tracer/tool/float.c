/* SPDX-License-Identifier: GPL-2.0-or-later

   Has the host execute the floating-point instructions that Valgrind only approximates: all of the x87's, which
   it works out in 64 bits, those of MMX, which share its registers, and those of SSE and AVX for which it would
   ignore or overwrite MXCSR. Each becomes a call to a few bytes of code that hold the same instruction, with other
   operands. float-state.c keeps the state that they use. */

#include "emitter.h"

#include "pub_tool_deduppoolalloc.h"

enum Map { ONE_BYTE, MAP_0F, MAP_0F38, MAP_0F3A };
/* The prefix that is part of the opcode, numbered as VEX has it. */
enum Prefix { NO_PREFIX, PREFIX_66, PREFIX_F3, PREFIX_F2 };

typedef struct {
  enum Map map;
  enum Prefix prefix;
  Bool vex, w, wide, short_address;
  /* The offset of the register with the segment's base, or 0. */
  Int segment;
  UInt rex, vvvv, opcode;
  /* The byte after the opcode. */
  const UChar *modrm;
} Instruction;

/* What ModRM's `reg` or `rm` names, or what else the instruction writes. */
enum Operand { NOTHING, VECTOR, MMX, INTEGER, FLAGS, STATUS_WORD };

/* `bytes` is the size of a memory operand: negative if it is written, and 0 if the instruction is left to Valgrind. */
typedef struct {
  Int bytes;
  enum Operand reg, rm;
} Form;

typedef struct {
  UChar *end, bytes[96];
} Code;

#define EMIT(code, ...) ((code)->end = PUT((code)->end, __VA_ARGS__))

static Instruction decode(const UChar *at) {
  Instruction in = {0};
  for (UInt n = 0; n < 8; n++, at++) {
    if (*at == 0x66) in.prefix = in.prefix ? in.prefix : PREFIX_66;
    else if (*at == 0xf2 || *at == 0xf3) in.prefix = *at == 0xf2 ? PREFIX_F2 : PREFIX_F3;
    else if (*at == 0x64 || *at == 0x65) in.segment = *at == 0x64 ? OFFSET(FS_CONST) : OFFSET(GS_CONST);
    else if (*at == 0x67) in.short_address = True;
    else if ((*at & 0xe7) != 0x26) break;
  }
  if (*at == 0xc4 || *at == 0xc5) {
    Bool is_long = *at == 0xc4;
    UChar last = at[1 + is_long];
    in.vex = True;
    in.rex = is_long ? (~at[1] >> 5 & 7) | (last >> 4 & 8) : ~last >> 5 & 4;
    in.map = is_long ? at[1] & 31 : MAP_0F;
    in.vvvv = ~last >> 3 & 15;
    in.wide = last >> 2 & 1;
    in.prefix = last & 3;
    at += 2 + is_long;
  } else {
    if (*at >> 4 == 4) in.rex = *at++ & 15;
    if (*at == 0x0f) in.map = *++at == 0x38 ? MAP_0F38 : *at == 0x3a ? MAP_0F3A : MAP_0F;
    if (in.map > MAP_0F) at++;
  }
  in.w = in.rex >> 3;
  in.opcode = *at;
  in.modrm = at + 1;
  return in;
}

static Bool is_x87(const Instruction *in) { return in->map == ONE_BYTE && in->opcode >> 3 == 0xd8 >> 3; }
/* FWAIT and EMMS. */
static Bool is_bare(const Instruction *in) { return in->opcode == (in->map == ONE_BYTE ? 0x9b : 0x77); }
static Bool has_memory(const Instruction *in) { return !is_bare(in) && *in->modrm < 0xc0; }
static Bool is_maskmovq(const Instruction *in) { return in->opcode == 0xf7; }

static Bool has_immediate(const Instruction *in) {
  UInt op = in->opcode;
  return in->map == MAP_0F3A || (in->map == MAP_0F && (op >> 2 == 0x70 >> 2 || op == 0xc2 || op == 0xc4 || op == 0xc5));
}

/* The length of ModRM with its SIB byte and displacement. */
static UInt operand_length(const Instruction *in) {
  if (!has_memory(in)) return !is_bare(in);
  UInt mod = in->modrm[0] >> 6, has_sib = (in->modrm[0] & 7) == 4;
  return 1 + has_sib + (mod == 1 ? 1 : mod == 2 || (in->modrm[has_sib] & 7) == 5 ? 4 : 0);
}

static Form x87_form(const Instruction *in) {
  static const Char bytes[8][8] = {
      {4, 4, 4, 4, 4, 4, 4, 4}, {4, 0, -4, -4, 28, 2, -28, -2},   {4, 4, 4, 4, 4, 4, 4, 4}, {4, -4, -4, -4, 0, 10, 0, -10},
      {8, 8, 8, 8, 8, 8, 8, 8}, {8, -8, -8, -8, 108, 0, -108, -2}, {2, 2, 2, 2, 2, 2, 2, 2}, {2, -2, -2, -2, 10, 8, -10, -8}};
  UInt modrm = *in->modrm;
  if (modrm < 0xc0) return (Form){bytes[in->opcode & 7][modrm >> 3 & 7]};
  if ((in->opcode == 0xdb || in->opcode == 0xdf) && modrm >= 0xe8) return (Form){1, FLAGS};
  return (Form){1, in->opcode == 0xdf && modrm == 0xe0 ? STATUS_WORD : NOTHING};
}

/* With a prefix, these opcodes are SSE's. */
static Form mmx_form(const Instruction *in) {
  switch (in->map << 8 | in->opcode) {
  case 0x160 ... 0x162: /* PUNPCKL */ return (Form){4, MMX, MMX};
  case 0x16e: /* MOVD */ return (Form){4 << in->w, MMX, INTEGER};
  case 0x17e: /* and back */ return (Form){-(4 << in->w), MMX, INTEGER};
  case 0x17f: /* MOVQ */
  case 0x1e7: /* MOVNTQ */
  case 0x1f7: /* MASKMOVQ */ return (Form){-8, MMX, MMX};
  case 0x1c4: /* PINSRW */ return (Form){2, MMX, INTEGER};
  case 0x1c5: /* PEXTRW */
  case 0x1d7: /* PMOVMSKB */ return (Form){8, INTEGER, MMX};
  case 0x163 ... 0x16b: case 0x16f ... 0x176: case 0x1d1 ... 0x1d5: case 0x1d8 ... 0x1e5: case 0x1e8 ... 0x1ef:
  case 0x1f1 ... 0x1f6: case 0x1f8 ... 0x1fe: case 0x200 ... 0x20b: case 0x21c ... 0x21e:
  case 0x30f: return (Form){8, MMX, MMX};
  default: return (Form){0};
  }
}

static Form form_of(const Instruction *in) {
  if (is_x87(in)) return x87_form(in);
  enum Prefix prefix = in->prefix;
  if (!prefix && !in->vex && mmx_form(in).bytes) return mmx_form(in);
  Int whole = 16 << in->wide, bytes = prefix == PREFIX_F3 ? 4 : prefix == PREFIX_F2 ? 8 : whole;
  Bool is_scalar = prefix >= PREFIX_F3;
  Form none = {0}, plain = {bytes, VECTOR, VECTOR}, packed = {whole, VECTOR, VECTOR}, half = {whole / 2, VECTOR, VECTOR};
  if (in->map > MAP_0F && prefix != PREFIX_66) return none;
  switch (in->map << 8 | in->opcode) {
  case 0x09b: /* FWAIT */
  case 0x177: /* EMMS */ return (Form){!in->vex};
  case 0x12a: /* from an integer */ return is_scalar ? (Form){4 << in->w, VECTOR, INTEGER} : (Form){8, VECTOR, MMX};
  case 0x12c ... 0x12d: /* to an integer */ return is_scalar ? (Form){bytes, INTEGER, VECTOR} : (Form){8 << prefix, MMX, VECTOR};
  case 0x12f: /* COMISS, COMISD */ return (Form){4 << prefix, FLAGS, VECTOR};
  case 0x15a: /* between precisions */ return prefix == NO_PREFIX ? half : plain;
  case 0x15b: /* CVTDQ2PS and back */
  case 0x1d0: /* ADDSUB */
  case 0x308 ... 0x309: /* ROUNDPS, ROUNDPD */
  case 0x340 ... 0x341: /* DPPS, DPPD */ return packed;
  case 0x1ae: /* LDMXCSR, STMXCSR */
    return (Form){prefix || !has_memory(in) ? 0 : (*in->modrm >> 3 & 7) == 2 ? 4 : (*in->modrm >> 3 & 7) == 3 ? -4 : 0};
  case 0x1c2: /* AVX's further comparisons */ return in->vex && in->modrm[operand_length(in)] > 7 ? plain : none;
  case 0x1d6: /* MOVQ2DQ and back */ return !is_scalar ? none : prefix == PREFIX_F3 ? (Form){8, VECTOR, MMX} : (Form){8, MMX, VECTOR};
  case 0x1e6: /* CVTDQ2PD and back */ return prefix == PREFIX_F3 ? half : packed;
  case 0x213: /* VCVTPH2PS */ return half;
  case 0x31d: /* VCVTPS2PH */ return (Form){-whole / 2, VECTOR, VECTOR};
  case 0x296 ... 0x29f:
  case 0x2a6 ... 0x2af:
  case 0x2b6 ... 0x2bf: /* FMA */ return (in->opcode & 9) == 9 ? (Form){4 << in->w, VECTOR, VECTOR} : packed;
  case 0x30a ... 0x30b: /* ROUNDSS, ROUNDSD */ return (Form){4 << (in->opcode & 1), VECTOR, VECTOR};
  default: return none;
  }
}

static UInt reg_of(const Instruction *in) { return (*in->modrm >> 3 & 7) | (in->rex & 4) << 1; }
static UInt rm_of(const Instruction *in) { return (*in->modrm & 7) | (in->rex & 1) << 3; }

static Int offset_of(enum Operand kind, UInt number) {
  return kind == VECTOR ? OFFSET(YMM0) + 32 * number : OFFSET(RAX) + 8 * number;
}

/* ModRM and a displacement, for a host register and one of the thread's, to which RDI points. */
static void emit_place(Code *code, UInt host, Int offset) {
  code->end = put32(PUT(code->end, 0x87 | host << 3), offset);
}

/* Vectors move in halves, as in Valgrind's own code, so that a load can be served from the store before it. */
static void emit_move(Code *code, const Instruction *in, Bool store, UInt host, enum Operand kind, UInt number) {
  if (kind != VECTOR) return;
  if (in->vex) EMIT(code, 0xc5, 0xf8, 0x10 | store);
  else EMIT(code, 0x0f, 0x10 | store);
  emit_place(code, host, offset_of(kind, number));
  if (!(store ? in->vex : in->wide)) return;
  EMIT(code, 0xc4, 0xe3, (store ? 15 : 15 - host) << 3 | 5, 0x18 | store); /* VINSERTF128, VEXTRACTF128 */
  emit_place(code, host, offset_of(kind, number) + 16);
  EMIT(code, 1);
}

/* The instruction itself. Its operands are now register 0 for `vvvv`, 1 for `reg`, and 2, RSI or (RSI) for `rm`.
   Those of MMX and the x87 stay as they are. */
static void emit_instruction(Code *code, const Instruction *in, Form form) {
  if (in->vex) EMIT(code, 0xc4, 0xe0 | in->map, in->w << 7 | 0x78 | in->wide << 2 | in->prefix);
  else {
    if (in->prefix) EMIT(code, "\0\x66\xf3\xf2"[in->prefix]);
    if (in->w) EMIT(code, 0x48);
    if (in->map) EMIT(code, 0x0f);
    if (in->map > MAP_0F) EMIT(code, in->map == MAP_0F38 ? 0x38 : 0x3a);
  }
  EMIT(code, in->opcode);
  if (is_bare(in)) return;
  UInt reg = form.rm && form.reg != MMX ? 1 << 3 : *in->modrm & 0x38;
  EMIT(code, reg | (has_memory(in) ? 6 : form.rm == INTEGER ? 0xc6 : form.rm == VECTOR ? 0xc2 : *in->modrm & 0xc7));
  if (has_immediate(in)) EMIT(code, in->modrm[operand_length(in)]);
}

static Bool writes_integer_rm(const Instruction *in, Form form) { return form.bytes < 0 && form.rm == INTEGER && !has_memory(in); }
static Bool is_fcmov(const Instruction *in) { return is_x87(in) && (in->opcode & 0xfe) == 0xda && *in->modrm >> 5 == 6; }

/* A function of the thread's registers and an address or integer, which returns any integer or flags. */
static void *compile(const Instruction *in, Form form) {
  static DedupPoolAlloc *pool;
  if (!pool) pool = VG_(newDedupPA)(16384, 16, VG_(malloc), "pmukit.float", VG_(free));
  Code code = {code.bytes};
  if (form.rm) {
    if (in->vex) emit_move(&code, in, False, 0, VECTOR, in->vvvv);
    emit_move(&code, in, False, 1, form.reg == FLAGS ? VECTOR : form.reg, reg_of(in));
    if (!has_memory(in)) emit_move(&code, in, False, 2, form.rm, rm_of(in));
  }
  if (is_maskmovq(in)) EMIT(&code, 0x48, 0x89, 0xf7); /* MOV RDI, RSI */
  if (is_fcmov(in)) EMIT(&code, 0x85, 0xf6, 0xdb, 0xc8 | (*in->modrm & 7)); /* TEST ESI; FCMOVNE */
  else emit_instruction(&code, in, form);
  if (form.reg == FLAGS) EMIT(&code, 0x9f, 0x0f, 0xb6, 0xc4);     /* LAHF; MOVZX EAX, AH */
  else if (form.reg == INTEGER) EMIT(&code, 0x48, 0x89, 0xc8);    /* MOV RAX, RCX */
  else if (writes_integer_rm(in, form)) EMIT(&code, 0x48, 0x89, 0xf0); /* MOV RAX, RSI */
  else if (form.bytes > 0) emit_move(&code, in, True, 1, form.reg, reg_of(in));
  else if (!has_memory(in)) emit_move(&code, in, True, 2, form.rm, rm_of(in));
  if (in->wide) EMIT(&code, 0xc5, 0xf8, 0x77); /* VZEROUPPER */
  EMIT(&code, 0xc3);
  /* All of Valgrind's heap is executable. */
  return (void *)VG_(allocEltDedupPA)(pool, code.end - code.bytes, code.bytes);
}

static IRExpr *constant(ULong value) { return IRExpr_Const(IRConst_U64(value)); }
static IRExpr *get(Int offset) { return IRExpr_Get(offset, Ity_I64); }
static IRExpr *sum(IRExpr *a, IRExpr *b) { return IRExpr_Binop(Iop_Add64, a, b); }
static void put(IRSB *block, Int offset, IRExpr *value) { addStmtToIRSB(block, IRStmt_Put(offset, value)); }

static IRExpr *named(IRSB *block, IRExpr *value) {
  IRTemp temporary = newIRTemp(block->tyenv, typeOfIRExpr(block->tyenv, value));
  addStmtToIRSB(block, IRStmt_WrTmp(temporary, value));
  return IRExpr_RdTmp(temporary);
}

static IRExpr *address_of(const Instruction *in, Addr next) {
  UInt mod = in->modrm[0] >> 6, has_sib = (in->modrm[0] & 7) == 4, last = in->modrm[has_sib];
  Bool has_base = mod != 0 || (last & 7) != 5;
  const void *displacement = in->modrm + 1 + has_sib;
  Long offset = mod == 1 ? *(const Char *)displacement : mod == 2 || !has_base ? *(const Int *)displacement : 0;
  IRExpr *address = constant(has_base || has_sib ? offset : next + offset);
  if (has_base) address = sum(get(offset_of(INTEGER, (last & 7) | (in->rex & 1) << 3)), address);
  UInt index = (last >> 3 & 7) | (in->rex & 2) << 2;
  if (has_sib && index != 4)
    address = sum(address, IRExpr_Binop(Iop_Shl64, get(offset_of(INTEGER, index)), IRExpr_Const(IRConst_U8(last >> 6))));
  if (in->short_address) address = IRExpr_Unop(Iop_32Uto64, IRExpr_Unop(Iop_64to32, address));
  return in->segment ? sum(get(in->segment), address) : address;
}

extern ULong amd64g_calculate_condition(ULong condition, ULong operation, ULong, ULong, ULong);

/* FCMOV's condition, numbered as in Jcc: below, equal, below or equal, parity, and their opposites. */
static IRExpr *condition_of(const Instruction *in) {
  UInt condition = "\2\4\6\12"[*in->modrm >> 3 & 3] | (in->opcode & 1);
  return mkIRExprCCall(Ity_I64, 0, "amd64g_calculate_condition", amd64g_calculate_condition,
                       mkIRExprVec_5(constant(condition), get(OFFSET(CC_OP)), get(OFFSET(CC_DEP1)),
                                     get(OFFSET(CC_DEP2)), get(OFFSET(CC_NDEP))));
}

static void put_result(IRSB *block, const Instruction *in, Form form, IRExpr *result) {
  if (form.reg == INTEGER) put(block, offset_of(INTEGER, reg_of(in)), result);
  if (writes_integer_rm(in, form)) put(block, offset_of(INTEGER, rm_of(in)), result);
  if (form.reg == STATUS_WORD) put(block, OFFSET(RAX), IRExpr_Unop(Iop_64to16, result));
  if (form.reg != FLAGS) return;
  /* Operation 0 means that the flags are as they stand in the first operand: here zero, parity and carry. */
  put(block, OFFSET(CC_OP), constant(0));
  put(block, OFFSET(CC_DEP1), IRExpr_Binop(Iop_And64, result, constant(0x45)));
  put(block, OFFSET(CC_DEP2), constant(0));
  put(block, OFFSET(CC_NDEP), constant(0));
}

static void call_host(IRSB *block, const Instruction *in, Form form, Addr next) {
  IRExpr *operand = named(block, has_memory(in)       ? address_of(in, next)
                                 : form.rm == INTEGER ? get(offset_of(INTEGER, rm_of(in)))
                                 : is_maskmovq(in)    ? get(OFFSET(RDI))
                                 : is_fcmov(in)       ? condition_of(in)
                                                      : constant(0));
  IRDirty *call = unsafeIRDirty_0_N(0, "pmukit_float", compile(in, form), mkIRExprVec_2(IRExpr_GSPTR(), operand));
  if (form.reg >= INTEGER || writes_integer_rm(in, form)) call->tmp = newIRTemp(block->tyenv, Ity_I64);
  if (has_memory(in) || is_maskmovq(in)) {
    call->mFx = form.bytes < 0 ? Ifx_Write : Ifx_Read;
    call->mAddr = operand;
    call->mSize = form.bytes < 0 ? -form.bytes : form.bytes;
  }
  /* Said of every call, this also keeps Valgrind from reusing a result across a change of the rounding mode. */
  call->nFxState = 1;
  VG_(memset)(call->fxState, 0, sizeof call->fxState);
  call->fxState[0].fx = Ifx_Modify;
  call->fxState[0].offset = OFFSET(YMM0);
  call->fxState[0].size = OFFSET(FPTAG) - OFFSET(YMM0);
  addStmtToIRSB(block, IRStmt_Dirty(call));
  put_result(block, in, form, IRExpr_RdTmp(call->tmp));
  put(block, OFFSET(RIP), constant(next));
}

/* SQRT, ADD, MUL, SUB, DIV and the horizontal sums, which Valgrind hands to the host as they are. */
static Bool is_arithmetic(const Instruction *in) {
  UInt op = in->opcode;
  return in->map == MAP_0F && (op == 0x51 || op == 0x58 || op == 0x59 || op == 0x5c || op == 0x5e || op == 0x7c || op == 0x7d);
}

/* Valgrind drops a result that nothing reads, but the C library computes some only to raise a flag. */
static void keep_result(IRSB *block, const Instruction *in) {
  static UInt turn;
  Int spare = SECOND_SHADOW + FLOAT_STATE_BYTES + 16 * (turn++ % ((sizeof(Registers) - FLOAT_STATE_BYTES) / 16 - 1));
  /* An instruction must end by setting RIP. */
  IRStmt *last = block->stmts[--block->stmts_used];
  put(block, spare, IRExpr_Get(offset_of(VECTOR, reg_of(in)), in->wide ? Ity_V256 : Ity_V128));
  addStmtToIRSB(block, last);
}

/* Gives the length of an instruction that the host is to execute, and else 0. */
UInt decode_for_host(IRSB *block, const UChar *code, Addr address) {
  Instruction in = decode(code);
  Form form = form_of(&in);
  if (form.bytes == 0) return 0;
  UInt length = in.modrm - code + operand_length(&in) + has_immediate(&in);
  call_host(block, &in, form, address + length);
  return length;
}

/* For an instruction that Valgrind has decoded. */
void keep_float_flags(IRSB *block, const UChar *code) {
  Instruction in = decode(code);
  if (is_arithmetic(&in)) keep_result(block, &in);
}
