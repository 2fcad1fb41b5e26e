/* Descriptors and events that reach beyond one thread. */
#include "cases.h"

#include <sys/ptrace.h>
#include <sys/socket.h>

static int members_of(int leader) { return count_of(leader); }

CASE(lives_until_its_last_descriptor_and_mapping_go) {
  int leader = open_self(DUMMY(.read_format = PERF_FORMAT_GROUP)), fd = open_on(ATTR(), 0, -1, leader);
  u64 id = id_of(fd);
  int copy = dup(fd), far = fcntl(fd, F_DUPFD, 100);
  close(fd);
  CHECK(id_of(copy) == id && id_of(far) == id);
  Page *page = map_ring(copy, 0, PROT_READ);
  close(copy);
  dup2(1, far);
  EQUAL(members_of(leader), 2);
  munmap(page, PAGE);
  EQUAL(members_of(leader), 1);
  EQUAL(open_on(ATTR(), 0, -1, leader), fd);
  dup2(1, fd);
  EQUAL(members_of(leader), 1);
}

CASE(has_its_name_in_proc) {
  char path[32], name[64] = {0};
  sprintf(path, "/proc/self/fd/%d", open_self(ATTR()));
  CHECK(readlink(path, name, sizeof name) > 0 && strcmp(name, "anon_inode:[perf_event]") == 0);
}

CASE(is_held_by_a_child) {
  int leader = open_self(DUMMY(.read_format = PERF_FORMAT_GROUP)), fd = open_on(ATTR(), 0, -1, leader);
  int gate, child = gated_child(&gate, some_work);
  close(fd);
  EQUAL(members_of(leader), 2);
  close(gate);
  await(child);
  EQUAL(members_of(leader), 1);
}

static void execute_self(int kept, int closed) {
  char words[2][16], path[PAGE] = {0};
  sprintf(words[0], "%d", kept);
  sprintf(words[1], "%d", closed);
  CHECK(readlink("/proc/self/exe", path, sizeof path - 1) > 0);
  execl(path, "cases", "exec", kept < 0 ? NULL : words[0], words[1], NULL);
  _exit(1);
}

