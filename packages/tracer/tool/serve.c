/* SPDX-License-Identifier: GPL-2.0-or-later

   A conversation with the server. A request goes out in the stream, so the server has seen every block before it.
   Commands come back through a FIFO of this process's own, until one of them is the last. */

#include "serve-shared.h"

#define NOTICEBOARD_BYTES 16384
#define MOST_DATA (32 * 1024)
/* The server gives the FIFO that stands for an event this mode. */
#define EVENT_MODE (VKI_S_IFIFO | VKI_S_ISVTX | 0600)
/* An answer usually comes sooner than a sleeping process could be woken. */
#define EAGER_READS 300
/* Where it does not, as on a busy machine, only one answer in so many is waited for in that way. */
#define EAGER_RETRY 64
#define PATIENCE_MS 1000
#define UNLIMITED (1LL << 62)
/* A signal that only the kernel may send travels with this much taken off its code. */
#define DISGUISE 0x4000
#define SI_KERNEL 0x80

enum Operation { PASS, STORE, PEEK, IDENTIFY, SYSTEM, PERFORM, WATCH };
enum CommandFlag { LAST = 1, SIGNALLED = 2 };

typedef struct {
  UInt size;
  UChar operation, flags;
  /* A bit for each argument that is to point at the data. */
  UShort pointers;
  ULong value, args[ARGUMENT_COUNT];
  Orders orders;
  UChar data[MOST_DATA];
} Command;

const volatile Noticeboard *noticeboard;
Orders orders;
static const HChar *folder;
static Int commands_fd = -1;
static Bool has_started, is_conversing, is_signalled;

Bool serve_option(const HChar *argument) { return VG_STR_CLO(argument, "--serve", folder); }

static Int open_own(const HChar *name, Int number, Int flags) {
  HChar path[VKI_PATH_MAX];
  VG_(snprintf)(path, sizeof path, "%s/%s-%d", folder, name, number);
  if (number) SYSCALL(mknod, (UWord)path, VKI_S_IFIFO | 0600, 0, 0);
  if (number) SYSCALL(chmod, (UWord)path, 0600, 0, 0);
  return VG_(fd_open)(path, flags, 0);
}

/* The child of a fork has a pid, and so a FIFO and orders, of its own. */
static void forget_parent(ThreadId tid) {
  if (commands_fd >= 0) VG_(close)(commands_fd);
  commands_fd = -1;
  orders.generation = 0;
}

/* Tells the server something that needs no answer. */
void notify(enum RequestKind kind) { put_record(REQUEST, &(Request){kind}, sizeof(Request), NULL, 0); }

void serve_start(void) {
  if (!folder) return;
  Int fd = open_own("noticeboard", 0, VKI_O_RDONLY);
  if (fd < 0) return notify(UNSERVED);
  SysRes mapped = VG_(am_shared_mmap_file_float_valgrind)(NOTICEBOARD_BYTES, VKI_PROT_READ, fd, 0);
  VG_(close)(fd);
  if (sr_isError(mapped)) return;
  noticeboard = (const Noticeboard *)sr_Res(mapped);
  VG_(atfork)(NULL, NULL, forget_parent);
  follow_news(1);
  has_started = True;
}

/* How many of these bytes the program could use in that way. */
SizeT accessible(Addr start, SizeT length, UInt protection) {
  SizeT done = 0;
  while (done < length && start + done >= start && VG_(am_is_valid_for_client)(start + done, 1, protection))
    done = VG_PGROUNDDN(start + done) + VKI_PAGE_SIZE - start;
  return VG_MIN(done, length);
}

/* The inode by which the server knows the event, or 0 for any other descriptor. */
ULong event_behind(Int fd) {
  struct vki_stat status;
  if (sr_isError(SYSCALL(fstat, fd, &status, 0, 0))) return 0;
  return status.st_mode == EVENT_MODE && status.st_dev == noticeboard->device ? status.st_ino : 0;
}

static void send(Request *request, const void *bytes, UInt size) {
  request->budget = orders.budget;
  put_record(REQUEST, request, sizeof *request, bytes, size);
  flush();
}

/* Fails once the server has gone. */
static Bool await_server(void) {
  struct vki_pollfd commands = {commands_fd, VKI_POLLIN};
  if (!detached && sr_Res(SYSCALL(poll, (UWord)&commands, 1, PATIENCE_MS, 0)) > 0) return True;
  return !detached && noticeboard->server && sr_Err(SYSCALL(kill, noticeboard->server, 0, 0, 0)) != VKI_ESRCH;
}

static Bool receive(Command *command) {
  static UInt rest;
  UInt tries = rest > 0 ? EAGER_READS : 0;
  if (rest > 0) rest--;
  for (UInt got = 0; got < sizeof command->size || got < command->size;) {
    Int count = VG_(read)(commands_fd, (UChar *)command + got, sizeof *command - got);
    if (count > 0) got += count;
    else if (++tries == EAGER_READS) rest = EAGER_RETRY;
    else if (tries > EAGER_READS && !await_server()) return False;
  }
  return True;
}

