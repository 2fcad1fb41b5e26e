import { closeSync, openSync, readSync } from "node:fs";

/** "\x7fELF", 64 bits, little-endian. */
const ELF64 = "7f454c460201";
const PT_NOTE = 4;
const NT_GNU_BUILD_ID = 3;
const LONGEST_NOTES = 1 << 16;

function findBuildId(read: (position: number, length: number) => Buffer): Uint8Array | undefined {
  const header = read(0, 64);
  if (header.toString("hex", 0, 6) !== ELF64) return undefined;
  const [table, size] = [Number(header.readBigUInt64LE(32)), header.readUInt16LE(54)];
  for (let index = 0; index < header.readUInt16LE(56); index++) {
    const segment = read(table + index * size, 56);
    if (segment.readUInt32LE(0) !== PT_NOTE) continue;
    const field = (at: number): number => Number(segment.readBigUInt64LE(at));
    const notes = read(field(8), Math.min(field(32), LONGEST_NOTES));
    const alignment = field(48) === 8 ? 8 : 4;
    const align = (at: number): number => alignment * Math.ceil(at / alignment);
    for (let at = 0; at + 16 <= notes.length; ) {
      const start = align(at + 12 + notes.readUInt32LE(at));
      const end = start + notes.readUInt32LE(at + 4);
      if (
        notes.readUInt32LE(at + 8) === NT_GNU_BUILD_ID &&
        notes.toString("latin1", at + 12, start) === "GNU\0"
      )
        return end <= notes.length ? Uint8Array.from(notes.subarray(start, end)) : undefined;
      at = align(end);
    }
  }
  return undefined;
}

/** The GNU build id of a 64-bit ELF file. Nothing if it has none, is something else, or cannot be read. */
export function readBuildId(path: string): Uint8Array | undefined {
  try {
    const fd = openSync(path, "r");
    try {
      return findBuildId((position, length) => {
        const bytes = Buffer.alloc(length);
        return bytes.subarray(0, readSync(fd, bytes, 0, length, position));
      });
    } finally {
      closeSync(fd);
    }
  } catch {
    return undefined;
  }
}