CASE(survives_exec_unless_told_not_to) {
  execute_self(open_self(ATTR()), try_open(ATTR(), 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
}

CASE(passes_over_a_socket) {
  int ends[2];
  EQUAL(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
  u64 id;
  struct {
    struct cmsghdr header;
    int fd;
  } control = {{CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS}};
  struct msghdr message = {.msg_iov = &(struct iovec){&id, 8}, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  int child = fork();
  if (child == 0) {
    id = id_of(control.fd = open_self(ATTR()));
    some_work();
    _exit(sendmsg(ends[0], &message, 0) != 8);
  }
  await(child);
  close(open_self(DUMMY()));
  EQUAL(recvmsg(ends[1], &message, 0), 8);
  CHECK(id_of(control.fd) == id && count_of(control.fd) > 0);
}

static void execute_work(void) { execute_self(-1, -1); }

CASE(follows_another_process_until_it_hangs_up) {
  int gate, child = gated_child(&gate, execute_work);
  int from_exec = open_on(ATTR(.disabled = 1, .enable_on_exec = 1), child, -1, -1);
  int whole = open_on(ATTR(.disabled = 1), child, -1, -1), to_exec = open_on(ATTR(.remove_on_exec = 1), child, -1, whole);
  ioctl(whole, PERF_EVENT_IOC_ENABLE, 0);
  map_ring(whole, 1, WRITABLE);
  EQUAL(poll_now(whole), 0);
  EQUAL(write(gate, "", 1), 1);
  struct pollfd watched = {whole, POLLIN};
  CHECK(poll(&watched, 1, -1) == 1 && watched.revents == POLLHUP);
  await(child);
  CHECK(count_of(from_exec) > 0 && count_of(to_exec) > 0 && count_of(whole) > count_of(from_exec));
  if (kind.type == PERF_TYPE_HARDWARE) EQUAL(count_of(from_exec) + count_of(to_exec), count_of(whole));
  FAILS(try_open(ATTR(), child, -1, -1, 0), ESRCH);
}

static void work_for_ever(void) {
  for (;;) some_work();
}

CASE(attaches_to_a_busy_process_and_sees_it_killed) {
  int gate, child = gated_child(&gate, work_for_ever);
  EQUAL(write(gate, "", 1), 1);
  usleep(10000);
  int fd = open_on(ATTR(), child, -1, -1);
  map_ring(fd, 0, PROT_READ);
  while (count_of(fd) == 0) usleep(1000);
  kill(child, SIGKILL);
  struct pollfd watched = {fd, POLLIN};
  CHECK(poll(&watched, 1, -1) == 1 && watched.revents == POLLHUP);
}

static pthread_barrier_t barrier;
static volatile int worker;

static void *work_between_barriers(void *unused) {
  worker = gettid();
  pthread_barrier_wait(&barrier);
  pthread_barrier_wait(&barrier);
  spin(5000000);
  return NULL;
}

CASE(is_inherited_by_threads_and_children) {
  int own = open_self(ATTR()), threads = open_self(ATTR(.inherit = 1, .inherit_thread = 1)), all = open_self(ATTR(.inherit = 1));
  pthread_t thread;
  pthread_barrier_init(&barrier, NULL, 2);
  pthread_create(&thread, NULL, work_between_barriers, NULL);
  pthread_barrier_wait(&barrier);
  int other = open_on(ATTR(), worker, -1, -1);
  pthread_barrier_wait(&barrier);
  pthread_join(thread, NULL);
  int child = fork();
  if (child == 0) spin(5000000), _exit(0);
  await(child);
  prctl(PR_TASK_PERF_EVENTS_DISABLE);
  CHECK(count_of(other) > 0 && count_of(threads) > count_of(own) + count_of(other) / 2 && count_of(all) > count_of(threads));
  if (kind.type != PERF_TYPE_HARDWARE) return;
  CHECK(count_of(own) < 100000 && count_of(other) / 100000 == 100);
  CHECK(count_of(threads) / 100000 == 100 && count_of(all) / 100000 == 200);
}

MODEL_CASE(sees_all_that_a_child_did_before_it_spoke) {
  int down[2], up[2], byte;
  CHECK(pipe(down) == 0 && pipe(up) == 0);
  int child = fork();
  for (long turns = 1; child == 0; turns += 1000)
    if (read(down[0], &byte, 1) != 1 || (spin(turns), write(up[1], "", 1)) != 1) _exit(0);
  int fd = open_on(ATTR(), child, -1, -1);
  u64 counts[3];
  for (int i = 0; i < 3; i++) {
    CHECK(write(down[1], "", 1) == 1 && read(up[0], &byte, 1) == 1);
    counts[i] = count_of(fd);
  }
  kill(child, SIGKILL);
  CHECK(counts[1] - counts[0] > 1900 && counts[2] - counts[1] > 3900);
}

CASE(keeps_what_ended_children_counted_through_a_reset) {
  /* Were all the events inherited, Linux could swap the parent's and the child's. */
  open_self(DUMMY());
  int fd = open_self(ATTR(.inherit = 1)), gate, child = gated_child(&gate, some_work);
  EQUAL(write(gate, "", 1), 1);
  await(child);
  ioctl(fd, PERF_EVENT_IOC_DISABLE, 0);
  u64 before = count_of(fd);
  ioctl(fd, PERF_EVENT_IOC_RESET, 0);
  CHECK(count_of(fd) > 0 && count_of(fd) < before);
}

enum Hold { TRAPPED, STOPPED, POLLING, SUMMING };

/* A child that does its work once it is let go, however it was held. */
static u64 count_after(enum Hold hold) {
  volatile long *go = mmap(NULL, PAGE, WRITABLE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  int child = fork(), status;
  if (child == 0) {
    if (hold == TRAPPED) ptrace(PTRACE_TRACEME, 0, 0, 0), kill(getpid(), SIGTRAP);
    if (hold == STOPPED) raise(SIGSTOP);
    while (hold == POLLING && !*go) {}
    while (hold == SUMMING && !*go) go[1]++;
    spin(1000);
    _exit(0);
  }
  if (hold <= STOPPED) CHECK(waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status));
  else usleep(100000);
  int fd = open_on(ATTR(), child, -1, -1);
  *go = 1;
  if (hold == TRAPPED) ptrace(PTRACE_CONT, child, 0, 0);
  if (hold == STOPPED) kill(child, SIGCONT);
  await(child);
  return count_of(fd);
}

MODEL_CASE(counts_a_child_from_the_moment_of_opening) {
  for (enum Hold hold = TRAPPED; hold <= SUMMING; hold++) EQUAL(count_after(hold) > 2000 ? -1 : (int)hold, -1);
}

static void work_and_stop(void) { some_work(), raise(SIGSTOP); }

MODEL_CASE(shows_a_stopped_childs_count_on_the_page) {
  int gate, child = gated_child(&gate, work_and_stop), fd = open_on(ATTR(), child, -1, -1);
  Page *page = map_ring(fd, 0, PROT_READ);
  CHECK(write(gate, "", 1) == 1 && waitpid(child, NULL, WUNTRACED) == child);
  u64 shown = page->offset;
  CHECK(page->index == 0 && shown > 2000000 && shown == count_of(fd));
  kill(child, SIGKILL);
}

static void ten_periods(void) { spin(5000100); }

static int wakeups_by_child(void) {
  int gate, child = gated_child(&gate, ten_periods), wakeups = 0;
  struct pollfd watched = {open_on(ATTR(.sample_period = 1000000, .wakeup_events = 1), child, -1, -1), POLLIN};
  map_ring(watched.fd, 1, WRITABLE);
  EQUAL(write(gate, "", 1), 1);
  while (poll(&watched, 1, -1) == 1 && watched.revents == POLLIN) wakeups++;
  EQUAL(watched.revents, POLLHUP);
  return wakeups;
}

/* As under Linux, a parent that is kept off its CPU finds two wake-ups as one. */
MODEL_CASE(wakes_a_parent_for_each_period_before_it_hangs_up) {
  for (int tries = 0; wakeups_by_child() != 10; tries++) CHECK(tries < 200);
}

MODEL_CASE(counts_a_whole_cpu) {
  int gate, child = gated_child(&gate, some_work);
  int fds[] = {open_on(ATTR(), -1, 0, -1), open_on(ATTR(), -1, 1, -1)};
  int migrations = open_self(ATTR(.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_CPU_MIGRATIONS, .exclude_kernel = 0));
  cpu_set_t second = {{2}};
  EQUAL(sched_setaffinity(0, sizeof second, &second), 0);
  EQUAL(sched_getcpu(), 1);
  EQUAL(write(gate, "", 1), 1);
  spin(2000000);
  await(child);
  CHECK(count_of(fds[0]) / 100000 == 20 && count_of(fds[1]) / 100000 == 40);
  EQUAL(count_of(migrations), 1);
}
