/**
 * What the Valgrind tool's serve.h carries. All numbers are little-endian.
 *
 * Every traced process maps a {@link noticeboard}, which says which system calls to send. A {@link Request} comes in
 * the trace, after all the blocks that ran before it, and its process waits. The server sends {@link Command}s
 * through that process's FIFO. Each gets a request of the kind `result` in return, except the last, which gives
 * the program its answer and the process new {@link Orders}. The kinds `slept`, `hit` and `unserved` wait for nothing.
 */
import { type Breakpoint, Bytes, ERRNO } from "@pmukit/perf-abi";
import type { Errno } from "@pmukit/perf-core";

const KINDS = ["call", "rdpmc", "stop", "result", "slept", "hit", "unserved"] as const;
const ARGUMENTS = 6;
const REQUEST_BYTES = 80;
const ROUTED_SYSCALLS = 512;
const NOTICEBOARD_BYTES = 16_384;
/** The most that one command can have a process send. */
export const MOST_PEEKED = 32 * 1024;
/** Added to the code of a signal that only the kernel could send. The tool that receives it takes it off. */
export const DISGUISE = -0x4000;

export class Request {
  private readonly copy: Buffer;

  constructor(record: Uint8Array) {
    this.copy = Buffer.concat([record], Math.max(REQUEST_BYTES, record.length));
  }

  /** The path of a call, the registers of a stop, or what was peeked at. */
  get bytes(): Buffer {
    return this.copy.subarray(REQUEST_BYTES);
  }

  get kind(): (typeof KINDS)[number] | undefined {
    return KINDS[this.copy.readUInt32LE(0)];
  }

  /** A call's number, the counter that `rdpmc` names, a command's result, or the id of the watch that was hit. */
  get value(): number {
    return this.signed(8);
  }

  /** The inode of the event whose descriptor the call is on, or 0. */
  get event(): bigint {
    return this.copy.readBigUInt64LE(16);
  }

  get args(): bigint[] {
    return Array.from({ length: ARGUMENTS }, (_, n) => this.word(n));
  }

  /** What is left of the process's budget. */
  get budget(): number {
    return this.signed(72);
  }

  /** A call's nth argument, whole. */
  word(n: number): bigint {
    return this.copy.readBigUInt64LE(24 + 8 * n);
  }

  /** A call's nth argument, if it is declared as an `int`. */
  int(n: number): number {
    return this.copy.readInt32LE(24 + 8 * n);
  }

  private signed(at: number): number {
    return this.copy.readInt32LE(at + 4) * 2 ** 32 + this.copy.readUInt32LE(at);
  }
}

const OPERATIONS = { pass: 0, store: 1, peek: 2, identify: 3, system: 4, perform: 5, watch: 6 } as const;

/** An argument of a command. Bytes travel with it, and stand for a pointer to them; there can be one such. */
export type Argument = number | bigint | Uint8Array;

export interface Command {
  readonly operation: keyof typeof OPERATIONS;
  readonly value?: number | bigint;
  readonly args?: readonly Argument[];
}

/** Sends commands and is given their results, until it returns. */
export type Talk<T = Command> = Generator<Command, T, Request>;

/** As the last command: the program gets what it would get if nothing were served. */
export const PASS: Command = { operation: "pass" };

/** Gives `value`, once the bytes are at that address, or else EFAULT. */
export const store = (address: bigint, bytes: Uint8Array, value = 0): Command => ({
  operation: "store",
  value,
  args: [address, bytes],
});
export const answer = (value: number | bigint): Command => ({ operation: "store", value });
export const fail = (errno: Errno): Command => answer(-ERRNO[errno]);
/** Sends as many of these bytes as the program can read, up to {@link MOST_PEEKED}. */
export const peek = (address: bigint, length: number): Command => ({
  operation: "peek",
  args: [address, Math.min(length, MOST_PEEKED)],
});
/** Gives the inode of the event that a descriptor is of, or 0. */
export const identify = (fd: number): Command => ({ operation: "identify", args: [fd] });
/** Makes a system call that Valgrind need not know of. */
export const system = (value: number, ...args: Argument[]): Command => ({ operation: "system", value, args });
/** Has Valgrind make the program's own call with these arguments. It must not block. */
export const perform = (args: readonly Argument[]): Command => ({ operation: "perform", args });

/** Replaces the addresses that the process watches. It tells of each use in a `hit`, whose first argument is the IP. */
export function watch(breakpoints: ReadonlyMap<number, Breakpoint>): Command {
  const out = new Bytes();
  for (const [id, { address, length, uses }] of breakpoints) out.u64(id).u64(address).u64(length).u64(uses);
  return { operation: "watch", args: [out.contents] };
}

