/* SPDX-License-Identifier: GPL-2.0-or-later

   Under Valgrind a child of vfork has memory of its own. Its parent waits for it to exec or exit, so what it has
   changed by then is copied back. That is how posix_spawn learns that an exec failed. */

#include "process.h"

#include "pub_tool_aspacehl.h"

/* So much of the caller's stack is always copied back. */
#define STACK_BYTES 8192
/* The rest is found page by page, in mappings of up to this size. */
#define LARGEST_MAPPING (1ULL << 30)
#define MOST_PAGES 1024

/* Bits of an entry of /proc/self/pagemap. A private page that only the child maps is one that it has written. */
#define EXCLUSIVE (1ULL << 56)
#define SHARED_OR_FILE (1ULL << 61)

/* This stays shared across the fork. */
typedef struct {
  UChar *stack;
  SizeT stack_size;
  UChar before[STACK_BYTES], after[STACK_BYTES];
  /* Other threads' system calls could write to the parent's pages meanwhile. And what the child has changed may point
     into memory that it has mapped. Either way, only the stack is safe to copy. */
  Bool only_stack;
  UInt pages;
  struct {
    Addr address;
    UChar bytes[VKI_PAGE_SIZE];
  } page[MOST_PAGES];
} Changes;

/* Set in a child of vfork, which has this pid. */
static Changes *changes;
static Int child;

extern Int VG_(count_living_threads)(void);

void vfork_and_wait(ThreadId tid, UInt trc) {
  SysRes mapped = VG_(do_syscall)(__NR_mmap, 0, sizeof(Changes), VKI_PROT_READ | VKI_PROT_WRITE,
                                  VKI_MAP_SHARED | VKI_MAP_ANONYMOUS, -1, 0, 0, 0);
  if (sr_isError(mapped)) return set_register(tid, OFFSET(RAX), -sr_Err(mapped));
  Changes *shared = (Changes *)sr_Res(mapped);
  Addr top = VG_(get_SP)(tid);
  shared->stack = (UChar *)top;
  shared->stack_size = VG_MIN(STACK_BYTES, VG_(am_find_nsegment)(top)->end + 1 - top);
  shared->only_stack = VG_(count_living_threads)() > 1;
  VG_(memcpy)(shared->before, shared->stack, shared->stack_size);
  VG_(memcpy)(shared->after, shared->stack, shared->stack_size);
  Int parent = VG_(getpid)();
  __real_vgPlain_client_syscall(tid, trc);
  if (VG_(getpid)() != parent) {
    changes = shared;
    child = VG_(getpid)();
    return;
  }
  for (SizeT i = 0; i < shared->stack_size; i++)
    if (shared->after[i] != shared->before[i]) shared->stack[i] = shared->after[i];
  for (UInt i = 0; i < shared->pages && !shared->only_stack; i++)
    if (VG_(am_is_valid_for_client)(shared->page[i].address, VKI_PAGE_SIZE, VKI_PROT_WRITE))
      VG_(memcpy)((void *)shared->page[i].address, shared->page[i].bytes, VKI_PAGE_SIZE);
  SYSCALL(munmap, (Addr)shared, sizeof *shared, 0, 0);
}

/* Says whether it found them all, and had room. */
static Bool copy_written_pages(Int pagemap, const NSegment *segment) {
  ULong entries[512];
  for (Addr at = segment->start, i = 0; at < segment->end; at += VKI_PAGE_SIZE, i = (i + 1) % 512) {
    if (i == 0 && sr_isError(SYSCALL(pread64, pagemap, entries, sizeof entries, at / VKI_PAGE_SIZE * sizeof *entries)))
      return False;
    if ((entries[i] & (EXCLUSIVE | SHARED_OR_FILE)) != EXCLUSIVE) continue;
    if (changes->pages == MOST_PAGES) return False;
    changes->page[changes->pages].address = at;
    VG_(memcpy)(changes->page[changes->pages++].bytes, (const void *)at, VKI_PAGE_SIZE);
  }
  return True;
}

/* For each system call, before it is made. */
void follow_vforked(UWord number) {
  if (!changes) return;
  Bool maps = number == __NR_brk || number == __NR_mmap || number == __NR_mremap;
  Bool leaves = number == __NR_execve || number == __NR_execveat || number == __NR_exit || number == __NR_exit_group;
  if (!(maps || leaves) || child != VG_(getpid)()) return;
  changes->only_stack |= maps;
  VG_(memcpy)(changes->after, changes->stack, changes->stack_size);
  if (changes->only_stack) return;
  Int pagemap = VG_(fd_open)("/proc/self/pagemap", VKI_O_RDONLY, 0), count;
  Addr *starts = VG_(get_segment_starts)(SkAnonC | SkFileC, &count);
  changes->pages = 0;
  for (Int i = 0; i < count && !changes->only_stack; i++) {
    const NSegment *segment = VG_(am_find_nsegment)(starts[i]);
    if (segment->hasW)
      changes->only_stack = segment->end - segment->start > LARGEST_MAPPING || !copy_written_pages(pagemap, segment);
  }
  VG_(free)(starts);
  VG_(close)(pagemap);
}
