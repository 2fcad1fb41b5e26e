#include "cases.h"

#include <sys/uio.h>

#define REFUSED(code, ...) FAILS(try_open(ATTR(__VA_ARGS__), 0, -1, -1, 0), code)

CASE(takes_every_size_of_attr) {
  static union {
    Attr attr;
    char bytes[PAGE];
  } large;
  int sizes[] = {0, 64, 72, 80, 96, 104, 112, 120, 128, 136, 1000, PAGE};
  for (unsigned i = 0; i < sizeof sizes / sizeof *sizes; i++) {
    large.attr = *ATTR(.size = sizes[i]);
    close(open_self(&large.attr));
  }
  large.bytes[PAGE - 1] = 1;
  FAILS(try_open(&large, 0, -1, -1, 0), E2BIG);
  CHECK(large.attr.size >= 128 && large.attr.size < 256);
  REFUSED(E2BIG, .size = 63);
  REFUSED(E2BIG, .size = PAGE + 1);
  REFUSED(E2BIG, .size = -1);
  close(open_self(ATTR(.size = 64, .__reserved_2 = 1)));
}

CASE(refuses_wild_attr) {
  FAILS(try_open(NULL, 0, -1, -1, 0), EFAULT);
  FAILS(try_open((void *)-16, 0, -1, -1, 0), EFAULT);
  char *pages = mmap(NULL, 2 * PAGE, WRITABLE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + PAGE, PAGE, PROT_NONE);
  Attr *last = memcpy(pages + PAGE - 64, ATTR(), 64);
  FAILS(try_open(last, 0, -1, -1, 0), EFAULT);
  last->size = 64;
  open_self(last);
}

CASE(checks_fields) {
  REFUSED(EINVAL, .sample_type = 1 << 30);
  REFUSED(EINVAL, .sample_type = 1ULL << 40);
  REFUSED(EINVAL, .sample_type = PERF_SAMPLE_WEIGHT | PERF_SAMPLE_WEIGHT_STRUCT);
  REFUSED(EINVAL, .read_format = 1 << 5);
  REFUSED(EINVAL, .__reserved_1 = 1 << 25);
  REFUSED(EINVAL, .__reserved_2 = 1);
  REFUSED(EINVAL, .sample_period = 1ULL << 63);
  close(open_self(ATTR(.sample_period = ~0ULL >> 1)));
  REFUSED(EINVAL, .freq = 1, .sample_freq = 100001);
  REFUSED(EINVAL, .sample_type = PERF_SAMPLE_BRANCH_STACK);
  REFUSED(EINVAL, .sample_type = PERF_SAMPLE_REGS_USER);
  REFUSED(EINVAL, .sample_type = PERF_SAMPLE_REGS_INTR, .sample_regs_intr = 1 << 12);
  REFUSED(EINVAL, .sample_type = PERF_SAMPLE_STACK_USER, .sample_stack_user = 12);
  REFUSED(EINVAL, .sample_type = PERF_SAMPLE_STACK_USER, .sample_stack_user = 65536);
  REFUSED(EOVERFLOW, .sample_type = PERF_SAMPLE_CALLCHAIN, .exclude_callchain_kernel = 1, .sample_max_stack = 60000);
  REFUSED(EINVAL, .inherit_thread = 1);
  REFUSED(EINVAL, .enable_on_exec = 1, .remove_on_exec = 1);
  REFUSED(EINVAL, .sigtrap = 1);
  REFUSED(EINVAL, .inherit = 1, .sample_type = PERF_SAMPLE_READ);
  REFUSED(EINVAL, .use_clockid = 1, .clockid = CLOCK_PROCESS_CPUTIME_ID);
  REFUSED(EOPNOTSUPP, .aux_output = 1);
  REFUSED(EINVAL, .aux_sample_size = 8);
  REFUSED(ENOENT, .type = 0x7ffffff0);
  REFUSED(ENOENT, .type = PERF_TYPE_SOFTWARE, .config = 999);
}

CASE(checks_targets_and_groups) {
  FAILS(try_open(ATTR(), -1, -1, -1, 0), EINVAL);
  FAILS(try_open(ATTR(), 0, 100000, -1, 0), EINVAL);
  FAILS(try_open(ATTR(), 0, -2, -1, 0), EINVAL);
  FAILS(try_open(ATTR(), 0x7ffffff0, -1, -1, 0), ESRCH);
  FAILS(try_open(ATTR(), 0, -1, 1, 0), EBADF);
  FAILS(try_open(ATTR(), 0, -1, 999, 0), EBADF);
  int leader = open_self(ATTR()), member = open_on(ATTR(), 0, -1, leader);
  FAILS(try_open(ATTR(), 0, -1, member, 0), EINVAL);
  FAILS(try_open(ATTR(.pinned = 1), 0, -1, leader, 0), EINVAL);
  FAILS(try_open(ATTR(.inherit = 1), 0, -1, leader, 0), EINVAL);
  FAILS(try_open(ATTR(), 0, 0, leader, 0), EINVAL);
  FAILS(try_open(ATTR(.use_clockid = 1, .clockid = CLOCK_MONOTONIC), 0, -1, leader, 0), EINVAL);
}

