import type { Bus } from "@pmukit/silicon";

const DS_AREA = 0x600;
/** Where the driver puts the management area. It is not at 0, which tells the hardware that there is none. */
const AREA = 0x100;
const [BASE, INDEX, MAXIMUM, THRESHOLD] = [0x00, 0x08, 0x10, 0x18];

/** One of the two buffers of the debug store: where its four pointers are, and where the driver puts it. */
export interface BufferPlan {
  readonly pointers: number;
  readonly base: number;
  readonly recordSize: number;
  readonly records: number;
  /** After how many records it interrupts. */
  readonly threshold: number;
}

/** A debug-store buffer, as both the hardware and the driver see it in memory. */
export class DebugBuffer {
  constructor(
    private readonly bus: Bus,
    private readonly plan: BufferPlan,
  ) {}

  /** For the driver: sets the buffer up, unless it has already. */
  allocate(): void {
    const { base, recordSize, records, threshold } = this.plan;
    this.bus.reserve(base + records * recordSize);
    this.bus.write(DS_AREA, BigInt(AREA));
    if (this.get(BASE) !== 0) return;
    this.set(BASE, base);
    this.set(INDEX, base);
    this.set(MAXIMUM, base + records * recordSize);
    this.set(THRESHOLD, base + threshold * recordSize);
  }

  /** For the driver: empties the buffer, and gives the address of each record that was in it. */
  drain(): number[] {
    const addresses: number[] = [];
    if (this.bus.read(DS_AREA) === 0n) return addresses;
    for (let at = this.get(BASE); at < this.get(INDEX); at += this.plan.recordSize) addresses.push(at);
    this.set(INDEX, this.get(BASE));
    return addresses;
  }

  /** For the hardware: how many more records it takes to reach the threshold. */
  get room(): number {
    return (this.get(THRESHOLD) - this.get(INDEX)) / this.plan.recordSize;
  }

  /** For the hardware: the address for the next record, unless the buffer is full. */
  append(): number | undefined {
    const at = this.get(INDEX);
    if (at >= this.get(MAXIMUM)) return undefined;
    this.set(INDEX, at + this.plan.recordSize);
    return at;
  }

  private address(field: number): number {
    return Number(this.bus.read(DS_AREA)) + this.plan.pointers + field;
  }

  private get(field: number): number {
    return this.bus.memory.getUint32(this.address(field), true);
  }

  private set(field: number, value: number): void {
    this.bus.memory.setUint32(this.address(field), value, true);
  }
}
