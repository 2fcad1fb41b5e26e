import { closeSync, ftruncateSync, openSync, readSync, rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { PerfFile, PerfSubsystem, SharedMemory } from "@pmukit/perf-abi";
import { openFifo, writeFifo } from "./exchange.ts";
import { hasDescriptors } from "./real-system.ts";
import type { Owner } from "./signals.ts";

const WAKEUP = new Uint8Array(1);
const FIFO_BYTES = 1 << 16;

/** A ring's memory: a file that the program maps. */
export class RingFile implements SharedMemory {
  private readonly fd: number;

  constructor(
    readonly path: string,
    bytes: number,
  ) {
    this.fd = openSync(path, "wx+", 0o600);
    ftruncateSync(this.fd, bytes);
  }

  read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    readSync(this.fd, bytes, 0, length, offset);
    return bytes;
  }

  write(offset: number, bytes: Uint8Array): void {
    writeSync(this.fd, bytes, 0, bytes.length, offset);
  }

  release(): void {
    closeSync(this.fd);
    rmSync(this.path, { force: true });
  }
}

/**
 * An event as the program holds it: the reading end of a FIFO. So the real kernel does all that concerns descriptors,
 * from `dup` to `epoll`. A byte in the FIFO is POLLIN, and having no writer is POLLHUP.
 */
export class Descriptor {
  readonly inode: bigint;
  /** What F_SETFL has set. */
  statusFlags = 0;
  /** With O_ASYNC: the descriptor through which that was set, which signals name. */
  asyncFd: number | undefined = undefined;
  /** What F_SETOWN and F_SETSIG have set. */
  owner: Owner | undefined = undefined;
  signal = 0;
  private writer: number | undefined;

  constructor(
    readonly file: PerfFile,
    private readonly path: string,
  ) {
    this.inode = statSync(path, { bigint: true }).ino;
    // A FIFO hangs up only once it has had a writer.
    this.writer = openFifo(path, "write");
    this.updateHangUp();
  }

  /** Whether any process has a descriptor of it, or one is on its way through a socket. */
  get isHeld(): boolean {
    const fd = openFifo(this.path, "write");
    if (fd !== undefined) closeSync(fd);
    return fd !== undefined;
  }

  wake(): void {
    if (this.writer === undefined || writeFifo(this.writer, WAKEUP)) return;
    // Nothing takes the bytes of a descriptor that only epoll watches.
    this.drain();
    writeFifo(this.writer, WAKEUP);
  }

  updateHangUp(): void {
    if (!this.file.hungUp) this.writer ??= openFifo(this.path, "write");
    else if (this.writer !== undefined) this.hangUp();
  }

  release(): void {
    if (this.writer !== undefined) closeSync(this.writer);
    rmSync(this.path, { force: true });
  }

  private hangUp(): void {
    this.drain();
    closeSync(this.writer as number);
    this.writer = undefined;
  }

  private drain(): void {
    const fd = openFifo(this.path, "read");
    if (fd === undefined) return;
    try {
      readSync(fd, Buffer.allocUnsafe(FIFO_BYTES));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    } finally {
      closeSync(fd);
    }
  }
}

/** The open events, and what keeps each of them open: descriptors, and mappings. */
export class Descriptors {
  private readonly byInode = new Map<bigint, Descriptor>();
  private readonly byFile = new Map<PerfFile, Descriptor>();
  /** By process, then by address. */
  private readonly mappings = new Map<number, Map<bigint, Descriptor>>();
  /** Processes that have said that they end, but whose descriptors the kernel may not have closed yet. */
  private readonly dying = new Set<number>();
  private names = 0;

  constructor(
    private readonly folder: string,
    private readonly close: PerfSubsystem["close"],
  ) {}

  get all(): Iterable<Descriptor> {
    return this.byFile.values();
  }

  /** A path that nothing has yet. */
  newPath(kind: "event" | "ring"): string {
    return join(this.folder, `${kind}-${++this.names}`);
  }

  /** Whether that is the path of an event's FIFO or of a ring. */
  owns(path: string | undefined): boolean {
    return ["event", "ring"].some((kind) => path?.startsWith(join(this.folder, `${kind}-`)));
  }

  add(descriptor: Descriptor): void {
    this.byInode.set(descriptor.inode, descriptor);
    this.byFile.set(descriptor.file, descriptor);
  }

  /** By its inode or its file. */
  find(key: bigint | PerfFile): Descriptor | undefined {
    return typeof key === "bigint" ? this.byInode.get(key) : this.byFile.get(key);
  }

  mapped(pid: number, address: bigint, descriptor: Descriptor): void {
    this.unmapped(pid, address, 1n);
    this.mappings.set(pid, (this.mappings.get(pid) ?? new Map()).set(address, descriptor));
  }

  /** The process no longer has the mappings that start in this range; all of them unless it is given. */
  unmapped(pid: number, start = 0n, length = 1n << 64n): void {
    const own = this.mappings.get(pid);
    for (const [address, descriptor] of own ?? []) {
      if (address < start || address >= start + length) continue;
      own?.delete(address);
      descriptor.file.unmap();
      this.check(descriptor);
    }
    if (own?.size === 0) this.mappings.delete(pid);
  }

  /** Linux lets a process use `rdpmc` while it has mapped an event that has a counter to read. */
  allowsRdpmc(pid: number): boolean {
    return this.mappedBy(pid).some(({ file }) => file.event.pmu.userCounter);
  }

  updatePages(): void {
    for (const [pid, own] of this.mappings) for (const { file } of own.values()) file.updatePage(pid);
  }

  /** Whether the process has mapped what it can read without asking: records, or another's count. */
  readsUnasked(pid: number): boolean {
    return this.mappedBy(pid).some(
      ({ file: { ring, event } }) => ring?.options.dataBytes || (event.task && event.task.pid !== pid),
    );
  }

  /** Closes the event if nothing holds it any more. */
  check(descriptor: Descriptor): void {
    if (descriptor.file.mappings > 0 || !this.byFile.has(descriptor.file) || descriptor.isHeld) return;
    this.byInode.delete(descriptor.inode);
    this.byFile.delete(descriptor.file);
    descriptor.release();
    this.close(descriptor.file);
  }

  checkAll(): void {
    for (const descriptor of this.all) this.check(descriptor);
  }

  processEnds(pid: number): void {
    this.unmapped(pid);
    if (this.byFile.size > 0) this.dying.add(pid);
  }

  /** Closes what only processes that have ended held. */
  checkAfterDeaths(): void {
    if (this.dying.size === 0) return;
    const { size } = this.dying;
    for (const pid of this.dying) if (!hasDescriptors(pid)) this.dying.delete(pid);
    if (this.dying.size < size) this.checkAll();
  }

  release(): void {
    for (const descriptor of this.all) {
      descriptor.release();
      while (descriptor.file.mappings > 0) descriptor.file.unmap();
    }
  }

  private mappedBy(pid: number): Descriptor[] {
    return [...(this.mappings.get(pid)?.values() ?? [])];
  }
}
