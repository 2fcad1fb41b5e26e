// What Linux's system calls do to a process's page tables.
import type { Backing, BlockTable } from "@pmukit/silicon";
import { addressAt } from "./definitions.ts";
import { damaged } from "./protocol.ts";

type Pages = BlockTable["pages"];

/** The number of a system call, or else what the kernel did with no call of its own. */
enum Cause {
  LOADED = -3,
  KERNEL_READ = -2,
  KERNEL_WRITE = -1,
  MMAP = 9,
  MUNMAP = 11,
  BRK = 12,
  MREMAP = 25,
  MADVISE = 28,
  SHMAT = 30,
  MLOCK = 149,
  MUNLOCK = 150,
  MLOCKALL = 151,
  MUNLOCKALL = 152,
  MLOCK2 = 325,
}

const PROT = { WRITE: 2, ANY: 7 } as const;
const MAP = { SHARED: 1, ANONYMOUS: 0x20, LOCKED: 0x2000, POPULATE: 0x8000, NONBLOCK: 0x1_0000 } as const;
const MCL = { CURRENT: 1, FUTURE: 2, ONFAULT: 4 } as const;
const MLOCK_ONFAULT = 1;
const MADV = {
  DONTNEED: 4,
  REMOVE: 9,
  DONTFORK: 10,
  DOFORK: 11,
  WIPEONFORK: 18,
  KEEPONFORK: 19,
  POPULATE_READ: 22,
  POPULATE_WRITE: 23,
  DONTNEED_LOCKED: 24,
} as const;

const PAGE = 4096;
const USER_BYTES = 2 ** 47;

/** Applies one process's records of pages. Neither a fork nor an exec hands on what it remembers. */
export class MemoryCalls {
  /** After `mlockall(MCL_FUTURE)`. */
  private locksNewMappings = false;

  constructor(private readonly pages: Pages) {}

  /**
   * Whether a record tells of a buffer that was there already, as most are. Blocks that have yet to be executed take no
   * page away, so it need not wait for them.
   */
  changesNothing(frame: Buffer, at: number): boolean {
    const cause = addressAt(frame, at);
    if (cause !== Cause.KERNEL_READ && cause !== Cause.KERNEL_WRITE) return false;
    const access = cause === Cause.KERNEL_READ ? "read" : "write";
    return this.pages.allows(addressAt(frame, at + 8), addressAt(frame, at + 16), access);
  }

  /** Takes the body of a record. */
  apply(frame: Buffer, at: number): void {
    const { pages } = this;
    const field = (n: number): number => addressAt(frame, at + 8 * n);
    /** An `int`, above which a register may hold anything. */
    const flags = (argument: number): number => frame.readInt32LE(at + 8 * (3 + argument));
    const [cause, start, length] = [field(0), field(1), field(2)];
    if (start < 0 || length < 0) throw damaged("a range of pages is outside the program's memory");
    switch (cause) {
      case Cause.LOADED:
        pages.renew(start, length, "file");
        break;
      case Cause.KERNEL_READ:
      case Cause.KERNEL_WRITE:
        pages.populate(start, length, cause === Cause.KERNEL_READ ? "read" : "write");
        break;
      case Cause.MMAP:
        this.map(start, length, flags(2), flags(3));
        break;
      case Cause.SHMAT:
        this.map(start, length, PROT.ANY, MAP.SHARED | MAP.ANONYMOUS);
        break;
      case Cause.BRK: {
        // The page in which the heap ended stays.
        const first = Math.ceil(start / PAGE) * PAGE;
        this.map(first, start + length - first, PROT.ANY, MAP.ANONYMOUS);
        break;
      }
      case Cause.MUNMAP:
        pages.renew(start, length);
        break;
      case Cause.MREMAP:
        pages.remap(field(3), field(4), start, length);
        break;
      case Cause.MADVISE:
        this.advise(start, length, flags(2));
        break;
      case Cause.MLOCK:
      case Cause.MLOCK2:
        this.lock(start, length, cause === Cause.MLOCK || !(flags(2) & MLOCK_ONFAULT));
        break;
      case Cause.MUNLOCK:
        this.lock(start, length, false);
        break;
      case Cause.MLOCKALL:
        this.locksNewMappings = (flags(0) & (MCL.FUTURE | MCL.ONFAULT)) === MCL.FUTURE;
        if (flags(0) & MCL.CURRENT) this.lock(0, USER_BYTES, !(flags(0) & MCL.ONFAULT));
        break;
      case Cause.MUNLOCKALL:
        this.locksNewMappings = false;
        this.lock(0, USER_BYTES, false);
        break;
      default:
        throw damaged(`call ${cause} does nothing to pages`);
    }
  }

  private map(start: number, length: number, protection: number, flags: number): void {
    const { pages } = this;
    pages.renew(start, length, backingOf(flags));
    // A locked reservation is populated when it is made writable, which comes before any write.
    if (flags & MAP.LOCKED || this.locksNewMappings) this.lock(start, length, true);
    else if ((flags & (MAP.POPULATE | MAP.NONBLOCK)) === MAP.POPULATE && protection & PROT.ANY)
      pages.populate(start, length, protection & PROT.WRITE ? "mapping" : "read");
  }

  /** A lock that waits for each fault changes none, and so counts as no lock. */
  private lock(start: number, length: number, populates: boolean): void {
    this.pages.lock(start, length, populates);
    if (populates) this.pages.populate(start, length, "mapping");
  }

  private advise(start: number, length: number, advice: number): void {
    const { pages } = this;
    switch (advice) {
      case MADV.DONTNEED:
      case MADV.DONTNEED_LOCKED:
      case MADV.REMOVE:
        pages.discard(start, length, advice === MADV.REMOVE);
        break;
      case MADV.POPULATE_READ:
      case MADV.POPULATE_WRITE:
        pages.populate(start, length, advice === MADV.POPULATE_READ ? "read" : "write");
        break;
      case MADV.DONTFORK:
      case MADV.WIPEONFORK:
        pages.withhold(start, length, true);
        break;
      case MADV.DOFORK:
      case MADV.KEEPONFORK:
        pages.withhold(start, length, false);
    }
  }
}

function backingOf(flags: number): Backing {
  if (flags & MAP.ANONYMOUS) return flags & MAP.SHARED ? "shared-memory" : "anonymous";
  return flags & MAP.SHARED ? "shared-file" : "file";
}
