/* Tests of perf_event_open. Those written with CASE use only the event that `kind` names, so with the clock they
   also run on a real kernel, which checks the test. Those written with MODEL_CASE need a PMU that counts exactly. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define PAGE 4096
#define WILD ((void *)8)
/* In nanoseconds, or in instructions. */
#define PERIOD 100000

typedef struct perf_event_attr Attr;
typedef struct perf_event_mmap_page Page;
typedef uint64_t u64;

void add_case(const char *name, void (*run)(void), int needs_pmu);
#define DEFINE_CASE(name, needs_pmu) \
  static void name(void); \
  __attribute__((constructor)) static void add_##name(void) { add_case(#name, name, needs_pmu); } \
  static void name(void)
#define CASE(name) DEFINE_CASE(name, 0)
#define MODEL_CASE(name) DEFINE_CASE(name, 1)

void differs(const char *file, int line, const char *text, long got, long wanted);
#define EQUAL(got, wanted) differs(__FILE__, __LINE__, #got, (long)(got), (long)(wanted))
#define CHECK(condition) EQUAL(!!(condition), 1)
#define FAILS(call, code) EQUAL((long)(call) == -1 ? errno : 0, code)
/* Works until the condition holds, and fails if it never does. */
#define WORK_UNTIL(condition) \
  for (int tries = 0; !(condition); tries++) CHECK(tries < 20000), spin(10000)

/* The event under test, in user mode only, with these fields as well. */
extern Attr kind;
#define ATTR(...) (&(Attr){.size = sizeof(Attr), .type = kind.type, .config = kind.config, .exclude_kernel = 1, __VA_ARGS__})
#define DUMMY(...) ATTR(.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_DUMMY, __VA_ARGS__)

int try_open(void *attr, int pid, int cpu, int group, unsigned long flags);
int open_on(Attr *attr, int pid, int cpu, int group);
#define open_self(attr) open_on(attr, 0, -1, -1)
u64 count_of(int fd);
u64 id_of(int fd);
/* Executes two instructions for each turn. */
void spin(long turns);
int pin_to_first_cpu(void);
void await(int pid);
/* A child that waits until a byte is written to *gate, does this and exits. */
int gated_child(int *gate, void (*action)(void));
void some_work(void);
/* The pid and tid, as records have them. */
u64 thread_word(void);
short poll_now(int fd);

typedef struct {
  struct perf_event_header header;
  u64 words[8191];
} Record;

Page *map_ring(int fd, int pages, int protection);
#define WRITABLE (PROT_READ | PROT_WRITE)
u64 head_of(Page *page);
Record *record_at(Page *page, u64 position);
/* Takes records out of the ring up to the next of that type. Null if there is none. */
Record *next_record(Page *page, unsigned type);
