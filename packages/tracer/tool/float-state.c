/* SPDX-License-Identifier: GPL-2.0-or-later

   While a thread's code runs, the host's x87 unit and MXCSR are the thread's own, so rounding, precision and
   exception flags are the hardware's. At other times they are parked in its second shadow of the registers,
   which Valgrind copies to new threads and saves across signal handlers. */

#include "process.h"

/* Results of Valgrind's dispatcher. */
enum { FAST_CACHE_MISS = 37, CONTROL_WORDS_CHANGED = 47 };

/* FXSAVE's layout. */
typedef struct __attribute__((aligned(16))) {
  UShort control;
  UChar status[22];
  UInt mxcsr, mxcsr_mask;
  UChar registers[128];
  UChar vectors[352];
} Image;

STATIC_ASSERT(__builtin_offsetof(Image, vectors) == FLOAT_STATE_BYTES);

static const Image initial = {.control = 0x37f, .mxcsr = 0x1f80};

/* These are not static, since the assembly below names them. */
Image parked_floats;
Bool floats_are_live;
Addr first_translation;

/* The dispatcher sets both control words as it starts, and insists on finding them unchanged as it ends. So the
   thread's state goes in after the first, and each way out of translated code takes it out before the second. */
#define WAY_OUT(name) ".globl " #name "\n" #name ": call park_floats\n"
__asm__(".pushsection .text\n"
        "enter_translation: fxrstor64 parked_floats(%rip)\n"
        "  movb $1, floats_are_live(%rip)\n"
        "  jmp *first_translation(%rip)\n"
        "park_floats: fxsave64 parked_floats(%rip)\n"
        "  movb $0, floats_are_live(%rip)\n"
        "  fnclex; push $0x27f; fldcw (%rsp)\n"
        "  movl $0x1f80, (%rsp); ldmxcsr (%rsp); add $8, %rsp\n"
        "  ret\n"
        WAY_OUT(__wrap_vgPlain_disp_cp_chain_me_to_slowEP) "jmp __real_vgPlain_disp_cp_chain_me_to_slowEP\n"
        WAY_OUT(__wrap_vgPlain_disp_cp_chain_me_to_fastEP) "jmp __real_vgPlain_disp_cp_chain_me_to_fastEP\n"
        WAY_OUT(__wrap_vgPlain_disp_cp_xassisted) "jmp __real_vgPlain_disp_cp_xassisted\n"
        WAY_OUT(__wrap_vgPlain_disp_cp_evcheck_fail) "jmp __real_vgPlain_disp_cp_evcheck_fail\n"
        ".globl enter_translation, park_floats\n"
        ".popsection");

HWord dispatcher_result;

extern void enter_translation(void), park_floats(void);
extern void __real_vgPlain_disp_run_translations(HWord *result, volatile void *registers, Addr code);

void __wrap_vgPlain_disp_run_translations(HWord *result, volatile void *registers, Addr code) {
  Image *shadow = (Image *)((UChar *)registers + SECOND_SHADOW);
  /* A shadow starts as zeros, and FXSAVE never leaves the mask so. */
  VG_(memcpy)(&parked_floats, shadow->mxcsr_mask ? shadow : &initial, FLOAT_STATE_BYTES);
  first_translation = code;
  dispatcher_result = 0;
  __real_vgPlain_disp_run_translations(result, registers, (Addr)enter_translation);
  /* An indirect branch to unknown code is the one way out that cannot be wrapped. */
  if (floats_are_live) park_floats();
  if (result[0] == CONTROL_WORDS_CHANGED) result[0] = FAST_CACHE_MISS;
  dispatcher_result = result[0];
  VG_(memcpy)(shadow, &parked_floats, FLOAT_STATE_BYTES);
}

/* A signal's frame starts with a return address and the context, which points to room that Valgrind leaves empty. */
static UChar *area_in_frame(Addr frame) {
  return (UChar *)((const struct vki_ucontext *)(frame + sizeof(Addr)))->uc_mcontext.fpstate;
}

extern void __real_vgPlain_sigframe_create(ThreadId, Bool, Addr, const vki_siginfo_t *, const struct vki_ucontext *,
                                           void *, UInt, const vki_sigset_t *, void *);

