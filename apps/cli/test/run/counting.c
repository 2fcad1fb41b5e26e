#include "cases.h"

#include <sys/uio.h>

#define TIMES (PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING)
#define FORMAT_LOST 16

CASE(reads_in_every_format) {
  for (int format = 0; format < 32; format++) {
    int fds[2] = {open_self(ATTR(.read_format = format, .disabled = 1))}, group = format & PERF_FORMAT_GROUP;
    fds[1] = open_on(DUMMY(), 0, -1, fds[0]);
    ioctl(fds[0], PERF_EVENT_IOC_ENABLE, 0);
    spin(10000);
    u64 values[16], *at = values;
    long size = read(fds[0], values, sizeof values);
    CHECK(group ? *at++ == 2 : *at++ > 0);
    if (format & PERF_FORMAT_TOTAL_TIME_ENABLED) CHECK(*at++ > 0);
    if (format & PERF_FORMAT_TOTAL_TIME_RUNNING) CHECK(*at++ > 0);
    for (int n = 0; n < (group ? 2 : 1); n++) {
      if (group) EQUAL(*at++ > 0, n == 0);
      if (format & PERF_FORMAT_ID) EQUAL(*at++, id_of(fds[n]));
      if (format & FORMAT_LOST) EQUAL(*at++, 0);
    }
    EQUAL(size, 8 * (at - values));
    FAILS(read(fds[0], values, size - 1), ENOSPC);
    close(fds[1]);
    close(fds[0]);
  }
  u64 first = 0, second[2] = {0};
  EQUAL(readv(open_self(ATTR()), (struct iovec[]){{&first, 8}, {second, 16}}, 2), 16);
  CHECK(second[0] >= first && first > 0);
}

static int grows(int fd) {
  u64 before = count_of(fd);
  spin(10000);
  return count_of(fd) > before;
}

CASE(enables_disables_and_resets) {
  int leader = open_self(ATTR(.disabled = 1)), member = open_on(ATTR(.disabled = 1), 0, -1, leader);
  CHECK(!grows(leader));
  ioctl(leader, PERF_EVENT_IOC_ENABLE, 0);
  CHECK(grows(leader) && !grows(member));
  ioctl(leader, PERF_EVENT_IOC_DISABLE, 0);
  ioctl(member, PERF_EVENT_IOC_ENABLE, 0);
  CHECK(!grows(leader) && !grows(member));
  ioctl(member, PERF_EVENT_IOC_ENABLE, PERF_IOC_FLAG_GROUP);
  CHECK(grows(leader) && grows(member));
  ioctl(member, PERF_EVENT_IOC_DISABLE, PERF_IOC_FLAG_GROUP);
  CHECK(!grows(leader) && !grows(member));
  ioctl(leader, PERF_EVENT_IOC_RESET, 0);
  CHECK(count_of(leader) == 0 && count_of(member) > 0);
  ioctl(leader, PERF_EVENT_IOC_RESET, PERF_IOC_FLAG_GROUP);
  EQUAL(count_of(member), 0);
}

CASE(obeys_both_prctls) {
  int fd = open_self(ATTR());
  EQUAL(prctl(PR_TASK_PERF_EVENTS_DISABLE), 0);
  CHECK(!grows(fd));
  EQUAL(prctl(PR_TASK_PERF_EVENTS_ENABLE), 0);
  CHECK(grows(fd));
}

CASE(shows_count_and_times_on_the_page) {
  int fd = open_self(ATTR(.read_format = TIMES));
  Page *page = map_ring(fd, 0, PROT_READ);
  unsigned lock = page->lock;
  spin(10000);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  u64 values[3];
  EQUAL(read(fd, values, sizeof values), sizeof values);
  CHECK(page->cap_bit0_is_deprecated && page->size == 96 && page->index == 0);
  if (kind.type != PERF_TYPE_HARDWARE) return;
  CHECK(page->lock != lock);
  EQUAL(page->offset, values[0]);
  EQUAL(page->time_enabled, values[1]);
  EQUAL(page->time_running, values[2]);
}

static u64 count_between(int fd, long turns) {
  ioctl(fd, PERF_EVENT_IOC_RESET, 0);
  ioctl(fd, PERF_EVENT_IOC_ENABLE, 0);
  spin(turns);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  return count_of(fd);
}

MODEL_CASE(counts_to_the_instruction) {
  long fd = open_self(ATTR(.disabled = 1)), turns = 1000000, number = SYS_ioctl, command = PERF_EVENT_IOC_ENABLE;
  asm volatile("syscall; 1: dec %0; jnz 1b; mov $16, %%eax; inc %%esi; syscall"
               : "+r"(turns), "+a"(number), "+S"(command) : "D"(fd), "d"(0) : "rcx", "r11", "memory");
  EQUAL(count_of(fd), 2000003);
  int branches = open_self(ATTR(.config = PERF_COUNT_HW_BRANCH_INSTRUCTIONS, .disabled = 1));
  EQUAL(count_between(branches, 5001) - count_between(branches, 1), 5000);
}

