/* SPDX-License-Identifier: GPL-2.0-or-later

   The way to the reader. Words go straight into a slot of a file that all traced processes map, so this side
   copies nothing. One socket brings the numbers of free slots, and another takes messages about full ones. Each
   message is one small write, so a process that is killed cannot leave half of one behind. */

#include "tool.h"

#include "pub_tool_mallocfree.h"

#define SLOT_BYTES (384 * 1024)
#define SLOTS 4096
#define WORD_BYTES (256 * 1024)
#define RECORD_BYTES (64 * 1024)

/* Past the limit, code can still write this much: a call takes five bytes, and any block at least one. */
#define OVERRUN_BYTES (UNCHECKED_BYTES * (2 * sizeof(UInt) + sizeof(StackMark) / 4))

STATIC_ASSERT(WORD_BYTES + MARKS_BEYOND_LIMIT == SLOT_BYTES);
STATIC_ASSERT(OVERRUN_BYTES + RECORD_BYTES <= MARKS_BEYOND_LIMIT);
STATIC_ASSERT(WORD_BYTES + (UNCHECKED_BYTES * ACCESSES_PER_BYTE + 100 * MOST_ACCESSES) * sizeof(Access) <= SLOT_BYTES);

enum { FRAME, FORK };
typedef struct {
  UInt type, pid, fields[6];
} Message;

static Int messages_fd, free_slots_fd;
static UChar *slots;
/* Both are null while this process holds no slot. */
static UInt *first, *cursor;
static Addr limit;
/* The same for the slot of the accesses. */
static Access *first_access, *next_access;
static UChar records[RECORD_BYTES];
static UInt records_used;
/* The thread whose shadow registers hold the cursor. */
static ThreadId running = VG_INVALID_THREADID;

/* A process that outlives its reader, or that the reader cannot follow, runs on and sends nothing. */
Bool detached;

/* From here on it writes into two slots of its own, over and over. */
void detach(void) {
  if (detached) return;
  detached = True;
  SYSCALL(close, messages_fd, 0, 0, 0);
  SYSCALL(close, free_slots_fd, 0, 0, 0);
  slots = VG_(calloc)("pmukit.slots", 2, SLOT_BYTES);
}

static void check_reader(SysRes result, UWord expected) {
  if (sr_isError(result) || sr_Res(result) != expected) detach();
}

static void send_message(Message message) {
  if (!detached) check_reader(SYSCALL(sendto, messages_fd, &message, sizeof message, MSG_NOSIGNAL), sizeof message);
}

/* `own` says which to use once detached. */
static void *free_slot(UInt own) {
  UInt slot;
  if (!detached) check_reader(SYSCALL(read, free_slots_fd, &slot, sizeof slot, 0), sizeof slot);
  if (detached) slot = own;
  tl_assert(slot < SLOTS);
  return slots + (SizeT)slot * SLOT_BYTES;
}

static UInt number_of(const void *slot) { return slot ? ((const UChar *)slot - slots) / SLOT_BYTES : SLOTS; }

static void take_slot(void) {
  if (first) return;
  first = cursor = free_slot(0);
  limit = (Addr)first + WORD_BYTES;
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

static void send_frame(void) {
  if (!first && records_used == 0) return;
  take_slot();
  VG_(memcpy)(cursor, records, records_used);
  StackMark *marks = (StackMark *)(limit + MARKS_BEYOND_LIMIT);
  UInt mark_count = ((Addr)first + WORD_BYTES - limit) / sizeof *marks;
  for (UInt i = 0; i < mark_count; i++) marks[i].words = (marks[i].words - (UInt)(Addr)first) / sizeof(UInt);
  send_message((Message){FRAME, VG_(getpid)(), {number_of(first), cursor - first, records_used, mark_count,
                                                number_of(first_access), next_access - first_access}});
  first_access = next_access = NULL;
  first = cursor = NULL;
  records_used = 0;
}

/* Sends all that is pending. Afterwards the process holds no slot, as fork and exec need. */
void flush(void) {
  if (tallying) send_tally();
  send_frame();
}

/* A string instruction that was stopped half-way has accesses, but no word yet. */
static Bool awaits_word(void) { return next_access != first_access && is_access_of(next_access - 1, cursor - first); }

static void make_room(void) {
  if (first && (Addr)cursor + ((Addr)next_access - (Addr)first_access) >= limit && !awaits_word()) send_frame();
  take_slot();
}

/* Lends the cursor to a thread that is about to run instrumented code. */
void resume(ThreadId tid) {
  make_room();
  if (addresses && !first_access) first_access = next_access = free_slot(1);
  clear_filter();
  Addr state[] = {(Addr)cursor, limit, 0, (Addr)first, (Addr)first_access, (Addr)next_access};
  VG_(set_shadow_regs_area)(tid, 1, CURSOR, sizeof state, (const UChar *)state);
  running = tid;
}

/* Takes it back, and says whether it was lent. Valgrind reports a fault before it reports the thread's stop. */
Bool suspend(void) {
  if (running == VG_INVALID_THREADID) return False;
  VG_(get_shadow_regs_area)(running, (UChar *)&cursor, 1, CURSOR, sizeof cursor);
  VG_(get_shadow_regs_area)(running, (UChar *)&limit, 1, LIMIT, sizeof limit);
  VG_(get_shadow_regs_area)(running, (UChar *)&next_access, 1, ACCESS_CURSOR, sizeof next_access);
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
  UInt header[] = {type | size << 8, cursor - first};
  UChar *at = records + records_used;
  VG_(memcpy)(at, header, sizeof header);
  VG_(memcpy)(at + sizeof header, fixed, fixed_size);
  VG_(memcpy)(at + sizeof header + fixed_size, rest, rest_size);
  records_used += size;
}

/* Parent and child both say it, so the reader knows before it hears anything else from either. */
void announce_fork(Int parent, Int parent_thread, Int child) {
  send_message((Message){FORK, parent, {parent_thread, child}});
}
