/*
 * play /CGROUP... MSR...: runs the cases on standard input, and prints what the kernel did after each step.
 *
 * A case is lines of "ACTOR OP CPU ARGUMENTS", then a dot. Actors are processes that share their files and take
 * turns, spinning in between. Actors 0 and 1 have no events, and stand for the idle tasks of CPUs 0 and 1. The rest
 * are the case's tasks. Real-time priorities alone decide who is on a CPU: a task that is on one outranks its idler,
 * and one that is not ranks below. So no task runs unasked, and every switch passes through an idler.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <linux/sched.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include "../kernel/probe.h"

#ifdef __aarch64__
#define PAUSE "yield"
#else
#define PAUSE "pause"
#endif

enum { WAITING = 1, IDLER = 50, RUNNING = 99 };
enum { FIRST_TASK = 2, ACTORS = 32, LINES = 2048, EVENTS = 256, TRIES = 6, RUNNING_STATE = 1 };

static struct {
  struct { int actor, cpu, arg; char op, text[200]; } lines[LINES];
  volatile int turn, stopped;
  int disturbed, events, fds[EVENTS], pids[ACTORS], length;
  char out[1 << 22];
} *s;
static int probe, watched[8], watching, cgroups[8];

#define SAY(...) (s->length += sprintf(s->out + s->length, __VA_ARGS__))

static void pin(int pid, int cpu) {
  cpu_set_t set;
  CPU_ZERO(&set);
  CPU_SET(cpu, &set);
  sched_setaffinity(pid, sizeof set, &set);
}

static void rank(int pid, int priority) { sched_setscheduler(pid, SCHED_FIFO, &(struct sched_param){priority}); }

static long switches(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_nvcsw + usage.ru_nivcsw;
}

/* Gives 0, an errno, or -1 if its leader is not open. */
static int open_event(const char *text) {
  struct perf_event_attr a = {.size = sizeof a};
  int actor, cpu, leader, cgroup, *fd = s->fds + s->events++;
  /* The flags are the word after read_format. */
  sscanf(text, "%x %llx %llx %llx %llx %llx %llx %llx %d %d %d %d", &a.type, &a.config, &a.config1, &a.config2, &a.sample_period,
         &a.sample_type, &a.branch_sample_type, &a.read_format + 1, &actor, &cpu, &leader, &cgroup);
  if (leader >= 0 && s->fds[leader] < 0) return *fd = -1;
  const int target = cgroup >= 0 ? cgroups[cgroup] : actor < 0 ? -1 : s->pids[actor];
  *fd = syscall(SYS_perf_event_open, &a, target, cpu, leader < 0 ? -1 : s->fds[leader],
                cgroup >= 0 ? PERF_FLAG_PID_CGROUP : 0);
  return *fd < 0 ? errno : 0;
}

/* One line: the result, each event and then its copies as /TASK:STATE, a bar, and the watched registers. */
static void snapshot(int result, int cpu) {
  SAY("%d", result);
  for (int i = 0; i < s->events; i++) {
    SAY(s->fds[i] < 0 ? " -" : " ");
    for (int copy = 0; s->fds[i] >= 0; copy++) {
      struct probe_event e = {.fd = s->fds[i], .copy = copy};
      if (ioctl(probe, PROBE_EVENT, &e)) break;
      for (int actor = FIRST_TASK; copy && actor < ACTORS; actor++)
        if (s->pids[actor] == e.pid) SAY("/%d:", actor - FIRST_TASK);
      if (e.state != RUNNING_STATE) SAY("%d", e.state);
      else SAY("1,%d,%llx,%llx,%llx", e.idx, e.control, e.extra_msr, e.extra_value);
      if (!s->pids[FIRST_TASK + 1]) break;
    }
  }
  SAY(" |");
  for (int i = 0; i < watching; i++) {
    struct probe_msr m = {.cpu = cpu, .msr = watched[i]};
    ioctl(probe, PROBE_MSR, &m);
    SAY(" %llx", m.value);
  }
  SAY("\n");
}

static void act(int me);

/* The child has its parent's priority, so it waits until it has been ranked. All are children of idler 0. */
static int start(const char *text, int me) {
  int actor, cgroup = -1;
  sscanf(text, "%d %d", &actor, &cgroup);
  struct clone_args how = {.flags = CLONE_FILES | (me ? CLONE_PARENT : 0), .exit_signal = me ? 0 : SIGCHLD};
  if (cgroup >= 0) how.flags |= CLONE_INTO_CGROUP, how.cgroup = cgroups[cgroup];
  int pid = syscall(SYS_clone3, &how, sizeof how);
  if (pid < 0) return errno;
  if (pid == 0) {
    act(actor);
    _exit(0);
  }
  rank(s->pids[actor] = pid, WAITING);
  return 0;
}

