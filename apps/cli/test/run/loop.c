/* Counts a loop between enable and disable, as a benchmark harness would. */
#include <linux/perf_event.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
  struct perf_event_attr attr = {.config = PERF_COUNT_HW_INSTRUCTIONS, .disabled = 1, .exclude_kernel = 1};
  long fd = syscall(SYS_perf_event_open, &attr, 0, -1, -1, 0), count;
  long turns = 1000000, number = SYS_ioctl, command = PERF_EVENT_IOC_ENABLE;
  asm volatile("syscall; 1: dec %0; jnz 1b; mov $16, %%eax; inc %%esi; syscall"
               : "+r"(turns), "+a"(number), "+S"(command) : "D"(fd), "d"(0) : "rcx", "r11", "memory");
  if (read(fd, &count, sizeof count) != sizeof count) return 1;
  printf("%ld instructions\n", count);
}
