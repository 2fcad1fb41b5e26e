import { constants } from "node:fs";
import {
  Bytes,
  ERRNO,
  type OpenCall,
  PAGE_BYTES,
  PERF_EVENT_IOC,
  PERF_FLAG,
  type PerfFile,
  type PerfSubsystem,
} from "@pmukit/perf-abi";
import { isRefusal, refuse } from "@pmukit/perf-core";
import { Descriptor, type Descriptors, RingFile } from "./descriptors.ts";
import { controlFile, FILE_IOCTLS, watchOnce } from "./file-calls.ts";
import type { Findings } from "./findings.ts";
import {
  answer,
  type Command,
  cString,
  fail,
  identify,
  ORDER,
  PASS,
  peek,
  perform,
  type Request,
  store,
  system,
  type Talk,
} from "./protocol.ts";
import { cgroupBehind, isAlive, linkedByProc } from "./real-system.ts";
import { announceMapping, MAP, MAPPING_ROUTE, PROT } from "./record-calls.ts";
import { type Service, type Services, SYSCALL } from "./syscalls.ts";
import type { Member, Tasks } from "./tasks.ts";

/** What the calls on events act on. */
export interface Kernel {
  readonly subsystem: PerfSubsystem;
  readonly tasks: Tasks;
  readonly descriptors: Descriptors;
  readonly findings: Findings;
  opened(descriptor: Descriptor): void;
  /** Rings, or what events ask of the threads that they watch, may have changed. */
  revise(): void;
  /** The caller has changed an event in a way that can change the orders of those that it watches. */
  changed(file: PerfFile, caller: Member): void;
  /** Holds the caller until the processes that a new event watches have heard of it. */
  awaitTargets(file: PerfFile, caller: Member): Talk<void>;
}

const { O_RDONLY, O_RDWR, O_NONBLOCK, S_IFIFO } = constants;
const O_CLOEXEC = 0x8_0000;
/** With the sticky bit, by which the tool tells an event's FIFO from others. */
const EVENT_MODE = 0o1600;
/** What Linux calls an event's file. */
const FILE_NAME = "anon_inode:[perf_event]";
const MADV_DONTFORK = 10;
const PRCTLS: Readonly<Record<number, "disable" | "enable">> = { 31: "disable", 32: "enable" };
/** The ioctls whose argument points at something to read have this bit. */
const IOC_WRITE = 1 << 30;
/** Other ioctls change only what is on, which standing orders do not depend on. */
const RESHAPING = new Set([PERF_EVENT_IOC.SET_OUTPUT, PERF_EVENT_IOC.MODIFY_ATTRIBUTES, ...FILE_IOCTLS]);
const IOVEC_BYTES = 16;

