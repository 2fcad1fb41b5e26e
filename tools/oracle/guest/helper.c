/* Odd jobs inside the guest that busybox cannot do. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/perf_event.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include "../kernel/probe.h"

#ifdef __aarch64__
/* Semihosting's call 3 writes one byte. */
static void put(char *bytes, int n) {
  while (n--) asm volatile("mov x0, #3; mov x1, %0; hlt #0xf000" ::"r"(bytes++) : "x0", "x1", "memory");
}
#else
#include <sys/io.h>
static void put(char *bytes, int n) {
  iopl(3);
  outsb(0xe9, bytes, n);
}
#endif

/* Copies standard input to QEMU's debug channel, which is far quicker than the serial line. */
static int send(void) {
  static char buffer[1 << 16];
  for (int n; (n = read(0, buffer, sizeof buffer)) > 0;) put(buffer, n);
  return 0;
}

/* The program that perf measures. */
static int spin(int seconds) {
  struct timespec t;
  do {
    for (volatile int i = 0; i < 20000; i++);
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t);
  } while (t.tv_sec < seconds);
  return 0;
}

/* Holds what the NMI watchdog would while a command runs. `type` is CPU 1's PMU on a hybrid machine, else 0. */
static int watchdog(__u64 type, char **command) {
  for (int cpu = 0; cpu < 2; cpu++) {
    struct perf_event_attr a = {.size = sizeof a, .config = cpu * type << 32, .pinned = 1, .sample_period = 26000000000};
    if (syscall(SYS_perf_event_open, &a, -1, cpu, -1, 0) < 0) return 99;
  }
  return execvp(command[0], command);
}

int main(int argc, char **argv) {
  if (argc == 2 && !strcmp(argv[1], "send")) return send();
  if (argc >= 2 && !strcmp(argv[1], "spin")) return spin(argc > 2 ? atoi(argv[2]) : 2);
  if (argc == 2 && !strcmp(argv[1], "forget")) return ioctl(open("/proc/probe", O_RDONLY), PROBE_FORGET, 0);
  if (argc == 4 && !strcmp(argv[1], "rank"))
    return sched_setscheduler(atoi(argv[2]), SCHED_FIFO, &(struct sched_param){atoi(argv[3])});
  if (argc > 3 && !strcmp(argv[1], "watchdog")) return watchdog(atoi(argv[2]), argv + 3);
  if (argc > 2 && !strcmp(argv[1], "user")) return setgid(1000) || setuid(1000) || execvp(argv[2], argv + 2);
  return 2;
}
