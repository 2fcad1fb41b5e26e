/* SPDX-License-Identifier: MIT

   Not part of the Valgrind tool, but an addon for Node. As Node starts, it resets the signals that it inherited as
   ignored, which undoes nohup. It does so through the C library, which leaves a restorer in the action, whereas exec
   leaves none in any. Loading this ignores those signals again. */

#define RT_SIGACTION 13

/* Nobody ignores this one, so a restorer here means a Node that resets them all. */
#define SIGSTKFLT 16
/* libuv sets and resets these itself. */
#define SIGCHLD 17
#define SIGWINCH 28

enum { DEFAULT, IGNORE };

typedef struct {
  long handler, flags, restorer, mask;
} Action;

static Action exchange(long signal, const Action *action) {
  Action old = {0};
  long number = RT_SIGACTION;
  register long mask_bytes __asm__("r10") = sizeof old.mask;
  __asm__ volatile("syscall" : "+a"(number) : "D"(signal), "S"(action), "d"(&old), "r"(mask_bytes) : "rcx", "r11", "memory");
  return old;
}

static int was_reset(long signal) {
  Action action = exchange(signal, 0);
  return action.handler == DEFAULT && action.restorer;
}

void *napi_register_module_v1(void *env, void *exports) {
  for (long signal = 1; signal < 32 && !was_reset(SIGSTKFLT); signal++)
    if (signal != SIGCHLD && signal != SIGWINCH && was_reset(signal)) exchange(signal, &(Action){IGNORE});
  return exports;
}
