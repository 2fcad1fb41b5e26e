/* SPDX-License-Identifier: GPL-2.0-or-later

   A Valgrind tool that reports the blocks that a program executes. It is linked with Valgrind, so this folder
   is under the GNU General Public License, version 2 or later (see COPYING). It is a program of its own: the
   rest of pmukit only reads its output, whose layout ../src/protocol.ts describes. */

#include "pub_tool_basics.h"
#include "pub_tool_vki.h"

#include "pub_tool_libcassert.h"
#include "pub_tool_libcbase.h"
#include "pub_tool_libcproc.h"
#include "pub_tool_machine.h"
#include "pub_tool_threadstate.h"
#include "pub_tool_tooliface.h"
#include "pub_tool_vkiscnums.h"

enum Record {
  BLOCK, CUT, SWITCH, THREAD, THREAD_EXIT, EXEC, EXIT, NAME, MAPPING, UNDECODABLE, TALLY, CLIENT_REQUEST,
  WATCHED_SYSCALL, REQUEST, PAGES, CONTROL
};

/* Where instrumented code finds these, as offsets into a thread's first shadow of the registers. */
enum Shadow { CURSOR = 0, LIMIT = 8, ENTERED = 16, ACCESS_CURSOR = 24 };

/* Code that only moves forward within a page of this size never checks the limit. */
#define UNCHECKED_BYTES 4096

/* These fill the array of words from its end, and each brings the limit of the words down by its size. */
typedef struct __attribute__((packed)) {
  Addr pointer;
  /* The low half of the cursor, just after the word that it marks. */
  UInt cursor;
} StackMark;
#define MARKS_BEYOND_LIMIT (128 * 1024)

/* These have an array to themselves, but count against the limit of the words. */
typedef struct __attribute__((packed)) {
  Addr address;
  UInt site;
} Access;
/* An instruction's further accesses are left out, which bounds how far code can write past the limit. */
#define ACCESSES_PER_BYTE 2
#define MOST_ACCESSES 16

#define NO_WORD (-1)

#define MSG_NOSIGNAL 0x4000

/* channel.c */
extern Bool detached;
extern UInt frame_words[];
extern Access frame_accesses[];
void detach(void);
void open_channel(Int messages, Int free_slots, Int buffer);
Int keep_fd(Int fd);
void resume(ThreadId tid);
Bool suspend(void);
void put_word(UInt word);
void put_stack_mark(Addr pointer);
void put_record(enum Record type, const void *fixed, UInt fixed_size, const void *rest, UInt rest_size);
void flush(void);
void announce_fork(Int parent, Int parent_thread, Int child, UInt flags);

/* instrument.c */
extern Bool faults_are_handled;
IRSB *instrument(VgCallbackClosure *, IRSB *, const VexGuestLayout *, const VexGuestExtents *,
                 const VexArchInfo *, IRType, IRType);
void mark_interruption(ThreadId tid, Bool fault);
void translate_afresh(void);
IRExpr *word64(ULong value);
IRExpr *bind(IRSB *out, IRType type, IRExpr *value);
IRExpr *add_constant(IRSB *out, IRExpr *base, Long amount);

/* accesses.c */
extern enum Addresses { NO_ADDRESSES, FILTERED_ADDRESSES, ALL_ADDRESSES } addresses;
/* Writes the accesses of one translation. */
typedef struct {
  IRSB *out;
  /* For the instruction at hand: its parts of each site, how many more accesses it may have, and its last address. */
  UInt position, instruction, room;
  IRExpr *previous;
} AccessWriter;
Bool is_addresses_option(const HChar *argument);
void addresses_from_now(enum Addresses wanted);
void clear_filter(void);
Bool is_access_of(const Access *access, UInt position);
void begin_accesses(AccessWriter *writer, UInt instruction, UInt length);
void write_accesses(AccessWriter *writer, const IRStmt *statement, Int words_ahead);

/* pages.c */
void note_loaded(Addr start, SizeT length);
void on_kernel_read(CorePart part, ThreadId tid, const HChar *what, Addr start, SizeT length);
void on_kernel_write(CorePart part, ThreadId tid, Addr start, SizeT length);
void note_pages(UInt number, const UWord *args, UWord result);

/* tally.c */
/* With neither of these, no block is reported at all. */
extern Bool streaming, tallying;
void recount(IRSB *out, Long from, Long to);
void count_block(UInt id);
void send_tally(void);
void pace_tally(ULong runs);
void stream_from_now(void);

/* calls.c */
extern Bool following_calls;
void mark_transfer(IRSB *out, const IRSB *in, const VexGuestLayout *layout, const UChar *opcode, IRExpr *cursor);
void mark_signal(ThreadId tid);
void mark_signal_return(ThreadId tid, Int signal);

/* requests.c */
Bool is_detail_option(const HChar *argument);
Bool on_client_request(ThreadId tid, UWord *arguments, UWord *result);
void report_syscall(UInt number, const UWord *arguments);

/* Valgrind's core library has these, but its public headers do not. */
extern UWord *VG_(client_auxv);
extern Int VG_(safe_fd)(Int fd);
extern Int VG_(fcntl)(Int fd, Int command, Addr argument);
extern SysRes VG_(am_shared_mmap_file_float_valgrind)(SizeT length, UInt prot, Int fd, Off64T offset);
extern void VG_(discard_translations)(Addr start, ULong length, const HChar *who);
extern SysRes VG_(do_syscall)(UWord number, UWord, UWord, UWord, UWord, UWord, UWord, UWord, UWord);
#define SYSCALL(name, a, b, c, d) VG_(do_syscall)(__NR_##name, a, (UWord)(b), c, d, 0, 0, 0, 0)
