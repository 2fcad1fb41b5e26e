const encoder = new TextEncoder();

/** Little-endian bytes, in an array that grows as they are added. */
export class Bytes {
  length = 0;
  private array = new Uint8Array(256);
  private view = new DataView(this.array.buffer);

  /** Valid until more is added. */
  get contents(): Uint8Array {
    return this.array.subarray(0, this.length);
  }

  u16(value: number): this {
    const at = this.claim(2);
    this.view.setUint16(at, value, true);
    return this;
  }

  u32(value: number): this {
    const at = this.claim(4);
    this.view.setUint32(at, value, true);
    return this;
  }

  /** A number's fraction is dropped. */
  u64(value: number | bigint): this {
    if (typeof value === "number") return this.u32(value).u32(Math.floor(value / 2 ** 32));
    const at = this.claim(8);
    this.view.setBigUint64(at, value, true);
    return this;
  }

  /** The bytes, and zeros up to `size`. */
  bytes(bytes: Uint8Array, size = bytes.length): this {
    const at = this.claim(size);
    this.array.fill(0, at + bytes.length, at + size).set(bytes, at);
    return this;
  }

  /** The text and at least one zero, in a multiple of `alignment` bytes. */
  text(text: string, alignment: number): this {
    const bytes = encoder.encode(text);
    return this.bytes(bytes, alignment * Math.ceil((bytes.length + 1) / alignment));
  }

  /** Starts a `perf_event_header`, and gives the position that {@link close} needs. */
  open(type: number, misc: number): number {
    return this.u32(type).u16(misc).u16(0).length - 8;
  }

  /** Fills in the size of the record that starts at `start`. */
  close(start: number): void {
    this.view.setUint16(start + 6, this.length - start, true);
  }

  private claim(size: number): number {
    if (this.length + size > this.array.length) {
      const larger = new Uint8Array(2 * (this.length + size));
      larger.set(this.array);
      this.array = larger;
      this.view = new DataView(larger.buffer);
    }
    this.length += size;
    return this.length - size;
  }
}