CASE(obeys_flags) {
  FAILS(try_open(ATTR(), 0, -1, -1, 16), EINVAL);
  FAILS(try_open(ATTR(), 0, -1, -1, PERF_FLAG_PID_CGROUP), EINVAL);
  FAILS(try_open(ATTR(), 1, 0, -1, PERF_FLAG_PID_CGROUP), EBADF);
  EQUAL(fcntl(try_open(ATTR(), 0, -1, -1, PERF_FLAG_FD_CLOEXEC), F_GETFD), FD_CLOEXEC);
  int owner = open_self(DUMMY(.read_format = PERF_FORMAT_GROUP));
  EQUAL(fcntl(owner, F_GETFD), 0);
  int flags = PERF_FLAG_FD_NO_GROUP | PERF_FLAG_FD_OUTPUT;
  FAILS(try_open(ATTR(), 0, -1, owner, flags), EINVAL);
  Page *page = map_ring(owner, 1, WRITABLE);
  CHECK(try_open(ATTR(.sample_period = PERIOD), 0, -1, owner, flags) >= 0);
  EQUAL(count_of(owner), 1);
  WORK_UNTIL(next_record(page, PERF_RECORD_SAMPLE));
}

CASE(refuses_bad_calls_on_an_event) {
  int fd = open_self(ATTR());
  u64 value = 1;
  FAILS(read(fd, &value, 7), ENOSPC);
  FAILS(syscall(SYS_read, fd, WILD, 8), EFAULT);
  FAILS(syscall(SYS_read, fd, (void *)spin, 8), EFAULT);
  FAILS(write(fd, &value, 8), EINVAL);
  FAILS(writev(fd, &(struct iovec){&value, 8}, 1), EINVAL);
  FAILS(pread(fd, &value, 8, 0), ESPIPE);
  FAILS(lseek(fd, 0, SEEK_SET), ESPIPE);
  FAILS(ioctl(fd, 0x24ff, 0), ENOTTY);
  FAILS(ioctl(fd, PERF_EVENT_IOC_ID, WILD), EFAULT);
  FAILS(ioctl(fd, PERF_EVENT_IOC_PERIOD, WILD), EFAULT);
  FAILS(ioctl(fd, PERF_EVENT_IOC_PERIOD, &value), EINVAL);
  FAILS(ioctl(fd, PERF_EVENT_IOC_REFRESH, 1), EINVAL);
  FAILS(ioctl(fd, PERF_EVENT_IOC_PAUSE_OUTPUT, 1), EINVAL);
  FAILS(ioctl(fd, PERF_EVENT_IOC_SET_OUTPUT, 1), EBADF);
  FAILS(ioctl(fd, PERF_EVENT_IOC_SET_OUTPUT, fd), EINVAL);
  FAILS(ioctl(fd, PERF_EVENT_IOC_SET_FILTER, "x"), EINVAL);
  FAILS(ioctl(open_self(DUMMY()), PERF_EVENT_IOC_MODIFY_ATTRIBUTES, DUMMY()), EOPNOTSUPP);
  FAILS(mmap(NULL, 4 * PAGE, WRITABLE, MAP_SHARED, fd, 0), EINVAL);
  FAILS(mmap(NULL, 2 * PAGE, WRITABLE, MAP_PRIVATE, fd, 0), EINVAL);
  FAILS(mmap(NULL, PAGE, WRITABLE, MAP_SHARED, fd, PAGE), EINVAL);
  CHECK(mmap(NULL, PAGE + (1UL << 34), WRITABLE, MAP_SHARED, fd, 0) == MAP_FAILED && (errno == ENOMEM || errno == EPERM));
  map_ring(fd, 1, WRITABLE);
  FAILS(mmap(NULL, 3 * PAGE, WRITABLE, MAP_SHARED, fd, 0), EINVAL);
  FAILS(mmap(NULL, 2 * PAGE, WRITABLE, MAP_SHARED, open_self(ATTR(.inherit = 1)), 0), EINVAL);
}
