import { type Block, type BlockTable, type BranchKind, MAX_BLOCK } from "@pmukit/silicon";
import type { Decoder } from "./decoder.ts";
import { damaged } from "./protocol.ts";

/** A block's record has its address, then this byte with the number of instructions, then their lengths. */
const COUNT = 8;

export const addressAt = (bytes: Buffer, at: number): number =>
  bytes.readInt32LE(at + 4) * 2 ** 32 + bytes.readUInt32LE(at);

const lengthsAt = (records: Buffer, at: number): Uint8Array =>
  new Uint8Array(records.buffer, records.byteOffset + at + COUNT + 1, records[at + COUNT]);

/** Makes a block. Unless it is `classified`, its kind is `none`, which needs no decoder. */
export type Definition = (classified: boolean) => Block;

/** Turns the records of a frame into blocks. Nothing is decoded until it is asked for. */
export class Definitions {
  /** A copy of the frame's records of blocks, which lives as long as any of those blocks is undescribed. */
  private records = Buffer.alloc(0);
  private bounds: number[] = [];
  /** Decodes them all at once, which is far quicker than one by one. */
  private kinds: () => readonly BranchKind[] = () => [];
  private defined = 0;

  constructor(
    private readonly decoder: Decoder,
    private readonly frame: Buffer,
  ) {}

  /** Takes where the body of each record of a block starts and ends in the frame. */
  prepare(bounds: readonly number[]): void {
    const [first] = bounds;
    if (first === undefined) return;
    const records = Buffer.from(this.frame.subarray(first, bounds.at(-1)));
    this.records = records;
    this.bounds = bounds.map((at) => at - first);
    const lasts: number[] = [];
    for (let n = 0; n < bounds.length; n += 2) {
      const at = (this.bounds[n] as number) + COUNT;
      const count = records[at] as number;
      let last = at + 1 + count;
      for (let i = 1; i < count; i++) last += records[at + i] as number;
      if (!(last < (this.bounds[n + 1] as number))) throw damaged("a block has no code");
      lasts.push(last);
    }
    let kinds: BranchKind[] | undefined;
    this.kinds = () => (kinds ??= this.decoder.kinds(records, lasts));
    this.defined = 0;
  }

  /** The frame's next block. */
  next(): Definition {
    const { records, decoder, kinds } = this;
    const n = this.defined++;
    const at = this.bounds[2 * n] as number;
    const end = this.bounds[2 * n + 1] as number;
    return (classified) => ({
      address: addressAt(records, at),
      lengths: lengthsAt(records, at),
      kind: classified ? (kinds()[n] as BranchKind) : "none",
      describe: () => {
        const lengths = lengthsAt(records, at);
        const code = records.subarray(at + COUNT + 1 + lengths.length, end);
        return decoder.instructions(code, lengths, addressAt(records, at));
      },
    });
  }

  /** The part of a block that ran before a fault, or else an empty block. The table has so many `blocks`. */
  cut(at: number, table: BlockTable, blocks: number): Block {
    const end = addressAt(this.frame, at);
    const whole = this.frame.readUInt32LE(at + 8) - 1;
    if (whole >= blocks) throw damaged("a fault is in a block that was never defined");
    const inside = whole >= 0 && table.start(whole) <= end && end <= table.branch(whole);
    const address = inside ? table.start(whole) : end;
    const lengths: number[] = [];
    for (let from = address; from < end && lengths.length < MAX_BLOCK; ) {
      const to = table.instruction(whole, lengths.length + 1);
      lengths.push(to - from);
      from = to;
    }
    const describe = inside ? () => table.describe(whole).slice(0, lengths.length) : undefined;
    return { address, lengths, kind: "none", describe };
  }
}
