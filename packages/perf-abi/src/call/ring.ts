import type { Reading, UserCounter } from "@pmukit/perf-core";
import { Bytes } from "../records/bytes.ts";
import { PAGE_BYTES } from "./attr-checks.ts";

/** Memory that the program has mapped too. It starts as zeros, and the program may write anything to it. */
export interface SharedMemory {
  read(offset: number, length: number): Uint8Array;
  write(offset: number, bytes: Uint8Array): void;
  /** The last mapping of it has gone. */
  release?(): void;
}

/** Offsets in `struct perf_event_mmap_page`. */
const PAGE = { lock: 8, size: 72, head: 1024, tail: 1032, dataOffset: 1040 } as const;
const PAGE_FIELDS_BYTES = 96;
const CAP_BIT0_IS_DEPRECATED = 1 << 1;
const CAP_USER_RDPMC = 1 << 2;
const USUAL_COUNTER_WIDTH = 48;

export interface RingOptions {
  readonly dataBytes: number;
  /** The mapping is read-only, so the reader has no tail to hold records back with. */
  readonly overwrite: boolean;
  readonly backward: boolean;
  /** Bytes between wake-ups; 0 for half of the ring. */
  readonly watermark: number;
}

/** The user page, and the ring of records that follows it. Of what the program writes, only the tail is ever read. */
export class Ring {
  /** Records that have been dropped, of which the reader has yet to be told. */
  lost = 0;
  /** Nothing is written while it is paused. A ring with no room for data always is. */
  paused: boolean;
  /** Bytes written so far. */
  private written = 0;
  private woken = 0;
  private samples = 0;
  private readonly watermark: number;
  private readonly scratch = new Bytes();
  private shown = { lock: 0, index: -1, offset: 0n, enabled: -1, running: -1 };

  constructor(
    readonly memory: SharedMemory,
    readonly options: RingOptions,
  ) {
    const { dataBytes, watermark } = options;
    this.paused = dataBytes === 0;
    this.watermark = Math.min(watermark, dataBytes) || dataBytes / 2;
    memory.write(PAGE.size, this.begin().u32(PAGE_FIELDS_BYTES).contents);
    memory.write(PAGE.dataOffset, this.begin().u64(PAGE_BYTES).u64(dataBytes).contents);
  }

  /** Whether the page now sends its reader to `rdpmc`. */
  get showsCounter(): boolean {
    return this.shown.index > 0;
  }

  /** Appends whole records if there is room, and says whether there was. */
  write(bytes: Uint8Array): boolean {
    const { dataBytes, overwrite, backward } = this.options;
    if (this.paused || bytes.length >= dataBytes || (!overwrite && bytes.length > this.room())) return false;
    const from = backward ? -this.written - bytes.length : this.written;
    const at = ((from % dataBytes) + dataBytes) % dataBytes;
    this.memory.write(PAGE_BYTES + at, bytes.subarray(0, dataBytes - at));
    if (at + bytes.length > dataBytes) this.memory.write(PAGE_BYTES, bytes.subarray(dataBytes - at));
    this.written += bytes.length;
    this.memory.write(PAGE.head, this.begin().u64(this.head).contents);
    return true;
  }

  /** After a write: whether to wake the reader. `every` is the `wakeup_events` of a sample's event, or 0. */
  wakes(every: number): boolean {
    const passed = this.written - this.woken > this.watermark;
    if (passed) this.woken += this.watermark;
    if (every === 0 || ++this.samples < every) return passed;
    this.samples = 0;
    return true;
  }

  /**
   * Brings the page up to date. The lock moves only when a count that is being worked out from the page would be
   * wrong: were it to move with the times too, a reader's loop would never end.
   */
  show({ count, enabled, running }: Reading, counter: UserCounter | undefined, rdpmc: boolean): void {
    const { shown } = this;
    const index = counter ? counter.index + 1 : 0;
    const offset = counter ? count - BigInt.asIntN(counter.width, counter.value) : count;
    const moved = index !== shown.index || offset !== shown.offset;
    if (!moved && enabled === shown.enabled && running === shown.running) return;
    const lock = shown.lock + (moved ? 2 : 0);
    this.shown = { lock, index, offset, enabled, running };
    const out = this.begin().u32(lock).u32(index).u64(offset).u64(enabled).u64(running);
    out.u64(CAP_BIT0_IS_DEPRECATED | (rdpmc ? CAP_USER_RDPMC : 0)).u16(counter?.width ?? USUAL_COUNTER_WIDTH);
    this.memory.write(PAGE.lock, out.contents);
  }

  private get head(): bigint {
    return BigInt(this.options.backward ? -this.written : this.written);
  }

  /** The free bytes. As in Linux, only the tail's place in the ring matters, so no value of it can do harm. */
  private room(): number {
    const bytes = this.memory.read(PAGE.tail, 8);
    const tail = new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true);
    const gap = this.options.backward ? this.head - tail : tail - this.head;
    return Number((gap - 1n) & BigInt(this.options.dataBytes - 1));
  }

  private begin(): Bytes {
    this.scratch.length = 0;
    return this.scratch;
  }
}