/** The system calls that concern events. */
export function eventCalls(kernel: Kernel): Services {
  /** A call whose nth argument is an event's descriptor. */
  const onEvent = (
    argument: number,
    serve: (descriptor: Descriptor, call: Request, caller: Member) => Talk | Command,
  ): Service => ({
    when: "descriptor",
    argument,
    serve(call, caller) {
      const descriptor = kernel.descriptors.find(call.event);
      return descriptor ? serve(descriptor, call, caller) : PASS;
    },
  });
  const closing = (argument: number): Service =>
    onEvent(argument, function* (descriptor, call, caller) {
      const { value } = yield perform(call.args);
      kernel.descriptors.check(descriptor);
      kernel.changed(descriptor.file, caller);
      return answer(value);
    });
  /** A call that reads the link at the path in its nth argument. */
  const naming = (argument: number): Service => ({
    when: argument === 0 ? "path" : "path-at",
    argument,
    serve(call, { thread }) {
      const size = call.int(argument + 2);
      if (size <= 0 || !kernel.descriptors.owns(linkedByProc(call.bytes.toString(), thread.tid))) return PASS;
      const name = Buffer.from(FILE_NAME.slice(0, size));
      return store(call.word(argument + 1), name, name.length);
    },
  });
  // The request itself brings the model up to date, so that what is due has woken its reader.
  const waiting: Service = { when: "never", under: ORDER.CAN_WAKE, serve: () => PASS };

  return {
    perf_event_open: { when: "always", serve: (call, caller) => open(kernel, call, caller) },
    read: onEvent(0, ({ file }, call) => read(kernel, file, call.word(1), call.word(2))),
    readv: onEvent(0, ({ file }, call) => readScattered(kernel, file, call)),
    write: onEvent(0, () => fail("EINVAL")),
    writev: onEvent(0, () => fail("EINVAL")),
    readlink: naming(0),
    readlinkat: naming(1),
    ioctl: onEvent(0, function* (descriptor, call, caller) {
      const last = yield* FILE_IOCTLS.has(call.int(1))
        ? controlFile(descriptor, call)
        : ioctl(kernel, descriptor.file, call);
      if (RESHAPING.has(call.int(1) >>> 0)) kernel.revise();
      kernel.changed(descriptor.file, caller);
      return last;
    }),
    fcntl: onEvent(0, function* (descriptor, call, caller) {
      const last = yield* controlFile(descriptor, call);
      kernel.revise();
      kernel.changed(descriptor.file, caller);
      return last;
    }),
    epoll_ctl: onEvent(2, (_, call) => watchOnce(call)),
    mmap: {
      ...MAPPING_ROUTE,
      serve(call, caller) {
        const descriptor = call.int(3) & MAP.ANONYMOUS ? undefined : kernel.descriptors.find(call.event);
        return descriptor ? mapRing(kernel, descriptor, call, caller) : PASS;
      },
    },
    munmap: {
      when: "ring",
      *serve(call, caller) {
        const { value } = yield perform(call.args);
        if (value === 0) kernel.descriptors.unmapped(caller.thread.pid, call.word(0), call.word(1));
        kernel.revise();
        return answer(value);
      },
    },
    close: closing(0),
    dup2: closing(1),
    dup3: closing(1),
    close_range: {
      when: "never",
      under: ORDER.HAS_EVENTS,
      *serve(call) {
        const { value } = yield perform(call.args);
        kernel.descriptors.checkAll();
        return answer(value);
      },
    },
    prctl: { when: "never", under: ORDER.HAS_EVENTS, serve: (call, caller) => prctl(kernel, call, caller) },
    poll: waiting,
    ppoll: waiting,
    select: waiting,
    pselect6: waiting,
    epoll_wait: waiting,
    epoll_pwait: waiting,
    epoll_pwait2: waiting,
  };
}

function* fileBehind({ descriptors }: Kernel, fd: number): Talk<PerfFile | undefined> {
  const { value } = yield identify(fd);
  return descriptors.find(BigInt(value))?.file;
}

function targetOf(
  { tasks, subsystem }: Kernel,
  pid: number,
  flags: number,
  caller: Member,
): OpenCall["target"] {
  if (pid === -1) return undefined;
  if (flags & PERF_FLAG.PID_CGROUP)
    return (
      cgroupBehind(caller.thread.tid, pid) ??
      refuse("EBADF", "cgroup", `descriptor ${pid} is not of a cgroup`, "Open the cgroup's folder")
    );
  const member = pid === 0 ? caller : tasks.find(pid);
  if (member) return tasks.taskOf(member, subsystem);
  return isAlive(pid)
    ? refuse("EACCES", "not-traced", `process ${pid} is not traced`, "Start it under the same pmukit run")
    : refuse("ESRCH", "no-task", `there is no process ${pid}`, "Name a live one");
}

function* open(kernel: Kernel, call: Request, caller: Member): Talk {
  const { subsystem, tasks, descriptors } = kernel;
  const [groupFd, flags] = [call.int(3), Number(call.word(4))];
  const { bytes: attr } = yield peek(call.word(0), PAGE_BYTES);
  const group = groupFd === -1 ? undefined : ((yield* fileBehind(kernel, groupFd)) ?? "other");
  const target = targetOf(kernel, call.int(1), flags, caller);
  const file = subsystem.open({
    caller: tasks.taskOf(caller, subsystem),
    attr,
    target,
    cpu: call.int(2),
    group,
    flags,
  });
  if (isRefusal(file)) {
    if (file.rule === "attr-size")
      yield store(call.word(0) + 4n, new Bytes().u32(subsystem.attrBytes).contents);
    return fail(file.errno);
  }
  const path = descriptors.newPath("event");
  yield system(SYSCALL.mknod, cString(path), S_IFIFO | EVENT_MODE);
  // The program's umask has had its say in the first mode.
  yield system(SYSCALL.chmod, cString(path), EVENT_MODE);
  const closeOnExec = flags & PERF_FLAG.FD_CLOEXEC ? O_CLOEXEC : 0;
  const { value: fd } = yield system(SYSCALL.open, cString(path), O_RDONLY | O_NONBLOCK | closeOnExec);
  if (fd === -ERRNO.EACCES || fd === -ERRNO.ENOENT) kernel.findings.unserved(caller.thread.pid);
  if (fd < 0) subsystem.close(file);
  else kernel.opened(new Descriptor(file, path));
  kernel.changed(file, caller);
  yield* kernel.awaitTargets(file, caller);
  return answer(fd);
}

