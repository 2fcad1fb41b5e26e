#include "cases.h"

#include <sys/epoll.h>
#include <sys/select.h>

#define SAMPLED(...) ATTR(.sample_period = PERIOD, .sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TIME, __VA_ARGS__)
/* A page holds few of these. */
#define LARGE (PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR | PERF_SAMPLE_ID | \
               PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU | PERF_SAMPLE_PERIOD)
#define LARGE_BYTES 80
#define FORMAT_LOST 16

static int in_spin(u64 ip) { return ip >= (u64)spin && ip < (u64)spin + 16; }

static u64 lost_by(int fd) {
  u64 values[2];
  EQUAL(read(fd, values, sizeof values), sizeof values);
  return values[1];
}

CASE(lays_out_a_sample) {
  int cpu = pin_to_first_cpu();
  int fd = open_self(SAMPLED(.read_format = PERF_FORMAT_ID, .exclude_callchain_kernel = 1,
                             .sample_type = LARGE | PERF_SAMPLE_READ | PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_RAW |
                                            PERF_SAMPLE_WEIGHT | PERF_SAMPLE_DATA_SRC | PERF_SAMPLE_TRANSACTION));
  Page *page = map_ring(fd, 8, WRITABLE);
  CHECK(page->data_offset == PAGE && page->data_size == 8 * PAGE);
  Record *sample;
  WORK_UNTIL((sample = next_record(page, PERF_RECORD_SAMPLE)) && in_spin(sample->words[1]));
  u64 *at = sample->words, id = id_of(fd);
  EQUAL(sample->header.misc, PERF_RECORD_MISC_USER);
  CHECK(at[0] == id && at[2] == thread_word() && at[3] > 0 && at[4] == 0 && at[5] == id && at[6] == id);
  CHECK(at[7] == cpu && at[8] == PERIOD && at[9] > 0 && at[10] == id);
  CHECK(at[11] >= 2 && at[12] == PERF_CONTEXT_USER && at[13] == at[1]);
  at += 12 + at[11];
  CHECK(at[0] == 4 && at[1] == 0 && (at[2] & 0x1f) == PERF_MEM_OP_NA && at[3] == 0);
  EQUAL(sample->header.size, (char *)(at + 4) - (char *)sample);
}

CASE(samples_registers_and_stack) {
  /* BX, SP, IP and R12. */
  u64 mask = 1 << 1 | 1 << 7 | 1 << 8 | 1 << 20;
  int fd = open_self(SAMPLED(.sample_regs_user = mask, .sample_regs_intr = 1 << 1, .sample_stack_user = 64,
                             .sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER | PERF_SAMPLE_REGS_INTR));
  Page *page = map_ring(fd, 8, WRITABLE);
  Record *sample;
  for (int tries = 0; !(sample = next_record(page, PERF_RECORD_SAMPLE)) || sample->words[2] != 0x1234; tries++) {
    CHECK(tries < 1000);
    asm volatile("sub $128, %%rsp; push $0x4242; mov $0x5678, %%r12; mov $0x1234, %%ebx; mov $100000, %%ecx;"
                 "1: dec %%ecx; jnz 1b; xor %%ebx, %%ebx; add $136, %%rsp" ::: "rbx", "rcx", "r12", "memory");
  }
  u64 *at = sample->words;
  CHECK(at[1] == PERF_SAMPLE_REGS_ABI_64 && at[4] == at[0] && at[5] == 0x5678);
  CHECK(at[3] < (u64)&mask && at[3] > (u64)&mask - PAGE);
  CHECK(at[6] == 64 && at[7] == 0x4242 && at[15] == 64 && at[16] == PERF_SAMPLE_REGS_ABI_64 && at[17] == 0x1234);
}

CASE(cuts_the_stack_to_fit_a_record) {
  int fd = open_self(SAMPLED(.sample_stack_user = 65528, .sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_STACK_USER));
  Page *page = map_ring(fd, 32, WRITABLE);
  Record *sample;
  WORK_UNTIL(sample = next_record(page, PERF_RECORD_SAMPLE));
  EQUAL(sample->header.size, 32 + sample->words[1]);
  CHECK(sample->words[1] > 0 && sample->words[2 + sample->words[1] / 8] <= sample->words[1]);
}

CASE(wraps_around) {
  int fd = open_self(SAMPLED(.sample_type = LARGE));
  Page *page = map_ring(fd, 1, WRITABLE);
  u64 time = 0, id = id_of(fd);
  while (page->data_tail < 3 * PAGE) {
    Record *sample;
    WORK_UNTIL(sample = next_record(page, PERF_RECORD_SAMPLE));
    CHECK(sample->header.size == LARGE_BYTES && sample->words[0] == id && sample->words[3] > time && sample->words[8] == PERIOD);
    time = sample->words[3];
  }
}

CASE(tells_of_loss) {
  int fd = open_self(SAMPLED(.sample_type = LARGE, .read_format = FORMAT_LOST));
  Page *page = map_ring(fd, 1, WRITABLE);
  WORK_UNTIL(lost_by(fd) >= 3);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  u64 lost = lost_by(fd);
  CHECK(head_of(page) < PAGE && head_of(page) > PAGE - 2 * LARGE_BYTES);
  page->data_tail = head_of(page);
  ioctl(fd, PERF_EVENT_IOC_ENABLE, 0);
  Record *record;
  WORK_UNTIL(record = next_record(page, PERF_RECORD_LOST));
  EQUAL(record->words[0], id_of(fd));
  EQUAL(record->words[1], lost);
}

CASE(overwrites_a_read_only_ring) {
  Page *page = map_ring(open_self(SAMPLED(.sample_type = LARGE)), 1, PROT_READ);
  WORK_UNTIL(head_of(page) > 2 * PAGE);
}

