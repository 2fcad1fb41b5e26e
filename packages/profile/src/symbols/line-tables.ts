// In DWARF 5 a run of lines starts in file 1, but addr2line 2.40 starts it in file 0, the one that was compiled. So where a
// unit's first code comes from a file that it includes, that code gets the right lines of the wrong file. No option of
// binutils avoids it. gcc never refers to file 0, so in a copy of its tables that entry can name file 1 instead.

/** From a header's version to its count of directories, as the assembler writes it: 32-bit offsets, and twelve standard opcodes. */
const VERSION = 4;
const HEADER_LENGTH = 8;
const OPCODE_BASE = 17;
const DIRECTORY_FORMAT = 30;
/** A directory is the offset of its name. A file is that, and the number of its directory. */
const DIRECTORY = Buffer.of(1, 0x01, 0x1f);
const FILE = Buffer.of(2, 0x01, 0x1f, 0x02, 0x0f);
const OFFSET_BYTES = 4;
const FILE_BYTES = OFFSET_BYTES + 1;

const DW_LNS_SET_FILE = 4;
const DW_LNS_FIXED_ADVANCE_PC = 9;
const FIRST_SPECIAL_OPCODE = 13;

/** The LEB128 number at a place, and the place after it. */
function numberAt(bytes: Buffer, start: number): [value: number, end: number] {
  let [value, at] = [0, start];
  do value += ((bytes[at] ?? 0) & 0x7f) * 128 ** (at - start);
  while ((bytes[at++] ?? 0) >= 0x80);
  return [value, at];
}

/** Whether any line is in file 0, as they are where LLVM wrote the table. */
function usesFileZero(table: Buffer): boolean {
  for (let at = HEADER_LENGTH + OFFSET_BYTES + table.readUInt32LE(HEADER_LENGTH); at < table.length; ) {
    const opcode = table[at++] as number;
    if (opcode === DW_LNS_SET_FILE && table[at] === 0) return true;
    if (opcode === DW_LNS_FIXED_ADVANCE_PC) at += 2;
    else if (opcode === 0) at = numberAt(table, at).reduce((length, end) => end + length);
    else if (opcode < FIRST_SPECIAL_OPCODE && table[OPCODE_BASE + opcode]) at = numberAt(table, at)[1];
  }
  return false;
}

function mend(table: Buffer): void {
  const has = (format: Buffer, at: number): boolean => format.equals(table.subarray(at, at + format.length));
  if (table[VERSION] !== 5 || table[OPCODE_BASE] !== FIRST_SPECIAL_OPCODE) return;
  if (!has(DIRECTORY, DIRECTORY_FORMAT)) return;
  const [directories, names] = numberAt(table, DIRECTORY_FORMAT + DIRECTORY.length);
  const format = names + directories * OFFSET_BYTES;
  if (!has(FILE, format)) return;
  const [files, first] = numberAt(table, format + FILE.length);
  const [zero, one] = [first, first + FILE_BYTES].map((at) => table.subarray(at, at + FILE_BYTES)) as [
    Buffer,
    Buffer,
  ];
  const fits = [zero, one].every((entry) => (entry[OFFSET_BYTES] ?? 0x80) < 0x80);
  if (files > 1 && fits && !zero.equals(one) && !usesFileZero(table)) one.copy(zero);
}

/** Makes each table of a `.debug_line` section name as its file 0 the file in which its lines start. */
export function mendLineTables(section: Buffer): void {
  for (let start = 0; start + OFFSET_BYTES <= section.length; ) {
    const end = start + OFFSET_BYTES + section.readUInt32LE(start);
    mend(section.subarray(start, end));
    start = end;
  }
}