/** The bits of {@link Orders.flags}. The tool acts on the first nine; the others only select routes. */
export const ORDER = {
  /** Send every block. */
  STREAM: 1,
  /** Send them before each system call, since another process may read a count once it hears from this one. */
  FLUSH_AT_CALLS: 2,
  TELL_OF_SLEEP: 4,
  /** Keep to the budget. */
  METER: 8,
  SEND_REGISTERS: 16,
  /** Send the data addresses that can miss the first-level cache, or all of them. */
  SOME_ADDRESSES: 32,
  EVERY_ADDRESS: 64,
  /** Send the marks that call stacks need. */
  FOLLOW_CALLS: 128,
  /** Wait for the model after each system call, so that a ring holds all that came before the call's end. */
  STOP_AFTER_CALLS: 256,
  /** Some process has opened an event. */
  HAS_EVENTS: 1 << 9,
  /** Its own blocks can wake a reader. */
  CAN_WAKE: 1 << 10,
  /** Some event, or a recording, wants records of mappings that are not code, or of namespaces. */
  DATA_MAPPINGS: 1 << 11,
  NAMESPACES: 1 << 12,
} as const;

export interface Orders {
  /** The noticeboard's. A process asks for new orders when it finds that changed. */
  readonly generation: number;
  readonly flags: number;
  /** The CPU that all its threads are on, or -1. */
  readonly cpu: number;
  /** How many instructions it may run before it has to stop and ask. */
  readonly budget: number;
}

const COMMAND_FLAG = { LAST: 1, SIGNALLED: 2 } as const;
const COMMAND_BYTES = 88;

/** Writes a command. With orders it is the last, and `signalled` says that the process has sent a signal. */
export function writeCommand(
  out: Bytes,
  { operation, value = 0, args = [] }: Command,
  orders?: Orders,
  signalled = false,
): void {
  const at = args.findIndex((argument) => argument instanceof Uint8Array);
  const data = args[at] as Uint8Array | undefined;
  const flags = (orders ? COMMAND_FLAG.LAST : 0) | (signalled ? COMMAND_FLAG.SIGNALLED : 0);
  out
    .u32(COMMAND_BYTES + (data?.length ?? 0))
    .u16(OPERATIONS[operation] | (flags << 8))
    .u16(data ? 1 << at : 0)
    .u64(value);
  for (let n = 0; n < ARGUMENTS; n++) out.u64(n === at ? 0 : ((args[n] as number | bigint | undefined) ?? 0));
  out
    .u32(orders?.generation ?? 0)
    .u32(orders?.flags ?? 0)
    .u64(orders?.cpu ?? 0)
    .u64(orders?.budget ?? 0);
  if (data) out.bytes(data);
}

const ROUTE_KINDS = ["never", "always", "descriptor", "ring", "path", "path-at", "cpu"] as const;

/** When a system call is sent to the server. */
export interface Route {
  /**
   * What its argument must be: an event's descriptor, an address in a ring, or a path into /sys or /proc, which
   * with `path-at` starts from the descriptor before it. With `cpu` it is sent unless the orders have the answer.
   */
  readonly when: (typeof ROUTE_KINDS)[number];
  readonly argument?: number;
  /** It is also sent whenever the orders have one of these flags. */
  readonly under?: number;
}

/** A change to what Valgrind's CPUID gives in EAX, EBX, ECX and EDX. The first row that matches applies. */
export interface CpuidRow {
  readonly leaf: number;
  /** Any, unless given. */
  readonly subleaf?: number;
  readonly set: readonly number[];
  /** The bits that stay as they are; none unless given. */
  readonly keep?: readonly number[];
}

/** The file's contents. It starts with the server's pid and the generation, which is 0 until there are orders. */
export function noticeboard(
  pid: number,
  device: bigint,
  routes: ReadonlyMap<number, Route>,
  cpuid: readonly CpuidRow[],
): Uint8Array {
  const out = new Bytes().u32(pid).u32(0).u64(device);
  for (let number = 0; number < ROUTED_SYSCALLS; number++) {
    const { when = "never", argument = 0, under = 0 } = routes.get(number) ?? {};
    out.u16(ROUTE_KINDS.indexOf(when) | (argument << 8)).u16(under);
  }
  out.u32(cpuid.length);
  for (const { leaf, subleaf, keep = [], set } of cpuid) {
    out
      .u32(leaf)
      .u32(subleaf ?? 0)
      .u32(subleaf === undefined ? 0 : 0xff);
    for (const registers of [keep, set]) for (let n = 0; n < 4; n++) out.u32(registers[n] ?? 0);
  }
  return new Bytes().bytes(out.contents, NOTICEBOARD_BYTES).contents;
}

/** A string as C has it. */
export const cString = (text: string, encoding?: BufferEncoding): Uint8Array =>
  Buffer.from(`${text}\0`, encoding);
