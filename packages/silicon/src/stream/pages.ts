const PAGE = 4096;
/** Pages are kept in chunks, since an address space is mostly empty. */
const CHUNK = 512;
/** At a read of a file, Linux maps this many aligned pages at once. */
const FAULT_AROUND = 16;

enum Page {
  ANONYMOUS,
  FILE,
  /** Mapped with a neighbour. A write would still fault, to copy it. */
  READABLE,
  TOUCHED,
}

/** Which pages of one address space have been touched, and so fault no more. */
export class Pages {
  /** @internal The addresses of pages that were touched and have gone since, which a TLB may still hold. */
  readonly gone: number[] = [];
  private readonly chunks = new Map<number, Uint8Array>();

  /** Says that a range has new contents or none, so that its pages fault again. `file` says that a file backs it. */
  renew(start: number, length: number, file = false): void {
    const [first, end] = [Math.ceil(start / PAGE), Math.ceil((start + length) / PAGE)];
    const [low, high] = [Math.floor(first / CHUNK), Math.ceil(end / CHUNK)];
    // A reservation can be terabytes long.
    const numbers =
      file || high - low < this.chunks.size
        ? Array.from({ length: high - low }, (_, n) => low + n)
        : [...this.chunks.keys()].filter((number) => low <= number && number < high);
    for (const number of numbers) {
      const chunk = file ? this.chunk(number) : this.chunks.get(number);
      const base = number * CHUNK;
      for (let at = Math.max(0, first - base); chunk && at < Math.min(CHUNK, end - base); at++) {
        if (chunk[at] === Page.TOUCHED) this.gone.push((base + at) * PAGE);
        chunk[at] = file ? Page.FILE : Page.ANONYMOUS;
      }
    }
  }

  /** @internal For the child of a fork, which has to fault in or copy each page for itself. */
  clone(): Pages {
    const copy = new Pages();
    for (const [number, chunk] of this.chunks)
      copy.chunks.set(
        number,
        chunk.map((state) => (state === Page.ANONYMOUS ? state : Page.FILE)),
      );
    return copy;
  }

  /** @internal Says whether an access faults. */
  touch(address: number, writes: boolean): boolean {
    const page = Math.floor(address / PAGE);
    const chunk = this.chunk(Math.floor(page / CHUNK));
    const at = page & (CHUNK - 1);
    const state = chunk[at];
    chunk[at] = Page.TOUCHED;
    if (state === Page.FILE && !writes)
      for (let n = at & -FAULT_AROUND; n <= (at | (FAULT_AROUND - 1)); n++)
        if (chunk[n] === Page.FILE) chunk[n] = Page.READABLE;
    return state !== Page.TOUCHED && (state !== Page.READABLE || writes);
  }

  private chunk(number: number): Uint8Array {
    let chunk = this.chunks.get(number);
    if (!chunk) {
      chunk = new Uint8Array(CHUNK);
      this.chunks.set(number, chunk);
    }
    return chunk;
  }
}
