/* SPDX-License-Identifier: GPL-2.0-or-later

   The way to the reader. A frame is gathered here, and then copied into a slot of a file that all traced processes
   map. Writing straight into the slot would wait for each line to come from the reader's core, which can halve the
   speed. One socket brings the numbers of free slots, and another takes messages about full ones. Each message is
   one small write, so a process that is killed cannot leave half of one behind. */

#include "process.h"

#define SLOT_BYTES (512 * 1024)
#define SLOTS 4096
/* A frame is full when its words, marks and accesses take this much. */
#define FULL_BYTES (256 * 1024)
#define RECORD_BYTES (64 * 1024)

/* Past the limit, code can still write this much: a call takes five bytes, and any block at least one. */
#define OVERRUN_BYTES (UNCHECKED_BYTES * (2 * sizeof(UInt) + sizeof(StackMark) / 4))
#define ACCESS_OVERRUN_BYTES ((UNCHECKED_BYTES * ACCESSES_PER_BYTE + 100 * MOST_ACCESSES) * sizeof(Access))
#define MOST_MARKS ((FULL_BYTES + OVERRUN_BYTES) / sizeof(StackMark))

STATIC_ASSERT(OVERRUN_BYTES <= MARKS_BEYOND_LIMIT);
STATIC_ASSERT(FULL_BYTES + OVERRUN_BYTES + ACCESS_OVERRUN_BYTES + RECORD_BYTES <= SLOT_BYTES);

enum { FRAME, FORK };
typedef struct {
  UInt type, pid, fields[5];
} Message;

static Int messages_fd, free_slots_fd;
static UChar *slots;
UInt frame_words[(FULL_BYTES + MARKS_BEYOND_LIMIT) / sizeof(UInt)] __attribute__((aligned(64)));
static UInt *cursor = frame_words;
static Addr limit = (Addr)frame_words + FULL_BYTES;
Access frame_accesses[(FULL_BYTES + ACCESS_OVERRUN_BYTES) / sizeof(Access) + 1];
static Access *next_access = frame_accesses;
static UChar records[RECORD_BYTES];
static UInt records_used;
/* The thread whose shadow registers hold the cursor. */
static ThreadId running = VG_INVALID_THREADID;

/* A process that outlives its reader, or that the reader cannot follow, runs on and sends nothing. */
Bool detached;

void detach(void) {
  if (detached) return;
  detached = True;
  SYSCALL(close, messages_fd, 0, 0, 0);
  SYSCALL(close, free_slots_fd, 0, 0, 0);
}

static void check_reader(SysRes result, UWord expected) {
  if (sr_isError(result) || sr_Res(result) != expected) detach();
}

static void send_message(Message message) {
  if (!detached) check_reader(SYSCALL(sendto, messages_fd, &message, sizeof message, MSG_NOSIGNAL), sizeof message);
}

/* Moves a descriptor to where the program cannot close it, and lets it survive exec. */
Int keep_fd(Int fd) {
  fd = VG_(safe_fd)(fd);
  VG_(fcntl)(fd, VKI_F_SETFD, 0);
  return fd;
}

void open_channel(Int messages, Int free_slots, Int buffer) {
  SysRes mapped = VG_(am_shared_mmap_file_float_valgrind)((SizeT)SLOTS * SLOT_BYTES,
                                                          VKI_PROT_READ | VKI_PROT_WRITE, buffer, 0);
  if (sr_isError(mapped)) VG_(tool_panic)("cannot map the trace buffer");
  slots = (UChar *)sr_Res(mapped);
  messages_fd = messages;
  free_slots_fd = free_slots;
}

static UChar *append(UChar *to, const void *from, SizeT size) {
  __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
  return to;
}

static UChar *append_marks(UChar *to, UInt count) {
  static double pointers[MOST_MARKS];
  static UInt positions[MOST_MARKS];
  const StackMark *mark = (const StackMark *)((Addr)frame_words + sizeof frame_words);
  for (UInt i = 0; i < count; i++) {
    mark--;
    pointers[i] = (Long)mark->pointer;
    positions[i] = (mark->cursor - (UInt)(Addr)frame_words) / sizeof *frame_words - 1;
  }
  return append(append(to, pointers, count * sizeof *pointers), positions, count * sizeof *positions);
}

