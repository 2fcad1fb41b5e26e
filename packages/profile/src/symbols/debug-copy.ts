import type { FileHandle } from "node:fs/promises";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { bufferFolder, scratchFolder } from "@pmukit/tracer";
import { namelessFile, pathOf, run } from "./binutils.ts";
import type { DebugInfo } from "./elf.ts";
import { mendLineTables } from "./line-tables.ts";

/** objcopy 2.40 damages compressed sections that it is left to copy as they are. */
const STRIP = ["--only-keep-debug", "--decompress-debug-sections", "--wildcard", "--strip-symbol=*"];
/** Room in a link to a supplement for its name, and for the build ID that must follow it. */
const LINK_BYTES = 32;
const LINE_SECTION = /\] \.debug_line +PROGBITS +[\da-f]+ ([\da-f]+) ([\da-f]+)/;

/** Debug information can be too large for a container's /dev/shm; but there that may be all that can be written. */
function roomyFolder(): string {
  try {
    return scratchFolder(tmpdir());
  } catch {
    return bufferFolder();
  }
}

async function mendLines(copy: FileHandle): Promise<void> {
  const sections = await run("readelf", ["--wide", "--sections", pathOf(copy.fd)]);
  const [, offset, size] = LINE_SECTION.exec(sections ?? "") ?? [];
  if (!offset || !size) return;
  const [position, bytes] = [Number.parseInt(offset, 16), Buffer.allocUnsafe(Number.parseInt(size, 16))];
  await copy.read(bytes, 0, bytes.length, position);
  mendLineTables(bytes);
  await copy.write(bytes, 0, bytes.length, position);
}

/**
 * Calls `use` with the path of a copy of a file's debug information that has no symbols. Given those, addr2line goes through
 * them all for each function that has no lines, and it calls an inlined static function of C++ after the one that it is
 * inlined in. If there can be no copy, the path is the file's own. `whole` says whether all was copied.
 */
export async function withDebugCopy<T>(
  path: string,
  debugInfo: DebugInfo,
  use: (path: string, whole: boolean) => Promise<T>,
): Promise<T> {
  const files: FileHandle[] = [];
  const fresh = async (): Promise<FileHandle> => {
    const file = await namelessFile(roomyFolder());
    files.push(file);
    return file;
  };
  const copyOf = async (original: string, ...changes: string[]): Promise<FileHandle | undefined> => {
    const file = await fresh();
    const printed = await run("objcopy", [...STRIP, ...changes, resolve(original), pathOf(file.fd)]);
    return printed === undefined ? undefined : file;
  };
  try {
    const changes: string[] = [];
    // addr2line misreads a compressed supplement, so that is copied too.
    const supplement = debugInfo.supplement && (await copyOf(debugInfo.supplement));
    if (supplement) {
      // addr2line looks for it in the folder of the file that names it, even by an absolute path. It checks no build ID.
      const link = await fresh();
      await link.write(`${supplement.fd}\0`.padEnd(LINK_BYTES, "\0"));
      changes.push(`--update-section=.gnu_debugaltlink=${pathOf(link.fd)}`);
    }
    const copy = await copyOf(debugInfo.path ?? path, ...changes);
    if (!copy) return await use(path, false);
    await mendLines(copy);
    return await use(pathOf(copy.fd), Boolean(supplement || !debugInfo.supplement));
  } finally {
    await Promise.all(files.map((file) => file.close()));
  }
}
