import { constants } from "node:os";
import { type AbiAttr, Bytes } from "@pmukit/perf-abi";
import type { Task } from "@pmukit/perf-core";
import { type Command, DISGUISE, system } from "./protocol.ts";
import { SYSCALL } from "./syscalls.ts";

/** Who gets a descriptor's signals. */
export interface Owner {
  readonly kind: "thread" | "process" | "group";
  readonly id: number;
}

/** A signal that is due. A traced process sends it, since Node cannot give a signal its details. */
export interface Signal {
  readonly to: Owner;
  readonly number: number;
  readonly code: number;
  /** The union of `siginfo_t`. */
  readonly fields: Uint8Array;
  /** It has waited long for a process to ask something, and so to send it. */
  readonly isOverdue?: boolean;
}

const { SIGIO, SIGTRAP, SIGILL, SIGBUS, SIGFPE, SIGSEGV, SIGSYS } = constants.signals;
/** Valgrind takes these for faults of its own if they seem to come from the kernel. */
const FAULTS = [SIGTRAP, SIGILL, SIGBUS, SIGFPE, SIGSEGV, SIGSYS];
const SIGINFO_BYTES = 128;
const SI_KERNEL = 0x80;
const TRAP_PERF = 6;
const POLL_IN = { code: 1, band: 0x41 };
const POLL_HUP = { code: 6, band: 0x18 };

/** What O_ASYNC sends for an overflow. Until F_SETSIG has named a signal, it says nothing of its cause. */
export function overflowSignal(to: Owner, number: number, fd: number, last: boolean): Signal {
  if (number === 0) return { to, number: SIGIO, code: SI_KERNEL, fields: new Uint8Array() };
  const { code, band } = last ? POLL_HUP : POLL_IN;
  return { to, number, code, fields: new Bytes().u64(band).u32(fd).contents };
}

/** What `sigtrap` sends. Its address travels inverted, since Valgrind gives up on a trap that has 0 there. */
export function trapSignal({ tid }: Task, { sig_data, type }: AbiAttr, address: bigint): Signal {
  const fields = new Bytes().u64(~address).u64(sig_data).u32(type).contents;
  return { to: { kind: "thread", id: tid }, number: SIGTRAP, code: TRAP_PERF, fields };
}

/** The call with which the thread `sender` sends it. `pid` is the process of a thread that it goes to. */
export function sending({ to, number, code, fields }: Signal, sender: number, pid: number): Command {
  if (to.kind === "group") return system(SYSCALL.kill, -to.id, number);
  // Linux lets a thread claim a code of the kernel's only for a signal to itself.
  const claimed = to.id === sender && !FAULTS.includes(number) ? code : code + DISGUISE;
  const info = new Bytes()
    .u32(number)
    .u32(0)
    .u32(claimed)
    .u32(0)
    .bytes(fields, SIGINFO_BYTES - 16).contents;
  return to.kind === "thread"
    ? system(SYSCALL.rt_tgsigqueueinfo, pid, to.id, number, info)
    : system(SYSCALL.rt_sigqueueinfo, to.id, number, info);
}

/** Sends it from here, without its details. */
export function sendPlainly({ to, number }: Signal): void {
  try {
    process.kill(to.kind === "group" ? -to.id : to.id, number);
  } catch {
    // Its receiver has ended too.
  }
}
