import { closeSync, openSync, readSync, rmSync, statfsSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TraceError } from "./error.ts";
import { SLOT_BYTES, SLOTS } from "./protocol.ts";
import { scratchFolder } from "./scratch.ts";

/** How far the tool may run ahead of the reader. Each process adds a slot, since it could be killed with one in hand. */
const SPARE_SLOTS = 16;
/** Slots go back several at a time, since each write to the socket can cost a wake-up. */
const FEWEST_TO_LEND = 6;
const NO_SLOTS = new Uint8Array(0);

/** Memory is best, since nothing is ever written back; but a container's /dev/shm is often too small. */
export function bufferFolder(): string {
  try {
    const { bavail, bsize } = statfsSync("/dev/shm");
    if (bavail * bsize >= SLOTS * SLOT_BYTES) return scratchFolder("/dev/shm");
  } catch {}
  return scratchFolder(tmpdir());
}

/** The file that traced processes write into. It has no name from the start, so nothing can leave it behind. */
export class SlotPool {
  readonly fd: number;
  private readonly free: number[] = [];
  private readonly lent = new Set<number>();
  private size = 0;

  constructor() {
    const folder = bufferFolder();
    try {
      this.fd = openSync(join(folder, "buffer"), "wx+", 0o600);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  /** Reads a slot that has come back. */
  take(slot: number, into: Uint8Array): void {
    if (!this.lent.delete(slot)) throw new TraceError(`The trace is damaged: slot ${slot} was not in use.`);
    readSync(this.fd, into, 0, into.length, slot * SLOT_BYTES);
    this.free.push(slot);
  }

  /** The numbers of the slots to hand out now, with so many processes alive. */
  lend(processes: number): Uint8Array {
    const slots: number[] = [];
    const wanted = SPARE_SLOTS + processes - this.lent.size;
    while (wanted >= FEWEST_TO_LEND && slots.length < wanted) {
      const slot = this.free.pop() ?? this.grow();
      this.lent.add(slot);
      slots.push(slot);
    }
    return slots.length === 0 ? NO_SLOTS : new Uint8Array(Uint32Array.from(slots).buffer);
  }

  close(): void {
    closeSync(this.fd);
  }

  /** Space is claimed here, where its lack is an error, and not in the program, where it would be SIGBUS. */
  private grow(): number {
    if (this.size === SLOTS)
      throw new TraceError(`At most ${SLOTS - SPARE_SLOTS} processes can be traced at once.`);
    try {
      const zeros = new Uint8Array(SLOT_BYTES);
      for (let done = 0; done < SLOT_BYTES; )
        done += writeSync(this.fd, zeros, done, SLOT_BYTES - done, this.size * SLOT_BYTES + done);
    } catch (error) {
      throw new TraceError(`There is no room for the trace buffer: ${(error as Error).message}.`);
    }
    return this.size++;
  }
}