function read({ findings }: Kernel, file: PerfFile, address: bigint, size: bigint): Command {
  const bytes = file.read(Number(size));
  if (isRefusal(bytes)) {
    findings.refused(file.event.label, bytes, "could not be read");
    return fail(bytes.errno);
  }
  for (const member of file.readGroup) findings.read(member);
  return store(address, Buffer.from(bytes), bytes.length);
}

/** Linux reads once for each buffer, and stops at the first that the read does not fill. */
function* readScattered(kernel: Kernel, file: PerfFile, call: Request): Talk {
  const count = call.int(2);
  if (count < 0 || count > 1024) return fail("EINVAL");
  const { bytes } = yield peek(call.word(1), count * IOVEC_BYTES);
  if (bytes.length < count * IOVEC_BYTES) return fail("EFAULT");
  let total = 0;
  for (let n = 0; n < count; n++) {
    const [address, size] = [
      bytes.readBigUInt64LE(n * IOVEC_BYTES),
      bytes.readBigUInt64LE(n * IOVEC_BYTES + 8),
    ];
    if (size === 0n) continue;
    const { value } = yield read(kernel, file, address, size);
    if (value < 0) return answer(total || value);
    total += value;
    if (BigInt(value) < size) break;
  }
  return answer(total);
}

function* ioctl(kernel: Kernel, file: PerfFile, call: Request): Talk {
  const command = call.int(1) >>> 0;
  const value = call.word(2);
  const bytes = command & IOC_WRITE ? (yield peek(value, PAGE_BYTES)).bytes : undefined;
  const other = command === PERF_EVENT_IOC.SET_OUTPUT ? yield* fileBehind(kernel, call.int(2)) : undefined;
  const result = kernel.subsystem.ioctl(file, command, { value, bytes, file: other });
  if (other) kernel.findings.read(file);
  if (!result) return answer(0);
  if (!isRefusal(result)) return store(value, result);
  kernel.findings.refused(file.event.label, result, "refused an ioctl");
  return fail(result.errno);
}

function prctl(kernel: Kernel, call: Request, caller: Member): Command {
  const action = PRCTLS[call.int(0)];
  if (!action) return PASS;
  if (caller.task)
    for (const file of kernel.subsystem.prctl(caller.task, action)) kernel.changed(file, caller);
  return answer(0);
}

function* mapRing(kernel: Kernel, descriptor: Descriptor, call: Request, caller: Member): Talk {
  const { file } = descriptor;
  const wanted = {
    length: Number(call.word(1)),
    offset: Number(call.word(5)),
    shared: (call.int(3) & MAP.SHARED) !== 0,
    writable: (call.int(2) & PROT.WRITE) !== 0,
  };
  const ring = file.map(wanted, (bytes) => new RingFile(kernel.descriptors.newPath("ring"), bytes));
  if (isRefusal(ring)) {
    kernel.findings.refused(file.event.label, ring, "could not be mapped");
    return fail(ring.errno);
  }
  const { value: fd } = yield system(
    SYSCALL.open,
    cString((ring.memory as RingFile).path),
    O_RDWR | O_CLOEXEC,
  );
  const { value: address } = fd < 0 ? { value: -ERRNO.ENOMEM } : yield perform(call.args.with(4, BigInt(fd)));
  if (fd >= 0) yield system(SYSCALL.close, fd);
  if (address < 0) {
    file.unmap();
    kernel.revise();
    return answer(address);
  }
  yield system(SYSCALL.madvise, address, wanted.length, MADV_DONTFORK);
  kernel.descriptors.mapped(caller.thread.pid, BigInt(address), descriptor);
  kernel.revise();
  announceMapping(kernel.tasks, call, caller, address, FILE_NAME);
  kernel.findings.read(file);
  kernel.changed(file, caller);
  return answer(address);
}