CASE(writes_backward_and_pauses) {
  int fd = open_self(SAMPLED(.write_backward = 1, .read_format = FORMAT_LOST));
  Page *page = map_ring(fd, 1, PROT_READ);
  WORK_UNTIL(-head_of(page) >= 10 * 24);
  EQUAL(ioctl(fd, PERF_EVENT_IOC_PAUSE_OUTPUT, 1), 0);
  u64 head = head_of(page), newest = record_at(page, head)->words[1];
  CHECK(record_at(page, head + 24)->words[1] < newest);
  WORK_UNTIL(lost_by(fd) > 0);
  EQUAL(head_of(page), head);
  EQUAL(ioctl(fd, PERF_EVENT_IOC_PAUSE_OUTPUT, 0), 0);
  WORK_UNTIL(head_of(page) != head);
}

CASE(survives_scribbling) {
  int fd = open_self(SAMPLED());
  Page *page = map_ring(fd, 1, WRITABLE);
  for (int byte = 0; byte < 256; byte += 51) {
    memset(page, byte, PAGE);
    spin(500000);
    CHECK(count_of(fd) > 0);
  }
}

CASE(shares_a_ring) {
  int owner = open_self(DUMMY()), fd = open_self(SAMPLED(.sample_type = PERF_SAMPLE_ID));
  FAILS(ioctl(fd, PERF_EVENT_IOC_SET_OUTPUT, owner), EINVAL);
  Page *page = map_ring(owner, 1, WRITABLE);
  FAILS(ioctl(open_on(DUMMY(), 0, 0, -1), PERF_EVENT_IOC_SET_OUTPUT, owner), EINVAL);
  EQUAL(ioctl(fd, PERF_EVENT_IOC_SET_OUTPUT, owner), 0);
  Record *sample;
  WORK_UNTIL(sample = next_record(page, PERF_RECORD_SAMPLE));
  EQUAL(sample->words[0], id_of(fd));
  EQUAL(ioctl(fd, PERF_EVENT_IOC_SET_OUTPUT, -1L), 0);
  u64 head = head_of(page);
  some_work();
  count_of(fd);
  EQUAL(head_of(page), head);
}

CASE(changes_its_period) {
  int fd = open_self(SAMPLED(.sample_type = PERF_SAMPLE_PERIOD, .sample_period = 1ULL << 40));
  Page *page = map_ring(fd, 1, WRITABLE);
  FAILS(ioctl(fd, PERF_EVENT_IOC_PERIOD, &(u64){0}), EINVAL);
  FAILS(ioctl(fd, PERF_EVENT_IOC_PERIOD, &(u64){1ULL << 63}), EINVAL);
  EQUAL(ioctl(fd, PERF_EVENT_IOC_PERIOD, &(u64){PERIOD}), 0);
  WORK_UNTIL(next_record(page, PERF_RECORD_SAMPLE));
}

CASE(wakes_poll_and_select_once) {
  int fd = open_self(SAMPLED(.wakeup_events = 3));
  EQUAL(poll_now(fd), POLLHUP);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  Page *page = map_ring(fd, 8, WRITABLE);
  EQUAL(poll_now(fd), 0);
  ioctl(fd, PERF_EVENT_IOC_ENABLE, 0);
  WORK_UNTIL(head_of(page) >= 3 * 24);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  EQUAL(poll_now(fd), POLLIN);
  EQUAL(poll_now(fd), 0);
  ioctl(fd, PERF_EVENT_IOC_ENABLE, 0);
  WORK_UNTIL(head_of(page) >= page->data_size / 4);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  fd_set set = {0};
  FD_SET(fd, &set);
  EQUAL(select(fd + 1, &set, NULL, NULL, &(struct timeval){0}), 1);
  EQUAL(poll_now(fd), 0);
  munmap(page, 9 * PAGE);
  EQUAL(poll_now(fd), POLLHUP);
}

CASE(wakes_epoll_at_the_watermark) {
  int fd = open_self(SAMPLED(.watermark = 1, .wakeup_watermark = 200, .disabled = 1)), epoll = epoll_create1(0);
  Page *page = map_ring(fd, 1, WRITABLE);
  struct epoll_event event = {EPOLLIN, {.u64 = 77}};
  EQUAL(epoll_ctl(epoll, EPOLL_CTL_ADD, fd, &event), 0);
  ioctl(fd, PERF_EVENT_IOC_ENABLE, 0);
  WORK_UNTIL(epoll_wait(epoll, &event, 1, 0) == 1);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  CHECK(event.events == EPOLLIN && event.data.u64 == 77 && head_of(page) > 200);
  epoll_wait(epoll, &event, 1, 0);
  EQUAL(epoll_wait(epoll, &event, 1, 0), 0);
}

MODEL_CASE(samples_branches) {
  int fd = open_self(SAMPLED(.sample_type = PERF_SAMPLE_BRANCH_STACK, .branch_sample_type = PERF_SAMPLE_BRANCH_ANY));
  Page *page = map_ring(fd, 8, WRITABLE);
  some_work();
  count_of(fd);
  Record *sample = next_record(page, PERF_RECORD_SAMPLE);
  CHECK(sample && sample->words[0] == 32 && in_spin(sample->words[1]) && sample->words[2] < sample->words[1]);
}

MODEL_CASE(takes_a_sample_for_each_period) {
  int fd = open_self(SAMPLED()), samples = 0;
  Page *page = map_ring(fd, 8, WRITABLE);
  some_work();
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  while (next_record(page, PERF_RECORD_SAMPLE)) samples++;
  EQUAL(samples, count_of(fd) / PERIOD);
}
