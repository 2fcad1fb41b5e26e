// V8's compiled code for a bundle. The build ships it for its own Node, and V8 refuses that under any other version or
// flags. Such a user's runs then keep their own, as they do for a bundle that is shipped with none.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Script } from "node:vm";

/** The build ends each bundle with its SHA-1, in so many characters. V8 itself checks only the length of the source. */
const DIGEST_LENGTH = 40;
/** A cache has only the functions that have run, so one run in so many adds its own. */
const RUNS_TO_A_REFRESH = 8;

const { XDG_CACHE_HOME, HOME, NODE_OPTIONS = "", PMUKIT_WRITE_CODE_CACHE } = process.env;

/** Under sudo the home can be another user's, whose code must not run as root, and who could not replace root's files. */
function isOwn(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.uid === (process.geteuid?.() ?? 0);
  } catch {
    return false;
  }
}

function contentsOf(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

export class CodeCache {
  readonly data: Buffer | undefined;
  private readonly shipped: string;
  private readonly home = XDG_CACHE_HOME || HOME;
  private readonly kept: string;
  /** What a kept file starts with, if it is for this bundle and these flags. */
  private readonly stamp: Buffer;
  private readonly isKept: boolean;

  constructor(bundle: string, source: string) {
    const name = `${basename(bundle)}-${process.arch}-${process.versions.v8}`;
    this.shipped = `${bundle}.cache`;
    this.kept = join(XDG_CACHE_HOME || `${HOME}/.cache`, "pmukit", "code", name);
    this.stamp = Buffer.from(`${source.slice(-DIGEST_LENGTH)} ${process.execArgv} ${NODE_OPTIONS}\n`);
    const kept =
      !PMUKIT_WRITE_CODE_CACHE && this.home && isOwn(this.kept) ? contentsOf(this.kept) : undefined;
    this.isKept = kept?.subarray(0, this.stamp.length).equals(this.stamp) === true;
    this.data = this.isKept ? kept?.subarray(this.stamp.length) : contentsOf(this.shipped);
  }

  /** Whether this run should {@link update} it. */
  isDue({ cachedDataRejected }: Script): boolean {
    const refreshes = this.isKept && Math.random() * RUNS_TO_A_REFRESH < 1;
    return Boolean(PMUKIT_WRITE_CODE_CACHE) || cachedDataRejected !== false || refreshes;
  }

  /** Call it as the process ends, under the flags that the script was compiled with. */
  update(script: Script): void {
    if (PMUKIT_WRITE_CODE_CACHE) writeFileSync(this.shipped, script.createCachedData());
    else this.keep(script);
  }

  /** Runs at the same time each see a whole file. Where none can be written, commands are only slower to start. */
  private keep(script: Script): void {
    if (!this.home || !isOwn(this.home)) return;
    const partial = `${this.kept}.${process.pid}`;
    try {
      mkdirSync(dirname(this.kept), { recursive: true });
      try {
        writeFileSync(partial, Buffer.concat([this.stamp, script.createCachedData()]), { mode: 0o600 });
        renameSync(partial, this.kept);
      } finally {
        rmSync(partial, { force: true });
      }
    } catch {}
  }
}
