/* SPDX-License-Identifier: GPL-2.0-or-later

   All that happens between blocks: threads, processes, signals and mappings. */

#include "process.h"

#define NAME_BYTES 15
#define CLONE_NEWPID 0x20000000

extern const HChar __executable_start[], _end[];

/* The kernel's id of each of Valgrind's threads, or 0 before it has run. */
static Int *thread_ids;
/* The thread that words and records belong to. */
static ThreadId current = 1;
static Int forking_process;
/* A process in another pid namespace has no id that the reader would know it by, so it goes unwatched. */
static Bool children_leave;
/* The call that is being made is an mmap with MAP_SHARED. */
static Bool maps_shared;
/* The last comm file of /proc that was opened, through which a thread is named. */
static Int name_fd = -1, named_thread;

/* Linked in place of Valgrind's reader of debug information. That is most of its start-up time, and it aborts on
   some DWARF 5. */
ULong __wrap_vgPlain_di_notify_mmap(Addr address, Bool allow_valgrind, Int fd) { return 0; }

/* Linked in place of a check of Valgrind's own work that it repeats for each stage of each translation. */
void __wrap_sanityCheckIRSB(const IRSB *block, const HChar *caller, Bool flat, IRType word) {}

static void put_thread(enum Record type, Int id) { put_record(type, &id, sizeof id, NULL, 0); }

static void put_name(enum Record type, const HChar *name) {
  put_record(type, NULL, 0, name, VG_(strnlen)(name, NAME_BYTES));
}

void switch_to(ThreadId tid) {
  if (tid == current && thread_ids[tid]) return;
  if (!thread_ids[tid]) {
    thread_ids[tid] = VG_(gettid)();
    expect_threads(-1);
  }
  current = tid;
  put_thread(SWITCH, thread_ids[tid]);
}

static void on_start(ThreadId tid, ULong blocks) {
  switch_to(tid);
  pace_tally(blocks);
  on_turn(blocks);
  lend_stop_signals();
  resume(tid);
}

static void on_stop(ThreadId tid, ULong blocks) {
  suspend();
  give_way(tid, blocks);
}

static void on_signal(ThreadId tid, Int signal, Bool alternate_stack) {
  Bool fault = suspend();
  switch_to(tid);
  mark_interruption(tid, fault);
  mark_signal(tid);
}

static void on_thread_exit(ThreadId tid) {
  /* A clone that fails is reported as the exit of a thread that never was. */
  if (tid != VG_(get_running_tid)()) return;
  switch_to(tid);
  mark_interruption(tid, False);
  /* As in the kernel, the first thread stands for its process until the end. */
  if (thread_ids[tid] != VG_(getpid)()) put_record(THREAD_EXIT, NULL, 0, NULL, 0);
  thread_ids[tid] = 0;
}

/* Valgrind merges neighbouring mappings, so each is cut back to what the program asked for. */
static void report_mappings(Addr start, SizeT length) {
  for (Addr end = start + length; start < end;) {
    const NSegment *segment = VG_(am_find_nsegment)(start);
    if (!segment) return;
    Addr next = segment->end < end ? segment->end + 1 : end;
    const HChar *path = VG_(am_get_filename)(segment);
    struct __attribute__((packed)) {
      ULong start, length, offset, device, inode;
      UShort protection, shared;
    } fixed = {start,        next - start, path ? segment->offset + (start - segment->start) : 0,
               segment->dev, segment->ino, segment->hasR | segment->hasW << 1 | segment->hasX << 2, maps_shared};
    if (segment->hasX) put_record(MAPPING, &fixed, sizeof fixed, path, path ? VG_(strlen)(path) : 0);
    start = next;
  }
}

static void on_protect(Addr start, SizeT length, Bool read, Bool write, Bool execute) {
  if (!execute) return;
  /* What was translated while this code could not change has no check for changes. */
  if (write) VG_(discard_translations)(start, length, "pmukit");
  switch_to(VG_(get_running_tid)());
  report_mappings(start, VG_PGROUNDUP(length));
}

