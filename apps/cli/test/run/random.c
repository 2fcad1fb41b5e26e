/* Usage: random SEED CALLS KINDS. Makes seeded random calls on the first KINDS of a list of events, and prints
   each with its errno. The first two are software events, so a real kernel's answers can be compared. */
#include "cases.h"

#define SLOTS 8
#define PICK(...) ((u64[]){__VA_ARGS__})[below(sizeof((u64[]){__VA_ARGS__}) / 8)]

static u64 state;
static int fds[SLOTS];
static struct {
  char *start;
  size_t size;
} maps[SLOTS];

static u64 next(void) {
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return state ^ state >> 32;
}

static unsigned below(unsigned limit) { return (next() >> 20) % limit; }
static u64 rarely(u64 value) { return below(40) ? 0 : value; }

static u64 some_bits(int width, int count) {
  u64 bits = 0;
  for (int n = below(count + 1); n > 0; n--) bits |= 1ULL << below(width);
  return bits;
}

static void *random_attr(int kinds) {
  static const u64 events[][2] = {{1, 9}, {1, 1}, {0, 1}, {0, 0}, {0, 4}, {1, 2}, {1, 3}, {3, 0}, {4, 0x1c4}, {4, 0x81d0}};
  static union {
    Attr attr;
    u64 words[512];
  } memory;
  const u64 *event = events[below(kinds)];
  memset(&memory, 0, sizeof memory);
  memory.attr = (Attr){
      .type = event[0],
      .size = below(20) ? 128 : PICK(0, 8, 64, 72, 96, 120, 300, 4096, 4097),
      .config = event[1] + rarely(1000),
      .sample_period = PICK(0, 0, 1000, 50000, 1000000, 1ULL << 40) | rarely(1ULL << 63),
      .sample_type = some_bits(25, 3) | rarely(1ULL << 35),
      .read_format = below(32) | rarely(64),
      .wakeup_events = PICK(0, 1, 100, -1),
      .branch_sample_type = some_bits(17, 2),
      .sample_regs_user = PICK(0xff0fff, 0x100, 0x100, 0x1000, 0),
      .sample_stack_user = PICK(0, 64, 8192, 65528, 65535, 3),
      .clockid = PICK(1, 1, 4, 0, 2, 99),
      .sample_regs_intr = PICK(0xff0fff, 1, 1, 0),
      .sample_max_stack = PICK(0, 0, 5, 127, 128),
  };
  /* All the flags but sigtrap, which would end us. */
  memory.words[5] = some_bits(37, 4) | rarely(1ULL << 50);
  memory.words[30] = rarely(1);
  return below(50) ? &memory : WILD;
}

static int some_fd(void) { return below(30) ? fds[below(SLOTS)] : PICK(-1, 999); }

static long random_ioctl(int kinds) {
  static u64 value;
  value = PICK(0, 1, 5000, 100001, 1ULL << 63);
  u64 pointer = below(10) ? (u64)&value : (u64)WILD;
  int fd = some_fd(), kind = below(10);
  printf("ioctl %d of %d", kind, fd);
  switch (kind) {
  case 0: return ioctl(fd, PERF_EVENT_IOC_PERIOD, pointer);
  case 1: return ioctl(fd, PERF_EVENT_IOC_ID, pointer);
  case 2: return ioctl(fd, PERF_EVENT_IOC_SET_OUTPUT, (long)some_fd());
  case 3: return ioctl(fd, PERF_EVENT_IOC_PAUSE_OUTPUT, below(2));
  case 4: return ioctl(fd, PERF_EVENT_IOC_REFRESH, PICK(0, 1, 3, -1));
  case 5: return ioctl(fd, 0x2420 + below(32), pointer);
  default: return ioctl(fd, PICK(PERF_EVENT_IOC_ENABLE, PERF_EVENT_IOC_DISABLE, PERF_EVENT_IOC_RESET), below(2));
  }
}

static long random_call(int kinds) {
  static u64 buffer[64];
  int slot = below(SLOTS), fd = some_fd();
  switch (below(12)) {
  case 0 ... 3: {
    Attr *attr = random_attr(kinds);
    int group = below(3) ? -1 : fd, cpu = PICK(-1, -1, -1, -1, 0, 1, 9999), pid = below(15) ? 0 : PICK(-1, 0x7ffffff0);
    u64 flags = below(8) ? 0 : below(17);
    printf("open %d %d %d %lu", pid, cpu, group, flags);
    for (int n = 0; attr != WILD && n < 14; n++) printf(" %lx", ((u64 *)attr)[n]);
    int opened = syscall(SYS_perf_event_open, attr, pid, cpu, group, flags);
    if (opened >= 0) close(fds[slot]), fds[slot] = opened;
    return opened;
  }
  case 4 ... 6: return random_ioctl(kinds);
  case 7: printf("read %d", fd); return syscall(SYS_read, fd, below(10) ? buffer : WILD, PICK(0, 8, 24, 512, 512));
  case 8: {
    size_t size = PICK(1, 2, 2, 3, 4, 17, 1 << 20 | 1) * PAGE;
    printf("mmap %d %zu", fd, size);
    char *start = mmap(NULL, size, WRITABLE, below(10) ? MAP_SHARED : MAP_PRIVATE, fd, rarely(PAGE));
    if (start == MAP_FAILED) return -1;
    if (maps[slot].start) munmap(maps[slot].start, maps[slot].size);
    maps[slot].start = start, maps[slot].size = size;
    return 0;
  }
  case 9:
    printf("scribble");
    for (int n = 0; n < 4; n++) {
      u64 word = PICK(1, 2, 128, 129, 129), value = next();
      if (maps[slot].start) ((u64 *)maps[slot].start)[word] = value;
    }
    return 0;
  case 10: printf("prctl"); return prctl(PR_TASK_PERF_EVENTS_DISABLE + below(2));
  default:
    printf("work");
    int child = below(20) ? -1 : fork();
    for (volatile int n = 0; n < 3000; n++) {}
    if (child == 0) _exit(0);
    return child > 0 ? waitpid(child, NULL, 0) - child : 0;
  }
}

int main(int argc, char **argv) {
  state = atoi(argv[1]);
  memset(fds, -1, sizeof fds);
  for (int n = atoi(argv[2]); n > 0; n--) {
    long result = random_call(atoi(argv[3]));
    printf(": %s\n", result < 0 ? strerrorname_np(errno) : "ok");
  }
}
