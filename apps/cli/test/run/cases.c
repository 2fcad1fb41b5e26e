/* Usage: cases clock|instructions [NAME]. Runs each case in a process of its own, and prints how it went. */
#include "cases.h"

Attr kind = {.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_TASK_CLOCK};
static struct {
  const char *name;
  void (*run)(void);
  int needs_pmu;
} cases[200];
static int count;

void add_case(const char *name, void (*run)(void), int needs_pmu) {
  cases[count++] = (typeof(cases[0])){name, run, needs_pmu};
}

void differs(const char *file, int line, const char *text, long got, long wanted) {
  if (got == wanted) return;
  dprintf(1, "%s:%d: %s is %ld, not %ld; ", basename(file), line, text, got, wanted);
  _exit(1);
}

int try_open(void *attr, int pid, int cpu, int group, unsigned long flags) {
  return syscall(SYS_perf_event_open, attr, pid, cpu, group, flags);
}

int open_on(Attr *attr, int pid, int cpu, int group) {
  int fd = try_open(attr, pid, cpu, group, 0);
  EQUAL(fd < 0 ? errno : 0, 0);
  return fd;
}

u64 count_of(int fd) {
  u64 values[8];
  CHECK(read(fd, values, sizeof values) >= 8);
  return values[0];
}

u64 id_of(int fd) {
  u64 id;
  EQUAL(ioctl(fd, PERF_EVENT_IOC_ID, &id), 0);
  return id;
}

__attribute__((noinline)) void spin(long turns) { asm volatile("1: dec %0; jnz 1b" : "+r"(turns)::"memory"); }

void some_work(void) { spin(1000000); }

int pin_to_first_cpu(void) {
  cpu_set_t set;
  int cpu = 0;
  EQUAL(sched_getaffinity(0, sizeof set, &set), 0);
  while (!CPU_ISSET(cpu, &set)) cpu++;
  CPU_ZERO(&set);
  CPU_SET(cpu, &set);
  EQUAL(sched_setaffinity(0, sizeof set, &set), 0);
  return cpu;
}

void await(int pid) {
  int status;
  while (waitpid(pid, &status, 0) < 0) EQUAL(errno, EINTR);
  EQUAL(status, 0);
}

int gated_child(int *gate, void (*action)(void)) {
  int ends[2];
  EQUAL(pipe(ends), 0);
  int pid = fork();
  if (pid == 0) {
    close(ends[1]);
    if (read(ends[0], &pid, 1) == 1) action();
    _exit(0);
  }
  *gate = ends[1];
  return pid;
}

u64 thread_word(void) { return getpid() | (u64)gettid() << 32; }

short poll_now(int fd) {
  struct pollfd watched = {fd, POLLIN | POLLOUT};
  CHECK(poll(&watched, 1, 0) >= 0);
  return watched.revents;
}

Page *map_ring(int fd, int pages, int protection) {
  Page *page = mmap(NULL, (1 + pages) * PAGE, protection, MAP_SHARED, fd, 0);
  EQUAL(page == MAP_FAILED ? errno : 0, 0);
  return page;
}

u64 head_of(Page *page) { return __atomic_load_n(&page->data_head, __ATOMIC_ACQUIRE); }

Record *record_at(Page *page, u64 position) {
  static Record record;
  u64 *data = (u64 *)((char *)page + page->data_offset), words = page->data_size / 8;
  for (unsigned i = 0; i == 0 || i < record.header.size / 8; i++)
    memcpy((u64 *)&record + i, &data[(position / 8 + i) % words], 8);
  return &record;
}

Record *next_record(Page *page, unsigned type) {
  while (page->data_tail < head_of(page)) {
    Record *record = record_at(page, page->data_tail);
    CHECK(record->header.size >= 8);
    __atomic_store_n(&page->data_tail, page->data_tail + record->header.size, __ATOMIC_RELEASE);
    if (record->header.type == type) return record;
  }
  return NULL;
}

int main(int argc, char **argv) {
  /* As the program that a case executes: works, and says whether a descriptor is still an event's. */
  if (strcmp(argv[1], "exec") == 0) {
    some_work();
    return argc > 2 && (count_of(atoi(argv[2])) == 0 || fcntl(atoi(argv[3]), F_GETFD) != -1);
  }
  int has_pmu = strcmp(argv[1], "instructions") == 0;
  if (has_pmu) kind = (Attr){.type = PERF_TYPE_HARDWARE, .config = PERF_COUNT_HW_INSTRUCTIONS};
  for (int i = 0; i < count; i++) {
    if ((cases[i].needs_pmu && !has_pmu) || (argc > 2 && !strstr(cases[i].name, argv[2]))) continue;
    int pid = fork(), status;
    if (pid == 0) {
      alarm(200);
      cases[i].run();
      _exit(0);
    }
    waitpid(pid, &status, 0);
    if (status) dprintf(1, "status %#x: ", status);
    dprintf(1, "%s %s\n", status ? "FAILED" : "ok", cases[i].name);
  }
}
