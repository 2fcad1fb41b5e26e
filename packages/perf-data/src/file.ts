import { closeSync, mkdtempSync, openSync, renameSync, rmSync, statSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@pmukit/perf-core";
import type { Sink } from "./writer.ts";

/**
 * A perf.data file on disk. It takes its name only when it is complete, so a recording that fails leaves earlier
 * files as they were. Any failure throws an `InputError`.
 */
export class PerfDataFile implements Sink {
  private fd: number | undefined;
  /** Nothing for a device such as /dev/null, which is written in place. */
  private draft: string | undefined;

  constructor(readonly path: string) {
    this.attempt(() => {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (path === "" || path.endsWith("/") || existing?.isDirectory())
        throw new Error("name a file, not a folder");
      if (
        path === "-" ||
        existing?.isFIFO() ||
        existing?.isSocket() ||
        /^\/(dev\/(std|fd\/)|proc\/)/.test(path)
      )
        throw new Error("perf.data is written only to a file, not to a pipe or a stream");
      if (statSync(`${path}.old`, { throwIfNoEntry: false })?.isDirectory())
        throw new Error(`${path}.old, which would keep the earlier file, is a folder`);
      if (!existing || existing.isFile())
        this.draft = join(mkdtempSync(join(dirname(path), ".pmukit-")), "perf.data");
      this.fd = openSync(this.draft ?? path, "w", 0o600);
    });
  }

  write(bytes: Uint8Array, position: number): void {
    this.attempt(() => {
      for (let done = 0; done < bytes.length; )
        done += writeSync(this.fd ?? -1, bytes, done, bytes.length - done, position + done);
    });
  }

  /** Puts the file in its place. As with perf, an earlier one is kept with `.old` after its name. */
  commit(): void {
    this.attempt(() => {
      this.close();
      if (!this.draft) return;
      if (statSync(this.path, { throwIfNoEntry: false })?.size) renameSync(this.path, `${this.path}.old`);
      renameSync(this.draft, this.path);
    });
    this.discard();
  }

  /** Removes whatever has not been committed. */
  discard(): void {
    this.close();
    if (this.draft) rmSync(dirname(this.draft), { recursive: true, force: true });
    this.draft = undefined;
  }

  private close(): void {
    const { fd } = this;
    this.fd = undefined;
    if (fd !== undefined) closeSync(fd);
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.discard();
      const { errno = 0, message } = error as NodeJS.ErrnoException;
      throw new InputError(`Cannot write ${this.path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
    }
  }
}
