/** What a kernel does for any open file, and the FIFO that stands for an event would do differently. */
import { constants } from "node:fs";
import type { Descriptor } from "./descriptors.ts";
import { answer, fail, PASS, peek, type Request, system, type Talk } from "./protocol.ts";
import type { Owner } from "./signals.ts";
import { SYSCALL } from "./syscalls.ts";

const { O_RDWR, O_APPEND, O_NONBLOCK, O_NOATIME } = constants;
const O_ASYNC = 0x2000;
const F = { GETFL: 3, SETFL: 4, SETOWN: 8, SETSIG: 10, SETOWN_EX: 15 } as const;
const FIO = { NBIO: 0x5421, NCLEX: 0x5450, CLEX: 0x5451, ASYNC: 0x5452 } as const;
const OWNER_KINDS: readonly Owner["kind"][] = ["thread", "process", "group"];
const EPOLL_CTL_DEL = 2;
const EPOLL_EVENT_BYTES = 12;

/** The ioctls that Linux answers without asking the file. */
export const FILE_IOCTLS: ReadonlySet<number> = new Set(Object.values(FIO));

/** `fcntl`, and the {@link FILE_IOCTLS}. The FIFO's own flags never change: it must neither block nor signal. */
export function* controlFile(descriptor: Descriptor, call: Request): Talk {
  const [fd, command, argument] = [call.int(0), call.int(1), call.int(2)];
  const setFlags = (flags: number): void => {
    descriptor.statusFlags = flags & (O_APPEND | O_NONBLOCK | O_NOATIME | O_ASYNC);
    descriptor.asyncFd = flags & O_ASYNC ? (descriptor.asyncFd ?? fd) : undefined;
  };
  switch (command) {
    case F.GETFL:
      return answer(O_RDWR | descriptor.statusFlags);
    case F.SETFL:
      setFlags(argument);
      return answer(0);
    case FIO.NBIO:
    case FIO.ASYNC: {
      const { bytes } = yield peek(call.word(2), 4);
      if (bytes.length < 4) return fail("EFAULT");
      const flag = command === FIO.NBIO ? O_NONBLOCK : O_ASYNC;
      setFlags(bytes.readInt32LE(0) ? descriptor.statusFlags | flag : descriptor.statusFlags & ~flag);
      return answer(0);
    }
    case F.SETSIG:
    case F.SETOWN:
    case F.SETOWN_EX: {
      const { value } = yield system(SYSCALL.fcntl, ...call.args);
      if (value < 0) return answer(value);
      if (command === F.SETSIG) descriptor.signal = argument;
      else if (command === F.SETOWN)
        descriptor.owner = { kind: argument < 0 ? "group" : "process", id: Math.abs(argument) };
      else {
        const { bytes } = yield peek(call.word(2), 8);
        if (bytes.length === 8)
          descriptor.owner = {
            kind: OWNER_KINDS[bytes.readInt32LE(0)] ?? "process",
            id: bytes.readInt32LE(4),
          };
      }
      return answer(value);
    }
    default:
      return PASS;
  }
}

/** `epoll_ctl`. An event reports each wake-up once, as a FIFO does only when it is edge-triggered. */
export function* watchOnce(call: Request): Talk {
  if (call.int(1) === EPOLL_CTL_DEL) return PASS;
  const { bytes } = yield peek(call.word(3), EPOLL_EVENT_BYTES);
  if (bytes.length < EPOLL_EVENT_BYTES) return PASS;
  // EPOLLET is the top bit of the first word.
  return system(SYSCALL.epoll_ctl, ...call.args.slice(0, 3), bytes.with(3, (bytes[3] as number) | 0x80));
}