/* A fault leaves translated code by none of the usual ways, with the state in the host's context. As in the
   kernel, a handler starts with the initial state. */
void __wrap_vgPlain_sigframe_create(ThreadId tid, Bool on_alternate_stack, Addr top, const vki_siginfo_t *info,
                                    const struct vki_ucontext *host, void *handler, UInt flags,
                                    const vki_sigset_t *mask, void *restorer) {
  if (floats_are_live && host)
    VG_(set_shadow_regs_area)(tid, 2, 0, FLOAT_STATE_BYTES, (const UChar *)host->uc_mcontext.fpstate);
  floats_are_live = False;
  undisguise(info);
  __real_vgPlain_sigframe_create(tid, on_alternate_stack, top, info, host, handler, flags, mask, restorer);
  /* With no room for a frame, the thread is about to die. */
  if (VG_(get_SP)(tid) == top) return;
  UChar *area = area_in_frame(VG_(get_SP)(tid));
  VG_(get_shadow_regs_area)(tid, area, 2, 0, FLOAT_STATE_BYTES);
  for (UInt n = 0; n < 16; n++)
    VG_(get_shadow_regs_area)(tid, area + FLOAT_STATE_BYTES + 16 * n, 0, OFFSET(YMM0) + 32 * n, 16);
  VG_(set_shadow_regs_area)(tid, 2, 0, FLOAT_STATE_BYTES, (const UChar *)&initial);
}

/* The handler may have changed the state in its context, as one does that masks a trap and resumes. */
extern void __real_vgPlain_sigframe_destroy(ThreadId tid, Bool realtime);
void __wrap_vgPlain_sigframe_destroy(ThreadId tid, Bool realtime) {
  const UChar *area = area_in_frame(VG_(get_SP)(tid));
  __real_vgPlain_sigframe_destroy(tid, realtime);
  /* FXRSTOR would fault on a reserved bit. */
  if (!VG_(am_is_valid_for_client)((Addr)area, sizeof(Image), VKI_PROT_READ) || ((const UInt *)area)[6] >> 16) return;
  VG_(set_shadow_regs_area)(tid, 2, 0, FLOAT_STATE_BYTES, area);
  for (UInt n = 0; n < 16; n++)
    VG_(set_shadow_regs_area)(tid, 0, OFFSET(YMM0) + 32 * n, 16, area + FLOAT_STATE_BYTES + 16 * n);
}

/* Valgrind translates FXSAVE, XSAVE and their opposites into calls of these five, for all but the vectors. */

static void copy_x87(Image *to, const Image *from) {
  VG_(memcpy)(to, from, offsetof(Image, mxcsr));
  VG_(memcpy)(to->registers, from->registers, sizeof to->registers);
}

void __wrap_amd64g_dirtyhelper_XSAVE_COMPONENT_0(Registers *registers, Image *area) {
  Image live;
  __asm__ volatile("fxsave64 %0" : "=m"(live));
  copy_x87(area, &live);
}

VexEmNote __wrap_amd64g_dirtyhelper_XRSTOR_COMPONENT_0(Registers *registers, const Image *area) {
  Image live;
  __asm__ volatile("fxsave64 %0" : "=m"(live));
  copy_x87(&live, area);
  __asm__ volatile("fxrstor64 %0" : : "m"(live));
  return EmNote_NONE;
}

void __wrap_amd64g_dirtyhelper_FINIT(Registers *registers) { __asm__ volatile("fninit"); }

void __wrap_amd64g_dirtyhelper_XSAVE_COMPONENT_1_EXCLUDING_XMMREGS(Registers *registers, Image *area) {
  __asm__ volatile("stmxcsr %0" : "=m"(area->mxcsr));
  area->mxcsr_mask = 0xffff;
}

VexEmNote __wrap_amd64g_dirtyhelper_XRSTOR_COMPONENT_1_EXCLUDING_XMMREGS(Registers *registers, const Image *area) {
  __asm__ volatile("ldmxcsr %0" : : "m"(area->mxcsr));
  return EmNote_NONE;
}
