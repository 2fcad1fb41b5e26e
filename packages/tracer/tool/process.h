/* SPDX-License-Identifier: GPL-2.0-or-later

   The parts that make a traced process behave as a native one does, where Valgrind alone would not. */

#include "serve.h"

#include "libvex_guest_amd64.h"
#include "pub_tool_aspacemgr.h"
#include "pub_tool_libcfile.h"
#include "pub_tool_libcprint.h"
#include "pub_tool_mallocfree.h"
#include "pub_tool_options.h"
#include "pub_tool_xarray.h"

#include "pub_tool_clientstate.h"

typedef VexGuestAMD64State Registers;
#define OFFSET(name) offsetof(Registers, guest_##name)

#define FIRST_SHADOW sizeof(Registers)
/* The second shadow of a thread's registers starts with its x87 state and MXCSR. The rest is only ever written. */
#define SECOND_SHADOW (2 * sizeof(Registers))
#define FLOAT_STATE_BYTES 160

/* address-space.c */
void move_heap(void);
void before_brk(Addr wanted);
void map_stack(SizeT size);
void after_mmap(Addr start, const UWord *arguments);
void after_shmat(Addr start, UWord flags);
void note_remapping(Addr from, Addr to, SizeT length);
/* Whether code stays as it is until all the translations of its page are discarded. */
Bool is_fixed_code(Addr address);

/* control.c */
Bool is_control_option(const HChar *argument);
Bool take_command(ThreadId tid, UWord number, const UWord *args);

/* decoding.c */
/* Valgrind's header for this is not installed. */
typedef struct {
  UInt length;
  enum { ENDS_HERE = 0x10, GOES_ON } next;
  enum { NO_HINT = 0x20 } hint;
  IRJumpKind jump;
} Decoded;
/* Adds the statements of one more instruction. Call it only while a translation is being instrumented. */
Decoded decode_ahead(IRSB *block, Addr address);

/* exec.c */
Int execute(const HChar *path, HChar **arguments, HChar **environment, const vki_sigset_t *mask, Bool only_traced);

/* flags.c */
/* Valgrind keeps the flags as the operation that last set them, and three operands. These operations use fewer. */
#define IS_SUM(operation) ((operation) >= 1 && (operation) <= 8)
#define IS_LOGIC(operation) ((operation) >= 17 && (operation) <= 20)
Bool is_of_flags(Int offset);
/* The statement from which on nothing reads what is written to the flags, in the translation that starts at `start`. */
Int unread_flags_from(const IRSB *in, Addr start);

/* float.c */
UInt decode_for_host(IRSB *block, const UChar *code, Addr address);
void keep_float_flags(IRSB *block, const UChar *code);

/* float-state.c, which wraps the dispatcher: why a thread last left translated code, or 0 after a fault. */
extern HWord dispatcher_result;

/* guest-state.c */
IRSB *with_cheaper_writes(IRSB *in, Addr start);

/* job-control.c */
void lend_stop_signals(void);
void reclaim_stop_signals(Int changing);

/* main.c */
void before_exec(ThreadId tid);

/* spin.c */
IRSB *watch_for_spin(const IRSB *in, IRSB *out, Addr start);
void on_turn(ULong blocks);
void give_way(ThreadId tid, ULong blocks);
void expect_threads(Int count);
void before_futex(const UWord *arguments);
void after_futex(const UWord *arguments, SysRes result);

/* startup.c */
enum Inherited { MESSAGES_FD, SLOTS_FD, BUFFER_FD, LOG_FD, INHERITED };
extern Int inherited[INHERITED];
extern const HChar *program_name;
Bool is_process_option(const HChar *argument);
void set_option(const HChar *name, Long value);
#define TRAP_BIT (1UL << (VKI_SIGTRAP - 1))
void prepare_process(void);
void release_trap(void);
void report(const HChar *what, const HChar *detail);

/* syscalls.c */
/* The offsets of the registers with a system call's arguments. */
extern const Int ARGUMENTS[6];
UWord get_register(ThreadId tid, Int offset);
void set_register(ThreadId tid, Int offset, UWord value);
void prepare_syscall(UWord number, UWord first_argument);
Bool starts_with(const HChar *text, const HChar *prefix);

/* vfork.c */
void vfork_and_wait(ThreadId tid, UInt trc);
void follow_vforked(UWord number);

/* Valgrind's core library has these, but its public headers do not. */
extern SysRes VG_(do_sys_sigaction)(Int signal, const vki_sigaction_toK_t *action, vki_sigaction_fromK_t *old);
extern Int VG_(cl_exec_fd), VG_(fd_soft_limit), VG_(fd_hard_limit);
extern struct vki_rlimit VG_(client_rlimit_stack);
