import type { PerfSubsystem } from "@pmukit/perf-abi";
import type { Task } from "@pmukit/perf-core";
import { MOST_PEEKED, PASS, peek, type Request, type Talk } from "./protocol.ts";

/** Where the tool has each of Linux's first ten registers: AX, BX, CX, DX, SI, DI, BP, SP, IP and FLAGS. */
const FIRST_TEN = [0, 3, 1, 2, 6, 7, 5, 4, 16, 17];
const [SP, FLAGS] = [7, 9];
/** CS and SS in 64-bit user mode, then DS, ES, FS and GS. */
const SEGMENTS = [0x33n, 0x2bn, 0n, 0n, 0n, 0n];
/** Valgrind keeps no bit that is always set in user mode. */
const CONSTANT_FLAGS = 0x202n;
const REGISTERS = 18;

/** The program has stopped: finishes the samples that wait for its registers and its stack. */
export function* captureState(subsystem: PerfSubsystem, task: Task, { bytes }: Request): Talk {
  const wanted = subsystem.stackWanted(task);
  if (wanted === undefined || bytes.length < 8 * REGISTERS) return PASS;
  const sent = Array.from({ length: REGISTERS }, (_, n) => bytes.readBigUInt64LE(8 * n));
  const registers = [...FIRST_TEN.map((n) => sent[n] as bigint), ...SEGMENTS, ...sent.slice(8, 16)];
  (registers[FLAGS] as bigint) |= CONSTANT_FLAGS;
  let stack = Buffer.alloc(0);
  while (stack.length < wanted) {
    const more = yield peek((registers[SP] as bigint) + BigInt(stack.length), wanted - stack.length);
    stack = Buffer.concat([stack, more.bytes]);
    if (more.bytes.length < MOST_PEEKED) break;
  }
  subsystem.stopped(task, { registers, stack });
  return PASS;
}
