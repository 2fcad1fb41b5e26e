import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@pmukit/perf-core";
import writeFileAtomic from "write-file-atomic";

/**
 * Checks now that a file can be written, so that no long run is made in vain, and gives the way to write it later. It is
 * then replaced whole or not at all. `others` are the files that it must not replace.
 */
export function outputFile(path: string, others: readonly string[] = []): (content: Buffer | string) => void {
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      const { errno = 0, message } = error as NodeJS.ErrnoException;
      throw new InputError(`Cannot write ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
    }
  };
  const isStream = attempt(() => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (/(^-?|\/)$/.test(path) || existing?.isDirectory()) throw new Error("name a file");
    if (others.some((other) => resolve(other) === resolve(path)))
      throw new Error("that is the name of a profile too");
    const inPlace =
      existing !== undefined && (!existing.isFile() || /^\/(dev\/(std|fd\/)|proc\/)/.test(path));
    accessSync(inPlace ? path : dirname(path), constants.W_OK);
    return inPlace;
  });
  return (content) => attempt(() => (isStream ? writeFileSync : writeFileAtomic.sync)(path, content));
}