__attribute__((noinline)) static u64 read_page(volatile Page *page) {
  unsigned lock, low, high;
  int64_t count;
  do {
    lock = page->lock;
    CHECK(page->cap_user_rdpmc && page->index);
    count = page->offset;
    asm volatile("rdpmc" : "=a"(low), "=d"(high) : "c"(page->index - 1) : "memory");
    count += (int64_t)(((u64)high << 32 | low) << (64 - page->pmc_width)) >> (64 - page->pmc_width);
  } while (page->lock != lock);
  return count;
}

__attribute__((noinline)) static u64 rdpmc_around(Page *page, long turns) {
  u64 before = read_page(page);
  spin(turns);
  return read_page(page) - before;
}

MODEL_CASE(reads_with_rdpmc) {
  int fd = open_self(ATTR());
  Page *page = map_ring(fd, 0, PROT_READ);
  Page *branches = map_ring(open_self(ATTR(.config = PERF_COUNT_HW_BRANCH_INSTRUCTIONS)), 0, PROT_READ);
  EQUAL(rdpmc_around(page, 100001) - rdpmc_around(page, 1), 200000);
  EQUAL(rdpmc_around(branches, 100001) - rdpmc_around(branches, 1), 100000);
  u64 before = count_of(fd), between = read_page(page);
  CHECK(before < between && between < count_of(fd));
}

MODEL_CASE(keeps_the_offset_as_an_event_comes_and_goes) {
  int fd = open_self(ATTR());
  Page *page = map_ring(fd, 0, PROT_READ);
  count_between(fd, 1000);
  ioctl(fd, PERF_EVENT_IOC_ENABLE, 0);
  CHECK(page->index && page->offset < 1LL << (page->pmc_width - 1));
}

static int signal_of_rdpmc(unsigned index, int is_mapped) {
  int status;
  if (fork() == 0) {
    Page *page = map_ring(open_self(ATTR()), 0, PROT_READ);
    if (!is_mapped) munmap(page, PAGE);
    asm volatile("rdpmc" ::"c"(index) : "eax", "edx");
    _exit(0);
  }
  wait(&status);
  return WTERMSIG(status);
}

MODEL_CASE(faults_on_rdpmc_without_a_mapping_or_a_counter) {
  EQUAL(signal_of_rdpmc(0, 0), SIGSEGV);
  EQUAL(signal_of_rdpmc(3, 1), 0);
  EQUAL(signal_of_rdpmc(30, 1), SIGSEGV);
  EQUAL(signal_of_rdpmc(1 << 30 | 30, 1), SIGSEGV);
}

MODEL_CASE(keeps_the_page_of_a_waiting_event_up_to_date) {
  volatile Page *page;
  for (int i = 0; i < 12; i++) page = map_ring(open_self(ATTR(.config = PERF_COUNT_HW_BRANCH_INSTRUCTIONS)), 0, PROT_READ);
  EQUAL(page->index, 0);
  WORK_UNTIL(page->time_running > 0);
}

MODEL_CASE(multiplexes_and_scales) {
  int fds[24];
  for (int i = 0; i < 24; i++) fds[i] = open_self(ATTR(.config = PERF_COUNT_HW_BRANCH_INSTRUCTIONS, .read_format = TIMES));
  spin(100000000);
  for (int i = 0; i < 24; i++) {
    u64 values[3];
    EQUAL(read(fds[i], values, sizeof values), sizeof values);
    CHECK(values[2] > 0 && values[2] < values[1]);
    double scaled = (double)values[0] * values[1] / values[2];
    CHECK(scaled > 0.97e8 && scaled < 1.03e8);
  }
}

MODEL_CASE(gives_end_of_file_for_a_pinned_event_that_cannot_run) {
  u64 value;
  int fd, opened = 0;
  do fd = open_self(ATTR(.config = PERF_COUNT_HW_BRANCH_INSTRUCTIONS, .pinned = 1));
  while (read(fd, &value, 8) == 8 && ++opened < 20);
  CHECK(opened >= 3 && opened < 20);
  EQUAL(read(fd, &value, 8), 0);
}

MODEL_CASE(mixes_software_and_hardware_in_a_group) {
  int leader = open_self(ATTR(.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_TASK_CLOCK, .read_format = PERF_FORMAT_GROUP));
  open_on(ATTR(), 0, -1, leader);
  spin(10000);
  u64 values[3];
  EQUAL(read(leader, values, sizeof values), sizeof values);
  CHECK(values[0] == 2 && values[1] > 0 && values[2] > 20000);
}
