import { type Command, PASS, type Request, type Route, type Talk } from "./protocol.ts";
import type { Member } from "./tasks.ts";

/** The numbers of the system calls that serving concerns, on x86-64. */
export const SYSCALL = {
  read: 0,
  write: 1,
  open: 2,
  close: 3,
  stat: 4,
  lstat: 6,
  poll: 7,
  mmap: 9,
  mprotect: 10,
  munmap: 11,
  brk: 12,
  ioctl: 16,
  readv: 19,
  writev: 20,
  access: 21,
  select: 23,
  madvise: 28,
  shmat: 30,
  dup2: 33,
  nanosleep: 35,
  kill: 62,
  uname: 63,
  fcntl: 72,
  chdir: 80,
  readlink: 89,
  chmod: 90,
  rt_sigqueueinfo: 129,
  mknod: 133,
  prctl: 157,
  getxattr: 191,
  lgetxattr: 192,
  listxattr: 194,
  llistxattr: 195,
  sched_setaffinity: 203,
  sched_getaffinity: 204,
  epoll_wait: 232,
  epoll_ctl: 233,
  openat: 257,
  newfstatat: 262,
  readlinkat: 267,
  faccessat: 269,
  pselect6: 270,
  ppoll: 271,
  unshare: 272,
  epoll_pwait: 281,
  dup3: 292,
  rt_tgsigqueueinfo: 297,
  perf_event_open: 298,
  setns: 308,
  getcpu: 309,
  pkey_mprotect: 329,
  statx: 332,
  close_range: 436,
  faccessat2: 439,
  epoll_pwait2: 441,
} as const;

/** How the server takes one system call. */
export interface Service extends Route {
  serve(call: Request, caller: Member): Talk | Command;
}

export type Services = Partial<Record<keyof typeof SYSCALL, Service>>;

/** Where several take one call, they have the same route, and each gets what those before it pass. */
export function byNumber(all: readonly Services[]): Map<number, Service> {
  const services = new Map<number, Service>();
  for (const [name, service] of all.flatMap((some) => Object.entries(some))) {
    const number = SYSCALL[name as keyof typeof SYSCALL];
    const earlier = services.get(number);
    const serve: Service["serve"] = (call, caller) => {
      const reply = earlier?.serve(call, caller) ?? PASS;
      return reply === PASS ? service.serve(call, caller) : reply;
    };
    services.set(number, earlier ? { ...service, serve } : service);
  }
  return services;
}