static int system_call(char op, int arg, const char *text, int me) {
  if (strchr("EDC", op) && s->fds[arg] < 0) return -1;
  switch (op) {
    case 'O': return open_event(text);
    case 'E': ioctl(s->fds[arg], PERF_EVENT_IOC_ENABLE, 0); break;
    case 'D': ioctl(s->fds[arg], PERF_EVENT_IOC_DISABLE, 0); break;
    case 'C': close(s->fds[arg]); s->fds[arg] = -1; break;
    case 'X': ioctl(probe, PROBE_EXEC, 0); break;
    case 'T': ioctl(probe, PROBE_TICK, arg); break;
    case 'F': return start(text, me);
  }
  return 0;
}

/* Capital ops are steps, and are answered. The others only move tasks on and off CPUs. */
static void act(int me) {
  for (long seen = -1;;) {
    int turn;
    /* QEMU gives the other CPU its turn at a pause. */
    while (!s->stopped && s->lines[turn = s->turn].actor != me) asm volatile(PAUSE);
    if (s->stopped) return;
    const char op = s->lines[turn].op;
    const int cpu = s->lines[turn].cpu, arg = s->lines[turn].arg;
    if (seen < 0) seen = switches();
    const char *text = s->lines[turn].text;
    const int result = op == 's' ? start(text, me) : op <= 'Z' ? system_call(op, arg, text, me) : 0;
    if (op <= 'Z') snapshot(result, cpu);
    /* A switch that no step asked for has rescheduled the task's events. */
    if (me >= FIRST_TASK && switches() != seen) s->disturbed = 1;
    /* A failed fork ends the case, but not before its snapshot: the other tasks then exit. */
    if (op == 'q' || (result && strchr("Fs", op))) s->stopped = 1;
    /* After each of the rest, the next line is for an actor who cannot run until it has happened. */
    s->turn++;
    if (op == 'x') return;
    if (op == 'o') rank(0, WAITING), seen = -1;
    if (op == 'i') pin(s->pids[arg], cpu), rank(s->pids[arg], RUNNING);
  }
}

/* Idler 1 sleeps between cases, so that the kernel's own threads can catch up. */
static int go[2], done[2];
static void second_idler(void) {
  pin(0, 1);
  for (char c; read(go[0], &c, 1) == 1 && c;) {
    act(1);
    if (write(done[1], &c, 1) < 0) break;
  }
  _exit(0);
}

static void play(void) {
  char c = 1;
  usleep(500);
  ioctl(probe, PROBE_FORGET, 0);
  s->turn = s->stopped = s->disturbed = s->events = s->length = 0;
  memset(s->pids, 0, sizeof s->pids);
  if (write(go[1], &c, 1) < 0) exit(1);
  act(0);
  if (read(done[0], &c, 1) < 0) exit(1);
  for (int actor = FIRST_TASK; actor < ACTORS; actor++)
    if (s->pids[actor]) waitpid(s->pids[actor], 0, 0);
  for (int i = 0; i < s->events; i++) close(s->fds[i]);
}

int main(int argc, char **argv) {
  if (chdir("/sys/fs/cgroup")) return 1;
  for (int i = 1; i < argc; i++)
    if (*argv[i] == '/') cgroups[i - 1] = open(argv[i] + 1, O_RDONLY);
    else watched[watching++] = strtoul(argv[i], 0, 16);
  probe = open("/proc/probe", O_RDONLY);
  s = mmap(0, sizeof *s, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  /* A disabled event of a bystander keeps the PMU reserved, so that no case sleeps to reserve it. */
  struct perf_event_attr keep = {.size = sizeof keep, .disabled = 1};
  syscall(SYS_perf_event_open, &keep, 0, -1, -1, 0);
  if (fork()) return wait(0) < 0;

  pin(0, 0);
  rank(0, IDLER);
  if (pipe(go) || pipe(done)) return 1;
  int idler = syscall(SYS_clone, CLONE_FILES | SIGCHLD, 0, 0, 0, 0);
  if (idler == 0) second_idler();
  char line[256];
  for (int n = 0; n < LINES && fgets(line, sizeof line, stdin);) {
    typeof(s->lines[0]) *l = s->lines + n++;
    if (sscanf(line, "%d %c %d %199[^\n]", &l->actor, &l->op, &l->cpu, l->text) == 4) {
      l->arg = atoi(l->text);
      continue;
    }
    int tries = 0;
    do play();
    while (s->disturbed && ++tries < TRIES);
    if (s->disturbed) s->length = 0;
    SAY(".\n");
    if (write(1, s->out, s->length) < 0) return 1;
    n = 0;
  }
  return kill(idler, SIGKILL);
}
