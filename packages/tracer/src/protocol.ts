/**
 * What the Valgrind tool sends. All numbers are little-endian.
 *
 * Traced processes share one file, cut into slots, and two sockets. The reader writes the number of each free
 * slot to one, in four bytes. A process takes a slot, copies a frame into it, and sends on the other a message of
 * seven 32-bit numbers:
 *
 * - `FRAME, pid, slot, words, bytes of records, stack marks, accesses`
 * - `FORK, pid, tid, the child's pid, the flags of clone` and zeros, which parent and child both send.
 *
 * A frame has these parts, one after another:
 *
 * 1. Each stack mark's stack pointer, as a double.
 * 2. The position of the word that each marks (4), in ascending order.
 * 3. The accesses, in the layout of silicon's `Accesses`.
 * 4. The words.
 * 5. The records. Each starts with `type | size << 8` and the number of the frame's words that come before it.
 */
import { TraceError } from "./error.ts";

export const MESSAGE = { frame: 0, fork: 1 } as const;
export const MESSAGE_BYTES = 28;
export const SLOT_BYTES = 512 * 1024;
export const SLOTS = 4096;
export const HEADER_BYTES = 8;
export const MARK_BYTES = 12;
export const ACCESS_BYTES = 12;

/** Each record's type, with what follows its header. `block` and `cut` define the process's next block id. */
export const RECORD = {
  /** Address (8), instructions (1), the length of each (1), and the bytes of all. */
  block: 0,
  /** Address (8), and 1 more than the id of the block that was left there by a fault, or 0 (4). */
  cut: 1,
  /** The thread that everything belongs to from here on (4). */
  switch: 2,
  /** A new thread (4). */
  thread: 3,
  threadExit: 4,
  /** The new program's name. */
  exec: 5,
  exit: 6,
  /** The thread's new name. */
  name: 7,
  /** Start, length, offset, device and inode (8 each), protection and whether it is shared (2 each), path. */
  mapping: 8,
  /** Address (8), and the bytes there. */
  undecodable: 9,
  /** Pairs of a word (4) and how often the process has executed it since the last tally (4). */
  tally: 10,
  /** The code of a client request (4). */
  clientRequest: 11,
  /** Number and six arguments (8 each), and the start of the path if it opens one. */
  syscall: 12,
  /** What the tool asks of whoever serves the program. It waits for the answer, which comes by another way. */
  request: 13,
  /** What changed the page tables, the start and length of the range, and the first four arguments of the call (8 each). */
  pages: 14,
  /** What the thread wrote to the `control` pipe. */
  control: 15,
} as const;

export const damaged = (what: string): TraceError =>
  new TraceError(`The trace is damaged: ${what}. The program may have written over the tracer's memory.`);
