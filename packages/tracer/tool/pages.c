/* SPDX-License-Identifier: GPL-2.0-or-later

   Tells the reader of each range whose page tables the kernel may have changed, and of what made it do so. What that
   does to the pages is for ../src/memory-calls.ts to say. */

#include "process.h"

/* Any other cause is the number of a system call. */
enum Cause { LOADED = -3, KERNEL_READ, KERNEL_WRITE };
/* Older versions of Valgrind have no name for it. */
#define NR_MLOCK2 325

static void put_pages(Long cause, Addr start, SizeT length, const UWord *args) {
  if (!addresses) return;
  ULong fields[7] = {cause, start, length};
  if (args) VG_(memcpy)(fields + 3, args, 4 * sizeof *args);
  put_record(PAGES, fields, sizeof fields, NULL, 0);
}

void note_loaded(Addr start, SizeT length) { put_pages(LOADED, start, length, NULL); }

/* Valgrind tells of a buffer that the program names, whether or not it is there. */
static void note_buffer(enum Cause cause, CorePart part, Addr start, SizeT length) {
  if (!addresses || length == 0 || (part != Vg_CoreSysCall && part != Vg_CoreSignal) || start + length < start) return;
  if (VG_(am_is_valid_for_client)(start, length, VKI_PROT_READ)) put_pages(cause, start, length, NULL);
}

void on_kernel_read(CorePart part, ThreadId tid, const HChar *what, Addr start, SizeT length) {
  note_buffer(KERNEL_READ, part, start, length);
}

void on_kernel_write(CorePart part, ThreadId tid, Addr start, SizeT length) {
  note_buffer(KERNEL_WRITE, part, start, length);
}

/* Call it after each system call that succeeds. */
void note_pages(UInt number, const UWord *args, UWord result) {
  static Addr heap_end;
  switch (number) {
  case __NR_mmap: return put_pages(number, result, args[1], args);
  case __NR_mremap: return put_pages(number, result, args[2], args);
  case __NR_shmat: return put_pages(number, result, VG_(am_find_nsegment)(result)->end + 1 - result, args);
  case __NR_mlockall:
  case __NR_munlockall: return put_pages(number, 0, 0, args);
  case __NR_munmap:
  case __NR_madvise:
  case __NR_mlock:
  case NR_MLOCK2:
  case __NR_munlock:
    /* With no length, these succeed at any address. */
    if ((Word)args[0] >= 0 && (Word)args[1] > 0) put_pages(number, args[0], args[1], args);
    return;
  case __NR_brk:
    if (heap_end && result > heap_end) put_pages(number, heap_end, result - heap_end, args);
    heap_end = result;
  }
}