static Long carry_out(ThreadId tid, Command *command) {
  ULong *args = command->args;
  UInt size = command->size - offsetof(Command, data);
  switch (command->operation) {
  case STORE:
    if (accessible(args[0], size, VKI_PROT_WRITE) < size) return -VKI_EFAULT;
    VG_(memcpy)((void *)args[0], command->data, size);
    return command->value;
  case PEEK:
    return accessible(args[0], args[1], VKI_PROT_READ);
  case IDENTIFY:
    return event_behind(args[0]);
  case SYSTEM:
    for (UInt i = 0; i < ARGUMENT_COUNT; i++)
      if (command->pointers >> i & 1) args[i] = (UWord)command->data;
    SysRes result = VG_(do_syscall)(command->value, args[0], args[1], args[2], args[3], args[4], args[5], 0, 0);
    /* The descriptors from the program's limit up are Valgrind's. */
    Bool opens = command->value == __NR_open || command->value == __NR_openat;
    if (opens && !sr_isError(result) && sr_Res(result) >= VG_(fd_soft_limit)) return VG_(close)(sr_Res(result)), -VKI_EMFILE;
    return sr_isError(result) ? -sr_Err(result) : sr_Res(result);
  case PERFORM:
    return perform(tid, args);
  case WATCH:
    set_watches(command->data, size);
    return 0;
  default:
    return 0;
  }
}

static void obey(Orders given) {
  Bool changes_code = given.flags & ~orders.flags & METER || (given.flags & FOLLOW_CALLS && !following_calls);
  /* Translations keep their meter, which is cheaper than making them all again each time. */
  given.flags |= orders.flags & METER;
  orders = given;
  following_calls |= (given.flags & FOLLOW_CALLS) != 0;
  if (given.flags & STREAM) stream_from_now();
  if (given.flags & (SOME_ADDRESSES | EVERY_ADDRESS))
    addresses_from_now(given.flags & EVERY_ADDRESS ? ALL_ADDRESSES : FILTERED_ADDRESSES);
  if (changes_code) translate_afresh();
}

/* The program runs on, and meets the real kernel from now on. */
static Bool give_up(void) {
  noticeboard = NULL;
  orders = (Orders){.budget = UNLIMITED};
  return is_conversing = False;
}

/* Says whether the server had an answer. If not, the program is to get what it would without one. */
Bool converse(ThreadId tid, Request *request, const void *bytes, UInt size, ULong *answer) {
  static Command command;
  if (!noticeboard || detached) return give_up();
  if (commands_fd < 0) {
    Int fd = open_own("commands", VG_(getpid)(), VKI_O_RDWR | VKI_O_NONBLOCK);
    if (fd < 0) return notify(UNSERVED), give_up();
    commands_fd = VG_(safe_fd)(fd);
  }
  if (has_started) switch_to(tid);
  if (has_started && streaming) mark_interruption(tid, False);
  is_conversing = True;
  send_hits();
  send(request, bytes, size);
  while (receive(&command)) {
    *answer = carry_out(tid, &command);
    if (command.flags & LAST) {
      obey(command.orders);
      is_signalled |= (command.flags & SIGNALLED) != 0;
      is_conversing = False;
      return command.operation != PASS;
    }
    send(&(Request){RESULT, *answer}, (const void *)command.args[0], command.operation == PEEK ? *answer : 0);
  }
  return give_up();
}

/* Gets new orders. A sample may have fallen due, for which the server needs the registers. */
void stop_and_ask(ThreadId tid) {
  if (is_conversing) return;
  struct {
    ULong general[16], ip, flags;
  } registers;
  Bool sends = has_started && orders.flags & SEND_REGISTERS;
  if (sends) {
    VexGuestAMD64State state;
    VG_(get_shadow_regs_area)(tid, (UChar *)&state, 0, 0, sizeof state);
    VG_(memcpy)(registers.general, &state.guest_RAX, sizeof registers.general);
    registers.ip = state.guest_RIP;
    registers.flags = LibVEX_GuestAMD64_get_rflags(&state);
  }
  converse(tid, &(Request){STOP}, &registers, sends ? sizeof registers : 0, &(ULong){0});
}

/* Another process may have changed what is wanted of this one. */
void follow_news(ThreadId tid) {
  if (noticeboard && (noticeboard->generation != orders.generation || has_hits())) stop_and_ask(tid);
}

extern void __real_vgPlain_poll_signals(ThreadId tid);

/* Valgrind would look for what the server has had us send only at the end of the time slice. */
void deliver_signals(ThreadId tid) {
  if (!is_signalled) return;
  is_signalled = False;
  __real_vgPlain_poll_signals(tid);
}

/* This is how a process that makes no system call hears the news: it comes after every time slice. */
void __wrap_vgPlain_poll_signals(ThreadId tid) {
  follow_news(tid);
  __real_vgPlain_poll_signals(tid);
}

static Bool is_disguised(Int code) { return code > -DISGUISE && code <= SI_KERNEL - DISGUISE; }

/* Gives a signal the code that only the kernel could have sent it with, and a trap its address. */
void undisguise(const vki_siginfo_t *sent) {
  vki_siginfo_t *info = (vki_siginfo_t *)sent;
  if (!is_disguised(info->si_code)) return;
  info->si_code += DISGUISE;
  if (info->si_signo == VKI_SIGTRAP) info->_sifields._sigfault._addr = (void *)~(Addr)info->_sifields._sigfault._addr;
}

/* The same for what a read has given, if it was of a signalfd. That has taken the details for those of sigqueue. */
void undisguise_read(Int fd, void *bytes, SizeT size) {
  struct {
    Int signal, error, code, pid, uid, fd, tid, band, overrun, trap, status, value, pointer[2], rest[18];
  } *info = bytes;
  for (; size % sizeof *info == 0 && size > 0; info++, size -= sizeof *info) {
    if (!is_disguised(info->code)) continue;
    HChar link[32], name[32] = "";
    VG_(sprintf)(link, "/proc/self/fd/%d", fd);
    VG_(readlink)(link, name, sizeof name - 1);
    if (!VG_STREQ(name, "anon_inode:[signalfd]")) return;
    *info = (typeof(*info)){info->signal, 0, info->code + DISGUISE, .fd = info->value, .band = info->pid};
  }
}
