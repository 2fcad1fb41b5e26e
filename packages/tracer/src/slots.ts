import { closeSync, openSync, rmSync, statfsSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getSystemErrorName } from "node:util";
import { TraceError } from "./error.ts";
import { SLOT_BYTES, SLOTS } from "./protocol.ts";
import { scratchFolder } from "./scratch.ts";

/** How far the tool may run ahead of the reader. Each process adds a slot, since it could be killed with one in hand. */
const SPARE_SLOTS = 16;
/** Slots go back several at a time, since each write to the socket can cost a wake-up. */
const FEWEST_TO_LEND = 6;
const NO_SLOTS = new Uint8Array(0);

type MapFile = (fd: number, offset: number, bytes: number) => ArrayBuffer | number;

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
  private readonly buffers: ArrayBuffer[] = [];
  private readonly map: MapFile;

  /** `addon` is the path of tool/addon/shared-memory.c, compiled. */
  constructor(addon: string) {
    const module = { exports: {} };
    process.dlopen(module, addon);
    this.map = module.exports as MapFile;
    const folder = bufferFolder();
    try {
      this.fd = openSync(join(folder, "buffer"), "wx+", 0o600);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  /** A slot that has come back. It holds until the next {@link lend}. */
  borrow(slot: number): ArrayBuffer {
    if (!this.lent.delete(slot)) throw new TraceError(`The trace is damaged: slot ${slot} was not in use.`);
    this.free.push(slot);
    return this.buffers[slot] as ArrayBuffer;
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
    const slot = this.buffers.length;
    if (slot === SLOTS)
      throw new TraceError(`At most ${SLOTS - SPARE_SLOTS} processes can be traced at once.`);
    try {
      const zeros = new Uint8Array(SLOT_BYTES);
      for (let done = 0; done < SLOT_BYTES; )
        done += writeSync(this.fd, zeros, done, SLOT_BYTES - done, slot * SLOT_BYTES + done);
      const mapped = this.map(this.fd, slot * SLOT_BYTES, SLOT_BYTES);
      if (typeof mapped === "number") throw new Error(getSystemErrorName(mapped));
      this.buffers.push(mapped);
    } catch (error) {
      throw new TraceError(`There is no room for the trace buffer: ${(error as Error).message}.`);
    }
    return slot;
  }
}
