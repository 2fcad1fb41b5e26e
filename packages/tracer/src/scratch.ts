import { lstatSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "./processes.ts";

/** Containers may share a folder, and a pid means something only in its own namespace. */
const namespace = (): string => readlinkSync("/proc/self/ns/pid").replace(/\D/g, "");
const OLD_MS = 7 * 24 * 3600 * 1000;

/** Removes the scratch folders that killed runs have left in a folder. */
export function clearScratch(parent: string): void {
  for (const name of readdirSync(parent)) {
    const [, space, pid] = /^pmukit-(\d+)-(\d+)-\w{6}$/.exec(name) ?? [];
    const path = join(parent, name);
    const status = pid ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (!status || status.uid !== process.getuid?.()) continue;
    if (space === namespace() ? !isRunning(Number(pid)) : Date.now() - status.mtimeMs > OLD_MS)
      rmSync(path, { recursive: true, force: true });
  }
}

/** Makes a private folder, which the caller removes. If this process is killed first, the next call does. */
export function scratchFolder(parent: string): string {
  clearScratch(parent);
  return mkdtempSync(join(parent, `pmukit-${namespace()}-${process.pid}-`));
}