static void send_frame(void) {
  if (cursor == frame_words && records_used == 0) return;
  UInt slot;
  if (!detached) check_reader(SYSCALL(read, free_slots_fd, &slot, sizeof slot, 0), sizeof slot);
  if (!detached) {
    tl_assert(slot < SLOTS);
    UInt marks = ((Addr)frame_words + FULL_BYTES - limit) / sizeof(StackMark);
    UChar *to = append_marks(slots + (SizeT)slot * SLOT_BYTES, marks);
    to = append(to, frame_accesses, (next_access - frame_accesses) * sizeof *frame_accesses);
    append(append(to, frame_words, (cursor - frame_words) * sizeof *frame_words), records, records_used);
    send_message((Message){FRAME, VG_(getpid)(),
                           {slot, cursor - frame_words, records_used, marks, next_access - frame_accesses}});
  }
  cursor = frame_words;
  limit = (Addr)frame_words + FULL_BYTES;
  next_access = frame_accesses;
  records_used = 0;
}

/* Sends all that is pending. */
void flush(void) {
  if (tallying) send_tally();
  send_frame();
}

/* A string instruction that was stopped half-way has accesses, but no word yet. */
static Bool awaits_word(void) { return next_access != frame_accesses && is_access_of(next_access - 1, cursor - frame_words); }

static void make_room(void) {
  if ((Addr)cursor + ((Addr)next_access - (Addr)frame_accesses) >= limit && !awaits_word()) send_frame();
}

/* Lends the cursor to a thread that is about to run instrumented code. */
void resume(ThreadId tid) {
  make_room();
  clear_filter();
  Addr state[] = {(Addr)cursor, limit, 0, (Addr)next_access};
  VG_(set_shadow_regs_area)(tid, 1, CURSOR, sizeof state, (const UChar *)state);
  running = tid;
}

/* Takes it back, and says whether it was lent. Valgrind reports a fault before it reports the thread's stop. */
Bool suspend(void) {
  if (running == VG_INVALID_THREADID) return False;
  VG_(get_shadow_regs_area)(running, (UChar *)&cursor, 1, CURSOR, sizeof cursor);
  VG_(get_shadow_regs_area)(running, (UChar *)&limit, 1, LIMIT, sizeof limit);
  VG_(get_shadow_regs_area)(running, (UChar *)&next_access, 1, ACCESS_CURSOR, sizeof next_access);
  /* After a fault, only the part of the block that did run is told of, and none of its accesses. */
  while (dispatcher_result == 0 && awaits_word()) next_access--;
  if (awaits_word()) mark_interruption(running, False);
  running = VG_INVALID_THREADID;
  return True;
}

void put_word(UInt word) {
  make_room();
  *cursor++ = word;
}

/* Marks the word that was just put. */
void put_stack_mark(Addr pointer) {
  limit -= sizeof(StackMark);
  *(StackMark *)(limit + MARKS_BEYOND_LIMIT) = (StackMark){pointer, (Addr)cursor};
}

void put_record(enum Record type, const void *fixed, UInt fixed_size, const void *rest, UInt rest_size) {
  UInt size = 2 * sizeof(UInt) + fixed_size + rest_size;
  if (records_used + size > RECORD_BYTES) send_frame();
  UInt header[] = {type | size << 8, cursor - frame_words};
  UChar *at = records + records_used;
  VG_(memcpy)(at, header, sizeof header);
  VG_(memcpy)(at + sizeof header, fixed, fixed_size);
  VG_(memcpy)(at + sizeof header + fixed_size, rest, rest_size);
  records_used += size;
}

/* Parent and child both say it, so the reader knows before it hears anything else from either. */
void announce_fork(Int parent, Int parent_thread, Int child, UInt flags) {
  send_message((Message){FORK, parent, {parent_thread, child, flags}});
}
