#include "cases.h"

#include <linux/hw_breakpoint.h>
#include <sys/signalfd.h>
#include <ucontext.h>

#define TRAP_OF_PERF 6

static volatile int ins, hangups, others, wanted_fd, thread;
static volatile long turns_left[8];
static siginfo_t last;

static void on_overflow(int signal, siginfo_t *info, void *context) {
  last = *info;
  thread = gettid();
  if (ins < 8) turns_left[ins] = ((ucontext_t *)context)->uc_mcontext.gregs[REG_RBX];
  if (signal != SIGTRAP && info->si_fd != wanted_fd) others++;
  else if (info->si_code == POLL_HUP && signal != SIGTRAP) hangups++;
  else ins++;
}

static void handle(int signal) {
  sigaction(signal, &(struct sigaction){.sa_sigaction = on_overflow, .sa_flags = SA_SIGINFO | SA_RESTART}, NULL);
}

static int signalling(int fd, int signal) {
  handle(signal ? signal : SIGIO);
  EQUAL(fcntl(fd, F_SETFL, O_ASYNC | O_NONBLOCK), 0);
  EQUAL(fcntl(fd, F_GETFL) & (O_ACCMODE | O_ASYNC | O_NONBLOCK), O_RDWR | O_ASYNC | O_NONBLOCK);
  EQUAL(fcntl(fd, F_SETSIG, signal), 0);
  EQUAL(fcntl(fd, F_SETOWN, getpid()), 0);
  return wanted_fd = fd;
}

CASE(signals_each_overflow_until_the_refreshes_run_out) {
  int fd = signalling(open_self(ATTR(.sample_period = 10 * PERIOD, .disabled = 1)), SIGRTMIN);
  EQUAL(ioctl(fd, PERF_EVENT_IOC_REFRESH, 3), 0);
  WORK_UNTIL(hangups);
  u64 count = count_of(fd);
  some_work();
  CHECK(ins == 2 && hangups == 1 && others == 0 && last.si_band == (POLLHUP | POLLERR));
  EQUAL(count_of(fd), count);
  EQUAL(ioctl(fd, PERF_EVENT_IOC_REFRESH, 1), 0);
  WORK_UNTIL(hangups == 2);
}

CASE(sends_plain_sigio_without_setsig) {
  signalling(open_self(ATTR(.sample_period = 10 * PERIOD)), 0);
  WORK_UNTIL(others);
  CHECK(last.si_signo == SIGIO && last.si_code == SI_KERNEL);
}

CASE(can_be_waited_for) {
  sigset_t set = {0};
  sigaddset(&set, SIGRTMIN);
  sigprocmask(SIG_BLOCK, &set, NULL);
  int fd = signalling(open_self(ATTR(.sample_period = 10 * PERIOD)), SIGRTMIN);
  WORK_UNTIL(sigtimedwait(&set, &last, &(struct timespec){0}) == SIGRTMIN);
  CHECK(last.si_code == POLL_IN && last.si_fd == fd);
}

static void *watch_own_thread(void *unused) {
  int fd = signalling(open_self(ATTR(.sample_period = PERIOD, .disabled = 1)), SIGUSR1);
  EQUAL(fcntl(fd, F_SETOWN_EX, &(struct f_owner_ex){F_OWNER_TID, gettid()}), 0);
  ioctl(fd, PERF_EVENT_IOC_REFRESH, 1);
  WORK_UNTIL(hangups);
  EQUAL(thread, gettid());
  return NULL;
}

CASE(signals_one_thread) {
  pthread_t other;
  pthread_create(&other, NULL, watch_own_thread, NULL);
  pthread_join(other, NULL);
}

static void long_work(void) { spin(20000000); }

CASE(signals_a_parent_of_its_childs_overflow) {
  int gate, child = gated_child(&gate, long_work);
  int fd = signalling(open_on(ATTR(.sample_period = PERIOD, .disabled = 1), child, -1, -1), SIGRTMIN);
  ioctl(fd, PERF_EVENT_IOC_REFRESH, 2);
  EQUAL(write(gate, "", 1), 1);
  await(child);
  WORK_UNTIL(hangups);
  CHECK(ins == 1 && others == 0);
}