static void on_map(Addr start, SizeT length, Bool read, Bool write, Bool execute, ULong debug_info) {
  on_protect(start, length, read, False, execute);
}

static void on_remap(Addr from, Addr to, SizeT length) {
  note_remapping(from, to, length);
  on_protect(to, length, True, False, True);
}

static void on_initial_map(Addr start, SizeT length, Bool read, Bool write, Bool execute, ULong debug_info) {
  const NSegment *segment = VG_(am_find_nsegment)(start);
  Bool is_ours = start >= (Addr)__executable_start && start < (Addr)_end;
  if (!segment || segment->kind != SkFileC || is_ours) return;
  report_mappings(start, length);
  note_loaded(start, length);
}

/* Keeping every register up to date costs time, and only a handler that resumes after a fault can tell. */
static void expect_faults(void) {
  if (faults_are_handled) return;
  faults_are_handled = True;
  VG_(clo_px_file_backed) = VexRegUpdAllregsAtMemAccess;
  VG_(discard_translations)(0, ~0ULL >> 1, "pmukit");
}

static void before_syscall(ThreadId tid, UInt number, UWord *args, UInt count) {
  report_syscall(number, args);
  maps_shared = number == __NR_mmap && args[3] & VKI_MAP_SHARED;
  if (number == __NR_futex) before_futex(args);
}

void before_exec(ThreadId tid) {
  switch_to(tid);
  mark_interruption(tid, False);
  flush();
}

static void before_fork(ThreadId tid) {
  switch_to(tid);
  flush();
  forking_process = VG_(getpid)();
}

static void after_fork(ThreadId tid, Int result, UWord flags) {
  Bool leaves = children_leave || flags & CLONE_NEWPID;
  if (!leaves) announce_fork(forking_process, thread_ids[tid], result ? result : VG_(getpid)(), flags);
  else if (result) report("namespace", program_name);
  else detach();
  if (result != 0) return;
  VG_(memset)(thread_ids, 0, VG_N_THREADS * sizeof *thread_ids);
  thread_ids[tid] = VG_(getpid)();
}

static ULong namespace_id(const HChar *path) {
  struct vg_stat status;
  return sr_isError(VG_(stat)(path, &status)) ? 0 : status.ino;
}

static void after_open(const HChar *path, Int fd) {
  if (!starts_with(path, "/proc/") || !VG_STREQ(VG_(basename)(path), "comm")) return;
  const HChar *task = VG_(strstr)(path, "/task/");
  name_fd = fd;
  named_thread = task                                    ? VG_(strtoll10)(task + VG_(strlen)("/task/"), NULL)
                 : starts_with(path, "/proc/thread-self") ? VG_(gettid)()
                                                          : VG_(getpid)();
}

static void name_thread(ThreadId writer, const HChar *name, SizeT length) {
  switch_to(writer);
  put_thread(SWITCH, named_thread);
  put_record(NAME, NULL, 0, name, VG_(strnlen)(name, VG_MIN(length, NAME_BYTES)));
  put_thread(SWITCH, thread_ids[writer]);
}

static void after_success(ThreadId tid, UInt number, UWord *args, SysRes result) {
  note_pages(number, args, sr_Res(result));
  if (number == __NR_clone && (args[0] & (VKI_CLONE_VM | VKI_CLONE_VFORK)) == VKI_CLONE_VM) {
    switch_to(tid);
    put_thread(THREAD, sr_Res(result));
    expect_threads(1);
  } else if (number == __NR_clone || number == __NR_fork || number == __NR_vfork) {
    after_fork(tid, sr_Res(result), number == __NR_clone ? args[0] : 0);
  } else if (number == __NR_unshare || number == __NR_setns) {
    children_leave = namespace_id("/proc/thread-self/ns/pid") != namespace_id("/proc/thread-self/ns/pid_for_children");
  } else if (number == __NR_mmap) {
    after_mmap(sr_Res(result), args);
  } else if (number == __NR_shmat) {
    after_shmat(sr_Res(result), args[2]);
  } else if (number == __NR_open || number == __NR_openat) {
    after_open((const HChar *)args[number == __NR_openat], sr_Res(result));
  } else if (number == __NR_close && (Int)args[0] == name_fd) {
    name_fd = -1;
  } else if (number == __NR_write && (Int)args[0] == name_fd) {
    name_thread(tid, (const HChar *)args[1], args[2]);
  } else if (number == __NR_prctl && args[0] == VKI_PR_SET_NAME) {
    switch_to(tid);
    put_name(NAME, (const HChar *)args[1]);
  } else if (number == __NR_rt_sigaction && args[1] && (args[0] == VKI_SIGSEGV || args[0] == VKI_SIGBUS)) {
    if (*(const UWord *)args[1] > (UWord)VKI_SIG_IGN) expect_faults();
  }
}

