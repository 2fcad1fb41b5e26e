import { PageMap } from "./page-map.ts";

const PAGE = 4096;
/** At a read of a file, Linux maps this many aligned pages at once. */
const FAULT_AROUND = 16;

/** What is behind a mapping. The first two are private, and are copied when they are written. */
export type Backing = "anonymous" | "file" | "shared-memory" | "shared-file";

/** The bits of a page's state. One of which nothing has been said is anonymous and absent. */
enum Page {
  FILE = 1,
  SHARED = 2,
  READABLE = 4,
  WRITABLE = 8,
  /** It has contents of its own: a private copy, or a page of shared memory that is known to exist. */
  FILLED = 16,
  /** The program has used it since its translation last changed, so a TLB may hold that. */
  USED = 32,
  LOCKED = 64,
  /** The child of a fork does not get its contents. */
  WITHHELD = 128,

  BACKING = FILE | SHARED,
  TRANSLATION = READABLE | WRITABLE | USED,
  /** What belongs to the mapping, and outlasts the page. */
  MAPPING = BACKING | LOCKED | WITHHELD,
}

const BACKINGS: Record<Backing, number> = {
  anonymous: 0,
  file: Page.FILE,
  "shared-memory": Page.SHARED,
  "shared-file": Page.SHARED | Page.FILE,
};

const isSharedMemory = (state: number): boolean => (state & Page.BACKING) === Page.SHARED;

const written = (state: number): number => state | Page.READABLE | Page.WRITABLE | Page.FILLED;

/** A read maps the zero page or the file's own, so a write faults again. Only shared memory needs no word of a write. */
const read = (state: number): number => (isSharedMemory(state) ? written(state) : state | Page.READABLE);

/** Models `populate_vma_page_range`, which makes the private copies in advance and dirties nothing that is shared. */
const populated = (state: number): number => (state & Page.SHARED ? read(state) : written(state));

/** Whether a fork leaves parent and child with one private page, to be copied at a write. */
const isInherited = (state: number): boolean =>
  (state & (Page.SHARED | Page.FILLED | Page.WITHHELD)) === Page.FILLED;

/** Models `copy_page_range`, which leaves the child to fault in whatever a file or shared memory still has. */
function inherited(state: number): number {
  if (isInherited(state)) return state & ~(Page.WRITABLE | Page.USED | Page.LOCKED);
  if ((state & (Page.BACKING | Page.WITHHELD)) === 0) return state & Page.READABLE;
  return state & (Page.BACKING | Page.WITHHELD | (state & Page.SHARED ? Page.FILLED : 0));
}

const pagesIn = (bytes: number): number => Math.ceil(bytes / PAGE);

/** The page tables of one address space: which accesses fault. Ranges are in bytes, and take in each page that they touch. */
export class Pages {
  private states = new PageMap();
  /** By core: the addresses of pages whose translations have changed since it last asked. */
  private readonly stale = new Map<object, Set<number>>();

  /** Says that a range has a new mapping or none, so that its pages fault again. */
  renew(start: number, length: number, backing: Backing = "anonymous"): void {
    const state = BACKINGS[backing];
    this.change(start, length, () => state);
  }

  /** Takes away a range's pages and leaves its mapping, as `MADV_DONTNEED` does. Shared contents last, unless they are `removed`. */
  discard(start: number, length: number, removed = false): void {
    this.change(start, length, (state) =>
      state & Page.SHARED && !removed ? state & ~Page.TRANSLATION : state & Page.MAPPING,
    );
  }

  /** Says that the kernel has taken a range's faults itself: by reading it, by writing it, or as `MAP_POPULATE` does. */
  populate(start: number, length: number, by: "read" | "write" | "mapping"): void {
    this.change(start, length, by === "read" ? read : by === "write" ? written : populated);
  }

  /** Whether all of a range can be read, or written, with no fault. */
  allows(start: number, length: number, access: "read" | "write"): boolean {
    const right = access === "read" ? Page.READABLE : Page.WRITABLE;
    for (let page = Math.floor(start / PAGE), end = pagesIn(start + length); page < end; page++)
      if (!(this.states.get(page) & right)) return false;
    return true;
  }

  /** Says whether a range is locked, and so is populated as it grows. */
  lock(start: number, length: number, locked: boolean): void {
    this.change(start, length, (state) => (locked ? state | Page.LOCKED : state & ~Page.LOCKED));
  }

  /** Says whether a range is kept from the child of a fork, as by `MADV_DONTFORK`. */
  withhold(start: number, length: number, withheld: boolean): void {
    this.change(start, length, (state) => (withheld ? state | Page.WITHHELD : state & ~Page.WITHHELD));
  }

  /** Moves or resizes a mapping, as `mremap` does. Its pages go with it, and what it gains is like its end. */
  remap(from: number, oldLength: number, to: number, length: number): void {
    const [first, had] = [Math.floor(from / PAGE), pagesIn(oldLength)];
    const kept = Math.min(had, pagesIn(length));
    const mapping = this.states.get(first + Math.max(0, kept - 1)) & Page.MAPPING;
    if (to === from) this.renew(from + kept * PAGE, (had - kept) * PAGE);
    else {
      const runs = this.states.runs(first, first + kept);
      this.renew(from, oldLength);
      for (const [start, end, state] of runs)
        this.change(to + (start - first) * PAGE, (end - start) * PAGE, () => state & ~Page.USED);
    }
    const gained = mapping & Page.LOCKED ? populated(mapping) : mapping;
    this.change(to + kept * PAGE, length - kept * PAGE, () => gained);
  }

  /** @internal Gives the child's pages. From here on, a private page faults in both at its first write. */
  fork(): Pages {
    const child = new Pages();
    child.states = this.states.map(inherited);
    this.change(0, 2 ** 47, (state) => (isInherited(state) ? state & ~(Page.WRITABLE | Page.USED) : state));
    return child;
  }

  /** @internal Whether the program has used a page, and can go on to do anything there without a fault. */
  isSettled(address: number): boolean {
    return (this.states.get(Math.floor(address / PAGE)) & Page.TRANSLATION) === Page.TRANSLATION;
  }

  /** @internal Says whether an access faults. */
  touch(address: number, writes: boolean): boolean {
    const page = Math.floor(address / PAGE);
    const state = this.states.get(page);
    const next = (writes ? written(state) : read(state)) | Page.USED;
    if (next === state) return false;
    this.states.set(page, next);
    if (state & (writes ? Page.WRITABLE : Page.READABLE)) return false;
    if (!writes && state & Page.BACKING) this.faultAround(page, state & Page.BACKING);
    return true;
  }

  /** @internal The addresses that a core has yet to drop from its TLBs. It is for that core to clear them. */
  staleIn(core: object): Set<number> {
    let addresses = this.stale.get(core);
    if (!addresses) {
      addresses = new Set();
      this.stale.set(core, addresses);
    }
    return addresses;
  }

  /** Models `do_fault_around`, which maps only pages that exist. All of a file's are taken to be in memory. */
  private faultAround(page: number, backing: number): void {
    const first = page - (page & (FAULT_AROUND - 1));
    this.states.update(first, first + FAULT_AROUND, (state) =>
      (state & Page.BACKING) === backing && state & (Page.FILE | Page.FILLED) ? read(state) : state,
    );
  }

  private change(start: number, length: number, next: (state: number) => number): void {
    if (length <= 0) return;
    this.states.update(Math.floor(start / PAGE), pagesIn(start + length), next, (page, before, after) => {
      if (before & ~after & Page.USED)
        for (const addresses of this.stale.values()) addresses.add(page * PAGE);
    });
  }
}
