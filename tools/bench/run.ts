import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Benchmark, bothTimes, CLI, type Figure, type Timing, timeCli, timeCommand } from "./harness.ts";
import { prose } from "./programs.ts";

const RUN = ["run", "--model", "icelakex", "--"];

/** Prints the mean microseconds of a read and of an rdpmc, each in the quickest of twenty rounds. */
const READER = `#include <linux/perf_event.h>
#include <stdio.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>
static double now(void) { struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return t.tv_sec * 1e6 + t.tv_nsec / 1e3; }
int main(void) {
  struct perf_event_attr attr = {.config = PERF_COUNT_HW_INSTRUCTIONS, .exclude_kernel = 1};
  long fd = syscall(298, &attr, 0, -1, -1, 0), count;
  struct perf_event_mmap_page *page = mmap(0, 4096, PROT_READ, MAP_SHARED, fd, 0);
  for (int rdpmc = 0; rdpmc < 2; rdpmc++) {
    double best = 1e9;
    for (int round = 0; round < 20; round++) {
      double start = now();
      for (int n = 0; n < 1000; n++)
        if (rdpmc) asm volatile("rdpmc" :: "c"(page->index - 1) : "eax", "edx");
        else if (read(fd, &count, 8) != 8) return 2;
      double mean = (now() - start) / 1000;
      if (mean < best) best = mean;
    }
    printf("%f ", best);
  }
}`;

function reads(cwd: string): Figure[] {
  writeFileSync(join(cwd, "reader.c"), READER);
  execFileSync("cc", ["-O1", "reader.c", "-o", "reader"], { cwd });
  const printed = execFileSync(process.execPath, [CLI, ...RUN, "./reader"], { cwd, encoding: "utf8" }).split(
    " ",
  );
  const whole = timeCli([...RUN, "./reader"], 1, cwd);
  return ["read", "rdpmc"].map((call, n) => ({
    what: `run: one ${call}`,
    value: Number(printed[n]),
    unit: "µs",
    against: `target 50 µs; 40,000 of both take ${bothTimes(whole)}`,
  }));
}

/** Opens and closes as many events as its argument says. */
const OPENER = `#include <linux/perf_event.h>
#include <stdlib.h>
#include <unistd.h>
int main(int argc, char **argv) {
  struct perf_event_attr attr = {.config = PERF_COUNT_HW_INSTRUCTIONS, .exclude_kernel = 1};
  long fd = 0;
  for (int n = atoi(argv[1]); n > 0; n--)
    if ((fd = syscall(298, &attr, 0, -1, -1, 0)) < 0) return 2;
  while (fd > 2) close(fd--);
}`;

function opens(cwd: string): Figure[] {
  writeFileSync(join(cwd, "opener.c"), OPENER);
  execFileSync("cc", ["-O1", "opener.c", "-o", "opener"], { cwd });
  const time = (events: number): Timing =>
    timeCommand(["prlimit", "--nofile=8192", process.execPath, CLI, ...RUN, "./opener", `${events}`], 1, cwd);
  const [few, many] = [time(2000), time(8000)];
  return [
    {
      what: "run: opening and closing 8,000 events",
      value: many.ms,
      unit: "ms",
      against: `${bothTimes(many)}; 2,000 take ${bothTimes(few)}`,
    },
  ];
}

function withoutEvents(cwd: string): Figure[] {
  writeFileSync(join(cwd, "input"), prose(20_000_000));
  const command = ["gzip", "-c", "input"];
  const ours = timeCli([...RUN, ...command], 2, cwd);
  const bare = timeCommand(["valgrind", "--tool=none", ...command], 2, cwd);
  const against = `${bothTimes(ours)}; bare Valgrind ${bothTimes(bare)}; target 1.15`;
  return [
    {
      what: "run: gzip of 20 MB, which opens no event",
      value: ours.ms / bare.ms,
      unit: "× bare Valgrind",
      against,
    },
  ];
}

function perfStat(): Figure[] {
  const timing = timeCli([...RUN, "perf", "stat", "true"], 5);
  return [
    {
      what: "run: perf stat true",
      value: timing.ms,
      unit: "ms",
      against: `${bothTimes(timing)}; target 1 s`,
    },
  ];
}

export const benchmarks: Benchmark[] = [
  { name: "run reads", run: reads },
  { name: "run opens", run: opens },
  { name: "run without events", run: withoutEvents },
  { name: "run perf stat", run: perfStat },
];