static void after_syscall(ThreadId tid, UInt number, UWord *args, UInt count, SysRes result) {
  if (number == __NR_futex) after_futex(args, result);
  if (!sr_isError(result)) after_success(tid, number, args, result);
  serve_after_syscall(tid, number, args, result);
}

static Bool is_option(const HChar *argument) {
  return serve_option(argument) || is_detail_option(argument) || is_addresses_option(argument) ||
         is_control_option(argument) || is_process_option(argument);
}

static void no_usage(void) {}

static void start(void) {
  prepare_process();
  open_channel(inherited[MESSAGES_FD], inherited[SLOTS_FD], inherited[BUFFER_FD]);
  thread_ids = VG_(calloc)("pmukit.threads", VG_N_THREADS, sizeof *thread_ids);
  thread_ids[current] = VG_(getpid)();
  put_name(EXEC, VG_(basename)(program_name));
  flush();
  serve_start();
  release_trap();
}

static IRSB *translate(VgCallbackClosure *closure, IRSB *in, const VexGuestLayout *layout,
                       const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word, IRType host_word) {
  IRSB *out = instrument_served(closure, with_cheaper_writes(in, closure->nraddr), layout, extents, host, guest_word, host_word);
  return watch_for_spin(in, out, closure->nraddr);
}

static void finish(Int status) {
  send_tally();
  put_record(EXIT, NULL, 0, NULL, 0);
  flush();
}

static void describe(void) {
  VG_(details_name)("pmukit");
  VG_(details_version)(NULL);
  VG_(details_description)("a tracer of executed blocks");
  VG_(details_copyright_author)("Under the GNU GPL, version 2 or later.");
  VG_(details_bug_reports_to)("pmukit's issue tracker");
  VG_(details_avg_translation_sizeB)(220);

  /* A block must be one run of bytes, executed once. */
  VG_(clo_vex_control).guest_chase = False;
  VG_(clo_vex_control).iropt_unroll_thresh = 0;
  /* The setting for generated code cannot change later, as expect_faults changes the one for files. */
  VG_(clo_vex_control).iropt_register_updates_default = VexRegUpdAllregsAtMemAccess;
  VG_(clo_px_file_backed) = VexRegUpdSpAtMemAccess;

  VG_(basic_tool_funcs)(start, translate, finish);
  VG_(needs_command_line_options)(is_option, no_usage, no_usage);
  VG_(needs_syscall_wrapper)(before_syscall, after_syscall);
  VG_(track_start_client_code)(on_start);
  VG_(track_stop_client_code)(on_stop);
  VG_(track_pre_deliver_signal)(on_signal);
  VG_(track_post_deliver_signal)(mark_signal_return);
  VG_(needs_client_requests)(on_client_request);
  VG_(track_pre_thread_ll_exit)(on_thread_exit);
  VG_(track_new_mem_startup)(on_initial_map);
  VG_(track_new_mem_mmap)(on_map);
  VG_(track_change_mem_mprotect)(on_protect);
  VG_(track_copy_mem_remap)(on_remap);
  VG_(track_pre_mem_read)(on_kernel_read);
  VG_(track_post_mem_write)(on_kernel_write);
  VG_(atfork)(before_fork, NULL, NULL);
}

VG_DETERMINE_INTERFACE_VERSION(describe)
