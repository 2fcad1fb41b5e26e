/* The records that are not samples. */
#include "cases.h"

#include <sys/ptrace.h>
#include <sys/stat.h>

CASE(records_names_and_mappings) {
  int fd = open_self(DUMMY(.comm = 1, .mmap = 1, .mmap2 = 1, .mmap_data = 1, .sample_id_all = 1, .sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_ID));
  Page *page = map_ring(fd, 4, WRITABLE);
  prctl(PR_SET_NAME, "renamed");
  char *code = mmap(NULL, PAGE, PROT_READ | PROT_EXEC, MAP_PRIVATE, open("/bin/sh", O_RDONLY), PAGE);
  char *data = mmap(NULL, 100, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  u64 id = id_of(fd);
  Record *record = next_record(page, PERF_RECORD_COMM);
  CHECK(record && record->words[0] == thread_word() && strcmp((char *)&record->words[1], "renamed") == 0);
  CHECK(record->words[2] == thread_word() && record->words[3] == id && record->header.size == 40);
  record = next_record(page, PERF_RECORD_MMAP2);
  CHECK(record && record->words[1] == (u64)code && record->words[2] == PAGE && record->words[3] == PAGE);
  CHECK(record->words[7] == (PROT_READ | PROT_EXEC | (u64)MAP_PRIVATE << 32) && strstr((char *)&record->words[8], "sh"));
  record = next_record(page, PERF_RECORD_MMAP2);
  CHECK(record && record->header.misc & PERF_RECORD_MISC_MMAP_DATA && record->words[1] <= (u64)data);
  EQUAL(strcmp((char *)&record->words[8], "//anon"), 0);
}

CASE(records_forks_exits_and_switches) {
  int cpu = pin_to_first_cpu();
  int fd = open_on(DUMMY(.task = 1, .comm = 1, .comm_exec = 1, .inherit = 1, .inherit_stat = 1), 0, cpu, -1);
  Page *page = map_ring(fd, 4, WRITABLE);
  u64 child = fork(), both = child | (u64)getpid() << 32;
  if (child == 0) execl("/bin/true", "true", NULL);
  await(child);
  Record *record = next_record(page, PERF_RECORD_FORK);
  CHECK(record && record->words[0] == both && record->words[1] == both);
  record = next_record(page, PERF_RECORD_COMM);
  CHECK(record && record->header.misc & PERF_RECORD_MISC_COMM_EXEC && strcmp((char *)&record->words[1], "true") == 0);
  record = next_record(page, PERF_RECORD_EXIT);
  CHECK(record && record->words[0] == both);
  /* Some releases of Linux lose this one. */
  if (kind.type == PERF_TYPE_HARDWARE) CHECK(next_record(page, PERF_RECORD_READ));

  page = map_ring(fd = open_self(DUMMY(.context_switch = 1)), 4, WRITABLE);
  usleep(20000);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  do CHECK(record = next_record(page, PERF_RECORD_SWITCH));
  while (record->header.misc != PERF_RECORD_MISC_SWITCH_OUT);
  CHECK((record = next_record(page, PERF_RECORD_SWITCH)) && record->header.misc == 0);
}

static void expect_mapping(Page *page, const char *name, u64 protection, u64 flags) {
  Record *record = next_record(page, PERF_RECORD_MMAP2);
  CHECK(record && strcmp((char *)&record->words[8], name) == 0);
  EQUAL(record->words[7], protection | flags << 32);
}

CASE(records_every_kind_of_mapping) {
  int fd = open_self(DUMMY(.mmap = 1, .mmap2 = 1, .mmap_data = 1));
  Page *page = map_ring(fd, 4, WRITABLE);
  expect_mapping(page, "anon_inode:[perf_event]", WRITABLE, MAP_SHARED);
  char *shared = mmap(NULL, PAGE, WRITABLE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  expect_mapping(page, "/dev/zero (deleted)", WRITABLE, MAP_SHARED);
  mprotect(shared, PAGE, WRITABLE);
  mprotect(shared, PAGE, PROT_READ);
  expect_mapping(page, "/dev/zero (deleted)", PROT_READ, MAP_SHARED);
  mmap(NULL, PAGE, PROT_READ | PROT_EXEC, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  expect_mapping(page, "/dev/zero (deleted)", PROT_READ | PROT_EXEC, MAP_SHARED);
  sbrk(100 * PAGE);
  Record *record = next_record(page, PERF_RECORD_MMAP2);
  CHECK(record && record->words[1] + record->words[2] >= (u64)sbrk(0) && record->words[2] >= 100 * PAGE);
  CHECK(!next_record(page, PERF_RECORD_MMAP2));
}

static void execute_true(void) { execl("/bin/true", "true", NULL); }

CASE(records_what_exec_maps) {
  int gate, child = gated_child(&gate, execute_true), found = 0;
  Page *page = map_ring(open_on(DUMMY(.mmap = 1, .mmap_data = 1), child, -1, -1), 8, WRITABLE);
  EQUAL(write(gate, "", 1), 1);
  await(child);
  const char *names[] = {"[stack]", "[vdso]", "/true", "/ld-", "/libc"};
  for (Record *record; (record = next_record(page, PERF_RECORD_MMAP));)
    for (int n = 0; n < 5; n++) found |= !!strstr((char *)&record->words[4], names[n]) << n;
  EQUAL(found, 31);
}

static void execute_under_ptrace(void) { ptrace(PTRACE_TRACEME, 0, 0, 0), execute_true(); }

CASE(records_an_exec_before_ptrace_stops_at_it) {
  int gate, child = gated_child(&gate, execute_under_ptrace), status;
  Page *page = map_ring(open_on(DUMMY(.comm = 1), child, -1, -1), 1, WRITABLE);
  EQUAL(write(gate, "", 1), 1);
  CHECK(wait(&status) == child && WSTOPSIG(status) == SIGTRAP && next_record(page, PERF_RECORD_COMM));
  int too_late = open_on(ATTR(.disabled = 1, .enable_on_exec = 1), child, -1, -1), fd = open_on(ATTR(), child, -1, -1);
  ptrace(PTRACE_CONT, child, 0, 0);
  await(child);
  CHECK(count_of(too_late) == 0 && count_of(fd) > 0);
}

CASE(records_names_that_are_written_to_proc) {
  Page *page = map_ring(open_self(DUMMY(.comm = 1)), 1, WRITABLE);
  const char *paths[] = {"/proc/self/comm", "/proc/thread-self/comm", "/proc/%d/comm"};
  for (int n = 0; n < 3; n++) {
    char path[32];
    sprintf(path, paths[n], getpid());
    EQUAL(write(open(path, O_WRONLY), "named" + n, 5 - n), 5 - n);
    Record *record = next_record(page, PERF_RECORD_COMM);
    CHECK(record && record->words[0] == thread_word() && strcmp((char *)&record->words[1], "named" + n) == 0);
  }
}

CASE(records_namespaces) {
  int fd = try_open(DUMMY(.namespaces = 1), 0, -1, -1, 0);
  if (fd < 0 && errno == EACCES && geteuid() != 0) return;
  Page *page = map_ring(fd, 1, WRITABLE);
  u64 child = fork();
  if (child == 0) _exit(0);
  await(child);
  struct stat names;
  EQUAL(stat("/proc/self/ns/uts", &names), 0);
  Record *record = next_record(page, PERF_RECORD_NAMESPACES);
  CHECK(record && record->words[0] == (child | child << 32) && record->words[1] == NR_NAMESPACES);
  CHECK(record->words[2 + 2 * UTS_NS_INDEX] == names.st_dev && record->words[3 + 2 * UTS_NS_INDEX] == names.st_ino);
  if (unshare(CLONE_NEWUTS) != 0) return;
  record = next_record(page, PERF_RECORD_NAMESPACES);
  CHECK(record && record->words[0] == thread_word() && record->words[3 + 2 * UTS_NS_INDEX] != names.st_ino);
}
