/* SPDX-License-Identifier: GPL-2.0-or-later

   Where Valgrind's view of memory is too narrow: code that changes in a file's mapping, very large mappings, the
   heap and the stack. */

#include "process.h"

#include "pub_tool_rangemap.h"

/* Valgrind hands out only the lowest 128 GB, which it shares, but it lets a program have any other address. */
#define LARGE_BYTES (16ULL << 30)
#define FAR_ADDRESS (1ULL << 44)
#define SHM_EXEC 0100000
/* Just above the tool, since a program that is not position-independent may count on low addresses from sbrk. */
#define HEAP_START 0x60000000ULL
#define HEAP_BYTES (24ULL << 30)
/* So much of the first thread's stack is mapped at once. Any more could be refused for want of memory. */
#define READY_STACK_BYTES (256ULL << 20)
#define MADV_DONTNEED 4
#define MADV_NOHUGEPAGE 15

/* Valgrind's header for these is not installed. */
typedef struct {
  enum { FIXED, HINT, ANYWHERE } kind;
  Addr start, length;
} MapRequest;
extern enum { CHECK_ALL_CODE = 2 } VG_(clo_smc_check);
extern Bool VG_(am_notify_mprotect)(Addr start, SizeT length, UInt protection);
extern Bool VG_(am_create_reservation)(Addr start, SizeT length, ShrinkMode mode, SSizeT extra);
extern SysRes VG_(am_mmap_anon_fixed_client)(Addr start, SizeT length, UInt protection);
extern const NSegment *VG_(am_extend_into_adjacent_reservation_client)(Addr start, SSizeT delta, Bool *overflow);
extern Addr VG_(brk_base), VG_(brk_limit);

/* Valgrind's own heap ends after 8 MB. */
void move_heap(void) {
  if (VG_(am_create_reservation)(HEAP_START + VKI_PAGE_SIZE, HEAP_BYTES, SmLower, -VKI_PAGE_SIZE) &&
      !sr_isError(VG_(am_mmap_anon_fixed_client)(HEAP_START, VKI_PAGE_SIZE, VKI_PROT_READ | VKI_PROT_WRITE)))
    VG_(brk_base) = VG_(brk_limit) = HEAP_START;
}

/* Valgrind would keep the pages that the heap gives back, and fill them with zeros. */
void before_brk(Addr wanted) {
  Addr kept = VG_PGROUNDUP(wanted);
  if (wanted < VG_(brk_base) || kept < wanted || kept >= VG_(brk_limit)) return;
  SYSCALL(madvise, kept, VG_(brk_limit) - kept, MADV_DONTNEED, 0);
  VG_(brk_limit) = kept;
}

/* Valgrind grows the stack at each fault near its pointer. A tracer would see those faults, and the last one would
   come short of the limit, where a runtime such as Rust's does not take it for an overflow. */
void map_stack(SizeT size) {
  const NSegment *stack = VG_(am_find_nsegment)((Addr)VG_(client_envp));
  size = VG_MIN(size, READY_STACK_BYTES);
  Addr bottom = stack->end + 1 - size;
  if (bottom < stack->start) VG_(am_extend_into_adjacent_reservation_client)(stack->start, bottom - stack->start, &(Bool){0});
  SYSCALL(madvise, bottom, size, MADV_NOHUGEPAGE, 0);
}

/* The mappings whose file may be written while they last. */
static RangeMap *changeable;

static void note_mapping(Addr start, SizeT length, Bool may_change) {
  if (!changeable && may_change) changeable = VG_(newRangeMap)(VG_(malloc), "pmukit.changeable", VG_(free), False);
  if (changeable) VG_(bindRangeMap)(changeable, start, start + length - 1, may_change);
}

static Bool is_changeable(Addr address) {
  UWord first, last, may_change = False;
  if (changeable) VG_(lookupRangeMap)(&first, &last, &may_change, changeable, address);
  return may_change;
}

/* Even a private mapping shows what is written to its file. Libraries are private, and opened only to be read. */
void after_mmap(Addr start, const UWord *arguments) {
  UWord flags = arguments[3];
  note_mapping(start, arguments[1],
               !(flags & VKI_MAP_ANONYMOUS) &&
                   (flags & VKI_MAP_SHARED || VG_(fcntl)(arguments[4], VKI_F_GETFL, 0) & VKI_O_RDWR));
}

void note_remapping(Addr from, Addr to, SizeT length) { note_mapping(to, length, is_changeable(from)); }

/* Valgrind overlooks this flag. */
void after_shmat(Addr start, UWord flags) {
  const NSegment *segment = VG_(am_find_nsegment)(start);
  if (flags & SHM_EXEC)
    VG_(am_notify_mprotect)(start, segment->end + 1 - start, VKI_PROT_READ | segment->hasW << 1 | VKI_PROT_EXEC);
}

/* Valgrind checks anonymous code for changes each time it runs, and takes a file's to be fixed. */
static Bool can_change(Addr address) {
  const NSegment *segment = VG_(am_find_nsegment)(address);
  return segment && segment->kind == SkFileC && (segment->hasW || is_changeable(address));
}

Bool is_fixed_code(Addr address) {
  const NSegment *segment = VG_(am_find_nsegment)(address);
  return segment && segment->kind == SkFileC && !can_change(address);
}

extern Bool __real_vgPlain_translate(ThreadId, Addr, Bool, Int, ULong, Bool);
Bool __wrap_vgPlain_translate(ThreadId tid, Addr address, Bool debugging, Int verbosity, ULong blocks, Bool redirect) {
  Int usual = VG_(clo_smc_check);
  if (can_change(address)) VG_(clo_smc_check) = CHECK_ALL_CODE;
  Bool done = __real_vgPlain_translate(tid, address, debugging, verbosity, blocks, redirect);
  VG_(clo_smc_check) = usual;
  return done;
}

extern Addr __real_vgPlain_am_get_advisory(const MapRequest *request, Bool for_client, Bool *ok);
Addr __wrap_vgPlain_am_get_advisory(const MapRequest *request, Bool for_client, Bool *ok) {
  Addr advice = __real_vgPlain_am_get_advisory(request, for_client, ok);
  if (!for_client || request->kind == FIXED || (*ok && (request->length < LARGE_BYTES || advice == request->start)))
    return advice;
  SysRes gap = VG_(do_syscall)(__NR_mmap, FAR_ADDRESS, request->length, VKI_PROT_NONE,
                               VKI_MAP_PRIVATE | VKI_MAP_ANONYMOUS | VKI_MAP_NORESERVE, -1, 0, 0, 0);
  if (sr_isError(gap)) return advice;
  SYSCALL(munmap, sr_Res(gap), request->length, 0, 0);
  return __real_vgPlain_am_get_advisory(&(MapRequest){HINT, sr_Res(gap), request->length}, True, ok);
}

Addr __wrap_vgPlain_am_get_advisory_client_simple(Addr start, SizeT length, Bool *ok) {
  return __wrap_vgPlain_am_get_advisory(&(MapRequest){start ? FIXED : ANYWHERE, start, length}, True, ok);
}