CASE(can_be_waited_for_by_a_parent) {
  sigset_t set = {0};
  sigaddset(&set, SIGRTMIN);
  sigprocmask(SIG_BLOCK, &set, NULL);
  int gate, child = gated_child(&gate, long_work), signals = signalfd(-1, &set, 0);
  int fd = signalling(open_on(ATTR(.sample_period = PERIOD, .disabled = 1), child, -1, -1), SIGRTMIN);
  ioctl(fd, PERF_EVENT_IOC_REFRESH, 2);
  EQUAL(write(gate, "", 1), 1);
  CHECK(sigwaitinfo(&set, &last) == SIGRTMIN && last.si_code == POLL_IN && last.si_fd == fd);
  struct signalfd_siginfo info;
  EQUAL(read(signals, &info, sizeof info), sizeof info);
  CHECK(info.ssi_code == POLL_HUP && info.ssi_fd == fd && info.ssi_band == (POLLHUP | POLLERR) && info.ssi_pid == 0);
}

CASE(traps) {
  handle(SIGTRAP);
  int fd = open_self(ATTR(.sample_period = 10 * PERIOD, .sigtrap = 1, .remove_on_exec = 1, .sig_data = 0xfeed));
  WORK_UNTIL(ins >= 2);
  close(fd);
  /* The C library has no names for the fields after the address. */
  u64 *fields = (u64 *)&last.si_addr;
  CHECK(last.si_signo == SIGTRAP && last.si_code == TRAP_OF_PERF && fields[1] == 0xfeed && fields[2] == kind.type);
}

MODEL_CASE(signals_a_wakeup_that_no_overflow_caused) {
  int fd = open_self(DUMMY(.comm = 1, .watermark = 1, .wakeup_watermark = 1));
  map_ring(signalling(fd, SIGRTMIN), 1, WRITABLE);
  prctl(PR_SET_NAME, "renamed");
  WORK_UNTIL(ins == 1);
}

#define BREAKPOINT(uses, address, length, ...) \
  ATTR(.type = PERF_TYPE_BREAKPOINT, .config = 0, .bp_type = uses, .bp_addr = (u64)(address), .bp_len = length, __VA_ARGS__)

CASE(stops_at_breakpoints) {
  static volatile long data[2];
  int calls = signalling(open_self(BREAKPOINT(HW_BREAKPOINT_X, some_work, 8, .sample_period = 1)), SIGRTMIN);
  int writes = open_self(BREAKPOINT(HW_BREAKPOINT_W, data, 8)), uses = open_self(BREAKPOINT(HW_BREAKPOINT_RW, data, 8));
  for (int n = 0; n < 5; n++) {
    some_work();
    data[1] = data[0];
    data[0] = n;
    __sync_fetch_and_add(data, 1);
  }
  CHECK(ins == 5 && count_of(calls) == 5 && count_of(writes) == 10 && count_of(uses) == 15);
  EQUAL(ioctl(writes, PERF_EVENT_IOC_MODIFY_ATTRIBUTES, BREAKPOINT(HW_BREAKPOINT_W, data + 1, 4)), 0);
  data[0] = 0;
  data[1] = 1;
  data[1] = 2;
  EQUAL(count_of(writes), 12);
  FAILS(try_open(BREAKPOINT(HW_BREAKPOINT_R, data, 8), 0, -1, -1, 0), EINVAL);
  FAILS(try_open(BREAKPOINT(HW_BREAKPOINT_W, (char *)data + 1, 2), 0, -1, -1, 0), EINVAL);
  open_self(BREAKPOINT(HW_BREAKPOINT_W, data, 1));
  FAILS(try_open(BREAKPOINT(HW_BREAKPOINT_W, data, 1), 0, -1, -1, 0), ENOSPC);
}

/* Each turn is one block, of two instructions and one branch. */
static void expect_signal_in_turn(int config, long period, long turn) {
  long fd = signalling(open_self(ATTR(.config = config, .sample_period = period, .disabled = 1)), SIGRTMIN);
  long turns = 1000000, number = SYS_ioctl;
  ins = 0;
  asm volatile("syscall; 1: dec %0; jnz 1b"
               : "+b"(turns), "+a"(number) : "D"(fd), "S"(PERF_EVENT_IOC_REFRESH), "d"(1) : "rcx", "r11", "memory");
  close(fd);
  EQUAL(1000000 - turns_left[0], turn);
}

MODEL_CASE(signals_in_the_block_that_overflows) {
  expect_signal_in_turn(PERF_COUNT_HW_INSTRUCTIONS, 200000, 100000);
  expect_signal_in_turn(PERF_COUNT_HW_INSTRUCTIONS, 200001, 100001);
  expect_signal_in_turn(PERF_COUNT_HW_BRANCH_INSTRUCTIONS, 77777, 77777);
}
