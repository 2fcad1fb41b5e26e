/* Has libpfm4 find the PMU and encode a vendor's event, and counts a loop with it. */
#include <perfmon/pfmlib_perf_event.h>
#include <stdio.h>

int main(int argc, char **argv) {
  struct perf_event_attr attr = {.size = sizeof attr};
  char *name;
  pfm_perf_encode_arg_t request = {.attr = &attr, .fstr = &name, .size = sizeof request};
  if (pfm_initialize() || pfm_get_os_event_encoding(argv[1], PFM_PLM3, PFM_OS_PERF_EVENT, &request)) return 1;
  long fd = perf_event_open(&attr, 0, -1, -1, 0), count = 0, turns = 1000000;
  asm volatile("1: dec %0; jnz 1b" : "+r"(turns));
  if (read(fd, &count, sizeof count) < 0) return 2;
  printf("%s %ld\n", name, count / 10000);
}
